"""A search is a generator of rounds of jobs, so that each face can run it in its own way.

The command shares each round among the cores. The app does a few jobs in each request.
"""

from collections.abc import Callable, Generator, Sequence
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar

from designer.jobs import SINGLE_PROCESS, JobRunner

T = TypeVar("T")

WHOLE = 100  # the progress of a search that has ended
_JOB_WEIGHT = 24  # heavy enough that every job is worth sending to another core


class Round(NamedTuple):
    """Jobs of which none depends on another. The search is sent their results, as a list."""

    title: str  # what is being done, for the player who waits
    job: Callable[[Any], Any]  # see `JobRunner.map` for what it may do
    items: Sequence[Any]
    progress: float  # how much of `WHOLE` it is
    so_far: Any = None  # a rough answer, from the rounds before


Search = Generator[Round, list[Any], T]


def run_search(search: Search[T], runner: JobRunner = SINGLE_PROCESS) -> T:
    """Run a search to its end, and return its answer."""
    try:
        current = next(search)
        while True:
            results = []
            for result in runner.map(current.job, current.items, weight=_JOB_WEIGHT):
                results.append(result)
                runner.advance(current.progress / len(current.items))
            current = search.send(results)
    except StopIteration as end:
        answer: T = end.value
        return answer


class SlicedSearch(Generic[T]):
    """A search that is run a little at a time. `answer` is a rough one until it `is_finished`."""

    def __init__(self, search: Search[T]) -> None:
        self.answer: T | None = None
        self.is_finished = False
        self.title = ""
        self.progress = 0.0
        self._search = search
        self._round: Round | None = None
        self._results: list[Any] = []

    def run_for(self, seconds: float) -> None:
        """Do at least one step, and go on for about this long."""
        deadline = monotonic() + seconds
        while not self.is_finished:
            self._step()
            if monotonic() >= deadline:
                break

    def _step(self) -> None:
        current = self._round
        if current and len(self._results) < len(current.items):
            self._results.append(current.job(current.items[len(self._results)]))
            self.progress += current.progress / len(current.items)
            return
        try:
            self._round = self._search.send(self._results) if current else next(self._search)
        except StopIteration as end:
            self.answer, self.is_finished = end.value, True
        else:
            self.title, self.answer, self._results = self._round.title, self._round.so_far, []
