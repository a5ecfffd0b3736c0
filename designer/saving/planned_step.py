"""A step while it is put together: the files as they are, and as they will be."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from designer.battle import file as battle_file
from designer.edit.operation import Operation
from designer.files.document import Document
from designer.files.tree import Map
from designer.findings import Finding, HullboxError
from designer.fleet.fleet import Fleet
from designer.fleet.versions import without_cosmetics
from designer.reading.dependants import Dependant, dependants_of
from designer.reading.designs import kind_of
from designer.reading.foreign import is_ours
from designer.reading.inputs import Reading, read
from designer.workspace import library
from designer.workspace.steps import Change
from designer.workspace.workspace import Workspace


class PlannedStep:
    """Files go by their real paths. `before` sees none of the step, and `after` all of it."""

    def __init__(self, operation: Operation, workspace: Workspace) -> None:
        self.real = workspace.store.real
        self.before = workspace
        self.findings: list[Finding] = list(operation.findings)
        self.documents = {self.real(each.path): each for each in operation.documents}
        self.files = {self.real(path): data for path, data in operation.files.items()}
        named = [*(each.path for each in operation.documents), *operation.files]
        self.paths = {self.real(path): path for path in named}
        self._fleets_before: dict[str, Fleet | None] = {
            self.real(fleet.file): fleet for fleet in operation.read
        }
        self._dependants: dict[str, list[Dependant]] = {}
        self._readings: dict[str, Reading] = {}
        self.after = self._as_saved()

    def _as_saved(self) -> Workspace:
        return self.before.with_files(self.files).including(*self.documents.values())

    def put(self, document: Document) -> None:
        """Add a document to the step, in place of whatever it had for that file."""
        real = self.real(document.path)
        if document.encoded() == self.after.data(document.path):
            return
        self.paths.setdefault(real, document.path)
        self.files.pop(real, None)
        self.documents[real] = document
        self.after, self._readings = self._as_saved(), {}

    def put_file(self, path: Path, data: bytes) -> None:
        """Add a file that no other depends on."""
        self.paths[self.real(path)] = path
        self.files[self.real(path)] = data

    def open(self, path: Path) -> Document:
        """A file as the step leaves it so far, ready for one more edit."""
        real = self.real(path)
        if real in self.documents:
            return self.documents[real]
        edited = self.after.open(path)
        return self.after.document(path, edited.source, saved=self.before.store.held_in(real))

    def has(self, path: Path) -> bool:
        """Whether the step changes this file."""
        return self.real(path) in self.paths

    def created(self) -> list[Path]:
        """The files that the step makes."""
        is_file = self.before.store.is_file
        return [p for p in self.paths.values() if not is_file(p) and self.after.is_file(p)]

    def deleted(self) -> list[Path]:
        """The files that it deletes."""
        return [self.paths[real] for real, data in self.files.items() if data is None]

    def edited(self, kind: str) -> list[Path]:
        """The files of one kind that it changes."""
        is_file = self.before.store.is_file
        kept = (p for p in self.paths.values() if is_file(p) and self.after.is_file(p))
        return [path for path in kept if self._kind(path) == kind]

    def changed_classes(self) -> list[Path]:
        """The designs' files in which it changes more than the looks."""
        changed = []
        for path in self.edited("design"):
            before, after = self.tree_before(path), self.tree_after(path)
            if (
                before is None
                or after is None
                or without_cosmetics(before) != without_cosmetics(after)
            ):
                changed.append(path)
        return changed

    def fleets_touched(self) -> list[Path]:
        """The fleets in the step, and those that use a class it changes or a file it deletes."""
        own = [path for path in self.paths.values() if self._kind(path) == "fleet"]
        deleted = [path for path in self.deleted() if self.tree_before(path) is not None]
        users = self.dependants([*self.changed_classes(), *deleted], "fleet")
        return [*own, *(each.path for each in users if not self.has(each.path))]

    def _kind(self, path: Path) -> str | None:
        document = self.documents.get(self.real(path))
        node = document.tree if document else self.tree_before(path) or self.tree_after(path)
        return None if node is None else kind_of(node)

    def tree_before(self, path: Path) -> Map | None:
        """What a file said, if it could be read as one of Hullbox's."""
        return _tree(path, self.before)

    def tree_after(self, path: Path) -> Map | None:
        """What it will say."""
        if document := self.documents.get(self.real(path)):
            return document.tree
        return _tree(path, self.after)

    def fleet_before(self, path: Path) -> Fleet | None:
        """The fleet that a file held, if it could be read."""
        real = self.real(path)
        if real not in self._fleets_before:
            self._fleets_before[real] = _fleet_of(read([path], self.before.aside()))
        return self._fleets_before[real]

    def battle_before(self, path: Path) -> battle_file.BattleFile:
        """A battle's record as its file holds it."""
        return battle_file.BattleFile.read(self.before.data(path), str(path))

    def fleet_after(self, path: Path) -> Fleet | None:
        """The fleet that it will hold."""
        return _fleet_of(self.reading_after(path))

    def reading_after(self, path: Path) -> Reading:
        """All that will be read from a file."""
        real = self.real(path)
        if real not in self._readings:
            self._readings[real] = read([path], self.after.aside())
        return self._readings[real]

    def dependants(self, paths: Iterable[Path], kind: str = "") -> list[Dependant]:
        """The files of any kind, or of one, that referred to any of these."""
        found: dict[str, Dependant] = {}
        for path in paths:
            real = self.real(path)
            if real not in self._dependants:
                self._dependants[real] = dependants_of(path, self.before)
            found |= {self.real(each.path): each for each in self._dependants[real]}
        return [each for each in found.values() if kind in ("", each.kind)]

    def changes(self) -> list[Change]:
        """What is to be saved, with the operation's own documents first and in their order."""
        held_in = self.before.store.held_in
        changes = [
            Change(real, each.saved, each.encoded()) for real, each in self.documents.items()
        ]
        changes += [Change(real, held_in(real), data) for real, data in self.files.items()]
        return [change for change in changes if change.old != change.new]


def _tree(path: Path, workspace: Workspace) -> Map | None:
    is_long = path.name.endswith(
        (battle_file.SUFFIX, library.SUFFIX)
    )  # and nothing follows from them
    with suppress(HullboxError):
        node = None if is_long else workspace.peek(path)
        return node if isinstance(node, Map) and is_ours(node) else None
    return None


def _fleet_of(reading: Reading) -> Fleet | None:
    return None if reading.inputs[0].foreign else next(iter(reading.fleets), None)
