"""Where each value of a YAML text begins and ends, which is what a splice needs to know."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from designer.files.parsing import SURROGATE_PAIR
from designer.files.syntax import events
from designer.text.spelling import slug

_LINE_BREAK = re.compile("[\n\u2028\u2029]")  # as YAML counts lines


@dataclass
class Span:
    """One value's own text, without any comment that follows it."""

    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    in_brackets: bool = False
    text: str = ""  # of a scalar
    keys: list["Span"] = field(default_factory=list)
    values: list["Span"] = field(default_factory=list)

    def index_of(self, step: str | int) -> int | None:
        """Return the index in `values` for a key or a list index, or None if it is absent."""
        if isinstance(step, int):
            return step if self.kind == "list" and step < len(self.values) else None
        wanted = slug(step)
        for index, key in enumerate(self.keys):
            if slug(key.text) == wanted:
                return index
        return None

    def entry_start(self, index: int) -> int:
        """Return where one of its values begins, counting that value's key."""
        return (self.keys or self.values)[index].start


def spans_of(text: str) -> Span:
    """Return the span of the top mapping, in a text that is known to parse."""
    line_starts = [0, *(match.end() for match in _LINE_BREAK.finditer(text))]
    stream = events(SURROGATE_PAIR.sub(lambda pair: "x" * len(pair[0]), text))
    first = next(event for event in stream if isinstance(event, yaml.MappingStartEvent))
    return _Reader(text, stream, line_starts).span(first)


@dataclass
class _Reader:
    text: str
    stream: Iterator[Any]
    line_starts: list[int]

    def span(self, event: Any) -> Span:
        start, end = self._index(event.start_mark), self._index(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end)
        if isinstance(event, yaml.ScalarEvent):
            if event.style in ("|", ">"):  # the parser's mark lies past any empty lines
                end = start + len(self.text[start:end].rstrip())
            return Span("scalar", start, end, text=event.value)
        is_list = isinstance(event, yaml.SequenceStartEvent)
        span = Span("list" if is_list else "mapping", start, end, bool(event.flow_style))
        for event in self.stream:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if not is_list:
                span.keys.append(self.span(event))
                event = next(self.stream)
            span.values.append(self.span(event))
        span.end = self._index(event.end_mark) if span.in_brackets else span.values[-1].end
        return span

    def _index(self, mark: Any) -> int:
        if mark.line >= len(self.line_starts):
            return len(self.text)
        index: int = self.line_starts[mark.line] + mark.column
        return index
