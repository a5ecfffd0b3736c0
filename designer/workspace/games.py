"""The game that a file names: by a word, by a game file's path, or by holding that file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from designer import games, limits
from designer.files.tree import Map, Node, Text, place_of
from designer.findings import Finding, HullboxError, Place, input_error
from designer.rules.game_info import GameInfo
from designer.rules.layers import carried_game, is_a_path
from designer.text.spelling import slug
from designer.text.words import join_words, quoted
from designer.workspace.store import Store

_SAYS_GAME = re.compile(rb"kind\W{1,6}game\b", re.IGNORECASE)
_MOST_LOOKED_AT = 400  # files in a folder, for one whose game is known only by its word


class Files(Protocol):
    """What finding games and rules files needs of a `Workspace`, which describes each member."""

    store: Store
    imposed: list[Text]

    @property
    def notices(self) -> list[Finding]: ...
    def is_file(self, path: Path) -> bool: ...
    def tree(self, path: Path, named_at: Place | None = None) -> Node: ...
    def game(self, reference: object) -> GameInfo: ...
    def beside(self, place: Place, reference: str) -> Path: ...
    def reference(self, path: Path, folder: Path) -> str: ...


def is_game_file(node: object) -> bool:
    """Whether a tree describes a game."""
    return isinstance(node, Map) and slug(str(node.get("kind"))) == "game"


def game_node(reference: object, workspace: Files) -> Map | None:
    """The game file that a reference stands for. None, if it is a word for no such file."""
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
    return _game_called(str(reference), place, workspace)


def _game_called(word: str, place: Place, workspace: Files) -> Map | None:
    """The nearest game file with this word. If another is as near, the player is asked which."""
    found = [node for node in game_files_near(place, workspace) if word_of(node) == slug(word)]
    if not found:
        return None
    files = [Path(node.place.file) for node in found]
    rivals = [file.name for file in dict.fromkeys(files) if file.parent == files[0].parent]
    if len(rivals) > 1:
        message = (
            f"{join_words(rivals, 'and')} are each the game {quoted(word)}, "
            f"and {rivals[0]} is used. "
            "Write the path of the one that you mean."
        )
        workspace.notices.append(Finding("which-game", message, place, "warning"))
    return found[0]


def word_of(game_file: Map) -> str:
    """The word by which other files can name a game."""
    return slug(str(game_file.get("game")))


def game_files_near(place: Place, workspace: Files) -> Iterator[Map]:
    """Those in a file's own folder, and then in the folder above."""
    store = workspace.store
    for folder in (workspace.beside(place, "."), workspace.beside(place, "..")):
        with suppress(HullboxError):
            names = sorted(name for name in store.names_in(folder) if is_a_path(name))
            for path in (folder / name for name in names[:_MOST_LOOKED_AT]):
                if node := _if_a_game(path, workspace):
                    yield node


def _if_a_game(path: Path, workspace: Files) -> Map | None:
    with suppress(HullboxError):
        if _SAYS_GAME.search(workspace.store.read(path, limits.FILE_BYTES, None)):
            node = workspace.tree(path)
            return node if isinstance(node, Map) and is_game_file(node) else None
    return None


def require_same(game: GameInfo, reference: object, workspace: Files, what: str) -> None:
    """Raise unless a file's `game` is this game: its word, its file, or a true copy of that."""
    if isinstance(reference, str) and slug(reference) == game.name:
        return
    other = workspace.game(reference)
    if other.name != game.name:
        message = f"{what} for {other.title}, and not for {game.title}. Use what is for one game."
    elif other is game or _content(other) == _content(game):
        return
    else:
        message = f"{what} for another version of {game.title}. Have both name one game file."
    raise input_error("wrong-game", message, place_of(reference))


def _content(game: GameInfo) -> object:
    return game.source and carried_game(game.source)


def reference_to(game: GameInfo, folder: Path, workspace: Files) -> object:
    """How a file in this folder should name a game."""
    if game.source is None:
        return game.name
    place = game.source.node.place
    if place.key or not workspace.is_file(Path(place.file)):  # it is written inside another file
        return carried_game(game.source)
    return workspace.reference(Path(place.file), folder)
