"""Names and table ids for the ships whose entries do not give them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from designer.fleet.model import ShipEntry


def default_prefix(fleet_name: str) -> str:
    """The first letter of the fleet's name."""
    return next((letter.upper() for letter in fleet_name if letter.isalpha()), "A")


def free_ids(prefix: str, taken: set[str], start: int = 1) -> Iterator[str]:
    """Ids with this prefix that no ship has yet, from `start` up."""
    used = {each.casefold() for each in taken}
    return (f"{prefix}{n}" for n in count(start) if f"{prefix}{n}".casefold() not in used)


def _stated_ids(entry: ShipEntry) -> list[str]:
    """An entry of several ships counts on from its id: A4, A5, A6."""
    if not entry.id or entry.count == 1:
        return [str(entry.id)] if entry.id else []
    stem, digits = re.fullmatch(r"(.*?)(\d{0,9})", entry.id).groups()  # type: ignore[union-attr]
    return [f"{stem}{int(digits or 1) + step}" for step in range(entry.count)]


def name_ships(
    entries: Sequence[tuple[ShipEntry, str]], prefix: str
) -> list[list[tuple[str, str]]]:
    """The (name, id) of each ship of each entry. An entry comes with its design's name."""
    stated = [_stated_ids(entry) for entry, _ in entries]
    spare = free_ids(prefix, {each for ids in stated for each in ids})
    taken = {entry.name for entry, _ in entries if entry.count == 1}
    uses: Counter[str] = Counter()

    def name(entry: ShipEntry, design: str) -> str:
        stem = str(entry.name or design)
        if entry.count == 1 and entry.name:
            return stem
        while True:
            uses[stem] += 1
            candidate = stem if entry.count == uses[stem] == 1 else f"{stem} {uses[stem]}"
            if candidate not in taken:
                return candidate

    return [
        [(name(entry, design), ids[n] if ids else next(spare)) for n in range(entry.count)]
        for (entry, design), ids in zip(entries, stated, strict=True)
    ]
