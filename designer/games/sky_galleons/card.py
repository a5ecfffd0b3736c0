"""The flyer's card: deck plan, hull by altitude, crew by post, phases and guns."""

from collections.abc import Iterator, Sequence
from functools import partial

from designer.games.game import Face, Reference
from designer.games.mounts import mounts_in_words, mounts_of
from designer.games.sky_galleons.construction import altitudes, status
from designer.games.sky_galleons.model import COMPASS, Vessel, rule_of
from designer.games.symbols import house_rules, kinds_aboard, rules_aboard, symbol_of
from designer.layout.blocks import Beside, Figures, Section, WriteIns
from designer.layout.card import Need, Part, essential, optional
from designer.layout.field import Field, Fitting
from designer.layout.frame import Frame, Shape, Style
from designer.layout.look import Block, Look, Piece
from designer.layout.shapes import rectangle
from designer.layout.symbols import Mount, Ring, system_numbers
from designer.layout.table import Cell, Table, split_evenly
from designer.layout.text import NO_BREAK, Paragraph, centre_at
from designer.layout.tracks import Rows, Run, with_box_tray
from designer.rules.systems import Spec
from designer.text.translation import tr, tr_each, tr_number
from designer.text.words import at_least

_SPEEDS_ACROSS = 12
_DECKHOUSE = Style(3, "hull", "ink", 0.15, 0.24)
_PLAN_KEY = "Squares are shots, R is a turn to reload, circles are gunners."


def face(ship: Vessel) -> Face:
    """Return what a flyer's card shows."""
    hull = Section(f"{tr('Hull')} · {tr('ceiling')}", _hull(ship))
    this_turn = Section(tr("This turn"), WriteIns(tr_each("Speed", "Altitude"), 11))
    crew = Section(f"{tr('Crew')} · {tr('bridge and gunners are on deck')}", _crew(ship))
    gunnery = _gunnery([ship], with_mounts=True)
    parts = [
        *essential("plan", Part(Field([*_guns(ship), _bridge(ship)], stern=1))),
        *optional("figures", Part(Figures(list(_figures(ship))))),
        *essential("hull", Part(Beside(hull, this_turn, leads=True))),
        *essential("crew", Part(crew)),
        *essential("criticals", Part(Section(tr("Critical damage"), _criticals(ship)))),
        *optional("phases", Part(Section("", *_phases(ship)), Need.TABLES)),
        *optional("weapons", *(Part(block, Need.WEAPONS) for block in gunnery)),
        *optional("legend", Part(Paragraph(tr(_PLAN_KEY), aside=True), Need.TABLES)),
        *house_rules(ship),
    ]
    used, limit = tr_number(ship.appraisal.mass), tr_number(ship.appraisal.survey.limit)
    facts = [tr(ship.design.propulsion), tr("{n} of {total} tons", n=used, total=limit)]
    return Face(parts, facts, narrowest=1 / 2)


def _criticals(ship: Vessel) -> WriteIns:
    """Return a box to mark for each critical effect, with room to write its level."""
    has_boiler = ship.rules.propulsion[ship.design.propulsion].endurance
    names = [name for name in ship.rules.criticals if name != "boiler" or has_boiler]
    marks = [(f"{name}-1", ship.lost(name)) for name in names]
    return WriteIns([tr(name.capitalize()) for name in names], 9, marks)


def _figures(ship: Vessel) -> Iterator[tuple[str, str]]:
    figures = status(ship).figures
    yield tr("Speed"), tr("Wind") if figures["speed"] is None else tr_number(figures["speed"])
    yield tr("Ceiling"), tr(figures["ceiling"])
    yield tr("Armour"), str(ship.design.armour)
    yield tr("Lift"), tr_number(round(float(figures["lift"]), 2))
    days = figures["endurance"]
    if days is not None:
        yield tr("Days"), tr_number(tr(days) if isinstance(days, str) else round(float(days), 1))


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
    initials = tuple(tr(name)[:1] for name in ship.rules.bridge)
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
        (Run("hull", size, first=1 + index * size, struck=lost), tr(name))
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
    return Rows([(runs[post], tr(name)) for post, name in names.items()], loose=True)


def _phases(ship: Vessel) -> Iterator[Block]:
    speeds = list(enumerate(ship.appraisal.survey.figures["phases"]))[1:]
    for part in split_evenly(speeds, _SPEEDS_ACROSS):
        rows = (
            (tr("Phase {n}", n=phase + 1), *(str(moves[phase]) for _, moves in part))
            for phase in range(len(part[0][1]))
        )
        header = (tr("Move at speed"), *(str(speed) for speed, _ in part))
        yield Table("l" + "c" * len(part), header, tuple(rows))


def _gun_row(spec: Spec) -> tuple[Cell, ...]:
    rule = rule_of(spec)
    return (
        Paragraph(tr(spec.noun), str(rule.label)),
        "/".join(map(str, ("–", *rule.range)[-2:])),  # a dash if it has no close range
        rule.penetration or "–",
        str(rule.damage or tr("crew")),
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
    title, figures = f"{tr('Guns')} †", tr_each("Range", "Pen", "Dmg", "ROF")
    if with_mounts:
        rows = tuple(_mounted_gun_row(spec, ships[0]) for spec in guns)
        yield Table("wwcccc", (title, tr("Mounts"), *figures), rows)
    else:
        yield Table("wcccc", (title, *figures), tuple(map(_gun_row, guns)))
    close, long = map(at_least, rules.to_hit)
    yield Paragraph(
        ", ".join(f"{row.faces}{NO_BREAK}{tr(row.title.lower())}" for row in chart.rows) + ".†",
        tr(
            "Hit on {close} close, {long} long. Location {roll}:",
            close=close,
            long=long,
            roll=chart.roll,
        ),
    )
    text = rules.reference.get("Defensive fire")
    if text:
        yield Paragraph(tr(text), tr("Defensive fire:"))


def reference(ships: Sequence[Vessel]) -> Reference:
    """Return the key to these flyers' symbols, with their gunnery and movement tables."""
    fastest = max(ships, key=lambda ship: len(ship.appraisal.survey.figures["phases"]))
    key: list[tuple[Piece | None, str, str]] = [
        (Mount(symbol_of(entry.spec)), entry.name, entry.text)
        for entry in rules_aboard(ships)
        if entry.text or not rule_of(entry.spec).range
    ]
    blocks = [Section("", *_gunnery(ships)), Section("", *_phases(fastest))]
    posts = ", ".join(f"{tr(post)[:1]} {tr(post.lower())}" for post in ships[0].rules.bridge)
    return Reference([*key, (None, tr("Bridge"), f"{posts}.")], blocks, weapons=blocks[:1])
