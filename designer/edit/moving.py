"""Moves a ship from one fleet to another, with all that it needs to stay the same ship."""

from collections.abc import Iterator
from typing import Any

from designer.edit import paid_versions
from designer.edit.classes import with_design
from designer.edit.fleets import next_ids, pending_refit_error, remove_ship
from designer.edit.operation import Operation
from designer.edit.ship_entries import Entries, OpenFleet, entry_data
from designer.edit.validation import preview
from designer.files.document import Document
from designer.files.tree import Map, as_list, place_of, plain
from designer.findings import Finding, input_error
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.reading.references import design_file
from designer.text.spelling import key_name, slug
from designer.text.words import format_value

_Candidate = tuple[Document, str]  # the destination's document, and its reference to the design


def move_ship(source: OpenFleet, destination: OpenFleet, ship: Ship) -> Operation:
    """Move a ship. It keeps its name, which seeds a shuffled chart, and its id if that is free."""
    workspace = source.workspace
    real = workspace.store.real
    if real(source.document.path) == real(destination.document.path):
        message = "those are the same fleet. Name another to move the ship to."
        raise input_error("bad-option", message)
    if ship.game.name != destination.fleet.game.name:
        theirs = destination.fleet.game.title
        message = f"{ship.name} is a {ship.game.title} ship, and this fleet is for {theirs}."
        raise input_error("wrong-game", message, destination.document.place)
    if ship.refit:
        raise pending_refit_error(ship)
    entry = entry_data(source.document, ship)
    for key, reference in ship.own_looks._asdict().items():
        path = workspace.beside(place_of(reference), str(reference))
        if key != "bow" and isinstance(reference, str) and workspace.is_file(path):
            entry[key] = workspace.reference(path, workspace.folder_of(destination.document.path))
    if any(slug(other.id) == slug(ship.id) for other in destination.fleet.roster):
        entry["id"] = next(next_ids(destination.fleet))
    residents = [_fingerprint(resident) for resident in destination.fleet.ships]
    tried = []  # the candidates that leave the ships already there unchanged
    for document, reference in _candidates(source, destination, ship, entry["design"]):
        entries = Entries.of(OpenFleet(document, destination.fleet, destination.workspace))
        document = entries.with_new(entry | {"design": reference}).finish()
        document = paid_versions.with_newcomers(document, destination)
        fleets = preview(document, workspace).fleets
        ships = fleets[0].ships if fleets else ()
        if ships and list(map(_fingerprint, ships[:-1])) == residents:
            tried.append((document, ships[-1]))
            if _fingerprint(ships[-1]) == _fingerprint(ship):
                break
    # Prefer an identical ship, and then a readable one. If there is none, saving will say why.
    arrived = ship
    if tried:
        document, arrived = min(
            tried,
            key=lambda pair: (_fingerprint(pair[1]) != _fingerprint(ship), not pair[1].complete),
        )
    return Operation(
        f"Moved {ship.name} to {destination.fleet.name}, as {entry['id']}",
        [document, *remove_ship(source, ship).documents],  # so that it is never in neither
        findings=list(_change_warnings(ship, arrived, destination)),
        read=[source.fleet, destination.fleet],
    )


def _fingerprint(ship: Ship) -> tuple[object, ...]:
    """Return a value that is equal for the same ship, whichever files it was read from."""
    design, assemblies = ship.appraisal, full_game(ship.game).assemblies
    return (
        ship.complete,
        ship.price,
        design.faction,
        [(line.title, line.mass, line.cost) for line in (*design.ledger, *ship.loadout_ledger)],
        [(spec.rule.symbol, spec.rule.text) for _, spec, _ in design.systems],
        design.survey,
        assemblies and assemblies.lines(ship),
        slug(str(ship.design.name)).partition("-(")[0],
    )


def _change_warnings(original: Ship, arrived: Ship, destination: OpenFleet) -> Iterator[Finding]:
    messages = []
    if _fingerprint(arrived) != _fingerprint(original):
        change = "has a different card"
        if arrived.price != original.price:
            change = f"costs {format_value(arrived.price)}, not {format_value(original.price)}"
        messages.append(
            f"the rules of {destination.fleet.name} apply to {original.name}, so it now {change}."
        )
    if arrived.design.name != original.design.name:
        messages.append(
            f"{destination.fleet.name} has another design called {original.design.name}, "
            f"so that of {original.name} is now called {arrived.design.name}."
        )
    return (Finding("changed-by-move", text, arrived.place, "warning") for text in messages)


def _candidates(
    source: OpenFleet, destination: OpenFleet, ship: Ship, reference: str
) -> Iterator[_Candidate]:
    """Yield ways for the destination to get the ship's design: by reference, and then as a copy."""
    is_inline = any(
        node is ship.appraisal.node for node in as_list(source.document.get(["designs"]))
    )
    documents = destination.document, _with_definitions(destination.document, source)
    if not is_inline:
        workspace = source.workspace
        path = design_file(reference, workspace, source.document.place)
        if path:
            reference = workspace.reference(path, workspace.folder_of(destination.document.path))
        elif ship.version and ship.version.node is None:  # a sample, which a file might shadow
            reference = ship.version.reference
        yield from ((document, reference) for document in documents)
    data = _copy_design(source, destination, ship, is_inline)
    yield from (with_design(document, data) for document in documents)
    spelt_out = ship.game.spelt_out(ship.appraisal)
    if spelt_out:
        yield with_design(destination.document, data | spelt_out)


def _with_definitions(document: Document, source: OpenFleet) -> Document:
    """Copy the source fleet's definitions, such as weapons, that the document lacks."""
    for key in source.fleet.game.fleet_keys:
        definitions = plain(source.document.get([key]))
        if definitions and not document.get([key]):
            document = document.set([key], definitions)
        elif isinstance(definitions, dict) and isinstance(document.get([key]), dict):
            for name in [name for name in definitions if document.get([key, name]) is None]:
                document = document.set([key, name], definitions[name])
    return document


def _copy_design(
    source: OpenFleet, destination: OpenFleet, ship: Ship, is_inline: bool
) -> dict[str, Any]:
    """Return the ship's design as an inline one, with what it inherited from its old fleet."""
    workspace, node = destination.workspace, ship.appraisal.node

    def relink(reference: object) -> Any:
        if isinstance(reference, Map):
            bases = list(map(relink, as_list(reference.get("extends"))))
            links = {"extends": bases, "silhouette": relink(reference.get("silhouette") or "")}
            return plain(reference) | {key: link for key, link in links.items() if link}
        path = workspace.beside(place_of(reference), str(reference))
        folder = workspace.folder_of(destination.document.path)
        return workspace.reference(path, folder) if workspace.is_file(path) else str(reference)

    data = {key_name(key): value for key, value in plain(node).items()}
    data = {key: value for key, value in data.items() if key not in ("format", "kind", "game")}
    for key, default in (("faction", ship.game.faction), ("edition", ship.game.edition)):
        reference = node.get(key) or (is_inline and source.document.get([key]))
        if reference:
            data[key] = relink(reference)
        elif default and destination.document.get([key]):
            data[key] = default
    rules = map(relink, (*as_list(node.get("rules")), *as_list(source.document.get(["rules"]))))
    in_force = list(map(relink, as_list(destination.document.get(["rules"]))))
    data["rules"] = [layer for layer in rules if layer not in in_force] or None
    data |= {key: relink(node[key]) for key in ("art", "silhouette") if node.get(key)}
    return {key: value for key, value in data.items() if value is not None}
