"""The library's screen: the player's sources of published classes, and the classes in them."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from designer.app.arrivals import sent_files
from designer.app.messages import Request
from designer.app.visit import Download, View, Visit
from designer.edit.arrivals import Parcel, parcels_of
from designer.edit.shelving import shelve, source_at, unshelve
from designer.files.spelling import plural
from designer.findings import Finding, HullboxError, unreadable
from designer.workspace.addresses import is_address, name_at
from designer.workspace.library import SUFFIX, Shelved

_MOST = 300  # classes, before a search is asked for


class Fetched(NamedTuple):
    """What came of a download: the file, or the reason that there is none."""

    outcome: bytes | HullboxError


def address_in(request: Request) -> str | None:
    """The address that a request asks to have added to the library, if it does."""
    if request.route != "library" or request.body is None:
        return None
    try:
        form = request.form()
    except HullboxError:  # which the app's answer will tell
        return None
    address = str(form.get("value")).strip()
    return address if form.get("do") == "take-text" and is_address(address) else None


def fetch(request: Request, download: Download | None) -> Fetched | None:
    """Make any download that a request needs. It may be slow, so it comes before the lock."""
    address = address_in(request)
    if address is None or download is None:
        return None
    try:
        return Fetched(download(address))
    except HullboxError as error:
        return Fetched(error)


def show(visit: Visit) -> View:
    """Each source, and the classes that the search finds by navy."""
    library, search = visit.workspace.library, visit.query.get("search", "")
    sources: dict[str, list[Shelved]] = {}
    faults: list[Finding] = []
    for name in library.names():
        try:
            sources[name] = library.source(name)
        except HullboxError as error:
            sources[name] = []
            faults += error.findings
    found = [each for classes in sources.values() for each in classes if each.matches(search)]
    navies = groupby(found[:_MOST], key=lambda each: (each.navy or each.source, each.game))
    context = {
        "sources": sources,
        "navies": [(*navy, list(classes)) for navy, classes in navies],
        "more": len(found[_MOST:]),
        "faults": faults,
    }
    return View("library.html", context, "Library")


def _take_files(visit: Visit) -> None:
    _shelve(visit, parcels_of(sent_files(visit)))


def _shelve(visit: Visit, parcels: Sequence[Parcel]) -> None:
    """Each file is a source, and so is each folder."""
    sources = []
    for parcel in parcels:
        holder = visit.workspace.of({str(path): data for path, data in parcel.items()})
        tops = dict.fromkeys(path.parts[0] for path in parcel if path.parts)
        sources += [source_at(Path(top), holder) for top in tops]
    operation = shelve(
        [each._replace(warnings=each.warnings[:3]) for each in sources], visit.workspace
    )
    visit.perform(operation)
    added = (
        f"{plural(len(source.classes), 'class')} from {path.name.removesuffix(SUFFIX)}"
        for source, path in zip(sources, operation.files, strict=False)
    )
    visit.tell(f"Added {', '.join(added) or 'nothing'}.", can_undo=True)


def _take_address(visit: Visit) -> None:
    if not is_address(address := visit.text("value").strip()):
        raise unreadable("bad-option", "that is not an address. One starts with https://.")
    fetched = visit.form.get("fetched")
    if not isinstance(fetched, Fetched):
        message = "a shared app fetches nothing from the web. Save the file, and drop it here."
        raise unreadable("cannot-fetch", message)
    if isinstance(fetched.outcome, HullboxError):
        raise fetched.outcome
    _shelve(visit, [{name_at(address): fetched.outcome}])


def _remove(visit: Visit) -> None:
    operation = unshelve(visit.text("source"), visit.workspace)
    visit.perform(operation)
    notice = f"{operation.title}. Your fleets keep the classes that they have from it."
    visit.tell(notice, can_undo=True)


ACTIONS = {
    "take-files": _take_files,
    "take-text": _take_address,
    "remove-source": _remove,
}
