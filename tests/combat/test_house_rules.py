"""`gives`, `again`, `extra_damage` and `leaps` mean the same in every game that has them."""

import shutil
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import pytest

import designer
from tests.support.pages import printed
from tests.support.ships import BASTION, LANCER, PETREL, SLOOP, fleet_of

IRONCLADS = Path(__file__).parents[2] / "fleets" / "ironclads" / "ironclads.yaml"
ROD = {"mass": 0, "gives": {"rods": 1}}
LEAPS = {"within": 6, "damage": "damage - 1"}


class Setting(NamedTuple):
    """A game in which `weapon` rolls one die at range 1, and does 4 damage on 4 or more."""

    hull: dict
    weapon: str  # as it is fired with no ship
    mounted: dict  # the keys of a design that carries it
    section: str  # of the rules file
    rule: dict
    holder: str = ""  # the key of that rule under which house rules go
    other_rules: dict = {}


SETTINGS = {
    "full-thrust": Setting(
        SLOOP,
        "zap",
        {"systems": ["zap F", "fire-control"]},
        "systems",
        {"mass": 1, "arcs": 1, "fire": {"band": 6, "to_hit": [4], "hit": 4}},
        "fire",
    ),
    "talon": Setting(
        LANCER,
        "zap",
        {"systems": ["zap F"]},
        "systems",
        {"sizes": 1, "default_size": 1, "arcs": 1, "red": 1, "damage": 4, "fire": {1: "4+"}},
    ),
    "starmada": Setting(
        BASTION | {"shields": 0},
        "weapon range=3 rof=1 acc=5 imp=1 dmg=4 traits=zap",
        {
            "batteries": [
                {"name": "Gun", "range": 3, "rof": 1, "acc": "5+", "imp": 1, "dmg": 4}
                | {"traits": ["zap"], "banks": ["G"]}
            ]
        },
        "traits",
        {"factor": 1},
    ),
    "sky-galleons": Setting(
        PETREL | {"armour": 0},
        "zap",
        {"systems": ["zap F"]},
        "systems",
        {"arcs": 1, "damage": 4, "range": [2, 4]},
        other_rules={"to_hit": [4, 6]},
    ),
    "ironclads.yaml": Setting(
        {"game": "ironclads.yaml", "name": "Monitor", "hull": 20},
        "zap",
        {"systems": ["zap F"]},
        "systems",
        {"arcs": 1, "fire": {"range": 6, "to_hit": 4, "hit": 4}},
        "fire",
    ),
}


class Club:
    """A rules file with that weapon and a grounding rod, in the test's folder."""

    def __init__(self, game, write):
        self.game, self.setting, self._write = game, SETTINGS[game], write

    def rule(self, **house):
        setting = self.setting
        rule = setting.rule | house
        if setting.holder:
            rule = setting.rule | {setting.holder: setting.rule[setting.holder] | house}
        rules = {"kind": "rules", "game": self.game, "systems": {"rod": ROD}} | setting.other_rules
        rules[setting.section] = rules.get(setting.section, {}) | {"zap": rule}
        return self._write("club.yaml", rules)

    def odds(self, **options):
        return designer.fire_odds(self.setting.weapon, self.game, 1, rules="club.yaml", **options)

    def fire(self, **options):
        return designer.fire(self.setting.weapon, self.game, 1, rules="club.yaml", **options)

    def fleet(self, *rods, firer_rods=0):
        """The firer, and then a ship with each of these numbers of rods."""
        hull, mounted = self.setting.hull, self.setting.mounted
        systems = [*mounted.get("systems", []), *["rod"] * firer_rods]
        designs = [hull | mounted | {"name": "Firer", "systems": systems}]
        for n, count in enumerate(rods):
            designs.append(hull | {"name": f"Ship {n}", "systems": ["rod"] * min(count, 1)})
        ships = [{"design": each["name"], "name": each["name"]} for each in designs]
        fleet = fleet_of(designs[0], rules=["club.yaml"]) | {"designs": designs, "ships": ships}
        return self._write("fleet.yaml", fleet)

    def ships(self, *rods, **firer):
        return designer.load(self.fleet(*rods, **firer)).fleets[0].ships


