"""Cards that are shown one at a time, each with a file name and text for a screen reader."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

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


class _CardRequest(NamedTuple):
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
    keys, names = FileNames(), FileNames()
    requests = []
    for force in forces:
        for ship in force.fielded_ships:
            requests.append(_CardRequest(ship, force, keys.claim(ship.title)))
    ships = [request.ship for request in requests]
    results = maker.map(partial(_attempt, draw, CardErrors()), requests, runner, weight)
    errors = []
    for ship, (cards, findings) in zip(ships, results, strict=True):
        runner.advance()
        errors.append(findings)
        for card in cards:
            yield names.claim(ship.title), ship, card
    raise_if_any(ships, errors)


def _attempt(
    draw: Callable[[Illustration], T], errors: CardErrors, maker: CardMaker, request: _CardRequest
) -> tuple[list[T], Sequence[Finding]]:
    """Return a ship's drawn cards, or else the reasons why it can have none."""
    return errors.attempt(request.ship, partial(_draw_cards, draw, maker, request), otherwise=[])


def _draw_cards(
    draw: Callable[[Illustration], T], maker: CardMaker, request: _CardRequest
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
