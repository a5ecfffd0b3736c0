"""Battles, played through the app's one function, and set beside the command and the rules."""

import json
from random import Random

import pytest

from designer.files.shipped import FLEETS
from tests.support.player import ENEMY_OF, FLEET_OF, GAMES, LEAGUE, Player, files_in

EVEN_HAND, OLD_SMOKE = "1/Even Hand", "2/Old Smoke"


def begin(player, game="full-thrust", fleets=(), **view):
    player.go("new-battle", fleets="\n".join(fleets or (FLEET_OF[game], ENEMY_OF[game])))
    player.press("begin")
    return player.view(**view)


def tap(player, ship, box, on=True):
    return player.do("mark", ship=ship, box=box, on=on)


def record(player):
    return json.loads((player.folder / player.query["file"]).read_bytes())


def damage(player, ship):
    return record(player).get("ships", {}).get(ship, {}).get("damage", {})


def dials(player, ship):
    return record(player)["ships"][ship]["dials"]


def settle(player):
    """Let the app roll whatever is due, and take the first of any choice."""
    while player.has("asking"):
        player.press("option-0" if player.has("option-0") else "roll")


def firing(player):
    boxes = (
        each for each in player.page.having("checked") if each.get("data-toggle") == "switched"
    )
    return [each["value"] for each in boxes]


def next_turn(player):
    player.do("next-turn", turn=record(player).get("turn", 1))


@pytest.fixture
def war(samples, player):
    begin(player, ship=EVEN_HAND)
    return player


def test_a_finished_row_asks_for_its_check_and_figures_fall(war):
    assert not tap(war, EVEN_HAND, "hull-6") or not war.has("asking")
    assert "tap any that roll 6" in tap(war, EVEN_HAND, "hull-7").text  # its rows are 7, 6, 6, 6
    tiles = war.controls("tick")
    assert len(tiles) == 13 + 2  # its systems, the drive and the FTL
    war.press(tiles[0])
    war.press(tiles[-2])
    assert "Thrust 2" in war.press("checked").text
    assert damage(war, EVEN_HAND) == {"hull": 7, "drive": 1, "out": ["beam-3 FP F FS"]}
    assert not war.has("asking")


def test_rows_that_are_tapped_one_by_one_make_one_check_and_clearing_takes_it_back(war):
    tap(war, EVEN_HAND, "hull-7")
    assert "tap any that roll 4 or more" in tap(war, EVEN_HAND, "hull-13").text  # 5+, and 1 more
    assert len(record(war)["due"]) == 1
    tap(war, EVEN_HAND, "hull-7", on=False)
    assert (damage(war, EVEN_HAND), war.has("asking")) == ({"hull": 6}, False)


def test_a_talon_critical_box_asks_for_its_dice(samples, player):
    begin(player, "talon")
    assert "Roll 2 d6 for a critical hit" in tap(player, "1/Aconcagua", "hull-5").text
    player.press("face-1")
    player.press("face-1")
    assert damage(player, "1/Aconcagua")["hull"] == 5 + 3  # a 2 is three more hull


def test_a_starmada_weapons_box_asks_which_weapon_goes(samples, player):
    begin(player, "starmada")
    assert "choose the weapon to lose" in tap(player, "1/Privy Seal", "weapons-1").text
    player.press("option-0")
    assert len(damage(player, "1/Privy Seal")["out"]) == 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2])
