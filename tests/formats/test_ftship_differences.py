"""Where ftShipBuilder's files and Hullbox's differ: prices, bounds, defaults, links and codes."""

import json
import os
import subprocess
from collections import Counter
from pathlib import Path
from urllib.parse import quote

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from designer.exports.files import Export, ExportOptions
from designer.findings import HullboxError, errors_among
from designer.formats.ftship import lz, reader, share_codes
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.formats.test_ftship import BARE, exported, figures, ours, said, theirs, weapon
from tests.support.ftship_catalogue import SETTINGS, designs
from tests.support.lz_packing import LETTERS, pack, packed

BARE_CPV = 100 + 40 + 20 + 20  # 100 x 100 / 100, 20 boxes, thrust 2 and FTL
SITE = "https://example.org/builder/"
CODE = packed(theirs())


@pytest.fixture
def check(hullbox, write):
    return lambda text, name="in.json": hullbox("check", write(name, text), "--json")


@pytest.fixture
def export(hullbox, write):
    def run(design, *flags):
        result = hullbox("export", write("a.yaml", design), "--to", "ftship", "-o", "out", *flags)
        return result.status, " ".join((result.out + result.err).split())

    return run


def continuum(*systems, **keys):
    return ours(*systems, edition="continuum", **keys)


@pytest.mark.parametrize(
    ("design", "points", "cpv"),
    [
        (continuum("gunboat-rack", loadout=["gunboats beam=6"]), BARE + 54, BARE_CPV),
        (continuum(loadout=["gunboats mkp=2 ftl heavy ecm=1"]), BARE + 30 + 21, BARE_CPV),
        # A bay's 9 mass is left out of the hull's CPV: 91 x 91 / 100 is 83.
        (continuum("fighter-bay", loadout=["fighters"]), BARE + 27 + 18, 83 + 80 + 9 + 48),
        (
            continuum("fighter-bay", loadout=["fighters type=multi-role"]),
            BARE + 27 + 30,
            83 + 80 + 9 + 60 + 66,
        ),
        # 80% of 60 + 24 + 24 + 27 + 36, and of 26 + 24 + 24 + 9 + 66, rounded up.
        (
            continuum("fighter-bay", loadout=["fighters type=torpedo"], flawed=True)
            | {"mass": 60, "hull": 12, "thrust": 4, "ftl": False},
            137,
            120,
        ),
        (continuum("gunboat-rack", loadout=["gunboats beam=6"], flawed=True), 188, 144),
        (continuum("launch-tube catapult"), BARE + 10, 94 + 80 + 3),
    ],
)
def test_points_and_cpv_are_ftlibships(export, design, points, cpv):
    assert export(design)[0] == 0
    assert (exported()["points"], exported()["cpv"]) == (points, cpv)


@pytest.mark.parametrize(
    ("reach", "setting"), [("long", "l"), ("medium", "m"), ("short", "c"), ("undefined", "any")]
)
def test_a_pulsers_range_is_its_setting(export, check, reach, setting):
    result = check(json.dumps(theirs(weapons=[weapon("pulser", "F", 1, range=reach)])))
    (pulser,) = read(["in.json"], Workspace()).designs[0].systems
    assert (pulser.spec.options["setting"], result.faults) == (setting, ["unused-mass"])
    assert export(ours(f"pulser F setting={setting}", faction="phalon"))[0] == 0
    assert exported()["weapons"][0].get("range", "undefined") == reach


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (continuum("turret AS A AP", "beam-3 A turret=1"), "the arcs FP F FS."),
        (continuum("turret A"), "the arcs F."),
        (continuum("turret FP F"), "the arcs F FS."),
        (continuum("turret F FS AS A AP"), "the arcs AP FP F FS AS."),
        (continuum("needle-beam AP"), "the arcs AP FP."),
        (ours("needle-beam F"), "the arcs F FS."),
        (ours("missile"), "the arcs FP F FS."),
        (continuum("tug tows=22"), "tows 25."),
        (continuum("2x tug tows=10"), "tows 20."),
        (continuum("turret F", "pds turret=1"), "cannot draw"),
        (continuum("turret F", "salvo-rack turret=1"), "cannot draw"),
        (continuum("fighter-bay", loadout=["fighters type=multi-role"]), "66"),
    ],
)
def test_what_the_builder_will_show_otherwise_is_a_warning(export, design, words):
    status, text = export(design)
    assert (status, text.count("export-differs")) == (0, 1)
    assert words in text


