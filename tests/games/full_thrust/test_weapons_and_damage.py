"""Full Thrust's fire and damage, worked by hand.

A beam die scores 1 on a 4 or 5 and 2 on a 6. Screen 1 stops the 4, and screen 2 also makes the 6
score 1. Unscreened, a die is worth 2/3, or 0.8 if its 6s roll again.
"""

import pytest
from icepool import Die, d6

from tests.support.worked import Referee, by_range, chances, examples, keys, numbers

ARCS = "--rules arc-lightning"
CONTINUUM = "--rules continuum"


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "full-thrust")


def assert_bands(game, row, flags=""):
    """A range on a band's edge is in the nearer band, and nothing hits past the last."""
    edges = numbers(row.out_to)
    means = [game.odds(row.weapon, f"{n:g}", "", flags)["mean"] for n in [*edges, edges[-1] + 0.5]]
    assert means == pytest.approx([*numbers(row.mean), 0])


@examples("""
weapon                 | out_to        | mean                   | why
beam-1                 | 12            | 0.8                    | One die
beam-3                 | 12 24 36      | 2.4 1.6 0.8            | A die fewer in each band
graser-2               | 18 36         | 5.6 2.8                | Beam dice, 3.5 a hit
graser-2 no-rerolls    | 18 36         | 14/3 7/3               | 2/3 of a hit a die
pulse-torpedo          | 6 12 18 24 30 | 35/12 7/3 7/4 7/6 7/12 | 2+ to 6, for 3.5
needle-beam            | 12            | 1/3                    | 5+ for 1
submunition            | 6 12 18       | 2.4 1.6 0.8            | 3, 2 and 1 beam dice
salvo-launcher         | 24            | 12.25                  | 3.5 missiles of 3.5
salvo-rack             | 24            | 12.25                  | As a launcher
salvo-rack er          | 36            | 12.25                  | Its marker goes farther
minelayer              | 3             | 3.2                    | Four beam dice
k-gun-3                | 6 12 18 24 30 | 15/4 3 9/4 3/2 3/4     | 2+ to 6, for 3 or 6
mkp                    | 12            | 8/3                    | 2/3 of a hit of 4
pulser setting=c       | 12            | 4.8                    | Six beam dice
pulser setting=m       | 12 24         | 1.6 1.6                | Two, with no fall-off
pulser setting=l       | 12 36         | 0.8 0.8                | One, with no fall-off
pulser                 | 12 24 36      | 4.8 1.6 0.8            | Not set, so at its best
plasma-bolt-launcher-2 | 30            | 7                      | 1D6 a class
""")
def test_fleet_book_bands(game, row):
    assert_bands(game, row)


@examples("""
weapon                        | out_to        | mean                   | why
heavy-graser-2                | 18 36         | 14/3 7/3               | No re-rolls
heavy-graser-2 high-intensity | 18 36         | 5.6 2.8                | With re-rolls
pulser setting=c              | 12            | 4.8                    | Six beam dice
pulser setting=m              | 24            | 1.6                    | Two
pulser setting=l              | 48            | 0.8                    | One, to 48 and not 36
pulse-torpedo                 | 6 12 18 24 30 | 35/12 7/3 7/4 7/6 7/12 | 2+ to 6, for 3.5
k-gun-3                       | 6 12 18 24 30 | 15/4 3 9/4 3/2 3/4     | 2+ to 6, for 3 or 6
salvo-rack                    | 24            | 12.25                  | 3.5 missiles of 3.5
salvo-rack er                 | 36            | 12.25                  | Its marker goes farther
""")
def test_continuum_bands(game, row):
    assert_bands(game, row, CONTINUUM)


@examples("""
weapon      | out_to   | mean      | why
alc-3       | 12 24 36 | 2 4/3 2/3 | A beam's dice, with no re-rolls
heavy-alc-2 | 18 36    | 14/3 7/3  | A graser's dice, with no re-rolls
""")
def test_arc_lightning_bands(game, row):
    assert_bands(game, row, ARCS)


def assert_shot(game, row, flags=""):
    """`hull` is what gets past the armour: it destroys a ship of so many boxes, and no larger."""
    for boxes in filter(None, (row.hull, row.hull + 1)):
        target = f"screens={row.screens},armour={row.armour},hull={boxes}"
        result = game.fire(row.weapon, row.range, row.dice, target, flags)
        assert result["damage"] == {"T": row.damage}
        assert result["destroyed"] == ["T"] * (boxes == row.hull)


