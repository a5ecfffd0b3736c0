"""Where in a file's text one edit goes, and what it writes there."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from designer.files import writing
from designer.files.spans import Span, spans_of

Steps = Sequence[str | int]

_JSON_START = re.compile(r'\s*\{\s*"')
_COMMA_NEXT = re.compile(r"(?:\s|#.*)*,")
_COLON_NEXT = re.compile(r"\s*:")
_BLOCK_HEADER = re.compile(r"\s*[|>][-+0-9]*(.*)")  # with any comment
_WHITE_SPACE = re.compile(r"\s*")
_END_OF_ENTRY = re.compile(r"[ \t]*,?[ \t]*(#.*)?")  # on a line, after a value in brackets


class Splice(NamedTuple):
    """Text to put in place of what lies from `start` to `end`."""

    start: int
    end: int
    text: str = ""


class Editor:
    """Works out the splices for an edit, in block style, flow style or JSON as the text has it."""

    def __init__(self, text: str) -> None:
        self.text, self.root = text, spans_of(text)
        self.json = bool(_JSON_START.match(text))

    def find(self, path: Steps) -> Span | None:
        """Return the span at a path, or None. That includes a path through an alias or `<<`."""
        span = self.root
        for step in path:
            index = span.index_of(step)
            if index is None:
                return None
            span = span.values[index]
        return span

    def has_comment(self, span: Span) -> bool:
        """Return whether a comment follows this value on its line."""
        return self.text[span.end : self._line_end(span.end)].lstrip().startswith("#")

    def set(self, parent: Span, step: str | int, value: object) -> list[Splice]:
        """Give a key or an item a value."""
        index = parent.index_of(step)
        if index is None:
            return self._add_key(parent, str(step), value)
        old, new = parent.values[index], self._inline(value)
        if parent.kind == "list":
            return [Splice(old.start, old.end, new if old.start < old.end else f" {new}")]
        key = parent.keys[index]
        colon = _COLON_NEXT.match(self.text, key.end)
        if not colon:  # as in {key}
            return [Splice(key.end, key.end, f": {new}")]
        after_colon, end = colon.end(), max(old.end, colon.end())
        if not parent.in_brackets and not old.values and writing.needs_block_style(key.text, value):
            assert isinstance(value, list)
            indent = " " * (self._column(key.start) + 2)
            items = "".join(writing.item(item, indent) for item in value).rstrip()
            stop = self._line_end(end)
            return [Splice(after_colon, stop, f"{self.text[end:stop]}\n{items}")]
        if not (parent.in_brackets or old.values):
            is_literal = self.text.startswith(("|", ">"), old.start) and old.start < old.end
            if is_literal or writing.is_multiline(value):
                return [self._set_text(key, old, after_colon, value)]
        if old.start == old.end:
            return [Splice(after_colon, after_colon, f" {new}")]
        if old.values and not old.in_brackets:  # a block, which starts on the line below
            stop = self._line_end(after_colon)
            comment = self.text[after_colon:stop] if stop < old.start else ""
            return [Splice(after_colon, self._line_end(end), f" {new}{comment.rstrip()}")]
        return [Splice(old.start, old.end, new)]

    def _set_text(self, key: Span, old: Span, after_colon: int, value: object) -> Splice:
        """Replace a scalar with a `|` block, or a block with any value, keeping its comment."""
        end = max(old.end, after_colon)
        stop = self._line_end(end)
        header = _BLOCK_HEADER.match(self.text, after_colon)
        comment = (header[1] if header else self.text[end:stop]).rstrip()
        column = self._column(key.start)
        if writing.is_multiline(value) and self._can_end_block(stop, column):
            lines = writing.literal_lines(str(value), " " * column)
            return Splice(after_colon, stop, f" |{comment}\n{lines}")
        return Splice(after_colon, stop, f" {self._inline(value)}{comment}")

    def _can_end_block(self, stop: int, column: int) -> bool:
        """Return whether a `|` block could end here, and not take in an indented comment."""
        space = _WHITE_SPACE.match(self.text, stop)
        assert space
        return "\t" not in space[0] and all(len(line) <= column for line in space[0].split("\n"))

    def rename(self, parent: Span, index: int, name: str) -> list[Splice]:
        """Give a key another name."""
        key = parent.keys[index]
        return [Splice(key.start, key.end, self._inline(name))]

    def insert(self, items: Span, after: int, values: Sequence[object]) -> list[Splice]:
        """Add items to a list, after one that is there."""
        if items.in_brackets:
            return self._insert_in_brackets(items, after, [self._inline(item) for item in values])
        indent = " " * self._column(self._dash_before(items.values[after]))
        stop = self._line_end(items.values[after].end)
        lines = "".join(writing.item(item, indent) for item in values).rstrip()
        return [Splice(stop, stop, f"\n{lines}")]

    def delete(self, parent: Span, index: int) -> list[Splice]:
        """Remove a key or an item, and its lines if it has them to itself."""
        if parent.in_brackets:
            return self._delete_in_brackets(parent, index)
        start, end = parent.entry_start(index), self._line_end(parent.values[index].end)
        if parent.kind == "list":
            start = self._dash_before(parent.values[index])
        if not self._text_before(start).strip():
            return [self._delete_lines(start, end)]
        # It shares its line with a dash, which the next key takes over if nothing lies between.
        if index + 1 < len(parent.values):
            following = parent.entry_start(index + 1)
            if not self.text[end:following].strip():
                return [Splice(start, following)]
        return [Splice(start, end)]

    def _add_key(self, parent: Span, key: str, value: object) -> list[Splice]:
        if parent.in_brackets:
            pair = f"{self._inline(key)}: {self._inline(value)}"
            if not parent.values:
                return [Splice(parent.end - 1, parent.end - 1, pair)]
            return self._insert_in_brackets(parent, len(parent.values) - 1, [pair])
        last = parent.values[-1]
        scalars = [span for span in parent.values if span.text]
        if scalars and not isinstance(value, list | dict):  # it reads best above any long list
            last = scalars[-1]
        stop = self._line_end(last.end)
        column = self._column(parent.keys[0].start)
        lines = writing.block({key: value}, " " * column).rstrip()
        if writing.is_multiline(value) and not self._can_end_block(stop, column):
            lines = f"{' ' * column}{self._inline(key)}: {self._inline(value)}"
        return [Splice(stop, stop, f"\n{lines}")]

    def _insert_in_brackets(self, parent: Span, index: int, entries: list[str]) -> list[Splice]:
        before, end = self._text_before(parent.entry_start(index)), parent.values[index].end
        stop = self._line_end(end)
        if before.strip() or not _END_OF_ENTRY.fullmatch(self.text, end, stop):
            return [Splice(end, end, "".join(f", {entry}" for entry in entries))]
        lines = ",".join(f"\n{before}{entry}" for entry in entries)
        if self.text[end:stop].lstrip().startswith(","):
            return [Splice(stop, stop, f"{lines},")]
        return [Splice(end, stop, f",{self.text[end:stop]}{lines}")]

    def _delete_in_brackets(self, parent: Span, index: int) -> list[Splice]:
        start, end = parent.entry_start(index), parent.values[index].end
        next_comma, stop = _COMMA_NEXT.match(self.text, end), self._line_end(end)
        earlier_comma = []
        if index and not next_comma:
            comma = _COMMA_NEXT.match(self.text, parent.values[index - 1].end)
            assert comma
            earlier_comma = [Splice(comma.end() - 1, comma.end())]
        if not self._text_before(start).strip() and _END_OF_ENTRY.fullmatch(self.text, end, stop):
            splices = [self._delete_lines(start, stop)]
            if next_comma and next_comma.end() > stop:
                splices.append(Splice(next_comma.end() - 1, next_comma.end()))
            return splices + earlier_comma if self.json else splices  # YAML lets a comma trail
        if next_comma:
            return [Splice(start, self._skip_spaces(next_comma.end()))]
        if earlier_comma and not self.text[earlier_comma[0].end : start].strip(" \t"):
            return [Splice(earlier_comma[0].start, end)]
        return [Splice(start, end), *earlier_comma] if self.json else [Splice(start, end)]

    def _inline(self, value: object) -> str:
        if self.json:
            return json.dumps(writing.as_json(value), ensure_ascii=False)
        return writing.inline(value)

    def _dash_before(self, item: Span) -> int:
        """Return the index of a block item's dash, which may be on a line above any comments."""
        start, before = self._line_start(item.start), self._text_before(item.start)
        while "-" not in before and start:
            start = self._line_start(start - 1)
            before = self.text[start : self._line_end(start)].partition("#")[0]
        return start + before.rfind("-")

    def _skip_spaces(self, index: int) -> int:
        """Return the index after the spaces here, unless they come before a comment."""
        rest = self.text[index : self._line_end(index)]
        return index if rest.lstrip().startswith("#") else index + len(rest) - len(rest.lstrip())

    def _delete_lines(self, start: int, end: int) -> Splice:
        """Delete the lines from `start` to `end`. A text with no final line end gains none."""
        first = self._line_start(start)
        return Splice(first, end + 1) if end < len(self.text) else Splice(max(first - 1, 0), end)

    def _text_before(self, index: int) -> str:
        return self.text[self._line_start(index) : index]

    def _column(self, index: int) -> int:
        return index - self._line_start(index)

    def _line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end
