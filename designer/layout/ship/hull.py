"""A hull grown round a ship's berths, from its family's drawings and its class's name."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import chain, groupby, pairwise
from operator import attrgetter, itemgetter
from typing import NamedTuple

from designer.layout.shapes import Point, polar, traced
from designer.layout.ship.parts import Fixture, Part, pattern_of
from designer.layout.ship.positions import DOWN, Band, Packing, SymbolPosition
from designer.rules.silhouette import FILLED, Family, Node

Trace = Sequence[Point | Node]  # the corners of an outline with no curves

RIM = 1.0
CLEARANCE = RIM + 0.45  # from a berth to the hull's edge
_LEAST_REACH, _PLAIN_ENDS = 0.3, 0.3
_ROUND = [polar(1, bearing) for bearing in (90, 62, 35)]  # where a round corner is tried
_STEP = 1.5  # by which an end is drawn out


class Lines(NamedTuple):
    """What a ship is built to: its family, and the name of its class."""

    family: Family
    name: str

    def lot(self, question: str) -> float:
        """From 0 to 1, and the same for this class on any machine."""
        digest = sha256(f"{self.name}\n{question}".encode()).digest()
        return int.from_bytes(digest[:4]) / 2**32


@dataclass(frozen=True, eq=False)
class Hull:
    """The starboard half of a ship."""

    family: Family
    berths: Sequence[SymbolPosition]
    edge: Sequence[Node]
    under: Sequence[Fixture]
    parts: Sequence[Part]

    @property
    def deck(self) -> list[Fixture]:
        """What is drawn on it, wherever no symbol is in the way."""
        fixtures = (each for part in self.parts for each in part.fixtures(part.pattern.deck))
        return [each for each in fixtures if not _crowds(each, self.berths)]

    @cached_property
    def profile(self) -> list[Point]:
        """Points along its edge, from bow to stern."""
        return traced(self.edge)

    @cached_property
    def outlines(self) -> list[Trace]:
        """Its edge, and the outline of all that stands out from it."""
        traces: list[Trace] = [self.profile]
        for _, outlines, is_curved in self.under:
            traces += [traced(each, 4) for each in outlines] if is_curved else outlines
        return traces

    @cached_property
    def bounds(self) -> tuple[float, float, float]:
        """Its top, its foot, and half of its width."""
        return bounds(self.outlines)


def bounds(outlines: Sequence[Trace]) -> tuple[float, float, float]:
    """The top, the foot and half of the width of these outlines with their mirror images."""
    across, down, *_ = zip(*chain.from_iterable(outlines), strict=False)
    return min(down), max(down), max(max(across), -min(across))


def beam_at(profile: Sequence[Point], y: float) -> float:
    """How far an edge is from the centre line at one point of the ship's length."""
    return _beams(profile, [y])[0]


def _beams(profile: Sequence[Point], levels: Sequence[float]) -> list[float]:
    """The same at each of some points, which run from bow to stern."""
    beams = [math.inf] * len(levels)
    (ax, ay), before = profile[0], bisect_left(levels, profile[0][1])
    for bx, by in profile:
        if (passed := bisect_left(levels, by)) != before:
            slope = (bx - ax) / (by - ay)
            for index in range(before, passed) or range(passed, before):
                if (beam := ax + slope * (levels[index] - ay)) < beams[index]:
                    beams[index] = beam
        ax, ay, before = bx, by, passed
    return [0 if beam == math.inf else beam for beam in beams]


