"""Delta Vector's fire and damage, worked by hand.

Damage is a number of chart rolls. Unless a row says otherwise the target has evasion 4 and
defence 4. The weapons' figures are Hullbox's own, and are repeated here from its rules file.
"""

from collections import Counter

import icepool
import pytest

from tests.support.worked import Referee, by_range, chances, examples, keys

STEPS = "d4-2 d4-1 d4 d6 d8 d10 d12 2d6 d8+d6 2d8 d10+d8 2d10 d12+d10 2d12 d12+2d6 d12+d8+d6"


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "delta-vector")


def roll(text):
    """Dice such as d12+2d6 or d4-2, which never come to less than 0."""
    total = icepool.Die([0])
    for term in text.replace("-", "+-").split("+"):
        count, is_die, sides = term.partition("d")
        total += int(count or 1) @ icepool.d(int(sides)) if is_die else int(count)
    return over(total, 0)


def over(die, bar):
    return (die - bar).map(lambda margin: max(0, margin))


def step(number):
    return roll(STEPS.split()[number - 1])


@examples("""
weapon             | hit | damage | reach | step | why
pulse-laser light  | d10 | d6-1   | 12    | 3    | A laser does 1 less past half range
pulse-laser medium | d10 | d8-1   | 18    | 5    | Likewise
pulse-laser heavy  | d10 | d10-1  | 24    | 7    | Likewise
beam-laser light   | d10 | d6-1   | 24    | 3    | Likewise
beam-laser medium  | d10 | d8-1   | 30    | 5    | Likewise
beam-laser heavy   | d10 | d10-1  | 36    | 7    | Likewise
cannon light       | d10 | d6     | 18    | 3    | A kinetic weapon does not fade
cannon medium      | d10 | d10    | 24    | 6    | Likewise
cannon heavy       | d10 | d12    | 30    | 8    | Likewise
minigun light      | d12 | d6     | 9     | 3    | Likewise
minigun medium     | d12 | d6+1   | 12    | 5    | Likewise
minigun heavy      | d12 | d8+1   | 15    | 7    | Likewise
shotgun light      | d10 | d8     | 6     | 4    | Likewise
shotgun medium     | d10 | d10    | 9     | 6    | Likewise
shotgun heavy      | d10 | d12    | 12    | 8    | Likewise
missile light      | d10 | d6     | 15    | 4    | Range 12, and radius 3
missile medium     | d10 | d8     | 21    | 6    | 18 and 3
missile heavy      | d10 | d10    | 27    | 8    | 24 and 3
swarm light        | d12 | d6     | 13    | 3    | 9 and 4
swarm medium       | d12 | d6+1   | 16    | 5    | 12 and 4
swarm heavy        | d12 | d8+1   | 19    | 7    | 15 and 4
torpedo light      | d8  | d10    | 14    | 5    | 12 and 2
torpedo medium     | d8  | d12    | 20    | 7    | 18 and 2
torpedo heavy      | d8  | d12+2  | 26    | 9    | 24 and 2
mine light         | d10 | d8     | 4     | 4    | 1 and 3
mine medium        | d10 | d10    | 5     | 6    | 2 and 3
mine heavy         | d10 | d12    | 6     | 8    | 3 and 3
""")
def test_weapons(game, row):
    hits = over(roll(row.hit), 4).map(lambda n: min(n, 3))
    at_reach = game.odds(row.weapon, row.reach)["distribution"]
    assert at_reach == chances(hits @ over(roll(row.damage), 4))
    assert game.fire(row.weapon, row.reach + 1, "")["damage"] == {"T": 0}
    in_steps = game.odds(row.weapon, 1, "", "--resolution steps")["distribution"]
    assert in_steps == chances(over(step(row.step), step(4)))


