"""How work is handed out to a machine's cores, without the engine knowing of processes."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
Q = TypeVar("Q")
A = TypeVar("A")


class Crew:
    """Who does a long run's work, and is told how far it has got. This one works alone."""

    def map(self, job: Callable[[T], R], items: Sequence[T], weight: int = 1) -> Iterator[R]:
        """A job's result for each item, in order. `weight` is an item's work, in SVG cards.

        The job may run in another process, so it must change nothing, and return plain data.
        """
        return map(job, items)

    def confer(
        self,
        begin: Callable[[T], tuple[Q, Callable[[A], R]]],
        items: Sequence[T],
        settle: Callable[[list[Q]], Sequence[A]],
        weight: int = 1,
    ) -> list[R]:
        """The same, for work that cannot be finished until all of it has been begun.

        `begin` gives an item's question, and what finishes the item once that is answered.
        `settle` answers all of the questions together. Questions and answers are plain data.
        """
        begun = list(map(begin, items))
        answers = settle([question for question, _ in begun])
        return [finish(answer) for (_, finish), answer in zip(begun, answers, strict=True)]

    def advance(self, ships: float = 1) -> None:
        """Note that one more ship is done, or this much of one. A job may call it."""

    def portion(self, share: float) -> "Crew":
        """The crew for one of several passes over the same ships, which is this much of a run."""
        return self


ALONE = Crew()
