"""The screen that records a battle from its paper cards.

Each entry is saved in the battle's file, and the fleets change only when that is written to them.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from designer.app.battle import actions, screen
from designer.app.core import conflicts
from designer.app.core.context import RequestContext, View
from designer.app.core.marks import box_counts, with_requested_box, with_requested_count
from designer.app.core.messages import bad_request
from designer.arithmetic import Number
from designer.battle.actions import Fate, SetFate
from designer.battle.file import SUFFIX, PaperRecord
from designer.battle.loaded import LoadedBattle
from designer.battle.loading import WHICH_SHIP
from designer.battle.state import Battle, ShipState
from designer.campaign import paper_battles
from designer.combat.rules import turn_rules_of
from designer.dice.roller import Dice
from designer.edit import battle_results, campaign
from designer.edit.battles import OpenBattle
from designer.findings import input_error
from designer.fleet import boxes
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.pack.illustrations import describe_damage
from designer.text.parsing import parse_number
from designer.text.words import with_full_stop
from designer.views.roster import damage_phrases


class FleetSide(NamedTuple):
    """One fleet's part of the screen."""

    fleet: Fleet
    colour: str
    ships: dict[str, ShipState]  # by key
    game_score: Number
    own_score: str  # empty, unless the players have given one
    log_lines: Sequence[str]


class FateChoice(NamedTuple):
    """One entry in the menu of what became of a ship."""

    title: str
    fate: Fate
    killer: str = ""  # a ship's key


def show(context: RequestContext) -> View:
    """Return this screen while a battle is being recorded, and otherwise the battle screen."""
    current = screen.opened(context)
    record = current.loaded.file
    if record.paper and not record.is_over:
        context.route = "record"
        return _show_record(context, current.loaded, record.paper)
    context.route = "battle"
    return screen.show(context, current)


def _show_record(context: RequestContext, loaded: LoadedBattle, paper: PaperRecord) -> View:
    """The card of the ship that is open is loaded as a part."""
    battle = loaded.state
    sides = []
    for side, colour in enumerate(screen.colours_of(loaded)):
        sides.append(
            FleetSide(
                fleet=loaded.fleets[side],
                colour=colour,
                ships={key: state for key, state in battle.states.items() if state.side == side},
                game_score=battle.score(side),
                own_score=paper.scores.get(side, ""),
                log_lines=battle_results.log_lines(loaded, side),
            )
        )
    warnings = battle_results.warnings_on_ending(loaded)
    variables = {
        "battle": loaded.file,
        "sides": sides,
        "fates": partial(_fate_options, battle),
        "menu_value": _menu_value,
        "phrases": damage_phrases,
        "card": _open_card(battle, context.query.get("ship", "")),
        "fleets_at": context.index.stamp_without(SUFFIX),
        "doubts": screen.doubts_in(loaded),
        "findings": [each for each in warnings if each.rule != WHICH_SHIP],
        "outcome": loaded.outcome(),
        "today": campaign.today(),
        "can_mend": turn_rules_of(loaded.fleets[0].game).mends_after_battle,
    }
    return View("record.html", variables, loaded.file.name)


def _open_card(battle: Battle, key: str) -> dict[str, object] | None:
    if key not in battle.states:
        return None
    ship = battle.ship(key)
    return {
        "key": key,
        "marked": boxes.marked_boxes(ship),
        "condition": describe_damage(ship),
        "accounts": list(box_counts(ship)),
    }


def _fate_choices(battle: Battle, key: str) -> Iterator[FateChoice]:
    """Yield what a ship's menu offers."""
    own = battle.state(key)
    yield FateChoice("Fought on", "fought")
    yield FateChoice("Left the battle", "left")
    yield FateChoice("Destroyed", "destroyed")
    for other, state in battle.states.items():
        if state.side != own.side or other == own.killer:
            title = f"Destroyed by {state.ship.id} {state.ship.name}"
            yield FateChoice(title, "destroyed", killer=other)


def _fate_options(battle: Battle, key: str) -> list[tuple[str, str]]:
    return [(_menu_value(choice), choice.title) for choice in _fate_choices(battle, key)]


def _menu_value(outcome: FateChoice | ShipState) -> str:
    return f"destroyed by {outcome.killer}" if outcome.killer else outcome.fate


def _copy_damage(read: Callable[[RequestContext, Ship], Ship], context: RequestContext) -> None:
    battle, key = screen.opened(context), context.form_text("ship")
    before = battle.under_way()
    ship = read(context, before.state.ship(key))
    after, _ = before.play(paper_battles.copied_record(before.state, key, ship), Dice())
    context.save(battle.operation(after))


def _set_fate(context: RequestContext) -> None:
    battle, key = screen.opened(context), context.form_text("ship")
    before = battle.under_way()
    choices = {_menu_value(choice): choice for choice in _fate_choices(before.state, key)}
    choice = choices.get(context.form_text("value"))
    if choice is None:
        raise bad_request()
    after, _ = before.play(SetFate(key, choice.fate, choice.killer), Dice())
    context.save(battle.operation(after))


def _open_paper_battle(context: RequestContext) -> tuple[OpenBattle, LoadedBattle]:
    battle = screen.opened(context)
    if battle.loaded.file.paper is None:
        raise bad_request()
    return battle, battle.under_way()


def _set_score(context: RequestContext) -> None:
    battle, loaded = _open_paper_battle(context)
    side, typed = context.form_int("side"), context.form_text("value").strip()
    if side not in range(len(loaded.fleets)):
        raise bad_request()
    try:
        score = parse_number(typed) if typed else None
    except ValueError as error:
        raise input_error("bad-value", with_full_stop(f"a score {error}")) from None
    after = paper_battles.with_score(loaded, side, score)
    context.save(battle.operation(after, f"Changed the score of {loaded.fleets[side].name}"))


def _set_date(context: RequestContext) -> None:
    battle, loaded = _open_paper_battle(context)
    after = paper_battles.on_paper(loaded, date=context.form_text("value"))
    context.save(battle.operation(after, "Changed the date"))


def _write_to_fleets(context: RequestContext) -> None:
    """Entries from two devices merge, but what is written must be what this page showed."""
    conflicts.require_current(context)
    actions.end_battle(context)


ACTIONS: dict[str, Callable[[RequestContext], None]] = {
    "mark": partial(_copy_damage, with_requested_box),
    "count-losses": partial(_copy_damage, with_requested_count),
    "fate": _set_fate,
    "score": _set_score,
    "date": _set_date,
    "identify": actions.identify,
    "end": _write_to_fleets,
}
