"""Whatever Hullbox prints is read back, players' usual spellings are read, and every hint works."""

import re
from random import Random

import pytest

from designer import games
from designer.files.tree import text_at, tree_at
from designer.findings import HullboxError, Place
from designer.fleet.part_names import resolve_name
from designer.reading.designs import read_design
from designer.rules.ledger_lines import describe_spec
from designer.workspace.workspace import Workspace
from tests.support.ships import (
    ARMED_SLOOP,
    BASTION,
    LANCER,
    MERLIN,
    PETREL,
    SLOOP,
    Checked,
    fleet_of,
)
from tests.support.shipyard import entry, random_design


def every_book():
    for name in games.names():
        game = games.load(name)
        yield name, {}
        for edition in game.shipped("edition"):
            yield name, {"edition": edition}
        for pack in game.shipped("rule pack"):
            yield name, {"more": [pack]}


BOOKS = pytest.mark.parametrize(("game", "keys"), list(every_book()), ids=str)


def catalogues(game, keys):
    book = Workspace().rulebooks.book(games.load(game), **keys)
    return book.systems, book.loadout


OWN_ARCS = ("a-battery", "b-battery", "c-battery", "aa-battery", "pdaf", "adaf", "fighters")


@BOOKS
def test_a_system_is_read_as_the_ledger_and_the_card_print_it(game, keys):
    random = Random(1)
    for catalogue in catalogues(game, keys):
        for kind, rule in catalogue.kinds.items():
            if catalogue.rules.arcs and kind not in (*catalogue.rules.only, *OWN_ARCS):
                continue  # it is banned, and written for other arcs
            plain = entry(game, kind, rule, random)
            plain = next(catalogue.examples(kind)) if catalogue.rules.arcs else plain
            choices = [f"{k}={c}" for k, option in rule.options.items() for c in option.choices]
            flags = [key for key, option in rule.options.items() if option.is_flag]
            for option in ("", *choices, *flags):
                spec = catalogue.read(f"{plain} {option}")[1]
                printed = describe_spec(spec, catalogue.compass)
                for text, count in ((printed, 1), (f"3 × {printed}", 3), (str(spec), 1)):
                    found = catalogue.read_or_none(text)
                    assert found, text
                    assert (found[0], str(found[1])) == (count, str(spec)), text


@BOOKS
def test_every_alias_stands_for_its_own_system(game, keys):
    for catalogue in catalogues(game, keys):
        for kind, rule in catalogue.kinds.items():
            for name in (rule.noun(kind), *rule.aliases):
                assert catalogue.kind_called(name) == kind, name
    systems, loadout = catalogues(game, keys)
    for alias, meant in systems.rules.aliases.items():
        catalogue = systems if systems.kind_called(alias) else loadout
        kind = catalogue.kind_called(alias)
        rest = next(catalogue.examples(kind)).split()[1:]
        found, wanted = (catalogue.read(" ".join([name, *rest]))[1] for name in (alias, meant))
        assert found.same_as(wanted), alias


@pytest.mark.parametrize(
    ("design", "typed", "meant"),
    [
        *((SLOOP, *pair) for pair in {
            "2x FC": "2x fire-control",
            "x2 PDS": "2x pds",
            "PDS x2": "2x pds",
            "PDS (×3)": "3x pds",
            "2 firecons": "2x fire-control",
            "Point Defense": "pds",
            "Enhanced Sensors": "sensors-1",
            "Superior sensors": "sensors-2",
            "Area ECM": "ecm-2",
            "Level 2 screens": "screen-2",
            "Class 2 beam FP F FS": "beam-2 FP F FS",
            "2 class-3 batteries (F/FP/FS)": "2x beam-3 FP F FS",
            "B2 all arcs": "beam-2 all",
            "beam-2 fore port, fore, fore starboard": "beam-2 FP F FS",
            "beam-3 port": "beam-3 AP FP",
            "salvo missile launcher FP F FS": "salvo-launcher FP F FS",
            "SML FP F FS": "salvo-launcher FP F FS",
            "cargo hold mass 4": "cargo mass=4",
            "beam-3 FP-FS": "beam-3 FP F FS",
            "beam-3 AP–FS": "beam-3 AP FP F FS",
            "beam-3 FS-FP": "beam-3 FS AS A AP FP",
            "beam-3 F-FP": "beam-3 FP F",
            "beam-3 FP-F-FS": "beam-3 FP F FS",
        }.items()),
        (PETREL, '4" long gun F', "long-gun-4 F"),
        (PETREL, "4in long forward, port", "long-gun-4 F P"),
        (PETREL, "4-inch long P-S", "long-gun-4 P S"),
        (LANCER, "dual phasers front left", "phaser-2 F L"),
        (LANCER, "phaser L-R", "phaser L R"),
        (MERLIN, "heavy cannon", "cannon heavy"),
    ],
)  # fmt: skip
def test_a_players_words_give_the_same_ledger(design, typed, meant):
    assert Checked(design, systems=[typed])["ledger"] == Checked(design, systems=[meant])["ledger"]
    assert Checked(design, systems=[typed])["complete"]


