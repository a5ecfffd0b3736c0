"""A club uses every feature in turn, by the app, the command and Python, and nothing may be lost.

After every step:

- funds are the opening sum plus what the log says;
- a mark leaves a ship only by a step that says so, and never moves to another;
- so does a kill, and a ship enters or leaves the reserve only when it is told to;
- no fleet's ships or price change unless the step named that fleet;
- whatever was saved opens, and undoing the step restores every byte.

`pytest tests/test_state_machine.py --minutes 60` runs it for that long, on fresh seeds.
"""

import json
import os
import shutil
import tempfile
import time
from base64 import b64encode
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import pytest
import yaml
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from designer import Battle, HullboxError, update_fleets
from designer.app.application import App
from designer.workspace.folder import DiskFolder
from tests.support import club
from tests.support.club import CLASSES, FLEETS, FULL_THRUST_FLEETS, command
from tests.support.player import Player, files_in

pytestmark = pytest.mark.long

FACES = st.sampled_from(["command", "desk", "phone"])
BATTLE_FACES = st.sampled_from(["command", "desk", "phone", "program"])
TABS = st.sampled_from(["desk", "phone"])
ANY = st.integers(0, 11)  # picks one of whatever there now is
NAMES = st.sampled_from(["Alder", "Birch", "Hornet", "Elm"])
MOST_ARMOUR = 9  # marked on one ship, in its fleet and all its battles together
ACTS = Counter()  # how often each kind of step was made, and not refused


@dataclass
class Claim:
    """What a step says that it does. Anything else must stay as it was."""

    fleets: set = field(default_factory=set)  # whose ships or prices may change
    marks: dict = field(default_factory=dict)  # by tag: a test of the ship before and after
    removes: set = field(default_factory=set)  # tags
    kills: dict = field(default_factory=dict)  # by tag: the names that it gains
    reserve: dict = field(default_factory=dict)  # by tag: whether it is to be in reserve
    battle: str = ""
    adds: tuple = ()  # to that battle: a tag, and boxes of armour or "wreck"
    is_by_hand: bool = False
    was_made: bool = False


