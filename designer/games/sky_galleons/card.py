"""The flyer's card: deck plan, hull by altitude, crew by post, phases and guns."""

from collections.abc import Iterator, Sequence
from functools import partial

from designer.games.game import Face, Reference
from designer.games.mounts import mounts_in_words, mounts_of
from designer.games.sky_galleons.construction import altitudes, status
from designer.games.sky_galleons.model import COMPASS, Vessel, rule_of
from designer.games.symbols import house_rules, kinds_aboard, rules_aboard, symbol_of
from designer.layout.blocks import Beside, Figures, Section, WriteIns
from designer.layout.card import Need, Part
from designer.layout.field import Field, Fitting
from designer.layout.frame import Frame, Shape, Style
from designer.layout.look import Block, Look, Piece
from designer.layout.shapes import rectangle
from designer.layout.symbols import Mount, Ring, system_numbers
from designer.layout.table import Cell, Table, split_evenly
from designer.layout.text import NO_BREAK, Paragraph, centre_at
from designer.layout.tracks import Rows, Run, with_box_tray
from designer.rules.systems import Spec
from designer.text.words import at_least, format_value

_SPEEDS_ACROSS = 12
_DECKHOUSE = Style(3, "hull", "ink", 0.15, 0.24)
_PLAN_KEY = "Squares are shots, R is a turn to reload, circles are gunners."


def face(ship: Vessel) -> Face:
    """Return what a flyer's card shows."""
    design = ship.design
    parts = [
        Part(Field([*_guns(ship), _bridge(ship)], stern=1)),
        Part(Figures(list(_figures(ship)))),
        Part(
            Beside(
                Section("Hull · ceiling", _hull(ship)),
                Section("This turn", WriteIns(["Speed", "Altitude"], 11)),
                leads=True,
            )
        ),
        Part(Section("Crew · bridge and gunners are on deck", _crew(ship))),
        Part(Section("Critical damage", _criticals(ship))),
        Part(Section("", *_phases(ship)), Need.TABLES),
        *(Part(block, Need.WEAPONS) for block in _gunnery([ship], with_mounts=True)),
        Part(Paragraph(_PLAN_KEY, aside=True), Need.TABLES),
        *house_rules(ship),
    ]
    weight = (
        f"{format_value(ship.appraisal.mass)} of {format_value(ship.appraisal.survey.limit)} tons"
    )
    return Face(parts, [str(design.propulsion), weight], narrowest=1 / 2)


def _criticals(ship: Vessel) -> WriteIns:
    """Return a box to mark for each critical effect, with room to write its level."""
    has_boiler = ship.rules.propulsion[ship.design.propulsion].endurance
    names = [name for name in ship.rules.criticals if name != "boiler" or has_boiler]
    marks = [(f"{name}-1", ship.lost(name)) for name in names]
    return WriteIns([name.capitalize() for name in names], 9, marks)


def _figures(ship: Vessel) -> Iterator[tuple[str, str]]:
    figures = status(ship).figures
    yield "Speed", "Wind" if figures["speed"] is None else format_value(figures["speed"])
    yield "Ceiling", figures["ceiling"]
    yield "Armour", str(ship.design.armour)
    yield "Lift", format_value(round(float(figures["lift"]), 2))
    days = figures["endurance"]
    if days is not None:
        yield "Days", format_value(days if isinstance(days, str) else round(float(days), 1))


def _guns(ship: Vessel) -> Iterator[Fitting]:
    first_gunner, numbered = 1, system_numbers(system.key for system in ship.appraisal.systems)
    for key, spec, _ in ship.appraisal.systems:
        rule = rule_of(spec)
        ring = Ring(4, COMPASS.indexes(spec.arcs)) if spec.arcs else None
        mount = Mount(symbol_of(spec, ring), f"{key}-1", ship.lost(key), numbered[key])
        if not rule.range:
            facing = Ring(4, frozenset({0})) if spec.kind == "ram" else ring
            yield Fitting(mount, spec.name, facing, weight=1000, key=key)
            continue
        shots = Run(
            f"{key}-shot",
            rule.rof + rule.reload,
            labels=("",) * rule.rof + ("R",) * rule.reload,
            struck=ship.damage.marks("spent", f"{key}-shot"),
        )
        gunners = Run(
            "gunners",
            rule.crew,
            first=first_gunner,
            struck=ship.struck("gunners"),
            shape="circle",
        )
        first_gunner += rule.crew
        piece = partial(with_box_tray, mount, (shots, gunners))
        yield Fitting(piece, (spec.name, len(spec.arcs)), ring, weight=rule.damage, key=key)


