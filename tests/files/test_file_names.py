"""The names of files that come from elsewhere, by themselves or in a zip."""

import io
import struct
import zipfile
import zlib
from pathlib import Path

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from designer.edit.safe_names import with_safe_names
from designer.files.file_names import safe_path
from designer.files.zips import unzip_files, zip_files
from tests.support.player import files_in

DEVICES = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$", "COM1", "LPT9", "COM²"}


def zip_without_flag(stored: bytes, extra: bytes = b"") -> bytes:
    """A zip of one file, whose name is just these bytes."""
    stand_in = "~" * len(stored)
    member = zipfile.ZipInfo(stand_in)
    member.extra = extra
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(member, b"a: 1")
    return buffer.getvalue().replace(stand_in.encode(), stored)


@pytest.mark.parametrize(
    ("stored", "name"),
    [
        ("Флот/大和.yaml".encode(), "Флот/大和.yaml"),
        (b"Mo\xcc\x88we.yaml", "Möwe.yaml"),  # macOS
        (b"Flotte\\M\x94we.yaml", "Flotte/Möwe.yaml"),  # Windows
        (b"\x9drn.yaml", "Ørn.yaml"),
    ],
)
def test_a_name_in_a_zip_that_lacks_the_flag(stored, name):
    assert dict(unzip_files("a.zip", zip_without_flag(stored))) == {name: b"a: 1"}


@pytest.mark.parametrize(("made_for", "name"), [(b"__.yaml", "大和.yaml"), (b"old", "__.yaml")])
def test_a_unicode_name_is_used_unless_it_is_stale(made_for, name):
    field = struct.pack("<BI", 1, zlib.crc32(made_for)) + "大和.yaml".encode()
    extra = struct.pack("<HH", 0x7075, len(field)) + field
    assert list(dict(unzip_files("a.zip", zip_without_flag(b"__.yaml", extra)))) == [name]


PIECES = [*sorted(DEVICES), "aux", ".", "..", " ", "/", "\\", "?", ":", "\0", "é" * 90, ".yaml"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@example("?..?/aux .tar.yaml")
@example("a.?/?.hidden")
def test_any_name_becomes_one_that_windows_can_hold(name):
    path = safe_path(name)
    assert path.parts and not path.is_absolute()
    for part in path.parts:
        assert part == part.strip(". ") and len(part.encode()) <= 255
        assert not set(part) & set('<>:"|?*\\\0')
        assert part.split(".")[0].rstrip().upper() not in DEVICES


@pytest.mark.parametrize("name", ["auxiliary.yaml", "a/Möwe (2).yaml", "my.aux.yaml"])
def test_a_safe_name_is_kept(name):
    assert safe_path(name) == Path(name)


@pytest.mark.parametrize(("is_zipped", "design"), [(False, "con/aux.yaml"), (True, "con/aux")])
def test_a_fleet_still_finds_a_renamed_design(player, hullbox, cruiser, is_zipped, design):
    fleet = {"game": "full-thrust", "name": "Van", "ships": [{"design": design}]}
    files = {
        "con/aux.yaml": yaml.safe_dump(cruiser).encode(),
        "van.yaml": yaml.safe_dump(fleet).encode(),
    }
    player.go("home")
    assert not player.drop({"all.zip": zip_files(files.items())} if is_zipped else files)
    assert sorted(files_in(player.folder)) == ["con-file/aux-file.yaml", "van.yaml"]
    assert "aux-file.yaml" in player.answer["notice"]
    assert hullbox("check", player.folder / "van.yaml").status == 0


@pytest.mark.parametrize(("own_design", "reference"), [("Other", "aux-file.yaml"), ("Aux", "aux")])
def test_a_bare_name_follows_a_renamed_file_unless_the_fleet_has_that_design(own_design, reference):
    fleet = f"game: talon\ndesigns: [{{name: {own_design}}}]\nships: [{{design: aux}}]\n"
    files, _ = with_safe_names([("aux.yaml", b"game: talon\n"), ("fleet.yaml", fleet.encode())])
    assert yaml.safe_load(dict(files)[Path("fleet.yaml")])["ships"] == [{"design": reference}]
