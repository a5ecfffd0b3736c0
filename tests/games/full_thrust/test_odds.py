"""Full Thrust's odds, against the rules written out afresh for icepool; and every weapon fired."""

from functools import cache

import pytest
from icepool import Die, d6

from designer.combat.stand_ins import weapon_catalogue
from designer.games.full_thrust import GAME
from designer.games.full_thrust.weapons.profiles import profiles
from designer.workspace.workspace import Workspace
from tests.games.full_thrust.test_attacks import Table
from tests.support.worked import Referee

BEAM = [(0, 0, 0, 1, 1, 2), (0, 0, 0, 0, 1, 2), (0, 0, 0, 0, 1, 1)]  # by level of screen
DEEPEST = 10
PDS = Die([0, 0, 0, 1, 1, 2]).explode([2], depth=DEEPEST)

# A ship is the boxes left in each layer from the outside in, and last the damage to its hull.


def soak(ship, points, layer):
    """Damage enters at a layer, and what that cannot hold passes inward."""
    boxes = list(ship)
    for _ in range(points):
        free = [n for n in range(layer, len(boxes) - 1) if boxes[n]]
        boxes[free[0] if free else -1] += -1 if free else 1
    return tuple(boxes)


@cache
def beam(ship, outer, screens=0, depth=0):
    faces = [soak(ship, points, outer + depth) for points in BEAM[screens]]
    if depth < DEEPEST:
        faces[5] = beam(faces[5], outer, 0, depth + 1)
    return Die(faces)


