"""Dice: rolled one at a time for play, and as exact distributions for odds."""

import math
import operator
import random
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from designer import limits
from designer.files.model import Parsed, one_line
from designer.files.spelling import plural, quoted
from designer.findings import Argument, Finding, HullboxError, unreadable

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class DieNeededError(HullboxError):
    """The dice that a player gave have run out."""

    count = 1  # of like dice that are rolled together
    checks: Sequence["Check"] = ()  # what they are for, if each is a check

    def __init__(self, given: int, purpose: str, sides: int) -> None:
        message = (
            f"too few dice. {plural(given, 'die', 'dice')} will not do: "
            f"a d{sides} is still needed for {purpose}. Add it."
        )
        super().__init__(unreadable("bad-dice", message, argument=Argument("dice")).findings)
        self.purpose, self.sides = purpose, sides


class Check(NamedTuple):
    """A d6 for one system, which fails on `needed` or more."""

    name: str
    needed: int


class Dice:
    """The dice that a player rolled, in order; or else dice rolled from a seed."""

    def __init__(self, given: Sequence[int] | None = None, seed: int | None = None) -> None:
        self.given = given
        self.seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
        self.used: list[int] = []
        self._random = random.Random(self.seed)

    def roll(self, purpose: str, sides: int = 6) -> int:
        """The next die. `purpose` says what it is for, in case the player has not given one."""
        if self.given is None:
            face = int(self._random.random() * sides) + 1  # random() is the stable part of `random`
        elif len(self.used) == len(self.given):
            raise DieNeededError(len(self.given), purpose, sides)
        elif not 1 <= (face := self.given[len(self.used)]) <= sides:
            message = (
                f"die {len(self.used) + 1} is {face}, but {purpose} is rolled on a d{sides}. "
                "Correct it."
            )
            raise unreadable("bad-dice", message, argument=Argument("dice"))
        self.used.append(face)
        return face

    def rolls(self, count: int, purpose: str, sides: int = 6) -> list[int]:
        """The next few dice."""
        return [self.roll(purpose, sides) for _ in range(count)]

    def checks(self, checks: Sequence[Check], purpose: str) -> Iterator[tuple[bool, int | None]]:
        """Whether each fails, in turn, with its die if that is known."""
        for name, needed in checks:
            roll = self.roll(f"{purpose} on {name}")
            yield roll >= needed, roll

    @property
    def spare(self) -> Sequence[int]:
        """The dice that were given and not needed."""
        return (self.given or ())[len(self.used) :]

    def warnings(self) -> list[Finding]:
        """A warning if any were spare, since the player may have given them in the wrong order."""
        if not self.spare:
            return []
        faces = " ".join(map(str, self.spare))
        message = f"{plural(len(self.spare), 'die was', 'dice were')} spare: {faces}."
        return [Finding("spare-dice", message, severity="warning")]


@dataclass(frozen=True)
class Spread(Generic[T]):
    """A distribution over any outcomes, as exact integer weights."""

    weights: dict[T, int]

    @property
    def total(self) -> int:
        """The sum of the weights."""
        return sum(self.weights.values())

    def chance(self, test: Callable[[T], object]) -> Fraction:
        """The chance of an outcome that passes a test."""
        return Fraction(sum(w for outcome, w in self.weights.items() if test(outcome)), self.total)

    def map(self, change: Callable[[T], U]) -> "Spread[U]":
        """What each outcome is certain to become."""
        return self.joined(certain(None), lambda outcome, _: change(outcome))

    def joined(self, other: "Spread[Any]", join: Callable[[T, Any], U]) -> "Spread[U]":
        """What each outcome makes with each of another's, which does not depend on it."""
        weights: dict[U, int] = defaultdict(int)
        for b, second in other.weights.items():
            for a, first in self.weights.items():
                weights[join(a, b)] += first * second
        return Spread(dict(weights))

    def branch(self, follow: Callable[[T], "Spread[U]"]) -> "Spread[U]":
        """What may come of each outcome in turn."""
        results = [(weight, follow(value)) for value, weight in self.weights.items()]
        totals = [spread.total for _, spread in results]
        common = math.lcm(*totals)
        weights: dict[U, int] = defaultdict(int)
        for (weight, spread), total in zip(results, totals, strict=True):
            scale = weight * common // total
            for value, share in spread.weights.items():
                weights[value] += scale * share
        return Spread(dict(weights))


