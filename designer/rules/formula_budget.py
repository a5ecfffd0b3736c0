"""The steps that all of a run's formulas may take together.

A run starts with a fixed allowance, and gains a little for each ship that it prices. So its work
can grow only as fast as its input does, and one costly file leaves enough for the files after it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from designer import limits


@dataclass
class _Allowance:
    steps: int = limits.RUN_STEPS


_CURRENT: ContextVar[_Allowance] = ContextVar("allowance")


def begin_run() -> None:
    """Start again with the whole allowance."""
    _CURRENT.set(_Allowance())


@contextmanager
def fresh_allowance() -> Iterator[None]:
    """Give one action of a battle the whole allowance, since a battle may have any number."""
    token = _CURRENT.set(_Allowance())
    try:
        yield
    finally:
        _CURRENT.reset(token)


def _current() -> _Allowance:
    if _CURRENT.get(None) is None:
        begin_run()
    return _CURRENT.get()


def add_for_a_ship() -> None:
    """Add the steps that one more design or ship is allowed."""
    _current().steps += limits.STEPS_PER_SHIP


def spend(steps: int) -> bool:
    """Take steps from the allowance. Return False, and take none, if it has too few."""
    allowance = _current()
    if steps > allowance.steps:
        return False
    allowance.steps -= steps
    return True
