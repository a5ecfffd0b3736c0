"""Detects an edit that was made on an out-of-date page.

A request carries the version of the file that its page showed. The page does not wait for one reply
before it sends the next press, so that version may be behind by the same tab's edits. If it is
behind by anyone else's, there is a conflict.
"""

from contextlib import suppress
from itertools import islice

from designer.app.core.context import RequestContext, version_of
from designer.app.core.roster import loadout_entries, ships_by_handle
from designer.files.edits import content_of
from designer.files.parsing import parse
from designer.files.source import decode
from designer.findings import HullboxError, input_error
from designer.fleet.ship import Ship
from designer.reading.inputs import Reading, read
from designer.workspace.steps import Origin

_MAX_STEPS_BEHIND = 60


def file_version(context: RequestContext) -> str:
    """Return the version of the screen's file, or "" if the screen has no file."""
    with suppress(HullboxError):
        if context.workspace.is_file(context.file):
            return version_of(context.workspace.data(context.file))
    return ""


def has_latest_version(context: RequestContext) -> bool:
    """Return whether the page showed the file exactly as it now is."""
    return context.form_text("version", "") == file_version(context)


def is_current(context: RequestContext) -> bool:
    """Return whether the file has been changed by nobody but this tab since the page showed it."""
    return has_latest_version(context) or _data_as_shown(context) is not None


def require_current(context: RequestContext) -> None:
    """Raise HullboxError if someone else has changed the file, or the edit's row has moved."""
    if has_latest_version(context):
        return
    shown = _data_as_shown(context)
    if shown is None:
        message = (
            "this file has been changed outside this page, and is now shown as it stands. "
            "Nothing was saved over it."
        )
        raise input_error("changed-file", message)
    if not _is_row_in_place(context, shown):
        raise input_error("bad-request", "the rows had just moved. Look again, and press again.")


def is_repeat_on_removed_row(context: RequestContext) -> bool:
    """Return whether the request is a second tap on a row that the first tap removed."""
    shown = _data_as_shown(context) if context.form.get("repeats") else None
    return shown is not None and not _is_row_in_place(context, shown)


def _data_as_shown(context: RequestContext) -> bytes | None:
    """Return the file as the page showed it, or None unless this tab made every step since."""
    if not file_version(context):
        return None
    real_path = context.folder.real(context.file)
    data = context.workspace.data(context.file)
    with context.folder.locked() as history:
        for step in islice(history.of_file(real_path), _MAX_STEPS_BEHIND):
            origin = Origin.of(step.id)
            change = history.change(step, real_path)
            is_from_this_tab = origin is not None and origin.tab == context.origin.tab
            if not is_from_this_tab or change.new != data or change.old is None:
                return None
            data = change.old
            if version_of(data) == context.form_text("version", ""):
                return data
    return None


def _is_row_in_place(context: RequestContext, shown: bytes) -> bool:
    """Return whether any row that the request gives by position is still where the page had it."""
    if "ship" in context.form:  # a ship is given by its handle, so only its loadout can move
        return "position" not in context.form or _keeps_loadout_rows(context, shown)
    path = context.form.get("path")
    if isinstance(path, list) and any(isinstance(step, int) for step in path):
        key = str(path[0])
    elif "position" in context.form:
        key = context.form_text("section", "systems")
    else:
        return True
    before = parse(decode(shown, "").text, "")
    after = context.open_document()
    return isinstance(before, dict) and _keeps_rows(
        before=content_of(before.get(key)), after=content_of(after.get([key]))
    )


def _keeps_loadout_rows(context: RequestContext, shown: bytes) -> bool:
    def count_rows(reading: Reading) -> int:
        ships = [ships_by_handle(fleet).get(context.form_text("ship")) for fleet in reading.fleets]
        return sum(len(loadout_entries(ship)) for ship in ships if isinstance(ship, Ship))

    old_document = context.workspace.document(context.file, decode(shown, ""))
    before = read([context.file], context.workspace.including(old_document))
    return count_rows(before) <= count_rows(context.read(context.file))


def _keeps_rows(before: object, after: object) -> bool:
    """Return whether every list in a value still has each of its rows at the same position."""
    if isinstance(before, dict) and isinstance(after, dict):
        return all(_keeps_rows(value, after.get(key)) for key, value in before.items())
    if not isinstance(before, list):
        return True
    if not isinstance(after, list) or len(after) < len(before):
        return False
    if len(after) > len(before):  # rows may only have been added at the end
        return after[: len(before)] == before
    return all(map(_keeps_rows, before, after))
