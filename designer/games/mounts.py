"""Which of a ship's mounts a row of a weapon table stands for, and the arcs of each."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from designer.fleet.ship import Ship
from designer.layout.blocks import Flow
from designer.layout.frame import Frame, pad_to, row
from designer.layout.look import Look, Piece
from designer.layout.symbols import ringed_number, system_numbers
from designer.layout.table import split_evenly
from designer.layout.text import NO_BREAK, text_line
from designer.rules.systems import Spec
from designer.text.translation import tr

_MOST_RINGS = 6  # before one mention of their arcs
_LONGEST_GROUP_NAME = 3  # a longer alias is a word to type, and not a name to print


class LikeMounts(NamedTuple):
    """Mounts in a row that have the same arcs. One that has no like has no number."""

    numbers: Sequence[int]
    arcs: str


def arc_groups(ship: Ship) -> dict[str, tuple[str, ...]]:
    """Return the arcs of each short name that a game has for several together, such as `FA`."""
    groups = {}
    for name, meaning in ship.rules.arc_aliases.items():
        arcs = {arc for word in meaning.split() for arc in ship.compass.read(word)}
        if len(arcs) > 1 and len(name) <= _LONGEST_GROUP_NAME:
            groups[name.upper()] = ship.compass.ordered(arcs)
    return groups


def mounts_of(ship: Ship, specs: Collection[Spec]) -> list[LikeMounts]:
    """Return the mounts that are any of these systems, by the numbers beside their symbols."""
    systems = ship.appraisal.systems
    numbers = system_numbers(system.key for system in systems)
    own = [system for system in systems if system.spec in specs]
    mounts = []
    for arcs, alike in groupby(own, lambda system: system.spec.arcs):
        numbered = [numbers[system.key] for system in alike if numbers[system.key]]
        if numbered or arcs:
            mounts.append(LikeMounts(numbered, _arc_words(ship, arcs)))
    return mounts


def _arc_words(ship: Ship, arcs: tuple[str, ...]) -> str:
    if len(arcs) == len(ship.compass.names) > 1:
        return tr("all round")
    for name, group in arc_groups(ship).items():
        if group == arcs:
            return name
    return " ".join(arcs)


def mounts_in_words(mounts: Sequence[LikeMounts]) -> str:
    """Return mounts for a cell of a table, such as `1–2 P, 3 S`."""
    phrases = []
    for numbers, arcs in mounts:
        is_run = len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1
        listed = f"{numbers[0]}–{numbers[-1]}" if is_run else ",".join(map(str, numbers))
        phrases.append(f"{listed} {arcs}".strip().replace(" ", NO_BREAK))
    return ", ".join(phrases)


def mounts_in_a_line(mounts: Sequence[LikeMounts]) -> Flow:
    """Return mounts to go under a weapon's own table, with numbers ringed as on the ship."""
    pieces: list[Piece] = [_draw_lead] if mounts else []
    for numbers, arcs in mounts:
        few_at_a_time = split_evenly(numbers, _MOST_RINGS) if numbers else [()]
        pieces += [partial(_draw_mounts, few, arcs) for few in few_at_a_time]
    return Flow(pieces, space=1.4)


def _draw_lead(look: Look) -> Frame:
    label = text_line(tr("Mounts").upper(), look.caption, look, bold=True, colour="accent")
    return pad_to(label, label.width, text_line("", look.type, look).height)


def _draw_mounts(numbers: Sequence[int], arcs: str, look: Look) -> Frame:
    rings = row((ringed_number(number, look) for number in numbers), gap=0.3)
    return row((rings, text_line(arcs, look.type, look)), gap=0.6)