@examples("""
weapon                 | range | screens | armour | dice              | damage | hull
# 1 to 3 miss
beam-3                 | 0     | 0       | 0      | 1 2 3             | 0      | 0
# 4 and 5 score 1, and armour takes it first
beam-3                 | 10    | 0       | 5      | 4 5 2             | 2      | 0
# Just into the second band, so two dice
beam-3                 | 12.5  | 0       | 0      | 4 5               | 2      | 2
# Out of range, so no dice
beam-2                 | 25    | 0       | 0      |                   | 0      | 0
# Screen 1 stops the 4; the 6 scores 2, and its re-roll misses
2x beam-3              | 12    | 1       | 1      | 1 2 3 4 5 6 2     | 3      | 2
# Screen 2: the 5 and 6s score 1 each; re-rolls of 4 and 6, then 3, add 3 past the armour
2x beam-3              | 12    | 2       | 5      | 2 3 4 5 6 6 4 6 3 | 6      | 3
# Level 2 is the most that counts
2x beam-2              | 5     | 3       | 0      | 1 4 5 6 1         | 2      | 2
# A chain of 6s: 2 on the armour, then 2 + 2 + 1 past screen and armour
beam-1                 | 5     | 1       | 9      | 6 6 6 4           | 7      | 5
# Three hits and one re-rolled; armour takes 2 + 1 + 1 of 3, 2 and 1, and none of the 5
graser-3               | 10    | 1       | 9      | 4 5 6 4 3 2 1 5   | 11     | 7
# One hit through screen 2, and no re-roll; armour takes 3 of the 5
graser-2 no-rerolls    | 10    | 2       | 9      | 4 6 5             | 5      | 2
# The third band needs 4; screens do nothing; armour takes half of 5, rounded up
pulse-torpedo          | 14    | 2       | 6      | 4 5               | 5      | 2
# A 3 misses there, and rolls no damage
pulse-torpedo          | 14    | 0       | 0      | 3                 | 0      | 0
# Neither 6 rolls again; half of 6 is 3
pulse-torpedo          | 5     | 0       | 6      | 6 6               | 6      | 3
# Armour takes no more than it has
pulse-torpedo          | 5     | 0       | 1      | 2 6               | 6      | 5
# Each hit is halved apart: 2 + 2, not 3
2x pulse-torpedo       | 5     | 0       | 9      | 2 2 3 3           | 6      | 2
# The 5 and the 6 do 1 each, past screens and armour
3x needle-beam         | 9     | 2       | 8      | 4 5 6             | 2      | 2
# Screens do nothing: 1 + 1 + 2, half of it on armour, and 1 from the re-roll
submunition            | 5     | 2       | 2      | 4 4 6 5           | 5      | 3
# With armour to spare, only the re-roll reaches the hull
submunition            | 13    | 2       | 9      | 6 4               | 3      | 1
# Three lock on; armour takes 2 + 2 + 3
salvo-launcher         | 20    | 2       | 10     | 3 3 3 5           | 11     | 4
# Four lock on; armour takes 2 + 1 + 2 + 3
salvo-rack             | 20    | 2       | 10     | 4 3 1 3 6         | 13     | 5
# Four beam dice: 1 + 2 on the armour, and 1 from the re-roll
minelayer              | 3     | 1       | 9      | 4 5 6 1 4         | 4      | 1
# A second die equal to the class doubles it; armour takes 1
k-gun-3                | 10    | 2       | 5      | 3 3               | 6      | 5
# One over the class does not
k-gun-3                | 10    | 0       | 5      | 3 4               | 3      | 2
# The second band needs 3
k-gun-3                | 10    | 0       | 0      | 2                 | 0      | 0
# Class 5 doubles on a 5
k-gun-5                | 20    | 0       | 0      | 5 5               | 10     | 10
# A 6 never doubles
k-gun-6                | 4     | 0       | 5      | 2 6               | 6      | 5
# Two hits, of 2 and 1; armour takes 1 of each
2x k-gun-1             | 4     | 0       | 5      | 2 2 1 2           | 3      | 1
# A 6 is two hits of 4; the second finds no armour
mkp                    | 8     | 2       | 1      | 6                 | 8      | 7
# 4 and 5 are a hit each; armour takes 1 of each
3x mkp                 | 8     | 2       | 5      | 3 4 5             | 8      | 6
# 5, 5 and 6 score 3 on the armour; re-rolls of 6 and 2 add 2
pulser setting=c       | 11    | 2       | 9      | 1 4 5 5 6 3 6 2   | 5      | 2
# The screen stops the 4; the re-roll adds 1
pulser setting=m       | 20    | 1       | 9      | 4 6 5             | 3      | 1
# Likewise, with one die from each
2x pulser setting=l    | 30    | 1       | 9      | 4 6 5             | 3      | 1
# The sum of three dice, armour first, with no re-roll
plasma-bolt-launcher-3 | 20    | 0       | 9      | 6 5 3             | 14     | 5
# A beam die each: 1 + 2 on the armour, and 1 from the re-roll
4x stinger             | 48    | 1       | 9      | 4 5 6 1 4         | 4      | 1
""")
def test_fleet_book_shots(game, row):
    assert_shot(game, row)