@examples("""
weapon         | range | target              | dice     | rolls | why
cannon         | 9     |                     | 6 3 6    | 2     | Two hits, and 0 + 2 over defence
cannon         | 9     |                     | 4        | 0     | Equal to evasion is a miss
cannon         | 9     |                     | 1        | 0     | And so is less
cannon         | 9     |                     | 10 5 5 5 | 3     | Three hits at most
cannon         | 9     | evasion=7,defence=2 | 8 6      | 4     | One hit, 4 over defence
2x cannon      | 9     |                     | 5 6 5 5  | 3     | One weapon after the other
minigun medium | 9     |                     | 5 4      | 1     | Its damage is d6+1
cannon         | 9     | speed=2             | 5 5      | 1     | Under 3 inches adds nothing
cannon         | 9     | speed=3             | 5        | 0     | 3 inches add 1 to evasion
cannon         | 9     | speed=30            | 6 5      | 1     | 1 at most against a light weapon
cannon medium  | 9     | speed=30            | 7 10     | 6     | 2 against a medium
cannon heavy   | 9     | speed=30            | 9 12     | 8     | 4 against a heavy
cannon heavy   | 9     | speed=11            | 8 5      | 1     | Only each full 3 inches counts
pulse-laser    | 6     |                     | 5 6      | 2     | Full damage at half range
pulse-laser    | 7     |                     | 5 6      | 1     | 1 less beyond it
""")
def test_standard_fire(game, row):
    assert game.fire(row.weapon, row.range, row.dice, row.target)["damage"] == {"T": row.rolls}


@examples("""
weapon        | range | target              | dice | rolls | why
cannon        | 9     |                     | 9    | 5     | Each point over defence, with no cap
cannon medium | 9     |                     | 7    | 4     | +1 for a medium weapon
cannon heavy  | 9     |                     | 7    | 5     | +2 for a heavy
2x cannon     | 9     |                     | 2 6  | 2     | A miss takes nothing away
cannon        | 9     | evasion=9,defence=6 | 7    | 1     | Evasion does not count
pulse-laser   | 7     |                     | 7    | 2     | A laser does 1 less past half range
cannon        | 19    |                     |      | 0     | Out of range
""")
def test_margin_fire(game, row):
    result = game.fire(row.weapon, row.range, row.dice, row.target, "--resolution margin")
    assert result["damage"] == {"T": row.rolls}


@examples("""
weapon       | range | target              | flags   | dice    | rolls | why
cannon       | 9     |                     |         | 4 1     | 3     | d4 against d6
2x cannon    | 9     |                     |         | 2 5 3 1 | 2     | Each has its own rolls
cannon       | 9     | defence=1           |         | 3 1     | 3     | d4-2 is never below 0
cannon heavy | 9     | defence=7,shields=1 |         | 6 6 1 2 | 9     | A shield makes step 8
3x cannon    | 9     |                     | --swarm | 8 6 4   | 10    | One attack of step 9
3x cannon    | 19    |                     | --swarm |         | 0     | Out of range
""")
def test_step_fire(game, row):
    flags = f"--resolution steps {row.flags}"
    result = game.fire(row.weapon, row.range, row.dice, row.target, flags)
    assert result["damage"] == {"T": row.rolls}


@examples("""
weapon          | range | target              | flags    | attack | defence | why
cannon          | 9     |                     | --pushed | 5      | 4       | Two more steps
pulse-laser     | 7     |                     |          | 2      | 4       | One fewer when far
2x pulse-laser  | 6     |                     | --swarm  | 6      | 4       | Lasers may swarm
cannon          | 9     | defence=1,shields=2 |          | 3      | 3       | Shields add steps
cannon          | 9     | defence=0           |          | 3      | 1       | The lowest step
3x cannon heavy | 9     |                     | --swarm  | 16     | 4       | The highest
""")
def test_step_odds(game, row):
    odds = game.odds(row.weapon, row.range, row.target, f"--resolution steps {row.flags}")
    assert odds["distribution"] == chances(over(step(row.attack), step(row.defence)))


def test_weapons_add_their_steps_only_in_a_swarm(game):
    odds = game.odds("2x cannon", 9, "", "--resolution steps")
    assert odds["distribution"] == chances(2 @ over(step(3), step(4)))


@pytest.mark.parametrize("defence", range(1, 17))
def test_the_dice_of_each_step(game, defence):
    odds = game.odds("cannon heavy", 9, f"defence={defence}", "--resolution steps")
    assert odds["distribution"] == chances(over(roll("2d6"), step(defence)))


