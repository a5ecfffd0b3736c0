"""The table: where every ship is, beside the battle's own state.

Whatever the rules decide is played through `apply`. The table only measures.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from designer.analysis.gunnery import Weapon, sector_of
from designer.battle.actions import Action, AttackOrder
from designer.battle.apply import Result, apply
from designer.battle.log import damage_to
from designer.battle.state import Battle, ShipState
from designer.combat.moves import bearing
from designer.combat.options import Firing
from designer.combat.table_rules import TableRules
from designer.dice.roller import Dice
from designer.findings import HullboxError
from designer.fleet.damage import Damage
from designer.trials.pieces import Group, Piece
from designer.trials.replay import Recorder


class Sighting(NamedTuple):
    """Where a target lies, from a ship."""

    distance: int
    degrees: float
    sector: int


@dataclass
class Table:
    """One battle in progress."""

    rules: TableRules[Any, Any]
    size: complex  # its length, and its width
    battle: Battle
    dice: Dice
    chance: random.Random  # for what no rule of the engine rolls, such as initiative
    pieces: Mapping[str, Piece]
    recorder: Recorder
    groups: list[Group] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    # Only some ships' rules have simultaneous fire. That would favour them, so none gets it.
    has_mixed_timing: bool = False

    def alive(self, side: int) -> list[Piece]:
        """Return a side's ships that are still in the fight."""
        return [piece for piece in self.pieces.values() if piece.is_alive and piece.side == side]

    def state(self, piece: Piece) -> ShipState:
        """Return what the battle holds of a ship."""
        return self.battle.states[piece.key]

    def holds(self, position: complex) -> bool:
        """Return whether a position is on the table."""
        return 0 <= position.real <= self.size.real and 0 <= position.imag <= self.size.imag

    def sight(self, piece: Piece, position: complex) -> Sighting:
        """Return where a position lies, from a ship."""
        offset = position - piece.motion.position
        degrees = bearing(offset, piece.motion.heading)
        return Sighting(self.rules.distance(offset), degrees, sector_of(degrees))

    def side_struck(self, target: Piece, source: complex) -> str:
        """Return the side of a ship that faces a position."""
        offset = source - target.motion.position
        return self.rules.side_at(target.ship, bearing(offset, target.motion.heading))

    def firings(self, piece: Piece, weapons: Sequence[Weapon]) -> dict[str, Firing]:
        """Return how each of these weapons is to fire, by its key."""
        ship, thrust = piece.armed_as, piece.motion.thrust
        return {each.key: self.rules.firing(ship, each.key, each.role, thrust) for each in weapons}

    def near(self, firer: Piece, target: Piece, centre: complex, weapon: Weapon) -> list[Piece]:
        """Return the ships, beside its target, that a weapon could reach, the nearest first."""
        radius, spares_friends = weapon.role.blast_radius, weapon.role.spares_friends
        near = []
        for piece in self.pieces.values():
            is_spared = piece in (firer, target) or (spares_friends and piece.side == firer.side)
            if piece.is_alive and not is_spared and abs(piece.motion.position - centre) <= radius:
                near.append(piece)
        return sorted(near, key=lambda piece: abs(piece.motion.position - centre))

    def set_dials(self, piece: Piece, dials: Mapping[str, int]) -> None:
        """Turn some of a ship's dials."""
        state = self.state(piece)
        if not dials.items() <= state.dials.items():
            moved = state._replace(dials={**state.dials, **dials})
            self.battle = self.battle.with_state(piece.key, moved)

    def set_record(self, piece: Piece, damage: Damage) -> None:
        """Give a ship a record that its game's table has worked out, with effect at once."""
        state = self.state(piece).with_ship(piece.ship.with_damage(damage), at_once=True)
        self.battle = self.battle.with_state(piece.key, state)
        self._update(piece)

    def note_used(self, piece: Piece, weapons: Sequence[str]) -> None:
        """Note that a ship has used some weapons, though in no attack of its own."""
        state = self.state(piece).with_weapons_used(dict.fromkeys(weapons, 1), target="")
        self.battle = self.battle.with_state(piece.key, state)

    def play(self, action: Action) -> Result:
        """Play an action that may change any ship."""
        result = self._apply(action)
        for piece in self.pieces.values():
            self._update(piece)
        self.recorder.note(result.steps)
        return result

    def attack(self, order: AttackOrder, source: complex, as_of: Damage | None = None) -> None:
        """Play an attack that comes from a position. `as_of` is its ship's record when it began.

        A captain goes by its class's odds, which do not know of all that damage can prevent. So
        the engine may find that nothing can fire.
        """
        state = self.battle.states[order.ship]
        is_backdated = as_of is not None and as_of is not state.ship.damage
        if is_backdated:
            self.battle = self.battle.with_state(order.ship, state._replace(before_fire=as_of))
        try:
            result = self._apply(order)
        except HullboxError as error:
            if error.findings[0].rule != "cannot-fire":
                raise
            self.refusals.append(error.findings[0].message)
            return
        finally:
            if is_backdated:
                after = self.battle.states[order.ship]._replace(before_fire=state.before_fire)
                self.battle = self.battle.with_state(order.ship, after)
        firer, *struck = (self.pieces[key] for key in order.ships)
        events = result.events
        for piece in struck:
            damage = damage_to(piece.ship.title, events)
            was_alive = piece.is_alive
            self._update(piece)
            if was_alive:
                piece.take(damage, firer)
            if piece is struck[0] and not order.at:
                self.recorder.shot(order, source, piece.motion.position, damage)
        self._update(firer)
        self.recorder.note(result.steps)

    def _apply(self, action: Action) -> Result:
        result = apply(self.battle, action, self.dice)
        self.battle = result.battle
        return result

    def _update(self, piece: Piece) -> None:
        ship = self.state(piece).ship
        if ship is not piece.ship:
            piece.ship = ship
            piece.is_alive = not ship.destroyed

    def rearm(self, piece: Piece) -> None:
        """Bring a ship's armament up to date, unless its damage has yet to take effect."""
        if piece.armed_as is not piece.ship and self.state(piece).before_fire is None:
            piece.armament = piece.profile.armament(piece.ship)
            piece.armed_as = piece.ship
