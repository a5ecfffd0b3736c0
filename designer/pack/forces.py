"""The ships of a run, in the groups that are printed together."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.findings import errors_among
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship, ship_of_design
from designer.reading.inputs import Input
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug


@dataclass(frozen=True, eq=False)
class Force:
    """A fleet, or the designs that were given on their own."""

    ships: Sequence[Ship]
    fleet: Fleet | None = None

    @property
    def name(self) -> str:
        """What its pages and files are called."""
        if self.fleet:
            return self.fleet.name
        return self.ships[0].title if len(self.ships) == 1 else "Designs"

    @property
    def player(self) -> str:
        """Whose it is, if that is known."""
        return self.fleet.player if self.fleet else ""

    @property
    def owner(self) -> str:
        """Its player and its name."""
        return " · ".join(filter(None, (self.player, self.name)))

    @property
    def afloat(self) -> list[Ship]:
        """The ships that are not destroyed."""
        return [ship for ship in self.ships if not ship.destroyed]

    @property
    def legal(self) -> bool:
        """Whether the fleet and all its ships are free of errors."""
        own = self.fleet.findings if self.fleet else ()
        whole = not (self.fleet and self.fleet.unpriced)
        return whole and not errors_among(own) and all(ship.legal for ship in self.ships)

    def colour(self, ship: Ship | None = None) -> str:
        """The accent colour: the fleet's own, or else that of a ship's rules."""
        if self.fleet and (self.fleet.colour or not self.ships):
            return self.fleet.colour or str(self.fleet.book.rules.colour)
        return str((ship or self.ships[0]).rules.colour)

    def by_game(self) -> dict[GameInfo, list[Ship]]:
        """The ships that are not destroyed, grouped by their game."""
        groups: dict[GameInfo, list[Ship]] = {}
        for ship in self.afloat:
            groups.setdefault(ship.game, []).append(ship)
        return groups

    def rules_in_force(self) -> list[str]:
        """The title of each layer of rules that its ships use."""
        books = dict.fromkeys(ship.appraisal.book for ship in self.ships)
        return list(dict.fromkeys(layer.title for book in books for layer in book.layers))


def forces(inputs: Sequence[Input]) -> list[Force]:
    """Each fleet, and then together any designs that stand alone."""
    loose = [ship_of_design(design) for each in inputs for design in each.designs]
    fleets = [Force(fleet.ships, fleet) for each in inputs for fleet in each.fleets]
    return [*fleets, Force(loose)] if loose else fleets


def by_player(every: Sequence[Force]) -> list[list[Force]]:
    """Each player's forces together. One that has no player is by itself."""
    groups: dict[object, list[Force]] = {}
    for position, force in enumerate(every):
        groups.setdefault(slug(force.player) or position, []).append(force)
    return list(groups.values())
