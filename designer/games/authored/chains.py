"""The exact odds that a game file's ship is destroyed, from bare counts of what it has left."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain

from designer import limits
from designer.combat.chain import PlayedChain
from designer.combat.odds import points_of, total_odds
from designer.combat.stages import Blow, Stage
from designer.combat.wounds import Wounds
from designer.dice.distribution import Distribution, Odds
from designer.dice.enumeration import BranchDice, TooMuchWorkError
from designer.dice.expression import DiceExpression
from designer.dice.roller import Dice
from designer.fleet.ship import Ship
from designer.games.authored.damage import (
    DamageKind,
    DamageResolver,
    WoundsTracker,
    all_results,
    entries_across,
)
from designer.games.authored.model import (
    MAIN_CHART,
    ChartRow,
    GameRules,
    HitChart,
    as_authored_ship,
)

_MOST_STATES = 3_000  # of a ship whose chart is read across, for its exact survival to be tried
_SAMPLES = 200  # ships that are shot to pieces, to estimate the survival of one that has more
ESTIMATED = (
    "All the points are one volley. The survival of a ship with many groups of boxes is "
    f"estimated from {_SAMPLES} seeded runs."
)

_State = tuple[int, ...]


class _CountingTracker:
    """A tracker for the odds, which counts only some accounts. The rest never fill."""

    def __init__(
        self, left: dict[str, int], dice: BranchDice, rows: dict[str, Distribution[int]]
    ) -> None:
        self.counts, self._dice, self._rows, self.is_destroyed = left, dice, rows, False

    def left(self, account: str) -> int:
        return self.counts.get(account, limits.BOXES)

    def mark(self, track: str, boxes: int) -> None:
        if track in self.counts:
            self.counts[track] -= boxes

    def lose(self, options: Sequence[str]) -> None:
        self.mark(options[0], 1)

    def use_once(self, entry: str) -> bool:
        was_unused = bool(self.counts[entry])
        self.counts[entry] = 0
        return was_unused

    def roll_chart(self, name: str, chart: HitChart) -> ChartRow:
        return chart.rows[self._dice.pick(self._rows[name])]

    def roll_count(self, dice: DiceExpression, what: str) -> int:
        return self._dice.pick(dice.odds())

    def note(self, text: str, lead: str = "") -> None:
        """Do nothing, since the odds report no events."""

    def destroy(self, cause: str) -> None:
        self.is_destroyed = True


class _SeededDice(BranchDice):
    """Dice that follow one branch at random, and the same one on every machine."""

    def __init__(self) -> None:
        super().__init__(path=[], chance=Fraction(1))
        self._generator = random.Random(0)

    def pick(self, results: Distribution[int]) -> int:
        return self._generator.choices(list(results.weights), list(results.weights.values()))[0]


class _AcrossChain(PlayedChain[_State]):
    """The chain of a ship whose chart is read across.

    Every group of boxes then bears on its life, so that a large ship has far too many states to
    follow. This answers without them where it can, and gives up early where it cannot.
    """

    def __init__(
        self,
        resolver: DamageResolver,
        left: dict[str, int],
        play: Callable[[_State, Blow, BranchDice], _State | None],
    ) -> None:
        super().__init__(tuple(left.values()), play, most_work=limits.BRANCHES_ACROSS)
        self._resolver, self._left = resolver, left

    def survival(self, blow: Blow, until: int | None = None) -> list[Fraction]:
        shields = self._shields(blow.side)
        other_sides = set(chain(*map(self._shields, self._resolver.rules.sides))) - shields
        states = math.prod(n + 1 for name, n in self._left.items() if name not in other_sides)
        if states <= _MOST_STATES:
            with suppress(TooMuchWorkError):
                return super().survival(blow, until)
        return self._estimated_survival(blow, limits.DICE if until is None else until)

    def _estimated_survival(self, blow: Blow, most: int) -> list[Fraction]:
        dice = _SeededDice()
        ships = [tuple(self._left.values())] * _SAMPLES
        alive = [Fraction(1)]
        while ships and len(alive) <= most:
            struck = (self._play(state, blow, dice) for state in ships)
            ships = [state for state in struck if state is not None]
            alive.append(Fraction(len(ships), _SAMPLES))
        return alive

    def kill_chance(self, volleys: Iterable[Sequence[Stage]]) -> Fraction:
        volleys = list(volleys)
        blows: set[Blow] = set()

        def note_blow(stage: Stage) -> int:
            if isinstance(stage, Blow):
                blows.add(stage)
            return points_of(stage)

        most = max(total_odds(list(chain(*volleys)), note_blow).weights)
        if all(most < self._fewest_to_destroy(blow) for blow in blows):
            return Fraction(0)
        return super().kill_chance(volleys)

    def _shields(self, side: str) -> set[str]:
        tracks = self._resolver.rules.tracks
        return {self._resolver.account(name, side) for name in tracks if tracks[name].absorbs}

    def _fewest_to_destroy(self, blow: Blow) -> int:
        """Return a number of points, fewer than which such blows cannot destroy the ship."""
        resolver, rules = self._resolver, self._resolver.rules
        kind = DamageKind.of(blow)
        chart = rules.chart
        if kind.marks or not (chart and chart.is_read_across and self._is_a_box_a_point(chart)):
            return 0
        shields = set[str]() if kind.pierces else self._shields(blow.side)
        fewest = limits.BOXES
        for row in chart.rows:
            in_the_way = set(shields)
            for name, once in entries_across(MAIN_CHART, chart, row):
                pool = resolver.pool(name, blow.side, bearing=blow.side if row.this_side else "")
                if name in rules.vitals:
                    fewest = min(fewest, sum(self._left[each] for each in in_the_way.union(pool)))
                if not once:
                    in_the_way.update(pool)
        return fewest

    def _is_a_box_a_point(self, chart: HitChart) -> bool:
        """Return whether a point marks just one box or system, with nothing more to follow."""
        rules = self._resolver.rules
        marked = set(chain(*(track.marks for track in self._resolver.tracks.values())))
        has_deadly_shield = any(track.absorbs and track.destroys for track in rules.tracks.values())
        return chart.per == "point" and not has_deadly_shield and not marked & _triggers(rules)


def damage_chain(ship: Ship) -> PlayedChain[_State]:
    """Return the chain for a ship's odds. It uses bare counts, since `Wounds` is too slow."""
    resolver = DamageResolver(as_authored_ship(ship))
    record = WoundsTracker(Wounds(ship), Dice(given=()))
    left = {account: record.left(account) for account in _vital_accounts(resolver)}
    left |= dict.fromkeys(_once_entries(resolver.rules), 1)
    rows = {name: _row_odds(chart) for name, chart in resolver.rules.every_chart.items()}

    def play(state: _State, blow: Blow, dice: BranchDice) -> _State | None:
        tracker = _CountingTracker(dict(zip(left, state, strict=True)), dice, rows)
        resolver.strike(tracker, blow)
        return None if tracker.is_destroyed else tuple(tracker.counts.values())

    if resolver.rules.reads_across:
        return _AcrossChain(resolver, left, play)
    return PlayedChain(tuple(left.values()), play)


