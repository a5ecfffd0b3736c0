"""A Starmada design's space, Combat Rating, tracks and loss limits."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from typing import Any

from designer.arithmetic import Number
from designer.files import fixes
from designer.findings import input_error
from designer.fleet.ship import Status
from designer.games.starmada import batteries
from designer.games.starmada.batteries import Gun
from designer.games.starmada.model import Bank, GameRules, Sheet, Vessel, rule_of
from designer.rules.appraisal import Charge, Survey, Track
from designer.rules.chart import chart_of
from designer.rules.formula import Scope, rated
from designer.rules.systems import Fitted, name_and_number
from designer.text.words import format_value, plural


def equipment(systems: Sequence[Fitted]) -> list[Fitted]:
    """Return the systems that count as equipment, which can be lost to damage."""
    return [system for system in systems if rule_of(system.spec).kind == "equipment"]


def survey(sheet: Sheet) -> Survey:
    """Rate and check a design, and work out its space, tracks and loss limits."""
    design, rules = sheet.design, sheet.rules
    facings = design.shields.model_dump()
    shields = facings["front"]
    if len(set(facings.values())) > 1:
        shields = sheet.work_out(rules.patterns.directional, **facings)
    sheet.ship["shields"] = rated(shields, facings)
    sheet.ship.update(
        ef=sheet.work_out(rules.patterns.engine_factor),
        sf=sheet.work_out(rules.patterns.shield_factor),
    )
    guns = batteries.resolve_guns(design, rules, sheet.node)
    sheet.charge_for(
        "engines", rules.structure.engines, design.engines, tech=_tech_factor(sheet, "engines")
    )
    sheet.charge_for(
        "shields",
        rules.structure.shields,
        format_value(sheet.ship["shields"]),
        tech=_tech_factor(sheet, "shields"),
    )
    worth = _charge_guns(sheet, guns)
    loads = {s.key: {"load": _tech_factor(sheet, rule_of(s.spec).tech)} for s in sheet.systems}
    sheet.charge_systems(loads)
    _charge_rating(sheet, sum(worth.values()))
    limit = sheet.work_out(rules.patterns.space)
    sheet.check_mass(limit, "space", "hull")
    _check_limits(sheet)
    sizes = [len(gun.mounts) for gun in guns]  # of each battery, and then of the equipment
    fitted = equipment(sheet.systems)
    if fitted:
        sizes.append(len(fitted))
    starts = {"engines": design.engines, "weapons": sum(sizes), "shields": max(facings.values())}
    tracks = _tracks(
        sheet, {name: int(sheet.stated(name, start)) for name, start in starts.items()}
    )
    chart = chart_of(rules.locations, rules.locations.rows)
    rows = (replace(row, boxes=tracks[row.system].boxes) for row in chart.rows)
    chart = replace(chart, rows=tuple(rows))
    figures: dict[str, Any] = {
        name: start if name in design.stated else tracks[name].in_force(0)
        for name, start in starts.items()
    }
    banks: dict[str, Bank] = {}  # by the key of each mount
    single_use: dict[str, tuple[str, int]] = {}
    for gun in guns:
        banks.update(gun.mounts)
        if any(rules.traits[name].once for name in gun.traits):
            single_use |= {key: name_and_number(key) for key, _ in gun.mounts}
    outs = dict.fromkeys([*banks, *(system.key for system in fitted)], 1)
    stores = _system_stores(sheet)
    stores.update(store for store, _ in single_use.values())
    figures["loss_limits"] = _loss_limits(sheet, sizes)
    # The rating is not a sum of parts, so every box that can be lost has an equal share of it.
    share = Fraction(sheet.cost, sum(track.boxes for track in tracks.values()) + len(outs))
    return Survey(
        limit=limit,
        figures=figures,
        tracks=tracks,
        chart=chart,
        outs=outs,
        stores=dict(+stores),
        worth=worth,
        one_shots=single_use,
        mounts={key: f"{name_and_number(key)[0]} {bank.arcs}" for key, bank in banks.items()},
        prices=dict.fromkeys((*tracks, *outs, *single_use, *stores), share)
        | _fighter_prices(sheet, worth),
    )


def _system_stores(sheet: Sheet) -> Counter[str]:
    """Count munitions and fighters by their system's name. Any other system is there with 0."""
    stores = Counter(dict.fromkeys((system.spec.name for system in sheet.systems), 0))
    for _, spec, _ in sheet.systems:
        if rule_of(spec).kind == "munition":
            stores[spec.name] += 1
        elif rule_of(spec).kind == "flight":
            stores[spec.name] += sheet.rules.flight
    return stores


