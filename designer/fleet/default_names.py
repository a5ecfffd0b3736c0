"""Names and table ids for the ships whose entries do not give them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice

from designer.fleet.model import ShipEntry


def default_prefix(fleet_name: str) -> str:
    """Return the first letter of the fleet's name, or "A" if it has none."""
    letters = [letter for letter in fleet_name if letter.isalpha()]
    return letters[0].upper() if letters else "A"


def free_ids(prefix: str, taken: set[str], start: int = 1) -> Iterator[str]:
    """Yield the ids with this prefix that no ship has yet, from `start` up."""
    used = {table_id.casefold() for table_id in taken}
    return (f"{prefix}{n}" for n in count(start) if f"{prefix}{n}".casefold() not in used)


def _stated_ids(entry: ShipEntry) -> list[str]:
    """Return the ids that an entry gives. Several ships count on from its id: A4, A5, A6."""
    if not entry.id:
        return []
    if entry.count == 1:
        return [str(entry.id)]
    stem, digits = re.fullmatch(r"(.*?)(\d{0,9})", entry.id).groups()  # type: ignore[union-attr]
    return [f"{stem}{int(digits or 1) + step}" for step in range(entry.count)]


def name_ships(
    entries: Sequence[tuple[ShipEntry, str]], prefix: str
) -> list[list[tuple[str, str]]]:
    """Return the (name, id) of each ship of each entry, given each entry and its design's name."""
    stated = [_stated_ids(entry) for entry, _ in entries]
    spare_ids = free_ids(prefix, set(chain.from_iterable(stated)))
    taken = {entry.name for entry, _ in entries if entry.count == 1}
    uses: Counter[str] = Counter()

    def next_name(entry: ShipEntry, design: str) -> str:
        stem = str(entry.name or design)
        if entry.count == 1 and entry.name:
            return stem
        while True:
            uses[stem] += 1
            candidate = stem if entry.count == uses[stem] == 1 else f"{stem} {uses[stem]}"
            if candidate not in taken:
                return candidate

    ships = []
    for (entry, design), stated_ids in zip(entries, stated, strict=True):
        ids = stated_ids or islice(spare_ids, entry.count)
        ships.append([(next_name(entry, design), table_id) for table_id in ids])
    return ships
