"""Starting an event, and starting a fleet that is to enter one."""

from collections.abc import Mapping
from pathlib import Path

from designer.edit import fleets
from designer.edit.rules_files import new_rules
from designer.edit.ship_entries import open_fleet
from designer.files.document import Document
from designer.reading.inputs import rules_in
from designer.reading.stock import granted_design
from designer.rules.game_info import GameInfo
from designer.text.words import format_value
from designer.workspace.workspace import Workspace


def new_event(game: GameInfo, name: str, path: Path, workspace: Workspace) -> Document:
    """Return a strict event with no other conditions yet."""
    return new_rules(game, name, path, workspace).set(["strict"], True)


def new_entry(
    event: Path, path: Path, keys: Mapping[str, object], workspace: Workspace
) -> Document:
    """Return a new fleet for an event, with the ships that the event gives for free."""
    book = rules_in(event, workspace)
    fleet_keys = {**keys, "event": workspace.reference(event, workspace.folder_of(path))}
    if book.rules.limits:
        fleet_keys.setdefault("limit", format_value(book.rules.limits[0]).replace(",", ""))
    document = fleets.new_fleet(book.game, path, fleet_keys, workspace)
    if not book.rules.grant:
        return document
    opened = open_fleet(document, workspace.including(document))
    purchases = []
    for grant in book.rules.grant:
        name = str(granted_design(grant, book, workspace)["name"])
        purchase = fleets.plan_purchase(opened, name, grant.count)
        purchases.append(purchase._replace(free=True, price=0))
    return fleets.add_ships(opened, purchases).documents[0]
