"""A family of hulls, as its file describes it: a few drawings of each part of a ship.

A drawing shows the starboard half. From 0 to 10 its points stretch over the symbols that the part
holds, and beyond that they are millimetres on a cruiser.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise
from typing import Annotated, NamedTuple

from designer import limits
from designer.files.model import (
    About,
    Flag,
    Format,
    Line,
    Model,
    Parsed,
    Several,
    between,
    one_of,
    prose,
    within,
)
from designer.files.shipped import families
from designer.files.tree import Map, place_in
from designer.files.validation import validate
from designer.findings import Place, input_error
from designer.rules.layers import shipped_layer
from designer.text.parsing import parse_number
from designer.text.suggestions import suggestion
from designer.text.words import quoted

DEFAULT_FAMILY = "naval"
SLOTS = ("keel", "bow", "mid", "waist", "stern")
FILLED = ("sail", "pod", "fin", "trim", "dark")
_KINDS = ("edge", *FILLED, "line", "spar")
_MODES = {"along": 3, "across": 3, "at": 2, "taper": 1}  # and how many numbers follow each
_POINT = re.compile(r"(-?[0-9]*\.?[0-9]+),(-?[0-9]*\.?[0-9]+)(~?)")
_LOW, _HIGH = -30, 40
_MIN_PITCH, _MIN_BEAM = 0.8, 2

# A point of an outline, and whether it is a control point, which bends the line and is not on it.
Node = tuple[float, float, bool]


class Stroke(NamedTuple):
    """One shape of a drawing. Its `mode`, with its `sizes`, says how it is repeated or placed."""

    kind: str
    nodes: tuple[Node, ...]
    mode: str = ""
    sizes: tuple[float, ...] = ()


class Drawing(NamedTuple):
    """One way to draw a part: what lies under the hull, the hull's edge, and what is on deck."""

    under: tuple[Stroke, ...] = ()
    edge: tuple[Node, ...] = ()
    deck: tuple[Stroke, ...] = ()


def _parse_points(words: Sequence[str]) -> tuple[Node, ...]:
    if len(words) > limits.SILHOUETTE_POINTS:
        raise ValueError(f"has more than the limit of {limits.SILHOUETTE_POINTS} points")
    nodes = []
    for word in words:
        match = _POINT.fullmatch(word)
        if not match:
            raise ValueError(f"should have points such as 4,-1.5 or 4,-1.5~, not {quoted(word)}")
        x, y = float(match[1]), float(match[2])
        if not _LOW <= min(x, y) <= max(x, y) <= _HIGH:
            raise ValueError(f"has the point {word}. Keep its numbers from {_LOW} to {_HIGH}")
        nodes.append((x, y, bool(match[3])))
    if len({node[:2] for node in nodes}) == 1:
        raise ValueError("has only one point. Give it two or more")
    if nodes and any(is_control for _, _, is_control in (nodes[0], nodes[-1])):
        raise ValueError("starts or ends on a point that pulls. Take the ~ off that point")
    return tuple(nodes)


def _parse_stroke(value: object) -> Stroke:
    kind, *words = prose(value).split() or [""]
    if kind not in _KINDS:
        raise ValueError(f"cannot start with {quoted(kind)}. {suggestion(kind, _KINDS)}")
    mode = words.pop(0) if words and words[0] in _MODES and kind != "edge" else ""
    count = _MODES.get(mode, 0)
    if len(words) < count or any("," in word for word in words[:count]):
        raise ValueError(f"should have {count} plain numbers after {mode}, and then its points")
    sizes = tuple(float(within(parse_number(word), _LOW, _HIGH)) for word in words[:count])
    if mode in ("along", "across", "taper") and sizes[0] < _MIN_PITCH:
        raise ValueError(f"should have {_MIN_PITCH} or more as the first number after {mode}")
    nodes = _parse_points(words[count:])
    if not nodes and kind != "edge":
        raise ValueError("has no points. Give it two or more")
    return Stroke(kind, nodes, mode, sizes)


def _parse_badge(value: object) -> tuple[Node, ...]:
    nodes = _parse_points(prose(value).split())
    across, down = [x for x, _, _ in nodes], [y for _, y, _ in nodes]
    if len(nodes) < 3 or max(across) <= 0 or down[0] >= down[-1]:
        raise ValueError("should be three or more points, from the top round to the foot")
    return nodes


_Drawings = dict[str, Several[Annotated[Stroke, Parsed(_parse_stroke, "notation")]]]
_Seams = Annotated[
    float, Parsed(lambda value: float(within(parse_number(value), 0, 40)), "number", low=0, high=40)
]


