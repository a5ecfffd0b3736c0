"""How work is handed out to a machine's cores, without the engine knowing of processes."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


class JobRunner:
    """Runs the jobs of a long run, and is told of its progress. This one uses one process."""

    def map(self, job: Callable[[T], R], items: Sequence[T], weight: int = 1) -> Iterator[R]:
        """Yield `job(item)` for each item, in order. `weight` is one item's work, in SVG cards.

        The job may run in another process, so all that it does must be in what it returns.
        The job, the items and the results must pickle: use `partial`, and not a closure.
        """
        return map(job, items)

    def advance(self, ships: float = 1) -> None:
        """Move the progress bar on by this many ships. A job cannot call this."""

    def portion(self, share: float) -> "JobRunner":
        """Return the runner for one pass over the ships, which fills this share of the bar."""
        return self


SINGLE_PROCESS = JobRunner()
