"""Cards to be shown one at a time, each with a file name and words for a screen reader."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from designer.crew import Crew
from designer.files.naming import FileNames
from designer.findings import Finding
from designer.fleet.ship import Ship
from designer.layout.card import Card
from designer.layout.illustration import Illustration
from designer.pack.forces import Force
from designer.pack.maker import CardMaker
from designer.pack.refusals import Refusals, require_none

T = TypeVar("T")


def illustrations(
    forces: Sequence[Force],
    maker: CardMaker,
    names: FileNames,
    draw: Callable[[Illustration], T],
    crew: Crew,
    weight: int = 1,
) -> Iterator[tuple[str, Ship, T]]:
    """Each card of each ship that is not destroyed, drawn, with a stem for its file's name."""
    owned, keys = [(ship, force) for force in forces for ship in force.afloat], FileNames()
    ships = [ship for ship, _ in owned]
    own_keys = [keys.claim(ship.title) for ship in ships]

    def drawn(index: int) -> list[T]:
        (ship, force), key = owned[index], own_keys[index]
        card, palette = maker.card(ship, force), maker.palette(force.colour(ship))
        words = description(ship, card)
        return [
            draw(Illustration(frame, palette, ship.title, words, f"{key}/{n}" if n else key))
            for n, frame in enumerate(maker.frames(ship, card))
        ]

    def attempt(index: int) -> tuple[list[T], Sequence[Finding]]:
        return refusals.attempt(ships[index], partial(drawn, index), [])

    refusals, refused = Refusals(), []
    made = maker.shared(attempt, range(len(ships)), forces, crew, weight)
    for ship, (cards, findings) in zip(ships, made, strict=True):
        crew.advance()
        refused.append(findings)
        yield from ((names.claim(ship.title), ship, card) for card in cards)
    require_none(ships, refused)


def description(ship: Ship, card: Card) -> str:
    """What a card shows, for someone who cannot see it."""
    tracks = ship.appraisal.survey.tracks
    left = ", ".join(
        f"{name} {t.boxes - ship.damage.on(name)} of {t.boxes}"
        for name, t in tracks.items()
        if t.boxes
    )
    sentences = (
        f"Record card for {card.badge} {card.title}".replace("  ", " "),
        card.subtitle,
        card.owner,
        card.warning,
        f"{card.cost} {card.unit}",
        f"Boxes left: {left}" if left else "",
        ", ".join(line.title for line in (*ship.appraisal.ledger, *ship.carried)),
        f"Out: {', '.join(ship.damage.out)}" if ship.damage.out else "",
    )
    return ". ".join(filter(None, sentences)) + "."
