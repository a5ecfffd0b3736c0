"""One request while it is answered: what it says, the files that it sees, and what it has done."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from designer import games
from designer.app.keeping import Keeping
from designer.app.listing import TEXT_SUFFIXES, Listing
from designer.app.messages import Reply, address, misunderstood
from designer.edit.operation import Operation
from designer.files.document import Document
from designer.files.shipped import is_shipped
from designer.files.tree import Map
from designer.findings import Finding, HullboxError, Place, unreadable
from designer.fleet.fleet import Fleet
from designer.games.game import Game
from designer.reading.designs import game_named_in
from designer.reading.inputs import Reading, read
from designer.reading.refits import UNSETTLED
from designer.reading.takeovers import free_path
from designer.rules.layers import is_a_path
from designer.saving import steps
from designer.workspace.folder import Folder
from designer.workspace.steps import Origin, random_id
from designer.workspace.workspace import Workspace

Download = Callable[[str], bytes]

_WORD = re.compile("[A-Za-z0-9]{1,32}")


class View(NamedTuple):
    """A template, what to fill it with, and for a whole screen, its title."""

    template: str
    context: Mapping[str, Any]
    title: str = ""


@dataclass
class Memory:
    """What the app keeps between requests. None of it is needed to open a file."""

    listing: Listing
    keeping: Keeping | None = None  # if the files are in a browser's storage
    download: Download | None = None  # how to fetch a file from the web, if that may be done
    arrival: Mapping[str, Any] = field(default_factory=dict)  # the account of the last import
    replies: dict[str, tuple[Origin, Reply]] = field(default_factory=dict)  # the last to each tab
    # Those of the last battle, with a mark of every other file.
    fleets: tuple[str, dict[Path, Fleet]] = field(default_factory=lambda: ("", {}))
    # What the last screen read, with the mark that the folder then had.
    readings: tuple[str, Mapping[Path, Reading]] = field(default_factory=lambda: ("", {}))
    print_options: dict[str, str] = field(default_factory=dict)  # the last that were chosen
    previews: dict[str, Any] = field(default_factory=dict)  # the last print preview, by its address


class Visit:
    """An edit changes `route` and `query` to say where the player should now be."""

    def __init__(self, folder: Folder, memory: Memory, route: str, query: dict[str, str]) -> None:
        self.folder, self.memory, self.route, self.query = folder, memory, route, query
        self.device = _word(query.pop("device", "app"))
        self.form: Mapping[str, object] = {}
        self.origin = Origin(self.device, random_id(), "0")
        self.workspace = self._fresh()
        self.notice = ""  # what was done, if the screen does not show it
        self.can_undo = ""  # the id of the step that the notice offers to undo
        self._step = ""  # the id of the one that it has saved
        self.warnings: list[Finding] = []
        self.is_rehearsal = False  # then `save` only shows the documents to this visit
        self._readings: dict[Path, Reading] = {}

    @property
    def listing(self) -> Listing:
        """The folder's files."""
        return self.memory.listing

    def take(self, form: Mapping[str, object]) -> None:
        """Be given what an edit's request says, and with that which press it comes from."""
        self.form = form
        if "tab" in form:
            self.origin = Origin(self.device, _word(self.text("tab")), _word(self.text("press")))

    def here(self, **changes: object) -> str:
        """This screen's address, with some of its query changed."""
        return address(self.route, self.query, **changes)

    def listed(self, name: str) -> list[str]:
        """A list that the address holds."""
        return list(filter(None, self.query.get(name, "").split("\n")))

    def go(self, route: str, **query: object) -> None:
        """Answer with another screen."""
        self.route, self.query = route, {key: str(value) for key, value in query.items() if value}

    def stay(self, **changes: object) -> None:
        """Answer with this screen, with some of its query changed."""
        self.go(self.route, **{**self.query, **changes})

    @property
    def file(self) -> Path:
        """The file that the screen is of."""
        return self.path(self.query.get("file", ""))

    def path(self, name: str) -> Path:
        """A file that the page has named. Hidden files and programs are none of its business."""
        path = Path(name)
        is_hidden = any(part.startswith(".") for part in path.parts) and not is_shipped(path)
        if is_hidden or path.suffix.lower() not in TEXT_SUFFIXES:
            raise unreadable("bad-file", "this is not a file that the app can open.", Place(name))
        return path

    def game(self, named: str) -> Game:
        """The game that the page has named: by its word, or by its file if it is the folder's."""
        own = self.listing.own_games().get(named)
        file = Path(own.file) if own else self.path(named) if is_a_path(named) else None
        node = self.workspace.tree(file) if file else None
        return game_named_in(node, self.workspace) if isinstance(node, Map) else games.load(named)

    def game_title(self, word: str) -> str:
        """What to call a game."""
        if own := self.listing.own_games().get(word):
            return own.game_title or own.name
        return games.title(word) if word in games.names() else word.capitalize()

    def free_path(self, name: str, folder: Path = Path(), suffix: str = ".yaml") -> Path:
        """A path for a new file that is called after this name."""
        return free_path(name, folder, self.workspace, suffix)

    def holds(self, path: Path, data: bytes) -> bool:
        """Whether a file is there, with just these bytes."""
        with suppress(HullboxError):
            return self.workspace.data(path, len(data)) == data
        return False

    def text(self, name: str, otherwise: str | None = None) -> str:
        """A field of the form."""
        value = self.form.get(name, otherwise)
        if not isinstance(value, str | int | float):
            raise misunderstood()
        return str(value).encode(errors="replace").decode()

    def whole(self, name: str) -> int:
        """A field of the form that the page itself filled in with a whole number."""
        if not isinstance(value := self.form.get(name), int):
            raise misunderstood()
        return value

    def steps(self, name: str = "path") -> list[str | int]:
        """A field of the form that is the path of a key."""
        steps = self.form.get(name)
        if not (isinstance(steps, list) and steps and all(isinstance(s, str | int) for s in steps)):
            raise misunderstood()
        return steps

    def read(self, path: Path) -> Reading:
        """What a file holds, as it now stands."""
        if path not in self._readings:
            self._readings[path] = read([path], self.workspace)
        return self._readings[path]

    def perform(self, operation: Operation) -> None:
        """Save an operation as this request's one step."""
        if self.is_rehearsal:
            self.workspace, self._readings = self.workspace.including(*operation.documents), {}
            return
        saved = steps.save(operation, self.workspace, self.origin.step_id)
        self._step = saved.step.id if saved.step else ""
        # The strip at the foot of the screen tells of a refit.
        self.warnings += [each for each in saved.findings if each.rule != UNSETTLED]
        paths = (document.path for document in operation.documents)
        self.workspace, self._readings = (
            saved.workspace,
            dict(zip(paths, saved.readings, strict=True)),
        )

    def save(self, title: str, *documents: Document) -> None:
        """Save edited documents, unless one cannot be understood."""
        self.perform(Operation(title, documents))

    def save_files(self, title: str, files: Mapping[Path, bytes | None]) -> None:
        """Give files these bytes, or delete them."""
        self.perform(Operation(title, files=files))

    def recall(self, stamp: str) -> None:
        """Take over what the last screen read, if no file has changed since."""
        if self.memory.readings[0] == stamp:
            self._readings = {**self.memory.readings[1], **self._readings}

    def hand_on(self, stamp: str) -> None:
        """Leave the reading of the screen's own file for the next request."""
        own = Path(self.query.get("file", ""))
        self.memory.readings = stamp, {own: self._readings[own]} if own in self._readings else {}

    def refresh(self) -> None:
        """See the files afresh."""
        self.workspace, self._readings = self._fresh(), {}

    def _fresh(self) -> Workspace:
        """An entry is always seen as its event's organiser sees it."""
        event = self.listing.event_over(self.query.get("file", ""))
        return Workspace(self.folder, [event] if event else ())

    def tell(self, notice: str, can_undo: bool = False) -> None:
        """Say what was done, and perhaps offer to undo the step that was just saved."""
        self.notice, self.can_undo = notice, self._step if can_undo else ""


def version_of(data: bytes) -> str:
    """A mark of what a file holds, by which the page says what it last saw."""
    return sha256(data).hexdigest()[:16]


def _word(text: str) -> str:
    """A part of a step's id, which goes into the names of drafts on the disk."""
    if not _WORD.fullmatch(text):
        raise misunderstood()
    return text
