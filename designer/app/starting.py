"""New ships and fleets: from a starter, a bare hull, a sample or the library."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from designer import games
from designer.app.home import samples
from designer.app.listing import listed
from designer.app.messages import misunderstood
from designer.app.visit import View, Visit
from designer.edit import designs, entering, fleets
from designer.files import shipped
from designer.files.spelling import is_number
from designer.files.tree import tree_at
from designer.findings import NOWHERE, HullboxError
from designer.games.game import Game
from designer.reading.designs import read_design
from designer.reading.inputs import read, rules_in
from designer.reading.takeovers import is_free
from designer.rules.layers import shipped_layer
from designer.views.conditions import conditions
from designer.workspace.workspace import Workspace


def _games(visit: Visit) -> dict[str, Game]:
    """Those that are installed, and the folder's own that have no fault, by what names each.

    That is its word; or its file, if two files have one word.
    """
    found = {game.name: game for game in games.each()}
    files = visit.listing.all("game")
    for word in visit.listing.own_games():
        sharing = [each.file for each in files if each.game == word]
        for name in sharing if len(sharing) > 1 or word in found else [word]:
            with suppress(HullboxError):
                found[name] = visit.game(name)
    return found


def _factions(game: Game, edition: str, visit: Visit) -> dict[str, str]:
    """The titles of the edition's factions, its usual one first, and then of the folder's rules."""
    covered = visit.workspace.rulebooks.book(game, edition=edition).factions
    usual_first = sorted(covered, key=lambda name: name != game.faction)
    found = {name: shipped_layer(game.shipped("faction")[name]).title for name in usual_first}
    rules = visit.listing.all("rules", game.name)
    return found | {each.file: each.name for each in rules if each.route != "event"}


def _one_of(offered: Container[str], wanted: str | None, usual: str | None) -> str:
    """What was chosen, unless a later choice has taken it off the list."""
    return wanted if wanted and wanted in offered else usual or ""


def show_new_ship(visit: Visit) -> View:
    """A game, then a faction, then what to start from."""
    context: dict[str, object] = {"games": _games(visit), "game": None}
    if name := visit.query.get("game"):
        game = visit.game(name)
        edition = _one_of(game.shipped("edition"), visit.query.get("edition"), game.edition)
        factions = _factions(game, edition, visit)
        faction = _one_of(factions, visit.query.get("faction"), game.faction)
        usual_first = sorted(
            game.shipped("edition").items(), key=lambda each: each[0] != game.edition
        )
        editions = {name: shipped_layer(path).title for name, path in usual_first}
        own = [each for each in samples("design") if each.game == game.name]
        context |= {
            "game": game,
            "factions": factions if game.faction else {"": "None", **factions} if factions else {},
            "faction": faction,
            "editions": editions if len(editions) > 1 else {},
            "edition": edition,
            "has_library": bool(visit.workspace.library.names()),
            "samples": [
                each
                for each in own
                if _rules_of(Path(each.file), game, visit) == (faction, edition)
            ],
        }
    return View("new-ship.html", context, "New ship")


def _rules_of(design: Path, game: Game, visit: Visit) -> tuple[str, str]:
    """A design's faction and edition."""
    document = visit.workspace.open(design)
    faction, edition = (
        document.get(["faction"]) or game.faction,
        document.get(["edition"]) or game.edition,
    )
    return str(faction or ""), str(edition or "")


def show_new_fleet(visit: Visit) -> View:
    """A game, a name and a limit; or for an event, its conditions and the player's name."""
    context: dict[str, object] = {"games": _games(visit), "event": None}
    game = visit.game(visit.query.get("game") or games.names()[0])
    if file := visit.query.get("event"):
        book = rules_in(visit.path(file), visit.workspace)
        game = book.game
        context |= {"event": book, "conditions": list(conditions(book, visit.workspace))}
    return View("new-fleet.html", context | {"game": game}, "New fleet")


def show_new_event(visit: Visit) -> View:
    """A game and a name."""
    game = visit.game(visit.query.get("game") or games.names()[0])
    return View("new-event.html", {"games": _games(visit), "game": game}, "New event")


def _new_ship(visit: Visit) -> None:
    start, workspace = visit.text("start"), visit.workspace
    name = visit.text("name", "").strip()
    if start in ("starter", "bare"):
        game, name = visit.game(visit.text("game")), name or "New class"
        path = visit.free_path(name)
        document = designs.new_design(
            game, name, path, workspace, visit.text("faction", ""), visit.text("edition", "")
        )
        if start == "bare":
            document = designs.bare_hull(document, workspace)
    else:
        if shelved := [each for each in workspace.library.classes() if each.reference == start]:
            model = read_design(tree_at(shelved[0].design, NOWHERE), workspace)
        else:
            model = read_design(workspace.open(visit.path(start)).tree, workspace)
        name = name or str(model.design.name)
        path = visit.free_path(name)
        document = designs.copy_design(model, name, path, workspace)
    visit.save(f"Made {name}", document)
    visit.go("design", file=path.as_posix())


def _new_fleet(visit: Visit) -> None:
    name, limit = visit.text("name").strip() or "New fleet", visit.text("limit").strip()
    keys = {
        "name": name,
        "limit": limit.replace(",", "") if is_number(limit) else limit,
        "player": visit.text("player", "").strip(),
    }
    path, workspace = visit.free_path(name), visit.workspace
    given = {key: value for key, value in keys.items() if value}
    if event := visit.query.get("event"):
        document = entering.new_entry(visit.path(event), path, given, workspace)
    else:
        document = fleets.new_fleet(visit.game(visit.text("game")), path, given, workspace)
    visit.save(f"Made {name}", document)
    visit.go("fleet", file=path.as_posix())


def _new_event(visit: Visit) -> None:
    game, name = visit.game(visit.text("game")), visit.text("name").strip() or "New event"
    path = visit.free_path(name)
    visit.save(f"Made {name}", entering.new_event(game, name, path, visit.workspace))
    visit.go("event", file=path.as_posix())


def _new_game(visit: Visit) -> None:
    name = visit.text("name").strip() or "New game"
    path = visit.free_path(name)
    visit.save(f"Made {name}", designs.new_game(name, visit.text("start"), path, visit.workspace))
    visit.go("game", file=path.as_posix())


def _copy_sample(visit: Visit) -> None:
    """A sample fleet comes with every file that it uses, in a folder of its own if need be."""
    sample = Path(visit.text("sample"))
    if sample not in shipped.sample_fleets().values():
        raise misunderstood()
    workspace = Workspace(visit.folder)
    read([sample], workspace)
    files = {
        path.relative_to(sample.parent): workspace.data(path) for path in list(workspace.files_read)
    }
    top = Path()
    if not all(is_free(path, visit.workspace) for path in files):
        top = visit.free_path(f"{sample.stem} again", suffix="")
    name = listed(sample, workspace).name
    visit.save_files(f"Copied {name}", {top / path: data for path, data in files.items()})
    visit.tell(f"{name} is now in your folder.", can_undo=True)
    visit.go("fleet", file=(top / sample.name).as_posix())


ACTIONS = {
    "new-ship": _new_ship,
    "new-fleet": _new_fleet,
    "new-event": _new_event,
    "new-game": _new_game,
    "copy-sample": _copy_sample,
}
