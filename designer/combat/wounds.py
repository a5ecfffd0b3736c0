"""A ship's damage record while an action changes it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Generic

from designer.combat.choices import Choices
from designer.combat.events import Common, Event, EventCode, Events
from designer.fleet.damage import Damage, Section
from designer.fleet.ship import Ship
from designer.rules.appraisal import D_co
from designer.rules.rulebook import R_co


class Wounds(Generic[D_co, R_co]):
    """Changes a ship's record, and reports each change as an event.

    A method that takes a `code` reports with that one in place of its usual one. Any further
    keywords are fields for that code.
    """

    def __init__(
        self, ship: Ship[D_co, R_co], events: Events | None = None, choices: Choices | None = None
    ) -> None:
        self.before = ship  # as the action found it
        self.damage = ship.damage
        self.tracks = ship.appraisal.survey.tracks
        self.events = Events() if events is None else events
        self.choices = choices or Choices()
        # The weapons and craft that it fights with, each with how many uses that takes from a dial.
        self.used: dict[str, int] = {}
        # The results of a chart that it has suffered, of those that one action can cause only once.
        self.suffered_once: set[str] = set()
        # The rest is kept only by a battle that keeps turns.
        self.dials: Mapping[str, int] = {}  # those that have been moved
        self.waits = False  # this damage takes effect only when the turn's fire is over
        self.deferred: dict[str, int] = {}  # the game's notes of the checks that wait until then
        self.ruined: list[str] = []  # systems that cannot be mended in this battle
        self._latest = ship

    @property
    def ship(self) -> Ship[D_co, R_co]:
        """The ship as it now is."""
        if self._latest.damage is not self.damage:
            self._latest = self.before.with_damage(self.damage)
        return self._latest

    def left(self, track: str) -> int:
        """Return how many boxes of a track are unmarked."""
        if track not in self.tracks:
            return 0
        return self.tracks[track].boxes - len(self.ship.struck(track))

    def mark(
        self, track: str, boxes: int = 1, cause: Event | str = "", among: range | None = None
    ) -> int:
        """Mark up to so many of a track's first free boxes, and return how many that was."""
        if track not in self.tracks or not boxes:
            return 0
        size = self.tracks[track].boxes
        struck = self.ship.struck(track)
        if among is None:
            among = range(1, size + 1)
        fresh = [box for box in among if box not in struck][:boxes]
        if fresh:
            marks = self.damage.marks("track", track).union(fresh)
            self.damage = self.damage.with_marks("track", track, marks)
            left = size - len(struck) - len(fresh)
            self.report(Common.BOXES_MARKED, track, len(fresh), cause=cause, left=left)
        return len(fresh)

    def lose(
        self,
        system: str,
        code: EventCode = Common.SYSTEM_LOST,
        part: int | None = None,
        **fields: object,
    ) -> None:
        """Put a system out, or one part of it: the first that works, unless another is given."""
        marks = self.damage.marks("out", system)
        if part is None:
            part = min(set(range(1, len(marks) + 2)) - marks)
        self.damage = self.damage.with_marks("out", system, marks | {part})
        self.report(code, system, 1, **fields)

    def spend(
        self,
        store: str,
        boxes: Iterable[int],
        code: EventCode = Common.STORE_SPENT,
        **fields: object,
    ) -> None:
        """Mark these boxes of a store. The event's `left` is the whole store's, unless given."""
        fresh = set(boxes)
        if not fresh:
            return
        spent = self.damage.marks("spent", store) | fresh
        self.damage = self.damage.with_marks("spent", store, spent)
        fields.setdefault("left", self.before.stores[store] - len(spent))
        self.report(code, store, len(fresh), **fields)

    def mend(
        self, section: Section, name: str, box: int, code: EventCode, **fields: object
    ) -> None:
        """Clear one box."""
        marks = self.damage.marks(section, name) - {box}
        self.damage = self.damage.with_marks(section, name, marks)
        self.report(code, name, 1, **fields)

    def use_up(self, key: str) -> None:
        """Record the use of a system, if it is one that works once."""
        one_shots = self.before.appraisal.survey.one_shots
        if key in one_shots:
            store, box = one_shots[key]
            self.spend(store, [box], Common.SYSTEM_USED_UP, system=key)

    def destroy(self, cause: Event | str) -> None:
        """Record that the ship is destroyed."""
        self.damage = replace(self.damage, destroyed=True)
        self.report(Common.DESTROYED, cause=cause)

    def choose(self, purpose: str, options: Sequence[str]) -> str | None:
        """Return the owner's choice among these, if they have made one."""
        return self.choices.take(purpose, options, self.before)

    def report(self, code: EventCode, name: str = "", amount: int = 0, **fields: object) -> None:
        """Add an event about this ship."""
        self.events.append(Event(code, self.before.title, name, amount, (), fields))

    def tell(self, text: str) -> None:
        """Add an event in words that a game's author wrote."""
        self.report(Common.TOLD, text=text)

    def record(self) -> Damage:
        """Return the record to keep.

        It does not say that the ship is destroyed if its tracks show that. So a player who
        corrects a track brings the ship back.
        """
        if self.damage.destroyed and self.before.game.status(self.ship).destroyed:
            return replace(self.damage, destroyed=False)
        return self.damage
