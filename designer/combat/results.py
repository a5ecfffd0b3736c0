"""What the engine says of an attack: its exact odds, or what it did to stand-in ships."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from designer.combat.events import Events
from designer.dice.distribution import Odds


class AttackOdds(NamedTuple):
    """An attack's exact odds. `note` says what they leave out."""

    damage: Odds
    mean: Fraction
    nearby_mean: Fraction | None = None  # the mean damage to other ships, if any are near
    destroyed: Fraction | None = None  # the chance of a kill, if enough is known of the target
    note: str = ""


class Tally:
    """What an attack did to ships that have no record, by the name of each."""

    def __init__(self, names: Iterable[str], events: Events) -> None:
        nothing = dict.fromkeys(map(str, names), 0)
        self.damage = Counter(nothing)
        self.pierce = Counter(nothing)  # how much of that damage skips armour
        self.passed_dice = Counter(nothing)  # that went on from the target to a ship near it
        self.lost: dict[str, dict[str, object]] = {}  # by track, if that is known
        self.destroyed: list[str] = []
        self.events = events
