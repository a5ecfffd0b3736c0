"""Talon's fire and damage, worked by hand."""

import pytest
from icepool import Die

from tests.support.worked import Referee, by_range, chances, examples, keys, numbers


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "talon")


@examples("""
weapon          | range | by_face          | why
phaser          | 1     | 1 2 2 2 2 2      | Its row for range 1
phaser          | 2     | 1 1 1 2 2 2      | Its row for range 2
phaser          | 3     | 0 0 0 0 1 1      | Its row for range 3
torpedo         | 2     | 0 4 4 4 4 4      | 2+ for 4
torpedo         | 3     | 0 0 4 4 4 4      | 3+
torpedo         | 4     | 0 0 0 0 4 4      | 5+
wave-motion-gun | 2     | 0 10 10 10 10 10 | 2+ for 10
wave-motion-gun | 3     | 0 0 10 10 10 10  | 3+
wave-motion-gun | 4     | 0 0 10 10 10 10  | Still 3+
disruptor       | 1     | 0 0 0 0 2 2      | 5+ for 2
disruptor       | 2     | 0 2 2 2 2 2      | 2+
disruptor       | 3     | 0 0 2 2 2 2      | 3+
disruptor       | 4     | 0 0 0 0 2 2      | 5+ again
fusion-cannon   | 1     | 7 7 9 9 11 11    | Its row for range 1
fusion-cannon   | 2     | 4 4 6 6 8 8      | Its row for range 2
fusion-cannon   | 3     | 0 0 2 2 4 4      | Its row for range 3
""")
def test_weapon_tables(game, row):
    by_face = list(map(int, row.by_face.split()))
    assert game.odds(row.weapon, row.range)["distribution"] == chances(Die(by_face))
    # One 1, two 2s and so on, so that no two faces can change places unseen.
    rolls = [face for face in range(1, 7) for _ in range(face)]
    result = game.fire(f"21x {row.weapon}", row.range, " ".join(map(str, rolls)))
    assert result["damage"] == {"T": sum(by_face[roll - 1] for roll in rolls)}


@examples("""
weapon          | range | dice    | damage | mean | why
phaser-3        | 2     | 1 3 4   | 4      | 4.5  | A die for each weapon of the group
2x disruptor-2  | 3     | 2 3 6 1 | 4      | 16/3 | And for each group
missile         | 1     |         | 2      | 2    | A missile rolls no die, and does 2
missile-2       | 2     |         | 4      | 4    | Two missiles
missile-3       | 3     |         | 6      | 6    | Three
2x missile-2    | 4     |         | 8      | 8    | Two groups of two
missile         | 5     |         | 0      | 0    | Too far
phaser          | 4     |         | 0      | 0    | Too far
torpedo         | 1     |         | 0      | 0    | Too near
torpedo         | 5     |         | 0      | 0    | Too far
wave-motion-gun | 1     |         | 0      | 0    | Too near
wave-motion-gun | 5     |         | 0      | 0    | Too far
disruptor       | 5     |         | 0      | 0    | Too far
fusion-cannon   | 4     |         | 0      | 0    | Too far
""")
def test_shots(game, row):
    assert game.fire(row.weapon, row.range, row.dice)["damage"] == {"T": row.damage}
    assert [game.odds(row.weapon, row.range)["mean"]] == pytest.approx(numbers(row.mean))


@examples("""
target           | destroyed | why
hull=4           | T         | A torpedo's 4 is just enough
hull=5           |           | One box is left
shields=3,hull=1 | T         | One point passes the shield
shields=3,hull=2 |           | And no more
shields=1        |           | Its hull is not known
""")
def test_a_target_is_destroyed(game, row):
    assert game.fire("torpedo", 2, 6, row.target)["destroyed"] == row.destroyed.split()


def test_range_is_in_whole_hexes(game):
    assert game.attack("fire", "phaser", 1.5).status == 2


