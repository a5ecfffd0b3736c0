"""A flyer's weight, price, lift, ceiling, speed and crew."""

import math
from collections.abc import Mapping
from fractions import Fraction

from designer.arithmetic import Number
from designer.files import fixes
from designer.files.tree import text_at
from designer.fleet.ship import Status
from designer.games.sky_galleons.model import Propulsion, Sheet, Vessel, rule_of
from designer.rules.appraisal import Charge, Survey, Track
from designer.rules.chart import chart_of
from designer.rules.model import look_up_name
from designer.rules.systems import Numbering
from designer.text.spelling import slug
from designer.text.words import format_value, join_words

POSTS = ("deck", "marines", "manoeuvre", "gunners", "bridge")  # in the order that they are hit
_TOP_SPEED = 200


def survey(sheet: Sheet) -> Survey:
    """Price and check a design, and work out its figures and tracks."""
    design, rules = sheet.design, sheet.rules
    drive = look_up_name(rules.propulsion, design.propulsion, "propulsion")
    prices = _charge(sheet, drive)
    _check_balance(sheet, prices)
    limit = sheet.work_out(rules.patterns.most_weight)
    sheet.check_mass(limit, "tons", "hull")
    _check_limits(sheet, drive)
    lift = sheet.work_out(rules.patterns.lift, weight=sheet.mass)
    ceiling = _ceiling(sheet, lift)
    rows = {slug(name): len(rules.altitudes) - i for i, name in enumerate(rules.altitudes)}
    stated = text_at(slug(sheet.stated("ceiling", ceiling)), sheet.at("stated", "ceiling"))
    crew = {
        "bridge": len(rules.bridge),
        "deck": rules.patterns.deckhands.whole(sheet.scope, 0),
        "manoeuvre": drive.crew.whole(sheet.scope, 0),
        "gunners": sum(rule_of(system.spec).crew for system in sheet.systems),
        "marines": design.marines,
    }
    tracks = {"hull": Track((math.ceil(design.hull),) * look_up_name(rows, stated, "altitude"))}
    tracks |= {post: Track((n,)) for post, n in crew.items()}
    tracks["bridge"] = _named_crew([slug(post) for post in rules.bridge])
    tracks["gunners"] = _named_crew(_gunner_names(sheet))
    speed = drive.speed.whole(sheet.scope, 0) if drive.speed else None
    figures = {
        "speed": speed,
        "lift": lift,
        "ceiling": ceiling,
        "endurance": sheet.work_out(drive.endurance) if drive.endurance else None,
        "crew": sum(crew.values()),
        "phases": _phases(sheet, sheet.stated("speed", speed)),
    }
    outs = dict.fromkeys([*(system.key for system in sheet.systems), *map(str, rules.criticals)], 1)
    chart = chart_of(rules.locations, rules.locations.rows)
    worth = {key: price.cost for key, price in prices.items()}
    names = {str(drive.post): "manoeuvre"}
    box_prices = {
        "hull": Fraction(sheet.cost_of(rules.structure.hull), tracks["hull"].boxes),
        "marines": Fraction(sheet.cost_of(rules.structure.marines), design.marines or 1),
    }
    return Survey(
        limit=limit,
        figures=figures,
        tracks=tracks,
        chart=chart,
        outs=outs,
        stores={
            f"{key}-shot": rule_of(spec).rof + rule_of(spec).reload
            for key, spec, _ in sheet.systems
            if rule_of(spec).range
        },
        worth=worth,
        printed_names=names,
        prices=worth | box_prices,
    )


def _ceiling(sheet: Sheet, lift: Number) -> str:
    """Return the highest altitude that the ship has the lift for."""
    altitudes, least_lifts = sheet.rules.altitudes, sheet.rules.ceilings
    for altitude, least in zip(altitudes, least_lifts, strict=False):
        if sheet.stated("lift", lift) >= least:
            return str(altitude)
    return str(altitudes[min(len(least_lifts), len(altitudes) - 1)])


def _named_crew(names: list[str]) -> Track:
    return Track((len(names),), stretches=(1,) * len(names), names=tuple(names))


