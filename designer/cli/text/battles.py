"""A battle as text."""

from collections.abc import Iterator

from designer.cli.text.screen import TextLine, table
from designer.files.spelling import shown
from designer.play import dues
from designer.play.fight import Fight, side_of
from designer.views.roster import state


def standing(fight: Fight) -> Iterator[TextLine]:
    """The turn, each side's score, and the state of each ship that takes part."""
    record = fight.record
    when = f"over, after turn {record.turns_fought}" if record.is_over else f"turn {record.turn}"
    yield TextLine(f"{record.name} · {when}", "heading")
    for side, fleet in enumerate(fight.fleets):
        yield TextLine(f"{fleet.name} · score {shown(fight.score(side))}", "heading")
        ships = (ship for key, ship in fight.ships.items() if side_of(key) == side)
        rows = ((ship.id, ship.name, ", ".join(state(ship)) or "undamaged") for ship in ships)
        yield from table("lll", (), rows)
    for due in record.due:
        yield TextLine(f"Dice are due: {dues.heading(fight, due)}.", "bad")
