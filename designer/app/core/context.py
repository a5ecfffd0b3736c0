"""The state of one request, which is passed to every screen and every action."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from designer import games
from designer.app.core.backup_reminder import BrowserState
from designer.app.core.file_index import TEXT_SUFFIXES, FileIndex
from designer.app.core.messages import Reply, address, bad_request
from designer.app.core.running_searches import RunningSearches
from designer.app.core.running_trials import RunningTrials
from designer.edit.operation import Operation
from designer.exports.printing import Preview
from designer.files.document import Document
from designer.files.shipped import is_shipped
from designer.files.source import decode
from designer.files.tree import Map
from designer.findings import Finding, Place, input_error
from designer.fleet.fleet import Fleet
from designer.reading.designs import game_named_in
from designer.reading.foreign import SHEET_SUFFIXES
from designer.reading.free_paths import free_path
from designer.reading.inputs import Reading, read
from designer.reading.refits import PENDING_REFIT
from designer.rules.game_info import GameInfo
from designer.rules.layers import is_a_path
from designer.saving import steps
from designer.workspace.folder import Folder
from designer.workspace.steps import Origin, random_id
from designer.workspace.workspace import Workspace

Download = Callable[[str], bytes]

_ID = re.compile("[A-Za-z0-9]{1,32}")


class View(NamedTuple):
    """A template and its variables. Only a whole screen has a title."""

    template: str
    variables: Mapping[str, Any]
    title: str = ""


@dataclass
class AppState:
    """What the app keeps between requests. None of it is needed to open a file."""

    index: FileIndex
    browser_state: BrowserState | None = None  # None unless this is a static site
    download: Download | None = None  # None if the app may not fetch from the web
    import_report: Mapping[str, Any] = field(default_factory=dict)  # of the last import
    last_replies: dict[str, tuple[Origin, Reply]] = field(default_factory=dict)  # by tab
    print_options: dict[str, str] = field(default_factory=dict)  # as last chosen
    trials: RunningTrials = field(default_factory=RunningTrials)
    searches: RunningSearches = field(default_factory=RunningSearches)

    # Reading files and laying out pages take most of a request's time, so the last are cached.
    readings: Mapping[Path, Reading] = field(default_factory=dict)
    readings_stamp: str = ""  # the folder's stamp when they were read
    previews: dict[str, Preview] = field(default_factory=dict)  # by address
    # The fleets of the last battle, with the stamp of every file but the battle's own.
    battle_fleets: tuple[str, dict[Path, Fleet]] = field(default_factory=lambda: ("", {}))


class RequestContext:
    """A request's address and form, its view of the files, and what it has done to them.

    An action changes `route` and `query` to choose the screen that is sent back.
    """

    def __init__(self, folder: Folder, state: AppState, route: str, query: dict[str, str]) -> None:
        self.folder = folder
        self.state = state
        self.index = state.index
        self.route = route
        self.query = query
        self.form: Mapping[str, object] = {}
        self.origin = Origin(_checked_id(query.pop("device", "app")), random_id(), "0")
        self.is_dry_run = False  # if so, edits are seen by this request alone, and not saved
        self.notice = ""  # says what was done, where the screen would not show it
        self.undo_step_id = ""  # the step that the notice offers to undo
        self.warnings: list[Finding] = []
        self._saved_step_id = ""
        self._readings: dict[Path, Reading] = {}
        self.reload()

    # The address

    def current_address(self, **changes: object) -> str:
        """Return this screen's address, with these changes to its query."""
        return address(self.route, self.query, **changes)

    def query_list(self, name: str) -> list[str]:
        """Return a parameter that holds a list, one item to a line."""
        return [item for item in self.query.get(name, "").split("\n") if item]

    def query_int(self, name: str, default: int) -> int:
        """Return a parameter as a whole number, or the default if it is not one."""
        text = self.query.get(name, "")
        return int(text) if text.isdecimal() else default

    def redirect(self, route: str, **query: object) -> None:
        """Reply with another screen."""
        self.route = route
        self.query = {key: str(value) for key, value in query.items() if value}

    def update_query(self, **changes: object) -> None:
        """Reply with this screen, with these changes to its query. None removes a parameter."""
        self.redirect(self.route, **{**self.query, **changes})

    # The form

    def set_form(self, form: Mapping[str, object]) -> None:
        """Store an edit's form, and note which tab and press it came from."""
        self.form = form
        if "tab" in form:
            self.origin = self.origin._replace(
                tab=_checked_id(self.form_text("tab")), press=_checked_id(self.form_text("press"))
            )

    def form_text(self, name: str, default: str | None = None) -> str:
        """Return a field as text. Without a default, the field is required."""
        value = self.form.get(name, default)
        if not isinstance(value, str | int | float):
            raise bad_request()
        return str(value).encode(errors="replace").decode()

    def form_int(self, name: str) -> int:
        """Return a field that the page, and not the player, fills with a whole number."""
        value = self.form.get(name)
        if not isinstance(value, int):
            raise bad_request()
        return value

    def form_file(self, name: str) -> Path:
        """Return the file that a field names."""
        return self.checked_path(self.form_text(name))

    def form_key_path(self) -> list[str | int]:
        """Return the field `path`, which leads to a key of the document."""
        path = self.form.get("path")
        if isinstance(path, list) and path and all(isinstance(step, str | int) for step in path):
            return path
        raise bad_request()

    # Reading files

    @property
    def file(self) -> Path:
        """The path of the file that the screen shows."""
        return self.checked_path(self.query.get("file", ""))

    def open_document(self) -> Document:
        """Return the screen's file as a document to edit."""
        return self.workspace.open(self.file)

    def file_text(self) -> str:
        """Return the text of the screen's file, even if it cannot be parsed."""
        return decode(self.workspace.data(self.file), str(self.file)).text

    def checked_path(self, name: str) -> Path:
        """Return a path that the page has sent. Refuse a hidden file, or one with no screen."""
        path = Path(name)
        is_hidden = any(part.startswith(".") for part in path.parts) and not is_shipped(path)
        if is_hidden or path.suffix.lower() not in (*TEXT_SUFFIXES, *SHEET_SUFFIXES):
            raise input_error("bad-file", "this is not a file that the app can open.", Place(name))
        return path

    def free_path(self, name: str, folder: Path = Path(), suffix: str = ".yaml") -> Path:
        """Return an unused path for a new file, based on this name."""
        return free_path(name, folder, self.workspace, suffix)

    def reference_to(self, path: Path | str) -> str:
        """Return the text by which the screen's file would refer to another file or folder."""
        return self.workspace.reference(Path(path), self.workspace.folder_of(self.file))

    def read(self, path: Path) -> Reading:
        """Return the designs, fleets or rules in a file, with their findings."""
        if path not in self._readings:
            self._readings[path] = read([path], self.workspace)
        return self._readings[path]

    def load_game(self, name: str) -> GameInfo:
        """Return a game, given its name or the path of its game file."""
        game_file = self.index.game_files().get(name)
        if game_file:
            node = self.workspace.tree(Path(game_file.file))
        elif is_a_path(name):
            node = self.workspace.tree(self.checked_path(name))
        else:
            node = None
        return game_named_in(node, self.workspace) if isinstance(node, Map) else games.load(name)

    def load_cache(self, stamp: str) -> None:
        """Reuse what the last screen read, if the folder had this stamp then."""
        if self.state.readings_stamp == stamp:
            self._readings = {**self.state.readings, **self._readings}

    def store_cache(self, stamp: str) -> None:
        """Keep the reading of the screen's file for the next request."""
        file = Path(self.query.get("file", ""))
        self.state.readings = {file: self._readings[file]} if file in self._readings else {}
        self.state.readings_stamp = stamp

    def reload(self) -> None:
        """Forget all that this request has read."""
        # An entry is read under its event's rules, so that it looks as it does to the organiser.
        event = self.index.event_containing(self.query.get("file", ""))
        self.workspace: Workspace = Workspace(self.folder, [event] if event else ())
        self._readings = {}

    # Saving

    def save(self, operation: Operation, notice: str = "") -> None:
        """Save an operation as this request's one step. A notice is shown with an Undo button."""
        if self.is_dry_run:
            self.workspace = self.workspace.including(*operation.documents)
            self._readings = {}
            return
        saved = steps.save(operation, self.workspace, self.origin.step_id)
        self._saved_step_id = saved.step.id if saved.step else ""
        # A pending refit is left out, since the screen asks about it in a strip of its own.
        self.warnings += [finding for finding in saved.findings if finding.rule != PENDING_REFIT]
        self.workspace = saved.workspace
        paths = [document.path for document in operation.documents]
        self._readings = dict(zip(paths, saved.readings, strict=True))
        if notice:
            self.notify(notice, can_undo=True)

    def save_and_notify(self, operation: Operation) -> None:
        """Save an operation, and show its title as the notice."""
        self.save(operation, notice=f"{operation.title}.")

    def save_document(self, title: str, document: Document) -> None:
        """Save an edited document. Raise HullboxError if the edit has made it unreadable."""
        self.save(Operation(title, (document,)))

    def notify(self, notice: str, can_undo: bool = False) -> None:
        """Show a notice. With `can_undo`, it offers to undo the step that was just saved."""
        self.notice = notice
        self.undo_step_id = self._saved_step_id if can_undo else ""


def version_of(data: bytes) -> str:
    """Return a hash of a file's bytes. The page sends it back, to say what it last saw."""
    return sha256(data).hexdigest()[:16]


def _checked_id(text: str) -> str:
    """Refuse all but letters and digits, since a step's id goes into the names of files."""
    if not _ID.fullmatch(text):
        raise bad_request()
    return text
