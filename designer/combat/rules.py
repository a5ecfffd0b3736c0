"""A game's rules of combat, in their four parts."""

from dataclasses import dataclass, field
from typing import Any

from designer.combat.damage_rules import DamageRules
from designer.combat.table_rules import TableRules
from designer.combat.turn_rules import TurnRules
from designer.combat.weapon_rules import WeaponRules
from designer.findings import Argument, input_error
from designer.rules.game_info import GameInfo


@dataclass(frozen=True)
class Combat:
    """How a game is fought. A game has a module for each part: weapons, damage, turn, table."""

    weapons: WeaponRules[Any, Any, Any, Any, Any]
    damage: DamageRules[Any, Any, Any, Any]
    turn: TurnRules[Any, Any] = field(default_factory=TurnRules)
    table: TableRules[Any, Any] = field(default_factory=TableRules)


def combat_of(game: GameInfo) -> Combat:
    """Return a game's rules of combat. Raises HullboxError if it has none."""
    combat: Combat | None = game.combat_rules
    if combat is None:
        message = f"{game.title} has no combat rules here. Enter the results from the table."
        raise input_error("no-combat", message, argument=Argument("set"))
    return combat


def turn_rules_of(game: GameInfo) -> TurnRules[Any, Any]:
    """Return a game's rules for a turn. One with no combat has the simplest."""
    return combat_of(game).turn if game.combat_rules else TurnRules()
