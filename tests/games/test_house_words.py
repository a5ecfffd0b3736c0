"""The words that are made for a home-made weapon, and for a defence against it."""

from pathlib import Path

import pytest

from designer.games import house_words
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.support.pages import printed
from tests.support.ships import BASTION, EXAMPLES

FIRE = {"band": 8, "to_hit": [3], "hit": 4}
ROD = {"name": "Grounding rod", "gives": {"rods": 1}}


@pytest.fixture
def design(write, tmp_path, monkeypatch):
    """Writes a design under a rules file for each of some sets of systems."""
    monkeypatch.chdir(tmp_path)

    def design(*layers, game="full-thrust", **keys):
        names = [f"club-{n}.yaml" for n in range(len(layers))]
        for name, systems in zip(names, layers, strict=True):
            write(name, {"kind": "rules", "game": game, "systems": systems})
        return write("ship.yaml", EXAMPLES[game] | {"rules": names} | keys)

    return design


@pytest.fixture
def made(design):
    def made(entry, *layers, game="full-thrust"):
        book = read([Path(design(*layers, game=game))], Workspace()).designs[0].book
        _, spec = book.systems.read(entry)
        words = house_words.rule_words(spec, book)
        return str(words) if words.made else ""

    return made


def club(**fire):
    return {"zap": {"fire": FIRE | fire}, "rod": ROD}


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ("1", "4, plus 1."),
        ("-target.rods", "4, less 1 for each grounding rod on the target."),
        ("1 + 2 * firer.rods", "4, plus 1, plus 2 for each grounding rod on the firer."),
        ("-min(target.rods, 5)", "4, less 1 for each grounding rod on the target, up to 5 in all."),
        ("-(target.rods // 2)", "4, less 1 for every 2 grounding rods on the target."),
        ("-ceil(target.rods / 3)", "4, less 1 for every 3 grounding rods on the target, or part"),
        ("-max(target.rods - 2, 0)", "4, less 1 for each grounding rod on the target above 2."),
        ("-2 if target.rods else 0", "4, less 2 with 1 or more grounding rods on the target."),
        ("-(target.rods > 700)", "4, less 1 with 701 or more grounding rods on the target."),
        ("-(target.rods == 1)", "4, less 1 with 1 grounding rod on the target."),
        (
            "-[0, 1, 4][min(target.rods, 2)]",
            "4. Each hit’s damage, by grounding rods on the target — 1: −1; 2 or more: −4.",
        ),
        (
            "-target.rods ** 2",
            "4. Each hit’s damage, by grounding rods on the target — "
            "1: −1; 2: −4; 3: −9; 4: −16; 5: −25; 6: −36; and so on.",
        ),
        (
            "min(firer.rods, 1) * (target.rods < 2)",
            "4. Each hit’s damage, by grounding rods on the firer, and by grounding rods on the "
            "target (0–1 / 2 or more) — 0: +0 / +0; 1 or more: +1 / +0.",
        ),
    ],
)
def test_extra_damage_reads_as_a_rulebook_would(made, extra, words):
    assert made("zap", club(extra_damage=extra)).startswith(f"A hit does {words}")


@pytest.mark.parametrize(
    "others",
    [{"mast": {"gives": {"rods": 1}}}, {"rod": {"gives": {"rods": 2}}}],
    ids=["two systems give it", "one gives 2"],
)
def test_a_figure_is_named_unless_one_system_gives_1_of_it(made, others):
    layers = club(extra_damage="-target.rods"), others
    assert made("zap", *layers) == "A hit does 4, less 1 for each of the target’s rods."
    assert made("rod", *layers).endswith(
        "to the ship’s rods. "
        "Against zap fire: −1 to each hit’s damage for each of this ship’s rods."
    )


def test_a_defence_names_each_weapon_that_it_changes_and_says_how_much(made):
    systems = club(extra_damage="-target.rods") | {
        "ion-gun": {"like": "zap"},
        "lance": {"sizes": "1-2", "fire": FIRE | {"modifier": "-size * target.rods"}},
        "spark": {"fire": FIRE | {"extra_damage": "firer.rods"}},
        "plain": {"fire": FIRE},
    }
    assert made("rod", systems) == (
        "Against zap or ion gun fire: "
        "−1 to each hit’s damage for each grounding rod on this ship. "
        "Against lance 1 fire: −1 to each die for each grounding rod on this ship. "
        "Against lance 2 fire: −2 to each die for each grounding rod on this ship. "
        "For this ship’s spark fire: +1 to each hit’s damage for each grounding rod on this ship."
    )


def test_a_figure_that_no_weapon_reads_is_only_counted(made):
    assert made("rod", club()) == "While it works, it adds 1 to the ship’s rods."


LATE_HALVING = "damage - 1 if damage < 15 else damage // 2"


