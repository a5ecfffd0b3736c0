import pytest

from tests.support.ships import (
    EXAMPLES,
    LANCER,
    MERLIN,
    SLOOP,
    Checked,
    boxes,
    drawn,
    fleet_of,
    words,
)

PICKET = SLOOP | {"armour": 49, "systems": ["pds"]}  # 301 points, 3 of them for the PDS


def rules(game="full-thrust", **keys):
    return {"kind": "rules", "game": game, "name": "Club"} | keys


def pds_at(cost, **keys):
    return rules(systems={"pds": {"cost": cost}}, **keys)


@pytest.fixture
def under(hullbox, write):
    """Checks a design or fleet under one rules file."""

    def run(keys, content=PICKET):
        write("club.yaml", rules(content["game"]) | keys)
        return hullbox("check", write("a.yaml", content), "--rules", "club.yaml", "--json")

    return run


def cost(result):
    assert result.status == 0, result.out
    return result.json["designs"][0]["cost"]


@pytest.mark.parametrize("layers", [1, 2, 3, 4, 5])
def test_the_later_file_wins(hullbox, write, layers):
    names = ["faction", "own", "own-second", "fleet", "event"]
    for price, name in enumerate(names, start=1):
        write(f"{name}.yaml", pds_at(price * 10) if price <= layers else rules())
    write("a.yaml", PICKET | {"faction": "faction.yaml", "rules": ["own.yaml", "own-second.yaml"]})
    fleet = {"game": "full-thrust", "name": "F", "rules": "fleet.yaml"}
    write("f.yaml", fleet | {"ships": [{"design": "a.yaml"}]})
    assert cost(hullbox("check", "f.yaml", "--rules", "event.yaml", "--json")) == 298 + layers * 10


def test_a_file_extends_another_by_a_path_from_itself(under, write):
    write("lib/base.yaml", rules(systems={"pds": {"mass": 0, "cost": 8}}))
    write("lib/middle.yaml", rules(extends="base.yaml"))
    result = under(pds_at(9, extends="lib/middle.yaml"))
    assert (cost(result), result.json["designs"][0]["mass"]["used"]) == (307, 99)


def test_a_ring_of_extends_is_refused(under, write):
    write("other.yaml", rules(extends="club.yaml"))
    result = under({"extends": "other.yaml"})
    assert result.status == 2
    assert "extends itself" in result.json["findings"][0]["message"]


def test_rules_for_one_design_do_not_leak_to_the_next(hullbox, write):
    write("dear.yaml", pds_at(50))
    files = write("a.yaml", PICKET | {"rules": "dear.yaml"}), write("b.yaml", PICKET)
    designs = hullbox("check", *files, "--json").json["designs"]
    assert [design["cost"] for design in designs] == [348, 301]


def test_show_names_the_file_that_a_price_came_from(hullbox, write):
    result = hullbox("show", write("a.yaml", PICKET), "--rules", write("dear.yaml", pds_at(50)))
    assert "dear.yaml" in result.out


def test_allow_undoes_an_earlier_forbid(under, write):
    assert under({"forbid": "pds"}).rules == ["not-allowed"]
    write("ban.yaml", rules(forbid=["pds"]))
    assert under({"extends": "ban.yaml", "allow": ["pds"]}).rules == []


def test_a_new_system_is_priced_checked_and_drawn(under, tmp_path):
    harpoon = {"sizes": "1-2", "arcs": [1, 2], "mass": "size + arcs", "cost": "mass * 7"}
    keys = {"systems": {"harpoon": harpoon | {"text": "Pulls a ship closer."}}}
    ship = SLOOP | {"systems": ["harpoon-2 F FS"]}
    assert cost(under(keys, ship)) == 228
    (card,) = drawn(ship, rules=tmp_path / "club.yaml")
    assert "harpoon-2-1" in boxes(card)
    assert "Pulls a ship closer." in words(card)
    assert "bad-arcs" in under(keys, SLOOP | {"systems": ["harpoon-2 all"]}).rules
    assert under(keys, SLOOP | {"systems": ["harpoon-3 F"]}).status == 2


def test_like_borrows_the_way_that_a_weapon_fires(under, tmp_path):
    maser = {"like": "beam", "sizes": "1-4", "arcs": "1-6", "mass": 5, "cost": 11}
    ship = SLOOP | {"systems": ["maser-4 F"]}
    assert cost(under({"systems": {"maser": maser}}, ship)) == 211
    text = words(drawn(ship, rules=tmp_path / "club.yaml")[0])
    assert "Maser" in text
    assert "48" in text


def test_a_home_made_faction_has_its_pattern_and_colour(write, tmp_path):
    patterns = {"crit_boxes": [1, "hull // 2", "hull + 3"], "power_loss": "box // 4"}
    write("f.yaml", rules("talon", extends="terran", colour="#12ab34", patterns=patterns))
    ship = LANCER | {"faction": str(tmp_path / "f.yaml")}
    hull = Checked(ship)["tracks"]["hull"]
    assert (hull["marks"]["crit"], hull["labels"]) == ([1, 4], [0, 0, 0, 1, 1, 1, 1, 2])
    assert "#12ab34" in drawn(ship)[0]


def test_a_rules_file_adds_a_module_with_its_effects(under, tmp_path):
    keys = {
        "effects": {"galley": {"first": "Cold meals", "last": "Mutiny"}},
        "systems": {"galley": {"cost": 2, "effects": "galley"}},
    }
    ship = MERLIN | {"systems": [*MERLIN["systems"], "galley"]}
    assert under(keys, ship).rules == []
    assert "Mutiny" in words(drawn(ship, rules=tmp_path / "club.yaml")[0])


