"""The two interpreters of stages: the roller's order of dice, and odds that agree with it."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from designer.combat.events import Common, EventCode, Events
from designer.combat.odds import mean_damage, total_odds
from designer.combat.rolling import roll_stages
from designer.combat.stages import MISS, Blow, Effect, Outcome, Roll, Step, Total, afterwards
from designer.dice.enumeration import TooMuchWorkError, WorkLimit, enumerate_outcomes
from designer.dice.expression import DiceExpression
from designer.dice.roller import Dice

D2 = DiceExpression((2,))


class Said(EventCode):
    ROLLED = "rolled", "{step}: {dice:dice} for {amount}"


def step(order, name):
    return Step((order,), name, Said.ROLLED(step=name))


def roll(stages, faces):
    dice, events = Dice(faces), Events()
    blows, effects = roll_stages(stages, dice, events)
    assert not dice.spare
    return [blow.points for blow in blows], effects, list(map(str, events))


def torpedo():
    """It hits on 4 or more, for a d6."""
    damage = Roll(step(2, "damage"), lambda face: Outcome(face, [Blow(face)]))
    return Roll(step(1, "hit"), lambda face: Outcome(1, [damage]) if face >= 4 else MISS)


def exploding(most_repeats=0):
    """A 5 scores 1. A 6 scores 2, and rolls again."""

    def outcome(face):
        points = max(0, face - 4)
        return Outcome(points, [Blow(points)], again=die if face == 6 else None)

    die = Roll(step(1, "die"), outcome, most_repeats=most_repeats)
    return die


def test_all_the_dice_of_a_step_are_rolled_before_the_next_steps():
    points, _, events = roll([torpedo()] * 3, [4, 1, 6, 2, 5])
    assert points == [2, 5]
    assert events == ["hit: 4 1 6 for 2", "damage: 2 5 for 7"]


def test_a_step_that_nothing_reaches_is_not_reported():
    assert roll([torpedo()], [3]) == ([], [], ["hit: 3 for 0"])


def test_repeats_are_rolled_round_by_round_and_have_no_limit():
    points, _, events = roll([exploding()] * 2, [6, 6, 6, 1, 5])
    assert sum(points) == 7
    assert events == ["die: 6 6 for 4", "die: 6 1 for 2", "die: 5 for 1"]


def test_a_total_waits_for_all_its_dice_and_passes_on_only_their_effects():
    stages = [Total([torpedo(), torpedo(), Effect("seen")], lambda points: [Blow(10 * points)])]
    assert roll(stages, [4, 4, 1, 2])[:2] == ([30], [Effect("seen")])


def test_an_event_is_reported_once_however_many_dice_lead_to_it():
    hit, last = Common.TOLD(text="a hit"), Common.TOLD(text="the end")
    die = Roll(step(1, "die"), lambda face: Outcome(then=[hit]))
    assert roll([afterwards(last), die, die], [1, 2])[2] == ["die: 1 2 for 0", "a hit", "the end"]


def test_a_distribution_stops_at_the_most_repeats_and_the_mean_does_not():
    assert total_odds([exploding(most_repeats=1)]).chances() == {
        0: Fraction(4, 6),
        1: Fraction(1, 6),
        2: Fraction(4, 36),
        3: Fraction(1, 36),
        4: Fraction(1, 36),
    }
    assert mean_damage([exploding(most_repeats=1)] * 2) == 2 * Fraction(3, 5)  # m = (3 + m) / 6


def rolls_of(inner):
    def make(order, outcomes):
        return Roll(Step((order,), "a die"), lambda face: Outcome(then=outcomes[face - 1]), D2)

    return st.builds(make, st.integers(0, 2), st.tuples(inner, inner))


def totals_of(inner):
    return st.builds(lambda a, b, c: Total(a, lambda points: b if points % 2 else c), *[inner] * 3)


STAGES = st.recursive(
    st.lists(st.builds(Blow, st.integers(0, 3)), max_size=2),
    lambda inner: st.lists(rolls_of(inner) | totals_of(inner), min_size=1, max_size=2),
    max_leaves=8,
)


@settings(max_examples=150)
@given(STAGES)
def test_the_odds_are_those_of_every_way_that_the_roller_can_go(stages):
    def play(dice):
        return sum(blow.points for blow in roll_stages(stages, dice, Events())[0])

    rolled = enumerate_outcomes(play, WorkLimit(100_000))
    chances = {points: Fraction(weight, rolled.total) for points, weight in rolled.weights.items()}
    assert total_odds(stages).chances() == chances
    assert mean_damage(stages) == sum(points * chance for points, chance in chances.items())


def test_enumeration_stops_at_its_limit():
    with pytest.raises(TooMuchWorkError):
        enumerate_outcomes(lambda dice: sum(dice.rolls(20, "many dice")), WorkLimit(1000))
