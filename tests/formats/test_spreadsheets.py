"""Spreadsheets in and out. Prices are worked out by hand from each game's rules file."""

import csv
import io
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from designer import check, export, import_files, limits
from designer.files.shipped import FLEETS
from designer.formats.spreadsheets.values import as_number, protect, unprotect

HEADINGS = ["Name", "Mass", "Hull", "Thrust", "Systems", "Points"]
AVOCET = ["Avocet", 10, 3, 8, "beam-1, fire-control", 35]  # 10 + 6 + 2 + 8 + 3 + 4 = 33
BITTERN = ["Bittern", 20, 6, 6, "beam-2 FP F FS, beam-1, 2x PDS, FC", 67]
PRICES = {"Avocet": (35, 33), "Bittern": (67, 67)}
SAMPLES = sorted(
    path
    for path in FLEETS.glob("*/*.yaml")
    if "ships" in yaml.safe_load(path.read_text(encoding="utf-8"))
)


def as_csv(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Old" else "visible"
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


class Imported:
    def __init__(self, result):
        self.result, self.findings = result, result.json["findings"]
        files = result.json["files"]
        self.prices = {
            design["name"]: (design["posted"], design["cost"])
            for file in files
            for design in file["designs"]
        }
        self.designs = {
            file["name"]: yaml.safe_load(Path(file["file"]).read_text(encoding="utf-8"))
            for file in files
        }

    def said(self, rule):
        return [each["message"] for each in self.findings if each["rule"] == rule]


@pytest.fixture
def imported(hullbox, tmp_path):
    def run(content, *flags, name="navy.csv"):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / name).write_bytes(data)
        return Imported(hullbox("import", name, "-o", "out", "--json", *flags))

    return run


