"""The Delta Vector card: its figures, its own location chart, and its weapons."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from designer.arithmetic import ceil_div
from designer.games.delta_vector.guns import gun, step_dice
from designer.games.delta_vector.model import Defences, Family, GameRules, Vessel, rule_of
from designer.games.delta_vector.rows import chart_and_headings, weapon_rows
from designer.games.delta_vector.status import chart_of_ship, status
from designer.games.game import Face, Marker, Reference
from designer.games.symbols import house_rules, rules_aboard
from designer.layout import shapes
from designer.layout.blocks import Figures, Flow, Section, with_label
from designer.layout.card import Need, Part, essential, optional
from designer.layout.chart import LocationChart
from designer.layout.frame import ACCENT, OUTLINE, SOLID, WIRE, Frame, Placed, Shape
from designer.layout.look import Block, Look
from designer.layout.table import Cell, Strong, Table
from designer.layout.text import Paragraph
from designer.layout.tracks import Run
from designer.rules.systems import Spec
from designer.text.translation import tr, tr_each, tr_join

_STANDARD_ONLY = ("Standard fire", "Speed")  # headings in the rules' reference
_DICE_HEADINGS = {"standard": ("Hit", "Dmg"), "margin": ("Roll", ""), "steps": ("Step", "Dice")}
_FADES = {"standard": "−{n} damage", "margin": "−{n} to the roll", "steps": "−{n} to the step"}


def face(ship: Vessel) -> Face:
    """Return what a Delta Vector ship's card shows."""
    design, survey = ship.design, ship.appraisal.survey
    chart, headings = chart_and_headings(chart_of_ship(ship))
    by_hit_roll = ship.rules.by_hit_roll(ship.design.chart)
    located = LocationChart(
        chart,
        survey.tracks,
        {t: ship.struck(t) for t in survey.tracks},
        tr_each(*headings),
        "" if survey.shuffle else "thrusters",
    )
    roll = tr("by the to-hit roll") if by_hit_roll else chart.roll
    title = f"{tr('Location chart')}, {roll} · {tr('a bold box is the last effect')}"
    parts = [
        *optional("figures", Part(Figures(list(_figures(ship))))),
        *essential("chart", Part(Section(title, located, *_chart_notes(ship)))),
        *optional("weapons", _weapons_part(ship)),
        *optional("resolution", Part(Section("", *_resolution_rules(ship)), Need.TABLES)),
        *house_rules(ship),
    ]
    facts = [tr("{name} chart", name=tr(design.chart))]
    if survey.limit is not None:
        facts.append(tr("{n} of {total} slots", n=ship.appraisal.mass, total=survey.limit))
    return Face(parts, facts, str(design.size), narrowest=1 / 2)


def _figures(ship: Vessel) -> Iterator[tuple[str, str]]:
    figures, defence = status(ship).figures, ship.design.defence.model_dump()
    yield from ((tr(name.capitalize()), str(figures[name])) for name in ("thrust", "evasion"))
    if ship.design.resolution == "steps":
        yield from (
            (f"{tr(family.capitalize())} {step}", step_dice(step, ship.rules).text)
            for family, step in defence.items()
        )
    elif len(set(defence.values())) > 1:
        yield from (
            (tr("vs {family}", family=tr(family)), str(rating))
            for family, rating in defence.items()
        )
    else:
        yield tr("Defence"), str(defence["laser"])
    shields = tr("Shield points") if ship.design.resolution == "steps" else tr("Shields")
    yield shields, str(figures["shields"])


def _chart_notes(ship: Vessel) -> Iterator[Block]:
    choices = ship.appraisal.survey.outs
    if choices:
        boxes = (
            with_label(
                Run(n, 1, struck=ship.lost(n)), tr("Chose {effect}", effect=tr(n.replace("-", " ")))
            )
            for n in choices
        )
        yield Flow(list(boxes), space=2, together=2)
    notes = []
    if ship.design.destroyed_when == "all-damaged":
        notes.append(tr("Destroyed once every system has been hit."))
    spares = any(
        "#" in key and not gun(spec, ship.rules) for key, spec, _ in ship.appraisal.systems
    )
    if spares:
        notes.append(tr("An effect on the whole ship waits for the last copy."))
    if notes:
        yield Paragraph(" ".join(notes))


def _weapons_part(ship: Vessel) -> Part:
    def section(chart_rows: Mapping[Spec, str]) -> Section:
        return Section("", _weapon_table([ship], ship.design.resolution, chart_rows, numbered=True))

    chart_rows = weapon_rows(ship)
    return Part(section(chart_rows), bare=section({}) if chart_rows else None)


def _weapon_table(
    ships: Sequence[Vessel], resolution: str, chart_rows: Mapping[Spec, str], numbered: bool = False
) -> Table:
    """Return a row for each kind of weapon. `numbered` adds how many there are of each."""
    counts: Counter[tuple[str, ...]] = Counter()
    for ship in ships:
        for _, spec, _ in ship.appraisal.systems:
            cells = _weapon_cells(spec, ship.rules, resolution)
            if cells:
                counts[(tr(chart_rows.get(spec, "")), *cells)] += 1
    rows = []
    for (chart_row, name, *figures), count in counts.items():
        label = f"{count} × {name}" if numbered and count > 1 else name
        rows.append((f"{chart_row}: {label}" if chart_row else label, *figures))
    header = tr_each("Weapons", *_DICE_HEADINGS[resolution], "Range", "Measured")
    return Table("wcccw", header, tuple(rows))


