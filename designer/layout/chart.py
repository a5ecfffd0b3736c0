"""A location chart on a card: each roll, its boxes, and the effects beside them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from designer.layout.frame import (
    HAIRLINE,
    TINT,
    Frame,
    Placed,
    Shape,
    column,
    require,
)
from designer.layout.frame import row as side_by_side
from designer.layout.look import Look
from designer.layout.regions import Region, regions
from designer.layout.shapes import line, rectangle
from designer.layout.ship.hull_options import HullOptions
from designer.layout.table import Strong, Table
from designer.layout.text import lines, word
from designer.layout.tracks import Rows, Run
from designer.rules.appraisal import Track
from designer.rules.chart import Chart, Row, Stage
from designer.text.words import at_least

_PAD = 0.9


def roll_table(chart: Chart) -> Table:
    """A chart as a plain table of rolls and results, with no boxes to tick."""
    return Table("cw", (), tuple((Strong(row.faces, "accent"), row.title) for row in chart.rows))


@dataclass(frozen=True)
class LocationChart:
    """A chart with boxes to tick: the stages of each row under `headings`, or else its track.

    Where nothing else on the card draws the ship, the rows are regions of it.
    """

    chart: Chart
    tracks: Mapping[str, Track]
    struck: Mapping[str, int | frozenset[int]]
    headings: tuple[str, ...] = ()
    aft: str = ""  # the system whose region belongs nearer the stern than the bow
    rig: HullOptions | None = None

    def rigged(self, rig: HullOptions) -> "LocationChart":
        """The chart of this ship."""
        return replace(self, rig=rig if rig.charted else None)

    def least(self, look: Look) -> float:
        if self.headings:
            return sum(self._lead(look)) + self._cell(look) * len(self.headings)
        runs = (self._track(row) for row in self.chart.rows if row.boxes)
        widths = [run.width(look, min(run.boxes, 10)) for run in runs]
        return max([*widths, min(sum(self._lead(look)), 30)])

    def set(self, width: float, look: Look) -> list[Frame]:
        if self.rig and look.hull != "none":
            rows = [self._region(row) for row in self._bow_first()]
            if (ship := regions(rows, self.rig.lines, width, look)).height <= look.tallest:
                return [ship]
        if self.headings:
            return self._table(width, look)
        return [self._line(row, width, look) for row in self.chart.rows]

    def _bow_first(self) -> Sequence[Row]:
        """The rows with their rolls falling, or rising if that keeps what is `aft` further aft."""
        rows = self.chart.rows
        at = next((index for index, row in enumerate(rows) if row.system == self.aft), 0)
        return rows if 2 * at >= len(rows) else rows[::-1]

    def _stages(self, row: Row) -> list[tuple[Stage, Run]]:
        """Each stage of a row, with the boxes that lead to it."""
        starts = (0, *(stage.at for stage in row.stages))
        struck = self.struck.get(row.system, 0)
        return [
            (
                stage,
                Run(row.system, stage.at - done, first=done + 1, struck=struck, heavy=(row.boxes,)),
            )
            for stage, done in zip(row.stages, starts, strict=False)
        ]

    def _track(self, row: Row) -> Run:
        labels = tuple(map(str, self.tracks[row.system].labels))
        struck = self.struck.get(row.system, 0)
        return Run(row.system, row.boxes, struck=struck, labels=labels, labels_at="over")

    def _region(self, row: Row) -> Region:
        stages = self._stages(row)
        runs = [run for _, run in stages] or ([self._track(row)] if row.boxes else [])
        short = [heading.partition(" ")[0] for heading in self.headings]
        names = short if len(set(short)) == len(short) else self.headings
        effects = [
            (names[-1 - stage.column] if names else "", _effect(stage)) for stage, _ in stages
        ]
        idle = [("", "No effect")] if names and not row.boxes else []
        return Region(row.system, row.faces, row.title, runs, effects or idle)

    def _line(self, row: Row, width: float, look: Look) -> Frame:
        """A roll and its track: side by side where there is room, with a hairline beneath."""
        faces = word(row.faces, look.type * 1.15, look, bold=True, colour="accent")
        title = lines(row.title, width - faces.width - 1.2, look.type * 1.1, look, bold=True)
        whole = side_by_side((faces, title), 1.2)
        if row.boxes:
            boxes = column(Rows([(self._track(row), "")], loose=True).set(width, look))
            span = min(self._track(row).width(look), width)
            if whole.width + 1.5 + span <= width:
                height = max(whole.height, boxes.height)
                top = height - max(look.box + whole.height, 2 * whole.height) / 2
                whole = Frame(
                    width, height, ((0, top, whole), (width - span, height - boxes.height, boxes))
                )
            else:
                whole = Frame(
                    width,
                    whole.height + boxes.height,
                    ((0, 0, whole), (width - span, whole.height, boxes)),
                )
        if row is self.chart.rows[-1]:
            return whole
        rule = 0, whole.height + look.gap * 0.5, Shape(line(width), HAIRLINE)
        return Frame(width, whole.height + look.gap * 0.8, (*whole.items, rule))

    def _lead(self, look: Look) -> tuple[float, float]:
        rows = self.chart.rows
        rolls = max(word(row.faces, look.type * 1.15, look, bold=True).width for row in rows)
        titles = max(word(row.title, look.type, look, bold=True).width for row in rows)
        return rolls + 2 * _PAD, min(titles, 2.3 * look.type) + 3 * _PAD

    def _cell(self, look: Look) -> float:
        stages = (stage for row in self.chart.rows for stage in row.stages)
        effects = (part for stage in stages for part in stage.effect.split())
        longest = max((word(part, look.type, look).width for part in effects), default=0)
        heading = max(word(text, look.small, look, bold=True).width for text in self.headings)
        return max(min(longest, 2.6 * look.type), heading, 2 * look.box + 0.4) + 2 * _PAD

    def _table(self, width: float, look: Look) -> list[Frame]:
        """The chart with no ship: a column for each stage."""
        require(self.least(look), width)
        rolls, titles = self._lead(look)
        cell = (width - rolls - titles) / len(self.headings)
        strips = []
        for index, row in enumerate(self.chart.rows):
            faces = word(row.faces, look.type * 1.15, look, bold=True, colour="accent")
            title = lines(row.title, titles - 3 * _PAD + 0.01, look.type, look, bold=True)
            cells = self._cells(row, cell - 2 * _PAD, look)
            height = max(f.height for f in (faces, title, *cells)) + look.gap * 0.7
            items: list[Placed] = [
                ((rolls - faces.width) / 2, (height - faces.height) / 2, faces),
                (rolls + _PAD / 2, (height - title.height) / 2, title),
                *(
                    (rolls + titles + i * cell, (height - part.height) / 2, part)
                    for i, part in enumerate(cells)
                ),
            ]
            if index % 2 == 0:
                items.append((0, 0, Shape(rectangle(width, height), TINT)))
            strips.append(Frame(width, height, tuple(items)))
        heads = [word(text, look.small, look, bold=True, colour="accent") for text in self.headings]
        head = tuple((rolls + titles + i * cell, 0, text) for i, text in enumerate(heads))
        return [column((Frame(width, heads[0].height + 0.2, head), strips[0])), *strips[1:]]

    def _cells(self, row: Row, width: float, look: Look) -> list[Frame]:
        if row.boxes and not row.stages:
            return [column(Rows([(self._track(row), "")], loose=True).set(width, look))]
        cells = [Frame(0, 0)] * len(self.headings)
        for stage, run in self._stages(row):
            cells[-1 - stage.column] = _stage(run, _effect(stage), width, look)
        return cells


def _effect(stage: Stage) -> str:
    explodes = f"; explodes on {at_least(stage.explodes)}" if stage.explodes else ""
    return stage.effect + explodes


def _stage(run: Run, effect: str, width: float, look: Look) -> Frame:
    """Boxes with their effect: beside them where that leaves room to read, else beneath."""
    boxes = column(Rows([(run, "")], loose=True).set(width, look))
    left = run.width(look) + 1
    longest = max(word(part, look.type, look).width for part in effect.split())
    if width - left >= min(word(effect, look.type, look).width, max(longest, 2 * look.type)):
        text = lines(effect, width - left, look.type, look)
        return side_by_side((Frame(left, boxes.height, boxes.items), text))
    return column((boxes, lines(effect, width, look.type, look)), 0.2)