@examples("""
weapon     | flags                        | why
4x cannon  | --resolution steps --swarm   | A swarm is three ships at most
2x missile | --resolution steps --swarm   | Missiles do not swarm
2x cannon  | --swarm                      | A swarm needs step dice
cannon     | --resolution margin --pushed | So does a pushed reactor
cannon     | --resolution luck            | There is no such resolution
cannon     | --dice 11,1,1,1              | Its hit die is a d10
sensors    |                              | It is not a weapon
""")
def test_refused_fire(game, row):
    assert game.attack("fire", row.weapon, 5, "", row.flags).status == 2


def test_a_house_weapon_rolls_its_own_dice(game):
    gun = {"family": "kinetic", "hit": "2D4 + d6 − 1", "damage": "d4+10", "cost": 1}
    house = game.rules(systems={"ram": gun})
    # It has no range, and so must touch. 1 + 2 + 3 - 1 is one hit, and 2 + 10 is 8 over defence.
    assert game.fire("ram heavy", 0, "1 2 3 2", "", house)["damage"] == {"T": 8}
    assert game.fire("ram heavy", 1, "", "", house)["damage"] == {"T": 0}
    # With no step of its own it has step 1: 4 - 2 against 1.
    assert game.fire("ram", 0, "4 1", "", f"{house} --resolution steps")["damage"] == {"T": 1}


SHIP = {"size": "destroyer", "thrust": 5, "evasion": 3, "defence": 4, "shields": 4}
# On a d8: 1 thrusters, 2 and 3 cannon, 4 hull, 5 sensors, 6 the spare hull, 7 and 8 superficial.
MODULES = ["thrusters", "cannon medium", "hull fragile", "sensors", "hull fragile"]
DESIGNS = {
    "standard": SHIP,
    "frail": SHIP | {"columns": 1},
    "tough": SHIP | {"columns": 3, "boxes": 4},
    "five-box": SHIP | {"boxes": 5},
    "odds-evens": SHIP | {"chart": "odds-evens"},
    "batteries": SHIP | {"chart": "batteries"},
    "one-box": SHIP | {"chart": "batteries", "boxes": 1},
    "all-damaged": SHIP | {"chart": "batteries", "destroyed_when": "all-damaged"},
    "modular": SHIP | {"chart": "modular", "systems": MODULES},
    "spares": SHIP | {"chart": "modular", "systems": ["2x thrusters", "sensors", "2x power"]},
    "weak": SHIP
    | {"chart": "modular", "systems": ["2x weak-spot", "thrusters", "sensors", "hull"]},
}


@examples("""
design     | before        | hit        | dice    | after
# 1, 2 and 3 on the standard chart
standard   |               | 3          | 1 2 3   | thrusters: 1, turrets: 1, weapon-bay: 1
# 4, 5 and 6
standard   |               | 4          | 4 5 6 6 | hull: 1, power: 1, sensors: 2
# A hit on a full row goes to the next with a free box
standard   | power: 2      | 1          | 5       | power: 2, sensors: 1
# And from the last row to the first
standard   | sensors: 2    | 1          | 6       | sensors: 2, thrusters: 1
# Full turrets roll to explode; a 5 is safe
standard   | turrets: 1    | 2          | 2 5 1   | turrets: 2, thrusters: 1
# A 6 is not, and no more dice are rolled
standard   | turrets: 1    | 2          | 2 6     | turrets: 2, destroyed: yes
# The weapon bay is safe on a 5
standard   | weapon-bay: 1 | 1          | 3 5     | weapon-bay: 2
# And explodes on a 6
standard   | weapon-bay: 1 | 1          | 3 6     | weapon-bay: 2, destroyed: yes
# A full hull destroys the ship, even if it does not explode
standard   | hull: 1       | 2          | 4 1     | hull: 2, destroyed: yes
# With a pushed reactor a hit goes straight to the last effect
five-box   | power: 1      | 1 --pushed | 5       | power: 5
# So it rolls to explode
tough      |               | 1 --pushed | 2 6     | turrets: 4, destroyed: yes
# With one column, a 5 explodes
frail      | turrets: 1    | 1          | 2 5     | turrets: 2, destroyed: yes
# But not a 4
frail      | turrets: 1    | 1          | 2 4     | turrets: 2
# An odd to-hit roll is the weapons, and an even one the thrusters
odds-evens |               | 3          | 1 10 7  | weapons: 2, thrusters: 1
# The hit die may be a d12
odds-evens |               | 3          | 11 12 2 | weapons: 1, thrusters: 2
# A third hit on either destroys the ship
odds-evens | weapons: 2    | 2          | 9       | weapons: 3, destroyed: yes
# 1, 2 and 3 on the batteries chart
batteries  |               | 3          | 1 2 3   | thrusters: 1, shields: 1, primary: 1
# 4, 5 and 6; nothing on it explodes
batteries  |               | 4          | 4 5 6 6 | secondary: 1, sensors: 1, crew: 2
# A medium module has two faces, and explodes as turrets do
modular    |               | 2          | 2 3 6   | cannon: 2, destroyed: yes
# A hit that spills passes over the superficial faces
modular    | hull#2: 1     | 1          | 6       | hull#2: 1, thrusters: 1
# Faces left over are superficial
modular    |               | 3          | 7 8 5   | sensors: 1
# The spare hull keeps the ship alive
modular    |               | 1          | 4 5     | hull: 1
# Until it is lost too
modular    | hull: 1       | 1          | 6 1     | hull: 1, hull#2: 1, destroyed: yes
# Any one weak spot blows the ship up
weak       |               | 2          | 2       | weak-spot#2: 1, destroyed: yes
""")
def test_hits(game, row):
    game.assert_damage(DESIGNS[row.design], row)


