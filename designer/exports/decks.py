"""Fleets as Tabletop Simulator decks: sheets of faces, a back, and the settings to import them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.crew import Crew
from designer.exports.sources import Sources
from designer.exports.verdicts import force_verdict
from designer.files.naming import FileNames
from designer.files.output import Output
from designer.fleet.ship import Ship
from designer.layout.blocks import Section
from designer.layout.card import Card, Part
from designer.layout.fitting import fixed
from designer.layout.frame import Frame, padded
from designer.layout.paper import Page, Placement, Size
from designer.pack.forces import Force
from designer.pack.maker import CardMaker
from designer.pack.refusals import for_each
from designer.render import png

_MOST_ACROSS, _MOST_DOWN, _MOST_PIXELS = 10, 7, 4096
_HAIR = 0.005  # taken off a sheet, whose size in pixels is rounded up
_FACES = 23  # to a sheet: a 6 × 4 grid still has the pixels for 6 pt type
_SETTING = 0.2  # the share of the work that comes before any sheet is drawn
_CLOUD = (
    "When the game asks where to keep each image, choose Cloud, which uploads it to your",
    "Steam Cloud. With Local it stays on your disk, and other players cannot see the cards.",
)


class _Face(NamedTuple):
    """A card as it is set by itself, with what it says if that is all on one card."""

    frame: Frame
    colour: str
    card: Card | None = None


class _Sheet(NamedTuple):
    """A PNG of faces, with its grid and how many cards are on it."""

    data: bytes
    across: int
    down: int
    cards: int


def decks(
    forces: Sequence[Force], maker: CardMaker, crew: Crew, sources: Sources
) -> Iterator[Output]:
    """Each file that makes up each force's deck."""

    def drawn(force: Force) -> tuple[list[_Sheet], bytes]:
        deck, sheets = _Deck(force, maker, crew), []
        for sheet in crew.map(deck.sheet, deck.sheets, _FACES * png.WEIGHT):
            sheets.append(sheet)
            crew.advance((1 - _SETTING) * len(force.afloat) / len(deck.sheets))
        return sheets, deck.back_alone(deck.dpi(sheets[0].across, sheets[0].down))

    names, forces = FileNames(), [force for force in forces if force.afloat]
    made = maker.all_or_none(drawn, forces, forces, crew, png.WEIGHT)
    for force, (sheets, back_data) in zip(forces, made, strict=True):
        stem = names.claim(force.name)
        inputs = sources.of_forces(force)
        back = f"{names.claim(stem + ' back')}.png"
        settings = [
            f"Tabletop Simulator: Objects > Components > Custom > Deck, for {force.name}.",
            "",
        ]
        if not force.legal:
            settings.insert(1, force_verdict(force))
        for index, sheet in enumerate(sheets):
            name = f"{names.claim(stem) if index else stem}.png"
            yield Output(name, sheet.data, inputs)
            if not index:
                yield Output(back, back_data, inputs)
            settings += [
                f"Face: {name}",
                f"Back: {back}",
                f"Width: {sheet.across}",
                f"Height: {sheet.down}",
                f"Number: {sheet.cards}",
                "Unique backs: no",
                "Back is hidden: no",
                "",
            ]
        yield Output(f"{stem}.txt", "\n".join([*settings, *_CLOUD, ""]).encode(), inputs)


class _Deck:
    """A force's cards, each of which is drawn at the size of the largest."""

    def __init__(self, force: Force, maker: CardMaker, crew: Crew) -> None:
        def set_out(ship: Ship) -> list[_Face]:
            frames = maker.frames(ship, card := maker.card(ship, force))
            whole = card if len(frames) == 1 else None
            crew.advance(_SETTING)
            return [_Face(frame, force.colour(ship), whole) for frame in frames]

        self.maker = maker
        faces = [face for own in for_each(force.afloat, set_out) for face in own]
        self.room = Size(max(f.frame.width for f in faces), max(f.frame.height for f in faces))
        self.size = Size(self.room.width + 2, self.room.height + 2)
        self.sheets = [faces[start : start + _FACES] for start in range(0, len(faces), _FACES)]
        cover = Card(force.name, force.fleet.side if force.fleet else "", [Part(Section(""))])
        fit = fixed(cover, *self.room, maker.look)
        self.back = _Face(fit.frames[0] if fit else Frame(0, 0), force.colour())

    def dpi(self, across: int, down: int) -> int:
        """The resolution of a sheet with this grid."""
        longest = max(across * self.size.width, down * self.size.height)
        return min(300, math.floor(25.4 * _MOST_PIXELS / longest))

    def sheet(self, faces: Sequence[_Face]) -> _Sheet:
        """Some faces in a grid, with the back in its last cell."""
        across, down = _grid(len(faces) + 1, self.size)
        dpi = self.dpi(across, down)
        # A cell is a whole number of pixels, since the game cuts the sheet by counting them.
        wide, tall = (int(side * dpi / 25.4) * 25.4 / dpi for side in self.size)
        placements = [
            self._placed(face, cell % across * wide, cell // across * tall)
            for cell, face in (*enumerate(faces), (across * down - 1, self.back))
        ]
        size = Size(across * wide - _HAIR, down * tall - _HAIR)
        return _Sheet(self._png(Page(size, placements), dpi), across, down, len(faces))

    def back_alone(self, dpi: int) -> bytes:
        """The PNG of the back."""
        return self._png(Page(self.size, [self._placed(self.back, 0, 0)]), dpi)

    def _png(self, page: Page, dpi: int) -> bytes:
        return png.page_png(page, dpi, self.maker.look.fonts)

    def _placed(self, face: _Face, x: float, y: float) -> Placement:
        """A face in the cell at a point, set again to fill it if it loses nothing by that."""
        (frame, colour, card), look = face, self.maker.look
        fit = fixed(card, *self.room, look) if card else None
        is_whole = card and fit and not (fit.bare or fit.dropped(card))
        if fit and is_whole and (fit.look.type, fit.look.hull) == (look.type, look.hull):
            frame = fit.frames[0]
        return Placement(x, y, padded(frame, *self.size), self.maker.palette(colour))


def _grid(cells: int, size: Size) -> tuple[int, int]:
    """The grid that gives each cell the most pixels. The game wants at least two each way."""
    grids = [
        (a, d)
        for a in range(2, _MOST_ACROSS + 1)
        for d in range(2, _MOST_DOWN + 1)
        if a * d >= cells
    ]
    return min(
        grids,
        key=lambda grid: (max(grid[0] * size.width, grid[1] * size.height), grid[0] * grid[1]),
    )
