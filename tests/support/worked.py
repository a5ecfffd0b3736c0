"""Tables of worked examples, and a referee who plays them through the command.

Expected values come from the games' rules, never from what Hullbox prints.
"""

from fractions import Fraction
from math import comb
from types import SimpleNamespace

import pytest
import yaml


def examples(table):
    """Runs a test for each `row`. A line that starts with # is the reason for the row below it."""
    head, *lines = (line.strip() for line in table.strip().splitlines())
    names, rows, reason = [name.strip() for name in head.split("|")], [], {}
    for line in filter(None, lines):
        if line.startswith("#"):
            reason = {"why": line[2:]}
            continue
        cells = (cell.strip() for cell in line.split("|"))
        values = [int(cell) if cell.isdigit() else cell for cell in cells]
        row = reason | dict(zip(names, values, strict=True))
        title = " ".join(str(part) for part in (values[0], row.get("why", "")) if part != "")
        rows.append(pytest.param(SimpleNamespace(**row), id=title))
        reason = {}
    return pytest.mark.parametrize("row", rows)


def numbers(cell):
    return [float(Fraction(word)) for word in str(cell).split()]


def keys(cell):
    """`hull: 2, out: [pds]`, as a fleet file would have it."""
    return in_order(yaml.safe_load(f"{{{cell}}}"))


def in_order(damage):
    return {key: sorted(value) if key == "out" else value for key, value in damage.items()}


def chances(die):
    """An icepool die, to compare with a `distribution`."""
    return pytest.approx({str(n): float(die.probability(n)) for n in die if die.quantity(n)})


def assert_wears_down(profile, boxes, chance):
    """The ship lives while fewer than `boxes` of the rolls have hit its hull."""
    alive = [
        sum(comb(n, k) * chance**k * (1 - chance) ** (n - k) for k in range(min(boxes, n + 1)))
        for n in range(len(profile["survival"]))
    ]
    assert profile["survival"] == pytest.approx(alive)
    assert profile["mean_damage_to_destroy"] == pytest.approx(boxes / chance, abs=0.01)


class Referee:
    """Fires at a target called T, and keeps a fleet of one ship."""

    def __init__(self, hullbox, write, game):
        self.hullbox, self.write, self.game = hullbox, write, game

    def rules(self, **house):
        """Saves house rules, and returns the flag that applies them."""
        rules = {"kind": "rules", "game": self.game, "name": "House"} | house
        return f"--rules {self.write('house.yaml', rules)}"

    def attack(self, command, weapon, distance, target="", flags="", *more):
        aim = ("--range", distance, "--target", f"T:{target}" if target else "T")
        return self.hullbox(
            command, weapon, "--game", self.game, *aim, *flags.split(), *more, "--json"
        )

    def fire(self, weapon, distance, dice, target="", flags=""):
        """The attack must take just these dice."""
        result = self.attack("fire", weapon, distance, target, flags, "--dice", dice)
        assert result.status == 0, result.err
        assert result.json["dice"] == numbers(dice)
        return result.json

    def odds(self, weapon, distance, target="", flags=""):
        result = self.attack("odds", weapon, distance, target, flags)
        assert result.status == 0, result.err
        return result.json

    def launch(self, design, damage=""):
        ship = {"design": "Trial", "name": "Ship", "damage": keys(damage)}
        designs = [{"name": "Trial"} | design]
        self.write("f.yaml", {"game": self.game, "name": "F", "designs": designs, "ships": [ship]})

    def damage(self, hit, dice):
        return self.hullbox("damage", "f.yaml", "Ship", *str(hit).split(), "--dice", dice)

    def state(self):
        report = self.hullbox("check", "f.yaml", "--json")
        assert "over-damage" not in report.rules  # or the excess would be dropped unseen
        ship = report.json["fleets"][0]["ships"][0]
        return ship | {"damage": in_order(ship["damage"])}

    def assert_damage(self, design, row, flags=""):
        """From `before`, the `hit` takes just these `dice` and leaves the ship as in `after`."""
        self.launch(design, row.before)
        result = self.damage(f"{row.hit} {flags}", row.dice)
        assert result.status == 0, result.err
        assert "spare" not in result.err
        state, after = self.state(), keys(row.after)
        assert state["destroyed"] == after.pop("destroyed", False)
        assert {key: n for key, n in state["damage"].items() if key != "destroyed"} == after

    def assert_refused(self, design, row):
        self.launch(design, row.before)
        assert self.damage(row.hit, row.dice).status == 2
        assert self.state()["damage"] == keys(row.before)

    def assert_figures(self, design, row):
        self.launch(design, row.damage)
        state, expected = self.state(), keys(row.figures)
        assert state["destroyed"] == expected.pop("destroyed", False)
        assert {name: state["figures"][name] for name in expected} == expected

    def after_battle(self, design, damage):
        self.launch(design, damage)
        assert self.hullbox("repair", "f.yaml", "--after-battle").status == 0
        return self.state()["damage"]

    def profile(self, design, damage=""):
        """The ship's firepower and survival."""
        self.launch(design, damage)
        result = self.hullbox("odds", "f.yaml", "--json")
        assert result.status == 0, result.err
        return result.json["designs"][0]


def by_range(step, means):
    """Mean damage at each step of range, to compare with a ship's firepower."""
    return pytest.approx({str(step * n): mean for n, mean in enumerate(numbers(means), 1)})
