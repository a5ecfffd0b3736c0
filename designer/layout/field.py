"""A ship's plan: symbols placed where they point, inside a hull that is grown round them."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from designer.layout import shapes
from designer.layout.frame import Frame, Placed, Spot, TooNarrowError
from designer.layout.look import SYMBOL, Look, Piece
from designer.layout.ship.compass import ArcLayout, bezel
from designer.layout.ship.hull import HullDesign, least_length
from designer.layout.ship.hull_options import HullOptions, default_hull_options
from designer.layout.ship.hull_picture import HullPicture
from designer.layout.ship.packing import ALL_ROUND, INTERNAL, STERN, Item, Packer, packer_of
from designer.layout.ship.picture_plan import picture_plan, usual_width
from designer.layout.ship.plan import Plan, build_plan
from designer.layout.ship.positions import GAP_DOWN, Packing
from designer.layout.symbols import Mount, Ring, system_numbers

_MARGINS = {"full": 7.5, "plain": 2.5, "none": 0.0}  # what each kind of hull adds to either side


class Fitting(NamedTuple):
    """A piece to place. Fittings of one `kind` pair off; the heavier go nearer the bow."""

    piece: Piece
    kind: Hashable
    ring: Ring | None = None
    weight: float = 0
    deck: int = 0  # the order, from the bow, of fittings with no arcs
    key: str = ""  # its key in the design's `places`, if its piece is more than a Mount
    stern: bool = False  # it is the middle of one of the last rows
    source: tuple[str | int, ...] = ()  # the path in the design of what it shows, if not a system
    berth: tuple[float, int] | None = None  # its station and its side, if it has no arcs to say
    is_outboard: bool = False  # it is long, and so lies alongside the rows and not in one

    @property
    def name(self) -> str:
        """The key by which it can be placed by hand, if it has one."""
        if self.key or not isinstance(self.piece, Mount):
            return self.key
        return self.piece.box.removesuffix("-1")


def bearing(ring: Ring) -> float | None:
    """Return the mean bearing of a ring's arcs, from -180 to 180, or None if they cancel out."""
    points = [shapes.polar(1, (start + end) / 2) for start, end in ring.spans()]
    x, y = sum(point[0] for point in points), sum(point[1] for point in points)
    if math.hypot(x, y) <= 1e-6:
        return None
    # Adding 0 turns -0.0 into 0.0, so that dead astern is always 180.
    return round(math.degrees(math.atan2(round(x, 6) + 0, -y)))


