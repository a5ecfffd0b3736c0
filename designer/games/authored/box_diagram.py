"""What a box diagram adds to a game file's card: tracks inside the hull, and arming circles."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from designer.arithmetic import ceil_div
from designer.games.authored.arming import arming_dials, arming_track
from designer.games.authored.model import Vessel, title_of
from designer.layout.blocks import Flow, Section
from designer.layout.box_groups import BoxGroup, usual_across
from designer.layout.field import Fitting
from designer.layout.frame import Frame, row
from designer.layout.look import Block, Look
from designer.layout.symbols import ringed_number, system_numbers
from designer.layout.text import Paragraph, text_line
from designer.layout.tracks import Run
from designer.text.translation import (
    tr,
)
from designer.text.words import format_value

_MOST_IN_HULL = 120  # boxes of one track. A longer one is listed, as if it had no place
_OUTBOARD_LINES = 4  # a group at the side that has so many is too long for a row of symbols
_SIDE_NAMES = {-1: "port", 1: "starboard"}


def hull_tracks(ship: Vessel) -> list[str]:
    """Return the tracks that are drawn inside this ship's hull."""
    tracks = ship.appraisal.survey.tracks
    placed = [name for name, rule in ship.rules.tracks.items() if rule.place]
    return [name for name in placed if 0 < tracks[name].boxes <= _MOST_IN_HULL]


def group_fittings(name: str, run: Run, ship: Vessel) -> Iterator[Fitting]:
    """Yield a track as one group of boxes; or as two, of which the port one has the first half."""
    rule = ship.rules.tracks[name]
    assert rule.place
    station, sides = rule.place
    halves = run.split(ceil_div(run.boxes, len(sides)))
    if len(halves) < len(sides):  # a single box cannot be shared
        sides = (0,)
    across = usual_across(halves[0].boxes, is_at_side=sides != (0,))
    if rule.across or "rows" in rule.model_fields_set:
        across = max(ship.appraisal.survey.tracks[name].rows)
    for side, half in zip(sides, halves, strict=True):
        group = BoxGroup(tr(title_of(name, rule.name)), half, across)
        yield Fitting(
            group,
            kind=name,
            deck=list(ship.rules.tracks).index(name),
            key=f"{name}-{_SIDE_NAMES[side]}" if len(sides) > 1 else name,
            berth=(station, side),
            is_outboard=bool(side) and ceil_div(halves[0].boxes, across) >= _OUTBOARD_LINES,
        )


def arming_block(ship: Vessel) -> Block:
    """Return a row of circles for each weapon that must be armed."""
    numbers = system_numbers(system.key for system in ship.appraisal.systems)
    pieces = []
    starts: dict[str, dict[int, list[int]]] = {}  # by weapon and start, the numbers of its mounts
    for dial in arming_dials(ship):
        spec, number = ship.specs[dial.weapon], numbers[dial.weapon]
        has_short_name = spec.rule.label and spec.name == spec.kind
        label = str(spec.rule.label) if has_short_name else tr(spec.title)
        circles = Run(arming_track(dial.weapon), dial.high, shape="circle")
        pieces.append(partial(_labelled, label, number, circles))
        starts.setdefault(tr(spec.title), {}).setdefault(dial.start, []).append(number)
    notes = [note for weapon, own in starts.items() for note in _start_notes(weapon, own)]
    footnote = [Paragraph(" ".join(notes), aside=True)] if notes else []
    title = f"{tr('Arming')} · {tr('one a turn; fires when full')}"
    return Section(title, Flow(pieces, space=2.5), *footnote)


def _start_notes(weapon: str, mounts_by_start: Mapping[int, Sequence[int]]) -> Iterator[str]:
    """Yield how far a weapon is armed at first. Its mounts are named only if they differ."""
    for start, numbers in mounts_by_start.items():
        name = f"{weapon} {format_value(numbers)}" if len(mounts_by_start) > 1 else weapon
        if start:
            yield tr("{weapon} starts with {n}.", weapon=name, n=start)


def _labelled(label: str, number: int, circles: Run, look: Look) -> Frame:
    name = [text_line(label, look.type, look, bold=True)]
    if number:
        name.append(ringed_number(number, look))
    return row((row(name, gap=0.4), circles(look)), gap=1.2)
