"""A battle's file: its fleets, what has changed on each ship, what is pending, and its log.

Hullbox writes it and people do not, so it is plain JSON. Each ship has a key, made of its fleet's
number and the name that it joined under, as in `2/Hot Temper`. `roster` says which ship that is.
"""

from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from designer import limits
from designer.findings import NOWHERE, HullboxError, Place, input_error
from designer.fleet.identity import ShipIdentity
from designer.fleet.ship import Ship
from designer.text.parsing import parse_number

SUFFIX = ".battle.json"
FORMAT: Final = 2

_Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
_Key = Annotated[str, Field(pattern=r"^[1-9][0-9]?/")]


class _Saved(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class RosterEntry(_Saved):
    """A ship as its fleet last had it."""

    name: str
    id: str = ""
    design: str = ""
    fingerprint: str = ""  # tells it from a sister that has no id either
    has_left: bool = False  # so that no newcomer is taken for it

    @classmethod
    def of(cls, ship: Ship, fingerprint: str = "") -> "RosterEntry":
        """Return the entry for a ship as it now is."""
        return cls(**ShipIdentity.of(ship)._replace(fingerprint=fingerprint)._asdict())

    @property
    def identity(self) -> ShipIdentity:
        """What to know it by."""
        return ShipIdentity(self.name, self.id, self.design, self.fingerprint)


class SavedShip(_Saved):
    """A `ShipState`. What the battle has changed is the difference of `start` and `damage`."""

    start: dict[str, Any] | None = None  # its fleet's record, when `damage` was last written
    damage: dict[str, Any] | None = None
    is_wreck: bool | None = None  # as it then was, so that no edit to its class decides that
    before_fire: dict[str, Any] | None = None
    order: str = ""
    order_fault: str = ""
    dials: dict[str, int] = {}
    fired: dict[str, str] = {}
    parties: dict[str, int] = {}
    killer: str = ""
    ruined: list[str] = []
    last_order: str = ""
    deferred: dict[str, int] = {}

    def for_next_turn(self) -> "SavedShip":
        """Return it without all that lasts for a turn."""
        lasting = {"start", "damage", "is_wreck", "dials", "killer", "ruined"}
        return SavedShip(**self.model_dump(include=lasting))


class SavedPending(_Saved):
    """A `PendingAction`. Its `action` can be read only once its game is known."""

    action: dict[str, Any]
    number: int = 0
    turn: _Count | None = None
    dice: list[bool | int] = []
    ticked: list[int] = []
    is_rolled_for: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        """Format 1 had an action's fields beside its answers, and its weapons as words."""
        if not (isinstance(data, dict) and "what" in data):
            return data
        old = _Format1Pending.model_validate(data)
        return {"action": old.action(), **old.model_dump(include=set(cls.model_fields))}


class _Format1Pending(_Saved):
    what: Literal["attack", "hit", "marks", "repairs"]
    ship: str
    number: int = 0
    turn: _Count | None = None
    points: _Count = 0
    track: str = ""
    first: _Count = 0
    last: _Count = 0
    target: str = ""
    range: str = "0"
    arc: str | None = None
    side: str | None = None
    weapons: list[str] = []  # such as "beam-2#1 mode=er"
    at: list[str] = []
    near: list[str] = []
    is_apart: bool = False
    defenders: list[str] | None = None
    given: dict[str, Any] = {}
    parties: dict[str, int] = {}
    dice: list[bool | int] = []
    ticked: list[int] = []
    lose: list[str] = []
    is_rolled_for: bool = False

    def action(self) -> dict[str, Any]:
        common = {"kind": self.what, "ship": self.ship, "lose": self.lose}
        if self.what == "hit":
            return common | {"damage": {**self.given, "points": self.points}}
        if self.what == "marks":
            return common | self.model_dump(include={"track", "first", "last"})
        if self.what == "repairs":
            return common | {"parties": self.parties}
        weapons = {}
        for key, *words in filter(None, map(str.split, self.weapons)):
            weapons[key.removesuffix("#1")] = dict(word.partition("=")[::2] for word in words)
        order = self.model_dump(include={"target", "arc", "side", "at", "near"}, exclude_none=True)
        order |= {"range": self.range.replace(",", ""), "weapons": weapons, "aim": self.given}
        if self.defenders is not None:
            order["defenders"] = [key.removesuffix("#1") for key in self.defenders if key != "none"]
        return common | order


class LogEntry(_Saved):
    """One step of the log, in the words that the players saw."""

    turn: int
    title: str
    lines: list[str] = []
    dice: list[int] = []
    reminders: list[int] = []  # the indexes of the lines that leave something to the players


def _require_number(text: str) -> str:
    parse_number(text)
    return text


class PaperRecord(_Saved):
    """What the players say of a battle that they fought on paper, besides each ship's result."""

    date: str = ""  # for the logs and the kills, if that is not the day that it is written
    # Their own, in place of the game's, by the index of the fleet. JSON has no exact numbers.
    scores: dict[int, Annotated[str, AfterValidator(_require_number)]] = {}


class BattleFile(_Saved):
    """The whole file. The paths of its `fleets` start from its own folder."""

    format: Literal[1, 2]
    kind: Literal["battle"]
    game: str
    name: str
    fleets: list[str] = Field(min_length=2, max_length=limits.SIDES)
    turn: _Count = 1
    is_over: bool = False
    paper: PaperRecord | None = None  # only if it was fought on paper
    roster: dict[_Key, RosterEntry] = {}
    ships: dict[_Key, SavedShip] = {}
    due: list[SavedPending] = []
    log: list[LogEntry] = []
    # Once it is over: the files of each fleet as it then stood, by their names.
    final_fleets: list[dict[str, dict[str, Any]]] = []

    @classmethod
    def read(cls, data: bytes, file: str) -> "BattleFile":
        """Parse a file's bytes. Raises HullboxError unless they are a battle's."""
        try:
            return cls.model_validate_json(data)
        except ValidationError as error:
            raise damaged_file_error(error, Place(file)) from None

    def encoded(self) -> bytes:
        """Return the bytes of the file."""
        return f"{self.model_dump_json(indent=1, exclude_defaults=True)}\n".encode()

    @property
    def turns_fought(self) -> int:
        """How many turns there have been. One that has only just begun does not count."""
        steps = self.log[:-1] if self.is_over else self.log  # its end is the last step
        has_begun = any(entry.turn == self.turn for entry in steps)
        return self.turn if has_begun else max(self.turn - 1, 1)

    def name_of(self, key: str) -> str:
        """Return what a ship is called, or was when it was last in the battle."""
        return self.roster[key].name if key in self.roster else key.partition("/")[2]

    def saved_ship(self, key: str) -> SavedShip:
        """Return what the file holds of a ship, which may be nothing yet."""
        return self.ships.get(key) or SavedShip()

    def has_changed(self, key: str) -> bool:
        """Return whether the battle has touched a ship's record."""
        return key in self.ships and self.ships[key].damage is not None

    def at_stake(self, key: str) -> str:
        """Return what the battle's end will write to a ship: "damage", or else "kills", or ""."""
        if self.has_changed(key):
            return "damage"
        return "kills" if any(saved.killer == key for saved in self.ships.values()) else ""


def damaged_file_error(error: ValidationError, place: Place = NOWHERE) -> HullboxError:
    """Return the error for a battle's file that is not as Hullbox wrote it."""
    fault = error.errors()[0]
    key = ".".join(map(str, fault["loc"])) or "its text"
    message = (
        f"this battle cannot be read, because of {key}: {fault['msg']}. "
        "Take back any change that was made to it by hand, or upgrade Hullbox."
    )
    return input_error("bad-battle", message, place)
