"""The rows of a design's systems or a ship's loadout: how each is shown, and how it is edited."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from designer import limits
from designer.app.core import arc_rings, pictures
from designer.app.core.context import RequestContext
from designer.app.core.forms import field_text
from designer.app.core.messages import bad_request
from designer.arithmetic import Number
from designer.edit.systems import (
    SystemLine,
    alter_entry,
    rotate_entry,
    with_arc_count,
    with_arc_toggled,
)
from designer.files.model import within
from designer.findings import Finding, input_error
from designer.layout.field import bearing
from designer.layout.ship.compass import ArcLayout
from designer.layout.symbols import Ring
from designer.rules.appraisal import Appraisal
from designer.rules.catalogue import Catalogue
from designer.rules.systems import Spec
from designer.text.parsing import parse_int
from designer.text.words import with_full_stop
from designer.views.systems import option_keys

_ARC_WORDS = {  # by the number of arcs in the game's compass
    4: ("fore", "starboard", "aft", "port"),
    6: ("fore", "fore stbd", "aft stbd", "aft", "aft port", "fore port"),
}


class SystemRow(NamedTuple):
    """One row of a list. A row that cannot be read as a system has its `text`, and no `spec`."""

    position: int
    number: int = 1
    spec: Spec | None = None
    text: str = ""
    detail: str = ""
    symbol: Markup | None = None
    ring: Sequence[arc_rings.Segment] = ()
    mass: Number | None = None
    cost: Number | None = None
    findings: Sequence[Finding] = ()


def row_for(entry: SystemLine, catalogue: Catalogue) -> SystemRow:
    """Return the row for an entry, without its price or findings."""
    spec = entry.spec
    compass = catalogue.compass
    details = [option.replace("=", " ") for option in spec.chosen]
    if spec.arcs:
        angle = bearing(Ring.of(compass, spec.arcs))
        if angle is not None and angle % 180 != 0:
            details.insert(0, "stbd" if angle > 0 else "port")
    return SystemRow(
        position=entry.position,
        number=entry.number,
        spec=spec,
        text=spec.title,
        detail=", ".join(details),
        symbol=pictures.symbol(spec),
        ring=arc_rings.ring(ArcLayout.of(compass), spec.arcs, inner=42) if spec.arcs else (),
    )


def _option_values(spec: Spec, design: Appraisal | None) -> dict[str, Any]:
    """Return a system's options, with the value that the design gives any that is not set."""
    if design:
        for system in design.systems:
            if system.spec.same_as(spec):
                return {**spec.options, **design.survey.usual_options.get(system.key, {})}
    return dict(spec.options)


def system_settings(
    spec: Spec, catalogue: Catalogue, design: Appraisal | None = None
) -> dict[str, Any]:
    """Return the template's variables for choosing a system's size, arcs and options."""
    arc_counts = list(spec.rule.arcs.at(spec.size))
    arc_names = catalogue.compass.names
    can_turn = arc_counts and arc_counts != [len(arc_names)]
    values = _option_values(spec, design)
    return {
        "has_sizes": len(list(spec.rule.sizes)) > 1,
        "arcs": arc_rings.ring(ArcLayout(arc_names), spec.arcs) if can_turn else (),
        "arc_counts": arc_counts,
        "arc_words": _ARC_WORDS.get(len(arc_names), ()),
        "options": [
            (key, values[key.name] if key.kind == "flag" else field_text(values[key.name]))
            for key in option_keys(spec.kind, catalogue)
        ],
    }


def requested_entry(context: RequestContext, entries: Sequence[SystemLine]) -> SystemLine:
    """Return the entry at the form's position, if it is still of the kind that the page showed."""
    for entry in entries:
        is_at_position = entry.position == context.form_int("position")
        if is_at_position and entry.spec.kind == context.form_text("kind"):
            return entry
    raise bad_request()


def changed_entry(
    context: RequestContext, entry: SystemLine, catalogue: Catalogue, design: Appraisal | None
) -> SystemLine:
    """Return an entry with the change that the form asks for."""
    spec = entry.spec
    match context.form_text("part"):
        case "count":
            return entry._replace(number=_new_number(context, "the count", entry.number))
        case "size":
            spec = alter_entry(spec, catalogue, size=_new_size(context, spec))
        case "arc":
            scope = design.scope if design else {}
            spec = with_arc_toggled(spec, catalogue, context.form_text("value"), scope)
        case "arcs":
            spec = with_arc_count(spec, catalogue, context.form_int("count"))
        case "turn":
            spec = rotate_entry(spec, catalogue, context.form_int("by"))
        case "option" if context.form_text("name") in spec.options:
            name = context.form_text("name")
            if "by" in context.form:
                number = _option_values(spec, design)[name] + context.form_int("by")
                value = field_text(max(0, number))
            else:
                value = context.form_text("value")
            spec = alter_entry(spec, catalogue, options={name: value.strip() or None})
        case _:
            raise bad_request()
    return entry._replace(spec=spec)


def _new_size(context: RequestContext, spec: Spec) -> int:
    size = _new_number(context, "the size", spec.size)
    if "by" not in context.form or size in spec.rule.sizes:
        return size
    # The allowed sizes may have gaps, so a step goes to the nearest one in its direction.
    ahead = [each for each in spec.rule.sizes if (each - spec.size) * context.form_int("by") > 0]
    return min(ahead, key=lambda each: abs(each - spec.size), default=spec.size)


def _new_number(context: RequestContext, label: str, current: int) -> int:
    """Return a stepper's new number, whether a button was pressed or a number was typed."""
    if "by" in context.form:
        return min(max(current + context.form_int("by"), 0), limits.SYSTEMS)
    try:
        return within(parse_int(context.form_text("value").strip()), 0, limits.SYSTEMS)
    except ValueError as error:
        raise input_error("bad-value", with_full_stop(f"{label} {error}")) from None
