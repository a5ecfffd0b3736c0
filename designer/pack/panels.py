"""The parts of a pack that are not cards: roster, orders and tracks."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.findings import errors_among
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.layout.blocks import Columns, Section, join_with_gaps
from designer.layout.frame import (
    ACCENT,
    WRITE_IN,
    Frame,
    Placed,
    Shape,
    column,
    pad_to,
    require_width,
    row,
)
from designer.layout.look import WRITING_ROOM, Block, Look
from designer.layout.shapes import line, rectangle
from designer.layout.table import Strong, Table, split_evenly
from designer.layout.text import Paragraph, text_line, wrapped_text
from designer.pack.forces import Force
from designer.text.translation import tr, tr_each
from designer.text.words import capitalised
from designer.views.roster import roster_rows, total_line

_NARROW_BOX = 7.0  # mm


@dataclass(frozen=True)
class Panel:
    """A titled part of a pack that takes the page's whole width, such as the roster."""

    title: str
    note: str
    blocks: Sequence[Block]
    bookmark: str = ""  # in a PDF's outline, if that is not its title

    def strips(self, width: float, look: Look) -> list[Frame]:
        """Lay out the heading and blocks, as strips that a page may break between."""
        body = join_with_gaps((block.set(width, look) for block in self.blocks), look.gap * 1.5)
        if not body:
            return []
        note = wrapped_text(self.note, width * 0.55, look.type, look, colour="muted")
        title = wrapped_text(self.title, width - note.width - 3, look.type * 1.5, look, bold=True)
        top = max(title.height, note.height)
        items: tuple[Placed, ...] = (
            (0, top - title.height, title),
            (width - note.width, top - note.height - 0.3, note),
            (0, top + 0.5, Shape(line(width), ACCENT)),
        )
        return [column((Frame(width, top + 2, items), body[0])), *body[1:]]


def write_in_row(label: Frame, label_width: float, widths: Sequence[float], height: float) -> Frame:
    """Draw a label followed by an empty box of each width."""
    boxes = [
        Frame(width, height, ((0, 0, Shape(rectangle(width, height), WRITE_IN)),))
        for width in widths
    ]
    return row([pad_to(label, label_width, height, x=0), *boxes])


def roster(fleet: Fleet) -> Panel:
    """Return the list of a fleet's ships and their costs, with its errors and notes."""
    ships = roster_rows(fleet)
    rows = tuple(
        (Strong(ship.id, "accent"), Strong(ship.name), ship.kind, ship.remarks, ship.cost)
        for ship in ships
    )
    notes = tr("Notes") if any(ship.remarks for ship in ships) else ""
    blocks: list[Block] = [
        Paragraph("", f"{tr('NOT LEGAL')}: {error.message}", colour="red")
        for error in errors_among(fleet.findings)
    ]
    if rows:
        blocks.append(Table("wwwwr", (*tr_each("Id", "Ship", "Class"), notes, tr("Cost")), rows))
    else:
        blocks.append(Paragraph(tr("No ships yet.")))
    if len(fleet.fielded_ships) < len(fleet.ships):
        blocks.append(Paragraph(tr("A price in brackets is not counted."), colour="muted"))
    if fleet.notes:
        blocks.append(Paragraph(fleet.notes))
    note = " · ".join(filter(None, (tr("Roster"), fleet.player, fleet.side, total_line(fleet))))
    return Panel(fleet.name, note, blocks, bookmark=tr("Roster"))


@dataclass(frozen=True)
class _Orders:
    """A row for each ship, and for each turn a wide box and a narrow one."""

    ships: Sequence[Ship]
    fields: Sequence[str]
    turns: int | None = None  # by default, as many as fit across the page

    def least(self, look: Look) -> float:
        return 60

    def set(self, width: float, look: Look) -> list[Frame]:
        require_width(self.least(look), width)
        name_width = min(32.0, width / 4)
        narrow = _NARROW_BOX * (len(self.fields) - 1)  # all of a turn's narrow boxes
        room = width - name_width - narrow
        least_wide = max(11, text_line(f"{self.fields[0]} 00", 6, look, bold=True).width + 1.5)
        turns_across = max(1, int(room // (least_wide + narrow)))
        bands = list(split_evenly(range(self.turns or turns_across), turns_across))
        wide = min(room / len(bands[0]) - narrow, 30)
        return join_with_gaps(
            (self._band(turns, name_width, wide, look) for turns in bands), look.gap * 2
        )

    def _band(
        self, turns: Sequence[int], name_width: float, wide: float, look: Look
    ) -> list[Frame]:
        """Lay out the grid for as many turns as go across the page."""
        order, *carried = self.fields
        narrow_cells = [(_NARROW_BOX, name) for name in carried]
        cells = list(narrow_cells)  # for the values that a ship starts with
        for turn in turns:
            cells += [(wide, f"{capitalised(order)} {turn + 1}"), *narrow_cells]
        headings = (
            pad_to(text_line(text, 6, look, bold=True, colour="muted"), size, 3)
            for size, text in cells
        )
        head = row([Frame(name_width, 0), *headings])
        widths = [size for size, _ in cells]
        strips = []
        for ship in self.ships:
            name = wrapped_text(f"{ship.id} {ship.name}", name_width - 1, look.type, look)
            height = max(WRITING_ROOM + 1, look.box * 1.6, name.height + 1)
            strips.append(write_in_row(name, name_width, widths, height))
        return [column((head, strips[0])), *strips[1:]]


def orders(force: Force, turns: int | None = None) -> Panel:
    """Return a grid to write each ship's orders in, for games that have written orders."""
    grids = [
        _Orders(ships, tr_each(*game.orders), turns)
        for game, ships in force.by_game().items()
        if game.orders
    ]
    return Panel(tr("Orders"), force.name, grids)


def tracks(force: Force) -> Panel:
    """Return the boxes for each ship's fighters and ammunition."""
    sections = []
    for ship in force.fielded_ships:
        strips = full_game(ship.game).strips(ship)
        if strips:
            sections.append(Section(f"{ship.id} {ship.title}".strip(), *strips))
    return Panel(tr("Fighters and ammunition"), force.name, [Columns(sections)] if sections else [])
