"""An index of the folder's files: the kind, name and game of each, found from its keys alone."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from designer import games
from designer.battle import file as battle_file
from designer.files.tree import Map, as_list
from designer.findings import HullboxError, Place
from designer.reading.art import PICTURE_SUFFIXES
from designer.reading.designs import kind_of
from designer.reading.fleet_classes import FleetClasses
from designer.reading.folders import ENTRIES_ENDING, event_containing
from designer.reading.foreign import SHEET_SUFFIXES, is_hullbox_file
from designer.rules.layers import CONDITIONS
from designer.text.spelling import slug
from designer.workspace import library
from designer.workspace.folder import Folder
from designer.workspace.games import game_node, is_game_file
from designer.workspace.workspace import Workspace

INDEXED_SUFFIXES = (".yaml", ".yml", ".json")
TEXT_SUFFIXES = (*INDEXED_SUFFIXES, ".txt", ".url")
FONT_SUFFIXES = (".ttf", ".woff", ".woff2")
USABLE_SUFFIXES = (*TEXT_SUFFIXES, *SHEET_SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES)

_EVENT_TYPE = "Event"  # the `type` of a rules file that sets an event's conditions
_SURROGATE = re.compile("[\ud800-\udfff]")  # what Python makes of a name's bytes that are not UTF-8


class FileInfo(NamedTuple):
    """A summary of one file. Its `kind` is `other` if it is another tool's, or is unreadable."""

    file: str
    kind: str
    name: str
    game: str = ""
    search_text: str = ""
    type: str = ""
    uses: frozenset[str] = frozenset()  # the real paths of a fleet's designs, or a battle's fleets
    player: str = ""
    game_title: str = ""  # set only if its game is defined by a game file
    limit: str = ""
    is_under_way: bool = False  # true of a battle that is not over
    path_hint: str = ""  # its path, if another file has the same name

    @property
    def route(self) -> str:
        """The route of the screen that opens this file."""
        if self.kind == "rules" and self.type == _EVENT_TYPE:
            return "event"
        if self.file.lower().endswith(SHEET_SUFFIXES):
            return "spreadsheet"
        return self.kind if self.kind in ("design", "fleet", "battle", "game", "rules") else "text"

    def matches(self, search: str) -> bool:
        """Return whether it has every word of a search."""
        text = slug(f"{self.file} {self.name} {self.game} {self.search_text}")
        return all(word in text for word in slug(search).split("-"))


class FileIndex:
    """The files of a folder. Each is parsed again only when it changes, as there may be 500."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.misnamed: list[str] = []  # files whose names cannot be put in a page or an address
        self._stamps: dict[str, str] = {}  # of each file, at the last scan
        self._indexed_stamps: dict[str, str] = {}  # of each file, when `_infos` was made
        self._infos: dict[str, FileInfo] = {}
        self._sorted: list[FileInfo] = []

    def scan(self) -> str:
        """Look for changes. Return the folder's stamp, which changes whenever any file does."""
        found = dict(self._folder.versions())
        self._stamps = {name: stamp for name, stamp in found.items() if not _SURROGATE.search(name)}
        self.misnamed = [_SURROGATE.sub("?", name) for name in found if name not in self._stamps]
        return _combined(self._stamps)

    def stamp_without(self, suffix: str) -> str:
        """Return a stamp of all the files but those with this ending."""
        return _combined(
            {name: stamp for name, stamp in self._stamps.items() if not name.endswith(suffix)}
        )

    def names_ending(self, *suffixes: str) -> list[str]:
        """Return the sorted names of the files with any of these endings."""
        names = [name for name in self._stamps if name.lower().endswith(suffixes)]
        return sorted(names, key=str.casefold)

    def files(self, kind: str = "", game: str = "") -> list[FileInfo]:
        """Return every file in order of name, or only those of one kind or one game."""
        if self._indexed_stamps != self._stamps:
            self._update()
        return [
            info for info in self._sorted if kind in ("", info.kind) and game in ("", info.game)
        ]

    def files_outside_events(self, kind: str = "", game: str = "") -> list[FileInfo]:
        """Return the same as `files`, but without the entries that players have sent to events."""
        return [info for info in self.files(kind, game) if not self.event_containing(info.file)]

    def _update(self) -> None:
        workspace = Workspace(self._folder)
        infos = {}
        for name in self.names_ending(*INDEXED_SUFFIXES, *SHEET_SUFFIXES):
            if self._is_unchanged(name) and name in self._infos:
                infos[name] = self._infos[name]
            elif not name.endswith(library.SUFFIX):
                infos[name] = describe_file(Path(name), workspace)
        # A change to a game file, which is `other` while it is broken, may change its designs.
        changed = [
            info
            for name, info in (*self._infos.items(), *infos.items())
            if not self._is_unchanged(name)
        ]
        if any(info.kind in ("game", "other") for info in changed):
            for name, info in infos.items():
                if self._is_unchanged(name) and (info.kind == "other" or info.game_title):
                    infos[name] = describe_file(Path(name), workspace)
        self._infos = infos
        self._sorted = _with_path_hints(
            sorted(infos.values(), key=lambda info: info.name.casefold())
        )
        self._indexed_stamps = self._stamps

    def _is_unchanged(self, name: str) -> bool:
        return self._indexed_stamps.get(name) == self._stamps.get(name)

    def fleets_using(self, design: Path) -> list[FileInfo]:
        """Return the fleets that have ships of the design in this file."""
        real_path = self._folder.real(design)
        return [fleet for fleet in self.files("fleet") if real_path in fleet.uses]

    def battles_of(self, fleet: Path) -> list[FileInfo]:
        """Return the unfinished battles that a fleet is in."""
        real_path = self._folder.real(fleet)
        return [
            info for info in self.files("battle") if real_path in info.uses and info.is_under_way
        ]

    def game_files(self) -> dict[str, FileInfo]:
        """Return the file of each of the folder's own games, by the game's name.

        A game with no file of its own gets a file that holds a copy of it.
        """
        holders = {
            info.game: info for info in self.files() if info.game_title and info.kind != "game"
        }
        return holders | {info.game: info for info in self.files("game")}

    def game_title(self, name: str) -> str:
        """Return the title of the game with this name."""
        game_file = self.game_files().get(name)
        if game_file:
            return game_file.game_title or game_file.name
        return games.title(name) if name in games.names() else name.capitalize()

    def event_containing(self, file: str) -> Path | None:
        """Return the event that has this file in its folder of entries, if any does."""
        return event_containing(Path(file), self._stamps.__contains__)


