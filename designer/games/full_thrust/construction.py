"""Prices and checks a Full Thrust design: structure, systems, tracks and figures."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import zip_longest

from designer import limits
from designer.arithmetic import Number
from designer.files import fixes
from designer.files.tree import text_at
from designer.games.full_thrust import structure
from designer.games.full_thrust.model import Sheet, System, rule_of
from designer.games.full_thrust.mounts import (
    check_links,
    rounds_in,
    symbol_count,
    turret_loads,
    with_role,
)
from designer.games.full_thrust.points_value import cpv_points
from designer.rules.appraisal import Charge, Survey, Track
from designer.rules.ledger_lines import price_line
from designer.rules.systems import one_shots
from designer.text.words import format_value


def survey(sheet: Sheet) -> Survey:
    """Price and check a design, and work out its figures and tracks."""
    design, rules = sheet.design, sheet.rules
    hull = structure.hull_boxes(sheet)
    sheet.ship.update(
        hull=hull,
        armour=sum(design.armour) + sum(design.regenerating),
        advanced_drive=design.advanced_drive or rules.drive == "advanced",
        drive=rules.drive,
    )
    structure.check_features(sheet)
    structure.charge_structure(sheet, hull)
    beyond_basic = sheet.cost - sheet.lines[0].cost
    prices = sheet.charge_systems(turret_loads(sheet))
    for entry, pattern in rules.included.items():
        count = pattern.whole(sheet.scope, 0, limits.SYSTEMS)
        if count:
            sheet.include(count, sheet.book.systems.read(text_at(entry, pattern.place))[1], "mass")
    sheet.ship["spinal_mass"] = sum(prices[s.key].mass for s in with_role(sheet.systems, "spinal"))
    if design.flawed:
        sheet.charge_for("flawed", rules.structure.flawed, total=sheet.cost)
    check_links(sheet)
    capacity = sheet.work_out(rules.patterns.capacity)
    _check_budget(sheet, capacity)
    structure.check_hull(sheet, hull)
    _check_fire_control(sheet)
    figures = {
        "cpv": _cpv(sheet, beyond_basic, prices),
        "crew": rules.patterns.crew.whole(sheet.scope, 0),
        "thrust": design.thrust,
    }
    figures = {name: value for name, value in figures.items() if name not in rules.without}
    crew = sheet.stated("crew", figures.get("crew", 0))
    power = sum(prices[s.key].mass for s in with_role(sheet.systems, "generator"))
    if power:
        figures["power"] = int(power)
    outs = _outs(sheet, prices)
    tracks = _tracks(sheet, hull, int(crew))
    parts = rules.structure
    names = {str(getattr(parts, key).name): key for key in ("hull", "armour", "drive", "ftl")}
    stores = _stores(sheet)
    if power:  # a living ship spends its hull as biomass, from the far end of the track
        stores["biomass"] = hull
    if "regenerating" in tracks["armour"].marks:
        stores["regeneration"] = len(tracks["armour"].marks["regenerating"])
    return Survey(
        limit=capacity,
        figures=figures,
        tracks=tracks,
        outs=outs,
        stores=stores,
        printed_names=names,
        one_shots=one_shots(s for s in sheet.systems if rule_of(s.spec).one_shot),
        far_ends={"hull": "biomass"} if power else {},
        prices=_box_prices(sheet, tracks, prices, outs),
    )


def _outs(sheet: Sheet, prices: Mapping[str, Charge]) -> dict[str, int]:
    """Return the number of boxes of each thing that can be knocked out."""
    outs = {}
    for key, spec, _ in sheet.systems:
        count = symbol_count(spec, prices[key].mass, sheet.scope)
        if count:
            outs[key] = count
    if sheet.design.ftl:
        outs["ftl"] = 1
    return outs | dict.fromkeys(map(str, sheet.rules.core_systems), 1)


def _box_prices(
    sheet: Sheet,
    tracks: Mapping[str, Track],
    charges: Mapping[str, Charge],
    outs: Mapping[str, int],
) -> dict[str, Number]:
    """Return the price of one box of each system, track and kind of ammunition."""
    parts = sheet.rules.structure
    prices: dict[str, Number] = {
        key: Fraction(charges[key].cost, boxes) for key, boxes in outs.items() if key in charges
    }
    prices["ftl"] = sheet.cost_of(parts.ftl)
    costs = {
        "hull": sheet.cost_of(parts.hull) or sheet.cost_of(parts.basic),
        "armour": sheet.cost_of(parts.armour) + sheet.cost_of(parts.regenerating),
        "drive": sheet.cost_of(parts.drive),
    }
    prices |= {name: Fraction(cost, tracks[name].boxes or 1) for name, cost in costs.items()}
    prices["biomass"] = prices["hull"]
    for _, spec, _ in sheet.systems:  # a round costs what it adds to the system that holds it
        rounds = rule_of(spec).rounds
        if rounds and rounds_in(spec):
            scope = sheet.scope | spec.scope
            with_one, with_none = (
                price_line("", spec.rule, scope | {rounds: n}).cost for n in (1, 0)
            )
            prices[str(rounds)] = with_one - with_none
    return prices


def _check_budget(sheet: Sheet, capacity: Number) -> None:
    sheet.check_mass(capacity, "mass", "mass")
    if sheet.mass < capacity and not sheet.rules.spare_mass:
        unused = format_value(capacity - sheet.mass)
        message = (
            f"{unused} of {format_value(capacity)} mass is unused. Add something, or lower mass."
        )
        sheet.flag("unused-mass", message, "mass", "warning")


def _needs_fire_control(rule: System) -> bool:
    return not rule.one_shot and any(fire.is_aimed_gun for fire in rule.fire)


def _check_fire_control(sheet: Sheet) -> None:
    guns = [system for system in sheet.systems if _needs_fire_control(rule_of(system.spec))]
    if guns and not with_role(sheet.systems, "fire-control"):
        controls = [
            name
            for name, rule in sheet.rules.systems.items()
            if rule.role == "fire-control" and name not in sheet.book.forbidden
        ]
        message = f"{guns[0].spec.name} cannot fire at ships without a fire control. Add one."
        fix = fixes.append(sheet.at("systems"), controls[0]) if controls else None
        sheet.flag("no-fire-control", message, guns[0].place, "note", fix)


def _cpv(sheet: Sheet, beyond_basic: Number, prices: dict[str, Charge]) -> Number:
    inputs = sheet.scope["cpv_inputs"] = {
        "points": beyond_basic + cpv_points(sheet.systems, prices),
        "exempt": sum(prices[s.key].mass for s in sheet.systems if rule_of(s.spec).exempt),
    }
    return sheet.work_out(sheet.rules.patterns.cpv, **inputs)


def _tracks(sheet: Sheet, hull: int, crew: int) -> dict[str, Track]:
    design, scope = sheet.design, sheet.scope | {"hull": hull, "crew": min(crew, hull)}
    stars = (
        sheet.rules.patterns.crew_box.whole(scope | {"star": n + 1})
        for n in range(min(crew, hull, limits.BOXES))
    )
    marks = {"crew": tuple(sorted({box for box in stars if 1 <= box <= hull}))}
    tracks = {"hull": Track(structure.hull_rows(sheet, hull), marks=marks)}
    rows: list[int] = []
    regenerating_boxes: list[int] = []
    layers = list(zip_longest(design.armour, design.regenerating, fillvalue=0))
    # The outermost layer is hit first, so it is the top row and holds the first boxes.
    for plain, regenerating in reversed(layers):
        regenerating_boxes += range(sum(rows) + plain + 1, sum(rows) + plain + regenerating + 1)
        rows.append(plain + regenerating)
    marks = {"regenerating": tuple(regenerating_boxes)} if regenerating_boxes else {}
    tracks["armour"] = Track(tuple(rows), marks=marks, stretches=tuple(rows))
    tracks["drive"] = Track((2 if sheet.rules.drive == "node" else min(design.thrust, 2),))
    return tracks


def _stores(sheet: Sheet) -> dict[str, int]:
    stores: Counter[str] = Counter()
    for _, spec, _ in sheet.systems:
        rule = rule_of(spec)
        stores[spec.name] += int(rule.one_shot)  # even 0 fixes the store's place in the order
        if rule.rounds:
            stores[str(rule.rounds)] += rounds_in(spec)
    return dict(+stores)
