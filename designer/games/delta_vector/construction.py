"""A Delta Vector design's location chart, its checks and its price."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from designer.arithmetic import ceil_div
from designer.combat.repeats import repeating_results
from designer.files import fixes
from designer.findings import input_error
from designer.games.delta_vector.guns import gun, step_dice, weight_of
from designer.games.delta_vector.model import (
    MODULAR,
    MOST_BOXES,
    Effects,
    GameRules,
    Sheet,
    ShipDesign,
    rule_of,
)
from designer.games.delta_vector.yardstick import mean_at_yardstick
from designer.rules.appraisal import Survey, Track
from designer.rules.chart import Chart, Row, Stage, chart_of
from designer.rules.formula import Scope, rated
from designer.rules.house_rules import FIRER, TARGET, blank_figures, figures_given
from designer.rules.model import look_up_name
from designer.rules.systems import Fitted
from designer.text.suggestions import suggestion
from designer.text.words import join_words, plural, quoted

_SUPERFICIAL = "superficial"
HALVING_CHOICES = {
    "thrust": "half-thrust",
    "shields": "half-shields",
}  # how each choice is recorded


def survey(sheet: Sheet) -> Survey:
    """Price and check a design, and work out its figures and location chart."""
    design = sheet.design
    die = look_up_name(sheet.rules.sizes, design.size, "size")
    defences = design.defence.model_dump()
    sheet.ship["defence"] = rated(max(defences.values()), defences)
    if not isinstance(design.boxes, int):
        sheet.ship["boxes"] = sheet.rules.module_boxes["standard"]
    modular = design.chart == MODULAR
    chart = _modular_chart(sheet, die) if modular else _fixed_chart(sheet)
    chart = _with_extra_boxes(sheet, chart)
    effects = effects_by_row(chart, design, sheet.rules, sheet.systems)
    chart = replace(chart, rows=tuple(_with_stages(row, effects, sheet) for row in chart.rows))
    _charge(sheet, die, chart, effects)
    if modular:
        sheet.check_mass(die, "slots", "size")
        _check_modules(sheet, die, chart)
    if design.resolution == "steps":
        _check_steps(sheet)
        _check_repeats_of_steps(sheet)
    elif design.shields:
        message = (
            f"shields have no effect under {design.resolution} fire, though they are paid for. "
            "They count only against step dice."
        )
        sheet.flag("idle-shields", message, "shields", "note")
    by_hit_roll = sheet.rules.by_hit_roll(design.chart)
    box_price = Fraction(
        sheet.cost_of(sheet.rules.structure.chart), sum(r.boxes for r in chart.rows) or 1
    )
    choice_rows = _rows_with_a_choice(chart, effects)
    choices = dict.fromkeys(HALVING_CHOICES.values(), choice_rows) if choice_rows else {}
    modules = sheet.systems if modular else ()
    return Survey(
        limit=die if modular else None,
        figures={"thrust": design.thrust, "evasion": design.evasion, "shields": design.shields},
        tracks={row.system: Track((row.boxes,)) for row in chart.rows if row.boxes},
        chart=chart,
        outs=dict.fromkeys(choices, 1),
        follows=choices,
        usual_options={module.key: {"boxes": _module_boxes(sheet, module)} for module in modules},
        mounts={
            key: f"{spec.name} {spec.options['weight']}"
            for key, spec, _ in modules
            if not spec.chosen and gun(spec, sheet.rules)
        },
        prices=dict.fromkeys((row.system for row in chart.rows), box_price),
        shuffle=design.shuffle and not by_hit_roll,
    )


def _rows_with_a_choice(chart: Chart, effects: Mapping[str, Effects]) -> tuple[str, ...]:
    return tuple(row.system for row in chart.rows if row.stages[1:] and effects[row.system].halves)


def effects_by_row(
    chart: Chart, design: ShipDesign, rules: GameRules, systems: tuple[Fitted, ...]
) -> dict[str, Effects]:
    """Return what damage to each row of a ship's chart does."""
    if design.chart == MODULAR:
        return {s.key: _effects(rule_of(s.spec).effects, s.spec.kind, rules) for s in systems}
    by_row = {}
    for row in chart.rows:
        rule = rules.charts[design.chart].rows[row.system]
        effects = _effects(rule.effects, row.system, rules)
        by_row[row.system] = effects.model_copy(
            update={"first": rule.first or effects.first, "last": rule.last or effects.last}
        )
    return by_row


