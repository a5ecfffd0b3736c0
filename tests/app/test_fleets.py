"""The app's fleet and print screens, through its one function, set beside the command."""

import io
import json
import zipfile
from urllib.parse import urlencode

import pdfplumber
import pytest

import designer
from designer.pack.options import PrintOptions
from tests.support.player import EQUINOX, FLEET_OF, GAMES, LEAGUE, files_in

EVENT = {
    "kind": "rules",
    "game": "full-thrust",
    "name": "Spring Open",
    "limit": 1000,
    "require": [{"that": "thrust >= 2", "message": "every ship needs thrust 2"}],
}


@pytest.fixture
def league(samples, player):
    player.go("fleet", file=LEAGUE)
    return samples / LEAGUE


def roster(hullbox, path):
    (fleet,) = hullbox("check", path, "--json").json["fleets"]
    return [(ship["id"], ship["name"]) for ship in fleet["ships"]]


def test_the_classes_on_offer_narrow_to_one_type(league, player):
    def offered():
        return [each["aria-label"] for each in player.part("stock").having("data-do")]

    player.view(navy="In this fleet")
    every = offered()
    player.press(next(c for c in player.part("stock").having("data-set") if "cruiser" in str(c)))
    assert offered() == ["Add Equinox", "Add Parallax"]  # a heavy one, and an escort
    player.view(find="equi")
    assert offered() == ["Add Equinox"]
    player.view(find="", sort="galley")  # as after a change to a navy that has none
    assert offered() == every


def test_a_rows_loadout_opens_that_ship(league, player):
    player.press("loadout-1")
    assert player.has("load-0-count") and player.query["ship"] == "M2"
    assert not player.has("loadout-3")  # a destroyer, which carries nothing


@pytest.mark.parametrize("game", GAMES)
def test_a_fleet_is_made_filled_and_printed_from_nothing(game, player, folder, hullbox):
    limit = 500_000 if game == "sky-galleons" else 1200
    player.go("new-fleet", game=game)
    player.press("start", name="First", limit=f"{limit:,}")
    player.press(player.part("stock").having("data-do")[0])
    before = files_in(folder)
    assert "These would fill the fleet" in player.press("fill").text
    assert files_in(folder) == before
    player.press("accept")
    result = hullbox("check", folder / "first.yaml", "--json")
    assert (result.faults, player.saved()["limit"]) == ([], limit)
    with pdfplumber.open(io.BytesIO(player.download("pdf?files=first.yaml").body)) as pdf:
        text = pdf.pages[0].extract_text()
    assert all(name in text for _, name in roster(hullbox, folder / "first.yaml"))


@pytest.mark.parametrize(("ship", "to"), [(0, 10), (10, 0), (4, 3), (3, 5), (8, 9)])
def test_a_moved_ship_keeps_its_name_and_its_id_and_so_do_the_rest(
    ship, to, league, player, hullbox
):
    wanted = roster(hullbox, league)
    wanted.insert(to, wanted.pop(ship))
    player.do("reorder", ship=f"M{ship + 1}", to=to)
    assert roster(hullbox, league) == wanted


def test_one_of_several_like_ships_is_renamed_or_removed_alone(league, player, hullbox):
    wanted = roster(hullbox, league)
    player.press("ship-4-name", value="Stray")
    player.press("ship-4-id", value="X9")
    player.view(ship="M4")
    player.press("remove-ship")
    assert roster(hullbox, league) == [*wanted[:3], ("X9", "Stray"), *wanted[5:]]


def test_a_ships_loadout_changes_and_goes_back_to_its_classs(league, player):
    player.view(ship="M2")
    player.press("load-0-count-less")
    assert player.saved()["ships"][1]["loadout"] == ["2x salvo"]
    player.do("load", ship="M2")
    assert "loadout" not in player.saved()["ships"][1]


def test_damage_is_marked_counted_and_repaired_from_the_funds(league, player):
    player.view(ship="M2", tab="campaign")
    player.press("key-funds", value="50")
    player.press("earn", amount="+25")
    player.do("mark", ship="M2", box="hull-1", on=True)
    player.do("count-losses", ship="M2", section="track", name="hull", value="3")
    assert player.saved()["ships"][1]["damage"] == {"hull": 3}
    player.do("repair", how="full")
    fleet = player.saved()
    assert "damage" not in fleet["ships"][1]
    assert fleet["funds"] == 75 - 3 * 2
    assert "Even Hand" in player.press("write-log", text="Won at Vega").text
    assert "Won at Vega" in str(player.saved()["log"][-1])


def test_an_event_check_says_which_rules_are_met(league, player):
    player.drop({"open.yaml": json.dumps(EVENT).encode()})
    text = player.page.text
    assert "492 over the event’s 1000" in text
    assert "Not met: At most 1000 points" in text and "Met: Every ship needs thrust 2" in text
    assert "Not legal for the event" in text


