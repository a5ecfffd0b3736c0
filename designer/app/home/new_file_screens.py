"""The screens that ask what a new ship, fleet, event or game should start from."""

from contextlib import suppress
from pathlib import Path

from designer import games
from designer.app.core.choices import shipped_titles
from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import describe_file
from designer.app.core.samples import samples
from designer.files import shipped
from designer.files.tree import tree_at
from designer.findings import NOWHERE, HullboxError
from designer.reading.designs import read_design
from designer.reading.inputs import rules_in
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.views.conditions import conditions


def show_new_ship(context: RequestContext) -> View:
    """Return the screen that asks for a game, then an edition and a faction, then a start."""
    variables: dict[str, object] = {"games": _available_games(context), "game": None}
    if context.query.get("game"):
        game = context.load_game(context.query["game"])
        editions = _default_first(shipped_titles(game, "edition"), game.edition)
        edition = _choice(context, "edition", offered=editions, default=game.edition)
        factions = _factions(context, game, edition)
        faction = _choice(context, "faction", offered=factions, default=game.faction)
        if factions and not game.faction:
            factions = {"": "None", **factions}
        variables |= {
            "game": game,
            "factions": factions,
            "faction": faction,
            "editions": editions if len(editions) > 1 else {},
            "edition": edition,
            "has_library": bool(context.workspace.library.names()),
            "samples": [
                info
                for info in samples("design", game.name)
                if _faction_and_edition(context, Path(info.file), game) == (faction, edition)
            ],
        }
    return View("new-ship.html", variables, title="New ship")


def design_at(context: RequestContext, reference: str) -> Appraisal:
    """Return the library's class with this reference, or else the design in this file."""
    workspace = context.workspace
    for library_class in workspace.library.classes():
        if library_class.reference == reference:
            return read_design(tree_at(library_class.design, NOWHERE), workspace)
    return read_design(workspace.open(context.checked_path(reference)).tree, workspace)


def show_new_fleet(context: RequestContext) -> View:
    """Return the screen that asks for a name, a limit, and whatever else is not yet known."""
    variables: dict[str, object] = {
        "games": _available_games(context),
        "game": _chosen_game(context),
        "event": None,
        "design": None,
    }
    if context.query.get("design"):
        design = design_at(context, context.query["design"])
        variables |= {"game": design.game, "design": design}
    if context.query.get("event"):
        book = rules_in(context.checked_path(context.query["event"]), context.workspace)
        variables |= {
            "game": book.game,
            "event": book,
            "conditions": list(conditions(book, context.workspace)),
        }
    return View("new-fleet.html", variables, title="New fleet")


def show_new_event(context: RequestContext) -> View:
    """Return the screen that asks for a game and a name."""
    return _game_and_name(context, "New event", button="Make the event")


def show_new_rules(context: RequestContext) -> View:
    """Return the same screen, for house rules."""
    return _game_and_name(context, "New house rules", button="Open the workshop")


def _game_and_name(context: RequestContext, title: str, button: str) -> View:
    variables = {"game": _chosen_game(context), "games": _available_games(context)}
    return View("new-rules.html", variables | {"title": title, "button": button}, title=title)


def show_new_game(context: RequestContext) -> View:
    """Return the screen that asks for a name, and a sample game to start from."""
    workspace = context.workspace
    sample_games = [
        (describe_file(path, workspace), workspace.open(path).get(["notes"]))
        for path in shipped.sample_games().values()
    ]
    return View("new-game.html", {"samples": sample_games}, title="New game")


def _chosen_game(context: RequestContext) -> GameInfo:
    return context.load_game(context.query.get("game") or games.names()[0])


def _available_games(context: RequestContext) -> dict[str, GameInfo]:
    """Return the installed games and the folder's valid ones, by name.

    A game file whose name is not unique is given by its path.
    """
    available: dict[str, GameInfo] = {game.name: game for game in games.each()}
    for name in context.index.game_files():
        paths = [info.file for info in context.index.files("game") if info.game == name]
        is_ambiguous = len(paths) > 1 or name in available
        for key in paths if is_ambiguous else [name]:
            with suppress(HullboxError):
                available[key] = context.load_game(key)
    return available


def _factions(context: RequestContext, game: GameInfo, edition: str) -> dict[str, str]:
    """Return the titles of an edition's factions, and then of the folder's house rules."""
    titles = shipped_titles(game, "faction")
    book = context.workspace.rulebooks.book(game, edition=edition)
    factions = _default_first({name: titles[name] for name in book.factions}, game.faction)
    rules = context.index.files("rules", game.name)
    return factions | {info.file: info.name for info in rules if info.route != "event"}


def _default_first(titles: dict[str, str], default: str | None) -> dict[str, str]:
    return {name: titles[name] for name in sorted(titles, key=lambda name: name != default)}


def _choice(
    context: RequestContext, name: str, *, offered: dict[str, str], default: str | None
) -> str:
    """Return what the address chooses, unless another choice has taken it off the list."""
    chosen = context.query.get(name, "")
    return chosen if chosen and chosen in offered else default or ""


def _faction_and_edition(context: RequestContext, design: Path, game: GameInfo) -> tuple[str, str]:
    document = context.workspace.open(design)
    return (
        str(document.get(["faction"]) or game.faction or ""),
        str(document.get(["edition"]) or game.edition or ""),
    )
