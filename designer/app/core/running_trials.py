"""Trials that are fought a slice at a time, so that the app can answer other requests between.

They are kept only in memory. One that is lost is fought again, and comes out the same.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from time import monotonic

from designer.findings import Finding, HullboxError
from designer.recent import Recent
from designer.trials.results import TrialResult, result_of
from designer.trials.schedule import Schedule
from designer.trials.sides import Side
from designer.trials.trial import Plan, Trial
from designer.views.trial_maps import BattleMap, battle_map

SLICE_SECONDS = 0.3
_MOST_TRIALS = 4
_MOST_MAPS = 4  # of each trial
# The even fight is sought after this many battles, so that its curve is not the last to appear.
_BATTLES_BEFORE_THE_CURVE = 100
_FIGHTING_PER_SUMMING_UP = 8  # the least ratio of their times. Summing up a long trial is slow


class RunningTrial:
    """A trial, and what it has found so far. `key` is a hash of its files and its seed."""

    def __init__(self, key: str, sides: tuple[Side, Side], seed: int) -> None:
        self.key = key
        self.sides = sides
        self.seed = seed
        self.result: TrialResult | None = None
        self.examples: Mapping[str, Plan] = {}  # the battles to watch
        self.faults: Sequence[Finding] = ()  # why it cannot be fought
        self.next_plan: Plan | None = None
        self.share_done = 0.0
        self.map_of = lru_cache(_MOST_MAPS)(self._map_of)
        self._finished_battles = 0  # how many `result` is the final answer for
        self._examples_battles = 0  # how many `examples` were chosen from
        self._summing_up_due = 0.0

    @cached_property
    def schedule(self) -> Schedule:
        """Its battles. The captains' odds take long to work out, so that waits until needed."""
        return Schedule(Trial(self.sides, self.seed))

    def is_finished(self, battles: int) -> bool:
        """Return whether `result` is the final answer for so many battles."""
        return self._finished_battles == battles

    def fight_slice(self, battles: int) -> None:
        """Fight for a moment, towards so many battles. A fault is kept, and ends the trial."""
        if self.faults or self.is_finished(battles):
            return
        try:
            self._fight_until(monotonic() + SLICE_SECONDS, battles)
        except HullboxError as error:
            self.faults = error.findings
            return
        size = self.schedule.size(battles, finds_even=True)
        self.share_done = min(1, len(self.schedule.outcomes) / size)
        self._finished_battles = 0 if self.next_plan else battles
        if not self.next_plan or monotonic() >= self._summing_up_due:
            self._sum_up(battles)

    def _fight_until(self, deadline: float, battles: int) -> None:
        """Fight at least one battle, however late it is."""
        plans = self._wanted(battles)
        while plans:
            plan = plans.pop(0)
            self.schedule.outcomes[plan] = self.schedule.trial.fight(plan)
            plans = plans or self._wanted(battles)
            if monotonic() >= deadline:
                break
        self.next_plan = plans[0] if plans else None

    def _wanted(self, battles: int) -> list[Plan]:
        early = min(battles, _BATTLES_BEFORE_THE_CURVE)
        plans = self.schedule.wanted(early, finds_even=True, looks_first=True)
        return plans or self.schedule.wanted(battles, finds_even=True, looks_first=True)

    def _sum_up(self, battles: int) -> None:
        start = monotonic()
        self.result = result_of(self.schedule, battles)
        end = monotonic()
        self._summing_up_due = end + _FIGHTING_PER_SUMMING_UP * (end - start)
        assert self.result
        # The typical battle changes with nearly every slice, and nobody could watch that.
        has_doubled = self.result.battles >= 2 * self._examples_battles
        if has_doubled or self.is_finished(battles):
            self.examples = self.result.examples
            self._examples_battles = self.result.battles

    def _map_of(self, plan: Plan) -> BattleMap:
        return battle_map(self.schedule.trial, plan)


class RunningTrials:
    """The last few trials. Each is found by its key, or more quickly by how it was asked for."""

    def __init__(self) -> None:
        self._by_key = Recent[RunningTrial](_MOST_TRIALS)
        self._keys: dict[object, str] = {}  # by request

    def find(self, request: object) -> RunningTrial | None:
        """Return the trial that was kept for this very request, if there is one."""
        return self._by_key.get(self._keys.get(request, ""))

    def keep(self, request: object, trial: RunningTrial) -> RunningTrial:
        """Keep a trial and return it; or return an earlier one that has the same key."""
        kept = self._by_key.use(trial.key, lambda: trial)
        others = self._by_key.keys() - {kept.key}
        self._keys = {each: key for each, key in self._keys.items() if key in others}
        self._keys[request] = kept.key
        return kept
