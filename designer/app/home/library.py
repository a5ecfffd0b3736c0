"""The library's screen and its actions: the player's sources of published classes."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from designer.app.core.context import Download, RequestContext, View
from designer.app.core.messages import Request
from designer.app.files.uploads import uploaded_files
from designer.edit.incoming_files import Parcel, group_files
from designer.edit.library import add_to_library, read_library_source, remove_from_library
from designer.findings import Finding, HullboxError, input_error
from designer.text.words import plural
from designer.workspace.library import SUFFIX, LibraryClass
from designer.workspace.urls import is_url, url_file_name

_MAX_CLASSES = 300  # that are shown. The rest are found by a search
_MAX_WARNINGS = 3  # for each source that is added


class Fetched(NamedTuple):
    """The result of a download: the file, or the reason that there is none."""

    outcome: bytes | HullboxError


def url_to_fetch(request: Request) -> str | None:
    """Return the URL that a request asks to add to the library, if it does."""
    if request.route != "library" or request.body is None:
        return None
    try:
        form = request.form()
    except HullboxError:  # `App.respond` will report it
        return None
    url = str(form.get("value")).strip()
    return url if form.get("do") == "take-text" and is_url(url) else None


def fetch(request: Request, download: Download | None) -> Fetched | None:
    """Download any file that a request needs. This may be slow, so it is done outside the lock."""
    url = url_to_fetch(request)
    if url is None or download is None:
        return None
    try:
        return Fetched(download(url))
    except HullboxError as error:
        return Fetched(error)


def show(context: RequestContext) -> View:
    """Return the screen: each source, and the classes that match the search, by navy."""
    library = context.workspace.library
    sources: dict[str, list[LibraryClass]] = {}
    found = []
    faults: list[Finding] = []
    for name in library.names():
        try:
            sources[name] = library.source(name)
        except HullboxError as error:
            sources[name] = []
            faults += error.findings
        found += [each for each in sources[name] if each.matches(context.query.get("search", ""))]
    by_navy = groupby(found[:_MAX_CLASSES], key=lambda each: (each.navy or each.source, each.game))
    variables = {
        "sources": sources,
        "navies": [(navy, game, list(classes)) for (navy, game), classes in by_navy],
        "more": len(found[_MAX_CLASSES:]),
        "faults": faults,
    }
    return View("library.html", variables, title="Library")


def _add_files(context: RequestContext) -> None:
    _add_sources(context, group_files(uploaded_files(context)))


def _add_url(context: RequestContext) -> None:
    url = context.form_text("value").strip()
    if not is_url(url):
        raise input_error("bad-option", "that is not an address. One starts with https://.")
    fetched = context.form.get("fetched")
    if not isinstance(fetched, Fetched):
        message = "a shared app fetches nothing from the web. Save the file, and drop it here."
        raise input_error("cannot-fetch", message)
    if isinstance(fetched.outcome, HullboxError):
        raise fetched.outcome
    _add_sources(context, [{url_file_name(url): fetched.outcome}])


def _add_sources(context: RequestContext, parcels: Sequence[Parcel]) -> None:
    """Add each top-level file or folder to the library as one source."""
    sources = []
    for parcel in parcels:
        workspace = context.workspace.in_memory({str(path): data for path, data in parcel.items()})
        for name in dict.fromkeys(path.parts[0] for path in parcel if path.parts):
            source = read_library_source(Path(name), workspace)
            sources.append(source._replace(warnings=source.warnings[:_MAX_WARNINGS]))
    operation = add_to_library(sources, context.workspace)
    added = ", ".join(
        f"{plural(len(source.classes), 'class')} from {path.name.removesuffix(SUFFIX)}"
        for source, path in zip(sources, operation.files, strict=False)
    )
    context.save(operation, notice=f"Added {added or 'nothing'}.")


def _remove_source(context: RequestContext) -> None:
    operation = remove_from_library(context.form_text("source"), context.workspace)
    notice = f"{operation.title}. Your fleets keep the classes that they have from it."
    context.save(operation, notice)


ACTIONS = {"take-files": _add_files, "take-text": _add_url, "remove-source": _remove_source}
