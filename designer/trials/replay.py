"""A record of one battle, to be watched on a map."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from designer.battle.actions import AttackOrder
from designer.battle.log import LogStep
from designer.battle.state import side_of
from designer.combat.moves import Motion, Move
from designer.fleet.ship import Ship


class Shot(NamedTuple):
    """An attack on a ship. `firer` and `target` are keys, and `source` is where it came from."""

    firer: str
    target: str
    source: complex
    end: complex
    distance: int
    damage: int


class Token(NamedTuple):
    """A marker, or a group that has so many `craft`."""

    side: int
    position: complex
    craft: int = 0


class Standing(NamedTuple):
    """A ship as a turn ends."""

    ship: Ship
    motion: Motion
    is_alive: bool


@dataclass
class Turn:
    """All that happened in one turn."""

    paths: dict[str, list[complex]] = field(default_factory=dict)  # by key, from where each began
    shots: list[Shot] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    steps: list[LogStep] = field(default_factory=list)
    ships: dict[str, Standing] = field(default_factory=dict)


class Recorder:
    """Is told all that happens in a battle. This base class keeps none of it."""

    def move(self, key: str, motion: Motion, move: Move) -> None:
        """Note a move that a ship is about to make."""

    def shot(self, order: AttackOrder, source: complex, end: complex, damage: int) -> None:
        """Note an attack on a ship."""

    def token(self, key: str, position: complex, craft: int = 0) -> None:
        """Note where a ship's marker or group is."""

    def note(self, steps: Sequence[LogStep]) -> None:
        """Note some steps of the battle's log."""

    def end_turn(self, ships: Iterable[tuple[str, Standing]]) -> None:
        """Note how the ships stand, by their keys."""


class Replay(Recorder):
    """Keeps a battle, turn by turn."""

    def __init__(self) -> None:
        self.turns: list[Turn] = []
        self._turn = Turn()

    def move(self, key: str, motion: Motion, move: Move) -> None:
        path = self._turn.paths.setdefault(key, [motion.position])
        path += [motion.position + motion.heading * point for point in (move.via, move.offset)]

    def shot(self, order: AttackOrder, source: complex, end: complex, damage: int) -> None:
        self._turn.shots.append(
            Shot(order.ship, order.target, source, end, int(order.range), damage)
        )

    def token(self, key: str, position: complex, craft: int = 0) -> None:
        self._turn.tokens.append(Token(side_of(key), position, craft))

    def note(self, steps: Sequence[LogStep]) -> None:
        self._turn.steps += steps

    def end_turn(self, ships: Iterable[tuple[str, Standing]]) -> None:
        self._turn.ships = dict(ships)
        self.turns.append(self._turn)
        self._turn = Turn()