def _gunner_names(sheet: Sheet) -> list[str]:
    """Return a name for each gunner, made from the name of the gun."""
    numbering, names = Numbering(), []
    for _, spec, _ in sheet.systems:
        gun = numbering.next_key(str(spec))
        names += [f"{gun} gunner {n + 1}" for n in range(rule_of(spec).crew)]
    return names


def _charge(sheet: Sheet, drive: Propulsion) -> dict[str, Charge]:
    design, parts = sheet.design, sheet.rules.structure
    material = sheet.ship["material"] = design.material or sheet.rules.material
    sheet.charge_for(
        "hull",
        parts.hull,
        f"size {format_value(design.hull)}, {material}",
        price=look_up_name(sheet.rules.materials, material, "material in these yards"),
    )
    sheet.charge_for("engine", drive, design.engine or "")
    for key in ("armour", "bunker", "marines"):
        amount = getattr(design, key)
        if amount:
            sheet.charge_for(key, getattr(parts, key), amount)
    return sheet.charge_systems()


def _check_balance(sheet: Sheet, prices: Mapping[str, Charge]) -> None:
    one_sided = [
        (key, spec.arcs)
        for key, spec, _ in sheet.systems
        if ("P" in spec.arcs) != ("S" in spec.arcs)
    ]
    port = sum(prices[key].mass for key, arcs in one_sided if "P" in arcs)
    starboard = sum(prices[key].mass for key, arcs in one_sided if "S" in arcs)
    if port != starboard:
        message = (
            f"the port guns weigh {format_value(port)} tons and the "
            f"starboard guns {format_value(starboard)}. "
            "Make them equal."
        )
        sheet.flag("unbalanced", message, "systems")


def _check_limits(sheet: Sheet, drive: Propulsion) -> None:
    design, rules = sheet.design, sheet.rules
    most = sheet.work_out(rules.patterns.most_marines)
    if design.marines > most:
        sheet.flag(
            "too-many-marines",
            f"at most {format_value(most)} marines can fight from this hull, not {design.marines}. "
            "Take fewer.",
            "marines",
            fix=fixes.set_to(sheet.at("marines"), int(most)),
        )
    if rules.builds and design.propulsion not in rules.builds:
        sheet.flag(
            "not-allowed",
            f"these yards do not build {design.propulsion} ships. "
            f"Choose {join_words(rules.builds)}.",
            "propulsion",
        )
    if drive.speed and not design.engine:
        message = 'this ship cannot move. Give it an "engine".'
        sheet.flag("no-engine", message, "propulsion", "warning")
    for key, unused in (("engine", not drive.speed), ("bunker", not drive.endurance)):
        if unused and getattr(design, key):
            message = f"a {design.propulsion} has no use for its {key}. Remove it."
            sheet.flag("unused-key", message, key, "warning", fix=fixes.remove(sheet.at(key), key))


def _phases(sheet: Sheet, speed: Number | str | None) -> list[list[int]]:
    """Return the hexes moved in each phase, for every speed from 0 to the ship's best."""
    top = sheet.rules.wind_speeds if speed is None or isinstance(speed, str) else int(speed)
    if top > _TOP_SPEED:
        sheet.flag(
            "too-fast",
            f"the phase chart stops at speed {_TOP_SPEED}. Fit a smaller engine.",
            "engine",
        )
    phases = sheet.rules.patterns.phases
    return [
        [phase.whole(sheet.scope | {"speed": row_speed}) for phase in phases]
        for row_speed in range(min(top, _TOP_SPEED) + 1)
    ]


def altitudes(ship: Vessel) -> list[str]:
    """Return the altitude of each hull row."""
    return list(map(str, ship.rules.altitudes[-len(ship.appraisal.survey.tracks["hull"].rows) :]))


def status(ship: Vessel) -> Status:
    """Return a flyer's ceiling and crew after its damage, and whether it is destroyed."""
    figures = dict(ship.appraisal.survey.figures)
    lost = ship.appraisal.survey.tracks["hull"].rows_lost(ship.damage.on("hull"))
    figures["ceiling"] = [*altitudes(ship), "Crashed"][lost]
    figures["crew"] -= sum(map(ship.damage.on, POSTS))
    return Status(figures, ship.finished("hull"))
