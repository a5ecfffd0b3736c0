"""Games of box diagrams: their tables, modes, arming and charts worked by hand, and their cards."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from designer.analysis import gunnery
from designer.combat.rules import combat_of
from designer.exports.printing import preview_pack
from designer.files.shipped import sample_fleets
from designer.fleet.ship import ship_of_design
from designer.layout.banks import Banked
from designer.layout.box_groups import BoxGroup
from designer.layout.field import Field, Fitting
from designer.layout.frame import column, flatten
from designer.layout.look import Look
from designer.layout.tracks import Run
from designer.pack.options import PrintOptions
from designer.reading.inputs import read
from designer.rules.arcs import Compass
from designer.workspace.workspace import Workspace
from tests.support.geometry import faults
from tests.support.pages import printed
from tests.support.table import Table, refused

GAME = """\
kind: game
game: picket
arcs: [LF, RF, R, RR, LR, L]
bow_between: [LF, RF]
arc_aliases: {FA: LF RF}
facings: [1, 2, 3, 4, 5, 6]
keys:
  shields: {range: 0-30, default: 2, each_facing: yes}
systems:
  beam:
    arcs: 1-3
    symbol: circle
    label: B
    fire:
      ranges: [0, 3, 8]
      by_die: {1-2: [6, 4, 2], 3-5: [5, 3, 1], 6: [4, 1, -]}
  bolt:
    arcs: 2
    symbol: hexagon
    label: T
    fire:
      ranges: [4, 12]
      to_hit: 3+/5+
      hit: 1
      arming: 2
      modes:
        overload: {hit: [2, -]}
groups: {guns: [beam, bolt]}
tracks:
  shield: {boxes: ship.shields, each_facing: yes, absorbs: yes}
  bridge: {boxes: 1, place: bow, colour: "#f0a800"}
  hull: {boxes: 2, place: middle, destroys: yes}
  drive: {boxes: 2, place: aft sides}
figures:
  front: left.shield[1]
chart:
  then: hull
  rows:
    - {rolls: 1-2, across: [guns, drive], once: guns}
    - {rolls: 3-5, across: [drive, bridge]}
    - {rolls: 6, across: [bridge]}
