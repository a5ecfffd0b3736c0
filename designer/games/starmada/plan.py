"""A Starmada ship: each mount on the hull where it points, and the equipment aft."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from designer.games.starmada.batteries import Gun, armament
from designer.games.starmada.construction import equipment
from designer.games.starmada.model import ARCS, RINGS, SECTORS, Vessel
from designer.layout.blocks import labelled
from designer.layout.field import Field, Fitting
from designer.layout.ship.compass import ArcLayout
from designer.layout.symbols import Mount, Ring, Symbol, numbers
from designer.layout.text import NO_BREAK
from designer.layout.tracks import Run

_LIKE_DIGITS = "IO"
ROSES = tuple(ArcLayout(*ring) for ring in RINGS)


def letters(guns: Sequence[Gun]) -> list[str]:
    """A letter for each battery's mounts: the first in its name that no earlier one has."""
    chosen: list[str] = []
    for number, gun in enumerate(guns, start=1):
        initials = [part[0] for part in reversed(gun.name.split())]
        options = (
            each.upper() for each in (*initials, *gun.name) if each.isascii() and each.isalpha()
        )
        chosen.append(
            next((each for each in options if each not in (*chosen, *_LIKE_DIGITS)), str(number))
        )
    return chosen


def plan(ship: Vessel) -> Field:
    """The ship's mounts and equipment, with a compass for each set of arcs that it uses."""
    guns = armament(ship)
    used = {arc for gun in guns for bank in gun.banks for arc in bank.arcs}
    roses = [rose for rose in ROSES if used.intersection(rose.names)]
    return Field([*_mounts(ship, guns), *_equipment(ship)], stern=1, roses=roses)


@lru_cache(maxsize=256)
def _ring(arcs: str) -> Ring:
    """Six wedges if the arcs are all of one set. Those of both overlap, and so take twelve."""
    known = [arc for arc in arcs if arc in ARCS]
    for rose in ROSES:
        if set(known) <= set(rose.names):
            return Ring(6, frozenset(map(rose.names.index, known)), rose.turn)
    return Ring(12, frozenset(start // 30 for arc in known for start in SECTORS[arc]), 15)


def _mounts(ship: Vessel, guns: Sequence[Gun]) -> Iterator[Fitting]:
    numbered = numbers(key for gun in guns for key, _ in gun.mounts)
    for gun, letter in zip(guns, letters(guns), strict=True):
        for key, bank in gun.mounts:
            ring, gone = _ring(bank.arcs), ship.lost(key) or ship.used_up(key)
            symbol = Symbol(
                "circle", f"{bank.barrels}{letter}" if bank.barrels > 1 else letter, ring
            )
            mount = Mount(symbol, f"{key}-1", gone, numbered[key])
            yield Fitting(
                mount,
                (letter, len(ring.held)),
                ring,
                weight=gun.range,
                key=key,
                source=gun.place.key[-2:],
            )


def _equipment(ship: Vessel) -> Iterator[Fitting]:
    systems = equipment(ship.appraisal.systems)
    numbered = numbers(system.key for system in systems)
    for key, spec, _ in systems:
        name = f"{spec.title}{NO_BREAK}{numbered[key]}" if numbered[key] else spec.title
        box = labelled(Run(key, 1, struck=ship.lost(key)), name, below=True)
        yield Fitting(box, spec.name, key=key)
