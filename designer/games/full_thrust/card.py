"""The Full Thrust display: the ship, then armour and hull, weapon tables and craft."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from designer.games.full_thrust.loadout import group_boxes
from designer.games.full_thrust.model import Vessel, rule_of
from designer.games.full_thrust.plan import key_symbol, plan
from designer.games.full_thrust.status import generators, threshold, thrust_table
from designer.games.full_thrust.tables import fire_tables
from designer.games.game import Face, Reference
from designer.games.symbols import house_rules, kinds_aboard
from designer.layout.blocks import Flow, Section, labelled
from designer.layout.card import Need, Part
from designer.layout.frame import per_row
from designer.layout.look import Block, Piece
from designer.layout.symbols import Mount, Symbol, numbers
from designer.layout.table import Table, evenly
from designer.layout.text import NO_BREAK, Paragraph
from designer.layout.tracks import Rows, Run
from designer.rules.systems import Spec
from designer.text.words import at_least, format_value

_THRUSTS_ACROSS = 10


def face(ship: Vessel) -> Face:
    """What a Full Thrust ship's card shows."""
    design, names = ship.design, ship.rules.structure
    armoured = ship.appraisal.survey.tracks["armour"].boxes
    title = f"{names.armour.name}, {names.hull.name}" if armoured else str(names.hull.name)
    stealth = (
        [Part(Paragraph(f"level {design.stealth}", "Stealth hull:"))] if design.stealth else []
    )
    damage = Section(f"{title} · fail on", Rows([*_armour(ship), *_hull(ship)], leaders=True))
    parts = [
        Part(plan(ship)),
        Part(damage, floats=True),
        Part(Section("", *_thrust_now(ship))),
        *(
            Part(each, Need.TABLES, floats=True)
            if isinstance(each, Table)
            else Part(each, Need.NOTES)
            for each in fire_tables([ship], _core_rule(ship))
        ),
        Part(Section("", *_thrust_tables(ship))),
        Part(Section("Carries", *_craft(ship))),
        *stealth,
        *house_rules(ship),
    ]
    traits = {
        f"{design.streamlining} streamlining": design.streamlining != "none",
        "flawed": design.flawed,
        "civilian": design.civilian,
        "no FTL": not design.ftl,
    }
    facts, group = [f"mass {design.mass}"], ship.rules.patterns.group
    if "cpv" in ship.status.figures:
        facts.append(f"CPV {format_value(ship.status.figures['cpv'])}")
    facts += [text for text, held in traits.items() if held]
    return Face(parts, facts, str(group(ship.appraisal.scope)) if group else "")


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
    """The rows of armour boxes with their notes, a long layer folded to about the hull's width."""
    across = max(7, ship.appraisal.survey.tracks["hull"].rows[0] + 1)
    layers = _runs(ship, "armour", "circle")
    for depth, layer in enumerate(layers):
        living = any(box in layer.heavy for box in range(layer.first, layer.first + layer.boxes))
        notes = []
        if len(layers) > 1:
            notes.append(f"layer {len(layers) - depth}")
        if living:
            notes.append("bold regenerates")
        for fold in layer.split(per_row(layer.boxes, across)):
            yield fold, ", ".join(notes)


def _hull(ship: Vessel) -> Iterator[tuple[Run, str]]:
    runs = [run for run in _runs(ship, "hull", "square") if run.boxes]
    for index, (run, power) in enumerate(zip(runs, generators(ship), strict=True)):
        rule = "dead" if run is runs[-1] else at_least(threshold(ship, index + 1))
        yield run, f"{power} power · {rule}" if "power" in ship.appraisal.survey.figures else rule


def _thrust_now(ship: Vessel) -> Iterator[Block]:
    if ship.struck("drive") and ship.rules.drive != "node":
        yield Paragraph(format_value(ship.status.figures["thrust"]), "Thrust is now")


def _core_rule(ship: Vessel) -> str:
    return "Core: +1 to fail.".replace(" ", NO_BREAK) if ship.rules.core_systems else ""


def _thrust_tables(ship: Vessel) -> Iterator[Table]:
    steps = thrust_table(ship) if ship.rules.drive == "node" else []
    for part in evenly(steps, _THRUSTS_ACROSS):
        thrusts, normal, damaged = zip(*part, strict=True)
        rows = ("Power", *map(str, normal)), ("If damaged", *(str(cost or "–") for cost in damaged))
        yield Table("l" + "c" * len(thrusts), ("Power for thrust", *map(str, thrusts)), rows)


def _groups(ship: Vessel) -> Iterator[tuple[Spec, str, Run]]:
    """Each group of craft, its name, and a box for each of its members."""
    boxes = group_boxes(ship)
    numbered = numbers(boxes)
    for key, spec, _ in ship.loadout:
        if own := boxes.get(key):
            kind = " ".join(spec.chosen).replace("type=", "").replace("=", " ")
            name = " ".join(filter(None, (spec.noun, str(numbered[key] or ""))))
            spent = ship.damage.marks("spent", spec.kind)
            run = Run(spec.kind, len(own), first=own[0], struck=spent, shape="triangle")
            yield spec, f"{name}, {kind}" if kind else name, run


def _craft(ship: Vessel) -> Iterator[Block]:
    if groups := [(run, name) for _, name, run in _groups(ship)]:
        yield Flow([labelled(run, name, below=True) for run, name in groups], level=0, space=1.5)
    others = [line.title for line in ship.carried if line.mass and line.cost]
    if others:
        yield Paragraph(", ".join(others))


def strips(ship: Vessel) -> list[Block]:
    """Losses and endurance for each group of craft, and a count of each kind of ammunition."""
    rows: list[tuple[str | Piece, ...]] = []
    for spec, name, run in _groups(ship):
        turns = rule_of(spec).endurance.whole({**ship.appraisal.scope, **spec.scope}, 0, 30)
        rows.append((name, run, Run("endurance", turns, shape="circle", across=6) if turns else ""))
    blocks: list[Block] = []
    if rows:
        header = "Group", "Losses", "Endurance" if any(row[2] for row in rows) else ""
        blocks.append(Table("wll", header, tuple(rows)))
    rounds = {"salvo", *(rule_of(system.spec).rounds for system in ship.appraisal.systems)}
    stores = [
        (Run(name, count, struck=ship.damage.marks("spent", name), shape="circle"), name)
        for name, count in ship.stores.items()
        if name in rounds
    ]
    if stores:
        blocks.append(Rows(stores, loose=True))
    return blocks


def reference(ships: Sequence[Vessel]) -> Reference:
    """The key to these ships' symbols, and their weapons' tables."""
    key = [(key_symbol(spec), spec.noun, str(spec.rule.text)) for spec in kinds_aboard(ships)]
    carried = {each.spec.noun: str(each.spec.rule.text) for ship in ships for each in ship.loadout}
    key += [(None, noun, text) for noun, text in carried.items() if text]
    if any(ship.design.ftl for ship in ships):
        rule = "Checked at thresholds like any other system."
        key.append((Mount(Symbol("square wave")), "FTL drive", rule))
    return Reference(key, [Section("", *fire_tables(ships))])
