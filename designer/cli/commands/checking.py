"""Commands that read ships and report on them: check and show."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from designer.analysis.fixes import with_searched_fixes
from designer.cli.arguments import Json, Overwrite, Paths, Rules
from designer.cli.terminal import emit, emit_json, exit_on_errors, report, report_written
from designer.cli.text import checking, showing
from designer.cli.text.screen import BLANK
from designer.exports.sources import input_paths
from designer.files.output import Output
from designer.files.source import decode
from designer.findings import Finding
from designer.reading.inputs import Reading, read
from designer.text.words import plural
from designer.views import report as view
from designer.views.entrants import entrants, is_an_event, letters
from designer.views.price_changes import price_changes
from designer.workspace.outputs import Written, write_folder
from designer.workspace.workspace import Workspace

app = typer.Typer()


@app.command()
def check(
    paths: Paths,
    rules: Rules = None,
    as_json: Json = False,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="OLD.json", help="List the prices that differ from an earlier --json."
        ),
    ] = None,
    letters: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a letter to each player about theirs.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Report every fault in every file.

    \b
    hullbox check fleet.yaml
    hullbox check entries/ --rules event.yaml --letters mail
    """
    workspace = Workspace(rules=rules or ())
    reading = read(paths, workspace)
    lines, data = checking.verdicts(reading), {}
    if as_json or against:
        data = view.report(reading, with_searched_fixes(reading))
    if against:
        earlier = decode(workspace.data(against), str(against)).text
        changes = price_changes(earlier, str(against), data)
        data["changes"] = [change.as_data() for change in changes]
        lines += checking.price_change_lines(changes, against)
    written = _write_letters(reading, paths, letters, overwrite) if letters else None
    if written:
        data["letters"] = [str(path) for path in written.files]
        data["removed"] = [str(path) for path in written.removed]
    if as_json:
        emit_json(data, written.findings if written else ())
    elif is_an_event(reading) and not against:
        _report_by_player(reading)
    else:
        emit([*lines, checking.summary(reading)], reading.findings)
    if written and not as_json:
        report_written(written)
    exit_on_errors(reading.findings)


def _write_letters(
    reading: Reading, given: Sequence[Path], folder: Path, overwrite: bool
) -> Written:
    outputs = []
    for (name, data), entrant in zip(letters(reading), entrants(reading), strict=True):
        outputs.append(Output(name, data, [entry.path for entry in entrant.entries]))
    inputs = input_paths(given, reading)
    return write_folder(
        folder, outputs, reading.workspace, kind="letters", inputs=inputs, overwrite=overwrite
    )


def _report_by_player(reading: Reading) -> None:
    """Print the table of entries, then each player's faults, and then all other findings."""
    players = entrants(reading)
    emit(checking.by_player(players))
    player_faults: set[Finding] = set()
    for player in players:
        player_faults.update(player.faults)
        # Clashing ids are counted in one warning below.
        faults = [fault for fault in player.faults if fault.rule != "duplicate-id"]
        if faults:
            report(faults, heading=player.name)
    others = [
        finding
        for finding in reading.findings
        if finding not in player_faults and finding.severity != "note"
    ]
    clashes = sum(fault.rule == "duplicate-id" for fault in player_faults)
    if clashes:
        message = f"{plural(clashes, 'fleet')} would meet another that has the same ids."
        others.append(Finding("duplicate-id", message, severity="warning"))
    emit([BLANK], others)
    emit([checking.readiness(players), checking.summary(reading)])


@app.command()
def show(paths: Paths, rules: Rules = None) -> None:
    """Show a design's ledger and tracks, or a fleet's roster.

    \b
    hullbox show cruiser.yaml
    hullbox show blue.yaml red.yaml
    """
    reading = read(paths, Workspace(rules=rules or ()))
    emit(showing.show(reading), reading.findings)
    exit_on_errors(reading.findings)
