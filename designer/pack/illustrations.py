"""Cards that are shown one at a time, each with a file name and text for a screen reader."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from designer.files.file_names import FileNames
from designer.findings import Finding
from designer.fleet.ship import Ship
from designer.jobs import JobRunner
from designer.layout.card import Card
from designer.layout.illustration import Illustration
from designer.pack.card_errors import CardErrors, raise_if_any
from designer.pack.card_maker import CardMaker
from designer.pack.forces import Force
from designer.text.translation import tr, translating

T = TypeVar("T")
Drawn: TypeAlias = tuple[list[T], Sequence[Finding]]  # a ship's cards, or else why it has none


class CardRequest(NamedTuple):
    """A ship whose cards are to be drawn."""

    ship: Ship
    force: Force
    key: str  # unique among the cards on a web page


def illustrations(
    forces: Sequence[Force],
    maker: CardMaker,
    draw: Callable[[Illustration], T],
    runner: JobRunner,
    weight: int = 1,
) -> Iterator[tuple[str, Ship, T]]:
    """Yield a file's stem, the ship and the drawing, for each card of each surviving ship.

    `draw` is sent to the runner, so it must pickle. `weight` is its work for one card.
    """
    requests = card_requests(forces)
    return named_cards(requests, maker.map(drawing_job(draw), requests, runner, weight), runner)


def card_requests(forces: Sequence[Force]) -> list[CardRequest]:
    """Return a request for each ship that has a card."""
    keys = FileNames()
    return [
        CardRequest(ship, force, keys.claim(ship.title))
        for force in forces
        for ship in force.fielded_ships
    ]


def drawing_job(draw: Callable[[Illustration], T]) -> Callable[[CardMaker, CardRequest], Drawn[T]]:
    """Return the job that draws a ship's cards."""
    return partial(_attempt, draw, CardErrors())


def named_cards(
    requests: Sequence[CardRequest], results: Iterable[Drawn[T]], runner: JobRunner
) -> Iterator[tuple[str, Ship, T]]:
    """Yield each card with its file's stem and its ship. Last, raise if any ship has none."""
    names = FileNames()
    ships = [request.ship for request in requests]
    errors = []
    for ship, (cards, findings) in zip(ships, results, strict=True):
        runner.advance()
        errors.append(findings)
        for card in cards:
            yield names.claim(ship.title), ship, card
    raise_if_any(ships, errors)


def _attempt(
    draw: Callable[[Illustration], T], errors: CardErrors, maker: CardMaker, request: CardRequest
) -> Drawn[T]:
    """Return a ship's drawn cards, or else the reasons why it can have none."""
    return errors.attempt(request.ship, partial(_draw_cards, draw, maker, request), otherwise=[])


def _draw_cards(
    draw: Callable[[Illustration], T], maker: CardMaker, request: CardRequest
) -> list[T]:
    """Lay out and draw a ship's card, and any continuations."""
    ship, force, key = request
    card = maker.card(ship, force)
    palette = maker.palette(force.colour(ship))
    with translating(card.words):
        alt_text = describe_card(ship, card)
    drawn = []
    for number, frame in enumerate(maker.frames(ship, card)):
        frame_key = f"{key}/{number}" if number else key
        drawn.append(draw(Illustration(frame, palette, ship.title, alt_text, frame_key)))
    return drawn


def describe_card(ship: Ship, card: Card, with_condition: bool = True) -> str:
    """Describe a card for a screen reader."""
    sentences = (
        tr("Record card for {ship}", ship=f"{card.badge} {card.title}".strip()),
        card.subtitle,
        card.owner,
        card.warning,
        f"{card.cost} {card.unit}",
        describe_damage(ship) if with_condition else "",
        ", ".join(tr(line.title) for line in (*ship.appraisal.ledger, *ship.carried)),
    )
    return ". ".join(filter(None, sentences)) + "."


def describe_damage(ship: Ship) -> str:
    """Describe a ship's damage for a screen reader."""
    left = ", ".join(
        f"{tr(name)} "
        + tr("{n} of {total}", n=track.boxes - ship.damage.on(name), total=track.boxes)
        for name, track in ship.appraisal.survey.tracks.items()
        if track.boxes
    )
    out = ", ".join(map(tr, ship.damage.out)).replace("#", f" {tr('no.')} ")
    sentences = (
        tr("Destroyed") if ship.destroyed else "",
        f"{tr('Boxes left')}: {left}" if left else "",
        tr("Out: {systems}", systems=out) if out else "",
    )
    return ". ".join(filter(None, sentences))
