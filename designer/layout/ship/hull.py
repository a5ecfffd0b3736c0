"""Grow a hull round a ship's symbols, from its family's drawings and its class's name."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import chain, groupby, pairwise
from operator import attrgetter, itemgetter
from typing import NamedTuple

from designer.layout.shapes import Point, polar, trace_nodes
from designer.layout.ship.parts import Fixture, Part, pattern_of
from designer.layout.ship.positions import GAP_DOWN, Band, Packing, SymbolPosition
from designer.rules.silhouette import FILLED, Family, Node

Trace = Sequence[Point | Node]  # the corners of an outline with no curves

RIM = 1.0
CLEARANCE = RIM + 0.45  # from a symbol to the hull's edge
_MIN_OUTBOARD_SCALE = 0.3
_PLAIN_END_SCALE = 0.3
_CORNER_SAMPLES = [polar(1, bearing) for bearing in (90, 62, 35)]  # points on a round corner
_STEP = 1.5  # how much an end is lengthened at a time


class HullDesign(NamedTuple):
    """What decides a hull's shape: its family, and the class name that seeds its variations."""

    family: Family
    name: str

    def random(self, purpose: str) -> float:
        """Return a pseudo-random number from 0 to 1, fixed by the class name and `purpose`."""
        digest = sha256(f"{self.name}\n{purpose}".encode()).digest()
        return int.from_bytes(digest[:4]) / 2**32


@dataclass(frozen=True, eq=False)
class Hull:
    """The starboard half of a ship."""

    family: Family
    positions: Sequence[SymbolPosition]
    edge: Sequence[Node]
    under: Sequence[Fixture]
    parts: Sequence[Part]

    @property
    def deck(self) -> list[Fixture]:
        """The deck fixtures that no symbol is in the way of."""
        fixtures = []
        for part in self.parts:
            fixtures += part.fixtures(part.pattern.deck)
        return [fixture for fixture in fixtures if not _is_obstructed(fixture, self.positions)]

    @cached_property
    def profile(self) -> list[Point]:
        """Points along its edge, from bow to stern."""
        return trace_nodes(self.edge)

    @cached_property
    def outlines(self) -> list[Trace]:
        """Its profile, and the outline of everything that sticks out from it."""
        traces: list[Trace] = [self.profile]
        for _, outlines, is_curved in self.under:
            traces += [trace_nodes(nodes, 4) for nodes in outlines] if is_curved else outlines
        return traces

    @cached_property
    def bounds(self) -> tuple[float, float, float]:
        """Its top, its bottom, and half of its width."""
        return bounds(self.outlines)


def bounds(outlines: Sequence[Trace]) -> tuple[float, float, float]:
    """Return the top, the bottom and the half width of these outlines and their mirror images."""
    xs, ys, *_ = zip(*chain.from_iterable(outlines), strict=False)
    return min(ys), max(ys), max(max(xs), -min(xs))


def beam_at(profile: Sequence[Point], y: float) -> float:
    """Return the profile's distance from the centre line at `y`."""
    return _beams(profile, [y])[0]


def _beams(profile: Sequence[Point], levels: Sequence[float]) -> list[float]:
    """Return the profile's least distance from the centre line at each y in sorted `levels`."""
    beams = [math.inf] * len(levels)
    ax, ay = profile[0]
    before = bisect_left(levels, ay)
    for bx, by in profile:
        passed = bisect_left(levels, by)
        if passed != before:
            slope = (bx - ax) / (by - ay)
            # The segment crosses these levels, whether it runs aft or doubles back.
            for index in range(before, passed) or range(passed, before):
                beam = ax + slope * (levels[index] - ay)
                if beam < beams[index]:
                    beams[index] = beam
        ax, ay, before = bx, by, passed
    return [0 if beam == math.inf else beam for beam in beams]


