"""The `hullbox` command. Only this package knows about flags and the terminal.

Only the module of the command that is run is imported, so each loads only what it uses.
"""

import atexit
import gc
import os
import sys

from designer.findings import Finding, HullboxError, exit_status


def main(arguments: list[str] | None = None) -> None:
    """Run a command. This is the one place where a fault in the input becomes a message."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them slows the start
    gc.set_threshold(1_000_000)  # frames hold no cycles, and there are many of them
    atexit.register(gc.freeze)  # so that Python does not search them all once more as it exits
    # These load the whole command, which is much quicker with the settings above in force.
    from designer.cli.app import build
    from designer.cli.terminal import prepare_streams, report

    prepare_streams()
    words = sys.argv[1:] if arguments is None else arguments
    try:
        app = build(words[0] if words else None)
        app(arguments, prog_name="hullbox")
    except HullboxError as error:
        report(error.findings)
        sys.exit(exit_status(error.findings) or 2)
    except UnicodeEncodeError as error:
        if sys.getfilesystemencoding() == "utf-8":
            raise
        message = f"this locale cannot name the file {error.object!a}. Set PYTHONUTF8=1."
        report([Finding("system", message)])
        sys.exit(2)
    except OSError as error:  # such as standard output on a full disk
        report([Finding("system", f"{error.strerror or error}. {error.filename or ''}".strip())])
        # Discard standard output, or flushing it at exit would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(2)
