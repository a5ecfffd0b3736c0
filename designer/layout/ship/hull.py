"""A hull grown round a ship's berths, from its family's drawings and its class's name."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from designer.layout.shapes import Point, polar, traced
from designer.layout.ship.packing import DOWN, Berth, bands
from designer.layout.ship.parts import Fixture, Part
from designer.rules.silhouette import FILLED, SLOTS, Family, Node

RIM = 1.0
CLEARANCE = RIM + 0.45  # from a berth to the hull's edge
_LEAST_REACH, _PLAIN_ENDS = 0.3, 0.3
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
    berths: Sequence[Berth]
    edge: Sequence[Node]
    under: Sequence[Fixture]
    deck: Sequence[Fixture]

    @cached_property
    def profile(self) -> list[Point]:
        """Points along its edge, from bow to stern."""
        return traced(self.edge)

    @cached_property
    def outlines(self) -> list[list[Point]]:
        """Its edge, and the outline of all that stands out from it."""
        shapes = (outline for fixture in self.under for outline in fixture.outlines)
        return [self.profile, *(traced(shape, 4) for shape in shapes)]

    @cached_property
    def bounds(self) -> tuple[float, float, float]:
        """Its top, its foot, and half of its width."""
        return bounds(self.outlines)


def bounds(outlines: Sequence[Sequence[Point]]) -> tuple[float, float, float]:
    """The top, the foot and half of the width of these outlines with their mirror images."""
    across, down = zip(*chain.from_iterable(outlines), strict=True)
    return min(down), max(down), max(max(across), -min(across))


def beam_at(profile: Sequence[Point], y: float) -> float:
    """How far an edge is from the centre line at one point of the ship's length."""
    crossings = [
        ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in pairwise(profile)
        if (ay <= y) != (by <= y)
    ]
    return min(crossings, default=0)


@lru_cache(maxsize=256)
def grow(
    lines: Lines, berths: tuple[Berth, ...], room: float, ornaments: bool, stout: bool
) -> Hull:
    """The hull that holds these berths. Its ornaments shrink to keep within `room` of its keel.

    A `stout` one has shorter ends.
    """
    family, rows = lines.family, _rows(berths)
    top, foot = _top(rows[0]), _foot(rows[-1])
    widest = max(map(_reach, rows))
    scale = min(1.45, 0.42 + (foot - top) / 110 + widest / 150)
    ends = (
        scale * (0.78 + 0.3 * lines.lot("ends")) * (0.7 if stout else 1)
        if ornaments
        else _PLAIN_ENDS
    )
    reach = scale * (0.85 + 0.35 * lines.lot("reach"))
    drawings = {
        slot: family.drawings[slot][int(lines.lot(slot) * len(family.drawings[slot]))]
        for slot in SLOTS
    }

    def part(slot: str, held: Sequence[Sequence[Berth]]) -> Part:
        half = max(map(_reach, held))
        return Part(drawings[slot], _top(held[0]), _foot(held[-1]), half, scale, ends, reach)

    sections = list(_sections(rows))
    keel, parts = part("keel", rows), [part(slot, held) for slot, held in sections]
    most = (1.3 if stout else 1.14) * widest + CLEARANCE
    if family.swept:
        _fit(keel, rows, most, fore=True, aft=True)
        edge = keel.edge()
        profile = traced(edge)
        parts[0].top, parts[-1].foot = keel.top, keel.foot
        for each in parts:
            each.half = beam_at(profile, each.y(5))
    else:
        edge = _joined(parts, [held for _, held in sections], most, family.file.even / 100)
        keel.top, keel.foot = parts[0].top, parts[-1].foot
        keel.half = max(each.half for each in parts)
    under: list[Fixture] = []
    deck: list[Fixture] = []
    for each in (keel, *reversed(parts)):
        if (overhang := each.overhang()) > 0:
            each.reach = max(_LEAST_REACH, min(each.reach, (room - each.half) / overhang))
        under += each.fixtures(each.drawing.under) if ornaments else ()
        deck += (f for f in each.fixtures(each.drawing.deck) if not _crowds(f, berths))
    return Hull(family, berths, edge, under, deck)


def _top(row: Sequence[Berth]) -> float:
    return min(berth.top for berth in row)


def _foot(row: Sequence[Berth]) -> float:
    return max(berth.foot for berth in row)


def _reach(row: Sequence[Berth]) -> float:
    return max(berth.reach for berth in row)


def _rows(berths: Sequence[Berth]) -> list[list[Berth]]:
    """The bands of berths. A ship too short for its beam gets empty deck, at the bow and stern."""
    rows = bands(berths) or [[Berth(0, 0, 8, 8)]]
    top, foot, beam = _top(rows[0]), _foot(rows[-1]), 2 * max(map(_reach, rows))
    lacking = min(beam, 24) - (foot - top)
    if len(rows) == 1 or lacking > 2:
        length = max(lacking, 4)
        rows.append([Berth(0, foot + DOWN, beam * 0.8, length)])
    return rows


