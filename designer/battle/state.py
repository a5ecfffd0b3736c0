"""The state of a battle, as one immutable value. It knows nothing of files."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from designer.arithmetic import Number, exact
from designer.battle.actions import Fate, PendingAction
from designer.combat.rules import turn_rules_of
from designer.combat.turn_rules import Dial, TurnRules
from designer.findings import input_error
from designer.fleet.damage import UNHURT, Damage
from designer.fleet.ship import Ship


class ShipState(NamedTuple):
    """One ship in a battle."""

    ship: Ship  # with all its damage
    side: int = 0  # the index of its fleet
    start: Damage = UNHURT  # its record as its fleet has it
    killer: str = ""  # the key of the ship that destroyed it
    dials: Mapping[str, int] = {}  # those that have been moved
    ruined: Sequence[str] = ()  # systems that cannot be mended in this battle
    last_order: str = ""  # that it carried out in the turn before
    # The rest lasts for a turn.
    deferred: Mapping[str, int] = {}  # its game's notes of checks that wait for the end of fire
    before_fire: Damage | None = None  # its record before this turn's gunfire, if that has to wait
    order: str = ""
    order_fault: str = ""  # as the order was judged when it was written
    fired: Mapping[str, str] = {}  # what it has used, each with the key of any target
    parties: Mapping[str, int] = {}  # at work on each system

    @property
    def turn_rules(self) -> TurnRules[Any, Any]:
        """Its game's rules for a turn."""
        return turn_rules_of(self.ship.game)

    @property
    def began_as_wreck(self) -> bool:
        """Whether it is destroyed in its own fleet."""
        return self.ship.with_damage(self.start).destroyed

    @property
    def fate(self) -> Fate:
        """How its battle has gone so far."""
        if self.ship.destroyed:
            return "destroyed"
        return "left" if self.turn_rules.has_left(self.dials) else "fought"

    def points_lost(self) -> Number:
        """Return what this battle's harm to it is worth to its enemies."""
        rules = self.turn_rules
        at_start = rules.points_lost(self.ship.with_damage(self.start), {})
        return max(0, rules.points_lost(self.ship, self.dials) - at_start)

    def repairable(self) -> list[str]:
        """Return what its parties could be put to work on."""
        return [name for name in self.turn_rules.repairable(self.ship) if name not in self.ruined]

    def all_dials(self) -> Iterable[Dial]:
        """Return the dials that it keeps."""
        return self.turn_rules.dials(self.ship)

    def reading(self, dial: Dial) -> int:
        """Return where one of its dials stands."""
        return dial.clamp(self.dials[dial.key]) if dial.key in self.dials else dial.start

    def readings(self) -> dict[str, int]:
        """Return where each of its dials stands, by the dial's key."""
        return {dial.key: self.reading(dial) for dial in self.all_dials()}

    def readings_once_moved(self) -> Mapping[str, int]:
        """Return where its dials will stand once it has carried out its order, if it can."""
        if self.order_fault or not self.order:
            return self.readings()
        return self.turn_rules.move(self.readings(), self.order)

    def as_it_fights(self) -> Ship:
        """Return the ship less any damage that has yet to take effect. What it has spent counts."""
        if self.before_fire is None:
            return self.ship
        now, before = self.ship.damage, self.before_fire
        damage = replace(now, destroyed=now.destroyed and before.destroyed)
        for (section, name), marks in now.all_marks().items():
            if section != "spent":
                damage = damage.with_marks(section, name, marks & before.marks(section, name))
        return self.ship.with_damage(damage)

    def with_ship(self, ship: Ship, at_once: bool = False) -> "ShipState":
        """Return it with new damage. Unless that is `at_once`, its effect may have to wait."""
        before_fire = self.before_fire
        if before_fire is not None and at_once:
            before_fire = _with_new_marks(before_fire, self.ship.damage, ship.damage)
        elif before_fire is None and not at_once and self.turn_rules.is_simultaneous(ship):
            before_fire = self.ship.damage
        killer = self.killer if self.killer and ship.destroyed else ""
        return self._replace(ship=ship, before_fire=before_fire, killer=killer)

    def with_weapons_used(self, weapons: Mapping[str, int], target: str) -> "ShipState":
        """Return it with these weapons noted as fired, and their dials moved by their uses."""
        dials = dict(self.dials)
        for dial in self.all_dials():
            if dial.weapon in weapons:
                dials[dial.key] = dial.after_use(self.reading(dial), uses=weapons[dial.weapon])
        return self._replace(fired={**self.fired, **dict.fromkeys(weapons, target)}, dials=dials)

    def for_next_turn(self) -> "ShipState":
        """Return it without all that lasts for a turn."""
        last_order = "" if self.order_fault else self.order
        return ShipState(
            self.ship, self.side, self.start, self.killer, self.dials, self.ruined, last_order
        )


