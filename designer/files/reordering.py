"""Reorders the items of a block list, keeping each one's lines and comments."""

from collections.abc import Sequence
from itertools import pairwise

from designer.findings import Place


def reorder_items(text: str, places: Sequence[Place], order: Sequence[int]) -> str:
    """Return the text with the items at these places reordered, unless they share lines."""
    lines = (text if text.endswith("\n") else f"{text}\n").splitlines(keepends=True)
    firsts = [place.line - 1 for place in places]
    if len(set(firsts)) < len(firsts) or not all(lines[n].lstrip().startswith("-") for n in firsts):
        return text
    indent = _indent(lines[firsts[-1]])
    end = firsts[-1] + 1
    while end < len(lines) and lines[end].strip() and _indent(lines[end]) > indent:
        end += 1
    starts = [firsts[0], *(_start_with_comments(lines, first) for first in firsts[1:]), end]
    items = ["".join(lines[start:stop]) for start, stop in pairwise(starts)]
    moved = [items[index] for index in order]
    return "".join((*lines[: starts[0]], *moved, *lines[end:]))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _start_with_comments(lines: Sequence[str], first: int) -> int:
    """Return the line on which an item starts, counting the comments just above it."""
    start, indent = first, _indent(lines[first])
    while lines[start - 1].lstrip().startswith("#") and _indent(lines[start - 1]) <= indent:
        start -= 1
    return start
