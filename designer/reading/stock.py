"""An event's stock classes: a folder, a file in any format, or a part of the player's library."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeGuard

from designer.files import shipped
from designer.files.tree import Map, as_list, place_of, tree_at, with_keys
from designer.findings import input_error
from designer.formats.base import Imported
from designer.reading.designs import kind_of
from designer.reading.folders import files_in
from designer.reading.foreign import open_foreign_file
from designer.rules.event import Grant
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.library import matching_classes
from designer.workspace.workspace import Workspace


def stock_of(book: Rulebook, workspace: Workspace) -> list[Map]:
    """The designs that these rules stock, if they stock any. Each is the same node every time."""
    stock = book.rules.stock
    if not isinstance(stock, str):
        return [_design(each) for each in as_list(stock)]
    path = workspace.beside(place_of(stock), stock)
    if (key := (path, book.game.name)) not in workspace.stocks:
        workspace.stocks[key] = _found(path, stock, book.game.name, workspace)
    return workspace.stocks[key]


def _design(node: object) -> Map:
    if not isinstance(node, Map) or not isinstance(node.get("name"), str):
        message = "a design here needs its keys written out, with a name."
        raise input_error("bad-value", message, place_of(node))
    return node


def granted(grant: Grant, book: Rulebook, workspace: Workspace) -> Map:
    """The design of a ship that the event gives."""
    if not isinstance(wanted := grant.design, str):
        return _design(wanted)
    if node := stocked(wanted, book, workspace):
        return node
    if path := _file_named(wanted, workspace) or shipped.sample_called(wanted, book.game.name):
        return _design(workspace.tree(path, place_of(wanted)))
    names = (str(each.get("name")) for each in stock_of(book, workspace))
    message = f"there is no design called {quoted(wanted)} to grant. {suggestion(wanted, names)}"
    if not book.rules.stock:
        message = f"there is no design called {quoted(wanted)} to grant. Name its file."
    raise input_error("unknown-design", message, place_of(wanted))


def on_offer(book: Rulebook, workspace: Workspace) -> list[Map]:
    """Every design that an event stocks or grants."""
    grants = (granted(each, book, workspace) for each in book.rules.grant)
    return list({id(node): node for node in (*stock_of(book, workspace), *grants)}.values())


def stocked(name: str, book: Rulebook, workspace: Workspace) -> Map | None:
    """The stock design of this name, if there is one."""
    stock = stock_of(book, workspace)
    return next((node for node in stock if slug(str(node.get("name"))) == slug(name)), None)


def _found(path: Path, reference: str, game: str, workspace: Workspace) -> list[Map]:
    if workspace.store.is_folder(path):
        files = files_in(path, workspace.store)
        return [node for file in files for node in _designs_in(file, workspace, in_folder=True)]
    if workspace.is_file(path):
        return list(_designs_in(path, workspace, in_folder=False))
    if classes := matching_classes(workspace.library.classes(game), reference):
        return [tree_at(each.design, place_of(reference)) for each in classes]
    message = (
        f"the stock {quoted(str(path))} does not exist, and your library has nothing of that name. "
        "Check the path, which starts from this file."
    )
    raise input_error("missing-file", message, place_of(reference))


def _designs_in(path: Path, workspace: Workspace, in_folder: bool) -> Iterator[Map]:
    """A fleet's own designs count, unless it is one of Hullbox's that only lies in the folder."""
    root = open_foreign_file(path, workspace)
    for node in root.nodes if isinstance(root, Imported) else [root]:
        if isinstance(node, Map) and kind_of(node) == "design":
            yield node
        elif _is_fleet(node) and (node is not root or not in_folder):
            yield from _designs_of(node, workspace)


def _is_fleet(node: object) -> TypeGuard[Map]:
    return isinstance(node, Map) and kind_of(node) == "fleet"


def _designs_of(fleet: Map, workspace: Workspace) -> Iterator[Map]:
    """Those that are written in it, and those in the files that its ships name."""
    for design in (each for each in as_list(fleet.get("designs")) if isinstance(each, Map)):
        keys = ("game", "faction", "edition")
        yield with_keys(design, {key: design.get(key) or fleet.get(key) for key in keys})
    ships = (e.get("design") if isinstance(e, Map) else e for e in as_list(fleet.get("ships")))
    for reference in dict.fromkeys(each for each in ships if isinstance(each, str)):
        if path := _file_named(reference, workspace):
            yield _design(workspace.tree(path, place_of(reference)))


def _file_named(reference: str, workspace: Workspace) -> Path | None:
    beside = (workspace.beside(place_of(reference), reference + end) for end in ("", ".yaml"))
    return next(filter(workspace.is_file, beside), None)
