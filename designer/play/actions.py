"""What a player can have happen to ships. Each names ships by the keys that `apply` is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from designer.files.spelling import Number
from designer.fleet.damage import Damage


@dataclass(frozen=True)
class Hit:
    """Points of damage. `choices` are those of the game's `Hits`, such as the side struck."""

    ship: str
    points: int
    choices: Mapping[str, object] = field(default_factory=dict)
    lose: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Assault:
    """One ship's attack on another. With no `weapons`, all fire that usually would."""

    firer: str
    target: str
    range: Number
    arc: str | None = None
    side: str | None = None
    weapons: Sequence[str] = ()
    at: Sequence[str] = ()
    near: Sequence[str] = ()
    defenders: Sequence[str] | None = None
    given: Mapping[str, object] = field(default_factory=dict)  # as the game's `Aim` has them
    # The record that any ship fights by, if some of its damage has yet to take effect.
    earlier: Mapping[str, Damage] = field(default_factory=dict)
    lose: Sequence[str] = ()


@dataclass(frozen=True)
class EndTurn:
    """The end of a ship's turn, with the parties that it puts to work on each system."""

    ship: str
    parties: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Marked:
    """Boxes of a track that a player has marked by hand, and so whatever follows from them."""

    ship: str
    track: str
    boxes: range
    lose: Sequence[str] = ()


Action = Hit | Assault | EndTurn | Marked
