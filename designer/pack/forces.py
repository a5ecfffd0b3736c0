"""The ships of a run, in the groups that are printed together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from designer.findings import errors_among
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship, ship_of_design
from designer.reading.inputs import Input
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug
from designer.text.translation import tr, tr_name


@dataclass(frozen=True, eq=False)
class Force:
    """A fleet, or the designs that were given on their own."""

    ships: Sequence[Ship]
    fleet: Fleet | None = None

    @property
    def name(self) -> str:
        """The name for its pages and files."""
        if self.fleet:
            return self.fleet.name
        return self.ships[0].title if len(self.ships) == 1 else tr("Designs")

    @property
    def player(self) -> str:
        """The player's name, or an empty string."""
        return self.fleet.player if self.fleet else ""

    @property
    def owner(self) -> str:
        """The player's name and the force's, as one caption."""
        return " · ".join(filter(None, (self.player, self.name)))

    @property
    def fielded_ships(self) -> list[Ship]:
        """The ships that take the table: not wrecks, nor any in reserve."""
        return [ship for ship in self.ships if ship.is_fielded]

    @property
    def classes(self) -> list[Appraisal]:
        """The classes in roster order. Those with no ships come last."""
        unbuilt = self.fleet.designs if self.fleet else ()
        return list(dict.fromkeys([*(ship.appraisal for ship in self.ships), *unbuilt]))

    @property
    def legal(self) -> bool:
        """Whether the fleet and all its ships are free of errors."""
        if self.fleet and (self.fleet.unpriced or errors_among(self.fleet.findings)):
            return False
        return all(ship.legal for ship in self.ships)

    def colour(self, ship: Ship | None = None) -> str:
        """Return the accent colour: the fleet's own, or else that of a ship's rules."""
        if self.fleet and (self.fleet.colour or not self.ships):
            return self.fleet.colour or str(self.fleet.book.rules.colour)
        return str((ship or self.ships[0]).rules.colour)

    def by_game(self) -> dict[GameInfo, list[Ship]]:
        """Group the fielded ships by their game."""
        groups: dict[GameInfo, list[Ship]] = {}
        for ship in self.fielded_ships:
            groups.setdefault(ship.game, []).append(ship)
        return groups

    def rules_in_force(self) -> list[str]:
        """Return the title of each layer of rules that the ships use."""
        books = dict.fromkeys(ship.appraisal.book for ship in self.ships)
        layers = chain.from_iterable(book.layers for book in books)
        return list(dict.fromkeys(tr_name(layer.title) for layer in layers))


def forces_in(inputs: Sequence[Input]) -> list[Force]:
    """Return a force for each fleet, and then one for all the designs that are in no fleet."""
    fleets, loose = [], []
    for source in inputs:
        fleets += [Force(fleet.ships, fleet) for fleet in source.fleets]
        loose += [ship_of_design(design) for design in source.designs]
    return [*fleets, Force(loose)] if loose else fleets


def by_player(all_forces: Sequence[Force]) -> list[list[Force]]:
    """Group forces by their player. A force with no player is a group by itself."""
    groups: dict[object, list[Force]] = {}
    for position, force in enumerate(all_forces):
        groups.setdefault(slug(force.player) or position, []).append(force)
    return list(groups.values())
