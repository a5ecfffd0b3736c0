"""Why ships can have no card, gathered so that one run tells of them all."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from designer.findings import Finding, HullboxError
from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal

T = TypeVar("T")


class CardErrors:
    """One sister speaks for them all, since finding a card that would hold her is slow."""

    def __init__(self) -> None:
        self._met: dict[Appraisal, Sequence[Finding]] = {}  # by this process

    def attempt(
        self, ship: Ship, job: Callable[[], T], otherwise: T
    ) -> tuple[T, Sequence[Finding]]:
        """What a job makes of a ship, or else why it can make nothing."""
        if ship.appraisal not in self._met:
            try:
                return job(), ()
            except HullboxError as error:
                self._met[ship.appraisal] = error.findings
        return otherwise, self._met[ship.appraisal]


def for_each(ships: Sequence[Ship], job: Callable[[Ship], T]) -> list[T]:
    """What a job makes of each ship. Raises with the refusals of them all, if there are any."""
    refusals = CardErrors()
    tried = [refusals.attempt(ship, partial(job, ship), None) for ship in ships]
    require_none(ships, (findings for _, findings in tried))
    return [made for made, _ in tried if made is not None]


def require_none(ships: Iterable[Ship], refusals: Iterable[Sequence[Finding]]) -> None:
    """Raise with the first of each design, if any of these ships was refused."""
    first: dict[Appraisal, Sequence[Finding]] = {}
    for ship, findings in zip(ships, refusals, strict=True):
        if findings:
            first.setdefault(ship.appraisal, findings)
    if first:
        raise HullboxError(dict.fromkeys(each for findings in first.values() for each in findings))
