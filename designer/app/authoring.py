"""The author's screen: a game file's text, beside the card of a ship that is made by it."""

from designer.app import pictures
from designer.app.listing import listed
from designer.app.visit import View, Visit
from designer.files import shipped
from designer.files.source import decode
from designer.findings import HullboxError, unreadable
from designer.fleet.ship import loaded
from designer.pack.forces import Force


def show_new(visit: Visit) -> View:
    """A name, and which sample game to start from."""
    samples = [listed(path, visit.workspace) for path in shipped.sample_games().values()]
    notes = (visit.workspace.open(visit.path(each.file)).get(["notes"]) for each in samples)
    return View("new-game.html", {"samples": list(zip(samples, notes, strict=True))}, "New game")


def show(visit: Visit) -> View:
    """While the file has a fault there is no screen, so the last good card stays on the page."""
    reading = visit.read(visit.file)
    reading.require_readable()
    if (game := reading.inputs[0].game) is None or game.example is None:
        raise unreadable("not-a-game", 'this is not a game file. One starts with "kind: game".')
    ship, findings = game.example(), list(reading.findings)
    if chosen := visit.query.get("design"):
        design = visit.read(visit.path(chosen))
        if not design.inputs[0].designs:
            raise HullboxError(design.findings)
        ship, findings = loaded(design.inputs[0].designs[0]), list(design.findings)
    cards, faults = pictures.cards_of(ship, Force([ship]), visit.workspace)
    context = {
        "game": game,
        "text": decode(visit.workspace.data(visit.file), str(visit.file)).text,
        "designs": visit.listing.all("design", game.name),
        "ship": ship,
        "cards": cards,
        "findings": [*findings, *faults],
    }
    return View("game.html", context, game.title)
