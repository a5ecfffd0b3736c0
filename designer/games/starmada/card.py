"""The Starmada card: the ship, tracks beside their rolls, orders and batteries."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from operator import itemgetter

from designer.games.game import Face, Marker, Reference
from designer.games.mounts import LikeMounts, mounts_in_words
from designer.games.starmada.batteries import Gun, ship_guns
from designer.games.starmada.construction import equipment, falling_track_labels
from designer.games.starmada.model import Trait, Vessel, rule_of
from designer.games.starmada.plan import ROSES, battery_letters, plan
from designer.games.starmada.words import trait_words
from designer.games.symbols import house_rules, kinds_aboard, rules_aboard
from designer.layout.blocks import Flow, Section, WriteIns, with_label
from designer.layout.card import Need, Part, essential, optional
from designer.layout.chart import LocationChart, roll_table
from designer.layout.look import Block
from designer.layout.symbols import Ring
from designer.layout.table import Cell, Table, split_evenly
from designer.layout.text import Paragraph
from designer.layout.tracks import Run
from designer.rules.systems import name_and_number
from designer.text.translation import tr, tr_each, tr_join, tr_number
from designer.text.words import at_least, signed

_TURNS, _FACINGS_ACROSS = 10, 9
_HEADER = ("Weapons", "Range", "ROF", "ACC", "IMP", "DMG")


def face(ship: Vessel) -> Face:
    """Return what a Starmada ship's card shows."""
    survey, design = ship.appraisal.survey, ship.design
    assert ship.chart
    rows = (row if row.boxes else replace(row, title="No effect") for row in ship.chart.rows)
    chart = replace(ship.chart, rows=tuple(rows))
    located = LocationChart(chart, survey.tracks, {t: ship.struck(t) for t in survey.tracks})
    limits = survey.figures["loss_limits"]
    turns = [str(turn + 1) for turn in range(_TURNS)]
    damage = Section(f"{tr('Damage')} · {chart.roll}", located, *_facing_tables(ship))
    parts = [
        *essential("plan", Part(plan(ship))),
        *essential("chart", Part(damage)),
        *essential("munitions", Part(Section(tr("Munitions and flights"), *strips(ship)))),
        *optional("orders", Part(Section(tr("Orders"), WriteIns(turns, 14)), Need.TABLES)),
        *optional("weapons", Part(_batteries(ship, limits))),
        *optional("traits", Part(Section("", *_equipment_limit(ship, limits), *_traits(ship)))),
        *house_rules(ship),
        *optional("house-rules", *_house_traits(ship)),
    ]
    used, limit = tr_number(ship.appraisal.mass), tr_number(survey.limit)
    facts = [tr("space {n} of {total}", n=used, total=limit)]
    facts += [f"{tr(f'{name} tech')} {signed(level)}" for name, level in design.tech if level]
    if design.tracks.model_fields_set:
        facts.append(tr("tracks as printed"))
    return Face(parts, facts, narrowest=1 / 2)


def _facing_tables(ship: Vessel) -> Iterator[Block]:
    """Yield tables of each facing's rating as shield boxes are lost, if the facings differ."""
    facings = ship.design.shields.model_dump()
    boxes = ship.appraisal.survey.tracks["shields"].boxes
    if len(set(facings.values())) == 1:
        return
    values = {
        side: falling_track_labels(rating, boxes, ship.rules, ship.appraisal.scope)
        for side, rating in facings.items()
    }
    for span in split_evenly(range(boxes), _FACINGS_ACROSS):
        rows = tuple(
            (tr(side.capitalize()), *(str(labels[i]) for i in span))
            for side, labels in values.items()
        )
        yield Table("l" + "c" * len(span), (tr("Shield boxes lost"), *map(str, span)), rows)


def _name_of(gun: Gun) -> str:
    return ", ".join((gun.name, *tr_each(*gun.traits)))


def _cells(gun: Gun) -> tuple[str, ...]:
    weapon = gun.weapon
    return gun.bands, str(weapon.rof), at_least(weapon.acc), str(weapon.imp), str(weapon.dmg)


def _batteries(ship: Vessel, limits: Sequence[int]) -> Table:
    """Return a table of each battery's letter, name, mounts, figures and loss limit."""
    guns, rows = ship_guns(ship), list[tuple[Cell, ...]]()
    for gun, letter, limit in zip(guns, battery_letters(guns), limits, strict=False):
        name = Paragraph(_name_of(gun), letter)
        rows.append((name, _format_mounts(gun), *_cells(gun), str(limit)))
    return Table("ww" + "c" * 6, tr_each("Batteries", "Mounts", *_HEADER[1:], "Limit"), tuple(rows))


