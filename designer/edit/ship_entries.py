"""A fleet's file while it is edited: one ship's entry changed without disturbing any other."""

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
        """The act of saving an edit to this fleet."""
        return Operation(title, [document], read=[self.fleet])


def open_fleet(document: Document, workspace: Workspace) -> OpenFleet:
    """The fleet in a document, which must all be readable, though it may break rules."""
    reading = preview(require_kind(document, "fleet"), workspace)
    reading.require_readable()
    return OpenFleet(document, reading.fleets[0], reading.workspace)


def open_to_mend(document: Document, workspace: Workspace) -> OpenFleet:
    """The fleet in a document, though some of its ships may not be understood."""
    reading = preview(require_kind(document, "fleet"), workspace)
    if not reading.fleets:
        raise HullboxError(reading.findings)
    return OpenFleet(document, reading.fleets[0], reading.workspace)


def entry_data(document: Document, ship: Listed, position: int | None = None) -> dict[str, Any]:
    """The ship's entry as if it stood alone. `position` is where that now is, if it has moved."""
    node = document.get(["ships", ship.entry if position is None else position])
    own: dict[str, Any] = {"design": "", "name": ship.name, "id": ship.id}
    if not isinstance(node, Map):
        return own | {"design": str(node)}
    # An empty loadout says that the ship carries nothing, so it is kept.
    said = {k: plain(v) for k, v in node.items() if v or (k == "loadout" and v is not None)}
    return own | {key: value for key, value in said.items() if key not in ("name", "id", "count")}


@dataclass(frozen=True)
class Entries:
    """A fleet's document part way through an edit, with the ships that each entry stands for.

    A ship whose entry does not state its name or id gets them from its place in the list. So after
    an edit, `settled` writes them into just those entries where they would otherwise shift.
    """

    opened: OpenFleet
    document: Document
    ships: tuple[tuple[Listed, ...], ...]  # by position in the file; none for an empty or new entry

    @classmethod
    def of(cls, opened: OpenFleet) -> "Entries":
        """The entries of a fleet as it was opened."""
        document, listed = opened.document, opened.document.get(["ships"])
        if listed and not isinstance(listed, list):
            document = document.set(["ships"], [plain(listed)])
        groups = {index: tuple(ships) for index, ships in groupby(opened.fleet.roster, _entry)}
        count = len(document.get(["ships"]) or ())
        return cls(opened, document, tuple(groups.get(index, ()) for index in range(count)))

    @cached_property
    def positions(self) -> dict[Listed, int]:
        """The index of each ship's entry."""
        return {ship: index for index, group in enumerate(self.ships) for ship in group}

    def stated(self, positions: Iterable[int]) -> "Entries":
        """With an entry of its own, which states its name and id, for each ship at these places."""
        chosen, document = set(positions), self.document
        sisters = [
            Edit("insert", ["ships", index], [entry_data(document, s, index) for s in group[1:]])
            for index, group in enumerate(self.ships)
            if index in chosen and len(group) > 1
        ]
        document = document.edited(*(list(self._statement(index)) for index in chosen))
        document = document.edited(*([edit] for edit in sisters))
        ships: list[tuple[Listed, ...]] = []
        for index, group in enumerate(self.ships):
            ships += [(ship,) for ship in group] if index in chosen else [group]
        return Entries(self.opened, document, tuple(ships))

    def with_new(self, entry: dict[str, Any]) -> "Entries":
        """With one more entry, at the end."""
        return Entries(self.opened, self.document.append(["ships"], [entry]), (*self.ships, ()))

    def without(self, ship: Listed) -> "Entries":
        """With one ship taken out."""
        position = self.positions[ship]
        entries = self.stated([position]) if len(self.ships[position]) > 1 else self
        position = entries.positions[ship]
        ships = entries.ships[:position] + entries.ships[position + 1 :]
        return Entries(self.opened, entries.document.delete(["ships", position]), ships)

    def moved(self, ship: Listed, before: Listed | None) -> "Entries":
        """With one ship put just ahead of another, or else last."""
        groups = [self.positions[each] for each in (ship, before) if each is not None]
        entries = self.stated(index for index in groups if len(self.ships[index]) > 1)
        old = entries.positions[ship]
        new = len(entries.ships) if before is None else entries.positions[before]
        new -= new > old
        ships = list(entries.ships)
        ships.insert(new, ships.pop(old))
        return Entries(self.opened, entries.document.move(["ships"], old, new), tuple(ships))

    def settled(self, changed: Listed | None = None) -> Document:
        """The document, with every ship but `changed` keeping the name and id that it had."""
        entries = self
        while shifted := entries._shifted(changed):
            entries = entries.stated(shifted)
        return entries.document

    def _statement(self, index: int) -> Iterator[Edit]:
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

    def _shifted(self, changed: Listed | None) -> list[int]:
        """The positions whose ships would now be read under another name or id."""
        reading = preview(self.document, self.opened.workspace)
        if not reading.fleets:
            return []
        now = {
            index: [(ship.name, ship.id) for ship in ships]
            for index, ships in groupby(reading.fleets[0].roster, _entry)
        }
        return [
            index
            for index, group in enumerate(self.ships)
            if group and changed not in group and now.get(index) != [(s.name, s.id) for s in group]
            if not self._is_stated(index)
        ]

    def _is_stated(self, index: int) -> bool:
        node = self.document.get(["ships", index])
        alone = len(self.ships[index]) == 1
        return alone and isinstance(node, Map) and bool(node.get("name") and node.get("id"))


def _entry(ship: Listed) -> int:
    return ship.entry
