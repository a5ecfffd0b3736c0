"""Commands that make and edit designs."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from designer import games
from designer.cli.arguments import (
    DesignFile,
    Json,
    Rules,
    Settings,
    ask_if_ambiguous,
    complete_class,
    complete_game,
    complete_system,
)
from designer.cli.many_fleets import save_fleets
from designer.cli.saving import save_and_announce, save_document
from designer.cli.terminal import emit, emit_json, report
from designer.cli.text import catalogue as text
from designer.cli.word_parsing import parse_setting, system_entries
from designer.edit import designs, many_fleets
from designer.edit.assemblies import is_assembly
from designer.edit.designs import SCHEMA_FILE, fit_operation, new_game
from designer.edit.keys import keys_in, set_keys
from designer.edit.systems import add_system, catalogue_for, remove_system
from designer.edit.validation import require_kind
from designer.edit.words_files import new_words
from designer.files.disk import write_files
from designer.files.document import Document
from designer.files.file_names import FileNames
from designer.files.shipped import sample_games
from designer.findings import HullboxError, input_error
from designer.reading.classes import find_class
from designer.rules.systems import format_entry
from designer.text.spelling import slug
from designer.views.schema import schema
from designer.views.systems import offer_under, whole_offer
from designer.workspace.workspace import Workspace, editing

app = typer.Typer()

Game = Annotated[
    str | None, typer.Argument(metavar="GAME", autocompletion=complete_game, show_default=False)
]
Systems = Annotated[
    list[str],
    typer.Argument(
        metavar="SYSTEM...",
        autocompletion=complete_system,
        help="[Nx] name[-size] [arcs] [options]",
    ),
]


def _ask_game() -> str:
    while True:
        try:
            return games.canonical(typer.prompt(f"Game ({', '.join(games.names())})"))
        except HullboxError as error:
            report(error.findings)


@app.command()
def new(
    game: Game = None,
    name: Annotated[str | None, typer.Argument(metavar="NAME", show_default=False)] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: NAME.yaml, here."),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="CLASS",
            autocompletion=complete_class,
            help="Start from a file, a sample, or a class in your library.",
        ),
    ] = None,
    blank: Annotated[
        bool, typer.Option("--blank", help="A bare hull, with nothing in it.")
    ] = False,
    faction: Annotated[
        str | None, typer.Option(metavar="NAME", help="A shipped faction, or a rules file.")
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="NAME", help="The edition of the rules.")
    ] = None,
    rules: Rules = None,
) -> None:
    """Write a design: a commented starter, a bare hull, or a variant. With no arguments, it asks.

    \b
    hullbox new GAME Pioneer -o pioneer.yaml
    hullbox new GAME Fang --blank
    hullbox new GAME "Huron II" --from Huron
    hullbox new game "My Game"           (a game file, for a game of your own)
    hullbox new words Svenska            (every printed phrase, to translate)
    """
    is_interactive = not (game and name)
    if is_interactive and not sys.stdin.isatty():
        raise input_error("bad-option", 'name a game and a ship: "hullbox new GAME NAME".')
    game = game or _ask_game()
    name = name or str(typer.prompt("Class name"))
    default_file = f"{FileNames().claim(name)}.yaml"
    if is_interactive and not output:
        output = Path(typer.prompt("File", default=default_file))
    output = output or Path(default_file)
    if slug(game) == "game":
        _new_game(name, model, output)
        return
    if slug(game) == "words":
        with editing() as workspace:
            save_document(workspace, f"Wrote {output}", new_words(name, model, output, workspace))
        return
    game_info = Workspace().game(game)
    original = model and ask_if_ambiguous(
        [model], lambda wanted: find_class(wanted[0], Workspace(rules=rules or ()), game_info)
    )
    with editing(rules=rules or ()) as workspace:
        if faction and workspace.is_file(Path(faction)):
            faction = workspace.reference(Path(faction), workspace.folder_of(output))
        if original:
            document = designs.copy_design(original, name, output, workspace)
            document = designs.under_rules(document, game_info, faction, edition)
        else:
            document = designs.new_design(game_info, name, output, workspace, faction, edition)
        if blank:
            document = designs.bare_hull(document, workspace)
        save_document(workspace, f"Wrote {output}", document)
    _write_schema_beside(output)


def _new_game(name: str, model: str | None, path: Path) -> None:
    with editing() as workspace:
        document = new_game(name, model or next(iter(sample_games())), path, workspace)
        save_document(workspace, f"Wrote {path}", document)
    _write_schema_beside(path)


def _write_schema_beside(design: Path) -> None:
    path = design.parent / SCHEMA_FILE
    if not path.exists():
        write_files([(path, json.dumps(schema()).encode())])


@app.command()
def add(file: DesignFile, systems: Systems, rules: Rules = None) -> None:
    """Add systems to a design.

    \b
    hullbox add pioneer.yaml "2x pds" "beam-2 FP F FS"
    hullbox add herald.yaml "battery Lance range=12 rof=1 acc=4 imp=2 dmg=2 2AB"
    hullbox add herald.yaml "Lance CE"
    """
    with editing(rules=rules or ()) as workspace:
        document = require_kind(workspace.open(file), "design")
        known_systems = catalogue_for(document, workspace)
        entries = system_entries(systems, known_systems, partial(is_assembly, document))
        added = []
        for entry in entries:
            document = add_system(document, entry, workspace)
            system = known_systems.read_or_none(entry)
            added.append(format_entry(*system) if system else entry)
        save_document(workspace, f"Added {', '.join(added)}", document)


@app.command()
def remove(file: DesignFile, systems: Systems, rules: Rules = None) -> None:
    """Remove systems from a design: the last of a kind, unless a count or number is given.

    \b
    hullbox remove pioneer.yaml pds "beam-2#2"
    """
    with editing(rules=rules or ()) as workspace:
        document = require_kind(workspace.open(file), "design")
        entries = system_entries(
            systems, catalogue_for(document, workspace), partial(is_assembly, document)
        )
        for entry in entries:
            document = remove_system(document, entry, workspace)
        save_document(workspace, f"Removed {', '.join(entries)}", document)


@app.command("set")
def set_(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A design, a fleet, or a folder for every fleet in it."
        ),
    ],
    settings: Settings,
    rules: Rules = None,
) -> None:
    """Set keys of a design or a fleet, or of every fleet in a folder.

    \b
    hullbox set pioneer.yaml armour=2 type="Light Cruiser"
    hullbox set harrier.yaml shields.front=7
    hullbox set herald.yaml batteries.Lance.range=15
    hullbox set campaign/ funds=+200
    """

    def changes_for(document: Document) -> many_fleets.Changes:
        return [parse_setting(text, keys_in(document)) for text in settings]

    title = f"Set {', '.join(settings)}"
    with editing(rules=rules or ()) as workspace:
        if workspace.store.is_folder(file):
            fleets = many_fleets.open_fleets([file], workspace)
            save_fleets(fleets, many_fleets.set_edit(title, changes_for), workspace)
            return
        document = require_kind(workspace.open(file), "design", "fleet")
        save_document(workspace, title, set_keys(document, changes_for(document), workspace))


@app.command()
def fit(
    file: DesignFile,
    design: Annotated[
        str | None, typer.Argument(help="In a fleet: one of the designs written in it, if not all.")
    ] = None,
    rules: Rules = None,
) -> None:
    """Set the smallest mass or hull that holds a design.

    \b
    hullbox fit pioneer.yaml
    hullbox fit patrol.yaml Picket
    """
    with editing(rules=rules or ()) as workspace:
        document = require_kind(workspace.open(file), "design", "fleet")
        save_and_announce(fit_operation(document, workspace, design), workspace)


@app.command()
def catalogue(
    game: Game = None,
    faction: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only what this faction may have.")
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only what this edition has.")
    ] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """List the games, or one game's keys, systems, factions, rule packs and sample designs.

    \b
    hullbox catalogue
    hullbox catalogue GAME --rules club.yaml
    """
    if not game:
        if faction or edition:
            raise input_error("bad-option", "a faction or an edition belongs to a game. Name one.")
        if as_json:
            emit_json({"games": games.names()})
        else:
            emit(text.overview(games.each()))
        return
    workspace = Workspace(rules=rules or ())
    if faction or edition:
        offer = offer_under(workspace.rulebooks.book(workspace.game(game), faction, edition))
    else:
        offer = whole_offer(workspace.game(game), workspace)
    if as_json:
        emit_json(offer.as_data(), workspace.notices)
    else:
        emit(text.offer_lines(offer, allowed_only=bool(faction or edition)), workspace.notices)


@app.command("schema")
def schema_(game: Game = None) -> None:
    """Print the JSON Schema of Hullbox files, for completion in editors.

    \b
    hullbox schema > hullbox-schema.json
    """
    emit_json(schema(Workspace().game(game) if game else None))