@examples("""
weapon                        | range | screens | armour | dice            | damage | hull
# Two hits from the 6, and no re-roll; armour takes 2 + 2
2x heavy-graser-2             | 24    | 1       | 6      | 4 6 4 3         | 7      | 3
# The re-roll is a third hit, whose 5 skips the armour
heavy-graser-2 high-intensity | 10    | 1       | 9      | 4 6 4 4 3 5     | 12     | 8
# Armour takes half of 5, rounded up
pulse-torpedo                 | 14    | 2       | 6      | 4 5             | 5      | 2
# Doubled, and armour takes 1
k-gun-3                       | 10    | 2       | 5      | 3 3             | 6      | 5
# Three lock on; armour takes 2 + 2 + 3
salvo-rack                    | 20    | 2       | 10     | 3 3 3 5         | 11     | 4
# 3 on the armour, and 2 from re-rolls
pulser setting=c              | 11    | 2       | 9      | 1 4 5 5 6 3 6 2 | 5      | 2
""")
def test_continuum_shots(game, row):
    assert_shot(game, row, CONTINUUM)


@examples("""
weapon      | range | screens | armour | dice    | damage | hull
# 1 + 2, armour first; with no ship near, the arc die is lost
alc-3       | 10    | 1       | 2      | 4 5 6   | 3      | 1
# Two hits from the 6; armour takes 3 + 1
heavy-alc-2 | 10    | 1       | 9      | 4 6 5 2 | 7      | 3
""")
def test_arc_lightning_shots(game, row):
    assert_shot(game, row, ARCS)


@examples("""
weapon      | target | near              | dice        | damage | arcs  | destroyed
# Each 6 throws an arc die, which neither rolls again nor arcs
alc-3       |        | A                 | 6 6 4 6 4   | 5 3    | 0 2   |
# No 6, no arc
alc-2       |        | A                 | 4 5         | 2 0    | 0 0   |
# A spare die goes to the first ship named, and each ship has its own screens
alc-3       |        | A:screens=2 B     | 6 6 6 6 4 4 | 6 1 1  | 0 2 1 |
# Two dice are shared evenly
alc-2       |        | A B               | 6 6 4 6     | 4 1 2  | 0 1 1 |
# One die cannot be
alc-1       |        | A B               | 6 5         | 2 1 0  | 0 1 0 |
# A dying target still throws its arcs, and a wreck takes none
alc-1       | hull=2 | A:hull=0 B:hull=1 | 6 4         | 2 0 1  | 0 0 1 | T B
# Dice at a wreck are wasted
alc-3       | hull=0 | A                 |             | 0 0    | 0 0   |
# A heavy arc's hit is 1D6 too; armour takes 3 of the 5
heavy-alc-1 |        | A:armour=9,hull=3 | 6 1 2 4 5   | 3 5    | 0 1   |
# A beam's 6 rolls again, and does not arc
beam-1      |        | A                 | 6 4         | 3 0    | 0 0   |
""")
def test_arc_dice(game, row):
    flags = ARCS + "".join(f" --near {ship}" for ship in row.near.split())
    result = game.fire(row.weapon, 5, row.dice, row.target, flags)
    assert list(result["damage"].values()) == numbers(row.damage)
    assert list(result["arc_dice"].values()) == numbers(row.arcs)
    assert result["destroyed"] == row.destroyed.split()


