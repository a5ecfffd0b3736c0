"""What a game's ships keep track of during a battle, beyond their damage."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from designer.fleet.ship import Ship
from designer.rules.appraisal import D_co
from designer.rules.stack import R_co

FASTEST = 999  # on a dial of speed, in a game that has no top speed


class Dial(NamedTuple):
    """A number that a ship keeps, from `low` to `high`, and that moves by `gain` each turn.

    A `weapon` that fires takes `one` from it; or needs it `full`, and empties it; or needs it
    empty, and has to `wait` while it runs down from full.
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


def waiting(weapon: str, turns: int) -> Dial:
    """The dial of a weapon that cannot fire for some turns after it has."""
    return Dial(f"{weapon} wait", "Reloading", turns, gain=-1, weapon=weapon, use="wait")


@dataclass(frozen=True, kw_only=True)
class Upkeep(Generic[D_co, R_co]):
    """A game's rules for what lasts a turn. Each has a default that suits a simple game."""

    dials: Callable[[Ship[D_co, R_co]], Iterable[Dial]] = lambda _: ()
    # The tracks whose boxes show how much life a ship has left.
    vitals: Callable[[Ship[D_co, R_co]], Iterable[str]] = lambda _: ("hull",)
    # Why a weapon cannot fire at a target, given the target of each that has fired this turn.
    held: Callable[[Ship[D_co, R_co], str, str, Mapping[str, str]], str] = (
        lambda _ship, key, _target, fired: FIRED if key in fired else ""
    )
    # The dials once an order has been carried out, and why an order cannot be.
    moved: Callable[[Mapping[str, int], str], Mapping[str, int]] = lambda dials, _: dials
    order_fault: Callable[[Ship[D_co, R_co], str], str] = lambda *_: ""
    order_example: str = ""
    is_simultaneous: bool = False  # so that gunfire does not take effect until the turn ends
    # What the players must see to for themselves as a turn ends, given the ship's dials.
    reminders: Callable[[Ship[D_co, R_co], Mapping[str, int]], Iterable[str]] = lambda *_: ()
    mendable: Callable[[Ship[D_co, R_co]], Iterable[str]] = lambda _: ()  # by parties, in battle


FIRED = "has fired this turn"
