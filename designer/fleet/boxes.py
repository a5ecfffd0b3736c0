"""The boxes of a ship's card, and the part of its record that each stands for."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from designer.fleet.damage import Account, Damage, Section
from designer.fleet.ship import Ship


class BoxId(NamedTuple):
    """One box of an account, counted from 1."""

    account: Account
    number: int


def box_counts(ship: Ship, section: Section) -> Mapping[str, int]:
    """How many boxes each account of one section has."""
    survey = ship.appraisal.survey
    if section == "track":
        return {name: track.boxes for name, track in survey.tracks.items()}
    return survey.outs if section == "out" else ship.stores


def in_order_with(ship: Ship, account: Account, box: int) -> range:
    """The boxes that fill in order with this one. It is alone, if it is marked by itself."""
    survey = ship.appraisal.survey
    if account.section == "track":
        return survey.tracks[account.name].stretch_of(box)
    if account.section == "spent" and account.name in survey.far_ends.values():
        return range(1, ship.stores[account.name] + 1)
    return range(box, box + 1)


def boxes_by_name(ship: Ship) -> dict[str, BoxId]:
    """What each box that the ship can have stands for, by the box's name.

    Something that is used up has one box. It stands for its use, unless the thing is broken.
    """
    survey, found = ship.appraisal.survey, dict[str, BoxId]()
    shared = {store for store, _ in survey.one_shots.values()}
    for section in reversed(get_args(Section)):
        for name, size in box_counts(ship, section).items():
            if section != "spent" or name not in shared:
                account = Account(section, name)
                found |= {f"{name}-{n}": BoxId(account, n) for n in range(1, size + 1)}
    for key, (store, number) in survey.one_shots.items():
        if not ship.lost(key):
            found[f"{key}-1"] = BoxId(Account("spent", store), number)
    return found


def marked_boxes(ship: Ship) -> list[str]:
    """The name of every box that is struck on the ship's card, starting with its main track."""
    if not ship.damage.as_data():
        return []
    marks = as_drawn(ship)
    struck = {
        name: box
        for name, box in boxes_by_name(ship).items()
        if box.number in marks.get(box.account, ())
    }
    main_track = Account("track", next(iter(ship.appraisal.survey.tracks), ""))
    return sorted(struck, key=lambda name: struck[name].account != main_track)


def as_drawn(ship: Ship) -> dict[Account, frozenset[int]]:
    """The ship's marks, with what is spent from the far end of a track shown on that track."""
    marks = ship.damage.all_marks()
    for track, store in ship.appraisal.survey.far_ends.items():
        if marks.pop(Account("spent", store), None):
            marks[Account("track", track)] = ship.struck(track)
    return marks


def with_far_ends_told_apart(damage: Damage, ship: Ship) -> Damage:
    """On a track that is spent from its far end, marks that run back from there are spent."""
    survey = ship.appraisal.survey
    for track, store in survey.far_ends.items():
        marks, size = damage.marks("track", track), survey.tracks[track].boxes
        spent = damage.spent.get(store, 0)
        while size - spent in marks and len(marks) + damage.spent.get(store, 0) < size:
            spent += 1
        if spent != damage.spent.get(store, 0):
            damage = damage.with_marks("track", track, [n for n in marks if n <= size - spent])
            damage = damage.with_marks("spent", store, range(1, spent + 1))
    return damage
