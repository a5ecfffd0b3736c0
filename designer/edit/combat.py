"""Plays an attack, a hit or a copied record on ships, in their fleets' files or in a battle."""

from abc import ABC, abstractmethod
from pathlib import Path

from designer.battle.actions import AttackOrder, CopyRecord, DealDamage
from designer.battle.apply import Result, apply
from designer.battle.state import Battle, ShipState
from designer.dice.roller import Dice
from designer.edit import campaign
from designer.edit.battles import OpenBattle, open_battle
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet, open_fleet
from designer.workspace.workspace import Workspace

TableAction = AttackOrder | DealDamage | CopyRecord


class Table(ABC):
    """Where a command's ships are fought. It decides which files an action changes."""

    battle: Battle

    @abstractmethod
    def find(self, fleet: Path, ship: str) -> str:
        """Return the key in `battle` of the ship that has this name or id in that fleet."""

    @abstractmethod
    def _operation(self, action: TableAction, result: Result) -> Operation:
        """Return the operation that saves a result."""

    def play(self, action: TableAction, dice: Dice) -> tuple[Operation, Result]:
        """Apply an action, and return the operation that saves it, with its result."""
        result = apply(self.battle, action, dice)
        return self._operation(action, result), result


def table_for(battle: Path | None, workspace: Workspace) -> Table:
    """Return the table of a battle's file; or with none, that of the fleets' own files."""
    return _BattleTable(open_battle(battle, workspace)) if battle else _FleetTable(workspace)


class _FleetTable(Table):
    def __init__(self, workspace: Workspace) -> None:
        self.battle = Battle.without_turns({})
        self._workspace = workspace
        self._fleets: dict[str, OpenFleet] = {}  # by real path
        self._owners: dict[str, OpenFleet] = {}  # by a ship's key

    def find(self, fleet: Path, ship: str) -> str:
        real = self._workspace.store.real(fleet)
        if real not in self._fleets:
            self._fleets[real] = open_fleet(self._workspace.open(fleet), self._workspace)
        owner = self._fleets[real]
        fleet_ship = owner.fleet.find(ship)
        key = f"{real}/{owner.fleet.ships.index(fleet_ship)}"
        self._owners[key] = owner
        side = list(self._fleets).index(real)
        self.battle = self.battle.with_state(key, ShipState(fleet_ship, side))
        return key

    def _operation(self, action: TableAction, result: Result) -> Operation:
        if isinstance(action, AttackOrder):
            return self._attack_operation(action, result)
        ship = self.battle.ship(action.ship)
        if isinstance(action, DealDamage):
            title = f"Dealt {action.damage.points} damage to {ship.name}"
        else:
            title = action.title
        return campaign.marking_operation(
            self._owners[action.ship], ship, result.battle.ship(action.ship), title
        )

    def _attack_operation(self, order: AttackOrder, result: Result) -> Operation:
        after = {ship: result.battle.ship(key) for key, ship in self.battle.ships.items()}
        firer, target = self.battle.ship(order.ship), self.battle.ship(order.target)
        ours, theirs = self._owners[order.ship], self._owners[order.target]
        documents = [campaign.after_attack(ours, theirs.fleet, firer, after)]
        if theirs is not ours:
            documents.append(campaign.after_attack(theirs, ours.fleet, firer, after))
        title = f"{firer.name} attacks {target.name}"
        return Operation(title, documents, read=[ours.fleet, theirs.fleet])


class _BattleTable(Table):
    def __init__(self, opened: OpenBattle) -> None:
        self._opened = opened
        self.battle = opened.under_way().state

    def find(self, fleet: Path, ship: str) -> str:
        return self._opened.loaded.key_of(self._opened.fleet_at(fleet).find(ship))

    def _operation(self, action: TableAction, result: Result) -> Operation:
        return self._opened.operation(self._opened.loaded.after(result))