def _effects(chosen: str | None, own_name: str, rules: GameRules) -> Effects:
    """Return the set of effects that a row chooses, or else its namesake, or else `halved`."""
    usual = own_name if own_name in rules.effects else "halved"
    return look_up_name(rules.effects, chosen or usual, "set of effects")


def _fixed_chart(sheet: Sheet) -> Chart:
    design = sheet.design
    rule = look_up_name({**sheet.rules.charts, MODULAR: None}, design.chart, "chart")
    assert rule
    if isinstance(design.boxes, str) or (rule.boxes and design.boxes not in (None, rule.boxes)):
        fixed = f"has {rule.boxes} boxes a row" if rule.boxes else "needs a number of boxes"
        message = f"the {design.chart} chart {fixed}. Remove or correct boxes."
        sheet.flag("bad-boxes", message, "boxes")
    for _, spec, place in sheet.systems:
        if not gun(spec, sheet.rules) and spec.kind in sheet.rules.effects:
            sheet.flag(
                "not-allowed",
                f"{spec.name} is a module, and this chart has its own rows. "
                "Remove it, or make the chart modular.",
                place,
                fix=fixes.remove(place, spec.name),
            )
        elif spec.options["boxes"] or spec.options["build"] != "standard":
            sheet.flag(
                "bad-boxes",
                f"{spec.name} has no row of its own on this chart. "
                "Use extra_boxes for a tougher row.",
                place,
                "warning",
            )
    boxes = rule.boxes or sheet.ship["boxes"]
    chart = chart_of(rule, rule.rows)
    return replace(chart, rows=tuple(replace(row, boxes=boxes) for row in chart.rows))


def _modular_chart(sheet: Sheet, die: int) -> Chart:
    rows, face = [], 1
    for system in sheet.systems:
        slots = _slots(system, sheet)
        title = system.spec.title + f" {system.key.partition('#')[2]}".rstrip()
        rolls = tuple(range(face, face + slots))
        rows.append(Row(rolls, system.key, title, boxes=_module_boxes(sheet, system)))
        face += slots
    if face <= die:
        rows.append(Row(tuple(range(face, die + 1)), _SUPERFICIAL, "Superficial"))
    return Chart(die, tuple(rows))


def _slots(system: Fitted, sheet: Sheet) -> int:
    """Return a module's mass, which is how many faces of the chart it takes."""
    scope = {**sheet.scope, **system.spec.scope, **_pricing_scope(system, sheet)}
    return system.spec.rule.mass.whole(scope, 1, 20)


def _module_boxes(sheet: Sheet, system: Fitted) -> int:
    spec, rules, ship_boxes = system.spec, sheet.rules, sheet.design.boxes
    boxes, build = spec.options["boxes"], spec.options["build"]
    if boxes not in range(MOST_BOXES + 1):
        raise input_error(
            "bad-system",
            f"{spec.name} can have 1 to {MOST_BOXES} boxes. Correct boxes=N.",
            system.place,
        )
    fixed = rule_of(spec).boxes or boxes
    if fixed:
        return int(fixed)
    if build != "standard" or ship_boxes is None:
        return look_up_name(rules.module_boxes, build, "build", system.place)
    return ship_boxes if isinstance(ship_boxes, int) else weight_of(spec, rules).boxes


def _with_extra_boxes(sheet: Sheet, chart: Chart) -> Chart:
    extra, names = sheet.design.extra_boxes, [row.system for row in chart.rows if row.boxes]
    for name in extra.keys() - names:
        message = f"this chart has no row called {quoted(name)}. {suggestion(name, names)}"
        raise input_error("unknown-track", message, sheet.at("extra_boxes", name))
    rows = (replace(row, boxes=row.boxes + extra.get(row.system, 0)) for row in chart.rows)
    return replace(chart, rows=tuple(rows))


