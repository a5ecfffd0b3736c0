"""Whole attacks in Starmada, Sky Galleons, Talon and Delta Vector, worked from their rules."""

import shlex

import pytest
from icepool import Die, d, d6

from tests.support.worked import chances, examples, in_order, keys, numbers


class Duel:
    """Ship A of a.yaml, and ship B of b.yaml."""

    def __init__(self, hullbox, write):
        self.hullbox, self.write = hullbox, write

    def launch(self, game, first, second, first_damage="", second_damage=""):
        for name, design, damage in (("A", first, first_damage), ("B", second, second_damage)):
            ship = {"design": "Trial", "name": name, "damage": keys(damage)}
            fleet = {"game": game, "name": name, "designs": [{"name": "Trial"} | design]}
            self.write(f"{name.lower()}.yaml", fleet | {"ships": [ship]})

    def run(self, flags, *more, back=False):
        a, b = ("a.yaml", "A"), ("b.yaml", "B")
        ships = (*b, *a) if back else (*a, *b)
        return self.hullbox("attack", *ships, *shlex.split(flags), *more, "--json")

    def attack(self, flags, dice, back=False):
        """The attack must take just these dice. Returns its account."""
        result = self.run(flags, "--dice", dice, back=back)
        assert result.status == 0, result.out + result.err
        assert result.json["dice"] == numbers(dice)
        return " ".join(event["text"] for event in result.json["events"])

    def assert_refused(self, flags, reason):
        before = self.record("a"), self.record("b")
        result = self.run(flags, "--seed", 1)
        assert result.status != 0
        assert reason in result.out + result.err
        assert (self.record("a"), self.record("b")) == before

    def record(self, fleet):
        ship = self.hullbox("check", f"{fleet}.yaml", "--json").json["fleets"][0]["ships"][0]
        return in_order(ship["damage"]) | ({"destroyed": True} if ship["destroyed"] else {})

    def figures(self, fleet):
        report = self.hullbox("check", f"{fleet}.yaml", "--json").json
        return report["fleets"][0]["ships"][0]["figures"]

    def assert_odds(self, flags, damage, destroyed):
        """`destroyed` is a die of whether the target is."""
        before = self.record("a"), self.record("b")
        result = self.run(flags, "--odds")
        assert result.status == 0, result.out + result.err
        assert result.json["distribution"] == chances(damage)
        assert result.json["mean"] == pytest.approx(float(damage.mean()))
        assert result.json["destroyed"] == pytest.approx(float(destroyed.probability(True)))
        assert (self.record("a"), self.record("b")) == before


@pytest.fixture
def duel(hullbox, write):
    return Duel(hullbox, write)


def needing(face, worth=1):
    return d6.map(lambda roll: worth * (roll >= face))


# Starmada. A gun has range 9 and needs 4+, so its bands end at 3, 6 and 9.


def battery(traits="", **figures):
    return {
        "name": "Gun",
        "range": 9,
        "acc": "4+",
        "traits": traits.split(),
        "banks": ["AB"],
    } | figures


def warship(*batteries, **rest):
    return {"hull": 10, "batteries": list(batteries)} | rest


