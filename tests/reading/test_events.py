"""An event from its file to its packs, by the command."""

import re
from pathlib import Path

import pdfplumber
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import designer

# By the Fleet Book: mass + 2 × hull + 2 × drive mass + 2 × FTL mass + 3 a beam + 4 a fire control.
WREN = {"name": "Wren", "mass": 10, "hull": 3, "thrust": 8, "systems": ["beam-1", "fire-control"]}
WREN_COST = 10 + 6 + 8 + 2 + 3 + 4
TENDER = {"name": "Tender", "mass": 20, "hull": 2, "thrust": 2, "systems": ["cargo mass=14"]}
TENDER_COST = 20 + 4 + 4 + 4
GAME = {"game": "full-thrust"}


@pytest.fixture
def event(write):
    write("ships/wren.yaml", GAME | WREN)
    write("ships/tender.yaml", GAME | TENDER)

    def hold(**keys):
        return write("open.yaml", GAME | {"kind": "rules", "name": "Open", "stock": "ships"} | keys)

    return hold


@pytest.fixture
def enter(write):
    def send(player, limit, *ships, **keys):
        fleet = {
            "name": f"{player} {limit}",
            "player": player,
            "limit": limit,
            "ships": list(ships),
        }
        return write(f"in/{player}-{limit}.yaml".lower(), GAME | fleet | keys)

    return send


def judged(hullbox, path="in"):
    return hullbox("check", path, "--rules", "open.yaml", "--json")


def pages_of(path):
    with pdfplumber.open(path) as pdf:
        return [page.extract_text() for page in pdf.pages]


@pytest.mark.parametrize(
    ("limits", "rules"),
    [
        ([100, 70], []),
        ([100], ["missing-fleet"]),
        ([100, 80], ["bad-limit"]),
        ([100, 70, 90], ["bad-limit"]),
    ],
)
def test_a_player_enters_one_fleet_at_each_limit(limits, rules, hullbox, event, enter):
    event(limit=[100, 70])
    for limit in limits:
        enter("North", limit, "Wren")
    assert judged(hullbox).faults == rules


def test_one_fleet_by_itself_is_not_asked_for_the_others(hullbox, event, enter):
    event(limit=[100, 70])
    assert judged(hullbox, enter("North", 70, "Wren")).faults == []


@pytest.mark.parametrize(
    ("free", "rules"),
    [(["Tender"], []), (["Tender", "Tender"], ["not-allowed"]), (["Wren"], ["not-allowed"])],
)
def test_only_granted_ships_are_free(free, rules, hullbox, event, enter):
    event(strict=True, grant=[{"design": "Tender"}])
    enter("North", 70, "Wren", *({"design": each, "free": True} for each in free))
    result = judged(hullbox)
    assert (result.faults, result.json["fleets"][0]["cost"]) == (rules, WREN_COST)


@given(wrens=st.integers(0, 4), tenders=st.integers(1, 4), most=st.integers(0, 4))
def test_the_usual_conditions_count_as_a_person_would(wrens, tenders, most, tmp_path_factory):
    folder, share = tmp_path_factory.mktemp("most"), 40
    bounds = [{"class": "any", "ships": most}, {"mass": "11+", "points": f"{share}%"}]
    rules = GAME | {"kind": "rules", "limit": 300, "most": bounds}
    ships = ["Wren"] * wrens + ["Tender"] * tenders
    fleet = GAME | {"name": "F", "designs": [WREN, TENDER], "ships": ships}
    for name, data in (("open.yaml", rules), ("f.yaml", fleet)):
        (folder / name).write_text(yaml.safe_dump(data), encoding="utf-8")
    report = designer.check(folder / "f.yaml", rules=[folder / "open.yaml"])
    found = [each.rule for each in report.findings]
    assert found.count("too-many-ships") == (wrens > most) + (tenders > most)
    assert ("too-many-points" in found) == (tenders * TENDER_COST * 100 > 300 * share)


@pytest.mark.parametrize(
    ("keys", "design", "rules"),
    [
        ({"editions": ["fleet-book"]}, {}, []),
        ({"editions": ["fleet-book"]}, {"edition": "continuum"}, ["not-allowed"]),
        ({"factions": ["kravak"]}, {}, ["not-allowed"]),
        ({"factions": ["kravac"]}, {}, ["unknown-faction"]),
        ({"editions": ["third"]}, {}, ["unknown-edition"]),
    ],
)
def test_editions_and_factions(keys, design, rules, hullbox, event, enter):
    event(stock=None, **keys)
    enter("North", 70, "Wren", designs=[WREN | design])
    assert judged(hullbox).faults == rules


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (WREN | {"systems": ["pds", "fire-control"]}, ["pds added", "beam-1", "missing"]),
        (WREN | {"hull": 2, "armour": 1}, ["hull 2 in place of 3", "armour 1"]),
        (TENDER | {"name": "Wren"}, ["Tender, not a Wren"]),
    ],
)
def test_an_altered_stock_ship_is_told_what_differs(design, words, hullbox, event, enter):
    event()
    enter("North", 70, "Wren", designs=[design])
    (finding,) = judged(hullbox).json["findings"]
    assert finding["rule"] == "stock" and all(each in finding["message"] for each in words)


