"""What happens in play, as data. An event is put into words only when it is shown."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, Literal, NamedTuple

from designer.text.templates import as_sentence, fill

# `held` is a weapon that did not fire, and `yours` a step that is left to the players.
Kind = Literal[
    "rolled", "held", "hit", "marked", "lost", "spent", "mended", "destroyed", "told", "yours"
]

# The `name` of a reminder that players need only if Hullbox is not keeping the battle's turns.
UPKEEP = "upkeep"


class EventCode(Enum):
    """The base of a list of things that can happen. Each has a kind, and a template for its words.

    Calling one makes an event. Its template can use the event's own attributes and its fields.
    """

    def __init__(self, kind: Kind, template: str) -> None:
        self.kind = kind
        self.template = template

    def __call__(
        self,
        ship: str = "",
        name: str = "",
        amount: int = 0,
        dice: tuple[int, ...] = (),
        **fields: object,
    ) -> "Event":
        return Event(self, ship, name, amount, dice, fields)


class Event(NamedTuple):
    """One thing that happened. `name` is the weapon, track, system or store that it concerns."""

    code: EventCode
    ship: str
    name: str
    amount: int
    dice: tuple[int, ...]
    fields: Mapping[str, Any]

    @property
    def kind(self) -> Kind:
        """What sort of thing it is, whatever the game."""
        return self.code.kind

    @property
    def text(self) -> str:
        """The event as a sentence."""
        return as_sentence(str(self))

    def __str__(self) -> str:
        """The event as a clause, which can be a field of another event."""
        return fill(self.code.template, {**self._asdict(), **self.fields})


class Events(list[Event]):
    """Events in the order that they happened."""

    def add_once(self, event: Event) -> None:
        """Add an event, such as a reminder, unless there is one like it already."""
        if event not in self:
            self.append(event)


class Common(EventCode):
    """What can happen in any game."""

    TOLD = "told", "{text}"
    LEFT_TO_PLAYERS = "yours", "left to you: {text}"
    RELOADING = "yours", "left to you: {weapon} takes {turns:turn} to reload"
    WEAPON_HELD = "held", "{name} {reason}"
    WEAPONS_HELD = "held", "{name} {reason} (also {others:and})"
    DAMAGE_TAKEN = "hit", "{ship} takes {amount} damage"
    BOXES_MARKED = "marked", "{cause}{name} loses {amount:box}, {left} left"
    SYSTEM_LOST = "lost", "it loses {name}"
    STORE_SPENT = "spent", "{ship} spends {amount} {name}, {left} left"
    SYSTEM_USED_UP = "spent", "{ship} has used its {system}"
    DESTROYED = "destroyed", "{cause}: {ship} is destroyed"
    NO_LONGER_OUT = "mended", "no longer out: {systems:and}"
    NO_LONGER_DESTROYED = "mended", "no longer destroyed: {ships:and}"
    # Causes, which lead into another event's words.
    LOCATION_ROLLED = "told", "rolled {roll}: "
    HULL_GONE = "told", "the last hull box is gone"
