"""The files that depend on a file."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from designer.files.tree import Map, as_list, tree_at
from designer.findings import HullboxError, Place
from designer.reading.designs import kind_of
from designer.reading.foreign import is_ours
from designer.rules.layers import CONDITIONS
from designer.text.spelling import slug
from designer.workspace.games import game_node, is_game_file, word_of
from designer.workspace.workspace import Workspace

_NAMES_A_CLASS = ("design", "ships")
_NAMES_A_FILE = ("game", "event", "rules", "extends", "faction", "stock", "art", "silhouette")
_HOLDS_REFERENCES = (*_NAMES_A_CLASS, *_NAMES_A_FILE, "fleets", "designs", "grant")


class Dependant(NamedTuple):
    """A file that refers to another."""

    path: Path
    node: Map

    @property
    def kind(self) -> str:
        """`fleet`, `design`, `battle` and so on; and for rules that set conditions, `event`."""
        kind = kind_of(self.node)
        return "event" if kind == "rules" and self.node.keys() & set(CONDITIONS) else kind

    @property
    def name(self) -> str:
        """What to call it."""
        name = self.node.get("name")
        return " ".join(name.split()) if isinstance(name, str) else self.path.name

    def __str__(self) -> str:
        return f"the {self.kind} {self.name}"


def dependants_of(path: Path, workspace: Workspace) -> list[Dependant]:
    """The files that name this one, or would if it were there."""
    wanted, found = _folded(path, workspace), []
    for each in _mentioning(path.name.partition(".")[0], path, workspace):
        named = (_folded(other, workspace) for other in _paths_in(each.node, workspace))
        if wanted in named and _folded(each.path, workspace) != wanted:
            found.append(each)
    return found


def users_of_word(game_file: Map, path: Path, workspace: Workspace) -> list[Dependant]:
    """The files that name a game by the word that this game file has, and find some game by it."""
    word, found = word_of(game_file), []
    for each in _mentioning(word.partition("-")[0], path, workspace):
        game = each.node.get("game")
        if isinstance(game, str) and slug(game) == word and not is_game_file(each.node):
            with suppress(HullboxError):
                found += [each] if game_node(game, workspace) else []
    return found


def events_near(path: Path, workspace: Workspace) -> list[Dependant]:
    """The events that have a stock, which may be a folder or a part of the library."""
    return [each for each in _mentioning("stock", path, workspace) if each.kind == "event"]


def game_files(path: Path, workspace: Workspace) -> list[Dependant]:
    """The player's own games, as far as they can be found from here. Each must have `tracks`."""
    return [each for each in _mentioning("tracks", path, workspace) if each.kind == "game"]


def _mentioning(word: str, near: Path, workspace: Workspace) -> Iterator[Dependant]:
    """Only the files with this word in their text are parsed, which is far quicker than all."""
    seen = set()
    for path in workspace.store.search(word.casefold(), near):
        real = workspace.store.real(path)
        if real not in seen:
            seen.add(real)
            node = _references_in(path, workspace)
            if node is not None:
                yield Dependant(path, node)


def _references_in(path: Path, workspace: Workspace) -> Map | None:
    """The tree of one of Hullbox's files. A battle that is over depends on nothing."""
    with suppress(HullboxError):
        if battle := _as_battle(workspace.store.held_in(workspace.store.real(path))):
            own = {key: battle.get(key) for key in ("kind", "name", "fleets")}
            node: Map = tree_at(own, Place(str(path)))
            return None if battle.get("final_fleets") else node
        tree = workspace.peek(path)
        if isinstance(tree, Map) and is_ours(tree):
            return tree
    return None


def _as_battle(data: bytes | None) -> dict[str, object] | None:
    """A battle's log is long, and is read far quicker as JSON than as a tree."""
    with suppress(ValueError, RecursionError):
        record = json.loads(data or b"")
        if isinstance(record, dict) and record.get("kind") == "battle":
            return record
    return None


def _paths_in(file: Map, workspace: Workspace) -> Iterator[Path]:
    """Every path at which a file would look for something."""
    own_designs = (each for each in as_list(file.get("designs")) if isinstance(each, Map))
    inline = {slug(str(each.get("name"))) for each in own_designs}
    for key, reference in dict.fromkeys(_references(file)):
        if key not in _NAMES_A_CLASS:
            yield workspace.beside(file.place, reference)
        elif slug(reference) not in inline:
            yield workspace.beside(file.place, reference)
            yield workspace.beside(file.place, f"{reference}.yaml")


def _references(node: Map) -> Iterator[tuple[str, str]]:
    for key in _HOLDS_REFERENCES:
        for value in as_list(node.get(key)):
            if isinstance(value, Map):
                yield from _references(value)
            elif isinstance(value, str):
                yield key, value


def _folded(path: Path, workspace: Workspace) -> str:
    """A folder may be moved to a disk that ignores case, so here that is never a difference."""
    return workspace.store.real(path).casefold()
