"""What each file of the folder is, learnt from its keys alone and kept until the file changes."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from designer import games
from designer.battle import file as battle_file
from designer.files.spelling import slug
from designer.files.tree import Map, as_list
from designer.findings import HullboxError, Place
from designer.reading.designs import kind_of
from designer.reading.fleet_classes import FleetClasses
from designer.reading.foreign import is_ours
from designer.rules.layers import CONDITIONS
from designer.workspace import library
from designer.workspace.folder import Folder
from designer.workspace.games import game_node, is_game_file
from designer.workspace.workspace import Workspace

LISTED_SUFFIXES = (".yaml", ".yml", ".json")
TEXT_SUFFIXES = (*LISTED_SUFFIXES, ".txt", ".url")
OVER = "Over"  # the `type` of a battle that has ended
EVENT = "Event"  # and that of rules which set an event's conditions
_ENTRIES = "-entries"
_NOT_TEXT = re.compile("[\ud800-\udfff]")  # what Python makes of a name's bytes that are not UTF-8


class Listed(NamedTuple):
    """A file. Its `kind` is `other` if it is another tool's, or cannot be read at all."""

    file: str
    kind: str
    name: str
    game: str = ""
    words: str = ""  # what a search looks in
    type: str = ""
    uses: frozenset[str] = frozenset()  # the real paths of a fleet's designs, or a battle's fleets
    player: str = ""
    game_title: str = ""  # of a game that is a file
    limit: str = ""
    where: str = ""  # its file, if another has the same name

    @property
    def route(self) -> str:
        """That of the screen which suits it."""
        if self.kind == "rules" and self.type == EVENT:
            return "event"
        return self.kind if self.kind in ("design", "fleet", "battle", "game") else "text"

    def matches(self, search: str) -> bool:
        """Whether every word of a search is found in it."""
        text = slug(f"{self.file} {self.name} {self.game} {self.words}")
        return all(word in text for word in slug(search).split("-"))


class Listing:
    """The files of a folder, in order of name."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.misnamed: list[str] = []  # files whose names cannot be put in a page or an address
        self._marks: dict[str, str] = {}
        self._known: dict[str, tuple[str, Listed]] = {}
        self._listed: tuple[Mapping[str, str], list[Listed]] = {}, []

    def look(self) -> str:
        """Notice what has changed, and give a mark of the whole folder as it now is."""
        marks = dict(self._folder.marks())
        self._marks = {name: mark for name, mark in marks.items() if not _NOT_TEXT.search(name)}
        self.misnamed = [_NOT_TEXT.sub("?", name) for name in marks.keys() - self._marks.keys()]
        return _digest(self._marks)

    def mark_without(self, suffix: str) -> str:
        """A mark of all the files but those with this ending."""
        return _digest({k: mark for k, mark in self._marks.items() if not k.endswith(suffix)})

    def names(self, *suffixes: str) -> list[str]:
        """The files with these endings."""
        return sorted(
            (name for name in self._marks if name.lower().endswith(suffixes)), key=str.casefold
        )

    def all(self, kind: str = "", game: str = "") -> list[Listed]:
        """Every file, or those of one kind and one game."""
        if self._listed[0] != self._marks:
            self._listed = self._marks, self._list()
        return [
            each for each in self._listed[1] if kind in ("", each.kind) and game in ("", each.game)
        ]

    def _list(self) -> list[Listed]:
        workspace, old = Workspace(self._folder), self._known
        names = [n for n in self.names(*LISTED_SUFFIXES) if not n.endswith(library.SUFFIX)]
        known = {n: old[n] for n in names if n in old and old[n][0] == self._marks[n]}
        changed = {n: listed(Path(n), workspace) for n in names if n not in known}
        before = (each for name, (_, each) in old.items() if name not in known)
        if any(each.kind in ("game", "other") for each in (*before, *changed.values())):
            # A change to a game file may change what its designs are.
            stale = (n for n, (_, each) in known.items() if each.kind == "other" or each.game_title)
            changed |= {name: listed(Path(name), workspace) for name in stale}
        known |= {name: (self._marks[name], each) for name, each in changed.items()}
        self._known = known
        found = (known[name][1] for name in names)
        return _told_apart(sorted(found, key=lambda each: each.name.casefold()))

    def fleets_using(self, design: Path) -> list[Listed]:
        """The fleets that have ships of the design in this file."""
        real = self._folder.real(design)
        return [fleet for fleet in self.all("fleet") if real in fleet.uses]

    def battles_of(self, fleet: Path) -> list[Listed]:
        """The battles that a fleet is in, and that are not over."""
        real = self._folder.real(fleet)
        return [each for each in self.all("battle") if real in each.uses and each.type != OVER]

    def own_games(self) -> dict[str, Listed]:
        """For each game that is a file, by its word: that file, or else one that holds a copy."""
        files = sorted(self.all(), key=lambda each: each.kind == "game")
        return {each.game: each for each in files if each.game_title or each.kind == "game"}

    def event_over(self, file: str) -> Path | None:
        """The event among whose entries this file lies, if it does."""
        folders = (each for each in Path(file).parents if each.name.endswith(_ENTRIES))
        stems = (each.as_posix().removesuffix(_ENTRIES) for each in folders)
        names = (f"{stem}{suffix}" for stem in stems for suffix in LISTED_SUFFIXES)
        return next((Path(name) for name in names if name in self._marks), None)


def entries_of(event: Path) -> Path:
    """The folder that holds an event's entries."""
    return event.with_name(event.stem + _ENTRIES)


