"""What every rule of a battle is handed while one action is played."""

from dataclasses import dataclass, field
from typing import Literal

from designer.battle.log import LogStep
from designer.dice.roller import Dice

# What the players want to be asked for. An action that asks is left pending.
#   nothing: dice come from `dice`, and each choice has its usual answer
#   choices: dice come from `dice`
#   dice:    the players give their own dice, and make their own choices
Ask = Literal["nothing", "choices", "dice"]


@dataclass
class Context:
    """Where dice come from, and the steps that have been logged."""

    dice: Dice
    ask: Ask
    steps: list[LogStep] = field(default_factory=list)