def test_a_house_rule_has_its_own_aliases_and_hides_a_shipped_one():
    rules = {"systems": {"fc": {"mass": 7}, "lance": {"mass": 2, "aliases": ["poker"]}}}
    ledger = Checked(SLOOP, rules=[rules], systems=["FC", "2 pokers"])["ledger"]
    assert [(line["item"], line["mass"]) for line in ledger[-2:]] == [("Fc", 7), ("2 × Lance", 4)]


def slips(name, random):
    at = random.randrange(len(name))
    return name[:at] + name[at + 1 :], name[:at] + "q" + name[at:], name + " thing", name[:4]


@BOOKS
def test_every_hint_can_be_typed(game, keys):
    random, hinted = Random(2), 0
    for catalogue in catalogues(game, keys):
        for name in catalogue.vocabulary.spellings:
            for typed in (name, *slips(name, random)):
                try:
                    catalogue.read(text_at(typed, Place("a.yaml", 1, 1, ("systems", 0))))
                except HullboxError as error:
                    (finding,) = error.findings
                    if finding.fix and finding.fix.key == ("systems", 0):
                        assert catalogue.read_or_none(finding.fix.value), finding.message
                    asked = "Did you mean" if finding.rule == "unknown-system" else "as in"
                    for hint in re.findall(f'{asked} "(.*?)"', finding.message):
                        hinted += 1
                        assert catalogue.read_or_none(hint) or "needs a value" in finding.message
    assert hinted


@pytest.mark.parametrize(
    ("design", "typed", "hint"),
    [
        (SLOOP, "beem-2 FP F FS", '"beam-2"'),
        (SLOOP, "Enhansed Sensors", '"sensors-1"'),
        (SLOOP, "heavy graser F", "edition: continuum"),
        (PETREL, '4" lng gun F', '"long-gun-4"'),
        (MERLIN, "canon medium", '"cannon"'),
    ],
)
def test_a_hint_is_for_what_was_meant(design, typed, hint):
    assert hint in Checked(design, systems=[typed]).findings[0]["message"]


def test_a_fix_never_drops_part_of_the_line():
    (finding,) = Checked(SLOOP, systems=["beem-2 FP F FS, fire-control"]).findings
    assert finding["fix"] is None


def damaged(design, damage):
    report = Checked(fleet_of(design, {"damage": damage}))
    assert not report.errors & {"unknown-track", "unknown-system"}, report.findings
    return report.json["fleets"][0]["ships"][0]["damage"]


@pytest.mark.parametrize(
    ("design", "typed", "meant"),
    [
        (LANCER, {"front": 2, "Rear shield": 1}, {"shield-front": 2, "shield-rear": 1}),
        (LANCER, {"out": ["Power −1", "Helm down*"]}, {"out": ["power-relay", "helm-down"]}),
        (PETREL, {"Engineers": 1, "Deck": 1}, {"manoeuvre": 1, "deck": 1}),
        (PETREL, {"out": ["4-inch long"]}, {"out": ["long-gun-4"]}),
        (SLOOP | {"faction": "phalon", "armour": 2}, {"Shell": 1}, {"armour": 1}),
        (ARMED_SLOOP, {"out": ["Point defence #2", "FTL drive"]}, {"out": ["pds#2", "ftl"]}),
        (BASTION, {"Hull": 1, "out": ["Driver"]}, {"hull": 1, "out": ["driver"]}),
    ],
)  # fmt: skip
def test_damage_is_read_under_the_cards_names(design, typed, meant):
    assert damaged(design, typed) == meant


@pytest.mark.parametrize("game", games.names())
@pytest.mark.parametrize("seed", range(3))
def test_any_system_or_chart_row_is_lost_by_its_printed_name(game, seed):
    design = read_design(tree_at(random_design(game, seed), Place("a.yaml")), Workspace())
    survey = design.survey
    known = {*survey.outs, *survey.tracks}
    titles = {s.spec.title: s.spec.name for s in design.systems}
    titles |= {row.title: row.system for row in reversed(survey.chart.rows)} if survey.chart else {}
    wanted = {title: name for title, name in titles.items() if name in known}
    assert wanted
    assert {title: resolve_name(title, known, design) for title in wanted} == wanted
