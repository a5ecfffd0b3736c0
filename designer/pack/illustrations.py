"""Cards to be shown one at a time, each with a file name and words for a screen reader."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from designer.files.file_names import FileNames
from designer.findings import Finding
from designer.fleet.ship import Ship
from designer.jobs import JobRunner
from designer.layout.card import Card
from designer.layout.illustration import Illustration
from designer.pack.card_errors import CardErrors, require_none
from designer.pack.card_maker import CardMaker
from designer.pack.forces import Force

T = TypeVar("T")


class _Wanted(NamedTuple):
    ship: Ship
    force: Force
    key: str  # tells its card from the others on a page


def illustrations(
    forces: Sequence[Force],
    maker: CardMaker,
    names: FileNames,
    draw: Callable[[Illustration], T],
    crew: JobRunner,
    weight: int = 1,
) -> Iterator[tuple[str, Ship, T]]:
    """Yield a file's stem, the ship and the drawing, for each card of each ship afloat.

    `draw` is sent to the crew, so it must pickle. `weight` is its work for one card.
    """
    keys = FileNames()
    wanted = []
    for force in forces:
        for ship in force.afloat:
            wanted.append(_Wanted(ship, force, keys.claim(ship.title)))
    ships = [each.ship for each in wanted]
    results = maker.map(partial(_attempt, draw, CardErrors()), wanted, crew, weight)
    refused = []
    for ship, (cards, findings) in zip(ships, results, strict=True):
        crew.advance()
        refused.append(findings)
        for card in cards:
            yield names.claim(ship.title), ship, card
    require_none(ships, refused)


def _attempt(
    draw: Callable[[Illustration], T], refusals: CardErrors, maker: CardMaker, wanted: _Wanted
) -> tuple[list[T], Sequence[Finding]]:
    """Return a ship's drawn cards, or else the reasons why it can have none."""
    return refusals.attempt(wanted.ship, partial(_drawn, draw, maker, wanted), otherwise=[])


def _drawn(draw: Callable[[Illustration], T], maker: CardMaker, wanted: _Wanted) -> list[T]:
    """Lay out and draw a ship's card, and any continuations."""
    ship, force, key = wanted
    card = maker.card(ship, force)
    palette = maker.palette(force.colour(ship))
    words = description(ship, card)
    drawn = []
    for number, frame in enumerate(maker.frames(ship, card)):
        own_key = f"{key}/{number}" if number else key
        drawn.append(draw(Illustration(frame, palette, ship.title, words, own_key)))
    return drawn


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
