"""A step that is being assembled, with views of the files before it and after it."""

from collections.abc import Iterable
from pathlib import Path

from designer.battle import file as battle_file
from designer.edit.operation import Operation
from designer.files.document import Document
from designer.files.tree import Map
from designer.findings import Finding, HullboxError
from designer.fleet.fleet import Fleet
from designer.fleet.versions import comparable_content
from designer.reading.dependants import Dependant, dependants_of_each
from designer.reading.designs import kind_of
from designer.reading.foreign import is_hullbox_file
from designer.reading.inputs import Reading, read
from designer.workspace import library
from designer.workspace.steps import Change
from designer.workspace.workspace import Workspace


class PlannedStep:
    """The files that one step will change, keyed by real path.

    `before` is the workspace without the step, and `after` is the workspace with all of it.
    """

    def __init__(self, operation: Operation, workspace: Workspace) -> None:
        self.real = workspace.store.real
        self.before = workspace
        self.findings: list[Finding] = list(operation.findings)
        self.documents = {self.real(document.path): document for document in operation.documents}
        self.files = {self.real(path): data for path, data in operation.files.items()}
        named = [*(document.path for document in operation.documents), *operation.files]
        self.paths = {self.real(path): path for path in named}
        self._fleets_before: dict[str, Fleet | None] = {
            self.real(fleet.file): fleet for fleet in operation.read
        }
        self._dependants: dict[str, list[Dependant]] = {}
        self._readings: dict[str, Reading] = {}
        self.after = self._workspace_after()

    def _workspace_after(self) -> Workspace:
        return self.before.with_files(self.files).including(*self.documents.values())

    def put(self, document: Document) -> None:
        """Add a document to the step, replacing any earlier version of that file."""
        real = self.real(document.path)
        if document.encoded() == self.after.data(document.path):
            return
        self.paths.setdefault(real, document.path)
        self.files.pop(real, None)
        self.documents[real] = document
        self.after, self._readings = self._workspace_after(), {}

    def put_file(self, path: Path, data: bytes) -> None:
        """Add a file that no other depends on, without refreshing `after`."""
        self.paths[self.real(path)] = path
        self.files[self.real(path)] = data

    def open(self, path: Path) -> Document:
        """Return a file's document with the step's edits so far."""
        real = self.real(path)
        if real in self.documents:
            return self.documents[real]
        edited = self.after.open(path)
        return self.after.document(path, edited.source, saved=self.before.store.current_bytes(real))

    def has(self, path: Path) -> bool:
        """Return whether the step changes this file."""
        return self.real(path) in self.paths

    def created(self) -> list[Path]:
        """Return the files that the step creates."""
        is_file = self.before.store.is_file
        return [
            path for path in self.paths.values() if not is_file(path) and self.after.is_file(path)
        ]

    def deleted(self) -> list[Path]:
        """Return the files that the step deletes."""
        return [self.paths[real] for real, data in self.files.items() if data is None]

    def edited(self, kind: str) -> list[Path]:
        """Return the existing files of one kind that the step changes."""
        is_file = self.before.store.is_file
        kept = (path for path in self.paths.values() if is_file(path) and self.after.is_file(path))
        return [path for path in kept if self._kind(path) == kind]

    def changed_classes(self) -> list[Path]:
        """Return the design files in which the step changes more than appearance."""
        changed = []
        for path in self.edited("design"):
            before, after = self.tree_before(path), self.tree_after(path)
            if (
                before is None
                or after is None
                or comparable_content(before) != comparable_content(after)
            ):
                changed.append(path)
        return changed

    def fleets_touched(self) -> list[Path]:
        """Return the fleets in the step, and those that use a changed class or a deleted file."""
        in_step = [path for path in self.paths.values() if self._kind(path) == "fleet"]
        deleted = [path for path in self.deleted() if self.tree_before(path) is not None]
        users = self.dependants([*self.changed_classes(), *deleted], "fleet")
        return [*in_step, *(user.path for user in users if not self.has(user.path))]

    def _kind(self, path: Path) -> str | None:
        document = self.documents.get(self.real(path))
        node = document.tree if document else self.tree_before(path) or self.tree_after(path)
        return None if node is None else kind_of(node)

    def tree_before(self, path: Path) -> Map | None:
        """Return a file's tree before the step, or None if it is not a readable Hullbox file."""
        return _tree(path, self.before)

    def tree_after(self, path: Path) -> Map | None:
        """Return a file's tree after the step, or None if it is not a readable Hullbox file."""
        document = self.documents.get(self.real(path))
        return document.tree if document else _tree(path, self.after)

    def fleet_before(self, path: Path) -> Fleet | None:
        """Return the fleet in a file before the step, or None if it cannot be read."""
        real = self.real(path)
        if real not in self._fleets_before:
            self._fleets_before[real] = _fleet_of(read([path], self.before.scratch_copy()))
        return self._fleets_before[real]

    def battle_before(self, path: Path) -> battle_file.BattleFile:
        """Return a battle's file as it is before the step."""
        return battle_file.BattleFile.read(self.before.data(path), str(path))

    def fleet_after(self, path: Path) -> Fleet | None:
        """Return the fleet in a file after the step, or None if it cannot be read."""
        return _fleet_of(self.reading_after(path))

    def reading_after(self, path: Path) -> Reading:
        """Return the result of reading a file after the step."""
        real = self.real(path)
        if real not in self._readings:
            self._readings[real] = read([path], self.after.scratch_copy())
        return self._readings[real]

    def dependants(self, paths: Iterable[Path], kind: str = "") -> list[Dependant]:
        """Return the files that referred to these before the step, optionally of one kind."""
        users: dict[str, Dependant] = {}
        reals = {path: self.real(path) for path in paths}
        unknown = [path for path, real in reals.items() if real not in self._dependants]
        for path, found in dependants_of_each(unknown, self.before).items():
            self._dependants[reals[path]] = found
        for real in reals.values():
            users |= {self.real(user.path): user for user in self._dependants[real]}
        return [user for user in users.values() if kind in ("", user.kind)]

    def changes(self) -> list[Change]:
        """Return the changes to save, with the operation's own documents first and in order."""
        current_bytes = self.before.store.current_bytes
        changes = [
            Change(real, document.saved, document.encoded())
            for real, document in self.documents.items()
        ]
        changes += [Change(real, current_bytes(real), data) for real, data in self.files.items()]
        return [change for change in changes if change.old != change.new]


def _tree(path: Path, workspace: Workspace) -> Map | None:
    if path.name.endswith((battle_file.SUFFIX, library.SUFFIX)):
        return None  # these are slow to parse, and no other file depends on what they say
    try:
        node = workspace.peek(path)
    except HullboxError:
        return None
    return node if isinstance(node, Map) and is_hullbox_file(node) else None


def _fleet_of(reading: Reading) -> Fleet | None:
    if reading.inputs[0].foreign or not reading.fleets:
        return None
    return reading.fleets[0]