@examples("""
traits         | range | shields | dice      | after      | why
               | 3     | 0       | 3 1       | hull: 1    | Short is +1
               | 6     | 0       | 3         |            | Medium is as printed
               | 7     | 0       | 4         |            | Long is -1
               | 9     | 3       | 5 4 1     | hull: 1    | An impact die beats the shields
               | 9     | 3       | 5 3       |            | Or does not
ballistic      | 4     | 0       | 4 1       | hull: 1    | It fires from medium range
carronade      | 6     | 0       | 4 1       | hull: 1    | It fires up to medium range
diffuse        | 3     | 0       | 2 1       | hull: 1    | +2 at short
diffuse        | 9     | 0       | 5         |            | -2 at long
focused        | 3     | 0       | 4         |            | -1 at short
focused        | 9     | 0       | 3 1       | hull: 1    | +1 at long
guided         | 3     | 0       | 3         |            | Nothing at short
guided         | 9     | 0       | 4 1       | hull: 1    | Nor at long
scatter        | 3     | 0       | 6 1 1 1   | hull: 3    | IMP 3 at short
scatter        | 6     | 1       | 6 2 1 1   | hull: 1    | 2 at medium
scatter        | 9     | 0       | 6 1       | hull: 1    | 1 at long
telescopic     | 3     | 0       | 6 1       | hull: 1    | IMP 1 at short
telescopic     | 6     | 0       | 6 1 1     | hull: 2    | 2 at medium
telescopic     | 9     | 0       | 6 1 1 1   | hull: 3    | 3 at long
piercing-1     | 6     | 3       | 4 3 1     | hull: 1    | 3 + 1 beats 3
piercing-1     | 6     | 3       | 4 2       |            | 2 + 1 does not
piercing-2     | 6     | 3       | 4 2 1     | hull: 1    | 2 + 2 does
piercing-2     | 6     | 3       | 4 1       |            | 1 + 2 does not
non-piercing   | 6     | 3       | 4 4       |            | 4 - 1 does not
non-piercing   | 6     | 3       | 4 5 1     | hull: 1    | 5 - 1 does
non-piercing   | 6     | 0       | 4 1       |            | 1 - 1 does not beat even 0
modulating     | 6     | 5       | 4 1       | hull: 1    | No impact die
repeating      | 6     | 0       | 4 6 3 1 2 | hull: 2    | Rolled again until it misses
incapacitating | 6     | 1       | 4 2 1     |            | A hull result does nothing
incapacitating | 6     | 1       | 4 2 6     | shields: 1 | Others count
""")
def test_starmada_traits(duel, row):
    duel.launch("starmada", warship(battery(row.traits)), warship(shields=row.shields))
    assert "Left to you" not in duel.attack(f"--range {row.range}", row.dice)
    assert duel.record("b") == keys(row.after)


@pytest.mark.parametrize(("traits", "distance"), [("ballistic", 3), ("carronade", 7), ("", 10)])
def test_starmada_ranges_that_are_closed_to_a_weapon(duel, traits, distance):
    duel.launch("starmada", warship(battery(traits)), warship())
    duel.assert_refused(f"--range {distance}", "cannot fire at this range")


def test_starmada_a_natural_one_misses(duel):
    duel.launch("starmada", warship(battery(acc="2+")), warship())
    duel.attack("--range 1", "1")
    assert duel.record("b") == {}


def test_starmada_one_die_decides_for_linked_weapons(duel):
    duel.launch("starmada", warship(battery("fire-linked", banks=["3AB"])), warship(shields=2))
    duel.attack("--range 6", "3")
    duel.attack("--range 6", "4 2 3 6 1 1")
    assert duel.record("b") == {"hull": 2}


@pytest.mark.parametrize(
    "trait",
    [
        "accurate",
        "catastrophic",
        "deadly",
        "defensive",
        "disruptive",
        "kinetic",
        "proximity",
        "volatile",
        "slow",
        "seeking",
    ],
)
def test_starmada_traits_that_are_left_to_the_player(duel, trait):
    duel.launch("starmada", warship(battery(trait)), warship())
    assert trait in duel.run("--range 6 --odds").json["note"]
    assert f"Left to you: Gun is {trait}" in duel.attack("--range 6", "4 1")
    assert duel.record("b") == {"hull": 1}


@pytest.mark.parametrize(
    "system", ["fire-control", "stealth", "ionized-hull", "long-range-sensors"]
)
def test_starmada_systems_that_are_left_to_the_player(duel, system):
    ship = warship(battery(), systems=[system])
    duel.launch("starmada", ship, ship)
    assert "is not played" in duel.attack("--range 6", "4 1")
    assert duel.record("b") == {"hull": 1}


