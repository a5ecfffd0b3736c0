"""A Talon design checked against its faction's formulas, and priced."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

from designer.files import fixes
from designer.fleet.ship import Status
from designer.games.talon.model import SIDES, Hull, Sheet, Vessel, rule_of
from designer.rules.appraisal import Charge, Survey, Track
from designer.rules.chart import chart_of
from designer.rules.systems import one_shots
from designer.text.words import join_words, plural


def survey(sheet: Sheet) -> Survey:
    """Price and check a design, and work out its hull and shield tracks."""
    design, parts = sheet.design, sheet.rules.structure
    hull = _hull(sheet)
    shields = {side: getattr(design.shields, side) for side in SIDES}
    _check_shields(sheet, sum(shields.values()))
    _check_curve(sheet)
    sheet.charge_for("hull", parts.hull, plural(len(hull.penalties), "box"))
    sheet.charge_for("hull", parts.pattern, hull, crits=len(hull.crits), penalties=hull.penalties)
    sheet.charge_for(
        "shields", parts.shields, "/".join(map(str, shields.values())), boxes=sum(shields.values())
    )
    sheet.charge_for(
        "curve",
        parts.power,
        " ".join(map(str, design.curve)),
        powers=[row.power for row in design.curve],
    )
    sheet.charge_for("curve", parts.turning, radii=[row.turn for row in design.curve])
    prices = {key: charge.cost for key, charge in sheet.charge_systems().items()}
    shortfall = sheet.rules.least_price - sheet.cost
    if shortfall > 0:
        sheet.lines.append(Charge("Up to the least price", cost=shortfall))
    tracks = {"hull": Track((len(hull.penalties),), hull.penalties, {"crit": hull.crits})}
    tracks |= {f"shield-{side}": Track((boxes,)) for side, boxes in shields.items()}
    criticals = sheet.rules.criticals
    outs = {system.key: 1 for system in sheet.systems}
    outs |= {
        name: row.stacks for name, row in criticals.rows.items() if row.lasts != "no" and row.rolls
    }
    stores = Counter(system.spec.name for system in sheet.systems if rule_of(system.spec).one_use)
    figures = {"power_penalty": hull.penalties[0], "turn_penalty": 0}
    chart = chart_of(criticals, criticals.rows)
    names = {str(row.label): name for name, row in criticals.rows.items() if row.label}
    names |= {side: f"shield-{side}" for side in SIDES}
    prices["hull"] = Fraction(max(sheet.cost_of(parts.hull), 0), len(hull.penalties))
    shield_box = Fraction(sheet.cost_of(parts.shields), sum(shields.values()) or 1)
    return Survey(
        figures=figures,
        tracks=tracks,
        chart=chart,
        outs=outs,
        stores=dict(stores),
        printed_names=names,
        one_shots=one_shots(s for s in sheet.systems if rule_of(s.spec).one_use),
        prices=prices | {f"shield-{side}": shield_box for side in SIDES},
    )


def _hull(sheet: Sheet) -> Hull:
    """Return the hull that the faction's formula gives, or check a written-out one against it."""
    written, patterns = sheet.design.hull, sheet.rules.patterns
    boxes = sheet.ship["hull"] = written if isinstance(written, int) else len(written.penalties)
    scope = sheet.scope | {"hull": boxes}
    positions = {formula.whole(scope) for formula in patterns.crit_boxes}
    expected = Hull(
        tuple(
            max(0, patterns.power_loss.whole(scope | {"box": box}, high=99))
            for box in range(1, boxes + 1)
        ),
        tuple(sorted(box for box in positions if 1 <= box <= boxes)),
    )
    if isinstance(written, int):
        return expected
    remedy = f'Write "hull: {boxes}" to get "{expected}", or waive this rule.'
    fix = fixes.set_to(sheet.at("hull"), boxes, "Use the faction's pattern")
    if written.crits != expected.crits:
        message = (
            f"the faction's formula puts critical boxes at {join_words(expected.crits, 'and')}, "
            f"not {join_words(written.crits, 'and')}. {remedy}"
        )
        sheet.flag("crit-pattern", message, "hull", fix=fix)
    if written.penalties != expected.penalties:
        message = (
            "the faction's formula gives power penalties of "
            f"{' '.join(map(str, expected.penalties))}. {remedy}"
        )
        sheet.flag("power-pattern", message, "hull", fix=fix)
    return written


def _check_shields(sheet: Sheet, total: int) -> None:
    shields = sheet.design.shields
    if shields.left != shields.right:
        sheet.flag(
            "shield-pattern",
            f"the left shield has {shields.left} boxes and the right {shields.right}. "
            "Make them equal.",
            "shields",
        )
    weaker, stronger = sorted((shields.left, shields.right))
    if shields.front < stronger or weaker < shields.rear:
        sheet.flag(
            "shield-pattern",
            "the shields are stronger aft than forward. Keep front ≥ sides ≥ rear.",
            "shields",
        )
    scope = sheet.scope | {"shields": total, "hull": sheet.ship["hull"]}
    if not sheet.rules.patterns.shield_shape(scope):
        message = f"these shields are not the faction's shape. {sheet.rules.shield_advice}".strip()
        sheet.flag("shield-shape", message, "shields", "warning")


def _check_curve(sheet: Sheet) -> None:
    curve, most = sheet.design.curve, sheet.rules.most_power

    def fault(index: int, message: str) -> None:
        sheet.flag("power-curve", message, sheet.at("curve", index))

    for index, row in enumerate(curve):
        if not 0 <= row.power <= most:
            fault(index, f"the row {row} has power {row.power}. Keep power from 0 to {most}.")
    fastest_first = sorted(enumerate(curve), key=lambda row: -row[1].speed)
    for (_, fast), (index, slow) in pairwise(fastest_first):
        if fast.speed == slow.speed:
            fault(index, f"two rows have speed {slow.speed}. Keep one.")
        elif slow.power < fast.power:
            fault(
                index,
                f"the row {slow} has less power than the faster {fast}. "
                "Power may not fall as speed falls.",
            )
        elif slow.turn > fast.turn:
            fault(
                index,
                f"the row {slow} turns wider than the faster {fast}. "
                "Turn radius may not rise as speed falls.",
            )
    speeds = [row.speed for row in curve]
    if sheet.design.start_speed not in (None, *speeds):
        message = (
            f"no row of the curve has speed {sheet.design.start_speed}. "
            f"Start at {join_words(speeds)}."
        )
        closest = min(speeds, key=lambda speed: abs(speed - (sheet.design.start_speed or 0)))
        fix = fixes.set_to(sheet.at("start_speed"), closest)
        sheet.flag("power-curve", message, "start_speed", fix=fix)


def status(ship: Vessel) -> Status:
    """Return a ship's power and turn penalties after its damage, and whether it is destroyed."""
    hull, rows = ship.appraisal.survey.tracks["hull"], ship.rules.criticals.rows
    effects = [rows[name] for name in ship.damage.out if name in rows]
    figures = dict(ship.appraisal.survey.figures)
    lost = ship.damage.on("hull")
    if lost:
        figures["power_penalty"] = hull.in_force(lost, hull.labels[-1])
    figures["power_penalty"] += sum(effect.power for effect in effects)
    figures["turn_penalty"] += sum(effect.turn for effect in effects)
    return Status(figures, ship.finished("hull"))
