"""Handles Ctrl-C, a request to terminate, or the closing of the terminal, during a long run."""

import contextlib
import signal
import sys
import threading
from collections.abc import Iterator

_STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM]
if sys.platform != "win32":
    _STOP_SIGNALS.append(signal.SIGHUP)
_DEFAULT_HANDLERS = (signal.SIG_DFL, signal.default_int_handler)


@contextlib.contextmanager
def clean_exit_on_signal() -> Iterator[None]:
    """Turn a stop signal into an exception, so that the run removes its unfinished files."""
    is_main = threading.current_thread() is threading.main_thread()
    handlers = {number: signal.getsignal(number) for number in _STOP_SIGNALS}
    replaced = [
        number for number in _STOP_SIGNALS if is_main and handlers[number] in _DEFAULT_HANDLERS
    ]
    for number in replaced:
        signal.signal(number, _raise_stop)
    try:
        yield
    except KeyboardInterrupt:
        handlers[signal.SIGINT] = signal.SIG_DFL  # cleanup is done, so a second Ctrl-C may kill it
        raise
    finally:
        for number in replaced:
            signal.signal(number, handlers[number])


def _raise_stop(number: int, _: object) -> None:
    """End the run, unless it is already ending and so is busy removing its files."""
    being_handled = sys.exception()
    if being_handled is None or isinstance(being_handled, Exception):
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


@contextlib.contextmanager
def signals_blocked() -> Iterator[None]:
    """Delay stop signals until the block ends. A process started inside it never gets one."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
