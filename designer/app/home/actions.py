"""The actions that make a new ship, fleet, event, rules file or game, or copy a sample fleet."""

from collections.abc import Mapping
from pathlib import Path

from designer.app.core.context import RequestContext
from designer.app.core.file_index import describe_file
from designer.app.core.messages import bad_request
from designer.app.home.new_file_screens import design_at
from designer.edit import designs, events, fleets, rules_files
from designer.edit.operation import Operation
from designer.edit.ship_entries import open_fleet
from designer.files import shipped
from designer.files.document import Document
from designer.reading.free_paths import is_free
from designer.reading.inputs import read
from designer.text.parsing import is_number
from designer.workspace.workspace import Workspace


def _save_and_open(context: RequestContext, document: Document, name: str, route: str) -> None:
    context.save_document(f"Made {name}", document)
    context.redirect(route, file=document.path.as_posix())


def _new_ship(context: RequestContext) -> None:
    """Make a design from the game's starter, a bare hull, a sample or a class in the library."""
    start = context.form_text("start")
    name = context.form_text("name", "").strip()
    if start in ("starter", "bare"):
        name = name or "New class"
        document = designs.new_design(
            game=context.load_game(context.form_text("game")),
            name=name,
            path=context.free_path(name),
            workspace=context.workspace,
            faction=context.form_text("faction", ""),
            edition=context.form_text("edition", ""),
        )
        if start == "bare":
            document = designs.bare_hull(document, context.workspace)
    else:
        original = design_at(context, start)
        name = name or str(original.design.name)
        document = designs.copy_design(original, name, context.free_path(name), context.workspace)
    _save_and_open(context, document, name=name, route="design")


def _new_fleet(context: RequestContext) -> None:
    name = context.form_text("name").strip() or "New fleet"
    limit = context.form_text("limit").strip()
    typed = {
        "name": name,
        "limit": limit.replace(",", "") if is_number(limit) else limit,
        "player": context.form_text("player", "").strip(),
    }
    keys = {key: value for key, value in typed.items() if value}
    path = context.free_path(name)
    if context.query.get("event"):
        event = context.checked_path(context.query["event"])
        document = events.new_entry(event, path, keys, context.workspace)
    elif context.query.get("design"):
        document = _fleet_of_one(context, context.query["design"], path, keys)
    else:
        game = context.load_game(context.form_text("game"))
        document = fleets.new_fleet(game, path, keys, context.workspace)
    _save_and_open(context, document, name=name, route="fleet")


def _fleet_of_one(
    context: RequestContext, design: str, path: Path, keys: Mapping[str, object]
) -> Document:
    """Return a new fleet that has one ship of a design."""
    game = design_at(context, design).game
    opened = open_fleet(fleets.new_fleet(game, path, keys, context.workspace), context.workspace)
    (document,) = fleets.add_ships(opened, [fleets.plan_purchase(opened, design)]).documents
    return document


def _new_event(context: RequestContext) -> None:
    game = context.load_game(context.form_text("game"))
    name = context.form_text("name").strip() or "New event"
    document = events.new_event(game, name, context.free_path(name), context.workspace)
    _save_and_open(context, document, name=name, route="event")


def _new_rules(context: RequestContext) -> None:
    game = context.load_game(context.form_text("game"))
    name = context.form_text("name").strip() or "House rules"
    document = rules_files.new_rules(game, name, context.free_path(name), context.workspace)
    _save_and_open(context, document, name=name, route="rules")


def _new_game(context: RequestContext) -> None:
    name = context.form_text("name").strip() or "New game"
    document = designs.new_game(
        name,
        model=context.form_text("start"),
        path=context.free_path(name),
        workspace=context.workspace,
    )
    _save_and_open(context, document, name=name, route="game")


def _copy_sample(context: RequestContext) -> None:
    """Copy a sample fleet and every file that it uses, into a new folder if any would clash."""
    sample = Path(context.form_text("sample"))
    if sample not in shipped.sample_fleets().values():
        raise bad_request()
    workspace = Workspace(context.folder)  # a new one, so that `files_read` has only the sample's
    read([sample], workspace)
    paths = list(workspace.files_read)
    files = {path.relative_to(sample.parent): workspace.data(path) for path in paths}
    folder = Path()
    if not all(is_free(path, context.workspace) for path in files):
        folder = context.free_path(f"{sample.stem} again", suffix="")
    name = describe_file(sample, workspace).name
    context.save(
        Operation(f"Copied {name}", files={folder / path: data for path, data in files.items()}),
        notice=f"{name} is now in your folder.",
    )
    context.redirect("fleet", file=(folder / sample.name).as_posix())


ACTIONS = {
    "new-ship": _new_ship,
    "new-fleet": _new_fleet,
    "new-event": _new_event,
    "new-rules": _new_rules,
    "new-game": _new_game,
    "copy-sample": _copy_sample,
}
