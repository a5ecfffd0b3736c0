"""Sets of whole numbers, as rules files write them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from designer import limits
from designer.files.model import Parsed, one_line, within
from designer.files.tree import as_list, place_of
from designer.findings import NOWHERE, Place
from designer.text.words import join_words, quoted

_SPAN = re.compile(r"(\d{1,6})\s*(?:(\+)|(?:-|–|to)\s*(\d{1,6}))?")


@dataclass(frozen=True)
class Spans:
    """Whole numbers, written as `3`, `1-4`, `3+` or a list of those."""

    ranges: tuple[range, ...] = ()
    place: Place = NOWHERE

    @classmethod
    def read(cls, value: object) -> "Spans":
        """Parse the numbers from a rules file."""
        ranges: list[range] = []
        for item in as_list(value):
            ranges += map(_parse_span, one_line(item).split(","))
        return cls(tuple(ranges), place_of(value))

    def __bool__(self) -> bool:
        return bool(self.ranges)

    def __contains__(self, value: int) -> bool:
        return any(value in span for span in self.ranges)

    def __iter__(self) -> Iterator[int]:
        """Yield each number, but only the first four of an open span such as `3+`."""
        for span in self.ranges:
            yield from span[:4] if span[-1] == limits.SIZE else span

    def __str__(self) -> str:
        return join_words(map(_format_span, self.ranges))


def _parse_span(text: str) -> range:
    match = _SPAN.fullmatch(text.strip())
    if not match:
        raise ValueError(f"should be numbers such as 3, 1-4 or 3+, not {quoted(text)}")
    low, plus, last = match.groups()
    high = limits.SIZE if plus else int(last or low)
    return range(int(low), within(high, int(low), limits.SIZE) + 1)


def _format_span(span: range) -> str:
    if span[-1] == limits.SIZE:
        return f"{span[0]} or more"
    return f"{span[0]} to {span[-1]}" if len(span) > 1 else str(span[0])


SpansField = Annotated[Spans, Parsed(Spans.read, "notation", "list")]