@pytest.mark.parametrize(
    ("fire", "leap", "words"),
    [
        ({}, "damage - 3", "for 3 less each time."),
        ({}, "damage", "for the same each time."),
        ({}, "2", "for 2 each time."),
        ({"hit": 9}, "ceil(damage / 3)", "for a third as much (rounded up) each time."),
        ({"hit": 14}, LATE_HALVING, "for 1 less each time."),
        ({"hit": 40}, LATE_HALVING, "(rounded down) after a hit of 15–40."),
        ({"hit": "d6", "hit_dice": 3}, LATE_HALVING, "(rounded down) after a hit of 15–18."),
        ({"hit": 14, "extra_damage": 6}, LATE_HALVING, "(rounded down) after a hit of 15–20."),
        ({}, "damage + 5 if damage < 10 else 0", "5 more after a hit of 1–9, nothing after a hit"),
        ({}, "3 * damage - 1", "35 after a hit of 12, and so on."),
        ({}, "damage - 1 - target.rods", "for each grounding rod on the ship that it reaches."),
    ],
)
def test_a_leaps_words_hold_for_any_damage_that_the_weapon_can_do(made, fire, leap, words):
    assert words in made("zap", club(**fire, leaps={"within": 6, "damage": leap}))


@pytest.mark.parametrize(
    ("fire", "words"),
    [
        ({}, "A hit does 4."),
        ({"hit": "d3", "hit_dice": 2}, "A hit does 2D3."),
        ({"armour": "half", "screens": "no"}, "Armour takes half of each hit. Screens do not"),
        ({"hit": "d6", "damage": "roll - screens"}, "−1 to each die of damage for each level of"),
        ({"to_hit": [3, 4], "damage": "4 - 3 * band"}, "−3 to each hit’s damage at range 8–16."),
        ({"damage": "2 // target_mass"}, "A hit does 2. −1 to each hit’s damage for each point"),
        ({"hit": "d6", "hit_dice": "2 // target_mass"}, "A hit does 2D6."),
        ({"modifier": -1}, "−1 to each die."),
        ({"six": "reroll", "reload": 2}, "past screens and armour. It takes 2 turns to reload."),
        ({"knocks_out": 5}, "The roll that puts out the system aimed at: 5+."),
        ({"again": "face >= 5 + target.rods"}, "on the target — 0: 5+; 1: 6; 2 or more: none."),
    ],
)
def test_a_new_way_of_firing_is_described(made, fire, words):
    assert words in made("zap", club(**fire))


REFITS = {
    "full-thrust": ("pulse-torpedo F", {"fire": FIRE}, "A hit does 4."),
    "talon": ("torpedo F", {"damage": 9}, "A hit does 9."),
    "sky-galleons": ("maxim A", {"damage": 9}, "A hit does 9."),
    "delta-vector": ("torpedo", {"radius": 9}, "A missile weapon, with a radius of 9."),
}


@pytest.mark.parametrize("game", REFITS)
def test_a_weapon_that_fires_anew_loses_the_text_of_the_old_one(made, design, game):
    entry, keys, words = REFITS[game]
    kind = entry.split()[0]
    copy = entry.replace(kind, "copy")
    assert made(entry, {kind: {"cost": 1}}, game=game) == ""
    assert made(entry, {kind: keys}, game=game) == words
    assert made(copy, {"copy": {"like": kind} | keys}, game=game) == words
    assert made(entry, {kind: keys | {"text": "Mine."}}, game=game) == ""
    assert made(entry, {kind: {"text": "Old."}}, {kind: keys}, game=game) == words
    for page in ("cards", "reference"):
        assert words in printed(design({kind: keys}, game=game), page)


def test_a_text_that_still_holds_is_kept(made):
    layers = {"zap": {"fire": FIRE, "text": "Mine."}}, {"zap": {"gives": {"rods": 1}}}
    assert made("zap", *layers) == "Mine. While it works, it adds 1 to the ship’s rods."


def test_a_house_rule_is_added_to_the_text_of_a_trait_that_comes_with_the_game(design, write):
    path = design({}, game="starmada", batteries=[BASTION["batteries"][0] | {"traits": ["slow"]}])
    traits = {"slow": {"extra_damage": 1}}
    write("club-0.yaml", {"kind": "rules", "game": "starmada", "traits": traits})
    assert printed(path, "cards", "reference").count("A hit does its usual damage, plus 1.") == 2


def test_each_size_has_its_own_words_if_they_differ(design):
    zap = {"sizes": "1-2", "fire": FIRE | {"damage": "3 * size"}}
    text = printed(design({"zap": zap}, systems=["zap-1", "zap-2", "fire-control"]), "cards")
    assert "Zap 1: A hit does 3. Zap 2: A hit does 6." in text