def _once_entries(rules: GameRules) -> Iterator[str]:
    for name, chart in rules.every_chart.items():
        for row in chart.rows:
            yield from (entry.once for entry in entries_across(name, chart, row) if entry.once)


def _triggers(rules: GameRules) -> set[str]:
    """Return the names of the special boxes that do more harm when they are marked."""
    harmful = (name for name, t in rules.thresholds.items() if t.destroys or t.marks or t.roll)
    return {*rules.charts, *harmful}


def _row_odds(chart: HitChart) -> Distribution[int]:
    """Return the odds of each row of a chart, by its index."""
    weights = Counter[int]()
    for roll, weight in Odds.die(chart.die).times(chart.dice).weights.items():
        weights[next(n for n, row in enumerate(chart.rows) if roll in row.rolls)] += weight
    return Distribution(dict(weights))


def _vital_accounts(resolver: DamageResolver) -> Iterator[str]:
    """Yield the accounts that change what a later blow does when they fill."""
    rules = resolver.rules
    with_fallback = set(chain.from_iterable(r.marks for r in all_results(rules) if r.then))
    for name, chart in rules.every_chart.items():
        for row in chart.rows:
            with_fallback.update(entry.name for entry in entries_across(name, chart, row))
    triggers = _triggers(rules)
    for name, track in rules.tracks.items():
        for account in rules.accounts_of(name):
            triggered = triggers.intersection(resolver.tracks[account].marks)
            if track.destroys or track.absorbs or track.then or triggered or name in with_fallback:
                yield account
    for name in sorted(with_fallback - rules.tracks.keys()):
        yield from [name] if name in rules.effects else resolver.system_keys(name, "")
