"""What every player knows. If one of these fails, a captain has become foolish."""

from dataclasses import replace

import pytest

from designer.trials.captains import CAPTAINS, USUAL, Captain
from designer.trials.fire_plans import offers_of
from designer.trials.helm import edge_danger
from designer.trials.results import result_of
from designer.trials.schedule import Schedule
from designer.trials.trial import Plan
from tests.trials.fleets import BIG, SMALL, chance, fleet, sample, trial_of

pytestmark = pytest.mark.long

BEAMS = "{mass: 60, hull: 18, thrust: 4, systems: [6x beam-2 FP F FS, 4x fire-control%s]}"
TORPEDOES = "{mass: 60, hull: 18, thrust: 4, systems: [4x pulse-torpedo FP F FS, 2x fire-control]}"
CARRIER = "{mass: 100, hull: 25, thrust: 2, systems: [6x fighter-bay], loadout: [6x fighters]}"
GUNS = "{mass: 140, hull: 40, thrust: 4, systems: [10x beam-2 FP F FS, 2x fire-control%s]}"
FAST = "{mass: 60, hull: 12, thrust: 8, ftl: no, systems: [2x beam-3 all, fire-control]}"
SLOW = "{mass: 60, hull: 20, thrust: 2, ftl: no, systems: [20x beam-1, 2x fire-control]}"

# A small fleet of each game: a sample, and the indexes of its ships.
SQUADRONS = {
    "full-thrust/meridian-league": (2, 3, 6),
    "talon/terran-watch": (1, 2),
    "delta-vector/orbital-patrol": (0, 1),
    "starmada/regency-navy": (0, 1),
    "sky-galleons/canal-squadron": (0, 1),
    "broadsides/salt-brethren": (0, 1),
}


def squadron(name):
    whole = sample(name)
    return replace(whole, ships=tuple(whole.ships[index] for index in SQUADRONS[name]))


@pytest.mark.parametrize("name", SQUADRONS)
def test_a_fleet_is_even_with_itself(name):
    # A fair coin stays within this in all but 1 run in 400.
    assert 0.3 <= chance(trial_of(squadron(name), squadron(name)), 60) <= 0.7


def test_a_fleet_and_its_twin_choose_the_same_doctrine():
    schedule = Schedule(trial_of(fleet(FAST, 2), fleet(FAST, 2, "Blue")))
    schedule.run(1, finds_even=False)
    first, second = schedule.captains()
    assert first == second


def test_five_ships_beat_four_of_their_class():
    assert chance(trial_of(fleet(SMALL, 5), fleet(SMALL, 4, "Blue")), 80) >= 0.75


def test_a_big_ship_beats_its_price_in_small_ones_but_not_seven():
    assert chance(trial_of(fleet(BIG), fleet(SMALL, 4, "Blue")), 40) > 0.6
    assert chance(trial_of(fleet(BIG), fleet(SMALL, 7, "Blue")), 40) < 0.4


def test_screens_win_against_beams():
    screened, bare = fleet(BEAMS % ", screen-2", 3), fleet(BEAMS % "", 3, "Blue")
    assert chance(trial_of(screened, bare), 40) >= 0.72


def test_screens_make_no_difference_against_torpedoes():
    enemy = fleet(TORPEDOES, 2, "Blue")
    screened = chance(trial_of(fleet(BEAMS % ", screen-2", 2), enemy), 120)
    bare = chance(trial_of(fleet(BEAMS % "", 2), enemy), 120)
    assert abs(screened - bare) < 0.15


def test_a_carrier_wins_until_it_meets_a_great_deal_of_point_defence():
    assert chance(trial_of(fleet(CARRIER), fleet(GUNS % "", 1, "Blue")), 20) >= 0.8
    assert chance(trial_of(fleet(CARRIER), fleet(GUNS % ", 36x pds", 1, "Blue")), 20) <= 0.3


