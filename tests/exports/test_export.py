"""`export` to SVG, PNG, a Tabletop Simulator deck, text and YAML."""

import io
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from designer.files.shipped import FLEETS, sample_fleets
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = [
    "CON",
    "nul",
    "../up",
    "C:\\down",
    "a/b",
    "A:B",
    "a b",
    "a-b-2",
    "???",
    "Варяг",
    "ВАРЯГ!",
]
SAMPLES = [path for path in sample_fleets().values() if not path.stem.endswith("-rules")]


@pytest.fixture
def picket(write, cruiser):
    """Writes a fleet of the test cruiser, given what each ship's entry says."""

    def save(*ships, file="picket.yaml", **more):
        entries = [{"design": "Trial", **ship} for ship in ships or [{"name": "Ash"}]]
        fleet = {"game": "full-thrust", "name": "Picket", "designs": [cruiser], "ships": entries}
        return write(file, fleet | more)

    return save


@pytest.fixture
def export(hullbox):
    """Exports into an empty folder, and returns the files by name."""

    def run(*arguments):
        shutil.rmtree("out", ignore_errors=True)
        result = hullbox("export", *arguments, "-o", "out")
        assert result.status == 0, result.err
        return {path.name: path.read_bytes() for path in Path("out").glob("[!.]*")}

    return run


def hooks(data, having="data-box"):
    return [e.get("data-box") for e in ElementTree.fromstring(data).iter() if having in e.attrib]


def texts(data):
    return [element.text for element in ElementTree.fromstring(data).iter(f"{SVG}text")]


def millimetres(data):
    root = ElementTree.fromstring(data)
    return [float(root.get(side).removesuffix("mm")) for side in ("width", "height")]


def picture(data):
    return Image.open(io.BytesIO(data))


def test_a_cruiser_is_a_small_svg_with_a_real_size_and_a_description(export, picket):
    data = export(picket({"name": "Ash", "damage": {"hull": 3}}))["ash.svg"]
    root = ElementTree.fromstring(data)
    title, description = root.find(f"{SVG}title"), root.find(f"{SVG}desc")
    assert len(data) < 60_000
    assert [float(n) for n in root.get("viewBox").split()] == [0, 0, *millimetres(data)]
    assert title.text == "Ash"
    assert "hull 15 of 18" in description.text
    assert root.get("aria-labelledby").split() == [title.get("id"), description.get("id")]


def test_a_fixed_card_is_its_size_less_the_safe_edge(export, picket):
    assert millimetres(export(picket(), "--card", "100x150")["ash.svg"]) == [98, 148]


def test_each_box_has_one_hook_and_damage_is_struck(export, picket):
    fleet = picket({"name": "Ash", "damage": {"hull": 2, "out": ["beam-2#2"]}})
    data = export(fleet)["ash.svg"]
    names = hooks(data)
    assert len(names) == len(set(names))
    assert {*(f"hull-{n}" for n in range(1, 19)), "armour-4", "pds#3-1", "ftl-1"} <= set(names)
    assert sorted(hooks(data, "data-struck")) == ["beam-2#2-1", "hull-1", "hull-2"]
    assert hooks(export(fleet, "--clean")["ash.svg"], "data-struck") == []


@pytest.mark.parametrize("fleet", SAMPLES, ids=lambda path: path.stem)
def test_sample_cards_stand_alone_and_share_no_ids(export, fleet):
    ids = []
    for data in export(fleet).values():
        elements = list(ElementTree.fromstring(data).iter())
        own = [element.get("id") for element in elements if element.get("id")]
        assert not [e for e in elements if e.tag in (f"{SVG}script", f"{SVG}foreignObject")]
        for target in re.findall(r'(?:url\(|href=")([^)"]*)', data.decode()):
            assert target.startswith("data:") or target[1:] in own
        assert all(re.fullmatch(r".+-[1-9]\d*", name) for name in hooks(data))
        ids += own
    assert len(ids) == len(set(ids)) > 0


