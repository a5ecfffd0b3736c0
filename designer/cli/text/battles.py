"""A battle as text."""

from collections.abc import Iterator

from designer.battle.loaded import LoadedBattle
from designer.cli.text.screen import TextLine, table
from designer.text.words import format_value
from designer.views.roster import damage_phrases


def status_lines(loaded: LoadedBattle) -> Iterator[TextLine]:
    """Yield the turn, each side's score, and the state of each ship that takes part."""
    file = loaded.file
    when = f"over, after turn {file.turns_fought}" if file.is_over else f"turn {file.turn}"
    yield TextLine(f"{file.name} · {when}", "heading")
    for side, fleet in enumerate(loaded.fleets):
        yield TextLine(f"{fleet.name} · score {format_value(loaded.state.score(side))}", "heading")
        ships = [
            ship_state.ship
            for ship_state in loaded.state.states.values()
            if ship_state.side == side
        ]
        rows = [
            (ship.id, ship.name, ", ".join(damage_phrases(ship)) or "undamaged") for ship in ships
        ]
        yield from table("lll", (), rows)
    for title in loaded.pending_titles():
        yield TextLine(f"Dice are due: {title}.", "bad")
    if loaded.state.awaits_checks and not file.is_over:
        yield TextLine("Threshold checks wait for the end of the turn.")
