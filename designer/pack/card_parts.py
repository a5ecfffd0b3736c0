"""Chooses and orders the parts of a card, as the `card` of a theme or of a rules file says."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from designer.files.tree import place_of
from designer.findings import Finding
from designer.fleet.ship import Ship
from designer.layout.blocks import Beside
from designer.layout.card import Part
from designer.text.suggestions import nearest, suggestion
from designer.text.words import quoted


def arranged(parts: Sequence[Part], names: Sequence[str]) -> list[Part]:
    """Return the named parts in that order, and then those that no card may lack.

    With no names, all are kept as they come.
    """
    if names:
        listed = [part for name in dict.fromkeys(names) for part in parts if part.name == name]
        others = [part for part in parts if part.name not in names]
        parts = [*listed, *(part for part in others if not part.is_optional)]
    return list(_in_pairs(parts))


def _in_pairs(parts: Sequence[Part]) -> Iterator[Part]:
    for pairs, group in groupby(parts, lambda part: part.pairs):
        run = list(group)
        if not pairs:
            yield from run
            continue
        for start in range(0, len(run), 2):
            yield run[start]._replace(block=Beside(*(p.block for p in run[start : start + 2])))


def unknown_part_warnings(names: Sequence[str], ships: Sequence[Ship]) -> Iterator[Finding]:
    """Yield a warning for each of a theme's names that looks like a slip for one of these ships'.

    A theme serves every game, so a name that is quite unlike theirs is taken to be another's.
    """
    books = dict.fromkeys(ship.appraisal.book for ship in ships)
    known = [name for book in books for name in book.game.card_parts(book.rules)]
    for name in names:
        if name not in known and nearest(name, known):
            message = f"these cards have no part called {quoted(name)}. {suggestion(name, known)}"
            yield Finding("unknown-part", message, place_of(name), "warning")
