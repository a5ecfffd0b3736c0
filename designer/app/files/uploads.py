"""Adds the files, text and links that are dropped or pasted on the page to the folder."""

from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from designer.app.core.context import RequestContext, View, version_of
from designer.app.core.file_index import (
    FONT_SUFFIXES,
    INDEXED_SUFFIXES,
    USABLE_SUFFIXES,
    FileInfo,
    describe_file,
    entries_folder,
)
from designer.app.core.messages import bad_request
from designer.app.files import share_links
from designer.edit.event_entries import take_entries
from designer.edit.incoming_files import Parcel, choose_paths, group_files, import_operation
from designer.edit.library import LibrarySource, add_to_library, read_library_source
from designer.edit.operation import Operation, combine_operations
from designer.edit.safe_names import with_safe_names
from designer.exports.conversions import (
    ConvertedFile,
    compare_prices,
    convert,
)
from designer.files.file_names import FileNames
from designer.files.tree import text_at
from designer.files.zips import unzip_files
from designer.findings import Finding, HullboxError, Place, input_error
from designer.reading.art import PICTURE_SUFFIXES
from designer.reading.foreign import SHEET_SUFFIXES, Importing, open_spreadsheet
from designer.reading.hull_pictures import hull_picture
from designer.reading.inputs import read
from designer.text.words import plural, quoted
from designer.workspace import library
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace


def uploaded_files(context: RequestContext) -> list[tuple[Path, bytes]]:
    """Return the files in the form, under names that are safe to save."""
    sent = context.form.get("files")
    files = sent if isinstance(sent, list) else []
    try:
        decoded = [(str(file["name"]), b64decode(file["data"], validate=True)) for file in files]
    except (TypeError, KeyError, ValueError):
        raise bad_request() from None
    safe_files, warnings = with_safe_names(decoded)
    context.warnings += warnings
    return safe_files


def uploaded_picture(context: RequestContext) -> tuple[Path, bytes]:
    """Return the form's one picture, with a path for it beside the screen's file.

    Raises HullboxError unless it could be a hull.
    """
    files = uploaded_files(context)
    if len(files) != 1 or files[0][0].suffix.lower() not in PICTURE_SUFFIXES:
        message = (
            "a hull is one PNG, JPEG or SVG picture, seen from above. Save it as one of those."
        )
        raise input_error("bad-file", message)
    ((sent, data),) = files
    path = context.file.parent / sent.name
    if not _is_saved(context, path, data):
        path = context.free_path(sent.stem, context.file.parent, sent.suffix.lower())
    reference = text_at(context.reference_to(path), Place(str(context.file)))
    hull_picture(reference, None, context.workspace.with_files({path: data}))
    return path, data


def show_report(context: RequestContext) -> View:
    """Return the screen that says what the last import made, guessed and left out."""
    variables = {"files": [], "findings": [], "where": _line_of, **context.state.import_report}
    return View("imported.html", variables, title="Imported")


def _line_of(place: Place) -> str:
    return f"Line {place.line}." if place.line else ""


def _upload_files(context: RequestContext) -> None:
    files = uploaded_files(context)
    upload = _Upload(context)
    for path, data in files:
        try:
            upload.add_file(path, data)
        except HullboxError as error:
            if len(files) == 1:
                raise
            context.warnings += error.findings
    upload.save()


def _paste_text(context: RequestContext) -> None:
    """Add a share link, the text of a Hullbox file, or a forum post."""
    data = context.form_text("value").encode()
    payload = share_links.find_payload(context.form_text("value"))
    if payload:
        data = share_links.decode_payload(payload)  # first, so that a broken link is refused here
        if context.route != "event":
            context.redirect("shared", data=payload)
            return
    upload = _Upload(context)
    info = _describe_data("pasted.yaml", data)
    is_ours = info.kind != "other" and (info.game or info.kind != "design")
    if is_ours:
        upload.unnamed_files.append((info.name, data))
    elif not upload.add_if_foreign(Path("pasted.txt"), data):
        message = "that is not a ship, a fleet, a table or a link. Paste the whole of its text."
        raise input_error("bad-file", message)
    upload.save()


def _accept_share_link(context: RequestContext) -> None:
    data = share_links.decode_payload(context.query.get("data", ""))
    info = _describe_data("shared.yaml", data)
    upload = _Upload(context)
    upload.unnamed_files.append((info.name, data))
    paths = upload.save_in_folder()
    if info.route == "event":
        context.redirect("new-fleet", event=paths[data].as_posix())


