"""Where dice come from: a seed, a list that a player gave, or answers given a few at a time."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.findings import Argument, Finding, HullboxError, input_error
from designer.text.words import plural

BAD_DICE = "bad-dice"  # the rule of every fault in the dice that a player gives
_SEEDS = 1_000_000  # few enough digits for a player to type one back


class Check(NamedTuple):
    """A d6 for one system, which fails on `needed` or more."""

    name: str
    needed: int


class CheckResult(NamedTuple):
    """How a check went. It has no `roll` if the player said only whether it failed."""

    has_failed: bool
    roll: int | None


class DieNeededError(HullboxError):
    """The dice that a player gave have run out."""

    def __init__(self, given: int, purpose: str, sides: int, count: int = 1) -> None:
        message = (
            f"too few dice. {plural(given, 'die', 'dice')} will not do: "
            f"a d{sides} is still needed for {purpose}. Add it."
        )
        super().__init__(_bad_dice(message).findings)
        self.purpose = purpose
        self.sides = sides
        self.count = count  # of the dice that are still to be rolled together
        self.checks: Sequence[Check] = ()  # what they are for, if each is a check


def _bad_dice(message: str) -> HullboxError:
    return input_error(BAD_DICE, message, argument=Argument("dice"))


class Dice:
    """The dice that a player gave, in order; or else dice rolled from a seed.

    Each roll has a `purpose`, which is shown to the player if their dice run out.
    """

    def __init__(self, given: Sequence[int] | None = None, seed: int | None = None) -> None:
        self.given = given
        self.seed = random.SystemRandom().randrange(_SEEDS) if seed is None else seed
        self.used: list[int] = []
        # Only `random()` is promised to give the same numbers in every version of Python.
        self._random = random.Random(self.seed).random

    def roll(self, purpose: str, sides: int = 6) -> int:
        """Return the next die."""
        return self.rolls(1, purpose, sides)[0]

    def rolls(self, count: int, purpose: str, sides: int = 6) -> list[int]:
        """Return the next `count` dice."""
        if self.given is None:
            faces = [int(self._random() * sides) + 1 for _ in range(count)]
        else:
            faces = self._take(self.given, count, purpose, sides)
        self.used += faces
        return faces

    def _take(self, given: Sequence[int], count: int, purpose: str, sides: int) -> list[int]:
        start = len(self.used)
        faces = list(given[start : start + count])
        for number, face in enumerate(faces, start + 1):
            if not 1 <= face <= sides:
                problem = f"die {number} is {face}, but {purpose} is rolled on a d{sides}."
                raise _bad_dice(f"{problem} Correct it.")
        if len(faces) < count:
            raise DieNeededError(len(given), purpose, sides)
        return faces

    def checks(self, checks: Sequence[Check], purpose: str) -> Iterator[CheckResult]:
        """Roll each check in turn."""
        for name, needed in checks:
            roll = self.roll(f"{purpose} on {name}")
            yield CheckResult(roll >= needed, roll)

    @property
    def spare(self) -> Sequence[int]:
        """The dice that were given and have not been used."""
        return (self.given or ())[len(self.used) :]

    def warnings(self) -> list[Finding]:
        """Warn of spare dice, since the player may have given them in the wrong order."""
        if not self.spare:
            return []
        faces = " ".join(map(str, self.spare))
        message = f"{plural(len(self.spare), 'die was', 'dice were')} spare: {faces}."
        return [Finding("spare-dice", message, severity="warning")]


class AnsweredDice(Dice):
    """Dice that a player gives a few at a time. A check may be answered with whether it failed.

    Once the answers run out, dice come from `fallback`. With none, DieNeededError asks for more.
    `answers` then holds every die, so that an action can be played again with the same ones.
    """

    def __init__(self, answers: Sequence[bool | int], fallback: Dice | None = None) -> None:
        self.given = None
        self.used = []
        self.answers = list(answers)
        self._fallback = fallback
        self._taken = 0

    def rolls(self, count: int, purpose: str, sides: int = 6) -> list[int]:
        faces = self.answers[self._taken : self._taken + count]
        for face in faces:
            if isinstance(face, bool) or not 1 <= face <= sides:
                raise _bad_dice(f"{purpose} is rolled on a d{sides}, so it cannot be {int(face)}.")
        missing = count - len(faces)
        if missing:
            if self._fallback is None:
                raise DieNeededError(len(self.answers), purpose, sides, count=missing)
            rolled = self._fallback.rolls(missing, purpose, sides)
            self.answers += rolled
            faces += rolled
        self._taken += count
        self.used += faces
        return faces

    def checks(self, checks: Sequence[Check], purpose: str) -> Iterator[CheckResult]:
        for index, check in enumerate(checks):
            answer = next(iter(self.unused), None)
            if isinstance(answer, bool):
                self._taken += 1
                yield CheckResult(answer, roll=None)
                continue
            try:
                yield from super().checks([check], purpose)
            except DieNeededError as need:
                need.purpose = purpose
                need.checks = checks[index:]
                raise

    @property
    def unused(self) -> Sequence[bool | int]:
        """The answers that have not been needed."""
        return self.answers[self._taken :]
