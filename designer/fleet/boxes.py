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
    """Return how many boxes each account of one section has."""
    survey = ship.appraisal.survey
    if section == "track":
        return {name: track.boxes for name, track in survey.tracks.items()}
    return survey.outs if section == "out" else ship.stores


def segment_of(ship: Ship, account: Account, box: int) -> range:
    """Return the boxes that fill in order with this one, or just itself if it is independent."""
    survey = ship.appraisal.survey
    if account.section == "track":
        return survey.tracks[account.name].stretch_of(box)
    if account.section == "spent" and account.name in survey.far_ends.values():
        return range(1, ship.stores[account.name] + 1)
    return range(box, box + 1)


def boxes_by_name(ship: Ship) -> dict[str, BoxId]:
    """Return every box that the ship can have, by its name on the card.

    A single-use system has one box. That records its use, unless the system is out.
    """
    survey = ship.appraisal.survey
    boxes: dict[str, BoxId] = {}
    one_shot_stores = {store for store, _ in survey.one_shots.values()}
    for section in reversed(get_args(Section)):
        for name, size in box_counts(ship, section).items():
            if section != "spent" or name not in one_shot_stores:
                account = Account(section, name)
                boxes |= {f"{name}-{n}": BoxId(account, n) for n in range(1, size + 1)}
    for key, (store, number) in survey.one_shots.items():
        if not ship.lost(key):
            boxes[f"{key}-1"] = BoxId(Account("spent", store), number)
    return boxes


def marked_boxes(ship: Ship) -> list[str]:
    """Return the name of every marked box on the ship's card, starting with its main track."""
    if not ship.damage.as_data():
        return []
    marks = marks_on_card(ship)
    struck = {
        name: box
        for name, box in boxes_by_name(ship).items()
        if box.number in marks.get(box.account, ())
    }
    main_track = Account("track", next(iter(ship.appraisal.survey.tracks), ""))
    return sorted(struck, key=lambda name: struck[name].account != main_track)


def marks_on_card(ship: Ship) -> dict[Account, frozenset[int]]:
    """Return the ship's marks, with a store that is spent from a track's far end on that track."""
    marks = ship.damage.all_marks()
    for track, store in ship.appraisal.survey.far_ends.items():
        if marks.pop(Account("spent", store), None):
            marks[Account("track", track)] = ship.struck(track)
    return marks


def split_far_end_marks(damage: Damage, ship: Ship) -> Damage:
    """Record marks that run back from a track's last box as spent, where it has such a store."""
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
