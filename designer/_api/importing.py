"""The public way to bring in spreadsheets, posts and other tools' files."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from designer._api import keywords
from designer._api.paths import Paths, as_paths
from designer.edit.incoming_files import import_operation
from designer.exports.conversions import convert
from designer.findings import HullboxError
from designer.reading.foreign import Importing
from designer.reading.inputs import read
from designer.saving.steps import save
from designer.workspace.outputs import Written
from designer.workspace.workspace import StrPath, Workspace, editing


def import_files(
    paths: Paths,
    folder: StrPath,
    *,
    game: StrPath | None = None,
    columns: Mapping[str, str] | None = None,
    rules: Paths = (),
) -> Written:
    """Write Hullbox files into a folder, as `hullbox import` does, or else raise and write none.

    `columns` says what a spreadsheet's columns hold, as in `{"Oomph": "thrust"}`.
    """
    workspace, output = Workspace(rules=as_paths(rules)), Path(folder)
    meanings = keywords.read("columns", columns or {})
    importing = Importing(
        game=workspace.game(keywords.read("game", game)) if game else None,
        columns={str(heading): str(meaning) for heading, meaning in meanings.items()},
    )
    inputs = read(as_paths(paths), workspace, importing).inputs
    files, warnings, faults = convert(inputs, partial(workspace.relink, folder=output))
    if faults:
        raise HullboxError(faults)
    with editing() as workspace:
        operation = import_operation([(file.name, file.data) for file in files], output, workspace)
        save(operation, workspace)
    return Written(tuple(operation.files), tuple(warnings))
