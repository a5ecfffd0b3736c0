"""Files and links that are dropped or pasted on the page, taken into the folder."""

import binascii
from base64 import b64decode
from pathlib import Path

from designer.app import sharing
from designer.app.backups import FONT_SUFFIXES, KEPT_SUFFIXES, PICTURE_SUFFIXES
from designer.app.listing import LISTED_SUFFIXES, entries_of, listed
from designer.app.messages import misunderstood
from designer.app.visit import View, Visit, version_of
from designer.edit.arrivals import Parcel, imported, parcels_of, place
from designer.edit.operation import Operation, together
from designer.edit.safe_names import with_safe_names
from designer.edit.sent_entries import take_entries
from designer.edit.shelving import Source, shelve, source_at
from designer.exports.conversions import Converted, compared, converted, warnings_of
from designer.files.naming import FileNames
from designer.files.spelling import plural, quoted
from designer.files.zips import unzipped
from designer.findings import Finding, HullboxError, unreadable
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
        named = [(str(each["name"]), b64decode(each["data"], validate=True)) for each in files]
    except (TypeError, KeyError, ValueError, binascii.Error):
        raise misunderstood() from None
    safe_files, warnings = with_safe_names(named)
    visit.warnings += warnings
    return safe_files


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
        arrival.unnamed.append((about.name, data))
    elif not arrival.convert(Path("pasted.txt"), data):
        message = "that is not a ship, a fleet or a link to one. Paste the whole of its text."
        raise unreadable("bad-file", message)
    return arrival.save()


def _take_shared(visit: Visit) -> None:
    data = sharing.unpacked(visit.query.get("data", ""))
    about = listed(Path("shared.yaml"), Workspace(MemoryStore({"shared.yaml": data})))
    arrival = _Arrival(visit)
    arrival.unnamed.append((about.name, data))
    kept = arrival.save_in_folder()
    if about.route == "event":
        visit.go("new-fleet", event=kept[data].as_posix())


def _convert(visit: Visit) -> None:
    """Make Hullbox files of another tool's file that is already in the folder."""
    arrival = _Arrival(visit)
    arrival.convert(Path(visit.file.name), visit.workspace.data(visit.file))
    arrival.save()


class _Arrival:
    """Files on their way into the folder. Another tool's become Hullbox's own."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.files: list[tuple[Path, bytes]] = []
        self.unnamed: list[tuple[str, bytes]] = []  # each with the name to call its file after
        self._zips: list[Parcel] = []
        self._sources: list[Source] = []
        self._made: list[Converted] = []
        self._findings: list[Finding] = []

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
            self.unnamed.append((each.name, each.data))
        self._findings += warnings_of(held)
        return True

    def _restore(self, name: str, data: bytes) -> None:
        """A backup's files come back just as they were."""
        files = []
        members, warnings = with_safe_names(list(unzipped(name, data)))
        self.visit.warnings += warnings
        for path, held in members:
            if path.name.endswith(library.SUFFIX):
                self._shelve(path, held)
            elif path.suffix.lower() in KEPT_SUFFIXES:
                files.append((path, held))
            else:
                message = f"{quoted(path.as_posix())} is of no use to Hullbox, and was left out."
                self.visit.warnings.append(Finding("bad-file", message, severity="warning"))
        self._zips += parcels_of(files)

    def _shelve(self, path: Path, data: bytes) -> None:
        self._sources.append(source_at(Path(path.name), self.visit.workspace.of({path.name: data})))

    def save(self) -> None:
        """Save them, and show what the player will want to see next."""
        visit = self.visit
        if not (self.files or self._zips or self.unnamed):
            if not self._sources:
                raise unreadable("bad-file", "there is nothing in that to add.")
            visit.perform(shelve(self._sources, visit.workspace))
            visit.go("library")
        elif visit.route == "event":
            self._save_as_entries()
        else:
            self._show_conversions(self.save_in_folder())

    def _save_as_entries(self) -> None:
        visit = self.visit
        named = [{Path(f"{FileNames().claim(name)}.yaml"): data} for name, data in self.unnamed]
        parcels = [*parcels_of(self.files), *self._zips, *named]
        operation = take_entries(visit.file, entries_of(visit.file), parcels, visit.workspace)
        self._perform(operation)
        visit.warnings += self._findings
        visit.tell(f"{operation.title}.", can_undo=True)

    def save_in_folder(self) -> dict[bytes, Path]:
        """Nothing of the player's is replaced. Gives where each file now is, by its bytes."""
        visit, files = self.visit, dict[Path, bytes]()
        set_apart = []
        for parcel in (*parcels_of(self.files), *self._zips):
            spare = [path for path in parcel if path not in files and _is_clubs_copy(visit, path)]
            places = place(parcel, visit.workspace.with_files(files), spare)
            files |= {places[path]: data for path, data in parcel.items()}
            if len(parcel) > 1:
                set_apart += [new.parts[0] for old, new in places.items() if new != old]
        own = list(files)
        made = imported(self.unnamed, Path(), visit.workspace.with_files(files)).files
        files |= {path: data for path, data in made.items() if data is not None}
        new = {path: data for path, data in files.items() if not visit.holds(path, data)}
        what = next(iter(files)).name if len(files) == 1 else plural(len(files), "file")
        if set_apart:
            what += f" in the folder {quoted(set_apart[0])}, as yours differ from them"
        self._perform(Operation(f"Added {what}", files=new, restores=own))
        visit.tell(f"Added {what}." if new else f"The folder already has {what}.", can_undo=True)
        _show_added(visit, list(files))
        return {data: path for path, data in files.items()}

    def _perform(self, operation: Operation) -> None:
        shelved = [shelve(self._sources, self.visit.workspace)] if self._sources else []
        self.visit.perform(together(operation.title, [operation, *shelved]))

    def _show_conversions(self, kept: dict[bytes, Path]) -> None:
        prices = (compared(*pair)[1] for each in self._made for pair in each.designs)
        if self._findings or any(prices):
            made = [(each, kept[each.data].as_posix()) for each in self._made]
            account = {"files": made, "findings": self._findings, "compared": compared}
            self.visit.memory.arrival = account
            self.visit.go("imported")


def _is_clubs_copy(visit: Visit, path: Path) -> bool:
    """Whether a file came with a club's site and is untouched, so that it is no loss."""
    keeping = visit.memory.keeping
    data = visit.folder.held_in(visit.folder.real(path)) if keeping else None
    return bool(keeping and data and keeping.delivered.get(path.as_posix()) == version_of(data))


def _show_added(visit: Visit, paths: list[Path]) -> None:
    texts = [path for path in paths if path.suffix.lower() in LISTED_SUFFIXES]
    if len(paths) == len(texts) == 1:
        about, file = listed(texts[0], visit.workspace), texts[0].as_posix()
        if about.kind == "rules" and visit.route == "fleet":
            visit.stay(event=file, tab=None)
        elif about.route != "text" or about.kind == "other" or visit.route == "home":
            visit.go(about.route, file=file)
    elif texts:
        visit.go("home")


ACTIONS = {
    "take-files": _take_files,
    "take-text": _take_text,
    "take-shared": _take_shared,
    "convert": _convert,
}
