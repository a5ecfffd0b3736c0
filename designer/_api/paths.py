"""The public functions that work on files and folders."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Unpack

from designer._api.options import ExportKeys, PrintKeys, export_options, print_options
from designer._api.results import Report, report_on
from designer.findings import HullboxError
from designer.reading.inputs import Reading, read
from designer.workspace.outputs import Written, write_outputs
from designer.workspace.workspace import StrPath, Workspace

Paths = StrPath | Iterable[StrPath]


def several(paths: Paths) -> Iterable[StrPath]:
    """One path or several, as several."""
    return [paths] if isinstance(paths, str | os.PathLike) else paths


def _read(paths: Paths, rules: Paths) -> Reading:
    return read(several(paths), Workspace(rules=several(rules)))


def check(paths: Paths, *, rules: Paths = ()) -> Report:
    """Read files and folders, and report every fault in them. Bad input does not raise."""
    return report_on(_read(paths, rules))


def load(paths: Paths, *, rules: Paths = ()) -> Report:
    """Like `check`, but raises HullboxError unless everything is readable and legal."""
    report = check(paths, rules=rules)
    if not report.ok:
        raise HullboxError(report.findings)
    return report


def show(paths: Paths, *, rules: Paths = ()) -> str:
    """The text of `hullbox show`. Raises HullboxError if a file cannot be read."""
    from designer.cli.text import showing

    reading = _read(paths, rules)
    reading.require_readable()
    return "\n".join(line.text for line in showing.show(reading))


def print_pdf(
    paths: Paths, output: StrPath, *, rules: Paths = (), **options: Unpack[PrintKeys]
) -> Written:
    """Write the print pack. The options are the flags of `hullbox print`."""
    from designer.exports.printing import print_pack

    reading = _read(paths, rules)
    chosen = print_options(options)
    if not chosen.legal_only:
        reading.require_readable()
    printed = print_pack(reading, chosen)
    files = write_outputs([(Path(output), printed.data)], reading.workspace)
    return Written(files, (*printed.findings, *printed.warnings))


def export(
    paths: Paths, folder: StrPath, *, rules: Paths = (), **options: Unpack[ExportKeys]
) -> Written:
    """Write files into a folder. The options are the flags of `hullbox export`."""
    from designer.exports.files import Export

    reading = _read(paths, rules)
    reading.require_readable()
    made = Export(reading, export_options(options), Path(folder))
    placed = ((Path(folder, name), data) for name, data in made.files())
    files = write_outputs(placed, reading.workspace)
    return Written(files, (*reading.findings, *made.warnings))
