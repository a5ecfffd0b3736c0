"""Whether a request was made on the file as it now stands.

A request carries the version that its page showed. A page does not wait for one reply before the
next press, so that version may be behind by the page's own edits, but never by anyone else's.
"""

from contextlib import suppress

from designer.app.fleet import by_handle, loadout_of
from designer.app.visit import Visit, version_of
from designer.files.edits import content
from designer.files.parsing import parse
from designer.files.source import decode
from designer.findings import HullboxError, unreadable
from designer.fleet.ship import Ship
from designer.reading.inputs import Reading, read
from designer.workspace.steps import Origin

_MOST_BEHIND = 60  # presses


def version(visit: Visit) -> str:
    """A mark of the file that the screen shows, if it shows one."""
    with suppress(HullboxError):
        if visit.workspace.is_file(visit.file):
            return version_of(visit.workspace.data(visit.file))
    return ""


def is_current(visit: Visit) -> bool:
    """Whether nobody but the page itself has changed its file since it was shown."""
    return visit.text("version", "") == version(visit) or _as_shown(visit) is not None


def require_current(visit: Visit) -> None:
    """Raise unless all that the page showed is still where it was."""
    if visit.text("version", "") == version(visit):
        return
    shown = _as_shown(visit)
    if shown is None:
        message = (
            "this file has been changed outside this page, and is now shown as it stands. "
            "Nothing was saved over it."
        )
        raise unreadable("changed-file", message)
    if not _has_its_row(shown, visit):
        raise unreadable("bad-request", "the rows had just moved. Look again, and press again.")


def is_spent(visit: Visit) -> bool:
    """Whether it repeats a tap that has taken its row away, and so has nothing left to do."""
    shown = _as_shown(visit) if visit.form.get("repeats") else None
    return shown is not None and not _has_its_row(shown, visit)


def _has_its_row(shown: bytes, visit: Visit) -> bool:
    return (_has_same_loadout if "ship" in visit.form else _has_same_rows)(shown, visit)


def _as_shown(visit: Visit) -> bytes | None:
    """The file as the page showed it, if every step since has been that page's own."""
    if not version(visit):
        return None
    real, later = visit.folder.real(visit.file), visit.workspace.data(visit.file)
    with visit.folder.locked() as history:
        for _, step in zip(range(_MOST_BEHIND), history.of_file(real), strict=False):
            origin, change = Origin.of(step.id), history.change(step, real)
            is_own = origin is not None and origin.tab == visit.origin.tab
            if not is_own or change.new != later or change.old is None:
                return None
            if version_of(change.old) == visit.text("version", ""):
                return change.old
            later = change.old
    return None


def _has_same_loadout(shown: bytes, visit: Visit) -> bool:
    """A ship goes by its id, but the lines of its loadout go by their places."""
    if "position" not in visit.form:
        return True

    def lines(reading: Reading) -> int:
        ships = (by_handle(fleet).get(visit.text("ship")) for fleet in reading.fleets)
        return sum(len(loadout_of(ship)) for ship in ships if isinstance(ship, Ship))

    before = visit.workspace.including(visit.workspace.document(visit.file, decode(shown, "")))
    return lines(read([visit.file], before)) <= lines(visit.read(visit.file))


def _has_same_rows(shown: bytes, visit: Visit) -> bool:
    """Whether the list that the request points into, if any, still has each row in its place."""
    path = visit.form.get("path")
    if isinstance(path, list) and any(isinstance(step, int) for step in path):
        key = str(path[0])
    elif "position" in visit.form:
        key = visit.text("section", "systems")
    else:
        return True
    before = parse(decode(shown, "").text, "")
    after = visit.workspace.open(visit.file)
    return isinstance(before, dict) and _keeps_rows(
        content(before.get(key)), content(after.get([key]))
    )


def _keeps_rows(before: object, after: object) -> bool:
    if isinstance(before, dict) and isinstance(after, dict):
        return all(_keeps_rows(value, after.get(key)) for key, value in before.items())
    if not isinstance(before, list):
        return True
    if not isinstance(after, list) or len(after) < len(before):
        return False
    if len(after) > len(before):  # rows may only have been added at the end
        return after[: len(before)] == before
    return all(map(_keeps_rows, before, after))