def test_outlines_need_no_font_and_draw_what_the_png_does(export, picket):
    plain, outlined = (export(picket(), *more)["ash.svg"] for more in ([], ["--outlines"]))
    assert (texts(outlined), hooks(outlined)) == ([], hooks(plain))
    wanted = picture(export(picket(), "--to", "png", "--dpi", 200)["ash.png"]).convert("L")
    drawn = resvg_py.svg_to_bytes(
        svg_string=outlined.decode(), dpi=200, background="white", skip_system_fonts=True
    )
    got = picture(bytes(drawn)).convert("L").resize(wanted.size)
    blurred = [each.filter(ImageFilter.GaussianBlur(2)) for each in (wanted, got)]
    counts = ImageChops.difference(*blurred).histogram()
    assert sum(counts[64:]) / sum(counts) < 0.001


def test_markup_in_a_name_stays_text(export, picket):
    name = '<a> & "B"'
    (data,) = export(picket({"name": name})).values()
    assert name in texts(data)
    assert name in export(picket({"name": name}), "--to", "text")["picket.txt"].decode()


@pytest.mark.parametrize("to", ["svg", "png"])
def test_every_name_gets_a_safe_file_of_its_own(export, picket, to):
    files = export(picket(*({"name": name} for name in AWKWARD)), "--to", to, "--dpi", 20)
    stems = {name.removesuffix(f".{to}").casefold() for name in files}
    assert len(stems) == len(AWKWARD)
    assert all(re.fullmatch(r"[\w-]+", stem) for stem in stems)
    assert not stems & {"con", "nul"}
    assert {path.name for path in Path().iterdir()} == {"picket.yaml", "out"}


def test_inputs_of_one_name_do_not_overwrite_each_other(export, picket):
    fleets = picket(file="a/f.yaml"), picket(file="b/f.yaml")
    assert set(export(*fleets)) == {"ash.svg", "ash-2.svg"}
    assert set(export(*fleets, "--to", "text")) == {"f.txt", "f-2.txt"}


@pytest.mark.parametrize("dpi", [72, 300])
def test_a_png_has_the_cards_size_at_its_dpi(export, picket, dpi):
    size = millimetres(export(picket())["ash.svg"])
    image = picture(export(picket(), "--to", "png", "--dpi", dpi)["ash.png"])
    assert image.size == pytest.approx([side / 25.4 * dpi for side in size], abs=1.5)
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)


def test_a_deck_matches_its_settings(export, picket):
    files = export(picket({"count": 4}), "--to", "tts")
    settings = dict(re.findall(r"^([\w ]+): (.*)$", files["picket.txt"].decode(), re.MULTILINE))
    across, down, number = (int(settings[key]) for key in ("Width", "Height", "Number"))
    sheet = picture(files[settings["Face"]]).convert("L")
    width, height = sheet.width // across, sheet.height // down
    assert max(sheet.size) <= 4096
    assert picture(files[settings["Back"]]).size == pytest.approx((width, height), abs=1)
    corners = [(x * width, y * height) for y in range(down) for x in range(across)]
    ranges = [sheet.crop((x, y, x + width, y + height)).getextrema() for x, y in corners]
    inked = [index for index, (low, high) in enumerate(ranges) if low != high]
    assert (number, inked) == (4, [0, 1, 2, 3, across * down - 1])


def test_a_large_fleet_takes_several_decks(export, picket):
    files = export(picket({"count": 25}), "--to", "tts")
    assert re.findall(r"Number: (\d+)", files["picket.txt"].decode()) == ["23", "2"]
    assert set(files) == {"picket.png", "picket-2.png", "picket-back.png", "picket.txt"}


def test_text_gives_the_total_and_a_block_for_each_ship(export, picket):
    fleet = picket({"name": "Ash", "damage": {"hull": 2}}, {"name": "Elm"}, limit=900)
    cost = read([Path(fleet)], Workspace()).fleets[0].ships[0].cost
    head, ash, elm = export(fleet, "--to", "text")["picket.txt"].decode().split("\n\n")
    assert head == f"Picket - 2 ships - {2 * cost} of 900 points"
    assert f"Ash (Trial class, Human) - {cost} points" in ash
    assert "hull 5/5/4/4" in elm
    assert "Damage: hull 2" in ash
    assert "Damage" not in elm


