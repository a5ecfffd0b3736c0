"""Which ships and systems an attack can reach, and how its lines name them."""

import pytest

import designer
from tests.games.full_thrust.ships import BIG, attack, battle, design, fire, said
from tests.support.player import ENEMY_OF, FLEET_OF
from tests.support.table import Table, refused

GUNSHIP = design("beam-1", "fire-control")
LIGHTNING = design("alc-1", "fire-control", rules="arc-lightning")
BOLT = design("plasma-bolt-launcher-1 FP F FS", "fire-control", faction="phalon")
CONTINUUM = {"edition": "continuum"}


def fleet(name, **ships):
    designs = [keys | {"name": f"{ship} class"} for ship, keys in ships.items()]
    listed = [{"name": ship, "design": f"{ship} class"} for ship in ships]
    return {"game": "full-thrust", "name": name, "designs": designs, "ships": listed}


@pytest.fixture
def red_attacks(hullbox, write):
    """Red, whose friend is Pal, attacks Blue, whose friend is Navy."""

    def run(red, *options, in_battle=False):
        write("a.yaml", fleet("A", Red=red, Pal=BIG))
        write("b.yaml", fleet("B", Blue=BIG, Navy=BIG))
        if in_battle:
            hullbox("battle", "new", "a.yaml", "b.yaml", "-o", "x.battle.json")
            options += ("--battle", "x.battle.json")
        return hullbox("attack", "a.yaml", "Red", "b.yaml", "Blue", "--range", 6, *options)

    return run


@pytest.mark.parametrize("gone", ["Red", "Blue", "Navy"])
def test_a_ship_that_has_left_takes_no_part_until_it_is_back(gone):
    table = battle(GUNSHIP)
    table.set_dial(gone, "gone", 1)
    with refused(f"{gone} has left the battle"):
        table.attack("Red", "Blue", 6, near="Navy", dice=4)
    table.set_dial(gone, "gone", 0)
    table.attack("Red", "Blue", 6, near="Navy", dice=4)
    assert table.damage("Blue") == {"hull": 1}


def test_the_app_offers_no_attack_by_or_on_a_ship_that_has_left(samples, player):
    paths = [samples / FLEET_OF["full-thrust"], samples / ENEMY_OF["full-thrust"]]
    war = designer.Battle(paths)
    ours, theirs = war.sides[0][0], war.sides[1][0]
    war.set_dial(theirs.id, "gone", 1)
    war.save(samples / "x.battle.json")
    player.go("battle", file="x.battle.json", ship=f"1/{ours.name}")
    assert f"{ours.name} attacks" in player.answer["html"]
    assert f'<option value="2/{theirs.name}"' not in player.answer["html"]
    player.view(ship=f"2/{theirs.name}")
    assert f"{theirs.name} has left the battle." in player.answer["html"]


@pytest.mark.parametrize("in_battle", [False, True])
def test_a_blast_strikes_a_friend(red_attacks, in_battle):
    result = red_attacks(
        BOLT, "--near", "Pal", "--with", "PBL", "--dice", "2,3", in_battle=in_battle
    )
    assert "Pal takes 3 points" in result.out


def test_a_friends_damage_is_saved_in_its_own_fleet(red_attacks):
    red_attacks(BOLT, "--near", "Pal", "--dice", "2,3")
    assert designer.load(["a.yaml"]).fleets[0].ships[1].damage["hull"] == 3


def test_a_ship_of_neither_fleet_is_not_near(red_attacks):
    result = red_attacks(BOLT, "--near", "Nobody")
    assert result.status == 2
    assert 'there is no ship called "Nobody"' in result.err


@pytest.mark.parametrize("in_battle", [False, True])
def test_arc_dice_pass_over_a_friend(red_attacks, in_battle):
    near = ["--near", "Pal", "--near", "Navy"]
    result = red_attacks(LIGHTNING, *near, "--dice", "6,4", in_battle=in_battle)
    assert "leaps to Navy" in result.out
    assert "Pal" not in result.out


def test_arc_dice_are_lost_with_only_a_friend_near():
    table = Table("full-thrust", {"Red": LIGHTNING, "Pal": BIG}, {"Blue": BIG})
    table.attack("Red", "Blue", 6, near="Pal", dice=6)
    assert "No enemy is near: 1 arc die is lost." in table.log[-1].lines


