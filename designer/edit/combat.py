"""An attack, a hit or a copied record, played on ships in their fleets or in a battle."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from designer.edit import campaign
from designer.edit.battles import OpenBattle, open_battle
from designer.edit.entries import OpenFleet, open_fleet
from designer.edit.operation import Operation
from designer.fleet.battle import Due
from designer.fleet.ship import Ship
from designer.games.combat import Forecast
from designer.games.wounds import Event
from designer.play import dues, step, turns
from designer.play.actions import Assault, Hit
from designer.play.engagements import held_events
from designer.play.targeting import as_ordered
from designer.rules.dice import Dice
from designer.workspace.workspace import Workspace


class Played(NamedTuple):
    """The act that saves it, every ship afterwards by its key, and what happened."""

    operation: Operation
    ships: Mapping[str, Ship]
    events: Sequence[Event] = ()


class Table(Protocol):
    """Where ships are fought. An action names them by the keys that `find` gives."""

    def find(self, fleet: Path, ship: str) -> tuple[str, Ship]:
        """The key of the ship with this name or id in that fleet, and the ship as it stands."""

    def foresee(self, action: Assault) -> tuple[Forecast, Sequence[Event]]:
        """The exact odds of an attack."""

    def attack(self, action: Assault, dice: Dice) -> Played:
        """Play an attack."""

    def hit(self, action: Hit, dice: Dice) -> Played:
        """Deal points of damage by the game's rules."""

    def record(self, key: str, after: Ship, title: str) -> Operation:
        """Give a ship the record that was copied from its card."""


def table_for(battle: Path | None, workspace: Workspace) -> Table:
    """That of a battle's file; or with none, the fleets' own files."""
    return _InBattle(open_battle(battle, workspace)) if battle else _InFleets(workspace)


class _InFleets:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._fleets: dict[str, OpenFleet] = {}  # by real path
        self._owners: dict[str, OpenFleet] = {}  # by a ship's key
        self._ships: dict[str, Ship] = {}

    def find(self, fleet: Path, ship: str) -> tuple[str, Ship]:
        real = self._workspace.store.real(fleet)
        if real not in self._fleets:
            self._fleets[real] = open_fleet(self._workspace.open(fleet), self._workspace)
        opened = self._fleets[real]
        found = opened.fleet.find(ship)
        key = f"{real}/{opened.fleet.ships.index(found)}"
        self._owners[key], self._ships[key] = opened, found
        return key, found

    def foresee(self, action: Assault) -> tuple[Forecast, Sequence[Event]]:
        return step.foresee(self._ships, action)

    def attack(self, action: Assault, dice: Dice) -> Played:
        result = step.resolve(self._ships, action, dice)
        after = {ship: result.ships[key] for key, ship in self._ships.items()}
        firer, target = self._ships[action.firer], self._ships[action.target]
        own, theirs = self._owners[action.firer], self._owners[action.target]
        sides = [(own, theirs)] if own is theirs else [(own, theirs), (theirs, own)]
        operation = Operation(
            f"{firer.name} attacks {target.name}",
            [campaign.fought(us, them.fleet, firer, after) for us, them in sides],
            read=[own.fleet, theirs.fleet],
        )
        return Played(operation, result.ships, result.events)

    def hit(self, action: Hit, dice: Dice) -> Played:
        result = step.resolve(self._ships, action, dice)
        after = result.ships[action.ship]
        operation = self.record(action.ship, after, f"Dealt {action.points} damage to {after.name}")
        return Played(operation, result.ships, result.events)

    def record(self, key: str, after: Ship, title: str) -> Operation:
        return campaign.marked(self._owners[key], self._ships[key], after, title)


class _InBattle:
    def __init__(self, opened: OpenBattle) -> None:
        self._opened, self._fight = opened, opened.under_way()

    def find(self, fleet: Path, ship: str) -> tuple[str, Ship]:
        key = self._fight.key_of(self._opened.fleet_at(fleet).find(ship))
        return key, self._fight.ship(key)

    def foresee(self, action: Assault) -> tuple[Forecast, Sequence[Event]]:
        return step.foresee(self._fight.ships, as_ordered(self._fight, action).action)

    def attack(self, action: Assault, dice: Dice) -> Played:
        plan = as_ordered(self._fight, action)
        played = self._played(dues.attack_due(plan), dice)
        held = held_events(self._fight.ship(action.firer), plan.held)
        return played._replace(events=[*held, *played.events])

    def hit(self, action: Hit, dice: Dice) -> Played:
        given, lose = dict(action.choices), list(action.lose)
        due = Due(what="hit", ship=action.ship, points=action.points, given=given, lose=lose)
        return self._played(due, dice)

    def record(self, key: str, after: Ship, title: str) -> Operation:
        return self._opened.operation(turns.record_by_hand(self._fight, key, after, title))

    def _played(self, due: Due, dice: Dice) -> Played:
        fight, result = dues.play_through(self._fight, due, dice)
        return Played(self._opened.operation(fight), result.ships, result.events)
