"""A long run shared among the machine's cores, with a bar to show how far it has got."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from designer.cli.stopping import leaving_tidily
from designer.crew import A, Crew, Q, R, T
from designer.findings import unreadable

_WATCHED = 60  # ships, for a bar
_BATCH = 8  # SVG cards' worth of work, which repays sending it to another process
_LEAST_BATCHES = 3  # for each process that is started


@contextlib.contextmanager
def crew_for(ships: int) -> Iterator[Crew]:
    """Every core; and a bar, if the run is long and someone is watching."""
    try:
        with leaving_tidily(), _bar(ships) as advance:
            yield _Cores(advance)
    except KeyboardInterrupt:
        print("Stopped. No file is left half written.", file=sys.stderr)
        raise


@contextlib.contextmanager
def _bar(ships: int) -> Iterator[Callable[[float], None]]:
    if ships < _WATCHED or not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # It refreshes by hand, since a process that has a thread running cannot safely fork.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Drawing cards", total=ships)

        def advance(more: float) -> None:
            before = int(bar.tasks[0].percentage)
            bar.advance(task, more)
            if int(bar.tasks[0].percentage) > before:
                bar.refresh()

        yield advance


def _cores() -> int:
    """How many the run may use. A system that cannot fork has one."""
    if not hasattr(os, "fork"):
        return 1
    if wanted := os.environ.get("HULLBOX_CORES"):
        if not (wanted.isdecimal() and len(wanted) < 4 and int(wanted)):
            raise unreadable("bad-option", "HULLBOX_CORES should be from 1 to 999, or not be set.")
        return int(wanted)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Cores(Crew):
    def __init__(self, advance: Callable[[float], None]) -> None:
        self._advance = advance
        self._is_shared = False  # so that a job's own work is not shared out again

    def advance(self, ships: float = 1) -> None:
        self._advance(ships)

    def portion(self, share: float) -> Crew:
        return _Cores(lambda ships: self.advance(share * ships))

    def map(self, job: Callable[[T], R], items: Sequence[T], weight: int = 1) -> Iterator[R]:
        def nth(index: int) -> R:
            return job(items[index])

        with self._team(nth, len(items), weight) as run:
            yield from run(range(len(items)))

    def confer(
        self,
        begin: Callable[[T], tuple[Q, Callable[[A], R]]],
        items: Sequence[T],
        settle: Callable[[list[Q]], Sequence[A]],
        weight: int = 1,
    ) -> list[R]:
        begun = cache(lambda index: begin(items[index]))  # by each process, for its own items

        def step(task: tuple[Any, ...]) -> Any:
            index, *answer = task
            question, finish = begun(index)
            return finish(*answer) if answer else question

        with self._team(step, len(items), weight) as run:
            questions = list(run([(index,) for index in range(len(items))]))
            return list(run(list(enumerate(settle(questions)))))

    @contextlib.contextmanager
    def _team(
        self, job: Callable[[T], R], count: int, weight: int
    ) -> Iterator[Callable[[Sequence[T]], Iterator[R]]]:
        """Gives what does a job for so many tasks. Each time, the nth goes to the same process."""
        processes = min(_cores(), count * weight // (_BATCH * _LEAST_BATCHES), count)
        if processes < 2 or self._is_shared:
            yield partial(map, job)
            return
        from designer.cli.processes import working

        size, first = max(_BATCH // weight, 1), int(weight < _BATCH * _LEAST_BATCHES)
        with contextlib.ExitStack() as stack:
            hired = cache(
                lambda: stack.enter_context(working(partial(self._elsewhere, job), processes))
            )

            def run(tasks: Sequence[T]) -> Iterator[R]:
                # Done here and before the rest, the first loads what every process would load.
                yield from map(job, tasks[:first])
                batches = [tasks[start : start + size] for start in range(first, count, size)]
                for batch, result in zip(batches, hired()(batches), strict=True):
                    done, progress = result or (map(job, batch), 0)
                    self.advance(progress)
                    yield from done

            yield run

    def _elsewhere(self, job: Callable[[T], R], batch: Sequence[T]) -> tuple[list[R], float]:
        """In another process: a batch's results, and how far they take the bar."""
        progress: list[float] = []
        self._advance, self._is_shared = progress.append, True
        return [job(task) for task in batch], sum(progress)
