"""Runs a job on many items, in a pool of processes."""

import io
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any

from designer.cli.pickling import ShipPickler
from designer.cli.signals import signals_blocked
from designer.jobs import R, T

_CHUNKS_AHEAD = 4  # for each worker. It bounds the memory that unread results take

# In a worker: the job and all of the items. They are sent once, and a task is a slice of them.
_work: tuple[Callable[[Any], Any], Sequence[Any]]


def parallel_map(
    job: Callable[[T], R], items: Sequence[T], *, workers: int, chunk_size: int, start_method: str
) -> Generator[R, None, None]:
    """Yield `job(item)` for each item, in order. Closing the generator ends the workers.

    If the workers cannot start, or one of them dies, this process does the rest of the work.
    """
    done = 0
    try:
        work = (job, items) if start_method == "fork" else _pickle_work((job, items))
        with signals_blocked():  # for the helper process that a spawning pool starts
            pool = ProcessPoolExecutor(
                max_workers=workers,
                mp_context=multiprocessing.get_context(start_method),
                initializer=_start_worker,
                initargs=(work,),
            )
    except (pickle.PicklingError, NotImplementedError, OSError):  # the last two: no semaphores
        yield from map(job, items)
        return
    try:
        for future in _submit_chunks(pool, len(items), chunk_size, ahead=workers * _CHUNKS_AHEAD):
            results = future.result()
            done += len(results)
            yield from results
    except BrokenProcessPool:
        # The pool would wait for the other workers, which block the signal that it stops them with.
        for worker in multiprocessing.active_children():
            worker.kill()
    finally:
        pool.shutdown(cancel_futures=True)
    yield from map(job, items[done:])


def _pickle_work(work: object) -> bytes:
    buffer = io.BytesIO()
    try:
        ShipPickler(buffer).dump(work)
    except (AttributeError, TypeError) as error:  # such as a lambda in a plug-in game's figures
        raise pickle.PicklingError from error
    return buffer.getvalue()


def _submit_chunks(
    pool: ProcessPoolExecutor, count: int, chunk_size: int, ahead: int
) -> Iterator[Future[list[Any]]]:
    """Yield a future for each chunk. `Executor.map` would submit them all at once."""
    sys.stdout.flush()  # or a forked worker would write it again
    waiting: deque[Future[list[Any]]] = deque()
    for start in range(0, count, chunk_size):
        # Workers start here, and so inherit the block. One that was stopped while it sent a result
        # would hang the pool, so only this process gets the signal, and it shuts the pool down.
        try:
            with signals_blocked():
                waiting.append(pool.submit(_run_chunk, slice(start, start + chunk_size)))
        except OSError as error:  # the system allows no more processes
            raise BrokenProcessPool from error
        if len(waiting) >= ahead:
            yield waiting.popleft()
    while waiting:
        yield waiting.popleft()


def _start_worker(work: Any) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # for Windows, which cannot block it
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _work = pickle.loads(work) if isinstance(work, bytes) else work


def _exit_with_parent() -> None:
    """End this worker if its parent is killed outright."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _run_chunk(chunk: slice) -> list[Any]:
    job, items = _work
    return [job(item) for item in items[chunk]]
