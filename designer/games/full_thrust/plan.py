"""The plan on a Full Thrust card: a symbol for every system, placed where it points."""

from collections.abc import Sequence
from functools import lru_cache, partial

from designer.arithmetic import ceil_div
from designer.games.full_thrust.loadout import STANDARD, rounds_aboard
from designer.games.full_thrust.model import Vessel, rule_of
from designer.games.full_thrust.mounts import magazines, mass_of, rounds_in, turrets, with_role
from designer.games.full_thrust.stern import stern_fittings
from designer.games.symbols import symbol_of
from designer.layout import shapes
from designer.layout.blocks import with_label
from designer.layout.field import Field, Fitting, bearing
from designer.layout.frame import (
    BOX,
    INSET,
    SOLID,
    WIRE,
    Box,
    Frame,
    Path,
    Placed,
    Shape,
    column,
    per_row,
    row,
)
from designer.layout.look import Look, Piece
from designer.layout.symbols import Mount, Ring, Symbol, system_numbers, with_number
from designer.layout.tracks import Run
from designer.rules.appraisal import even_rows
from designer.rules.arcs import Compass
from designer.rules.systems import Fitted, Spec
from designer.text.translation import cached_by_translation, tr
from designer.text.words import format_value

_SHORTENED = {"advanced": "adv.", "high-intensity": "HI"}
_UNTAGGED = ("mass", "magazine", "turret", "holds", "mines", "torpedoes", "ratio")
_SALVOES_ACROSS, _LINKED_ACROSS = 4, 3
_ARROWHEAD = shapes.polygon((0, -0.5), (0.42, 0.5), (0, 0.26), (-0.42, 0.5))


@lru_cache(maxsize=1024)
def _ring(spec: Spec, compass: Compass, beta: bool) -> Ring | None:
    """Return a system's arcs, which are turned by 30° in the `beta` orientation."""
    if not spec.arcs:
        return None
    return Ring(len(compass.names), compass.indexes(spec.arcs), turn=30 if beta else 0)


@cached_by_translation(maxsize=1024)
def _symbol(spec: Spec, ring: Ring | None = None) -> Symbol:
    symbol = symbol_of(spec, ring)
    if spec.rule.label == "-" or rule_of(spec).role == "screen":
        return symbol._replace(label="")
    return symbol


def _tag(spec: Spec) -> str:
    """Return the word or two under a symbol that say how the system differs from the default."""
    words = [
        word.replace("=", " ") for word in spec.chosen if word.partition("=")[0] not in _UNTAGGED
    ]
    if spec.rule.label == "-" and spec.name != spec.kind and rule_of(spec).role != "screen":
        words.insert(0, str(spec.size))
    if spec.rule.borrowed_symbol and spec.rule.symbol:
        words.insert(0, spec.noun)
    words = [word.upper() if len(word) == 2 else word for word in words]
    return " ".join(tr(_SHORTENED.get(word, word)) for word in words)


