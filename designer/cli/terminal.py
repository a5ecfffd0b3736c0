"""Results to standard output and messages to standard error, plain when piped."""

import codecs
import contextlib
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TextIO

import typer

from designer.findings import Finding, exit_status

if TYPE_CHECKING:
    from designer.jobs.screen import Told, Written

_STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True},
    "faint": {"dim": True},
    "good": {"fg": "green"},
    "bad": {"fg": "red"},
    "error": {"fg": "red"},
    "warning": {"fg": "yellow"},
    "note": {"dim": True},
}
_STAND_INS = {"█": "#", "░": ".", "×": "x", "·": "-", "–": "-", "−": "-", "’": "'", "½": "1/2"}
_ESCAPES = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LONG_RUN = 60  # ships


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(
        _STAND_INS.get(c) or c.encode("ascii", "backslashreplace").decode() for c in letters
    ), error.end


def prepare_streams() -> None:
    """A console that lacks a letter gets a stand-in for it."""
    codecs.register_error("hullbox", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="hullbox")


def _write(stream: TextIO, text: str, tone: str = "plain") -> None:
    text = _ESCAPES.sub("?", text)
    coloured = tone in _STYLES and stream.isatty() and not os.environ.get("NO_COLOR")
    print(typer.style(text, **_STYLES[tone]) if coloured else text, file=stream)


def say(text: str, tone: str = "plain") -> None:
    _write(sys.stdout, text, tone)
    sys.stdout.flush()


def report(findings: Iterable[Finding]) -> None:
    for finding in findings:
        _write(sys.stderr, str(finding), finding.severity)


def tell(told: "Told", as_json: bool = False, judge: bool = False) -> None:
    """Show a job's result. With `judge`, its findings set the exit status."""
    if as_json:
        print(json.dumps(told.data, indent=2))
    else:
        for text, tone in told.lines:
            _write(sys.stdout, text, tone)
    sys.stdout.flush()
    if not (as_json and judge):  # those findings are in the JSON
        report(told.findings)
    if judge and (status := exit_status(told.findings)):
        raise typer.Exit(status)


def wrote(written: "Written") -> None:
    report(written.findings)
    files = written.files
    where = os.path.commonpath(files) or os.curdir
    say(f"Wrote {len(files)} files to {where}" if files[1:] else f"Wrote {where}", "good")


@contextlib.contextmanager
def progress(ships: int) -> Iterator[Callable[[], None]]:
    """A function to call after each ship, which moves a bar if the run is long and watched."""
    if ships < _LONG_RUN or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Drawing cards", total=ships)
        yield lambda: bar.advance(task)
