"""Reads a tap on a card's box, or a number of lost boxes, into a ship's new record."""

from collections.abc import Iterator
from typing import get_args

from designer.app.core.context import RequestContext
from designer.findings import input_error
from designer.fleet import boxes
from designer.fleet.damage import Account, Section
from designer.fleet.marking import with_boxes
from designer.fleet.ship import Ship


def is_count(text: str) -> bool:
    """Return whether text is a whole number of a sensible size."""
    return text.isdecimal() and len(text) < 6


def box_counts(ship: Ship) -> Iterator[tuple[Section, str, int, int]]:
    """Yield the section, name, marked boxes and total boxes of each track, system and store."""
    marks = ship.damage.all_marks()
    for section in get_args(Section):
        for name, size in boxes.box_counts(ship, section).items():
            if size:
                yield section, name, len(marks.get(Account(section, name), ())), size


def with_requested_box(context: RequestContext, ship: Ship) -> Ship:
    """Return the ship with the form's box marked, or cleared."""
    box = context.form_text("box")
    if box not in boxes.boxes_by_name(ship):
        raise input_error(
            "bad-option", "that box is for use in a game, and is not kept afterwards."
        )
    if context.form.get("on"):
        return with_boxes(ship, mark=[box])
    return with_boxes(ship, clear=[box])


def with_requested_count(context: RequestContext, ship: Ship) -> Ship:
    """Return the ship with the form's number of boxes marked, on a track, system or store."""
    account = context.form_text("section"), context.form_text("name")
    entries = boxes.boxes_by_name(ship)
    own = [box for box, entry in entries.items() if entry.account == account]
    own.sort(key=lambda box: entries[box].number)
    all_marked = set(boxes.marked_boxes(ship))
    marked = [box for box in own if box in all_marked]
    unmarked = [box for box in own if box not in all_marked]
    if "by" in context.form:
        count = len(marked) + context.form_int("by")
        if not 0 <= count <= len(own):
            return ship
    else:
        text = context.form_text("value").strip()
        if not is_count(text) or int(text) > len(own):
            raise input_error("bad-value", f"this should be a number from 0 to {len(own)}.")
        count = int(text)
    to_mark = unmarked[: max(count - len(marked), 0)]
    return with_boxes(ship, mark=to_mark, clear=marked[count:])