@examples("""
before     | flags            | stops | why
           |                  | 4     | The front, unless a side is named
           | --side port      | 3     | Each side has its own rating
           | --side starboard | 2     | Likewise
           | --side aft       | 1     | Likewise
shields: 3 | --side port      | 2     | Port falls 3-3-2-2-1
shields: 3 | --side starboard | 1     | Starboard falls 2-2-2-1-1
""")
def test_starmada_facings(duel, row):
    duel.launch("starmada", warship(battery(imp=2)), warship(shields=[4, 3, 2, 1]), "", row.before)
    duel.attack(f"--range 6 {row.flags}", f"4 {row.stops} {row.stops + 1} 1")
    assert duel.record("b") == keys(row.before) | {"hull": 1}


@examples("""
before                 | flags              | dice    | hull | why
                       |                    | 4 5 1   | 1    | -1 on each die
out: [countermeasures] |                    | 4 5 1 1 | 2    | Not once they are lost
                       | --given modifier=0 | 4 5 1 1 | 2    | The player's figure replaces it
""")
def test_starmada_countermeasures(duel, row):
    target = warship(systems=["countermeasures"])
    duel.launch("starmada", warship(battery(rof=2)), target, "", row.before)
    duel.attack(f"--range 6 {row.flags}", row.dice)
    assert duel.record("b")["hull"] == row.hull


def test_starmada_an_expendable_mount_fires_once(duel):
    duel.launch("starmada", warship(battery("expendable", banks=["2AB"])), warship())
    duel.attack("--range 6 --with gun#2", "1")
    duel.attack("--range 6", "1")
    duel.assert_refused("--range 6", "used up")


@examples("""
flags    | dice | why
         | 1 1  | Dead ahead is in A and in G
--arc AG | 1 1  | Where the two overlap
--arc A  | 1    | G covers only half of A
--arc E  | 1 1  | A dual mount
""")
def test_starmada_arcs(duel, row):
    duel.launch("starmada", warship(battery(banks=["A", "G", "E2"])), warship())
    duel.attack(f"--range 6 {row.flags}", row.dice)


@examples("""
flags              | reason
--arc D            | does not bear
--arc AF           | the arc cannot be
--side top         | the side cannot be
--at carrier       | aim at one flight
--given fighters=3 | Name the flight
""")
def test_starmada_refusals(duel, row):
    duel.launch("starmada", warship(battery()), warship())
    duel.assert_refused(f"--range 6 {row.flags}", row.reason)


@examples("""
system                 | lost | why
anti-fighter-batteries | 2    | Each natural 1 is shot down
stealth                | 0    | No other system does that
""")
def test_starmada_fighters(duel, row):
    duel.launch("starmada", warship(systems=["carrier"]), warship(shields=2, systems=[row.system]))
    duel.assert_refused("--range 2 --with carrier", "is not beside the target")
    duel.attack("--range 1 --with carrier", "1 1 3 4 5 6 2 3 1")
    assert duel.record("b") == {"hull": 1}
    assert duel.record("a") == ({"spent": {"carrier": row.lost}} if row.lost else {})
    duel.attack("--range 1 --with carrier", "2 " * (6 - row.lost))


def test_starmada_fire_at_a_flight(duel):
    carrier = warship(shields=5, systems=["2x carrier", "countermeasures"])
    duel.launch("starmada", warship(battery(rof=5, imp=2, dmg=2)), carrier)
    duel.attack("--range 6 --at carrier#2", "4 5 6 5 1")  # at -1, and one fighter a hit
    assert duel.record("b") == {"spent": {"carrier": 3}}
    hits = 5 @ needing(5)
    duel.assert_odds("--range 6 --at carrier#2", hits.map(lambda n: min(n, 3)), hits >= 3)
    duel.attack("--range 1 --with carrier#2", "2 2 2", back=True)


def test_starmada_odds(duel):
    lance = battery("piercing-1", rof=2, imp=2, dmg=2)
    ion = battery("incapacitating fire-linked", name="Ion", banks=["2AB"])
    target = warship(hull=4, shields=3, systems=["countermeasures"])
    duel.launch("starmada", warship(lance, ion), target, "", "hull: 1")
    deadly = (2 @ needing(4)) @ (2 @ needing(3, 2))  # +1 for short range, and -1
    harmless = needing(4, 2) @ needing(4)
    duel.assert_odds("--range 3", deadly + harmless, deadly @ needing(4) >= 3)