class FamilyFile(Model):
    """A family of hulls."""

    format: Format = 1
    kind: Annotated[str, one_of("silhouette"), About("What the file holds")] = "silhouette"
    name: Annotated[Line, About("What it is called")] = ""
    even: Annotated[
        int, between(0, 100), About("No part is narrower than this per cent of the widest")
    ] = 0
    seams: Annotated[_Seams, About("Millimetres between the seams of the rim, or 0 for none")] = 0
    planks: Annotated[Flag, About("Whether the deck is planked")] = False
    badge: Annotated[
        tuple[Node, ...],
        Parsed(_parse_badge, "notation"),
        About("The starboard half of the shape behind a ship's id"),
    ] = ()
    keel: Annotated[_Drawings, About("Drawings that run the length of the ship, by name")] = {}
    bow: Annotated[_Drawings, About("Drawings of the bow, by name")] = {}
    mid: Annotated[_Drawings, About("Drawings for wide rows of symbols, by name")] = {}
    waist: Annotated[_Drawings, About("Drawings for narrow rows of symbols, by name")] = {}
    stern: Annotated[_Drawings, About("Drawings of the stern, by name")] = {}


@dataclass(frozen=True, eq=False)
class Family:
    """A family that has been checked: any choice of its drawings can enclose any symbols."""

    node: Map
    file: FamilyFile
    drawings: Mapping[str, Sequence[Drawing]]

    @property
    def swept(self) -> bool:
        """Whether the keel gives the whole edge in one sweep, and so tapers to the stern."""
        return bool(self.drawings["keel"][0].edge)


def read_family(node: Map) -> Family:
    """Return the family in a file's tree. Raises HullboxError if it could not make a hull."""
    file = validate(FamilyFile, node)
    keel_strokes = chain.from_iterable(file.keel.values())
    swept = any(stroke.kind == "edge" and stroke.nodes for stroke in keel_strokes)
    drawings: dict[str, list[Drawing]] = {slot: [] for slot in SLOTS}
    for slot in SLOTS:
        has_edge = swept if slot == "keel" else not swept
        for name, strokes in (getattr(file, slot) or {"": ()}).items():
            place = place_in(node[slot], name) if name else place_in(node, slot)
            drawings[slot].append(_build_drawing(strokes, slot, has_edge, place))
    return Family(node, file, drawings)


@cache
def shipped_family(name: str) -> Family:
    """Return one of the families that come with Hullbox."""
    return read_family(shipped_layer(families()[name]).node)


def _build_drawing(strokes: Sequence[Stroke], slot: str, has_edge: bool, place: Place) -> Drawing:
    edges = [index for index, stroke in enumerate(strokes) if stroke.kind == "edge"]
    edge_index = edges[0] if edges else len(strokes)
    edge = strokes[edge_index].nodes if edges else ()
    if len(strokes) > limits.SILHOUETTE_SHAPES:
        fault = f"has more than the limit of {limits.SILHOUETTE_SHAPES} shapes"
    elif len(edges) > 1:
        fault = "has two edges. Keep one"
    elif has_edge:
        fault = _edge_fault(edge, slot)
    else:
        fault = "has points on its edge, which the keel gives. Remove them" if edge else ""
    if fault:
        raise input_error("bad-silhouette", f"this drawing of the {slot} {fault}.", place)
    return Drawing(tuple(strokes[:edge_index]), edge, tuple(strokes[edge_index + 1 :]))


def _edge_fault(edge: Sequence[Node], slot: str) -> str:
    """Return why this edge could not be widened to hold symbols, or "" if it could."""
    if not edge:
        return 'has no edge. Add one, such as "edge 10,-2 10,12", or give every keel one'
    (first_x, first_y, _), (last_x, last_y, _) = edge[0], edge[-1]
    if slot in ("keel", "bow") and (first_x or first_y > -2):
        return "should start its edge on the centre line, at 0,-2 or further forward"
    if slot in ("keel", "stern") and (last_x or last_y < 12):
        return "should end its edge on the centre line, at 0,12 or further aft"
    if first_y > -1.4 or last_y < 11.4:
        return "should have an edge that runs from -1.4 or less to 11.4 or more"
    beside = [x for x, y, _ in edge if -1.4 < y < 11.4]
    if min(x for x, _, _ in edge) < 0 or min(beside, default=_MIN_BEAM) < _MIN_BEAM:
        return f"has an edge too near the centre line. Keep x at {_MIN_BEAM} or more from 0 to 10"
    for (ax, ay, _), (bx, by, _) in pairwise(edge):
        if ax == bx == 0 and ay < 11.4 and by > -1.4:
            return "has an edge that runs down the centre line. Give it a point to starboard"
    return ""
