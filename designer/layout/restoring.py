"""Put dropped parts back on a card, so that no room is left empty while content is missing."""

from collections.abc import Sequence
from typing import NamedTuple

from designer.layout.card import Card, Need, Part
from designer.layout.card_layout import Fit, Room, lay_out_within
from designer.layout.densities import plainer_looks, tight_gap
from designer.layout.look import Look


class _Choice(NamedTuple):
    """How many blocks are shown of each of a card's parts."""

    parts: Sequence[Part]
    counts: Sequence[int]

    def with_count(self, index: int, count: int) -> "_Choice":
        counts = list(self.counts)
        counts[index] = count
        return self._replace(counts=counts)

    def kept(self) -> list[Part]:
        pairs = zip(self.parts, self.counts, strict=True)
        return [part.cut(0, count) for part, count in pairs if count]

    def cuts(self, look: Look) -> dict[int, int]:
        """Map the index of each part that is cut short to the number of its blocks shown."""
        cuts = {}
        for index, (part, count) in enumerate(zip(self.parts, self.counts, strict=True)):
            is_cut = count < part.length and not part.stand_in
            if is_cut and part.cut(count, part.length).block.least(look):
                cuts[index] = count
        return cuts

    def highest_dropped(self, look: Look) -> Need:
        """Return the highest priority of any part that is cut short."""
        return max((self.parts[index].need for index in self.cuts(look)), default=Need.ART)

    def score(self) -> list[int]:
        """Count the blocks shown at each priority, highest first, for comparing choices."""
        totals = dict.fromkeys(reversed(Need), 0)
        for part, count in zip(self.parts, self.counts, strict=True):
            totals[part.need] += count
        return list(totals.values())


def restore_dropped_parts(
    card: Card, need: Need, room: Room, look: Look, smaller: Sequence[Look] = ()
) -> Fit:
    """Given a card that fits at level `need`, put back as many dropped blocks as will fit.

    To restore tables, a card with unused room gives up spacing and its hull. To restore weapons any
    card does, and it also tries the `smaller` looks.
    """
    counts = [part.length if part.shown_at(need) else 0 for part in card.parts]
    minimal = _Choice(card.parts, counts)
    best = _fill(card, minimal, room, look)
    for candidate in (look._replace(gap=tight_gap(look)), *plainer_looks(card, look), *smaller):
        dropped = best.highest_dropped(look)
        if dropped < Need.TABLES:
            break
        if dropped == Need.TABLES and (candidate in smaller or _is_full(card, best, room, look)):
            break
        if lay_out_within(card, minimal.kept(), room, candidate):
            fuller = _fill(card, minimal, room, candidate)
            if fuller.score() > best.score():
                best, look = fuller, candidate
    notes = best.highest_dropped(look) == Need.ART
    return Fit(lay_out_within(card, best.kept(), room, look, notes), look, best.cuts(look))


def _is_full(card: Card, choice: _Choice, room: Room, look: Look) -> bool:
    layouts = lay_out_within(card, choice.kept(), room, look)
    return not any(layout.has_empty_room(room.height) for layout in layouts)


def _fill(card: Card, choice: _Choice, room: Room, look: Look) -> _Choice:
    """Add every further block that fits to the choice, highest priority first."""
    by_need = sorted(enumerate(card.parts), key=lambda pair: -pair[1].need)
    for index, part in by_need:
        if part.stand_in or not part.block.least(look):
            continue
        if part.need == Need.ART and choice.highest_dropped(look) > Need.ART:
            continue  # a picture does not take the place of a rule
        for count in range(choice.counts[index] + 1, part.length + 1):
            fuller = choice.with_count(index, count)
            if not lay_out_within(card, fuller.kept(), room, look):
                break
            choice = fuller
    return choice
