"""Fleets as Tabletop Simulator decks: sheets of faces, a back, and the settings to import them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from designer.exports.legality_notices import force_verdict
from designer.exports.sources import Sources
from designer.files.file_names import FileNames
from designer.files.output import Output
from designer.fleet.ship import Ship
from designer.jobs import JobRunner
from designer.layout.blocks import Section
from designer.layout.card import Card, Part
from designer.layout.card_fitting import fit_to_size
from designer.layout.frame import Frame, pad_to
from designer.layout.illustration import Illustration
from designer.layout.paper import Page, Placement, Size
from designer.pack.card_maker import CardMaker
from designer.pack.forces import Force
from designer.pack.illustrations import illustrations
from designer.render import png
from designer.text.translation import translating

_MOST_ACROSS, _MOST_DOWN, _MOST_PIXELS = 10, 7, 4096
_ROUNDING_ALLOWANCE = 0.005  # taken off a sheet, whose size in pixels is rounded up
_FACES_PER_SHEET = 23  # a 6 × 4 grid still has the pixels for 6 pt type
_MEASURING_SHARE = 0.2  # the share of the work that comes before any sheet is drawn
_CLOUD_ADVICE = (
    "When the game asks where to keep each image, choose Cloud, which uploads it to your",
    "Steam Cloud. With Local it stays on your disk, and other players cannot see the cards.",
)


class _Sheet(NamedTuple):
    """A PNG of faces, with its grid and how many cards are on it."""

    data: bytes
    across: int
    down: int
    cards: int
    back: bytes  # the PNG of the back, which only a deck's first sheet has


def decks(
    forces: Sequence[Force], maker: CardMaker, runner: JobRunner, sources: Sources
) -> Iterator[Output]:
    """Yield each file that makes up each force's deck."""
    forces = [force for force in forces if force.fielded_ships]
    # Every card is drawn at the size of its deck's largest, so they are all measured first.
    sizes = defaultdict(list)
    measured = illustrations(forces, maker, _size, runner=runner.portion(_MEASURING_SHARE))
    for _, ship, size in measured:
        sizes[ship].append(size)
    all_decks = [_Deck(force, sizes, maker) for force in forces]
    jobs = [(deck, index) for deck in all_decks for index in range(len(deck.sheets))]
    drawn = runner.map(_draw_sheet, jobs, weight=_FACES_PER_SHEET * png.WEIGHT)
    names = FileNames()
    for deck in all_decks:
        sheets = []
        for sheet in islice(drawn, len(deck.sheets)):
            sheets.append(sheet)
            runner.advance(
                (1 - _MEASURING_SHARE) * len(deck.force.fielded_ships) / len(deck.sheets)
            )
        yield from _files(deck.force, sheets, names, sources)


def _size(card: Illustration) -> Size:
    return Size(card.frame.width, card.frame.height)


def _draw_sheet(job: tuple["_Deck", int]) -> _Sheet:
    deck, index = job
    return deck.sheet(index)


def _files(
    force: Force, sheets: Sequence[_Sheet], names: FileNames, sources: Sources
) -> Iterator[Output]:
    """Yield a deck's sheets, its back, and the settings to import them with."""
    stem = names.claim(force.name)
    inputs = sources.of_forces(force)
    back = f"{names.claim(stem + ' back')}.png"
    settings = [f"Tabletop Simulator: Objects > Components > Custom > Deck, for {force.name}.", ""]
    if not force.legal:
        settings.insert(1, force_verdict(force))
    for index, sheet in enumerate(sheets):
        name = f"{names.claim(stem) if index else stem}.png"
        yield Output(name, sheet.data, inputs)
        if sheet.back:
            yield Output(back, sheet.back, inputs)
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
    yield Output(f"{stem}.txt", "\n".join([*settings, *_CLOUD_ADVICE, ""]).encode(), inputs)


class _Deck:
    """A force's cards, each of which is drawn at the size of the largest."""

    def __init__(self, force: Force, sizes: Mapping[Ship, list[Size]], maker: CardMaker) -> None:
        self.force = force
        self.maker = maker.without_warnings()  # they were collected as the cards were measured
        self.card_counts = {ship: len(sizes[ship]) for ship in force.fielded_ships}
        faces: list[tuple[Ship, int]] = []
        for ship in force.fielded_ships:
            faces += [(ship, number) for number in range(len(sizes[ship]))]
        self.sheets = [
            faces[start : start + _FACES_PER_SHEET]
            for start in range(0, len(faces), _FACES_PER_SHEET)
        ]
        widths, heights = zip(*(sizes[ship][number] for ship, number in faces), strict=True)
        self.room = Size(max(widths), max(heights))
        self.size = Size(self.room.width + 2, self.room.height + 2)

    def sheet(self, index: int) -> _Sheet:
        """Draw one sheet: its faces in a grid, with the back in the last cell."""
        faces = self.sheets[index]
        across, down = _grid(len(faces) + 1, self.size)
        longest = max(across * self.size.width, down * self.size.height)
        dpi = min(300, math.floor(25.4 * _MOST_PIXELS / longest))
        # A cell is a whole number of pixels, since the game cuts the sheet by counting them.
        wide, tall = (int(side * dpi / 25.4) * 25.4 / dpi for side in self.size)
        placements = []
        for cell, (ship, number) in enumerate(faces):
            face = self._placement(self._face(ship, number), self.force.colour(ship))
            placements.append(face._replace(x=cell % across * wide, y=cell // across * tall))
        back = self._placement(self._back(), self.force.colour())
        placements.append(back._replace(x=(across - 1) * wide, y=(down - 1) * tall))
        page = Page(
            Size(across * wide - _ROUNDING_ALLOWANCE, down * tall - _ROUNDING_ALLOWANCE), placements
        )
        fonts = self.maker.look.fonts
        return _Sheet(
            data=png.page_png(page, dpi, fonts),
            across=across,
            down=down,
            cards=len(faces),
            back=png.page_png(Page(self.size, [back]), dpi, fonts) if index == 0 else b"",
        )

    def _face(self, ship: Ship, number: int) -> Frame:
        """Lay out one of a ship's cards. It fills its cell, if it loses nothing by that."""
        card = self.maker.card(ship, self.force)
        with translating(card.words):
            return self._filled(ship, card, number)

    def _filled(self, ship: Ship, card: Card, number: int) -> Frame:
        look = self.maker.look
        if self.card_counts[ship] == 1:
            fit = fit_to_size(card, *self.room, look)
            is_whole = fit and not (fit.bare or fit.dropped(card))
            if fit and is_whole and (fit.look.type, fit.look.hull) == (look.type, look.hull):
                return fit.frames[0]
        return self.maker.frames(ship, card)[number]

    def _back(self) -> Frame:
        side = self.force.fleet.side if self.force.fleet else ""
        fit = fit_to_size(
            Card(self.force.name, side, [Part(Section(""))]), *self.room, self.maker.look
        )
        return fit.frames[0] if fit else Frame(0, 0)

    def _placement(self, frame: Frame, colour: str) -> Placement:
        return Placement(0, 0, pad_to(frame, *self.size), self.maker.palette(colour))


def _grid(cells: int, size: Size) -> tuple[int, int]:
    """Return the columns and rows that give a cell the most pixels. The game needs two of each."""

    def longest_side_and_cells(grid: tuple[int, int]) -> tuple[float, int]:
        across, down = grid
        return max(across * size.width, down * size.height), across * down

    grids = product(range(2, _MOST_ACROSS + 1), range(2, _MOST_DOWN + 1))
    return min((grid for grid in grids if math.prod(grid) >= cells), key=longest_side_and_cells)