# Sky Galleons. The flyer has two deckhands, two engineers and two marines.


def flyer(*systems, **rest):
    return {
        "hull": 2,
        "propulsion": "steam",
        "engine": 2,
        "marines": 2,
        "systems": list(systems),
    } | rest


@examples("""
gun         | range | armour | dice        | after                             | why
long-gun-6  | 5     | 0      | 3 1         | hull: 6                           | One location a hit
long-gun-6  | 5     | 0      | 3 3         | deck: 2, marines: 2, manoeuvre: 2 | A man a point
long-gun-6  | 5     | 5      | 3 1         | hull: 6                           | Equal: full
long-gun-6  | 6     | 5      | 5 1         | hull: 3                           | Over it: half
long-gun-6  | 6     | 6      | 5 1         | hull: 3                           | Double: still half
long-gun-6  | 6     | 7      | 5           |                                   | More: none
rogue-gun   | 3     | 3      | 3 1         | hull: 1                           | Half rounds down
hotchkiss-6 | 2     | 0      | 3 2 6 1 3   | hull: 1, deck: 1                  | Locations last
heavy-gun   | 2     | 0      | 3 6         |                                   | A critical
maxim       | 1     | 0      | 3 3 3 3 3 1 | deck: 2, marines: 2, manoeuvre: 1 | No location
maxim       | 1     | 1      | 3 3 3 3 3 1 | deck: 2, marines: 2               | Not behind armour
""")
def test_sky_galleons_hits(duel, row):
    duel.launch("sky-galleons", flyer(f"{row.gun} F"), flyer(armour=row.armour))
    duel.attack(f"--range {row.range}", row.dice)
    assert duel.record("b") == keys(row.after)


def test_sky_galleons_armour_that_is_given_shelters_the_crew(duel):
    duel.launch("sky-galleons", flyer("maxim F"), flyer())
    duel.attack("--range 1 --given armour=1", "6 6 6 6 6 6")
    assert duel.record("b") == keys("deck: 2, marines: 2")


@examples("""
flags                   | lost      | why
                        | heavy-gun | From ahead, unless a side is named
--side P                | light-gun | The cheaper of two that bear
--side P --lose rod-gun | rod-gun   | Or the one that is chosen
--side A                |           | None bears astern
""")
def test_sky_galleons_a_gun_that_bears_is_hit(duel, row):
    target = flyer("heavy-gun F", "light-gun P S", "rod-gun P S")
    duel.launch("sky-galleons", flyer("long-gun-6 F"), target)
    duel.attack(f"--range 1 {row.flags}", "3 5")
    assert duel.record("b").get("out", []) == row.lost.split()


def test_sky_galleons_a_rate_of_fire_is_a_budget_for_the_turn(duel):
    ship = flyer("hotchkiss-6 F")
    duel.launch("sky-galleons", ship, ship)
    assert "2 shots left" in duel.attack("--range 1 --with 'hotchkiss-6 shots=1'", "1")
    duel.attack("--range 1 --with 'hotchkiss-6 shots=2'", "1 1", back=True)  # defensive fire
    duel.assert_refused("--range 1 --with 'hotchkiss-6 shots=3'", "2 shots left")
    duel.attack("--range 1", "1 1")
    duel.attack("--range 1", "1", back=True)
    duel.assert_refused("--range 1", "no shots left")
    assert duel.hullbox("repair", "a.yaml", "--end-turn").status == 0
    duel.attack("--range 1", "1 1 1")
    assert duel.record("a") == {}  # a whole turn's fire leaves no budget to keep


def test_sky_galleons_each_gun_has_its_own_budget(duel):
    duel.launch("sky-galleons", flyer("2x hotchkiss-6 F", "rod-gun F"), flyer())
    duel.attack("--range 1 --with 'hotchkiss-6#2 shots=2'", "1 1")
    account = duel.attack("--range 1 --with 'rod-gun shots=1'", "1")
    assert "0 shots left" in account
    assert "to reload" in account
    duel.attack("--range 1", "1 1 1 1")


