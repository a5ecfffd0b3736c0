"""The terms in which any game deals damage and resolves an attack.

A game declares what its players can choose by extending `Hits`, `Target` and `Aim`.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, Generic, NamedTuple

from pydantic import Field
from typing_extensions import TypeVar

from designer import limits
from designer.files.model import About, Count, Keyword, Line, Model, between
from designer.files.spelling import Number, listed, quoted, slug
from designer.findings import HullboxError, bad_argument, unreadable
from designer.fleet.damage import Damage
from designer.fleet.ship import Ship
from designer.games.upkeep import Upkeep
from designer.games.wounds import Events, Wounds
from designer.rules.branching import NEGLIGIBLE
from designer.rules.catalogue import Catalogue
from designer.rules.design import Design
from designer.rules.dice import NOTHING, Dice, Odds
from designer.rules.model import Rules
from designer.rules.systems import Spec


class Hits(Model):
    """Damage to apply to a ship."""

    points: Annotated[int, between(0, limits.BOXES), About("Points of damage")]


class Target(Model):
    """A ship under fire, known only by the figures that are given for it."""

    name: Annotated[Line, About("What to call it")] = "Target"


class Aim(Model):
    """How a weapon is fired, and at what."""

    target: Annotated[Target, About("The ship that is fired at")] = Field(
        default_factory=Target.model_construct
    )


D = TypeVar("D", bound=Design, default=Design)
R = TypeVar("R", bound=Rules, default=Rules)
H = TypeVar("H", bound=Hits, default=Hits)
A = TypeVar("A", bound=Aim, default=Aim)


class Firing(Model):
    """How much of a weapon fires, or in what way. Each game has a use for some of these."""

    shots: Annotated[Count | None, About("How many of its shots for the turn")] = None
    power: Annotated[Count | None, About("The power that is put into it")] = None
    strength: Annotated[Count | None, About("How many craft of the group are left")] = None
    mode: Annotated[Keyword | None, About("Which of its ways of firing")] = None
    traits: Annotated[Line, About("Its traits, joined by +")] = ""


AS_USUAL = Firing.model_construct()


@dataclass(frozen=True)
class Attack(Generic[R, A]):
    """So many of one weapon, fired at one range."""

    weapon: Spec
    count: int
    range: Number
    rules: R
    aim: A
    firing: Firing = AS_USUAL
    armoury: Catalogue | None = None  # for any weapons that the aim names


@dataclass
class Outcome:
    """What some attacks did, by the name of each ship in them."""

    damage: Counter[str]
    pierce: Counter[str]  # how much of that damage skips armour
    passed_dice: Counter[str]  # dice that went on from the target to a ship near it
    destroyed: list[str] = field(default_factory=list)
    events: Events = field(default_factory=Events)
    lost: dict[str, dict[str, object]] = field(default_factory=dict)  # by track, if that is known

    @classmethod
    def among(cls, *ships: Target, events: Events | None = None) -> "Outcome":
        """Nothing yet, for each of these ships."""
        nothing = {str(ship.name): 0 for ship in ships}
        account = Events() if events is None else events
        return cls(Counter(nothing), Counter(nothing), Counter(nothing), events=account)


class Mount(NamedTuple):
    """Something of a ship's that can attack. `trouble` says why it cannot now."""

    key: str
    trouble: str = ""
    by_default: bool = True  # it fires unless the player names what does
    is_apart: bool = False  # it fires in a phase of its own, and not with the guns
    modes: Sequence[str] = ()  # its ways of firing, if the player may choose
    amount: str = ""  # the key of `Firing` by which it can fire less than it might