@lru_cache(maxsize=32)
def grow(lines: Lines, packing: Packing, room: float, ornaments: bool, stout: bool) -> Hull:
    """The hull that holds these berths. Its ornaments shrink to keep within `room` of its keel.

    A `stout` one has shorter ends.
    """
    family, rows = lines.family, _rows(packing)
    part, sections = _shaping(lines, rows, ornaments, stout), list(_sections(rows))
    keel, parts = part("keel", rows), [part(slot, held) for slot, held in sections]
    most = (1.3 if stout else 1.14) * _reach(rows) + CLEARANCE
    if family.swept:
        _fit(keel, rows, most, fore=True, aft=True)
        edge = keel.edge()
        profile = traced(edge)
        parts[0].top, parts[-1].foot = keel.top, keel.foot
        for each in parts:
            each.half = beam_at(profile, (each.top + each.foot) / 2)
    else:
        edge = _joined(parts, [held for _, held in sections], most, family.file.even / 100)
        keel.top, keel.foot = parts[0].top, parts[-1].foot
        keel.half = max(each.half for each in parts)
    under: list[Fixture] = []
    parts = [keel, *reversed(parts)]
    for each in parts:
        if (overhang := each.pattern.overhang) > 0:
            each.reach = max(_LEAST_REACH, min(each.reach, (room - each.half) / overhang))
        under += each.fixtures(each.pattern.under) if ornaments else ()
    return Hull(family, packing.berths, edge, under, parts)


def least_length(lines: Lines, packing: Packing, ornaments: bool, stout: bool) -> float:
    """A length that the hull will not be under, which is known long before it is grown."""
    rows = _rows(packing)
    part = _shaping(lines, rows, ornaments, stout)
    ends = [
        y
        for slot in (("keel",) if lines.family.swept else ("keel", "bow", "stern"))
        for y in part(slot, rows).ends_at(ornaments)
    ]
    return max([rows[-1].foot, *ends]) - min([rows[0].top, *ends])


def _shaping(
    lines: Lines, rows: Sequence[Band], ornaments: bool, stout: bool
) -> Callable[[str, Sequence[Band]], Part]:
    """Gives this class's drawing for a slot, over some of these rows and at the ship's scale."""
    scale = min(1.45, 0.42 + (rows[-1].foot - rows[0].top) / 110 + _reach(rows) / 150)
    ends = scale * (0.78 + 0.3 * lines.lot("ends")) * (0.7 if stout else 1)
    scales = scale, ends if ornaments else _PLAIN_ENDS, scale * (0.85 + 0.35 * lines.lot("reach"))

    def part(slot: str, held: Sequence[Band]) -> Part:
        choice = int(lines.lot(slot) * len(lines.family.drawings[slot]))
        pattern = pattern_of(lines.family, slot, choice)
        return Part(pattern, held[0].top, held[-1].foot, _reach(held), *scales)

    return part


def _reach(rows: Sequence[Band]) -> float:
    return max([row.reach for row in rows])


def _rows(packing: Packing) -> list[Band]:
    """The bands of berths. A ship too short for its beam gets empty deck, at the bow and stern."""
    rows = packing.bands or Packing([SymbolPosition(0, 0, 8, 8)]).bands
    top, foot, beam = rows[0].top, rows[-1].foot, 2 * _reach(rows)
    lacking = min(beam, 24) - (foot - top)
    if len(rows) == 1 or lacking > 2:
        return rows + Packing([SymbolPosition(0, foot + DOWN, beam * 0.8, max(lacking, 4))]).bands
    return rows


def _sections(rows: list[Band]) -> Iterator[tuple[str, list[Band]]]:
    """The end rows go to the bow and stern. Of the rest, wide ones are mid and narrow are waist."""
    top, length = rows[0].top, rows[-1].foot - rows[0].top
    along = [((row.top + row.foot) / 2 - top) / length for row in rows]
    ends = ["stern" if at > 0.74 else "" for at in along]
    ends[0], ends[-1] = "bow", "stern"
    for index in range(1, len(rows) - 1):
        widens = rows[index].reach > 1.15 * rows[index - 1].reach
        if along[index] > 0.3 or not (widens or along[index] < 0.15):
            break
        ends[index] = "bow"
    widest = max((row.reach for row, end in zip(rows, ends, strict=True) if not end), default=0)
    slots = [
        end or ("mid" if row.reach > 0.84 * widest else "waist")
        for row, end in zip(rows, ends, strict=True)
    ]
    for slot, run in groupby(range(len(rows)), slots.__getitem__):
        yield slot, [rows[index] for index in run]


