"""The home screen: the folder's files, and the samples."""

from collections import Counter, defaultdict

from designer import games
from designer.app.core import pictures
from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import FileInfo
from designer.app.core.samples import samples
from designer.findings import Finding, errors_among
from designer.fleet.ship import ship_of_design
from designer.pack.forces import Force

_KINDS_WITH_A_SECTION = ("fleet", "design", "battle", "game", "other")  # the rest go under rules
_FIRST_VIEW_LIMITS = {"fleet": 10, "design": 12}
_PAGE_SIZE = 120
_CARDS_ON_A_TILE = 3


def show(context: RequestContext) -> View:
    """Return the screen, with the files that match the address's view, game and search."""
    view = context.query.get("view", "")
    game = context.query.get("game", "")
    search = context.query.get("search", "")

    def matching(files: list[FileInfo]) -> list[FileInfo]:
        return [info for info in files if game in ("", info.game) and info.matches(search)]

    files = context.index.files_outside_events()
    found: dict[str, list[FileInfo]] = defaultdict(list)
    for info in matching(files):
        found[_section_of(info)].append(info)
    files_by_game = Counter(info.game for info in files)
    game_names = dict.fromkeys([*games.names(), *context.index.game_files()])
    is_filtered = bool(view or game or search)
    limit = context.query_int("most", default=_PAGE_SIZE)
    shows_samples = view == "samples" or (not view and (search or not found))
    events = [info for info in found["rules"] if info.route == "event"]
    house_rules = [info for info in found["rules"] if info.route != "event"]
    variables = {
        "folder": context.folder.name,
        "counts": Counter(_section_of(info) for info in files),
        "games": [(name, files_by_game[name]) for name in game_names],
        "is_empty": not files,
        "misnamed": [_misnamed_warning(name) for name in sorted(context.index.misnamed)],
        "fleets": found["fleet"] if view in ("", "fleets") else [],
        "designs": found["design"] if view in ("", "ships") else [],
        "battles": found["battle"] if view == "battles" or search else [],
        "under_way": [] if is_filtered else [info for info in found["battle"] if info.is_under_way],
        "broken": [] if view in ("samples", "battles") else found["other"],
        "game_files": [] if view else found["game"],
        "events": events if view in ("", "rules") else [],
        "rules": house_rules if view in ("", "rules") else [],
        "sample_fleets": matching(samples("fleet")) if shows_samples else [],
        "sample_designs": matching(samples("design")) if shows_samples and search else [],
        "most": {"fleet": limit, "design": limit} if is_filtered else _FIRST_VIEW_LIMITS,
        "more": limit + _PAGE_SIZE if is_filtered else None,
    }
    return View("home.html", variables, title="Home")


def _section_of(info: FileInfo) -> str:
    return info.kind if info.kind in _KINDS_WITH_A_SECTION else "rules"


def _misnamed_warning(name: str) -> Finding:
    message = f"{name} is not shown, as its name is in an old encoding. Rename the file."
    return Finding("bad-name", message, severity="warning")


def show_tile(context: RequestContext) -> View:
    """Return a file's cards, price and errors, which are too slow to find for every file."""
    reading = context.read(context.file)
    (contents,) = reading.inputs
    fleet = contents.fleets[0] if contents.fleets else None
    ships = fleet.ships if fleet else [ship_of_design(design) for design in contents.designs]
    force = Force(ships, fleet)
    first_of_each_class = {ship.appraisal: ship for ship in reversed(force.fielded_ships)}.values()
    dearest = sorted(first_of_each_class, key=lambda ship: -ship.price)[:_CARDS_ON_A_TILE]
    thumbnails = [pictures.thumbnail_url(ship, force, context.workspace) for ship in dearest]
    variables = {
        "fleet": fleet,
        "ship": ships[0] if ships and not fleet else None,
        "colour": force.colour() if fleet or ships else "",
        "cards": [url for url in thumbnails if url],
        "errors": errors_among(reading.findings),
    }
    return View("parts/tile.html", variables)