@dataclass(frozen=True)
class Engagement(Generic[D, R, A]):
    """One ship's attack on another, as its player has declared it.

    `aim` has only what the player has said of the target. The rest comes from its record.
    """

    firer: Wounds[D, R]
    target: Wounds[D, R]
    range: Number
    aim: A
    arc: str | None = None  # the firer's, in which the target lies
    side: str | None = None  # the target's, which is struck
    at: Sequence[str] = ()  # systems or craft of the target that are aimed at
    near: Sequence[Wounds[D, R]] = ()
    defenders: Sequence[str] | None = None  # the target's point defence, if its owner names it
    fired: Mapping[str, Firing] = field(default_factory=dict)  # by key, in the design's order
    # In a battle: each weapon that has fired earlier in the turn, with the key of its target.
    fired_earlier: Mapping[str, str] = field(default_factory=dict)
    target_key: str = ""

    @property
    def events(self) -> Events:
        """The account that all its ships share."""
        return self.firer.events

    def aim_at(self, **figures: object) -> A:
        """The aim, with these figures for whatever the player has not said of the target."""
        target = self.aim.target
        unsaid = {key: v for key, v in figures.items() if key not in target.model_fields_set}
        target = target.model_copy(update={**unsaid, "name": self.target.before.title})
        return self.aim.model_copy(update={"target": target})

    def by_kind(self, kind_of: Callable[[str], Hashable]) -> list[list[str]]:
        """The keys of what fires, with like weapons together, in the design's order."""
        groups: dict[Hashable, list[str]] = {}
        for key, firing in self.fired.items():
            groups.setdefault((kind_of(key), *dict(firing).values()), []).append(key)
        return list(groups.values())


class Forecast(NamedTuple):
    """An attack's exact odds. `note` says where an endless re-roll was cut off."""

    damage: Odds
    mean: Fraction
    nearby_mean: Fraction | None = None  # the mean damage to other ships, if any are near
    note: str = ""
    destroyed: Fraction | None = None  # the chance that the target is, if enough is known of it

    @classmethod
    def of(cls, damage: Odds) -> "Forecast":
        """The forecast of an attack whose distribution says it all."""
        return cls(damage, damage.mean)


class Firepower(NamedTuple):
    """A ship's weapon, as its mean damage in a turn at any range, and the arcs that it covers."""

    arcs: Sequence[str]
    mean: Callable[[Number], Fraction]
    reach: Number


@dataclass(frozen=True, kw_only=True)
class Combat(Generic[D, R, H, A]):
    """A game's procedures for fighting, and the models of what they are told."""

    hits: type[H]
    aim: type[A]
    damage: Callable[[Wounds[D, R], H, Dice], None]
    fire: Callable[[Sequence[Attack[R, A]], Dice], Outcome]
    forecast: Callable[[Sequence[Attack[R, A]]], Forecast]
    arsenal: Callable[[Engagement[D, R, A]], list[Mount]]
    engage: Callable[[Engagement[D, R, A], Dice], None]
    prospect: Callable[[Engagement[D, R, A]], Forecast]
    declares: Collection[str] = ()  # the keys of `Firing` and `Engagement` that it has a use for
    firepower: Callable[[Ship[D, R]], list[Firepower]]
    survival: Callable[[Ship[D, R]], list[Fraction]]  # the chance of life after 0, 1, 2... damage
    assumes: str  # what `firepower` and `survival` take for granted
    left_out: Callable[[Ship[D, R]], Iterable[str]] = lambda _: ()  # what `firepower` cannot count
    sectors: Mapping[str, Sequence[int]] = field(default_factory=dict)  # of arcs that overlap
    range_step: int = 1
    after_battle: Callable[[Ship[D, R]], Damage] | None = None  # if the game mends anything
    # What happens to a ship at the end of a turn, given the parties put to work on each system.
    end_turn: Callable[[Wounds[D, R], Mapping[str, int], Dice], None] | None = None
    # What follows once these boxes of a track have been marked by hand.
    follow: Callable[[Wounds[D, R], str, range, Dice], None] = lambda *_: None
    upkeep: Upkeep[D, R] = field(default_factory=Upkeep)
    # For a form: the arcs, if they are not the compass's, with the bearing of the first's middle;
    # the sides that can be struck; and the keys of the aim that no record holds.
    arcs: tuple[tuple[str, ...], float] | None = None
    sides: Sequence[str] = ()
    asks: Sequence[str] = ()
    aims: Callable[[Engagement[D, R, A]], Iterable[str]] = lambda _: ()  # what `at` can name
    guards: Callable[[Engagement[D, R, A]], Iterable[Mount]] = lambda _: ()  # and `defenders`
    reaches_others: Callable[[Engagement[D, R, A]], bool] = lambda _: False  # so `near` matters


