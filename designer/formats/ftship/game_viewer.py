"""Find the ftShipBuilder ships in ftGameViewer's saved games, orders and positions."""

from collections.abc import Iterator

from designer.files.tree import Map, as_list, tree_at
from designer.findings import Finding, Place, input_error


def find_fleets(root: object) -> list[Map]:
    """Return each player's ships as an ftShipBuilder fleet. A file of another kind gives none."""
    if not isinstance(root, Map):
        return []
    ships_by_owner: dict[str, list[object]] = {}
    for piece in _ship_pieces(root):
        owner = piece.get("owner")
        name = owner if isinstance(owner, str) else ""
        ships_by_owner.setdefault(name, []).append(piece["object"])
    if not ships_by_owner and "commands" in root and _initial_state(root) is not None:
        message = "this is a game that ftGameViewer saved, but no ship has been placed in it."
        raise input_error("no-ship", message, root.place)
    return [
        tree_at({"name": owner, "ships": ships}, root.place)
        for owner, ships in ships_by_owner.items()
    ]


def left_out_warning(place: Place) -> Finding:
    """Return the warning that only the ships of a saved game were read."""
    message = (
        "this is a game from ftGameViewer. Each player's ships were read as they were built. "
        "Their damage, positions and orders, the map and the game's settings were left out."
    )
    return Finding("unused", message, place, "warning")


def _initial_state(root: Map) -> Map | None:
    start = root.get("initialstate") or root.get("initial-state")
    return start if isinstance(start, Map) else None


def _ship_pieces(root: Map) -> Iterator[Map]:
    """Yield the ships that are on the table at the start, and those that are placed later."""
    position = _initial_state(root) or root
    for piece in as_list(position.get("objects")):
        if _holds_ship(piece) and piece.get("objtype") == "ship":
            yield piece
    for command in as_list(root.get("commands")):
        if _holds_ship(command) and command.get("name") == "placeShip":
            yield command


def _holds_ship(node: object) -> bool:
    return isinstance(node, Map) and node.get("object") is not None
