"""Measure text and wrap it into lines."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from designer.layout.fonts import CAP_HEIGHT, Fonts
from designer.layout.frame import Colour, Frame, Label, Placed, column, require_width
from designer.layout.look import Look

POINT = 25.4 / 72
LEADING = 1.2
NO_BREAK = "\u00a0"  # a space at which no line ends


def measure(text: str, size: float, bold: bool, fonts: Fonts) -> float:
    """Return the width of a line of text, in millimetres."""
    return fonts.width(text, bold) * size * POINT / 1000


@lru_cache(maxsize=8192)
def text_line(
    text: str, size: float, look: Look, bold: bool = False, colour: Colour = "ink"
) -> Frame:
    """Draw one line of text, with its capitals centred in the frame's height."""
    height = size * POINT * LEADING
    baseline = (height + size * POINT * CAP_HEIGHT) / 2
    items = ((0, baseline, Label(text.replace(NO_BREAK, " "), size, bold, colour)),) if text else ()
    return Frame(measure(text, size, bold, look.fonts), height, items)


def centre_at(frame: Frame, x: float = 0, y: float = 0) -> Placed:
    """Place a frame with its middle at a point."""
    return x - frame.width / 2, y - frame.height / 2, frame


def wrap(text: str, width: float, span: Callable[[str], float], indent: float = 0) -> list[str]:
    """Wrap text to `width`, as measured by `span`. A word too long for a line is split."""
    finished, current = [], ""
    for piece in text.split(" "):
        joined = f"{current} {piece}" if current else piece
        if span(joined) <= width - indent + 1e-6:
            current = joined
            continue
        if current or indent:
            finished.append(current)
        current, indent = "", 0
        for letter in piece:
            if span(current + letter) > width + 1e-6:
                require_width(span(letter), width)
                finished.append(current)
                current = ""
            current += letter
    return [*finished, current]


@lru_cache(maxsize=4096)
def wrapped_text(
    text: str, width: float, size: float, look: Look, bold: bool = False, colour: Colour = "ink"
) -> Frame:
    """Draw text in as many lines as it needs to fit a width."""
    whole = text_line(text, size, look, bold=bold, colour=colour)
    if whole.width <= width + 1e-6:
        return whole
    parts = wrap(text, width, lambda part: measure(part, size, bold, look.fonts))
    return column(text_line(part, size, look, bold=bold, colour=colour) for part in parts)


@dataclass(frozen=True)
class Paragraph:
    """Running text. `lead` is set in bold before it; an `aside` is small and grey."""

    text: str
    lead: str = ""
    aside: bool = False
    colour: Colour = "ink"

    def least(self, look: Look) -> float:
        one_line = measure(f"{self.lead} {self.text}", look.type, bold=True, fonts=look.fonts)
        return min(2.7 * look.type, one_line)

    def set(self, width: float, look: Look) -> list[Frame]:
        return list(_paragraph(self, width, look))


@lru_cache(maxsize=1024)
def _paragraph(paragraph: Paragraph, width: float, look: Look) -> tuple[Frame, ...]:
    size = look.small if paragraph.aside else look.type
    colour: Colour = "muted" if paragraph.aside and paragraph.colour == "ink" else paragraph.colour
    bold_width = partial(measure, size=size, bold=True, fonts=look.fonts)
    plain_width = partial(measure, size=size, bold=False, fonts=look.fonts)
    lead_lines = wrap(paragraph.lead, width, bold_width)
    *above, lead = (
        text_line(part, size, look, bold=True, colour=paragraph.colour) for part in lead_lines
    )
    indent = lead.width + size * POINT * 0.34 if paragraph.lead else 0
    text_lines = wrap(paragraph.text, width, plain_width, indent)
    first, *rest = (text_line(part, size, look, colour=colour) for part in text_lines)
    first_width = indent + first.width if first.width else lead.width
    return (*above, Frame(first_width, first.height, ((0, 0, lead), (indent, 0, first))), *rest)