def test_an_attack_with_the_players_dice_does_what_the_command_does(
    game, seed, samples, player, hullbox
):
    random, distance = Random(seed), "6" if game in ("full-thrust", "delta-vector") else "2"
    begin(player, game, range=distance)
    firer, target = (json.loads(player.page["fire"]["data-with"])[k] for k in ("ship", "target"))
    odds, weapons = player.part("odds").text, firing(player)
    player.press("enter-dice")
    dice, lose = [], []
    while player.has("asking"):
        if player.has("option-0"):
            lose += ["--lose", json.loads(player.page["option-0"]["data-with"])["value"]]
            player.press("option-0")
        else:
            sides = (
                sum(each.get("id", "").startswith("face-") for each in player.page.elements) or 6
            )
            dice.append(random.randint(1, sides))
            player.do("dice", due=record(player)["due"][0]["number"], value=str(dice[-1]))
    command = ["attack", samples / FLEET_OF[game], firer[2:], samples / ENEMY_OF[game], target[2:]]
    command += ["--range", distance, "--json"]
    command += [word for key in weapons for word in ("--with", key if "#" in key else f"{key}#1")]
    assert f"{hullbox(*command, '--odds').json['mean']:.1f} damage on average" in odds
    result = hullbox(*command, *lose, "--dice", ",".join(map(str, dice)))
    assert result.status == 0 and "spare-dice" not in result.out
    entries = player.saved(ENEMY_OF[game])["ships"]
    written = next(each for each in entries if each["name"] == target[2:]).get("damage", {})
    assert damage(player, target) == written


def test_rolled_dice_are_logged_and_give_the_same_again_when_entered(war):
    war.view(range="3")
    war.press("fire")
    rolled, entry = damage(war, OLD_SMOKE), record(war)["log"][-1]
    war.press("undo")
    war.press("enter-dice")
    war.do("dice", due=1, value=" ".join(map(str, entry["dice"])))
    assert (damage(war, OLD_SMOKE), record(war)["log"][-1]) == (rolled, entry)


@pytest.mark.parametrize("text", ["7", "0", "x", "", "5 9"])
def test_a_die_that_cannot_be_is_refused(text, war):
    war.press("enter-dice")
    assert war.attempt("dice", due=1, value=text)
    assert "dice" not in record(war)["due"][0]


def test_a_weapon_fires_once_a_turn_and_a_fire_control_allows_one_target(war):
    def fire_only(weapon, target):
        war.view(target=target, range="12", switched="")
        war.view(switched="\n".join(set(firing(war)) - {weapon}))
        assert firing(war) == [weapon]
        war.press("fire")
        settle(war)

    fire_only("beam-1", OLD_SMOKE)
    assert "beam-1" not in firing(war) and "has fired this turn" in war.page.text
    fire_only("beam-1#2", "2/Trial by Fire")
    assert "all have been used this turn" in war.view(target="2/Hot Temper").text and not firing(
        war
    )
    next_turn(war)
    assert "beam-1" in firing(war)


def test_fighters_meet_point_defence_once_and_use_their_endurance(war):
    war.view(ship="1/High Noon", range="3")
    war.view(switched="\n".join([*firing(war), "fighters"]))
    assert firing(war) == ["fighters"] and "Old Smoke defends with" in war.page.text
    war.press("fire")
    settle(war)
    assert dials(war, "1/High Noon") == {"fighters endurance": 5}
    assert "endurance" not in json.dumps(record(war)["log"])
    assert "pds" in record(war)["ships"][OLD_SMOKE]["fired"]
    war.view(switched="fighters#2")
    assert "disabled" in war.page["guards-pds"]


def test_an_order_is_carried_out_and_cleared_by_the_next_turn(war):
    war.view(pane="ship")
    war.press("dial-velocity", value="8")
    assert "That takes 6 thrust, and it has 4" in war.press("order", value="P2 +4").text
    assert "turn by 2 at most" in war.press("order", value="P3").text
    assert "not an order" in war.press("order", value="run away").text
    war.press("order", value="+9")
    next_turn(war)
    assert dials(war, EVEN_HAND) == {"velocity": 8}
    war.press("order", value="S1 -3")
    assert "S1" not in json.dumps(record(war)["log"])
    next_turn(war)
    assert dials(war, EVEN_HAND) == {"velocity": 5, "course": 1}
    assert war.page["order"]["value"] == ""


def test_damage_control_is_rolled_as_the_turn_ends(war):
    tap(war, EVEN_HAND, "beam-3-1")
    assert "1 to 3 work on each" in war.attempt(
        "parties", ship=EVEN_HAND, system="beam-3", value="4"
    )
    war.do("parties", ship=EVEN_HAND, system="beam-3", value="3")
    next_turn(war)
    assert "dice to roll first" in war.attempt("next-turn", turn=2)
    war.press("face-4")
    assert damage(war, EVEN_HAND) == {}


