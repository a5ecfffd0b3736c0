"""Each game's quicker way to a ship's chances, against playing its damage rule on its record."""

from fractions import Fraction

import pytest

from designer.battle.actions import AttackOrder
from designer.battle.apply import apply
from designer.battle.attacks import attack_odds, choose_weapons, set_up
from designer.battle.state import Battle
from designer.combat.chain import record_chain
from designer.combat.choices import Choices
from designer.combat.events import Events
from designer.combat.stages import Blow
from designer.dice.enumeration import WorkLimit, enumerate_outcomes
from designer.files.shipped import FLEETS
from tests.support.table import fleet_of

IRONCLADS = {"ironclads.yaml": (FLEETS / "ironclads/ironclads.yaml").read_text("utf-8")}
# With no drive and no systems, a threshold check has no dice to multiply the branches.
HULK = {"mass": 20, "hull": 4, "armour": 2, "thrust": 0, "ftl": False}
TALON = {"hull": "0 0c 0 1c 1", "shields": dict.fromkeys(("front", "left", "right", "rear"), 1)}
TALON |= {"curve": ["3-3-2"], "systems": ["phaser F"]}
STARMADA = {"hull": 2, "engines": 1, "shields": 2}
STARMADA |= {"batteries": [{"name": "Gun", "range": 9, "dmg": 2, "banks": ["1AB"]}]}
GALLEON = {"hull": 0.5, "propulsion": "steam", "engine": 1, "systems": ["long-gun-4 F"]}
VECTOR = {"size": "corvette", "thrust": 4, "evasion": 3, "defence": 4, "systems": ["cannon"]}


def ships(game, *designs):
    return fleet_of(game, 0, dict(enumerate(designs)), IRONCLADS).ships


def whole_record_chain(ship):
    damage = ship.game.combat_rules.damage
    return record_chain(ship, lambda wounds, blow, dice: damage.take(wounds, [blow], dice))


@pytest.mark.parametrize(
    ("game", "design"),
    [
        ("full-thrust", HULK),
        ("talon", TALON),
        ("starmada", STARMADA),
        ("sky-galleons", GALLEON),
        ("delta-vector", VECTOR),
        ("delta-vector", VECTOR | {"destroyed_when": "all-damaged"}),
        ("delta-vector", VECTOR | {"chart": "odds-evens"}),
    ],
)
def test_survival_is_that_of_the_whole_record(game, design):
    (ship,) = ships(game, design)
    combat = ship.game.combat_rules
    side = combat.weapons.default_side(ship)
    expected = whole_record_chain(ship).survival(Blow(1, side), until=7)
    assert min(expected) < 1
    assert combat.damage.survival(ship, side, until=7)[: len(expected)] == expected


@pytest.mark.parametrize("weapons", [["2x beam-2 FP F FS"], ["pulse-torpedo F", "k-gun-2 F"]])
def test_full_thrusts_own_chain_agrees_with_the_general_one(weapons):
    firer = {"mass": 50, "hull": 9, "thrust": 2, "systems": ["fire-control", *weapons]}
    battle = Battle.without_turns(dict(zip("AB", ships("full-thrust", firer, HULK), strict=True)))
    order = AttackOrder(ship="A", target="B", range=3)
    attack = set_up(battle, order, Events(), Choices())
    choose_weapons(battle, order, attack)
    rules = attack.firer.before.game.combat_rules.weapons
    volleys = [volley.stages for volley in rules.volleys(rules.groups(attack))]
    general = whole_record_chain(battle.ship("B")).kill_chance(volleys)
    assert 0 < general < 1
    assert attack_odds(battle, order)[0].destroyed == general


@pytest.mark.parametrize(
    ("game", "firer", "target"),
    [
        ("full-thrust", HULK | {"systems": ["fire-control", "k-gun-2 F"]}, HULK | {"hull": 3}),
        ("talon", TALON | {"systems": ["phaser-2 F"]}, TALON | {"hull": "0 0 0c 1", "systems": []}),
        ("starmada", STARMADA, STARMADA),
        ("sky-galleons", GALLEON, GALLEON | {"damage": {"hull": 1}}),
    ],
)
def test_the_chance_of_a_kill_is_that_of_every_way_that_the_attack_can_go(game, firer, target):
    battle = Battle.without_turns(dict(zip("AB", ships(game, firer, target), strict=True)))
    order = AttackOrder(ship="A", target="B", range=1)

    def is_destroyed(dice):
        return apply(battle, order, dice).battle.ship("B").destroyed

    kills = enumerate_outcomes(is_destroyed, WorkLimit(200_000)).chance(bool)
    assert isinstance(kills, Fraction) and 0 < kills < 1
    assert attack_odds(battle, order)[0].destroyed == kills
