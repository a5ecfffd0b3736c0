"""Encode a frame as PDF drawing operators."""

import math
import pickle
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from designer.layout.frame import (
    SLANT,
    Artwork,
    Compressed,
    Frame,
    Label,
    Marks,
    Path,
    Picture,
    Style,
    flatten,
)
from designer.layout.theme import Palette
from designer.render import HATCH_PITCH, HATCH_WEIGHT

_STEPS = str.maketrans(
    {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f " * 6 + "c ", "Z": "h "}
)
_SLANTED = f" 1 0 {math.tan(math.radians(SLANT)):.3f} 1 0 0 cm"
_TEXT_AXES = {0: "1 0 0 -1", 90: "0 1 1 0", 270: "0 -1 -1 0"}


class Encoded(NamedTuple):
    """A frame's marks, ready for a PDF.

    Pictures and labels are not yet encoded, since that needs the document. Each label comes with
    the code that positions it.
    """

    backgrounds: str
    pictures: Sequence[tuple[float, float, Picture]]
    shapes: str
    labels: Sequence[tuple[str, Label]]


def compress_frame(frame: Frame, palette: Palette) -> Frame:
    """Return a frame that takes little memory. It can go on a page, but not in another frame."""
    data = zlib.compress(pickle.dumps(encode_frame(frame, palette)), level=1)
    return Frame(frame.width, frame.height, ((0, 0, Compressed(data)),))


def encode_frame(frame: Frame, palette: Palette) -> Encoded:
    """Encode a frame, or unpack one that was compressed. Lengths are mm from the top left."""
    match frame.items:
        case ((_, _, Compressed(data)),):
            stored: Encoded = pickle.loads(zlib.decompress(data))  # these bytes never leave the run
            return stored
    marks = flatten(frame)
    backgrounds, under, over = marks.styles()
    beneath = "\n".join(_shapes(marks, style, palette) for style in backgrounds)
    code = [_artwork(*placed, palette) for placed in marks.artworks]
    code += [_shapes(marks, style, palette) for style in under]
    code += _boxes(marks, palette)
    code += [_shapes(marks, style, palette) for style in over]
    return Encoded(beneath, marks.pictures, "\n".join(code), list(_labels(marks, palette)))


@lru_cache(maxsize=4096)
def _outline(path: Path) -> str:
    return path.verbs.translate(_STEPS) % path.numbers


@lru_cache(maxsize=256)
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=256)
def _pen(style: Style, palette: Palette) -> tuple[str, str]:
    """Return the code that sets a style, and the operator that paints in it."""
    fill, stroke = palette.colours_of(style)
    setup = f"{_rgb(fill)} rg " if fill else ""
    if not stroke:
        return setup, "f"
    setup += f"{_rgb(stroke)} RG {style.weight:g} w"
    if style.dash:
        setup += f" [{' '.join(map(str, style.dash))}] 0 d"
    return setup, "B" if fill else "S"


def _artwork(x: float, y: float, artwork: Artwork, palette: Palette) -> str:
    code = [f"q {artwork.scale:.3f} 0 0 {artwork.scale:.3f} {x:.2f} {y:.2f} cm"]
    if artwork.clip:
        code.append(f"{_outline(artwork.clip)}W n")
    for paths, style, mirrored in artwork.coats:
        setup, paint = _pen(style, palette)
        mirror = "-1 0 0 1 0 0 cm " if mirrored else ""
        code.append(f"q {mirror}{setup} {''.join(map(_outline, paths))}{paint} Q")
    return "\n".join((*code, "Q"))


def _shapes(marks: Marks, style: Style, palette: Palette) -> str:
    setup, paint = _pen(style, palette)
    commands = (
        f"q 1 0 0 1 {x:.2f} {y:.2f} cm {_outline(path)}{paint} Q"
        for x, y, path in marks.shapes[style]
    )
    code = "\n".join((setup, *commands))
    return f"q {code} Q" if style.dash else code  # or every later line would be dashed too


def _boxes(marks: Marks, palette: Palette) -> list[str]:
    code = []
    for style, boxes in groupby(marks.boxes, lambda placed: placed[2].style):
        setup, paint = _pen(style, palette)
        code.append(f"q {setup}")
        for x, y, (path, _, _, struck) in boxes:
            hatching = _hatching(path, palette.muted) if struck else ""
            code.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {_outline(path)}{paint} {hatching}Q")
        code.append("Q")
    return code


def _hatching(path: Path, colour: str) -> str:
    reach = max(abs(number) for number in path.numbers)
    pitch = HATCH_PITCH * math.sqrt(2)
    count = math.ceil(2 * reach / pitch)
    strokes = " ".join(
        f"{i * pitch - reach:.2f} {reach:.2f} m {i * pitch + reach:.2f} {-reach:.2f} l"
        for i in range(-count, count + 1)
    )
    return f"{_outline(path)}W n {_rgb(colour)} RG {HATCH_WEIGHT} w {strokes} S "


def _labels(marks: Marks, palette: Palette) -> Iterator[tuple[str, Label]]:
    colour = None
    for x, y, label in marks.labels:
        setup = "" if label.colour == colour else f"{_rgb(palette.resolve(label.colour))} rg "
        colour = label.colour
        slant = _SLANTED if label.italic else ""
        yield f"{setup}q {_TEXT_AXES[label.turn]} {x:.3f} {y:.3f} cm{slant}", label
