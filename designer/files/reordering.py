"""The items of a block list in another order, each with its own lines and comments."""

from collections.abc import Sequence
from itertools import pairwise

from designer.findings import Place


def reorder_items(text: str, places: Sequence[Place], order: Sequence[int]) -> str:
    """The text with the items at these places in this order; or unchanged if they share lines."""
    lines = (text if text.endswith("\n") else f"{text}\n").splitlines(keepends=True)
    firsts = [place.line - 1 for place in places]
    if len(set(firsts)) < len(firsts) or not all(lines[n].lstrip().startswith("-") for n in firsts):
        return text
    end = firsts[-1] + 1
    while (
        end < len(lines) and lines[end].strip() and _indent(lines[end]) > _indent(lines[firsts[-1]])
    ):
        end += 1
    starts = [firsts[0], *(_with_comments(lines, first) for first in firsts[1:]), end]
    items = [lines[start:stop] for start, stop in pairwise(starts)]
    moved = (line for index in order for line in items[index])
    return "".join((*lines[: starts[0]], *moved, *lines[end:]))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _with_comments(lines: Sequence[str], first: int) -> int:
    """Where an item starts, counting the comments just above it."""
    start = first
    while lines[start - 1].lstrip().startswith("#") and _indent(lines[start - 1]) <= _indent(
        lines[first]
    ):
        start -= 1
    return start
