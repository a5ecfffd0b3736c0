"""A three-way merge of text, line by line."""

from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple


class _Edit(NamedTuple):
    """The lines from `start` up to `end` become these."""

    start: int
    end: int
    lines: tuple[str, ...]


def merge_texts(base: str, one: str, other: str) -> str | None:
    """Return `base` with both sets of edits, or None if they touch the same lines."""
    lines = base.splitlines(keepends=True)
    edits = sorted({*_diff(lines, one), *_diff(lines, other)})
    if any(first.end > second.start for first, second in pairwise(edits)):
        return None
    for start, end, new in reversed(edits):
        lines[start:end] = new
    *ended, last = lines or [""]
    return "".join(line if line.endswith("\n") else f"{line}\n" for line in ended) + last


def _diff(base: list[str], text: str) -> list[_Edit]:
    lines = text.splitlines(keepends=True)
    changes = SequenceMatcher(None, base, lines, autojunk=False).get_opcodes()
    return [
        _Edit(start, end, tuple(lines[first:last]))
        for action, start, end, first, last in changes
        if action != "equal"
    ]
