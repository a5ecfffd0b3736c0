"""What happens in a fight, as events, and a ship's record while it is happening."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Generic, Literal, NamedTuple

from designer.files.spelling import listed, plural, quoted, suggestion
from designer.findings import HullboxError, bad_argument
from designer.fleet.damage import Damage, Section
from designer.fleet.names import names_one_mount, own_name
from designer.fleet.ship import Ship
from designer.rules.appraisal import D_co
from designer.rules.stack import R_co

Kind = Literal[
    "rolled", "held", "hit", "marked", "lost", "spent", "mended", "destroyed", "told", "yours"
]

UPKEEP = "upkeep"  # the name of a step that is the players' only if no battle is being kept


class Event(NamedTuple):
    """One thing that happened. `name` is the weapon, track, system or store that it concerns.

    `held` is a weapon that did not fire, and `yours` a step that is left to the players.
    """

    kind: Kind
    text: str
    ship: str = ""
    name: str = ""
    amount: int = 0
    dice: tuple[int, ...] = ()


class Events(list[Event]):
    """An account, in the order that things happened."""

    def tell(
        self, text: str, kind: Kind = "told", ship: str = "", name: str = "", amount: int = 0
    ) -> None:
        """Add a sentence."""
        self.append(
            Event(kind, f"{text[:1].upper()}{text[1:].removesuffix('.')}.", ship, name, amount)
        )

    def rolled(self, dice: Sequence[int], text: str, amount: int = 0) -> None:
        """Add a roll. `{}` in the text stands for its dice."""
        self.tell(text.replace("{}", faces(dice), 1), "rolled", amount=amount)
        self[-1] = self[-1]._replace(dice=tuple(dice))

    def leave(self, text: str, name: str = "") -> None:
        """Add a step that is left to the players, unless it has been already."""
        if text and not any(text.removesuffix(".") in event.text for event in self):
            self.tell(f"left to you: {text}", "yours", name=name)


def faces(rolls: Sequence[int]) -> str:
    """Dice as they stand in an account."""
    return " ".join(map(str, rolls)) or "no dice"


class ChoiceNeededError(HullboxError):
    """A player has to choose, and has asked to be asked."""

    def __init__(self, purpose: str, options: Sequence[str]) -> None:
        super().__init__(bad_argument("lose", f"choose {purpose}: {listed(options)}.").findings)
        self.purpose, self.options = purpose, tuple(options)


class Choices:
    """What a player has chosen to lose, in order. With `ask`, no choice is made for them."""

    def __init__(self, given: Iterable[str] = (), ask: bool = False) -> None:
        self.left, self.ask = list(given), ask

    def take(self, purpose: str, options: Sequence[str], ship: Ship) -> str | None:
        """The next choice: an option itself, or the first of its kind. None if there is none."""
        if not self.left:
            if self.ask and len(options) > 1:
                raise ChoiceNeededError(purpose, options)
            return None
        wanted, kinds = self.left.pop(0), [option.partition("#")[0] for option in options]
        name = own_name(wanted, {*options, *kinds}, ship.appraisal)
        any_of_its_kind = not names_one_mount(wanted, ship.appraisal)
        for option, kind in zip(options, kinds, strict=True):
            if name == option or (name == kind and any_of_its_kind):
                return option
        message = f"{quoted(wanted)} cannot be lost now. {suggestion(name, options)}"
        raise bad_argument("lose", message)


class Wounds(Generic[D_co, R_co]):
    """A ship's record while it changes, with an event for each change."""

    def __init__(
        self, ship: Ship[D_co, R_co], events: Events | None = None, choices: Choices | None = None
    ) -> None:
        self.before, self.damage = ship, ship.damage
        self.tracks = ship.appraisal.survey.tracks
        self.events = Events() if events is None else events
        self.choices = choices or Choices()
        self.used: list[
            str
        ] = []  # the weapons and craft that it has fought with, once for each use

    @property
    def ship(self) -> Ship[D_co, R_co]:
        """The ship as it now is."""
        return replace(self.before, damage=self.damage)

    def left(self, track: str) -> int:
        """How many boxes of this track are unmarked."""
        return (
            self.tracks[track].boxes - len(self.ship.struck(track)) if track in self.tracks else 0
        )

    def mark(self, track: str, boxes: int = 1, cause: str = "", among: range | None = None) -> int:
        """Mark up to so many of a track's first free boxes, and return how many that was."""
        if track not in self.tracks:
            return 0
        struck = self.ship.struck(track)
        among = range(1, self.tracks[track].boxes + 1) if among is None else among
        fresh = [box for box in among if box not in struck][:boxes]
        if fresh:
            marks = self.damage.marks("track", track).union(fresh)
            self.damage = self.damage.with_marks("track", track, marks)
            text = f"{cause}{track} loses {plural(len(fresh), 'box')}, {self.left(track)} left"
            self.tell(text, "marked", track, len(fresh))
        return len(fresh)

    def lose(self, system: str, text: str = "", part: int | None = None) -> None:
        """Put a system out, or one part of it: the first that works, unless another is given."""
        marks = self.damage.marks("out", system)
        part = part or min(set(range(1, len(marks) + 2)) - marks)
        self.damage = self.damage.with_marks("out", system, marks | {part})
        self.tell(text or f"it loses {system}", "lost", system, 1)

    def spend(self, store: str, boxes: Iterable[int], text: str = "") -> None:
        """Mark these boxes of a store."""
        fresh, spent = set(boxes), self.damage.marks("spent", store)
        if fresh:
            self.damage = self.damage.with_marks("spent", store, spent | fresh)
            left = self.before.stores[store] - len(spent | fresh)
            text = text or f"{self.before.title} spends {len(fresh)} {store}, {left} left"
            self.tell(text, "spent", store, len(fresh))

    def mend(self, section: Section, name: str, box: int, text: str) -> None:
        """Clear one box."""
        self.damage = self.damage.with_marks(
            section, name, self.damage.marks(section, name) - {box}
        )
        self.tell(text, "mended", name, 1)

    def use_up(self, key: str) -> None:
        """Record the use of a system, if it is one that works once."""
        if single := self.before.appraisal.survey.one_shots.get(key):
            self.spend(single[0], [single[1]], f"{self.before.title} has used its {key}")

    def destroy(self, cause: str) -> None:
        """End the ship."""
        self.damage = replace(self.damage, destroyed=True)
        self.tell(f"{cause}: {self.before.title} is destroyed", "destroyed")

    def choose(self, purpose: str, options: Sequence[str]) -> str | None:
        """The owner's choice among these, if they have made one."""
        return self.choices.take(purpose, options, self.before)

    def tell(self, text: str, kind: Kind = "told", name: str = "", amount: int = 0) -> None:
        """Add a sentence about this ship to the account."""
        self.events.tell(text, kind, self.before.title, name, amount)

    def record(self) -> Damage:
        """Its record. A loss that its tracks show is left to them, so a correction undoes it."""
        shown = self.before.game.status(self.ship).destroyed
        return replace(self.damage, destroyed=False) if shown else self.damage
