"""A battle on a table, for tests of the rules of a turn. Ships go by their names.

The tests reach the engine only through this driver, so they outlast any change to its insides.
"""

import json
from typing import NamedTuple

import pytest

from designer import Document, HullboxError
from designer.fleet.battle import Battle, Due
from designer.play import dues, targeting, turns
from designer.play.actions import Assault
from designer.play.mustering import muster, new_battle
from designer.rules.dice import Dice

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


def _fleet(game, number, side, files):
    designs, ships = [], []
    for name, keys in side.items():
        design = {key: value for key, value in keys.items() if key not in SHIP_KEYS}
        own = {key: value for key, value in keys.items() if key in SHIP_KEYS}
        designs.append({"name": f"{name} class"} | design)
        ships.append({"name": name, "design": f"{name} class"} | own)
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
        self._fleets = [_fleet(game, n, side, files or {}) for n, side in enumerate(sides)]
        record = new_battle({f"side-{n}.yaml": fleet for n, fleet in enumerate(self._fleets)})
        self._fight = muster(record, self._fleets)
        self._keys = {ship.name: key for key, ship in self._fight.ships.items()}

    def _save(self, fight, dice=None):
        """Each step goes through the battle's file, as it does in play."""
        self._fight = muster(Battle.read(fight.record.encoded(), "t.battle.json"), self._fleets)
        if dice is not None:
            self.roll(dice)
            assert not self.pending, f"still asked for {self.asked}"

    def _assault(self, firer, target, distance, weapons="", at="", near="", **options):
        """`weapons` are parted by commas. Options: arc, side, defenders, given."""
        return Assault(
            firer=self._keys[firer],
            target=self._keys[target],
            range=distance,
            weapons=[weapon.strip() for weapon in weapons.split(",") if weapon],
            at=at.split(),
            near=[self._keys[name] for name in near.split()],
            **options,
        )

    def _attack(self, *aim, **options):
        return dues.attack_due(targeting.as_ordered(self._fight, self._assault(*aim, **options)))

    # What players do

    def attack(self, firer, target, distance, weapons="", dice=None, **options):
        """With no `weapons`, all fire that usually would."""
        due = self._attack(firer, target, distance, weapons, **options)
        self._save(dues.begin(self._fight, due), dice)

    def attack_unasked(self, firer, target, distance, weapons="", dice="", **options):
        """An attack as the command makes it: all its dice at once, and the usual choices."""
        due = self._attack(firer, target, distance, weapons, **options)
        rolls = Dice(_faces(dice))
        self._save(dues.play_through(self._fight, due, rolls)[0])
        assert not rolls.spare

    def hit(self, ship, points, dice=None, **given):
        due = Due(what="hit", ship=self._keys[ship], points=points, given=given)
        self._save(dues.begin(self._fight, due), dice)

    def mark(self, ship, *boxes):
        for box in boxes:
            self._save(turns.mark(self._fight, self._keys[ship], box, True))

    def clear(self, ship, box):
        self._save(turns.mark(self._fight, self._keys[ship], box, False))

    def set_lost(self, ship, is_lost=True):
        self._save(turns.set_lost(self._fight, self._keys[ship], is_lost))

    def order(self, ship, order):
        self._save(turns.set_order(self._fight, self._keys[ship], order))

    def set_dial(self, ship, dial, value):
        self._save(turns.set_dial(self._fight, self._keys[ship], dial, value))

    def send_parties(self, ship, system, count):
        self._save(turns.set_parties(self._fight, self._keys[ship], system, count))

    def next_turn(self, dice=None):
        self._save(turns.next_turn(self._fight), dice)

    # Answers, each to the first thing that is pending

    @property
    def _due(self):
        assert self._fight.record.due, "nothing is pending"
        return self._fight.record.due[0]

    def roll(self, dice):
        """Give dice one by one. Each must be needed."""
        for face in _faces(dice):
            assert not self.asked.options, f"a choice is asked for, and not the die {face}"
            self._fight = dues.answer(self._fight, self._due, [face])
        self._save(self._fight)

    def answer(self, dice):
        """Give dice all at once, whether or not so many are needed."""
        self._save(dues.answer(self._fight, self._due, _faces(dice)))

    def roll_for_me(self):
        self._save(dues.answer(self._fight, self._due, roll_the_rest=True))

    def play_pending(self, dice):
        """Settle all that is pending as the command does, with these dice and the usual choices."""
        rolls = Dice(_faces(dice))
        self._save(dues.play_all(self._fight, rolls))
        assert not rolls.spare

    def choose(self, *options):
        for option in options:
            self._save(dues.answer(self._fight, self._due, lose=[option]))

    def tick(self, system, has_failed=True):
        index = [name for name, _ in self.asked.checks].index(system)
        self._save(dues.tick(self._fight, self._due, index, has_failed))

    def finish_checks(self, *failed):
        """Tick these too, and say that all the others have held."""
        for system in failed:
            self.tick(system)
        results = [index in self._due.ticked for index in range(len(self.asked.checks))]
        self._save(dues.answer(self._fight, self._due, results))

    def call_off(self):
        self._save(dues.call_off(self._fight, self._due))

    # The state

    @property
    def turn(self):
        return self._fight.record.turn

    @property
    def pending(self):
        """Each as (attack, hit, marks or repairs; its ship)."""
        return [(due.what, self._fight.ship(due.ship).name) for due in self._fight.record.due]

    @property
    def asked(self):
        question = dues.question(self._fight, self._due)
        if question.options:
            return Asked(options=tuple(question.options))
        if question.checks:
            return Asked(checks=tuple(map(tuple, question.checks)))
        return Asked(dice=f"{question.number}d{question.sides}")

    @property
    def logged_dice(self):
        """The turn and the dice of each step that had any."""
        return [(entry.turn, entry.dice) for entry in self._fight.record.log if entry.dice]

    @property
    def losses(self):
        return sorted(self._fight.ship(key).name for key in self._fight.losses())

    @property
    def scores(self):
        return [self._fight.score(side) for side in range(len(self._fleets))]

    def killer(self, ship):
        key = self._fight.standing(self._keys[ship]).killer
        return self._fight.ship(key).name if key else None

    def damage(self, ship):
        """The count on each track, what is `out` in order of name, and what is `spent`."""
        record = self._fight.ship(self._keys[ship]).damage.as_data()
        record.pop("destroyed", None)
        if "out" in record:
            record["out"] = sorted(record["out"])
        return record

    def figure(self, ship, name):
        return self._fight.ship(self._keys[ship]).status.figures[name]

    def dials(self, ship):
        return self._fight.readings(self._keys[ship])

    def order_of(self, ship):
        return self._fight.standing(self._keys[ship]).order

    def order_is_legal(self, ship):
        return not self._fight.standing(self._keys[ship]).order_fault

    def parties(self, ship):
        return self._fight.standing(self._keys[ship]).parties

    def mendable(self, ship):
        return sorted(self._fight.upkeep.mendable(self._fight.ship(self._keys[ship])))

    def firing(self, *aim, **options):
        """What would fire in an attack that names no weapons."""
        return list(targeting.planned(self._fight, self._assault(*aim, **options)).firing)

    def held(self, *aim, **options):
        """Why each weapon that cannot fire in that attack cannot."""
        plan = targeting.planned(self._fight, self._assault(*aim, **options))
        return {mount.key: mount.trouble for mount in plan.mounts if mount.trouble}

    def defending(self, *aim, **options):
        """The target's point defence that would fire unless its owner said otherwise."""
        return list(targeting.as_ordered(self._fight, self._assault(*aim, **options)).guarding)

    def may_defend(self, *aim):
        """All of the target's that its owner could have fire at that attack."""
        plan = targeting.as_ordered(self._fight, self._assault(*aim))
        return [guard.key for guard in plan.guards if not guard.trouble]

    def aims(self, *aim):
        """The target's craft and systems that can be aimed at."""
        return sorted(targeting.planned(self._fight, self._assault(*aim)).aims)