@examples("""
weapon      | target    | near          | mean  | arcs  | why
beam-1      | screens=1 |               | 19/30 | 0     | 1/2, and 0.8 one time in six
beam-1      | screens=2 | A             | 7/15  | 0     | 1/3, and 0.8 one time in six
beam-3      | hull=0    |               | 0     | 0     | A wreck takes no damage
alc-3       |           | A             | 2     | 1/3   | Half an arc die, worth 2/3
alc-3       | screens=1 | A:screens=2   | 3/2   | 1/6   | Half an arc die, worth 1/3
alc-3       |           | A B:screens=2 | 2     | 25/81 | (75 * 2/3 + 15 * 1 + 5/3) / 216
alc-3       |           | A:hull=0      | 2     | 0     | A wreck takes no arc
heavy-alc-1 |           | A             | 7/3   | 7/18  | 1/6 * 2/3 * 3.5
""")
def test_mean_damage(game, row):
    flags = ARCS + "".join(f" --near {ship}" for ship in row.near.split())
    odds = game.odds(row.weapon, 5, row.target, flags)
    assert [odds["mean"], odds["arc_mean"]] == pytest.approx(numbers(f"{row.mean} {row.arcs}"))


REROLL = Die([0, 0, 0, 1, 1, 2]).explode([2], depth=9)  # a chain is followed for ten re-rolls
DISTRIBUTIONS = [
    ("beam-1", 5, "", Die([0, 0, 0, 1, 1, 2 + REROLL])),
    ("beam-2", 5, "screens=2", 2 @ Die([0, 0, 0, 0, 1, 1 + REROLL])),
    ("beam-1", 13, "", Die([0])),
    ("graser-2 no-rerolls", 5, "screens=1", (2 @ Die([0, 0, 0, 0, 1, 2])) @ d6),
    ("2x pulse-torpedo", 14, "", 2 @ Die([0, 0, 0, d6, d6, d6])),
    ("k-gun-2", 20, "", Die([0, 0, 0, 0, 1, 1]) @ Die([4, 4, 2, 2, 2, 2])),
    ("mkp", 5, "", Die([0, 0, 0, 4, 4, 8])),
    ("salvo-rack", 5, "", d6 @ d6),
]


@pytest.mark.parametrize(("weapon", "distance", "target", "die"), DISTRIBUTIONS)
def test_distributions(game, weapon, distance, target, die):
    assert game.odds(weapon, distance, target)["distribution"] == chances(die)


def test_a_house_weapon_fires_by_its_own_figures(game):
    fire = {"band": 10, "dice": "size - band", "to_hit": [3, 4, 6], "hit": 3}
    house = game.rules(systems={"lance": {"sizes": "1-2", "mass": 1, "cost": 1, "fire": fire}})
    assert game.fire("lance-2", 10, "2 3", "", house)["damage"] == {"T": 3}
    assert game.fire("lance-2", 20, "4", "", house)["damage"] == {"T": 3}
    assert game.fire("lance-1", 30, "", "", house)["damage"] == {"T": 0}  # not -1 dice


def test_house_scores_and_house_arcs(game):
    fire = {"band": 1, "to_hit": [2, 5], "six": "arc"}
    house = game.rules(
        beam_scores=[[0, 0, 0, 0, 0, 3], [0, 0, 0, 0, 0, 1]],
        systems={"spark": {"mass": 1, "cost": 1, "fire": fire}},
    )
    reroll = Die([0, 0, 0, 0, 0, 3]).explode([3], depth=9)  # on the unscreened row
    odds = game.odds("beam-1", 5, "screens=1", house)
    assert odds["distribution"] == chances(Die([0, 0, 0, 0, 0, 1 + reroll]))
    # One time in six an arc die, which needs the second band's 5.
    assert game.odds("spark", 2, "", f"{house} --near A")["arc_mean"] == pytest.approx(1 / 18)


def test_spare_dice_are_a_warning(game):
    result = game.attack("fire", "beam-1", 5, "", "--dice 4,6")
    assert (result.status, result.json["damage"]) == (0, {"T": 1})
    assert "spare" in result.err


def test_an_attack_rolls_a_thousand_dice_at_most(game):
    assert game.fire("500x beam-2", 5, "1 " * 1000)["damage"] == {"T": 0}
    assert game.attack("fire", "501x beam-2", 5).status == 2


