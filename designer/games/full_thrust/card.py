"""The Full Thrust display: the ship, then armour and hull, weapon tables and craft."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from designer.games.full_thrust.loadout import group_boxes
from designer.games.full_thrust.model import Vessel, rule_of
from designer.games.full_thrust.plan import key_symbol, plan
from designer.games.full_thrust.status import power_by_row, threshold, thrust_table
from designer.games.full_thrust.tables import fire_tables
from designer.games.game import Face, Reference
from designer.games.house_words import rule_words
from designer.games.symbols import house_rules, rules_aboard
from designer.layout.blocks import Flow, Section, with_label
from designer.layout.card import Need, Part, essential, optional
from designer.layout.frame import per_row
from designer.layout.look import Block, Piece
from designer.layout.symbols import Mount, Symbol, system_numbers
from designer.layout.table import Table, split_evenly
from designer.layout.text import NO_BREAK, Paragraph
from designer.layout.tracks import Rows, Run
from designer.rules.systems import Spec
from designer.text.translation import tr, tr_each, tr_number
from designer.text.words import at_least

_THRUSTS_ACROSS = 10
_TWO_STAGE = "two-stage"


def face(ship: Vessel) -> Face:
    """Return what a Full Thrust ship's card shows."""
    names = ship.rules.structure
    armoured = ship.appraisal.survey.tracks["armour"].boxes
    tracks = tr_each(names.armour.name, names.hull.name) if armoured else [tr(names.hull.name)]
    title = f"{', '.join(tracks)} · {tr('fail on')}"
    damage = Section(title, Rows([*_armour(ship), *_hull(ship)], leaders=True))
    parts = [
        *essential("plan", Part(plan(ship))),
        *essential("hull", Part(damage, floats=True), Part(Section("", *_thrust_now(ship)))),
        *optional("weapons", *map(_weapons_part, fire_tables([ship], _core_rule(ship)))),
        *optional("thrust", Part(Section("", *_thrust_tables(ship)))),
        *essential("craft", Part(Section(tr("Carries"), *_craft(ship)))),
        *optional("traits", *map(Part, _traits(ship))),
        *house_rules(ship),
    ]
    group = ship.rules.patterns.group
    return Face(parts, list(_facts(ship)), str(group(ship.appraisal.scope)) if group else "")


def _weapons_part(block: Block) -> Part:
    is_table = isinstance(block, Table)
    return Part(block, Need.TABLES if is_table else Need.NOTES, floats=is_table)


def _traits(ship: Vessel) -> Iterator[Block]:
    if ship.design.stealth:
        yield Paragraph(tr("level {n}", n=ship.design.stealth), tr("Stealth hull:"))
    if ship.design.flawed:
        yield Paragraph(_flaw_rule(ship), tr("Flawed:"))


def _facts(ship: Vessel) -> Iterator[str]:
    design = ship.design
    yield f"{tr('mass')} {design.mass}"
    if "cpv" in ship.status.figures:
        yield f"{tr('CPV')} {tr_number(ship.status.figures['cpv'])}"
    if design.streamlining != "none":
        yield tr(f"{design.streamlining} streamlining")
    if design.flawed:
        yield tr("flawed")
    if design.civilian:
        yield tr("civilian")
    if not design.ftl:
        yield tr("no FTL")


def _runs(ship: Vessel, name: str, shape: str) -> list[Run]:
    track = ship.appraisal.survey.tracks[name]
    stars, heavy = (frozenset(track.marks.get(mark, ())) for mark in ("crew", "regenerating"))
    firsts = accumulate(track.rows, initial=1)
    return [
        Run(
            name,
            boxes,
            first=first,
            struck=ship.struck(name),
            shape=shape,
            stars=stars,
            heavy=heavy,
        )
        for boxes, first in zip(track.rows, firsts, strict=False)
    ]


def _armour(ship: Vessel) -> Iterator[tuple[Run, str]]:
    """Yield each row of armour boxes with its note, folding a long layer to the hull's width."""
    across = max(7, ship.appraisal.survey.tracks["hull"].rows[0] + 1)
    layers = _runs(ship, "armour", "circle")
    for depth, layer in enumerate(layers):
        regenerates = any(
            box in layer.heavy for box in range(layer.first, layer.first + layer.boxes)
        )
        notes = []
        if len(layers) > 1:
            notes.append(tr("layer {n}", n=len(layers) - depth))
        if regenerates:
            notes.append(tr("bold regenerates"))
        for fold in layer.split(per_row(layer.boxes, across)):
            yield fold, ", ".join(notes)


def _hull(ship: Vessel) -> Iterator[tuple[Run, str]]:
    runs = [run for run in _runs(ship, "hull", "square") if run.boxes]
    for index, (run, power) in enumerate(zip(runs, power_by_row(ship), strict=True)):
        rule = tr("dead") if run is runs[-1] else at_least(threshold(ship, index + 1))
        if "power" in ship.appraisal.survey.figures:
            rule = f"{tr('{n} power', n=power)} · {rule}"
        yield run, rule


