"""The parts of a pack that are not cards: roster, orders and tracks."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.layout.blocks import Columns, Section, spaced
from designer.layout.frame import (
    ACCENT,
    WRITE_IN,
    Frame,
    Placed,
    Shape,
    column,
    padded,
    require,
    row,
)
from designer.layout.look import WRITING_ROOM, Block, Look
from designer.layout.shapes import line, rectangle
from designer.layout.table import Strong, Table, evenly
from designer.layout.text import Paragraph, lines, word
from designer.pack.forces import Force
from designer.views.roster import roster_rows, total


@dataclass(frozen=True)
class Panel:
    """A titled part of a pack that takes the page's whole width, such as the roster."""

    title: str
    note: str
    blocks: Sequence[Block]

    def strips(self, width: float, look: Look) -> list[Frame]:
        """The heading and blocks, as strips that a page may break between."""
        body = spaced((block.set(width, look) for block in self.blocks), look.gap * 1.5)
        if not body:
            return []
        note = lines(self.note, width * 0.55, look.type, look, colour="muted")
        title = lines(self.title, width - note.width - 3, look.type * 1.5, look, bold=True)
        top = max(title.height, note.height)
        items: tuple[Placed, ...] = (
            (0, top - title.height, title),
            (width - note.width, top - note.height - 0.3, note),
            (0, top + 0.5, Shape(line(width), ACCENT)),
        )
        return [column((Frame(width, top + 2, items), body[0])), *body[1:]]


def roster(force: Force, fleet: Fleet) -> Panel:
    """The list of a fleet's ships and their costs, with its errors and notes."""
    rows = tuple(
        (Strong(row.id, "accent"), Strong(row.name), row.kind, row.remarks, row.cost)
        for row in roster_rows(fleet)
    )
    noted = "Notes" if any(cells[3] for cells in rows) else ""
    blocks: list[Block] = [
        Paragraph("", f"NOT LEGAL: {f.message}", colour="red")
        for f in fleet.findings
        if f.severity == "error"
    ]
    if rows:
        blocks.append(Table("wwwwr", ("Id", "Ship", "Class", noted, "Cost"), rows))
    else:
        blocks.append(Paragraph("No ships yet."))
    if fleet.notes:
        blocks.append(Paragraph(fleet.notes))
    return Panel(
        force.name,
        " · ".join(filter(None, ("Roster", fleet.player, fleet.side, total(fleet)))),
        blocks,
    )


@dataclass(frozen=True)
class _Orders:
    """A row for each ship, and for each turn a wide box and a narrow one."""

    ships: Sequence[Ship]
    fields: Sequence[str]
    turns: int | None = None  # by default, as many as fit across the page

    def least(self, look: Look) -> float:
        return 60

    def set(self, width: float, look: Look) -> list[Frame]:
        require(self.least(look), width)
        names, narrow = min(32.0, width / 4), 7.0 * (len(self.fields) - 1)
        least = max(11, word(f"{self.fields[0]} 00", 6, look, bold=True).width + 1.5)
        most = max(1, int((width - names - narrow) // (least + narrow)))
        bands = list(evenly(range(self.turns or most), most))
        wide = min((width - names - narrow) / len(bands[0]) - narrow, 30)
        return spaced((self._band(turns, names, wide, look) for turns in bands), look.gap * 2)

    def _band(self, turns: Sequence[int], names: float, wide: float, look: Look) -> list[Frame]:
        order, *carried = self.fields
        cells = [(7.0, name) for name in carried]
        cells += [
            cell
            for turn in turns
            for cell in ((wide, f"{order.capitalize()} {turn + 1}"), *cells[: len(carried)])
        ]
        headings = (
            padded(word(text, 6, look, bold=True, colour="muted"), size, 3) for size, text in cells
        )
        head = row([Frame(names, 0), *headings])
        strips = []
        for ship in self.ships:
            name = lines(f"{ship.id} {ship.name}", names - 1, look.type, look)
            height = max(WRITING_ROOM + 1, look.box * 1.6, name.height + 1)
            boxes = (
                Frame(size, height, ((0, 0, Shape(rectangle(size, height), WRITE_IN)),))
                for size, _ in cells
            )
            strips.append(row([padded(name, names, height, 0), *boxes]))
        return [column((head, strips[0])), *strips[1:]]


def orders(force: Force, turns: int | None = None) -> Panel:
    """A grid to write each ship's orders in, for games that have written orders."""
    grids = [
        _Orders(ships, game.orders, turns) for game, ships in force.by_game().items() if game.orders
    ]
    return Panel("Orders", force.name, grids)


def tracks(force: Force) -> Panel:
    """Boxes for each ship's fighters and ammunition."""
    sections = [
        Section(f"{ship.id} {ship.title}".strip(), *strips)
        for ship in force.afloat
        if (strips := full_game(ship.game).strips(ship))
    ]
    return Panel("Fighters and ammunition", force.name, [Columns(sections)] if sections else [])
