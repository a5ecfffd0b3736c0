"""A battle as text."""

from collections.abc import Iterator

from designer.battle.loaded import LoadedBattle
from designer.battle.state import ShipState
from designer.cli.text.screen import TextLine, table
from designer.edit.battle_results import ship_changes
from designer.text.words import format_value
from designer.views.roster import damage_phrases


def status_lines(loaded: LoadedBattle) -> Iterator[TextLine]:
    """Yield the turn, each side's score, and the state of each ship that takes part."""
    file = loaded.file
    when = f"over, after turn {file.turns_fought}" if file.is_over else f"turn {file.turn}"
    if file.paper:
        when = "fought on paper"
    scores = loaded.scores()
    yield TextLine(f"{file.name} · {when}", "heading")
    for side, fleet in enumerate(loaded.fleets):
        yield TextLine(f"{fleet.name} · score {format_value(scores[side])}", "heading")
        rows = [
            (state.ship.id, state.ship.name, _condition(state))
            for state in loaded.state.states.values()
            if state.side == side
        ]
        yield from table("lll", (), rows)
    for title in loaded.pending_titles():
        yield TextLine(f"Dice are due: {title}.", "bad")
    if loaded.state.awaits_checks and not file.is_over:
        yield TextLine("Threshold checks wait for the end of the turn.")


def outcome_lines(loaded: LoadedBattle, with_repairs: bool) -> Iterator[TextLine]:
    """Yield who won, and what the crews mend before the damage is written."""
    yield TextLine(loaded.outcome(), "heading")
    for side in range(len(loaded.fleets)):
        for change in ship_changes(loaded, side, with_repairs):
            if change.mended:
                yield TextLine(f"Mended on {change.after.name}: {', '.join(change.mended)}")


def _condition(state: ShipState) -> str:
    phrases = damage_phrases(state.ship)
    if state.fate == "left":
        phrases.append("left the battle")
    return ", ".join(phrases) or "undamaged"
