"""A long run shared among the machine's cores, with a bar to show how far it has got."""

import contextlib
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from designer.crew import Crew
from designer.findings import HullboxError, unreadable

T = TypeVar("T")
R = TypeVar("R")

_WATCHED = 60  # ships, for a bar
_BATCH = 8  # SVG cards' worth of work, which repays sending it to another process
_LEAST_BATCHES = 3  # for each process that is started

_work: tuple[Callable[[Any], Any], Sequence[Any]]  # a forked process inherits it


@contextlib.contextmanager
def crew_for(ships: int) -> Iterator[Crew]:
    """Every core; and a bar, if the run is long and someone is watching."""
    if ships < _WATCHED or not sys.stderr.isatty():
        yield _Cores(lambda: None)
        return
    from rich.console import Console
    from rich.progress import Progress

    # It refreshes by hand, since a process that has a thread running cannot safely fork.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Drawing cards", total=ships)

        def advance() -> None:
            bar.advance(task)
            if bar.tasks[0].completed % (ships // _WATCHED) == 0:
                bar.refresh()

        yield _Cores(advance)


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
    def __init__(self, advance: Callable[[], None]) -> None:
        self._advance = advance

    def advance(self) -> None:
        self._advance()

    def map(self, job: Callable[[T], R], items: Sequence[T], weight: int = 1) -> Iterator[R]:
        size = max(_BATCH // weight, 1)
        processes = min(_cores(), len(items) * weight // (_BATCH * _LEAST_BATCHES), len(items))
        if processes < 2:
            yield from map(job, items)
            return
        # Done here, the first item loads once what every process would load.
        first = int(weight < _BATCH * _LEAST_BATCHES)
        yield from map(job, items[:first])
        batches = [slice(start, start + size) for start in range(first, len(items), size)]
        for batch, results in zip(batches, _shared(job, items, batches, processes), strict=True):
            yield from map(job, items[batch]) if results is None else results


def _shared(
    job: Callable[[T], R], items: Sequence[T], batches: Sequence[slice], processes: int
) -> Iterator[list[R] | None]:
    """Each batch's results; or None for one that must be done again, to meet its fault."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    global _work
    _work, waiting, done = (job, items), iter(batches), 0
    sys.stdout.flush()
    deaf = signal.SIGINT, signal.SIG_IGN  # Ctrl-C is for this process to answer
    with (
        contextlib.suppress(BrokenProcessPool, OSError, NotImplementedError),
        ProcessPoolExecutor(processes, get_context("fork"), signal.signal, deaf) as pool,
    ):
        # Only a few are in hand at once, which bounds both memory and the wait after a fault.
        begun = deque(pool.submit(_done, batch) for batch in islice(waiting, 3 * processes))
        while begun:
            results = begun.popleft().result()
            begun.extend(pool.submit(_done, batch) for batch in islice(waiting, 1))
            done += 1
            yield results
    yield from [None] * (len(batches) - done)  # if the system refused a process, or stopped one


def _done(batch: slice) -> list[Any] | None:
    job, items = _work
    try:
        return [job(item) for item in items[batch]]
    except HullboxError:
        return None