def test_an_event_can_stock_the_classes_of_a_fleet(hullbox, event, enter, write):
    write("navy.yaml", GAME | {"name": "N", "designs": [TENDER], "ships": ["ships/wren.yaml"]})
    event(stock="navy.yaml")
    enter("North", 70, "Wren", "Tender")
    assert judged(hullbox).json["fleets"][0]["cost"] == WREN_COST + TENDER_COST


def test_the_table_and_the_letters_go_by_player(hullbox, event, enter, write):
    event(limit=[100, 70])
    for limit in (100, 70):
        enter("North", limit, "Wren")
    enter("South", 100, {"design": "Wren", "count": 4}, prefix="S")
    write("in/west.yaml", "player: West\nships: [unclosed")
    result = hullbox("check", "in", "--rules", "open.yaml", "--letters", "mail")
    assert result.status == 2 and re.search(r"West +west.yaml.*(?i:unreadable)", result.out)
    players = judged(hullbox).json["players"]
    assert [(each["name"], each["legal"]) for each in players] == [
        ("North", True),
        ("South", False),
        ("West", False),
    ]
    north, south, west = (
        " ".join(Path(f"mail/{name}.txt").read_text(encoding="utf-8").split())
        for name in ("north", "south", "west")
    )
    assert "Everything is in order" in north and "South" not in north
    assert f"{4 * WREN_COST - 100} over" in south and "no fleet at 70" in south
    assert "line 2 of west.yaml" in west and "[" not in south


def test_ids_clash_only_between_fleets_that_can_meet(hullbox, event, enter):
    event(limit=[100, 70])
    for limit in (100, 70):
        enter("North", limit, "Wren", prefix="A")
    assert judged(hullbox).faults == []
    for limit in (100, 70):
        enter("South", limit, {"design": "Wren", "id": "A1"})
    before = Path("in/south-70.yaml").read_bytes()
    assert judged(hullbox).faults == ["duplicate-id"] * 2
    assert hullbox("fleet", "renumber", "in", "--rules", "open.yaml").status == 0
    after = judged(hullbox)
    assert after.faults == []
    assert [f["ships"][0]["id"] for f in after.json["fleets"]] == ["A1", "A1", "S1", "S1"]
    hullbox("undo", "in/south-100.yaml")
    assert Path("in/south-70.yaml").read_bytes() == before


def test_sides_have_totals_and_a_gap(hullbox, event, enter):
    event()
    enter("North", 200, {"design": "Wren", "count": 3}, side="Blue")
    enter("East", 200, "Wren", side="Blue")
    enter("South", 200, {"design": "Wren", "count": 3}, side="Red")
    shown = hullbox("show", "in", "--rules", "open.yaml").out
    assert re.search(rf"Red +3 +{3 * WREN_COST} +{WREN_COST} \(25.0%\)", shown)
    hullbox("print", "in", "--rules", "open.yaml", "--only", "umpire", "-o", "u.pdf")
    assert f"Blue 4 {4 * WREN_COST}" in pages_of("u.pdf")[0]


def test_a_fleet_for_an_event_starts_with_its_gifts_and_travels_alone(hullbox, event):
    event(limit=[100, 70], strict=True, grant=[{"design": "Tender", "count": 2}])
    assert hullbox("fleet", "new", "f.yaml", "--event", "open.yaml", "--player", "N").status == 0
    assert hullbox("fleet", "fill", "f.yaml", "Wren").status == 0
    hullbox("export", "f.yaml", "--to", "yaml", "-o", "sent")
    result = judged(hullbox, "sent/f.yaml")
    (fleet,) = result.json["fleets"]
    assert (result.faults, fleet["cost"], len(fleet["ships"])) == ([], 3 * WREN_COST, 5)


def test_an_event_travels_as_one_file(hullbox, event, enter, write, tmp_path):
    write("base.yaml", GAME | {"kind": "rules", "most": {"class": "Wren", "ships": 1}})
    event(extends="base.yaml", limit=100, grant={"design": "Tender"})
    enter("North", 100, "Wren", "Wren", {"design": "Tender", "free": True})
    hullbox("export", "open.yaml", "--to", "yaml", "-o", "sent")
    (tmp_path / "ships").rename(tmp_path / "gone")
    (tmp_path / "base.yaml").unlink()
    result = hullbox("check", "in", "--rules", "sent/open.yaml", "--json")
    assert result.faults == ["too-many-ships"]


