"""Full Thrust posts: every word is used or reported, and nothing is taken from another ship.

The ships are made up. Their prices are summed here from the Fleet Books' tables.
"""

import random
import re
from collections import Counter
from dataclasses import dataclass

import pytest

from designer.files.tree import plain
from designer.formats.full_thrust_posts.reader import read
from designer.reading.foreign import _Surroundings
from designer.rules.catalogue import Catalogue
from designer.workspace.workspace import Workspace

HEAD = "Probe class\nMass 100\nHull 30\nThrust 4\nFTL\n"
WREN = "Wren class frigate\nMass 20\nHull 6\nThrust 4\nFTL\n1 FC\n2 PDS\n"


@dataclass
class Post:
    designs: list[dict]
    unused: list[tuple[int, str]]  # each with its line
    posted: list[int]

    @property
    def design(self):
        [only] = self.designs
        return only


@pytest.fixture(scope="module")
def post():
    around = _Surroundings(Workspace())

    def run(text):
        imported = read(text.encode(), "post.txt", around)
        unused = [
            (finding.place.line, finding.message.partition('" was not used')[0][1:])
            for finding in imported.warnings
            if finding.rule == "unused"
        ]
        designs = [plain(node) for node in imported.nodes]
        return Post(designs, unused, list(imported.posted_prices.values()))

    return run


def figures(design):
    return tuple(int(design.get(key, 0)) for key in ("mass", "hull", "thrust"))


@pytest.mark.parametrize("gap", ["", "\n", "-----\n"])
@pytest.mark.parametrize("title", ["Rook class tug\n", "Rook\n", "Name: Rook\n", ""])
@pytest.mark.parametrize("systems", ["", "2 PDS\n"])
@pytest.mark.parametrize("second", ["Mass 30\nHull 9\nThrust 2\n", "Thrust 2\nHull 9\nMass 30\n"])
def test_a_ship_starts_at_a_heading_or_a_second_mass(post, gap, title, systems, second):
    read = post(f"Wren\nMass 20\nHull 6\nThrust 4\n{systems}{gap}{title}{second}1 FC")
    assert list(map(figures, read.designs)) == [(20, 6, 4), (30, 9, 2)]
    assert (read.designs[1]["systems"], read.unused) == (["fire-control"], [])


@pytest.mark.parametrize("title", ["Rook\n", "\nRook\n", "\n"])
def test_sister_ships_stay_two(post, title):
    read = post(f"{WREN}{title}Mass 20\nHull 6\nThrust 4\n3 PDS")
    assert [each["systems"] for each in read.designs] == [["fire-control", "2x pds"], ["3x pds"]]


@pytest.mark.parametrize(
    "other",
    [
        "Ship  Cost  Hits  Thr.  Guns\nScow  41  4  6  1xClass-1\nHoy  55  5  6  2xPDS",
        "| Name | Mass | Hull | Thrust | Weapons |\n| Scow | 12 | 4 | 6 | 2 PDS, 1 FC |",
        "Scow    41    4    6    2 PDS\nHoy    55    5    6    1 FC",
        "        Scow  Hoy\nMass    12    16\nThrust  6     4\nPDS     1     2\nCost    41    55",
        "Scow: 41 pts, 2 PDS, 1 FC",
        "Scow: 2 PDS, 1 FC",
        "Wren Mk II\n3 PDS\n1 Class 1",
        "I would add these:\n3 PDS\n1 Class 1",
        "The Scow has 2 PDS and 1 FC.",
        "[quote]1 FC\n2 PDS[/quote]",
        "Posted by a friend\nPDS\nScreens",
        "> 1 FC\n> 2 PDS",
        "Last week we fought a rather larger ship of the same navy with\n2 PDS and a screen.",
        "Most navies of the period give a ship of this size rather more in the way of\n"
        "defence (ADFC, 3 PDS), screens, and armour 4, at the cost of the heavier guns,\n"
        "Class 3, needle beams, and so on, that mass 40 buys in the later designs.",
        "That is my list. It lost to a ship with\n\n4 Class 3\n9 PDS",
    ],
)
@pytest.mark.parametrize("gap", ["", "\n"])
def test_other_ships_arm_nobody(post, other, gap):
    read = post(f"{WREN}{gap}{other}")
    assert (figures(read.design), read.design["systems"]) == (
        (20, 6, 4),
        ["fire-control", "2x pds"],
    )
    assert len(read.unused) == len([line for line in other.split("\n") if line])


