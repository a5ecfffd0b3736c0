"""A Full Thrust ship's hull, armour and drives: which it may have, and what they cost."""

from fractions import Fraction

from designer.files import fixes
from designer.findings import input_error
from designer.games.full_thrust.model import Sheet
from designer.rules.appraisal import even_rows
from designer.rules.formula import round_half_up
from designer.text.suggestions import nearest, suggestion
from designer.text.words import plural, quoted

_USUAL_ROWS = 4
_MOST_ROWS = 200


def hull_boxes(sheet: Sheet) -> int:
    """Return the number of hull boxes: what the rules set, or else what the design asks for."""
    hull, grades = sheet.design.hull, sheet.rules.grades
    pattern = sheet.rules.patterns.hull
    if pattern:
        boxes = pattern.whole(sheet.scope, 1)
        if hull not in (None, boxes):
            message = (
                f"under these rules a ship of this mass has {plural(boxes, 'hull box')}, and no "
                "choice in it. Remove hull."
            )
            sheet.flag("not-allowed", message, "hull", fix=fixes.remove(sheet.at("hull"), "hull"))
        return boxes
    if hull is None:
        message = '"hull" is missing. Add a line such as "hull: ...".'
        fix = fixes.set_to(sheet.at("hull"), _nearest_grade(sheet, Fraction(30)))
        raise input_error("missing-key", message, sheet.at("hull"), fix=fix)
    if isinstance(hull, int):
        return hull
    if hull not in grades:
        message = (
            f"hull should be a number of boxes or a grade, not {quoted(hull)}. "
            f"{suggestion(hull, grades)}"
        )
        fix = fixes.set_to(sheet.at("hull"), nearest(hull, grades))
        raise input_error("bad-value", message, sheet.at("hull"), fix=fix)
    least = sheet.rules.patterns.least_hull.whole(sheet.scope)
    return max(least, round_half_up(Fraction(sheet.design.mass * grades[hull], 100)))


def hull_rows(sheet: Sheet, hull: int) -> tuple[int, ...]:
    """Return the number of boxes in each row of the hull."""
    rows = even_rows(hull, sheet.rules.patterns.hull_rows.whole(sheet.scope, 1, _MOST_ROWS))
    return rows if sheet.rules.long_rows == "first" else tuple(filter(None, reversed(rows)))


def _nearest_grade(sheet: Sheet, percent: Fraction) -> str:
    """Return the hull grade nearest to a percentage of the mass. A tie goes to the stronger."""
    grades = sheet.rules.grades
    return min(grades, key=lambda grade: (abs(grades[grade] - percent), -grades[grade]), default="")


def check_features(sheet: Sheet) -> None:
    """Report each key that the design uses but the rules in force do not have."""
    design, rules = sheet.design, sheet.rules
    dispensable = {
        "armour": any(design.armour),
        "hull-rows": design.hull_rows != _USUAL_ROWS,
        "streamlining": design.streamlining != "none",
    }
    for key, used in dispensable.items():
        if used and key in rules.without:
            message = f"these rules have no choice of {key.replace('-', ' ')}. Remove it."
            sheet.flag("not-allowed", message, key, fix=fixes.remove(sheet.at(key), key))
    optional = {
        "layered-armour": any(design.armour[1:]) and "armour" not in rules.without,
        "regenerating": any(design.regenerating),
        "stealth": design.stealth,
        "flawed": design.flawed,
        "orientation": design.orientation != "alpha",
        "advanced-drive": design.advanced_drive and rules.drive != "advanced",
        "advanced-ftl": design.advanced_ftl,
    }
    for feature, wanted in optional.items():
        if wanted and feature not in rules.features:
            message = (
                f"these rules have no {feature.replace('-', ' ')}. "
                'Remove it, or add "edition: continuum".'
            )
            fix = fixes.set_to(sheet.at("edition"), "continuum")
            sheet.flag("not-allowed", message, feature.removeprefix("layered-"), fix=fix)
    if design.thrust and rules.drive == "node":
        sheet.flag(
            "not-allowed",
            "a drive node has no thrust rating: it buys thrust with power. Remove it.",
            "thrust",
            fix=fixes.remove(sheet.at("thrust"), "thrust"),
        )


def charge_structure(sheet: Sheet, hull: int) -> None:
    """Put the hull, armour and drives on the ledger."""
    design, parts = sheet.design, sheet.rules.structure
    sheet.charge_for("mass", parts.basic)
    detail = plural(hull, "box")
    if not sheet.rules.patterns.hull:
        detail += f", {_nearest_grade(sheet, Fraction(100 * hull, design.mass))}"
    sheet.charge_for("hull", parts.hull, detail)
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


def check_hull(sheet: Sheet, hull: int) -> None:
    """Report a hull that is too weak, or that has too few boxes for its rows."""
    mass = sheet.design.mass
    least = sheet.rules.patterns.least_hull.whole(sheet.scope)
    if hull < least:
        message = (
            f"a ship of mass {mass} needs at least {plural(least, 'hull box')}, not {hull}. "
            f"Raise hull to {least}."
        )
        sheet.flag("low-hull", message, "hull", fix=fixes.set_to(sheet.at("hull"), least))
    # Extra rows make a hull cheaper, whether or not it has the boxes to fill them.
    # But some editions give a small hull the usual rows and price, whatever its design asks for.
    rows_given = sheet.rules.patterns.hull_rows.whole(sheet.scope, 1, _MOST_ROWS)
    rows = min(sheet.design.hull_rows, rows_given)
    most_rows = max(_USUAL_ROWS, hull)
    if rows > most_rows:
        message = (
            f"{plural(hull, 'hull box')} cannot fill {rows} rows, so the design is paid for rows "
            f"that it does not have. Lower hull_rows to {most_rows}."
        )
        fix = fixes.set_to(sheet.at("hull_rows"), most_rows)
        sheet.flag("empty-rows", message, "hull_rows", "warning", fix)