def _flaw_rule(ship: Vessel) -> str:
    modifier = ship.rules.patterns.flaw_modifier.whole(ship.appraisal.scope, -6)
    roll = tr("roll for the flaw at each threshold")
    harder = ", " + tr("and needs {n} more to fail", n=-modifier) if modifier < 0 else ""
    return f"{roll}{harder}. {tr('If it fails, the ship is destroyed.')}"


def _thrust_now(ship: Vessel) -> Iterator[Block]:
    if ship.struck("drive") and ship.rules.drive != "node":
        yield Paragraph(tr_number(ship.status.figures["thrust"]), tr("Thrust is now"))


def _core_rule(ship: Vessel) -> str:
    return tr("Core: +1 to fail.").replace(" ", NO_BREAK) if ship.rules.core_systems else ""


def _thrust_tables(ship: Vessel) -> Iterator[Table]:
    steps = thrust_table(ship) if ship.rules.drive == "node" else []
    for part in split_evenly(steps, _THRUSTS_ACROSS):
        thrusts, normal, damaged = zip(*part, strict=True)
        rows = (
            (tr("Power"), *map(str, normal)),
            (tr("If damaged"), *(str(cost or "–") for cost in damaged)),
        )
        yield Table("l" + "c" * len(thrusts), (tr("Power for thrust"), *map(str, thrusts)), rows)


def _groups(ship: Vessel) -> Iterator[tuple[Spec, str, Run]]:
    """Yield each group of craft, its name, and a run with a box for each of its members."""
    boxes = group_boxes(ship)
    numbered = system_numbers(boxes)
    for key, spec, _ in ship.loadout:
        if key in boxes:
            kind = " ".join(
                tr(each.removeprefix("type=").replace("=", " ")) for each in spec.chosen
            )
            name = " ".join(filter(None, (tr(spec.noun), str(numbered[key] or ""))))
            spent = ship.damage.marks("spent", spec.kind)
            run = Run(
                spec.kind, len(boxes[key]), first=boxes[key][0], struck=spent, shape="triangle"
            )
            yield spec, f"{name}, {kind}" if kind else name, run


def _craft(ship: Vessel) -> Iterator[Block]:
    groups = [with_label(run, name, below=True) for _, name, run in _groups(ship)]
    if groups:
        yield Flow(groups, level=0, space=1.5)
    others = [tr(line.title) for line in ship.carried if line.mass and line.cost]
    for key, spec, _ in ship.appraisal.systems:
        has_symbol = key in ship.appraisal.survey.outs
        if not has_symbol and rule_of(spec).role not in ("generator", "hold", "magazine"):
            others.append(tr(spec.noun))
    if others:
        yield Paragraph(", ".join(others))


def strips(ship: Vessel) -> list[Block]:
    """Return tracks for each group's losses and endurance, and for each kind of ammunition."""
    rows: list[tuple[str | Piece, ...]] = []
    for spec, name, run in _groups(ship):
        turns = rule_of(spec).endurance.whole({**ship.appraisal.scope, **spec.scope}, 0, 30)
        rows.append((name, run, Run("endurance", turns, shape="circle", across=6) if turns else ""))
    blocks: list[Block] = []
    if rows:
        header = tr_each("Group", "Losses", "Endurance" if any(row[2] for row in rows) else "")
        blocks.append(Table("wll", header, tuple(rows)))
    rounds = {"salvo", *(rule_of(system.spec).rounds for system in ship.appraisal.systems)}
    stores = [
        (Run(name, count, struck=ship.damage.marks("spent", name), shape="circle"), tr(name))
        for name, count in ship.stores.items()
        if name in rounds
    ]
    if stores:
        blocks.append(Rows(stores, loose=True))
    return blocks


def reference(ships: Sequence[Vessel]) -> Reference:
    """Return the key to these ships' symbols, and their weapons' tables."""
    key = [(key_symbol(entry.spec), entry.name, entry.text) for entry in rules_aboard(ships)]
    carried = {
        tr(spec.noun): str(rule_words(spec, ship.appraisal.book))
        for ship in ships
        for _, spec, _ in ship.loadout
    }
    key += [(None, noun, text) for noun, text in carried.items() if text]
    if any(ship.design.ftl for ship in ships):
        rule = tr("Checked at thresholds like any other system.")
        key.append((Mount(Symbol("square wave")), tr("FTL drive"), rule))
    weapons = [Section("", *fire_tables(ships))]
    return Reference(key, weapons, unused=_unused_rules(ships), weapons=weapons)


def _unused_rules(ships: Sequence[Vessel]) -> list[str]:
    """Return the headings of the rules that concern only what none of these ships has."""
    is_needed = {
        "Flaws": any(ship.design.flawed for ship in ships),
        "Jumps": any(ship.design.ftl for ship in ships),
        "Two-stage missiles": any(map(_has_two_stage_missiles, ships)),
    }
    return [heading for heading, needed in is_needed.items() if not needed]


def _has_two_stage_missiles(ship: Vessel) -> bool:
    for _, spec, _ in (*ship.appraisal.systems, *ship.loadout):
        if spec.options.get(_TWO_STAGE) or spec.options.get("holds") == _TWO_STAGE:
            return True
    return False
