"""Hits on a target's systems: needle beams, which put them out, and EMP hits, which test them."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from designer.combat.events import Events
from designer.dice.roller import Dice
from designer.games.full_thrust.damage.thresholds import knock_out, ruin, working_parts
from designer.games.full_thrust.events import DamageEvent, ShipWounds, SideEffect
from designer.games.full_thrust.weapons.shots import Shot, shots_of
from designer.games.full_thrust.weapons.targets import FiredVolley, ShipAttack

# The deferred notes of tests: how many are on a system, and the roll that they all fail on.
_TESTS_ON = "tests on "
_TESTS_FAIL_ON = "tests fail on"


def strike_systems(
    attack: ShipAttack, rolled: Sequence[FiredVolley], hull_lost: int, dice: Dice
) -> None:
    """Put out the systems that these volleys knock out. The target is about to lose `hull_lost`."""
    target = attack.target
    needles = needle_results(rolled)
    aimed = zip(cycle(attack.at), needles)
    failed = list(dict.fromkeys(system for system, is_out in aimed if is_out))
    if any(needles) and not failed:
        target.events.add_once(DamageEvent.NEEDLE_UNAIMED())
    tests = test_shots(rolled)
    tested = []
    if tests and target.waits:
        _defer_tests(target, tests, _systems_to_test(attack, tests[0]))
    elif tests:
        hull = target.tracks["hull"]
        marked = target.damage.on("hull")
        rows_finished = hull.rows_lost(marked + hull_lost) - hull.rows_lost(marked)
        systems = _systems_to_test(attack, tests[0])
        tested = roll_tests(tests, systems, dice, target.events, bonus=rows_finished)
    for system in failed:
        knock_out(target, system)
        ruin(target, system)
    for system in tested:
        knock_out(target, system)


def _defer_tests(target: ShipWounds, tests: Sequence[Shot], systems: Sequence[str]) -> None:
    """Note the tests, since the turn's total on one ship says how hard each is."""
    notes = target.deferred
    for system in _deal(systems, len(tests)):
        notes[_TESTS_ON + system] = notes.get(_TESTS_ON + system, 0) + 1
    if systems:
        notes[_TESTS_FAIL_ON] = _fails_on(tests[0], hits=len(_noted_tests(notes)))
        target.report(DamageEvent.TESTS_WAIT, amount=len(tests))


def _noted_tests(notes: Mapping[str, int]) -> list[str]:
    systems = []
    for note, count in notes.items():
        if note.startswith(_TESTS_ON):
            systems += [note.removeprefix(_TESTS_ON)] * count
    return systems


def make_deferred_tests(
    wounds: ShipWounds, notes: Mapping[str, int], rows_finished: int, dice: Dice
) -> None:
    """Roll the tests that have waited for the end of the turn's fire."""
    needed = notes.get(_TESTS_FAIL_ON, 0) - rows_finished
    for system in _roll_each(_noted_tests(notes), needed, dice, wounds.events):
        knock_out(wounds, system)


def needle_results(rolled: Sequence[FiredVolley]) -> list[bool]:
    """Return whether each needle puts out what it is aimed at. A gun's best die counts."""
    results = []
    for volley in rolled:
        dice = [effect.amount for effect in volley.effects if effect.kind is SideEffect.NEEDLE]
        if not dice:
            continue
        is_launched = shots_of(volley.group)[0].profile.fire.threat
        each = 1 if is_launched else max(1, len(dice) // volley.group.count)
        results += [any(dice[first : first + each]) for first in range(0, len(dice), each)]
    return results


def test_shots(rolled: Sequence[FiredVolley]) -> list[Shot]:
    """Return the shot of each hit that tests a system."""
    shots = []
    for volley in rolled:
        shots += [effect.detail for effect in volley.effects if effect.kind is SideEffect.TEST]
    return shots


def roll_tests(
    tests: Sequence[Shot], systems: Sequence[str], dice: Dice, events: Events, bonus: int = 0
) -> list[str]:
    """Put each hit's test on the next of these systems, and return those that fail."""
    if not tests:
        return []
    needed = _fails_on(tests[0], hits=len(tests)) - bonus
    return _roll_each(_deal(systems, len(tests)), needed, dice, events)


def _deal(systems: Sequence[str], count: int) -> list[str]:
    return list(islice(cycle(systems), count))


def _fails_on(shot: Shot, hits: int) -> int:
    formula = shot.profile.fire.tests
    assert formula
    return shot.value(formula, hits=hits)


def _roll_each(systems: Sequence[str], needed: int, dice: Dice, events: Events) -> list[str]:
    failed = []
    for system in systems:
        roll = dice.roll(f"the test on {system}")
        code = DamageEvent.TEST_FAILED if roll >= needed else DamageEvent.TEST_PASSED
        events.append(code(dice=(roll,), system=system, needed=needed))
        if roll >= needed:
            failed.append(system)
    return failed


def _systems_to_test(attack: ShipAttack, shot: Shot) -> list[str]:
    """Return those that were aimed at, or else all that the shot can reach."""
    ship = attack.target.before
    reachable = []
    for name, _ in working_parts(ship):
        kind = ship.specs[name].kind if name in ship.specs else name
        if kind in shot.profile.fire.reaches:
            reachable.append(name)
    return [name for name in attack.at if name in reachable] or reachable