class _SystemDrawer:
    """Draws one ship's systems."""

    def __init__(self, ship: Vessel) -> None:
        self.ship, self.design = ship, ship.appraisal
        self.beta = ship.design.orientation == "beta"
        self.rounds = rounds_aboard(ship)
        self.numbers = system_numbers(system.key for system in self.design.systems)
        groups = with_role(ship.loadout, "bay")
        bays = (bay.key for bay in with_role(self.design.systems, "bay"))
        self.wings = dict(zip(bays, groups, strict=False))

    def ring(self, spec: Spec) -> Ring | None:
        """Return a system's arcs on this ship, if it has any."""
        return _ring(spec, self.ship.compass, self.beta)

    def pieces(self, system: Fitted) -> list[Piece]:
        """Return what is drawn for one system: its symbols, and any ammunition."""
        key, spec, _ = system
        rule, lost = rule_of(spec), self.ship.damage.marks("out", key)
        parts, number = self.design.survey.outs.get(key, 0), self.numbers[key]
        if rule.role == "magazine":
            types = [salvo.kind for salvo in self.rounds[key]]
            first, spent = self._first_box(key), self._spent("salvo")
            box = partial(
                _magazine, key=key, types=types, first=first, spent=spent, lost=bool(lost)
            )
            return [partial(_in_line, [box], number=number)]
        if rule.role == "hold":
            mass = mass_of(spec, self.design.scope)
            first_size, *sizes = even_rows(int(mass), parts or 1)
            labels = map(format_value, (first_size + mass % 1, *sizes))
            boxes = [
                Mount(Symbol("", f"{rule.label} {text}"), f"{key}-{n + 1}", n + 1 in lost)
                for n, text in enumerate(labels)
            ]
            return [partial(_in_pairs, boxes, number)]
        shape, tag = _symbol(spec, self.ring(spec)), _tag(spec)
        if key in self.wings:
            wing_type = str(self.wings[key].spec.options.get("type", "f"))
            shape = shape._replace(label=wing_type[0].upper())
        if rule.draws:
            scope = {**self.design.scope, **spec.scope, "mass": mass_of(spec, self.design.scope)}
            power = tr("{n} power", n=format_value(rule.draws.number(scope)))
            tag = f"{tag} {power}".strip()
        fired = self.ship.used_up(key)
        pieces: list[Piece] = [
            Mount(shape, f"{key}-{n + 1}", n + 1 in lost or fired, number) for n in range(parts)
        ]
        rounds = rounds_in(spec)
        if rounds:
            store = str(rule.rounds)
            first, spent = self._first_box(key), self._spent(store)
            run = Run(
                store,
                rounds,
                first=first,
                struck=spent,
                shape="circle",
                across=3 if rounds < 7 else 5,
            )
            pieces = [partial(_stacked, partial(_in_line, pieces), run)]
        return [with_label(piece, tag, below=True) for piece in pieces] if tag else pieces

    def _first_box(self, key: str) -> int:
        return self.rounds[key][0].box if self.rounds[key] else 1

    def _spent(self, store: str) -> frozenset[int]:
        return self.ship.damage.marks("spent", store)


def plan(ship: Vessel) -> Field:
    """Return the plan of a ship's systems, with weapons wired to their magazines and turrets."""
    systems, drawer = ship.appraisal.systems, _SystemDrawer(ship)
    # A hub is a magazine or a turret, and its spokes are the weapons that it serves.
    hubs = {key: hub.key for key, hub in (magazines(systems) | turrets(systems)).items() if hub}
    hubs = {key: hub for key, hub in hubs.items() if hub not in hubs}
    spokes: dict[str, list[Fitted]] = {}
    for system in systems:
        if system.key in hubs:
            spokes.setdefault(hubs[system.key], []).append(system)
    fittings = []
    for system in systems:
        key, spec, _ = system
        if key in hubs:
            continue
        if key in spokes:
            fittings.append(_hub_fitting(drawer, system, spokes[key]))
            continue
        pieces, ring = drawer.pieces(system), drawer.ring(spec)
        weight = float(mass_of(spec, ship.appraisal.scope)) if ring else 0
        kind, deck = (spec.name, len(spec.arcs)), rule_of(spec).deck
        fittings += [Fitting(piece, kind, ring, weight, deck=deck, key=key) for piece in pieces]
    return Field([*fittings, *stern_fittings(ship)], stern=1)


def _hub_fitting(drawer: _SystemDrawer, hub: Fitted, spokes: Sequence[Fitted]) -> Fitting:
    """Return one fitting for a magazine or turret and its weapons, from port to starboard."""
    hub_pieces = drawer.pieces(hub)
    no_arcs = Ring(len(drawer.ship.compass.names), frozenset())
    rings = {spoke.key: drawer.ring(spoke.spec) or no_arcs for spoke in spokes}
    spoke_pieces = []
    for spoke in sorted(spokes, key=lambda spoke: bearing(rings[spoke.key]) or 0):
        spoke_pieces += drawer.pieces(spoke)
    all_arcs = frozenset[int]().union(*(ring.held for ring in rings.values()))
    ring = drawer.ring(hub.spec) or rings[spokes[0].key]._replace(held=all_arcs)
    piece = partial(_wired_to_hub, spoke_pieces, hub_pieces)
    return Fitting(piece, hub.spec.kind, ring, weight=-1, key=hub.key)


