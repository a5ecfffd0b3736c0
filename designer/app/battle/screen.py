"""The battle screen: every ship's health, one ship's card, what is due, and the log."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from designer.app.battle import attack_form
from designer.app.core import pictures
from designer.app.core.context import RequestContext, View
from designer.app.core.roster import ships_by_handle
from designer.arithmetic import Number
from designer.battle import log, pending
from designer.battle.actions import AttackOrder, PendingAction
from designer.battle.attacks import has_left
from designer.battle.file import SUFFIX
from designer.battle.loaded import LoadedBattle
from designer.battle.loading import WHICH_SHIP
from designer.battle.log_entries import in_words, worth_logging
from designer.battle.state import Battle, ShipState, side_of
from designer.combat.events import Event
from designer.combat.rules import turn_rules_of
from designer.edit import battle_results
from designer.edit.battles import OpenBattle, open_battle, read_battle_fleet
from designer.findings import HullboxError
from designer.fleet import boxes
from designer.fleet.damage import UNHURT
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.pack.forces import Force
from designer.pack.illustrations import describe_damage
from designer.rules.keys import keys_of
from designer.views import roster
from designer.views.roster import changed_figures

_LOGGED = 25  # steps that are shown at first
_SEGMENTS = 6  # at most, in a bar of health


class Health(NamedTuple):
    """A ship on the strip. Each of its `bars` is the share of one row of boxes that is left."""

    key: str
    ship: Ship
    left: int
    boxes: int
    bars: Sequence[float]


def opened(context: RequestContext) -> OpenBattle:
    """The screen's battle. Its fleets are read again only when some other file has changed."""
    mark = context.index.stamp_without(context.file.name)
    if context.state.battle_fleets[0] != mark:
        context.state.battle_fleets = mark, {}
    known = context.state.battle_fleets[1]

    def fleet_at(path: Path) -> Fleet:
        if path not in known:
            known[path] = read_battle_fleet(path, context.workspace)
        return known[path]

    return open_battle(context.file, context.workspace, fleet_at)


def show_new(context: RequestContext) -> View:
    """The fleets to choose from. Once one is chosen, only those of its game are."""
    every, wanted = context.index.files("fleet"), context.query_list("fleets")
    chosen = [each for name in wanted for each in every if each.file == name]
    offered = [each for each in every if not chosen or each.game == chosen[0].game]
    battles = (context.index.battles_of(Path(each.file)) for each in chosen)
    under_way = list(dict.fromkeys(each for own in battles for each in own))
    variables = {"chosen": chosen, "offered": offered, "under_way": under_way}
    return View("new-battle.html", variables, "New battle")


def show(context: RequestContext, current: OpenBattle) -> View:
    """Show the whole screen, but for the card and the odds."""
    loaded = current.loaded
    battle = loaded.state
    if not battle.states:  # all that is left to do is to end it, or to throw it away
        context.redirect("aftermath", file=context.query["file"])
        return show_end(context)
    key = context.query.get("ship", "")
    if key not in battle.states:
        key = next(iter(battle.states))
    strips: list[list[Health]] = [[] for _ in loaded.fleets]
    for each, state in battle.states.items():
        strips[state.side].append(_health(each, state))
    own_pending = [each for each in battle.pending if key in each.action.ships]
    shown_pending = own_pending or battle.pending
    actions = [each.action for each in battle.pending]
    entries = list(enumerate(loaded.file.log))[::-1]
    variables = {
        "battle": loaded.file,
        "fleets": loaded.fleets,
        "ships": battle.ships,
        "game": loaded.fleets[0].game,
        "files": [path.as_posix() for path in current.fleet_paths],
        "colours": colours_of(loaded),
        "strips": strips,
        "scores": loaded.scores(),
        "awaits_checks": battle.awaits_checks,
        "waiting": {each.subject for each in actions},
        "fleets_at": context.index.stamp_without(SUFFIX),
        "doubts": doubts_in(loaded),
        "findings": [each for each in loaded.findings if each.rule != WHICH_SHIP],
        "asked": _asked(battle, shown_pending[0]) if shown_pending else None,
        "is_attacking": any(isinstance(each, AttackOrder) and each.ship == key for each in actions),
        "is_elsewhere": not own_pending,
        "log": entries if "all" in context.query else entries[:_LOGGED],
        "attack": attack_form.panel(context, battle, key),
        "has_left": has_left(battle.state(key)),
        "afresh": attack_form.reset_query(context),
        **_selected_ship(key, battle.states[key]),
    }
    return View("battle.html", variables, loaded.file.name)


def doubts_in(loaded: LoadedBattle) -> list[tuple[str, str, list[tuple[str, Ship]]]]:
    """For each ship that is in doubt: its key, what it was called, and those that it may be."""
    found = []
    for key, candidates in loaded.doubts.items():
        choices = []
        for handle, ship in ships_by_handle(loaded.fleets[side_of(key)]).items():
            if isinstance(ship, Ship) and ship in candidates:
                choices.append((handle, ship))
        found.append((key, str(loaded.file.roster[key].identity), choices))
    return found


def colours_of(loaded: LoadedBattle) -> list[str]:
    """Return each fleet's colour."""
    return [Force(fleet.ships, fleet).colour() for fleet in loaded.fleets]