def test_a_seed_repeats_its_dice_and_shows_every_face(game):
    first, again, other = (
        game.attack("fire", "99x needle-beam", 5, "", f"--seed {seed}").json for seed in (1, 1, 2)
    )
    assert first == again
    assert first["dice"] != other["dice"]
    assert set(first["dice"]) == {1, 2, 3, 4, 5, 6}
    fresh = game.attack("fire", "99x needle-beam", 5).json
    assert game.attack("fire", "99x needle-beam", 5, "", f"--seed {fresh['seed']}").json == fresh


# Four rows of three boxes, with crew stars in boxes 6 and 12. A threshold check rolls for the beam,
# the PDS, the drive and the FTL; then for the bridge, life support and power core if they can fail.
SHIP = {"mass": 40, "hull": 12, "armour": 3, "thrust": 5, "systems": ["beam-1", "pds"]}
BARE = SHIP | {"armour": 0}


@examples("""
before    | hit          | dice    | after
# Armour goes first, and causes no check
          | 3            |         | armour: 3
# What it cannot hold goes to the hull
armour: 2 | 3            |         | armour: 3, hull: 2
# Piercing damage skips it
          | 3 --pierce 1 |         | armour: 2, hull: 1
# All of a hit may pierce
          | 2 --pierce 2 |         | hull: 2
# Piercing damage finishes a row like any other
hull: 2   | 2 --pierce 1 | 1 6 1 1 | armour: 1, hull: 3, out: [pds]
""")
def test_armour(game, row):
    game.assert_damage(SHIP, row)


@examples("""
before                 | hit | dice          | after
# Row 1 fails on 6, and core systems are safe
                       | 3   | 6 5 5 5       | hull: 3, out: [beam-1]
# The drive is rolled for before the FTL
                       | 4   | 5 5 6 5       | hull: 4, drive: 1
# No row is finished, so there is no check
hull: 3                | 2   |               | hull: 5
# Row 2 fails on 5, and core systems on 6
hull: 5                | 1   | 4 5 4 4 5 6 5 | hull: 6, out: [pds, life-support]
# Row 3 fails on 4, and core systems on 5
hull: 8                | 1   | 3 3 3 4 5 4 4 | hull: 9, out: [ftl, bridge]
# Two rows at once: one check, on 5 less 1
                       | 6   | 3 4 3 3 4 4 5 | hull: 6, out: [pds, power-core]
# Rows 2 and 3 at once: 4 less 1
hull: 3                | 6   | 2 3 2 2 3 3 3 | hull: 9, out: [pds]
# Three rows at once: 4 less 2
                       | 9   | 2 1 1 1 2 2 3 | hull: 9, out: [beam-1, power-core]
# Systems that are out take no die
out: [beam-1, ftl]     | 3   | 6 1           | hull: 3, out: [beam-1, ftl, pds]
# Nor does a core system that is out
hull: 5, out: [bridge] | 1   | 1 1 1 1 1 1   | hull: 6, out: [bridge]
# The drive can fail a second time
drive: 1               | 3   | 1 1 6 1       | hull: 3, drive: 2
# A dead drive takes no die
drive: 2               | 3   | 1 1 6         | hull: 3, drive: 2, out: [ftl]
# One box is enough to live on
hull: 9                | 2   |               | hull: 11
# The last box destroys the ship, with no check
hull: 8                | 9   |               | hull: 12, destroyed: yes
""")
def test_thresholds(game, row):
    game.assert_damage(BARE, row)


