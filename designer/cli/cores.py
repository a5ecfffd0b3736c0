"""Runs a long job on all the machine's cores, with a progress bar."""

import contextlib
import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence

from designer.cli.signals import clean_exit_on_signal
from designer.findings import input_error
from designer.jobs import JobRunner, R, T
from designer.searches.rounds import WHOLE, Search, run_search

_MIN_SHIPS_FOR_BAR = 60
_CHUNK_WEIGHT = 8  # SVG cards' worth of work, which repays sending a task to another process
_MAX_WINDOWS_WORKERS = 61  # the limit of a process pool there
# Between collections. Dice that roll again leave cycles, which would fill the memory of each core.
_YOUNG_OBJECTS = 200_000

# Windows cannot fork, and the system libraries of macOS are not safe to use after a fork.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# The SVG cards' worth of work that repays starting a worker. A spawned one loads Hullbox anew.
LEAST_WORK = {"fork": 24, "spawn": 200}


@contextlib.contextmanager
def runner_for(ships: int, title: str = "Drawing cards") -> Iterator[JobRunner]:
    """Yield a runner that uses every core, and shows progress for a long run at a terminal."""
    try:
        with (
            clean_exit_on_signal(),
            _progress_bar(ships, title) as advance,
            contextlib.ExitStack() as pools,
        ):
            yield _ParallelRunner(advance, pools)
    except KeyboardInterrupt:
        print("Stopped. No file is left half written.", file=sys.stderr)
        raise


def runner_for_battles(
    battles: int, title: str = "Fighting battles"
) -> contextlib.AbstractContextManager[JobRunner]:
    """Return such a runner for a trial, whose bar counts battles."""
    gc.set_threshold(_YOUNG_OBJECTS)
    return runner_for(battles, title)


def run_on_all_cores(search: Search[T], title: str) -> T:
    """Run a search with such a runner, and return its answer."""
    with runner_for_battles(WHOLE, title) as runner:
        return run_search(search, runner)


@contextlib.contextmanager
def _progress_bar(ships: int, title: str) -> Iterator[Callable[[float], None]]:
    if ships < _MIN_SHIPS_FOR_BAR or not sys.stderr.isatty():
        yield lambda _: None
        return
    # rich is slow to import, and few runs show a bar.
    from rich.console import Console
    from rich.progress import Progress

    # It refreshes by hand, since a process that has a thread running cannot safely fork.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(title, total=ships)

        def advance(step: float) -> None:
            before = int(bar.tasks[0].percentage)
            bar.advance(task, step)
            if int(bar.tasks[0].percentage) > before:
                bar.refresh()

        yield advance


def _core_count() -> int:
    """Return how many cores the run may use."""
    setting = os.environ.get("HULLBOX_CORES")
    if setting:
        if not (setting.isdecimal() and len(setting) < 4 and int(setting) > 0):
            raise input_error("bad-option", "HULLBOX_CORES should be from 1 to 999, or not be set.")
        return int(setting)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _ParallelRunner(JobRunner):
    def __init__(self, advance: Callable[[float], None], pools: contextlib.ExitStack) -> None:
        self._advance = advance
        self._pools = pools  # closed with the run, even if their results were not all read

    def advance(self, ships: float = 1) -> None:
        self._advance(ships)

    def portion(self, share: float) -> JobRunner:
        return _ParallelRunner(lambda ships: self.advance(share * ships), self._pools)

    def map(self, job: Callable[[T], R], items: Sequence[T], weight: int = 1) -> Iterator[R]:
        workers = min(_core_count(), len(items), len(items) * weight // LEAST_WORK[START_METHOD])
        if sys.platform == "win32":
            workers = min(workers, _MAX_WINDOWS_WORKERS)
        if workers < 2:
            yield from map(job, items)
            return
        # multiprocessing is slow to import, and a short run has no use for it.
        from designer.cli.processes import parallel_map

        if weight < LEAST_WORK["fork"]:
            yield job(items[0])  # which loads the fonts once, for all forked workers to inherit
            items = items[1:]
        results = parallel_map(
            job,
            items,
            workers=workers,
            chunk_size=max(_CHUNK_WEIGHT // weight, 1),
            start_method=START_METHOD,
        )
        yield from self._pools.enter_context(contextlib.closing(results))
