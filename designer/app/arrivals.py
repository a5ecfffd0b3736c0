"""Files and links that are dropped or pasted on the page, taken into the folder."""

import binascii
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from designer.app import sharing
from designer.app.listing import LISTED_SUFFIXES, listed
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.app.zips import FONT_SUFFIXES, KEPT_SUFFIXES, PICTURE_SUFFIXES, unzipped
from designer.exports.files import Export, ExportOptions
from designer.files.naming import FileNames
from designer.files.spelling import plural, quoted
from designer.findings import Finding, HullboxError, unreadable
from designer.fleet.battle import SUFFIX
from designer.reading.inputs import read
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace


def _take_files(visit: Visit) -> None:
    sent = visit.form.get("files")
    try:
        files = (
            [(str(each["name"]), b64decode(each["data"], validate=True)) for each in sent]
            if isinstance(sent, list)
            else []
        )
    except (TypeError, KeyError, ValueError, binascii.Error):
        raise misunderstood() from None
    arrived: list[tuple[Path, bytes]] = []
    for name, data in files:
        try:
            is_zip = name.lower().endswith(".zip")
            arrived += list(
                _from_zip(visit, name, data) if is_zip else _as_ours(_tidied(name), data)
            )
        except HullboxError as error:
            if len(files) == 1:
                raise
            visit.warnings += error.findings
    _save(visit, arrived)


def _take_text(visit: Visit) -> None:
    if link := sharing.data_in(visit.text("value")):
        sharing.unpacked(link)  # so that one which is not whole is refused where it was pasted
        return visit.go("shared", data=link)
    data = visit.text("value").encode()
    about = listed(Path("pasted.yaml"), Workspace(MemoryStore({"pasted.yaml": data})))
    if about.kind != "other":
        return _save(visit, [(visit.listing.free_path(about.name), data)])
    if not (converted := _converted(Path("pasted.txt"), data)):
        message = "that is not a ship, a fleet or a link to one. Paste the whole of its text."
        raise unreadable("bad-file", message)
    return _save(visit, converted)


def _take_shared(visit: Visit) -> None:
    data = sharing.unpacked(visit.query.get("data", ""))
    about = listed(Path("shared.yaml"), Workspace(MemoryStore({"shared.yaml": data})))
    _save(visit, [(Path(f"{FileNames().claim(about.name)}.yaml"), data)])


def _from_zip(visit: Visit, name: str, data: bytes) -> Iterator[tuple[Path, bytes]]:
    """A backup's files come back just as they were."""
    for inner, held in unzipped(name, data):
        if (path := _tidied(inner)).suffix.lower() in KEPT_SUFFIXES:
            yield path, held
        else:
            message = f"{quoted(inner)} is of no use to Hullbox, and was left out."
            visit.warnings.append(Finding("bad-file", message, severity="warning"))


def _convert(visit: Visit) -> None:
    """Make Hullbox files of another tool's file that is already in the folder."""
    _save(visit, _converted(Path(visit.file.name), visit.workspace.data(visit.file)))


def _tidied(name: str) -> Path:
    """A dropped file's name, with any folders that it was dropped in but nothing that leads up."""
    parts = (part.strip(". ") for part in PurePosixPath(name.replace("\\", "/")).parts)
    safe = [
        "".join(c for c in part if c.isprintable() and c not in '<>:"|?*/')[-120:] for part in parts
    ]
    return Path(*filter(None, safe))


def _as_ours(path: Path, data: bytes) -> Iterator[tuple[Path, bytes]]:
    """A file as it is to be kept. One of ours is kept as it is, even if it is broken."""
    if path.suffix.lower() in (*PICTURE_SUFFIXES, *FONT_SUFFIXES):
        yield path, data
    elif converted := _converted(path, data):
        yield from converted
    elif path.suffix.lower() in LISTED_SUFFIXES:
        yield path, data
    else:
        message = f"{quoted(path.name)} is not a ship, a fleet, a rules file, a picture or a font."
        raise unreadable("bad-file", f"{message} It was left out.")


def _converted(path: Path, data: bytes) -> list[tuple[Path, bytes]]:
    """The Hullbox files that another tool's makes, or none if it is not another tool's."""
    reading = read([path], Workspace(MemoryStore({str(path): data})))
    if not any(each.foreign for each in reading.inputs):
        return []
    made = Export(reading, ExportOptions(to="yaml", force=True)).files()
    names = [each.name for each in reading.fleets]
    names += [str(each.design.name) for each in reading.inputs[0].designs]
    if len(names) == 1:
        return [(Path(f"{FileNames().claim(names[0])}.yaml"), text) for _, text in made]
    return [(Path(name), text) for name, text in made]


def _save(visit: Visit, arrived: list[tuple[Path, bytes]]) -> None:
    """Nothing is overwritten. If any name is taken, several files go together in a new folder."""
    if not arrived:
        raise unreadable("bad-file", "there is nothing in that to add.")
    top, new = Path(), {path: data for path, data in arrived if not _holds(visit, path, data)}
    if any(visit.folder.is_file(path) or visit.folder.is_folder(path) for path in new):
        if len(arrived) == 1:
            ((path, data),) = arrived
            suffix = SUFFIX if path.name.endswith(SUFFIX) else path.suffix
            stem = path.name.removesuffix(suffix)
            arrived = [(visit.listing.free_path(stem, path.parent, suffix), data)]
        else:
            top = visit.listing.free_path("added", suffix="")
            arrived = [(top / path, data) for path, data in arrived]
        new = dict(arrived)
    what = arrived[0][0].name if len(arrived) == 1 else plural(len(arrived), "file")
    what += f" in the folder {quoted(top.name)}, as yours differ from them" if top.name else ""
    visit.save_files(f"Added {what}", new)
    texts = [path for path in new or dict(arrived) if path.suffix.lower() in LISTED_SUFFIXES]
    visit.tell(
        f"Added {what}." if new else f"The folder already has {what}.",
        texts[0] if new and texts else None,
    )
    if len(arrived) == len(texts) == 1:
        kind, file = listed(texts[0], visit.workspace).kind, texts[0].as_posix()
        if kind == "rules" and visit.route == "fleet":
            visit.stay(event=file, tab=None)
        elif kind in ("design", "fleet", "battle"):
            visit.go(kind, file=file)
        elif kind == "other" or visit.route == "home":
            visit.go("text", file=file)
    elif texts:
        visit.go("home", last=texts[0].as_posix())


def _holds(visit: Visit, path: Path, data: bytes) -> bool:
    with suppress(HullboxError):
        return visit.workspace.data(path, len(data)) == data
    return False


ACTIONS = {
    "take-files": _take_files,
    "take-text": _take_text,
    "take-shared": _take_shared,
    "convert": _convert,
}
