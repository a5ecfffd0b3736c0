"""How a long run takes Ctrl-C, a request to end, or the closing of its terminal."""

import contextlib
import signal
import sys
import threading
from collections.abc import Iterator

_STOPS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
_USUAL_HANDLERS = (signal.SIG_DFL, signal.default_int_handler)


@contextlib.contextmanager
def clean_exit_on_signal() -> Iterator[None]:
    """If the run is stopped, it first removes its unfinished files."""
    is_main = threading.current_thread() is threading.main_thread()
    handlers = {each: signal.getsignal(each) for each in _STOPS}
    usual = [each for each in _STOPS if is_main and handlers[each] in _USUAL_HANDLERS]
    for each in usual:
        signal.signal(each, _stop)
    try:
        yield
    except KeyboardInterrupt:
        handlers[signal.SIGINT] = signal.SIG_DFL  # all is tidy, so another press may end it at once
        raise
    finally:
        for each in usual:
            signal.signal(each, handlers[each])


def _stop(number: int, _: object) -> None:
    """End the run, unless it is ending already and so has files to remove."""
    if isinstance(sys.exc_info()[1], Exception | None):
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


@contextlib.contextmanager
def signals_blocked() -> Iterator[None]:
    """Delay any stop until the block ends. A process that starts inside it never gets one."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