def test_a_fast_ship_with_long_guns_keeps_its_distance_and_wins():
    trial = trial_of(fleet(FAST, 2), fleet(SLOW, 2, "Blue"))
    schedule = Schedule(trial)
    schedule.run(40, finds_even=False)
    assert result_of(schedule, 40).chance.value >= 0.8
    ranges = []
    for plan in list(schedule.measured(40))[:10]:
        for turn in trial.replay(plan)[1].turns:
            ranges += [shot.distance for shot in turn.shots if shot.firer.startswith("1/")]
    assert sum(distance > 12 for distance in ranges) >= 0.85 * len(ranges)


class Dullard(Captain):
    """Flies straight, slowing only to stay on the table, and shoots the nearest ship."""

    def steer(self, table, piece, handling, enemies, fleet_range):
        def danger(move):
            position, heading, *_ = piece.motion.after(move)
            return edge_danger(table, handling, position, heading, move)

        return min((move for move in handling.moves if move.rotation == 1), key=danger)

    def plan_fire(self, table, piece, is_last_chance, is_last_phase):
        offers = offers_of(table, piece, is_last_chance=True, is_last_phase=True)
        position = piece.motion.position
        targets = [task.target for task in offers]
        nearest = min(targets, key=lambda each: abs(each.motion.position - position), default=None)
        guns = [gun for task, means in offers.items() if task.target is nearest for gun in means]
        return {nearest: [piece.armament.guns[gun] for gun in guns]} if nearest else {}


@pytest.mark.parametrize("captain", CAPTAINS, ids=lambda captain: captain.doctrine)
def test_each_captain_beats_one_that_flies_straight(captain):
    trial = trial_of(fleet(BEAMS % ", screen-2", 3), fleet(BEAMS % ", screen-2", 3, "Blue"))
    assert chance(trial, 40, captains=(captain, Dullard("dull", 0))) >= 2 / 3


@pytest.mark.parametrize("name", SQUADRONS)
def test_that_holds_in_every_game(name):
    trial = trial_of(squadron(name), squadron(name))
    assert chance(trial, 40, captains=(USUAL, Dullard("dull", 0))) >= 0.6


def test_no_ship_that_can_steer_leaves_the_table():
    trial = trial_of(fleet(FAST, 2), fleet(SLOW, 2, "Blue"))
    for number in range(20):
        last = trial.replay(Plan(number, (CAPTAINS[2], CAPTAINS[2])))[1].turns[-1]
        for ship, motion, _ in last.ships.values():
            is_on_table = 0 <= motion.position.real <= 72 and 0 <= motion.position.imag <= 48
            assert is_on_table or ship.damage.on("drive") or ship.lost("bridge")


def test_fast_ships_with_short_guns_come_to_blows():
    reavers = sample("starmada/veil-reavers")
    raider = replace(reavers, ships=reavers.ships[-1:])
    trial = trial_of(raider, raider)
    outcomes = [trial.fight(Plan(number)) for number in range(30)]
    assert sum(any(fate.harm_done for fate in each.fates) for each in outcomes) >= 26


@pytest.mark.parametrize("edition", ["fleet-book", "continuum"])
def test_a_hit_that_leaps_may_destroy_the_firers_next_target(edition):
    leaps = {"within": 60, "damage": 50}
    spark = {"name": "Spark", "like": "pulse-torpedo"}
    spark["fire"] = {"band": 30, "to_hit": [2], "hit": 50, "leaps": leaps}
    rules = {"kind": "rules", "game": "full-thrust", "systems": {"spark": spark}}
    sparker = "{mass: 90, hull: 27, thrust: 4, systems: [4x spark F, 4x fire-control]}"
    keys = {"edition": edition, "rules": rules}
    trial = trial_of(fleet(sparker, **keys), fleet(SMALL, 4, "Blue", **keys))
    assert [trial.fight(Plan(number)).refusals for number in range(6)] == [[]] * 6
