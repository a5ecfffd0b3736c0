"""A file for each card, of which only those whose inputs have changed are drawn again."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from designer.files.output import FindEarlier, Output, Recipe
from designer.fleet.ship import Ship
from designer.jobs import JobRunner
from designer.layout.illustration import Illustration
from designer.pack.card_maker import CardMaker, Made
from designer.pack.fingerprints import Fingerprints
from designer.pack.forces import Force
from designer.pack.illustrations import CardRequest, Drawn, card_requests, drawing_job, named_cards
from designer.pack.omissions import omissions_as_json, omissions_from_json


def card_files(
    forces: Sequence[Force],
    maker: CardMaker,
    draw: Callable[[Illustration], bytes],
    runner: JobRunner,
    weight: int,
    find_earlier: FindEarlier | None,
) -> Iterator[tuple[Ship, Output]]:
    """Yield each card's ship, and its file, whose name has no suffix yet.

    The files and the warnings are the same whichever cards `find_earlier` has.
    """
    requests = card_requests(forces)
    fingerprints: list[str | None] = [None] * len(requests)
    earlier: list[Made[Drawn[Output]] | None] = [None] * len(requests)
    if find_earlier:
        fingerprinter = Fingerprints(maker)
        for index, (ship, force, key) in enumerate(requests):
            fingerprint = fingerprints[index] = fingerprinter.of(ship, force, key)
            earlier[index] = _reused(find_earlier(fingerprint), ship) if fingerprint else None
    to_draw: list[CardRequest] = [
        each for each, old in zip(requests, earlier, strict=True) if not old
    ]
    drawn = runner.map(partial(maker.run, drawing_job(draw)), to_draw, weight)
    results = (
        maker.collect(old or _with_recipes(next(drawn), fingerprint))
        for old, fingerprint in zip(earlier, fingerprints, strict=True)
    )
    for stem, ship, card in named_cards(requests, results, runner):
        yield ship, card._replace(name=stem)


def _reused(cards: Sequence[Output], ship: Ship) -> Made[Drawn[Output]] | None:
    """Return earlier cards as if they had just been drawn, or None if there are none."""
    recipe = cards[0].recipe if cards else None
    omissions = omissions_from_json(recipe.omissions, ship) if recipe else None
    return None if omissions is None else Made((list(cards), ()), omissions=omissions)


def _with_recipes(made: Made[Drawn[bytes]], fingerprint: str | None) -> Made[Drawn[Output]]:
    """Return new cards as files. One with a warning gets no recipe, so that it warns every time."""
    cards, errors = made.result
    files = []
    for page, data in enumerate(cards):
        recipe = None
        if fingerprint and not made.warnings:
            recipe = Recipe(fingerprint, page, len(cards), omissions_as_json(made.omissions))
        files.append(Output("", data, recipe=recipe))
    return Made((files, errors), made.warnings, made.omissions)