@lru_cache(maxsize=32)
def grow(lines: HullDesign, packing: Packing, room: float, ornaments: bool, stout: bool) -> Hull:
    """Grow a hull round the packed symbols.

    Ornaments shrink to keep within `room` of the centre line. A `stout` hull has shorter ends.
    """
    family, rows = lines.family, _rows(packing)
    make_part = _part_factory(lines, rows, ornaments, stout)
    slots, rows_by_part = zip(*_sections(rows), strict=True)
    keel = make_part("keel", rows)
    parts = list(map(make_part, slots, rows_by_part))
    max_half_width = (1.3 if stout else 1.14) * _reach(rows) + CLEARANCE
    if family.swept:
        _fit(keel, rows, max_half_width, fore=True, aft=True)
        edge = keel.edge()
        profile = trace_nodes(edge)
        parts[0].top, parts[-1].bottom = keel.top, keel.bottom
        for part in parts:
            part.half_width = beam_at(profile, (part.top + part.bottom) / 2)
    else:
        edge = _fit_and_join(parts, rows_by_part, max_half_width, evenness=family.file.even / 100)
        keel.top, keel.bottom = parts[0].top, parts[-1].bottom
        keel.half_width = max(part.half_width for part in parts)
    under: list[Fixture] = []
    parts = [keel, *reversed(parts)]
    for part in parts:
        if part.pattern.overhang > 0:
            max_scale = (room - part.half_width) / part.pattern.overhang
            part.outboard_scale = max(_MIN_OUTBOARD_SCALE, min(part.outboard_scale, max_scale))
        if ornaments:
            under += part.fixtures(part.pattern.under)
    return Hull(family, packing.positions, edge=edge, under=under, parts=parts)


def least_length(lines: HullDesign, packing: Packing, ornaments: bool, stout: bool) -> float:
    """Return a lower bound on the hull's length, much faster than growing it."""
    rows = _rows(packing)
    make_part = _part_factory(lines, rows, ornaments, stout)
    slots = ("keel",) if lines.family.swept else ("keel", "bow", "stern")
    ends = []
    for slot in slots:
        ends += make_part(slot, rows).ends_at(ornaments)
    return max([rows[-1].bottom, *ends]) - min([rows[0].top, *ends])


def _part_factory(
    lines: HullDesign, rows: Sequence[Band], ornaments: bool, stout: bool
) -> Callable[[str, Sequence[Band]], Part]:
    """Return a function that makes this class's part for a slot, spanning some of the rows."""
    scale = min(1.45, 0.42 + (rows[-1].bottom - rows[0].top) / 110 + _reach(rows) / 150)
    end_scale = scale * (0.78 + 0.3 * lines.random("ends")) * (0.7 if stout else 1)
    outboard_scale = scale * (0.85 + 0.35 * lines.random("reach"))

    def make_part(slot: str, part_rows: Sequence[Band]) -> Part:
        choice = int(lines.random(slot) * len(lines.family.drawings[slot]))
        return Part(
            pattern_of(lines.family, slot, choice),
            top=part_rows[0].top,
            bottom=part_rows[-1].bottom,
            half_width=_reach(part_rows),
            scale=scale,
            end_scale=end_scale if ornaments else _PLAIN_END_SCALE,
            outboard_scale=outboard_scale,
        )

    return make_part


def _reach(rows: Sequence[Band]) -> float:
    return max([row.reach for row in rows])


def _rows(packing: Packing) -> list[Band]:
    """Return the bands of symbols. A ship too short for its beam gets an empty one astern."""
    rows = packing.bands or Packing([SymbolPosition(x=0, top=0, width=8, height=8)]).bands
    top, bottom, beam = rows[0].top, rows[-1].bottom, 2 * _reach(rows)
    shortfall = min(beam, 24) - (bottom - top)
    if len(rows) == 1 or shortfall > 2:
        filler = SymbolPosition(
            x=0, top=bottom + GAP_DOWN, width=beam * 0.8, height=max(shortfall, 4)
        )
        return rows + Packing([filler]).bands
    return rows


def _sections(rows: list[Band]) -> Iterator[tuple[str, list[Band]]]:
    """Group rows by slot: bow and stern at the ends, mid for wide rows and waist for narrow."""
    top, length = rows[0].top, rows[-1].bottom - rows[0].top
    shares = [((row.top + row.bottom) / 2 - top) / length for row in rows]
    ends = ["stern" if share > 0.74 else "" for share in shares]
    ends[0], ends[-1] = "bow", "stern"
    for index in range(1, len(rows) - 1):
        widens = rows[index].reach > 1.15 * rows[index - 1].reach
        if shares[index] > 0.3 or not (widens or shares[index] < 0.15):
            break
        ends[index] = "bow"
    widest = max((row.reach for row, end in zip(rows, ends, strict=True) if not end), default=0)
    slots = [
        end or ("mid" if row.reach > 0.84 * widest else "waist")
        for row, end in zip(rows, ends, strict=True)
    ]
    for slot, group in groupby(zip(slots, rows, strict=True), key=itemgetter(0)):
        yield slot, [row for _, row in group]


