"""Cards to be shown one at a time, each with a file name and words for a screen reader."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

from designer.crew import Crew
from designer.files.naming import FileNames
from designer.findings import Finding, HullboxError
from designer.fleet.ship import Ship
from designer.layout.card import Card
from designer.layout.illustration import Illustration
from designer.pack.forces import Force
from designer.pack.maker import CardMaker
from designer.pack.refusals import Refusals, require_none

T = TypeVar("T")

_MOST_IN_BATCH = 32  # SVG cards
_LEAST_BATCHES = 12  # so that the cores finish together


class _Wanted(NamedTuple):
    ship: Ship
    force: Force
    key: str  # tells its card from the others on a page


def illustrations(
    forces: Sequence[Force],
    maker: CardMaker,
    names: FileNames,
    draw: Callable[[Illustration], T],
    crew: Crew,
    weight: int = 1,
) -> Iterator[tuple[str, Ship, T]]:
    """Each card of each ship that is not destroyed, drawn, with a stem for its file's name."""
    keys, refusals = FileNames(), Refusals()
    wanted = [_Wanted(s, force, keys.claim(s.title)) for force in forces for s in force.afloat]

    def drawn(batch: Sequence[_Wanted]) -> list[list[T]]:
        # All take each step together, while its code is still in the processor's cache.
        cards = [maker.card(ship, force) for ship, force, _ in batch]
        shown = list(map(partial(_shown, maker), batch, cards))
        return [list(map(draw, own)) for own in shown]

    def attempt(start: int) -> list[tuple[list[T], Sequence[Finding]]]:
        batch = wanted[max(start, 0) : start + size]
        if len(batch) > 1 and not refusals.any_met:
            with suppress(HullboxError):  # then they go one at a time, to find whose it was
                return [(cards, ()) for cards in drawn(batch)]
        return [refusals.attempt(each.ship, partial(alone, each), []) for each in batch]

    def alone(each: _Wanted) -> list[T]:
        return drawn([each])[0]

    ships, refused = [each.ship for each in wanted], []
    size = max(min(len(ships) // _LEAST_BATCHES, _MOST_IN_BATCH // weight), 1)
    starts = range(1 - size, len(ships), size)  # the first has one ship, as the others wait for it
    made = chain.from_iterable(maker.shared(attempt, starts, forces, crew, weight))
    for ship, (cards, findings) in zip(ships, made, strict=True):
        crew.advance()
        refused.append(findings)
        yield from ((names.claim(ship.title), ship, card) for card in cards)
    require_none(ships, refused)


def _shown(maker: CardMaker, wanted: _Wanted, card: Card) -> list[Illustration]:
    """A ship's card laid out, and any continuations."""
    ship, force, key = wanted
    palette, words = maker.palette(force.colour(ship)), description(ship, card)
    return [
        Illustration(frame, palette, ship.title, words, f"{key}/{n}" if n else key)
        for n, frame in enumerate(maker.frames(ship, card))
    ]


def description(ship: Ship, card: Card, with_condition: bool = True) -> str:
    """What a card shows, for someone who cannot see it."""
    sentences = (
        f"Record card for {card.badge} {card.title}".replace("  ", " "),
        card.subtitle,
        card.owner,
        card.warning,
        f"{card.cost} {card.unit}",
        condition(ship) if with_condition else "",
        ", ".join(line.title for line in (*ship.appraisal.ledger, *ship.carried)),
    )
    return ". ".join(filter(None, sentences)) + "."


def condition(ship: Ship) -> str:
    """What the marks on its card come to."""
    tracks = {name: each.boxes for name, each in ship.appraisal.survey.tracks.items() if each.boxes}
    left = ", ".join(f"{name} {n - ship.damage.on(name)} of {n}" for name, n in tracks.items())
    sentences = (
        "Destroyed" if ship.destroyed else "",
        f"Boxes left: {left}" if left else "",
        f"Out: {', '.join(ship.damage.out).replace('#', ' no. ')}" if ship.damage.out else "",
    )
    return ". ".join(filter(None, sentences))
