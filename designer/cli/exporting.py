"""Exports a reading into a folder on the disk, for the command and for Python."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from designer.exports.files import Export, ExportOptions, nothing_to_export
from designer.exports.sources import input_paths
from designer.jobs import JobRunner
from designer.reading.inputs import Reading
from designer.workspace.manifest import EarlierCards
from designer.workspace.outputs import Written, write_folder
from designer.workspace.workspace import StrPath


def export_to_folder(
    reading: Reading,
    given: Iterable[StrPath],
    folder: Path,
    options: ExportOptions,
    runner: JobRunner,
    overwrite: bool,
) -> Written:
    """Write an export, drawing only the cards that the folder does not have already."""
    export = Export(reading, options, folder, runner, find_earlier=EarlierCards(folder).find)
    written = write_folder(
        folder,
        export.outputs(),
        reading.workspace,
        kind=export.to,
        inputs=input_paths(given, reading),
        overwrite=overwrite,
    )
    if not (written.files or written.removed):
        raise nothing_to_export()
    return replace(written, findings=(*reading.findings, *export.warnings, *written.findings))
