"""Putting back what a full card left off, so that empty room gives way before anything else."""

from collections.abc import Sequence
from typing import NamedTuple

from designer.layout.card import Card, Need, Part
from designer.layout.card_layout import Fit, Room, lay_out_within
from designer.layout.densities import plainer, tight_gap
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
        """By its index, how many blocks are shown of each part that had more to show."""
        cuts = {}
        for index, (part, count) in enumerate(zip(self.parts, self.counts, strict=True)):
            is_cut = count < part.length and not part.stand_in
            if is_cut and part.cut(count, part.length).block.least(look):
                cuts[index] = count
        return cuts

    def most_missed(self, look: Look) -> Need:
        """The greatest need of any part that is cut short."""
        return max((self.parts[index].need for index in self.cuts(look)), default=Need.ART)

    def worth(self) -> list[int]:
        """How much is shown at each level of need, with the most needed first."""
        worth = dict.fromkeys(reversed(Need), 0)
        for part, count in zip(self.parts, self.counts, strict=True):
            worth[part.need] += count
        return list(worth.values())


def restore_dropped_parts(
    card: Card, need: Need, room: Room, look: Look, smaller: Sequence[Look] = ()
) -> Fit:
    """A card that fits at this level of need, with as much put back as there is room for.

    It gives up spacing and its hull for tables, if it would else have room unused. For its
    weapons it always does, and it goes on to the `smaller` looks.
    """
    counts = [part.length if part.shown_at(need) else 0 for part in card.parts]
    least = _Choice(card.parts, counts)
    best = _fullest(card, least, room, look)
    for other in (look._replace(gap=tight_gap(look)), *plainer(card, look), *smaller):
        missed = best.most_missed(look)
        if missed < Need.TABLES:
            break
        if missed == Need.TABLES and (other in smaller or _is_full(card, best, room, look)):
            break
        if lay_out_within(card, least.kept(), room, other):
            fuller = _fullest(card, least, room, other)
            if fuller.worth() > best.worth():
                best, look = fuller, other
    notes = best.most_missed(look) == Need.ART
    return Fit(lay_out_within(card, best.kept(), room, look, notes), look, best.cuts(look))


def _is_full(card: Card, choice: _Choice, room: Room, look: Look) -> bool:
    settings = lay_out_within(card, choice.kept(), room, look)
    return not any(setting.has_empty_room(room.height) for setting in settings)


def _fullest(card: Card, choice: _Choice, room: Room, look: Look) -> _Choice:
    """The choice with each further block that fits, taking the most needed first."""
    by_need = sorted(enumerate(card.parts), key=lambda each: -each[1].need)
    for index, part in by_need:
        if part.stand_in or not part.block.least(look):
            continue
        if part.need == Need.ART and choice.most_missed(look) > Need.ART:
            continue  # a picture does not take the place of a rule
        for count in range(choice.counts[index] + 1, part.length + 1):
            fuller = choice.with_count(index, count)
            if not lay_out_within(card, fuller.kept(), room, look):
                break
            choice = fuller
    return choice