def entries_folder(event: Path) -> Path:
    """Return the folder that holds an event's entries."""
    return event.with_name(event.stem + ENTRIES_ENDING)


def _with_path_hints(files: list[FileInfo]) -> list[FileInfo]:
    """Give a `path_hint` to the files that would look the same in a list."""
    counts = Counter((info.kind, info.game, info.name) for info in files)
    for position, info in enumerate(files):
        if counts[info.kind, info.game, info.name] > 1:
            files[position] = info._replace(path_hint=info.file)
    return files


def _combined(stamps: Mapping[str, str]) -> str:
    return sha256(repr(sorted(stamps.items())).encode(errors="replace")).hexdigest()[:16]


def describe_file(path: Path, workspace: Workspace, with_uses: bool = True) -> FileInfo:
    """Return a summary of one file. Finding what a fleet `uses` is slow, as it loads the game."""
    unknown = FileInfo(file=path.as_posix(), kind="other", name=path.name)
    if path.suffix.lower() in SHEET_SUFFIXES:
        return unknown
    try:
        if path.name.endswith(battle_file.SUFFIX):
            return _describe_battle(path, workspace)
        node = workspace.tree(path)
        if not isinstance(node, Map) or not is_hullbox_file(node):
            return unknown
        kind = kind_of(node)
        if kind == "battle":
            return _describe_battle(path, workspace)
        game, game_title = _game_of(node, workspace)
    except HullboxError:
        return unknown
    ships = [*as_list(node.get("ships")), *as_list(node.get("designs"))]
    ship_names = [f"{_text(ship, 'name')} {_text(ship, 'design')}" for ship in ships]
    is_event = kind == "rules" and any(key in node for key in CONDITIONS)
    needs_uses = kind == "fleet" and game and with_uses
    return FileInfo(
        file=path.as_posix(),
        kind=kind,
        name=_text(node, "name") or path.stem,
        game=game,
        search_text=" ".join((_text(node, "type"), _text(node, "faction"), *ship_names)),
        type=_EVENT_TYPE if is_event else _text(node, "type"),
        uses=frozenset(_design_paths(node, workspace) if needs_uses else ()),
        player=_text(node, "player"),
        game_title=game_title,
        limit=_text(node, "limit"),
    )


def _game_of(node: Map, workspace: Workspace) -> tuple[str, str]:
    """Return the name of a file's game, and its title if a game file defines it."""
    if not node.get("game"):
        return "", ""
    definition = node if is_game_file(node) else game_node(node["game"], workspace)
    if definition:
        return slug(_text(definition, "game")), _text(definition, "name")
    return games.canonical(node["game"]), ""


def _describe_battle(path: Path, workspace: Workspace) -> FileInfo:
    record = battle_file.BattleFile.read(workspace.data(path), str(path))
    fleets = [workspace.beside(Place(str(path)), fleet) for fleet in record.fleets]
    return FileInfo(
        file=path.as_posix(),
        kind="battle",
        name=record.name,
        game=slug(record.game),
        type=_stage_of(record),
        uses=frozenset(workspace.store.real(fleet) for fleet in fleets),
        is_under_way=not record.is_over,
    )


def _stage_of(record: battle_file.BattleFile) -> str:
    if record.is_over:
        return "Over"
    return "Being recorded" if record.paper else f"Turn {record.turn}"


def _text(node: object, key: str) -> str:
    """Return a key's text on one line, or "" if it has none."""
    value = node.get(key) if isinstance(node, Map) else None
    return " ".join(value.split()) if isinstance(value, str) else ""


def design_reference(ship: object) -> object:
    """Return the design of an item of a fleet's `ships`, which may be the design's name alone."""
    return ship.get("design") if isinstance(ship, Map) else ship


def _design_paths(fleet: Map, workspace: Workspace) -> Iterator[str]:
    """Yield the real path of each design file that a fleet refers to."""
    try:
        classes = FleetClasses(fleet, workspace)
    except HullboxError:  # its game file has a fault
        return
    references = [design_reference(ship) for ship in as_list(fleet.get("ships"))]
    for reference in {each for each in references if isinstance(each, str)}:
        if slug(reference) not in classes.inline:
            try:
                yield workspace.store.real(classes.path_of(reference))
            except HullboxError:  # the file is missing, but may come back
                yield workspace.store.real(workspace.beside(fleet.place, f"{reference}.yaml"))
