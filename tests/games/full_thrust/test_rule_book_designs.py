"""What the Continuum rule book charges, allows and forbids. Comments give its sections."""

import pytest

from tests.support.ships import Checked, drawn, words
from tests.support.worked import examples, keys

BARE = {"game": "full-thrust", "edition": "continuum", "name": "Trial", "ftl": False}


def checked(systems="", more=""):
    """Of mass 100 and with no thrust, unless `more` says otherwise."""
    fitted = {"systems": systems.split("; ") if systems else []}
    return Checked(BARE | {"mass": 100, "hull": 10} | fitted | keys(more))


@examples("""
systems                        | ship     | mass | cost
# 7.2: a screen has no least mass
screen-1                       | mass: 20 | 1    | 3
screen-1                       | mass: 40 | 2    | 6
screen-1 advanced              | mass: 20 | 2    | 8
# 7.16: an area screen is 15 mass at least, or 20 if advanced
screen-1 area                  | mass: 40 | 15   | 53
screen-1 area                  | mass: 60 | 15   | 53
screen-1 area advanced         | mass: 40 | 20   | 70
screen-1 area advanced         | mass: 60 | 20   | 70
# 5.3
beam-5 F                       |          | 16   | 48
beam-5 FP F FS                 |          | 24   | 72
# 5.20
gravitic-gun-4 F               |          | 8    | 24
gravitic-gun-4 FP F FS         |          | 12   | 36
# 5.14: a point more for each mass
pulse-torpedo F overload       |          | 4    | 16
pulse-torpedo F long overload  |          | 8    | 32
pulse-torpedo F variable       |          | 8    | 40
pulse-torpedo FP F FS variable |          | 12   | 60
# 5.16: two points more for each gun
2x k-gun-3 F flak              |          | 10   | 44
# 7.22
tuffley-cloak                  |          | 10   | 100
# 12.3
dummy-marker                   |          | 0    | 20
# 13.13
shipyard mass=33               |          | 33   | 66
# 6.6: twice a rack's 12
salvo-rack two-stage           |          | 6    | 24
""")
def test_prices(row):
    fitted = checked(row.systems, row.ship)
    assert fitted.errors == set()
    assert fitted.over(checked(more=row.ship)) == (row.mass, row.cost)


def test_a_jump_gate_takes_a_mass_for_each_ten_that_it_moves():
    assert checked("jump-gate moves=200").over(checked())[0] == 20


def test_the_fleet_books_keep_their_least_screen():
    bare = {"game": "full-thrust", "name": "Trial", "mass": 20, "hull": 4}
    assert Checked(bare, systems=["screen-1"]).over(Checked(bare)) == (3, 9)


@pytest.mark.parametrize(("boxes", "cost"), [(3, 6), (4, 12)])
def test_a_hull_of_under_four_boxes_is_standard(boxes, cost):
    assert checked(more=f"mass: 10, hull: {boxes}, hull_rows: 3")["cost"] == 10 + cost


@pytest.mark.parametrize("kind", ["missile", "light-missile"])
def test_light_missile_fighters_cost_what_missile_fighters_do(kind):
    carrier = checked("fighter-bay", f"loadout: [fighters type={kind}]")
    assert (carrier.errors, carrier["loaded_cost"] - carrier["cost"]) == (set(), 24)


@examples("""
systems                                          | ship
# 13.5: the book's own example
                                                 | mass: 3, hull: 1, thrust: 6
                                                 | mass: 4, hull: 1, thrust: 6
# 13.4: it only suggests 300
                                                 | mass: 301, hull: 31
# 5.22: arcs may have gaps
turret FP FS; beam-1 turret=1                    |
beam-2 F AS AP                                   |
plasma-cannon-3 FP FS                            |
# 4.2
beam-2 FS AS                                     | orientation: beta
pulse-torpedo F overload; pulse-torpedo F short  |
k-gun-2 F flak; k-gun-1                          |
fighter-bay                                      | loadout: [fighters cannon]
2x screen-1 advanced                             |
screen-2 area                                    |
                                                 | flawed: yes, hull_rows: 5
nova-cannon                                      | mass: 91
minelayer mines=2                                |
fighter-bay rack                                 | loadout: [fighters robot]
2x launch-tube catapult; fighter-bay             |
gunboat-rack                                     | loadout: [gunboats beam=6 ecm=3]
heavy-graser-2 F high-intensity                  |
""")
def test_what_the_book_allows(row):
    assert checked(row.systems, row.ship).errors == set()


@examples("""
systems                                        | ship                             | rule
# 7.3
screen-1; screen-1 advanced                    |                                  | not-allowed
# 7.17
holofield; screen-1                            |                                  | not-allowed
# 7.20
cloaking-device; screen-1                      |                                  | not-allowed
# 7.16
3x screen-1 area                               |                                  | not-allowed
screen-2 area; screen-1 area                   |                                  | not-allowed
# 13.13
                                               | flawed: yes, hull_rows: 3        | bad-flaw
shipyard mass=20                               | thrust: 1                        | not-allowed
# 5.23
turret F; spinal-beam turret=1                 |                                  | not-allowed
# 7.23
nova-cannon                                    | mass: 60                         | not-allowed
nova-cannon                                    | mass: 90                         | not-allowed
# 6.6
missile er two-stage                           |                                  | not-allowed
# 6.10
minelayer mines=1                              |                                  | not-allowed
# 13.12
fighter-bay rack                               | loadout: [fighters]              | not-allowed
launch-tube catapult; launch-tube; fighter-bay |                                  | not-allowed
# 9.2
gunboat-rack                                   | loadout: [gunboats beam=6 ecm=4] | not-allowed
# 5.7
graser-2 all high-intensity                    |                                  | not-allowed
# 5.14
pulse-torpedo F short overload                 |                                  | not-allowed
pulse-torpedo F overload; pulse-torpedo F      |                                  | not-allowed
pulse-torpedo AP FP F FS variable              |                                  | bad-arcs
# 5.16
k-gun-1 flak                                   |                                  | not-allowed
k-gun-3 F flak; k-gun-2 F                      |                                  | not-allowed
""")
def test_what_the_book_forbids(row):
    assert checked(row.systems, row.ship).errors == {row.rule}


@pytest.mark.parametrize(
    ("magazines", "errors"),
    [("magazine mass=6", {"over-capacity"}), ("magazine mass=2; magazine mass=4", set())],
)
def test_two_stage_salvoes_need_a_magazine_to_themselves(magazines, errors):
    assert checked(magazines, "loadout: [salvo, salvo two-stage]").errors == errors


@pytest.mark.parametrize(("mass", "is_protected"), [(90, False), (91, True)])
def test_a_flawed_ships_card_gives_the_rule(mass, is_protected):
    (card,) = drawn(BARE | {"mass": mass, "hull": 12, "flawed": True})
    assert "roll for the flaw at each threshold" in words(card)
    assert ("needs 1 more to fail" in words(card)) == is_protected