def _format_mounts(gun: Gun) -> str:
    """Return a battery's mounts by number with their arcs, such as `1–2 AB, 3 AC`."""
    banks = []
    for bank, mounts in groupby(gun.mounts, itemgetter(1)):
        numbers = [name_and_number(key)[1] for key, _ in mounts]
        arcs = f"{bank.arcs}×{bank.barrels}" if bank.barrels > 1 else bank.arcs
        banks.append(LikeMounts(numbers if len(gun.mounts) > 1 else [], arcs))
    return mounts_in_words(banks)


def _equipment_limit(ship: Vessel, limits: Sequence[int]) -> Iterator[Block]:
    if equipment(ship.appraisal.systems):
        yield Paragraph(tr("loss limit {n}", n=limits[-1]), tr("Equipment:"))


def _traits(ship: Vessel) -> Iterator[Block]:
    traits = Counter(
        tr(s.spec.title) for s in ship.appraisal.systems if rule_of(s.spec).kind == "trait"
    )
    if traits:
        names = (f"{name} ({count})" if count > 1 else name for name, count in traits.items())
        yield Paragraph(", ".join(names), tr("Traits:"))


def strips(ship: Vessel) -> list[Block]:
    """Return boxes for a ship's munitions and flights of fighters."""
    pieces = []
    for spec in kinds_aboard([ship]):
        run = Run(
            spec.name,
            ship.stores.get(spec.name, 0),
            struck=ship.damage.marks("spent", spec.name),
            shape="circle",
            across=8,
        )
        if rule_of(spec).kind == "flight":
            flights = replace(run, shape="triangle").split(ship.rules.flight)
            pieces += [
                with_label(flight, tr("Flight {n}", n=n), below=True)
                for n, flight in enumerate(flights, start=1)
            ]
        elif run.boxes:
            pieces.append(with_label(run, tr(spec.title), below=True))
    return [Flow(pieces, together=2, level=0, space=2)] if pieces else []


def _house_traits(ship: Vessel) -> Iterator[Part]:
    """Yield a paragraph for each trait that has house rules, in its author's words if any."""
    for name, trait in dict(_traits_in_use([ship])).items():
        if trait.is_house_rule:
            text = trait_words(name, ship.appraisal.book)
            yield Part(Paragraph(text, f"{tr(name.capitalize())}:"), Need.WEAPONS)


def _traits_in_use(ships: Sequence[Vessel]) -> Iterator[tuple[str, Trait]]:
    for ship in ships:
        for gun in ship_guns(ship):
            yield from ((name, ship.rules.traits[name]) for name in gun.traits)


def _range_rule(ships: Sequence[Vessel]) -> Paragraph:
    rules = ships[0].rules
    modifiers = tr_join((signed(n) if n else "0" for n in rules.range_modifiers), "and")
    traits = dict.fromkeys(
        tr(name) for name, trait in _traits_in_use(ships) if trait.modifiers_times != 1
    )
    text = tr("{modifiers} at short, medium and long range", modifiers=modifiers)
    if traits:
        text += ", " + tr("unless the weapon is {traits}", traits=tr_join(traits))
    text += f". {tr('A natural 1 always misses.')}†"
    return Paragraph(text, tr("Attack dice:"))


def reference(ships: Sequence[Vessel]) -> Reference:
    """Return these ships' weapons and system rules, with the damage chart and the arcs."""
    assert ships[0].chart
    guns = chain.from_iterable(map(ship_guns, ships))
    rows = dict.fromkeys((_name_of(gun), *_cells(gun)) for gun in guns)
    blocks = [
        Section("", Table("wccccc", tr_each(*_HEADER), tuple(rows)), _range_rule(ships)),
        Section(tr("Damage"), roll_table(ships[0].chart)),
        Section(tr("Arcs"), Flow(ROSES, align=0.5, space=4)),
    ]
    rules = [(entry.name, entry.text) for entry in rules_aboard(ships)]
    for ship in ships:
        names = (name for name, _ in _traits_in_use([ship]))
        rules += [(tr(name.capitalize()), trait_words(name, ship.appraisal.book)) for name in names]
    key = [(None, name, text) for name, text in dict.fromkeys(rules) if text]
    return Reference(key, blocks, ring=Ring(6, frozenset({5, 0}), 30))


def counters(ship: Vessel) -> Iterator[Marker]:
    """Yield a counter for each flight, each seeking mount, and each munition put on the board."""
    for gun in ship_guns(ship):
        if "seeking" in gun.traits:
            yield from [Marker(gun.name, "circle missile")] * len(gun.mounts)
    flights = [spec for _, spec, _ in ship.appraisal.systems if rule_of(spec).kind == "flight"]
    for number, _ in enumerate(flights, start=1):
        yield Marker(tr("Flight {n}", n=number), "triangle", ship.rules.flight)
    for _, spec, _ in ship.appraisal.systems:
        if rule_of(spec).kind == "munition" and rule_of(spec).tech == "fighters":
            yield Marker(tr(spec.noun.removesuffix("s")), "diamond dot")
