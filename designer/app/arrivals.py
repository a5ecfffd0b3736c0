"""Files and links that are dropped or pasted on the page, taken into the folder."""

import binascii
from base64 import b64decode
from pathlib import Path, PurePosixPath

from designer.app import sharing
from designer.app.backups import FONT_SUFFIXES, KEPT_SUFFIXES, PICTURE_SUFFIXES
from designer.app.event_edits import take_entries
from designer.app.listing import LISTED_SUFFIXES, listed
from designer.app.messages import misunderstood
from designer.app.visit import View, Visit
from designer.edit.shelving import source_at
from designer.exports.conversions import Converted, compared, converted, warnings_of
from designer.files.naming import FileNames
from designer.files.spelling import plural, quoted
from designer.files.zips import unzipped
from designer.findings import Finding, HullboxError, unreadable
from designer.fleet.battle import SUFFIX
from designer.reading.foreign import Posts
from designer.reading.inputs import read
from designer.workspace import library
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace


def sent_files(visit: Visit) -> list[tuple[Path, bytes]]:
    """The files that came with an action."""
    sent = visit.form.get("files")
    try:
        files = sent if isinstance(sent, list) else []
        return [
            (_tidied(str(each["name"])), b64decode(each["data"], validate=True)) for each in files
        ]
    except (TypeError, KeyError, ValueError, binascii.Error):
        raise misunderstood() from None


def show(visit: Visit) -> View:
    """What the last import made, guessed and left out."""
    return View("imported.html", {"files": [], "findings": [], **visit.memory.arrival}, "Imported")


def _take_files(visit: Visit) -> None:
    files, arrival = sent_files(visit), _Arrival(visit)
    for path, data in files:
        try:
            arrival.take(path, data)
        except HullboxError as error:
            if len(files) == 1:
                raise
            visit.warnings += error.findings
    arrival.save()


def _take_text(visit: Visit) -> None:
    data, arrival = visit.text("value").encode(), _Arrival(visit)
    if link := sharing.data_in(visit.text("value")):
        data = sharing.unpacked(link)  # so that one which is not whole is refused here
        if visit.route != "event":
            return visit.go("shared", data=link)
    about = listed(Path("pasted.yaml"), Workspace(MemoryStore({"pasted.yaml": data})))
    if about.kind != "other" and (about.game or about.kind != "design"):
        arrival.files.append((Path(f"{FileNames().claim(about.name)}.yaml"), data))
    elif not arrival.convert(Path("pasted.txt"), data):
        message = "that is not a ship, a fleet or a link to one. Paste the whole of its text."
        raise unreadable("bad-file", message)
    return arrival.save()


def _take_shared(visit: Visit) -> None:
    data = sharing.unpacked(visit.query.get("data", ""))
    about = listed(Path("shared.yaml"), Workspace(MemoryStore({"shared.yaml": data})))
    kept = _save(visit, [(Path(f"{FileNames().claim(about.name)}.yaml"), data)])
    if about.route == "event":
        visit.go("new-fleet", event=kept[data].as_posix())


def _convert(visit: Visit) -> None:
    """Make Hullbox files of another tool's file that is already in the folder."""
    arrival = _Arrival(visit)
    arrival.convert(Path(visit.file.name), visit.workspace.data(visit.file))
    arrival.save()


def _tidied(name: str) -> Path:
    """A dropped file's name, with any folders that it was dropped in but nothing that leads up."""
    parts = (part.strip(". ") for part in PurePosixPath(name.replace("\\", "/")).parts)
    safe = [
        "".join(c for c in part if c.isprintable() and c not in '<>:"|?*/')[-120:] for part in parts
    ]
    return Path(*filter(None, safe))


class _Arrival:
    """Files on their way into the folder. Another tool's become Hullbox's own."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.files: list[tuple[Path, bytes]] = []
        self._made: list[Converted] = []
        self._findings: list[Finding] = []
        self._has_classes, self._names = False, FileNames()

    def take(self, path: Path, data: bytes) -> None:
        """One of ours is kept as it is, even if it is broken."""
        suffix = path.suffix.lower()
        if suffix == ".zip":
            self._restore(path.name, data)
        elif path.name.endswith(library.SUFFIX):
            self._shelve(path, data)
        elif suffix in (*PICTURE_SUFFIXES, *FONT_SUFFIXES):
            self.files.append((path, data))
        elif self.convert(path, data):
            return
        elif suffix in LISTED_SUFFIXES:
            self.files.append((path, data))
        elif listed(
            own := path.with_suffix(".yaml"), self.visit.workspace.of({str(own): data})
        ).game:
            self.files.append((own.with_name(own.name.replace(".yaml.yaml", ".yaml")), data))
        else:
            what = "a ship, a fleet, a rules file, a picture or a font"
            raise unreadable("bad-file", f"{quoted(path.name)} is not {what}. It was left out.")

    def convert(self, path: Path, data: bytes) -> bool:
        """Take another tool's file or a post, if that is what this is."""
        (held,) = read([path], self.visit.workspace.of({str(path): data}), Posts()).inputs
        if not held.foreign:
            return False
        if any(finding.unreadable for finding in held.findings):
            raise HullboxError(held.findings)
        for each in converted(held):
            self._made.append(each)
            self.files.append((Path(f"{self._names.claim(each.name)}.yaml"), each.data))
        self._findings += warnings_of(held)
        return True

    def _restore(self, name: str, data: bytes) -> None:
        """A backup's files come back just as they were."""
        for inner, held in unzipped(name, data):
            if (path := _tidied(inner)).name.endswith(library.SUFFIX):
                self._shelve(path, held)
            elif path.suffix.lower() in KEPT_SUFFIXES:
                self.files.append((path, held))
            else:
                message = f"{quoted(inner)} is of no use to Hullbox, and was left out."
                self.visit.warnings.append(Finding("bad-file", message, severity="warning"))

    def _shelve(self, path: Path, data: bytes) -> None:
        source = source_at(Path(path.name), self.visit.workspace.of({path.name: data}))
        self.visit.workspace.library.put(source.name, source.classes)
        self._has_classes = True

    def save(self) -> None:
        """Save them, and show what the player will want to see next."""
        if self._has_classes and not self.files:
            return self.visit.go("library")
        if self.visit.route == "event":
            self.visit.warnings += self._findings
            return take_entries(self.visit, self.files)
        kept = _save(self.visit, self.files)
        prices = (compared(*pair)[1] for each in self._made for pair in each.designs)
        if self._findings or any(prices):
            made = [(each, kept[each.data].as_posix()) for each in self._made]
            self.visit.memory.arrival = {
                "files": made,
                "findings": self._findings,
                "compared": compared,
            }
            self.visit.go("imported")
        return None


def _save(visit: Visit, arrived: list[tuple[Path, bytes]]) -> dict[bytes, Path]:
    """Nothing is overwritten. If any name is taken, several files go together in a new folder."""
    if not arrived:
        raise unreadable("bad-file", "there is nothing in that to add.")
    top, new = Path(), {path: data for path, data in arrived if not visit.holds(path, data)}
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
        about, file = listed(texts[0], visit.workspace), texts[0].as_posix()
        if about.kind == "rules" and visit.route == "fleet":
            visit.stay(event=file, tab=None)
        elif about.route != "text" or about.kind == "other" or visit.route == "home":
            visit.go(about.route, file=file)
    elif texts:
        visit.go("home", last=texts[0].as_posix())
    return {data: path for path, data in arrived}


ACTIONS = {
    "take-files": _take_files,
    "take-text": _take_text,
    "take-shared": _take_shared,
    "convert": _convert,
}
