"""The plan of a ship: symbols placed where they point, in a hull that is grown round them."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from designer.layout import shapes
from designer.layout.frame import Frame, Placed, Spot, TooNarrowError
from designer.layout.look import SYMBOL, Look, Piece
from designer.layout.ship.compass import ArcLayout, bezel
from designer.layout.ship.hull import Lines, least_length
from designer.layout.ship.hull_options import HullOptions, default_hull_options
from designer.layout.ship.packing import ALL_ROUND, INTERNAL, STERN, Item, Packer, packer_of
from designer.layout.ship.plan import Plan, plan_of
from designer.layout.ship.positions import DOWN, Packing
from designer.layout.symbols import Mount, Ring, numbers

_MARGINS = {"full": 7.5, "plain": 2.5, "none": 0.0}  # what each kind of hull adds to either side


class Fitting(NamedTuple):
    """A piece to place. Fittings of one `kind` pair off; the heavier go nearer the bow."""

    piece: Piece
    kind: Hashable
    ring: Ring | None = None
    weight: float = 0
    deck: int = 0  # orders what has no arcs, from the bow
    key: str = ""  # what `places` calls it, if its piece is more than a Mount
    stern: bool = False  # it is the middle of one of the last rows
    source: tuple[str | int, ...] = ()  # the path in the design of what it shows, if not a system

    @property
    def name(self) -> str:
        """The key by which it can be placed by hand, if it has one."""
        if self.key or not isinstance(self.piece, Mount):
            return self.key
        return self.piece.box.removesuffix("-1")


def bearing(ring: Ring) -> float | None:
    """Where a ring's arcs point on the whole, from -180 to 180; None if nowhere in particular."""
    points = [shapes.polar(1, (start + end) / 2) for start, end in ring.spans()]
    x, y = sum(point[0] for point in points), sum(point[1] for point in points)
    return round(math.degrees(math.atan2(round(x, 6) + 0, -y))) if math.hypot(x, y) > 1e-6 else None


