"""Packs in a player's own words."""

import json
import re
import shutil
from itertools import chain
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from designer.exports.printing import preview_pack
from designer.layout.frame import flatten
from designer.pack.options import EXTRA_PARTS, PARTS, PrintOptions
from designer.reading.inputs import read
from designer.reading.translations import every_phrase, translation
from designer.text.spelling import slug
from designer.text.translation import FIELD, Translation, tr, tr_count, tr_number, translating
from designer.workspace.workspace import Workspace
from tests.support import phrases
from tests.support.player import Player
from tests.support.ships import ARMED_SLOOP, EXAMPLES, boxes, drawn, fleet_of

# Cyrillic is in the font, and cannot be taken for English.
LATIN, CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопяарстужвьызю"[:26]
CIPHER = str.maketrans(LATIN + LATIN.upper(), CYRILLIC + CYRILLIC.upper())
SYMBOLS = re.compile(
    r"\b([A-Z]{1,3}|[A-L]+|[A-Z][a-z]|mm|[a-z])\b|\w*\d\w*"
)  # arcs, labels, ids and dice
ROD = {"name": "Grounding rod", "mass": 1, "cost": 2, "gives": {"rods": 1}}
SPARK = {"name": "Spark", "like": "pulse-torpedo"}
SPARK["fire"] = {"band": 8, "to_hit": [3], "hit": 4, "extra_damage": "-target.rods"}
SPARK["fire"] |= {"again": "face == 6", "leaps": {"within": 6, "damage": "damage - 1"}}


def made_up(phrase):
    """The phrase in another alphabet, apart from its fields."""
    pieces = re.split(r"(\{[^{}]*\})", phrase)
    return "".join(each if FIELD.match(each) else each.translate(CIPHER) for each in pieces)


def printed(path, **options):
    """The text and the bookmarks of a pack."""
    pack = preview_pack(read([Path(path)], Workspace()), PrintOptions(paper="a4", **options))
    frames = [each.frame for page in pack.pages for each in page.placements]
    text = " ".join(label.text for frame in frames for _, _, label in flatten(frame).labels)
    bookmarks = (title for page in pack.pages for _, title in page.bookmarks)
    return " ".join([*text.split(), *bookmarks])


