"""A long run shared among the machine's cores, with a bar to show how far it has got."""

import contextlib
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING, Any, TypeVar

from designer.crew import Crew
from designer.findings import HullboxError, unreadable

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

_WATCHED = 60  # ships, for a bar
_BATCH = 8  # SVG cards' worth of work, which repays sending it to another process
_LEAST_BATCHES = 3  # for each process that is started
_AHEAD = 8  # the most batches that one process may get ahead, which bounds the memory


@contextlib.contextmanager
def crew_for(ships: int) -> Iterator[Crew]:
    """Every core; and a bar, if the run is long and someone is watching."""
    try:
        with _bar(ships) as advance:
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

    def map(self, job: Callable[[T], R], items: Sequence[T], weight: int = 1) -> Iterator[R]:
        size = max(_BATCH // weight, 1)
        processes = min(_cores(), len(items) * weight // (_BATCH * _LEAST_BATCHES), len(items))
        if processes < 2 or self._is_shared:
            yield from map(job, items)
            return
        # Done here, the first item loads once what every process would load.
        first = int(weight < _BATCH * _LEAST_BATCHES)
        yield from map(job, items[:first])
        batches = [items[start : start + size] for start in range(first, len(items), size)]
        with _working(partial(self._elsewhere, job), batches, processes) as results:
            for batch in batches:
                done, progress = next(results) or (map(job, batch), 0)
                self.advance(progress)
                yield from done

    def _elsewhere(self, job: Callable[[T], R], batch: Sequence[T]) -> tuple[list[R], float]:
        """In another process: a batch's results, and how far they take the bar."""
        progress: list[float] = []
        self._advance, self._is_shared = progress.append, True
        return [job(item) for item in batch], sum(progress)


@contextlib.contextmanager
def _working(
    job: Callable[[T], R], batches: Sequence[T], count: int
) -> Iterator[Iterator[R | None]]:
    """Processes that take the batches in turn. They end with the block, however that ends.

    A pool would do, but for Ctrl-C: one whose workers are stopped can wait on them for ever.
    """
    from multiprocessing import get_context

    context, pipes, processes = get_context("fork"), [], []
    sys.stdout.flush()
    try:
        for turn in range(count):
            ours, theirs = context.Pipe(duplex=False)
            pipes.append(ours)
            process = context.Process(target=_work, args=(job, batches[turn::count], theirs))
            with theirs, contextlib.suppress(OSError):  # then its share is done by this one
                process.daemon = True
                process.start()
                processes.append(process)
        yield _in_turn(pipes)
    finally:
        for process in processes:
            process.kill()


def _work(job: Callable[[T], R], batches: Sequence[T], pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with contextlib.suppress(HullboxError, OSError):  # the first process will meet it, and tell
        for batch in batches:
            pipe.send(job(batch))


def _in_turn(pipes: Sequence["Connection"]) -> Iterator[Any]:
    """What comes down each pipe in turn, or None from one whose process has stopped."""
    from multiprocessing.connection import wait

    waiting = {pipe: deque[Any]() for pipe in pipes}
    live = set(pipes)
    for pipe in cycle(pipes):
        while pipe in live and not waiting[pipe]:
            ready = wait([each for each in live if len(waiting[each]) < _AHEAD])
            for each in live.intersection(ready):
                try:
                    waiting[each].append(each.recv())
                except (EOFError, OSError):
                    live.remove(each)
        yield waiting[pipe].popleft() if waiting[pipe] else None
