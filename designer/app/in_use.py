"""Edits to a class that fleets use. Each is saved, and then the player says what it is for."""

from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit import fleets
from designer.edit.entries import open_to_mend
from designer.files.document import Document
from designer.files.source import decode
from designer.files.spelling import Number, exact, number, plural
from designer.files.tree import plain
from designer.findings import HullboxError

_LOOKS = ("places", "silhouette", "art", "notes", "type", "budget")


class Unsettled(NamedTuple):
    """A class whose ships have changed with it, and what refitting them would take from funds."""

    file: str
    name: str
    fleets: list[str]
    bill: Number | None


def remember(visit: Visit) -> None:
    """Keep the screen's class as it was before its first edit, to offer it back."""
    if visit.route == "design" and visit.listing.fleets_using(visit.file):
        visit.memory.originals.setdefault(visit.file.as_posix(), visit.workspace.data(visit.file))


def unsettled(visit: Visit) -> list[Unsettled]:
    """The screen's own class, or those of its fleet, that wait for an answer."""
    found = []
    for file in visit.memory.originals:
        users = visit.listing.fleets_using(Path(file))
        if users and visit.query["file"] in (file, *(each.file for each in users)):
            with suppress(HullboxError):  # it is gone or broken, which its fleets report
                before, now = _versions(visit, Path(file))
                if _substance(before) != _substance(now):
                    names = [each.name for each in users]
                    found.append(Unsettled(file, str(now.get(["name"])), names, _bill(visit, file)))
    return found


def reopen(visit: Visit) -> None:
    """Ask again about any refit that has just been undone."""
    for file, (original, unpaid) in list(visit.memory.refitted.items()):
        if all(visit.version(path) == version for path, version in unpaid.items()):
            visit.memory.originals.setdefault(file, original)
            del visit.memory.refitted[file]


def _versions(visit: Visit, path: Path) -> tuple[Document, Document]:
    """The class as it was before these edits, and as it is."""
    now, original = visit.workspace.open(path), visit.memory.originals.get(path.as_posix())
    if original is None:
        raise misunderstood()
    return visit.workspace.document(now.path, decode(original, str(now.path)), saved=now.saved), now


def _substance(design: Document) -> object:
    keys = plain(design.tree)
    return {k: v for k, v in keys.items() if k not in _LOOKS} if isinstance(keys, dict) else keys


def _refitted(visit: Visit, path: Path, fleet: Document) -> fleets.Changed:
    before, now = _versions(visit, path)
    return fleets.refit_class(open_to_mend(fleet, visit.workspace.including(before)), now)


def _users(visit: Visit, path: Path) -> list[Document]:
    return [visit.workspace.open(Path(each.file)) for each in visit.listing.fleets_using(path)]


def _bill(visit: Visit, file: str) -> Number | None:
    users = visit.listing.fleets_using(Path(file))
    payers = [visit.workspace.open(Path(each.file)) for each in users if each.has_funds]
    with suppress(HullboxError, ValueError):  # the reason is given if it is tried
        paid = (
            number(str(each.get(["funds"])))
            - number(str(_refitted(visit, Path(file), each)[0].get(["funds"])))
            for each in payers
        )
        return exact(sum(paid))
    return None


def _refit(visit: Visit) -> None:
    """Keep the edits for the class's ships, with their damage carried over and the bill paid."""
    path = visit.path(visit.text("file"))
    users, name = _users(visit, path), visit.workspace.open(path).get(["name"])
    unpaid = {each.path: visit.version(each.path) for each in users}
    changed = [_refitted(visit, path, each) for each in users]
    visit.save(f"Refitted the {name} class", *(document for document, _ in changed))
    visit.warnings += [finding for _, dropped in changed for finding in dropped]
    original = visit.memory.originals.pop(path.as_posix())
    if any(visit.version(each) != version for each, version in unpaid.items()):
        visit.memory.refitted[path.as_posix()] = original, unpaid
    visit.tell(f"Refitted the ships in {plural(len(users), 'fleet')}.")


def _variant(visit: Visit) -> None:
    """Put the edits in a file of their own, and the class back as it was."""
    path = visit.path(visit.text("file"))
    before, now = _versions(visit, path)
    name = str(now.get(["name"]))
    if name == before.get(["name"]):
        taken = {each.name for each in visit.listing.all("design")}
        names = [f"{name} {letter}" for letter in ascii_uppercase[1:]]
        name = next((each for each in names if each not in taken), names[-1])
    new = visit.listing.free_path(name, path.parent, path.suffix)
    files = {new: now.set(["name"], name).encoded(), path: before.encoded()}
    visit.save_files(f"Made the variant {name}", files)
    visit.tell(f"{name} is a class of its own, and {before.get(['name'])} is as it was.", new)
    if visit.route == "design":
        visit.stay(file=new.as_posix())


ACTIONS = {"refit": _refit, "variant": _variant}
