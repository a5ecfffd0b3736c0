"""A ship's hull and symbols, taken from its card without the text, to be shown at any size."""

from itertools import chain
from typing import NamedTuple

from designer.layout import shapes
from designer.layout.frame import (
    TINT,
    Artwork,
    Coat,
    Frame,
    Path,
    Picture,
    Style,
    Unpainted,
    flatten,
)


class Portrait(NamedTuple):
    """A ship's artworks about its centre line, and their bounds."""

    artworks: tuple[Artwork, ...]
    half_width: float
    top: float
    length: float
    picture: Picture | None = None  # the player's own, which is then the whole portrait

    def scaled(self, scale: float) -> Frame:
        """Draw the ship at a multiple of its size on the card."""
        if self.picture:
            width, length = 2 * self.half_width * scale, self.length * scale
            return Frame(
                width, length, ((0, 0, self.picture._replace(width=width, height=length)),)
            )
        x, y = self.half_width * scale, -self.top * scale
        items = tuple((x, y, artwork._replace(scale=round(scale, 3))) for artwork in self.artworks)
        return Frame(2 * x, self.length * scale, items)


def extract_portrait(card: Frame) -> Portrait | None:
    """Extract the ship from a card. Return None if the card has no hull."""
    ship = _find_ship(card)
    if ship is None:
        return None
    marks = flatten(ship)
    for _, _, picture in marks.pictures:
        return Portrait((), picture.width / 2, top=0, length=picture.height, picture=picture)
    hull = [artwork for _, _, artwork in marks.artworks]
    paths_by_style: dict[Style, list[Path]] = {}
    for style, placed in marks.shapes.items():
        if style.layer > TINT.layer and style.stroke != "hair":
            paths_by_style[style] = [shapes.transform(path, dx=x, dy=y) for x, y, path in placed]
    for x, y, box in marks.boxes:
        paths_by_style.setdefault(box.style, []).append(shapes.transform(box.path, dx=x, dy=y))
    styles = sorted(paths_by_style, key=lambda style: style.layer)
    symbols = Artwork(tuple(Coat(tuple(paths_by_style[style]), style) for style in styles))
    coats = chain.from_iterable(artwork.coats for artwork in hull if not artwork.clip)
    paths = chain.from_iterable(coat.paths for coat in coats)
    xs, ys = zip(*shapes.join_paths(*paths).ends, strict=True)
    top, bottom = min(ys) - 0.5, max(ys) + 0.5
    return Portrait((*hull, symbols), half_width=max(xs) + 1, top=top, length=bottom - top)


def _find_ship(frame: Frame) -> Frame | None:
    """Find the nested frame that holds a hull."""
    # A hull's picture is placed about the centre line, as no other picture is.
    is_hull = (
        isinstance(item, Unpainted) or (isinstance(item, Picture) and x < 0)
        for x, _, item in frame.items
    )
    if any(is_hull):
        return frame
    for _, _, item in frame.items:
        ship = _find_ship(item) if isinstance(item, Frame) else None
        if ship:
            return ship
    return None