def test_a_table_of_ships_is_read_if_the_post_has_no_other(post):
    read = post(
        "Ship   Mass  Hull  Thrust  Cost  Systems\n"
        "Scow   12    4     6       41    2 PDS, 1 FC\n"
        "Hoy    16    5     4       55    3 PDS"
    )
    assert [(each["name"], figures(each), each["systems"]) for each in read.designs] == [
        ("Scow", (12, 4, 6), ["2x pds", "fire-control"]),
        ("Hoy", (16, 5, 4), ["3x pds"]),
    ]
    assert (read.posted, read.unused) == ([41, 55], [])


@pytest.mark.parametrize(
    "lines",
    [
        "30 Mass 6 thrust\n9 hull",
        "30 mass 9 hull 6 thrust 100 pts",
        "6 thrust 30 mass\nHull 9",
        "30 mass thrust 6 hull 9",
        "Mass 30 points 100\nThrust 6; 9 mass 18 points\nHull; 9 mass 9 hull boxes 18 points",
        "Mass 30\nThrust 6 (9 mass), FTL (3 mass), Hull 9",
        "Hull 9, Thrust 6, FTL - mass 30",
        "Mass  Thrust  Hull\n30    6       9",
        "Item  Mass  Cost\nMass 30  -  30\nHull  9  18\nMain drive  9  18",
        "Item  Cost\nMass 30  30\nHull integrity  18\nThrust 6  18",
    ],
)
def test_a_number_may_stand_on_either_side_of_its_word(post, lines):
    read = post(f"Tern class\n{lines}\n2 PDS")
    assert (figures(read.design), read.unused) == ((30, 9, 6), [])


@pytest.mark.parametrize(
    ("lines", "systems", "loadout"),
    [
        (
            "Item  Mass  Cost\nFighter bay  9  27\nStd fighter sqdn 18",
            ["fighter-bay"],
            ["fighters"],
        ),
        (
            "Item  Mass  Cost\nFighter bays  18  54\nFighters   36",
            ["2x fighter-bay"],
            ["2x fighters"],
        ),
        ("Fighter bay 27\nStd fighter sqdn 18", ["fighter-bay"], ["fighters"]),
        ("Item  Cost\nPDS  12\nFire control  4", ["4x pds", "fire-control"], []),
        (
            "System  Qty  Mass  Cost\nPDS  3  3  9\nClass 2  2  4  12",
            ["3x pds", "2x beam-2 FP F FS"],
            [],
        ),
        ("System  Mass  Cost  Notes\nPDS  2  6\nClass 3  4  12  F", ["2x pds", "beam-3 F"], []),
        (
            "Item  Mass  Cost\nSML  3  9\nTug drive  8  16\n\nFighters    36",
            ["salvo-launcher FP F FS", "tug tows=40", "2x fighter-bay"],
            ["2x fighters"],
        ),
        ("Armour; 2 mass 2 boxes 4 points\nScreen; Level 1 5 mass 15 points", ["screen-1"], []),
        ("PDS  9  3\nFC  8  2\nADFC  8  2", ["3x pds", "2x fire-control", "adfc"], []),
        # 100 + 60 for hull + 40 for drive + 20 for FTL, and then 3 for each PDS
        ("PDS 6\nTotal 226", ["2x pds"], []),
        ("PDS 6\nTotal 238", ["6x pds"], []),
    ],
)
def test_headings_and_totals_say_what_a_number_is(post, lines, systems, loadout):
    read = post(HEAD + lines)
    assert (read.design["systems"], read.design.get("loadout", [])) == (systems, loadout)
    assert read.unused == []


