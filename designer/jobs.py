"""The interface through which the engine runs jobs in parallel without knowing of processes."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


class JobRunner:
    """Runs jobs and receives their progress. This base class runs them in the current process."""

    def map(self, job: Callable[[T], R], items: Sequence[T], weight: int = 1) -> Iterator[R]:
        """Yield `job(item)` for each item, in order. `weight` is one item's work, in SVG cards.

        The job may run in another process, so its only effect must be its return value.
        The job, the items and the results must pickle: use `partial`, and not a closure.
        """
        return map(job, items)

    def advance(self, ships: float = 1) -> None:
        """Move the progress bar on by this many ships. A job cannot call this."""

    def portion(self, share: float) -> "JobRunner":
        """Return a runner for one pass over the ships, which fills this share of the bar."""
        return self


SINGLE_PROCESS = JobRunner()
