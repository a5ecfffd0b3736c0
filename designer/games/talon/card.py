"""The Talon card: the ship in its shields, then hull, power curve and critical damage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from designer.arithmetic import ceil_div
from designer.games.game import Face, Marker, Reference
from designer.games.symbols import house_rules, kinds_aboard, rules_aboard, symbol_of
from designer.games.talon.construction import status
from designer.games.talon.model import COMPASS, CurveRow, GameRules, System, Vessel, rule_of
from designer.layout.blocks import Beside, Flow, Section, WriteIns, with_label
from designer.layout.card import Need, Part, essential, optional
from designer.layout.chart import roll_table
from designer.layout.field import Field, Fitting
from designer.layout.frame import BOX, Frame
from designer.layout.look import Block, Look, Piece
from designer.layout.shields import Shielded
from designer.layout.symbols import Mount, Ring, system_numbers
from designer.layout.table import Cell, Strong, Table
from designer.layout.text import Paragraph
from designer.layout.tracks import Rows, Run, with_box_tray
from designer.rules.systems import Fitted, Spec
from designer.text.translation import tr, tr_each, tr_sense
from designer.text.words import at_least

_RED = BOX._replace(stroke="red", weight=0.45)
_YELLOW = BOX._replace(stroke="yellow", weight=0.3)


def face(ship: Vessel) -> Face:
    """Return what a Talon ship's card shows."""
    hull = ship.appraisal.survey.tracks["hull"]
    labels = tuple(f"−{penalty}" if penalty else "" for penalty in hull.labels)
    track = Run(
        "hull",
        hull.boxes,
        struck=ship.struck("hull"),
        labels=labels,
        bursts=hull.marks["crit"],
        labels_at="under",
    )
    numbered = system_numbers(system.key for system in ship.appraisal.systems)
    fittings = [_fitting(ship, system, numbered[system.key]) for system in ship.appraisal.systems]
    sides = "front", "right", "rear", "left"
    shields = {side.capitalize(): [_shield(ship, f"shield-{side}")] for side in sides}
    hull_title = f"{tr('Hull')} · {tr('burst: critical')}"
    parts = [
        *essential("plan", Part(Shielded(Field(fittings, stern=1), shields))),
        *essential("hull", Part(Section(hull_title, _HullTrack(track), *_penalties(ship)))),
        *optional("power-curve", Part(_curve(ship), floats=True)),
        *optional("impulses", Part(Section(tr("Impulses"), _impulses(ship.rules)), Need.TABLES)),
        *essential(
            "criticals",
            Part(_criticals(ship, marked=True), Need.TABLES),
            Part(Section(tr("In force"), _effects(ship)), stand_in=True),
        ),
        *optional("weapons", Part(Section("", *_weapon_tables([ship])), Need.WEAPONS)),
        *house_rules(ship),
    ]
    return Face(parts, narrowest=1 / 2)


def _shield(ship: Vessel, name: str) -> Run:
    return Run(name, ship.appraisal.survey.tracks[name].boxes, struck=ship.struck(name))


@dataclass(frozen=True)
class _HullTrack:
    run: Run

    def least(self, look: Look) -> float:
        return self.run.width(look, self.run.boxes if self.run.boxes < 8 else 6)

    def set(self, width: float, look: Look) -> list[Frame]:
        return Rows([(self.run, "")], loose=True).set(width, look)


@dataclass(frozen=True)
class _TwoColumns:
    """A long table in two columns where there is room, and else in one."""

    table: Table

    def _parts(self) -> list[Table]:
        half = ceil_div(len(self.table.rows), 2)
        return [
            replace(self.table, rows=rows)
            for rows in (self.table.rows[:half], self.table.rows[half:])
        ]

    def least(self, look: Look) -> float:
        return sum(part.least(look) for part in self._parts()) + 1.4 * look.gap

    def set(self, width: float, look: Look) -> list[Frame]:
        if self.least(look) > width:
            return self.table.set(width, look)
        return Beside(*self._parts()).set(width, look)


def _with_name(mount: Mount, spec: Spec) -> Piece:
    """Return a symbol, with its system's name beneath if the symbol is borrowed from another."""
    return with_label(mount, tr(spec.noun), below=True) if spec.rule.borrowed_symbol else mount


def _fitting(ship: Vessel, system: Fitted, number: int) -> Fitting:
    """Return a weapon group over its charge boxes; or a system with no arcs, which goes aft."""
    key, spec, _ = system
    rule = rule_of(spec)
    struck = ship.lost(key) or (not spec.arcs and ship.used_up(key))
    ring = Ring(4, COMPASS.indexes(spec.arcs)) if spec.arcs else None
    mount = Mount(symbol_of(spec, ring), f"{key}-1", struck, number)
    if not spec.arcs:
        return Fitting(_with_name(mount, spec), spec.name, key=key)
    charges = [
        Run(f"{key}-red", rule.red, style=_RED),
        Run(f"{key}-yellow", rule.yellow * spec.size, shape="circle", style=_YELLOW),
    ]
    piece = partial(with_box_tray, _with_name(mount, spec), charges)
    return Fitting(piece, (spec.name, len(spec.arcs)), ring, weight=rule.red, key=key)