def _corners(rows: Sequence[Band]) -> list[Point]:
    """Return the points, from bow to stern, that an edge must pass outside to clear the symbols."""
    points = []
    for positions, band_top, _, widest in rows:
        sides: dict[tuple[float, float, float], float] = {}
        for position in sorted(positions, key=attrgetter("reach")):
            if position.reach >= widest / 2 or position.top < band_top + 1:
                sides[position.top, position.bottom, position.corner] = position.reach
        for (top, bottom, corner), x in sides.items():
            x = round(x * 100) / 100
            radius = corner + CLEARANCE
            points += [
                (x - corner + dx * radius, top + corner + dy * radius) for dx, dy in _CORNER_SAMPLES
            ]
            points += (
                (x + CLEARANCE, bottom - 0.4),
                (x + 0.55 * CLEARANCE, bottom + 0.65 * CLEARANCE),
            )
    # Of the points at one level, only the outermost matters.
    outermost = {round(point[1] * 10): point for point in sorted(points)}
    return sorted(outermost.values(), key=itemgetter(1))


def _widening_needed(part: Part, corners: Sequence[Point]) -> tuple[float, float]:
    """Return the factor by which a part must widen to clear the corners, and the tightest y."""
    profile = trace_nodes(part.edge())
    first, last = profile[0][1] + 0.05, profile[-1][1] - 0.05
    levels = [y for _, y in corners]
    for index, y in enumerate(levels):  # faster than calling min and max for each
        if y < first:
            levels[index] = first
        elif y > last:
            levels[index] = last
    beams = zip(corners, _beams(profile, levels), strict=True)
    return max([(x / beam if beam > 0.01 else x / 0.01, y) for (x, y), beam in beams])


def _fit(part: Part, rows: Sequence[Band], max_half_width: float, fore: bool, aft: bool) -> None:
    """Widen a part until it clears its symbols.

    At `max_half_width` it lengthens instead, at whichever of its `fore` and `aft` ends are free.
    """
    corners = _corners(rows)
    first_top, first_bottom = part.top, part.bottom
    max_extension = 0.45 * (part.bottom - part.top) + 1.2 * part.half_width
    for _ in range(60):
        factor, y = _widening_needed(part, corners)
        if factor <= 1:
            return
        extension = first_top - part.top + part.bottom - first_bottom
        share = (y - part.top) / (part.bottom - part.top)
        if part.half_width * factor <= max_half_width or extension > max_extension:
            part.half_width = part.half_width * min(factor, 1.5) + 0.03
        elif part.half_width < max_half_width - 0.01:
            part.half_width = max_half_width
        elif fore and (share < 0.5 or not aft):
            part.top -= _STEP
        elif aft:
            part.bottom += _STEP
        else:
            max_half_width = math.inf


def _fit_and_join(
    parts: Sequence[Part],
    rows_by_part: Sequence[Sequence[Band]],
    max_half_width: float,
    evenness: float,
) -> list[Node]:
    """Fit each part, and join their edges. At each joint the wider part keeps its shoulder."""
    for part, rows in zip(parts, rows_by_part, strict=True):
        widest = max(other.half_width + CLEARANCE for other in parts)
        part.half_width = max(part.half_width, evenness * widest)
        _fit(part, rows, max_half_width, fore=part is parts[0], aft=part is parts[-1])
    minimums = [_reach(rows) + CLEARANCE for rows in rows_by_part]
    nodes = parts[0].edge()
    for (fore, aft), (fore_min, aft_min) in zip(pairwise(parts), pairwise(minimums), strict=True):
        last_x, last_y, _ = nodes.pop()
        (first_x, first_y, _), *rest = aft.edge()
        if fore.half_width > aft.half_width:
            joint, neck = last_y, max(aft.half_width, aft_min)
        else:
            joint, neck = first_y, max(fore.half_width, fore_min)
            nodes = [
                (max(x, neck), joint, pulls) if y > joint else (x, y, pulls)
                for x, y, pulls in nodes
            ]
        nodes += [(max(last_x, neck), joint, False), (max(first_x, neck), joint, False)]
        nodes += [
            (max(x, neck), joint, pulls) if y < joint else (x, y, pulls) for x, y, pulls in rest
        ]
    return nodes


def _is_obstructed(fixture: Fixture, positions: Sequence[SymbolPosition]) -> bool:
    """Whether a symbol is in the way of a solid fixture. Lines and trim may run under symbols."""
    if fixture.kind not in FILLED or fixture.kind == "trim":
        return False
    for outline in fixture.outlines:
        xs, ys, _ = zip(*outline, strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        middle = (left + right) / 2
        abreast = [
            position
            for position in positions
            if position.top < bottom + GAP_DOWN and position.bottom > top - GAP_DOWN
        ]
        for x in (middle, -middle):
            area = SymbolPosition(x, top, width=right - left, height=bottom - top)
            if any(map(area.touches, abreast)):
                return True
    return False
