"""The small, plain values that a check returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from designer.analysis.fixes import with_searched_fixes
from designer.findings import Finding, exit_status, input_error
from designer.fleet import fleet as fleets
from designer.fleet import ship as ships
from designer.reading.inputs import Reading
from designer.rules.appraisal import Appraisal
from designer.views import report as view


@dataclass(frozen=True)
class Design:
    """A class of ship. Unless it is `complete`, its totals leave out what could not be read."""

    name: str
    game: str
    cost: int | Fraction
    mass_used: int | Fraction
    mass_limit: int | Fraction | None
    figures: Mapping[str, Any]
    complete: bool = True
    _appraisal: Appraisal | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Ship:
    """One ship of a fleet. Unless it is `complete`, its cost is only what could be priced."""

    name: str
    id: str
    design: str
    cost: int | Fraction
    destroyed: bool
    complete: bool = True
    _ship: ships.Ship | None = field(default=None, repr=False, compare=False)

    @property
    def price(self) -> int | Fraction:
        """What it is worth, even as a wreck or in reserve, when its `cost` is 0."""
        return self._ship.price if self._ship else 0

    @property
    def reserve(self) -> bool:
        """Whether it stays at home."""
        return bool(self._ship and self._ship.reserve)

    @property
    def kills(self) -> list[dict[str, str | None]]:
        """The `ship`, `fleet` and `date` of each enemy that it has destroyed."""
        return view.kills_data(self._ship) if self._ship else []

    @property
    def damage(self) -> dict[str, Any]:
        """What it has lost, as `hullbox check --json` gives it."""
        return self._ship.damage.as_data() if self._ship else {}


@dataclass(frozen=True)
class Fleet:
    """A fleet. It is `complete` if all its ships are."""

    name: str
    cost: int | Fraction
    limit: int | Fraction | None
    ships: tuple[Ship, ...]
    complete: bool = True


@dataclass(frozen=True)
class Report:
    """Everything that was read, and every fault in it."""

    designs: tuple[Design, ...]
    fleets: tuple[Fleet, ...]
    findings: tuple[Finding, ...]
    _reading: Reading = field(repr=False, compare=False)

    @property
    def ok(self) -> bool:
        """Whether there are no errors."""
        return exit_status(self.findings) == 0

    def as_json(self) -> dict[str, Any]:
        """Return what `hullbox check --json` prints, with ledgers, tracks and charts."""
        return view.report(self._reading, self.findings)


def report_on(reading: Reading) -> Report:
    """Convert a reading to the public types."""
    return Report(
        designs=tuple(map(_public_design, reading.designs)),
        fleets=tuple(map(_public_fleet, reading.fleets)),
        findings=tuple(with_searched_fixes(reading)),
        _reading=reading,
    )


def _public_design(design: Appraisal) -> Design:
    return Design(
        name=str(design.design.name),
        game=design.game.name,
        cost=design.cost,
        mass_used=design.mass,
        mass_limit=design.survey.limit,
        figures=dict(design.survey.figures),
        complete=design.complete,
        _appraisal=design,
    )


def _public_fleet(fleet: fleets.Fleet) -> Fleet:
    roster = tuple(map(public_ship, fleet.roster))
    return Fleet(fleet.name, fleet.cost, fleet.limit, roster, fleet.complete)


def public_ship(ship: ships.Ship | fleets.Unpriced) -> Ship:
    """Return a ship in the public type."""
    if isinstance(ship, fleets.Unpriced):
        return Ship(ship.name, ship.id, ship.design, cost=0, destroyed=False, complete=False)
    return Ship(
        name=ship.name,
        id=ship.id,
        design=str(ship.design.name),
        cost=ship.cost,
        destroyed=ship.destroyed,
        complete=ship.complete,
        _ship=ship,
    )


def engine_ship(ship: Ship | Design) -> ships.Ship:
    """Return the ship behind a public one. A design gives a new ship with its usual loadout."""
    if isinstance(ship, Ship) and ship.complete and ship._ship:
        return ship._ship
    if isinstance(ship, Design) and ship.complete and ship._appraisal:
        return replace(ships.ship_of_design(ship._appraisal), name=ship.name)
    message = "only a complete ship or design from load() or check() can fight."
    raise input_error("bad-option", message)
