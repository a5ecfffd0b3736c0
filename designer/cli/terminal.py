"""Writes results to standard output and messages to standard error, in colour at a terminal."""

import codecs
import io
import json
import os
import re
import shlex
import sys
from collections.abc import Iterable
from typing import Any, TextIO

import typer

from designer.cli.text.screen import TextLine
from designer.findings import Finding, exit_status
from designer.text.words import plural
from designer.views.report import jsonable
from designer.workspace.outputs import Written

_STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True},
    "faint": {"dim": True},
    "good": {"fg": "green"},
    "bad": {"fg": "red"},
    "error": {"fg": "red"},
    "warning": {"fg": "yellow"},
    "note": {"dim": True},
}
_FALLBACKS = {"█": "#", "░": ".", "×": "x", "·": "-", "–": "-", "−": "-", "’": "'", "½": "1/2"}
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_HINTS_BY_RULE = {
    "unused-mass": 'See "hullbox fit".',
    "duplicate-id": 'See "hullbox fleet renumber".',
    "destroyed": 'See "hullbox repair".',
    "unsettled-refit": 'See "hullbox fleet refit".',
    "which-ship": 'See "hullbox battle match".',
    "stated-cost": 'See "hullbox show".',
}


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(str.maketrans(_FALLBACKS))
    return text.encode("ascii", "backslashreplace").decode(), error.end


def prepare_streams() -> None:
    """Make the standard streams write ASCII for any character that they cannot encode."""
    codecs.register_error("hullbox", _ascii_fallback)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="hullbox")


def _write(stream: TextIO, text: str, tone: str = "plain") -> None:
    text = _CONTROL_CHARACTERS.sub("?", text)
    coloured = tone in _STYLES and stream.isatty() and not os.environ.get("NO_COLOR")
    if coloured:  # typer knows how to colour an old Windows console, which ignores the codes
        typer.secho(text, err=stream is sys.stderr, **_STYLES[tone])
    else:
        print(text, file=stream)


def say(text: str, tone: str = "plain") -> None:
    """Write one line, and flush it."""
    _write(sys.stdout, text, tone)
    sys.stdout.flush()


def report(findings: Iterable[Finding], heading: str = "") -> None:
    """Write findings to standard error, each with the flag or command that would help."""
    if heading:
        _write(sys.stderr, "", "heading")
        _write(sys.stderr, heading, "heading")
    for finding in findings:
        _write(sys.stderr, finding.worded(_hint(finding)), finding.severity)


def _hint(finding: Finding) -> str:
    if finding.argument is None:
        return _HINTS_BY_RULE.get(finding.rule, "")
    name, value = finding.argument
    return f"Try --{name} {shlex.quote(value)}." if value else f"See --{name}."


def emit(lines: Iterable[TextLine], findings: Iterable[Finding] = ()) -> None:
    """Write a result, and then its findings."""
    for text, tone in lines:
        _write(sys.stdout, text, tone)
    sys.stdout.flush()
    report(findings)


def emit_json(data: object, findings: Iterable[Finding] = ()) -> None:
    """Write a result as JSON, and then any findings that are not in it."""
    print(json.dumps(jsonable(data), indent=2), flush=True)
    report(findings)


def exit_on_errors(findings: Iterable[Finding]) -> None:
    """End the command with the status that its findings call for, if that is not 0."""
    status = exit_status(findings)
    if status:
        raise typer.Exit(status)


def report_written(written: Written, findings: Iterable[Finding] = ()) -> None:
    """Print any findings, and then what was written and removed."""
    report([*findings, *written.findings])
    changed = written.changed
    if len(changed) == 1:
        say(f"Wrote {changed[0]}", "good")
    elif changed:
        say(f"Wrote {len(changed)} files to {os.path.commonpath(changed) or os.curdir}", "good")
    report_removed(written)
    report_unchanged(written, "file")


def report_unchanged(written: Written, noun: str) -> None:
    """Print how many files were right already, if any."""
    if written.unchanged:
        say(f"{plural(len(written.unchanged), noun)} did not change.", "faint")


def report_removed(written: Written) -> None:
    """Print the name of each stale file that an export removed."""
    for path in written.removed:
        say(f"Removed {path}, which was out of date")