def _critical_runs(ship: Vessel) -> dict[str, Run]:
    """Return a run for each lasting critical, with a box for each time that it can stack."""
    rows, outs = ship.rules.criticals.rows, ship.appraisal.survey.outs
    runs = {}
    for name, row in rows.items():
        if name in outs:
            struck = ship.damage.marks("out", name)
            boxes = min(outs[name], row.boxes or outs[name])
            runs[name] = Run(name, max((boxes, *struck)), struck=struck)
    return runs


def _effects(ship: Vessel) -> Flow:
    rows = ship.rules.criticals.rows
    runs = _critical_runs(ship).items()
    pieces = [with_label(run, tr(rows[name].label or name)) for name, run in runs]
    return Flow(pieces, space=1.5, together=2)


def _penalties(ship: Vessel) -> Iterator[Block]:
    figures = status(ship).figures
    penalties = {
        f"{tr('power')} −": figures["power_penalty"],
        f"{tr('turn radius')} +": figures["turn_penalty"],
    }
    if ship.damage.as_data() and any(penalties.values()):
        totals = ", ".join(f"{name}{amount}" for name, amount in penalties.items() if amount)
        yield Paragraph(tr("{penalties} in all", penalties=totals), tr("Starts with"))


def _curve(ship: Vessel) -> Section:
    def cells(row: CurveRow) -> tuple[Cell, ...]:
        is_start = row.speed == ship.design.start_speed
        return tuple(Strong(str(n), "accent") if is_start else str(n) for n in row)

    table = Table(
        "ccc",
        (*tr_each("Power", "Speed"), tr_sense("Turn", "radius")),
        tuple(map(cells, ship.design.curve)),
    )
    start = []
    if ship.design.start_speed is not None:
        start.append(Paragraph(tr("It starts on the row in bold."), aside=True))
    return Section("", table, *start, WriteIns((tr("now"),) * 3, 7))


def _impulses(rules: GameRules) -> Table:
    """Return a table of the powers and speeds that act in each impulse."""
    every = sorted(set(chain(*rules.impulses.values())))
    rows: tuple[tuple[Cell, ...], ...] = tuple(
        (Strong(name.upper()), *(str(n) if n in listed else "·" for n in every))
        for name, listed in rules.impulses.items()
    )
    return Table("l" + "c" * len(every), (), rows)


def _criticals(ship: Vessel, marked: bool = False) -> Section:
    assert ship.chart
    table, runs = roll_table(ship.chart), _critical_runs(ship)
    if marked:
        rows = zip(table.rows, ship.chart.rows, strict=True)
        table = Table("cwr", (), tuple((*cells, runs.get(row.system, "")) for cells, row in rows))
    return Section(
        f"{tr('Criticals')} · {ship.chart.roll} · * {tr('ends on a 6')}",
        _TwoColumns(table) if marked else table,
    )


def _band_cell(rule: System, distance: int) -> str:
    band = rule.fire.get(distance)
    if band is None:
        return "–"
    if isinstance(band, tuple):  # in threes, so that a narrow column breaks it in the middle
        return " ".join("·".join(map(str, half)) for half in (band[:3], band[3:]))
    return tr("seeks") if rule.seeks else at_least(band)


def _weapon_tables(ships: Sequence[Vessel]) -> Iterator[Block]:
    weapons = [(spec, rule_of(spec)) for spec in kinds_aboard(ships) if rule_of(spec).fire]
    reach = max((max(rule.fire) for _, rule in weapons), default=0)
    for start in range(1, reach + 1, 4):
        ranges = range(start, min(start + 4, reach + 1))
        rows: tuple[tuple[Cell, ...], ...] = tuple(
            (
                Paragraph(tr(spec.noun), "" if rule.borrowed_symbol else str(rule.label)),
                *(_band_cell(rule, n) for n in ranges),
                str(rule.damage or tr("die")),
            )
            for spec, rule in weapons
        )
        yield Table(
            "w" * (len(ranges) + 1) + "c", (tr("At range"), *map(str, ranges), tr("Dmg")), rows
        )
    if weapons:
        note = tr("A square fills each round; 1 AP fills a circle.")
        if any(not rule.damage for _, rule in weapons):
            note += " " + tr("Six numbers are damage by die face.")
        yield Paragraph(note, aside=True)


def reference(ships: Sequence[Vessel]) -> Reference:
    """Return the key to these ships' symbols, with the weapon, critical and impulse tables."""
    key = [
        (Mount(symbol_of(entry.spec, sized=False)), entry.name, entry.text)
        for entry in rules_aboard(ships)
    ]
    impulses = Section(
        f"{tr('Impulses')} · {tr('by power and by speed')}", _impulses(ships[0].rules)
    )
    weapons = Section("", *_weapon_tables(ships))
    return Reference(key, [weapons, _criticals(ships[0]), impulses], weapons=[weapons])


def counters(ship: Vessel) -> Iterator[Marker]:
    """Yield a counter for each seeking weapon."""
    for _, spec, _ in ship.appraisal.systems:
        if rule_of(spec).seeks:
            yield from [Marker(tr(spec.noun), "circle missile")] * spec.size
