"""The words of attacks and battles, from the command, from Python and in the app."""

import re

import pytest

import designer
from designer import Battle, HullboxError
from designer.combat.events import UPKEEP
from designer.files.shipped import FLEETS
from tests.support.player import ENEMY_OF, FLEET_OF, files_in

BATTLE = "war.battle.json"
EVEN_HAND = "1/Even Hand"


def fleets_of(game, samples):
    return [samples / FLEET_OF[game], samples / ENEMY_OF[game]]


def begin(player, game, **view):
    player.go("new-battle", fleets=f"{FLEET_OF[game]}\n{ENEMY_OF[game]}")
    player.press("begin")
    return player.view(**view)


@pytest.mark.parametrize(("game", "weapon"), [("full-thrust", "fighters#1"), ("talon", None)])
def test_upkeep_is_left_to_the_players_only_outside_a_battle(game, weapon, samples, hullbox):
    paths = fleets_of(game, samples)
    theirs, ours = designer.load(paths).fleets
    firer, target = ours.ships[0], theirs.ships[0]
    events = designer.attack(firer, target, 1, weapons=weapon, seed=1).events
    reminders = [event.text for event in events if event.name == UPKEEP]
    assert reminders

    in_battle = Battle(paths, seed=1).attack(firer.id, target.id, 1, weapons=weapon)
    assert in_battle
    assert UPKEEP not in [event.name for event in in_battle]

    hullbox("battle", "new", *paths, "-o", BATTLE)
    attack = ["attack", paths[1], firer.id, paths[0], target.id, "--range", 1, "--seed", 1]
    attack += ["--dry-run", "--with", weapon] if weapon else ["--dry-run"]
    for form in ([], ["--json"]):
        assert reminders[0] in hullbox(*attack, *form).out
        result = hullbox(*attack, *form, "--battle", BATTLE)
        assert result.status == 0
        assert reminders[0] not in result.out


@pytest.mark.parametrize("given", ["scrrens=2", "screens=many", "sensors=many"])
@pytest.mark.parametrize("mode", ["--odds", "--dry-run"])
def test_a_fault_in_a_given_figure_names_that_flag(given, mode, samples, hullbox):
    ours, theirs = fleets_of("full-thrust", samples)
    result = hullbox("attack", ours, "M2", theirs, "C3", "--range", 3, "--given", given, mode)
    assert re.findall(r"--\w+", result.err) == ["--given"]


def test_fire_says_how_much_skips_armour(hullbox):
    target = ("--target", "T:armour=3")
    result = hullbox(
        "fire", "pulse-torpedo", "--game", "full-thrust", "--range", 3, *target, "--dice", "6,6"
    )
    assert "T takes 6 damage (3 of it skips armour)." in result.out


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("name: A battery, text: on that side", "A battery on that side."),
        ("name: A battery, text: It is lost.", "A battery. It is lost."),
        ("name: A battery", "A battery."),
        ("text: and smoke", "Weapon and smoke."),
    ],
)
def test_a_charts_row_reads_as_a_sentence(row, words, samples, hullbox):
    game = samples / "broadsides/broadsides.yaml"
    sample_row = "name: A battery, marks: weapon, this_side: yes, text: on that side"
    text = (FLEETS / "broadsides/broadsides.yaml").read_text("utf-8")
    game.write_text(text.replace(sample_row, f"marks: weapon, {row}"), "utf-8")
    fleet = samples / "broadsides/trade-wind-squadron.yaml"
    ship = designer.load(fleet).fleets[0].ships[0]
    # The bow's timbers take three points, and the fourth rolls on the chart.
    assert f"rolled 6: {words}\n" in hullbox("damage", fleet, ship.id, 4, "--dice", 6).out


@pytest.mark.parametrize(
    ("game", "reading"),
    [("sky-galleons", r"Altitude [\w ]+ Ceiling"), ("talon", r"Power curve Power \d")],
)
def test_a_dial_that_reads_in_words_has_its_label(game, reading, samples, player):
    ship = designer.load(samples / FLEET_OF[game]).fleets[0].ships[0]
    page = begin(player, game, ship=f"1/{ship.name}")
    # The readings come just before this hint. The dials' own controls are further down.
    above_hint, _, _ = page.text.partition("Tap any box")
    assert re.search(reading, above_hint)


def test_a_prompt_names_a_system_as_the_log_does(samples, player):
    begin(player, "full-thrust", ship=EVEN_HAND)
    player.do("mark", ship=EVEN_HAND, box="beam-3-1", on=True)
    player.do("parties", ship=EVEN_HAND, system="beam-3", value="1")
    assert "the repair of beam 3" in player.do("next-turn", turn=1).text


@pytest.fixture
def dice_due(samples, player):
    """The file of a battle in which a threshold check waits for its dice."""
    begin(player, "full-thrust", ship=EVEN_HAND)
    player.do("mark", ship=EVEN_HAND, box="hull-7", on=True)
    return player.folder / player.query["file"]


@pytest.mark.parametrize("command", ["next", "end"])
def test_the_command_goes_on_only_once_due_dice_are_rolled(command, dice_due, samples, hullbox):
    before = files_in(samples)
    refusal = hullbox("battle", command, dice_due)
    assert refusal.status
    assert "--roll" in refusal.err
    assert hullbox("battle", command, dice_due, "--roll", "--dice", 1).status  # too few
    assert files_in(samples) == before
    rolled = hullbox("battle", command, dice_due, "--roll", "--seed", 1)
    assert (rolled.status, rolled.err) == (0, "")
    assert "Rolled with seed 1" in rolled.out


def test_dice_that_are_rolled_at_the_end_reach_the_fleet(dice_due, samples, hullbox):
    before = files_in(samples)
    dice = ",".join(["6"] + ["1"] * 14)
    ended = hullbox("battle", "end", dice_due, "--as-marked", "--roll", "--dice", dice, "--json")
    assert (ended.json["over"], ended.json["due"]) == (True, [])
    ship = designer.load(samples / FLEET_OF["full-thrust"]).fleets[0].ships[1]
    assert len(ship.damage["out"]) == 1
    hullbox("undo", dice_due)
    assert files_in(samples) == before


def test_a_program_ends_a_battle_only_once_due_dice_are_rolled(dice_due, samples):
    before = files_in(samples)
    battle = Battle.open(dice_due, seed=1)
    with pytest.raises(HullboxError, match="roll_pending"):
        battle.end()
    assert files_in(samples) == before
    battle.roll_pending()
    battle.end()
    assert files_in(samples) != before
