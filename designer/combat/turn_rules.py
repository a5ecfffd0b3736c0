"""What a game says of a turn: what its ships keep track of, and what the turn's end does."""

from collections.abc import Collection, Iterable, Mapping
from typing import Generic, Literal, NamedTuple

from designer.arithmetic import Number
from designer.combat.attack import D, R
from designer.combat.events import Event
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.fleet.damage import Account, Damage
from designer.fleet.ship import Ship

FASTEST = 999  # on a dial of speed, in a game that has no top speed
ALREADY_FIRED = "has fired this turn"
GONE_DIAL = "gone"  # it stands at 1 once a ship has left, even in a game that shows no such dial


class Dial(NamedTuple):
    """A number that a ship keeps, from `low` to `high`, and that moves by `gain` each turn.

    If it belongs to a `weapon`, `use` says what firing does. `one` takes 1 from it. `full` needs
    it full, and empties it. `wait` needs it empty, and fills it.
    """

    key: str
    title: str
    high: int
    start: int = 0
    low: int = 0
    gain: int = 0
    labels: tuple[str, ...] = ()  # for each of its values, if they are not just numbers
    boxes: tuple[str, ...] = ()  # of the card, which show it
    weapon: str = ""
    use: Literal["one", "full", "wait"] = "one"

    def clamp(self, value: int) -> int:
        """Return the nearest value that the dial can show."""
        return min(max(value, self.low), self.high)

    def blocks(self, value: int) -> str:
        """Return why its weapon cannot fire at this value, or nothing if it can."""
        if self.use == "one" and not value:
            return f"has no {self.title.lower()} left"
        if self.use == "full" and value < self.high:
            return "is not fully charged"
        if self.use == "wait" and value:
            return "is reloading"
        return ""

    def after_use(self, value: int, uses: int) -> int:
        """Return its value once its weapon has been used so many times."""
        if self.use == "one":
            return max(value - uses, 0)
        return 0 if self.use == "full" else self.high


def reload_dial(weapon: str, turns: int) -> Dial:
    """Return the dial of a weapon that cannot fire for some turns after it has."""
    return Dial(f"{weapon} wait", "Reloading", high=turns, gain=-1, weapon=weapon, use="wait")


class TurnRules(Generic[D, R]):
    """A game's turn. Each default suits a simple game."""

    order_example = ""
    plays_end_of_turn = False  # `end_turn` does something
    mends_after_battle = False  # `after_battle` does something

    def dials(self, ship: Ship[D, R]) -> Iterable[Dial]:
        """Return the dials that a ship keeps."""
        return ()

    def is_simultaneous(self, ship: Ship[D, R]) -> bool:
        """Return whether gunfire takes effect on a ship only when the turn's fire is over."""
        return False

    def points_lost(self, ship: Ship[D, R], dials: Mapping[str, int]) -> Number:
        """Return what its enemies score for a ship in this state."""
        return ship.price if ship.destroyed else 0

    def has_left(self, dials: Mapping[str, int]) -> bool:
        """Return whether a ship has left the battle, and so takes no part in any attack."""
        return bool(dials.get(GONE_DIAL))

    def health_tracks(self, ship: Ship[D, R]) -> Iterable[str]:
        """Return the tracks whose boxes show how much life a ship has left."""
        return ("hull",)

    def blocked_by(self, ship: Ship[D, R], weapon: str, has_fired: bool) -> str:
        """Return why a weapon cannot fire now, apart from its dials, or nothing if it can."""
        return ALREADY_FIRED if has_fired else ""

    def outlives_ship(self, ship: Ship[D, R], weapon: str) -> bool:
        """Return whether this is a group of craft, which fights on once its ship is destroyed."""
        return False

    def order_fault(
        self, ship: Ship[D, R], order: str, dials: Mapping[str, int], last_order: str
    ) -> str:
        """Return why a ship cannot carry out an order, or nothing if it can."""
        return ""

    def move(self, dials: Mapping[str, int], order: str) -> Mapping[str, int]:
        """Return a ship's dials once it has carried out an order."""
        return dials

    def describe_reading(self, dial: str, value: int) -> str:
        """Return where an order has left a dial, in words that can follow "for"."""
        return f"{dial} {value}"

    def reminders(self, ship: Ship[D, R], dials: Mapping[str, int]) -> Iterable[Event]:
        """Return what the players must see to for themselves as a turn ends."""
        return ()

    def repairable(self, ship: Ship[D, R]) -> Iterable[str]:
        """Return what a ship's parties could be put to work on."""
        return ()

    def mendable_in_battle(self, ship: Ship[D, R]) -> Mapping[Account, Collection[int]]:
        """Return the marked boxes that could be cleared in the course of a battle."""
        return {}

    def end_turn(self, wounds: Wounds[D, R], parties: Mapping[str, int], dice: Dice) -> None:
        """Play the end of a ship's turn, given the parties that are at work on each system."""

    def after_battle(self, ship: Ship[D, R]) -> Damage:
        """Return a ship's record once its crew has mended what it can."""
        return ship.damage
