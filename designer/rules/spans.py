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
        """The numbers as a rules file writes them."""
        ranges = []
        for part in (part for item in as_list(value) for part in one_line(item).split(",")):
            if not (found := _SPAN.fullmatch(part.strip())):
                raise ValueError(f"should be numbers such as 3, 1-4 or 3+, not {quoted(part)}")
            low, high = int(found[1]), limits.SIZE if found[2] else int(found[3] or found[1])
            ranges.append(range(low, within(high, low, limits.SIZE) + 1))
        return cls(tuple(ranges), place_of(value))

    def __bool__(self) -> bool:
        return bool(self.ranges)

    def __contains__(self, value: int) -> bool:
        return any(value in span for span in self.ranges)

    def __iter__(self) -> Iterator[int]:
        """Each number, with an open span cut to its first few."""
        for span in self.ranges:
            yield from span[:4] if span[-1] == limits.SIZE else span

    def __str__(self) -> str:
        return join_words(map(_in_words, self.ranges))


def _in_words(span: range) -> str:
    if span[-1] == limits.SIZE:
        return f"{span[0]} or more"
    return f"{span[0]} to {span[-1]}" if len(span) > 1 else str(span[0])


SpansField = Annotated[Spans, Parsed(Spans.read, "notation", "list")]
