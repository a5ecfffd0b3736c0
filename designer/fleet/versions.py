"""Versions of a class, and the note in which a fleet says which one each ship was built to.

A ship on the note stays as it was paid for, whatever happens to its class's file, until it is
refitted. So an unsettled refit is known from the files alone.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from designer.files.edits import content_of
from designer.files.tree import Map, plain
from designer.fleet.model import PaidEntry
from designer.rules.appraisal import Appraisal
from designer.text.spelling import slug

NOTE_KEY = "paid_for"
# To change these is no refit, so the note leaves them out.
COSMETIC_KEYS = (
    "format",
    "kind",
    "game",
    "type",
    "notes",
    "background",
    "art",
    "silhouette",
    "bow",
    "look",
    "places",
    "budget",
)


def note_in(fleet: Map) -> object:
    """Return the `paid_for` note in a fleet's tree, or None."""
    return fleet.get(slug(NOTE_KEY))


def without_looks(design: Map) -> dict[str, Any]:
    """Return a design as plain data, without the keys that only affect how it looks."""
    return {key: value for key, value in plain(design).items() if slug(key) not in COSMETIC_KEYS}


def comparable_content(design: Map) -> dict[str, object]:
    """Return a design's content for comparison, without its name or the keys in `COSMETIC_KEYS`."""
    contents = {
        key: content_of(design[key]) for key in design if key not in (*COSMETIC_KEYS, "name")
    }
    return {key: value for key, value in contents.items() if value is not None}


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
        return without_looks(self.node)

    @cached_property
    def _content(self) -> object:
        return self.reference if self.node is None else comparable_content(self.node)

    def says_the_same_as(self, other: "ClassVersion") -> bool:
        """Return whether the two are word for word the same ship."""
        return self._content == other._content


def are_the_same(one: ClassVersion | None, other: ClassVersion | None) -> bool:
    """Return whether both are known, and are word for word the same ship."""
    return one is not None and other is not None and one.says_the_same_as(other)


class Refit(NamedTuple):
    """What a ship will become when it is refitted."""

    version: ClassVersion
    design: Appraisal


def _name_with_id(name: str, table_id: str) -> str:
    return f"{name} ({table_id})"


def noted_versions(
    note: Sequence[PaidEntry], ships: Sequence[tuple[str, str, str]]
) -> list[ClassVersion | None]:
    """Return the version that each ship was paid for as, given its name, id and class reference.

    One that was renamed by hand takes the place of a noted name that no ship has. One that was
    added by hand has no version, and so is as its class now is.
    """
    noted: dict[str, list[ClassVersion]] = {}
    for entry in note:
        node = entry.class_ if isinstance(entry.class_, Map) else None
        version = ClassVersion(entry.design, node)
        for name in entry.names:
            noted.setdefault(name, []).append(version)
    versions = [_pop_version(noted, *ship) for ship in ships]
    unclaimed: dict[str, list[ClassVersion]] = {}
    for version in chain.from_iterable(noted.values()):
        unclaimed.setdefault(version.reference, []).append(version)
    for index, (_, _, reference) in enumerate(ships):
        if versions[index] is None and unclaimed.get(reference):
            versions[index] = unclaimed[reference].pop(0)
    return versions


def _pop_version(
    noted: dict[str, list[ClassVersion]], name: str, table_id: str, reference: str
) -> ClassVersion | None:
    """Remove and return the version that is noted under a ship's name, if there is one."""
    # Namesakes go by their ids, which shift when a list is reordered, so the class must agree too.
    by_id = noted.get(_name_with_id(name, table_id), [])
    if by_id and by_id[0].reference == reference:
        return by_id.pop(0)
    # By its own name it is known even if it has been given another class by hand.
    return noted[name].pop(0) if noted.get(name) else None


def note_of(ships: Sequence[tuple[str, str, ClassVersion | None]]) -> list[dict[str, Any]]:
    """Return the `paid_for` of ships with these names, ids and versions."""
    uses = Counter(name for name, _, _ in ships)
    entries: dict[tuple[str, str], dict[str, Any]] = {}
    for name, table_id, version in ships:
        if version is None:
            continue
        new_entry: dict[str, Any] = {"design": str(version.reference), "names": []}
        if version.keys is not None:
            new_entry["class"] = version.keys
        entry = entries.setdefault((version.reference, repr(version.keys)), new_entry)
        entry["names"].append(name if uses[name] == 1 else _name_with_id(name, table_id))
    return list(entries.values())