@examples("""
before           | flags                       | reason
                 | --range 1 --arc A           | does not bear
                 | --range 5                   | out of range
                 | --range 1 --side top --odds | the side cannot be
out: [heavy-gun] | --range 1                   | is out
gunners: 2       | --range 1                   | no gunners
""")
def test_sky_galleons_refusals(duel, row):
    duel.launch("sky-galleons", flyer("heavy-gun F"), flyer(), row.before)
    result = duel.run(row.flags)
    assert result.status != 0
    assert row.reason in result.out + result.err


def test_sky_galleons_odds(duel):
    firer = flyer("2x heavy-gun F", "hotchkiss-6 F", "nordenfelt F", "long-gun-6 F", hull=4)
    duel.launch("sky-galleons", firer, flyer(armour=1), "", "hull: 7")  # three boxes are left
    shots = [needing(3, 2)] * 2 + [needing(3)] * 3 + [needing(3, 6)]
    holes = sum(shot * (d6 <= 2) for shot in shots)
    duel.assert_odds("--range 2", sum(shots) + 5 @ needing(5), holes >= 3)


# Talon. Box 5 of the hull is critical.

TERRAN = {
    "hull": 7,
    "shields": {"front": 4, "left": 3, "right": 3, "rear": 2},
    "curve": ["1-4-2", "3-2-1"],
    "systems": ["phaser-2 F L", "torpedo F", "wave-motion-gun A"],
}


@examples("""
before              | flags                | dice        | after
# Two phasers do 1 and 2, and the torpedo 4
                    |                      | 1 4 2       | shield-front: 4, hull: 3
# Only the phasers bear to the left
                    | --arc L --side right | 4 4         | shield-right: 3, hull: 1
# One group is named
                    | --with torpedo       | 2           | shield-front: 4
# A critical follows the attack dice: 5 loses the group that a die picks
                    | --side rear          | 1 4 2 2 3 2 | shield-rear: 2, hull: 5, out: [torpedo]
# The last box
                    | --arc A --side left  | 2 3 4       | shield-left: 3, hull: 7, destroyed: yes
# With shields down, all of it reaches the hull
out: [shields-down] | --with torpedo       | 2           | hull: 4, out: [shields-down]
""")
def test_talon_attacks(duel, row):
    duel.launch("talon", TERRAN, TERRAN, "", row.before)
    assert "Empty the bar" in duel.attack(f"--range 2 {row.flags}", row.dice)
    assert duel.record("b") == keys(row.after)


@examples("""
flags                       | reason
--range 2 --arc R           | does not bear
--range 1 --with torpedo    | cannot hit at this range
--range 2 --side top        | the side cannot be
--range 2 --given shields=0 | on its record
""")
def test_talon_refusals(duel, row):
    duel.launch("talon", TERRAN, TERRAN)
    duel.assert_refused(row.flags, row.reason)


def test_talon_a_wreck_stays_a_wreck(duel):
    duel.launch("talon", TERRAN, TERRAN)
    duel.attack("--range 2 --arc A", "2 6 6")
    assert duel.hullbox("repair", "b.yaml", "--after-battle").status == 0
    assert duel.record("b")["destroyed"]
    duel.assert_refused("--range 2", "destroyed")


def test_talon_missiles_roll_no_dice(duel):
    duel.launch("talon", TERRAN | {"faction": "talon", "systems": ["missile-3 F"]}, TERRAN)
    assert "if all arrive" in duel.attack("--range 4", "")
    assert duel.record("b") == keys("shield-front: 4, hull: 2")


def test_talon_odds(duel):
    def destroyed(points, critical):
        hull = 1 + max(0, points - 2)  # one box was marked, and the rear shield has two
        return hull >= 5 and (critical == 12 or hull + {2: 3, 10: 1}.get(critical, 0) >= 7)

    duel.launch("talon", TERRAN, TERRAN, "", "hull: 1")
    damage = 2 @ Die([1, 1, 1, 2, 2, 2]) + needing(2, 4)
    lost = damage.map(lambda points: (2 @ d6).map(lambda roll: destroyed(points, roll)))
    duel.assert_odds("--range 2 --side rear", damage, lost)


