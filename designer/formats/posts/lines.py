"""Split a post into lines, without their markup and quote marks."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from designer import limits
from designer.files.source import decode
from designer.findings import HullboxError, Place, input_error

_MAX_LINE_LENGTH = 600
_QUOTE_MARKS = re.compile(r"^(?:\s*(?:[A-Z]{1,3}>|>))+")
_BULLET = re.compile(r"^\s*(?:[-*•·+#]+\s+|•|\d\d?\.\s+)")
_TAG = re.compile(
    r"\[/[a-z]{1,6}\]|\[(?:code|quote|size|colou?r|font|list|url|pre|center|\*)(?:[= ][^\]]*)?\]"
    r"|</?(?:b|i|u|p|br|pre|code|tt|em|strong|li|ul|div|span|h\d)\b[^<>]*>|\*\*|__|`+",
    re.IGNORECASE,
)
# Only with its closing tag, since a lone [B] names a battery.
_STYLE_TAG = re.compile(r"\[([biu])\](?=[^\[]*\[/\1\])", re.IGNORECASE)
_MAIL_SPACE = re.compile(r"=(?:20|09|A0)")


class Line(NamedTuple):
    """A line of a post. A blank line or a horizontal rule has no text."""

    text: str
    place: Place
    quote_depth: int = 0

    @property
    def is_too_long(self) -> bool:
        """Whether it is too long to be searched for a ship in good time."""
        return len(self.text) > _MAX_LINE_LENGTH

    def split_at(self, positions: Iterable[int]) -> list["Line"]:
        """Return the pieces between some positions in the text, each with a place of its own."""
        pieces = []
        for start, end in pairwise(sorted({0, *positions, len(self.text)})):
            place = Place(self.place.file, self.place.line, self.place.column + start)
            pieces.append(self._replace(text=self.text[start:end].strip(), place=place))
        return pieces


def read_lines(data: bytes, file: str, keep_markup: bool = False) -> list[Line]:
    """Return a post's lines, or none if it is not text. Raise HullboxError if it is too long."""
    try:
        post = decode(data, file).text
    except HullboxError:
        return []
    if len(post) > limits.POST_LETTERS:
        message = f"a post may have {limits.POST_LETTERS:,} letters at most. Split it."
        raise input_error("too-large", message, Place(file))
    lines = []
    open_quotes = 0
    for number, raw in enumerate(post.split("\n"), start=1):
        marks = _QUOTE_MARKS.match(raw)
        open_quotes += raw.lower().count("[quote")
        depth = open_quotes + (marks[0].count(">") if marks else 0)
        open_quotes = max(0, open_quotes - raw.lower().count("[/quote"))
        if keep_markup or len(raw) > _MAX_LINE_LENGTH:
            text = _QUOTE_MARKS.sub("", raw).strip()
        else:
            text = _strip_markup(raw)
        lines.append(Line(text, Place(file, number, 1), depth))
    return lines


def _strip_markup(text: str) -> str:
    text = _MAIL_SPACE.sub(" ", text)
    text = _TAG.sub("", _STYLE_TAG.sub("", text))
    text = _QUOTE_MARKS.sub("", html.unescape(text))
    text = _BULLET.sub("", text).replace("\t", "  ")
    if not any(map(str.isalnum, text)):
        return ""
    return "".join(char if char.isprintable() else " " for char in text).strip()


def join_wrapped(lines: Sequence[Line], continues: Callable[[Line, Line], bool]) -> list[Line]:
    """Join lines that a forum or a mailer broke. `continues` takes a line and the one under it."""
    joined: list[Line] = []
    for line in lines:
        if joined and line.text and continues(joined[-1], line):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined


def find_quoted_repeats(lines: Sequence[Line]) -> set[Line]:
    """Return the lines of replies that only quote what stands earlier in the thread."""
    repeats: set[Line] = set()
    first_depths: dict[str, int] = {}  # the quote depth at which each text was first seen
    for depth, group in groupby(lines, key=lambda line: line.quote_depth):
        run = [line for line in group if line.text]
        if all(first_depths.get(line.text, depth) < depth for line in run):
            repeats.update(run)
        for line in run:
            first_depths.setdefault(line.text, depth)
    return repeats
