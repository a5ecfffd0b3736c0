"""The public functions that work on files and folders."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Unpack, cast

from designer._api.keywords import flag
from designer._api.options import ExportKeys, PrintKeys, export_options, print_options
from designer._api.results import Report, report_on
from designer.cli.text import showing
from designer.findings import HullboxError, input_error
from designer.jobs import SINGLE_PROCESS
from designer.reading.inputs import Reading, read
from designer.workspace.outputs import Written, write_file
from designer.workspace.workspace import StrPath, Workspace

Paths = StrPath | Iterable[StrPath]


def as_paths(paths: Paths) -> list[StrPath]:
    """Return one path or several as a list. Raises HullboxError for anything else."""
    is_several = isinstance(paths, Iterable) and not isinstance(paths, str | bytes | os.PathLike)
    given = cast(Iterable[object], paths) if is_several else [paths]
    return [_require_path(each) for each in given]


def _require_path(value: object) -> StrPath:
    if isinstance(value, str | os.PathLike):
        return value
    kind = type(value).__name__
    message = f'give the path of a file, such as "fleet.yaml", in place of this {kind}.'
    raise input_error("bad-option", message)


def _read(paths: Paths, rules: Paths) -> Reading:
    return read(as_paths(paths), Workspace(rules=as_paths(rules)))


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
    """Return the text of `hullbox show`. Raises HullboxError if a file cannot be read."""

    reading = _read(paths, rules)
    reading.require_readable()
    return "\n".join(line.text for line in showing.show(reading))


def print_pdf(
    paths: Paths,
    output: StrPath,
    *,
    rules: Paths = (),
    overwrite: bool = False,
    **options: Unpack[PrintKeys],
) -> Written:
    """Write the print pack. The options are the flags of `hullbox print`."""
    from designer.exports.printing import print_pack  # slow to import

    reading = _read(paths, rules)
    settings = print_options(options)
    if not settings.legal_only:
        reading.require_readable()
    printed = print_pack(reading, settings)
    written = write_file(
        Path(output), printed.data, reading.workspace, flag("overwrite", overwrite)
    )
    return replace(written, findings=(*printed.findings, *printed.warnings, *written.findings))


def export(
    paths: Paths,
    folder: StrPath,
    *,
    rules: Paths = (),
    overwrite: bool = False,
    **options: Unpack[ExportKeys],
) -> Written:
    """Write files into a folder. The options are the flags of `hullbox export`."""
    from designer.cli.exporting import export_to_folder  # slow to import

    path_list = list(as_paths(paths))
    reading = _read(path_list, rules)
    reading.require_readable()
    settings, may_overwrite = export_options(options), flag("overwrite", overwrite)
    return export_to_folder(
        reading, path_list, Path(folder), settings, SINGLE_PROCESS, may_overwrite
    )
