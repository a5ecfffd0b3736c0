"""The repairs of the Campaign tab. What is chosen for one is kept in the screen's address."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from designer import limits
from designer.app.attack import name_of
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.battle.wording import in_words
from designer.campaign import repairs
from designer.campaign.yard import repair_bill
from designer.combat.events import Events
from designer.dice.roller import Dice
from designer.edit import campaign
from designer.edit.entries import OpenFleet
from designer.files.spelling import listed
from designer.findings import Finding, HullboxError, unreadable
from designer.fleet.damage import Account, Damage
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.names import type_name
from designer.fleet.ship import Ship

Roster = Mapping[str, Listed]  # each ship, by what the page calls it

_WHOLE_REPAIRS = {
    "full": ("Repaired", repairs.in_full),
    "resupply": ("Resupplied", repairs.resupplied),
    "after-battle": ("Repaired", repairs.after_battle),
}
_PARTIES = "parties "  # what starts the name of a system's field in the form


class Quote(NamedTuple):
    """The partial repair that is chosen, with its price and all that could be chosen instead."""

    parts: Mapping[str, str]  # the title of each, by the name that `repairs.of_part` takes
    part: str
    boxes: int  # for each ship
    most: int
    mended: repairs.Repairs
    price: int
    faults: Sequence[Finding] = ()


def panel(visit: Visit, fleet: Fleet, roster: Roster) -> dict[str, Any] | None:
    """What the page needs to offer part of a repair, and the end of a turn."""
    if not (damaged := _damaged(roster)):
        return None
    handle, ships = _chosen_ships(visit, roster)
    combat = fleet.game.combat_rules
    one = damaged.get(handle)
    jobs = combat.turn.repairable(one) if combat and one and not one.destroyed else ()
    return {
        "damaged": [(key, f"{ship.id} {ship.name}") for key, ship in damaged.items()],
        "handle": handle,
        "quote": _quote(visit, ships),
        "can_end_turn": bool(combat and combat.turn.plays_end_of_turn)
        and not all(s.destroyed for s in ships),
        "jobs": [(_PARTIES + key, name_of(one, key)) for key in jobs if one],
    }


def _damaged(roster: Roster) -> dict[str, Ship]:
    return {
        handle: ship
        for handle, ship in roster.items()
        if isinstance(ship, Ship) and ship.damage.as_data()
    }


def _chosen_ships(visit: Visit, roster: Roster) -> tuple[str, list[Ship]]:
    """One ship with its handle, or all that are damaged with none."""
    damaged, handle = _damaged(roster), visit.query.get("mend", "")
    return (handle, [damaged[handle]]) if handle in damaged else ("", list(damaged.values()))


def _quote(visit: Visit, ships: Sequence[Ship]) -> Quote:
    parts = _parts(ships)
    part = visit.query.get("part", "")
    typed = visit.query.get("boxes", "").strip() if part in parts or not part else ""
    part = part if part in parts else next(iter(parts))
    file = str(visit.file)
    try:
        mended = repairs.of_part(ships, part, file)
        boxes = most = max((_boxes_mended(*each) for each in mended.items()), default=0)
        if typed and not _is_count(typed):
            raise unreadable("bad-value", f"the boxes should be a number from 1 to {most}.")
        if typed and (wanted := max(int(typed), 1)) < most:
            boxes, mended = wanted, repairs.of_part(ships, part, file, wanted)
        price = sum(repair_bill(ship, damage) for ship, damage in mended.items())
    except HullboxError as error:
        return Quote(parts, part, 0, 0, {}, 0, error.findings)
    return Quote(parts, part, boxes, most, mended, price)


def _boxes_mended(ship: Ship, damage: Damage) -> int:
    lost = ship.damage.all_marks()
    return sum(len(marks - damage.marks(*account)) for account, marks in lost.items())


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) < 6


def _parts(ships: Sequence[Ship]) -> dict[str, str]:
    """Each thing that these ships have lost, and then each group of several such things."""
    parts: dict[str, str] = {}
    lost: dict[Account, Ship] = {}
    for ship in ships:
        for account in ship.damage.all_marks():
            lost.setdefault(account, ship)
            parts |= _parts_of(ship, account, is_alone=len(ships) == 1)
    groups = Counter(repairs.group_of(name) for section, name in lost if section == "track")
    for section, name in lost:
        if section == "track" and "-" in name and groups[repairs.group_of(name)] > 1:
            parts[repairs.group_of(name)] = f"All {repairs.group_of(name)}"
    for section, title in (("out", "All that is knocked out"), ("spent", "All that is spent")):
        if sum(account.section == section for account in lost) > 1:
            parts[section] = title
    if any(ship.damage.destroyed for ship in ships):
        parts["destroyed"] = "Bring it back into the fight"
    return parts


def _parts_of(ship: Ship, account: Account, is_alone: bool) -> Iterator[tuple[str, str]]:
    """One account of a ship's record, and the posts or types of craft in it."""
    (section, name), marks = account, sorted(ship.damage.marks(*account))
    if section == "out":
        yield from _systems(ship, name, is_alone)
        return
    yield name, _title(name)
    if section == "track":
        posts = ship.appraisal.survey.tracks[name].names
        yield from ((posts[n - 1], _title(f"{name}: {posts[n - 1]}")) for n in marks if posts)
    elif len(set(types := ship.box_kinds.get(name, ()))) > 1:
        for own in (type_name(types[n - 1]) for n in marks):
            yield f"{own} {name}", _title(f"{name}: {own}")


