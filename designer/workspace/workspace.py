"""The files of one piece of work, each read once, with any documents that are not yet saved."""

import copy
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

from designer import games, limits
from designer.files.document import Document
from designer.files.parsing import Expansion, parse, parse_within
from designer.files.source import Source, decode
from designer.files.tree import Map, Node, place_of, plain, text_at
from designer.files.writing import as_json
from designer.findings import NOWHERE, Finding, Place, input_error
from designer.rules import formula_budget
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import Rulebook
from designer.workspace.disk import DiskStore
from designer.workspace.games import game_node
from designer.workspace.library import Library
from designer.workspace.memory import MemoryStore
from designer.workspace.overlay import Overlay
from designer.workspace.rulebooks import Rulebooks
from designer.workspace.steps import short_path
from designer.workspace.store import Store

StrPath = str | os.PathLike[str]
_Path = TypeVar("_Path", Path, str)


class Workspace:
    """One run's view of a store. To see later changes, make another.

    `rules` override those that any file names. `files_read` lists every path that was asked for.
    """

    def __init__(self, store: Store | None = None, rules: Iterable[StrPath] = ()) -> None:
        formula_budget.begin_run()
        self.store = store or DiskStore()
        self._notices = list(self.store.notices())
        self.extra_rules = [text_at(os.fspath(path), NOWHERE) for path in rules]
        self.files_read: dict[Path, None] = {}
        self.rulebooks = Rulebooks(self)
        self.stocks: dict[tuple[Path, str], list[Map]] = {}  # of events, by their place and game
        self.appraisals: dict[tuple[Place, Rulebook, str], Appraisal] = {}  # the last of each
        self._parsed: dict[str, tuple[Node, list[Finding]]] = {}
        self._games: dict[int, GameInfo] = {}  # by the identity of its file's tree
        self._folders: dict[str, str] = {}
        self._expansion = Expansion()
        self._unsaved: dict[str, Document] = {}

    @property
    def notices(self) -> list[Finding]:
        """Warnings that belong to no one file, such as of an interrupted save."""
        self._notices += self.store.notices()
        return self._notices

    @cached_property
    def library(self) -> Library:
        """The player's library of ship classes."""
        return Library(*self.store.library_location())

    def in_memory(self, files: Mapping[str, bytes]) -> "Workspace":
        """Return a new in-memory workspace of just these files, with the same library."""
        other = Workspace(MemoryStore(files))
        other.library = self.library
        return other

    def including(self, *documents: Document) -> "Workspace":
        """Return the workspace as it would be if these documents were saved."""
        other = copy.copy(self)
        added = {self.store.real(document.path): document for document in documents}
        other._unsaved = self._unsaved | added
        other.rulebooks = self.rulebooks.reading_from(other)
        return other

    def scratch_copy(self) -> "Workspace":
        """Return a copy through which files can be read without adding to these warnings."""
        return self.with_files({})

    def with_files(self, changes: Mapping[_Path, bytes | None]) -> "Workspace":
        """Return the workspace as it would be if these files had these bytes. None deletes."""
        other = self.including()
        files = {self.store.real(path): data for path, data in changes.items()}
        other._parsed = {real: tree for real, tree in self._parsed.items() if real not in files}
        other._unsaved = {real: doc for real, doc in self._unsaved.items() if real not in files}
        if files:
            other.store = Overlay(self.store, files)
            other.stocks = {}
            vars(other).pop("library", None)  # the cached one reads from the old store
        return other

    def is_file(self, path: Path) -> bool:
        """Return whether there is a file here, saved or not."""
        return self._unsaved_document(path) is not None or self.store.is_file(path)

    def _unsaved_document(self, path: Path) -> Document | None:
        # Resolving a path is slow, and usually nothing is unsaved.
        return self._unsaved.get(self.store.real(path)) if self._unsaved else None

    def data(
        self, path: Path, most: int = limits.FILE_BYTES, named_at: Place | None = None
    ) -> bytes:
        """Return a file's bytes. `named_at` is where another file referred to it, if one did."""
        self.files_read[path] = None
        document = self._unsaved_document(path)
        if document:
            return document.encoded()
        return self.store.read(path, most, named_at)

    def tree(self, path: Path, named_at: Place | None = None) -> Node:
        """Return a file's tree. It is the same object each time, by whatever path it is reached."""
        self.files_read[path] = None
        real = self.store.real(path)
        if real in self._unsaved:
            return self._unsaved[real].tree
        if real not in self._parsed:
            source = decode(self.data(path, named_at=named_at), str(path))
            tree, warnings = parse_within(source.text, str(path), self._expansion)
            self._parsed[real] = tree, [*source.findings, *warnings]
        return self._parsed[real][0]

    def peek(self, path: Path) -> Node:
        """Parse a file without adding it to `files_read`, or its warnings to this workspace's."""
        return _parse_cached(self.store.read(path, limits.FILE_BYTES, None), str(path))

    def game(self, reference: object) -> GameInfo:
        """Return the game that a file or a player names."""
        node = game_node(reference, self)
        return games.load(reference) if node is None else self.game_of(node)

    def game_of(self, node: Map) -> GameInfo:
        """Return the game that a game file's tree describes. Each tree is interpreted once."""
        if id(node) not in self._games:
            self._games[id(node)] = games.of_file(node)
        return self._games[id(node)]

    def warnings(self) -> list[Finding]:
        """Return the warnings from decoding and parsing the saved files read so far."""
        findings = []
        for real, (_, warnings) in self._parsed.items():
            if real not in self._unsaved:
                findings += warnings
        return findings

    def folder_of(self, file: StrPath) -> Path:
        """Return the folder that a file's references start from. For a link, the target's."""
        file = os.fspath(file)
        if file not in self._folders:
            folder = os.path.dirname(file)
            real_folder = os.path.dirname(self.store.real(file))
            if file and self.store.real(folder or os.curdir) != (real_folder or os.curdir):
                folder = short_path(real_folder + os.sep)  # the file is a link
            self._folders[file] = folder
        return Path(self._folders[file])

    def beside(self, place: Place, reference: str) -> Path:
        """Resolve a relative path that is written in a file, at `place`."""
        folder, link_folder = self.folder_of(place.file), Path(place.file).parent
        path = self._join(folder, reference)
        if folder != link_folder and not self.is_file(path):
            # A file that was saved through a link may have paths that start from the link.
            from_link = self._join(link_folder, reference)
            return from_link if self.is_file(from_link) else path
        return path

    def _join(self, folder: Path, reference: str) -> Path:
        joined = os.path.join(folder, reference.replace("\\", "/"))
        normal = os.path.normpath(joined)  # wrong after a linked folder, so it is checked
        is_same = ".." not in reference or self.store.real(normal) == self.store.real(joined)
        return Path(normal if is_same else joined)

    def reference(self, path: Path, folder: Path) -> str:
        """Return the path by which a file in this folder should refer to `path`."""
        real = self.store.real(path)
        try:
            return Path(os.path.relpath(real, self.store.real(folder))).as_posix()
        except ValueError:  # on another Windows drive
            return Path(real).as_posix()

    def short_path(self, real: str) -> str:
        """Return a real path relative to the current folder, if it is inside that."""
        return real.removeprefix(os.path.join(self.store.real(os.curdir), ""))

    def relink(self, reference: str, folder: Path) -> str:
        """Rewrite a path from one file, so that it works from a file in this folder."""
        return self.reference(self.beside(place_of(reference), reference), folder)

    def open(self, path: Path) -> Document:
        """Return a file as a document, ready to be edited."""
        document = self._unsaved_document(path)
        if document:
            return document
        data = self.data(path)
        return self.document(path, decode(data, str(path)), saved=data)

    def document(self, path: Path, source: Source, saved: bytes | None = None) -> Document:
        """Return a document with this text, which finds its game through this workspace."""
        return replace(Document.of(path, source, saved), game_named=self.game)

    def require_absent(self, path: Path) -> None:
        """Raise if a new file here would replace something."""
        if self.is_file(path) or self.store.is_folder(path):
            message = "this file is already there. Choose another name."
            raise input_error("exists", message, Place(str(path)))

    def create(self, path: Path, text: str) -> Document:
        """Return a document for a new file. The text is converted if the name ends in .json."""
        self.require_absent(path)
        document = self.document(path, Source(text))
        if path.suffix.lower() == ".json":
            text = json.dumps(as_json(plain(document.tree)), indent=2)
            return self.document(path, Source(f"{text}\n"))
        return document

    def last_saved_bytes(self, path: Path) -> bytes | None:
        """Return the last bytes of a missing file, if Hullbox ever saved or deleted it."""
        real = self.store.real(path)
        with self.store.locked() as history:
            step = next(history.of_file(real), None)
            if step is None:
                return None
            change = history.change(step, real)
        return change.old if change.new is None else change.new

    def saved_versions(self, path: Path) -> list[bytes]:
        """Return a file's bytes before each edit since its last change by hand, latest first."""
        real = self.store.real(path)
        with self.store.locked() as history:
            edits = history.edits_leading_to(real, self.store.current_bytes(real))
            return [before for _, before in edits if before is not None]


@lru_cache(maxsize=32)
def _parse_cached(data: bytes, file: str) -> Node:
    return parse(decode(data, file).text, file)


@contextmanager
def editing(store: Store | None = None, rules: Iterable[StrPath] = ()) -> Iterator[Workspace]:
    """Yield a workspace that no other edit can change between its reading and its saving."""
    store = store or DiskStore()
    with store.locked():
        yield Workspace(store, rules)
