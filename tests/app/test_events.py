"""An event in the app: the organiser's form and entries, and the player's way in."""

import io
import zipfile

import pdfplumber
import pytest
import yaml

from tests.support.player import EVENT, Player, files_in, hold_an_event

ENTRIES = "spring-open-entries"


@pytest.fixture
def organiser(samples, player):
    hold_an_event(samples)
    player.go("event", file=EVENT)
    return player


def fleet(player, name, limit=400, ships=("Equinox",)):
    keys = {"game": "full-thrust", "name": name, "player": player, "limit": limit}
    return yaml.safe_dump(keys | {"ships": list(ships)}).encode()


def names_in(reply):
    return sorted(zipfile.ZipFile(io.BytesIO(reply.body)).namelist())


def test_an_event_is_written_in_a_form(samples, player):
    player.go("new-event", game="full-thrust")
    player.press("start", name="Winter Cup")
    for control, value in [
        ("key-limit", "1,850, 1150, 800"),
        ("key-currency", "cpv"),
        ("key-editions", "continuum"),
        ("key-stock", "full-thrust/meridian-league"),
        ("key-forbid", "screen"),
        ("key-grant", "Sextant"),
        ("key-most", ""),
        ("key-most-0-points", "25%"),
        ("key-most-0-ships", ""),
        ("key-most-0-class", ""),
        ("key-most-0-mass", "101+"),
    ]:
        player.press(control, value=value)
    player.press("key-grant-0-count-more")
    assert player.saved() == {
        "format": 1,
        "kind": "rules",
        "game": "full-thrust",
        "name": "Winter Cup",
        "strict": True,
        "limit": [1850, 1150, 800],
        "currency": "cpv",
        "editions": ["continuum"],
        "stock": "full-thrust/meridian-league",
        "forbid": ["screen"],
        "grant": [{"design": "Sextant", "count": 2}],
        "most": [{"points": "25%", "mass": "101+"}],
    }


@pytest.mark.parametrize(
    ("path", "value"), [(["limit"], "lots"), (["most", 0, "mass"], "big"), (["stock"], "../..")]
)
def test_a_bad_condition_is_refused_and_changes_nothing(path, value, organiser, samples):
    before = files_in(samples)
    assert organiser.attempt("set", path=path, value=value)
    assert files_in(samples) == before


def test_the_organiser_sees_who_is_legal(organiser):
    text = organiser.page.text
    assert "1 of 3 ready to play" in text and "South has no fleet at 700" in text
    assert "Dear East, Thank you for your entries for Spring Open." in text
    letters = organiser.download(organiser.page["letters"]["data-download"])
    assert names_in(letters) == ["east.txt", "north.txt", "south.txt"]
    organiser.press("renumber")
    assert not organiser.has("renumber")
    assert "Dawn Patrol" not in organiser.go("home", view="fleets").text


def test_an_entry_sent_again_replaces_the_old_and_no_other(organiser, samples):
    assert not organiser.drop({"fleet.yaml": fleet("West", "Westerly")})
    assert not organiser.drop({"fleet.yaml": fleet("Far West", "Westerly")})
    assert not organiser.drop({"again.yaml": fleet("South", "Southern Cross")})
    kept = files_in(samples / ENTRIES)
    assert {"fleet.yaml", "far-west-fleet.yaml", "again.yaml"} <= kept.keys()
    assert "south-400.yaml" not in kept
    organiser.do("undo", step=organiser.answer["undo"])
    assert "south-400.yaml" in files_in(samples / ENTRIES)


def test_only_an_entry_can_be_withdrawn(organiser, samples):
    for path in (EVENT, f"{ENTRIES}/../{EVENT}"):
        assert organiser.attempt("withdraw", entry=path)
    organiser.do("withdraw", entry=f"{ENTRIES}/south-400.yaml")
    assert "1 of 2 ready" in organiser.page.text and (samples / EVENT).exists()


def test_an_entry_opens_under_its_event(organiser):
    text = organiser.go("fleet", file=f"{ENTRIES}/north-700.yaml").text
    assert "Not met: At most 25% of the points in ships of mass 101 or more" in text
    assert "Met: At most 3 ships of any one class" in text


@pytest.mark.parametrize(
    ("change", "broken"),
    [
        ({"most": [{"class": "Equinox", "ships": 1}, {"class": "any", "ships": 3}]}, "At most 1"),
        ({"forbid": ["pds"], "editions": ["fleet-book"]}, "No pds"),
        ({"forbid": ["needle-beam"], "editions": ["continuum"]}, "Only"),
        ({"forbid": ["needle-beam"], "grant": [{"design": "sample sextant"}]}, "1 × Sextant"),
    ],
)
def test_only_the_condition_that_is_broken_is_not_met(samples, player, change, broken):
    event = {"kind": "rules", "game": "full-thrust", "name": "Open"}
    (samples / EVENT).write_text(yaml.safe_dump(event | change), encoding="utf-8")
    ship = {"design": "full-thrust/meridian-league/equinox.yaml"}
    ships = [ship, ship, ship | {"free": True}]
    (samples / "pair.yaml").write_bytes(fleet("East", "Pair", limit=2000, ships=ships))
    text = player.go("fleet", file="pair.yaml", event=EVENT).text
    assert f"Not met: {broken}" in text and text.count("Not met:") == 1


def test_the_packs_are_printed_for_those_who_are_legal(organiser):
    organiser.go("print", files=EVENT, legal_only="yes", chosen="yes", without="cards\nreference")
    organiser.press("part-scores")
    pdf = organiser.download(organiser.page["download"]["data-download"])
    with pdfplumber.open(io.BytesIO(pdf.body)) as document:
        text = " ".join(page.extract_text() for page in document.pages)
    assert "Dawn Patrol" in text and "Pole Star" not in text and "scoresheet" in text.lower()
    organiser.press("split")
    packs = organiser.download(organiser.page["download"]["data-download"])
    assert names_in(packs) == ["east.pdf", "organiser.pdf"]


def test_a_player_builds_from_the_link_and_sends_one_back(organiser, tmp_path):
    link = organiser.go("share", file=EVENT)["link"]["data-link"]
    (tmp_path / "theirs").mkdir()
    entrant = Player(tmp_path / "theirs")
    assert "a fleet at each of 700 and 400 points" in entrant.go(link).text
    entrant.press("take")
    entrant.press("start", name="Westerly", player="West", limit="400")
    assert [each.get("free") for each in entrant.saved()["ships"]] == [True]
    offered = entrant.part("stock")
    assert "The event’s classes" in offered.text and "Samples" not in offered.text
    entrant.press(offered["add-Equinox"])
    assert "Legal for the event" in entrant.page.text
    back = entrant.go("share", file="westerly.yaml")["link"]["data-link"]
    organiser.go("event", file=EVENT)
    text = organiser.do("take-text", value=f"Here it is: http://club.example/#{back}").text
    assert "Westerly (2 ships" in text and "of 400 points) is legal" in text


def test_fleets_of_one_name_at_two_limits_are_both_kept(organiser):
    organiser.drop({"a.yaml": b"player: West\nships: ["})
    for name, limit in (("a.yaml", 400), ("b.yaml.txt", 700)):
        assert not organiser.drop({name: fleet("West", "Home Fleet", limit)})
    assert "2 of 4 ready" in organiser.page.text
