"""Damage to a Delta Vector ship: each hit ticks a row of its chart."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from designer.combat.damage_rules import (
    DamageRules,
    PointByPointDamage,
    RolledVolleys,
    Volleys,
    blows_in,
)
from designer.combat.events import Common, EventCode
from designer.combat.options import DamageOptions
from designer.combat.stages import Blow
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.files.model import About, Flag, Line, Several
from designer.games.delta_vector.construction import HALVING_CHOICES
from designer.games.delta_vector.guns import VectorAim
from designer.games.delta_vector.model import GameRules, ShipDesign, Vessel
from designer.games.delta_vector.status import (
    chart_of_ship,
    is_delayed_by_spare,
    must_choose_halving,
)
from designer.games.delta_vector.survival import survival
from designer.games.delta_vector.weapons import VectorAttack, half_fire_rows
from designer.rules.chart import Row
from designer.text.words import join_words

_Wounds = Wounds[ShipDesign, GameRules]

_HIGHEST_HIT_DIE = 12


class _Event(EventCode):
    CHART_ROLLS_TAKEN = "hit", "{ship} takes {amount:chart roll}"
    SUPERFICIAL = "told", "rolled {roll}: superficial"
    ROW_FULL = "told", "rolled {roll}: {row} is full, so "
    STAGE_REACHED = "told", "{row}: {effect}"
    STAGE_WAITS = "told", "{row}: {effect}, once its spare has gone the same way"
    EXPLOSION = "told", "rolled {roll}, and it explodes"
    NO_EXPLOSION = "told", "rolled {roll}: no explosion"
    CHART_IS_FATAL = "told", "the chart says so"
    THRUST_HALVED = "lost", "its thrust is halved"
    SHIELDS_HALVED = "lost", "its shields are halved"
    HALVING_DUE = "yours", "left to you: Choose what to halve, and record {effects} as out"
    ODD_WEAPON_FIRED = (
        "yours",
        "left to you: Half fire is not defined for an odd weapon, so it fired in full",
    )


class ChartRolls(DamageOptions):
    """Rolls on a ship's chart."""

    pushed: Annotated[Flag, About("The ship has pushed its reactor, so a hit fills its row")] = (
        False
    )
    lose: Annotated[Several[Line], About("thrust or shields, if one of them must be halved")] = ()


class VectorDamage(PointByPointDamage[ShipDesign, GameRules, VectorAim, ChartRolls]):
    """Each blow is one hit. Its `kind` is the to-hit roll behind it, if that is known."""

    options_model = ChartRolls
    taken = _Event.CHART_ROLLS_TAKEN

    def take(
        self, wounds: _Wounds, blows: Sequence[Blow], dice: Dice, fills_rows: bool = False
    ) -> None:
        for blow in blows:
            if wounds.damage.destroyed:
                return
            roll, row = _roll_location(wounds.before, blow, dice)
            if row.boxes:
                _tick(wounds, roll, row, dice, fills_rows)
            else:
                wounds.report(_Event.SUPERFICIAL, roll=roll)

    def deal(self, wounds: _Wounds, options: ChartRolls, dice: Dice) -> None:
        self.take(wounds, [Blow(1)] * options.points, dice, fills_rows=options.pushed)

    def resolve(self, attack: VectorAttack, rolled: RolledVolleys, dice: Dice) -> None:
        for row in half_fire_rows(attack):
            if 2 * len(attack.weapons.keys() & row) > len(row):
                attack.firer.events.add_once(_Event.ODD_WEAPON_FIRED())
        blows = blows_in(rolled)
        attack.target.report(self.taken, amount=len(blows))
        if len(dice.spare) >= len(blows):  # the player has given a further die for each hit
            blows = [Blow(1)] * len(blows)
        self.take(attack.target, blows, dice)

    def follow_marks(self, wounds: _Wounds, track: str, boxes: range, dice: Dice) -> None:
        for row in chart_of_ship(wounds.before).rows:
            if row.system == track:
                _apply_stage(wounds, row, boxes.start - 1, dice)

    def survival(self, ship: Vessel, side: str, until: int | None = None) -> list[Fraction]:
        """A chart of many rows has too many states for the general chain, so this counts them."""
        return survival(ship, until)

    def kill_chance(self, volleys: Volleys) -> Fraction | None:
        target = volleys[0].group.target
        if target and _goes_by_hit_roll(target):  # the hits of one shot all fall on one row
            return DamageRules.kill_chance(self, volleys)
        return super().kill_chance(volleys)


def _goes_by_hit_roll(ship: Vessel) -> bool:
    return bool(ship.rules.by_hit_roll(ship.design.chart))


def _roll_location(ship: Vessel, blow: Blow, dice: Dice) -> tuple[int, Row]:
    """Return the roll for a hit's location, and the row that it leads to."""
    chart = chart_of_ship(ship)
    if not _goes_by_hit_roll(ship):
        roll = sum(dice.rolls(chart.dice, "the location", chart.die))
        return roll, chart.row(roll)
    if isinstance(blow.kind, int):
        roll = blow.kind
    else:
        roll = dice.roll("the to-hit roll", _HIGHEST_HIT_DIE)
    return roll, chart.row((roll - 1) % chart.die + 1)


def _tick(wounds: _Wounds, roll: int, rolled_row: Row, dice: Dice, fills_row: bool) -> None:
    """Tick the row that was rolled, or if that is full, the next that has room."""
    rows = chart_of_ship(wounds.before).rows
    index = rows.index(rolled_row)
    row = next(each for each in rows[index:] + rows[:index] if wounds.left(each.system))
    if row is rolled_row:
        cause = Common.LOCATION_ROLLED(roll=roll)
    else:
        cause = _Event.ROW_FULL(roll=roll, row=rolled_row.system)
    ticks_before = wounds.damage.on(row.system)
    wounds.mark(row.system, row.boxes if fills_row else 1, cause)
    _apply_stage(wounds, row, ticks_before, dice)


def _apply_stage(wounds: _Wounds, row: Row, ticks_before: int, dice: Dice) -> None:
    """Apply the last stage that a row's new ticks have reached, and end the ship if it must."""
    ticks = wounds.damage.on(row.system)
    reached = [stage for stage in row.stages if ticks_before < stage.at <= ticks]
    if reached:
        stage = reached[-1]
        code = _Event.STAGE_WAITS if is_delayed_by_spare(wounds.ship, row) else _Event.STAGE_REACHED
        wounds.report(code, row=row.title, effect=stage.effect)
        if stage.explodes:
            roll = dice.roll(f"the explosion of {row.system}")
            if roll >= stage.explodes:
                wounds.destroy(_Event.EXPLOSION(roll=roll))
                return
            wounds.report(_Event.NO_EXPLOSION, roll=roll)
    if wounds.ship.destroyed:
        wounds.destroy(_Event.CHART_IS_FATAL())
    elif reached and must_choose_halving(wounds.ship):
        _halve_something(wounds)


def _halve_something(wounds: _Wounds) -> None:
    """Halve thrust or shields, as the owner chooses, unless one is halved already."""
    if any(map(wounds.ship.lost, HALVING_CHOICES.values())):
        return
    choice = wounds.choose("what to halve", list(HALVING_CHOICES))
    if choice is None:
        wounds.events.add_once(_Event.HALVING_DUE(effects=join_words(HALVING_CHOICES.values())))
    else:
        code = _Event.THRUST_HALVED if choice == "thrust" else _Event.SHIELDS_HALVED
        wounds.lose(HALVING_CHOICES[choice], code)
