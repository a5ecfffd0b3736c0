"""What can be done on the organiser's screen."""

from collections.abc import Sequence
from pathlib import Path

from designer.app import key_edits
from designer.app.event import entries
from designer.app.listing import LISTED_SUFFIXES, Listed, entries_of, listed
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit.renumbering import renumbered
from designer.files.spelling import plural, slug
from designer.findings import unreadable


def take_entries(visit: Visit, arrived: Sequence[tuple[Path, bytes]]) -> None:
    """Put files among the event's entries. A player's fleet that is sent again replaces the old."""
    if not arrived:
        raise unreadable("bad-file", "there is nothing in that to add.")
    folder, apart = entries_of(visit.file), visit.workspace.of({str(p): d for p, d in arrived})
    about = {p: listed(p, apart) for p, _ in arrived if p.suffix.lower() in LISTED_SUFFIXES}
    fleets = {path: each for path, each in about.items() if each.kind in ("fleet", "other")}
    earlier = [e for e in visit.listing.all() if Path(e.file).is_relative_to(folder)]
    if any(p not in fleets and visit.holds_other_than(folder / p, data) for p, data in arrived):
        folder = visit.listing.free_path("sent", folder, suffix="")  # so that its links hold
    files: dict[Path, bytes | None] = {}
    replaced = 0
    for path, data in arrived:
        old = next((e for e in earlier if path in fleets and _replaces(fleets[path], e)), None)
        if old:
            replaced, files[Path(old.file)] = replaced + 1, None
        target = folder / path
        if target not in files and visit.holds_other_than(target, data):
            name = f"{fleets[path].player} {path.stem}"
            target = visit.listing.free_path(name, target.parent, path.suffix)
        files[target] = data
    title = f"Added {plural(len(arrived), 'file')} to the entries"
    visit.save_files(title, files)
    instead = f", in place of {plural(replaced, 'earlier one')}" if replaced else ""
    visit.tell(f"{title}{instead}.", target)


def _replaces(new: Listed, old: Listed) -> bool:
    """Whether it is the same player's same fleet; or a file that could not be read, sent again."""
    if old.kind == "other" or not old.game:
        return Path(old.file).name == Path(new.file).name
    marks = ((slug(each.name), slug(each.player), each.limit) for each in (new, old))
    return bool(new.player) and len(set(marks)) == 1


def _withdraw(visit: Visit) -> None:
    path = visit.path(visit.text("entry"))
    if not path.is_relative_to(entries_of(visit.file)) or ".." in path.parts:
        raise misunderstood()
    title = f"Withdrew {listed(path, visit.workspace).name}"
    visit.save_files(title, {path: None})
    visit.tell(f"{title}.", path)


def _renumber(visit: Visit) -> None:
    if documents := [document for _, _, document in renumbered(entries(visit, visit.file))]:
        title = f"Renumbered {plural(len(documents), 'fleet')}"
        visit.save_files(title, {each.path: each.encoded() for each in documents})
        visit.tell(f"{title}.", documents[0].path)


def _grant(visit: Visit) -> None:
    document = visit.workspace.open(visit.file)
    grant = {"design": visit.text("value"), "count": 1}
    visit.save("Granted a ship", document.append(["grant"], [grant]))


ACTIONS = key_edits.ACTIONS | {"withdraw": _withdraw, "renumber": _renumber, "grant": _grant}
