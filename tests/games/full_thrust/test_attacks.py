"""Full Thrust's rules of play, worked by hand: single attacks, and attacks between ships."""

import pytest

from tests.support.worked import Referee, examples, in_order, keys, numbers

CONTINUUM = "--rules continuum"


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "full-thrust")


def assert_lost(game, row, flags=""):
    """`armour` is by layer, from the outside in."""
    lost = game.fire(row.weapon, row.range, row.dice, row.target, flags)["lost"]["T"]
    assert (lost["armour"], lost["hull"]) == (numbers(row.armour), row.hull)


@examples("""
weapon                      | range | target                   | dice              | armour | hull
beam-3                      | 10    | armour=5                 | 4 5 2             | 2      | 0
# Re-rolls pass the screens and the armour
2x beam-3                   | 10    | screens=2,armour=5       | 2 3 3 4 6 6 4 6 3 | 2      | 3
beam-3                      | 12    | screens=1,armour=1       | 4 5 6 2           | 1      | 2
# Each re-roll starts a layer deeper
beam-3                      | 12    | screens=1,armour=4/4     | 4 5 6 6 6 4       | 3 2    | 3
pulse-torpedo               | 14    | screens=2,armour=6       | 4 5               | 3      | 2
# The outer layer cannot hold its half
pulse-torpedo               | 5     | armour=2/5               | 2 6               | 2 4    | 0
# The beams kill one missile of five
salvo-rack                  | 20    | guns=2x beam-1,armour=4  | 5 4 6 2 3 1 3 6   | 4      | 9
# Each missile is halved apart
salvo-rack                  | 20    | pds=1,armour=10          | 4 5 3 3 5         | 7      | 4
k-gun-3                     | 10    | screens=2,armour=5       | 3 2               | 1      | 5
k-gun-5                     | 20    | armour=3/4               | 5 4               | 1 1    | 8
# A 6 never doubles, and an empty layer takes nothing
k-gun-6                     | 4     | armour=0/2/3             | 2 6               | 0 1 1  | 4
# Hits land in the order rolled: the 2 marks both layers, and then the 1 marks the inner
2x k-gun-1                  | 4     | armour=1/2               | 2 2 1 2           | 1 2    | 0
mkp                         | 8     | armour=1                 | 6                 | 1      | 7
scattergun                  | 4     | screens=2,armour=3       | 6                 | 2      | 0
needle-beam                 | 9     | screens=2,armour=8       | 6                 | 0      | 1
submunition                 | 5     | screens=2,armour=2       | 4 4 6 5           | 2      | 3
# A 5 counts as a 6, but does not roll again
attack fighters strength=4  | 5     | armour=10                | 2 3 5 6 3         | 5      | 0
torpedo fighters strength=4 | 5     | screens=2,armour=10      | 2 4 5 6           | 8      | 7
# Point defence takes one die, and the screen cancels the 6
PBL-4                       | 20    | pds=3,screens=1,armour=5 | 6 5 3 6 5 3       | 5      | 3
PBL-3                       | 20    | shroud=yes,armour=2/6    | 6 5 3             | 2 1    | 0
pulser setting=c            | 11    | shroud=yes,armour=2/6    | 1 4 5 5 6 3 6 2   | 2 3    | 0
# Four dice, at 2 power each
stinger power=9             | 20    | armour=3                 | 4 4 6 1 1         | 3      | 1
pod-launcher mode=lance     | 9     | armour=4                 | 4 5               | 1      | 4
wave-gun                    | 20    | screens=2,armour=6       | 2 4 6             | 0      | 12
""")
def test_fleet_book_attacks(game, row):
    assert_lost(game, row)