# Power penalties are 0 0 1 1 1 2 2 2 3, and box 5 is critical.
TERRAN = {
    "hull": 9,
    "shields": {"front": 4, "left": 3, "right": 3, "rear": 2},
    "curve": ["1-4-2", "3-2-1"],
    "systems": ["phaser-2 F L", "battery", "torpedo F"],
}
# Boxes 5 and 7 are critical.
TALON = TERRAN | {"faction": "talon", "systems": ["disruptor F", "afterburner"]}
# With no shields to count, every point is on the hull.
OPEN = {"shields": dict.fromkeys(("front", "left", "right", "rear"), 0)}


@examples("""
before                    | hit            | dice | after
# The facing shield takes it
                          | 3 --side front |      | shield-front: 3
# The rest goes to the hull
                          | 4 --side left  |      | shield-left: 3, hull: 1
# A shield does not come back
shield-right: 2           | 3 --side right |      | shield-right: 3, hull: 2
# Another side's loss does not matter
shield-front: 4           | 2 --side rear  |      | shield-front: 4, shield-rear: 2
# A side may be named by its arc
                          | 1 --side a     |      | shield-rear: 1
# With shields down it all goes to the hull, and the shield's boxes are kept
out: [shields-down]       | 3 --side front |      | hull: 3, out: [shields-down]
# Other losses leave the shields up
out: [torpedo, helm-down] | 3 --side front |      | shield-front: 3, out: [torpedo, helm-down]
""")
def test_shields(game, row):
    game.assert_damage(TERRAN, row)


@examples("""
before                      | hit              | dice  | after
# Short of the critical box, so no roll
                            | 4                |       | hull: 4
# Past it, so no roll
hull: 5                     | 3                |       | hull: 8
# 2: three more hull
                            | 5                | 1 1   | hull: 8
# 3: shields down
hull: 4                     | 1                | 1 2   | hull: 5, out: [shields-down]
# 4: helm down; the rest of the damage follows the roll
hull: 3                     | 4                | 2 2   | hull: 7, out: [helm-down]
# 5: a weapon group, and a die picks the first
                            | 5                | 2 3 1 | hull: 5, out: [phaser-2]
# 6: thrusters
                            | 5                | 3 3   | hull: 5, out: [thrusters]
# 7: nothing
                            | 5                | 3 4   | hull: 5
# 8: a power relay
                            | 5                | 4 4   | hull: 5, out: [power-relay]
# 9: the second weapon group; a battery is not one
                            | 5                | 4 5 2 | hull: 5, out: [torpedo]
# 10: one more hull, and the FTL
                            | 6                | 5 5   | hull: 7, out: [ftl-out]
# 11: power loss
                            | 5                | 5 6   | hull: 5, out: [power-loss]
# 12: it explodes before the rest of the damage
                            | 7                | 6 6   | hull: 5, destroyed: yes
# Extra damage can take the last box
                            | 6                | 1 1   | hull: 9, destroyed: yes
# The last box destroys the ship
hull: 7                     | 5                |       | hull: 9, destroyed: yes
# The only group left needs no die
out: [phaser-2]             | 5                | 2 3   | hull: 5, out: [phaser-2, torpedo]
# With none left, nothing is lost
out: [phaser-2, torpedo]    | 5                | 2 3   | hull: 5, out: [phaser-2, torpedo]
# A group picked at the table needs no die
                            | 5 --lose torpedo | 2 3   | hull: 5, out: [torpedo]
# The helm cannot be down twice
out: [helm-down]            | 5                | 2 2   | hull: 5, out: [helm-down]
# Thrusters can be hit twice
out: [thrusters]            | 5                | 3 3   | hull: 5, out: [thrusters, thrusters]
# But that is the most
out: [thrusters, thrusters] | 5                | 3 3   | hull: 5, out: [thrusters, thrusters]
# Relay hits stack
out: [power-relay]          | 5                | 4 4   | hull: 5, out: [power-relay, power-relay]
""")
def test_criticals(game, row):
    game.assert_damage(TERRAN | OPEN, row, "--side front")


