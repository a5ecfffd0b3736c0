"""The forms in which a program may give ships, weapons and files, and those that are refused."""

from functools import partial

import pytest

import designer
from designer import Battle, HullboxError
from designer.files.shipped import FLEETS

PATHS = [FLEETS / "full-thrust/meridian-league.yaml", FLEETS / "full-thrust/cinder-reach.yaml"]
ATTACKS = [partial(designer.attack, seed=1), designer.attack_odds]
FIRES = [partial(designer.fire, seed=1), designer.fire_odds]
LIGHTNING = {"weapons": "alc-3", "game": "full-thrust", "range": 3, "rules": "arc-lightning"}


@pytest.fixture
def fleets():
    return designer.load(PATHS).fleets


@pytest.fixture
def ships(fleets):
    league, reach = fleets
    return league.ships[1], reach.ships[2], reach.ships[3]


@pytest.mark.parametrize("attack", ATTACKS)
def test_one_near_ship_needs_no_list(attack, ships):
    firer, target, near = ships
    assert attack(firer, target, 3, near=near) == attack(firer, target, 3, near=[near])


@pytest.mark.parametrize("near", [3, "Escort", ["Escort"], [None]])
def test_near_of_the_wrong_type_is_refused(near, ships):
    with pytest.raises(HullboxError, match="ship or design"):
        designer.attack(*ships[:2], 3, near=near)
    with pytest.raises(HullboxError, match="near should be"):
        designer.fire(**LIGHTNING, near=near)


@pytest.mark.parametrize("takes_paths", [Battle, designer.load, designer.show])
def test_what_is_no_path_is_refused(takes_paths, fleets):
    for wrong in (fleets, fleets[0], [PATHS[0], fleets[1]], None, 3):
        with pytest.raises(HullboxError, match="give the path"):
            takes_paths(wrong)


@pytest.mark.parametrize("switch", [None, "swarm", "pushed"])
def test_fire_takes_the_commands_flags(switch, hullbox):
    options = {"resolution": "steps"}
    words = ["2x cannon", "--game", "delta-vector", "--range", 3, "--resolution", "steps", "--json"]
    if switch:
        options[switch] = True
        words.append(f"--{switch}")
    odds = designer.fire_odds("2x cannon", "delta-vector", 3, **options)
    assert float(odds.mean) == pytest.approx(hullbox("odds", *words).json["mean"], abs=0.001)
    fired = designer.fire("2x cannon", "delta-vector", 3, seed=1, **options)
    events = hullbox("fire", *words, "--seed", 1).json["events"]
    assert [event.text for event in fired.events] == [event["text"] for event in events]


@pytest.mark.parametrize("fire", FIRES)
def test_fire_refuses_a_keyword_that_it_cannot_use(fire):
    fire("beam-1", "full-thrust", 3, swarm=False, resolution=None)
    for options in ({"resolutoin": "steps"}, {"resolution": 3}, {"swarm": True}):
        with pytest.raises(HullboxError):
            fire("beam-1", "full-thrust", 3, **options)


@pytest.mark.parametrize(
    ("near", "names"),
    [
        ({"screens": 1}, ["Near 1"]),
        ([{"screens": 1}], ["Near 1"]),
        ([{}, {}], ["Near 1", "Near 2"]),
        ([{}, {"name": "Near 1"}], ["Near 2", "Near 1"]),
    ],
)
def test_near_ships_with_no_name_are_given_one(near, names):
    fired = designer.fire(**LIGHTNING, near=near, dice=[6, 6, 1, 5, 5])
    assert set(fired.damage) == {"Target", *names}
    assert designer.fire_odds(**LIGHTNING, near=near).nearby_mean


@pytest.mark.parametrize("attack", ATTACKS)
def test_no_ship_is_in_an_attack_twice(attack, ships):
    firer, target, _ = ships
    damaged = designer.attack(firer, target, 20, seed=1).target
    twice = [(firer, firer), (firer, target, firer), (firer, target, target), (target, damaged)]
    for first, second, *near in twice:
        with pytest.raises(HullboxError, match="named twice"):
            attack(first, second, 9, near=near)


def test_ships_of_one_class_can_fight_each_other():
    (design,) = designer.load(FLEETS / "full-thrust/meridian-league/equinox.yaml").designs
    first = designer.attack(design, design, 20, seed=1)
    assert designer.attack(first.target, first.firer, 20, seed=1).dice
    text = "{game: full-thrust, name: Pair, ships: [{design: sample equinox, count: 2}]}"
    sisters = designer.Document(text).check().fleets[0].ships
    assert designer.attack(*sisters, 20, seed=1).dice


def test_an_empty_list_of_weapons_is_refused(ships):
    battle = Battle(PATHS)
    names = [ship.name for ship in ships[:2]]
    calls = [partial(attack, *ships[:2]) for attack in ATTACKS]
    calls += [partial(battle.attack, *names), partial(battle.odds, *names)]
    for call in calls:
        with pytest.raises(HullboxError, match="at least one weapon"):
            call(3, weapons=[])
