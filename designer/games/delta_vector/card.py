"""The Delta Vector card: its figures, its own location chart, and its weapons."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from designer.arithmetic import ceil_div
from designer.games.delta_vector.guns import gun, step_dice
from designer.games.delta_vector.model import Defences, Family, GameRules, Vessel, rule_of
from designer.games.delta_vector.rows import headed, weapon_rows
from designer.games.delta_vector.status import status
from designer.games.game import Face, Marker, Reference
from designer.games.symbols import house_rules, kinds_aboard
from designer.layout import shapes
from designer.layout.blocks import Figures, Flow, Section, labelled
from designer.layout.card import Need, Part
from designer.layout.chart import LocationChart
from designer.layout.frame import ACCENT, OUTLINE, SOLID, WIRE, Frame, Placed, Shape
from designer.layout.look import Block, Look
from designer.layout.table import Strong, Table
from designer.layout.text import Paragraph
from designer.layout.tracks import Run
from designer.rules.systems import Spec
from designer.text.words import join_words

_STANDARD_ONLY = ("Standard fire", "Speed")  # headings in the rules' reference
_FADES = {"standard": "−{} damage", "margin": "−{} to the roll", "steps": "−{} to the step"}


def face(ship: Vessel) -> Face:
    """What a Delta Vector ship's card shows."""
    design, survey, chart = ship.design, ship.appraisal.survey, ship.chart
    assert chart
    chart, headings = headed(chart)
    by_hit_roll = ship.rules.by_hit_roll(ship.design.chart)
    located = LocationChart(
        chart,
        survey.tracks,
        {t: ship.struck(t) for t in survey.tracks},
        headings,
        "" if survey.shuffle else "thrusters",
    )
    roll = "by the to-hit roll" if by_hit_roll else chart.roll
    title = f"Location chart, {roll} · a bold box is the last effect"
    parts = [
        Part(Figures(list(_figures(ship)))),
        Part(Section(title, located, *_chart_notes(ship))),
        _weapons_part(ship),
        Part(Section("", *_resolution(ship)), Need.TABLES),
        *house_rules(ship),
    ]
    facts = [f"{design.chart} chart"]
    if survey.limit is not None:
        facts.append(f"{ship.appraisal.mass} of {survey.limit} slots")
    return Face(parts, facts, str(design.size), narrowest=1 / 2)


def _figures(ship: Vessel) -> Iterator[tuple[str, str]]:
    figures, defence = status(ship).figures, ship.design.defence.model_dump()
    yield from ((name.capitalize(), str(figures[name])) for name in ("thrust", "evasion"))
    if ship.design.resolution == "steps":
        yield from (
            (f"{family.capitalize()} {step}", step_dice(step, ship.rules).text)
            for family, step in defence.items()
        )
    elif len(set(defence.values())) > 1:
        yield from ((f"vs {family}", str(rating)) for family, rating in defence.items())
    else:
        yield "Defence", str(defence["laser"])
    shields = "Shield points" if ship.design.resolution == "steps" else "Shields"
    yield shields, str(figures["shields"])


def _chart_notes(ship: Vessel) -> Iterator[Block]:
    if choices := ship.appraisal.survey.outs:
        boxes = (
            labelled(Run(n, 1, struck=ship.lost(n)), f"Chose {n.replace('-', ' ')}")
            for n in choices
        )
        yield Flow(list(boxes), space=2, together=2)
    notes = []
    if ship.design.destroyed_when == "all-damaged":
        notes.append("Destroyed once every system has been hit.")
    spares = any(
        "#" in key and not gun(spec, ship.rules) for key, spec, _ in ship.appraisal.systems
    )
    if spares:
        notes.append("An effect on the whole ship waits for the last copy.")
    if notes:
        yield Paragraph(" ".join(notes))


def _weapons_part(ship: Vessel) -> Part:
    def section(chart_rows: Mapping[Spec, str]) -> Section:
        return Section("", _weapons([ship], ship.design.resolution, chart_rows, numbered=True))

    chart_rows = weapon_rows(ship)
    return Part(section(chart_rows), bare=section({}) if chart_rows else None)


