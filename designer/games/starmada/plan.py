"""The plan on a Starmada card: each mount on the hull where it points, and the equipment aft."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from string import ascii_letters

from designer.games.starmada.batteries import Gun, ship_guns
from designer.games.starmada.construction import equipment
from designer.games.starmada.model import ARCS, RINGS, SECTORS, Vessel
from designer.layout.blocks import with_label
from designer.layout.field import Field, Fitting
from designer.layout.ship.compass import ArcLayout
from designer.layout.symbols import Mount, Ring, Symbol, system_numbers
from designer.layout.text import NO_BREAK
from designer.layout.tracks import Run
from designer.text.translation import tr

_LIKE_DIGITS = "IO"
ROSES = tuple(ArcLayout(*ring) for ring in RINGS)


def battery_letters(guns: Sequence[Gun]) -> list[str]:
    """Return a letter from each battery's name that no earlier one has, or else its number."""
    chosen: list[str] = []
    for number, gun in enumerate(guns, start=1):
        initials = [word[0] for word in reversed(gun.name.split())]
        letters = [char.upper() for char in (*initials, *gun.name) if char in ascii_letters]
        free = [letter for letter in letters if letter not in (*chosen, *_LIKE_DIGITS)]
        chosen.append(free[0] if free else str(number))
    return chosen


def plan(ship: Vessel) -> Field:
    """Return the ship's mounts and equipment, with a compass for each set of arcs that it uses."""
    guns = ship_guns(ship)
    banks = chain.from_iterable(gun.banks for gun in guns)
    used = set("".join(bank.arcs for bank in banks))
    roses = [rose for rose in ROSES if used.intersection(rose.names)]
    return Field([*_mounts(ship, guns), *_equipment(ship)], stern=1, roses=roses)


@lru_cache(maxsize=256)
def _ring(arcs: str) -> Ring:
    """Return six wedges if the arcs are all of one set. The sets overlap, so a mix needs twelve."""
    known = [arc for arc in arcs if arc in ARCS]
    for rose in ROSES:
        if set(known) <= set(rose.names):
            return Ring(6, frozenset(map(rose.names.index, known)), rose.turn)
    sectors = chain.from_iterable(SECTORS[arc] for arc in known)
    return Ring(12, frozenset(start // 30 for start in sectors), turn=15)


def _mounts(ship: Vessel, guns: Sequence[Gun]) -> Iterator[Fitting]:
    numbered = system_numbers(key for key, _ in chain.from_iterable(gun.mounts for gun in guns))
    for gun, letter in zip(guns, battery_letters(guns), strict=True):
        for key, bank in gun.mounts:
            ring, struck = _ring(bank.arcs), ship.lost(key) or ship.used_up(key)
            symbol = Symbol(
                "circle", f"{bank.barrels}{letter}" if bank.barrels > 1 else letter, ring
            )
            mount = Mount(symbol, f"{key}-1", struck, numbered[key])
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
    numbered = system_numbers(system.key for system in systems)
    for key, spec, _ in systems:
        name = tr(spec.title) + (f"{NO_BREAK}{numbered[key]}" if numbered[key] else "")
        box = with_label(Run(key, 1, struck=ship.lost(key)), name, below=True)
        yield Fitting(box, spec.name, key=key)
