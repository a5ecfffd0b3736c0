"""Files that are not Hullbox's own, handed to the formats that may know them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from designer import formats, games
from designer.files.parsing import parse
from designer.files.shipped import sample_games
from designer.files.tree import Map, Node, tree_at
from designer.findings import NOWHERE, HullboxError, Place, unreadable
from designer.games.foreign import Imported
from designer.games.game import Game
from designer.reading.designs import rulebook_for
from designer.rules.stack import Rulebook
from designer.workspace.games import game_files_near
from designer.workspace.workspace import Workspace

_OUR_SUFFIXES = (".yaml", ".yml", ".json")
_STARTS_AS_OURS = re.compile(rb"^\W*(game|kind)\"?\s*:", re.MULTILINE)
POST_SUFFIXES = (".txt", ".md", ".eml")


class Posts(NamedTuple):
    """Says that players' posts are to be read too, and of which game if that is known."""

    game: Game | None = None


class ForeignFaultError(HullboxError):
    """The file is in another tool's format, and has these faults."""


class _Surroundings(NamedTuple):
    workspace: Workspace
    game: Game | None = None  # that the player has named

    def games(self, file: str) -> Iterator[Game]:
        yield from games.each()
        samples = (parse(path.read_text("utf-8"), str(path)) for path in sample_games().values())
        for node in (*samples, *game_files_near(Place(file), self.workspace)):
            assert isinstance(node, Map)
            with suppress(HullboxError):
                yield self.workspace.game_of(node)
        yield from [self.game] if self.game else []

    def book(self, keys: Mapping[str, object]) -> Rulebook[Any]:
        return rulebook_for(tree_at(keys, NOWHERE), self.workspace)

    def shelved(self, game: str, name: str, navy: str, place: Place) -> dict[str, Any]:
        return self.workspace.library.by_name(game, name, navy, place).design


def is_ours(root: Node) -> bool:
    """Whether a file says that it is Hullbox's. Other tools' files have a `kind` too."""
    return isinstance(root, Map) and (
        "game" in root or ("kind" in root and "schema-version" not in root)
    )


def opened(path: Path, workspace: Workspace, posts: Posts | None = None) -> Node | Imported:
    """A file's tree; or, if it is not Hullbox's own, what another format makes of it."""
    around, file = _Surroundings(workspace, posts.game if posts else None), str(path)
    if posts and path.suffix.lower() not in _OUR_SUFFIXES:
        data = workspace.data(path)
        if not _STARTS_AS_OURS.search(data):
            return _exactly(data, file, around) or _post(data, file, around, posts)
    try:
        root = workspace.tree(path)
    except HullboxError:
        if imported := _exactly(workspace.data(path), file, around):
            return imported
        raise
    if root is None or is_ours(root):
        return root
    return _exactly(workspace.data(path), file, around) or root


def _exactly(data: bytes, file: str, around: _Surroundings) -> Imported | None:
    try:
        return formats.read(data, file, around)
    except HullboxError as error:
        raise ForeignFaultError(error.findings) from None


def _post(data: bytes, file: str, around: _Surroundings, posts: Posts) -> Imported:
    if imported := formats.read_post(data, file, around, posts.game):
        return imported
    loose = [game.title for game, form in formats.each() if form.is_loose]
    wanted = f"{posts.game.title} " if posts.game else ""
    message = f"there is no {wanted}ship in this. A post needs the ship's size and its fittings."
    if posts.game and posts.game.title not in loose:
        message = (
            f"there is no {wanted}ship in this. "
            f"Of that game, only text that Hullbox wrote can be read."
        )
    raise unreadable("no-ship", message, Place(file))
