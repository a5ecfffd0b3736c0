"""What players do by hand in a battle: mark boxes, turn dials, write orders and end the turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from designer.files.spelling import listed, plural, shown
from designer.findings import HullboxError, bad_argument, unreadable
from designer.fleet import boxes
from designer.fleet.battle import Due
from designer.fleet.ship import Ship
from designer.play import dues, record
from designer.play.actions import EndTurn
from designer.play.fight import Fight
from designer.play.step import apply
from designer.rules.dice import Dice


def mark(fight: Fight, key: str, box: str, is_marked: bool) -> Fight:
    """Mark or clear a box of a ship's card, and begin whatever the rules say follows."""
    ship = fight.ship(key)
    for dial in (dial for dial in fight.dials(key) if box in dial.boxes):
        return set_dial(fight, key, dial.key, dial.boxes.index(box) + is_marked)
    if (entry := boxes.entries(ship).get(box)) is None:
        raise bad_argument("mark", "that box is for a pencil, and the battle does not keep it.")
    after = (
        record.with_boxes(ship, mark=[box]) if is_marked else record.with_boxes(ship, clear=[box])
    )
    if after.damage.same_as(ship.damage):
        return fight
    count = abs(len(boxes.marked(after)) - len(boxes.marked(ship)))
    name = entry.account.name
    what = plural(count, f"{name} box") if count > 1 else name
    if count == 1 and boxes.sizes(ship, entry.account.section)[name] > 1:
        what += f" box {entry.number}"
    title = f"{ship.name}: {'marked' if is_marked else 'cleared'} {what}"
    if after.destroyed and not ship.destroyed:
        title = f"{ship.name} was destroyed"
    fight = fight.with_ships({key: after}).logged(title, _changed_figures(ship, after))
    return (
        _followed(fight, key, name, ship.damage.on(name))
        if entry.account.section == "track"
        else fight
    )


def _changed_figures(before: Ship, after: Ship) -> Iterator[str]:
    for name, value in after.status.figures.items():
        if value != before.status.figures[name] and not after.destroyed:
            yield f"{name.replace('_', ' ').capitalize()} now {shown(value)}."


def _followed(fight: Fight, key: str, track: str, before: int) -> Fight:
    """Boxes that are marked one by one count as one blow, while its dice are still to be rolled."""
    first, last = before + 1, fight.ship(key).damage.on(track)
    for due in fight.record.due:
        if (due.what, due.ship, due.track) == ("marks", key, track):
            fight, first = dues.without(fight, due), min(first, due.first)
    if fight.ship(key).destroyed:
        return _without_dues(fight, key)
    if last < first or not fight.ship(key).game.fighting:
        return fight
    return dues.begin(fight, Due(what="marks", ship=key, track=track, first=first, last=last))


def _without_dues(fight: Fight, key: str) -> Fight:
    return fight.changed(due=[each for each in fight.record.due if key not in dues.ships_in(each)])


def set_lost(fight: Fight, key: str, is_lost: bool) -> Fight:
    """Say that a ship is lost, whatever its boxes show; or take that back."""
    ship = fight.ship(key)
    if fight.mustered[key].destroyed:
        message = f"{ship.name} is a wreck in its own fleet. To bring it back, repair it there."
        raise unreadable("destroyed", message)
    if ship.damage.destroyed == is_lost:
        return fight
    fight = fight.with_ships({key: replace(ship, damage=replace(ship.damage, destroyed=is_lost))})
    return _without_dues(fight, key).logged(f"{ship.name} was {'lost' if is_lost else 'not lost'}")


def record_by_hand(fight: Fight, key: str, after: Ship, title: str) -> Fight:
    """Copy a ship's record from its card. Whatever the rules make follow is in that already."""
    before = fight.ship(key)
    if after.damage.same_as(before.damage):
        return fight
    fight = fight.with_ships({key: after}).logged(title, _changed_figures(before, after))
    return _without_dues(fight, key) if after.destroyed else fight