def certain(outcome: T) -> Spread[T]:
    """One outcome, and no other."""
    return Spread({outcome: 1})


class Odds(Spread[int]):
    """A distribution over whole numbers, which can be added."""

    @classmethod
    def of(cls, equally_likely: Iterable["int | Odds"]) -> "Odds":
        """An even chance of each outcome, which may itself be uncertain."""
        outcomes = list(equally_likely)
        return cls(dict.fromkeys(range(len(outcomes)), 1)).then(outcomes.__getitem__)

    @classmethod
    def die(cls, sides: int = 6) -> "Odds":
        """One fair die."""
        return cls(dict.fromkeys(range(1, sides + 1), 1))

    @property
    def mean(self) -> Fraction:
        """The exact average."""
        return Fraction(sum(value * weight for value, weight in self.weights.items()), self.total)

    def chances(self) -> dict[int, Fraction]:
        """The chance of each outcome, from the least up."""
        total = self.total
        return {value: Fraction(self.weights[value], total) for value in sorted(self.weights)}

    def then(self, follow: Callable[[int], "int | Odds"]) -> "Odds":
        """What comes of each outcome in turn."""
        return Odds(self.branch(lambda value: _certain(follow(value))).weights)

    def __add__(self, other: "int | Odds") -> "Odds":
        other = _certain(other)
        if self._words * other._words > limits.SUM_WORK:
            message = "those odds would take too long to work out. Ask about fewer weapons."
            raise unreadable("too-large", message)
        return Odds(self.joined(other, operator.add).weights)

    @property
    def _words(self) -> int:
        """Its size in machine words. To add two costs about the product of theirs."""
        return len(self.weights) * (4 + max(self.weights.values()).bit_length() // 64)

    def times(self, count: int) -> "Odds":
        """The sum of so many independent rolls.

        The weights are the coefficients of a polynomial, and this is its power. Each follows from
        those before it (J. C. P. Miller's recurrence), which is far quicker than convolving.
        """
        low = min(self.weights)
        terms = {value - low: weight for value, weight in self.weights.items()}
        first = terms.pop(0)
        if count * max(terms, default=0) > limits.OUTCOMES:
            message = (
                f"that has over {limits.OUTCOMES:,} possible results. Ask about fewer weapons."
            )
            raise unreadable("too-large", message)
        power = [first**count]
        for n in range(1, count * max(terms, default=0) + 1):
            power.append(
                sum(((count + 1) * k - n) * w * power[n - k] for k, w in terms.items() if k <= n)
                // (n * first)
            )
        return Odds({low * count + value: weight for value, weight in enumerate(power) if weight})


NOTHING = Odds({0: 1})


def _certain(outcome: int | Odds) -> Odds:
    return outcome if isinstance(outcome, Odds) else Odds({outcome: 1})


class Handful(NamedTuple):
    """Dice that are added together, such as `d8+d6` or `d4-2`. The total is never below 0."""

    sides: tuple[int, ...]
    plus: int
    text: str

    @classmethod
    def read(cls, value: object) -> "Handful":
        """The dice as a rules file writes them."""
        text = one_line(value).lower().replace(" ", "").replace("−", "-")
        found = re.fullmatch(r"((?:[1-9]?d[1-9]\d?\+){0,5}[1-9]?d[1-9]\d?|d100)([+-]\d\d?)?", text)
        if not found:
            raise ValueError(f"should be dice such as d10, 2d6 or d4-1, not {quoted(value)}")
        terms = (term.split("d") for term in found[1].split("+"))
        sides = tuple(int(size) for count, size in terms for _ in range(int(count or 1)))
        return cls(sides, int(found[2] or 0), text.replace("-", "−"))

    def roll(self, dice: Dice, purpose: str) -> int:
        """Roll them all, and add them up."""
        return max(0, sum(dice.roll(purpose, sides) for sides in self.sides) + self.plus)

    def odds(self) -> Odds:
        """The distribution of the total."""
        return sum(map(Odds.die, self.sides), NOTHING).then(lambda total: max(0, total + self.plus))


HandfulField = Annotated[Handful, Parsed(Handful.read, "notation")]
