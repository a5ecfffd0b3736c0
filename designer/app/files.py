"""What can be done to any file: edit it as text, and rename, duplicate or delete it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from designer.app import staleness
from designer.app.listing import listed
from designer.app.messages import misunderstood
from designer.app.visit import View, Visit
from designer.edit.designs import free_word
from designer.edit.keys import renamed
from designer.edit.operation import Operation
from designer.files.merging import merged
from designer.files.source import Source, decode
from designer.findings import Finding, HullboxError, unreadable
from designer.workspace.games import is_game_file


def show(visit: Visit) -> View:
    """A file as text, with its faults."""
    path = visit.file
    text = text_of(visit)
    reading, about = visit.read(path), listed(path, visit.workspace)
    (held,) = reading.inputs
    can_open = (held.fleets or held.designs or held.book or held.game) and not held.foreign
    opens_as = about.route if can_open and about.route != "text" else ""
    context = {
        "about": about,
        "text": text,
        "findings": list(dict.fromkeys(reading.findings)),
        "opens_as": opens_as,
        "is_foreign": held.foreign,
    }
    return View("text.html", context, about.name)


def text_of(visit: Visit) -> str:
    """The text of the screen's file."""
    return decode(visit.workspace.data(visit.file), str(visit.file)).text


def instead(visit: Visit, faults: Sequence[Finding]) -> View:
    """What to show when a screen cannot be: its file as text, or else just what is wrong."""
    with suppress(HullboxError):
        if visit.route in ("design", "fleet", "event", "game"):
            return show(visit)
    return View("missing.html", {"faults": faults}, "Cannot be opened")


def _write_text(visit: Visit) -> None:
    """Whatever is typed is saved, so that none of it is lost. The screen then shows its faults."""
    path, text = visit.file, _with_outside_edits(visit)
    source = Source(text)
    with suppress(HullboxError):  # which keeps the file's encoding and line ends, if it can
        own = replace(decode(visit.workspace.data(path), str(path)), text=text)
        with suppress(UnicodeEncodeError):
            own.encoded()
            source = own
    title = f"Edited the text of {path.name}"
    visit.perform(Operation(title, files={path: source.encoded()}, is_typed=True))
    if visit.form.get("is_plain") and visit.route in ("design", "fleet", "event"):
        # The file may now be mended, but its own screen would take the text from under the typist.
        visit.stay(as_text="yes")


def _with_outside_edits(visit: Visit) -> str:
    """What was typed, with whatever else has been done to the file since the typing began."""
    typed = visit.text("value")
    if "base" not in visit.form:
        staleness.require_current(visit)
        return typed
    both = merged(visit.text("base"), typed, text_of(visit))
    if both is None and not visit.form.get("overrule"):
        message = (
            "these same lines have been changed outside this page, so what you typed is not saved. "
            "If you save yours, Undo brings the other back."
        )
        raise unreadable("changed-file", message)
    return typed if both is None else both


def _rename(visit: Visit) -> None:
    path, name = visit.path(visit.text("file")), visit.text("value").strip()
    visit.save(f"Renamed it {name}", renamed(visit.workspace.open(path), name))
    visit.stay(rename=None)


def _duplicate(visit: Visit) -> None:
    path = visit.path(visit.text("file"))
    original, name = visit.workspace.open(path), f"{listed(path, visit.workspace).name} copy"
    new, copy = visit.free_path(name, path.parent, path.suffix), original.set(["name"], name)
    if is_game_file(copy.tree):
        copy = copy.set(["game"], free_word(name, new, visit.workspace))
    visit.save_files(f"Made {name}", {new: copy.encoded()})
    visit.tell(f"Made {name}.", can_undo=True)
    if visit.route != "home":
        visit.go(visit.route, file=new.as_posix())


def _delete(visit: Visit) -> None:
    path = visit.path(visit.text("file"))
    if not visit.workspace.is_file(path):
        raise misunderstood()
    title = f"Deleted {listed(path, visit.workspace).name}"
    visit.save_files(title, {path: None})
    visit.tell(f"{title}.", can_undo=True)
    if visit.route != "home":
        visit.go("home")


ACTIONS = {
    "write-text": _write_text,
    "rename": _rename,
    "duplicate": _duplicate,
    "delete": _delete,
}