def _weapon_cells(spec: Spec, rules: GameRules, resolution: str) -> tuple[str, ...]:
    """Return a weapon's name, dice, range and how that is measured; or () for another module."""
    weapon = gun(spec, rules)
    if not weapon:
        return ()
    if resolution == "standard":
        dice = weapon.hit.text, weapon.damage.text
    elif resolution == "margin":
        bonus = f"+{weapon.weight.margin}" if weapon.weight.margin else ""
        dice = weapon.hit.text + bonus, ""
    else:
        dice = str(weapon.step), step_dice(weapon.step, rules).text
    name = tr(spec.title)
    if weapon.weight.slots > 1:
        name += f", {tr(spec.options['weight'])}"
    measured = tr(rules.families[weapon.family].measured)
    if weapon.radius:
        measured += f", {tr('radius')} {weapon.radius}"
    return name, *dice, str(weapon.range), measured


def _resolution_rules(ship: Vessel, alone: bool = True) -> Iterator[Block]:
    """Yield the rules of a ship's resolution. `alone` omits any that this ship cannot use."""
    rules = ship.rules
    if ship.design.resolution == "margin":
        yield Paragraph(tr("One roll: each point over the defence is a chart roll."))
    if ship.design.resolution == "steps":
        yield Section(tr("Steps"), _steps_table(rules))
        swarm = tr(
            "Up to {n} ships of {die} size or less may add laser or kinetic steps into one attack.",
            n=rules.swarm_ships,
            die=f"d{rules.swarm_up_to}",
        )
        reactor = tr(
            "Push it for {n} more attack steps, shield or thrust; "
            "until its next turn, hits go straight to the last effect.",
            n=rules.pushed_steps,
        )
        rolls = tr("Both sides roll; the difference is chart rolls.")
        yield Paragraph(f"{rolls} {tr('Add shield points to defence steps each round.')}")
        small = rules.sizes[ship.design.size] <= rules.swarm_up_to
        if small or not alone:
            yield Paragraph(f"{swarm}†", tr("Swarm:"))
        yield Paragraph(f"{reactor}†", tr("Reactor:"))


def _steps_table(rules: GameRules) -> Table:
    """Return each step and its dice, running down four pairs of columns."""
    cells: list[tuple[Cell, Cell]] = [
        (Strong(str(step)), dice.text) for step, dice in enumerate(rules.steps, start=1)
    ]
    down = ceil_div(len(cells), 4)
    cells += [("", "")] * (4 * down - len(cells))
    rows = (tuple(chain(*cells[top::down])) for top in range(down))
    return Table("rl" * 4, (), tuple(rows))


def _diagram(family: str, look: Look) -> Frame:
    """Draw two ships with their vector markers, and in colour the distance that is measured."""
    hull = shapes.polygon((1.3, 0), (-1, 0.9), (-0.5, 0), (-1, -0.9))
    items: list[Placed] = []
    for x, y, length in ((1.5, 9.5, 13), (6, 1.6, 7)):
        items += [
            (x, y, Shape(shapes.line(length), WIRE)),
            (x, y, Shape(hull, SOLID)),
            (x + length, y, Shape(shapes.circle(0.7), OUTLINE)),
        ]
    if family == "missile":
        items += [
            (14.5, 8.8, Shape(shapes.line(-2.8, -4.6), ACCENT)),
            (11.7, 4.2, Shape(shapes.circle(3.6), ACCENT._replace(weight=0.2))),
        ]
    else:
        items.append((6 if family == "laser" else 13, 2.5, Shape(shapes.line(0, 7), ACCENT)))
    return Frame(16, 11, tuple(items))


def _range_rule(family: Family, resolutions: Sequence[str]) -> str:
    """Return how a family's range is measured, and its long-range penalty in each resolution."""
    if not family.fades:
        return tr(family.text)
    losses = [
        tr(_FADES[name], n=family.fades) + (f" ({tr(name)})" if len(resolutions) > 1 else "")
        for name in resolutions
    ]
    beyond = tr("Beyond half range, {losses}.", losses=tr_join(losses))
    return f"{tr(family.text)} {beyond}†".strip()


def reference(ships: Sequence[Vessel]) -> Reference:
    """Return the range diagrams, system rules and weapon tables that these ships need."""
    rules = ships[0].rules
    by_resolution: dict[str, list[Vessel]] = {}
    for ship in ships:
        by_resolution.setdefault(ship.design.resolution, []).append(ship)
    texts = {
        name: _range_rule(rules.families[name], list(by_resolution))
        for name in Defences.model_fields
    }
    key = [(partial(_diagram, n), tr(f"{n.capitalize()} range"), text) for n, text in texts.items()]
    blocks = []
    for name, group in by_resolution.items():
        title = tr(f"{name} resolution")
        blocks.append(
            Section(
                title, _weapon_table(group, name, {}), *_resolution_rules(group[0], alone=False)
            )
        )
    systems = [(None, entry.name, entry.text) for entry in rules_aboard(ships) if entry.text]
    unused = () if "standard" in by_resolution else _STANDARD_ONLY
    return Reference([*key, *systems], blocks, unused, weapons=blocks)


def counters(ship: Vessel) -> Iterator[Marker]:
    """Yield a ship's vector marker, and a counter for each weapon that is placed on the table."""
    yield Marker(tr("Vector"), "circle arrow")
    for _, spec, _ in ship.appraisal.systems:
        radius = rule_of(spec).radius
        if radius:
            yield Marker(tr(spec.noun), "circle missile", remark=f"{tr('radius')} {radius}")
