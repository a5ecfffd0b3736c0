"""The organiser's pages: the umpire's list, and a scoresheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.fleet.fleet import Fleet
from designer.layout.blocks import Columns, Section
from designer.layout.frame import WRITE_IN, Frame, Shape, column, padded, require, row
from designer.layout.look import WRITING_ROOM, Block, Look
from designer.layout.shapes import rectangle
from designer.layout.table import Strong, Table, evenly
from designer.layout.text import lines
from designer.pack.forces import Force, by_player
from designer.pack.panels import Panel
from designer.text.spelling import slug
from designer.text.words import format_value, plural
from designer.views.roster import total
from designer.views.sides import sides

_USUAL_ROUNDS, _ROUNDS_ACROSS = 3, 3


def umpire(forces: Sequence[Force]) -> Panel:
    """A summary of all the fleets and of their sides, and the ships of each."""
    fleets = [(force, force.fleet) for force in forces if force.fleet]
    rows = tuple(
        (
            Strong(fleet.name),
            fleet.player,
            fleet.side,
            ", ".join(force.rules_in_force()),
            total(fleet),
            "legal" if force.legal else "NOT LEGAL",
        )
        for force, fleet in fleets
    )
    named = [
        title if any(row[n] for row in rows) else "" for n, title in ((1, "Player"), (2, "Side"))
    ]
    blocks: list[Block] = [Table("wwwwwl", ("Fleet", *named, "Rules", "Strength", ""), rows)]
    totals = tuple(
        (
            Strong(t.name),
            str(t.ships),
            "incomplete" if t.cost is None else format_value(t.cost),
            t.gap,
        )
        for t in sides([fleet for _, fleet in fleets])
    )
    blocks.append(Columns([Table("wrrr", ("Side", "Ships", "Total", "Behind"), totals)]))
    ships = []
    for force, fleet in fleets:
        listed = (
            (Strong(s.id), s.name, str(s.design.name), format_value(s.cost)) for s in fleet.ships
        )
        title = " · ".join(filter(None, (fleet.name, force.player)))
        ships.append(Section(title, Table("wwwr", (), tuple(listed))))
    return Panel("Umpire’s list", plural(len(fleets), "fleet"), [*blocks, Columns(ships)])


@dataclass(frozen=True)
class _Grid:
    """Named rows, with a box to write in under each heading. A heading comes with its share."""

    names: Sequence[str]
    headings: Sequence[tuple[str, float]]

    def least(self, look: Look) -> float:
        return 30 + 9 * len(self.headings)

    def set(self, width: float, look: Look) -> list[Frame]:
        require(self.least(look), width)
        first = min(48.0, width * 0.27)
        unit = (width - first) / sum(share for _, share in self.headings)
        titles = [
            lines(text, unit * share - 1, 6.5, look, bold=True, colour="accent")
            for text, share in self.headings
        ]
        widths, tallest = (
            [unit * share for _, share in self.headings],
            max(t.height for t in titles),
        )
        head = row(
            [
                Frame(first, 0),
                *(
                    padded(t, w, tallest + 0.6, 0.5, 0.8)
                    for t, w in zip(titles, widths, strict=True)
                ),
            ],
            0,
            1,
        )
        strips = []
        for name in self.names:
            label = lines(name, first - 1, look.type, look)
            height = max(WRITING_ROOM + 3, label.height + 1)
            boxes = (
                Frame(w, height, ((0, 0, Shape(rectangle(w, height), WRITE_IN)),)) for w in widths
            )
            strips.append(row([padded(label, first, height, 0), *boxes]))
        return [column((head, strips[0])), *strips[1:]] if strips else []


def scores(forces: Sequence[Force]) -> Panel:
    """Each side's losses in a battle, or else each player's results in a tournament."""
    own = [force for force in forces if force.fleet]
    fleets = [force.fleet for force in own if force.fleet]
    if any(fleet.side for fleet in fleets):
        return Panel("Scoresheet", plural(len(fleets), "fleet"), _by_side(own, fleets))
    limits = fleets[0].book.rules.limits
    rounds = [f"At {format_value(limit)}" for limit in limits] if len(limits) > 1 else []
    rounds = rounds or [f"Round {number + 1}" for number in range(_USUAL_ROUNDS)]
    names = [group[0].player or group[0].name for group in by_player(own)]
    parts = list(evenly(rounds, _ROUNDS_ACROSS))
    grids = []
    for part in parts:
        headings = [each for name in part for each in ((f"{name}: opponent", 2.4), ("Score", 1.0))]
        grids.append(
            _Grid(names, headings + ([("Total", 1.1), ("Place", 1.0)] if part is parts[-1] else []))
        )
    return Panel("Scoresheet", plural(len(names), "player"), grids)


def _by_side(forces: Sequence[Force], fleets: Sequence[Fleet]) -> list[Block]:
    headings = [
        (text, 1.0)
        for text in ("Ships lost", "Points lost", "Points crippled", "Objectives", "Score")
    ]
    blocks: list[Block] = []
    for side in sides(fleets):
        names = [
            f"{force.owner} ({format_value(fleet.cost)})"
            for force, fleet in zip(forces, fleets, strict=True)
            if slug(fleet.side or "(no side)") == slug(side.name)
        ]
        title = (
            side.name
            if side.cost is None
            else f"{side.name} · {format_value(side.cost)} {fleets[0].currency}"
        )
        blocks.append(Section(title, _Grid([*names, "Total"], headings)))
    return blocks