@examples("""
before  | hit | dice    | after
# One hit marks both critical boxes
        | 7   | 2 2 3 3 | hull: 7, out: [helm-down, thrusters]
# The first roll's three more hull mark the second
        | 5   | 1 1 4 4 | hull: 8, out: [power-relay]
# Box 6 lies between them
hull: 5 | 1   |         | hull: 6
# An explosion at the first leaves the second unrolled
        | 8   | 6 6     | hull: 5, destroyed: yes
""")
def test_two_critical_boxes(game, row):
    game.assert_damage(TALON | OPEN, row, "--side front")


def test_criticals_are_rolled_on_the_rules_own_dice(game):
    criticals = {"die": 7, "rows": {"nothing": {"rolls": [7, 13, 14]}}}
    game.launch(TERRAN | OPEN | {"rules": [{"criticals": criticals}]})
    game.damage("5 --side front", "7 1")
    assert game.state()["damage"] == keys("hull: 5, out: [power-relay]")


@examples("""
before | hit                          | dice  | why
       | 1                            |       | No side is named
       | 7 --side rear                | 2 3 3 | There are only two groups
       | 7 --side rear --lose battery | 2 3   | A battery is not a weapon group
""")
def test_refused_damage(game, row):
    game.assert_refused(TERRAN, row)


@examples("""
damage                                   | figures
# The first unmarked box is box 2
hull: 1                                  | power_penalty: 0, turn_penalty: 0
# Box 3
hull: 2                                  | power_penalty: 1
# Box 9; the boxes' penalties do not add
hull: 8                                  | power_penalty: 3
# No box is left
hull: 9                                  | power_penalty: 3, destroyed: yes
# Relays add to each other and to the hull's penalty
hull: 2, out: [power-relay, power-relay] | power_penalty: 3, turn_penalty: 0
# Thrusters widen the turn by 1
out: [thrusters, torpedo]                | power_penalty: 0, turn_penalty: 1
# And by 2 the second time
out: [thrusters, thrusters]              | turn_penalty: 2
""")
def test_figures(game, row):
    game.assert_figures(TERRAN, row)


def test_only_the_hull_and_permanent_effects_outlast_a_battle(game):
    lasting, passing = "disruptor, thrusters, power-relay", "shields-down, helm-down, power-loss"
    damage = f"hull: 3, shield-left: 2, spent: {{afterburner: 1}}, out: [{lasting}, {passing}"
    assert game.after_battle(TALON, f"{damage}, ftl-out]") == keys(f"hull: 3, out: [{lasting}]")


@examples("""
damage                       | safe | then
# Box 5 kills on a 12; boxes 6 and 7 also on a 2; box 8 also on a 10
                             | 8    | 35/36 34/36 34/36 31/36 0
# Three shield boxes and two hull boxes fewer
shield-front: 3, hull: 2     | 3    | 35/36 34/36 34/36 31/36 0
# No shield
out: [shields-down, torpedo] | 4    | 35/36 34/36 34/36 31/36 0
# The critical box is already marked
hull: 5, out: [helm-down]    | 7    | 0
""")
def test_survival(game, row):
    alive = [1] * (row.safe + 1) + numbers(row.then)
    assert game.profile(TERRAN, row.damage)["survival"] == pytest.approx(alive)


def test_survival_with_two_critical_boxes(game):
    # Of 36 rolls, one explodes, one adds 3 hull, three add 1 and 31 add none. So the second
    # critical is survived 34 times in 36 if the damage ends on box 7, and 31 times on box 8.
    ways = [36 * 36, 34 * 36 + 31, 31 * 36 + 3 * 34, 31 * 34 + 3 * 31, 31 * 31, 0]
    survival = game.profile(TALON | OPEN, "hull: 4")["survival"]
    assert survival == pytest.approx([n / 36**2 for n in ways])


def test_firepower_by_arc(game):
    firepower = game.profile(TERRAN)["firepower"]
    assert firepower["L"] == by_range(1, "11/3 3 2/3 0")  # two phasers
    assert firepower["F"] == by_range(1, "11/3 19/3 10/3 4/3")  # and a torpedo's 10/3, 8/3, 4/3
    assert game.profile(TERRAN, "out: [torpedo]")["firepower"]["F"] == by_range(1, "11/3 3 2/3")