"""
SHIP = {"systems": ["bolt FA", "beam LF RF", "beam R"]}


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def files(game=GAME, **keys):
        Path("picket.yaml").write_text(game)
        design = {"game": "picket.yaml", "name": "Sentry", **SHIP, **keys}
        Path("sentry.yaml").write_text(yaml.safe_dump(design))
        ships = [{"design": "sentry.yaml", "name": name} for name in ("Ash", "Elm")]
        fleet = {"game": "picket.yaml", "name": "Pickets", "ships": ships}
        Path("fleet.yaml").write_text(yaml.safe_dump(fleet))

    files()
    return files


def battle():
    return Table("picket.yaml", {"Red": SHIP}, {"Blue": SHIP}, files={"picket.yaml": GAME})


def sentry():
    return ship_of_design(read([Path("sentry.yaml")], Workspace()).designs[0])


def odds(hullbox, *words):
    return hullbox("attack", "fleet.yaml", "Ash", "fleet.yaml", "Elm", "--odds", *words, "--json")


@pytest.mark.parametrize(
    ("weapon", "distance", "mean"),
    [
        ("beam#1", "0", Fraction(6 * 2 + 5 * 3 + 4, 6)),
        ("beam#1", "0.5", Fraction(4 * 2 + 3 * 3 + 1, 6)),
        ("beam#1", "8", Fraction(2 * 2 + 1 * 3, 6)),
        ("bolt", "4", Fraction(4, 6)),
        ("bolt mode=overload", "4", Fraction(2 * 4, 6)),
    ],
)
def test_the_mean_damage_follows_the_table(files, hullbox, weapon, distance, mean):
    result = odds(hullbox, "--range", distance, "--with", weapon)
    assert result.json["mean"] == pytest.approx(float(mean), abs=1e-4)


def test_a_mode_does_not_fire_under_a_dash_and_must_be_the_weapons_own(files, hullbox):
    assert "out of range" in odds(hullbox, "--range", "5", "--with", "bolt mode=overload").err
    assert "Choose overload" in odds(hullbox, "--range", "1", "--with", "bolt mode=wide").err


def dies(rolls, left):
    """The chart of the game above, written out by hand."""
    left, has_lost_a_gun = dict(left), False
    for roll in rolls:
        if roll <= 2 and not has_lost_a_gun:
            has_lost_a_gun = True
            continue
        row = ["drive"] if roll <= 2 else ["drive", "bridge"] if roll <= 5 else ["bridge"]
        left[next((name for name in row if left[name]), "hull")] -= 1
    return left["hull"] <= 0


@pytest.mark.parametrize("shields", [0, 2, 5])
def test_the_chance_of_a_kill_is_that_of_every_way_the_dice_can_fall(files, hullbox, shields):
    files(shields=shields)
    chance = Fraction(0)
    for damage in (6, 6, 5, 5, 5, 4):
        ways = list(product(range(1, 7), repeat=max(damage - shields, 0)))
        deaths = sum(dies(rolls, {"drive": 2, "bridge": 1, "hull": 2}) for rolls in ways)
        chance += Fraction(deaths, len(ways)) / 6
    result = odds(hullbox, "--range", "0", "--with", "beam#1")
    assert result.json["destroyed"] == pytest.approx(float(chance), abs=1e-4)


def test_a_row_is_read_across_and_a_bold_entry_serves_once_in_a_volley(files, hullbox):
    def record_after(points, dice):
        words = "fleet.yaml", "Elm", points, "--side", "3", "--dice", dice
        assert hullbox("damage", *words).status == 0
        return yaml.safe_load(Path("fleet.yaml").read_text())["ships"][1]["damage"]

    record = record_after("5", "1,1,6")
    assert len(record.pop("out")) == 1
    assert record == {"shield-3": 2, "drive": 1, "bridge": 1}
    record = record_after("2", "6,2")
    assert len(record.pop("out")) == 2
    assert record == {"shield-3": 2, "drive": 1, "bridge": 1, "hull": 1}


def test_a_formula_reads_a_numbered_facing():
    table = battle()
    table.hit("Blue", 1, side="1")
    assert table.figure("Blue", "front") == 1


def test_a_weapon_fires_only_when_it_is_armed():
    table = battle()
    for reason in ("not fully charged", "has fired this turn"):
        for words in (reason, "not fully charged"):
            with refused(words):
                table.attack("Red", "Blue", 2, "bolt", dice="1")
            table.next_turn(dice="")
        table.attack("Red", "Blue", 2, "bolt", dice="1")
        assert table.dials("Red")["bolt arming"] == 0


def test_ticking_a_circle_arms_the_weapon():
    table = battle()
    table.mark("Red", "bolt-arming-2")
    assert "bolt" in table.firing("Red", "Blue", 2)


def test_a_trial_knows_the_arcs_range_0_and_the_worth_of_an_unarmed_weapon(files):
    ship = sentry()
    table = combat_of(ship.game).table
    bearings = (1, 59, 61, 179, 181, 359)
    assert [table.arc_at(ship, each) for each in bearings] == ["RF", "RF", "R", "RR", "LR", "LF"]
    assert [table.side_at(ship, each) for each in bearings] == ["1", "2", "2", "4", "4", "1"]
    assert [table.distance(each) for each in (0.4, 0.6, 1.2)] == [0, 1, 2]
    bolt, beam, _ = gunnery.weapons_of(ship)
    assert gunnery.damage_by_range(ship, beam, ship)[:2] == [Fraction(31, 6), 3]
    assert gunnery.damage_by_range(ship, bolt, ship)[4:6] == [Fraction(2, 3), Fraction(1, 3)]


def test_arcs_that_meet_at_the_bow_mirror_each_other():
    compass = Compass(("RF", "R", "RR", "LR", "L", "LF"), splits_bow=True)
    assert compass.forward(2) == ("LF", "RF")
    assert compass.mirrored(["RF", "R"]) == ("L", "LF")


def test_the_card_has_the_tables_and_says_which_mount_is_which(files):
    card = printed("sentry.yaml", "cards")
    assert "B BEAM, BY DIE 0 1–3 4–8 1–2 6 4 2 3–5 5 3 1 6 4 1 – MOUNTS 1 FA 2 R" in card
    assert "T BOLT 0–4 5–12 Hits on 3+ 5+ Damage 1 1 Overload 2 – MOUNTS FA" in card
    assert "1–2 Guns Drive 3–5 Drive Bridge 6 Bridge" in card
    assert "FA: LF RF." in printed("sentry.yaml", "reference")


def test_a_plain_weapon_table_says_which_mount_is_which():
    assert re.search(
        "WEAPONS MOUNTS RANGE.* 1 P, 2 S ", printed(sample_fleets()["trade-wind-squadron"], "cards")
    )


def test_groups_keep_their_boxes_names_and_can_be_placed_by_hand(files, hullbox):
    files(places={"drive-port": [-20, 30]})
    assert hullbox("export", "sentry.yaml", "-o", "out").status == 0
    boxes = re.findall('data-box="([^"]+)"', Path("out/sentry.svg").read_text())
    assert len(boxes) == len(set(boxes))
    assert {"drive-1", "drive-2", "hull-2", "shield-6-2", "bolt-arming-2"} <= set(boxes)
    (card,) = cards("sentry.yaml")
    spots = {spot.key: spot.place for _, _, spot in flatten(card).spots}
    assert spots["drive-port"] == pytest.approx((-20, 30))
    assert spots["drive-starboard"][0] > 0 == spots["bridge"][0]


def cards(path, **options):
    options = PrintOptions(paper="a4", only=("cards",), **options)
    preview = preview_pack(read([Path(path)], Workspace()), options)
    frames = [each.frame for page in preview.pages for each in page.placements]
    return [frame for frame in frames if flatten(frame).boxes]


def test_tints_are_grey_in_mono(files, hullbox):
    assert hullbox("export", "sentry.yaml", "--mono", "-o", "out").status == 0
    fills = re.findall('fill="#([0-9a-f]{6})"', Path("out/sentry.svg").read_text())
    assert all(fill == fill[:2] * 3 for fill in fills)


GROUPS = st.tuples(
    st.integers(1, 20), st.sampled_from([20, 70, 115, 160]), st.sampled_from([-1, 0, 1])
)


@given(st.lists(GROUPS, max_size=7), st.lists(st.integers(0, 40), min_size=1, max_size=8))
def test_no_group_or_bank_is_printed_over_another(groups, shields):
    fittings = []
    for index, (boxes, station, side) in enumerate(groups):
        group = BoxGroup("Group", Run(f"group{index}", boxes), across=2 if side else 5)
        is_long = bool(side) and boxes > 6
        fittings.append(Fitting(group, index, berth=(station, side), is_outboard=is_long))
    sides = {str(n): [Run(f"shield-{n}", boxes)] for n, boxes in enumerate(shields, start=1)}
    block = Banked(Field(fittings, stern=1), sides, "Shields")
    frame = column(block.set(block.least(Look()), Look()))
    assert len(flatten(frame).boxes) == sum(shields) + sum(group[0] for group in groups)
    assert not list(faults(frame))


@pytest.mark.parametrize(
    ("good", "bad", "line", "words"),
    [
        ("bow_between: [LF, RF]", "bow_between: [LF, R]", 4, "two neighbours"),
        ("facings: [1, 2, 3, 4, 5, 6]", "", 4, 'Give the game "facings"'),
        ("6: [4, 1, -]", "7: [4, 1, -]", 15, "for a roll of 6. Add one"),
        ("6: [4, 1, -]", "5-6: [4, 1, -]", 15, "two rows"),
        ("6: [4, 1, -]", "6: [4, 1]", 16, "Give each row as many"),
        ("6: [4, 1, -]", "6: [4, [1], x]", 16, "Give a number"),
        ("6: [4, 1, -]", "six: [4, 1, 0]", 16, "Name each by its rolls"),
        ("[0, 3, 8]", "[0, 3, 8, 9]", 15, "a figure for each range"),
        ("[0, 3, 8]", "[0, 3, 8]\n      hit: 2", 15, 'needs no "to_hit" or "hit"'),
        ("{hit: [2, -]}", "{hit: [2, 2, 2]}", 22, "fewer ranges"),
        ("{hit: [2, -]}", "{hit: powr}", 27, "powr"),
        ("{hit: [2, -]}", "{marks: hul}", 27, '"hull"'),
        ("arming: 2", "arming: turns", 25, "turns"),
        ("[beam, bolt]", "[beam, bolts]", 28, '"bolt"'),
        ("place: bow", "place: bow stern", 31, '"aft sides"'),
        ("absorbs: yes", "absorbs: yes, place: bow", 30, 'Remove its "place"'),
        ("then: hull", "then: hul", 37, '"hull"'),
        ("once: guns", "once: bridge", 39, 'not in "across"'),
        ("[drive, bridge]", "[drive, brige]", 40, '"bridge"'),
        ("across: [bridge]", "across: [bridge], marks: hull", 41, 'no use for "marks"'),
        ("across: [bridge]", "marks: bridge", 37, "only some of its rows"),
    ],
)
def test_a_fault_has_its_line_and_its_fix(files, hullbox, good, bad, line, words):
    files(GAME.replace(good, bad))
    result = hullbox("check", "picket.yaml")
    report = result.out + result.err
    assert result.status and words in report
    assert abs(int(re.search(r"picket.yaml:(\d+)", report)[1]) - line) <= 1


def card_under(write, old, new, systems=("beam RF",)):
    """The text of a card, with one change to the game."""
    write("g.yaml", GAME.replace(old, new))
    return printed(write("d.yaml", {"game": "g.yaml", "name": "D", "systems": systems}), "cards")


def test_the_legend_names_the_sign_that_is_drawn(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    marks = "destroys: yes, marks: {fire: [9], leak: [1], smoke: [2]}"
    assert "burst: leak, star: smoke" in card_under(write, "destroys: yes", marks)


def test_mounts_that_start_unlike_are_told_apart(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    armed = """arming: 2\n      armed: '2 if "LF" in bears else 1'"""
    text = card_under(write, "arming: 2", armed, ["bolt FA", "bolt RF R"])
    assert "Bolt 1 starts with 2. Bolt 2 starts with 1." in text


def test_a_roll_to_get_under_shows_only_what_the_die_can_roll(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = card_under(write, "to_hit: 3+/5+", "to_hit: [8, 3]\n      under: yes", ["bolt FA"])
    assert "Hits on 1–6 1–3" in text


SIDED = """\
kind: game
game: sided
arcs: [F, R, A, L]
keys:
  armour: {range: 2-6, each_facing: yes}
  mode: {choices: [A, B], default: B}
