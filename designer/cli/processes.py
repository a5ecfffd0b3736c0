"""Copies of this process that do one job. A pool would do, but for two things.

Each task goes to a process that the caller can foresee. And after Ctrl-C, a pool whose workers
have stopped can wait on them for ever.
"""

import contextlib
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from designer.cli.stopping import end_at_any_stop, stops_held
from designer.findings import HullboxError

T = TypeVar("T")
R = TypeVar("R")

_AHEAD = 8  # the most tasks that one process may get ahead, which bounds the memory


@contextlib.contextmanager
def working(
    job: Callable[[T], R], count: int
) -> Iterator[Callable[[Sequence[T]], Iterator[R | None]]]:
    """So many processes, which end with the block however that ends.

    Gives a function that deals tasks round them, always from the first, and yields the results in
    order. That of a task whose process has stopped is None.
    """
    context, pipes, processes = get_context("fork"), list[Connection](), []
    sys.stdout.flush()
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            process = context.Process(target=_work, args=(job, theirs, pipes), daemon=True)
            with theirs, stops_held(), contextlib.suppress(OSError):  # as if it had stopped
                process.start()
                processes.append(process)
        yield partial(_dealt, pipes)
    finally:
        for process in processes:
            process.kill()
        for pipe in pipes:
            pipe.close()
        for process in processes:
            process.join()


def _work(job: Callable[[T], R], pipe: Connection, others: Sequence[Connection]) -> None:
    end_at_any_stop()
    for other in others:
        other.close()  # or it would not notice if the first process were killed
    with contextlib.suppress(HullboxError, OSError, EOFError):  # the first will meet any, and tell
        while True:
            for task in pipe.recv():
                pipe.send(job(task))


def _dealt(pipes: Sequence[Connection], tasks: Sequence[object]) -> Iterator[Any]:
    for turn, pipe in enumerate(pipes):
        with contextlib.suppress(OSError):
            pipe.send(tasks[turn :: len(pipes)])
    waiting = {pipe: deque[Any]() for pipe in pipes}
    live = set(pipes)
    for turn in range(len(tasks)):
        pipe = pipes[turn % len(pipes)]
        while pipe in live and not waiting[pipe]:
            ready = wait([each for each in live if len(waiting[each]) < _AHEAD])
            for each in live.intersection(ready):
                try:
                    waiting[each].append(each.recv())
                except (EOFError, OSError):
                    live.remove(each)
        yield waiting[pipe].popleft() if waiting[pipe] else None
