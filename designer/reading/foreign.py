"""Opens files that may not be Hullbox's own, by offering them to the other formats."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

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
from designer.workspace.reference_search import SUFFIXES
from designer.workspace.workspace import Workspace

if TYPE_CHECKING:
    from designer.formats.spreadsheets.grid import Grid

_STARTS_AS_OURS = re.compile(rb"^\W*(game|kind)\"?\s*:", re.MULTILINE)
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
SHEET_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
IMPORT_SUFFIXES = (".txt", ".md", ".eml", *SHEET_SUFFIXES)


class Importing(NamedTuple):
    """Has `read` take posts and spreadsheets too, with what the player says of them."""

    game: GameInfo | None = None
    columns: Mapping[str, str] = {}  # what each holds, by its heading or its letter


class ForeignFaultError(HullboxError):
    """The faults of a file that is in another tool's format."""


class _Surroundings(NamedTuple):
    """What a format's reader may look up: games, rulebooks and library classes."""

    workspace: Workspace
    game: GameInfo | None = None  # the one that the player has named

    def games(self, file: str) -> Iterator[GameInfo]:
        yield from games.each()
        samples = (parse(path.read_text("utf-8"), str(path)) for path in sample_games().values())
        for node in (*samples, *game_files_near(Place(file), self.workspace)):
            assert isinstance(node, Map)
            with suppress(HullboxError):
                yield self.workspace.game_of(node)
        if self.game:
            yield self.game

    def book(self, keys: Mapping[str, object]) -> Rulebook[Any]:
        return rulebook_for(tree_at(keys, NOWHERE), self.workspace)

    def shelved(self, game: str, name: str, navy: str, place: Place) -> dict[str, Any]:
        return self.workspace.library.by_name(game, name, navy, place).design


def is_hullbox_file(root: Node) -> bool:
    """Return whether a tree says that it is Hullbox's. Other tools' files have a `kind` too."""
    return isinstance(root, Map) and (
        "game" in root or ("kind" in root and "schema-version" not in root)
    )


def is_report(root: Node) -> bool:
    """Return whether a tree is the output of a command's `--json`."""
    return isinstance(root, Map) and {"ok", "findings"} <= root.keys()


def open_foreign_file(
    path: Path, workspace: Workspace, importing: Importing | None = None
) -> Node | Imported:
    """Return a Hullbox file's tree, or else what another format imports from the file.

    If no format reads it but its kind can be recognised, the error says what it seems to be.
    """
    context = _Surroundings(workspace, importing.game if importing else None)
    if path.suffix.lower() in SHEET_SUFFIXES:
        return _read_spreadsheet(path, context, importing)
    if importing and path.suffix.lower() not in SUFFIXES:
        data = workspace.data(path)
        if not _STARTS_AS_OURS.search(data):
            return _read_text(data, str(path), context, importing)
    return _read_tree(path, context)


def _read_tree(path: Path, context: _Surroundings) -> Node | Imported:
    """Read a file as YAML or JSON, which may turn out to be another tool's."""
    workspace, file = context.workspace, str(path)
    try:
        root = workspace.tree(path)
    except HullboxError:
        data = workspace.data(path)
        imported = _read_known_format(data, file, context)
        if imported:
            return imported
        _raise_if(file_kinds.markup_fault(data, file))
        raise
    if root is None or is_hullbox_file(root) or is_report(root):
        return root
    data = workspace.data(path)
    imported = _read_known_format(data, file, context)
    if imported:
        return imported
    _raise_if(file_kinds.markup_fault(data, file) or file_kinds.json_fault(data, file))
    return root


def _raise_if(fault: Finding | None) -> None:
    if fault:
        raise ForeignFaultError([fault]) from None


def _read_known_format(data: bytes, file: str, context: _Surroundings) -> Imported | None:
    try:
        imported = formats.read(data, file, context)
    except HullboxError as error:
        raise ForeignFaultError(error.findings) from None
    if imported is None:
        _raise_if(file_kinds.binary_fault(data, file))
    return imported


def open_spreadsheet(data: bytes, path: Path) -> list["Grid"]:
    """Return a file's sheets. Raises HullboxError if it is no spreadsheet, or is too large."""
    from designer.formats import spreadsheets  # slow to import, and few runs need it

    file, is_workbook = str(path), file_kinds.is_workbook(data)
    if not is_workbook:
        _raise_if(file_kinds.binary_fault(data, file) or file_kinds.markup_fault(data, file))
    return spreadsheets.read_grids(
        data, file, is_workbook or path.suffix.lower() in WORKBOOK_SUFFIXES
    )


def _read_spreadsheet(path: Path, context: _Surroundings, importing: Importing | None) -> Imported:
    if importing is None:
        message = "this is a spreadsheet. Import it first, to make a design of each row."
        raise input_error("bad-file", message, Place(str(path)))
    from designer.formats import spreadsheets

    try:
        grids = open_spreadsheet(context.workspace.data(path), path)
        return spreadsheets.read(grids, str(path), context, importing.game, importing.columns)
    except HullboxError as error:
        raise ForeignFaultError(error.findings) from None


def _read_text(data: bytes, file: str, context: _Surroundings, importing: Importing) -> Imported:
    """Read another tool's file, or else cells from a spreadsheet, or else a post."""
    from designer.formats import spreadsheets

    known = _read_known_format(data, file, context)
    if known:
        return known
    as_table = spreadsheets.read_pasted(data, file, context, importing.game, importing.columns)
    if as_table and as_table.nodes:
        return as_table
    try:
        return _read_post(data, file, context, importing)
    except HullboxError:
        if as_table and b"\t" in data:  # its fault says more, and its columns can be named
            return as_table
        raise


def _read_post(data: bytes, file: str, context: _Surroundings, importing: Importing) -> Imported:
    _raise_if(file_kinds.json_fault(data, file))  # JSON's keys could pass for the words of a post
    imported = formats.read_post(data, file, context, importing.game)
    if imported:
        return imported
    _raise_if(file_kinds.markup_fault(data, file))
    games_with_posts = [formats.game_of(form).title for form in formats.FORMATS if form.is_post]
    wanted = f"{importing.game.title} " if importing.game else ""
    message = f"there is no {wanted}ship in this. A post needs the ship's size and its fittings."
    if importing.game and importing.game.title not in games_with_posts:
        message = (
            f"there is no {wanted}ship in this. "
            f"Of that game, only text that Hullbox wrote can be read."
        )
    raise input_error("no-ship", message, Place(file))
