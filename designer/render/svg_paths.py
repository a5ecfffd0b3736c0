"""Write outlines as compact SVG path data."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import floor

from designer.layout.frame import Path
from designer.layout.shapes import circle

UNITS = 100  # to a millimetre
EM = 500  # units to the em of a letter, where letters are drawn

_STEPS = {"M": "m%d %d", "L": "l%d %d", "C": "c%d %d %d %d %d %d", "Z": "z"}
_HORIZONTAL = re.compile(r"l(\S+) 0(?![.\d])")
_LEADING_ZERO = re.compile(r"(?<!\d)0\.")
_SPACE_BETWEEN_FRACTIONS = re.compile(r"(\.\d+) (?=\.)")


def shorten_path_data(data: str) -> str:
    """Remove the characters that SVG's grammar does not need from relative path data."""
    data = _use_h_and_v(data)
    data = _LEADING_ZERO.sub(".", data)
    data = _SPACE_BETWEEN_FRACTIONS.sub(r"\1", data)
    return data.replace(" -", "-")


def _use_h_and_v(data: str) -> str:
    """Use `h` and `v` for horizontal and vertical lines."""
    return _HORIZONTAL.sub(r"h\1", data.replace("l0 ", "v"))


def path_data_at(x: float, y: float, path: Path) -> str:
    """Return path data in millimetres, with the path's origin at this point."""
    if not path.verbs:
        return ""
    start_x, start_y = path.numbers[:2]
    return f"M{round(x + start_x, 2):g} {round(y + start_y, 2):g}{_after_start(path)}"


@lru_cache(maxsize=4096)
def _after_start(path: Path) -> str:
    """Return the steps after the first move. They are relative, so they can be cached."""
    radius = _circle_radius(path)
    if radius:
        arc = f"a{radius:g} {radius:g} 0 0 1 0"
        return shorten_path_data(f"{arc} {2 * radius:g}{arc} {-2 * radius:g}z")
    _, offsets = _relative_steps(path)
    data = ""
    smooth_control = None  # the one that `s` would imply
    for verb, numbers in Path(path.verbs, offsets).steps[1:]:
        if verb != "C":
            data += verb.lower() + _millimetres(numbers)
            smooth_control = None
            continue
        if numbers[:2] == smooth_control:
            data += "s" + _millimetres(numbers[2:])
        else:
            data += "c" + _millimetres(numbers)
        control_x, control_y, end_x, end_y = numbers[2:]
        smooth_control = end_x - control_x, end_y - control_y
    return shorten_path_data(data)


def _circle_radius(path: Path) -> float | None:
    """Return the radius if the path is a circle about the origin. Arcs are shorter than curves."""
    radius = -path.numbers[1]  # a circle starts at its top
    if radius > 0 and path.verbs == "MCCCCZ" and path.numbers == circle(radius).numbers:
        return round(radius, 2)
    return None


def _millimetres(numbers: Sequence[float]) -> str:
    return " ".join([f"{number / UNITS:g}" for number in numbers])


@lru_cache(maxsize=1024)
def path_data_in_units(path: Path) -> str:
    """Return path data in whole units, which are faster to format. A hull has many numbers."""
    template, steps = _relative_steps(path)
    data = template.replace("m", "M", 1) % steps  # so that it can follow another path
    return _use_h_and_v(data).replace(" -", "-")


def _relative_steps(path: Path) -> tuple[str, tuple[int, ...]]:
    """Return a format string for the path, and the relative moves in whole units that fill it."""
    template, origins = _template(path.verbs)
    units = [floor(number * UNITS + 0.5) for number in path.numbers]  # so no error builds up
    units += 0, 0  # where the pen starts
    return template, tuple(
        [value - units[origin] for value, origin in zip(units, origins, strict=False)]
    )


@lru_cache(maxsize=1024)
def _template(verbs: str) -> tuple[str, list[int]]:
    """Return a format string for the verbs, and the index that each number is relative to."""
    origins: list[int] = []
    pen = start = -2
    for verb in verbs:
        origins += [pen, pen + 1] * (_STEPS[verb].count("%") // 2)
        pen = start if verb == "Z" else len(origins) - 2
        start = pen if verb == "M" else start
    return "".join([_STEPS[verb] for verb in verbs]), origins
