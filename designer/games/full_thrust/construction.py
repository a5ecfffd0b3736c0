"""A Full Thrust design priced and checked: structure, systems, tracks and figures."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import zip_longest

from designer import limits
from designer.files import fixes
from designer.files.spelling import Number, nearest, plural, quoted, shown, suggestion
from designer.findings import unreadable
from designer.games.full_thrust.model import Sheet, rule_of
from designer.games.full_thrust.mounts import (
    check_links,
    parts_of,
    rounds_in,
    turret_loads,
    with_role,
)
from designer.games.full_thrust.value import cpv_points
from designer.rules.appraisal import Charge, Survey, Track, even_rows
from designer.rules.formula import round_half_up
from designer.rules.pricing import priced
from designer.rules.systems import one_shots


def survey(sheet: Sheet) -> Survey:
    """Price and check a design, and work out its figures and tracks."""
    design, rules = sheet.design, sheet.rules
    hull = _hull_boxes(sheet)
    sheet.ship.update(
        hull=hull,
        armour=sum(design.armour) + sum(design.regenerating),
        advanced_drive=design.advanced_drive or rules.drive == "advanced",
    )
    _check_features(sheet)
    _charge_structure(sheet, hull)
    structure = sheet.cost - sheet.lines[0].cost
    prices = sheet.charge_systems(turret_loads(sheet))
    sheet.ship["spinal_mass"] = sum(prices[s.key].mass for s in with_role(sheet.systems, "spinal"))
    if design.flawed:
        sheet.charge_for("flawed", rules.structure.flawed, total=sheet.cost)
    check_links(sheet)
    _check_budget(sheet, hull)
    _check_rows(sheet, hull)
    _check_fire_control(sheet)
    computed_crew = rules.patterns.crew.whole(sheet.scope, 0)
    crew = sheet.stated("crew", computed_crew)
    figures = {
        "cpv": _cpv(sheet, structure, prices),
        "crew": computed_crew,
        "thrust": design.thrust,
    }
    if power := sum(prices[s.key].mass for s in with_role(sheet.systems, "generator")):
        figures["power"] = int(power)
    outs = {
        s.key: count
        for s in sheet.systems
        if (count := parts_of(s.spec, prices[s.key].mass, sheet.scope))
    }
    if design.ftl:
        outs["ftl"] = 1
    outs |= dict.fromkeys(map(str, rules.core_systems), 1)
    tracks = _tracks(sheet, hull, int(crew))
    parts = rules.structure
    names = {str(getattr(parts, key).name): key for key in ("hull", "armour", "drive", "ftl")}
    stores, far_ends = _stores(sheet), {"hull": "biomass"} if "power" in figures else {}
    stores |= dict.fromkeys(far_ends.values(), hull)
    if living := tracks["armour"].marks.get("regenerating"):
        stores["regeneration"] = len(living)
    return Survey(
        limit=design.mass,
        figures=figures,
        tracks=tracks,
        outs=outs,
        stores=stores,
        printed_names=names,
        one_shots=one_shots(s for s in sheet.systems if rule_of(s.spec).one_shot),
        far_ends=far_ends,
        prices=_box_prices(
            sheet, tracks, {key: prices[key].cost for key in outs if key in prices}, outs
        ),
    )


def _box_prices(
    sheet: Sheet,
    tracks: Mapping[str, Track],
    systems: Mapping[str, Number],
    outs: Mapping[str, int],
) -> dict[str, Number]:
    parts = sheet.rules.structure
    prices: dict[str, Number] = {key: Fraction(cost, outs[key]) for key, cost in systems.items()}
    prices["ftl"] = sheet.cost_of(parts.ftl)
    costs = {
        "hull": sheet.cost_of(parts.hull),
        "armour": sheet.cost_of(parts.armour) + sheet.cost_of(parts.regenerating),
        "drive": sheet.cost_of(parts.drive),
    }
    prices |= {name: Fraction(cost, tracks[name].boxes or 1) for name, cost in costs.items()}
    prices["biomass"] = prices["hull"]
    for _, spec, _ in sheet.systems:  # a round costs what it adds to the system that holds it
        if (rounds := rule_of(spec).rounds) and rounds_in(spec):
            scope = sheet.scope | spec.scope
            full, empty = (priced("", spec.rule, scope | {rounds: n}).cost for n in (1, 0))
            prices[str(rounds)] = full - empty
    return prices


def _hull_boxes(sheet: Sheet) -> int:
    hull, grades = sheet.design.hull, sheet.rules.grades
    if isinstance(hull, int):
        return hull
    if hull not in grades:
        message = (
            f"hull should be a number of boxes or a grade, not {quoted(hull)}. "
            f"{suggestion(hull, grades)}"
        )
        fix = fixes.set_to(sheet.at("hull"), nearest(hull, grades))
        raise unreadable("bad-value", message, sheet.at("hull"), fix=fix)
    least = sheet.rules.patterns.least_hull.whole(sheet.scope)
    return max(least, round_half_up(Fraction(sheet.design.mass * grades[hull], 100)))


def _grade(sheet: Sheet, hull: int) -> str:
    """The grade that the hull is nearest to, the stronger when it is half way."""
    share, grades = Fraction(100 * hull, sheet.design.mass), sheet.rules.grades
    return min(grades, key=lambda grade: (abs(grades[grade] - share), -grades[grade]), default="")


def _check_features(sheet: Sheet) -> None:
    design = sheet.design
    wanted = {
        "layered-armour": any(design.armour[1:]),
        "regenerating": any(design.regenerating),
        "stealth": design.stealth,
        "flawed": design.flawed,
        "orientation": design.orientation != "alpha",
        "advanced-drive": design.advanced_drive and sheet.rules.drive != "advanced",
        "advanced-ftl": design.advanced_ftl,
    }
    for feature, used in wanted.items():
        if used and feature not in sheet.rules.features:
            message = (
                f"these rules have no {feature.replace('-', ' ')}. "
                'Remove it, or add "edition: continuum".'
            )
            fix = fixes.set_to(sheet.at("edition"), "continuum")
            sheet.flag("not-allowed", message, feature.removeprefix("layered-"), fix=fix)
    if design.thrust and sheet.rules.drive == "node":
        sheet.flag(
            "not-allowed",
            "a drive node has no thrust rating: it buys thrust with power. Remove it.",
            "thrust",
            fix=fixes.remove(sheet.at("thrust"), "thrust"),
        )


def _charge_structure(sheet: Sheet, hull: int) -> None:
    design, parts = sheet.design, sheet.rules.structure
    sheet.charge_for("mass", parts.basic)
    sheet.charge_for("hull", parts.hull, f"{plural(hull, 'box')}, {_grade(sheet, hull)}")
    for key in ("armour", "regenerating"):
        part, layers = getattr(parts, key), getattr(design, key)
        for layer, boxes in enumerate(layers, start=1):
            if boxes:
                detail = plural(boxes, "box")
                if len(layers) > 1:
                    detail += f", layer {layer}"
                sheet.charge_for(key, part, detail, boxes=boxes, layer=layer)
    if design.stealth:
        sheet.charge_for("stealth", parts.stealth, f"level {design.stealth}")
    if sheet.rules.drive == "node":
        sheet.charge_for("thrust", parts.drive)
    elif design.thrust:
        suffix = "A" if sheet.ship["advanced_drive"] else ""
        sheet.charge_for("thrust", parts.drive, f"thrust {design.thrust}{suffix}")
    if design.ftl:
        sheet.charge_for("ftl", parts.ftl, "advanced" if design.advanced_ftl else "")
    if design.streamlining != "none":
        sheet.charge_for("streamlining", parts.streamlining, design.streamlining)


def _check_budget(sheet: Sheet, hull: int) -> None:
    mass = sheet.design.mass
    sheet.check_mass(mass, "mass", "mass")
    if sheet.mass < mass:
        unused = shown(mass - sheet.mass)
        message = f"{unused} of {mass} mass is unused. Add something, or lower mass."
        sheet.flag("unused-mass", message, "mass", "warning")
    if hull < (least := sheet.rules.patterns.least_hull.whole(sheet.scope)):
        message = (
            f"a ship of mass {mass} needs at least {plural(least, 'hull box')}, not {hull}. "
            f"Raise hull to {least}."
        )
        sheet.flag("low-hull", message, "hull", fix=fixes.set_to(sheet.at("hull"), least))


def _check_rows(sheet: Sheet, hull: int) -> None:
    """Extra rows make a hull cheaper, whether or not it has the boxes to fill them."""
    rows, usual = sheet.design.hull_rows, type(sheet.design).model_fields["hull_rows"].default
    if rows > max(usual, hull):
        fewer = max(usual, hull)
        message = (
            f"{plural(hull, 'hull box')} cannot fill {rows} rows, so the design is paid for rows "
            f"that it does not have. Lower hull_rows to {fewer}."
        )
        fix = fixes.set_to(sheet.at("hull_rows"), fewer)
        sheet.flag("empty-rows", message, "hull_rows", "warning", fix)


def _check_fire_control(sheet: Sheet) -> None:
    guns = [s for s in sheet.systems if rule_of(s.spec).fire and not rule_of(s.spec).one_shot]
    guns = [
        gun
        for gun in guns
        if any(m.control != "none" and not m.threat for m in rule_of(gun.spec).fire)
    ]
    if guns and not with_role(sheet.systems, "fire-control"):
        controls = [
            name
            for name, rule in sheet.rules.systems.items()
            if getattr(rule, "role", "") == "fire-control" and name not in sheet.book.forbidden
        ]
        message = f"{guns[0].spec.name} cannot fire at ships without a fire control. Add one."
        fix = fixes.append(sheet.at("systems"), controls[0]) if controls else None
        sheet.flag("no-fire-control", message, guns[0].place, "note", fix)


def _cpv(sheet: Sheet, structure: Number, prices: dict[str, Charge]) -> Number:
    inputs = sheet.scope["cpv_inputs"] = {
        "points": structure + cpv_points(sheet.systems, prices),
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
    tracks = {"hull": Track(even_rows(hull, design.hull_rows), marks=marks)}
    rows: list[int] = []
    living: list[int] = []
    layers = list(zip_longest(design.armour, design.regenerating, fillvalue=0))
    # The outermost layer is hit first, so it is the top row and holds the first boxes.
    for plain, regenerating in reversed(layers):
        living += range(sum(rows) + plain + 1, sum(rows) + plain + regenerating + 1)
        rows.append(plain + regenerating)
    marks = {"regenerating": tuple(living)} if living else {}
    tracks["armour"] = Track(tuple(rows), marks=marks, stretches=tuple(rows))
    tracks["drive"] = Track((2 if sheet.rules.drive == "node" else min(design.thrust, 2),))
    return tracks


def _stores(sheet: Sheet) -> dict[str, int]:
    stores: Counter[str] = Counter()
    for _, spec, _ in sheet.systems:
        rule = rule_of(spec)
        stores[spec.name] += 1 if rule.one_shot else 0
        if rule.rounds:
            stores[str(rule.rounds)] += rounds_in(spec)
    return dict(+stores)