def summed(forecasts: Iterable[Odds], note: str = "") -> Forecast:
    """The forecast of attacks that do not affect one another."""
    return Forecast.of(sum(forecasts, NOTHING))._replace(note=note)


def kill_chance(damage: Odds, alive: Sequence[Fraction]) -> Fraction:
    """`alive` is the chance of living through each amount. Past its end, there is none."""
    chances = damage.chances().items()
    return 1 - sum((p * alive[n] for n, p in chances if n < len(alive)), Fraction(0))


def first_true(troubles: Mapping[str, object]) -> str:
    """The first of these phrases whose test holds, or none."""
    return next((phrase for phrase, holds in troubles.items() if holds), "")


def one_of_these(argument: str, typed: str, spellings: Mapping[str, str]) -> str:
    """What a player's word for an arc or a side stands for."""
    known = {slug(word): meant for word, meant in spellings.items()}
    if slug(typed) not in known:
        choices = listed(dict.fromkeys(spellings.values()))
        raise bad_argument(argument, f"the {argument} cannot be {quoted(typed)}. Choose {choices}.")
    return known[slug(typed)]


def arc_named(argument: str, typed: str | None, ship: Ship) -> str:
    """One of a game's equal arcs. With none named, it is the one ahead."""
    names = ship.compass.names
    aliases = {word: str(arc) for word, arc in ship.rules.arc_aliases.items() if arc in names}
    return one_of_these(argument, typed or names[0], {name: name for name in names} | aliases)


def least_worth(weapons: Iterable[str], ship: Ship) -> str:
    """The weapon that its owner would miss least. What has no worth on record goes last."""
    worth = ship.appraisal.survey.worth
    return min(weapons, key=lambda key: (key not in worth, worth.get(key, 0)))


def unarmed(weapon: Spec) -> HullboxError:
    """The error for firing something that has no rule for it."""
    message = (
        f"the rules give {weapon.name} no way to fire. Name a weapon, or give it one with like."
    )
    return unreadable("no-fire-rule", message)


def countdown(points: int) -> list[Fraction]:
    """The survival of a ship that dies of exactly so much damage."""
    return [Fraction(1)] * points + [Fraction(0)]


def attrition(ship: Ship, until: int = 0) -> list[Fraction]:
    """The survival of a ship that is lost with its hull track, which only some rolls hit."""
    chart = ship.chart
    assert chart
    boxes = ship.appraisal.survey.tracks["hull"].boxes - ship.damage.on("hull")
    rolls = chart.odds().chances()
    chance = Fraction(sum(rolls[roll] for roll in rolls if chart.row(roll).system == "hull"))
    alive = [Fraction(1)]
    ways = [1]  # of having lost 0, 1, 2... more hull boxes, and being still alive
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    while len(alive) <= until or (alive[-1] >= NEGLIGIBLE and len(alive) <= limits.DICE):
        pairs = zip([*ways, 0], [0, *ways], strict=True)
        ways = [same * miss + one_fewer * hit for same, one_fewer in pairs][:boxes]
        alive.append(Fraction(sum(ways), chance.denominator ** len(alive)))
    return alive


def band_means(
    forecast: Callable[[Sequence[Attack[R, A]]], Forecast], attack: Attack[R, A]
) -> Callable[[Number], Fraction]:
    """An attack's mean damage as a function of its range."""
    return lambda distance: forecast([replace(attack, range=distance)]).mean


def too_many_dice() -> HullboxError:
    """The error for an attack that is too large to roll."""
    return unreadable(
        "too-large", f"an attack may roll {limits.DICE:,} dice at most. Fire fewer weapons at once."
    )
