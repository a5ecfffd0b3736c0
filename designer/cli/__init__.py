"""The `hullbox` command: words in, terminal text out. It alone knows flags and the terminal.

A command imports the engine inside its function, so that each loads only what it uses.
"""

import atexit
import gc
import os
import sys
from collections.abc import Callable

from designer.findings import Finding, HullboxError, exit_status

_ROOM = 2**15  # words


def main(arguments: list[str] | None = None) -> None:
    """Run a command. This is the one place where a fault in the input becomes a message."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them slows the start
    gc.set_threshold(1_000_000)  # frames hold no cycles, and there are many of them
    atexit.register(gc.freeze)  # so that Python does not search them all once more as it exits
    from designer.cli.app import build
    from designer.cli.terminal import prepare_streams, report

    prepare_streams()
    words = sys.argv[1:] if arguments is None else arguments
    try:
        _with_room(lambda: build(next(iter(words), None))(arguments, prog_name="hullbox"))
    except HullboxError as error:
        report(error.findings)
        sys.exit(exit_status(error.findings) or 2)
    except OSError as error:  # such as standard output on a full disk
        report([Finding("system", f"{error.strerror or error}. {error.filename or ''}".strip())])
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(2)


def _with_room(job: Callable[[], object]) -> None:
    """Do a job with room set aside for the frames of all that it calls.

    CPython keeps frames in blocks of 16 kB, and gives a block back to the system as soon as it is
    empty. A loop of calls that straddles two blocks, as in loading svgwrite, then runs several
    times as slowly. A frame that claims to be large gets one block of twice its size.
    """
    exec(compile("job()", __file__, "exec").replace(co_stacksize=_ROOM), {"job": job})
