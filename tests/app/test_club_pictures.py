"""A club's photographs go into its site in the one form that the site prints as it is."""

import io
import runpy

import pytest
from PIL import Image

from designer.app.site.build import club_files
from designer.files.shipped import TEMPLATES
from designer.workspace.folder import DiskFolder

open_as_the_site_does = runpy.run_path(str(TEMPLATES / "app/site/pillow.py"))["open"]


@pytest.mark.parametrize(
    ("name", "mode", "colour", "on_paper"),
    [("A.JPEG", "RGB", (200, 0, 0), (200, 0, 0)), ("a.jpg", "CMYK", (255, 0, 0, 0), (0, 255, 255))],
)
def test_any_photograph_can_be_printed(folder, name, mode, colour, on_paper):
    Image.new(mode, (30, 20), colour).save(folder / name)
    data = club_files(DiskFolder(folder))[name]
    assert open_as_the_site_does(io.BytesIO(data)).size == (30, 20)
    assert Image.open(io.BytesIO(data)).getpixel((5, 5)) == pytest.approx(on_paper, abs=3)


def test_a_photograph_is_set_upright_and_a_plain_one_is_untouched(folder):
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    Image.new("RGB", (30, 20)).save(folder / "turned.jpg", exif=on_its_side)
    Image.new("RGB", (30, 20)).save(folder / "plain.jpg")
    files = club_files(DiskFolder(folder))
    assert open_as_the_site_does(io.BytesIO(files["turned.jpg"])).size == (20, 30)
    assert files["plain.jpg"] == (folder / "plain.jpg").read_bytes()


def test_a_png_keeps_its_clear_background(folder):
    Image.new("RGBA", (30, 20)).save(folder / "a.png")
    assert club_files(DiskFolder(folder))["a.png"] == (folder / "a.png").read_bytes()


def test_a_damaged_picture_stops_the_build(hullbox, folder):
    (folder / "torn.jpg").write_bytes(b"\xff\xd8\xff")
    result = hullbox("app", folder, "--build", "site")
    assert (result.status, '"torn.jpg" is not a whole' in result.err) == (2, True)
