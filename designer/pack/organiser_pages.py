"""The organiser's pages: the umpire's list, and a scoresheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.arithmetic import Number
from designer.fleet.fleet import Fleet
from designer.layout.blocks import Columns, Section
from designer.layout.frame import Frame, column, pad_to, require_width, row
from designer.layout.look import WRITING_ROOM, Block, Look
from designer.layout.table import Strong, Table, split_evenly
from designer.layout.text import wrapped_text
from designer.pack.forces import Force, by_player
from designer.pack.panels import Panel, write_in_row
from designer.text.spelling import slug
from designer.text.translation import tr, tr_count, tr_each, tr_number
from designer.views.roster import total_line
from designer.views.sides import side_totals

_USUAL_ROUNDS, _ROUNDS_ACROSS = 3, 3


def umpire(forces: Sequence[Force]) -> Panel:
    """Return the umpire's list: a summary of the fleets and their sides, and each one's ships."""
    fleets = [(force, force.fleet) for force in forces if force.fleet]
    rows = tuple(
        (
            Strong(fleet.name),
            fleet.player,
            fleet.side,
            ", ".join(force.rules_in_force()),
            total_line(fleet),
            tr("legal") if force.legal else tr("NOT LEGAL"),
        )
        for force, fleet in fleets
    )
    player = tr("Player") if any(fleet.player for _, fleet in fleets) else ""
    side = tr("Side") if any(fleet.side for _, fleet in fleets) else ""
    blocks: list[Block] = [
        Table("wwwwwl", (tr("Fleet"), player, side, *tr_each("Rules", "Strength", "")), rows)
    ]
    totals = tuple(
        (
            Strong(side_total.name),
            str(side_total.ships),
            tr("incomplete") if side_total.cost is None else tr_number(side_total.cost),
            side_total.gap,
        )
        for side_total in side_totals([fleet for _, fleet in fleets])
    )
    blocks.append(Columns([Table("wrrr", tr_each("Side", "Ships", "Total", "Behind"), totals)]))
    ships = []
    for force, fleet in fleets:
        listed = (
            (Strong(ship.id), ship.name, str(ship.design.name), tr_number(ship.cost))
            for ship in fleet.ships_not_in_reserve
        )
        title = " · ".join(filter(None, (fleet.name, force.player)))
        ships.append(Section(title, Table("wwwr", (), tuple(listed))))
    return Panel(tr("Umpire’s list"), tr_count(len(fleets), "fleet"), [*blocks, Columns(ships)])


@dataclass(frozen=True)
class _Grid:
    """Named rows, with a box to write in under each heading."""

    names: Sequence[str]
    headings: Sequence[tuple[str, float]]  # each with its column's share of the width

    def least(self, look: Look) -> float:
        return 30 + 9 * len(self.headings)

    def set(self, width: float, look: Look) -> list[Frame]:
        require_width(self.least(look), width)
        name_width = min(48.0, width * 0.27)
        unit = (width - name_width) / sum(share for _, share in self.headings)
        widths = [unit * share for _, share in self.headings]
        titles = [
            wrapped_text(text, unit * share - 1, 6.5, look, bold=True, colour="accent")
            for text, share in self.headings
        ]
        head_height = max(title.height for title in titles) + 0.6
        head_cells = [
            pad_to(title, cell_width, head_height, y=0.8)
            for title, cell_width in zip(titles, widths, strict=True)
        ]
        head = row([Frame(name_width, 0), *head_cells], align=1)
        strips = []
        for name in self.names:
            label = wrapped_text(name, name_width - 1, look.type, look)
            height = max(WRITING_ROOM + 3, label.height + 1)
            strips.append(write_in_row(label, name_width, widths, height))
        return [column((head, strips[0])), *strips[1:]] if strips else []


def scores(forces: Sequence[Force], rounds: int | None = None) -> Panel:
    """Return a scoresheet for forces that are all fleets: by side, or else by player and round."""
    fleets = [force.fleet for force in forces if force.fleet]
    if any(fleet.side for fleet in fleets):
        grids = _grids_by_side(forces, fleets, "")
        if rounds and rounds > 1:
            grids = []
            for name in _round_names(rounds, ()):
                grids += _grids_by_side(forces, fleets, name)
        return Panel(tr("Scoresheet"), tr_count(len(fleets), "fleet"), grids)
    names = [group[0].player or group[0].name for group in by_player(forces)]
    bands = list(split_evenly(_round_names(rounds, fleets[0].book.rules.limits), _ROUNDS_ACROSS))
    grids = []
    for band in bands:
        headings = []
        for round_name in band:
            headings += [(f"{round_name}: {tr('opponent')}", 2.4), (tr("Score"), 1.0)]
        if band is bands[-1]:
            headings += [(tr("Total"), 1.1), (tr("Place"), 1.0)]
        grids.append(_Grid(names, headings))
    return Panel(tr("Scoresheet"), tr_count(len(names), "player"), grids)


def _round_names(rounds: int | None, limits: Sequence[Number]) -> list[str]:
    """Name each round by its number, or by its limit if an event has one for each."""
    if len(limits) > 1 and rounds in (None, len(limits)):
        return [tr("At {limit}", limit=tr_number(limit)) for limit in limits]
    return [tr("Round {n}", n=number + 1) for number in range(rounds or _USUAL_ROUNDS)]


def _grids_by_side(
    forces: Sequence[Force], fleets: Sequence[Fleet], round_name: str
) -> list[Block]:
    headings = [
        (text, 1.0)
        for text in tr_each("Ships lost", "Points lost", "Points crippled", "Objectives", "Score")
    ]
    blocks: list[Block] = []
    for side in side_totals(fleets):
        names = [
            f"{force.owner} ({tr_number(fleet.cost)})"
            for force, fleet in zip(forces, fleets, strict=True)
            if slug(fleet.side or tr("(no side)")) == slug(side.name)
        ]
        title = f"{round_name}: {side.name}" if round_name else side.name
        if side.cost is not None:
            title += f" · {tr_number(side.cost)} {tr(fleets[0].currency)}"
        blocks.append(Section(title, _Grid([*names, tr("Total")], headings)))
    return blocks