def test_editing_a_sample_class_gives_it_a_file_that_the_fleet_uses(player, folder, hullbox):
    player.go("new-fleet")
    player.press("start", name="First", limit="")
    player.do("add", **{"class": "azimuth"})
    before = roster(hullbox, folder / "first.yaml")
    player.press("open-0")
    player.press(player.controls("edit-class")[0])
    assert player.query == {"file": "azimuth.yaml"}
    assert "with it the ships in First" in player.press("key-armour-less").text
    assert roster(hullbox, folder / "first.yaml") == before


OPTIONS = [
    ({}, {}),
    (
        {"paper": "letter", "mono": "yes", "pen": "fine"},
        {"paper": "letter", "mono": True, "pen": "fine"},
    ),
    ({"book": "yes", "theme": "classic"}, {"book": True, "theme": "classic"}),
    (
        {"card": "a6", "backs": "yes", "flip": "short", "offset_x": "1.5", "undersize": "1"},
        {"card": "a6", "backs": True, "flip": "short", "offset": (1.5, 0), "undersize": 1},
    ),
    (
        {
            "without": "roster\norders\ntracks\nlabels\nreference",
            "no_cut_marks": "yes",
            "margin": "9",
        },
        {"only": ["cards"], "cut_marks": False, "margin": 9},
    ),
]


@pytest.mark.parametrize(("query", "options"), OPTIONS)
def test_the_pdf_is_the_commands_and_the_preview_has_its_pages(
    query, options, samples, player, tmp_path
):
    fleet = "full-thrust/farside-combine.yaml"
    designer.print_pdf(samples / fleet, tmp_path / "own.pdf", **options)
    player.go("print", files=fleet, **query)
    reply = player.download(player.page["download"]["data-download"])
    name = "farside-combine-book.pdf" if options.get("book") else "farside-combine.pdf"
    assert (reply.name, reply.body) == (name, (tmp_path / "own.pdf").read_bytes())
    sheets = player.part("preview").having("data-load")
    with pdfplumber.open(tmp_path / "own.pdf") as pdf:
        assert len(sheets) == len(pdf.pages)
    assert player.load(sheets[-1]["data-load"]).elements[0]["tag"] == "svg"


def test_print_options_are_kept_for_the_next_visit(samples, player):
    player.go("print", files=LEAGUE)
    player.view(backs="yes")
    assert "checked" in player.go("print", files=EQUINOX)["backs"]
    assert "checked" not in player.view(backs="")["backs"]


def test_every_option_of_printing_has_a_control(samples, player):
    (samples / "other.ttf").write_bytes(b"")
    page = player.go("print", files=f"{LEAGUE}\n{EQUINOX}", **{"with": "scores"})
    names = " ".join(
        each.get("data-toggle", "") + " " + each.get("id", "") for each in page.elements
    )
    fields = PrintOptions.__dataclass_fields__
    assert [name for name in fields if name not in names.replace("without", "only") + "book"] == []


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_export_is_the_commands(game, samples, player, tmp_path):
    page = player.go("print", files=FLEET_OF[game], dpi="40")
    buttons = [each for each in page.having("data-download") if each["id"].startswith("export-")]
    assert len(buttons) == 7 + (game in ("full-thrust", "starmada"))
    for button in buttons:
        to = button["id"].removeprefix("export-")
        made = designer.export(samples / FLEET_OF[game], tmp_path / to, to=to, dpi=40).files
        reply = player.download(button["data-download"])
        got = [reply.body]
        if len(made) > 1:
            with zipfile.ZipFile(io.BytesIO(reply.body)) as archive:
                got = [archive.read(name) for name in archive.namelist()]
        assert sorted(got) == sorted(file.read_bytes() for file in made), to


@pytest.mark.parametrize(
    "option", ["margin", "undersize", "card", "paper", "offset_x", "dpi", "theme"]
)
@pytest.mark.parametrize("text", ["wide", "-400", "1e999"])
def test_a_bad_option_is_told_and_makes_no_file(option, text, samples, player):
    query = urlencode({"files": EQUINOX, "to": "png", option: text})
    assert player.download(f"{'export' if option == 'dpi' else 'pdf'}?{query}").status == 422
    assert player.go(f"print?{query}")["download"]


def test_a_fleet_that_is_started_from_a_design_is_named_first(samples, player, hullbox):
    player.go("new-fleet", design=EQUINOX)
    player.do("new-fleet", name="Border Patrol", limit="800")
    (fleet,) = hullbox("check", samples / "border-patrol.yaml", "--json").json["fleets"]
    assert [(ship["id"], ship["design"]) for ship in fleet["ships"]] == [("B1", "Equinox")]