# Delta Vector. A light cannon or pulse laser has a d10, a d6 and step 3.


def craft(*systems, **rest):
    return {"thrust": 4, "evasion": 4, "defence": 4, "systems": list(systems)} | rest


def over(die, bar):
    return (die - bar).map(lambda margin: max(0, margin))


@examples("""
firer              | target                         | flags              | dice      | rolls
# Two hits, and 0 + 2 over defence
                   |                                |                    | 6 3 6 1 6 | 2
# Evasion is the target's own, and so is the defence against this family
                   | evasion: 6, defence: [9, 2, 9] |                    | 7 4 1 6   | 2
# Speed adds to evasion, 1 at most against a light weapon
                   |                                | --given speed=6    | 6 6 1 6   | 2
# Shields do nothing under standard fire
                   | shields: 3                     |                    | 5 6 1 6   | 2
# The firer's own resolution
resolution: margin |                                |                    | 6 1 6     | 2
# Or the one that is named
resolution: margin |                                | --resolution steps | 4 2 1 6   | 2
# Four shield points make step 8, which is 2d6
resolution: steps  | shields: 4                     |                    | 4 1 1 1 6 | 2
# A pushed reactor makes step 5, a d8
resolution: steps  |                                | --pushed           | 8 6 1 6   | 2
""")
def test_delta_vector_resolutions(duel, row):
    target = keys(row.target)
    if "defence" in target:
        target["defence"] = dict(
            zip(("laser", "kinetic", "missile"), target["defence"], strict=True)
        )
    duel.launch("delta-vector", craft("cannon", **keys(row.firer)), craft(**target))
    assert f"takes {row.rolls} chart rolls" in duel.attack(f"--range 9 {row.flags}", row.dice)
    assert duel.record("b") == keys("thrusters: 1, sensors: 1")


def test_delta_vector_only_small_ships_swarm(duel):
    duel.launch("delta-vector", craft("3x cannon", resolution="steps"), craft())
    duel.attack("--range 9 --swarm", "1 5 6")
    duel.launch("delta-vector", craft("3x cannon", resolution="steps", size="destroyer"), craft())
    duel.assert_refused("--range 9 --swarm", "too large")


@pytest.mark.parametrize(("resolution", "noted"), [("standard", 1), ("margin", 1), ("steps", 0)])
def test_delta_vector_idle_shields_are_noted(duel, resolution, noted):
    duel.launch("delta-vector", craft(shields=2, resolution=resolution), craft())
    assert duel.hullbox("check", "a.yaml", "--json").rules.count("idle-shields") == noted


@examples("""
chart      | cannon | before        | flags           | dice      | odd | why
standard   | 4      |               |                 | 1 1 1 1 1 | 0   | All fire
standard   | 4      | turrets: 1    |                 | 1 1 1     | 0   | Two, and the missile
standard   | 3      | turrets: 1    |                 | 1 1 1     | 1   | Half of three rounds up
standard   | 4      | turrets: 2    |                 | 1         | 0   | Only the missile
standard   | 4      | weapon-bay: 2 |                 | 1 1 1 1   | 0   | Only the cannon
standard   | 4      | turrets: 1    | --with cannon#2 | 1         | 0   | The player picks which
standard   | 4      | turrets: 1    | --with cannon   | 1 1       | 0   | But no more than half
batteries  | 2      | primary: 1    |                 | 1 1       | 0   | The first is primary
batteries  | 2      | secondary: 2  |                 | 1 1       | 0   | And the rest secondary
odds-evens | 3      | weapons: 1    |                 | 1 1       | 0   | One row for all four
""")
def test_delta_vector_half_and_no_fire(duel, row):
    firer = craft(f"{row.cannon}x cannon", "missile", chart=row.chart)
    duel.launch("delta-vector", firer, craft(), row.before)
    assert duel.attack(f"--range 9 {row.flags}", row.dice).count("odd weapon") == row.odd


