"""Rolls of dice, and what comes of them, as a rulebook writes them."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from designer.arithmetic import Number
from designer.text.translation import tr, tr_join
from designer.text.words import format_value, signed


def span_words(first: Number, last: Number) -> str:
    """Return some numbers in a row, as `2–4` or just `2`."""
    return "–".join(map(format_value, dict.fromkeys((first, last))))


def rolls_in_words(chosen: Collection[int], possible: Iterable[int]) -> str:
    """Return some of the possible rolls, as `5+` or `1–2 or 6`; or nothing if there are none."""
    every = sorted(possible)
    runs = [list(run) for is_chosen, run in groupby(every, chosen.__contains__) if is_chosen]
    words = [
        f"{run[0]}+" if run[0] < run[-1] == every[-1] else span_words(run[0], run[-1])
        for run in runs
    ]
    return tr_join(words) if words else ""


def die_words(points: Mapping[int, Number], die: str, alone: str = "") -> str:
    """Return the points for each face of a die, as `4`, `d6−2` or `1 on a d6 of 4–5, 2 on 6`.

    `alone` is what to call the die where it stands for its own result, if not the same.
    """
    alone = alone or die
    values = dict.fromkeys(points.values())
    highest = max(points)
    if len(values) == 1:
        return format_value(points[highest])
    plus, times = points[highest] - highest, points[highest] // highest
    if len(values) > 2 and all(n == max(face + plus, 0) for face, n in points.items()):
        return alone + (signed(plus) if plus else "")
    if all(n == face * times for face, n in points.items()):
        return f"{times} × {alone}" if times > 1 else alone
    parts: list[str] = []
    for value in filter(None, values):
        rolls = rolls_in_words([face for face, n in points.items() if n == value], points)
        phrase = "{n} on {rolls}" if parts else "{n} on a {die} of {rolls}"
        parts.append(tr(phrase, n=format_value(value), die=die, rolls=rolls))
    return ", ".join(parts)
