"""Edits one ship's entry in a fleet's file, without changing any other ship's name or id."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from designer.edit.operation import Operation
from designer.edit.validation import preview, require_kind
from designer.files.document import Document
from designer.files.edits import Edit, edits_between
from designer.files.tree import Map, plain
from designer.findings import HullboxError
from designer.fleet.fleet import Fleet, Listed
from designer.workspace.workspace import Workspace


@dataclass(frozen=True)
class OpenFleet:
    """A fleet's document, the fleet that it holds, and the workspace that its paths lead into."""

    document: Document
    fleet: Fleet
    workspace: Workspace

    def operation(self, title: str, document: Document) -> Operation:
        """Return the operation that saves an edit to this fleet."""
        return Operation(title, [document], read=[self.fleet])


def open_fleet(document: Document, workspace: Workspace) -> OpenFleet:
    """Open the fleet in a document. It may break rules, but all of it must be readable."""
    reading = preview(require_kind(document, "fleet"), workspace)
    reading.require_readable()
    return OpenFleet(document, reading.fleets[0], reading.workspace)


def open_fleet_with_faults(document: Document, workspace: Workspace) -> OpenFleet:
    """Open the fleet in a document, even if some of its ships cannot be read."""
    reading = preview(require_kind(document, "fleet"), workspace)
    if not reading.fleets:
        raise HullboxError(reading.findings)
    return OpenFleet(document, reading.fleets[0], reading.workspace)


def entry_data(document: Document, ship: Listed, position: int | None = None) -> dict[str, Any]:
    """Return an entry for this ship alone. Pass `position` if its entry has moved."""
    node = document.get(["ships", ship.entry if position is None else position])
    data: dict[str, Any] = {"design": "", "name": ship.name, "id": ship.id}
    if not isinstance(node, Map):
        return data | {"design": str(node)}
    for key, value in node.items():
        # An empty loadout says that the ship carries nothing, so it is kept.
        is_set = value or (key == "loadout" and value is not None)
        if is_set and key not in ("name", "id", "count"):
            data[key] = plain(value)
    return data


@dataclass(frozen=True)
class Entries:
    """A fleet's document part way through an edit, with the ships that each entry stands for.

    A ship whose entry does not state its name or id gets them from its place in the list. So after
    an edit, `finish` writes them into just those entries where they would otherwise shift.
    """

    opened: OpenFleet
    document: Document
    ships: tuple[tuple[Listed, ...], ...]  # by position in the file; none for an empty or new entry

    @classmethod
    def of(cls, opened: OpenFleet) -> "Entries":
        """Return the entries of a fleet as it was opened."""
        document, listed = opened.document, opened.document.get(["ships"])
        if listed and not isinstance(listed, list):
            document = document.set(["ships"], [plain(listed)])
        groups = {
            index: tuple(ships) for index, ships in groupby(opened.fleet.roster, _entry_index)
        }
        count = len(document.get(["ships"]) or ())
        return cls(opened, document, tuple(groups.get(index, ()) for index in range(count)))

    @cached_property
    def positions(self) -> dict[Listed, int]:
        """The index of each ship's entry."""
        return {ship: index for index, group in enumerate(self.ships) for ship in group}

    def split(self, positions: Iterable[int]) -> "Entries":
        """Give each ship at these positions an entry of its own, which states its name and id."""
        chosen, document = set(positions), self.document
        insertions = []
        ships: list[tuple[Listed, ...]] = []
        for index, group in enumerate(self.ships):
            if index not in chosen:
                ships.append(group)
                continue
            ships += [(ship,) for ship in group]
            if len(group) > 1:
                sisters = [entry_data(document, ship, index) for ship in group[1:]]
                insertions.append([Edit("insert", ["ships", index], sisters)])
        document = document.edited(*(list(self._name_and_id_edits(index)) for index in chosen))
        document = document.edited(*insertions)
        return Entries(self.opened, document, tuple(ships))

    def with_new(self, entry: dict[str, Any]) -> "Entries":
        """Return the entries with one more at the end."""
        return Entries(self.opened, self.document.append(["ships"], [entry]), (*self.ships, ()))

    def without(self, ship: Listed) -> "Entries":
        """Return the entries with one ship taken out."""
        position = self.positions[ship]
        entries = self.split([position]) if len(self.ships[position]) > 1 else self
        position = entries.positions[ship]
        ships = entries.ships[:position] + entries.ships[position + 1 :]
        return Entries(self.opened, entries.document.delete(["ships", position]), ships)

    def moved(self, ship: Listed, before: Listed | None) -> "Entries":
        """Return the entries with one ship put just ahead of another, or else last."""
        positions = [self.positions[listed] for listed in (ship, before) if listed is not None]
        entries = self.split(index for index in positions if len(self.ships[index]) > 1)
        old = entries.positions[ship]
        new = len(entries.ships) if before is None else entries.positions[before]
        if new > old:
            new -= 1
        ships = list(entries.ships)
        ships.insert(new, ships.pop(old))
        return Entries(self.opened, entries.document.move(["ships"], old, new), tuple(ships))

    def finish(self, changed: Listed | None = None) -> Document:
        """Return the document, with every ship but `changed` keeping its old name and id."""
        entries = self
        while True:
            shifted = entries._shifted_positions(changed)
            if not shifted:
                return entries.document
            entries = entries.split(shifted)

    def _name_and_id_edits(self, index: int) -> Iterator[Edit]:
        path: list[str | int] = ["ships", index]
        first, node = self.ships[index][0], self.document.get(path)
        if not isinstance(node, Map):
            yield Edit("set", path, entry_data(self.document, first, index))
            return
        for key, value in (("name", first.name), ("id", first.id)):
            yield from edits_between([*path, key], node.get(key), value)
        if len(self.ships[index]) > 1:
            count = [*path, "count"]
            # Its line is kept if it has a comment, or may come from a mapping that is merged in.
            keep = self.document.has_comment(count) or "<<" in self.document.source.text
            yield Edit("set", count, 1) if keep else Edit("delete", count)

    def _shifted_positions(self, changed: Listed | None) -> list[int]:
        """Return the positions whose ships would now be read under another name or id."""
        reading = preview(self.document, self.opened.workspace)
        if not reading.fleets:
            return []
        labels_now = {
            index: [(ship.name, ship.id) for ship in ships]
            for index, ships in groupby(reading.fleets[0].roster, _entry_index)
        }
        shifted = []
        for index, group in enumerate(self.ships):
            if not group or changed in group or self._is_stated(index):
                continue
            if labels_now.get(index) != [(ship.name, ship.id) for ship in group]:
                shifted.append(index)
        return shifted

    def _is_stated(self, index: int) -> bool:
        node = self.document.get(["ships", index])
        alone = len(self.ships[index]) == 1
        return alone and isinstance(node, Map) and bool(node.get("name") and node.get("id"))


def _entry_index(ship: Listed) -> int:
    return ship.entry