def test_no_sheet_is_shared_in_duplex(hullbox, event, enter):
    event()
    for player in ("North", "South", "West"):
        enter(player, 100, "Wren")
    hullbox("print", "in", "--rules", "open.yaml", "--duplex", "--only=cards,roster", "-o", "d.pdf")
    pages = pages_of("d.pdf")
    sheets = [" ".join(pages[n : n + 2]) for n in range(0, len(pages), 2)]
    assert [set(re.findall("North|South|West", each)) for each in sheets] == [
        {"North"},
        {"South"},
        {"West"},
    ]


def test_everyones_labels_share_a_sheet(hullbox, event, enter):
    event()
    for number in range(8):
        enter(f"P{number}", 100, {"design": "Wren", "count": 3}, prefix="ABCDEFGH"[number])
    hullbox("print", "in", "--rules", "open.yaml", "--only", "labels", "-o", "l.pdf")
    (page,) = pages_of("l.pdf")
    assert len(set(re.findall(r"\b[A-H][1-3]\b", page))) == 24


def test_what_is_not_legal_is_left_out_and_named(hullbox, event, enter, write):
    event()
    enter("North", 100, "Wren")
    enter("South", 10, "Wren")
    write("in/torn.yaml", "ships: [")
    result = hullbox(
        "print", "in", "--rules", "open.yaml", "--legal-only", "--split", "-o", "packs"
    )
    assert result.status == 0 and "South 10" in result.err and "torn.yaml" in result.err
    assert [path.name for path in Path("packs").glob("*.pdf")] == ["north.pdf"]


def test_there_is_a_counter_for_each_group_and_salvo(hullbox, write):
    systems = ["2x fighter-bay", "sml FP F FS", "magazine mass=6", "fire-control"]
    ark = {"name": "Ark", "mass": 80, "hull": 20, "thrust": 2, "systems": systems}
    ark["loadout"] = ["2x fighters", "3x salvo"]
    write("f.yaml", GAME | {"name": "F", "prefix": "Q", "designs": [ark], "ships": ["Ark"]})
    assert hullbox("print", "f.yaml", "--only", "counters", "-o", "c.pdf").status == 0
    assert pages_of("c.pdf")[0].count("Q1") == 2 + 1  # a launcher fires one salvo a turn
    hullbox("print", "f.yaml", "-o", "all.pdf")
    assert not re.search("(?i)counters|scoresheet", " ".join(pages_of("all.pdf")))


@pytest.mark.parametrize("keys", [{"limit": 60}, {"strict": True}, {"currency": "points"}])
def test_an_entrant_cannot_choose_the_currency(keys, hullbox, event, enter):
    event(**keys)
    enter("North", 60, "Wren", "Wren", currency="cpv")
    result = judged(hullbox)
    assert result.json["fleets"][0]["cost"] == 2 * WREN_COST and "over-limit" in result.faults


@pytest.mark.parametrize("disguise", [{"name": "Ferret"}, {"type": "Tug"}])
def test_a_stock_ship_cannot_pass_for_another_where_classes_count(disguise, hullbox, event, enter):
    event(most={"class": "any", "ships": 1})
    enter("North", 100, (WREN | disguise)["name"], designs=[WREN | disguise])
    assert judged(hullbox).faults == ["stock"]


@pytest.mark.parametrize(
    "keys",
    [{"most": {"class": "Wrem", "ships": 1}}, {"grant": {"design": "Tendre"}}, {"factions": "x"}],
)
def test_a_fault_in_the_event_is_not_laid_on_the_entrants(keys, hullbox, event, enter):
    event(**keys)
    for player in ("North", "South"):
        enter(player, 100, "Wren")
    result = hullbox("check", "in", "--rules", "open.yaml", "--letters", "mail")
    assert (result.status, Path("mail").exists()) == (2, False) and "open.yaml:" in result.err


def test_nothing_that_was_sent_goes_unmentioned(hullbox, event, enter, write):
    event(strict=True)
    enter("North", 100)
    enter("South", 100, {"design": "Wren", "damage": {"hull": 1}})
    write("in/east.docx", b"PK")
    write("in/west.yaml", {"game": "talon", "name": "W", "player": "West", "ships": []})
    result = judged(hullbox)
    assert sorted(result.faults) == ["damaged", "no-ships", "not-read", "wrong-game"]
    assert "open.yaml" not in result.out.partition('"findings"')[2].partition("]")[0]