@examples("""
design     | before | hit | dice | why
standard   |        | 1   | 7    | Its chart is a d6
odds-evens |        | 1   | 13   | No hit die is over a d12
""")
def test_refused_damage(game, row):
    game.assert_refused(DESIGNS[row.design], row)


FIVE_ROWS = "thrusters: 1, shields: 1, primary: 1, secondary: 1, sensors: 1"


@examples(f"""
design      | damage                       | figures                   | why
standard    | sensors: 2                   | thrust: 5, shields: 4     | Neither is hit
standard    | thrusters: 1                 | thrust: 2, shields: 4     | Half thrust
standard    | thrusters: 2                 | thrust: 0                 | No thrust
standard    | power: 1                     | thrust: 5, shields: 4     | The player picks which
standard    | power: 2                     | thrust: 1, shields: 0     | No shields, thrust 1
standard    | power: 2, thrusters: 2       | thrust: 0                 | It gives none back
five-box    | thrusters: 2                 | thrust: 5                 | Half of 5 boxes is 3
five-box    | thrusters: 3                 | thrust: 2                 | So this is the first
frail       | thrusters: 1                 | thrust: 5                 | Only the last effect
tough       | thrusters: 1                 | thrust: 5                 | The light effect
tough       | thrusters: 2                 | thrust: 2                 | Then half thrust
odds-evens  | weapons: 1                   | thrust: 5                 | The thrusters are whole
odds-evens  | thrusters: 1                 | thrust: 2                 | The first hit halves
odds-evens  | thrusters: 2                 | thrust: 0                 | The second knocks out
odds-evens  | thrusters: 3                 | thrust: 0, destroyed: yes | The third destroys
batteries   | shields: 1                   | thrust: 5, shields: 2     | Half shields
batteries   | shields: 2                   | shields: 0                | No shields
spares      | thrusters: 2, power: 2       | thrust: 5, shields: 4     | The spares are whole
spares      | thrusters: 2, thrusters#2: 1 | thrust: 2                 | The better copy counts
spares      | power: 2, power#2: 2         | thrust: 1, shields: 0     | Both are lost
one-box     | {FIVE_ROWS}                  | thrust: 0                 | One box is free
one-box     | {FIVE_ROWS}, crew: 1         | destroyed: yes            | Every box is ticked
batteries   | {FIVE_ROWS}, crew: 1         | thrust: 2                 | Every row is only hit
all-damaged | {FIVE_ROWS}                  | thrust: 2                 | One row is whole
all-damaged | {FIVE_ROWS}, crew: 1         | destroyed: yes            | Every row is hit
""")
def test_figures(game, row):
    game.assert_figures(DESIGNS[row.design], row)


def test_no_hit_changes_evasion(game):
    game.launch(SHIP, "thrusters: 2, power: 2")
    assert game.state()["figures"]["evasion"] == 3


