"""A fleet: ships under one name and one limit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple, TypeVar

from designer.arithmetic import Number, exact
from designer.files.tree import Map
from designer.findings import Finding, Place, input_error
from designer.fleet.model import LogLine
from designer.fleet.ship import Ship, ship_of_design
from designer.fleet.versions import ClassVersion
from designer.rules.appraisal import Appraisal
from designer.rules.formula import Scope
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted


class Unpriced(NamedTuple):
    """A ship on the roster whose design could not be read at all."""

    name: str
    id: str
    design: str
    entry: int  # its index in the fleet file's `ships`
    version: ClassVersion | None = None  # of its class, if the fleet has a note of that


Listed = Ship | Unpriced
_Listed = TypeVar("_Listed", bound=Listed)


@dataclass(frozen=True, eq=False, kw_only=True)
class Fleet:
    """A fleet as it was read. `findings` are those of the fleet itself, not of its ships."""

    name: str
    node: Map
    book: Rulebook
    ships: tuple[Ship, ...]
    designs: tuple[Appraisal, ...]
    unpriced: tuple[Unpriced, ...] = ()
    limit: Number | None = None
    paid_in: str = ""
    player: str = ""
    side: str = ""
    prefix: str = ""
    colour: str | None = None
    words: object = None  # a name of shipped words, or the tree of a words file
    notes: str = ""
    background: str = ""
    funds: Number | None = None
    log: tuple[LogLine, ...] = ()
    findings: tuple[Finding, ...] = ()

    @property
    def game(self) -> GameInfo:
        """The game that it is for."""
        return self.book.game

    @property
    def currency(self) -> str:
        """What its cost is in."""
        return self.game.currencies.get(self.paid_in, self.game.currency)

    def recruit(self, design: Appraisal) -> Ship:
        """Return an unnamed ship of a design, priced as this fleet would pay for it."""
        return replace(ship_of_design(design), paid_in=self.paid_in)

    @property
    def file(self) -> str:
        """The path of its file."""
        return self.node.place.file

    @cached_property
    def cost(self) -> Number:
        """What its ships cost, so far as they could be priced."""
        return exact(sum(ship.cost for ship in self.ships))

    @cached_property
    def complete(self) -> bool:
        """Whether every ship has its whole price."""
        return not self.unpriced and all(ship.complete for ship in self.ships)

    @property
    def fielded_ships(self) -> list[Ship]:
        """Its ships that take the table: not its wrecks, nor its reserve."""
        return [ship for ship in self.ships if ship.is_fielded]

    @property
    def ships_not_in_reserve(self) -> list[Ship]:
        """Its ships that an event or an umpire sees, wrecks included."""
        return [ship for ship in self.ships if not ship.reserve]

    @property
    def size(self) -> int:
        """How many ships it has outside its reserve, priced or not."""
        return len(self.ships_not_in_reserve) + len(self.unpriced)

    @property
    def why_none_is_fielded(self) -> str:
        """What to tell the player of a fleet that has no ship for the table."""
        if any(not ship.destroyed for ship in self.ships):
            return f"{self.name} has no ship to fight with but its reserve. Bring some out of it."
        return f"{self.name} has no ship to fight with. Add some first."

    @cached_property
    def roster(self) -> list[Listed]:
        """Every ship in the file's order, priced or not."""
        ships: list[Listed] = [*self.ships, *self.unpriced]
        return sorted(ships, key=lambda ship: ship.entry)

    @property
    def awaiting_refit(self) -> list[Ship]:
        """Its ships whose classes have changed since they were paid for."""
        return [ship for ship in self.ships if ship.refit]

    def entry_of(self, ship: Listed) -> object:
        """Return a ship's entry in the fleet's file: a mapping, or just the name of its design."""
        entries = self.node.get("ships")
        return entries[ship.entry] if isinstance(entries, list) else entries

    def find(self, wanted: str) -> Ship:
        """Return the one ship with this name or id."""
        return self._find_among(self.ships, wanted)

    def find_on_roster(self, wanted: str) -> Listed:
        """Return the one ship with this name or id, priced or not."""
        return self._find_among(self.roster, wanted)

    def _find_among(self, ships: Sequence[_Listed], wanted: str) -> _Listed:
        exact_matches = [ship for ship in ships if wanted in (ship.id, ship.name)]
        loose_matches = [ship for ship in ships if slug(wanted) in (slug(ship.id), slug(ship.name))]
        matches = exact_matches or loose_matches
        if len(matches) == 1:
            return matches[0]
        if matches:
            ids = ", ".join(ship.id for ship in matches)
            message = f"{quoted(wanted)} could be any of {ids}. Use its id."
        else:
            names = chain.from_iterable((ship.name, ship.id) for ship in ships)
            message = f"there is no ship called {quoted(wanted)}. {suggestion(wanted, names)}"
        raise input_error("unknown-ship", message, Place(self.file))


def ship_scope(ship: Ship) -> Scope:
    """Return the names that a fleet's requirements can use for one ship."""
    return {**ship.appraisal.scope["ship"], "cost": ship.cost, "free": ship.free}


def fleet_scope(limit: Number | None, ship_scopes: Iterable[Scope]) -> Scope:
    """Return the names that a fleet's requirements can use. With no limit, `limit` is the cost."""
    ships = list(ship_scopes)
    cost = sum(ship["cost"] for ship in ships)
    return {"limit": cost if limit is None else limit, "cost": cost, "ships": ships}
