"""Everything that players can do in a battle, as plain values. Ships are named by their keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from designer.arithmetic import Number
from designer.combat.options import Aim, DamageOptions, Firing
from designer.fleet.damage import Damage

# Actions that roll dice. Each may have to wait for a player's answer, and is then saved as it is.


@dataclass(frozen=True, kw_only=True)
class RolledAction:
    """The base of an action that rolls dice. `ship` is the one that acts, or that is hurt."""

    ship: str
    lose: Sequence[str] = ()  # what its owner would give up, where the rules let them choose

    @property
    def ships(self) -> list[str]:
        """The keys of all the ships that it concerns."""
        return [self.ship]

    @property
    def subject(self) -> str:
        """The key of the ship that its dice will chiefly fall on."""
        return self.ship


@dataclass(frozen=True, kw_only=True)
class AttackOrder(RolledAction):
    """One ship's attack on another. Whatever is left out is as usual for the game.

    `orders.read_attack` makes one from a player's words.
    """

    kind: Literal["attack"] = "attack"
    target: str
    range: Number
    arc: str = ""  # the firer's, in which the target lies
    side: str = ""  # the target's, which is struck
    weapons: Mapping[str, Firing] | None = None  # by key
    at: Sequence[str] = ()  # the keys of the target's systems or craft that are aimed at
    near: Sequence[str] = ()
    defenders: Sequence[str] | None = None  # the keys of the target's point defence
    aim: Aim | None = None  # what no record holds, in the game's own model

    @property
    def ships(self) -> list[str]:
        return [self.ship, self.target, *self.near]

    @property
    def subject(self) -> str:
        return self.target


@dataclass(frozen=True, kw_only=True)
class DealDamage(RolledAction):
    """Points of damage, applied by the game's rules."""

    kind: Literal["hit"] = "hit"
    damage: DamageOptions  # in the game's own model


@dataclass(frozen=True, kw_only=True)
class FollowMarks(RolledAction):
    """Whatever follows once the boxes of a track from `first` to `last` are marked by hand."""

    kind: Literal["marks"] = "marks"
    track: str
    first: int
    last: int


@dataclass(frozen=True, kw_only=True)
class EndShipTurn(RolledAction):
    """The end of one ship's turn, with the parties that are at work on each system."""

    kind: Literal["repairs"] = "repairs"
    parties: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class MakeChecks(RolledAction):
    """The checks on one ship that have waited for the turn's fire to be over."""

    kind: Literal["checks"] = "checks"
    deferred: Mapping[str, int]  # in its game's own terms


DiceAction = AttackOrder | DealDamage | FollowMarks | MakeChecks | EndShipTurn


@dataclass(frozen=True, kw_only=True)
class PendingAction:
    """An action that has asked a question, with the answers that it has had so far."""

    action: DiceAction
    number: int = 0  # tells it from every other in its battle
    turn: int = 1  # in which it began: a turn's repairs are rolled as the next one starts
    dice: Sequence[bool | int] = ()  # a check may be answered with just whether it failed
    ticked: Sequence[int] = ()  # the checks that have failed, of those that are being asked
    is_rolled_for: bool = False  # Hullbox rolls its dice, and asks only for choices

    @property
    def stamp(self) -> str:
        """Identifies its current question, so that a stale answer can be refused."""
        last_box = self.action.last if isinstance(self.action, FollowMarks) else 0
        return f"{self.number}.{len(self.dice)}.{len(self.action.lose)}.{last_box}"


# Answers to a pending action, which is named by its number.


@dataclass(frozen=True)
class Answer:
    """More dice or a choice; or a request to have all its further dice rolled."""

    number: int
    dice: Sequence[bool | int] = ()
    lose: Sequence[str] = ()
    roll_the_rest: bool = False


@dataclass(frozen=True)
class TickCheck:
    """Note that one of the checks that are being asked has failed, or take that back."""

    number: int
    check: int
    has_failed: bool


@dataclass(frozen=True)
class CallOff:
    """Let it go unanswered. Boxes that were marked by hand stay marked."""

    number: int


@dataclass(frozen=True)
class RollPending:
    """Finish every pending action, with the usual choices."""


# What players do by hand.


@dataclass(frozen=True)
class MarkBox:
    """Mark or clear a box of a ship's card, and begin whatever the rules say follows."""

    ship: str
    box: str
    is_marked: bool = True


@dataclass(frozen=True)
class CopyRecord:
    """Copy a ship's record from its card. Whatever the rules make follow is in that already."""

    ship: str
    damage: Damage
    title: str  # for the log


@dataclass(frozen=True)
class SetLost:
    """Say that a ship is lost, whatever its boxes show; or take that back."""

    ship: str
    is_lost: bool = True


Fate = Literal["fought", "left", "destroyed"]


@dataclass(frozen=True)
class SetFate:
    """Say how a ship's battle ended, and for one that was destroyed, perhaps by which ship."""

    ship: str
    fate: Fate
    killer: str = ""


@dataclass(frozen=True)
class SetDial:
    """Turn one of a ship's dials."""

    ship: str
    dial: str
    value: int


@dataclass(frozen=True)
class WriteOrder:
    """Write a ship's movement order. The log keeps it secret until the turn ends."""

    ship: str
    order: str


@dataclass(frozen=True)
class SendParties:
    """Put so many parties to work on a system, to be rolled for as the turn ends."""

    ship: str
    system: str
    count: int


@dataclass(frozen=True)
class EndFire:
    """Bring simultaneous fire into effect, and begin the checks that have waited for that."""


@dataclass(frozen=True)
class NextTurn:
    """Carry out orders, move the dials, begin any repairs, and clear what lasts a turn."""


Action = (
    DiceAction
    | Answer
    | TickCheck
    | CallOff
    | RollPending
    | MarkBox
    | CopyRecord
    | SetLost
    | SetFate
    | SetDial
    | WriteOrder
    | SendParties
    | EndFire
    | NextTurn
)
