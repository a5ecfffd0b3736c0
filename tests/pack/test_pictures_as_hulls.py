"""A picture as the hull: how it is read, where symbols stand on it, and what is refused."""

import io
import re
from base64 import b64decode, b64encode
from itertools import combinations

import pytest
import resvg_py
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from designer.files.tree import text_at
from designer.findings import Place
from designer.fleet.ship import ship_of_design
from designer.layout.frame import flatten
from designer.pack.card_maker import CardMaker, CardOptions
from designer.pack.forces import Force
from designer.reading.hull_pictures import hull_picture
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.support.pictures import SVG, picture
from tests.support.player import Player, files_in

HERON = {"game": "full-thrust", "name": "Heron", "mass": 30, "hull": 9, "thrust": 4}
HERON["systems"] = ["beam-2 AP FP F", "beam-2 F FS AS", "2x pds", "fire-control"]


def loaded(tmp_path, data, name="top.png", bow=None):
    (tmp_path / name).write_bytes(data)
    hull = hull_picture(text_at(name, Place(str(tmp_path / "d.yaml"))), bow, Workspace())
    return Image.open(io.BytesIO(hull.picture.data))


@pytest.mark.parametrize("turn", [0, 90, 270])
@pytest.mark.parametrize(
    ("background", "kind"), [((0, 0, 0, 0), "PNG"), ("white", "PNG"), ("#102040", "JPEG")]
)
def test_a_plain_background_is_taken_off_and_the_bow_is_turned_up(tmp_path, background, kind, turn):
    image = loaded(tmp_path, picture(background, turn, kind))
    width, height = image.size
    assert height / width == pytest.approx(800 / 360, rel=0.03)
    assert image.getpixel((3, 3))[3] == 0 and image.getpixel((width // 8, height - 9))[3] == 255


def test_the_backgrounds_colour_stays_inside_the_ship_and_the_bow_can_be_named(tmp_path):
    image = loaded(tmp_path, picture("white", window="white"), bow="bottom")
    assert image.getpixel((image.width // 2, image.height * 350 // 800)) == (255, 255, 255, 255)
    assert image.getpixel((3, image.height - 3))[3] == 0


def card_of(write, tmp_path, design, **options):
    (tmp_path / "top.png").write_bytes(picture())
    workspace = Workspace()
    write("d.yaml", design | {"silhouette": "top.png"})
    ship = ship_of_design(read([tmp_path / "d.yaml"], workspace).designs[0])
    maker = CardMaker(CardOptions(**options), workspace)
    return flatten(maker.frames(ship, maker.card(ship, Force([ship])))[0])


def test_symbols_stand_on_the_ship_and_where_they_point(write, tmp_path):
    marks = card_of(write, tmp_path, HERON)
    ((left, top, hull),) = marks.pictures
    image = Image.open(io.BytesIO(hull.data))
    middles = {}
    for x, y, spot in marks.spots:
        across, down = (
            (x + spot.width / 2 - left) / hull.width,
            (y + spot.height / 2 - top) / hull.height,
        )
        assert image.getpixel((int(across * image.width), int(down * image.height)))[3], spot.key
        middles[spot.key] = across, down
    assert middles["beam-2"][0] == pytest.approx(1 - middles["beam-2#2"][0], abs=0.01)
    assert middles["beam-2"][0] < 0.5 and middles["beam-2"][1] < middles["drive"][1]


def test_a_symbol_that_is_dragged_stays_where_it_is_put(write, tmp_path):
    marks = card_of(write, tmp_path, HERON | {"places": {"pds": [-6, 40]}})
    assert next(spot.place for _, _, spot in marks.spots if spot.key == "pds") == pytest.approx(
        (-6, 40)
    )


def test_no_two_symbols_touch_on_any_card(write, tmp_path):
    systems = ["beam-1", "beam-2 F FS AS", "beam-3 F", "pds", "fire-control", "screen-1", "missile"]

    @settings(max_examples=15, deadline=None)
    @given(
        st.lists(st.sampled_from(systems), max_size=16),
        st.sampled_from(["auto", "poker,tarot,auto"]),
    )
    def check(fitted, size):
        marks = card_of(
            write, tmp_path, HERON | {"mass": 120, "hull": 24, "systems": fitted}, card=size
        )
        assert len(marks.pictures) == 1
        for (x, y, a), (u, v, b) in combinations(marks.spots, 2):
            assert max(u - x - a.width, x - u - b.width, v - y - a.height, y - v - b.height) > -1e-6

    check()


def embedded(svg_file):
    return [b64decode(each) for each in re.findall(r"base64,([^\"]+)", svg_file.read_text("utf-8"))]


def test_sisters_may_differ_and_keep_their_pictures_when_moved(hullbox, write, tmp_path):
    (tmp_path / "top.png").write_bytes(picture())
    (tmp_path / "top.svg").write_text(SVG.format(""), encoding="utf-8")
    write("d.yaml", HERON | {"silhouette": "top.png"})
    looks = [{}, {"silhouette": "top.svg"}, {"silhouette": "raider"}, {"art": "top.svg"}]
    ships = [
        {"design": "d.yaml", "name": name, **own} for name, own in zip("ABCD", looks, strict=True)
    ]
    write("f.yaml", {"game": "full-thrust", "name": "F", "ships": ships})
    write("far/g.yaml", {"game": "full-thrust", "name": "G", "ships": []})
    assert hullbox("export", "f.yaml", "-o", "out").status == 0
    a, b, c, d = (embedded(next((tmp_path / "out").rglob(f"{name}.svg"))) for name in "abcd")
    assert [len(each) for each in (a, b, c, d)] == [1, 1, 0, 2] and a != b
    hullbox("fleet", "move", "f.yaml", "far/g.yaml", "B")
    hullbox("export", "far/g.yaml", "--to", "yaml", "-o", "copy/deep")
    assert hullbox("export", "copy/deep/g.yaml", "-o", "moved").status == 0
    assert embedded(next((tmp_path / "moved").rglob("b.svg"))) == b


def doubling(times):
    groups = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(times))
    return SVG.format(
        f'<defs><rect id="g0" width="1" height="1"/>{"".join(groups)}</defs><use href="#g{times}"/>'
    )


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
HUGE = Image.new("1", (9000, 9000))


def huge_png():
    buffer = io.BytesIO()
    HUGE.save(buffer, "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("make", "phrase"),
    [
        (lambda: picture()[:900], "not a whole PNG"),
        (lambda: b"", "not a whole PNG"),
        (huge_png, "Scale it down"),
        (lambda: SVG.format("")[:-9].encode(), "not a whole SVG"),
        (lambda: b"<html><p>Not found</p></html>", "cannot be drawn"),
        (lambda: SVG.format('<image href="data:image/png;base64,AAAAA"/>').encode(), "damaged"),
        (lambda: doubling(40).encode(), "shapes"),
        (lambda: SVG.format("<g>" * 5000 + "</g>" * 5000).encode(), "deep"),
        (
            lambda: f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>{SVG.format("&e10;")}'.encode(),
            "not a whole SVG",
        ),
        (
            lambda: SVG.format(
                f'<image href="data:image/png;base64,{b64encode(huge_png()).decode()}"/>'
            ).encode(),
            "Scale it down",
        ),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', "shows no ship"),
    ],
)
def test_a_bad_picture_is_named_with_its_cause(hullbox, write, tmp_path, make, phrase):
    (tmp_path / "top.svg").write_bytes(make())
    write("d.yaml", HERON | {"silhouette": "top.svg"})
    checked, printed = hullbox("check", "d.yaml"), hullbox("print", "d.yaml", "-o", "a.pdf")
    assert checked.status == 0 and phrase in checked.err + checked.out
    assert printed.status and "top.svg" in printed.err and phrase in printed.err


def test_an_svg_runs_nothing_and_draws_no_other_file(hullbox, write, tmp_path):
    Image.new("RGB", (9, 9), "#00ff00").save(tmp_path / "secret.png")
    extras = "<script>window.sneaked=1</script>"
    extras += f'<image href="{tmp_path}/secret.png" width="40" height="80"/>'
    assert (0, 255, 0, 255) in dict.fromkeys(
        c
        for _, c in Image.open(io.BytesIO(resvg_py.svg_to_bytes(SVG.format(extras)))).getcolors(
            10**6
        )
    )
    (tmp_path / "top.svg").write_text(SVG.format(extras), encoding="utf-16")
    write("d.yaml", HERON | {"silhouette": "top.svg", "art": "top.svg"})
    assert hullbox("export", "d.yaml", "-o", "out").status == 0
    assert "sneaked" not in (tmp_path / "out/heron.svg").read_text("utf-8")
    for data in embedded(tmp_path / "out/heron.svg"):
        colours = Image.open(io.BytesIO(data)).convert("RGBA").getcolors(10**6)
        assert all(green < 200 for _, (_, green, _, alpha) in colours if alpha > 200)


def test_in_the_app_a_picture_is_dropped_turned_and_taken_off(folder, write):
    write("mine/d.yaml", HERON)
    before, player = files_in(folder), Player(folder)
    player.go("design", file="d.yaml")

    def drop(data):
        return player.attempt(
            "take-hull", files=[{"name": "top.png", "data": b64encode(data).decode()}]
        )

    assert "not a whole PNG" in drop(b"junk") and files_in(folder) == before
    assert not drop(picture()) and not drop(picture())
    assert set(files_in(folder)) == {"d.yaml", "top.png"}
    bows = []
    for _ in range(4):
        player.press("turn-picture")
        bows.append(player.saved()["bow"])
    assert bows == ["left", "bottom", "right", "top"]
    assert not drop(picture("white")) and player.saved()["silhouette"] != "top.png"
    player.press("drop-picture")
    assert files_in(folder)["d.yaml"] == before["d.yaml"]


def test_a_player_steps_through_hulls_and_back(folder, write):
    write("mine/d.yaml", HERON | {"name": "Type 42"})
    before, player = files_in(folder), Player(folder)

    def hull():
        return [each["d"] for each in player.page.elements if each["tag"] == "path" and "d" in each]

    player.go("design", file="d.yaml")
    seen = [hull()]
    for _ in range(3):
        player.press("next-hull")
        seen.append(hull())
    assert all(a != b for a, b in combinations(seen, 2))
    for _ in range(3):
        player.press("earlier-hull")
    assert hull() == seen[0] and files_in(folder) == before


@pytest.mark.parametrize("scale", [1, 10])
def test_a_ship_that_fills_its_picture_keeps_all_of_its_hull(tmp_path, scale):
    image = Image.new("RGB", (16, 40), "#234")
    for corner in ((0, 0), (15, 0), (0, 39), (15, 39)):
        image.putpixel(corner, (255, 255, 255))
    buffer = io.BytesIO()
    image.resize((16 * scale, 40 * scale), Image.Resampling.NEAREST).save(buffer, "PNG")
    hull = loaded(tmp_path, buffer.getvalue())
    solid = sum(alpha > 0 for alpha in hull.getchannel("A").tobytes())
    assert hull.size == (16 * scale, 40 * scale)
    assert solid == pytest.approx((16 * 40 - 4) * scale**2, rel=0.002)


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_paper_that_is_unevenly_lit_is_taken_off(tmp_path, turn):
    paper = Image.linear_gradient("L").point(lambda level: 250 - level // 4).rotate(turn)
    photograph = paper.resize((600, 1000)).convert("RGBA")
    photograph.alpha_composite(Image.open(io.BytesIO(picture())))
    buffer = io.BytesIO()
    photograph.convert("RGB").save(buffer, "JPEG")
    hull = loaded(tmp_path, buffer.getvalue(), "top.jpg")
    assert hull.width / hull.height == pytest.approx(360 / 800, abs=0.02)


def test_the_app_can_show_and_print_a_card_whose_picture_is_missing(write, tmp_path):
    write("d.yaml", HERON | {"silhouette": "gone.png"})
    player = Player(tmp_path)
    page = player.go("design", file="d.yaml")
    assert "gone.png" in page.text and page.having("data-box")
    assert player.download("pdf?files=d.yaml&force=1").body.startswith(b"%PDF")