def half(ship, outer):
    return d6.map(lambda n: soak(soak(ship, n - n // 2, outer), n // 2, outer + 1))


def pierce(ship, points):
    boxes = list(ship)
    for n in range(len(boxes) - 1):
        if boxes[n] and points:
            boxes[n], points = boxes[n] - 1, points - 1
    return (*boxes[:-1], boxes[-1] + points)


def k_gun(size):
    return lambda ship, _: d6.map(lambda n: pierce(ship, size * (2 if n <= min(size, 5) else 1)))


def screened_beam(ship, outer):
    return beam(ship, outer, 1)


def plasma_die(ship, outer):
    return d6.map(lambda n: soak(ship, 0 if n == 6 else n, outer))


def plasma_cannon(ship, outer, depth=0):
    faces = [soak(ship, max(0, n - 2 - (depth == 0)), outer + depth) for n in range(1, 7)]
    if depth < DEEPEST:
        faces[5] = plasma_cannon(faces[5], outer, depth + 1)
    return Die(faces)


def volley(ships, count, shot):
    """An uncertain number of shots, which all meet the layer that was outer before the first."""

    def at(ship, shots):
        outer, after = next((n for n, left in enumerate(ship[:-1]) if left), 0), Die([ship])
        for _ in range(shots):
            after = after.map(lambda each: shot(each, outer), star=False)
        return after

    return ships.map(lambda ship: Die([count]).map(lambda n: at(ship, n)), star=False)


def less(number, kills):
    return (number - kills).map(lambda n: max(n, 0))


def hits(shots, needed):
    return shots @ (d6 >= needed).if_else(1, 0)


# At range 9, on a ship with a screen, two PDS, and layers of 2 and 3.
ATTACKS = {
    "guns": (
        "systems: [2x fire-control, beam-2 FP F FS, 2x pulse-torpedo F, k-gun-3 F, 2x k-gun-1]",
        "",
        [(2, screened_beam), (hits(2, 3), half), (hits(1, 3), k_gun(3)), (hits(2, 3), k_gun(1))],
    ),
    "salvo": ("systems: [fire-control, SMR FP F FS]", "", [(less(d6, 2 @ PDS), half)]),
    "salvoes share the PDS": (
        "systems: [fire-control, 2x SMR FP F FS]",
        "",
        [(2 @ less(d6, PDS), half)],
    ),
    "fighters": (
        "systems: [fighter-bay], loadout: [fighters]",
        "--with fighters",
        [(less(6, 2 @ PDS), screened_beam)],
    ),
    "fighters with morale": (
        "systems: [fighter-bay], loadout: [fighters]",
        "--with fighters --given morale=yes",
        [(less(6, 2 @ PDS).map(lambda n: (d6 <= n).if_else(n, 0)), screened_beam)],
    ),
    "plasma bolt": (
        "systems: [fire-control, plasma-bolt-launcher-3 FP F FS]",
        "",
        [(less(3, hits(2, 6)), plasma_die)],
    ),
    "plasma cannon": (
        "edition: continuum, systems: [fire-control, plasma-cannon-2 FP F FS]",
        "",
        [(2, plasma_cannon)],
    ),
    "fusion": (
        "edition: continuum, systems: [fire-control, 2x fusion-array F]",
        "",
        [(hits(2, 2) * 2, beam)],
    ),
}


@pytest.mark.parametrize("name", ATTACKS)
def test_an_attacks_odds(hullbox, write, name):
    firer, flags, volleys = ATTACKS[name]
    ships = Die([(2, 3, 0)])
    for count, shot in volleys:
        ships = volley(ships, count, shot)
    damage = ships.map(lambda outer, inner, hull: 5 - outer - inner + hull, star=True)
    table = Table(hullbox, write)
    table.set(firer, "edition: continuum, hull: 5, armour: [3, 2], systems: [screen-1, 2x pds]")
    result = table.attack(f"--range {6 if 'fighters' in name else 9} {flags} --odds --json")
    assert result.status == 0, result.err
    odds, expected = result.json, {str(n): float(damage.probability(n)) for n in damage}
    assert odds["mean"] == pytest.approx(float(damage.mean()))
    assert odds["distribution"] == pytest.approx({n: p for n, p in expected.items() if p}, abs=1e-8)
    assert odds["destroyed"] == pytest.approx(float(ships.marginals[2].probability(">=", 5)))


def forms(armoury, kind):
    """Each size of a system; and its first size with each option in turn."""
    sizes = list(dict(zip(range(4), armoury.examples(kind), strict=False)).values())
    if kind == "gunboats":
        sizes = ["gunboats beam=1"]
    yield from sizes
    for name, option in armoury.kinds[kind].options.items():
        if option.choices:
            yield from (f"{sizes[0]} {name}={choice}" for choice in option.choices[1:])
        elif option.is_flag:
            yield f"{sizes[0]} {name}"
        elif f"{name}=" not in sizes[0]:
            yield f"{sizes[0]} {name}=1"


TARGET = "armour=1/1,hull=3,screens=1,advanced=yes,pds=1,guns=beam-1,velocity=12,mass=60"
EDITIONS = pytest.mark.parametrize("edition", ["fleet-book", "continuum"])


def weapons_of(edition):
    """Every form of everything that fires, by kind."""
    armoury = weapon_catalogue(Workspace().rulebooks.book(GAME, None, edition))
    armed = [kind for kind, rule in armoury.kinds.items() if rule.fire]
    return {kind: {each: armoury.read(each)[1] for each in forms(armoury, kind)} for kind in armed}


@EDITIONS
def test_every_weapon_fires_and_has_odds(hullbox, write, edition):
    game = Referee(hullbox, write, "full-thrust")
    flags = "--rules continuum" if edition == "continuum" else ""
    for entries in weapons_of(edition).values():
        weapons = [
            f"{entry} mode={way.fire.mode}" if way.fire.mode else entry
            for entry, spec in entries.items()
            for way in profiles(spec)
        ]
        weapons = list(dict.fromkeys(weapons))
        for first, *rest in (weapons[n : n + 4] for n in range(0, len(weapons), 4)):
            for command, seed in (("fire", "--seed 1"), ("odds", "")):
                result = game.attack(command, first, 3, TARGET, f"{flags} {seed}", *rest)
                assert result.status == 0, (first, result.err)


@EDITIONS
def test_every_weapon_is_drawn_on_a_card_and_the_reference_page(hullbox, write, edition):
    designs = [
        {"name": kind, "edition": edition, "mass": 300, "hull": 30}
        | {"loadout" if kind in ("fighters", "gunboats") else "systems": list(entries)}
        for kind, entries in weapons_of(edition).items()
    ]
    ships = [{"design": each["name"], "name": each["name"]} for each in designs]
    write("f.yaml", {"game": "full-thrust", "name": "F", "designs": designs, "ships": ships})
    result = hullbox("print", "f.yaml", "--force", "--only", "cards,reference", "-o", "f.pdf")
    assert "bad-formula" not in result.err
    assert "f.pdf" in result.out, result.err