def test_the_odds_of_arc_dice_leave_out_a_friend(write, hullbox):
    paths = [
        write("a.yaml", fleet("A", Red=LIGHTNING, Pal=BIG)),
        write("b.yaml", fleet("B", Blue=BIG, Navy=BIG)),
    ]
    (red, pal), (blue, navy) = (each.ships for each in designer.load(paths).fleets)
    assert designer.attack_odds(red, blue, 6, near=pal).nearby_mean == 0
    assert designer.attack_odds(red, blue, 6, near=navy).nearby_mean > 0


@pytest.mark.parametrize(
    ("weapon", "named", "system"),
    [
        ("needle-beam F", "beam-1", "pds"),
        ("phaser-1 FP F FS", "phaser-1", "pds"),  # which is not in its needle mode
        ("emp-projector-1", "emp-projector-1", "pds"),  # which EMP does not reach
    ],
)
def test_aim_at_a_system_needs_a_weapon_that_can_pick_it_out(weapon, named, system):
    red = design(weapon, "beam-1", "2x fire-control", **CONTINUUM)
    with refused("no weapon in this attack can pick out the pds of Blue"):
        attack(red, design("pds", **CONTINUUM), 6, 1, weapons=named, at=system)


def test_one_such_weapon_among_others_is_enough():
    red = design("needle-beam F", "beam-1", "2x fire-control")
    result = attack(red, design("pds"), 6, "6 1", at="pds")
    assert result.target.damage["out"] == ["pds"]


def test_a_fleet_book_fighter_risks_itself_for_each_missile_that_it_kills():
    # Two lock on. One fighter kills one, and is lost. The other missile does 3.
    dice = "2  5 1 1 1 1 1  6  3"
    result = fire("salvo-rack FP F FS", 10, dice, "guns: fighters")
    assert "For those kills: rolled 6, losing 1 fighter." in said(result, "rolled")
    assert result.damage["T"] == 3


@pytest.mark.parametrize(
    ("at", "dice", "target"),
    [((), "1 " * 6, "Blue"), ("fighters", "1 " * 12, "the fighters of Blue")],
)
def test_the_group_that_attacks_is_named(at, dice, target):
    carrier = design("2x fighter-bay", loadout=["2x fighters"])
    result = attack(carrier, carrier, 3, dice, weapons="fighters#2", at=at)
    assert result.events[0].text == f"Fighters#2 of Red attacks {target}."


def test_a_wrecked_gun_does_not_begin_its_sentence():
    result = fire("aa-battery F", 10, "1 1 2 2", rules="second-edition")
    assert "Its aa-battery is wrecked for the battle." in said(result, "lost")


def test_a_roll_is_logged_by_what_it_does_to_the_arcs():
    table = battle(BIG | CONTINUUM)
    for outcome in ("swapped side arcs", "its usual side arcs"):
        table.order("Red", "Roll")
        table.next_turn()
        assert table.log[-1].lines == [f"Red: its order was Roll, for {outcome}."]


@pytest.mark.parametrize("command", ["next", "end"])
def test_checks_that_waited_name_their_ship(hullbox, write, command):
    small = design("pds", hull=20, **CONTINUUM)
    write("a.yaml", fleet("A", Red=small))
    write("b.yaml", fleet("B", Blue=small))
    hullbox("battle", "new", "a.yaml", "b.yaml", "-o", "x.battle.json")
    for file, ship in (("a.yaml", "Red"), ("b.yaml", "Blue")):
        hullbox("damage", file, ship, 5, "--battle", "x.battle.json")
    out = hullbox("battle", command, "x.battle.json", "--dice", "1,1,1,1,1,1").out
    assert "The check on Red\n  Row 1" in out
    assert "The check on Blue\n  Row 1" in out
    assert out.count("Turn 1 ended") == (command == "next")


@pytest.mark.parametrize(("hull", "warns"), [(3, False), (4, True)])
def test_a_standard_hull_has_no_empty_rows(hullbox, write, hull, warns):
    keys = {"game": "full-thrust", "name": "T", "mass": 10, "hull": hull, "hull_rows": 5}
    result = hullbox("check", write("t.yaml", keys | CONTINUUM), "--json")
    assert ("empty-rows" in result.rules) == warns