def pick(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


class Club(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.top = Path(tempfile.mkdtemp())
        self.folder = self.top / "club"
        self.folder.mkdir()
        self.left_folder = Path.cwd()
        os.chdir(self.folder)
        os.environ["HULLBOX_HOME"] = str(self.top / "home")
        club.set_up(self.folder)
        self.app = App(DiskFolder(self.folder))
        self.tabs = {name: Player(self.folder, self.app, name) for name in ("desk", "phone")}
        self.tags = 10
        self.changes = {}  # for each battle under way: what it has added to each tag
        self.entries = {}  # how many ships each player last sent in
        self.navies = set()  # in the library
        self.look()

    def teardown(self):
        os.chdir(self.left_folder)
        shutil.rmtree(self.top)

    # What can be seen

    def look(self):
        self.rosters, self.errors = {}, {}
        for file in FLEETS:
            if Path(file).exists():
                self.rosters[file], self.errors[file] = club.look_at(file)
        self.ships = {s.tag: s for roster in self.rosters.values() for s in roster if s.tag}

    def saved(self):
        library = files_in(self.top / "home" / "library")
        return files_in(self.folder) | {
            str(self.top / "home/library" / n): d for n, d in library.items()
        }

    def ship(self, number, fleets=FULL_THRUST_FLEETS):
        return pick((s for s in self.ships.values() if s.fleet in fleets and s.price), number)

    def has_room(self, ship, boxes):
        pending = sum(each.get(ship.tag, {}).get("armour", 0) for each in self.changes.values())
        return ship.armour + pending + boxes <= MOST_ARMOUR

    def fleets_of(self, battle):
        return json.loads(Path(battle).read_bytes())["fleets"]

    def users(self, design):
        """The fleets with no funds, whose ships change with their classes."""
        stem = Path(design).stem
        free = (file for file in self.rosters if file not in club.OPENING_FUNDS)
        return {file for file in free if stem in Path(file).read_text("utf-8")}

    # Making a step, and checking it

    @contextmanager
    def step(self, kind, face, **claimed):
        claim, before = Claim(**claimed), self.saved()
        for tab in self.tabs.values():
            tab.request = None
        yield claim
        after = self.saved()
        claim.was_made = after != before
        if not claim.was_made:
            return
        ACTS[kind] += 1
        if face in self.tabs:
            self.tabs[face].resend()
            assert self.saved() == after, "a request that came twice was two acts"
        if not claim.is_by_hand:
            changed = [name for name in before | after if before.get(name) != after.get(name)]
            self.travel("undo", face, changed[0])
            assert self.saved() == before, "undo did not restore every byte"
            self.travel("redo", face, changed[0])
            assert self.saved() == after, "redo did not restore every byte"
        self.check(claim)

    def travel(self, verb, face, file):
        if face not in self.tabs:
            assert command(verb, file)[0] == 0
        else:
            self.tabs[face].press(verb)

    def check(self, claim):
        rosters, ships = self.rosters, self.ships
        self.look()
        self.check_funds()
        self.check_rosters(claim, rosters)
        self.check_marks(claim, ships)
        for file, errors in self.errors.items():
            has_every_class = all(ship.price for ship in self.rosters[file])
            assert not (errors and has_every_class), f"{file} does not open"
        if claim.adds:
            tag, what = claim.adds
            own = self.changes[claim.battle].setdefault(tag, Counter())
            own["wreck" if what == "wreck" else "armour"] += 1 if what == "wreck" else what
        for battle in list(self.changes):
            self.check_battle(battle, claim)

    def check_funds(self):
        for file in club.OPENING_FUNDS.keys() & self.rosters.keys():
            assert club.data_in(file)["funds"] == club.funds_by_log(file)

    def check_rosters(self, claim, before):
        def essence(roster):
            return [(ship.tag, ship.name, ship.id, ship.price) for ship in roster]

        for file in before.keys() - claim.fleets:
            assert essence(self.rosters[file]) == essence(before[file]), f"{file} was not named"

    def check_marks(self, claim, before):
        for tag, old in before.items():
            new = self.ships.get(tag)
            if new is None:
                assert tag in claim.removes, f"{old.name} was lost"
            elif old.price and new.price:
                is_right = claim.marks.get(tag, lambda old, new: old.marks == new.marks)
                assert is_right(old, new), f"{old} became {new}"
                assert new.kills == (*old.kills, *claim.kills.get(tag, ()))
                assert new.in_reserve == claim.reserve.get(tag, old.in_reserve)

    def check_battle(self, battle, claim):
        """Each ship shows its fleet's record with its own changes, and no other ship's."""
        report = club.battle_report(battle)
        if any(each["rule"] == "which-ship" for each in report["findings"]):
            assert claim.is_by_hand, "Hullbox's own edit left a doubt"
            Path(battle).unlink()
            del self.changes[battle]
            return
        for file, fleet in zip(self.fleets_of(battle), report["fleets"], strict=True):
            for ship, shown in zip(self.rosters[file], fleet["ships"], strict=True):
                added = self.changes[battle].get(ship.tag, Counter())
                assert shown["damage"].get("armour", 0) == ship.armour + added["armour"]
                assert shown["destroyed"] == (ship.is_wreck or bool(added["wreck"]))
        self.check_scores(battle, report)
        for tag in claim.removes:
            self.changes[battle].pop(tag, None)

    def check_scores(self, battle, report):
        """Armour scores nothing. A new wreck scores its price, less up to half for older harm."""
        for file, enemy in zip(self.fleets_of(battle), report["fleets"][::-1], strict=True):
            sunk = sum(
                ship.price or 0
                for ship in self.rosters[file]
                if self.changes[battle].get(ship.tag, {}).get("wreck") and not ship.is_wreck
            )
            assert sunk / 2 <= enemy["score"] <= sunk

    # Using the app

    def open_ship(self, face, ship):
        tab = self.tabs[face]
        tab.go("fleet", file=ship.fleet)
        tab.press(f"open-{ship.position}")
        return tab

    def use(self, tab, action, given=None, **form):
        """Use the first control of a kind, if the screen has one."""
        for control in tab.controls(action, **given or {})[:1]:
            tab.try_control(control, **form)

    def on_screen(self, face, route, file, action, given=None, query=None, **form):
        self.tabs[face].go(route, file=file, **query or {})
        self.use(self.tabs[face], action, given, **form)

    # Fleets

    @rule(
        face=FACES,
        number=ANY,
        design=st.sampled_from([*CLASSES, "equinox"]),
        to_reserve=st.booleans(),
    )
    def buy(self, face, number, design, to_reserve):
        file = pick((each for each in FULL_THRUST_FLEETS if each in self.rosters), number)
        if file is None or len(self.rosters[file]) > 5:
            return
        before = self.rosters[file]
        with self.step("buy", face, fleets={file}) as claim:
            if face == "command":
                command("fleet", "add", file, design, *(["--reserve"] if to_reserve else []))
            else:
                self.tabs[face].go("fleet", file=file, reserve="yes" if to_reserve else "")
                self.tabs[face].attempt("add", **{"class": design})
        if claim.was_made:
            *kept, new = self.rosters[file]
            assert kept == before and new.in_reserve == to_reserve
            assert new.id not in [ship.id for ship in kept]
            if design != "equinox":
                assert (
                    new.price
                    == json.loads(command("check", design, "--json")[1])["designs"][0]["cost"]
                )
                self.tags += 1
                command("fleet", "set", file, new.id, f"notes=tag {self.tags}")
                self.look()

    @rule(face=FACES, number=ANY)
    def remove(self, face, number):
        if ship := self.ship(number):
            others = [s[2:] for s in self.rosters[ship.fleet] if s != ship]
            with self.step("remove", face, fleets={ship.fleet}, removes={ship.tag}) as claim:
                if face == "command":
                    command("fleet", "remove", ship.fleet, ship.id)
                else:
                    self.use(self.open_ship(face, ship), "remove")
            assert not claim.was_made or [s[2:] for s in self.rosters[ship.fleet]] == others

    @rule(face=FACES, number=ANY, name=NAMES)
    def rename(self, face, number, name):
        if ship := self.ship(number):
            with self.step("rename", face, fleets={ship.fleet}):
                if face == "command":
                    command("fleet", "set", ship.fleet, ship.id, f"name={name}")
                else:
                    tab = self.open_ship(face, ship)
                    tab.try_control(tab.page[f"ship-{ship.position}-name"], value=name)

    @rule(number=ANY, name=NAMES, digit=st.integers(1, 5))
    def rename_and_renumber(self, number, name, digit):
        if ship := self.ship(number):
            new_id = f"{ship.id[0]}{digit}"
            if new_id not in [each.id for each in self.rosters[ship.fleet]]:
                with self.step("renumber", "command", fleets={ship.fleet}):
                    command("fleet", "set", ship.fleet, ship.id, f"name={name}", f"id={new_id}")

    @rule(face=TABS, number=ANY)
    def reorder(self, face, number):
        if ship := self.ship(number):
            with self.step("reorder", face, fleets={ship.fleet}):
                self.use(self.open_ship(face, ship), "reorder")

    @rule(face=FACES, number=ANY, taker=st.sampled_from(FULL_THRUST_FLEETS))
    def hand_over(self, face, number, taker):
        if ship := self.ship(number):
            with self.step("hand over", face, fleets={ship.fleet, taker}) as claim:
                if face == "command":
                    command("fleet", "move", ship.fleet, taker, ship.id)
                else:
                    self.use(self.open_ship(face, ship), "hand-over", value=taker)
            assert not claim.was_made or self.ships[ship.tag].price == ship.price

    @rule(face=FACES, number=ANY, design=st.sampled_from(CLASSES))
    def change_class(self, face, number, design):
        if ship := self.ship(number):
            with self.step("change class", face, fleets={ship.fleet}):
                if face == "command":
                    command("fleet", "set", ship.fleet, ship.id, f"design={design}")
                else:
                    self.use(
                        self.open_ship(face, ship), "set-ship", {"key": "design"}, value=design
                    )

    @rule(face=FACES, number=ANY)
    def switch_reserve(self, face, number):
        if ship := self.ship(number):
            word = "no" if ship.in_reserve else "yes"
            with self.step("reserve", face, reserve={ship.tag: not ship.in_reserve}) as claim:
                if face == "command":
                    command("fleet", "set", ship.fleet, ship.id, f"reserve={word}")
                else:
                    self.use(self.open_ship(face, ship), "set-ship", {"key": "reserve"}, value=word)
            assert claim.was_made

    @rule(face=TABS, number=ANY, name=NAMES)
    def add_kill_by_hand(self, face, number, name):
        if ship := self.ship(number):
            with self.step("kill by hand", face, kills={ship.tag: [name]}):
                self.use(self.open_ship(face, ship), "add-kill", victim=name)

    # Every fleet at once

    @rule(face=BATTLE_FACES, amount=st.sampled_from([30, -400]))
    def pay_every_fleet(self, face, amount):
        """Only those with funds, since the others would begin to have some."""
        paid = sorted(club.OPENING_FUNDS.keys() & self.rosters.keys())
        before = [club.data_in(file)["funds"] for file in paid]
        with self.step("income for all", face) as claim:
            if face in self.tabs:
                self.tabs[face].go("campaign", skip="green.yaml\ngrey.yaml")
                self.use(self.tabs[face], "give", amount=str(amount))
            else:
                with suppress(HullboxError):
                    update_fleets(paid, income=amount)
        gained = amount if claim.was_made else 0
        assert [club.data_in(file)["funds"] for file in paid] == [had + gained for had in before]

    @rule(face=BATTLE_FACES)
    def repair_every_fleet(self, face):
        mended = dict.fromkeys(self.ships, lambda _, new: not any(new.marks))
        with self.step("repairs for all", face, marks=mended):
            if face == "command":
                command("repair", ".")
            elif face == "program":
                with suppress(HullboxError):
                    update_fleets(".", repair="full")
            else:
                self.tabs[face].go("campaign", repair="full")
                self.use(self.tabs[face], "give")

    @rule(arguments=st.sampled_from([("log", ".", "Truce"), ("set", ".", "notes=Week 2")]))
    def write_in_every_fleet(self, arguments):
        with self.step("words for all", "command"):
            command(*arguments)

    # Damage and money

    @rule(face=FACES, number=ANY, track=st.sampled_from(["armour", "hull"]))
    def mark(self, face, number, track):
        ship = self.ship(number)
        if not ship or not self.has_room(ship, 1) or ship.hull > 4:
            return

        def has_one_more(old, new):
            is_wreck = old.is_wreck or (track == "hull" and new.is_wreck)  # it may be the last box
            wanted = old._replace(**{track: getattr(old, track) + 1}, is_wreck=is_wreck)
            return new.marks == wanted.marks

        with self.step("mark", face, marks={ship.tag: has_one_more}):
            if face == "command":
                command("damage", ship.fleet, ship.id, "--set", f"{track}=+1")
            else:
                self.use(self.open_ship(face, ship), "count-losses", {"name": track, "by": 1})

    @rule(face=FACES, number=ANY)
    def take_damage_from_a_copy(self, face, number):
        ship = self.ship(number)
        if not ship or ship.is_wreck or not self.has_room(ship, 1):
            return
        shutil.copy(ship.fleet, "copy.yaml")
        command("damage", "copy.yaml", ship.id, "--set", "armour=+1")
        marks = {ship.tag: lambda old, new: new.marks == (old.armour + 1, *old.marks[1:])}
        with self.step("damage from a copy", face, marks=marks):
            if face == "command":
                command("damage", ship.fleet, "--from", "copy.yaml")
            else:
                given, query = {"copy": "copy.yaml"}, {"tab": "campaign"}
                self.on_screen(face, "fleet", ship.fleet, "take-damage", given, query)
        Path("copy.yaml").unlink()

    @rule(face=FACES, number=ANY)
    def destroy(self, face, number):
        ship = self.ship(number)
        if not ship or ship.is_wreck:
            return
        with self.step("destroy", face, marks={ship.tag: lambda _, new: new.is_wreck}) as claim:
            if face == "command":
                command("damage", ship.fleet, ship.id, "--set", "destroyed=yes")
            else:
                self.use(self.open_ship(face, ship), "destroy", value="yes")
        if claim.was_made and ship.fleet in club.OPENING_FUNDS:
            assert club.data_in(ship.fleet)["log"][-1]["text"] == f"{ship.name} was destroyed"

    @rule(face=FACES, number=ANY)
    def repair(self, face, number):
        if ship := self.ship(number):
            with self.step("repair", face, marks={ship.tag: lambda _, new: not any(new.marks)}):
                if face == "command":
                    command("repair", ship.fleet, ship.id)
                else:
                    self.use(self.open_ship(face, ship), "repair", {"how": "full"})

    @rule(number=ANY)
    def repair_one_box(self, number):
        def is_one_less(old, new):
            return new.marks == (max(old.armour - 1, 0), *old.marks[1:])

        if (ship := self.ship(number)) and not ship.is_wreck:
            with self.step("repair a part", "command", marks={ship.tag: is_one_less}):
                command("repair", ship.fleet, ship.id, "--only", "armour", "--boxes", 1)

    @rule(
        face=FACES,
        file=st.sampled_from(["blue.yaml", "red.yaml"]),
        amount=st.sampled_from(["+70", "-40", "900"]),
    )
    def change_funds(self, face, file, amount):
        with self.step("funds", face):
            if face == "command":
                command("set", file, f"funds={amount}")
            elif amount == "900":
                self.on_screen(
                    face,
                    "fleet",
                    file,
                    "set",
                    {"path": ["funds"]},
                    {"tab": "campaign"},
                    value=amount,
                )
            else:
                self.on_screen(
                    face, "fleet", file, "earn", None, {"tab": "campaign"}, amount=amount
                )

    @rule(
        face=FACES,
        file=st.sampled_from(FULL_THRUST_FLEETS),
        words=st.sampled_from(["german", "american", "english"]),
    )
    def choose_words(self, face, file, words):
        """The app draws the fleet's cards in them, and that must leave nothing else translated."""
        with self.step("words", face):
            if face == "command":
                command("set", file, f"words={words}")
            else:
                self.on_screen(face, "fleet", file, "set", {"path": ["words"]}, value=words)

    # Classes

    @rule(
        face=st.sampled_from(["command", "desk", "text", "hand"]),
        design=st.sampled_from(CLASSES),
        thrust=st.integers(2, 5),
    )
    def edit_class(self, face, design, thrust):
        if not Path(design).exists():
            return
        text = yaml.safe_dump(club.data_in(design) | {"thrust": thrust}, sort_keys=False)
        tab = "phone" if face == "text" else face
        with self.step("edit class", tab, fleets=self.users(design), is_by_hand=face == "hand"):
            if face == "command":
                command("set", design, f"thrust={thrust}")
            elif face == "desk":
                self.on_screen(
                    face, "design", design, "set", {"path": ["thrust"]}, value=str(thrust)
                )
            elif face == "text":
                base = Path(design).read_text("utf-8")
                self.on_screen(tab, "text", design, "write-text", value=text, base=base)
            elif all(
                "paid_for" in club.data_in(f)
                for f in ("blue.yaml", "red.yaml")
                if f in self.rosters
            ):
                Path(design).write_text(text, encoding="utf-8")

    @rule(tab=st.sampled_from(["desk", "phone"]), design=st.sampled_from(CLASSES))
    def choose_another_hull(self, tab, design):
        if Path(design).exists():
            with self.step("hull", tab, fleets=self.users(design)):
                self.on_screen(tab, "design", design, "step-hull", {"by": 1})

    @rule(design=st.sampled_from(CLASSES), name=st.sampled_from(["Keeper", "Sentry"]))
    def rename_class(self, design, name):
        with self.step("rename class", "command", fleets=self.users(design)):
            command("set", design, f"name={name}")

    @rule()
    def fit_classes_in_fleet(self):
        with self.step("fit", "command", fleets={"red.yaml"}):
            command("fit", "red.yaml")

    @rule(design=st.sampled_from(CLASSES), hull=st.sampled_from([1, 3, 12]))
    def shrink_class(self, design, hull):
        with self.step("shrink class", "command", fleets=self.users(design)):
            command("set", design, f"hull={hull}")

    @rule(thrust=st.integers(2, 5))
    def edit_class_in_fleet(self, thrust):
        with self.step("edit class in fleet", "command"):
            command("set", "red.yaml", f"designs.0.thrust={thrust}")

    @rule(face=FACES, position=st.integers(0, 1), name=st.sampled_from(["Lance", "Dart", "Spear"]))
    def rename_battery(self, face, position, name):
        with self.step("rename battery", face):
            if face == "command":
                command("set", "lancer.yaml", f"batteries.{position}.name={name}")
            else:
                path = {"path": ["batteries", position, "name"]}
                self.on_screen(
                    face,
                    "design",
                    "lancer.yaml",
                    "set",
                    path,
                    {"chosen": f"batteries.{position}"},
                    value=name,
                )

    @rule(face=FACES, file=st.sampled_from(FLEETS))
    def refit(self, face, file):
        named = {file} if face == "command" else set(FLEETS)
        funds = {
            each: club.data_in(each)["funds"] for each in club.OPENING_FUNDS if each in self.rosters
        }
        before = self.ships
        with self.step("refit", face, fleets=named) as claim:
            if face == "command":
                command("fleet", "refit", file)
            else:
                self.on_screen(face, "fleet", file, "refit")
        for each, had in funds.items():
            own = (s for s in self.ships.values() if s.fleet == each and s.price)
            growth = sum(max(0, s.price - before[s.tag].price) for s in own)
            assert had - club.data_in(each)["funds"] >= growth, "a refit was free"
        if claim.was_made and face == "command":
            paid = self.saved()
            command("fleet", "refit", file)
            assert self.saved() == paid, "a refit was paid for twice"

    @rule(face=FACES, file=st.sampled_from(FLEETS))
    def make_variant(self, face, file):
        with self.step("variant", face, fleets=set(FLEETS) - club.OPENING_FUNDS.keys()):
            if face == "command":
                command("fleet", "refit", file, "--variant")
            else:
                self.on_screen(face, "fleet", file, "variant")

    # Newcomers and deletions

    @rule(face=FACES, name=st.sampled_from(["Equinox", "Warden", "Blue"]))
    def new_class(self, face, name):
        with self.step("new class", face):
            if face == "command":
                Path(".hullbox-schema.json").touch()  # an aid for editors, and no part of the step
                command("new", "full-thrust", name)
                Path(".hullbox-schema.json").unlink()
            else:
                scout = f"{{game: full-thrust, name: {name}, mass: 8, hull: 2, thrust: 6}}"
                self.tabs[face].go("home")
                self.tabs[face].attempt("take-text", value=scout)

    @rule(face=FACES, name=st.sampled_from(["Equinox", "Warden", "Blue"]))
    def import_spreadsheet(self, face, name):
        """Its classes have names that the club's fleets already use."""
        Path("navy.csv").write_text(f"Name,Mass,Hull,Thrust\n{name},8,2,6\n", encoding="utf-8")
        with self.step("import spreadsheet", face):
            if face == "command":
                command("import", "navy.csv", "--game", "full-thrust")
            else:
                self.tabs[face].go("spreadsheet", file="navy.csv", game="full-thrust")
                self.tabs[face].press("add-classes")

    @rule(design=st.sampled_from(CLASSES), text=st.sampled_from(["# Old\n\nIt sank.", "New"]))
    def write_background(self, design, text):
        """It is no refit, so it changes no fleet."""
        with self.step("background", "command"):
            command("set", design, f"background={text}")

    @rule(
        face=TABS,
        file=st.sampled_from([*CLASSES, *FULL_THRUST_FLEETS]),
        design=st.sampled_from(["Warden", "Blue"]),
    )
    def delete_and_bring_back(self, face, file, design):
        """While it is gone a newcomer takes its name, and a ship is bought."""
        was, tab = self.rosters, self.tabs[face]
        tags = {ship.tag for ship in was.get(file, ())}
        users = {
            f for f in was if file in CLASSES and Path(file).stem in str(club.data_in(f)["ships"])
        }
        with self.step("delete", face, fleets={file, *users}, removes=tags) as claim:
            self.on_screen(face, "design" if file in CLASSES else "fleet", file, "delete")
            notice, undo = tab.answer["notice"], tab.answer["undo"]
        if not claim.was_made:
            return
        assert file != "red.yaml", "the event's stock was deleted"
        assert all(
            club.data_in(each)["name"] in notice
            for each in users
            if not all(s.price for s in self.rosters[each])
        )
        if file in CLASSES:
            self.new_class(face, design)
        tab.go("home")
        if Path(file).exists():
            assert not users, "a newcomer took a name that a fleet still uses"
            assert "Undo that first" in tab.attempt("undo", step=undo)
            tab.do("undo")
        tab.do("undo", step=undo)
        self.look()
        assert self.rosters == was

    # Battles

    @rule(
        face=BATTLE_FACES,
        fleets=st.lists(st.sampled_from(FULL_THRUST_FLEETS), min_size=2, max_size=2, unique=True),
    )
    def begin_battle(self, face, fleets):
        if len(self.changes) > 1:
            return
        known = set(self.folder.glob("*.battle.json"))
        name = f"{sum(ACTS.values())}.battle.json"
        with self.step("begin battle", face):
            if face == "command":
                command("battle", "new", *fleets, "-o", name)
            elif face == "program":
                with suppress(HullboxError):
                    Battle(fleets).save(name)
            else:
                self.tabs[face].go("new-battle", fleets="\n".join(fleets))
                self.use(self.tabs[face], "new-battle")
        self.changes |= {new.name: {} for new in set(self.folder.glob("*.battle.json")) - known}

    @rule(face=FACES, which=ANY, number=ANY, what=st.sampled_from([1, 1, 2, "wreck"]))
    def mark_in_battle(self, face, which, number, what):
        battle, ship, added = self.ship_to_mark(face, which, number)
        if not ship:
            return
        with self.step("mark in battle", face, battle=battle, adds=(ship.tag, what)):
            if face == "command":
                setting = "destroyed=yes" if what == "wreck" else f"armour=+{what}"
                command("damage", ship.fleet, ship.id, "--set", setting, "--battle", battle)
                return
            tab = self.open_in_battle(face, battle, ship)
            if what == "wreck":
                self.use(tab, "lose", value="yes")
            else:
                box = f"armour-{ship.armour + added['armour'] + what}"
                tab.do(
                    "mark",
                    box=box,
                    on=True,
                    **json.loads(tab.page.having("data-marks")[0]["data-marks"]),
                )

    @rule(face=FACES, which=ANY, number=ANY, name=NAMES, is_overtaken=st.booleans())
    def mark_from_a_program(self, face, which, number, name, is_overtaken):
        """The program holds its battle open while someone else plays on, or renames a ship."""
        battle, ship, added = self.ship_to_mark(face, which, number)
        if not ship:
            return
        program = Battle.open(battle)
        program.mark(ship.id, f"armour-{ship.armour + added['armour'] + 1}")
        as_opened = Path(battle).read_bytes()
        if is_overtaken:
            self.next_turn(face, which)
        else:
            self.rename(face, number, name)
        is_stale = Path(battle).read_bytes() != as_opened
        step = self.step("mark from a program", "program", battle=battle, adds=(ship.tag, 1))
        with step as claim, suppress(HullboxError):
            program.save()
        assert claim.was_made or is_stale

    def ship_to_mark(self, face, which, number):
        """A battle, a ship in it that has room for more marks, and what it has had there so far."""
        if not self.changes:
            self.begin_battle(face, [pick(FULL_THRUST_FLEETS, which + n) for n in (0, 1)])
        battle = pick(self.changes, which)
        ship = battle and self.ship(number, self.fleets_of(battle))
        if not ship or ship.is_wreck or ship.in_reserve or not self.has_room(ship, 2):
            return battle, None, None
        added = self.changes[battle].get(ship.tag, Counter())
        return battle, None if added["wreck"] else ship, added

    def open_in_battle(self, face, battle, ship):
        tab = self.tabs[face]
        tab.go("battle", file=battle)
        side = self.fleets_of(battle).index(ship.fleet) + 1
        for chip in [
            each for each in tab.page.having("id") if each["id"].startswith(f"ship-{side}/")
        ]:
            tab.press(chip)
            if f"{ship.id} {ship.name}" in tab.page["table"]["aria-label"]:
                return tab
        raise AssertionError(f"{ship.name} is not in the battle")

    @rule(face=BATTLE_FACES, which=ANY)
    def next_turn(self, face, which):
        if battle := pick(self.changes, which):
            turn = club.battle_report(battle)["turn"]
            with self.step("next turn", face) as claim:
                if face == "command":
                    command("battle", "next", battle)
                elif face == "program":
                    program = Battle.open(battle)
                    program.next_turn()
                    program.save()
                else:
                    self.on_screen(face, "battle", battle, "next-turn")
            assert club.battle_report(battle)["turn"] == turn + claim.was_made

    @rule(which=ANY)
    def end_fire(self, which):
        if battle := pick(self.changes, which):
            turn = club.battle_report(battle)["turn"]
            with self.step("end fire", "program"):
                program = Battle.open(battle)
                program.end_fire()
                program.save()
            assert club.battle_report(battle)["turn"] == turn

    @rule(which=ANY)
    def throw_battle_away(self, which):
        if battle := pick(self.changes, which):
            del self.changes[battle]
            with self.step("throw away", "desk"):
                self.on_screen("desk", "aftermath", battle, "delete")

    @rule(face=BATTLE_FACES, which=ANY)
    def end_battle(self, face, which):
        if not (battle := pick(self.changes, which)):
            return
        changes, shown = self.changes.pop(battle), club.battle_report(battle)["fleets"]

        def adds_up(old, new):
            added = changes[old.tag]
            wanted = old._replace(
                armour=old.armour + added["armour"], is_wreck=old.is_wreck or bool(added["wreck"])
            )
            return new.marks == wanted.marks

        with self.step("end battle", face, marks=dict.fromkeys(changes, adds_up)) as claim:
            if face == "command":
                command("battle", "end", battle, "--as-marked")
            elif face == "program":
                Battle.open(battle).end(as_marked=True)
            else:
                self.on_screen(face, "aftermath", battle, "end", None, {"as_marked": "yes"})
        assert claim.was_made
        ended = club.battle_report(battle)["fleets"]
        assert [each["ships"] for each in ended] == [each["ships"] for each in shown]

    def foes(self, number, other):
        """Two ships of different fleets that could be on a table."""
        fielded = [
            ship
            for ship in self.ships.values()
            if ship.fleet in FULL_THRUST_FLEETS
            and ship.price
            and not (ship.is_wreck or ship.in_reserve)
        ]
        victor = pick(fielded, number)
        return victor, victor and pick((s for s in fielded if s.fleet != victor.fleet), other)

    @rule(face=BATTLE_FACES, number=ANY, other=ANY)
    def record_from_paper(self, face, number, other):
        victor, victim = self.foes(number, other)
        if not victim or not self.has_room(victor, 1):
            return
        fleets, name = [victor.fleet, victim.fleet], f"paper-{sum(ACTS.values())}.battle.json"
        marks = {
            victor.tag: lambda old, new: new.marks == (old.armour + 1, *old.marks[1:]),
            victim.tag: lambda _, new: new.is_wreck,
        }
        if face in self.tabs and not self.enter_from_paper(self.tabs[face], victor, victim):
            return
        with self.step("paper", face, marks=marks, kills={victor.tag: [victim.name]}) as claim:
            if face == "command":
                results = f"{victor.id}: armour=+1", f"{victim.id}: destroyed by {victor.id}"
                flags = ["--ship", results[0], "--ship", results[1], "--score", "1=999"]
                command("battle", "record", *fleets, *flags, "--as-marked", "-o", name)
            elif face == "program":
                with suppress(HullboxError):
                    battle = Battle.on_paper(fleets)
                    battle.record(victor.id, {"armour": "+1"})
                    battle.record(victim.id, by=victor.id)
                    battle.set_score("1", 999)
                    battle.end(name, as_marked=True)
            else:
                self.tabs[face].press("end")
        if claim.was_made:
            assert ": won, 999 to " in club.data_in(victor.fleet)["log"][-2]["text"]

    def enter_from_paper(self, tab, victor, victim):
        """Fill in the screen, all but its last press. Gives whether the fleets could be read."""
        tab.go("new-battle", fleets=f"{victor.fleet}\n{victim.fleet}")
        if tab.try_control(tab.page["record"]):
            return False

        def key_of(ship, side):
            fielded = [s for s in self.rosters[ship.fleet] if not (s.is_wreck or s.in_reserve)]
            keys = [json.loads(each["data-with"])["ship"] for each in tab.controls("fate")]
            return [key for key in keys if key.startswith(f"{side}/")][fielded.index(ship)]

        tab.do("count-losses", ship=key_of(victor, 1), section="track", name="armour", by=1)
        tab.do("fate", ship=key_of(victim, 2), value=f"destroyed by {key_of(victor, 1)}")
        tab.press("score-1", value="999")
        tab.view(as_marked="yes")
        return True

    # The event and the library

    @rule(
        face=TABS,
        players=st.lists(st.sampled_from(["North", "South", "East"]), min_size=1, unique=True),
        ships=st.integers(1, 3),
    )
    def send_entries(self, face, players, ships):
        tab = self.tabs[face]
        files = [
            {"name": "fleet.yaml", "data": b64encode(club.entry(each, "Patrol", ships)).decode()}
            for each in players
        ]
        with self.step("entries", face):
            tab.go("event", file="open.yaml")
            tab.do("take-files", files=files)
        self.entries |= dict.fromkeys(players, ships)
        self.check_entries()

    @rule(face=TABS)
    def withdraw_entry(self, face):
        tab = self.tabs[face]
        tab.go("event", file="open.yaml")
        for control in tab.controls("withdraw")[:1]:
            del self.entries[club.data_in(json.loads(control["data-with"])["entry"])["player"]]
            with self.step("withdraw", face):
                tab.press(control)
        self.check_entries()

    def check_entries(self):
        sent = map(club.data_in, self.folder.glob("open-entries/**/*.yaml"))
        assert sorted((each["player"], len(each["ships"])) for each in sent) == sorted(
            self.entries.items()
        )

    @rule(face=FACES, navy=st.sampled_from(["Harbour", "Reach"]))
    def shelve(self, face, navy):
        with self.step("shelve", face):
            if face == "command":
                (self.top / "fleet.yaml").write_text(club.source(navy), encoding="utf-8")
                command("library", "add", self.top / "fleet.yaml")
            else:
                self.tabs[face].go("library")
                self.tabs[face].drop({"fleet.yaml": club.source(navy).encode()})
        self.navies.add(navy)
        listed = command("library", "list")[1]
        assert [listed.count(f"{each} Scout") for each in self.navies] == [1] * len(self.navies)

    @rule(face=FACES, name=st.sampled_from(["fleet", "fleet-2"]))
    def unshelve(self, face, name):
        classes = json.loads(command("library", "list", "--json")[1])["classes"]
        with self.step("unshelve", face):
            if face == "command":
                command("library", "remove", name)
            else:
                self.tabs[face].go("library")
                self.use(self.tabs[face], "remove-source", {"source": name})
        self.navies -= {each["navy"] for each in classes if each["source"] == name}

    @rule(file=st.sampled_from(FULL_THRUST_FLEETS))
    def export(self, file):
        """The site's folder is outside the club's, and holds a file of the player's own."""
        own = self.top / "site" / "red.txt"
        own.parent.mkdir(exist_ok=True)
        own.write_text("My report", encoding="utf-8")
        with self.step("export", "command") as claim:
            command("export", file, "--to", "text", "--force", "-o", own.parent)
        assert not claim.was_made and own.read_text("utf-8") == "My report"
        assert not any(b"funds" in data for data in files_in(own.parent).values())

    # Interruptions

    @rule()
    def restart(self):
        self.app = App(DiskFolder(self.folder))
        for tab in self.tabs.values():
            tab.app = self.app

    @rule(number=ANY, other=ANY, action=st.sampled_from(["remove", "destroy"]))
    def act_from_a_stale_tab(self, number, other, action):
        """The phone opens a ship, the desk changes the roster, and then the phone acts."""
        if not (ship := self.ship(number)):
            return
        stale = self.open_ship("phone", ship)
        self.reorder("desk", other)
        self.remove("desk", other)
        claimed = {"removes": {ship.tag}, "marks": {ship.tag: lambda _, new: new.is_wreck}}
        with self.step("stale", "phone", fleets={ship.fleet}, **claimed) as claim:
            self.use(stale, action, value="yes")
            claim.removes = {ship.tag} if action == "remove" else set()

    @rule(number=ANY, other=ANY)
    def undo_by_notice_after_another(self, number, other):
        """A notice's Undo takes back its own step or nothing, whatever another device has done."""
        ship, desk = self.ship(number), self.tabs["desk"]
        if not ship or not any(ship.marks):
            return
        self.use(self.open_ship("desk", ship), "repair", {"how": "full"})
        if not (step := desk.answer.get("undo")):
            return
        self.look()
        repaired = self.ships[ship.tag]
        if (marked := self.ship(other)).tag != ship.tag and self.has_room(marked, 1):
            self.mark("phone", other, "armour")
        before = self.ships
        is_refused = desk.attempt("undo", step=step)
        self.look()
        assert self.ships == before | {ship.tag: repaired if is_refused else ship}

    @rule(
        file=st.sampled_from(FULL_THRUST_FLEETS),
        number=ANY,
        edit=st.sampled_from(["turn round", "rename", "comment"]),
    )
    def edit_fleet_by_hand(self, file, number, edit):
        if not self.rosters.get(file):
            return
        fleet = club.data_in(file)
        entries = [each for each in fleet["ships"] if isinstance(each, dict)]
        if edit == "turn round":
            # Ships that state neither a name of their own nor an id are known by their places.
            names = [ship.name for ship in self.rosters[file]]
            if all(e.get("id") or names.count(e.get("name")) == 1 for e in entries):
                fleet["ships"].reverse()
        elif edit == "rename" and entries:
            pick(entries, number)["name"] = f"Yew {sum(ACTS.values())}"
        with self.step(f"by hand: {edit}", "hand", fleets={file}, is_by_hand=True):
            Path(file).write_text(
                f"# {number}\n{yaml.safe_dump(fleet, sort_keys=False)}", encoding="utf-8"
            )

    @rule(tab=TABS, first=st.sampled_from([*FLEETS, *CLASSES]))
    def begin_a_trial(self, tab, first):
        """Whatever state the files are in, a trial answers or says why not, and changes none."""
        player, before = self.tabs[tab], self.saved()
        for poll in player.go("trial", first=first).having("data-poll"):
            player.download(poll["data-poll"])
        player.view()
        assert player.has("headline") or player.has("faults")
        assert self.saved() == before

    @rule(tab=TABS, design=st.sampled_from(CLASSES), enemy=st.sampled_from(["", *FLEETS]))
    def begin_to_improve(self, tab, design, enemy):
        """Nor does a search change any."""
        player, before = self.tabs[tab], self.saved()
        for poll in player.go("improve", file=design, against=enemy).having("data-poll"):
            player.download(poll["data-poll"])
        player.view()
        assert player.has("searching") or player.has("faults")
        assert self.saved() == before

    # The workshop

    def in_the_workshop(self, tab, kind, action, changes=(), **form):
        with self.step(kind, tab, fleets=set(changes)):
            self.tabs[tab].go("rules", file="house.yaml")
            self.tabs[tab].attempt(action, **form)

    @rule(tab=TABS, like=st.sampled_from(["beam", ""]), name=st.sampled_from(["Zap", "Rod"]))
    def invent(self, tab, like, name):
        self.in_the_workshop(tab, "invent", "new-system", name=name, like=like)
        form = {"item": f"systems.{name.lower()}", "value": "systems.beam"}
        self.in_the_workshop(tab, "counter", "stop", **form)

    @rule(tab=TABS, kind=st.sampled_from(["zap", "rod"]))
    def fit_an_invention(self, tab, kind):
        design = "classes/picket.yaml"
        form = {"item": f"systems.{kind}", "design": design}
        self.in_the_workshop(tab, "fit an invention", "put-on-a-ship", self.users(design), **form)

    @rule(tab=TABS, kind=st.sampled_from(["zap", "rod", "beam"]))
    def withdraw_an_invention(self, tab, kind):
        self.in_the_workshop(tab, "withdraw an invention", "remove-system", item=f"systems.{kind}")


def test_a_club_loses_nothing(request):
    minutes = request.config.getoption("--minutes")
    if not minutes:
        run_state_machine_as_test(Club, settings=settings(max_examples=8, stateful_step_count=30))
        assert sum(ACTS.values()) > 60
        return
    # To shrink a long run takes far longer than to read it.
    fresh = settings(
        derandomize=False, max_examples=10, stateful_step_count=80, phases=[Phase.generate]
    )
    end = time.monotonic() + 60 * minutes
    while time.monotonic() < end:
        run_state_machine_as_test(Club, settings=fresh)
    print(f"{sum(ACTS.values())} steps: {dict(ACTS.most_common())}")