def test_delta_vector_a_ship_with_no_fire_cannot_attack(duel):
    duel.launch("delta-vector", craft("cannon", chart="odds-evens"), craft(), "weapons: 2")
    duel.assert_refused("--range 9", "knocked out")


@examples("""
flags          | thrust | shields | then  | why
--lose thrust  | 2      | 4       | 1 1 1 | Step 8 is 2d6
--lose shields | 4      | 2       | 1 10  | Step 6 is a d10
               | 4      | 4       | 1 1 1 | No choice is made for the player
""")
def test_delta_vector_halving_thrust_or_shields(duel, row):
    duel.launch("delta-vector", craft("cannon"), craft(shields=4))
    account = duel.attack(f"--range 9 {row.flags}", "5 5 5")
    assert ("Choose what to halve" in account) == (not row.flags)
    assert (duel.figures("b")["thrust"], duel.figures("b")["shields"]) == (row.thrust, row.shields)
    duel.attack("--range 9 --resolution steps", row.then)


def test_delta_vector_a_choice_can_be_recorded_later(duel):
    duel.launch("delta-vector", craft(), craft(), "power: 1")
    assert duel.hullbox("damage", "a.yaml", "A", "--set", "out=half-thrust").status == 0
    assert duel.figures("a")["thrust"] == 2


def test_delta_vector_an_effect_waits_for_a_spare(duel):
    duel.launch(
        "delta-vector", craft("cannon"), craft("2x thrusters", "sensors", "hull", chart="modular")
    )
    assert "once its spare" in duel.attack("--range 9", "5 5 1")
    assert duel.figures("b")["thrust"] == 4
    assert "once its spare" not in duel.attack("--range 9", "5 5 2")
    assert duel.figures("b")["thrust"] == 2


def test_delta_vector_odds_and_evens_need_no_location_roll(duel):
    duel.launch("delta-vector", craft("2x cannon"), craft(chart="odds-evens"))
    duel.attack("--range 9", "5 6 6 5 1")
    assert duel.record("b") == keys("weapons: 2, thrusters: 1")


def cannon_rolls(to_hit):
    return min(max(0, to_hit - 4), 3) @ over(d6, 4)


@pytest.mark.parametrize(
    ("resolution", "shot"),
    [
        ("standard", d(10).map(cannon_rolls)),
        ("margin", over(d(10), 4)),
        ("steps", over(d(4), d(8))),
    ],
)
def test_delta_vector_odds(duel, resolution, shot):
    def lost(hits):
        """Faces 1 to 3 are thrusters, sensors and hull, of one box each, and 4 is superficial."""
        state = Die([(0, 0, 0)])
        for _ in range(hits):
            state = state.map(lambda rows: d(4).map(lambda face: struck(rows, face)), star=False)
        return state.map(lambda rows: rows[2] == 1, star=False)

    def struck(rows, face):
        free = [row for row in range(face - 1, 3) if not rows[row]]
        return tuple(int(rows[row] or row in free[:1]) for row in range(3))

    modules = "thrusters", "sensors", "hull"
    target = craft(*modules, chart="modular", size="corvette", boxes=1, shields=1)
    duel.launch("delta-vector", craft("2x cannon"), target)
    duel.assert_odds(f"--range 9 --resolution {resolution}", 2 @ shot, (2 @ shot).map(lost))


def test_delta_vector_odds_on_odds_and_evens(duel):
    duel.launch("delta-vector", craft("2x cannon"), craft(chart="odds-evens"), "", "thrusters: 1")
    hits = 2 @ d(10).map(lambda roll: cannon_rolls(roll) * (100 if roll % 2 else 1))
    # Hundreds are on the weapons, and units on the thrusters
    lost = hits.map(lambda n: n // 100 >= 3 or n % 100 >= 2)
    duel.assert_odds("--range 9", 2 @ d(10).map(cannon_rolls), lost)
