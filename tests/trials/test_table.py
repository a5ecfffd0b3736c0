"""Moves, measures and strikes, each against a figure that is worked out by hand."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.combat.moves import Motion, bearing, direction, hex_distance, nearest_hex
from designer.combat.rules import combat_of
from designer.trials.trial import Plan
from tests.trials.fleets import SMALL, fleet, sample, trial_of

TARGET = "{mass: 200, hull: 100, thrust: 0, ftl: no, systems: [beam-1, fire-control%s]}"


def moves_of(ship, speed, wait=0, phase=0):
    rules = combat_of(ship.game).table
    return rules.handling(ship, {}, Motion(0, 1, speed, wait), phase).moves


def degrees(move):
    return round((bearing(move.rotation, 1) + 180) % 360 - 180)


def test_a_full_thrust_turn_is_made_in_two_halves():
    (move,) = [m for m in moves_of(fleet(SMALL).ships[0], 9) if (degrees(m), m.speed) == (60, 9)]
    # 4 at 30 degrees, and then 5 at 60.
    assert move.offset == pytest.approx(complex(4 * 0.866 + 2.5, 2 + 5 * 0.866), abs=0.01)


@given(thrust=st.integers(0, 8), velocity=st.integers(0, 30))
def test_no_full_thrust_move_takes_more_thrust_than_the_ship_has(thrust, velocity):
    ship = fleet(f"{{mass: 40, hull: 12, thrust: {thrust}}}").ships[0]
    moves = moves_of(ship, velocity)
    assert (degrees(moves[0]), moves[0].speed) == (0, velocity)
    for move in moves:
        points = abs(degrees(move)) // 30
        assert points + abs(move.speed - velocity) <= thrust
        assert points <= max(thrust // 2, 1) and move.speed >= 0


def test_thrust_1_cannot_turn_twice_running():
    ship = fleet("{mass: 40, hull: 12, thrust: 1}").ships[0]
    assert {degrees(move) for move in moves_of(ship, 4)} == {-30, 0, 30}
    assert {degrees(move) for move in moves_of(ship, 4, wait=1)} == {0}


@pytest.mark.parametrize("speed", range(6))
def test_a_starmada_move_costs_no_more_than_its_engines(speed):
    ship = sample("starmada/regency-navy").ships[0]  # engines 3
    for move in moves_of(ship, speed):
        costs = abs(move.speed - speed), max(move.speed, speed), move.speed + speed
        assert costs[abs(degrees(move)) // 60] <= 3
        assert hex_distance(move.offset) == move.speed


def test_a_talon_ship_moves_its_speed_in_a_round_and_waits_to_turn():
    ship = sample("talon/terran-watch").ships[0]
    speed = combat_of(ship.game).table.starting_speed(ship, 0)
    assert sum(abs(moves_of(ship, speed, phase=phase)[0].offset) for phase in range(6)) == speed
    assert [degrees(move) for move in moves_of(ship, speed, phase=5)] == [0, -60, 60]
    assert [degrees(move) for move in moves_of(ship, speed, wait=1, phase=5)] == [0]


@given(ahead=st.integers(0, 20), aside=st.integers(0, 20), facing=st.integers(0, 5))
def test_hexes_are_counted_along_two_hexsides(ahead, aside, facing):
    offset = ahead * direction(60 * facing) + aside * direction(60 * facing + 60)
    assert hex_distance(offset) == ahead + aside
    assert nearest_hex(offset) == pytest.approx(offset)


@pytest.mark.parametrize(
    ("name", "angle", "arc", "side"),
    [
        ("full-thrust/meridian-league", 29, "F", ""),
        ("full-thrust/meridian-league", 31, "FS", ""),
        ("full-thrust/meridian-league", 265, "AP", ""),
        ("full-thrust/old-admiralty", 265, "P", ""),
        ("talon/terran-watch", 80, "R", "right"),
        ("starmada/regency-navy", 345, "AG", "front"),
        ("starmada/regency-navy", 260, "CJ", "port"),
        ("broadsides/salt-brethren", 190, "A", "stern"),
    ],
)
def test_a_bearing_gives_an_arc_and_a_side(name, angle, arc, side):
    ship = sample(name).ships[0]
    rules = combat_of(ship.game).table
    assert (rules.arc_at(ship, angle), rules.side_at(ship, angle)) == (arc, side)


def turns_of(design, enemy=TARGET % "", battles=6, **keys):
    trial = trial_of(fleet(design, **keys), fleet(enemy, 1, "Blue", **keys))
    return [trial.replay(Plan(number))[1].turns for number in range(battles)]


def own_shots(turn):
    return [shot for shot in turn.shots if shot.firer.startswith("1/")]


def test_a_launcher_fires_no_more_salvoes_than_its_magazine_holds():
    design = "{mass: 40, hull: 12, thrust: 4, systems: [salvo-launcher FP F FS, magazine mass=6, fire-control]}"  # noqa: E501
    for turns in turns_of(design):
        assert sum(len(turn.tokens) for turn in turns) == 3


def test_a_one_shot_pack_waits_for_a_close_shot():
    design = "{mass: 40, hull: 20, thrust: 6, systems: [2x submunition F, fire-control]}"
    for turns in turns_of(design):
        shots = [shot for turn in turns for shot in own_shots(turn)]
        assert len(shots) == 1 and shots[0].distance <= 12


@pytest.mark.parametrize(("kind", "attacks"), [("fighters", 6), ("fighters type=torpedo", 1)])
def test_a_group_attacks_for_as_long_as_it_can(kind, attacks):
    design = f"{{mass: 40, hull: 12, thrust: 2, systems: [fighter-bay], loadout: [{kind}]}}"
    for turns in turns_of(design):
        assert sum(len(own_shots(turn)) for turn in turns) == attacks


def test_a_bolt_launcher_fires_every_other_turn():
    design = (
        "{mass: 60, hull: 20, thrust: 4, systems: [plasma-bolt-launcher-1 FP F FS, fire-control]}"
    )
    for turns in turns_of(design, edition="continuum"):
        fired = [bool(turn.tokens) for turn in turns]
        assert sum(fired) > 1 and not any(map(min, fired, fired[1:]))


@pytest.mark.parametrize("controls", [1, 2])
def test_a_ship_has_no_more_targets_than_fire_controls(controls):
    design = (
        f"{{mass: 160, hull: 60, thrust: 4, systems: [30x beam-2 all, {controls}x fire-control]}}"
    )
    frail = "{mass: 10, hull: 2, thrust: 4, systems: [beam-1, fire-control]}"
    trial = trial_of(fleet(design), fleet(frail, 12, "Blue"))
    targets = [len(own_shots(turn)) for turn in trial.replay(Plan(0))[1].turns]
    assert max(targets) == controls


def test_fighters_fight_on_when_their_carrier_is_gone():
    carrier = "{mass: 20, hull: 2, thrust: 0, systems: [fighter-bay], loadout: [fighters]}"
    trial = trial_of(fleet(carrier, 5), fleet(SMALL, 6, "Blue"))
    orphans = 0
    for number in range(10):
        turns = trial.replay(Plan(number))[1].turns
        for before, turn in zip(turns, turns[1:], strict=False):  # noqa: RUF007
            orphans += sum(not before.ships[shot.firer].is_alive for shot in own_shots(turn))
    assert orphans


def test_a_shot_has_the_range_that_the_table_shows():
    trial = trial_of(fleet(SMALL, 2), fleet(SMALL, 2, "Blue"))
    shots = [shot for turn in trial.replay(Plan(0))[1].turns for shot in turn.shots]
    assert shots
    assert all(shot.distance == math.ceil(abs(shot.end - shot.source)) <= 24 for shot in shots)


def test_extended_range_salvoes_are_aimed_only_while_they_last():
    design = """{mass: 60, hull: 20, thrust: 4, loadout: [salvo er, 3x salvo],
        systems: [2x salvo-launcher FP F FS, magazine mass=9, fire-control]}"""
    trial = trial_of(fleet(design), fleet(TARGET % "", 1, "Blue"))
    for number in range(6):
        outcome, replay = trial.replay(Plan(number))
        ranges = [shot.distance for turn in replay.turns for shot in own_shots(turn)]
        assert not outcome.refusals
        assert len(ranges) == 4 and sum(distance > 24 for distance in ranges) <= 1


def test_simultaneous_fire_on_one_side_is_no_advantage():
    late = fleet(SMALL, 2, rules=[{"simultaneous": True}])
    trial = trial_of(late, fleet(SMALL, 2, "Blue"))
    for number in range(20):
        for turn in trial.replay(Plan(number))[1].turns:
            last_hit = {shot.target: index for index, shot in enumerate(turn.shots)}
            for index, shot in enumerate(turn.shots):
                assert turn.ships[shot.firer].is_alive or index < last_hit.get(shot.firer, 99)


@pytest.mark.parametrize(
    "edition", ["fleet-book", "continuum", "second-edition", "cross-dimensions"]
)
def test_every_system_can_be_taken_into_a_trial(edition):
    plain = fleet("{mass: 90, hull: 30, thrust: 4}", edition=edition).ships[0]
    catalogue = plain.appraisal.book.systems
    entries = [next(catalogue.examples(kind)) for kind in catalogue.kinds]
    entries += ["fire-control"] * 4
    design = f"{{mass: 290, hull: 60, thrust: 4, systems: {entries}, loadout: [fighters]}}"
    trial = trial_of(fleet(design, edition=edition), fleet(design, 1, "Blue", edition=edition))
    assert all(sum(fate.harm_done for fate in trial.fight(Plan(n)).fates) > 0 for n in range(3))