@pytest.mark.parametrize(
    ("line", "aside"),
    [
        ("Thrust 4 (2 when towing)", "2 when towing"),
        ("Thrust 4 (thrust 2 when towing)", "thrust 2 when towing"),
        ("Thrust 4 [it was 6 until the refit]", "it was 6 until the refit"),
        ("Thrust 4 - slow, I know", "slow"),
        ("Thrust 4\nThrust 2 loaded", "Thrust 2"),
        ("Thrust 4\nCaptain's gig (2 mass, 4 pts)", "Captain's gig (2 mass, 4 pts)"),
    ],
)
def test_an_aside_is_reported_and_spoils_nothing(post, line, aside):
    read = post(f"Probe class\nMass 100\nHull 30\n{line}\n2 PDS (the least that I dare)")
    assert (figures(read.design), read.design["systems"]) == ((100, 30, 4), ["2x pds"])
    assert {aside, "the least that I dare"} <= {words for _, words in read.unused}


@pytest.mark.parametrize(
    ("line", "systems", "loadout"),
    [
        ("Sensors: 1 FC", ["fire-control"], []),
        ("Sensors: Superior", ["sensors-2"], []),
        ("Point defence: 3 PDS", ["3x pds"], []),
        ("1 SML with 3 salvoes", ["salvo-launcher FP F FS", "magazine mass=6"], ["3x salvo"]),
        ("2 SML (2 salvoes each)", ["2x salvo-launcher FP F FS", "magazine mass=8"], ["4x salvo"]),
        ("SML with 2 ER salvoes", ["salvo-launcher FP F FS", "magazine mass=6"], ["2x salvo er"]),
        ("two class-2 beams (port)", ["2x beam-2 AP FP F"], []),
        ("Class 2, starboard", ["beam-2 F FS AS"], []),
        ("Class 2 (aft)", ["beam-2 AS A AP"], []),
        ("Class 3 (forward)", ["beam-3 F"], []),
        ("2 interceptor groups", ["2x fighter-bay"], ["2x fighters interceptor"]),
        ("Fighters: 1 attack squadron", ["fighter-bay"], ["fighters attack"]),
        ("3 hangars (2 interceptor groups)", ["3x fighter-bay"], ["2x fighters interceptor"]),
        (
            "SML (1x standard, 1x extended)",
            ["salvo-launcher FP F FS", "magazine mass=5"],
            ["salvo", "salvo er"],
        ),
        ("2 fast, attack fighter groups", ["2x fighter-bay"], ["2x fighters attack fast"]),
        ("It carries 2 PDS and a firecon.", ["2x pds", "fire-control"], []),
        ("Beam weapons\n1 Class 1\n\nEscort systems:\n2 PDS", ["beam-1", "2x pds"], []),
        ("2 PDS 1 FC 2 Class 1 beams", ["2x pds", "fire-control", "2x beam-1"], []),
        ("1. PDS\n2. Firecon", ["pds", "fire-control"], []),
        ("SML with 2 reloads", ["salvo-launcher FP F FS", "magazine mass=4"], ["2x salvo"]),
        (
            "2 fighter groups (1 attack, 1 torpedo)",
            ["2x fighter-bay"],
            ["fighters attack", "fighters torpedo"],
        ),
        ("FTL with Mass 40 tow rating", ["tug tows=40"], []),
    ],
)
def test_a_line_is_read_as_a_player_reads_it(post, line, systems, loadout):
    read = post(HEAD + line)
    assert (read.design["systems"], read.design.get("loadout", [])) == (systems, loadout)
    assert read.unused == []