@pytest.fixture(autouse=True)
def in_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def made_up_words(tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "made-up.yaml"
    words = {"kind": "words", "phrases": {str(each): made_up(each) for each in every_phrase()}}
    path.write_text(yaml.safe_dump(words, allow_unicode=True), encoding="utf-8")
    return str(path)


def players_words(fleet):
    """Each word of the names and notes in a fleet's own files."""
    texts = [fleet.name, fleet.player, fleet.side, fleet.notes]
    for ship in fleet.ships:
        texts += [ship.name, ship.notes, ship.design.name, ship.design.notes]
        texts += [battery.name for battery in getattr(ship.design, "batteries", ())]
    return set(re.findall("[a-z]+", " ".join(map(str, texts)).lower()))


def english_in(text, own_words):
    return sorted(set(re.findall("[a-z]{2,}", SYMBOLS.sub("", text).lower())) - own_words)


@pytest.mark.long
@pytest.mark.parametrize("path", phrases.sample_fleets(), ids=lambda path: path.stem)
def test_a_made_up_language_leaves_no_english_in_a_pack(path, made_up_words):
    text = printed(path, words=made_up_words, only=(*PARTS, *EXTRA_PARTS))
    assert english_in(text, players_words(read([path], Workspace()).fleets[0])) == []


@pytest.mark.parametrize("path", phrases.sample_fleets(), ids=lambda path: path.stem)
def test_nor_in_what_a_roster_says_of_damage(path, made_up_words, tmp_path):
    shutil.copytree(path.parent, tmp_path / "copy")
    fleet, data = read([path], Workspace()).fleets[0], yaml.safe_load(path.read_bytes())
    for entry, ship in zip(data["ships"], fleet.ships, strict=True):
        survey = ship.appraisal.survey
        entry["damage"] = {name: 1 for name, track in survey.tracks.items() if track.boxes > 1}
        entry["damage"]["out"] = list(map(str, survey.outs))
        entry["damage"]["spent"] = {str(name): 1 for name, count in ship.stores.items() if count}
    copy = tmp_path / "copy" / path.name
    copy.write_text(json.dumps(data), encoding="utf-8")
    text = printed(copy, words=made_up_words, only=["roster", "umpire"], force=True)
    assert english_in(text, players_words(fleet)) == []


@pytest.mark.parametrize(
    "options", [{"book": True}, {"backs": True, "card": "poker", "test_page": True}], ids=str
)
def test_nor_in_a_book_or_on_backs_or_in_made_words(write, made_up_words, options):
    design = ARMED_SLOOP | {"rules": "club.yaml", "systems": ["spark F", "rod", "fire-control"]}
    write(
        "club.yaml",
        {"kind": "rules", "game": "full-thrust", "systems": {"spark": SPARK, "rod": ROD}},
    )
    path = write("f.yaml", fleet_of(design, {"name": "Ant", "damage": {"hull": 2, "out": ["rod"]}}))
    own = players_words(read([Path(path)], Workspace()).fleets[0])
    own |= {"spark", "grounding", "rod", "rods", "club", "yaml"}
    assert english_in(printed(path, words=made_up_words, **options), own) == []


def test_the_german_has_every_phrase_of_the_source_and_of_the_shipped_rules():
    in_rules = chain.from_iterable(map(phrases.rules_phrases, phrases.shipped_books()))
    wanted = {each for each in (*phrases.source_phrases(), *in_rules) if re.search("[a-z]", each)}
    known = set(map(slug, every_phrase()))
    assert sorted(each for each in wanted if slug(each) not in known) == []


def test_no_british_spelling_is_left_in_american():
    american = translation("american", Workspace())
    british = re.compile(r"\w*(?:[lmp]our|fence|oeuvr|ntre|ised|grey|raught)\w*")
    assert british.findall(" ".join(map(american.of, every_phrase())).lower()) == []


def test_names_and_notes_are_never_changed(write):
    design = ARMED_SLOOP | {"name": "Armour", "notes": "Point defence"}
    fleet = fleet_of(design, {"name": "Hull"}) | {"name": "Fire control", "player": "Thrust"}
    text = printed(write("f.yaml", fleet | {"words": "german"}), only=["cards", "roster"])
    assert all(
        each in text for each in ("Armour", "Point defence", "Hull", "Fire control", "Thrust")
    )
    assert "RUMPF" in text and "Full Thrust" in text


def test_a_house_rule_in_german_keeps_the_words_that_look_english(write):
    rule = "Die Kanone trifft, was in die Nähe kommt."
    write("club.yaml", {"kind": "rules", "game": "full-thrust", "systems": {"rod": {"text": rule}}})
    path = write("d.yaml", ARMED_SLOOP | {"rules": "club.yaml", "systems": ["rod"]})
    assert rule in printed(path, words="german", only=["cards"])


def test_each_fleet_has_its_own_words_unless_the_command_names_others(hullbox, write):
    write("club/mine.yaml", {"kind": "words", "phrases": {"fail on": "check at"}})
    for name, words in (("a", "german"), ("b", "mine.yaml"), ("c", None)):
        write(
            f"club/{name}.yaml",
            fleet_of(ARMED_SLOOP, {"name": name}) | {"name": name, "words": words},
        )
    phrase = re.compile("Ausfall bei|check at|fail on")
    assert phrase.findall(printed("club", only=["cards"])) == ["Ausfall bei", "check at", "fail on"]
    assert set(phrase.findall(printed("club", only=["cards"], words="english"))) == {"fail on"}
    hullbox("export", "club/b.yaml", "--to", "yaml", "-o", "copy")
    assert "check at" in printed("copy/b.yaml", only=["cards"])


def test_the_command_and_the_app_stay_in_english(hullbox, write, tmp_path):
    write("f.yaml", fleet_of(ARMED_SLOOP, {"name": "Ant"}) | {"words": "german"})
    before = hullbox("show", "f.yaml").out
    assert "RUMPF" in printed("f.yaml")
    assert hullbox("show", "f.yaml").out == before and "points" in before
    assert "1 ship" in Player(tmp_path).go("fleet", file="f.yaml").text


def test_a_new_words_file_prints_english_until_a_word_is_changed(hullbox, write, tmp_path):
    path = write("f.yaml", fleet_of(ARMED_SLOOP, {"name": "Ant"}))
    assert hullbox("new", "words", "Mine").status == hullbox("check", "mine.yaml").status == 0
    assert printed(path, words="mine.yaml") == printed(path)
    file = tmp_path / "mine.yaml"
    text = re.sub("(?m)^  (hull): hull$", r"  \1: frame", file.read_text("utf-8"), flags=re.I)
    file.write_text(text, encoding="utf-8")
    assert "hull" not in printed(path, words="mine.yaml").lower().split()


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        ("kind: words\nphrases:\n  '{n} ships': Schiffe\n", "w.yaml:3:16: error: the words for"),
        ("kind: words\nphrases:\n  hull: '{0.__class__}'\n", "should have nothing in braces"),
        ("kind: words\nphrases:\n  hull: [a, b]\n", "should be text"),
        ("kind: words\nphrases: [hull]\n", "phrases with their replacements"),
        ("kind: words\nextends: germn\n", 'Did you mean "german"'),
        ("kind: theme\n", "no words file"),
        ("", "w.yaml: error: this is no words file"),
    ],
)
def test_a_bad_words_file_is_refused_with_its_cause(hullbox, write, content, phrase):
    write("w.yaml", content)
    result = hullbox("print", write("d.yaml", ARMED_SLOOP), "--words", "w.yaml")
    assert result.status and phrase in result.err