@pytest.mark.parametrize(("severity", "status"), [("error", 1), ("warning", 0), ("note", 0)])
def test_a_requirement_has_its_own_words(under, severity, status):
    need = {"rule": "guarded", "that": 'count("pds") >= 2', "message": "Fit two."}
    result = under({"require": [need | {"severity": severity}, {"that": "ship.cost == 301"}]})
    (finding,) = result.json["findings"]
    assert (result.status, finding["rule"]) == (status, "guarded")
    assert "Fit two." in finding["message"]


@pytest.mark.parametrize(("count", "found"), [(2, []), (3, ["few"])])
def test_a_fleet_requirement_sees_every_ship(under, count, found):
    need = {"rule": "few", "that": "sum(s.mass for s in ships if s.cost > 300) <= limit / 5"}
    fleet = fleet_of(PICKET, {"count": count}, limit=1000)
    assert under({"require_of_fleet": [need]}, fleet).rules == found


@pytest.mark.parametrize("game", EXAMPLES)
def test_waivers_and_list_prices_work_in_every_game_and_show(game):
    ship = EXAMPLES[game] | {"budget": 1, "waive": ["over-budget"], "list_price": 777}
    result = Checked(fleet_of(ship, {"count": 2}))
    assert (result.errors, result.json["fleets"][0]["cost"]) == (set(), 1554)
    assert result["computed_cost"] == Checked(EXAMPLES[game])["cost"]
    text = words(drawn(ship)[0])
    assert "Waived over-budget" in text
    assert "List price" in text


@pytest.mark.parametrize(
    ("game", "figure"),
    [("full-thrust", "cpv"), ("starmada", "engines"), ("sky-galleons", "speed")],
)
def test_a_stated_figure_is_used_and_shown_beside_the_computed(game, figure):
    ship = EXAMPLES[game] | {"stated": {figure: 9}}
    computed = Checked(EXAMPLES[game])["figures"][figure]
    assert Checked(ship)["figures"][figure] == 9
    assert f"9 (computed {computed})" in words(drawn(ship)[0])


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("round(2.5) + round(0.5)", 4),
        ("ceil(ship.mass * 0.07)", 7),  # 8 in floating point
        ("floor(1 / 49 * 49)", 1),  # 0 in floating point
        ("17 // 5 + 17 % 5 + 2 ** 3", 13),
        ("max(1, min(5, 9), 2) + sum(n for n in [1, 2, 3] if n > 1)", 10),
        ("6 if 1 < ship.thrust <= 2 and not ship.civilian else 1 / 0", 6),
    ],
)
def test_formulas_are_exact(under, formula, value):
    assert cost(under(pds_at(formula))) == 298 + value


@pytest.mark.parametrize(
    "formula",
    [
        "1 +",
        "mas * 3",
        "ship.masss",
        "1 / (ship.thrust - 2)",
        "ship.__dict__",
        "ship.keys()",
        "len(bears)",
        "(lambda: 1)()",
        "'a' * 9",
        "[0] * 9",
        "2 ** 0.5",
        "7 ** 7 ** 7",
        "1e999",
        "-" * 590 + "x",
        "1 + " * 200 + "1",
        "sum(" * 9 + "1" + " for n in [1, 2, 3, 4, 5, 6, 7, 8, 9])" * 9,
    ],
    ids=lambda formula: formula[:20],
)
def test_a_bad_formula_is_refused_at_its_own_line(under, formula):
    result = under({"systems": {"pds": {"cost": formula}}})
    (finding,) = result.json["findings"]
    assert (result.status, finding["file"], finding["line"]) == (2, "club.yaml", 6)


def test_a_formula_cut_at_a_comma_is_told_to_use_quotes(hullbox, write):
    write("r.yaml", "kind: rules\ngame: full-thrust\nsystems: {pds: {mass: max(1, 2)}}")
    assert "quotes" in hullbox("check", "r.yaml").err


def test_an_event_sets_the_limit(under):
    assert under({"limit": 601}, fleet_of(PICKET, {"count": 2}, limit=900)).rules == ["over-limit"]


@pytest.mark.parametrize(
    "entry",
    [
        PICKET | {"rules": ["mine.yaml"]},
        PICKET | {"faction": "mine.yaml"},
        PICKET | {"list_price": 1},
        PICKET | {"stated": {"cpv": 1}},
        PICKET | {"waive": ["strict"]},
        fleet_of(PICKET, {"free": True}),
        fleet_of(PICKET, rules=["mine.yaml"]),
    ],
)
def test_a_strict_event_bars_an_entrants_own_terms(under, write, entry):
    write("mine.yaml", pds_at(0, strict=False))
    assert under({}, entry).status == 0
    result = under({"strict": True}, entry)
    assert (result.status, "strict" in result.rules) == (1, True)


def test_a_strict_event_takes_shipped_factions(under):
    assert under({"strict": True}, SLOOP | {"faction": "kravak"}).status == 0


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"name": "Renamed", "hull": "average", "systems": ["beam-3 FS F", "pds", "PDS"]}, 0),
        ({"systems": ["2x pds", "beam-3 F FP"]}, 1),
        ({"hull": 29, "armour": 1}, 1),
        ({"thrust": 4, "waive": ["stock"]}, 1),
    ],
)
def test_stock_designs_are_compared_by_content(under, write, changes, status):
    stock = SLOOP | {"systems": ["2x pds", "beam-3 F FS"]}
    write("stock/sloop.yaml", stock)
    result = under({"stock": "stock"}, stock | changes)
    assert (result.status, "stock" in result.rules) == (status, bool(status))