def test_a_talon_group_empties_its_bar_and_must_fill_it_again(samples, player):
    begin(player, "talon", range="2")
    assert "phaser-2" in firing(player)
    player.press("fire")
    settle(player)
    assert "Empty the bar" not in player.page.text
    next_turn(player)
    assert "phaser-2" not in firing(player)  # its one red box has filled, but not its yellow ones
    tap(player, "1/Aconcagua", "phaser-2-yellow-2")
    assert firing(player) == ["phaser-2"]


@pytest.mark.parametrize(
    ("fleets", "weapon", "rests"),
    [
        ((FLEET_OF["starmada"], ENEMY_OF["starmada"]), "spinal-lance", 1),
        ((ENEMY_OF["sky-galleons"], FLEET_OF["sky-galleons"]), "rogue-gun", 1),
    ],
)
def test_a_slow_weapon_waits_its_turns(fleets, weapon, rests, samples, player):
    begin(player, fleets=fleets, range="3")
    player.view(switched="\n".join(set(firing(player)) - {weapon}))
    player.press("fire")
    settle(player)
    for _ in range(rests + 1):
        assert weapon not in firing(player)
        next_turn(player)
    assert weapon in firing(player)


def test_starmada_guns_fire_at_once_so_a_wreck_fires_back_until_the_turn_ends(samples, player):
    begin(player, "starmada", ship="2/Whisper", range="3")
    weapons = firing(player)
    tap(player, "2/Whisper", "hull-3")
    assert "may still fire" in player.page.text and firing(player) == weapons
    player.press("fire")
    settle(player)
    assert record(player)["log"][-1]["title"].startswith("Whisper")
    assert damage(player, "2/Whisper")["hull"] == 3
    next_turn(player)
    assert "Whisper is destroyed" in player.page.text


def test_only_what_can_fire_at_a_salvo_is_offered_against_it(war):
    war.view(target="2/Trial by Fire", switched="salvo-launcher")
    offered = {
        e["value"].partition("#")[0] for e in war.page.elements if e.get("data-toggle") == "guards"
    }
    assert "pds" in offered and offered <= {"pds", "beam-1"}


def test_every_sample_ship_can_be_opened_and_aimed_at_and_a_turn_can_end(samples, player):
    for game in GAMES:
        fleets = [path.relative_to(samples).as_posix() for path in (samples / game).glob("*.yaml")]
        page = begin(player, fleets=[each for each in sorted(fleets) if "rules" not in each])
        keys = [each["id"][5:] for each in page.elements if each.get("class", "")[:6] == "health"]
        for key in keys[::2]:
            assert player.view(ship=key, target=keys[1]).having("data-marks")
        next_turn(player)


def test_two_devices_that_act_on_what_they_last_saw_are_both_kept(war):
    other = Player(war.folder, war.app)
    other.go("battle", file=war.query["file"])
    tap(war, EVEN_HAND, "armour-2")
    tap(other, OLD_SMOKE, "armour-1")
    tap(other, EVEN_HAND, "armour-2")
    assert (damage(war, EVEN_HAND), damage(war, OLD_SMOKE)) == ({"armour": 2}, {"armour": 1})
    next_turn(war)
    assert "ended already" in other.attempt("next-turn", turn=1)


def test_ending_shows_and_then_writes_damage_kills_and_repairs_as_one_step(war, samples):
    tap(war, EVEN_HAND, "hull-3")
    tap(war, EVEN_HAND, "beam-3-1")
    war.view(target="2/Cinder Jack", range="1")
    war.press("enter-dice")
    war.do("dice", due=record(war)["due"][0]["number"], value="5" * 9)
    before, file = files_in(samples), war.query["file"]
    text = war.go("aftermath", file=file).text
    assert "Even Hand No damage Hull −3 Mended: beam-3 out" in text and files_in(samples) == before
    war.press("end")
    league, reach = war.saved(LEAGUE), war.saved(ENEMY_OF["full-thrust"])
    assert league["ships"][1]["damage"] == {"hull": 3}
    assert league["log"][-1]["text"] == "Even Hand destroyed Cinder Jack"
    assert reach["log"][-1]["text"] == "Cinder Jack was destroyed by Even Hand"
    assert "is over" in war.attempt("mark", ship=EVEN_HAND, box="hull-9", on=True)
    war.press("undo")
    assert files_in(samples) == before