def _convert(context: RequestContext) -> None:
    """Make Hullbox files from another tool's file that is already in the folder."""
    upload = _Upload(context)
    upload.add_if_foreign(Path(context.file.name), context.workspace.data(context.file))
    upload.save()


def _describe_data(file_name: str, data: bytes) -> FileInfo:
    return describe_file(Path(file_name), Workspace(MemoryStore({file_name: data})))


class _Upload:
    """Collects files, converting those of other tools, and then saves them as one step."""

    def __init__(self, context: RequestContext) -> None:
        self._context = context
        self.unnamed_files: list[tuple[str, bytes]] = []  # each with a name to base a path on
        self._files: list[tuple[Path, bytes]] = []
        self._unzipped: list[Parcel] = []
        self._library_sources: list[LibrarySource] = []
        self._converted: list[ConvertedFile] = []
        self._conversion_warnings: list[Finding] = []

    def add_file(self, path: Path, data: bytes) -> None:
        """Add a file of any kind. A Hullbox file is kept as it is, even if it is broken."""
        suffix = path.suffix.lower()
        if suffix == ".zip":
            self._add_zip(path.name, data)
        elif path.name.endswith(library.SUFFIX):
            self._add_library_source(path.name, data)
        elif suffix in (*PICTURE_SUFFIXES, *FONT_SUFFIXES):
            self._files.append((path, data))
        elif suffix in SHEET_SUFFIXES and self._context.route != "event":
            self.add_spreadsheet(path, data)
        elif not self.add_if_foreign(path, data):
            own_path = path if suffix in INDEXED_SUFFIXES else self._as_yaml(path, data)
            self._files.append((own_path, data))

    def add_spreadsheet(self, path: Path, data: bytes) -> None:
        """Add a spreadsheet as it is, for its own screen to read, unless it cannot be opened."""
        open_spreadsheet(data, path)
        self._files.append((path, data))

    def _as_yaml(self, path: Path, data: bytes) -> Path:
        """Return the path for a Hullbox file with the wrong ending. Refuse any other file."""
        new = path.with_suffix(".yaml")
        if not describe_file(new, self._context.workspace.in_memory({str(new): data})).game:
            what = "a ship, a fleet, a spreadsheet, a rules file, a picture or a font"
            raise input_error("bad-file", f"{quoted(path.name)} is not {what}. It was left out.")
        return new.with_name(new.name.replace(".yaml.yaml", ".yaml"))

    def add_if_foreign(self, path: Path, data: bytes) -> bool:
        """Convert and add another tool's file or a forum post. Return whether it was one."""
        (contents,) = read(
            [path], self._context.workspace.in_memory({str(path): data}), Importing()
        ).inputs
        if not contents.foreign:
            return False
        if contents.columns and self._context.route != "event":  # cells from a spreadsheet
            self.add_spreadsheet(path.with_suffix(".tsv"), data)
            return True
        files, warnings, faults = convert([contents])
        if faults:
            raise HullboxError(faults)
        self._converted += files
        self.unnamed_files += [(file.name, file.data) for file in files]
        self._conversion_warnings += warnings
        return True

    def _add_zip(self, name: str, data: bytes) -> None:
        """Add the files of a zip without converting any, so that a backup comes back as it was."""
        members, warnings = with_safe_names(list(unzip_files(name, data)))
        self._context.warnings += warnings
        files = []
        for path, member in members:
            if path.name.endswith(library.SUFFIX):
                self._add_library_source(path.name, member)
            elif path.suffix.lower() in USABLE_SUFFIXES:
                files.append((path, member))
            else:
                message = f"{quoted(path.as_posix())} is of no use to Hullbox, and was left out."
                self._context.warnings.append(Finding("bad-file", message, severity="warning"))
        self._unzipped += group_files(files)

    def _add_library_source(self, name: str, data: bytes) -> None:
        self._library_sources.append(
            read_library_source(Path(name), self._context.workspace.in_memory({name: data}))
        )

    def save(self) -> None:
        """Save all that was added, and go to the screen that shows it."""
        context = self._context
        if self._files or self._unzipped or self.unnamed_files:
            if context.route == "event":
                self._save_as_entries()
            else:
                self._report_conversions(self.save_in_folder())
        elif self._library_sources:
            context.save(add_to_library(self._library_sources, context.workspace))
            context.redirect("library")
        else:
            raise input_error("bad-file", "there is nothing in that to add.")

    def _save_as_entries(self) -> None:
        context = self._context
        parcels = [*group_files(self._files), *self._unzipped]
        for name, data in self.unnamed_files:
            parcels.append({Path(f"{FileNames().claim(name)}.yaml"): data})
        folder = entries_folder(context.file)
        operation = take_entries(context.file, folder, parcels, context.workspace)
        self._save_with_library(operation, notice=f"{operation.title}.")
        context.warnings += self._conversion_warnings

    def save_in_folder(self) -> dict[bytes, Path]:
        """Save the files without replacing any of the player's. Return their paths by content."""
        context = self._context
        files, new_folders = self._choose_paths()
        restored = list(files)
        named = import_operation(
            self.unnamed_files, Path(), context.workspace.with_files(files)
        ).files
        files |= {path: data for path, data in named.items() if data is not None}
        paths = list(files)
        what = paths[0].name if len(paths) == 1 else plural(len(paths), "file")
        if new_folders:
            what += f" in the folder {quoted(new_folders[0])}, as yours differ from them"
        new = {path: data for path, data in files.items() if not _is_saved(context, path, data)}
        self._save_with_library(
            Operation(f"Added {what}", files=new, restores=restored),
            notice=f"Added {what}." if new else f"The folder already has {what}.",
        )
        _go_to_added(context, paths)
        return {data: path for path, data in files.items()}

    def _choose_paths(self) -> tuple[dict[Path, bytes], list[str]]:
        """Return the named files by where they will go, and any folders made to avoid a clash."""
        context = self._context
        files: dict[Path, bytes] = {}
        new_folders = []
        for parcel in (*group_files(self._files), *self._unzipped):
            replaceable = [
                path
                for path in parcel
                if path not in files and _is_unedited_club_file(context, path)
            ]
            places = choose_paths(parcel, context.workspace.with_files(files), replaceable)
            files |= {places[path]: data for path, data in parcel.items()}
            if len(parcel) > 1:
                new_folders += [new.parts[0] for old, new in places.items() if new != old]
        return files, new_folders

    def _save_with_library(self, operation: Operation, notice: str) -> None:
        operations = [operation]
        if self._library_sources:
            operations.append(add_to_library(self._library_sources, self._context.workspace))
        self._context.save(combine_operations(operation.title, operations), notice)

    def _report_conversions(self, paths: dict[bytes, Path]) -> None:
        """Go to the report of the import, if it has anything to say."""
        if self._conversion_warnings or any(_has_price_remark(file) for file in self._converted):
            self._context.state.import_report = {
                "files": [(file, paths[file.data].as_posix()) for file in self._converted],
                "findings": self._conversion_warnings,
                "compared": compare_prices,
            }
            self._context.redirect("imported")