@examples("""
weapon              | range | target                          | dice                | armour | hull
plasma-cannon-2     | 8     | screens=1,armour=3              | 4 6 5               | 3      | 4
# Hits of 3, 2 and 1, and 2 from the re-roll
graser-2            | 10    | armour=6                        | 5 6 4 6 4 2 3       | 4      | 4
2x heavy-graser-2   | 24    | screens=1,armour=6              | 4 6 4 3             | 4      | 3
pulse-torpedo       | 6     | screens=2,advanced=yes,armour=6 | 2 5                 | 2      | 1
# It would double on 2 or less
k-gun-4             | 6     | screens=2,advanced=yes,armour=6 | 2 3                 | 1      | 3
beam-3              | 10    | holofield=yes,armour=5          | 4 5 6 6 4           | 2      | 1
# Bands of 8, so one die
beam-3              | 20    | stealth=2,armour=5              | 5                   | 1      | 0
fusion-array        | 15    | screens=2,armour=3              | 3 4 4 6 2           | 3      | 1
# Each group locks on four missiles, and the PDS kills two of the first salvo
2x missile fighters | 10    | pds=1                           | 4 6 1 1 1 4 1 1 1 1 |        | 6
# An antimatter blast is one hit, so armour takes half of 3 + 3 + 3
antimatter-missile  | 10    | armour=9                        | 3 3 3               | 5      | 4
""")
def test_continuum_attacks(game, row):
    assert_lost(game, row, CONTINUUM)


def test_a_needle_beams_6_puts_out_one_system(game):
    assert game.fire("needle-beam", 9, "6")["lost"]["T"]["systems"] == 1
    assert game.fire("needle-beam-2", 9, "6 6", "", CONTINUUM)["lost"]["T"]["systems"] == 1


def test_three_emp_hits_test_on_4(game):
    result = game.fire("emp-projector-2", 10, "4 6 1 4 3 5", "screens=2,armour=5", CONTINUUM)
    assert result["lost"]["T"] == {"armour": [0], "hull": 0, "systems": 2}


def test_fighters_meet_point_defence_and_then_test_morale(game):
    target, dice = "pds=2,screens=1,armour=2,morale=yes", "4 6 1 3 4 5 6 4"
    result = game.fire("fighters", 5, dice, target)
    assert result["lost"]["T"] == {"armour": [2], "hull": 2}
    assert result["damage"]["Attacker"] == 3


@examples("""
weapon     | target                | flags             | dice    | killed
3x pds     | fighters=6,type=heavy |                   | 4 5 6 2 | T: 3
3x pds     | fighters=6,type=heavy | --rules continuum | 4 5 6 2 | T: 2
scattergun | fighters=6,type=heavy |                   | 5       | T: 3
# A 1 also hits the friend that it covers
scattergun | fighters=6            | --near Friend     | 1       | T: 1, Friend: 1
2x k-gun-1 | fighters=6            |                   | 6 4     | T: 1
""")
def test_fire_at_fighters(game, row):
    assert game.fire(row.weapon, 3, row.dice, row.target, row.flags)["damage"] == keys(row.killed)


@examples("""
weapon | range | dice | killed | why
ads    | 6     | 4 5  | 2      | Two dice up close
ads    | 12    | 4    | 1      | One farther out
pds    | 7     |      | 0      | Out of reach
beam-2 | 24    | 6    | 1      | A main gun kills on a 6
beam-2 | 25    |      | 0      | But only within its range
""")
def test_the_reach_of_fire_at_fighters(game, row):
    weapon = row.weapon if row.weapon == "pds" else f"{row.weapon} FP F FS"
    result = game.fire(weapon, row.range, row.dice, "fighters=6", CONTINUUM)
    assert result["damage"] == {"T": row.killed}


def test_a_cloaked_ship_is_hard_to_hit_but_has_no_screens(game):
    # The range counts as 20, and the 6 as a 4. Its re-roll is at -2 as well.
    result = game.fire("beam-3", 10, "5 6 5", "cloak=yes,screens=2", CONTINUUM)
    assert result["damage"] == {"T": 1}


