"""The command that fights two sides many times, to see which wins."""

from pathlib import Path
from typing import Annotated

import typer

from designer.cli.arguments import Json, Overwrite, Rules
from designer.cli.cores import runner_for_battles
from designer.cli.dice import Seed
from designer.cli.entrants import entrant_named
from designer.cli.terminal import emit, emit_json
from designer.cli.text.screen import TextLine
from designer.cli.text.trials import trial_lines
from designer.dice.roller import Dice
from designer.findings import Finding
from designer.trials.results import result_of
from designer.trials.schedule import USUAL_BATTLES, Schedule
from designer.trials.sides import require_within_limits, sides_of
from designer.trials.trial import Trial
from designer.views.trials import trial_data
from designer.workspace.outputs import write_file
from designer.workspace.workspace import Workspace

app = typer.Typer()

_SIDE = "A fleet; or a design, which stands for as many as the other side's points buy."


@app.command()
def trial(
    first: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    second: Annotated[str, typer.Argument(metavar="B", help="The same, for the other side.")],
    battles: Annotated[
        int, typer.Option("--battles", metavar="N", help="How many to fight.")
    ] = USUAL_BATTLES,
    seed: Seed = None,
    even: Annotated[
        bool, typer.Option("--even", help="Also find the points at which B would be even.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a report as .pdf or .svg."),
    ] = None,
    overwrite: Overwrite = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Fight two sides hundreds of times, and say which wins. It changes no file.

    \b
    hullbox trial meridian-league.yaml cinder-reach.yaml --even
    hullbox trial pioneer.yaml patrol.yaml -o report.pdf
    """
    if output:
        from designer.exports import trial_reports  # the layout is slow to import

        trial_reports.require_report_suffix(output.suffix)
    workspace = Workspace(rules=rules or ())
    findings: list[Finding] = []
    sides = sides_of(*(entrant_named(name, workspace, findings) for name in (first, second)))
    require_within_limits(sides, battles)
    schedule = Schedule(Trial(sides, Dice(seed=seed).seed))
    finds_even = even or output is not None
    size = schedule.size(battles, finds_even)
    with runner_for_battles(size) as runner:
        schedule.run(battles, finds_even, runner)
    result = result_of(schedule, battles)
    assert result
    lines = list(trial_lines(result))
    if output:
        report = trial_reports.draw_report(result, output.suffix)
        written = write_file(output, report, workspace, overwrite)
        findings += written.findings
        lines.append(TextLine(f"Wrote {output}", "good"))
    if as_json:
        emit_json(trial_data(result), findings)
    else:
        emit(lines, findings)
