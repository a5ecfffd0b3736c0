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
from designer.findings import NOWHERE, Finding, HullboxError, Place, input_error
from designer.formats.base import Imported
from designer.reading import file_kinds
from designer.reading.designs import rulebook_for
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import Rulebook
from designer.workspace.games import game_files_near
from designer.workspace.workspace import Workspace

_OUR_SUFFIXES = (".yaml", ".yml", ".json")
_STARTS_AS_OURS = re.compile(rb"^\W*(game|kind)\"?\s*:", re.MULTILINE)
POST_SUFFIXES = (".txt", ".md", ".eml")


class Posts(NamedTuple):
    """Says that players' posts are to be read too, and of which game if that is known."""

    game: GameInfo | None = None


class ForeignFaultError(HullboxError):
    """The file is in another tool's format, and has these faults."""


class _Surroundings(NamedTuple):
    workspace: Workspace
    game: GameInfo | None = None  # that the player has named

    def games(self, file: str) -> Iterator[GameInfo]:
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


def _is_report(root: Node) -> bool:
    """Whether a file is what a command wrote with `--json`."""
    return isinstance(root, Map) and {"ok", "findings"} <= root.keys()


def open_foreign_file(
    path: Path, workspace: Workspace, posts: Posts | None = None
) -> Node | Imported:
    """A file's tree; or, if it is not Hullbox's own, what another format makes of it.

    A file that is in no format of theirs is refused as what it seems to be, if that can be told.
    """
    around, file = _Surroundings(workspace, posts.game if posts else None), str(path)
    if posts and path.suffix.lower() not in _OUR_SUFFIXES:
        data = workspace.data(path)
        if not _STARTS_AS_OURS.search(data):
            return _exactly(data, file, around) or _post(data, file, around, posts)
    try:
        root = workspace.tree(path)
    except HullboxError:
        data = workspace.data(path)
        if imported := _exactly(data, file, around):
            return imported
        _refuse(file_kinds.markup_kind(data, file))
        raise
    if root is None or is_ours(root) or _is_report(root):
        return root
    data = workspace.data(path)
    if imported := _exactly(data, file, around):
        return imported
    _refuse(file_kinds.markup_kind(data, file) or file_kinds.json_kind(data, file))
    return root


def _refuse(fault: Finding | None) -> None:
    if fault:
        raise ForeignFaultError([fault]) from None


def _exactly(data: bytes, file: str, around: _Surroundings) -> Imported | None:
    try:
        imported = formats.read(data, file, around)
    except HullboxError as error:
        raise ForeignFaultError(error.findings) from None
    if imported is None:
        _refuse(file_kinds.binary_kind(data, file))
    return imported


def _post(data: bytes, file: str, around: _Surroundings, posts: Posts) -> Imported:
    _refuse(file_kinds.json_kind(data, file))  # whose keys could pass for the words of a post
    if imported := formats.read_post(data, file, around, posts.game):
        return imported
    _refuse(file_kinds.markup_kind(data, file))
    loose = [formats.game_of(form).title for form in formats.FORMATS if form.is_post]
    wanted = f"{posts.game.title} " if posts.game else ""
    message = f"there is no {wanted}ship in this. A post needs the ship's size and its fittings."
    if posts.game and posts.game.title not in loose:
        message = (
            f"there is no {wanted}ship in this. "
            f"Of that game, only text that Hullbox wrote can be read."
        )
    raise input_error("no-ship", message, Place(file))
