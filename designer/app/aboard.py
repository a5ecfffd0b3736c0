"""The lines of a design's systems or of a loadout, as the page shows them and edits them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from designer import limits
from designer.app import pictures, rings
from designer.app.forms import written
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit.systems import Entry, altered, turned, with_arc_count, with_arc_toggled
from designer.files.model import within
from designer.files.spelling import Number, sentence, whole
from designer.findings import Finding, unreadable
from designer.layout.field import bearing
from designer.layout.ship.compass import Rose
from designer.layout.symbols import Ring
from designer.rules.appraisal import Appraisal
from designer.rules.catalogue import Catalogue
from designer.rules.systems import Spec
from designer.views.keys import Key
from designer.views.systems import option_keys

_ARC_WORDS = {
    4: ("fore", "starboard", "aft", "port"),
    6: ("fore", "fore stbd", "aft stbd", "aft", "aft port", "fore port"),
}


class Line(NamedTuple):
    """One line of a list. One that cannot be read has its `text`, and no `spec`."""

    position: int
    number: int = 1
    spec: Spec | None = None
    text: str = ""
    detail: str = ""
    symbol: Markup | None = None
    ring: Sequence[rings.Segment] = ()
    mass: Number | None = None
    cost: Number | None = None
    findings: Sequence[Finding] = ()


def line_of(entry: Entry, catalogue: Catalogue) -> Line:
    """A line with its symbol, its arcs, and a word or two for what sets it apart."""
    position, number, spec = entry
    names, details = catalogue.compass.names, [each.replace("=", " ") for each in spec.chosen]
    angle = bearing(Ring(len(names), catalogue.compass.indexes(spec.arcs))) if spec.arcs else None
    if angle is not None and abs(angle) % 180:
        details.insert(0, "stbd" if angle > 0 else "port")
    ring = rings.ring(Rose(names), spec.arcs, inner=42) if spec.arcs else ()
    return Line(position, number, spec, spec.title, ", ".join(details), pictures.symbol(spec), ring)


def options_in_force(spec: Spec, design: Appraisal | None) -> dict[str, Any]:
    """A system's options, with the real value of any that is left at the usual one."""
    keys = (each.key for each in design.systems if each.spec.same_as(spec)) if design else ()
    usual = design.survey.usual_options.get(next(iter(keys), ""), {}) if design else {}
    return {**spec.options, **usual}


def particulars(
    spec: Spec, catalogue: Catalogue, design: Appraisal | None = None
) -> dict[str, Any]:
    """All that can be chosen about a system: its size, its arcs and its options."""
    counts = spec.rule.arcs.at(spec.size)
    names = catalogue.compass.names
    values = options_in_force(spec, design)
    options: list[tuple[Key, object]] = [
        (key, values[key.name] if key.kind == "flag" else written(values[key.name]))
        for key in option_keys(spec.kind, catalogue)
    ]
    can_turn = bool(counts) and list(counts) != [len(names)]
    return {
        "has_sizes": len(list(spec.rule.sizes)) > 1,
        "arcs": rings.ring(Rose(names), spec.arcs) if can_turn else (),
        "arc_counts": list(counts),
        "arc_words": _ARC_WORDS.get(len(names), ()),
        "options": options,
        "help": str(spec.rule.text or spec.rule.about),
    }


def chosen(visit: Visit, entries: Sequence[Entry]) -> Entry:
    """The line that the form is about, if it is still the kind of thing that the page showed."""
    entry = next((each for each in entries if each.position == visit.whole("position")), None)
    if entry is None or entry.spec.kind != visit.text("kind"):
        raise misunderstood()
    return entry


def changed(visit: Visit, entry: Entry, catalogue: Catalogue, design: Appraisal | None) -> Entry:
    """A line after the change that the form asks for."""
    spec, part = entry.spec, visit.text("part")
    match part:
        case "count":
            return entry._replace(number=_amount(visit, "the count", entry.number))
        case "size":
            size = _amount(visit, "the size", spec.size)
            if "by" in visit.form and size not in spec.rule.sizes:  # sizes may have gaps
                beyond = [
                    each for each in spec.rule.sizes if (each - spec.size) * visit.whole("by") > 0
                ]
                size = min(beyond, key=lambda each: abs(each - spec.size), default=spec.size)
            spec = altered(spec, catalogue, size=size)
        case "arc":
            scope = design.scope if design else {}
            spec = with_arc_toggled(spec, catalogue, visit.text("value"), scope)
        case "arcs":
            spec = with_arc_count(spec, catalogue, visit.whole("count"))
        case "turn":
            spec = turned(spec, catalogue, visit.whole("by"))
        case "option" if (name := visit.text("name")) in spec.options:
            value = (
                visit.text("value")
                if "by" not in visit.form
                else written(max(0, options_in_force(spec, design)[name] + visit.whole("by")))
            )
            spec = altered(spec, catalogue, options={name: value.strip() or None})
        case _:
            raise misunderstood()
    return entry._replace(spec=spec)


def _amount(visit: Visit, what: str, now: int) -> int:
    if "by" in visit.form:
        return min(max(now + visit.whole("by"), 0), limits.SYSTEMS)
    try:
        return within(whole(visit.text("value").strip()), 0, limits.SYSTEMS)
    except ValueError as error:
        raise unreadable("bad-value", sentence(f"{what} {error}")) from None
