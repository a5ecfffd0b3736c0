"""A battle's file: its fleets, what has changed on each ship, what is due, and its log.

Hullbox writes it and people do not, so it is plain JSON. Each ship has a key, made of its fleet's
number and the name that it joined under, as in `2/Hot Temper`. `roster` says which ship that is.
"""

from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from designer import limits
from designer.findings import Place, unreadable
from designer.fleet.identity import ShipIdentity
from designer.fleet.ship import Ship

SUFFIX = ".battle.json"
FORMAT: Final = 2

_Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
_Key = Annotated[str, Field(pattern=r"^[1-9][0-9]?/")]


class _Saved(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Enlisted(_Saved):
    """A ship as its fleet last had it."""

    name: str
    id: str = ""
    design: str = ""
    has_left: bool = False  # so no newcomer is taken for it

    @classmethod
    def of(cls, ship: Ship) -> "Enlisted":
        """That of a ship as it now is."""
        return cls(**ShipIdentity.of(ship)._asdict())

    @property
    def identity(self) -> ShipIdentity:
        """What to know it by."""
        return ShipIdentity(self.name, self.id, self.design)


class Standing(_Saved):
    """One ship in a battle. What the battle has changed is the way from `start` to `damage`."""

    start: dict[str, Any] | None = None  # its fleet's record, when `damage` was last written
    damage: dict[str, Any] | None = None
    is_wreck: bool | None = None  # as it then was, so that no edit to its class decides that
    before_fire: dict[str, Any] | None = None  # its damage before this turn's, if that waits
    order: str = ""
    order_fault: str = ""  # as it was judged when it was written
    dials: dict[str, int] = {}
    fired: dict[str, str] = {}  # what it has used this turn, each with the key of any target
    parties: dict[str, int] = {}  # at work on each system, until the turn ends
    killer: str = ""


class Due(_Saved):
    """An action that has begun, with the answers that it has had so far."""

    what: Literal["attack", "hit", "marks", "repairs"]
    ship: str
    number: int = 0
    turn: _Count | None = None  # in which it began: a turn's repairs are rolled as the next starts
    points: _Count = 0  # of a hit
    track: str = ""  # on which boxes have been marked, from `first` to `last`
    first: _Count = 0
    last: _Count = 0
    target: str = ""
    range: str = "0"
    arc: str | None = None
    side: str | None = None
    weapons: list[str] = []
    at: list[str] = []
    near: list[str] = []
    is_apart: bool = False  # from the guns' fire, so that its damage never waits
    defenders: list[str] | None = None
    given: dict[str, Any] = {}
    parties: dict[str, int] = {}
    dice: list[bool | int] = []  # a check may be answered with just whether it failed
    ticked: list[int] = []  # the checks that have failed, of those that are being asked
    lose: list[str] = []
    is_rolled_for: bool = False

    @property
    def mark(self) -> str:
        """Tells the question that it now asks from any other."""
        return f"{self.number}.{len(self.dice)}.{len(self.lose)}.{self.last}"


class Entry(_Saved):
    """One step in the log."""

    turn: int
    title: str
    lines: list[str] = []
    dice: list[int] = []


class Battle(_Saved):
    """The whole file. The paths of its `fleets` start from its own folder."""

    format: Literal[1, 2]
    kind: Literal["battle"]
    game: str
    name: str
    fleets: list[str] = Field(min_length=2, max_length=limits.SIDES)
    turn: _Count = 1
    is_over: bool = False
    roster: dict[_Key, Enlisted] = {}
    ships: dict[_Key, Standing] = {}
    due: list[Due] = []
    log: list[Entry] = []
    # Once it is over: the files of each fleet as it then stood, by their names.
    final_fleets: list[dict[str, dict[str, Any]]] = []

    @property
    def turns_fought(self) -> int:
        """How many turns there have been. One that has only just begun does not count."""
        steps = self.log[:-1] if self.is_over else self.log  # its end is the last step
        has_begun = any(entry.turn == self.turn for entry in steps)
        return self.turn if has_begun else max(self.turn - 1, 1)

    @classmethod
    def read(cls, data: bytes, file: str) -> "Battle":
        """Raises HullboxError unless the bytes are a battle's file."""
        try:
            return cls.model_validate_json(data)
        except ValidationError as error:
            fault = error.errors()[0]
            key = ".".join(map(str, fault["loc"])) or "its text"
            message = (
                f"this battle cannot be read, because of {key}: {fault['msg']}. "
                "Take back any change that was made to it by hand, or upgrade Hullbox."
            )
            raise unreadable("bad-battle", message, Place(file)) from None

    def name_of(self, key: str) -> str:
        """What a ship is called, or was when it was last in the battle."""
        return self.roster[key].name if key in self.roster else key.partition("/")[2]

    def has_changed(self, key: str) -> bool:
        """Whether the battle has touched a ship's record."""
        return key in self.ships and self.ships[key].damage is not None

    def encoded(self) -> bytes:
        """The bytes of its file."""
        return f"{self.model_dump_json(indent=1, exclude_defaults=True)}\n".encode()
