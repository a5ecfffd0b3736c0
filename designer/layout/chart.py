"""Draw a hit location chart: each roll, its boxes, and their effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from designer.layout.frame import (
    HAIRLINE,
    TINT,
    Frame,
    Placed,
    Shape,
    column,
    require_width,
)
from designer.layout.frame import row as side_by_side
from designer.layout.look import Look
from designer.layout.regions import Region, draw_regions
from designer.layout.shapes import line, rectangle
from designer.layout.ship.hull_options import HullOptions
from designer.layout.table import Strong, Table
from designer.layout.text import text_line, wrapped_text
from designer.layout.tracks import Rows, Run
from designer.rules.appraisal import Track
from designer.rules.chart import Chart, Row, Stage
from designer.text.translation import tr
from designer.text.words import at_least

_PAD = 0.9


def roll_table(chart: Chart) -> Table:
    """Return a chart as a plain table of rolls and results, with no boxes to tick."""
    return Table(
        "cw", (), tuple((Strong(tr(row.faces), "accent"), tr(row.title)) for row in chart.rows)
    )


@dataclass(frozen=True)
class LocationChart:
    """A chart with boxes to tick: the stages of each row under `headings`, or else its track.

    If no other block on the card draws the ship, the rows are drawn as regions of a hull.
    """

    chart: Chart
    tracks: Mapping[str, Track]
    struck: Mapping[str, int | frozenset[int]]
    headings: tuple[str, ...] = ()
    aft: str = ""  # the system whose region belongs nearer the stern than the bow
    rig: HullOptions | None = None

    def with_hull_options(self, options: HullOptions) -> "LocationChart":
        """Return a copy with these hull options, if it is the chart that draws the ship."""
        return replace(self, rig=options if options.charted else None)

    def least(self, look: Look) -> float:
        if self.headings:
            return sum(self._label_widths(look)) + self._cell_width(look) * len(self.headings)
        runs = (self._track(row) for row in self.chart.rows if row.boxes)
        widths = [run.width(look, min(run.boxes, 10)) for run in runs]
        return max([*widths, min(sum(self._label_widths(look)), 30)])

    def set(self, width: float, look: Look) -> list[Frame]:
        if self.rig and look.hull != "none":
            rows = [self._region(row) for row in self._bow_first()]
            ship = draw_regions(rows, self.rig.lines, width, look)
            if ship.height <= look.tallest:
                return [ship]
        if self.headings:
            return self._table(width, look)
        return [self._track_strip(row, width, look) for row in self.chart.rows]

    def _bow_first(self) -> Sequence[Row]:
        """Return the rows reversed, unless the `aft` system is already in their second half."""
        rows = self.chart.rows
        systems = [row.system for row in rows]
        aft_index = systems.index(self.aft) if self.aft in systems else 0
        return rows if 2 * aft_index >= len(rows) else rows[::-1]

    def _stages(self, row: Row) -> list[tuple[Stage, Run]]:
        """Return each stage of a row, with the boxes that lead to it."""
        struck = self.struck.get(row.system, 0)
        stages, start = [], 0
        for stage in row.stages:
            boxes = stage.at - start
            run = Run(row.system, boxes, first=start + 1, struck=struck, heavy=(row.boxes,))
            stages.append((stage, run))
            start = stage.at
        return stages

    def _track(self, row: Row) -> Run:
        labels = tuple(map(str, self.tracks[row.system].labels))
        struck = self.struck.get(row.system, 0)
        return Run(row.system, row.boxes, struck=struck, labels=labels, labels_at="over")

    def _region(self, row: Row) -> Region:
        stages = self._stages(row)
        runs = [run for _, run in stages]
        if row.boxes and not stages:
            runs = [self._track(row)]
        first_words = [heading.partition(" ")[0] for heading in self.headings]
        names = first_words if len(set(first_words)) == len(first_words) else self.headings
        effects = [
            (names[-1 - stage.column] if names else "", _effect(stage)) for stage, _ in stages
        ]
        if names and not row.boxes and not effects:
            effects = [("", tr("No effect"))]
        return Region(
            row.system, rolls=tr(row.faces), title=tr(row.title), runs=runs, effects=effects
        )

    def _track_strip(self, row: Row, width: float, look: Look) -> Frame:
        """Draw a roll and its track, side by side if there is room, over a hairline."""
        faces = _faces(row, look)
        title = wrapped_text(
            tr(row.title), width - faces.width - 1.2, look.type * 1.1, look, bold=True
        )
        strip = label = side_by_side((faces, title), gap=1.2)
        if row.boxes:
            track = self._track(row)
            boxes = _wrapped_boxes(track, width, look)
            span = min(track.width(look), width)
            if label.width + 1.5 + span <= width:
                height = max(label.height, boxes.height)
                label_top = height - max(look.box + label.height, 2 * label.height) / 2
                boxes_top = height - boxes.height
            else:
                height = label.height + boxes.height
                label_top, boxes_top = 0, label.height
            strip = Frame(width, height, ((0, label_top, label), (width - span, boxes_top, boxes)))
        if row is self.chart.rows[-1]:
            return strip
        rule = 0, strip.height + look.gap * 0.5, Shape(line(width), HAIRLINE)
        return Frame(width, strip.height + look.gap * 0.8, (*strip.items, rule))

    def _label_widths(self, look: Look) -> tuple[float, float]:
        """Return the widths of the roll column and the title column."""
        rows = self.chart.rows
        rolls = max(_faces(row, look).width for row in rows)
        titles = max(text_line(tr(row.title), look.type, look, bold=True).width for row in rows)
        return rolls + 2 * _PAD, min(titles, 2.3 * look.type) + 3 * _PAD

    def _cell_width(self, look: Look) -> float:
        """Return the minimum width of a stage's column."""
        stages = chain.from_iterable(row.stages for row in self.chart.rows)
        words = chain.from_iterable(tr(stage.effect).split() for stage in stages)
        longest = max((text_line(part, look.type, look).width for part in words), default=0)
        heading = max(text_line(text, look.small, look, bold=True).width for text in self.headings)
        return max(min(longest, 2.6 * look.type), heading, 2 * look.box + 0.4) + 2 * _PAD

    def _table(self, width: float, look: Look) -> list[Frame]:
        """Draw the chart as a table with a column for each stage."""
        require_width(self.least(look), width)
        roll_width, title_width = self._label_widths(look)
        cell_width = (width - roll_width - title_width) / len(self.headings)
        lefts = [roll_width + title_width + i * cell_width for i in range(len(self.headings))]
        strips = []
        for index, row in enumerate(self.chart.rows):
            faces = _faces(row, look)
            title = wrapped_text(
                tr(row.title), title_width - 3 * _PAD + 0.01, look.type, look, bold=True
            )
            cells = self._cells(row, cell_width - 2 * _PAD, look)
            height = max(frame.height for frame in (faces, title, *cells)) + look.gap * 0.7
            items: list[Placed] = [
                ((roll_width - faces.width) / 2, (height - faces.height) / 2, faces),
                (roll_width + _PAD / 2, (height - title.height) / 2, title),
            ]
            for left, cell in zip(lefts, cells, strict=False):
                items.append((left, (height - cell.height) / 2, cell))
            if index % 2 == 0:
                items.append((0, 0, Shape(rectangle(width, height), TINT)))
            strips.append(Frame(width, height, tuple(items)))
        headings = [
            text_line(text, look.small, look, bold=True, colour="accent") for text in self.headings
        ]
        header = tuple((left, 0, text) for left, text in zip(lefts, headings, strict=True))
        return [column((Frame(width, headings[0].height + 0.2, header), strips[0])), *strips[1:]]

    def _cells(self, row: Row, width: float, look: Look) -> list[Frame]:
        if row.boxes and not row.stages:
            return [_wrapped_boxes(self._track(row), width, look)]
        cells = [Frame(0, 0)] * len(self.headings)
        for stage, run in self._stages(row):
            cells[-1 - stage.column] = _stage_cell(run, _effect(stage), width, look)
        return cells


def _faces(row: Row, look: Look) -> Frame:
    return text_line(tr(row.faces), look.type * 1.15, look, bold=True, colour="accent")


def _wrapped_boxes(run: Run, width: float, look: Look) -> Frame:
    return column(Rows([(run, "")], loose=True).set(width, look))


def _effect(stage: Stage) -> str:
    if not stage.explodes:
        return tr(stage.effect)
    return f"{tr(stage.effect)}; " + tr("explodes on {roll}", roll=at_least(stage.explodes))


def _stage_cell(run: Run, effect: str, width: float, look: Look) -> Frame:
    """Draw boxes with their effect: beside them if that leaves room to read, or else below."""
    boxes = _wrapped_boxes(run, width, look)
    left = run.width(look) + 1
    longest = max(text_line(part, look.type, look).width for part in effect.split())
    if width - left >= min(text_line(effect, look.type, look).width, max(longest, 2 * look.type)):
        text = wrapped_text(effect, width - left, look.type, look)
        return side_by_side((Frame(left, boxes.height, boxes.items), text))
    return column((boxes, wrapped_text(effect, width, look.type, look)), 0.2)