def test_what_the_builder_keeps_is_no_warning(export):
    systems = ("turret FP F FS AS", "turret all", "needle-beam-2 A turret=1", "needle-beam F FS")
    status, text = export(continuum(*systems, "tug tows=25"))
    assert status == 0
    assert "export-differs" not in text


def test_a_forced_export_is_a_warning(export):
    status, text = export(continuum("beam-2 F"), "--force")
    assert status == 0
    assert "may refuse it" in text


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (ours("magazine mass=2"), "2 or more"),
        (continuum("magazine mass=3 er"), "2 or more"),
        (continuum("boarding-torpedo-magazine torpedoes=1"), "2 or more"),
        (ours("k-gun-7 F", faction="kravak"), "6 or less"),
        (continuum("cargo"), "1 or more"),
        (continuum("cargo capacity=50 ratio=1.1"), "round"),
        (continuum("turret F", "fire-control turret=1"), "Take it out"),
        (continuum("turret F", "beam-1 turret=1", "tug tows=5 turret=1"), "tug"),
    ],
)
def test_what_breaks_their_schema_or_price_is_refused(export, design, words):
    status, text = export(design)
    assert (status, Path("out/a.json").exists()) == (2, False)
    assert "cannot-export" in text
    assert words in text


def fitting(spec, setting):
    """What a system is, whichever of its equal spellings it has."""
    kind, size, options = spec.kind, max(spec.size, 1), dict(spec.options)
    if kind == "graser" and "edition" not in setting:
        kind, options = "heavy-graser", {"high-intensity": not options["no-rerolls"]}
    if per_mass := {"cargo": 1, "passengers": 4, "troops": 3}.get(kind):
        options["capacity"] = options.get("capacity", 0) + per_mass * options.pop("mass")
    if options.get("type") in ("fast", "long-range", "heavy"):
        options |= {options["type"]: True, "type": "standard"}
    options.pop("magazine", None)  # a launcher's only one needs no number
    usual = {key: option.default for key, option in spec.rule.options.items()}
    chosen = {(key, value) for key, value in options.items() if value and value != usual.get(key)}
    return kind, size, frozenset(spec.arcs), frozenset(chosen)


def assert_within_bounds(ship):
    for each in (*ship["systems"], *ship["weapons"], *ship["ordnance"]):
        name, capacity = each["name"], each.get("capacity", 2)
        assert each.get("class", 1) in range(1, 7 if name in ("kgun", "pbl") else 5)
        assert each.get("level", 1) in (1, 2)
        assert each.get("transferMass", 0) % 5 == 0
        assert capacity >= {"bay": 1, "mineLayer": 0}.get(name, 2)
        assert name == "bay" or isinstance(capacity, int)
    assert all(each.get("ecm", 0) <= 3 for each in ship.get("gunboatSquadrons", ()))


def assert_ftlibship_accepts(file):
    """Needs FTLIBSHIP to name a built copy."""
    script = """
        const {validate} = await import(process.argv[1]);
        const {ships} = JSON.parse((await import("fs")).readFileSync(process.argv[2]));
        console.log(ships.filter(s => !validate(JSON.stringify(s)).valid).map(s => s.name).join());
    """
    library = Path(os.environ["FTLIBSHIP"], "dist/index.js").as_uri()
    command = ["node", "--input-type=module", "-e", script, library, file]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "\n"


def fleet_file(write, ships):
    fleet = {"game": "full-thrust", "name": "All", "designs": list(ships.values())}
    return write("all.yaml", json.dumps(fleet | {"ships": list(ships)}))


