"""The four house-rule keys, under each of the three ways to resolve fire."""

from fractions import Fraction

import pytest

import designer
from tests.support.pages import printed
from tests.support.ships import MERLIN, fleet_of

ZAP = {"like": "cannon", "hit": "d6", "damage": "d6", "step": 4, "range": 12}  # step 4 is a d6
LEAPS = {"within": 6, "damage": "damage - 1"}
# A target with evasion 5 and defence 3, which as a step is a d4. For each resolution: the chance
# of a hit of each size from one attack roll, and dice that make one hit of 3 with a roll of 6.
TARGET = {"evasion": 5, "defence": 3}
HITS = {
    "standard": (dict.fromkeys((1, 2, 3), Fraction(1, 36)), [6, 6]),
    "margin": (dict.fromkeys((1, 2, 3), Fraction(1, 6)), [6]),
    "steps": ({n: Fraction(ways, 24) for n, ways in enumerate((4, 4, 3, 2, 1), start=1)}, [6, 3]),
}
MODULES = ["thrusters", "sensors", "power"]


@pytest.fixture(params=HITS)
def resolution(request):
    return request.param


@pytest.fixture
def rule(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def rule(**house):
        systems = {"zap": ZAP | house, "rod": {"gives": {"rods": 1}, "cost": 2}}
        write("club.yaml", {"kind": "rules", "game": "delta-vector", "systems": systems})

    return rule


def mean(resolution, damage=lambda points: points):
    return sum(chance * max(damage(points), 0) for points, chance in HITS[resolution][0].items())


def odds(resolution, target=(), **options):
    options |= {"resolution": resolution, "target": TARGET | dict(target)}
    return designer.fire_odds("zap", "delta-vector", 1, rules="club.yaml", **options)


def fire(resolution, dice, target=(), **options):
    options |= {"resolution": resolution, "target": TARGET | dict(target)}
    return designer.fire("zap", "delta-vector", 1, rules="club.yaml", dice=dice, **options)


def design(name, *systems, **keys):
    keys |= {"name": name, "systems": [*MODULES, *systems], "rules": ["club.yaml"]}
    return MERLIN | TARGET | keys


def fleet(write, *designs):
    ships = [{"design": each["name"], "name": each["name"]} for each in designs]
    content = fleet_of(designs[0], rules=["club.yaml"]) | {"designs": designs, "ships": ships}
    return write("fleet.yaml", content)


def ships_of(path):
    return designer.load(path).fleets[0].ships


def test_the_attack_roll_is_made_again(rule, resolution):
    rule(again="face >= 5")
    found = odds(resolution)
    assert found.mean == mean(resolution) * Fraction(3, 2)
    assert sum(points * p for points, p in found.distribution.items()) == pytest.approx(found.mean)


def test_each_roll_is_finished_and_reported_before_the_next(rule, resolution):
    rule(again="face == 6")
    hit, miss = HITS[resolution][1], [1, 4] if resolution == "steps" else [1]
    fired = fire(resolution, [*hit, *hit, *miss])
    rolls = [(list(each.dice), each.amount) for each in fired.events if each.kind == "rolled"]
    assert rolls == [(hit, 3), (hit, 3), (miss, 0)]
    assert fired.damage == {"Target": 6}


@pytest.mark.parametrize("rods", [0, 1, 2, 9])
def test_extra_damage_changes_each_hit_that_does_any(rule, resolution, rods):
    rule(extra_damage="1 - target.rods")
    assert odds(resolution, {"rods": rods}).mean == mean(resolution, lambda n: n + 1 - rods)


def test_under_standard_fire_each_damage_die_is_a_hit_of_its_own(rule):
    rule(extra_damage=-1, leaps=LEAPS)
    fired = fire("standard", [6, 6, 6, 2], {"evasion": 3}, near=[{"name": "A"}])
    assert fired.damage == {"Target": 2 + 2, "A": 1 + 1}


def test_a_hit_leaps_until_nothing_is_left(rule, resolution):
    rule(leaps=LEAPS)
    near = [{"name": name} for name in "ABC"]
    damage = fire(resolution, HITS[resolution][1], near=near).damage
    assert {name: n for name, n in damage.items() if n} == {"Target": 3, "A": 2, "B": 1}
    expected = sum(mean(resolution, lambda n, less=less: n - less) for less in (1, 2, 3))
    assert odds(resolution, near=near).nearby_mean == expected


def test_a_leap_rolls_on_the_chart_of_the_ship_that_it_reaches(rule, write, resolution):
    rule(leaps={"within": 6, "damage": "damage - 1 - target.rods"})
    designs = design("Firer", "zap", resolution=resolution), design("Aim"), design("By", "rod")
    firer, target, near = ships_of(fleet(write, *designs))
    dice = [*HITS[resolution][1], 9, 9, 9, 1]
    told = [str(each) for each in designer.attack(firer, target, 1, near=[near], dice=dice).events]
    assert "By takes 1 chart roll" in told
    assert "thrusters loses 1 box" in told[told.index("By takes 1 chart roll") + 1]


@pytest.mark.parametrize(("ticks", "rods"), [(0, 1), (1, 1), (2, 0)])
def test_a_module_gives_its_figure_until_its_last_effect(rule, write, hullbox, ticks, rods):
    rule(extra_damage="-target.rods")
    path = fleet(write, design("Firer", "zap"), design("Aim", "rod"))
    assert hullbox("damage", path, "Aim", "--set", f"rod={ticks}").status == 0
    assert designer.attack_odds(*ships_of(path), 1).mean == mean("standard", lambda n: n - rods)


@pytest.mark.parametrize("chart", ["standard", "odds-evens", "batteries"])
def test_figures_count_on_a_fixed_chart(rule, write, chart):
    rule(extra_damage="2 * firer.rods - target.rods")
    firer = design("Firer", chart=chart) | {"systems": ["zap", "rod"]}
    target = design("Aim", chart=chart) | {"systems": ["rod"]}
    found = designer.attack_odds(*ships_of(fleet(write, firer, target)), 1)
    assert found.mean == mean("standard", lambda n: n + 1)


# At the yardstick a d6 makes half a hit, which does 1 or 2 one time in six each. So the usual
# load is 1/4, and the price is 12 times the load, plus 2 for its range.
@pytest.mark.parametrize(
    ("house", "cost"),
    [
        ({}, 5),
        ({"again": "face >= 4"}, 8),
        ({"extra_damage": 3}, 11),
        ({"extra_damage": "-target.rods"}, 5),
        ({"extra_damage": "3 * firer.rods"}, 11),
        ({"extra_damage": -9}, 2),
        ({"leaps": LEAPS}, 6),
    ],
)
def test_the_price_counts_the_house_rule(rule, write, house, cost):
    def price(*systems):
        return designer.check(write("a.yaml", ship | {"systems": systems})).as_json()["designs"][0]

    rule(**house)
    ship = design("Firer", chart="standard")
    assert price("rod", "zap")["cost"] - price("rod")["cost"] == cost


@pytest.mark.parametrize(
    ("house", "resolution"),
    [
        ({"again": "fase >= 5"}, "standard"),
        ({"extra_damage": "-target.rod"}, "standard"),
        ({"leaps": {"within": 6, "damage": "damge - 1"}}, "standard"),
        ({"again": "face >= 2"}, "margin"),
        ({"again": "face >= 5", "step": 14}, "steps"),
    ],
)
def test_check_finds_a_formula_that_cannot_be_played(rule, write, hullbox, house, resolution):
    rule(**house)
    result = hullbox("check", write("a.yaml", design("A", "zap", resolution=resolution)), "--json")
    assert result.status and "bad-formula" in result.rules


@pytest.mark.parametrize("page", ["cards", "reference"])
def test_each_page_has_the_rule_in_words(rule, write, resolution, page):
    rule(again="face >= 6", extra_damage="-target.rods", leaps=LEAPS)
    text = printed(write("a.yaml", design("A", "zap", "rod", resolution=resolution)), page)
    assert "A hit does its usual chart rolls, less 1 for each rod on the target, then" in text
    assert "A roll of 6+ counts, and is then rolled again" in text
    assert "Against zap fire: −1 to each hit’s damage for each rod on this ship." in text


def test_a_trial_plays_the_rule(rule, write, resolution):
    rule(extra_damage="-9 * target.rods", again="face == 6", leaps=LEAPS)
    write("bare.yaml", design("Bare", "zap", resolution=resolution, evasion=1))
    write("rodded.yaml", design("Rodded", "zap", "rod", resolution=resolution, evasion=1))
    designer.trial("bare.yaml", "bare.yaml", battles=2, seed=1)
    with pytest.raises(designer.HullboxError, match="no weapon that could harm"):
        designer.trial("bare.yaml", "rodded.yaml", battles=2, seed=1)
