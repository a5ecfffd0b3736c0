"""The attack panel of a battle. What is chosen in it is kept in the screen's address."""

import re
from typing import Any

from designer.app import aboard, pictures, rings
from designer.app.visit import View, Visit
from designer.edit.systems import Entry
from designer.files.spelling import number
from designer.findings import HullboxError, bad_argument
from designer.fleet.names import lasting_name
from designer.fleet.ship import Ship
from designer.games.combat import Combat, Mount
from designer.layout.ship.compass import Rose
from designer.play.actions import Assault
from designer.play.choices import combat_of
from designer.play.fight import Fight, side_of
from designer.play.step import foresee
from designer.play.targeting import Plan, first_dice, planned
from designer.rules.systems import Spec, name_and_number
from designer.views.keys import Key, keys_of

_OF_ONE_ATTACK = ("switched", "guards", "at", "near")
_MANNER = "how "  # what starts the name of a weapon's shots, power or mode in the address
_MOST_BARS = 16
_MOST_COUNTED = 24  # weapons whose dice are shown


def afresh(visit: Visit) -> dict[str, str]:
    """The changes to the address that forget what was chosen for one attack."""
    names = [*_OF_ONE_ATTACK, *(name for name in visit.query if name.startswith(_MANNER))]
    return dict.fromkeys(names, "")


def spec_of(ship: Ship, key: str) -> Spec | None:
    """One of a ship's systems, or something that it carries."""
    fitted = (*ship.appraisal.systems, *ship.loadout)
    return next((each.spec for each in fitted if each.key == key), None)


def name_of(ship: Ship, key: str) -> str:
    """What a player would call it: with its side, or else the number that its card gives it."""
    (name, nth), spec = name_and_number(key), spec_of(ship, key)
    title = name.upper() if len(name) < 4 else name.replace("-", " ").capitalize()
    if spec:
        line = aboard.line_of(Entry(0, 1, spec), ship.appraisal.book.systems)
        title = f"{line.text} {line.detail}".strip()
    elif key:  # a mount, which is known by its arcs
        title += "".join(re.findall(" [A-Z]+", lasting_name(key, ship.appraisal)))
    return f"{title}, no.\N{NO-BREAK SPACE}{nth}" if nth > 1 else title


def _targets(fight: Fight, key: str) -> list[str]:
    afloat = (each for each, ship in fight.ships.items() if not ship.destroyed)
    return [each for each in afloat if side_of(each) != side_of(key)]


def _asked_of(combat: Combat) -> list[tuple[Key, bool]]:
    """The flags that no record holds, each with whether it is said of the target."""
    keys = keys_of(combat.aim)
    of_target = next(key.parts for key in keys if key.name == "target")
    return [(key, key in of_target) for key in (*keys, *of_target) if key.name in combat.asks]


def plan(visit: Visit, fight: Fight, key: str) -> Plan:
    """The attack that the address describes."""
    combat, query, targets = combat_of(fight.ship(key).game), visit.query, _targets(fight, key)
    if not targets:
        raise bad_argument("target", "no enemy is left to attack.")
    target = query["target"] if query.get("target") in targets else targets[0]
    try:
        distance = number(query.get("range", str(combat.range_step)))
    except ValueError as error:
        raise bad_argument("range", f"the range {error}.") from None
    said = {k.name: of_target for k, of_target in _asked_of(combat) if k.name in visit.listed("so")}
    given: dict[str, object] = {k: "yes" for k, of_target in said.items() if not of_target}
    given["target"] = {k: "yes" for k, of_target in said.items() if of_target}
    manners: dict[str, dict[str, str]] = {}
    for name, value in query.items():
        if name.startswith(_MANNER):
            part, _, weapon = name.removeprefix(_MANNER).partition(" ")
            manners.setdefault(weapon, {})[part] = value
    action = Assault(
        firer=key,
        target=target,
        range=distance,
        arc=query.get("arc") if "arc" in combat.declares else None,
        side=query.get("side") if combat.sides else None,
        at=visit.listed("at"),
        near=[each for each in visit.listed("near") if each in targets and each != target],
        given=given,
    )
    return planned(fight, action, visit.listed("switched"), visit.listed("guards"), manners)


def panel(visit: Visit, fight: Fight, key: str) -> dict[str, Any] | None:
    """All that can be chosen, and what would fire. A wreck has no panel."""
    ship, targets = fight.ship(key), _targets(fight, key)
    if not (combat := ship.game.fighting) or fight.fights_as(key).destroyed or not targets:
        return None
    rose = Rose(*combat.arcs) if combat.arcs else Rose(ship.compass.names)
    arc = visit.query.get("arc") or ("" if combat.arcs else next(iter(rose.names), ""))
    context: dict[str, Any] = {
        "targets": targets,
        "target": visit.query["target"] if visit.query.get("target") in targets else targets[0],
        "range": visit.query.get("range", str(combat.range_step)),
        "arcs": rings.ring(rose, [arc], inner=34) if "arc" in combat.declares else (),
        "sides": [(side, side.capitalize(), None) for side in combat.sides],
        "asked": [each for each, _ in _asked_of(combat)],
        "plan": None,
        "faults": (),
    }
    try:
        made = plan(visit, fight, key)
    except HullboxError as error:
        return context | {"faults": error.findings}
    target = fight.ship(made.action.target)
    specs = {each.key: spec_of(ship, each.key) for each in made.mounts}
    return context | {
        "plan": made,
        "mounts": sorted(made.mounts, key=_in_order),
        "dice": _dice(fight, made),
        "names": {each.key: name_of(ship, each.key) for each in made.mounts},
        "symbols": {key: spec and pictures.symbol(spec) for key, spec in specs.items()},
        "theirs": {k: name_of(target, k) for k in (*made.aims, *(g.key for g in made.guards))},
    }


def _in_order(mount: Mount) -> tuple[bool, bool]:
    return bool(mount.trouble), not (mount.by_default or mount.is_apart)


def _dice(fight: Fight, made: Plan) -> dict[str, str]:
    """What each weapon that fires will roll first."""
    first = zip(made.firing, made.action.weapons[:_MOST_COUNTED], strict=False)
    return {key: first_dice(fight, made.action, weapon) for key, weapon in first}


def odds(visit: Visit, fight: Fight) -> View:
    """The exact odds of the attack that the address describes."""
    action = plan(visit, fight, visit.query.get("ship", "")).action
    forecast, _ = foresee(fight.ships, action)
    chances = forecast.damage.chances()
    likely = [points for points, chance in chances.items() if chance >= 1 / 200]
    last = max(likely, default=0)
    width = last // _MOST_BARS + 1
    bars = [0.0] * (last // width + 1)
    for points, chance in chances.items():
        bars[min(points, last) // width] += float(chance)
    context = {
        "forecast": forecast,
        "target": fight.ship(action.target),
        "is_at_ship": not action.at,
        "any_damage": 1 - chances.get(0, 0),
        "bars": [(index * width, chance) for index, chance in enumerate(bars)],
        "has_tail": max(chances) > last - last % width,
    }
    return View("parts/odds.html", context)
