"""Where a roll or a count stops: totals within totals, repeated events, and the limits of odds."""

from fractions import Fraction

import pytest

from designer import limits
from designer.combat.chain import PlayedChain
from designer.combat.events import Common, Events
from designer.combat.rolling import roll_stages
from designer.combat.stages import Blow, Outcome, Roll, Step, Total, in_step
from designer.dice.enumeration import TooMuchWorkError
from designer.dice.roller import Dice


def die(order=1):
    return Roll(Step((order,), "damage"), lambda face: Outcome(face, [Blow(face)]))


def roll(stages, *faces):
    events = Events()
    blows, _ = roll_stages(stages, Dice(faces), events)
    return [blow.points for blow in blows], list(map(str, events))


def test_a_total_waits_for_a_total_within_it():
    doubled = Total([die(2)], lambda points: [Blow(2 * points)])
    outer = Total([doubled, die(1)], lambda points: [Blow(10 * points)])
    assert roll([outer], 1, 3) == ([10 * (1 + 2 * 3)], [])


def test_a_step_with_no_dice_shows_no_roll():
    step = Step((1,), "a sure hit", Common.TOLD(text="rolled"))
    assert roll([in_step(step, Blow(2))]) == ([2], [])


@pytest.mark.parametrize(("code", "count"), [(Common.LEFT_TO_PLAYERS, 1), (Common.TOLD, 2)])
def test_like_reminders_are_given_once_but_like_events_each_time(code, count):
    _, events = roll([code(text="this"), code(text="this")])
    assert len(events) == count


@pytest.mark.parametrize(("until", "blows"), [(None, 5), (2, 2), (8, 8)])
def test_survival_is_followed_to_below_one_in_ten_thousand_or_as_far_as_is_asked(until, blows):
    chain = PlayedChain("alive", lambda state, _, dice: state if dice.roll("", 10) == 1 else None)
    assert chain.survival(Blow(1), until) == [Fraction(1, 10**n) for n in range(blows + 1)]


def test_the_chance_of_a_kill_follows_a_total():
    """The first die says how many blows there are, and three of them kill."""
    chain = PlayedChain(3, lambda left, blow, _: left - blow.points or None)
    total = Total([die()], lambda points: [Blow(1)] * points)
    assert chain.kill_chance([[total]]) == Fraction(4, 6)


def test_each_pair_of_a_state_and_a_damage_counts_as_work(monkeypatch):
    """Each die but the first meets 6 states with its 6 faces."""
    monkeypatch.setattr(limits, "BRANCHES", 6 + 199 * 36 - 1)
    chain = PlayedChain(0, lambda state, blow, _: (state + blow.points) % 6)
    with pytest.raises(TooMuchWorkError):
        chain.kill_chance([[die()] * 200])