def test_a_to_hit_roll_wraps_round_a_small_house_chart(game):
    rows = {"bow": {"rolls": 1}, "waist": {"rolls": 2}, "stern": {"rolls": 3}}
    chart = {"die": 3, "by_hit_roll": True, "rows": rows}
    game.launch(SHIP | {"chart": "thirds", "rules": [{"charts": {"thirds": chart}}]})
    game.damage(3, "1 4 6")
    assert game.state()["damage"] == {"bow": 2, "stern": 1}


def test_a_house_module_is_harmed_as_its_like(game):
    design = DESIGNS["modular"] | {"rules": [{"systems": {"sail": {"like": "thrusters"}}}]}
    game.launch(design | {"systems": ["sail", "sensors", "hull"]}, "sail: 1")
    assert game.state()["figures"]["thrust"] == 2


def chance_of_living(faces, free, explodes, is_lost, hits):
    """Follows every fall of so many hits. `faces` has each face's row, or - if superficial."""
    rows = list(free)
    states, alive = {tuple(free.values()): 1}, [1]
    for _ in range(hits):
        following = Counter()
        for state, chance in states.items():
            for face in faces:
                left, share = dict(zip(rows, state, strict=True)), chance / len(faces)
                if face != "-":
                    onward = rows[rows.index(face) :] + rows
                    row = next(row for row in onward if left[row])
                    left[row] -= 1
                    share *= 5 / 6 if row in explodes and not left[row] else 1
                if any(left.values()) and not is_lost(left):
                    following[tuple(left.values())] += share
        states = following
        alive.append(sum(states.values()))
    return alive


# A row is a letter: Thrusters, Guns, missile Bay, Hull, a second hull (J), Power, Sensors, and
# weak spots X and Y. Guns, bays and hulls explode on a 6 when they are full.
@examples("""
design      | damage              | faces    | free        | lost_when
# The hull's second box is fatal
standard    |                     | TGBHPS   | 2 2 2 2 2 2 | H
# Turrets that are already full do not roll again
standard    | turrets: 2, hull: 1 | TGBHPS   | 2 0 2 1 2 2 | H
# Either row's third hit is fatal
odds-evens  | thrusters: 1        | PT       | 3 2         | P T
# It lives until every box is ticked
one-box     |                     | TPQRSC   | 1 1 1 1 1 1 |
# Both hulls must go, and two faces are superficial
modular     |                     | TGGHSJ-- | 2 2 1 2 1   | HJ
# Either weak spot is fatal
weak        |                     | XYTSH--- | 1 1 2 2 2   | X Y H
# It is lost when every row has been hit
all-damaged | crew: 1, shields: 2 | TPQRSC   | 2 0 2 2 2 1 | all-hit
""")
def test_survival(game, row):
    rows = dict.fromkeys(row.faces.replace("-", ""))
    free = dict(zip(rows, map(int, row.free.split()), strict=True))

    def is_lost(left):
        if row.lost_when == "all-hit":
            return all(boxes < 2 for boxes in left.values())
        return any(not any(left[name] for name in group) for group in row.lost_when.split())

    survival = game.profile(DESIGNS[row.design], row.damage)["survival"]
    alive = chance_of_living(row.faces, free, "GBHJ", is_lost, len(survival) - 1)
    assert survival == pytest.approx(alive)
    assert survival[-1] < 0.001


@examples("""
design             | systems              | mean
# 1.5 hits, of 1/2 a roll each; past half range 1/6
                   | pulse-laser          | 0.75 0.25
# A missile reaches 12 and its radius of 3, and adds 0.75
                   | pulse-laser, missile | 1.5 1 0
# The design's own resolution: a d10 over 4, and then over 5
resolution: margin | pulse-laser          | 2.1 1.5
""")
def test_firepower(game, row):
    design = SHIP | keys(f"systems: [{row.systems}], {row.design}")
    assert game.profile(design)["best_firepower"] == by_range(6, row.mean)


def test_a_module_that_is_knocked_out_does_not_fire(game):
    design = DESIGNS["modular"] | {"systems": ["thrusters", "2x pulse-laser", "sensors", "hull"]}
    assert game.profile(design)["best_firepower"] == by_range(6, "1.5 0.5")
    assert game.profile(design, "pulse-laser: 2")["best_firepower"] == by_range(6, "0.75 0.25")
