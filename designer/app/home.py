"""The home screen: the folder's fleets and designs, and the samples."""

from collections import Counter
from functools import cache

from designer import games
from designer.app import pictures
from designer.app.listing import OVER, Listed, listed
from designer.app.visit import View, Visit
from designer.files import shipped
from designer.findings import Finding, errors_among
from designer.fleet.ship import loaded
from designer.pack.forces import Force
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

_SHIPS = ("fleet", "design")
_OWN_SHELF = (*_SHIPS, "battle", "game", "other")
_AT_FIRST = {"fleet": 10, "design": 12}  # how many of each the first view shows
_AT_A_TIME = 120
_FANNED = 3


@cache
def samples(kind: str) -> list[Listed]:
    """The sample fleets, or the sample designs, of every game. They have no `uses`."""
    paths = list(shipped.sample_fleets().values())
    if kind == "design":
        paths = [path for name in games.names() for path in shipped.samples(name).values()]
    workspace, order = Workspace(MemoryStore({})), list(games.names())
    found = (listed(path, workspace, with_uses=False) for path in paths)
    return sorted(
        found, key=lambda each: order.index(each.game) if each.game in order else len(order)
    )


def _misnamed(name: str) -> Finding:
    message = f"{name} is not shown, as its name is in an old encoding. Rename the file."
    return Finding("bad-name", message, severity="warning")


def show(visit: Visit) -> View:
    """The files that the view, the game and the search ask for."""
    view, game, search = (visit.query.get(key, "") for key in ("view", "game", "search"))
    every = [each for each in visit.listing.all() if not visit.listing.event_over(each.file)]

    def wanted(files: list[Listed]) -> list[Listed]:
        return [each for each in files if game in ("", each.game) and each.matches(search)]

    own, names = wanted(every), dict.fromkeys((*games.names(), *visit.listing.own_games()))
    battles = [each for each in own if each.kind == "battle"]
    is_narrowed = bool(view or game or search)
    most = int(visit.query["most"]) if visit.query.get("most", "").isdecimal() else _AT_A_TIME
    shows_samples = view == "samples" or (not view and (search or not own))
    context = {
        "folder": visit.folder.name,
        "counts": Counter(each.kind if each.kind in _OWN_SHELF else "rules" for each in every),
        "games": [(name, sum(each.game == name for each in every)) for name in names],
        "is_empty": not every,
        "misnamed": [_misnamed(name) for name in sorted(visit.listing.misnamed)],
        "fleets": [each for each in own if each.kind == "fleet"] if view in ("", "fleets") else [],
        "designs": [each for each in own if each.kind == "design"] if view in ("", "ships") else [],
        "battles": battles if view == "battles" or search else [],
        "under_way": [each for each in battles if each.type != OVER and not is_narrowed],
        "broken": [each for each in own if each.kind == "other"]
        if view not in ("samples", "battles")
        else [],
        "game_files": [each for each in own if each.kind == "game" and not view],
        "events": [each for each in own if each.route == "event" and view in ("", "rules")],
        "rules": [each for each in own if each.kind not in _OWN_SHELF and each.route != "event"]
        if view == "rules" or search
        else [],
        "sample_fleets": wanted(samples("fleet")) if shows_samples else [],
        "sample_designs": wanted(samples("design")) if shows_samples and search else [],
        "most": dict.fromkeys(_SHIPS, most) if is_narrowed else _AT_FIRST,
        "more": most + _AT_A_TIME if is_narrowed else None,
    }
    return View("home.html", context, "Home")


def tile(visit: Visit) -> View:
    """A file's cards, price and faults, which take too long to find for every file at once."""
    reading = visit.read(visit.file)
    (held,), errors = reading.inputs, errors_among(reading.findings)
    fleet = next(iter(held.fleets), None)
    force = Force(fleet.ships, fleet) if fleet else Force([loaded(each) for each in held.designs])
    classes = {ship.appraisal: ship for ship in reversed(force.afloat)}.values()
    dearest = sorted(classes, key=lambda ship: -ship.price)[:_FANNED]
    context = {
        "fleet": fleet,
        "ship": None if fleet else next(iter(force.ships), None),
        "colour": force.colour() if fleet or force.ships else "",
        "cards": list(
            filter(None, (pictures.thumbnail(each, force, visit.workspace) for each in dearest))
        ),
        "errors": errors,
    }
    return View("parts/tile.html", context)
