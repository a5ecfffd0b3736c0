"""The commands that search by fighting: for a fair price, and for a better design."""

from pathlib import Path
from typing import Annotated

import typer

from designer.cli.arguments import GameOption, Json, Overwrite, Rules, complete_system
from designer.cli.cores import run_on_all_cores
from designer.cli.dice import Seed
from designer.cli.entrants import entrant_named
from designer.cli.terminal import emit, emit_json
from designer.cli.text.screen import TextLine
from designer.cli.text.searches import improvement_lines, price_lines
from designer.dice.roller import Dice
from designer.edit.proposals import require_free_for_proposal, save_proposal
from designer.findings import Finding
from designer.saving.steps import save
from designer.searches import improving
from designer.searches.opponents import opponent_for
from designer.searches.price_questions import question_of
from designer.searches.pricing import find_price
from designer.views.improvements import improvement_data
from designer.views.prices import price_data, starter_for_prices
from designer.workspace.workspace import Workspace, editing

app = typer.Typer()


@app.command()
def price(
    system: Annotated[
        list[str],
        typer.Argument(
            metavar="SYSTEM", autocompletion=complete_system, help="As it is written in a design."
        ),
    ],
    game: GameOption,
    against: Annotated[
        str | None, typer.Option("--against", metavar="WEAPON", help="The weapon to measure it by.")
    ] = None,
    seed: Seed = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Find what a weapon or a defence is worth, and its fair cost. It changes no file.

    \b
    hullbox price pulse-torpedo --game full-thrust --against beam-2
    hullbox price grounding-rod --game full-thrust --rules club.yaml
    """
    workspace = Workspace(rules=rules or ())
    starter = starter_for_prices(workspace.rulebooks.book(workspace.game(game)))
    question = question_of(starter, " ".join(system), against)
    found = run_on_all_cores(find_price(question, Dice(seed=seed).seed), "Finding a price")
    if as_json:
        emit_json(price_data(found), workspace.notices)
    else:
        emit(list(price_lines(found)), workspace.notices)


@app.command()
def improve(
    design: Annotated[str, typer.Argument(metavar="DESIGN", help="A file, or a class by name.")],
    against: Annotated[
        str | None,
        typer.Option("--against", metavar="FLEET", help="The enemy. Default: some of the samples."),
    ] = None,
    seed: Seed = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the best as a new design."),
    ] = None,
    overwrite: Overwrite = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Look for better legal designs at no more cost. It never changes DESIGN.

    \b
    hullbox improve pioneer.yaml
    hullbox improve pioneer.yaml --against raiders.yaml -o pioneer-b.yaml
    """
    workspace = Workspace(rules=rules or ())
    findings: list[Finding] = []
    original = improving.require_design(entrant_named(design, workspace, findings))
    enemy = entrant_named(against, workspace, findings) if against else None
    opponent = opponent_for(original, enemy, workspace)
    if output:
        require_free_for_proposal(output, workspace, overwrite)
    search = improving.improve(original, opponent, Dice(seed=seed).seed)
    found = run_on_all_cores(search, "Looking for better designs")
    lines = list(improvement_lines(found))
    is_written = bool(output and found.proposals)
    if output and found.proposals:
        with editing(rules=rules or ()) as fresh:
            operation = save_proposal(original, found.proposals[0].design, output, fresh, overwrite)
            findings += save(operation, fresh).findings
        lines.append(TextLine(f"Wrote the first to {output}", "good"))
    elif output:
        lines.append(TextLine(f"{output} was not written."))
    if as_json:
        emit_json(improvement_data(found) | {"file": str(output) if is_written else None}, findings)
    else:
        emit(lines, findings)
