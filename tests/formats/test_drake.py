"""Drake notation in the layouts that players use. Every ship here is made up."""

import random

import pytest

from designer.files.tree import plain
from designer.formats.drake.reader import read
from designer.formats.posts.lines import read_lines
from designer.formats.posts.words import WordTracker
from designer.reading.foreign import _Surroundings
from designer.workspace.workspace import Workspace

TRACKS = "Hull: 4 3 2 1\nEngines: 4 3 2 1\nShields: 2 2 1 1\n"


@pytest.fixture(scope="module")
def drake():
    """A post's designs, and the warnings of what was not used by their lines."""
    around = _Surroundings(Workspace())

    def run(post):
        imported = read(post.encode(), "post.txt", around)
        unused = [(f.place.line, f.message) for f in imported.warnings if f.rule == "unused"]
        return [plain(node) for node in imported.nodes], unused

    return run


def guns(design):
    return [(each["name"], int(each["range"]), each["banks"]) for each in design["batteries"]]


@pytest.mark.parametrize(
    "rest", ["", "Engines: ---.\nShields: ---.", "Engines: none\nShields: n/a", "Engines: 0"]
)
@pytest.mark.parametrize("hull", ["3 2 1", "1"])
def test_a_ship_may_be_only_a_hull(drake, hull, rest):
    designs, unused = drake(f"Float (0 CR)\nHull: {hull}\n{rest}\n(50) Gull\n{TRACKS}")
    assert [(each["name"], int(each["hull"])) for each in designs] == [
        ("Float", int(hull[0])),
        ("Gull", 4),
    ]
    assert unused == []


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("(90) Pike [B]", "Pike [B]"),
        ("Pike [B] class Frigate (90)", "Pike [B]"),
        ("(90) Pike (B)-class Frigate", "Pike (B)"),
        ("Name: Pike [Mk II]", "Pike [Mk II]"),
        ("(90) Pike [Refit]", "Pike [Refit]"),
        ("(90) Pike-class Frigate [River League]", "Pike"),
    ],
)
def test_a_name_keeps_its_brackets(drake, title, name):
    designs, unused = drake(f"{title}\n{TRACKS}")
    assert (designs[0]["name"], unused) == (name, [])


@pytest.mark.parametrize(
    "weapons",
    [
        "Weapons: [X] Dart, 3/6/9, 4+, 1/1/1 [AB] [AB] [Y] Maul, 4/8/12, 5+, 1/2/2 [C]",
        "Weapons: Dart 3/6/9 4+ 1/1/1 [AB][AB]; Maul 4/8/12 5+ 1/2/2 [C]",
        "Weapons: Dart 3/6/9 4+ 1/1/1 2x[AB], Maul 4/8/12 5+ 1/2/2 [C]",
        "Weapons: Dart 3/6/9 4+ 1/1/1 (AB, AB), Maul 4/8/12 5+ 1/2/2 (C)",
        "Weapons: 2x Dart 3/6/9 4+ 1/1/1 AB and Maul 4/8/12 5+ 1/2/2 C",
        "Weapons: [a] Dart [3/6/9, 4+, 1/1/1] AB, AB [b] Maul [4/8/12, 5+, 1/2/2] C",
        "Weapons: X: Dart: 3/6/9, 1/4+/1/1\n[AB][AB]\nY: Maul: 4/8/12, 1/5+/2/2, Arcs: C",
        "Name: Dart, Range: 9, ROF: 1, ACC: 4+, IMP: 1, DMG: 1, Arcs: AB AB\n"
        "Name: Maul, Range: 12, ROF: 1, ACC: 5+, IMP: 2, DMG: 2, Arcs: C",
    ],
)
@pytest.mark.parametrize("joint", ["\n", " ", "; "])
def test_weapons_and_tracks_may_share_a_line(drake, weapons, joint):
    lines = ["Name: Pike", "Class: Frigate", *TRACKS.splitlines(), weapons, "Special: Hyperdrive"]
    [design], unused = drake(joint.join(lines))
    assert guns(design) == [("Dart", 9, ["2AB"]), ("Maul", 12, ["C"])]
    assert int(design["batteries"][1]["dmg"]) == 2
    assert (design["name"], design["type"], design["systems"]) == (
        "Pike",
        "Frigate",
        ["hyperdrive"],
    )
    assert unused == []


STRAYS = [
    "I would give it a Maul, 4/8/12, 5+, 1/2/2 [AB]",
    "Old Scow    41    4    Maul 4/8/12 5+ 1/2/2",
    "That went well last week.",
    "(70) Scow-class refit\n[X] Maul, 4/8/12, 5+, 1/2/2\n[AB]",
]


@pytest.mark.parametrize("seed", range(40))
def test_each_ship_of_a_thread_has_its_own_and_all_else_is_reported(drake, seed):
    chance = random.Random(seed)
    lines, wanted, strays = [], [], []
    for name in chance.sample(["Pike", "Rudd", "Bream", "Tench"], chance.randint(2, 4)):
        hull, band = chance.randint(2, 9), chance.randint(1, 5)
        titles = ["(90) {}-class Frigate", "{} (90 CR)", "Name: {}", "Type: {}-class Scout", "{}"]
        tracks = [f"Hull: {' '.join(map(str, range(hull, 0, -1)))}", "Engines: 2", "Shields: 1"]
        chance.shuffle(tracks)
        weapon = f"[X] {name}gun, {band}/{band * 2}/{band * 3}, 4+, 1/1/1"
        lines.append(chance.choice(titles).format(name))
        lines += chance.choice([tracks, ["  ".join(tracks)]])
        lines += chance.choice([[weapon, "[AB]"], [f"Weapons: {weapon} [AB]"]])
        lines += chance.choice([[], ["Specials: Hyperdrive; Marines (2)"]])
        lines += chance.choice([[], [""]])
        wanted.append((name, hull, [(f"{name}gun", band * 3, ["AB"])]))
        if chance.random() < 0.5:
            stray = chance.choice(STRAYS).split("\n")
            strays += range(len(lines) + 2, len(lines) + 2 + len(stray))
            lines += ["", *stray, ""]
    designs, unused = drake("\n".join(lines))
    assert [(each["name"], int(each["hull"]), guns(each)) for each in designs] == wanted
    assert [line for line, _ in unused] == strays


def test_a_word_tracker_reports_whatever_a_reader_does_not_enter():
    first, second = read_lines(b"2 PDS and a gig\nGood luck", "post.txt")
    tracker = WordTracker([first, second])
    tracker.mark_used(first, "a ship", "2 PDS")
    reported = [finding.message.split('"')[1] for finding in tracker.warnings()]
    assert reported == ["and a gig", "Good luck"]


def test_a_word_tracker_gives_no_line_to_two_ships():
    [line] = read_lines(b"2 PDS, 1 FC", "post.txt")
    tracker = WordTracker([line])
    tracker.mark_used(line, "a ship", "2 PDS")
    with pytest.raises(AssertionError):
        tracker.mark_used(line, "another", "1 FC")