def test_both_sides_roll_in_a_dogfight(game):
    result = game.fire("fighters strength=5", 0, "2 2 6 4 1 3 3 1 5 5", "fighters=4")
    assert result["damage"] == {"T": 3, "Attacker": 2}


class Table:
    """Ship A of one fleet attacks ship B of another, near which is C."""

    # Rows of ten boxes, and nothing to check but its systems and its core.
    HULL = keys("mass: 200, hull: 40, ftl: no")

    def __init__(self, hullbox, write):
        self.hullbox, self.write = hullbox, write

    def set(self, firer, target="", before="", target_before="", edition="fleet-book"):
        for name, ships, design, damage in (
            ("a", "A", firer, before),
            ("b", "BC", target, target_before),
        ):
            design = {"name": name, "edition": edition} | self.HULL | keys(design)
            ships = [{"design": name, "name": each} for each in ships]
            ships[0]["damage"] = keys(damage)
            fleet = {"game": "full-thrust", "name": name, "designs": [design], "ships": ships}
            self.write(f"{name}.yaml", fleet)

    def attack(self, flags, *more):
        """A `~` stands for a space within one argument."""
        words = [word.replace("~", " ") for word in flags.split()]
        return self.hullbox("attack", "a.yaml", "A", "b.yaml", "B", *words, *more)

    def play(self, flags, dice):
        result = self.attack(flags, "--dice", dice)
        assert result.status == 0, result.err
        assert "spare" not in result.err
        return result

    def ship(self, name, *flags):
        report = self.hullbox("check", "a.yaml" if name == "A" else "b.yaml", *flags, "--json")
        return report.json["fleets"][0]["ships"][name == "C"]

    def damage(self, name, *flags):
        return in_order(self.ship(name, *flags)["damage"])


@pytest.fixture
def table(hullbox, write):
    return Table(hullbox, write)


@examples("""
systems                           | before        | range                | dice    | hull
# Only what bears
FC, beam-1, beam-2 FP F FS        |               | 9 --arc AS           | 4       | 1
# Only what reaches
FC, beam-1, beam-2 FP F FS        |               | 13                   | 4       | 1
# Only what works
FC, beam-1, beam-2 FP F FS        | out: [beam-2] | 9                    | 4       | 1
# The beam has the only fire control
FC, beam-1, pulse-torpedo F       |               | 9                    | 4       | 1
# Unless the torpedo alone is named
FC, beam-1, pulse-torpedo F       |               | 9 --with PT          | 3 5     | 5
# Two torpedoes share theirs
2x FC, beam-1, 2x pulse-torpedo F |               | 9                    | 4 3 2 5 | 6
# A needle beam needs its own too
FC, beam-1, needle-beam F         |               | 9                    | 4       | 1
# Point defence needs none, and may fire astern
pds                               |               | 3 --with pds --arc A | 6       | 1
""")
def test_what_fires(table, row):
    table.set(f"systems: [{row.systems}]", before=row.before)
    table.play(f"--range {row.range}", row.dice)
    assert table.damage("B") == {"hull": row.hull}


@examples("""
systems                          | before                  | range     | why
beam-1                           |                         | 9         | has no fire control
FC, beam-1                       | out: [fire-control]     | 9         | has no fire control
FC, beam-1                       |                         | 9 --arc A | cannot fire astern
FC, beam-1                       |                         | 13        | is out of range
FC, submunition F                | spent: {submunition: 1} | 9         | is used up
FC, SML FP F FS, magazine mass=2 | spent: {salvo: 1}       | 9         | has no ammunition
FC, SML FP F FS, magazine mass=2 | out: [magazine]         | 9         | has no ammunition
FC, SML FP F FS, magazine mass=2 |                         | 30        | is out of range
""")
def test_what_cannot_fire(table, row):
    table.set(f"systems: [{row.systems}]", before=row.before)
    result = table.attack(f"--range {row.range}", "--seed", 1)
    assert result.status == 1
    assert row.why in result.err


