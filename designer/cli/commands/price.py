"""The command that finds what a weapon or a defence is worth."""

from typing import Annotated

import typer

from designer.cli.arguments import GameOption, Json, Rules, complete_system
from designer.cli.cores import runner_for_battles
from designer.cli.dice import Seed
from designer.cli.terminal import emit, emit_json
from designer.cli.text.trials import price_lines
from designer.dice.roller import Dice
from designer.findings import input_error
from designer.trials.pricing import find_price, question_of
from designer.views.prices import price_data
from designer.views.systems import starter_design
from designer.workspace.workspace import Workspace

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
    book = workspace.rulebooks.book(workspace.game(game))
    starter = starter_design(book)
    if starter is None:
        problem = f"{book.game.title} has no starter design that these rules allow, to try it on."
        raise input_error("bad-trial", f"{problem} Compare two designs with trial.")
    question = question_of(starter, " ".join(system), against)
    with runner_for_battles(question.battles) as runner:
        found = find_price(question, Dice(seed=seed).seed, runner)
    if as_json:
        emit_json(price_data(found), workspace.notices)
    else:
        emit(list(price_lines(found)), workspace.notices)
