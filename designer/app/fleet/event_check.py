"""The fleet screen's panel that checks the fleet against an event's conditions."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from designer.app.core.context import RequestContext
from designer.arithmetic import Number
from designer.findings import Finding, errors_among
from designer.fleet.fleet import Fleet
from designer.reading.inputs import read
from designer.reading.refits import PENDING_REFIT
from designer.views.conditions import Condition, conditions
from designer.workspace.workspace import Workspace


class EventCheck(NamedTuple):
    """How a fleet stands under an event's rules."""

    file: str
    reference: str  # as the fleet's file would write it
    is_own: bool  # whether the fleet is built for this event, and not just tried against it
    limit: Number | None
    conditions: list[tuple[str, bool]]  # each in words, and whether it is met
    findings: list[Finding]  # those that the fleet has only under the event's rules
    errors: list[Finding]


def event_check(
    context: RequestContext, fleet: Fleet, own_findings: Sequence[Finding]
) -> EventCheck | None:
    """Return the check of a fleet against its event, or None if it has no event."""
    event = _event_file(context, fleet)
    if not event:
        return None
    is_own = "event" not in context.query
    if is_own:
        reading = context.read(context.file)
    else:
        reading = read([context.file], Workspace(context.folder, [event]))
    judged = reading.fleets[0] if reading.fleets else fleet
    errors = errors_among(reading.findings)
    is_broken = any(error.unreadable and error.place.file == str(event) for error in errors)
    terms = [] if is_broken else conditions(judged.book, reading.workspace)
    serious = [each for each in reading.findings if each.severity != "note"]
    return EventCheck(
        file=event.as_posix(),
        reference=context.reference_to(event),
        is_own=is_own,
        limit=judged.limit,
        conditions=[(condition.text, _is_met(condition, errors)) for condition in terms],
        findings=[
            each for each in serious if each not in own_findings and each.rule != PENDING_REFIT
        ],
        errors=errors,
    )


def _is_met(condition: Condition, errors: Sequence[Finding]) -> bool:
    return not any(condition.is_broken_by(error) for error in errors)


def _event_file(context: RequestContext, fleet: Fleet) -> Path | None:
    """Return the event that was chosen, or that the fleet is entered in or built for."""
    if context.query.get("event"):
        return context.checked_path(context.query["event"])
    reference = fleet.node.get("event")
    built_for = None
    if isinstance(reference, str):
        path = context.workspace.beside(fleet.node.place, reference)
        built_for = path if context.workspace.is_file(path) else None
    return context.index.event_containing(context.query["file"]) or built_for
