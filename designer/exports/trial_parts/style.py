"""What the parts of the report share: sizes of type, headings, and how each side is painted."""

from typing import NamedTuple

from designer.layout.frame import ACCENT, Colour, FixedColour, Frame, Shape, Style, column
from designer.layout.look import Look
from designer.layout.shapes import line, polygon
from designer.layout.text import Paragraph, text_line, wrapped_text
from designer.layout.theme import Palette
from designer.trials.trial import Trial
from designer.views.trials import colours

LOOK = Look(type=8.5, small=7, gap=2.1)

_HEADING_SIZE = 12
_SMALLEST_TITLE = 9
_DART = polygon((1.5, 0), (-1.3, 1.1), (-0.6, 0), (-1.3, -1.1))


class SidePaint(NamedTuple):
    """One side's colour. The second side is hollow and dashed, so that it reads in grey too."""

    colour: Colour
    is_hollow: bool

    def body(self, layer: int) -> Style:
        """Return the style of its ships and markers."""
        if self.is_hollow:
            return Style(layer, self.colour, self.colour, weight=0.35, tone=0.12)
        return Style(layer, self.colour, self.colour, weight=0.15)

    def trail(self) -> Style:
        """Return the style of the line behind one of its ships."""
        dash = (1.1, 0.6) if self.is_hollow else ()
        return Style(2, None, self.colour, weight=0.25, tone=0.5, dash=dash)

    def emblem(self) -> Frame:
        """Draw a small ship, to stand beside a name."""
        return Frame(3, 2.4, ((1.4, 1.2, Shape(_DART, self.body(6))),))


Paints = tuple[SidePaint, SidePaint]


def paints_of(trial: Trial) -> Paints:
    """Return each side's paint, darkened if its colour is too pale for type."""
    first, second = (FixedColour(Palette.of(colour).accent) for colour in colours(trial))
    return SidePaint(first, is_hollow=False), SidePaint(second, is_hollow=True)


def heading(title: str, width: float, note: str = "") -> Frame:
    """Draw a short title and a note over a rule, as the pack heads its panels."""
    name = text_line(title, _HEADING_SIZE, LOOK, bold=True)
    aside = text_line(note, LOOK.type, LOOK, colour="muted")
    items = (
        (0, 0, name),
        (width - aside.width, name.height - aside.height - 0.3, aside),
        (0, name.height + 0.5, Shape(line(width), ACCENT)),
    )
    return Frame(width, name.height + 1, items)


def title_text(text: str, width: float, size: float, colour: Colour = "ink") -> Frame:
    """Draw bold text. If it is long, it shrinks to half its size before it wraps."""
    natural_width = text_line(text, size, LOOK, bold=True).width or 1
    fitted = min(size, size * width / natural_width)
    smallest = max(size / 2, _SMALLEST_TITLE)
    return wrapped_text(text, width, max(fitted, smallest), LOOK, bold=True, colour=colour)


def paragraph(text: str, width: float, lead: str = "", aside: bool = False) -> Frame:
    """Draw running text as one frame."""
    return column(Paragraph(text, lead, aside).set(width, LOOK))
