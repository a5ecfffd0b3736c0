"""Versions of a class, and the note in which a fleet says which one each ship was built to.

A ship on the note stays as it was paid for, whatever happens to its class's file, until it is
refitted. So an unsettled refit is known from the files alone.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from designer.files.edits import content
from designer.files.spelling import slug
from designer.files.tree import Map, plain
from designer.fleet.model import PaidEntry
from designer.rules.appraisal import Appraisal

NOTE_KEY = "paid_for"
# To change these is no refit, so the note leaves them out.
LOOKS = ("format", "kind", "game", "type", "notes", "art", "silhouette", "places", "budget")


def note_in(fleet: Map) -> object:
    """What a fleet's tree has for its note, or None."""
    return fleet.get(slug(NOTE_KEY))


def substance(design: Map) -> dict[str, object]:
    """What a design says of the ship itself, apart from its name and its looks."""
    own = (key for key in design if key not in (*LOOKS, "name"))
    return {key: content(design[key]) for key in own if content(design[key]) is not None}


@dataclass(frozen=True, eq=False)
class ClassVersion:
    """A class at one time. A sample or an event's class has no `node`, as no player edits it."""

    reference: str  # in its one spelling
    node: Map | None = None

    @cached_property
    def keys(self) -> dict[str, Any] | None:
        """The class as the note holds it."""
        if self.node is None:
            return None
        return {key: value for key, value in plain(self.node).items() if slug(key) not in LOOKS}

    @cached_property
    def _substance(self) -> object:
        return self.reference if self.node is None else substance(self.node)

    def says_the_same_as(self, other: "ClassVersion") -> bool:
        """Whether the two are word for word the same ship."""
        return self._substance == other._substance


class Refit(NamedTuple):
    """What a ship will become when it is refitted."""

    version: ClassVersion
    design: Appraisal


def _long_name(name: str, table_id: str) -> str:
    return f"{name} ({table_id})"


class Note:
    """A fleet's `paid_for`, as it was read."""

    def __init__(self, entries: Sequence[PaidEntry]) -> None:
        self._of_ship: dict[str, list[ClassVersion]] = {}
        self._of_class: dict[str, ClassVersion] = {}
        for entry in entries:
            node = entry.class_ if isinstance(entry.class_, Map) else None
            version = ClassVersion(entry.design, node)
            self._of_class.setdefault(version.reference, version)
            for name in entry.ships:
                self._of_ship.setdefault(name, []).append(version)

    def version_of(self, name: str, table_id: str, reference: str) -> ClassVersion | None:
        """What a ship was paid for as. One that was renamed or added by hand is as its sisters."""
        listed = self._of_ship.get(_long_name(name, table_id)) or self._of_ship.get(name) or []
        of_its_class = [version for version in listed if version.reference == reference]
        if of_its_class:
            return of_its_class[0]
        # Namesakes go by their ids, which can shift. So only a ship's own name shows that it was
        # given another class by hand.
        if name in self._of_ship:
            return listed[0]
        return self._of_class.get(reference)


def note_of(ships: Sequence[tuple[str, str, ClassVersion | None]]) -> list[dict[str, Any]]:
    """The `paid_for` of ships with these names, ids and versions."""
    uses = Counter(name for name, _, _ in ships)
    entries: dict[tuple[str, str], dict[str, Any]] = {}
    for name, table_id, version in ships:
        if version is None:
            continue
        fresh: dict[str, Any] = {"design": str(version.reference), "ships": []}
        if version.keys is not None:
            fresh["class"] = version.keys
        entry = entries.setdefault((version.reference, repr(version.keys)), fresh)
        entry["ships"].append(name if uses[name] == 1 else _long_name(name, table_id))
    return list(entries.values())
