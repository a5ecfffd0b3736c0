"""An event's stock classes: a folder, a file in any format, or a part of the player's library."""

from collections.abc import Iterator
from pathlib import Path

from designer.files import shipped
from designer.files.tree import Map, as_list, place_of, tree_at, with_keys
from designer.findings import input_error
from designer.formats.base import Imported
from designer.reading.designs import kind_of
from designer.reading.folders import files_in
from designer.reading.foreign import open_foreign_file
from designer.reading.references import design_file, design_references
from designer.rules.event import Grant
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.library import matching_classes
from designer.workspace.workspace import Workspace


def stock_of(book: Rulebook, workspace: Workspace) -> list[Map]:
    """Return the designs that these rules stock. Repeated calls return the same node objects."""
    stock = book.rules.stock
    if not isinstance(stock, str):
        return [_require_design(node) for node in as_list(stock)]
    path = workspace.beside(place_of(stock), stock)
    key = path, book.game.name
    if key not in workspace.stocks:
        workspace.stocks[key] = _load_stock(path, stock, book.game.name, workspace)
    return workspace.stocks[key]


def _require_design(node: object) -> Map:
    if not isinstance(node, Map) or not isinstance(node.get("name"), str):
        message = "a design here needs its keys written out, with a name."
        raise input_error("bad-value", message, place_of(node))
    return node


def granted_design(grant: Grant, book: Rulebook, workspace: Workspace) -> Map:
    """Return the design of a ship that the event gives for free."""
    wanted = grant.design
    if not isinstance(wanted, str):
        return _require_design(wanted)
    node = find_in_stock(wanted, book, workspace)
    if node:
        return node
    place = place_of(wanted)
    path = design_file(wanted, workspace, place) or shipped.sample_called(wanted, book.game.name)
    if path:
        return _require_design(workspace.tree(path, place))
    names = (str(design.get("name")) for design in stock_of(book, workspace))
    advice = suggestion(wanted, names) if book.rules.stock else "Name its file."
    message = f"there is no design called {quoted(wanted)} to grant. {advice}"
    raise input_error("unknown-design", message, place)


def offered_designs(book: Rulebook, workspace: Workspace) -> list[Map]:
    """Return every design that an event stocks or grants, each once."""
    grants = (granted_design(grant, book, workspace) for grant in book.rules.grant)
    return list({id(node): node for node in (*stock_of(book, workspace), *grants)}.values())


def find_in_stock(name: str, book: Rulebook, workspace: Workspace) -> Map | None:
    """Return the stock design of this name, if there is one."""
    for node in stock_of(book, workspace):
        if slug(str(node.get("name"))) == slug(name):
            return node
    return None


def _load_stock(path: Path, reference: str, game: str, workspace: Workspace) -> list[Map]:
    if workspace.store.is_folder(path):
        designs: list[Map] = []
        for file in files_in(path, workspace.store):
            designs += _designs_in(file, workspace, in_folder=True)
        return designs
    if workspace.is_file(path):
        return list(_designs_in(path, workspace, in_folder=False))
    classes = matching_classes(workspace.library.classes(game), reference)
    if classes:
        return [tree_at(entry.design, place_of(reference)) for entry in classes]
    message = (
        f"the stock {quoted(str(path))} does not exist, and your library has nothing of that name. "
        "Check the path, which starts from this file."
    )
    raise input_error("missing-file", message, place_of(reference))


def _designs_in(path: Path, workspace: Workspace, in_folder: bool) -> Iterator[Map]:
    """Yield a file's designs. A Hullbox fleet that merely lies in a stock folder gives none."""
    root = open_foreign_file(path, workspace)
    for node in root.nodes if isinstance(root, Imported) else [root]:
        if not isinstance(node, Map):
            continue
        if kind_of(node) == "design":
            yield node
        elif kind_of(node) == "fleet" and (isinstance(root, Imported) or not in_folder):
            yield from _designs_of_fleet(node, workspace)


def _designs_of_fleet(fleet: Map, workspace: Workspace) -> Iterator[Map]:
    """Yield a fleet's inline designs, and those in the files that its ships name."""
    for design in as_list(fleet.get("designs")):
        if isinstance(design, Map):
            keys = ("game", "faction", "edition")
            yield with_keys(design, {key: design.get(key) or fleet.get(key) for key in keys})
    references = [name for name in design_references(fleet.get("ships")) if isinstance(name, str)]
    for reference in dict.fromkeys(references):
        path = design_file(reference, workspace, place_of(reference))
        if path:
            yield _require_design(workspace.tree(path, place_of(reference)))