TABLE = [HEADINGS, AVOCET, BITTERN]
SAVED = {
    "commas": as_csv(TABLE),
    "semicolons": as_csv(TABLE, ";"),
    "tabs": as_csv(TABLE, "\t"),
    "all quoted": as_csv(TABLE, quoting=csv.QUOTE_ALL),
    "a line for the delimiter": "sep=;\r\n" + as_csv(TABLE, ";"),
    "a byte order mark": as_csv(TABLE).encode("utf-8-sig"),
    "UTF-16": as_csv(TABLE, "\t").encode("utf-16"),
    "a title with commas": "Ships, boats, and so on\n\n" + as_csv(TABLE, ";"),
    "empty rows and columns": as_csv([["", *row, "", ""] for row in [[], *TABLE, [], []]]),
    "headings again": as_csv([HEADINGS, AVOCET, [], ["Frigates"], HEADINGS, BITTERN]),
    "a total": as_csv([*TABLE, ["Total", 30, 9, 14, "", 102]]),
    "a total with no name": as_csv([*TABLE, ["", 30, "", "", "", 102]]),
    "a class to a column": as_csv(zip(*TABLE, strict=True)),
    "other words": as_csv(
        [["CLASS ", "TMF (t)", "Hull pts.", "Main drive", "Armament", "NPV"], AVOCET, BITTERN]
    ),
    "a slip": as_csv([["Name", "Mass", "Hull", "Thurst", "Systems", "Cost"], AVOCET, BITTERN]),
    "numbers with units": as_csv(
        [HEADINGS, ["Avocet", "10,0", "30%", "8.0", AVOCET[4], "35 pts"], BITTERN], ";"
    ),
    "systems on rows of their own": as_csv(
        [HEADINGS, [*AVOCET[:4], "beam-1", 35], ["", "", "", "", "FC"], BITTERN]
    ),
    "commas between arcs": as_csv(
        [HEADINGS, AVOCET, [*BITTERN[:4], "Beam 2 FP, F, FS\nBeam 1; PDS x2 + FC", 67]]
    ),
    "two rows of headings": as_csv(
        [
            ["Name", "Mass", "Hull", "Thrust", "Beams", "", "PDS", "Firecons", "Cost"],
            ["", "", "", "", "1", "2"],
            ["Avocet", 10, 3, 8, 1, "-", 0, "x", 35],
            ["Bittern", 20, "6 (2/2/1/1)", 6, 1, "1 (FP/F/FS)", 2, 1, 67],
        ]
    ),
    "a workbook": as_workbook(Navy=[["My navy"], [], *TABLE]),
    "a sheet for each": as_workbook(
        Notes=[["Read me"]], Scouts=[HEADINGS, AVOCET], Frigates=[HEADINGS, BITTERN]
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_gives_the_same_ships_however_it_was_saved(imported, how):
    name = "navy.xlsx" if SAVED[how][:2] == b"PK" else "navy.csv"
    assert imported(SAVED[how], name=name).prices == PRICES


def test_pasted_cells_are_read_like_a_file(imported):
    assert imported(SAVED["tabs"], name="pasted.txt").prices == PRICES


def test_every_column_row_cell_and_sheet_is_used_or_reported(imported):
    rows = [
        ["Home fleet"],
        [*HEADINGS, "Painted"],
        ["Escorts"],
        [*AVOCET, "yes"],
        ["Curlew", 20, 6, "fast", "PDS, death ray", "lots"],
        ["Dunlin", "", "", 4],
        AVOCET,
        ["Total", 30],
    ]
    read = imported(as_workbook(Navy=rows, Old=TABLE, Todo=[["Paint"]]), name="navy.xlsx")
    unused = read.said("unused")
    wanted = ["Home fleet", "Painted", "Escorts", "fast", "death ray", "lots", "Dunlin"]
    wanted += ["repeats the one at A4", "Total", "hidden", "no table"]
    assert [sum(word in message for message in unused) for word in wanted] == [1] * len(wanted)
    assert list(read.prices) == ["Avocet", "Curlew"]
    place = next(
        (f["file"], f["line"], f["column"]) for f in read.findings if "ray" in f["message"]
    )
    assert place == ("navy.xlsx [Navy]", 5, 5)
    assert "death ray" in Path("out/curlew.yaml").read_text(encoding="utf-8")
    assert "#" not in Path("out/avocet.yaml").read_text(encoding="utf-8")


def test_a_player_says_what_a_column_is(imported):
    sheet = "Boat,Bulk,Guts,Oomph,Zap,Aim,Paint\nAvocet,10,3,8,1,1,blue\n"
    assert imported(sheet).result.status == 2
    words = ["Bulk=mass", "Guts=hull", "D=thrust", "Zap=beam 1", "Aim=FC", "Paint=notes"]
    read = imported(sheet, *(f"--column={word}" for word in words))
    assert read.prices == {"Avocet": (None, 33)}
    assert read.designs["Avocet"]["notes"] == "Paint: blue"


def test_a_sheet_with_no_headings_is_explained_by_its_letters(imported):
    words = ["A=name", "B=mass", "C=hull", "D=thrust", "E=systems", "F=price"]
    assert imported(as_csv(TABLE[1:]), *(f"--column={word}" for word in words)).prices == PRICES


def test_a_column_cannot_be_what_the_game_lacks(imported):
    read = imported(SAVED["commas"], "--column", "Thrust=oomph")
    assert (read.result.status, read.prices) == (2, {})


def test_a_number_under_a_system_is_its_count_level_or_mass(imported):
    sheet = (
        "Name,Mass,Hull,Thrust,FTL,PDS,Screens,Cargo,Fighters\nArk,100,30,2,,3,2,6,1\nBo,9,3,2,x"
    )
    designs = imported(sheet).designs
    assert designs["Ark"]["systems"] == ["3x pds", "screen-2", "cargo mass=6", "fighter-bay"]
    assert designs["Ark"]["loadout"] == ["fighters"]
    assert (designs["Ark"]["ftl"], designs["Bo"]["ftl"]) == (False, True)


def test_a_ship_over_its_mass_keeps_its_ftl_unless_the_figures_say_otherwise(imported):
    sheet = "Name,Mass,Hull,Thrust,PDS\nOver,20,6,4,9\nExact,20,6,4,10"
    designs = imported(sheet).designs
    assert [design.get("ftl") for design in designs.values()] == [None, False]


def test_a_faction_is_named_guessed_or_kept_as_a_note(imported):
    sheet = (
        "Name,Navy,Mass,Hull,Thrust,Weapons\n"
        "A,Kra'Vak,30,9,4,scattergun\nB,,30,9,4,K-gun 3 F\nC,NAC,30,9,4,pds\n"
    )
    designs = imported(sheet).designs
    assert [design.get("faction") for design in designs.values()] == ["kravak", "kravak", None]
    assert designs["C"]["notes"] == "Navy: NAC"


def test_house_systems_are_read_under_a_rules_file(imported):
    sheet = "Name,Mass,Hull,Thrust,Zapper\nA,20,6,4,2\n"
    Path("house.yaml").write_text("kind: rules\ngame: full-thrust\nname: House\n"
                                  "systems: {zapper: {mass: 2, cost: 7}}")  # fmt: skip
    assert imported(sheet, "--rules", "house.yaml").prices == {"A": (None, 20 + 12 + 4 + 8 + 14)}


OTHER_GAMES = {
    "talon": (
        "Name;Hull;Front;Sides;Rear;Power curve;Weapons\nA;6;5;4;3;1-5-3, 2-4-2;phaser L F",
        {"shields": {"front": 5, "left": 4, "right": 4, "rear": 3}, "curve": ["1-5-3", "2-4-2"]},
    ),
    "starmada": (
        "Ship,Hull,Engines,Weapon,Range,ROF,ACC,Arcs,Equipment\n"
        "A,8,4,Laser,3/6/9,1,4+,2AB AC,Marines (2)\n,,,Flak,3,2,5,AB",
        {
            "batteries": [
                {"name": "Laser", "range": 9, "rof": 1, "acc": "4+", "banks": ["2AB", "AC"]},
                {"name": "Flak", "range": 3, "rof": 2, "acc": "5+", "banks": ["AB"]},
            ],
            "systems": ["2x marines"],
        },
    ),
    "delta-vector": (
        "Name,Class,Thrust,Evasion,Defense,Thrusters,Sensors,Power\nA,Destroyer,4,4,4,1,1,1",
        {"size": "destroyer", "chart": "modular", "systems": ["thrusters", "sensors", "power"]},
    ),
    "sky-galleons": (
        "Vessel;Hull size;Propulsion;Engine size;Coal;Guns\nA;0,5;Steam;1;1;nordenfelt F",
        {"hull": 0.5, "engine": 1, "bunker": 1, "systems": ["nordenfelt F"]},
    ),
}


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_each_game_is_told_by_its_headings(imported, game):
    sheet, keys = OTHER_GAMES[game]
    read = imported(sheet)
    assert read.designs["A"].items() >= {"game": game, **keys}.items()
    assert not read.said("unused")


def test_a_sheet_that_lists_one_ships_systems_is_read_as_a_post(imported):
    sheet = "Avocet class scout\nItem,Mass,Cost\nMass 10,,10\nHull 3,3,6\nFTL,1,2\nThrust 8,4,8\n"
    assert imported(sheet + "Beam 1,1,3\nFire control,1,4").prices == {"Avocet": (None, 33)}


@pytest.mark.parametrize(
    ("cell", "cause"),
    [(datetime(2026, 3, 2), "made a date"), ("=1+1", "no saved result"), ("#REF!", "has an error")],
)
def test_a_cell_that_the_spreadsheet_spoilt_is_named_with_its_cause(imported, cell, cause):
    rows = [[*HEADINGS, "Armour"], [*AVOCET, cell]]
    read = imported(as_workbook(Navy=rows), name="navy.xlsx")
    assert [cause in message for message in read.said("unused")] == [True]
    assert "armour" not in read.designs["Avocet"]


def rewritten(workbook, change):
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as old, zipfile.ZipFile(data, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return data.getvalue()


WORKBOOK = as_workbook(Navy=TABLE)
REFUSED = {
    "text": (b"Name,Mass\n", "bad-file"),
    "cut off": (WORKBOOK[:900], "bad-file"),
    "broken inside": (rewritten(WORKBOOK, lambda xml: xml[:700]), "bad-file"),
    "locked": (b"\xd0\xcf\x11\xe0" + bytes(600), "bad-file"),
    "huge unpacked": (
        rewritten(WORKBOOK, lambda xml: xml + b" " * limits.WORKBOOK_BYTES),
        "too-large",
    ),
    "a cell far away": (
        rewritten(WORKBOOK, lambda xml: xml.replace(b'"F3"', b'"XFD3"')),
        "too-large",
    ),
    "empty": (as_workbook(Navy=[]), "no-ship"),
}


@pytest.mark.parametrize("what", REFUSED)
def test_a_bad_workbook_is_refused_and_nothing_is_written(imported, what):
    data, rule = REFUSED[what]
    read = imported(data, name="navy.xlsx")
    assert (read.result.status, [each["rule"] for each in read.findings]) == (2, [rule])
    assert not Path("out").exists()


def test_a_workbook_that_states_a_wrong_size_loses_no_row(imported):
    data = rewritten(WORKBOOK, lambda xml: xml.replace(b"A1:F3", b"A1:A1"))
    assert imported(data, name="navy.xlsx").prices == PRICES


def test_importing_twice_writes_each_class_once(imported):
    imported(SAVED["commas"])
    imported(SAVED["semicolons"])
    assert sorted(path.name for path in Path("out").iterdir()) == ["avocet.yaml", "bittern.yaml"]


def ships_in(report):
    keys = ("name", "game", "loaded_cost", "mass", "ledger", "figures", "tracks", "chart")
    return sorted(([design[key] for key in keys] for design in report["designs"]), key=str)


@pytest.mark.parametrize("fleet", SAMPLES, ids=lambda path: path.stem)
def test_the_table_of_classes_reads_back_to_the_same_ships(hullbox, fleet):
    assert hullbox("export", str(fleet), "--to", "csv", "-o", "o").status == 0
    back = hullbox("import", f"o/{fleet.stem}-classes.csv", "-o", "back", "--json")
    assert not {"unused", "guessed"} & set(back.rules)
    assert ships_in(hullbox("check", "back", "--json").json) == ships_in(
        hullbox("check", str(fleet), "--json").json
    )


WORDS = st.sampled_from(
    ["=1+1", "+x", "-", "@a", "'=b", "Total", "n/a", "007", "{a}", "Hull", "a;b"]
)
TEXT = st.one_of(WORDS, st.text("ab ,;\"'=#:é船", min_size=1, max_size=8).filter(str.strip))


@settings(max_examples=25, derandomize=True, deadline=None,
          suppress_health_check=[HealthCheck.function_scoped_fixture])  # fmt: skip
@given(name=TEXT, kind=TEXT, notes=TEXT)
def test_any_text_stays_text_and_reads_back(imported, name, kind, notes):
    keys = {"name": name, "type": kind, "notes": notes, "background": f"# {name}\n\n{notes}"}
    design = yaml.safe_dump({"game": "full-thrust", "mass": 10, "hull": 3, **keys})
    Path("d.yaml").write_text(design, encoding="utf-8")
    table = export("d.yaml", "o", to="csv").files[0].read_bytes()
    rows = list(csv.reader(io.StringIO(table.decode("utf-8-sig"))))
    assert not [cell for cell in rows[1] if cell.startswith(tuple("=+-@"))]
    (file,) = imported(table).result.json["files"]
    back = yaml.load(Path(file["file"]).read_text(encoding="utf-8"), yaml.BaseLoader)
    assert {key: back[key].split() for key in keys} == {k: v.split() for k, v in keys.items()}


@given(st.text("'=+-@a\" ", max_size=6))
@settings(derandomize=True)
def test_protecting_a_cell_is_undone(text):
    assert unprotect(protect(text)) == text


@pytest.mark.parametrize(
    ("text", "number"),
    [("1,200", 1200), ("1.200", 1200), ("1 200", 1200), ("1’200", 1200), ("12,5", 12.5),
     ("0,500", 0.5), ("1.200,5", 1200.5), ("£20,000", 20000), ("35 pts", 35), ("3/2", None)],
)  # fmt: skip
def test_numbers_as_each_country_writes_them(text, number):
    assert as_number(text) == number


CELLS = st.sampled_from([
    *HEADINGS, "Class", "Game", "Faction", "Rules", "Shields", "Front", "Curve", "Engines", "Arcs",
    "Weapon", "Range", "Qty", "FTL", "Armour", "PDS", "2x PDS", "Cargo", "Fighters", "Notes",
    "", "-", "0", "3", "40", "-2", "2.5", "99999999999", "x", "F", "3/2", "[", "{a: 1}", "[[1]]",
    "talon", "Total", "beam-2 x", "1-5-3", "Gun: range 3", "a/b.yaml", "30%", "²", "a" * 300,
])  # fmt: skip


@settings(max_examples=40, derandomize=True, deadline=None,
          suppress_health_check=[HealthCheck.function_scoped_fixture])  # fmt: skip
@given(extra=st.lists(st.tuples(CELLS, CELLS), max_size=5), data=st.data())
def test_no_sheet_gives_a_traceback(imported, extra, data):
    sheet = data.draw(st.sampled_from([as_csv(TABLE), *(text for text, _ in OTHER_GAMES.values())]))
    headings, first, *rest = csv.reader(io.StringIO(sheet), delimiter=";" if ";" in sheet else ",")
    first[data.draw(st.integers(0, len(first) - 1))] = data.draw(CELLS)
    rows = [headings + [top for top, _ in extra], first + [cell for _, cell in extra], *rest]
    read = imported(as_csv(rows))
    assert read.prices or (read.result.status == 2 and read.findings)


def test_a_program_imports_with_its_own_word_on_a_column(hullbox):
    Path("navy.csv").write_text("Name,Mass,Hull,Oomph\nAvocet,10,3,8\n")
    written = import_files("navy.csv", "out", columns={"Oomph": "thrust"})
    assert [design.cost for design in check(written.files).designs] == [10 + 6 + 2 + 8]


def merged_workbook(rows, *ranges):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in ranges:
        book.active.merge_cells(cells)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def test_a_merged_cell_is_in_every_row_that_it_spans_and_counts_once_for_a_class(imported):
    rows = [
        ["Name", "Mass", "Hull", "Thrust", "PDS", "Weapons"],
        ["A", 30, 9, 4, 2, "beam-1"],
        [None, None, None, None, None, "FC"],
        ["B", 32, 9, None, None, "FC"],
    ]
    data = merged_workbook(rows, "A2:A3", "B2:B3", "C2:C3", "D2:D4", "E2:E4")
    designs = imported(data, name="navy.xlsx").designs
    assert [(design["thrust"], design["systems"]) for design in designs.values()] == [
        (4, ["2x pds", "beam-1", "fire-control"]),
        (4, ["2x pds", "fire-control"]),
    ]


FIGURES = "Name,Mass,Hull,Thrust"
# Further headings, a ship's cells under them, and its systems.
ARMED = {
    "a direction for each gun": (
        "Beam 2", '"3 (fwd, port, stbd)"', ["beam-2 FP F FS", "beam-2 AP FP F", "beam-2 F FS AS"]),
    "one mount's arcs": ("Beam 2", '"3 (FP, F, FS)"', ["3x beam-2 FP F FS"]),
    "a count against its arc": ("PT", "1F", ["pulse-torpedo F"]),
    "a side in the heading": ("Beam 2 (port)", "1", ["beam-2 AP FP F"]),
    "left and right": ("Weapon,Arcs", "Beam 2,FL/F/FR", ["beam-2 FP F FS"]),
    "a heading with slashes": (
        "Beams (1/2/3),PDS/ADFC", "2/0/0,3/1", ["2x beam-1", "3x pds", "adfc"]),
    "a column for each arc": (
        "F,FS,FP,All", '"B3, B2",B2,B2,2 PDS', ["beam-3 F", "beam-2 FP F FS", "2x pds"]),
    "salvoes in a magazine": ("Mag", "3 salvos", ["magazine mass=6"]),
    "salvoes in brackets": (
        "Weapons", "SML (3 salvoes)", ["salvo-launcher FP F FS", "magazine mass=6"]),
    "German": ("Schirme,Bewaffnung", "1,PDS", ["screen-1", "pds"]),
}  # fmt: skip


@pytest.mark.parametrize("how", ARMED)
def test_weapons_as_players_lay_them_out(imported, how):
    headings, cells, systems = ARMED[how]
    read = imported(f"{FIGURES},{headings}\nA,90,27,4,{cells}")
    assert (read.designs["A"]["systems"], read.said("unused")) == (systems, [])


# The same, and the words that must be reported.
DOUBTFUL = {
    "another system's word": ("Fighters", "1 (2 torp)", ["fighter-bay"], "2 torp"),
    "a mass for a count": ("Beam 2 mass", "4", None, "Beam 2 mass"),
    "a negative count": ("PDS", "-1", None, "-1"),
    "part of a count": ("PDS", "2.5", None, "2.5"),
    "arcs by number": ("Weapon,Arcs", "Beam 3,123", ["beam-3 F"], "123"),
    "an aside": ("Weapons", "B3 F (was 2)", ["beam-3 F"], "was 2"),
    "an unknown unit": ("Armour", "2k", None, "2k"),
}


@pytest.mark.parametrize("how", DOUBTFUL)
def test_what_is_doubtful_is_reported_and_is_never_another_system(imported, how):
    headings, cells, systems, words = DOUBTFUL[how]
    read = imported(f"{FIGURES},{headings}\nA,90,27,4,{cells}")
    assert read.designs["A"].get("systems") == systems
    assert [words in message for message in read.said("unused")] == [True]


def test_the_sides_of_shields_are_in_the_headings_order_or_else_a_guess(imported):
    sheet = "Name,Hull,Engines,Shields{}\nA,9,4,3/1/2/2"
    stated = imported(sheet.format(" (F/A/P/S)"))
    assert stated.designs["A"]["shields"] == {"front": 3, "aft": 1, "port": 2, "starboard": 2}
    assert any("in the order" in guess for guess in imported(sheet.format("")).said("guessed"))


def test_a_blank_among_figures_is_a_guess(imported):
    assert 'its "Thrust" is blank, so it is 0.' in imported(f"{FIGURES}\nA,9,3,4\nB,9,3,").said(
        "guessed"
    )


def test_tables_side_by_side_and_under_other_headings_stay_apart(imported):
    sheet = (
        f"{FIGURES},PDS,,{FIGURES},FC\nA,20,6,4,1,,B,40,12,2,1\nName,Hull,Mass,FC,PDS\nC,9,30,2,3"
    )
    systems = {name: design["systems"] for name, design in imported(sheet).designs.items()}
    assert systems == {"A": ["pds"], "B": ["fire-control"], "C": ["2x fire-control", "3x pds"]}


def test_a_class_may_repeat_its_figures_on_a_row_for_each_system(imported):
    sheet = f"{FIGURES},System,Qty,Cost\nA,20,6,4,PDS,2,6\nA,20,6,4,FC,1,4\nB,20,6,4,FC,1,48"
    read = imported(sheet)
    assert read.designs["A"]["systems"] == ["2x pds", "fire-control"]
    assert [posted for posted, _ in read.prices.values()] == [None, 48]


def test_a_ship_may_be_called_like_a_total(imported):
    names = ["Total Eclipse", "Mean Streak", "Max", "Grand total", "Total cruisers", "- mass"]
    sheet = "\n".join([FIGURES, *(f"{name},30,9,4" for name in names)])
    assert list(imported(sheet).prices) == names[:3]


def test_a_row_for_no_known_game_and_a_column_that_is_not_there_are_reported(imported):
    sheet = f"{FIGURES},Game\nA,30,9,4,full-thrust\nB,30,9,4,Starmadda\nC,30,9,4,{{a: 1}}"
    read = imported(sheet, "--column", "Q=notes")
    assert (list(read.prices), len(read.said("unused")), len(read.said("bad-option"))) == (
        ["A"],
        2,
        1,
    )


@pytest.mark.parametrize(
    ("mass", "price", "posted"), [(30, "66.125", 66.125), (900, "1.800", 1800)]
)
def test_a_point_in_a_price_is_read_in_the_way_that_fits_the_ship(imported, mass, price, posted):
    assert imported(f"{FIGURES},Cost\nA,{mass},9,4,{price}").prices["A"][0] == posted