def _told_apart(files: list[Listed]) -> list[Listed]:
    """Files that would look the same in a list are given their paths."""
    alike = Counter((each.kind, each.game, each.name) for each in files)
    return [
        each._replace(where=each.file) if alike[each.kind, each.game, each.name] > 1 else each
        for each in files
    ]


def _digest(marks: Mapping[str, str]) -> str:
    return sha256(repr(sorted(marks.items())).encode(errors="replace")).hexdigest()[:16]


def listed(path: Path, workspace: Workspace, with_uses: bool = True) -> Listed:
    """What one file is. To find what a fleet `uses`, its game must be loaded."""
    unknown = Listed(path.as_posix(), "other", path.name)
    try:
        if path.name.endswith(battle_file.SUFFIX):
            return _battle(path, workspace)
        node = workspace.tree(path)
        if not isinstance(node, Map) or not is_ours(node):
            return unknown
        if kind_of(node) == "battle":
            return _battle(path, workspace)
        game, title = _game_of(node, workspace)
    except HullboxError:
        return unknown
    kind, name, type_ = kind_of(node), _text(node, "name") or path.stem, _text(node, "type")
    ships = [each for key in ("ships", "designs") for each in as_list(node.get(key))]
    names = (f"{_text(each, 'name')} {_text(each, 'design')}" for each in ships)
    words = " ".join((type_, _text(node, "faction"), *names))
    uses = frozenset(_designs_of(node, workspace) if kind == "fleet" and game and with_uses else ())
    if kind == "rules" and node.keys() & set(CONDITIONS):
        type_ = EVENT
    more = _text(node, "player"), title, _text(node, "limit")
    return Listed(path.as_posix(), kind, name, game, words, type_, uses, *more)


def _game_of(node: Map, workspace: Workspace) -> tuple[str, str]:
    """The word of a file's game; and its title, if the game is a file too."""
    if not node.get("game"):
        return "", ""
    if own := node if is_game_file(node) else game_node(node["game"], workspace):
        return slug(_text(own, "game")), _text(own, "name")
    return games.canonical(node["game"]), ""


def _battle(path: Path, workspace: Workspace) -> Listed:
    record = battle_file.BattleFile.read(workspace.data(path), str(path))
    state = OVER if record.is_over else f"Turn {record.turn}"
    fleets = (workspace.beside(Place(str(path)), each) for each in record.fleets)
    uses = frozenset(map(workspace.store.real, fleets))
    return Listed(path.as_posix(), "battle", record.name, slug(record.game), type=state, uses=uses)


def _text(node: object, key: str) -> str:
    value = node.get(key) if isinstance(node, Map) else None
    return " ".join(value.split()) if isinstance(value, str) else ""


def _designs_of(fleet: Map, workspace: Workspace) -> Iterator[str]:
    try:
        reader = FleetClasses(fleet, workspace)
    except HullboxError:  # its game file has a fault
        return
    entries = (
        each.get("design") if isinstance(each, Map) else each
        for each in as_list(fleet.get("ships"))
    )
    for reference in dict.fromkeys(each for each in entries if isinstance(each, str)):
        if slug(reference) not in reader.inline:
            try:
                yield workspace.store.real(reader.path_of(reference))
            except HullboxError:  # the file is missing, but may come back
                yield workspace.store.real(workspace.beside(fleet.place, f"{reference}.yaml"))
