"""A game's rules of combat, in their three parts."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from designer.combat.damage_rules import DamageRules
from designer.combat.turn_rules import TurnRules
from designer.combat.weapon_rules import WeaponRules
from designer.findings import Argument, unreadable


@dataclass(frozen=True)
class Combat:
    """How a game is fought. A game has a module for each part: weapons, damage and turn."""

    weapons: WeaponRules[Any, Any, Any, Any, Any]
    damage: DamageRules[Any, Any, Any, Any]
    turn: TurnRules[Any, Any] = field(default_factory=TurnRules)


class _Game(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def combat_rules(self) -> Combat | None: ...


def combat_of(game: _Game) -> Combat:
    """Return a game's rules of combat. Raises HullboxError if it has none."""
    if game.combat_rules is None:
        message = f"{game.title} has no combat rules here. Enter the results from the table."
        raise unreadable("no-combat", message, argument=Argument("set"))
    return game.combat_rules


def turn_rules_of(game: _Game) -> TurnRules[Any, Any]:
    """Return a game's rules for a turn. One with no combat has the simplest."""
    return game.combat_rules.turn if game.combat_rules else TurnRules()
