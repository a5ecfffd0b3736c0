"""A theme or a rules file chooses and orders the parts of a card."""

import pytest

from designer.games.game import full_game
from designer.pack.card_maker import CardMaker, CardOptions
from designer.pack.forces import Force
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.support.phrases import sample_fleets
from tests.support.ships import ARMED_SLOOP, boxes


def ships_of(path):
    return read([path], Workspace()).fleets[0].ships


def part_names(ship, theme="standard"):
    card = CardMaker(CardOptions(theme=str(theme)), Workspace()).card(ship, Force([ship]))
    return list(dict.fromkeys(part.name for part in card.parts if part.name))


@pytest.mark.parametrize("path", sample_fleets(), ids=lambda path: path.stem)
def test_every_part_has_a_name_that_its_game_lists_and_can_come_first(path, write):
    ship = ships_of(path)[0]
    names = [part.name for part in full_game(ship.game).face(ship).parts]
    assert set(names) <= set(ship.game.card_parts(ship.rules))
    for name in dict.fromkeys(names):
        assert part_names(ship, write(f"{name}.yaml", {"kind": "theme", "card": name}))[0] == name


@pytest.mark.parametrize("path", sample_fleets(), ids=lambda path: path.stem)
def test_no_list_of_parts_takes_a_box_off_a_card(path, hullbox, write, tmp_path):
    write("bare.yaml", {"kind": "theme", "card": ["nothing-of-this-game"]})
    design = ships_of(path)[0].appraisal.node.place.file
    found = []
    for folder, options in (("whole", ()), ("bare", ("--theme", "bare.yaml"))):
        assert hullbox("export", design, "-o", folder, *options).status == 0
        cards = sorted((tmp_path / folder).glob("*.svg"))
        found.append(sorted(box for card in cards for box in boxes(card.read_text("utf-8"))))
    assert found[0] == found[1] != []


def test_a_rules_file_chooses_and_a_theme_overrides_it(write, tmp_path):
    write("club.yaml", {"kind": "rules", "game": "full-thrust", "card": ["hull", "weapons"]})
    fleet = {"game": "full-thrust", "name": "F", "rules": "club.yaml", "designs": [ARMED_SLOOP]}
    write("f.yaml", fleet | {"ships": [ARMED_SLOOP["name"]]})
    (ship,) = ships_of(tmp_path / "f.yaml")
    assert part_names(ship) == ["hull", "weapons", "plan", "craft"]
    theme = write("t.yaml", {"kind": "theme", "card": ["plan", "power-curve"]})
    assert part_names(ship, theme) == ["plan", "hull", "craft"]


def test_a_misspelt_part_is_reported(hullbox, write):
    write("club.yaml", {"kind": "rules", "game": "full-thrust", "card": ["wepons"]})
    write("t.yaml", {"kind": "theme", "card": ["wepons", "power-curve"]})
    in_rules = hullbox("check", "club.yaml")
    assert in_rules.status and 'Did you mean "weapons"' in in_rules.out + in_rules.err
    in_theme = hullbox("print", write("d.yaml", ARMED_SLOOP), "--theme", "t.yaml")
    assert in_theme.status == 0 and in_theme.err.count("unknown-part") == 1
