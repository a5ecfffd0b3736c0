"""The battle screen: every ship's health, one ship's card, what is due, and the log."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, cast

from markupsafe import Markup

from designer.app import attack, pictures
from designer.app.fleet import by_handle
from designer.app.visit import View, Visit
from designer.edit import aftermath
from designer.edit.battles import OpenBattle, fleet_in, open_battle
from designer.files.model import Model
from designer.files.spelling import Number
from designer.findings import HullboxError
from designer.fleet import boxes
from designer.fleet.battle import SUFFIX, Due
from designer.fleet.damage import UNHURT
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.pack.forces import Force
from designer.pack.illustrations import condition
from designer.play import dues
from designer.play.fight import Fight, side_of
from designer.play.mustering import WHICH_SHIP
from designer.play.wording import in_words
from designer.views.keys import keys_of
from designer.views.roster import changed_figures, state

_LOGGED = 25  # steps that are shown at first
_SEGMENTS = 6  # at most, in a bar of health


class Health(NamedTuple):
    """A ship on the strip. Each of its `bars` is the share of one row of boxes that is left."""

    key: str
    ship: Ship
    left: int
    boxes: int
    bars: Sequence[float]


def opened(visit: Visit) -> OpenBattle:
    """The screen's battle. Its fleets are read again only when some other file has changed."""
    mark = visit.listing.mark_without(visit.file.name)
    if visit.memory.fleets[0] != mark:
        visit.memory.fleets = mark, {}
    known = visit.memory.fleets[1]

    def fleet_at(path: Path) -> Fleet:
        if path not in known:
            known[path] = fleet_in(path, visit.workspace)
        return known[path]

    return open_battle(visit.file, visit.workspace, fleet_at)


def show_new(visit: Visit) -> View:
    """The fleets to choose from. Once one is chosen, only those of its game are."""
    every, wanted = visit.listing.all("fleet"), visit.listed("fleets")
    chosen = [each for name in wanted for each in every if each.file == name]
    offered = [each for each in every if not chosen or each.game == chosen[0].game]
    battles = (visit.listing.battles_of(Path(each.file)) for each in chosen)
    under_way = list(dict.fromkeys(each for own in battles for each in own))
    context = {"chosen": chosen, "offered": offered, "under_way": under_way}
    return View("new-battle.html", context, "New battle")


def show(visit: Visit) -> View:
    """The whole screen, but for the card and the odds."""
    battle = opened(visit)
    fight = battle.fight
    record, keys = fight.record, list(fight.ships)
    if not keys:  # all that is left to do is to end it, or to throw it away
        visit.go("aftermath", file=visit.query["file"])
        return show_end(visit)
    key = visit.query["ship"] if visit.query.get("ship") in keys else keys[0]
    strips: list[list[Health]] = [[] for _ in fight.fleets]
    for each in keys:
        strips[side_of(each)].append(_health(fight, each))
    due = next((each for each in record.due if key in dues.ships_in(each)), None)
    due = due or next(iter(record.due), None)
    context = {
        "fight": fight,
        "battle": record,
        "game": fight.fleets[0].game,
        "files": [path.as_posix() for path in battle.fleet_paths],
        "colours": _colours(fight),
        "strips": strips,
        "waiting": {each.target or each.ship for each in record.due},
        "fleets_at": visit.listing.mark_without(SUFFIX),
        "doubts": _doubts(fight),
        "findings": [each for each in fight.findings if each.rule != WHICH_SHIP],
        "asked": due and _asked(fight, due),
        "is_attacking": any((each.what, each.ship) == ("attack", key) for each in record.due),
        "is_elsewhere": due and key not in dues.ships_in(due),
        "log": list(enumerate(record.log))[::-1][: None if "all" in visit.query else _LOGGED],
        "attack": attack.panel(visit, fight, key),
        "afresh": attack.afresh(visit),
        **_ship(fight, key),
    }
    return View("battle.html", context, record.name)


def _doubts(fight: Fight) -> list[tuple[str, str, list[tuple[str, Ship]]]]:
    """For each ship that is in doubt: its key, what it was called, and those that it may be."""
    found = []
    for key, ships in fight.doubts.items():
        every = by_handle(fight.fleets[side_of(key)])
        choices = [(handle, s) for handle, s in every.items() if isinstance(s, Ship) and s in ships]
        found.append((key, str(fight.record.roster[key].identity), choices))
    return found


def _colours(fight: Fight) -> list[str]:
    return [Force(fleet.ships, fleet).colour() for fleet in fight.fleets]