@dataclass(frozen=True)
class Field:
    """A ship's plan: its fittings, in a hull of its faction's family."""

    fittings: Sequence[Fitting]
    prow: float = 1  # under 1, the first row may be broad
    stern: float = 0  # above 0, a hull is drawn even with no fittings
    roses: Sequence[ArcLayout] | None = None  # the keys to its arcs, if not the game's compass
    rig: HullOptions | None = None

    def with_hull_options(self, options: HullOptions) -> "Field":
        """Return a copy with these hull options, and with symbols of the same name numbered."""
        mounts = [
            fitting
            for fitting in self.fittings
            if isinstance(fitting.piece, Mount) and not fitting.key
        ]
        number_of = system_numbers(mount.name for mount in mounts)
        fittings = []
        for fitting in self.fittings:
            piece = fitting.piece
            if isinstance(piece, Mount) and not fitting.key and not piece.number:
                fitting = fitting._replace(piece=piece._replace(number=number_of[fitting.name]))
            fittings.append(fitting)
        return replace(self, fittings=fittings, rig=options)

    def least(self, look: Look) -> float:
        if not self.fittings and not self.stern:
            return 0
        reach = self._pack_freely(look).reach if self.fittings else 4
        if self._picture:
            width = usual_width(self._picture, self._frames_and_packer(look)[1].items, look)
            return max(2 * reach, 0 if look.cramped else width)
        margin = _MARGINS[look.hull] * min(1, 0.5 + reach / 24)
        if self._lines.family.swept and look.girth == 1:  # such ships are known by their wings
            margin *= 1.35
        elif look.hull == "full" and look.girth > 1:
            margin *= 0.8
        return 2 * (reach + margin)

    def least_length(self, look: Look) -> float:
        """Return a lower bound on the ship's length at any width, without growing its hull."""
        if look.hull == "none" or not self.fittings or self._picture:
            return 0
        packing = self._pack_freely(look)
        return least_length(
            self._lines, packing, ornaments=look.hull == "full", stout=look.girth > 1
        )

    def set(self, width: float, look: Look) -> list[Frame]:
        if not self.fittings and (not self.stern or look.hull == "none"):
            return []
        frame = self._with_compass(self.plan(width, look), width, look)
        return [frame] if frame.height <= look.tallest else self._strips(width, look)

    def plan(self, width: float, look: Look) -> Plan:
        """Lay out the ship as wide as the look and the width allow. Raises TooNarrowError."""
        if self._picture:
            return self._plan_on_picture(self._picture, width, look)
        frames, packer = self._frames_and_packer(look)
        margin = _MARGINS[look.hull]
        room = width - 2 * min(margin, _MARGINS["plain"] * 1.4)
        beam = min(packer.ideal_beam * look.girth, width - 1.7 * margin)
        for share in (1, 0.88, 0.76, 0.5):
            packing = self._pack(packer, beam * share, room, look)
            try:
                plan = build_plan(frames, packing, self._lines, width, look)
            except TooNarrowError:
                continue
            return plan._replace(items=(*plan.items, *self._spots(packing, look)))
        raise TooNarrowError

    def _plan_on_picture(self, picture: HullPicture, room: float, look: Look) -> Plan:
        frames, packer = self._frames_and_packer(look)
        width = min(usual_width(picture, packer.items, look), math.floor(room))
        # Places by hand are on the picture, and so they shrink with it.
        scale = width / usual_width(picture, packer.items, Look(symbol=look.symbol))
        packer = packer_of(self._items(frames, look, scale))
        beam = room if look.cramped else min(packer.ideal_beam, 0.8 * width)
        rows = self._pack(packer, min(packer.ideal_beam * look.girth, beam), room, look)
        plan, packing = picture_plan(picture, frames, packer.items, rows, room, width, look)
        return plan._replace(items=(*plan.items, *self._spots(packing, look, scale)))

    def compasses(self) -> Sequence[ArcLayout]:
        """Return the compasses that name its arcs, or none if every weapon fires all round."""
        rings = [fitting.ring for fitting in self.fittings if fitting.ring]
        if all(len(ring.held) == ring.arcs for ring in rings):
            return ()
        if self.roses is not None:
            return self.roses
        names = self.rig.arcs if self.rig else ()
        return [ArcLayout(names, rings[0].turn)] if len(names) == rings[0].arcs > 1 else ()

    @property
    def _lines(self) -> HullDesign:
        return (self.rig or default_hull_options()).lines

    @property
    def _picture(self) -> HullPicture | None:
        return self.rig.picture if self.rig else None

    @cached_property
    def _cache_by_look(self) -> dict[Look, tuple[list[Frame], Packer]]:
        return {}

    def _frames_and_packer(self, look: Look) -> tuple[list[Frame], Packer]:
        """Return the fittings' frames and their packer, which are the same at any width."""
        look = look.for_pieces
        if look not in self._cache_by_look:
            frames = [fitting.piece(look) for fitting in self.fittings]
            self._cache_by_look[look] = frames, packer_of(self._items(frames, look))
        return self._cache_by_look[look]

    def _pack_freely(self, look: Look) -> Packing:
        """Pack the fittings with no limit on the width."""
        _, packer = self._frames_and_packer(look)
        return self._pack(packer, packer.ideal_beam * min(look.girth, 2), math.inf, look)

    def _spots(self, packing: Packing, look: Look, shrinkage: float = 1) -> Iterator[Placed]:
        scale = SYMBOL / look.symbol / shrinkage
        for fitting, position in zip(self.fittings, packing.positions, strict=True):
            place = position.x * scale, (position.top + position.height / 2) * scale
            spot = Spot(fitting.name, position.width, position.height, place, fitting.source)
            yield position.x - position.width / 2, position.top, spot

    def _items(self, frames: Sequence[Frame], look: Look, shrinkage: float = 1) -> tuple[Item, ...]:
        places, scale = dict(self.rig.places if self.rig else {}), shrinkage * look.symbol / SYMBOL
        items = []
        for frame, fitting in zip(frames, self.fittings, strict=True):
            station, side = (STERN, 0) if fitting.stern else _station(fitting.ring)
            station, side = fitting.berth or (station, side)
            rank = -fitting.weight if fitting.ring else fitting.deck - fitting.weight
            place = places.pop(fitting.name, None) if places else None
            item = Item(
                width=round(frame.width, 4),
                height=round(frame.height, 4),
                corner=frame.corner,
                kind=fitting.kind,
                station=station,
                side=side,
                rank=rank,
                place=(place[0] * scale, place[1] * scale) if place else None,
                is_outboard=fitting.is_outboard,
                is_group=fitting.berth is not None,
            )
            items.append(item)
        return tuple(items)

    def _pack(self, packer: Packer, beam: float, room: float, look: Look) -> Packing:
        if look.cramped:
            taper = 1.0
        elif look.girth > 2:
            taper = 0.7
        elif look.girth > 1.5 or self.prow < 1:
            taper = 0.55
        else:
            taper = 0.38 if self._lines.family.swept else 0.42
        return packer.pack(round(beam, 1), room, taper)

    def _with_compass(self, plan: Plan, width: float, look: Look) -> Frame:
        """Draw the ship with compasses by its bow, moving it aft if they need the room."""
        layouts = self.compasses()[:2]
        compasses = [layout(look) for layout in layouts]
        radius = max((compass.width / 2 for compass in compasses), default=0)
        middle = width / 2 - radius, plan.top + radius
        above = plan.headroom(*middle, radius + 0.7, most=2 * radius) if compasses else 0
        if (above and look.girth > 1.5) or 4 * radius > width:  # a full card has no room for it
            compasses, above = [], 0
        frame = plan.framed(width, above)
        items: list[Placed] = [
            (x, 0, compass) for x, compass in zip((0, width - 2 * radius), compasses, strict=False)
        ]
        centre = width / 2, above + plan.length * 0.52
        clearance = math.dist(centre, (radius, radius)) - radius - 1 if compasses else math.inf
        bezel_radius = math.floor(min(width / 2, plan.length * 0.46, clearance) - 0.1)
        if layouts and plan.hull and look.hull == "full" and bezel_radius > plan.half_width + 2:
            items.append((*centre, bezel(layouts[0], bezel_radius)))
        height = max(frame.height, 2 * radius) if compasses else frame.height
        return Frame(width, height, (*items, *frame.items))

    def _strips(self, width: float, look: Look) -> list[Frame]:
        """Draw a ship that is too long for one card as separate rows, with no hull."""
        frames, packer = self._frames_and_packer(look)
        packing = packer.pack(beam=width, room=width, taper=1)
        frame_at = dict(zip(packing.positions, frames, strict=True))
        strips = []
        for band, top, bottom, _ in packing.bands:
            placed = tuple((width / 2 + p.x - p.width / 2, p.top - top, frame_at[p]) for p in band)
            strips.append(Frame(width, bottom - top + GAP_DOWN, placed))
        return strips


@lru_cache(maxsize=512)
def _station(ring: Ring | None) -> tuple[float, int]:
    """Return how far aft a fitting belongs, and its side: -1 port, 0 centre, 1 starboard."""
    if ring is None:
        return INTERNAL, 0
    angle = bearing(ring)
    if angle is None:
        return ALL_ROUND, 0
    if abs(angle) in (0, 180):
        return abs(angle), 0
    return abs(angle), 1 if angle > 0 else -1
