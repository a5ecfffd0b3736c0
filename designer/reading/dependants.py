"""Finds the files that refer to a given file."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from designer.files.tree import Map, as_list, tree_at
from designer.findings import HullboxError, Place
from designer.reading.designs import kind_of
from designer.reading.foreign import is_hullbox_file
from designer.reading.references import CLASS_KEYS, inline_design_names
from designer.rules.layers import CONDITIONS
from designer.text.spelling import slug
from designer.workspace.games import game_name_of, game_node, is_game_file
from designer.workspace.workspace import Workspace

_FILE_KEYS = ("game", "event", "rules", "extends", "faction", "stock", "art", "silhouette", "words")
_REFERENCE_KEYS = (*CLASS_KEYS, *_FILE_KEYS, "fleets", "designs", "grant")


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
        """The name to show in messages."""
        name = self.node.get("name")
        return " ".join(name.split()) if isinstance(name, str) else self.path.name

    def __str__(self) -> str:
        return f"the {self.kind} {self.name}"


def dependants_of(path: Path, workspace: Workspace) -> list[Dependant]:
    """Return the files that refer to this path, whether or not a file is there."""
    return dependants_of_each([path], workspace)[path]


def dependants_of_each(paths: Iterable[Path], workspace: Workspace) -> dict[Path, list[Dependant]]:
    """Return the files that refer to each path. It searches once for all that share a folder."""
    dependants: dict[Path, list[Dependant]] = {}
    for _, group in groupby(
        sorted(paths, key=lambda path: path.parent), key=lambda path: path.parent
    ):
        siblings = list(group)
        words = [path.name.partition(".")[0] for path in siblings]
        users: dict[str, list[Dependant]] = defaultdict(list)
        for file in _files_mentioning(words, siblings[0], workspace):
            targets = {
                _comparable_path(path, workspace) for path in _paths_in(file.node, workspace)
            }
            for target in targets - {_comparable_path(file.path, workspace)}:
                users[target].append(file)
        dependants |= {path: users[_comparable_path(path, workspace)] for path in siblings}
    return dependants


def users_of_game_name(game_file: Map, path: Path, workspace: Workspace) -> list[Dependant]:
    """Return the files whose `game` is this game file's short name, and resolves to some game."""
    short_name = game_name_of(game_file)
    users = []
    for file in _files_mentioning([short_name.partition("-")[0]], path, workspace):
        game = file.node.get("game")
        if isinstance(game, str) and slug(game) == short_name and not is_game_file(file.node):
            with suppress(HullboxError):
                if game_node(game, workspace):
                    users.append(file)
    return users


def events_near(path: Path, workspace: Workspace) -> list[Dependant]:
    """Return the nearby events with a stock. A stock can include a file without naming it."""
    return [file for file in _files_mentioning(["stock"], path, workspace) if file.kind == "event"]


def game_files(path: Path, workspace: Workspace) -> list[Dependant]:
    """Return the player's game files near a path. Every game file has the key `tracks`."""
    return [file for file in _files_mentioning(["tracks"], path, workspace) if file.kind == "game"]


def _files_mentioning(
    words: Sequence[str], near: Path, workspace: Workspace
) -> Iterator[Dependant]:
    """Yield the Hullbox files with any of these words. That is far quicker than parsing all."""
    seen = set()
    for path in workspace.store.search([word.casefold() for word in words], near):
        real = workspace.store.real(path)
        if real not in seen:
            seen.add(real)
            node = _tree_of(path, workspace)
            if node is not None:
                yield Dependant(path, node)


def _tree_of(path: Path, workspace: Workspace) -> Map | None:
    """Return a Hullbox file's tree. A finished battle depends on nothing, so it gives None."""
    with suppress(HullboxError):
        battle = _as_battle(workspace.store.current_bytes(workspace.store.real(path)))
        if battle:
            header = {key: battle.get(key) for key in ("kind", "name", "fleets")}
            node: Map = tree_at(header, Place(str(path)))
            return None if battle.get("final_fleets") else node
        tree = workspace.peek(path)
        if isinstance(tree, Map) and is_hullbox_file(tree):
            return tree
    return None


def _as_battle(data: bytes | None) -> dict[str, object] | None:
    """Parse the data if it is a battle. Its log is long, and JSON is far quicker than a tree."""
    with suppress(ValueError, RecursionError):
        record = json.loads(data or b"")
        if isinstance(record, dict) and record.get("kind") == "battle":
            return record
    return None


def _paths_in(file: Map, workspace: Workspace) -> Iterator[Path]:
    """Yield every path that a file's references could resolve to."""
    inline = inline_design_names(file)
    for key, reference in dict.fromkeys(_references(file)):
        if key not in CLASS_KEYS:
            yield workspace.beside(file.place, reference)
        elif slug(reference) not in inline:
            yield workspace.beside(file.place, reference)
            yield workspace.beside(file.place, f"{reference}.yaml")


def _references(node: Map) -> Iterator[tuple[str, str]]:
    for key in _REFERENCE_KEYS:
        for value in as_list(node.get(key)):
            if isinstance(value, Map):
                yield from _references(value)
            elif isinstance(value, str):
                yield key, value


def _comparable_path(path: Path, workspace: Workspace) -> str:
    """Return the real path, case-folded, because a folder may move to a disk that ignores case."""
    return workspace.store.real(path).casefold()
