"""The parts of a pack that are cut out: labels for the models' bases, and counters."""

from collections.abc import Sequence
from functools import partial

from designer.fleet.ship import Ship
from designer.games.game import Marker, full_game
from designer.layout.blocks import Flow
from designer.layout.frame import ACCENT, WRITE_IN, Frame, Shape, column, row
from designer.layout.look import Look
from designer.layout.shapes import line, rectangle
from designer.layout.symbols import Mount, Symbol
from designer.layout.text import centre_at, wrapped_text
from designer.layout.tracks import Run
from designer.pack.forces import Force
from designer.pack.panels import Panel
from designer.text.translation import tr

_COUNTER = 22.0  # mm each way


def _label(ship: Ship, look: Look) -> Frame:
    badge = wrapped_text(ship.id, 20, look.type * 1.4, look, bold=True, colour="accent")
    text = column((badge, wrapped_text(ship.name, 20, 6.5, look)), gap=-0.3, align=0.5)
    width, height = 22, max(10, text.height + 1.5)
    border = Shape(rectangle(width, height, 1), WRITE_IN)
    return Frame(width, height, ((0, 0, border), centre_at(text, width / 2, height / 2)))


def owner_of(forces: Sequence[Force]) -> str:
    """Return whose these pieces are, for a heading."""
    return forces[0].player if len(forces) > 1 else forces[0].owner


def labels(*forces: Force) -> Panel:
    """Return a label for each model's base. A ship that is in several fleets gets only one."""
    pieces = {}
    for force in forces:
        if force.fleet:
            for ship in force.fielded_ships:
                pieces[ship.id, ship.name] = partial(_label, ship)
    return Panel(tr("Base labels"), owner_of(forces), [Flow(list(pieces.values()), level=0)])


def _counter(ship: Ship, marker: Marker, look: Look) -> Frame:
    """Draw a square with the ship's id, and a line along the edge that faces forward."""
    inside = _COUNTER - 2
    badge = wrapped_text(
        ship.id or ship.title, inside - 7, look.type * 1.3, look, bold=True, colour="accent"
    )
    sign = Mount(Symbol(marker.symbol))(look._replace(symbol=min(look.symbol, 5)))
    parts = [row((sign, badge), 1), wrapped_text(marker.name, inside, 7, look, bold=True)]
    if marker.remark:
        parts.append(wrapped_text(marker.remark, inside, 6.5, look))
    if marker.strength:
        parts.append(Run("craft", marker.strength, across=6)(look._replace(box=2.8)))
    face = column(parts, gap=0.2, align=0.5)
    width, height = max(_COUNTER, face.width + 2), max(_COUNTER, face.height + 3)
    border, bow = Shape(rectangle(width, height), WRITE_IN), Shape(line(width - 2), ACCENT)
    return Frame(
        width, height, ((0, 0, border), (1, 1, bow), centre_at(face, width / 2, height / 2 + 0.6))
    )


def counters(*forces: Force) -> Panel:
    """Return a counter for each group of craft, and for whatever else the ships launch or lay."""
    pieces = []
    for force in forces:
        for ship in force.fielded_ships:
            markers = full_game(ship.game).counters(ship)
            pieces += [partial(_counter, ship, marker) for marker in markers]
    return Panel(tr("Counters"), owner_of(forces), [Flow(pieces, level=0)])