def set_dial(fight: Fight, key: str, name: str, value: int) -> Fight:
    """Turn one of a ship's dials."""
    dial, now = next(((d, n) for d, n in fight.dials(key).items() if d.key == name), (None, 0))
    if dial is None:
        raise bad_argument("dial", f"{fight.ship(key).name} no longer keeps that.")
    if not dial.low <= value <= dial.high:
        raise bad_argument("dial", f"this should be from {dial.low} to {dial.high}.")
    if value == now:
        return fight
    fight = fight.with_standing(key, dials=fight.standing(key).dials | {name: value})
    title = dial.title if dial.title[:2].isupper() else dial.title.lower()  # "AP" stays so
    what = " of ".join(filter(None, (title, dial.weapon)))
    reading = dial.labels[value].lower() if dial.labels else value
    return fight.logged(f"{fight.ship(key).name}: {what} is {reading}")


def set_order(fight: Fight, key: str, order: str) -> Fight:
    """Write a ship's order for the turn. The log keeps it secret until the turn ends."""
    ship = fight.ship(key)
    fault = fight.upkeep.order_fault(ship, order) if order else ""
    fight = fight.with_standing(key, order=order, order_fault=fault)
    return fight.logged(f"{ship.name} has its orders")


def set_parties(fight: Fight, key: str, system: str, count: int) -> Fight:
    """Put so many parties to work on a system, to be rolled for as the turn ends."""
    parties = {name: n for name, n in (_at_work(fight, key) | {system: count}).items() if n > 0}
    apply({key: fight.ship(key)}, EndTurn(key, parties), Dice(()))  # which refuses too many
    title = f"{fight.ship(key).name}: {plural(count, 'party', 'parties')} on {system}"
    return fight.with_standing(key, parties=parties).logged(title)


def _at_work(fight: Fight, key: str) -> dict[str, int]:
    broken = set(fight.upkeep.mendable(fight.ship(key)))
    return {name: count for name, count in fight.standing(key).parties.items() if name in broken}


def next_turn(fight: Fight) -> Fight:
    """Carry out orders, move the dials, clear what lasts a turn, and begin any repairs."""
    if fight.record.due:
        first = dues.heading(fight, fight.record.due[0])
        raise unreadable(
            "due", f"there are dice to roll first: {first}. Settle that, or call it off."
        )
    afloat = [key for key, ship in fight.ships.items() if not ship.destroyed]
    lines = [f"{fight.ship(key).name}: {line}." for key in afloat for line in _remarks(fight, key)]
    fight = fight.logged(f"Turn {fight.record.turn} ended", lines)
    for key in afloat:
        fight = _repairing(fight, key)
        if (dials := _moved(fight, key)) != fight.readings(key):
            fight = fight.with_standing(key, dials=dials)
    for key in fight.record.ships:
        fight = fight.with_standing(
            key, before_fire=None, order="", order_fault="", fired={}, parties={}
        )
    return fight.changed(turn=fight.record.turn + 1)


def _remarks(fight: Fight, key: str) -> Iterator[str]:
    standing, before = fight.standing(key), fight.readings(key)
    now = [f"{name} {n}" for name, n in fight.once_moved(key).items() if n != before[name]]
    if standing.order_fault:
        yield f"its order, {standing.order}, could not be carried out"
    elif standing.order:
        yield f"its order was {standing.order}" + (f", for {listed(now, 'and')}" if now else "")
    yield from fight.upkeep.reminders(fight.ship(key), fight.readings(key))


def _moved(fight: Fight, key: str) -> Mapping[str, int]:
    """A weapon does not begin to wait until the turn after it has fired."""
    standing, moved = fight.standing(key), fight.once_moved(key)
    for dial in fight.dials(key):
        if not (dial.use == "wait" and dial.weapon in standing.fired):
            moved[dial.key] = min(max(moved[dial.key] + dial.gain, dial.low), dial.high)
    return moved


def _repairing(fight: Fight, key: str) -> Fight:
    ship = fight.ship(key)
    if not (ship.game.fighting and ship.game.fighting.end_turn):
        return fight
    try:
        return dues.begin(fight, Due(what="repairs", ship=key, parties=_at_work(fight, key)))
    except HullboxError as error:  # it has lost some of its parties since they were sent
        return fight.logged(f"No repairs on {ship.name}", [error.findings[0].message])
