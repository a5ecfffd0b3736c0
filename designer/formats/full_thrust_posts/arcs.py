"""Work out the arcs, and the count, that a post leaves out of a weapon's description."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from designer.arithmetic import ceil_div
from designer.formats.full_thrust_posts.columns import Row
from designer.formats.full_thrust_posts.items import Item, SystemMatch, unit_cost, unit_mass
from designer.rules.arcs import Compass
from designer.rules.systems import Spec
from designer.text.words import join_words, plural

_MAX_INFERRED_COUNT = 24
_THREE_ARCS = (
    r"\b(?:(?:{0})[\s-]*(?:(?:3|three)[\s-]*arcs?|180°?(?:\s*deg\w*)?)|3\s*(?:{0})\s*arcs?)"
)
_FORE_ARCS = re.compile(_THREE_ARCS.format("front|forward|fwd|fore"), re.IGNORECASE)
_AFT_ARCS = re.compile(_THREE_ARCS.format("aft|rear"), re.IGNORECASE)
_NOT_AFT = re.compile(r"\ball\s+(?:arcs\s+)?(?:but|except)\s+(?:the\s+)?(?:aft|rear|a)\b", re.I)


@lru_cache(maxsize=4096)  # a post is read under each of eight rule sets
def spell_out_arcs(phrase: str, compass: Compass) -> str:
    """Replace words such as `front 3 arcs` with the names of those arcs."""
    names, aft = compass.names, len(compass.names) // 2
    for pattern, arcs in (
        (_FORE_ARCS, compass.forward(3)),
        (_AFT_ARCS, names[aft - 1 : aft + 2]),
        (_NOT_AFT, (*names[aft + 1 :], *names[:aft])),
    ):
        phrase = pattern.sub(f" {'/'.join(arcs)} ", phrase)
    return phrase


def widen_direction(
    spec: Spec, *, count: int, arc_count: int | None, compass: Compass, row: Row
) -> SystemMatch:
    """Give a weapon that only points one way, such as to port, the arcs that its mount needs."""
    allowed = [width for width in spec.rule.arcs.at(spec.size) if width >= len(spec.arcs)]
    matching_mass = [width for width in allowed if count * unit_mass(spec, width) == row.mass]
    likeliest = matching_mass or _by_likelihood(spec, allowed) or [0]
    width = arc_count or likeliest[0]
    if not len(spec.arcs) < width <= len(compass.names):
        return SystemMatch([Item(count, spec)])

    def suitability(run: tuple[str, ...]) -> tuple[bool, bool, bool]:
        is_centred = run[len(run) // 2] in spec.arcs and len(spec.arcs) == 1
        return set(spec.arcs) <= set(run), is_centred, compass.names[0] in run

    runs = [compass.run(first, width) for first in range(len(compass.names))]
    arcs = compass.ordered(max(runs, key=suitability))
    guess = f"the post gives only a direction for {spec.title}, so its arcs are {' '.join(arcs)}."
    return SystemMatch([Item(count, replace(spec, arcs=arcs))], [guess])


def fill_in_arcs(
    spec: Spec, *, count: int | None, arc_count: int | None, compass: Compass, row: Row
) -> SystemMatch:
    """Give a system arcs if it lacks them. Its row's mass or cost tells what the post omits."""
    allowed = list(spec.rule.arcs.at(spec.size))
    if spec.arcs or not allowed:
        count, _ = _infer_count_and_width(spec, count, [len(spec.arcs)], row)
        return SystemMatch([Item(count, spec)])
    if arc_count and arc_count <= len(compass.names):
        widths = [arc_count]
    else:
        widths = _by_likelihood(spec, allowed)
    count, width = _infer_count_and_width(spec, count, widths, row)
    if width == len(compass.names):
        guesses = [] if arc_count else [f"{spec.title} was given all arcs."]
        return SystemMatch([Item(count, replace(spec, arcs=compass.names))], guesses)

    # An even number of arcs leans to one side, so such weapons are shared between the two sides.
    starboard = compass.forward(width)
    port = compass.ordered(compass.names[-compass.names.index(arc)] for arc in starboard)
    counts = {starboard: count}
    if port != starboard:
        counts = {port: count // 2, starboard: ceil_div(count, 2)}
    items = [Item(number, replace(spec, arcs=arcs)) for arcs, number in counts.items() if number]
    given = f"no arcs for {spec.title}"
    if arc_count:
        given = f"only that {spec.title} has {plural(arc_count, 'arc')}"
    chosen = join_words((" ".join(item.spec.arcs) for item in items), "and")
    return SystemMatch(items, [f"the post gives {given}, so its arcs are {chosen}."])


def _infer_count_and_width(
    spec: Spec, count: int | None, widths: Sequence[int], row: Row
) -> tuple[int, int]:
    """Return the lowest count and likeliest number of arcs that give the row's mass or cost."""
    counts = [count] if count else range(1, _MAX_INFERRED_COUNT + 1)
    for posted, per_unit in ((row.mass, unit_mass), (row.cost, unit_cost)):
        for number, width in product(counts, widths):
            if posted and number * per_unit(spec, width) == posted:
                return number, width
    return count or 1, widths[0]


def _by_likelihood(spec: Spec, widths: Sequence[int]) -> list[int]:
    """Sort numbers of arcs so that the lightest mounts come first, and of those the widest."""
    ordered = sorted(widths, key=lambda width: (unit_mass(spec, width), -width))
    if ordered[:2] == [2, 3]:  # a mount that is never narrower than two arcs is a special broadside
        ordered[:2] = [3, 2]
    return ordered
