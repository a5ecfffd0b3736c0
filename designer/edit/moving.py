"""A ship handed from one fleet to another, with all that it needs to stay the same ship."""

from collections.abc import Iterator
from typing import Any

from designer.edit import paid_versions
from designer.edit.classes import with_design
from designer.edit.fleets import must_settle_first, next_ids, remove_ship
from designer.edit.operation import Operation
from designer.edit.ship_entries import Entries, OpenFleet, entry_data
from designer.edit.validation import preview
from designer.files.document import Document
from designer.files.tree import Map, as_list, place_of, plain
from designer.findings import Finding, input_error
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.text.spelling import key_name, slug
from designer.text.words import format_value

_Arrival = tuple[Document, str]  # the taker's document, and how it refers to the ship's design


def move_ship(giver: OpenFleet, taker: OpenFleet, ship: Ship) -> Operation:
    """It keeps its name, which a shuffled chart follows, and its id if that is free."""
    workspace = giver.workspace
    if workspace.store.real(giver.document.path) == workspace.store.real(taker.document.path):
        message = "those are the same fleet. Name another to move the ship to."
        raise input_error("bad-option", message)
    if ship.game.name != taker.fleet.game.name:
        theirs = taker.fleet.game.title
        message = f"{ship.name} is a {ship.game.title} ship, and this fleet is for {theirs}."
        raise input_error("wrong-game", message, taker.document.place)
    if ship.refit:
        raise must_settle_first(ship)
    entry = entry_data(giver.document, ship)
    if any(slug(other.id) == slug(ship.id) for other in taker.fleet.roster):
        entry["id"] = next(next_ids(taker.fleet))
    residents, tried = list(map(_essence, taker.fleet.ships)), []
    for document, reference in _arrivals(giver, taker, ship, entry["design"]):
        entries = Entries.of(OpenFleet(document, taker.fleet, taker.workspace))
        document = entries.with_new(entry | {"design": reference}).settled()
        document = paid_versions.with_newcomers(document, taker)
        ships = [each for fleet in preview(document, workspace).fleets for each in fleet.ships]
        if ships and list(map(_essence, ships[:-1])) == residents:
            tried.append((document, ships[-1]))
            if _essence(ships[-1]) == _essence(ship):
                break
    # Failing the same ship, the first that can be read. Failing that, saving will say why not.
    same_or_whole = sorted(
        tried, key=lambda t: (_essence(t[1]) != _essence(ship), not t[1].complete)
    )
    document, arrived = same_or_whole[0] if tried else (document, ship)
    return Operation(
        f"Moved {ship.name} to {taker.fleet.name}, as {entry['id']}",
        [document, *remove_ship(giver, ship).documents],  # so that it is never in neither
        findings=list(_differences(ship, arrived, taker)),
        read=[giver.fleet, taker.fleet],
    )


def _essence(ship: Ship) -> tuple[object, ...]:
    """What makes two readings of a ship the same ship, whichever files they came from."""
    design, assemblies = ship.appraisal, full_game(ship.game).assemblies
    outline = full_game(ship.game).outline
    return (
        ship.complete,
        ship.price,
        design.faction,
        [(line.title, line.mass, line.cost) for line in (*design.ledger, *ship.loadout_ledger)],
        [(spec.rule.symbol, spec.rule.text) for _, spec, _ in design.systems],
        design.survey,
        assemblies and assemblies.lines(ship),
        outline and outline(ship),
        slug(str(ship.design.name)).partition("-(")[0],
    )


def _differences(left: Ship, arrived: Ship, taker: OpenFleet) -> Iterator[Finding]:
    messages = []
    if _essence(arrived) != _essence(left):
        change = f"costs {format_value(arrived.price)}, not {format_value(left.price)}"
        change = change if arrived.price != left.price else "has a different card"
        messages.append(
            f"the rules of {taker.fleet.name} apply to {left.name}, so it now {change}."
        )
    if arrived.design.name != left.design.name:
        messages.append(
            f"{taker.fleet.name} has another design called {left.design.name}, "
            f"so that of {left.name} is now called {arrived.design.name}."
        )
    return (Finding("changed-by-move", text, arrived.place, "warning") for text in messages)


def _arrivals(giver: OpenFleet, taker: OpenFleet, ship: Ship, written: str) -> Iterator[_Arrival]:
    """Ways for the taker to have the ship's design: by reference if it can, or else as a copy."""
    inline = any(node is ship.appraisal.node for node in as_list(giver.document.get(["designs"])))
    documents = taker.document, _with_definitions(taker.document, giver)
    if not inline:
        place, workspace = giver.document.place, giver.workspace
        paths = (workspace.beside(place, written + ending) for ending in ("", ".yaml"))
        if path := next(filter(workspace.is_file, paths), None):
            written = workspace.reference(path, workspace.folder_of(taker.document.path))
        elif ship.version and ship.version.node is None:  # a sample, which the taker might shadow
            written = ship.version.reference
        yield from ((document, written) for document in documents)
    data = _copy(giver, taker, ship, inline)
    yield from (with_design(document, data) for document in documents)
    if spelt_out := ship.game.spelt_out(ship.appraisal):
        yield with_design(taker.document, data | spelt_out)


def _with_definitions(document: Document, giver: OpenFleet) -> Document:
    """The document with what the giver defines for its ships, such as weapons, and it lacks."""
    for key in giver.fleet.game.fleet_keys:
        theirs = plain(giver.document.get([key]))
        if theirs and not document.get([key]):
            document = document.set([key], theirs)
        elif isinstance(theirs, dict) and isinstance(document.get([key]), dict):
            for name in [name for name in theirs if document.get([key, name]) is None]:
                document = document.set([key, name], theirs[name])
    return document


def _copy(giver: OpenFleet, taker: OpenFleet, ship: Ship, inline: bool) -> dict[str, Any]:
    """The ship's design for the taker's `designs`, with what it had from its old fleet."""
    workspace, node = taker.workspace, ship.appraisal.node

    def relinked(reference: object) -> Any:
        if isinstance(reference, Map):
            bases = list(map(relinked, as_list(reference.get("extends"))))
            links = {"extends": bases, "silhouette": relinked(reference.get("silhouette") or "")}
            return plain(reference) | {key: link for key, link in links.items() if link}
        path = workspace.beside(place_of(reference), str(reference))
        folder = workspace.folder_of(taker.document.path)
        return workspace.reference(path, folder) if workspace.is_file(path) else str(reference)

    data = {key_name(key): value for key, value in plain(node).items()}
    data = {key: value for key, value in data.items() if key not in ("format", "kind", "game")}
    for key, usual in (("faction", ship.game.faction), ("edition", ship.game.edition)):
        if reference := node.get(key) or (inline and giver.document.get([key])):
            data[key] = relinked(reference)
        elif usual and taker.document.get([key]):
            data[key] = usual
    rules = map(relinked, (*as_list(node.get("rules")), *as_list(giver.document.get(["rules"]))))
    in_force = list(map(relinked, as_list(taker.document.get(["rules"]))))
    data["rules"] = [each for each in rules if each not in in_force] or None
    data |= {key: relinked(node[key]) for key in ("art", "silhouette") if node.get(key)}
    return {key: value for key, value in data.items() if value is not None}
