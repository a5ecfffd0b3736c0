"""The screen for writing a game file: its text, beside the card of one of its ships."""

from designer.app.core import pictures
from designer.app.core.context import RequestContext, View
from designer.findings import HullboxError, input_error
from designer.fleet.ship import ship_of_design
from designer.games.game import full_game
from designer.pack.forces import Force


def show(context: RequestContext) -> View:
    """Return the screen. Raise HullboxError on a fault, so that the last good card stays shown."""
    reading = context.read(context.file)
    reading.require_readable()
    found = reading.inputs[0].game
    game = full_game(found) if found else None
    if game is None or game.example is None:
        raise input_error("not-a-game", 'this is not a game file. One starts with "kind: game".')
    ship = game.example()
    if context.query.get("design"):
        reading = context.read(context.checked_path(context.query["design"]))
        if not reading.inputs[0].designs:
            raise HullboxError(reading.findings)
        ship = ship_of_design(reading.inputs[0].designs[0])
    cards, faults = pictures.card_images(ship, Force([ship]), context.workspace)
    variables = {
        "game": game,
        "text": context.file_text(),
        "designs": context.index.files("design", game.name),
        "ship": ship,
        "cards": cards,
        "findings": [*reading.findings, *faults],
    }
    return View("game.html", variables, title=game.title)