def test_in_continuum_a_turret_gives_the_arcs_and_torpedoes_share_a_fire_control(table):
    systems = "systems: [fire-control, turret F FS, pulse-torpedo F turret=1, beam-1]"
    table.set(systems, edition="continuum")
    table.play("--range 9 --arc FS", "3 5 4")
    table.play("--range 9 --arc FP", "4")
    assert table.damage("B") == {"hull": 7}


def test_salvoes_use_standard_rounds_first_and_extended_ones_for_reach(table):
    ship = "systems: [fire-control, SML FP F FS, magazine mass=7], loadout: [2x salvo, salvo er]"
    table.set(ship)
    table.play("--range 24", "1 1")
    table.play("--range 30", "1 1")
    assert table.attack("--range 30", "--seed", 1).status == 1
    table.play("--range 24", "1 1")
    assert table.damage("A") == {"spent": {"salvo": 3}}


def test_each_launcher_draws_on_its_own_magazine(table):
    systems = "systems: [fire-control, SML FP F FS, SML AP FP F, 2x magazine mass=2]"
    table.set(systems)
    table.play("--range 9 --arc AP", "1 1")
    assert "has no ammunition" in table.attack("--range 9 --arc AP", "--seed", 1).err
    table.play("--range 9", "1 1")
    assert table.damage("A") == {"spent": {"salvo": 2}}


def test_two_launchers_cannot_share_the_last_round(table):
    table.set("systems: [fire-control, 2x SML FP F FS, magazine mass=2]")
    table.play("--range 9", "1 1")
    assert table.damage("A") == {"spent": {"salvo": 1}}


def test_working_point_defence_fires_unasked_and_a_rack_is_used_up(table):
    table.set("systems: [fire-control, SMR FP F FS]", "systems: [2x pds, beam-1]", "", "out: [pds]")
    table.play("--range 9", "2 4 3")
    assert table.damage("A") == {"spent": {"salvo-rack": 1}}
    assert table.damage("B") == {"hull": 3, "out": ["pds"]}


@examples("""
weapon      | dice | after                  | why
SMR FP F FS | 3 3  | spent: {scattergun: 1} | It kills the salvo
missile     | 1 1  | hull: 2                | It cannot fire at this, and so is kept
""")
def test_a_scattergun_is_used_up_if_it_fires(table, row):
    table.set(f"systems: [fire-control, {row.weapon}]", "systems: [scattergun]")
    table.play("--range 9 --defend scattergun", row.dice)
    assert table.damage("B") == keys(row.after)


CARRIER = "systems: [2x fighter-bay], loadout: [fighters, fighters type=attack]"


def test_the_group_that_attacks_takes_the_losses(table):
    table.set(CARRIER, "systems: [pds]")
    table.play("--range 3 --with fighters#2", "6 1 3 1 1 1")
    assert table.damage("A") == {"spent": {"fighters": 2}}
    table.play("--range 3 --with fighters#1 --defend none", "1 1 1 1 1 4")
    table.play("--range 3 --with fighters#2 --defend none", "1 1 1 3")
    assert table.damage("B") == {"hull": 3}


def test_a_squadron_with_nothing_to_fire_does_not_take_anothers_losses(table):
    ship = "systems: [2x gunboat-rack], loadout: [gunboats ads=2, gunboats beam=2]"
    table.set(ship, "systems: [2x pds]", edition="continuum")
    table.play("--range 3 --with gunboats", "6 1 1 1")
    table.play("--range 3 --with gunboats#2 --defend none", "4 4")
    assert table.damage("B") == {"hull": 2}


def test_a_dogfight_marks_both_records(table):
    table.set(CARRIER, CARRIER)
    table.play("--range 0 --with fighters#1 --at fighters#2", "4 5 1 1 1 1 4 5 6 1 1 1")
    assert table.damage("A") == {"spent": {"fighters": 1}}
    assert table.damage("B") == {"spent": {"fighters": 2}}


