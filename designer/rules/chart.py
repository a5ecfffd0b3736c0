"""A location chart: which part of the ship each roll of the dice hits."""

from collections import Counter
from dataclasses import dataclass, replace
from hashlib import sha256

from designer.files.spelling import listed
from designer.findings import Place, unreadable


@dataclass(frozen=True)
class Stage:
    """An effect that starts when `at` of a row's boxes are ticked."""

    at: int
    effect: str
    explodes: int = 0  # the least d6 roll that blows the ship up; 0 for never


@dataclass(frozen=True)
class Row:
    rolls: tuple[int, ...]
    system: str
    title: str
    boxes: int = 0
    stages: tuple[Stage, ...] = ()

    @property
    def first_at(self) -> int | None:
        """How many ticks bring on the first effect, if the row has any."""
        return self.stages[-2:][0].at if self.stages else None

    @property
    def faces(self) -> str:
        """`2–3`, or `5, 9`."""
        first, last = self.rolls[0], self.rolls[-1]
        unbroken = len(self.rolls) > 1 and last - first == len(self.rolls) - 1
        return f"{first}–{last}" if unbroken else ", ".join(map(str, self.rolls))


@dataclass(frozen=True)
class Chart:
    die: int
    rows: tuple[Row, ...]
    dice: int = 1

    @property
    def roll(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}d{self.die}"

    def row(self, roll: int) -> Row:
        return next(row for row in self.rows if roll in row.rolls)

    def checked(self, place: Place) -> "Chart":
        """This chart, if every roll leads to exactly one row."""
        faces = range(self.dice, self.dice * self.die + 1)
        covered = Counter(roll for row in self.rows for roll in row.rolls)
        faults = {
            "no row covers {}": [face for face in faces if face not in covered],
            "more than one row covers {}": [face for face in faces if covered[face] > 1],
            "it cannot roll {}": [roll for roll in covered if roll not in faces],
        }
        causes = [text.format(listed(rolls[:12], "and")) for text, rolls in faults.items() if rolls]
        if causes:
            message = f"on this {self.roll} chart, {listed(causes, 'and')}. Give each roll one row."
            raise unreadable("bad-chart", message, place)
        return self

    def shuffled(self, seed: str) -> "Chart":
        """The rows in an order that follows from `seed` alone, on any machine and release."""
        rows, face = [], self.dice
        for row in sorted(self.rows, key=lambda r: sha256(f"{seed}\n{r.system}".encode()).digest()):
            rows.append(replace(row, rolls=tuple(range(face, face + len(row.rolls)))))
            face += len(row.rolls)
        return replace(self, rows=tuple(rows))