def _corners(rows: Sequence[Band]) -> list[Point]:
    """The points that an edge must pass outside, to clear these berths, from bow to stern."""
    points = []
    for berths, first, _, widest in rows:
        sides: dict[tuple[float, float, float], float] = {}
        for berth in sorted(berths, key=attrgetter("reach")):
            if berth.reach >= widest / 2 or berth.top < first + 1:
                sides[berth.top, berth.foot, berth.corner] = berth.reach
        for (top, foot, round_), x in sides.items():
            x, radius = round(x * 100) / 100, round_ + CLEARANCE
            points += [(x - round_ + dx * radius, top + round_ + dy * radius) for dx, dy in _ROUND]
            points += (x + CLEARANCE, foot - 0.4), (x + 0.55 * CLEARANCE, foot + 0.65 * CLEARANCE)
    outermost = {round(point[1] * 10): point for point in sorted(points)}  # of those that lie level
    return sorted(outermost.values(), key=itemgetter(1))


def _pinch(part: Part, corners: Sequence[Point]) -> tuple[float, float]:
    """How many times as wide the part must be to clear the corners, and where it is tightest."""
    profile = traced(part.edge())
    first, last = profile[0][1] + 0.05, profile[-1][1] - 0.05
    levels = [first if y < first else last if y > last else y for _, y in corners]
    beams = zip(corners, _beams(profile, levels), strict=True)
    return max([(x / beam if beam > 0.01 else x / 0.01, y) for (x, y), beam in beams])


def _fit(part: Part, rows: Sequence[Band], most: float, fore: bool, aft: bool) -> None:
    """Widen a part until it clears its berths. Sooner than pass `most`, it draws out its ends."""
    corners = _corners(rows)
    start = part.top, part.foot
    longest = 0.45 * (part.foot - part.top) + 1.2 * part.half
    for _ in range(60):
        times, y = _pinch(part, corners)
        if times <= 1:
            return
        drawn_out = start[0] - part.top + part.foot - start[1]
        share = (y - part.top) / (part.foot - part.top)
        if part.half * times <= most or drawn_out > longest:
            part.half = part.half * min(times, 1.5) + 0.03
        elif part.half < most - 0.01:
            part.half = most
        elif fore and (share < 0.5 or not aft):
            part.top -= _STEP
        elif aft:
            part.foot += _STEP
        else:
            most = math.inf


def _joined(
    parts: Sequence[Part], held: Sequence[Sequence[Band]], most: float, even: float
) -> list[Node]:
    """The parts' edges, fitted and made one. At each joint the wider part keeps its shoulder."""
    for part, rows in zip(parts, held, strict=True):
        part.half = max(part.half, even * max(each.half + CLEARANCE for each in parts))
        _fit(part, rows, most, fore=part is parts[0], aft=part is parts[-1])
    needs = [_reach(rows) + CLEARANCE for rows in held]
    nodes = parts[0].edge()
    for (fore, aft), need in zip(pairwise(parts), pairwise(needs), strict=True):
        (last_x, last_y, _), ((first_x, first_y, _), *rest) = nodes.pop(), aft.edge()
        if fore.half > aft.half:
            joint, neck = last_y, max(aft.half, need[1])
        else:
            joint, neck = first_y, max(fore.half, need[0])
            nodes = [(max(x, neck), joint, p) if y > joint else (x, y, p) for x, y, p in nodes]
        nodes += [(max(last_x, neck), joint, False), (max(first_x, neck), joint, False)]
        nodes += [(max(x, neck), joint, p) if y < joint else (x, y, p) for x, y, p in rest]
    return nodes


def _crowds(fixture: Fixture, berths: Sequence[SymbolPosition]) -> bool:
    """Whether this is a thing on deck, as against a line or a trim, with a symbol in its way."""
    if fixture.kind not in FILLED or fixture.kind == "trim":
        return False
    for outline in fixture.outlines:
        xs, ys, _ = zip(*outline, strict=True)
        middle, width, top, foot = (min(xs) + max(xs)) / 2, max(xs) - min(xs), min(ys), max(ys)
        level = [berth for berth in berths if berth.top < foot + DOWN and berth.foot > top - DOWN]
        twins = (SymbolPosition(x, top, width, foot - top) for x in (middle, -middle))
        if any(twin.touches(berth) for twin in twins for berth in level):
            return True
    return False