def test_fleet_book_guns_cannot_fire_at_fighters(table):
    table.set("systems: [fire-control, beam-2 FP F FS]", CARRIER)
    assert "cannot fire at craft" in table.attack("--range 3 --with beam-2 --at fighters").err


@examples("""
at                   | dice | after                       | why
--at pds             | 6 6  | hull: 2, out: [pds]         | Both aim at the one system
--at drive           | 5 6  | hull: 2, drive: 1           | The drive loses one step
--at pds --at beam-1 | 1 6  | hull: 1, out: [beam-1]      | The second aims at the second
--at pds --at beam-1 | 6 6  | hull: 2, out: [beam-1, pds] | Each hits its own
""")
def test_needle_beams(table, row):
    target = "thrust: 4, armour: 4, systems: [pds, beam-1]"
    table.set("systems: [2x fire-control, 2x needle-beam F]", target)
    table.play(f"--range 9 {row.at}", row.dice)
    assert table.damage("B") == keys(row.after)


def test_each_system_that_needles_aim_at_takes_a_fire_control(table):
    table.set("systems: [fire-control, 2x needle-beam F]", "systems: [pds, beam-1]")
    table.play("--range 9 --at pds --at beam-1", "6")
    assert table.damage("B") == {"hull": 1, "out": ["pds"]}
    assert table.attack("--range 9 --at bridge", "--seed", 1).status == 2


def test_emp_tests_only_what_it_can_reach(table):
    firer, target = "fire-control, emp-projector-2 FP F FS", "pds, 3x fire-control"
    table.set(f"systems: [{firer}]", f"systems: [{target}]", edition="continuum")
    table.play("--range 10", "4 6 1 4 3 5")
    assert table.damage("B") == {"out": ["fire-control", "fire-control#3"]}


def test_an_emp_missile_tests_every_system(table):
    table.set("systems: [fire-control, missile warhead=emp]", "systems: [beam-1, screen-1]")
    table.play("--range 10", "5 5 4 5 5 5")
    assert table.damage("B") == {"out": ["beam-1"]}


LIVING = (
    "faction: savasku, systems: [power-generators mass=8, cortex, stinger FP F FS, pod-launcher F]"
)


def test_stingers_and_pods_share_the_ships_power(table):
    table.set(LIVING)
    table.play("--range 20", "4 4 4 1")
    assert table.attack("--range 20 --with stinger~power=9", "--seed", 1).status == 2
    # The pod's 3 are set aside, which leaves the stinger two dice.
    table.play("--range 20 --with stinger --with pod-launcher~mode=lance", "4 1 6 2")
    assert table.damage("A") == {"spent": {"biomass": 1}}
    assert table.damage("B") == {"hull": 6}


def test_a_leech_does_2_as_it_hits_and_2_in_the_next_turn(table):
    table.set(LIVING, "armour: 3")
    table.play("--range 5 --with pod-launcher~mode=leech", "3")
    table.hullbox("damage", "b.yaml", "B", 2)
    assert table.damage("B") == {"armour": 3, "hull": 1}


def test_an_interceptor_pod_uses_biomass(table):
    table.set(LIVING, CARRIER)
    table.play("--range 12 --with pod-launcher --at fighters", "4")
    assert table.damage("A") == {"spent": {"biomass": 1}}
    assert table.damage("B") == {"spent": {"fighters": 4}}
    table.set(CARRIER, LIVING)
    table.play("--range 3 --with fighters#1 --defend pod-launcher", "6")
    assert table.damage("B") == {"spent": {"biomass": 1}}


def test_arc_dice_of_two_classes_are_pooled(table):
    table.set("systems: [fire-control, alc-1, alc-2 FP F FS]")
    table.play("--range 9 --near C --rules arc-lightning", "6 6 1 4 6")
    assert (table.damage("B"), table.damage("C")) == ({"hull": 4}, {"hull": 3})


