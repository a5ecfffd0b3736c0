"""A battle on a table, for tests of the rules of a turn. Ships go by their names.

The tests reach the engine only through this driver, so they outlast any change to its insides.
"""

import json
from typing import NamedTuple

import pytest

from designer import Document, HullboxError
from designer.battle import actions, pending
from designer.battle.file import BattleFile
from designer.battle.loading import load_battle, new_battle
from designer.battle.orders import read_attack, read_damage
from designer.battle.planning import plan_attack
from designer.dice.roller import Dice

SHIP_KEYS = ("damage", "loadout")


class Asked(NamedTuple):
    """What the players are asked for: dice, checks as (system, roll that fails), or a choice."""

    dice: str = ""
    checks: tuple = ()
    options: tuple = ()


def refused(phrase=None):
    """The step inside must be refused, with this phrase in the reason if one is given."""
    return pytest.raises(HullboxError, match=phrase)


def _faces(dice):
    return [int(face) for face in str(dice).split()]


def fleet_of(game, number, side, files):
    designs, ships = [], []
    for name, keys in side.items():
        design = {key: value for key, value in keys.items() if key not in SHIP_KEYS}
        own = {key: value for key, value in keys.items() if key in SHIP_KEYS}
        designs.append({"name": f"{name} class"} | design)
        ships.append({"name": str(name), "design": f"{name} class"} | own)
    text = json.dumps({"game": game, "name": f"Side {number}", "designs": designs, "ships": ships})
    reading = Document(text, name=f"side-{number}.yaml", files=files)._read()
    reading.require_readable()  # a design need not be legal, so that it can be just what is tested
    return reading.fleets[0]


