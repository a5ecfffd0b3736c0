"""The public way to fight a battle."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Self, Unpack

from designer._api import keywords
from designer._api.attacks import (
    AttackKeys,
    Odds,
    Range,
    Words,
    public_odds,
    read_dice,
    read_order,
    require_no_spare,
)
from designer._api.documents import key_path
from designer._api.paths import Paths, as_paths
from designer._api.results import Ship, public_ship
from designer.battle import actions
from designer.battle.apply import Result, apply
from designer.battle.attacks import attack_odds
from designer.battle.loaded import LoadedBattle
from designer.battle.log import LogStep
from designer.battle.orders import read_damage
from designer.campaign import paper_battles
from designer.combat.events import Event
from designer.edit import battles
from designer.edit.operation import Operation
from designer.findings import Place, bad_argument, input_error
from designer.saving.steps import save
from designer.views.battles import events_to_show
from designer.workspace.workspace import StrPath, Workspace, editing

_Dice = Sequence[int] | None


class Battle:
    """A battle between fleets, under the rules of a turn. It is in memory until it is saved.

    Ships are named by name or id. Each action returns its events. It uses the `dice` that it is
    given, or else the battle's own, which follow from `seed`. One that raises changes nothing.
    """

    def __init__(self, fleets: Paths, *, seed: int | None = None, rules: Paths = ()) -> None:
        self._rules = list(as_paths(rules))
        self._fleet_paths = [Path(path) for path in as_paths(fleets)]
        self._path: Path | None = None
        self._dice = read_dice(None, seed)
        workspace = Workspace(rules=self._rules)
        self._start_from(battles.battle_between(self._fleet_paths, Path(), workspace))

    @classmethod
    def open(cls, path: StrPath, *, seed: int | None = None, rules: Paths = ()) -> Self:
        """Go on with a battle that the app, the command or a program has saved."""
        battle = cls.__new__(cls)
        battle._rules = list(as_paths(rules))
        battle._path = Path(path)
        battle._dice = read_dice(None, seed)
        opened = battles.open_battle(battle._path, Workspace(rules=battle._rules))
        battle._fleet_paths = list(opened.fleet_paths)
        battle._start_from(opened.loaded)
        return battle

    @classmethod
    def on_paper(cls, fleets: Paths, *, date: str = "", rules: Paths = ()) -> Self:
        """Begin the record of a battle that was fought on paper. See `record` and `set_score`."""
        battle = cls(fleets, rules=rules)
        battle._start_from(paper_battles.on_paper(battle._saved, keywords.read("date", date)))
        return battle

    def _current(self) -> LoadedBattle:
        """Return the battle with all that has happened since it was saved."""
        after = self._saved.after(Result(self._state, self._unsaved_steps))
        return after.with_file(paper=self._paper)

    def _start_from(self, loaded: LoadedBattle) -> None:
        self._saved = loaded
        self._paper = loaded.file.paper
        self._state = loaded.state
        self._unsaved_steps: list[LogStep] = []

    # How it stands

    @property
    def turn(self) -> int:
        """The number of the present turn, from 1."""
        return self._state.turn

    @property
    def sides(self) -> tuple[tuple[Ship, ...], ...]:
        """The ships of each fleet that take part, with their damage."""
        sides: list[list[Ship]] = [[] for _ in self._saved.fleets]
        for state in self._state.states.values():
            sides[state.side].append(public_ship(state.ship))
        return tuple(map(tuple, sides))

    @property
    def scores(self) -> tuple[int | Fraction, ...]:
        """Each fleet's score."""
        return tuple(replace(self._saved.with_file(paper=self._paper), state=self._state).scores())

    def ship(self, ship: str) -> Ship:
        """Return one ship with its damage."""
        return public_ship(self._state.ship(self._key(ship)))

    def dials(self, ship: str) -> Mapping[str, int]:
        """Return where each of a ship's dials stands, such as its `velocity`."""
        return self._state.state(self._key(ship)).readings()

    def odds(
        self,
        firer: str,
        target: str,
        range: Range,
        *,
        near: Words = (),
        **options: Unpack[AttackKeys],
    ) -> Odds:
        """Return the exact odds of an attack."""
        order = self._order(firer, target, range, near, options)
        return public_odds(attack_odds(self._state, order)[0])

    # Actions

    def attack(
        self,
        firer: str,
        target: str,
        range: Range,
        *,
        near: Words = (),
        dice: _Dice = None,
        **options: Unpack[AttackKeys],
    ) -> list[Event]:
        """Have one ship attack another."""
        return self._play(self._order(firer, target, range, near, options), dice)

    def damage(
        self, ship: str, points: int, *, lose: Words = (), dice: _Dice = None, **options: object
    ) -> list[Event]:
        """Deal points of damage. Other keywords are the flags of `hullbox damage`, as `side`."""
        hit = read_damage(
            self._state, self._key(ship), points, options, keywords.read("lose", lose)
        )
        return self._play(hit, dice)

    def mark(self, ship: str, box: str, *, on: bool = True, dice: _Dice = None) -> list[Event]:
        """Mark a box of a ship's card, such as `hull-4`, and play what follows. Or clear it."""
        action = actions.MarkBox(
            self._key(ship), keywords.read("box", box), keywords.flag("on", on)
        )
        return self._play(action, dice)

    def order(self, ship: str, order: str) -> None:
        """Write a ship's order for the turn, such as `P2 +4`."""
        self._play(actions.WriteOrder(self._key(ship), keywords.read("order", order)))

    def set_dial(self, ship: str, dial: str, value: int) -> None:
        """Turn one of a ship's dials."""
        name = keywords.read("dial", dial)
        self._play(actions.SetDial(self._key(ship), name, keywords.read("value", value)))

    def send_parties(self, ship: str, system: str, count: int = 1) -> None:
        """Put damage control to work on a system. It is rolled for as the turn ends."""
        name = keywords.read("system", system)
        self._play(actions.SendParties(self._key(ship), name, keywords.read("count", count)))

    def roll_pending(self, *, dice: _Dice = None) -> list[Event]:
        """Finish whatever the app has left waiting for dice."""
        return self._play(actions.RollPending(), dice)

    def end_fire(self, *, dice: _Dice = None) -> list[Event]:
        """Bring simultaneous fire into effect, and make the checks that have waited for that."""
        return self._play(actions.EndFire(), dice)

    def next_turn(self, *, dice: _Dice = None) -> list[Event]:
        """End the turn."""
        return self._play(actions.NextTurn(), dice)

    # Results from paper

    def record(
        self,
        ship: str,
        damage: Mapping[str, object] | None = None,
        *,
        mark: Words = (),
        destroyed: bool = False,
        by: str | None = None,
        left: bool = False,
    ) -> None:
        """Copy a ship's card, with `damage` as `hullbox damage --set` takes it. No dice follow.

        `by` names the ship that destroyed it.
        """
        self._saved.require_under_way()
        entries = keywords.read("damage", damage or {}).items()
        result = paper_battles.ShipResult(
            entries=[(key_path(key), value) for key, value in entries],
            boxes=keywords.read("mark", mark),
        )
        if by or keywords.flag("destroyed", destroyed):
            result = result._replace(fate="destroyed", killer=self._key(by) if by else "")
        if keywords.flag("left", left):
            if result.fate:
                raise bad_argument("left", "a ship is destroyed or has left, and not both.")
            result = result._replace(fate="left")
        self._keep(paper_battles.apply_result(self._state, self._key(ship), result))

    def set_score(self, fleet: str, score: int | Fraction | None) -> None:
        """Give a fleet of a battle on paper a score of your own. None goes back to the game's."""
        self._saved.require_under_way()
        side = self._saved.find_side(keywords.read("fleet", fleet))
        own = None if score is None else keywords.read("score", score)
        self._paper = paper_battles.with_score(self._current(), side, own).file.paper

    # Its file

    def save(self, path: StrPath | None = None) -> None:
        """Write the battle's file, as one step that can be undone. No fleet changes.

        A new battle needs a `path` that is free. After that it is saved in the same place, unless
        something else has changed the file meanwhile.
        """
        target = self._path if path is None else Path(path)
        if target is None:
            raise input_error("bad-option", "this battle has no file yet. Give save() a path.")
        if self._path not in (None, target):
            message = "this battle is saved here already. Two copies could both be ended."
            raise input_error("bad-option", message, Place(str(self._path)))
        with editing(rules=self._rules) as workspace:
            after = self._current()
            if self._path is None:
                folder = workspace.folder_of(target)
                fleets = [workspace.reference(each, folder) for each in self._fleet_paths]
                after = after.with_file(fleets=fleets)
                save(battles.begin(after.file, target, workspace), workspace)
            else:
                save(self._update(target, after, workspace), workspace)
        self._path = target
        self._start_from(battles.open_battle(target, Workspace(rules=self._rules)).loaded)

    def _update(self, path: Path, after: LoadedBattle, workspace: Workspace) -> Operation:
        opened = battles.open_battle(path, workspace)
        if opened.loaded.file != self._saved.file:
            message = (
                "this battle has changed since it was opened. Open it again. Nothing was saved."
            )
            raise input_error("changed", message, Place(str(path)))
        return opened.operation(after)

    def end(self, path: StrPath | None = None, *, as_marked: bool = False) -> None:
        """Save the battle, and write its damage and its kills to the fleets.

        One that has never been saved needs a `path`, and all of that is then one step.
        """
        if self._state.pending:
            message = "there are dice to roll first. Call roll_pending(), or settle it in the app."
            raise input_error("due", message)
        with_repairs = not keywords.flag("as_marked", as_marked)
        if self._state.awaits_checks:
            self.end_fire()
        if self._path or path is None:
            self.save(path)
        target = self._path or Path(path or "")
        with editing(rules=self._rules) as workspace:
            if self._path:
                operation = battles.end(battles.open_battle(target, workspace), with_repairs)
            else:
                operation = battles.begin_and_end(
                    self._current(), target, self._fleet_paths, workspace, with_repairs
                )
            save(operation, workspace)
        self._path = target
        self._start_from(battles.open_battle(target, Workspace(rules=self._rules)).loaded)

    def _play(self, action: actions.Action, dice: _Dice = None) -> list[Event]:
        self._saved.require_under_way()
        rolls = self._dice if dice is None else read_dice(dice, seed=None)
        result = apply(self._state, action, rolls)
        require_no_spare(rolls)
        self._keep(result)
        return events_to_show(result)

    def _keep(self, result: Result) -> None:
        self._state = result.battle
        self._unsaved_steps += result.steps

    def _order(
        self, firer: str, target: str, distance: Range, near: Words, options: AttackKeys
    ) -> actions.AttackOrder:
        keys = list(map(self._key, (firer, target, *keywords.read("near", near))))
        return read_order(self._state, keys, distance, options)

    def _key(self, wanted: str) -> str:
        """Return the key of the ship that has this name, id or key."""
        return self._saved.find(keywords.read("ship", wanted))