@pytest.fixture(params=SETTINGS)
def club(request, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(IRONCLADS, tmp_path)
    return Club(request.param, write)


@pytest.mark.parametrize(("again", "rolls"), [("face >= 5", Fraction(3, 2)), ("face == 1", "6/5")])
def test_a_die_that_rolls_again_is_worth_its_mean_number_of_rolls(club, again, rolls):
    club.rule(again=again)
    odds = club.odds()
    assert odds.mean == 2 * Fraction(rolls)
    assert sum(points * p for points, p in odds.distribution.items()) == pytest.approx(odds.mean)


def test_a_die_rolls_again_for_as_long_as_its_rule_holds(club):
    club.rule(again="face >= 5")
    assert club.fire(dice=[6, 5, 4]).damage == {"Target": 12}
    assert club.fire(dice=[5, 1]).damage == {"Target": 4}


def test_a_die_that_would_roll_for_ever_is_refused(club):
    club.rule(again="face >= 1")
    with pytest.raises(designer.HullboxError, match="two times in three at most"):
        club.odds()


@pytest.mark.parametrize(("rods", "mean"), [(0, 2), (1, Fraction(3, 2)), (4, 0), (9, 0)])
def test_a_figure_of_the_authors_own_can_be_given_for_a_target(club, rods, mean):
    club.rule(extra_damage="-target.rods")
    assert club.odds(target={"rods": rods}).mean == mean


def test_each_ships_figures_come_from_its_record_unless_they_are_given(club):
    club.rule(extra_damage="2 * firer.rods - target.rods")
    firer, rodded, bare = club.ships(1, 0, firer_rods=1)
    assert designer.attack_odds(firer, bare, 1).mean == 3
    assert designer.attack_odds(firer, rodded, 1).mean == Fraction(5, 2)
    assert designer.attack_odds(firer, rodded, 1, given={"rods": 4}).mean == 1


def test_a_hit_leaps_to_each_ship_in_turn_until_nothing_is_left(club):
    club.rule(extra_damage="-target.rods", leaps=LEAPS)
    situation = {"target": {"rods": 1}, "near": [{"name": name} for name in "ABC"]}
    damage = club.fire(dice=[4], **situation).damage
    assert {name: points for name, points in damage.items() if points} == {
        "Target": 3,
        "A": 2,
        "B": 1,
    }
    assert club.odds(**situation).nearby_mean == Fraction(3, 2)


def test_a_leap_meets_the_figures_of_the_ship_that_it_reaches(club):
    club.rule(leaps={"within": 6, "damage": "damage - 1 - 2 * target.rods"})
    firer, target, rodded, last = club.ships(0, 1, 0)
    odds = designer.attack_odds(firer, target, 1, near=[rodded, last])
    assert odds.nearby_mean == Fraction(1, 2)
    attacks = (designer.attack(firer, target, 1, near=[rodded, last], seed=n) for n in range(20))
    attack = next(each for each in attacks if each.damage)
    taken = [(event.ship, event.amount) for event in attack.events if event.kind == "hit"]
    assert taken == [("Ship 0", 4), ("Ship 1", 1)]


@pytest.mark.parametrize("page", ["cards", "reference"])
def test_each_page_has_the_rule_in_words_and_no_formula(club, page):
    club.rule(again="face >= 5", extra_damage="-target.rods", leaps=LEAPS)
    text = printed(club.fleet(firer_rods=1), page)
    hit = "its usual damage" if club.game == "starmada" else "4"
    assert (
        f"A hit does {hit}, less 1 for each rod on the target, then leaps to each ship "
        "within 6 of the target in turn, for 1 less each time. "
        "A roll of 5+ counts, and is then rolled again"
    ) in text
    assert "Against zap fire: −1 to each hit’s damage for each rod on this ship." in text
    assert "target.rods" not in text and "face >" not in text


@pytest.mark.parametrize(
    "house",
    [
        {"again": "fase >= 5"},
        {"extra_damage": "-target.rod"},
        {"extra_damage": "firer.rod"},
        {"leaps": {"within": 6, "damage": "damge - 1"}},
    ],
)
def test_check_finds_a_bad_name_in_any_of_these_formulas(club, hullbox, house):
    club.rule(**house)
    result = hullbox("check", club.fleet(), "--json")
    assert result.status and "bad-formula" in result.rules


def test_a_trial_plays_the_rule(club, write):
    club.rule(extra_damage="-4 * target.rods", leaps=LEAPS)
    armed = club.setting.hull | club.setting.mounted | {"rules": ["club.yaml"]}
    write("bare.yaml", armed)
    write("rodded.yaml", armed | {"systems": [*armed.get("systems", []), "rod"]})
    with pytest.raises(designer.HullboxError, match="no weapon that could harm"):
        designer.trial("bare.yaml", "rodded.yaml", battles=2, seed=1)


@pytest.mark.parametrize("ship", ["target", "near"])
def test_the_error_for_an_unknown_figure_offers_the_authors_own(club, ship):
    club.rule(extra_damage="-target.rods", leaps=LEAPS)
    with pytest.raises(designer.HullboxError, match="Choose from rods"):
        club.odds(**{ship: {"zzz": 1}})
    with pytest.raises(designer.HullboxError, match='Did you mean "rods"'):
        club.odds(**{ship: {"rodds": 1}})


def test_hits_that_leap_follow_a_die_that_rolls_again_without_end(club):
    club.rule(again="face >= 5", leaps=LEAPS)
    assert club.odds(near=[{"name": "A"}]).nearby_mean == Fraction(3, 2) * Fraction(1, 2) * 3


@pytest.mark.parametrize("key", ["dice", "to_hit", "hit"])
def test_a_stand_in_of_a_game_file_has_none_of_a_house_rules_figures(write, tmp_path, key):
    shutil.copy(IRONCLADS, tmp_path)
    usual = {"dice": 1, "to_hit": 4, "hit": 4}[key]
    rules = Club("ironclads.yaml", write).rule(**{key: f"{usual} + target.rods + firer.rods"})
    assert (
        designer.fire_odds("zap", str(tmp_path / IRONCLADS.name), 1, rules=tmp_path / rules).mean
        == 2
    )


def test_a_system_that_is_out_gives_nothing(write, hullbox):
    club = Club("full-thrust", write)
    club.rule(extra_damage="-target.rods")
    fleet = club.fleet(1)
    assert hullbox("damage", fleet, "Ship 0", "--set", "out=rod").status == 0
    assert designer.attack_odds(*designer.load(fleet).fleets[0].ships, 1).mean == 2


def test_a_slip_in_one_of_the_games_own_figures_is_not_taken_for_a_new_one(write, hullbox):
    rules = {"kind": "rules", "game": "full-thrust", "systems": {"veil": {"gives": {"screen": 1}}}}
    result = hullbox("check", write("club.yaml", rules))
    assert result.status and 'Did you mean "screens"?' in result.out + result.err