class Table:
    """Each side maps its ships' names to their designs, with any `damage` and `loadout`.

    A step that is given `dice` must take just those, and leave nothing pending. With none, it
    waits for `roll`, `answer`, `tick` or `choose`.
    """

    def __init__(self, game, *sides, files=None):
        self._fleets = [fleet_of(game, n, side, files or {}) for n, side in enumerate(sides)]
        self._loaded = new_battle({f"side-{n}.yaml": f for n, f in enumerate(self._fleets)})
        self._keys = {ship.name: key for key, ship in self._battle.ships.items()}

    @property
    def _battle(self):
        return self._loaded.state

    def _state(self, ship):
        return self._battle.state(self._keys[ship])

    def _play(self, action, dice=None, ask="dice", given=None):
        """Each step goes through the battle's file, as it does in play."""
        rolls = Dice(None if given is None else _faces(given))
        after, _ = self._loaded.play(action, rolls, ask)
        assert not rolls.spare
        file = BattleFile.read(after.file.encoded(), "t.battle.json")
        self._loaded = load_battle(file, self._fleets)
        if dice is not None:
            self.roll(dice)
            assert not self.pending, f"still asked for {self.asked}"

    def _order(self, firer, target, distance, weapons="", at="", near="", **options):
        """`weapons` are parted by commas. Options: arc, side, defenders, given."""
        return read_attack(
            self._battle,
            self._keys[firer],
            self._keys[target],
            distance,
            weapons=[weapon.strip() for weapon in weapons.split(",") if weapon],
            at=at.split(),
            near=[self._keys[name] for name in near.split()],
            **options,
        )

    def _plan(self, *aim, **options):
        """The attack as the app's form has it, with just the weapons that are named, if any are."""
        order = self._order(*aim, **options)
        usual = plan_attack(self._battle, order)
        if order.weapons is None:
            return usual
        ticked = {w.key for w in usual.weapons if w.by_default and not w.fires_in_own_phase}
        return plan_attack(self._battle, order, ticked ^ set(order.weapons), firings=order.weapons)

    # What players do

    def attack(self, firer, target, distance, weapons="", dice=None, **options):
        """With no `weapons`, all fire that usually would."""
        self._play(self._order(firer, target, distance, weapons, **options), dice)

    def attack_unasked(self, firer, target, distance, weapons="", dice="", **options):
        """An attack as the command makes it: all its dice at once, and the usual choices."""
        order = self._order(firer, target, distance, weapons, **options)
        self._play(order, ask="nothing", given=dice)

    def hit(self, ship, points, dice=None, **given):
        self._play(read_damage(self._battle, self._keys[ship], points, given), dice)

    def mark(self, ship, *boxes):
        for box in boxes:
            self._play(actions.MarkBox(self._keys[ship], box))

    def clear(self, ship, box):
        self._play(actions.MarkBox(self._keys[ship], box, is_marked=False))

    def set_lost(self, ship, is_lost=True):
        self._play(actions.SetLost(self._keys[ship], is_lost))

    def order(self, ship, order):
        self._play(actions.WriteOrder(self._keys[ship], order))

    def set_dial(self, ship, dial, value):
        self._play(actions.SetDial(self._keys[ship], dial, value))

    def send_parties(self, ship, system, count):
        self._play(actions.SendParties(self._keys[ship], system, count))

    def end_fire(self, dice=None):
        self._play(actions.EndFire(), dice)

    def next_turn(self, dice=None):
        self._play(actions.NextTurn(), dice)

    # Answers, each to the first thing that is pending

    @property
    def _first(self):
        assert self._battle.pending, "nothing is pending"
        return self._battle.pending[0]

    def roll(self, dice):
        """Give dice one by one. Each must be needed."""
        for face in _faces(dice):
            assert not self.asked.options, f"a choice is asked for, and not the die {face}"
            self.answer(face)

    def answer(self, dice):
        """Give dice all at once, whether or not so many are needed."""
        self._play(actions.Answer(self._first.number, _faces(dice)))

    def roll_for_me(self):
        self._play(actions.Answer(self._first.number, roll_the_rest=True))

    def play_pending(self, dice):
        """Settle all that is pending as the command does, with these dice and the usual choices."""
        self._play(actions.RollPending(), ask="nothing", given=dice)

    def choose(self, *options):
        for option in options:
            self._play(actions.Answer(self._first.number, lose=[option]))

    def tick(self, system, has_failed=True):
        index = [name for name, _ in self.asked.checks].index(system)
        self._play(actions.TickCheck(self._first.number, index, has_failed))

    def finish_checks(self, *failed):
        """Tick these too, and say that all the others have held."""
        for system in failed:
            self.tick(system)
        results = [index in self._first.ticked for index in range(len(self.asked.checks))]
        self._play(actions.Answer(self._first.number, results))

    def call_off(self):
        self._play(actions.CallOff(self._first.number))

    # The state

    @property
    def turn(self):
        return self._battle.turn

    @property
    def pending(self):
        """Each as (attack, hit, marks, checks or repairs; its ship)."""
        waiting = [each.action for each in self._battle.pending]
        return [(action.kind, self._battle.name_of(action.ship)) for action in waiting]

    @property
    def asked(self):
        question = pending.question(self._battle, self._first)
        if question.options:
            return Asked(options=tuple(question.options))
        if question.checks:
            return Asked(checks=tuple(map(tuple, question.checks)))
        return Asked(dice=f"{question.number}d{question.sides}")

    @property
    def log(self):
        return self._loaded.file.log

    @property
    def logged_dice(self):
        """The turn and the dice of each step that had any."""
        return [(entry.turn, entry.dice) for entry in self.log if entry.dice]

    @property
    def losses(self):
        return sorted(map(self._battle.name_of, self._battle.losses()))

    @property
    def scores(self):
        return [self._battle.score(side) for side in range(len(self._fleets))]

    def killer(self, ship):
        key = self._state(ship).killer
        return self._battle.name_of(key) if key else None

    def damage(self, ship):
        """The count on each track, what is `out` in order of name, and what is `spent`."""
        record = self._state(ship).ship.damage.as_data()
        record.pop("destroyed", None)
        if "out" in record:
            record["out"] = sorted(record["out"])
        return record

    def figure(self, ship, name):
        return self._state(ship).ship.status.figures[name]

    def dials(self, ship):
        return self._state(ship).readings()

    def order_of(self, ship):
        return self._state(ship).order

    def order_is_legal(self, ship):
        return not self._state(ship).order_fault

    def parties(self, ship):
        return self._state(ship).parties

    def mendable(self, ship):
        return sorted(self._state(ship).repairable())

    def firing(self, *aim, **options):
        """What would fire in an attack that names no weapons."""
        return list(self._plan(*aim, **options).order.weapons)

    def held(self, *aim, **options):
        """Why each weapon that cannot fire in that attack cannot."""
        weapons = self._plan(*aim, **options).weapons
        return {weapon.key: weapon.blocked_by for weapon in weapons if weapon.blocked_by}

    def defending(self, *aim, **options):
        """The target's point defence that would fire unless its owner said otherwise."""
        return list(self._plan(*aim, **options).order.defenders or ())

    def may_defend(self, *aim):
        """All of the target's that its owner could have fire at that attack."""
        return [guard.key for guard in self._plan(*aim).point_defence if not guard.blocked_by]

    def aims(self, *aim):
        """The target's craft and systems that can be aimed at."""
        return sorted(self._plan(*aim).aim_points)