def test_a_fleet_whose_words_are_missing_is_warned_of_and_can_still_be_used(hullbox, write):
    write("f.yaml", fleet_of(ARMED_SLOOP, {"name": "Ant"}) | {"words": "gone.yaml"})
    checked = hullbox("check", "f.yaml")
    assert checked.status == 0 and "gone.yaml" in checked.out + checked.err
    assert hullbox("print", "f.yaml").status
    assert hullbox("print", "f.yaml", "--words", "english").status == 0


def test_a_language_may_have_a_form_for_any_number():
    forms = {"{n} ship": "{n} statek", "{n} ships": "{n} statków", "2 ships": "2 statki"}
    with translating(Translation(frozenset(forms.items()))):
        assert [tr_count(n, "ship") for n in (1, 2, 5)] == ["1 statek", "2 statki", "5 statków"]


@given(st.text())
def test_whatever_fills_a_field_is_printed_as_it_is(name):
    with translating(translation("german", Workspace())):
        assert tr("{name} class", name=name) == f"{name}-Klasse"


@pytest.mark.parametrize(
    ("kind", "words", "expected"),
    [
        ("Heavy Cruiser", "american", "Sloop-class heavy cruiser"),
        ("Heavy Cruiser", "german", "Schwerer Kreuzer der Sloop-Klasse"),
        ("Leichter Räuber", "german", "Leichter Räuber der Sloop-Klasse"),
    ],
)
def test_a_type_has_the_capitals_of_its_language(write, kind, words, expected):
    path = write("f.yaml", fleet_of(ARMED_SLOOP | {"type": kind}, {"name": "Ant"}))
    assert expected in printed(path, words=words, only=["roster"])


@pytest.mark.parametrize("game", EXAMPLES)
@pytest.mark.parametrize("new", ["", "x"])
def test_no_choice_of_words_stops_a_print_or_loses_a_box(hullbox, write, tmp_path, game, new):
    """Here every phrase becomes the same, and its fields are in capitals."""
    same = {
        str(p): new + "".join(f"{{{n.upper()}}}" for n in FIELD.findall(p)) for p in every_phrase()
    }
    write(
        "w.yaml",
        {
            "kind": "words",
            "phrases": {FIELD.sub(lambda f: f[0].upper(), p): s for p, s in same.items()},
        },
    )
    words = str(tmp_path / "w.yaml")
    assert boxes(*drawn(EXAMPLES[game], words=words)) == boxes(*drawn(EXAMPLES[game]))
    assert hullbox("print", write("d.yaml", EXAMPLES[game]), "--words", words).status == 0


def test_a_type_in_another_alphabet_is_not_half_translated(write):
    path = write("d.yaml", ARMED_SLOOP | {"type": "Light Крейсер"})
    assert "Light Крейсер" in printed(path, words="german", only=["cards"])


def test_cut_outs_that_share_a_sheet_keep_their_fleets_words(write):
    write("club/a.yaml", fleet_of(ARMED_SLOOP, {"name": "Ant"}, name="A", words="german"))
    write("club/b.yaml", fleet_of(ARMED_SLOOP, {"name": "Bee"}, name="B"))
    text = printed("club", only=["labels"])
    assert "Base-Etiketten" in text and "Base labels" in text


def test_numbers_have_the_marks_of_their_language():
    with translating(translation("german", Workspace())):
        assert [tr_number(n) for n in (46_220, 1.25, 12)] == ["46.220", "1,25", "12"]


def test_words_that_are_known_one_by_one_are_not_translated_so():
    with translating(translation("german", Workspace())):
        assert [tr("Move cost"), tr("2 × Beam 3")] == ["Move cost", "2 × Strahler 3"]
