"""What can be done to any file: edit it as text, rename, duplicate or delete it, undo and redo."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from designer.app import in_use
from designer.app.listing import listed
from designer.app.visit import View, Visit
from designer.files.source import Source, decode
from designer.findings import Finding, HullboxError
from designer.workspace import undoing


def show(visit: Visit) -> View:
    """A file as text, with its faults."""
    path = visit.file
    text = decode(visit.workspace.data(path), str(path)).text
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


def instead(visit: Visit, faults: Sequence[Finding]) -> View:
    """What to show when a screen cannot be: its file as text, or else just what is wrong."""
    with suppress(HullboxError):
        if visit.route in ("design", "fleet", "event", "game"):
            return show(visit)
    return View("missing.html", {"faults": faults}, "Cannot be opened")


def _subject(visit: Visit) -> Path | None:
    """The file that a screen's Undo and Redo are of."""
    with suppress(HullboxError):
        return visit.path(visit.query.get("file") or visit.query.get("last", ""))
    return None


def version(visit: Visit) -> str:
    """A mark of the file that the screen shows, if it shows one."""
    with suppress(HullboxError):
        return visit.version(visit.file)
    return ""


def history(visit: Visit) -> dict[str, str]:
    """The file whose edits the screen can undo, and the titles of the next ones either way."""
    titles = {"file": "", "undo": "", "redo": ""}
    if (path := _subject(visit)) and visit.route != "print":
        with suppress(HullboxError), visit.folder.locked() as steps:
            real = visit.folder.real(path)
            found = {"undo": steps.to_undo(real), "redo": steps.to_redo(real)}
            titles |= {verb: step.title for verb, step in found.items() if step}
        titles["file"] = path.as_posix()
    return titles


def _undo(visit: Visit) -> None:
    path = visit.path(visit.text("file"))
    visit.tell(f"Undid: {undoing.undo(visit.folder, path).title}.")
    _after_travel(visit, path)


def _redo(visit: Visit) -> None:
    path = visit.path(visit.text("file"))
    visit.tell(f"Redid: {undoing.redo(visit.folder, path).title}.")
    _after_travel(visit, path)


def _after_travel(visit: Visit, path: Path) -> None:
    visit.refresh()
    in_use.reopen(visit)
    if "file" in visit.query and not visit.workspace.is_file(visit.file):
        visit.go("home", last=path.as_posix())


def _write_text(visit: Visit) -> None:
    """Whatever is typed is saved, so that none of it is lost. The screen then shows its faults."""
    path, text = visit.file, visit.text("value")
    source = Source(text)
    with suppress(HullboxError):  # which keeps the file's encoding and line ends, if it can
        own = replace(decode(visit.workspace.data(path), str(path)), text=text)
        with suppress(UnicodeEncodeError):
            own.encoded()
            source = own
    in_use.remember(visit)
    visit.save_files(f"Edited the text of {path.name}", {path: source.encoded()})


def _rename(visit: Visit) -> None:
    path, name = visit.path(visit.text("file")), visit.text("value").strip()
    visit.save(f"Renamed it {name}", visit.workspace.open(path).set(["name"], name))
    visit.stay(rename=None, last=path.as_posix())


def _duplicate(visit: Visit) -> None:
    path = visit.path(visit.text("file"))
    original, name = visit.workspace.open(path), f"{listed(path, visit.workspace).name} copy"
    new = visit.listing.free_path(name, path.parent, path.suffix)
    visit.save_files(f"Made {name}", {new: original.set(["name"], name).encoded()})
    visit.tell(f"Made {name}.", new)
    if visit.route == "home":
        visit.stay(last=new.as_posix())
    else:
        visit.go(visit.route, file=new.as_posix())


def _delete(visit: Visit) -> None:
    path = visit.path(visit.text("file"))
    name, users = listed(path, visit.workspace).name, visit.listing.fleets_using(path)
    visit.save_files(f"Deleted {name}", {path: None})
    used = f" {users[0].name} has ships of it." if users else ""
    visit.tell(f"Deleted {name}.{used}", path)
    if visit.route == "home":
        visit.stay(last=path.as_posix())
    else:
        visit.go("home", last=path.as_posix())


ACTIONS = {
    "undo": _undo,
    "redo": _redo,
    "write-text": _write_text,
    "rename": _rename,
    "duplicate": _duplicate,
    "delete": _delete,
}