@examples("""
design                           | before  | hit | dice          | after
# Row 4 of six fails on 3
hull_rows: 6                     | hull: 7 | 1   | 2 3 1 1 1 1 1 | hull: 8, out: [pds]
# Row 5 fails on 2
hull_rows: 6                     | hull: 9 | 1   | 1 2 1 1 1 1 1 | hull: 10, out: [pds]
# In Continuum row 1 fails on 6
hull_rows: 6, edition: continuum | hull: 1 | 1   | 5 6 1 1       | hull: 2, out: [pds]
# Row 2 on 5
hull_rows: 6, edition: continuum | hull: 3 | 1   | 4 5 1 1 1 1 1 | hull: 4, out: [pds]
# Row 3 on 4
hull_rows: 6, edition: continuum | hull: 5 | 1   | 3 4 1 1 1 1 1 | hull: 6, out: [pds]
# Row 4 stays at 4
hull_rows: 6, edition: continuum | hull: 7 | 1   | 3 4 1 1 1 1 1 | hull: 8, out: [pds]
# And so does row 5
hull_rows: 6, edition: continuum | hull: 9 | 1   | 3 4 1 1 1 1 1 | hull: 10, out: [pds]
# No drive and no FTL, so no dice for them
thrust: 0, ftl: no               |         | 3   | 1 6           | hull: 3, out: [pds]
# Each screen generator is lost on its own
systems: [screen-2]              |         | 3   | 1 6 1 1       | hull: 3, out: [screen-2]
""")
def test_thresholds_of_other_designs(game, row):
    game.assert_damage(BARE | keys(row.design), row)


@examples("""
before | hit          | dice    | why
       | 2 --pierce 3 |         | More pierces than hits
       | 6            | 1 1 1   | A die too few
       | 6            | 1 1 1 7 | A d6 has no 7
       | 6            | 0 1 1 1 | Nor a 0
""")
def test_refused_damage(game, row):
    game.assert_refused(SHIP, row)


@examples("""
damage   | figures                 | why
hull: 5  | crew: 2, thrust: 5      | The first star is in box 6
hull: 6  | crew: 1                 | It goes with its box
hull: 12 | crew: 0, destroyed: yes | The last is in the last box
drive: 1 | thrust: 2               | The first failure halves thrust
drive: 2 | thrust: 0               | The second stops the drive
""")
def test_figures(game, row):
    game.assert_figures(SHIP, row)


@examples("""
thrust | damage   | figures   | why
1      | drive: 1 | thrust: 0 | Thrust 1 stops at the first failure
6      | drive: 1 | thrust: 3 | Half of 6
""")
def test_thrust(game, row):
    game.assert_figures(SHIP | {"thrust": row.thrust}, row)


@examples("""
hull | damage  | figures   | why
12   | hull: 2 | power: 22 | The generators are 5, 5, 6 and 6
12   | hull: 3 | power: 17 | The first dies with row 1
12   | hull: 9 | power: 6  | A larger one is on the last row
""")
def test_savasku_power(game, row):
    design = {"faction": "savasku", "mass": 60, "systems": ["power-generators mass=22"]}
    game.assert_figures(design | {"hull": row.hull}, row)


def test_damage_leaves_spent_ammunition_spent(game):
    game.launch(SHIP | {"systems": ["submunition F"]}, "spent: {submunition: 1}")
    game.damage(1, "")
    assert game.state()["damage"] == keys("armour: 1, spent: {submunition: 1}")


def test_systems_and_the_drive_are_mended_after_a_battle(game):
    design = SHIP | {"systems": ["pds", "submunition F"]}
    lasting = "armour: 3, hull: 4, spent: {submunition: 1}"
    assert game.after_battle(design, f"{lasting}, drive: 2, out: [pds, ftl]") == keys(lasting)


def test_a_ship_lives_until_its_armour_and_hull_are_gone(game):
    assert game.profile(SHIP)["survival"] == [1] * 15 + [0]
    assert game.profile(SHIP, "armour: 1, hull: 4")["survival"] == [1] * 10 + [0]


def test_firepower_by_arc(game):
    design = SHIP | {"systems": ["beam-1", "pulse-torpedo F", "beam-2 FP F FS", "pds"]}
    firepower = game.profile(design, "out: [beam-2]")["firepower"]
    # The torpedo's 35/12, 7/3 and so on, and 0.8 from the small beam out to 12.
    assert firepower["F"] == by_range(6, "223/60 47/15 7/4 7/6 7/12")
    assert firepower["FS"] == by_range(6, "0.8 0.8 0 0 0")
    assert firepower["A"] == by_range(6, "0 0 0 0 0")  # nothing fires astern


def test_a_weapon_in_a_turret_fires_through_the_turrets_arcs(game):
    design = SHIP | {"edition": "continuum", "systems": ["turret F FS", "k-gun-3 F turret=1"]}
    firepower = game.profile(design)["firepower"]
    assert firepower["FS"] == by_range(6, "15/4 3 9/4 3/2 3/4")
    assert firepower["FP"] == by_range(6, "0 0 0 0 0")
