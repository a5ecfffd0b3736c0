"""Long text with headings, lists and quotations, set in columns of a readable width."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from designer.layout.blocks import Columns, join_with_gaps
from designer.layout.fonts import CAP_HEIGHT
from designer.layout.frame import (
    RULE,
    Colour,
    Frame,
    Label,
    Placed,
    Shape,
    Style,
    TooNarrowError,
    column,
    require_width,
)
from designer.layout.look import Look
from designer.layout.shapes import line, rectangle
from designer.layout.table import Strong, Table
from designer.layout.text import NO_BREAK, POINT, measure
from designer.text.markdown import (
    Divider,
    Heading,
    ListBlock,
    ListItem,
    MarkdownTable,
    Paragraph,
    Part,
    Parts,
    Quote,
    Run,
    merge_runs,
)

# In millimetres for each point of type. A line has about 6.4 letters for each.
NARROWEST, _WIDEST = 6.0, 12.0
_NARROWEST_INDENTED = 3.0
_LEADING = 1.38
_HEADING_SIZES = {1: 1.35, 2: 1.12}  # by level, as multiples of the type size
_QUOTE_BAR = Style(2, "accent", tone=0.45)
_SPACES = re.compile(f"([^\\S{NO_BREAK}]+)")


@dataclass(frozen=True)
class Prose:
    """Parsed Markdown, in two columns if there is room for them."""

    parts: Parts

    def least(self, look: Look) -> float:
        return NARROWEST * look.type if self.parts else 0

    def set(self, width: float, look: Look) -> list[Frame]:
        if width < 2.2 * NARROWEST * look.type:
            return _strips(self.parts, min(width, _WIDEST * look.type), look)
        width = min(width, 2 * _WIDEST * look.type)
        return Columns(list(map(_Headed, _groups(self.parts))), spacing=0.8).set(width, look)


@dataclass(frozen=True)
class _Headed:
    """A part, with any headings that come before it."""

    parts: Parts

    def least(self, look: Look) -> float:
        return NARROWEST * look.type

    def set(self, width: float, look: Look) -> list[Frame]:
        strips: list[Frame] = []
        for part in reversed(self.parts):
            strips = _keep_with_next(_part_strips(part, width, look), strips, look)
        return strips


def _groups(parts: Parts) -> Iterator[Parts]:
    start = 0
    for end, part in enumerate(parts, start=1):
        if not isinstance(part, Heading) or end == len(parts):
            yield parts[start:end]
            start = end


def _strips(parts: Parts, width: float, look: Look) -> list[Frame]:
    groups = (_Headed(group).set(width, look) for group in _groups(parts))
    return join_with_gaps(groups, 0.8 * look.gap)


def _keep_with_next(heading: list[Frame], rest: list[Frame], look: Look) -> list[Frame]:
    """Join a heading to the strip after it, unless together they would fill much of a page."""
    if not (heading and rest):
        return heading or rest
    joined = column((heading[-1], rest[0]), gap=0.2 * look.gap)
    if joined.height > look.tallest / 2:
        return [*heading, *rest]
    return [*heading[:-1], joined, *rest[1:]]


def _part_strips(part: Part, width: float, look: Look) -> list[Frame]:
    match part:
        case Paragraph():
            return _text_strips(part.runs, width, look.type, look)
        case Heading():
            return _heading_strips(part, width, look)
        case Quote():
            return _quote_strips(part, width, look)
        case ListBlock():
            return _list_strips(part.items, width, look)
        case MarkdownTable():
            return _table_strips(part, width, look)
        case Divider():
            rule = 0.4 * width, look.gap, Shape(line(0.2 * width), RULE)
            return [Frame(width, 2 * look.gap, (rule,))]


def _heading_strips(heading: Heading, width: float, look: Look) -> list[Frame]:
    runs = [run._replace(bold=True) for run in heading.runs]
    size = look.type * _HEADING_SIZES.get(heading.level, 1)
    return _text_strips(runs, width, size, look, colour="accent" if heading.level < 3 else "ink")


def _indent(wanted: float, width: float, look: Look) -> float:
    """Return an indent, or none if lists within lists have left too little room."""
    return wanted if width - wanted >= _NARROWEST_INDENTED * look.type else 0


def _quote_strips(quote: Quote, width: float, look: Look) -> list[Frame]:
    indent = _indent(0.4 * look.type, width, look)
    strips = []
    for strip in _strips(quote.parts, width - indent, look):
        items: list[Placed] = [(indent, 0, strip)]
        if indent:
            items.append((0, 0, Shape(rectangle(0.6, strip.height), _QUOTE_BAR)))
        strips.append(Frame(width, strip.height, tuple(items)))
    return strips


def _list_strips(items: Sequence[ListItem], width: float, look: Look) -> list[Frame]:
    markers = []
    for item in items:
        text = "•" if item.number is None else f"{item.number}."
        markers.append(_draw_line([Run(text, bold=True)], look.type, look, "accent"))
    indent = _indent(max(marker.width for marker in markers) + 0.2 * look.type, width, look)
    groups = []
    for item, marker in zip(items, markers, strict=True):
        strips = _strips(item.parts, width - indent, look)
        strips = [Frame(width, strip.height, ((indent, 0, strip),)) for strip in strips]
        if indent and strips:
            strips[0] = strips[0]._replace(items=((0, 0, marker), *strips[0].items))
        else:
            strips.insert(0, marker)
        groups.append(strips)
    return join_with_gaps(groups, 0.25 * look.gap)


def _table_strips(table: MarkdownTable, width: float, look: Look) -> list[Frame]:
    """Set a table as one if it fits, and otherwise as a paragraph for each row."""
    header, *rows = table.rows
    with suppress(TooNarrowError):
        head = tuple(Strong(cell, "accent") for cell in header)
        strips = Table("w" * len(header), (), (head, *rows)).set(width, look)
        if all(strip.height < look.tallest / 4 for strip in strips):
            return _keep_with_next(strips[:1], strips[1:], look._replace(gap=0))
    paragraphs = (Paragraph((Run(" | ".join(row), bold=row is header),)) for row in table.rows)
    return _strips(tuple(paragraphs), width, look)


def _text_strips(
    runs: Sequence[Run], width: float, size: float, look: Look, colour: Colour = "ink"
) -> list[Frame]:
    """Set a paragraph so that no break leaves its first or last line alone."""
    strips = [_draw_line(each, size, look, colour) for each in _wrap(runs, width, size, look)]
    if len(strips) < 4:
        return [column(strips)] if strips else []
    return [column(strips[:2]), *strips[2:-2], column(strips[-2:])]


def _draw_line(runs: Sequence[Run], size: float, look: Look, colour: Colour) -> Frame:
    height = size * POINT * _LEADING
    baseline = (height + size * POINT * CAP_HEIGHT) / 2
    items: list[Placed] = []
    x = 0.0
    for run in merge_runs(runs):
        label = Label(run.text.replace(NO_BREAK, " "), size, run.bold, colour, italic=run.italic)
        items.append((x, baseline, label))
        x += _width([run], size, look)
    return Frame(x, height, tuple(items))


def _width(runs: Sequence[Run], size: float, look: Look) -> float:
    return sum(measure(run.text, size, run.bold, look.fonts) for run in runs)


def _words(runs: Sequence[Run]) -> Iterator[tuple[Run, list[Run]]]:
    """Yield each word with the white space before it. A word may change style in its middle."""
    space = Run("")
    word: list[Run] = []
    for run in runs:
        for piece in filter(None, _SPACES.split(run.text)):
            if not _SPACES.match(piece):
                word.append(run._replace(text=piece))
            elif word:
                yield space, word
                space, word = run._replace(text=piece), []
            else:
                space = run._replace(text=space.text + piece)
    if word:
        yield space, word


def _wrap(runs: Sequence[Run], width: float, size: float, look: Look) -> Iterator[list[Run]]:
    """Yield the runs of each line. A word that is too long for a line is split."""
    current: list[Run] = []
    used = 0.0
    for space, word in _words(runs):
        spaced = [space._replace(text=" "), *word]
        needed = _width(spaced, size, look)
        if current and "\n" not in space.text and used + needed <= width:
            current += spaced
            used += needed
            continue
        if current:
            yield current
        current, used = [], 0
        for run in word:
            for letter in run.text:
                advance = measure(letter, size, run.bold, look.fonts)
                if used + advance > width:
                    require_width(advance, width)
                    yield current
                    current, used = [], 0
                current.append(run._replace(text=letter))
                used += advance
    if current:
        yield current
