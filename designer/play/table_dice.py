"""Dice as they come at the table: a few at a time, and a check by its result alone."""

from collections.abc import Iterator, Sequence

from designer.findings import Argument, unreadable
from designer.rules.dice import Check, Dice, DieNeededError


class TableDice(Dice):
    """The answers that a player has given. Past them it asks for more, or rolls if it may.

    `answers` then holds every die, so that the action can be played again with the same ones.
    """

    def __init__(self, answers: Sequence[bool | int], may_roll: bool) -> None:
        super().__init__()
        self.answers, self._may_roll, self._taken = list(answers), may_roll, 0

    def roll(self, purpose: str, sides: int = 6) -> int:
        return self.rolls(1, purpose, sides)[0]

    def rolls(self, count: int, purpose: str, sides: int = 6) -> list[int]:
        missing = self._taken + count - len(self.answers)
        faces = self.answers[self._taken : self._taken + count]
        if wrong := [face for face in faces if isinstance(face, bool) or not 1 <= face <= sides]:
            message = f"{purpose} is rolled on a d{sides}, so it cannot be {int(wrong[0])}."
            raise unreadable("bad-dice", message, argument=Argument("dice"))
        if missing > 0 and not self._may_roll:
            need = DieNeededError(len(self.answers), purpose, sides)
            need.count = missing
            raise need
        self.used += faces
        self.answers += [Dice.roll(self, purpose, sides) for _ in range(missing)]
        self._taken += count
        return self.answers[self._taken - count : self._taken]

    def checks(self, checks: Sequence[Check], purpose: str) -> Iterator[tuple[bool, int | None]]:
        for index, check in enumerate(checks):
            answer = self.answers[self._taken] if self._taken < len(self.answers) else None
            if isinstance(answer, bool):
                self._taken += 1
                yield answer, None
                continue
            try:
                yield from super().checks([check], purpose)
            except DieNeededError as need:
                need.purpose, need.checks = purpose, checks[index:]
                raise

    @property
    def unused(self) -> Sequence[bool | int]:
        """The answers that were given and not needed."""
        return self.answers[self._taken :]
