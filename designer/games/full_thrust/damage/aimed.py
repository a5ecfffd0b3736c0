"""Hits on a target's systems: needle beams, which put them out, and EMP hits, which test them."""

from collections.abc import Sequence
from itertools import cycle

from designer.combat.events import Events
from designer.dice.roller import Dice
from designer.games.full_thrust.damage.thresholds import knock_out, working_parts
from designer.games.full_thrust.events import DamageEvent, SideEffect
from designer.games.full_thrust.weapons.shots import Shot, shots_of
from designer.games.full_thrust.weapons.targets import FiredVolley, ShipAttack


def strike_systems(
    attack: ShipAttack, rolled: Sequence[FiredVolley], hull_lost: int, dice: Dice
) -> None:
    """Put out the systems that these volleys knock out. The target is about to lose `hull_lost`."""
    target = attack.target
    needles = needle_results(rolled)
    aimed = zip(cycle(attack.at), needles)
    failed = list(dict.fromkeys(system for system, is_out in aimed if is_out))
    if failed:
        target.events.add_once(DamageEvent.NEEDLE_IS_LASTING())
    elif any(needles):
        target.events.add_once(DamageEvent.NEEDLE_UNAIMED())
    tests = test_shots(rolled)
    if tests:
        hull = target.tracks["hull"]
        marked = target.before.damage.on("hull")
        rows_finished = hull.rows_lost(marked + hull_lost) - hull.rows_lost(marked)
        systems = _systems_to_test(attack, tests[0])
        failed += roll_tests(tests, systems, dice, target.events, bonus=rows_finished)
    for system in failed:
        knock_out(target, system)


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
    if not (tests and systems):
        return []
    formula = tests[0].profile.fire.tests
    assert formula
    needed = tests[0].value(formula, hits=len(tests)) - bonus
    failed = []
    for _, system in zip(tests, cycle(systems)):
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
