"""A ship lifted off its card, to be shown at any size: its hull and symbols, and no words."""

from typing import NamedTuple

from designer.layout import shapes
from designer.layout.frame import TINT, Artwork, Coat, Frame, Path, Style, Unpainted, flatten


class Portrait(NamedTuple):
    """A ship about its centre line, with how far it goes."""

    artworks: tuple[Artwork, ...]
    half: float
    top: float
    length: float

    def scaled(self, scale: float) -> Frame:
        """The ship at so many times its size on the card."""
        x, y = self.half * scale, -self.top * scale
        items = tuple((x, y, each._replace(scale=round(scale, 3))) for each in self.artworks)
        return Frame(2 * x, self.length * scale, items)


def portrait(card: Frame) -> Portrait | None:
    """The ship on a card, if the card has a hull."""
    if (ship := _ship_in(card)) is None:
        return None
    marks = flatten(ship)
    hull = [artwork for _, _, artwork in marks.artworks]
    filled: dict[Style, list[Path]] = {}
    for style, placed in marks.shapes.items():
        if style.layer > TINT.layer and style.stroke != "hair":
            filled[style] = [shapes.moved(path, dx=x, dy=y) for x, y, path in placed]
    for x, y, box in marks.boxes:
        filled.setdefault(box.style, []).append(shapes.moved(box.path, dx=x, dy=y))
    symbols = (
        Coat(tuple(filled[style]), style) for style in sorted(filled, key=lambda each: each.layer)
    )
    paths = (path for each in hull if not each.clip for coat in each.coats for path in coat.paths)
    across, down = zip(*(end for path in paths for end in path.ends), strict=True)
    top, foot = min(down) - 0.5, max(down) + 0.5
    return Portrait((*hull, Artwork(tuple(symbols))), max(across) + 1, top, foot - top)


def _ship_in(frame: Frame) -> Frame | None:
    """The frame that holds a hull."""
    if any(isinstance(item, Unpainted) for _, _, item in frame.items):
        return frame
    inner = (_ship_in(item) for _, _, item in frame.items if isinstance(item, Frame))
    return next(filter(None, inner), None)
