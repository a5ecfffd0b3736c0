"""What a leap does after each size of hit, in as few words as will cover them all."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import takewhile

from designer.arithmetic import Number
from designer.text.rolls import span_words
from designer.text.translation import tr
from designer.text.words import format_value

_SHARES = {2: "half as much", 3: "a third as much", 4: "a quarter as much"}
_ROUNDINGS = {"rounded down": math.floor, "rounded up": math.ceil}
_SHORTEST_STRETCH = 3  # of several, that is worth a rule and not a figure
_MOST_STRETCHES = 12

_Rule = Callable[[int], Number]


def leap_amounts(results: Sequence[Number]) -> list[str]:
    """Return what a leap does, given its results after a hit of 1, of 2, and so on.

    That is one phrase, such as `1 less`; or else one for each stretch, such as `2 after 4–5`.
    """
    after = dict(enumerate(results, start=1))
    stretches: list[str] = []
    first = 1
    while first in after and len(stretches) < _MOST_STRETCHES:
        reaches = {words: _reach(rule, after, first) for words, rule in _rules(after, first)}
        words = max(reaches, key=reaches.__getitem__)
        if reaches[words] == len(after) and first == 1:
            return [words]
        if reaches[words] - first + 1 < _SHORTEST_STRETCH:
            words = _figure(after[first])
        hits = span_words(first, reaches[words])
        stretches.append(tr("{damage} after a hit of {hits}", damage=words, hits=hits))
        first = reaches[words] + 1
    return [*stretches, tr("and so on")] if first in after else stretches


def _reach(rule: _Rule, after: Mapping[int, Number], first: int) -> int:
    """Return the last hit, from `first` on, up to which a rule gives every result."""
    hits = takewhile(lambda hit: max(rule(hit), 0) == after[hit], range(first, len(after) + 1))
    return max(hits, default=first - 1)


def _rules(after: Mapping[int, Number], first: int) -> Iterator[tuple[str, _Rule]]:
    """Yield the rules that could hold from this hit on, the plainest first."""
    # A result of 0 does not show how much was lost, so the first that is left does.
    hit = next((hit for hit in range(first, len(after) + 1) if after[hit]), len(after))
    gain, times = after[hit] - hit, Fraction(after[hit], hit)
    more_or_less = tr("{n} more" if gain > 0 else "{n} less", n=format_value(abs(gain)))
    if after[hit]:
        yield more_or_less if gain else tr("the same"), lambda hit: hit + gain
    yield _figure(after[first]), lambda _: after[first]
    for parts, share in _SHARES.items():
        for way, rounded in _ROUNDINGS.items():
            yield f"{tr(share)} ({tr(way)})", partial(_share, parts, rounded)
    yield tr("{n} times as much", n=format_value(times)), lambda hit: hit * times


def _share(parts: int, rounded: Callable[[Fraction], int], hit: int) -> int:
    return rounded(Fraction(hit, parts))


def _figure(points: Number) -> str:
    return format_value(points) if points else tr("nothing")