@pytest.mark.long
@pytest.mark.parametrize(
    ("setting", "least"), list(zip(SETTINGS, (700, 120, 25, 40, 0), strict=True))
)
def test_the_whole_catalogue_comes_back_or_a_finding_says_why(hullbox, write, setting, least):
    ships = {f"S{n}": design | {"name": f"S{n}"} for n, (_, design) in enumerate(designs(setting))}

    def without(findings):
        named = {finding.design for finding in errors_among(findings)}
        assert named <= ships.keys()
        return {name: design for name, design in ships.items() if name not in named}

    ships = without(read([fleet_file(write, ships)], Workspace()).findings)
    with pytest.raises(HullboxError) as refused:
        list(
            Export(
                read([fleet_file(write, ships)], Workspace()), ExportOptions(to="ftship")
            ).files()
        )
    assert {finding.rule for finding in refused.value.findings} == {"cannot-export"}
    ships = without(refused.value.findings)
    assert len(ships) >= least
    if not ships:
        return

    before = read([fleet_file(write, ships)], Workspace())
    export = Export(before, ExportOptions(to="ftship"))
    ((_, data),) = export.files()
    after = read([write("all.json", data)], Workspace())
    warned = {finding.design for finding in export.warnings}
    repriced = {finding.design for finding in export.warnings if "departs" in finding.message}
    doubted = [finding for finding in after.findings if finding.rule == "stated-cost"]
    assert all("departs" in finding.message for finding in doubted)
    assert len(doubted) == len(repriced)
    rules = {finding.rule for finding in after.findings if finding.severity != "note"}
    assert rules - {"stated-cost"} == {"unused-mass"}
    for old, new, ship in zip(
        before.designs, after.designs, json.loads(data)["ships"], strict=True
    ):
        entry = ships[old.design.name]
        assert (old.loaded_cost, old.mass) == (new.loaded_cost, new.mass), entry
        assert old.survey.figures == new.survey.figures, entry
        assert (ship["points"] != old.loaded_cost) == (old.design.name in repriced), entry
        here, there = (
            Counter(
                fitting(s.spec, its) for s in (*d.systems, *d.loadout) if s.spec.kind != "salvo"
            )
            for d, its in ((old, setting), (new, {"edition": "continuum"}))
        )
        assert here == there or old.design.name in warned, entry
        assert_within_bounds(ship)
    if "FTLIBSHIP" in os.environ:
        assert_ftlibship_accepts("all.json")


@pytest.mark.parametrize(
    ("keys", "mass", "cost"),
    [
        ({"systems": [{"name": "mineLayer"}]}, 4, 10),
        ({"systems": [{"name": "magazine"}]}, 4, 12),
        ({"systems": [{"name": "magazine", "modifier": "twostage"}]}, 8, 24),
        ({"systems": [{"name": "boardingTorpedoMagazine"}]}, 2, 6),
        ({"systems": [{"name": "screen"}, {"name": "decoy"}]}, 7, 23),
        ({"systems": [{"name": "bay", "type": "tender", "capacity": 2.5}]}, 4, 12),
        ({"systems": [{"name": "bay", "type": "troop", "capacity": 6, "ratio": 1 / 3}]}, 2, 0),
        ({"systems": [weapon("turret", "FP", 3, size=6, facingArc="FP")]}, 0, 0),
        (
            {
                "systems": [{"name": "hangar", "id": "h"}],
                "fighters": [{"mods": ["fast", "fast"], "number": 6, "skill": "standard"}],
                "gunboatSquadrons": [{"boats": ["beam"], "mods": ["ftl"], "endurance": 6}],
            },
            9,
            27 + 24 + 15,
        ),
    ],
)
def test_what_their_schema_allows_opens_quietly(check, keys, mass, cost):
    result = check(json.dumps(theirs() | keys))
    assert result.rules == ["unused-mass"]
    assert figures(result)[0][1:3] == (140 + cost, 20 + mass)


def test_the_state_of_a_wing_or_turret_is_still_a_warning(check):
    systems = {"name": "hangar", "id": "h"}, weapon("turret", "F", 1, facingArc="A")
    result = check(json.dumps(theirs(*systems, fighters=[{"number": 4, "skill": "ace"}])))
    assert len(said(result, "ignored-key")) == 3


def test_long_notes_open_with_a_warning(hullbox, check):
    result = check(json.dumps(theirs(notes="Long watch. " * 500)))
    assert result.status == 0
    assert "5,999 letters" in said(result, "long-notes")[0]
    assert hullbox("print", "in.json", "-o", "a.pdf").status == 0
    done = hullbox("export", "in.json", "--to", "yaml", "-o", "y")
    assert "long-notes" in done.out + done.err
    notes = yaml.safe_load(Path("y/in.yaml").read_text("utf-8"))["notes"]
    assert notes == ("Long watch. " * 500)[:3999] + "…"


@pytest.mark.parametrize("notes", ["a" * 4000, "a" + "\n" * 5000 + "b"], ids=["full", "spaced"])
def test_notes_that_fit_are_no_warning(check, notes):
    assert check(json.dumps(theirs(notes=notes))).rules == ["unused-mass"]


def test_long_notes_are_written_whole(export):
    ships = [{"design": "Petrel", "notes": "b" * 3000}]
    fleet = {"game": "full-thrust", "name": "F", "designs": [ours(notes="a" * 3000)]}
    assert export(fleet | {"ships": ships})[0] == 0
    assert exported()["ships"][0]["notes"] == "a" * 3000 + "\n\n" + "b" * 3000