def _with_new_marks(record: Damage, old: Damage, new: Damage) -> Damage:
    """Return a record, with whatever `new` has marked and `old` had not."""
    for account, marks in new.all_marks().items():
        added = marks - old.marks(*account)
        record = record.with_marks(*account, record.marks(*account) | added)
    return replace(record, destroyed=record.destroyed or new.destroyed)


class Battle(NamedTuple):
    """Every ship that takes part, by its key, and the actions that wait for an answer."""

    states: Mapping[str, ShipState]
    turn: int = 1
    pending: tuple[PendingAction, ...] = ()
    steps_logged: int = 0
    # Without this, ships are fought straight from their fleets' files. Then nothing lasts for a
    # turn, and the players are reminded of what they must keep track of themselves.
    keeps_turns: bool = True
    absent_names: Mapping[str, str] = {}  # of ships that once took part, by their keys

    @classmethod
    def without_turns(cls, ships: Mapping[str, Ship]) -> "Battle":
        """Return a battle for single actions between these ships."""
        return cls({key: ShipState(ship) for key, ship in ships.items()}, keeps_turns=False)

    def state(self, key: str) -> ShipState:
        """Return a ship's state. Raises HullboxError unless it takes part."""
        if key not in self.states:
            raise input_error("unknown-ship", f"{self.name_of(key)} is no longer in this battle.")
        return self.states[key]

    def ship(self, key: str) -> Ship:
        """Return a ship with all its damage. Raises HullboxError unless it takes part."""
        return self.state(key).ship

    @property
    def ships(self) -> dict[str, Ship]:
        """Every ship that takes part, by its key."""
        return {key: state.ship for key, state in self.states.items()}

    def name_of(self, key: str) -> str:
        """Return what a ship is called, or was when it last took part."""
        if key in self.states:
            return self.states[key].ship.name
        return self.absent_names.get(key, key)

    def losses(self) -> list[str]:
        """Return the keys of the ships that this battle has destroyed."""
        states = self.states.items()
        return [key for key, state in states if state.ship.destroyed and not state.began_as_wreck]

    def score(self, side: int) -> Number:
        """Return what the harm to its enemies is worth, less any kills that a third side made."""
        score: Number = 0
        for state in self.states.values():
            scorer = side_of(state.killer) if state.killer else state.side
            if state.side != side and scorer in (side, state.side):
                score += state.points_lost()
        return exact(score)

    @property
    def awaits_checks(self) -> bool:
        """Whether any ship has checks that wait for the end of fire."""
        return any(state.deferred and not state.ship.destroyed for state in self.states.values())

    def with_state(self, key: str, state: ShipState) -> "Battle":
        """Return the battle with one ship's state replaced."""
        return self._replace(states={**self.states, key: state})

    def with_pending(self, pending: PendingAction) -> "Battle":
        """Return the battle with this action pending, in place of any that has its number."""
        by_number = {each.number: each for each in (*self.pending, pending)}
        return self._replace(pending=tuple(by_number.values()))

    def without_pending(self, number: int) -> "Battle":
        """Return the battle without the pending action that has this number."""
        others = tuple(each for each in self.pending if each.number != number)
        return self._replace(pending=others)


def side_of(key: str) -> int:
    """Return the index of a ship's fleet. A key is that plus 1 and a name, as in `2/Hot Temper`."""
    return int(key.partition("/")[0]) - 1


def free_key(side: int, name: str, taken: set[str]) -> str:
    """Return a key for a ship that joins a battle. It keeps it, whatever it is later called."""
    key = f"{side + 1}/{name}"
    number = 1
    while key in taken:
        number += 1
        key = f"{side + 1}/{name} ({number})"
    return key