@dataclass(frozen=True)
class Field:
    """A ship's plan: its fittings, in a hull of its faction's family."""

    fittings: Sequence[Fitting]
    prow: float = 1  # under 1, the first row may be broad
    stern: float = 0  # above 0, a hull is drawn even with no fittings
    roses: Sequence[ArcLayout] | None = None  # the keys to its arcs, if not the game's compass
    rig: HullOptions | None = None

    def rigged(self, rig: HullOptions) -> "Field":
        """The field of this ship, with like symbols numbered."""
        bare = [each for each in self.fittings if isinstance(each.piece, Mount) and not each.key]
        numbered = numbers(each.name for each in bare)
        fittings = [
            each._replace(piece=each.piece._replace(number=numbered[each.name]))
            if isinstance(each.piece, Mount) and not each.key and not each.piece.number
            else each
            for each in self.fittings
        ]
        return replace(self, fittings=fittings, rig=rig)

    def least(self, look: Look) -> float:
        if not self.fittings and not self.stern:
            return 0
        reach = self._at_ease(look).reach if self.fittings else 4
        margin = _MARGINS[look.hull] * min(1, 0.5 + reach / 24)
        if self._lines.family.swept and look.girth == 1:  # such ships are known by their wings
            margin *= 1.35
        elif look.hull == "full" and look.girth > 1:
            margin *= 0.8
        return 2 * (reach + margin)

    def least_length(self, look: Look) -> float:
        """A length that it will not be under at any width, found without growing its hull."""
        if look.hull == "none" or not self.fittings:
            return 0
        return least_length(self._lines, self._at_ease(look), look.hull == "full", look.girth > 1)

    def set(self, width: float, look: Look) -> list[Frame]:
        if not self.fittings and (not self.stern or look.hull == "none"):
            return []
        frame = self._with_compass(self.plan(width, look), width, look)
        return [frame] if frame.height <= look.tallest else self._strips(width, look)

    def plan(self, width: float, look: Look) -> Plan:
        """The ship, as broad as the look allows and the width holds. Raises TooNarrowError."""
        (frames, packer), margin = self._measured(look), _MARGINS[look.hull]
        room = width - 2 * min(margin, _MARGINS["plain"] * 1.4)
        beam = min(packer.handsome_beam * look.girth, width - 1.7 * margin)
        for share in (1, 0.88, 0.76, 0.5):
            packing = self._packed(packer, beam * share, room, look)
            try:
                plan = plan_of(frames, packing, self._lines, width, look)
            except TooNarrowError:
                continue
            return plan._replace(items=(*plan.items, *self._spots(packing, look)))
        raise TooNarrowError

    def compasses(self) -> Sequence[ArcLayout]:
        """The keys to its arcs. A ship whose weapons all fire all round needs none."""
        rings = [each.ring for each in self.fittings if each.ring]
        if all(len(ring.held) == ring.arcs for ring in rings):
            return ()
        if self.roses is not None:
            return self.roses
        names = self.rig.arcs if self.rig else ()
        return [ArcLayout(names, rings[0].turn)] if len(names) == rings[0].arcs > 1 else ()

    @property
    def _lines(self) -> Lines:
        return (self.rig or default_hull_options()).lines

    @cached_property
    def _in_looks(self) -> dict[Look, tuple[list[Frame], Packer]]:
        return {}

    def _measured(self, look: Look) -> tuple[list[Frame], Packer]:
        """Its fittings, drawn and ready to pack. They are the same at any width."""
        look = look.for_pieces
        if look not in self._in_looks:
            frames = [fitting.piece(look) for fitting in self.fittings]
            self._in_looks[look] = frames, packer_of(self._items(frames, look))
        return self._in_looks[look]

    def _at_ease(self, look: Look) -> Packing:
        """Its berths, given all the width that it likes."""
        _, packer = self._measured(look)
        return self._packed(packer, packer.handsome_beam * min(look.girth, 2), math.inf, look)

    def _spots(self, packing: Packing, look: Look) -> Iterator[Placed]:
        scale = SYMBOL / look.symbol
        for fitting, berth in zip(self.fittings, packing.berths, strict=True):
            place = berth.x * scale, (berth.top + berth.height / 2) * scale
            spot = Spot(fitting.name, berth.width, berth.height, place, fitting.source)
            yield berth.x - berth.width / 2, berth.top, spot

    def _items(self, frames: Sequence[Frame], look: Look) -> tuple[Item, ...]:
        places, scale = dict(self.rig.places if self.rig else {}), look.symbol / SYMBOL
        items = []
        for frame, fitting in zip(frames, self.fittings, strict=True):
            station, side = (STERN, 0) if fitting.stern else _station(fitting.ring)
            rank = -fitting.weight if fitting.ring else fitting.deck - fitting.weight
            place = places.pop(fitting.name, None) if places else None
            size = round(frame.width, 4), round(frame.height, 4), frame.corner
            items.append(
                Item(
                    *size,
                    fitting.kind,
                    station,
                    side,
                    rank,
                    place and (place[0] * scale, place[1] * scale),
                )
            )
        return tuple(items)

    def _packed(self, packer: Packer, beam: float, room: float, look: Look) -> Packing:
        taper = 0.38 if self._lines.family.swept else 0.42
        if look.girth > 1.5 or self.prow < 1:
            taper = 1 if look.cramped else 0.7 if look.girth > 2 else 0.55
        return packer.pack(round(beam, 1), room, taper)

    def _with_compass(self, plan: Plan, width: float, look: Look) -> Frame:
        """The ship with a compass by its bow, and further aft if that needs the room."""
        roses = self.compasses()[:2]
        keys = [rose(look) for rose in roses]
        radius = max((key.width / 2 for key in keys), default=0)
        middle = width / 2 - radius, plan.top + radius
        above = plan.headroom(*middle, radius + 0.7, most=2 * radius) if keys else 0
        if (above and look.girth > 1.5) or 4 * radius > width:  # a full card has no room for it
            keys, above = [], 0
        frame = plan.framed(width, above)
        items: list[Placed] = [
            (x, 0, key) for x, key in zip((0, width - 2 * radius), keys, strict=False)
        ]
        centre = width / 2, above + plan.length * 0.52
        clear = math.dist(centre, (radius, radius)) - radius - 1 if keys else math.inf
        ring = math.floor(min(width / 2, plan.length * 0.46, clear) - 0.1)
        if roses and plan.hull and look.hull == "full" and ring > plan.half + 2:
            items.append((*centre, bezel(roses[0], ring)))
        return Frame(width, max(frame.height, 2 * radius if keys else 0), (*items, *frame.items))

    def _strips(self, width: float, look: Look) -> list[Frame]:
        """A ship too long for one card: its rows, to be broken anywhere, and no hull."""
        frames, packer = self._measured(look)
        packing = packer.pack(width, width, 1)
        held = dict(zip(packing.berths, frames, strict=True))
        strips = []
        for band, top, foot, _ in packing.bands:
            placed = tuple((width / 2 + b.x - b.width / 2, b.top - top, held[b]) for b in band)
            strips.append(Frame(width, foot - top + DOWN, placed))
        return strips


@lru_cache(maxsize=512)
def _station(ring: Ring | None) -> tuple[float, int]:
    """How far aft a fitting belongs, and its side: -1 port, 0 centre, 1 starboard."""
    if ring is None:
        return INTERNAL, 0
    angle = bearing(ring)
    if angle is None:
        return ALL_ROUND, 0
    if abs(angle) in (0, 180):
        return abs(angle), 0
    return abs(angle), 1 if angle > 0 else -1