def _fighter_prices(sheet: Sheet, worth: Mapping[str, Number]) -> dict[str, Number]:
    """Return the price of a fighter. A flight's share of the rating is its share of the ORAT."""
    orats = [
        (spec, rule_of(spec).orat.number(sheet.scope | spec.scope)) for _, spec, _ in sheet.systems
    ]
    total = sum(worth.values()) + sum(orat for _, orat in orats)
    flights = ((spec, orat) for spec, orat in orats if orat and rule_of(spec).kind == "flight")
    return {
        spec.name: Fraction(sheet.cost * orat, total * sheet.rules.flight) for spec, orat in flights
    }


def _tech_factor(sheet: Sheet, field: str | None) -> Number:
    return sheet.rules.tech[getattr(sheet.design.tech, field) + 2] if field else 1


def _system_factor(sheet: Sheet, field: str) -> Number:
    """Return the product of a field such as `drat_times` over each kind of system fitted."""
    kinds = {system.spec.kind: rule_of(system.spec) for system in sheet.systems}
    product: Number = math.prod(getattr(rule, field) for rule in kinds.values())
    return product


def _charge_guns(sheet: Sheet, guns: Sequence[Gun]) -> dict[str, Number]:
    """Add each bank to the ledger, and return each mount's ORAT, which ignores tech."""
    factor = _system_factor(sheet, "weapons_times")
    engines = sheet.design.engines * _system_factor(sheet, "engines_times")
    worth: dict[str, Number] = {}
    for gun in guns:
        batteries.check_gun(gun, sheet)
        keys = (key for key, _ in gun.mounts)
        for bank in gun.banks:
            mount, space = batteries.bank_space(
                gun, bank, factor * _tech_factor(sheet, "weapons"), sheet
            )
            steps = sheet.rules.patterns.bank.working(
                sheet.scope | {"space": mount, "mounts": bank.mounts, "arcs": len(bank.arcs)}
            )
            without_tech = batteries.bank_space(gun, bank, factor, sheet)[1]
            attack = sheet.work_out(
                sheet.rules.patterns.orat, space=without_tech, engines=engines, range=gun.range
            )
            working = f"mass {steps}; adds {format_value(attack)} to ORAT"
            sources = (sheet.rules.patterns.weapon,)
            sheet.lines.append(
                Charge(
                    f"{gun.name} ({bank})",
                    space,
                    note=working,
                    sources=sources,
                    key=gun.place.key[-2:],
                )
            )
            worth |= dict.fromkeys(islice(keys, bank.mounts), Fraction(attack, bank.mounts))
    return worth