def test_an_inner_layer_keeps_its_own_marks(table):
    shell = "faction: phalon, armour: [2, 4]"
    table.set("systems: [fire-control, k-gun-3 F]", shell)
    for _ in range(3):
        table.play("--range 3", "2 6")
    assert table.damage("B") == {"armour": 5, "hull": 4}


def test_one_threshold_check_follows_all_of_a_ships_fire(table):
    table.set("systems: [fire-control, k-gun-5 F, k-gun-6 F]", "systems: [pds]")
    table.play("--range 3", "2 1 2 1 4 4 5 4")
    assert table.damage("B") == {"hull": 22, "out": ["life-support", "pds"]}


def test_a_wreck_stays_a_wreck(table):
    table.set("systems: [fire-control, k-gun-5 F]", "hull: 8")
    table.play("--range 3", "2 1")
    table.hullbox("repair", "b.yaml", "--after-battle")
    assert table.ship("B")["destroyed"]
    table.set("", "", "", "hull: 2, out: [power-core], destroyed: yes")
    table.hullbox("repair", "b.yaml", "--after-battle")
    assert table.ship("B")["destroyed"]


@examples("""
edition    | before     | control | dice | after
fleet-book | out: [pds] | pds=1   | 5    | out: [pds]
fleet-book | out: [pds] | pds=2   | 5    |
fleet-book | drive: 2   | drive=3 | 4    | drive: 1
continuum  | out: [pds] | pds=2   | 3    | out: [pds]
continuum  | out: [pds] | pds=2   | 2    |
""")
def test_damage_control(table, row):
    table.set("thrust: 4, systems: [pds]", before=row.before, edition=row.edition)
    result = table.hullbox("repair", "a.yaml", "A", "--control", row.control, "--dice", row.dice)
    assert result.status == 0, result.err
    assert table.damage("A") == keys(row.after)


@pytest.mark.parametrize("control", ["pds=4", "pds=0", "beam-1=1", "magazine=1"])
def test_refused_damage_control(table, control):
    table.set("systems: [pds, beam-1, magazine mass=2]", before="out: [pds, magazine]")
    assert table.hullbox("repair", "a.yaml", "A", "--control", control, "--dice", 6).status == 2


@pytest.mark.parametrize(("die", "after"), [(3, "out: [cortex]"), (4, "spent: {biomass: 1}")])
def test_regrowth_uses_biomass_if_it_succeeds(table, die, after):
    table.set(LIVING, before="out: [cortex]")
    table.hullbox("repair", "a.yaml", "A", "--control", "cortex=1", "--dice", die)
    assert table.damage("A") == keys(after)


def test_regenerating_armour_grows_back_unless_it_scars(table):
    table.set("regenerating: 3", before="armour: 3", edition="continuum")
    for dice, left in (("1 5 4", 2), ("6", 1), ("", 1)):
        result = table.hullbox("repair", "a.yaml", "A", "--end-turn", "--dice", dice)
        assert (result.status, "spare" in result.err) == (0, False), result.err
        assert table.damage("A")["armour"] == left


def test_a_failed_magazine_or_rack_is_lost_for_good(game):
    design = {"mass": 60, "hull": 12, "systems": ["pds", "SMR FP F FS", "magazine mass=2"]}
    after = game.after_battle(design, "out: [pds, salvo-rack, magazine]")
    assert after == {"out": ["magazine", "salvo-rack"]}


def test_core_systems_take_no_dice_when_they_cannot_fail(game):
    game.launch({"mass": 40, "hull": 12, "thrust": 4, "systems": ["pds"]})
    result = game.damage(3, "1 1 6")
    assert (result.status, "spare" in result.err) == (0, False)
    assert game.state()["damage"] == {"hull": 3, "out": ["ftl"]}
