"""The screen that shows how a spreadsheet is read, and lets a player say what each column is.

The sheet is a file in the folder and the choices are in the address, so nothing waits in memory.
"""

from collections import Counter
from functools import partial
from pathlib import Path

from designer import games
from designer.app.core.context import RequestContext, View
from designer.edit.incoming_files import import_operation
from designer.exports.conversions import Conversion, compare_prices, convert
from designer.findings import HullboxError, Place
from designer.formats.base import SKIP_COLUMN
from designer.formats.spreadsheets.grid import sheet_of
from designer.reading.foreign import Importing
from designer.reading.inputs import Input, read
from designer.rules.appraisal import Appraisal
from designer.text.words import plural
from designer.workspace.workspace import Workspace

_COLUMN = "column:"  # in the address, before a column's heading
_MOST_ROWS_SHOWN = 200


def show(context: RequestContext) -> View:
    """Return the sheet's columns, and the classes that it would give."""
    contents, conversion = _read(context)
    designs = [priced for file in conversion.files for priced in file.designs]
    game = context.query.get("game") or (designs[0][0].game.name if designs else "")
    titles = {name: context.index.game_title(name) for name in _game_names(context)}
    if designs:  # which may be of a sample game that is not in the folder
        titles.setdefault(game, designs[0][0].game.title)
    findings = [*conversion.faults, *conversion.warnings]
    variables = {
        "name": context.file.name,
        "games": titles,
        "game": game,
        "house_rules": context.index.files("rules", game) if game else [],
        "columns": contents.columns,
        "column_key": _COLUMN,
        "skip": SKIP_COLUMN,
        "count": len(designs),
        "designs": designs[:_MOST_ROWS_SHOWN],
        "described": _describe,
        "where": partial(_where, str(context.file)),
        "compared": compare_prices,
        "findings": findings[:_MOST_ROWS_SHOWN],
        "tally": Counter(each.rule for each in findings if each.severity != "note"),
        "more_findings": len(findings[_MOST_ROWS_SHOWN:]),
    }
    return View("spreadsheet.html", variables, title=context.file.name)


def _describe(design: Appraisal) -> str:
    """Return what a class was read as, in the words of its ledger."""
    return ", ".join(line.title for line in (*design.ledger, *design.loadout_ledger))


def _where(file: str, place: Place) -> str:
    """Return a finding's row, after its sheet's name if the workbook has several."""
    sheet = sheet_of(place, file)
    row = f"Row {place.line}" if place.line else ""
    return " ".join(f"{part}." for part in (sheet, row) if part)


def _game_names(context: RequestContext) -> list[str]:
    return list(dict.fromkeys([*games.names(), *context.index.game_files()]))


def _classes_folder(context: RequestContext) -> Path:
    return context.file.with_name(f"{context.file.stem.removesuffix('-classes')}-classes")


def _read(context: RequestContext) -> tuple[Input, Conversion]:
    query = context.query
    rules = [context.checked_path(query["rules"])] if query.get("rules") else []
    workspace = Workspace(context.folder, rules)
    game = context.load_game(query["game"]) if query.get("game") else None
    columns = {
        key.removeprefix(_COLUMN): value for key, value in query.items() if key.startswith(_COLUMN)
    }
    workspace.data(context.file)  # so that a sheet that has been deleted says so
    (contents,) = read([context.file], workspace, Importing(game, columns)).inputs
    return contents, convert([contents], partial(workspace.relink, folder=_classes_folder(context)))


def _add_classes(context: RequestContext) -> None:
    _, conversion = _read(context)
    if conversion.faults:
        raise HullboxError(conversion.faults)
    files = [(file.name, file.data) for file in conversion.files]
    operation = import_operation(files, _classes_folder(context), context.workspace)
    context.save(operation, notice=f"Added {plural(len(files), 'class')} from {context.file.name}.")
    context.redirect("home", view="ships", search=_classes_folder(context).name)


ACTIONS = {"add-classes": _add_classes}
