"""Finds the game that a file refers to: by name, by a game file's path, or written inline."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from designer import games, limits
from designer.files.tree import Map, Node, Text, place_of
from designer.findings import Finding, HullboxError, Place, input_error
from designer.rules.game_info import GameInfo
from designer.rules.layers import embeddable_game, is_a_path
from designer.text.spelling import slug
from designer.text.words import join_words, quoted
from designer.workspace.store import Store

_KIND_IS_GAME = re.compile(rb"kind\W{1,6}game\b", re.IGNORECASE)
_MAX_FILES_SEARCHED = 400  # in each folder, when looking for a game file by the game's name


class WorkspaceView(Protocol):
    """The part of `Workspace` that finding games and rules needs, without an import cycle."""

    store: Store
    extra_rules: list[Text]

    @property
    def notices(self) -> list[Finding]: ...
    def is_file(self, path: Path) -> bool: ...
    def tree(self, path: Path, named_at: Place | None = None) -> Node: ...
    def game(self, reference: object) -> GameInfo: ...
    def beside(self, place: Place, reference: str) -> Path: ...
    def reference(self, path: Path, folder: Path) -> str: ...


def is_game_file(node: object) -> bool:
    """Return whether a tree describes a game."""
    return isinstance(node, Map) and slug(str(node.get("kind"))) == "game"


def game_node(reference: object, workspace: WorkspaceView) -> Map | None:
    """Return the game file's tree for a reference, or None for a shipped or unknown game."""
    place = place_of(reference)
    if isinstance(reference, str) and is_a_path(reference):
        node = workspace.tree(workspace.beside(place, reference), place if place.file else None)
        if not (isinstance(node, Map) and is_game_file(node)):
            message = f'{quoted(reference)} is not a game file. One starts with "kind: game".'
            raise input_error("not-a-game", message, place if place.file else Place(reference))
        return node
    if isinstance(reference, Map):
        return reference
    if games.is_shipped(reference) or slug(str(reference)) in games.names():
        return None
    return _nearest_game_named(str(reference), place, workspace)


def _nearest_game_named(name: str, place: Place, workspace: WorkspaceView) -> Map | None:
    """Return the nearest game file with this name. Warns if its folder has several."""
    matches = [
        node for node in game_files_near(place, workspace) if game_name_of(node) == slug(name)
    ]
    if not matches:
        return None
    files = [Path(node.place.file) for node in matches]
    rivals = [file.name for file in dict.fromkeys(files) if file.parent == files[0].parent]
    if len(rivals) > 1:
        message = (
            f"{join_words(rivals, 'and')} are each the game {quoted(name)}, "
            f"and {rivals[0]} is used. "
            "Write the path of the one that you mean."
        )
        workspace.notices.append(Finding("which-game", message, place, "warning"))
    return matches[0]


def game_name_of(game_file: Map) -> str:
    """Return the name by which other files can refer to a game file's game."""
    return slug(str(game_file.get("game")))


def game_files_near(place: Place, workspace: WorkspaceView) -> Iterator[Map]:
    """Yield the game files in a file's own folder, and then those in the folder above."""
    store = workspace.store
    for folder in (workspace.beside(place, "."), workspace.beside(place, "..")):
        with suppress(HullboxError):
            names = sorted(name for name in store.names_in(folder) if is_a_path(name))
            for name in names[:_MAX_FILES_SEARCHED]:
                node = _read_if_game(folder / name, workspace)
                if node:
                    yield node


def _read_if_game(path: Path, workspace: WorkspaceView) -> Map | None:
    with suppress(HullboxError):
        if _KIND_IS_GAME.search(workspace.store.read(path, limits.FILE_BYTES, None)):
            node = workspace.tree(path)
            return node if isinstance(node, Map) and is_game_file(node) else None
    return None


def require_same_game(
    game: GameInfo, reference: object, workspace: WorkspaceView, what: str
) -> None:
    """Raise unless a reference is to this game: by name, by file, or as an exact copy."""
    if isinstance(reference, str) and slug(reference) == game.name:
        return
    other = workspace.game(reference)
    if other.name != game.name:
        message = f"{what} for {other.title}, and not for {game.title}. Use what is for one game."
    elif other is game or _inline_form(other) == _inline_form(game):
        return
    else:
        message = f"{what} for another version of {game.title}. Have both name one game file."
    raise input_error("wrong-game", message, place_of(reference))


def _inline_form(game: GameInfo) -> object:
    return game.source and embeddable_game(game.source)


def game_reference(game: GameInfo, folder: Path, workspace: WorkspaceView) -> object:
    """Return the `game` value with which a file in this folder should refer to a game."""
    if game.source is None:
        return game.name
    place = game.source.node.place
    if place.key or not workspace.is_file(Path(place.file)):  # it is written inside another file
        return embeddable_game(game.source)
    return workspace.reference(Path(place.file), folder)