def _sections(rows: list[list[Berth]]) -> Iterator[tuple[str, list[list[Berth]]]]:
    """The end rows go to the bow and stern. Of the rest, wide ones are mid and narrow are waist."""
    top, length = _top(rows[0]), _foot(rows[-1]) - _top(rows[0])
    along = [((_top(row) + _foot(row)) / 2 - top) / length for row in rows]
    ends = ["stern" if at > 0.74 else "" for at in along]
    ends[0], ends[-1] = "bow", "stern"
    for index in range(1, len(rows) - 1):
        widens = _reach(rows[index]) > 1.15 * _reach(rows[index - 1])
        if along[index] > 0.3 or not (widens or along[index] < 0.15):
            break
        ends[index] = "bow"
    widest = max((_reach(row) for row, end in zip(rows, ends, strict=True) if not end), default=0)
    slots = [
        end or ("mid" if _reach(row) > 0.84 * widest else "waist")
        for row, end in zip(rows, ends, strict=True)
    ]
    for slot, run in groupby(range(len(rows)), slots.__getitem__):
        yield slot, [rows[index] for index in run]


def _corners(rows: Sequence[Sequence[Berth]]) -> list[Point]:
    """The points that an edge must pass outside, to clear these berths."""
    points: dict[Point, None] = {}
    for row in rows:
        outermost = _reach(row)
        for berth in row:
            if berth.reach < outermost / 2 and berth.top >= _top(row) + 1:
                continue
            x, round_ = round(berth.reach, 2), berth.corner
            for bearing in (90, 62, 35):
                dx, dy = polar(round_ + CLEARANCE, bearing)
                points[x - round_ + dx, berth.top + round_ + dy] = None
            points[x + CLEARANCE, berth.foot - 0.4] = None
            points[x + 0.55 * CLEARANCE, berth.foot + 0.65 * CLEARANCE] = None
    return _unshadowed(list(points))


def _unshadowed(points: Sequence[Point]) -> list[Point]:
    """The outermost of the points that lie level with each other."""
    level: dict[float, Point] = {}
    for point in sorted(points):
        level[round(point[1], 1)] = point
    return list(level.values())


def _pinch(part: Part, corners: Sequence[Point]) -> tuple[float, float]:
    """How many times as wide the part must be to clear the corners, and where it is tightest."""
    profile = traced(part.edge())
    first, last = profile[0][1] + 0.05, profile[-1][1] - 0.05
    return max((x / max(beam_at(profile, min(max(y, first), last)), 0.01), y) for x, y in corners)


def _fit(part: Part, rows: Sequence[Sequence[Berth]], most: float, fore: bool, aft: bool) -> None:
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
    parts: Sequence[Part], held: Sequence[Sequence[Sequence[Berth]]], most: float, even: float
) -> list[Node]:
    """The parts' edges, fitted and made one. At each joint the wider part keeps its shoulder."""
    for part, rows in zip(parts, held, strict=True):
        part.half = max(part.half, even * max(each.half + CLEARANCE for each in parts))
        _fit(part, rows, most, fore=part is parts[0], aft=part is parts[-1])
    needs = [max(map(_reach, rows)) + CLEARANCE for rows in held]
    nodes = parts[0].edge()
    for (fore, aft), need in zip(pairwise(parts), pairwise(needs), strict=True):
        last, (first, *rest) = nodes.pop(), aft.edge()
        if fore.half > aft.half:
            joint, neck = last.y, max(aft.half, need[1])
        else:
            joint, neck = first.y, max(fore.half, need[0])
            nodes = [
                Node(max(x, neck), joint, p) if y > joint else Node(x, y, p) for x, y, p in nodes
            ]
        nodes += [Node(max(last.x, neck), joint), Node(max(first.x, neck), joint)]
        nodes += [Node(max(x, neck), joint, p) if y < joint else Node(x, y, p) for x, y, p in rest]
    return nodes


def _crowds(fixture: Fixture, berths: Sequence[Berth]) -> bool:
    """Whether this is a thing on deck, as against a line or a trim, with a symbol in its way."""
    if fixture.kind not in FILLED or fixture.kind == "trim":
        return False
    for outline in fixture.outlines:
        xs, ys = [node.x for node in outline], [node.y for node in outline]
        box = Berth((min(xs) + max(xs)) / 2, min(ys), max(xs) - min(xs), max(ys) - min(ys))
        if any(box.touches(berth._replace(x=abs(berth.x))) for berth in berths):
            return True
    return False