def _stages(boxes: int, columns: int, effects: Effects, rules: GameRules) -> Iterator[Stage]:
    """Yield a row's stages. The first effect is at half its boxes, rounded up, the last at all."""
    half = ceil_div(boxes, 2)
    light = effects.light or (rules.light_effect if columns == 3 and effects.first else "")
    if light and boxes > 1:
        yield Stage(max(1, half // 2), str(light), column=2)
    earliest = 2 if light else 1  # a light effect takes the first box
    if effects.first and (columns > 1 or effects.light) and earliest <= half < boxes:
        yield Stage(half, str(effects.first), column=1)
    explodes = effects.explodes
    if explodes and columns == 1:
        explodes = min(explodes, rules.frail_explodes)
    yield Stage(boxes, str(effects.last), explodes)


def _with_stages(row: Row, effects: dict[str, Effects], sheet: Sheet) -> Row:
    if not row.boxes:
        return row
    stages = tuple(_stages(row.boxes, sheet.design.columns, effects[row.system], sheet.rules))
    return replace(row, stages=stages)


def _charge(sheet: Sheet, die: int, chart: Chart, effects: dict[str, Effects]) -> None:
    design, parts = sheet.design, sheet.rules.structure
    priced_rows = [row for row in chart.rows if row.boxes and effects[row.system].first]
    boxes = sum(row.boxes for row in priced_rows)
    vital = sum(row.boxes for row in priced_rows if effects[row.system].destroys)
    values = {
        "die": die,
        "boxes": boxes,
        "body": max(1, boxes + vital - 2),
        "defence": sum(design.defence.model_dump().values()),
    }
    sheet.charge_for("size", parts.frame, design.size, **values)
    sheet.charge_for("chart", parts.chart, f"{design.chart}, {plural(boxes, 'box')}", **values)
    if design.destroyed_when == "all-damaged":
        sheet.charge_for("destroyed_when", parts.early_death, **values)
    defence = "/".join(map(str, dict.fromkeys(design.defence.model_dump().values())))
    for key in ("thrust", "evasion", "defence", "shields"):
        rating = defence if key == "defence" else getattr(design, key)
        sheet.charge_for(key, getattr(parts, key), rating, **values)
    sheet.charge_systems({system.key: _pricing_scope(system, sheet) for system in sheet.systems})


def _pricing_scope(system: Fitted, sheet: Sheet) -> Scope:
    """Return the extra names that a module's price can use."""
    spec, rules = system.spec, sheet.rules
    weapon, weight = gun(spec, rules), weight_of(spec, rules)
    slots = weight.slots if sheet.design.chart == MODULAR else 0
    if weapon is None:
        return {"slots": slots, "load": 0, "reach": 0}
    figures = _own_figures(sheet) if rule_of(spec).is_house_rule else {}
    return {
        "slots": slots,
        "load": mean_at_yardstick(spec, sheet.book, tuple(figures.items())),
        "reach": weapon.range + 2 * weapon.radius,
    }


def _own_figures(sheet: Sheet) -> dict[str, int]:
    """Return the authors' own figures, for the design with every system working."""
    totals = figures_given((system.spec, 1) for system in sheet.systems)
    return {name: totals[name] for name in sheet.rules.own_figures}


def _check_modules(sheet: Sheet, die: int, chart: Chart) -> None:
    slots: Counter[str] = Counter()
    for system, row in zip(sheet.systems, chart.rows, strict=False):  # the last may be superficial
        for name in {system.spec.kind, system.spec.rule.like or system.spec.kind}:
            slots[name] += len(row.rolls)
    for choices in sheet.rules.needs:
        if not any(slots[name] for name in choices):
            sheet.flag(
                "missing-system",
                f"a modular ship needs {join_words(choices)}. Add it to systems.",
                "systems",
                fix=fixes.append(sheet.at("systems"), str(choices[0])) if choices else None,
            )
    limit = sheet.work_out(sheet.rules.patterns.thrust_limit, die=die, slots=slots["thrusters"])
    if slots["thrusters"] and sheet.design.thrust > limit:
        message = (
            f"these thrusters give a {sheet.design.size} thrust {limit} at most, "
            f"not {sheet.design.thrust}. Add thrusters, or lower thrust."
        )
        fix = fixes.set_to(sheet.at("thrust"), int(limit))
        sheet.flag("too-little-thrust", message, "thrust", fix=fix)


def _check_steps(sheet: Sheet) -> None:
    most = len(sheet.rules.steps)
    for family, step in sheet.design.defence.model_dump().items():
        if not 1 <= step <= most:
            sheet.flag(
                "bad-step",
                f"the {family} defence is step {step}. Steps run from 1 to {most}.",
                "defence",
            )


def _check_repeats_of_steps(sheet: Sheet) -> None:
    """Refuse a weapon whose step dice roll again too often. Its price has tried its hit die."""
    ships = {TARGET: blank_figures(sheet.rules), FIRER: _own_figures(sheet)}
    for _, spec, _ in sheet.systems:
        weapon = gun(spec, sheet.rules)
        if weapon:
            dice = step_dice(weapon.step, sheet.rules)
            repeating_results(rule_of(spec).again, dice, spec.scope | ships)
