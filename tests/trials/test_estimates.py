"""Intervals, and the points for an even fight."""

import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.trials import balance
from designer.trials.estimates import chance_of, mean_of, share_of
from designer.trials.sides import sides_of
from tests.trials.fleets import sample


def test_a_chance_has_wilsons_interval():
    assert chance_of([1] * 60 + [0] * 40) == pytest.approx((0.6, 0.502, 0.6906), abs=0.001)
    assert chance_of([1] * 10) == pytest.approx((1, 0.7225, 1), abs=0.001)


def test_a_mean_and_a_share_have_two_standard_errors_each_way():
    assert mean_of([1, 3] * 50) == pytest.approx((2, 1.803, 2.197), abs=0.001)
    assert share_of([1, 2, 3], [2, 4, 6]) == pytest.approx((0.5, 0.5, 0.5))


def test_the_interval_for_an_even_fight_mostly_holds_the_true_points():
    dice = random.Random(1)
    held = 0
    for _ in range(40):
        points = [dice.uniform(600, 1600) for _ in range(150)]
        samples = [(each, dice.random() < 1 / (1 + (each / 1200) ** 7)) for each in points]
        even = balance.fit(samples, now=1000).even
        held += even.low <= 1200 <= even.high and even.high - even.low < 300
    assert held >= 35


@given(st.lists(st.tuples(st.floats(10, 1e5), st.sampled_from([0, 0.5, 1])), min_size=1))
def test_any_battles_give_a_finite_curve(samples):
    curve = balance.fit(samples, now=1000)
    assert all(0 <= each <= 1 for each in curve.chance_at(500))
    assert curve.even is None or all(map(math.isfinite, curve.even))


def test_no_even_fight_is_claimed_if_one_side_always_wins():
    assert balance.fit([(points, 1) for points in range(500, 2000, 10)], now=1000).even is None


@pytest.mark.parametrize("factor", [0.5, 1.3])
def test_a_side_is_scaled_without_favouring_any_class(factor):
    league = sample("full-thrust/meridian-league")
    side, _ = sides_of(league, league)
    rosters = [side.scaled(factor, random.Random(seed)) for seed in range(400)]
    carriers = sum(ship.design.name == "Zenith" for roster in rosters for ship in roster)
    assert carriers / 400 == pytest.approx(factor, abs=0.08)
    assert all(len({ship.name for ship in roster}) == len(roster) for roster in rosters)