def _charge_rating(sheet: Sheet, weapons_orat: Number) -> None:
    """Add the Combat Rating to the ledger, with its working."""
    engines = sheet.design.engines * _system_factor(sheet, "engines_times")
    scope = sheet.scope | {"ship": sheet.ship | {"engines": engines}}
    systems_orat = sum(
        rule_of(spec).orat.number(scope | spec.scope) for _, spec, _ in sheet.systems
    )
    attack = weapons_orat + systems_orat
    plus = sum(rule_of(system.spec).drat_plus for system in sheet.systems)
    times = _system_factor(sheet, "drat_times")
    defence = (sheet.work_out(sheet.rules.patterns.drat) + plus) * times
    square = math.ceil(attack * defence)
    rating = math.isqrt(square - 1) + 1 if square > 0 else 0  # the exact root, rounded up
    orat = f"{format_value(weapons_orat)} for weapons"
    if systems_orat:
        orat += f" + {format_value(systems_orat)} for systems"
    drat = sheet.rules.patterns.drat.working(sheet.scope)
    if plus:
        drat += f" + {format_value(plus)}"
    if times != 1:
        drat = f"({drat}) × {format_value(times)} for systems"
    working = (
        f"ceil(sqrt(ORAT {format_value(attack)} × DRAT "
        f"{format_value(defence)})); ORAT is {orat}; DRAT is {drat}"
    )
    sources = sheet.rules.patterns.orat, sheet.rules.patterns.drat
    sheet.lines.append(
        Charge("Combat Rating", cost=rating, note=working, sources=sources, key=("hull",))
    )
    if not rating and not sheet.design.list_price:
        sheet.flag(
            "free-ship",
            "an unarmed ship rates 0, so a fleet could have any number. "
            "Arm it, or give it a list_price.",
            "name",
            "warning",
        )


def _check_limits(sheet: Sheet) -> None:
    if sheet.design.hull > sheet.rules.most_hull:
        most = sheet.rules.most_hull
        fix = fixes.set_to(sheet.at("hull"), most)
        sheet.flag("bad-hull", f"a hull is {most} at most. Lower it.", "hull", fix=fix)
    for key, spec, place in sheet.systems:
        rule = rule_of(spec)
        if key.endswith("#2") and rule.kind in ("trait", "equipment") and not rule.repeats:
            message = f"a ship can have only one {spec.name}. Remove the other."
            sheet.flag("not-allowed", message, place)


def falling_track_labels(start: int, boxes: int, rules: GameRules, scope: Scope) -> tuple[int, ...]:
    """Return the number in each box of a track that falls from `start`."""
    track_scope = {**scope, "start": start, "boxes": boxes}
    return tuple(
        rules.patterns.track_label.whole(track_scope | {"box": box}, 0)
        for box in range(1, boxes + 1)
    )


def _tracks(sheet: Sheet, starts: dict[str, int]) -> dict[str, Track]:
    hull = sheet.design.hull
    boxes = sheet.rules.patterns.track_boxes.whole(sheet.scope | {"hull": hull}, 1, 200)
    labels = {"hull": tuple(range(hull, 0, -1))}
    labels |= {
        name: falling_track_labels(start, boxes, sheet.rules, sheet.scope) if start else ()
        for name, start in starts.items()
    }
    for name, stated in sheet.design.tracks:
        if stated is not None:
            if list(stated) != sorted(stated, reverse=True):
                sheet.flag(
                    "bad-track",
                    f"the {name} track rises. List its numbers from the highest down.",
                    sheet.at("tracks", name),
                )
            labels[name] = stated if any(stated) else ()
    return {name: Track((len(numbers),), numbers) for name, numbers in labels.items()}


def _loss_limits(sheet: Sheet, sizes: Sequence[int]) -> list[int]:
    stated = sheet.design.loss_limits
    if stated and len(stated) != len(sizes):
        message = (
            f"loss_limits needs {plural(len(sizes), 'number')}: one for each battery, "
            "and one for any equipment."
        )
        raise input_error("bad-value", message, sheet.at("loss_limits"))
    return list(stated) or [
        sheet.rules.patterns.loss_limit.whole(sheet.scope | {"mounts": n}, 0) for n in sizes
    ]


def status(ship: Vessel) -> Status:
    """Return a ship's ratings after its damage, and whether it is destroyed."""
    survey = ship.appraisal.survey
    reduced = {
        name: survey.tracks[name].in_force(lost)
        for name, lost in ship.damage.boxes.items()
        if lost and name != "hull"
    }
    return Status({**survey.figures, **reduced}, ship.finished("hull"))