def _health(fight: Fight, key: str) -> Health:
    ship, rows = fight.ships[key], list[tuple[int, int]]()
    tracks = ship.appraisal.survey.tracks
    for name in (name for name in fight.upkeep.vitals(ship) if name in tracks):
        struck, first = ship.struck(name), 1
        for length in filter(None, tracks[name].rows):
            rows.append((length - len(struck.intersection(range(first, first + length))), length))
            first += length
    left, whole = sum(row[0] for row in rows), sum(row[1] for row in rows)
    shares = [part / length for part, length in rows]
    if not 1 < len(rows) <= _SEGMENTS:
        shares = [left / whole if whole else 1]
    return Health(key, ship, left, whole, sorted(shares, reverse=True))


def _ship(fight: Fight, key: str) -> dict[str, Any]:
    """The ship that is selected: its marks, its figures, and what can be done to it by hand."""
    ship, dials, standing = fight.ship(key), fight.dials(key), fight.standing(key)
    combat, changed = ship.game.fighting, changed_figures(ship)
    figures = [
        (name.replace("_", " "), value, name in changed)
        for name, value in ship.status.figures.items()
        if isinstance(value, str | Number) and (name in changed or _is_in_play(name, value, ship))
    ]
    hits = keys_of(cast(type[Model], combat.hits)) if combat else ()
    return {
        "key": key,
        "ship": ship,
        "side": side_of(key),
        "standing": standing,
        "marked": boxes.marked(ship),
        "condition": condition(ship),
        "filled": [box for dial, value in dials.items() for box in dial.boxes[:value]],
        "dials": [
            (dial, value, attack.name_of(ship, dial.weapon)) for dial, value in dials.items()
        ],
        "figures": figures,
        "can_fire_back": ship.destroyed and not fight.fights_as(key).destroyed,
        "hit_keys": [each for each in hits if each.name not in ("points", "lose")],
        "mendable": [(name, attack.name_of(ship, name)) for name in fight.upkeep.mendable(ship)],
    }


def _is_in_play(name: str, value: object, ship: Ship) -> bool:
    """Whether a figure is one that damage changes, as against a price or the like."""
    wreck = ship.damage
    for track, size in boxes.sizes(ship, "track").items():
        wreck = wreck.with_marks("track", track, range(1, size + 1))
    return bool(value) and replace(ship, damage=wreck).status.figures.get(name) != value


def _asked(fight: Fight, due: Due) -> dict[str, Any]:
    """What something that is due now asks of the players; or why it can no longer be played."""
    asked: dict[str, Any] = {"due": due, "heading": dues.heading(fight, due), "faults": ()}
    try:
        question = dues.question(fight, due)
    except HullboxError as error:
        return asked | {"question": None, "faults": error.findings}
    if question is None:
        return asked | {"question": None}
    ships = [fight.ship(key) for key in dues.ships_in(due)]
    ship = _subject(fight, due, [event.ship for event in question.events])
    return asked | {
        "question": question,
        "ship": ship,
        "so_far": [in_words(line, ships) for line in dues.account(question.events)],
        "checks": [(each, *_pictured(ship, each.name)) for each in question.checks],
        "usual": next(iter(Counter(c.needed for c in question.checks).most_common(1)), (0,))[0],
        "options": [(each, *_pictured(ship, each)) for each in question.options],
    }


def _subject(fight: Fight, due: Due, named: Sequence[str]) -> Ship:
    """The ship that the account has last spoken of."""
    ships = {ship.title: ship for ship in map(fight.ship, dues.ships_in(due))}
    return next((ships[name] for name in reversed(named) if name in ships), fight.ship(due.ship))


def _pictured(ship: Ship, key: str) -> tuple[str, Markup | None]:
    spec = attack.spec_of(ship, key)
    return attack.name_of(ship, key), pictures.symbol(spec) if spec else None


def card(visit: Visit) -> View:
    """A ship's card as new. The page draws its marks, so that no box ever moves under a finger."""
    fight, key = opened(visit).fight, visit.query.get("ship", "")
    ship, fleet = fight.ship(key), fight.fleets[side_of(key)]
    cards, faults = pictures.cards_of(
        replace(ship, damage=UNHURT), Force(fleet.ships, fleet), visit.workspace, in_battle=True
    )
    return View("parts/battle-card.html", {"cards": cards, "faults": faults})


def show_end(visit: Visit) -> View:
    """What ending the battle would write in each fleet's file."""
    fight, with_repairs = opened(visit).fight, "as_marked" not in visit.query
    combat = fight.fleets[0].game.fighting
    context = {
        "battle": fight.record,
        "can_mend": bool(combat and combat.after_battle),
        "state": state,
        "findings": dues.loose_ends(fight),
        "sides": [
            (fleet, colour, aftermath.fates(fight, n, with_repairs), aftermath.log_lines(fight, n))
            for n, (fleet, colour) in enumerate(zip(fight.fleets, _colours(fight), strict=True))
        ],
    }
    return View("aftermath.html", context, f"The end of {fight.record.name}")