@pytest.mark.parametrize(
    "text",
    [
        "{site}?ship={code}#anchor",
        "{site}?ship={code}&fbclid=IwAR0_x-y",
        "{site}?utm_source=forum&id=N4Iother&ship={code}&a=b#c=d\r\n",
        "{site}#ship={code}",
        "{site}?ship=\n{code}\n",
        "<{site}?ship={code}>",
        '# From the forum\n"{site}?ship={code}"\n',
        "www.example.org/?ship={code}",
        "https://example.com/away?to={wrapped}&h=1",
        "{code}&fbclid=x",
        "{code}  # from the forum",
        "[InternetShortcut]\r\nURL={site}?ship={code}\r\nIconIndex=0\r\n",
    ],
)
def test_a_link_is_its_ship(check, text):
    wrapped = quote(f"{SITE}?ship={quote(CODE, safe='')}", safe="")
    result = check(text.format(site=SITE, code=CODE, wrapped=wrapped), "link.txt")
    assert (result.rules, figures(result)[0][0]) == (["unused-mass"], BARE)


def link(name):
    return f"{SITE}?ship={packed(theirs(name=name))}&fbclid=x"


def test_a_folder_of_links_is_read(hullbox, write):
    write("f/a.txt", f"\n{link('A')}\n")
    write("f/b.txt", link("B").encode("utf-16"))
    write("f/c.url", f"[InternetShortcut]\nURL={link('C')}\n")
    write("f/d.txt", f"{link('D')}\n\n{link('E')}\n{packed(theirs(name='F'))}\n")
    write("f/other.txt", f"{SITE}?page=2")
    write("f/readme.txt", "N4 is a road to the west")
    result = hullbox("check", "f", "--json")
    assert result.status == 0
    assert [design["name"] for design in result.json["designs"]] == list("ABCDEF")


@pytest.mark.parametrize("bad", [SITE, link("B")[:150]], ids=["no code", "cut off"])
def test_a_bad_link_among_good_is_reported_at_its_line(hullbox, write, bad):
    result = hullbox("check", write("l.txt", f"{link('A')}\n\n{bad}\n{link('C')}"))
    assert result.status == 2
    assert "l.txt:3:" in result.out + result.err


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("Q", ""),
        ("IZA", "a"),
        ("IY1o", "a" * 10),
        ("IYI17Sg", "ab" * 6),
        ("N4IgdghgtgpiBcIAKBLgLgJxgGwASF4NwAL2QBfIA", '{"name":"Pétrel 🚀"}'),
    ],
)
def test_codes_from_the_javascript_library(code, text):
    assert (lz.unpack(code, 100), pack(text)) == (text, code)


@settings(max_examples=200)
@given(st.text() | st.text("ab", max_size=300))
def test_any_text_is_unpacked_as_it_was_packed(text):
    assert lz.unpack(pack(text), 10_000) == text


def test_unpacking_stops_at_its_bound():
    code = pack("a" * 5000)
    assert len(lz.unpack(code, 5000)) == 5000
    with pytest.raises(lz.TooLongError):
        lz.unpack(code, 4999)


def test_the_codes_in_a_file_share_one_bound(check, monkeypatch):
    monkeypatch.setattr(share_codes, "JSON_LETTERS", 1000)
    assert check(f"{CODE}\n" * 10, "codes.txt").rules == ["too-large"]


letters = st.text(LETTERS + "$% \n&#=é", max_size=200)
cuts = st.integers(0, len(CODE))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "type", "points", "ships"]), inner, max_size=3)
    ),
    max_leaves=6,
)
ship_keys = st.sampled_from([*theirs(), "ships", "notes", "weapons", "fighters", "points"])
codes = st.one_of(
    letters.map("N4Ig".__add__),
    st.builds(lambda a, junk, b: CODE[:a] + junk[:3] + CODE[b:], cuts, letters, cuts),
    st.text(st.characters(), max_size=30).map(lambda text: pack('{"' + text + '":1}')),
    st.builds(lambda key, value: packed(theirs() | {key: value}), ship_keys, values),
)


@settings(max_examples=500)
@given(codes, st.sampled_from(["", f"{SITE}?ship="]))
def test_no_share_code_gives_a_traceback(hullbox, write, code, start):
    reading = read([write("code.txt", start + code)], Workspace())
    assert reading.designs or reading.fleets or reading.findings
    assert all(finding.place.file == "code.txt" for finding in reading.findings)


def test_half_a_surrogate_pair_is_marked():
    code = pack(json.dumps(theirs(name="A\ud83d"), ensure_ascii=False))
    assert reader.read(code.encode(), "code.txt", None).nodes[0]["name"] == "A\ufffd"