@pytest.mark.parametrize("fleet", SAMPLES, ids=lambda path: path.stem)
def test_yaml_is_the_same_fleet_in_one_file(export, write, fleet):
    def summary(path):
        ships = read([Path(path)], Workspace()).fleets[0].ships
        return [(s.id, s.name, s.cost, s.stores, s.appraisal.survey.tracks) for s in ships]

    (data,) = export(fleet, "--to", "yaml").values()
    assert summary(write("moved/fleet.yaml", data)) == summary(fleet)
    assert export("moved/fleet.yaml", "--to", "yaml") == {"fleet.yaml": data}


def test_yaml_never_replaces_its_input(hullbox, picket):
    before = Path(picket()).read_bytes()
    assert hullbox("export", "picket.yaml", "--to", "yaml", "-o", ".").status == 2
    assert Path("picket.yaml").read_bytes() == before


@pytest.mark.parametrize("to", ["svg", "png", "tts", "text"])
def test_the_same_fleet_gives_the_same_bytes(export, to):
    arguments = FLEETS / "sky-galleons/canal-squadron.yaml", "--to", to, "--dpi", 40
    assert export(*arguments) == export(*arguments)


@pytest.mark.parametrize(
    ("ship", "options", "status", "advice"),
    [
        ({}, ["--to", "htm"], 2, "html"),
        ({}, ["--to", "png", "--dpi", 5000], 2, "10 to 1200"),
        ({"damage": {"destroyed": True}}, [], 2, "no ship to export"),
        ({"count": 9}, [], 1, "limit"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(hullbox, picket, ship, options, status, advice):
    result = hullbox("export", picket(ship, limit=900), *options, "-o", "out")
    assert (result.status, Path("out").exists()) == (status, False)
    assert advice in result.out + result.err


@pytest.mark.parametrize("again", ["in/picket.yaml", "in/../in/picket.yaml", "in"])
def test_a_file_that_is_given_twice_is_told_of_as_that(hullbox, picket, again):
    told = hullbox("export", picket(file="in/picket.yaml"), again).err
    assert (told.count("[given-twice]"), "duplicate-id" in told) == (1, False), told


def test_a_site_says_whose_each_fleet_is(hullbox, picket):
    files = [picket(file=f"{name}.yaml", player=name, prefix=name[0]) for name in ("North", "West")]
    assert hullbox("export", *files, "--to", "html", "-o", "out").status == 0
    contents = re.search("<nav.*?</nav>", Path("out/index.html").read_text("utf-8"), re.DOTALL)[0]
    assert re.findall("<bdi>(.*?)<", contents) == ["North · Picket", "West · Picket"]


def test_classes_gives_one_undamaged_card_for_each_class(hullbox, write, tmp_path):
    ships = [
        {"design": "sextant", "count": 3},
        {"design": "azimuth", "name": "Wreck", "damage": {"destroyed": True}},
    ]
    for name in ("a", "b"):
        write(f"{name}.yaml", {"game": "full-thrust", "name": name, "ships": ships})
    assert hullbox("export", "a.yaml", "b.yaml", "--classes", "-o", "o").status == 0
    assert sorted(path.stem for path in tmp_path.glob("o/*.svg")) == ["azimuth", "sextant"]
    assert "Wreck" not in (tmp_path / "o/azimuth.svg").read_text(encoding="utf-8")


def test_an_export_that_changes_nothing_does_not_say_that_it_wrote(hullbox, write, cruiser):
    said = [hullbox("export", write("trial.yaml", cruiser)).out.strip() for _ in range(2)]
    assert said == [f"Wrote {Path('output/trial.svg')}", "1 file did not change."]
