"""How work is handed out to a machine's cores, without the engine knowing of processes."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Crew:
    """Who does a long run's work, and is told how far it has got. This one works alone."""

    def map(self, job: Callable[[T], R], items: Sequence[T], weight: int = 1) -> Iterator[R]:
        """A job's result for each item, in order. `weight` is an item's work, in SVG cards.

        The job may run in another process, so it must change nothing, and return plain data.
        """
        return map(job, items)

    def advance(self, ships: float = 1) -> None:
        """Note that one more ship is done, or this much of one. A job may call it."""


ALONE = Crew()