@pytest.mark.parametrize(("parties", "hired"), [(3, []), (5, ["2x damage-control"])])
def test_the_text_of_fullthrust_tools(post, parties, hired):
    read = post(
        "Skua\nMass: 60\nHull: 18 in 3 rows (6,6,6)\nArmor: 6 in 2 rows (4,2)\n"
        "Regen. armor: 2 in 1 rows (2)\nStealth hull lvl 1\nAdvanced drive 4\nAdvanced FTL\n"
        "1 hangar & 1 launch tube with catapults\nQuarters for 8 passengers\n"
        f"{parties}x damage control parties\n1 FireCon (Advanced)\n1x Class 2 Beam (3 arcs)"
    )
    design = read.design
    assert (figures(design), read.unused) == ((60, 18, 4), [])
    assert list(map(int, design["armour"])) == [4, 2]
    assert [int(design[key]) for key in ("hull_rows", "regenerating", "stealth")] == [3, 2, 1]
    assert {"advanced_drive", "advanced_ftl"} <= design.keys()
    assert design["systems"] == [
        "fighter-bay",
        "launch-tube catapult",
        "passengers mass=2",
        "fire-control advanced",
        "beam-2 FP F FS",
        *hired,
    ]


def test_prose_is_not_looked_up_in_the_catalogue(post, monkeypatch):
    """That is what would make a long thread slow."""
    looked_up = []
    read_or_none = Catalogue.read_or_none

    def spy(catalogue, entry):
        looked_up.append(entry)
        return read_or_none(catalogue, entry)

    monkeypatch.setattr(Catalogue, "read_or_none", spy)
    thread = [f"It won {n} games.\nLovely paintwork, number {n}" for n in range(50)]
    assert len(post(WREN + "\n".join(thread)).unused) == 100
    assert not [entry for entry in looked_up if re.search("games|paintwork", entry)]


# Generated threads. A system is its name in a design, its mass, its cost and players' names for it.
SYSTEMS = [
    ("pds", 1, 3, ["PDS", "Point defence", "point defense systems"]),
    ("fire-control", 1, 4, ["FC", "Firecon", "Fire controls"]),
    ("beam-1", 1, 3, ["Class 1 beam", "B1", "Class-1 batteries"]),
    ("beam-2", 2, 6, ["Class 2 beam", "C2-3", "Class 2 (3 arcs)"]),
    ("pulse-torpedo", 4, 12, ["Pulse Torps", "pulse torpedo (F)"]),
    ("adfc", 2, 8, ["ADFC"]),
]
NAMES = ["Avocet", "Bittern", "Curlew", "Dotterel", "Egret"]
TITLES = ["{} class destroyer", "{}-class", "Name: {}", "{}", "[b]{} Light Cruiser[/b]"]
INTERLUDES = [
    ["It did well last week, though I lost 2 PDS early on."],
    ["Thanks! Has anyone tried mass 80 with thrust 2?"],
    ["We played 1500 points a side."],
    ["Ship   Cost  Hits  Thr.  Guns", "Scow   41    4     6     2xPDS"],
    ["       Scow  Hoy", "Mass   12    16", "Hull   4     5", "FC     1     2"],
    ["You could add:", "2 PDS", "1 Needle beam"],
]
ODD_WORD = "zorblat"


def random_ship(chance):
    mass = chance.randrange(40, 130, 20)
    systems = [
        (each, chance.randint(1, 3)) for each in chance.sample(SYSTEMS, chance.randint(0, 4))
    ]
    return mass, mass * chance.choice([2, 3]) // 10, chance.choice([2, 4]), systems


def as_list(chance, mass, hull, thrust, systems):
    form = chance.choice(["{word} {n}", "{word}: {n}", "{n} {word}"])
    counted = chance.choice(["{n} {word}", "{n}x {word}", "{word} x{n}"])
    lines = [
        form.format(word=w, n=n) for w, n in (("Mass", mass), ("Hull", hull), ("Thrust", thrust))
    ]
    chance.shuffle(lines)
    lines.append("FTL")
    return lines + [counted.format(word=chance.choice(each[3]), n=n) for each, n in systems]