def _health(key: str, state: ShipState) -> Health:
    ship = state.ship
    tracks = ship.appraisal.survey.tracks
    left = []  # in each row of boxes
    sizes = []
    for name in state.turn_rules.health_tracks(ship):
        for row in filter(None, tracks[name].row_boxes) if name in tracks else ():
            left.append(len(set(row) - ship.struck(name)))
            sizes.append(len(row))
    if 1 < len(sizes) <= _SEGMENTS:
        shares = [part / size for part, size in zip(left, sizes, strict=True)]
    else:
        shares = [sum(left) / sum(sizes) if sizes else 1]
    return Health(key, ship, sum(left), sum(sizes), sorted(shares, reverse=True))


def _selected_ship(key: str, state: ShipState) -> dict[str, Any]:
    """Return a ship's marks, its figures, and what can be done to it by hand."""
    ship = state.ship
    combat = ship.game.combat_rules
    damage_keys = keys_of(combat.damage.options_model) if combat else ()
    dials = []
    filled_boxes: list[str] = []
    for dial in state.all_dials():
        dials.append((dial, state.reading(dial), attack_form.name_of(ship, dial.weapon)))
        filled_boxes += dial.boxes[: state.reading(dial)]
    repairable = state.repairable()
    return {
        "key": key,
        "ship": ship,
        "side": state.side,
        "state": state,
        "marked": boxes.marked_boxes(ship),
        "condition": describe_damage(ship),
        "filled": filled_boxes,
        "dials": dials,
        "figures": _figures_in_play(ship),
        "can_fire_back": ship.destroyed and not state.as_it_fights().destroyed,
        "hit_keys": [each for each in damage_keys if each.name not in ("points", "lose")],
        "repairable": [(name, attack_form.name_of(ship, name)) for name in repairable],
    }


def _figures_in_play(ship: Ship) -> list[tuple[str, object, bool]]:
    """Return the figures that damage can change, each with whether it has."""
    every_box = ship.damage
    for track, size in boxes.box_counts(ship, "track").items():
        every_box = every_box.with_marks("track", track, range(1, size + 1))
    as_wreck = ship.with_damage(every_box).status.figures
    changed = changed_figures(ship)
    figures: list[tuple[str, object, bool]] = []
    for name, value in ship.status.figures.items():
        can_change = value and as_wreck.get(name) != value
        if isinstance(value, str | Number) and (name in changed or can_change):
            figures.append((name.replace("_", " "), value, name in changed))
    return figures


def _asked(battle: Battle, waiting: PendingAction) -> dict[str, Any]:
    """Return what a pending action asks of the players; or why it can no longer be played."""
    heading = str(log.heading(battle, waiting.action))
    asked: dict[str, Any] = {"pending": waiting, "heading": heading, "faults": (), "question": None}
    try:
        question = pending.question(battle, waiting)
    except HullboxError as error:
        return asked | {"faults": error.findings}
    if question is None:
        return asked
    ships = [battle.ship(key) for key in waiting.action.ships]
    ship = _last_named(ships, question.events)
    needs = Counter(check.needed for check in question.checks)

    def pictured(key: str) -> tuple[str, Markup | None]:
        return attack_form.name_of(ship, key), attack_form.symbol_of(ship, key)

    return asked | {
        "question": question._replace(purpose=in_words(question.purpose, ships)),
        "ship": ship,
        "so_far": [in_words(event.text, ships) for event in worth_logging(question.events)],
        "checks": [(check, *pictured(check.name)) for check in question.checks],
        "usual": max(needs, key=needs.__getitem__, default=0),
        "options": [(option, *pictured(option)) for option in question.options],
    }


def _last_named(ships: Sequence[Ship], events: Sequence[Event]) -> Ship:
    """Return the ship that these events last concern, or else the first."""
    by_title = {ship.title: ship for ship in ships}
    for event in reversed(events):
        if event.ship in by_title:
            return by_title[event.ship]
    return ships[0]


def card(context: RequestContext) -> View:
    """Show a ship's card as new. The page draws its marks, so that no box moves under a finger."""
    loaded = opened(context).loaded
    state = loaded.state.state(context.query.get("ship", ""))
    fleet = loaded.fleets[state.side]
    cards, faults = pictures.card_images(
        state.ship.with_damage(UNHURT), Force(fleet.ships, fleet), context.workspace, in_battle=True
    )
    return View("parts/battle-card.html", {"cards": cards, "faults": faults})


def show_end(context: RequestContext) -> View:
    """Show what ending the battle would write in each fleet's file."""
    loaded = opened(context).loaded
    with_repairs = "as_marked" not in context.query
    sides = []
    for side, colour in enumerate(colours_of(loaded)):
        fates = battle_results.ship_changes(loaded, side, with_repairs)
        sides.append((loaded.fleets[side], colour, fates, battle_results.log_lines(loaded, side)))
    variables = {
        "battle": loaded.file,
        "can_mend": turn_rules_of(loaded.fleets[0].game).mends_after_battle,
        "state": roster.damage_phrases,
        "findings": loaded.loose_ends(),
        "sides": sides,
        "outcome": loaded.outcome(),
        "scores": loaded.scores(),
    }
    return View("aftermath.html", variables, f"The end of {loaded.file.name}")