def _weapons(
    ships: Sequence[Vessel], resolution: str, chart_rows: Mapping[Spec, str], numbered: bool = False
) -> Table:
    rows: Counter[tuple[str, ...]] = Counter()
    for ship in ships:
        for _, spec, _ in ship.appraisal.systems:
            if weapon := gun(spec, ship.rules):
                bonus = f"+{weapon.weight.margin}" if weapon.weight.margin else ""
                dice = {
                    "standard": (weapon.hit.text, weapon.damage.text),
                    "margin": (weapon.hit.text + bonus, ""),
                    "steps": (str(weapon.step), step_dice(weapon.step, ship.rules).text),
                }[resolution]
                name = spec.title
                if weapon.weight.slots > 1:
                    name += f", {spec.options['weight']}"
                measured = ship.rules.families[weapon.family].measured
                if weapon.radius:
                    measured += f", radius {weapon.radius}"
                rows[(chart_rows.get(spec, ""), name, *dice, str(weapon.range), measured)] += 1
    heads = {"standard": ("Hit", "Dmg"), "margin": ("Roll", ""), "steps": ("Step", "Dice")}
    counted = tuple(
        (_entry(row, name, n if numbered else 1), *rest) for (row, name, *rest), n in rows.items()
    )
    return Table("wcccw", ("Weapons", *heads[resolution], "Range", "Measured"), counted)


def _entry(chart_row: str, name: str, count: int) -> str:
    counted = f"{count} × {name}" if count > 1 else name
    return f"{chart_row}: {counted}" if chart_row else counted


def _resolution(ship: Vessel, alone: bool = True) -> Iterator[Block]:
    rules = ship.rules
    if ship.design.resolution == "margin":
        yield Paragraph("One roll: each point over the defence is a chart roll.")
    if ship.design.resolution == "steps":
        yield Section("Steps", _steps(rules))
        swarm = (
            f"Up to {rules.swarm_ships} ships of d{rules.swarm_up_to} size or "
            "less may add laser or kinetic steps into one attack."
        )
        reactor = (
            f"Push it for {rules.pushed_steps} more attack steps, shield or thrust; "
            "until its next turn, hits go straight to the last effect."
        )
        yield Paragraph(
            "Both sides roll; the difference is chart rolls. "
            "Add shield points to defence steps each round."
        )
        small = rules.sizes[ship.design.size] <= rules.swarm_up_to
        if small or not alone:
            yield Paragraph(f"{swarm}†", "Swarm:")
        yield Paragraph(f"{reactor}†", "Reactor:")


def _steps(rules: GameRules) -> Table:
    cells = [(Strong(str(step)), dice.text) for step, dice in enumerate(rules.steps, start=1)]
    down = ceil_div(len(cells), 4)
    rows = (
        [cells[i] if i < len(cells) else ("", "") for i in range(top, 4 * down, down)]
        for top in range(down)
    )
    return Table("rl" * 4, (), tuple(tuple(cell for pair in row for cell in pair) for row in rows))


def _diagram(family: str, look: Look) -> Frame:
    """Two ships, each with a line to its vector marker, and in colour what is measured."""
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
    """How a family's range is measured, and what it loses far off under these resolutions."""
    if not family.fades:
        return str(family.text)
    losses = [
        _FADES[name].format(family.fades) + (f" ({name})" if len(resolutions) > 1 else "")
        for name in resolutions
    ]
    return f"{family.text} Beyond half range, {join_words(losses)}.†".strip()


def reference(ships: Sequence[Vessel]) -> Reference:
    """The range diagrams, system rules and weapon tables that these ships need."""
    rules = ships[0].rules
    by_resolution: dict[str, list[Vessel]] = {}
    for ship in ships:
        by_resolution.setdefault(ship.design.resolution, []).append(ship)
    texts = {
        name: _range_rule(rules.families[name], list(by_resolution))
        for name in Defences.model_fields
    }
    key = [(partial(_diagram, n), f"{n.capitalize()} range", text) for n, text in texts.items()]
    blocks = []
    for name, own in by_resolution.items():
        title = f"{name} resolution"
        blocks.append(Section(title, _weapons(own, name, {}), *_resolution(own[0], alone=False)))
    systems = [
        (None, spec.noun, str(spec.rule.text)) for spec in kinds_aboard(ships) if spec.rule.text
    ]
    unused = () if "standard" in by_resolution else _STANDARD_ONLY
    return Reference([*key, *systems], blocks, unused)


def counters(ship: Vessel) -> Iterator[Marker]:
    """Its vector marker, and one for each weapon that is placed on the table."""
    yield Marker("Vector", "circle arrow")
    for _, spec, _ in ship.appraisal.systems:
        if radius := rule_of(spec).radius:
            yield Marker(spec.noun, "circle missile", remark=f"radius {radius}")