def as_one_line(chance, *ship):
    return [chance.choice([", ", "; "]).join(as_list(chance, *ship))]


def ledger_rows(chance, mass, hull, thrust, systems):
    drive = mass * thrust // 20
    rows = [(f"Hull {hull}", hull, hull * 2), (f"Thrust {thrust}", drive, drive * 2)]
    rows.append(("FTL", mass // 10, mass // 5))
    return rows + [
        (f"{n}x {chance.choice(each[3])}", n * each[1], n * each[2]) for each, n in systems
    ]


def as_ledger(chance, mass, *rest):
    rows = ledger_rows(chance, mass, *rest)
    total = "Total", sum(row[1] for row in rows), mass + sum(row[2] for row in rows)
    form = chance.choice(["{0:28}{1:>6}{2:>6}", "{0:28}{2:>6}{1:>6}", "| {0} | {1} | {2} |"])
    header = chance.choice([[], [("Item", "Mass", "Cost")]])
    return [form.format(*row) for row in (*header, (f"Size {mass}", "-", mass), *rows, total)]


def as_notes(chance, mass, *rest):
    form = chance.choice(["{} ({} mass, {} pts)", "{}; {} mass {} points", "{} - mass {}, cost {}"])
    return [f"Mass {mass}", *(form.format(*row) for row in ledger_rows(chance, mass, *rest))]


def random_thread(chance):
    """A thread's lines, the ships in it, and the numbers of the lines that are no ship's."""
    lines, ships, others = [], [], []
    for name in chance.sample(NAMES, chance.randint(1, 4)):
        mass, hull, thrust, systems = ship = random_ship(chance)
        layout = chance.choice([as_list, as_one_line, as_ledger, as_notes])
        lines += [chance.choice(TITLES).format(name), *layout(chance, *ship)]
        ships.append((name, (mass, hull, thrust), {each[0]: n for each, n in systems}))
        lines += chance.choice([[], [""], ["----------"]])
        for interlude in chance.sample(INTERLUDES, chance.randint(0, 2)):
            others += range(len(lines) + 2, len(lines) + 2 + len(interlude))
            lines += ["", *interlude, ""]
    return lines, ships, others


def summary(design):
    counts = Counter()
    for entry in design.get("systems", []):
        count, name = re.match(r"(?:(\d+)x )?(\S+)", entry).groups()
        counts[name] += int(count or 1)
    return design["name"], figures(design), dict(counts)


@pytest.mark.parametrize("seed", range(40))
def test_each_ship_of_a_thread_has_its_own_and_all_else_is_reported(post, seed):
    chance = random.Random(seed)
    lines, ships, others = random_thread(chance)
    margin = chance.choice(["", "> "])
    text = "\n".join(margin + line for line in lines)
    read = post(text)
    assert list(map(summary, read.designs)) == ships, text
    assert [line for line, _ in read.unused] == others, text


@pytest.mark.parametrize("seed", range(40))
def test_a_strange_word_anywhere_is_kept_in_a_name_or_reported(post, seed):
    chance = random.Random(seed)
    lines, _, _ = random_thread(chance)
    index = chance.choice([index for index, line in enumerate(lines) if line])
    words = lines[index].split(" ")
    words.insert(chance.randint(0, len(words)), ODD_WORD)
    lines[index] = " ".join(words)
    read = post("\n".join([*lines, "", WREN]))
    names = [f"{each['name']} {each.get('type')}".lower() for each in read.designs]
    reported = [words for line, words in read.unused if line == index + 1]
    is_shown = any(ODD_WORD in words or words.endswith("...") for words in names + reported)
    assert is_shown, "\n".join(lines)
