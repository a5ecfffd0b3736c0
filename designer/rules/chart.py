"""A location chart: which part of the ship each roll of the dice hits."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice
from typing import Annotated

from designer.dice.distribution import Odds
from designer.files.model import About, Line, Model, between
from designer.files.tree import place_of
from designer.findings import Place, input_error
from designer.rules.spans import SpansField
from designer.text.words import join_words


@dataclass(frozen=True)
class Stage:
    """An effect that starts when `at` of a row's boxes are ticked."""

    at: int
    effect: str
    explodes: int = 0  # the least d6 roll that blows the ship up; 0 for never
    column: int = 0  # on the card, counted back from the last


@dataclass(frozen=True)
class Row:
    """A row of a chart: the rolls that hit it, what they hit, and its boxes and effects."""

    rolls: tuple[int, ...]
    system: str
    title: str
    boxes: int = 0
    stages: tuple[Stage, ...] = ()

    @property
    def first_at(self) -> int | None:
        """How many ticks bring on the first effect, if the row has any."""
        return self.stages[0].at if self.stages else None

    @property
    def faces(self) -> str:
        """Its rolls as a card shows them, such as `2–3`, `5, 9` or `odd`."""
        first, last = self.rolls[0], self.rolls[-1]
        if len(self.rolls) > 3 and self.rolls == tuple(range(first, last + 1, 2)) and first < 3:
            return "odd" if first == 1 else "even"
        unbroken = len(self.rolls) > 1 and last - first == len(self.rolls) - 1
        return f"{first}–{last}" if unbroken else ", ".join(map(str, self.rolls))


@dataclass(frozen=True)
class Chart:
    """The dice that are rolled for a hit, and the rows that they can lead to."""

    die: int
    rows: tuple[Row, ...]
    dice: int = 1

    @property
    def roll(self) -> str:
        """Its dice as players write them, such as `d6` or `2d6`."""
        return f"{self.dice if self.dice > 1 else ''}d{self.die}"

    def odds(self) -> Odds:
        """Return the chance of each total of its dice."""
        return Odds.die(self.die).times(self.dice)

    def row(self, roll: int) -> Row:
        """Return the row that a roll leads to."""
        return next(row for row in self.rows if roll in row.rolls)

    def checked(self, place: Place) -> "Chart":
        """Return this chart. Raises HullboxError unless every roll leads to exactly one row."""
        faces = range(self.dice, self.dice * self.die + 1)
        covered = Counter(roll for row in self.rows for roll in row.rolls)
        faults = [
            ("no row covers", [face for face in faces if face not in covered]),
            ("more than one row covers", [face for face in faces if covered[face] > 1]),
            ("it cannot roll", [roll for roll in covered if roll not in faces]),
        ]
        causes = [f"{text} {join_words(rolls[:12], 'and')}" for text, rolls in faults if rolls]
        if causes:
            message = (
                f"on this {self.roll} chart, {join_words(causes, 'and')}. Give each roll one row."
            )
            raise input_error("bad-chart", message, place)
        return self

    def shuffled(self, seed: str) -> "Chart":
        """Return the chart in a row order that depends only on `seed`, in any release."""
        rows, face = [], self.dice
        for row in sorted(self.rows, key=lambda r: sha256(f"{seed}\n{r.system}".encode()).digest()):
            rows.append(replace(row, rolls=tuple(range(face, face + len(row.rolls)))))
            face += len(row.rolls)
        return replace(self, rows=tuple(rows))


class RowRule(Model):
    """A chart's row in a rules file. A later file drops a row by giving it no rolls."""

    rolls: Annotated[SpansField, About("The rolls that lead to this row")]
    name: Annotated[Line, About("What the card calls it")] = ""


class ChartRule(Model):
    """A chart's dice in a rules file."""

    die: Annotated[int, between(2, 100), About("The sides of each die")] = 6
    dice: Annotated[int, between(1, 3), About("How many dice are added together")] = 1


def chart_of(rule: ChartRule, rows: Mapping[str, RowRule]) -> Chart:
    """Build and check a rules file's chart. Its rows have no boxes yet."""
    chart_rows = []
    for key, row in rows.items():
        if row.rolls:
            rolls = tuple(sorted(islice(row.rolls, 400)))
            chart_rows.append(Row(rolls, key, row.name or key.replace("-", " ").capitalize()))
    chart_rows.sort(key=lambda row: row.rolls)
    # A fault is most likely in a row that a later file has changed, so it is reported there.
    places = [place_of(row.rolls) for row in rows.values()] or [Place()]
    overrides = [place for place in places if place.file != places[0].file]
    return Chart(rule.die, tuple(chart_rows), rule.dice).checked((overrides or places)[0])