figures:
  armour: {value: ship.armour, unit: +}
  mode: ship.mode
systems:
  gun:
    fire:
      range: 10
      dice: '(3 if facing == "F" else 1) * (2 if ship.mode in ["B"] else 1)'
      to_hit: target.armour
tracks:
  hull: {boxes: 20, destroys: yes}
  shield: {boxes: 2, recovers: 1}
effects:
  fire: {text: It burns., ends_on: 6}
"""


def test_capitals_do_not_matter_and_a_figure_does_not_hide_its_keys_facings(hullbox, write):
    write("g.yaml", SIDED)
    design = {"name": "D", "armour": [6, 4, 4, 4], "systems": ["gun"]}
    ships = [{"design": "D", "name": name} for name in ("Ash", "Elm")]
    write("f.yaml", {"game": "g.yaml", "name": "F", "designs": [design], "ships": ships})
    attack = "attack", "f.yaml", "Ash", "f.yaml", "Elm", "--range", 5, "--odds", "--json"
    means = [hullbox(*attack, "--side", side).json["mean"] for side in "FR"]
    assert means == pytest.approx([6 * 1 / 6, 2 * 3 / 6], abs=1e-3)
    text = printed("f.yaml", "cards")
    for words in ("6+/4+/4+/4+", "B MODE", "recovers 1 as each turn ends", "It burns. Ends on 6."):
        assert words in text