def test_a_battle_that_is_thrown_away_leaves_no_trace(war, samples):
    tap(war, EVEN_HAND, "hull-3")
    war.go("aftermath", file=war.query["file"])
    war.press("throw-away")
    assert files_in(samples) == files_in(FLEETS)


def test_a_removed_ship_or_a_spoilt_file_is_told_of(war, samples, hullbox):
    tap(war, EVEN_HAND, "hull-3")
    assert hullbox("check", samples / war.query["file"]).status == 0
    hullbox("fleet", "remove", samples / LEAGUE, "Even Hand")
    assert "Even Hand has left its fleet" in war.view().text
    (samples / war.query["file"]).write_text('{"kind": "battle", "game": "talon"}')
    assert "cannot be read" in war.view().text
    assert "cannot be read" in hullbox("check", samples / war.query["file"]).err


def test_fleets_of_two_games_cannot_fight_and_three_of_one_can(samples, player):
    player.go("new-battle", fleets=f"{LEAGUE}\n{FLEET_OF['talon']}")
    assert "one game" in player.attempt("new-battle")
    page = begin(player, fleets=[LEAGUE, ENEMY_OF["full-thrust"], "full-thrust/kravak-hunt.yaml"])
    assert {"2/Old Smoke", "3/Breaks the Herd"} <= {each.get("value") for each in page.elements}


ALIENS = [f"full-thrust/{name}.yaml" for name in ("savasku-brood", "phalon-shoal", "storm-wardens")]
OTHERS = [f"full-thrust/{name}.yaml" for name in ("farside-combine", "kravak-hunt")]


@pytest.mark.long
@pytest.mark.parametrize(
    "fleets",
    [*((FLEET_OF[g], ENEMY_OF[g]) for g in GAMES), ALIENS, OTHERS],
    ids=[*GAMES, "aliens", "others"],
)
def test_whatever_is_done_in_a_battle_the_fleets_end_with_just_what_was_marked(
    fleets, samples, player, hullbox
):
    random = Random(fleets[0])
    begin(player, fleets=fleets)
    for _ in range(30):
        card = player.page.having("data-marks")[0]
        controls = [
            each
            for each in player.page.elements
            if each.keys() & {"data-do", "data-set", "data-toggle"}
            and "disabled" not in each
            and each.get("data-do") not in ("delete", "undo", "redo")
        ]
        control = random.choice(
            [c for c in controls if c.get("class", "")[:6] != "health"]
            if random.random() < 0.85
            else controls
        )
        if random.random() < 0.15:
            box = random.choice(player.load(card["data-load"]).having("data-box"))["data-box"]
            player.attempt(
                "mark", box=box, on=random.random() < 0.8, **json.loads(card["data-marks"])
            )
        elif "data-do" in control:
            typed = dict.fromkeys(("value", "points"), random.choice(["1", "3", "6", "x"]))
            player.attempt(control["data-do"], **typed | json.loads(control["data-with"]))
        else:
            player.press(control)
        if player.has("odds"):
            assert player.part("odds").text
    marks = {}
    for key in record(player).get("ships", ()):
        marks[key] = json.loads(player.view(ship=key).having("data-marked")[0]["data-marked"])
    player.go("aftermath", file=player.query["file"], as_marked="yes")
    player.press("end")
    for number, fleet in enumerate(fleets, start=1):
        (checked,) = hullbox("check", samples / fleet, "--json").json["fleets"]
        for ship in checked["ships"]:
            assert ship["marked"] == marks.get(f"{number}/{ship['name']}", [])