def _has_price_remark(file: ConvertedFile) -> bool:
    """Return whether there is anything to say about a design's posted price and Hullbox's."""
    comparisons = [compare_prices(design, posted) for design, posted in file.designs]
    return any(remark for _, remark in comparisons)


def _is_saved(context: RequestContext, path: Path, data: bytes) -> bool:
    """Return whether the folder already has exactly this file."""
    with suppress(HullboxError):
        return context.workspace.data(path, len(data)) == data
    return False


def _is_unedited_club_file(context: RequestContext, path: Path) -> bool:
    """Return whether a file is just as a club's site delivered it, so that it is no loss."""
    state = context.state.browser_state
    if state is None:
        return False
    data = context.folder.current_bytes(context.folder.real(path))
    return bool(data and state.delivered.get(path.as_posix()) == version_of(data))


def _go_to_added(context: RequestContext, paths: Sequence[Path]) -> None:
    """Open the file if just one was added, or else go home. Pictures and fonts change nothing."""
    sheets = [path for path in paths if path.suffix.lower() in SHEET_SUFFIXES]
    if len(sheets) == len(paths) == 1:
        context.redirect("spreadsheet", file=sheets[0].as_posix())
        return
    if not sheets and not any(path.suffix.lower() in INDEXED_SUFFIXES for path in paths):
        return
    if len(paths) > 1:
        context.redirect("home")
        return
    info = describe_file(paths[0], context.workspace)
    if info.kind == "rules" and context.route == "fleet":
        context.update_query(event=info.file, tab=None)
    elif info.route != "text" or info.kind == "other" or context.route == "home":
        context.redirect(info.route, file=info.file)


ACTIONS = {
    "take-files": _upload_files,
    "take-text": _paste_text,
    "take-shared": _accept_share_link,
    "convert": _convert,
}
