"""A file that Hullbox cannot read is called what it seems to be, by the command and the app."""

import json

import pytest

from designer.files.zips import zip_files

SHIP = b"Tern class\nMass 20\nHull 6\nThrust 6\n6 PDS\n"
KINDS = [
    ("roster.pdf", b"%PDF-1.4\n" + SHIP, "a PDF"),
    ("roster.yaml", b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n\x00", "a PDF"),
    ("scan.gif", b"GIF89a\x01\x00\x01\x00", "a picture"),
    ("list.docx", zip_files([("word/document.xml", b"<w/>")]), "a Word document"),
    ("list.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an older or locked Word or Excel file"),
    ("list.rtf", b"{\\rtf1\\ansi Hello}", "a document in rich text"),
    ("thread.html", b"<!DOCTYPE html>\n<html><p>Hello</p></html>", "a web page"),
    ("card.xml", b'<?xml version="1.0"?>\n<svg></svg>', "an SVG drawing"),
    ("a.ros", b'<?xml version="1.0"?><roster battleScribeVersion="2"/>', "a BattleScribe file"),
    ("a.json", b'{"shipName": "Tern", "tonnage": 20}', "another program's JSON"),
    ("a.json", b'[{"name": "Tern", "mass": 20}]', "another program's JSON"),
    ("a.json", b'{"name": "Van", "ships": [{"tons": 20}]}', "another program's JSON"),
    ("a.ship", b'{"title": "Tern", "mass": 20, "guns": ["6 PDS"]}', "another program's JSON"),
]


@pytest.mark.parametrize(("name", "data", "kind"), KINDS, ids=[each[0] for each in KINDS])
def test_a_file_is_called_what_it_seems(hullbox, write, player, name, data, kind):
    write(name, data)
    for command in (["check"], ["import"], ["library", "add"]):
        result = hullbox(*command, name)
        said = " ".join((result.out + result.err).split())
        assert (result.status, f"seems to be {kind}" in said) == (2, True), said
        assert "game:" not in said
    player.go("home")
    assert f"seems to be {kind}" in player.drop({name: data})


def test_our_own_json_is_still_told_to_name_its_game(hullbox, write, cruiser):
    del cruiser["game"]
    result = hullbox("check", write("a.json", json.dumps(cruiser)), "--json")
    assert 'Add "game:"' in result.json["findings"][0]["message"]
