"""The ships of a run, in the groups that are printed together."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer import games
from designer.fleet.ship import Fleet, Status
from designer.games.game import AnyShip, Game
from designer.reading.designs import loaded
from designer.reading.run import Input


@dataclass(frozen=True, eq=False)
class Force:
    """A fleet, or the designs that were given on their own."""

    ships: Sequence[AnyShip]
    fleet: Fleet | None = None

    @property
    def name(self) -> str:
        if self.fleet:
            return self.fleet.name
        return self.ships[0].title if len(self.ships) == 1 else "Designs"

    @property
    def afloat(self) -> list[AnyShip]:
        return [ship for ship in self.ships if not status(ship).destroyed]

    @property
    def legal(self) -> bool:
        own = self.fleet.findings if self.fleet else ()
        return all(f.severity != "error" for f in own) and all(map(is_legal, self.ships))

    def colour(self, ship: AnyShip | None = None) -> str:
        if self.fleet and (self.fleet.colour or not self.ships):
            return self.fleet.colour or str(self.fleet.book.rules.colour)
        return str((ship or self.ships[0]).rules.colour)

    def by_game(self) -> dict[Game, list[AnyShip]]:
        groups: dict[Game, list[AnyShip]] = {}
        for ship in self.afloat:
            groups.setdefault(game_of(ship), []).append(ship)
        return groups

    def rules_in_force(self) -> list[str]:
        books = dict.fromkeys(ship.appraisal.book for ship in self.ships)
        return list(dict.fromkeys(layer.title for book in books for layer in book.layers))


def forces(inputs: Sequence[Input]) -> list[Force]:
    loose = [loaded(design) for each in inputs for design in each.designs]
    fleets = [Force(fleet.ships, fleet) for each in inputs for fleet in each.fleets]
    return fleets + [Force(loose)] * bool(loose)


def game_of(ship: AnyShip) -> Game:
    return games.load(ship.design.game)


def status(ship: AnyShip) -> Status:
    figures, destroyed = game_of(ship).status(ship)
    return Status(figures, destroyed or ship.damage.destroyed)


def is_legal(ship: AnyShip) -> bool:
    return ship.appraisal.legal and all(finding.severity != "error" for finding in ship.findings)