def _bridge(ship: Vessel) -> Fitting:
    """Return the bridge, placed well forward, with a circle and an initial for each of its crew."""
    initials = tuple(name[0] for name in ship.rules.bridge)
    boxes = ship.appraisal.survey.tracks["bridge"].boxes
    crew = Run(
        "bridge",
        boxes,
        struck=ship.struck("bridge"),
        shape="circle",
        labels=initials,
        labels_at="over",
    )
    return Fitting(partial(_deckhouse, crew), "bridge", Ring(4, frozenset(range(4))), key="bridge")


def _deckhouse(crew: Run, look: Look) -> Frame:
    inner = crew(look)
    width, height = inner.width + 1.6, inner.height + 1.4
    walls = Shape(rectangle(width, height, 1.5), _DECKHOUSE)
    return Frame(width, height, ((0, 0, walls), centre_at(inner, width / 2, height / 2)), 1.5)


def _hull(ship: Vessel) -> Rows:
    size, lost = ship.appraisal.survey.tracks["hull"].rows[0], ship.struck("hull")
    rows = [
        (Run("hull", size, first=1 + index * size, struck=lost), name)
        for index, name in enumerate(altitudes(ship))
    ]
    return Rows(rows)


def _crew(ship: Vessel) -> Rows:
    tracks = ship.appraisal.survey.tracks
    names = {
        "deck": "Deck",
        "manoeuvre": str(ship.rules.propulsion[ship.design.propulsion].post),
        "marines": "Marines",
    }
    runs = {
        post: Run(post, tracks[post].boxes, struck=ship.struck(post), shape="circle")
        for post in names
    }
    return Rows([(runs[post], name) for post, name in names.items()], loose=True)


def _phases(ship: Vessel) -> Iterator[Block]:
    speeds = list(enumerate(ship.appraisal.survey.figures["phases"]))[1:]
    for part in split_evenly(speeds, _SPEEDS_ACROSS):
        rows = (
            (f"Phase {phase + 1}", *(str(moves[phase]) for _, moves in part))
            for phase in range(len(part[0][1]))
        )
        header = ("Move at speed", *(str(speed) for speed, _ in part))
        yield Table("l" + "c" * len(part), header, tuple(rows))


def _gun_row(spec: Spec) -> tuple[Cell, ...]:
    rule = rule_of(spec)
    return (
        Paragraph(spec.noun, str(rule.label)),
        "/".join(map(str, ("–", *rule.range)[-2:])),  # a dash if it has no close range
        rule.penetration or "–",
        str(rule.damage or "crew"),
        f"1/{rule.reload + 1}" if rule.reload else str(rule.rof),
    )


def _mounted_gun_row(gun: Spec, ship: Vessel) -> tuple[Cell, ...]:
    name, *figures = _gun_row(gun)
    alike = [spec for spec in ship.specs.values() if spec.kind == gun.kind]
    return name, mounts_in_words(mounts_of(ship, alike)), *figures


def _gunnery(ships: Sequence[Vessel], with_mounts: bool = False) -> Iterator[Block]:
    rules, chart = ships[0].rules, ships[0].chart
    assert chart
    guns = [spec for spec in kinds_aboard(ships) if rule_of(spec).range]
    figures = "Range", "Pen", "Dmg", "ROF"
    if with_mounts:
        rows = tuple(_mounted_gun_row(spec, ships[0]) for spec in guns)
        yield Table("wwcccc", ("Guns †", "Mounts", *figures), rows)
    else:
        yield Table("wcccc", ("Guns †", *figures), tuple(map(_gun_row, guns)))
    close, long = map(at_least, rules.to_hit)
    yield Paragraph(
        ", ".join(f"{row.faces}{NO_BREAK}{row.title.lower()}" for row in chart.rows) + ".†",
        f"Hit on {close} close, {long} long. Location {chart.roll}:",
    )
    text = rules.reference.get("Defensive fire")
    if text:
        yield Paragraph(str(text), "Defensive fire:")


def reference(ships: Sequence[Vessel]) -> Reference:
    """Return the key to these flyers' symbols, with their gunnery and movement tables."""
    fastest = max(ships, key=lambda ship: len(ship.appraisal.survey.figures["phases"]))
    key: list[tuple[Piece | None, str, str]] = [
        (Mount(symbol_of(entry.spec)), entry.name, entry.text)
        for entry in rules_aboard(ships)
        if entry.text or not rule_of(entry.spec).range
    ]
    blocks = [Section("", *_gunnery(ships)), Section("", *_phases(fastest))]
    posts = ", ".join(f"{post[0]} {post.lower()}" for post in ships[0].rules.bridge)
    return Reference([*key, (None, "Bridge", f"{posts}.")], blocks)
