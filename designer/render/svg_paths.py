"""Outlines as SVG's path data, in few characters."""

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


def shortened(data: str) -> str:
    """Relative path data, without the characters that SVG's grammar does not need."""
    data = _straightened(data)
    data = _LEADING_ZERO.sub(".", data)
    data = _SPACE_BETWEEN_FRACTIONS.sub(r"\1", data)
    return data.replace(" -", "-")


def _straightened(data: str) -> str:
    """With `h` and `v` for the lines that they can draw."""
    return _HORIZONTAL.sub(r"h\1", data.replace("l0 ", "v"))


def placed(x: float, y: float, path: Path) -> str:
    """Path data in millimetres, for a path whose origin is at this point."""
    if not path.verbs:
        return ""
    start_x, start_y = path.numbers[:2]
    return f"M{x + start_x:.2f} {y + start_y:.2f}{_after_start(path)}"


@lru_cache(maxsize=4096)
def _after_start(path: Path) -> str:
    """The steps that follow the first move. They are relative, and so serve in any place."""
    if radius := _radius(path):
        arc = f"a{radius:g} {radius:g} 0 0 1 0"
        return shortened(f"{arc} {2 * radius:g}{arc} {-2 * radius:g}z")
    _, offsets = _steps(path)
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
    return shortened(data)


def _radius(path: Path) -> float | None:
    """That of a circle about the origin, which two arcs draw in half the room of its curves."""
    radius = -path.numbers[1]  # a circle starts at its top
    if radius > 0 and path.verbs == "MCCCCZ" and path.numbers == circle(radius).numbers:
        return round(radius, 2)
    return None


def _millimetres(numbers: Sequence[float]) -> str:
    return " ".join([f"{number / UNITS:g}" for number in numbers])


@lru_cache(maxsize=1024)
def in_units(path: Path) -> str:
    """Path data in whole units, which are much sooner written. A hull has a thousand numbers."""
    form, steps = _steps(path)
    data = form.replace("m", "M", 1) % steps  # so that it can follow another path
    return _straightened(data).replace(" -", "-")


def _steps(path: Path) -> tuple[str, tuple[int, ...]]:
    """Path data with gaps, and for each how many units the pen moves."""
    form, pens = _form(path.verbs)
    counts = [floor(number * UNITS + 0.5) for number in path.numbers]  # so no error builds up
    counts += 0, 0  # where the pen starts
    return form, tuple([n - counts[pen] for n, pen in zip(counts, pens, strict=False)])


@lru_cache(maxsize=1024)
def _form(verbs: str) -> tuple[str, list[int]]:
    """Path data with a gap for each number, and the index of the one that each is measured from."""
    pens: list[int] = []
    pen = start = -2
    for verb in verbs:
        pens += [pen, pen + 1] * (_STEPS[verb].count("%") // 2)
        pen = start if verb == "Z" else len(pens) - 2
        start = pen if verb == "M" else start
    return "".join([_STEPS[verb] for verb in verbs]), pens