def _systems(ship: Ship, key: str, is_alone: bool) -> Iterator[tuple[str, str]]:
    """A bare name means all of its kind. Numbers differ from class to class, so need one ship."""
    kind = key.partition("#")[0]
    if is_alone:
        yield key if "#" in key else f"{key}#1", name_of(ship, key)
    if not is_alone or len({each for each in ship.damage.out if each.split("#")[0] == kind}) > 1:
        spec = next((each.spec for each in ship.appraisal.systems if each.key == key), None)
        yield kind, f"Every {spec.title if spec else kind.replace('-', ' ')}"


def _title(name: str) -> str:
    return name.replace("-", " ").replace("#", ", no. ").capitalize()


def repair(visit: Visit, fleet: OpenFleet, roster: Roster) -> None:
    """Make the kind of repair that the form names."""
    how = visit.text("how")
    if how == "part":
        _repair_part(visit, fleet, roster)
    elif how == "end-turn":
        _end_turn(visit, fleet, roster)
    elif how in _WHOLE_REPAIRS:
        verb, mend = _WHOLE_REPAIRS[how]
        mended = mend(_named_ships(visit, fleet, roster))
        _save(visit, fleet, mended, verb, is_free=how == "after-battle")
    else:
        raise misunderstood()


def _named_ships(visit: Visit, fleet: OpenFleet, roster: Roster) -> Sequence[Ship]:
    """The ship that the form names, or else the whole fleet."""
    if "ship" not in visit.form:
        return fleet.fleet.ships
    if not isinstance(ship := roster.get(visit.text("ship")), Ship):
        raise misunderstood()
    return [ship]


def _repair_part(visit: Visit, fleet: OpenFleet, roster: Roster) -> None:
    """The choice is read from the URL, which has any number typed just before the press."""
    handle, ships = _chosen_ships(visit, roster)
    if not ships:
        raise misunderstood()
    quote = _quote(visit, ships)
    # A second press must not pay for whatever has taken the place of a part that is now mended.
    if (visit.text("ship", ""), visit.text("part")) != (handle, quote.part):
        raise unreadable("bad-option", "that is no longer what is chosen. Nothing was changed.")
    if quote.faults:
        raise HullboxError(quote.faults)
    _save(visit, fleet, quote.mended, "Repaired")
    visit.stay(boxes=None)


def _end_turn(visit: Visit, fleet: OpenFleet, roster: Roster) -> None:
    ships, dice, events = _named_ships(visit, fleet, roster), _dice(visit), Events()
    mended = repairs.at_end_of_turn(ships, _parties(visit), dice, events)
    visit.warnings += dice.warnings()
    account = in_words(" ".join(event.text for event in events), ships)
    if mended:
        _save(visit, fleet, mended, "Repaired", is_free=True)
        visit.tell(account or visit.notice, can_undo=True)
    else:
        visit.tell(account or "Nothing changes at the end of this turn.")


def _parties(visit: Visit) -> dict[str, int]:
    typed = {
        name.removeprefix(_PARTIES): visit.text(name).strip() or "0"
        for name in visit.form
        if name.startswith(_PARTIES)
    }
    if not all(map(_is_count, typed.values())):
        raise unreadable("bad-value", "the parties on a system should be a number, such as 2.")
    return {system: int(count) for system, count in typed.items() if int(count)}


def _dice(visit: Visit) -> Dice:
    """Those that the player typed; or else Hullbox rolls."""
    words = visit.text("dice", "").replace(",", " ").split()
    if len(words) > limits.DICE or not all(map(_is_count, words)):
        raise unreadable("bad-dice", "write each die as a number, such as 5 6 2.")
    return Dice([int(word) for word in words] or None)


def _save(
    visit: Visit, fleet: OpenFleet, mended: repairs.Repairs, verb: str, is_free: bool = False
) -> None:
    if not mended:
        visit.tell("There is nothing of that kind to mend.")
        return
    operation = campaign.repaired(fleet, mended, verb, is_free)
    visit.perform(operation)
    revived = [ship.name for ship in repairs.revived(mended)]
    more = f" No longer destroyed: {listed(revived, 'and')}." if revived else ""
    visit.tell(f"{operation.title}.{more}", can_undo=True)
