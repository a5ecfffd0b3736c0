"""A group of boxes under its name, to stand inside a hull."""

import math
from dataclasses import dataclass, replace

from designer.arithmetic import ceil_div
from designer.layout.frame import BOX, FixedColour, Frame, Style, column, pad_to, per_row, row
from designer.layout.look import Look
from designer.layout.text import measure, text_line, wrap
from designer.layout.tracks import Run

_TINT = 0.26  # of a colour, which is pale enough for a pencil to show on
_SPACE = 0.3  # between boxes
_MARGIN = 0.35  # on either side, so that two groups are not read as one
_ONE_LINE = 6  # the most boxes that a group on the centre line has in a single line
_LONGEST = 10  # lines, of a group at the side


def tinted(colour: str | None) -> Style:
    """Return the style of a box that is tinted with a colour, or of a plain one."""
    return BOX._replace(fill=FixedColour(colour), tone=_TINT) if colour else BOX


def usual_across(boxes: int, is_at_side: bool) -> int:
    """Return a group's boxes to a line. One at the side is long, and one in the middle is broad."""
    if is_at_side:
        return max(2, ceil_div(boxes, _LONGEST))
    if boxes <= _ONE_LINE:
        return max(boxes, 1)
    return per_row(boxes, math.ceil(math.sqrt(2 * boxes)))


def box_grid(run: Run, across: int, look: Look) -> Frame:
    """Draw a run as a grid, with no gaps between fives."""
    if run.shape == "square":  # a diagram has hundreds, and round corners treble their size in SVG
        run = replace(run, shape="tile")
    side = run.side(look)  # labels of unlike widths would make boxes of unlike sizes
    look = look._replace(box=side)
    lines = (row((box(look) for box in line.split(1)), _SPACE) for line in run.split(across))
    return column(lines, _SPACE)


@dataclass(frozen=True)
class BoxGroup:
    """Boxes in lines of `across`, under a title."""

    title: str
    run: Run
    across: int

    def __call__(self, look: Look) -> Frame:
        grid = box_grid(self.run, self.across, look)
        group = column((self._title(grid.width, look), grid), gap=0, align=0.5)
        return pad_to(group, group.width + 2 * _MARGIN, group.height + 0.2, y=0)

    def _title(self, width: float, look: Look) -> Frame:
        """Wrap the title to about the width of the boxes. No word is split."""

        def span(text: str) -> float:
            return measure(text, look.caption, bold=True, fonts=look.fonts)

        title = self.title.upper()
        room = max(width + 3, *map(span, title.split(" ")))
        lines = (text_line(line, look.caption, look, bold=True) for line in wrap(title, room, span))
        return column(lines, gap=-0.5, align=0.5)