def _in_pairs(pieces: Sequence[Piece], number: int, look: Look) -> Frame:
    pairs = (_in_line(pieces[start : start + 2], look) for start in range(0, len(pieces), 2))
    return with_number(column(pairs, 0.5, 0.5), number, look)


def _stacked(above: Piece, below: Piece, look: Look) -> Frame:
    return column((above(look), below(look)), 0.5, 0.5)


def _in_line(pieces: Sequence[Piece], look: Look, number: int = 0) -> Frame:
    return with_number(row((piece(look) for piece in pieces), 0.5), number, look)


def _wired_to_hub(spokes: Sequence[Piece], hub: Sequence[Piece], look: Look) -> Frame:
    """Draw weapons above their magazine or turret, with a line to each."""
    frames = [spoke(look) for spoke in spokes]
    rows = [row(frames[i : i + _LINKED_ACROSS], 1) for i in range(0, len(frames), _LINKED_ACROSS)]
    base = _in_line(hub, look)
    whole = column((*rows, base), 1.1, 0.5)
    wires: list[Placed] = []
    for left, top, spoke_row in whole.items[:-1]:
        assert isinstance(spoke_row, Frame)
        for x, y, frame in spoke_row.items:
            assert isinstance(frame, Frame)
            start = left + x + frame.width / 2, top + y + frame.width / 2
            end = (
                whole.width / 2 + (start[0] - whole.width / 2) * 0.2,
                whole.height - base.height / 2,
            )
            wires.append((*start, Shape(shapes.line(end[0] - start[0], end[1] - start[1]), WIRE)))
    return whole._replace(items=(*wires, *whole.items))


def _magazine(
    look: Look, *, key: str, types: Sequence[str], first: int, spent: frozenset[int], lost: bool
) -> Frame:
    """Draw a box with an arrowhead for each salvo: hollow if standard, and filled in if not."""
    side, across = max(look.box, 3.0), per_row(len(types), _SALVOES_ACROSS)
    down = max(1, ceil_div(len(types), across))
    width, height = across * side + 1.4, down * (side + 0.3) + 1.1
    items: list[Placed] = [(0, 0, Box(shapes.rectangle(width, height, 0.6), BOX, f"{key}-1", lost))]
    for index, kind in enumerate(types):
        x, y = 0.7 + (index % across + 0.5) * side, 0.7 + side / 2 + index // across * (side + 0.3)
        number = first + index
        items.append((x, y, Box(_arrowhead(side), BOX, f"salvo-{number}", number in spent)))
        if kind != STANDARD:
            items.append((x, y + side * 0.05, Shape(_arrowhead(side * 0.62), SOLID)))
        if kind not in (STANDARD, "er"):
            dot = Shape(shapes.circle(side * 0.1), INSET._replace(layer=SOLID.layer + 1))
            items.append((x, y + side * 0.08, dot))
    return Frame(width, height, tuple(items))


@lru_cache(maxsize=32)
def _arrowhead(side: float) -> Path:
    return shapes.transform(_ARROWHEAD, side)


def key_symbol(spec: Spec) -> Piece | None:
    """Return a system's symbol for the reference page's key, if it has one."""
    role = rule_of(spec).role
    if role == "magazine":
        return partial(
            _magazine, key="magazine", types=[STANDARD], first=1, spent=frozenset(), lost=False
        )
    if role == "hold":
        return Mount(Symbol("", str(spec.rule.label)))
    return None if role == "generator" else Mount(_symbol(spec))
