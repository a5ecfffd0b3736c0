"""An export that was forced says NOT LEGAL, in every format, and can still be read back."""

import csv
from pathlib import Path

import pytest

from tests.support.ships import ARMED_SLOOP, BASTION, EXAMPLES, fleet_of

FORMATS = ["svg", "html", "tts", "text", "yaml", "csv", "ftship", "drake"]
ILLEGAL = {"full-thrust": {"mass": 20}, "starmada": {"hull": 1}}
RAFT = ARMED_SLOOP | {"name": "Raft", "mass": 20}


@pytest.fixture
def exported(hullbox, write):
    """Forces an export, and returns the text of each file that has any."""

    def run(content, to):
        result = hullbox("export", write("f.yaml", content), "--to", to, "--force", "-o", to)
        assert result.status == 0, result.err
        files = (file for file in Path(to).rglob("[!.]*.*") if file.suffix not in (".png", ".pdf"))
        return {file: file.read_text("utf-8") for file in files}

    return run


def read_back(hullbox, file):
    """What `check` says of an exported file, once it is one of Hullbox's own."""
    if file.suffix == ".yaml":
        return hullbox("check", file, "--json").json
    hullbox("import", file, "-o", "back")
    return hullbox("check", "back", "--json").json


def design_for(to):
    return BASTION if to == "drake" else ARMED_SLOOP


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("fault", ["limit", "ship", "design"])
def test_every_file_says_that_it_is_not_legal(exported, to, fault):
    design = design_for(to)
    illegal = design | ILLEGAL[design["game"]]
    contents = {"limit": fleet_of(design, limit=1), "ship": fleet_of(illegal), "design": illegal}
    texts = exported(contents[fault], to)
    assert texts
    assert [file for file, text in texts.items() if "NOT LEGAL" not in text] == []


@pytest.mark.parametrize("to", FORMATS)
def test_a_legal_fleet_is_not_marked(exported, to):
    assert "NOT LEGAL" not in "".join(exported(fleet_of(design_for(to)), to).values())


@pytest.mark.parametrize("to", ["text", "yaml"])
@pytest.mark.parametrize("game", EXAMPLES)
def test_a_marked_fleet_reads_back_with_its_name_and_limit(hullbox, exported, game, to):
    (file,) = exported(fleet_of(EXAMPLES[game], limit=1), to)
    before, after = read_back(hullbox, Path("f.yaml")), read_back(hullbox, file)
    for key in ("name", "limit", "cost"):
        assert after["fleets"][0][key] == before["fleets"][0][key]
    assert [f["rule"] for f in after["findings"]] == [f["rule"] for f in before["findings"]]


@pytest.mark.parametrize("to", ["ftship", "drake"])
def test_the_mark_does_not_change_a_ship_that_is_read_back(hullbox, exported, to):
    design = design_for(to)
    if to == "ftship":  # which is read back as Continuum, where this screen costs less
        design = design | {"edition": "continuum"}
    (file,) = exported(fleet_of(design | ILLEGAL[design["game"]], limit=1), to)
    before, after = (read_back(hullbox, each)["designs"] for each in (Path("f.yaml"), file))
    assert [(d["name"], d["cost"]) for d in after] == [(d["name"], d["cost"]) for d in before]


def column(text, heading):
    return [row[heading] for row in csv.DictReader(text.splitlines())]


def test_a_table_marks_only_the_rows_that_break_a_rule(exported):
    ships = [{"design": "Sloop"}, {"design": "Raft"}]
    fleet = fleet_of(ARMED_SLOOP) | {"designs": [ARMED_SLOOP, RAFT], "ships": ships}
    roster, classes = (exported(fleet, "csv")[Path("csv", n)] for n in ("f.csv", "f-classes.csv"))
    assert column(roster, "Legality") == column(classes, "Legality") == ["", "NOT LEGAL: over-mass"]


def test_a_table_does_not_blame_a_class_for_its_fleet_or_a_loadout(exported):
    texts = exported(fleet_of(ARMED_SLOOP, {"loadout": ["fighters"]}, {}, limit=1), "csv")
    assert column(texts[Path("csv/f.csv")], "Legality") == [
        "NOT LEGAL: over-capacity. The fleet is NOT LEGAL: over-limit",
        "The fleet is NOT LEGAL: over-limit",
    ]
    assert column(texts[Path("csv/f-classes.csv")], "Legality") == [
        "The fleet is NOT LEGAL: over-limit, over-capacity"
    ]


@pytest.mark.parametrize(
    "content",
    [*(fleet_of(design, limit=1) for design in EXAMPLES.values()), RAFT],
    ids=[*EXAMPLES, "design"],
)
def test_a_marked_table_of_classes_reads_back_as_an_unmarked_one(hullbox, exported, content):
    def imported(folder, rows):
        Path(folder).mkdir()
        with Path(folder, "t.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        result = hullbox("import", f"{folder}/t.csv", "-o", folder, "--json")
        return result.rules, [file.read_text("utf-8") for file in Path(folder).glob("*.yaml")]

    text = exported(content, "csv")[Path("csv/f-classes.csv")]
    rows = list(csv.reader(text.splitlines(keepends=True)))
    assert rows[0][1] == "Legality"
    rules, designs = imported("marked", rows)
    assert len(designs) == 1
    assert (rules, designs) == imported("unmarked", [[row[0], *row[2:]] for row in rows])


def test_a_players_own_column_of_that_name_is_still_reported(hullbox, write):
    write("t.csv", "Name,Legality,Mass,Hull,Thrust\nDart,ask Sam,10,3,2\n")
    assert "unused" in hullbox("import", "t.csv", "-o", "back", "--json").rules
