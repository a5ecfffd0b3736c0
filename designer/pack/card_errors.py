"""Collects the errors of ships whose cards cannot be made, so that one run reports them all."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import TypeVar

from designer.findings import Finding, HullboxError
from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal

T = TypeVar("T")


class CardErrors:
    """Remembers which designs failed, since finding the card size to suggest is slow."""

    def __init__(self) -> None:
        self._by_design: dict[Appraisal, Sequence[Finding]] = {}  # in this process only

    def attempt(
        self, ship: Ship, job: Callable[[], T], otherwise: T
    ) -> tuple[T, Sequence[Finding]]:
        """Return the job's result and no errors, or `otherwise` and the design's errors."""
        if ship.appraisal not in self._by_design:
            try:
                return job(), ()
            except HullboxError as error:
                self._by_design[ship.appraisal] = error.findings
        return otherwise, self._by_design[ship.appraisal]


def map_ships(ships: Sequence[Ship], job: Callable[[Ship], T]) -> list[T]:
    """Run a job for each ship. If any fails, raise HullboxError with the errors of them all."""
    errors = CardErrors()
    attempts = [errors.attempt(ship, partial(job, ship), otherwise=None) for ship in ships]
    raise_if_any(ships, (findings for _, findings in attempts))
    return [result for result, _ in attempts if result is not None]


def raise_if_any(ships: Iterable[Ship], errors: Iterable[Sequence[Finding]]) -> None:
    """Raise HullboxError if any ship has errors. Only each design's first ship is reported."""
    by_design: dict[Appraisal, Sequence[Finding]] = {}
    for ship, findings in zip(ships, errors, strict=True):
        if findings:
            by_design.setdefault(ship.appraisal, findings)
    if by_design:
        raise HullboxError(dict.fromkeys(chain.from_iterable(by_design.values())))
