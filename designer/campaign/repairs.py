"""Damage mended: all of it, one part of it, or what the game mends between battles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from designer.battle.actions import EndShipTurn
from designer.battle.apply import apply
from designer.battle.state import Battle
from designer.combat.events import Events
from designer.combat.rules import combat_of
from designer.dice.roller import Dice
from designer.findings import Place, bad_argument, input_error
from designer.fleet.boxes import box_counts
from designer.fleet.damage import SECTIONS, UNHURT, Account, Damage, Section
from designer.fleet.marking import without_ended_effects
from designer.fleet.part_names import boxes_called, matching_keys, resolve_name
from designer.fleet.ship import Ship
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted

Repairs = dict[Ship, Damage]  # the new record of each ship that has something mended


def repair_all(ships: Sequence[Ship]) -> Repairs:
    """Mend everything."""
    return _changed(dict.fromkeys(ships, UNHURT))


def repair_after_battle(ships: Sequence[Ship]) -> Repairs:
    """Mend what the game mends by itself. A wreck stays one."""
    afloat = [ship for ship in ships if not ship.destroyed]
    return _changed({ship: combat_of(ship.game).turn.after_battle(ship) for ship in afloat})


def repair_at_end_of_turn(
    ships: Sequence[Ship], parties: Mapping[str, int], dice: Dice, events: Events
) -> Repairs:
    """Play the end of each ship's turn, with these parties at work. `events` is told of it."""
    mended = {}
    for ship in ships:
        if ship.destroyed and not parties:
            continue
        battle = Battle.without_turns({ship.id: ship})
        result = apply(battle, EndShipTurn(ship=ship.id, parties=parties), dice)
        for event in result.events:
            if event.kind != "yours" or event not in events:
                events.append(event)
        damage = result.battle.ship(ship.id).damage
        if not damage.same_as(ship.damage):
            mended[ship] = damage
    return mended


def repair_part(ships: Sequence[Ship], wanted: str, file: str, boxes: int | None = None) -> Repairs:
    """Mend one track, group of tracks, system or kind of ammunition, or a section of the record.

    With `boxes`, each ship gets back only so many: the last that it lost.
    """
    if boxes is not None and boxes < 1:
        raise bad_argument("boxes", "mend at least one box.")
    known = [
        name
        for ship in ships
        for section in get_args(Section)
        for name in box_counts(ship, section)
    ]
    tracks = [name for ship in ships for name in ship.appraisal.survey.tracks]
    parts = {*known, *(group_of(track) for track in tracks if "-" in track), *SECTIONS}
    meanings = (resolve_name(wanted, parts, ship.appraisal) for ship in ships)
    part = next((each for each in meanings if each in parts), slug(wanted))
    counted = {
        ship: matching_keys(wanted, list(dict.fromkeys(ship.damage.out)), ship) for ship in ships
    }
    called = {ship: found for ship in ships if (found := boxes_called(wanted, ship))}
    if called:
        return _changed(
            {ship: _without_boxes(ship, *found, boxes) for ship, found in called.items()}
        )
    if part not in parts and not any(counted.values()):
        message = f"there is no track or system called {quoted(wanted)}. {suggestion(part, known)}"
        raise input_error("unknown-track", message, Place(file))
    names = {ship: [part, *counted[ship]] for ship in ships}
    return _changed({ship: _without(ship, names[ship], boxes) for ship in ships})


def resupply(ships: Sequence[Ship]) -> Repairs:
    """Replace all that is spent."""
    return _changed({ship: _without(ship, ["spent"], None) for ship in ships if not ship.destroyed})


def revived_ships(repairs: Repairs) -> list[Ship]:
    """The wrecks that these repairs make into ships again."""
    return [s for s, new in repairs.items() if s.destroyed and not replace(s, damage=new).destroyed]


def group_of(track: str) -> str:
    """What a track is one of: `plates`, for `plate-front`."""
    return track.partition("-")[0] + "s"


def _without(ship: Ship, parts: Sequence[str], most: int | None) -> Damage:
    damage = ship.damage
    for (section, name), marks in ship.damage.all_marks().items():
        if {name, section, group_of(name) if section == "track" else name} & set(parts):
            kept = sorted(marks)[: 0 if most is None else max(0, len(marks) - most)]
            most = None if most is None else most - (len(marks) - len(kept))
            damage = damage.with_marks(section, name, kept)
    return replace(damage, destroyed=damage.destroyed and not {"hull", "destroyed"} & set(parts))


def _without_boxes(ship: Ship, account: Account, among: Sequence[int], most: int | None) -> Damage:
    marks = ship.damage.marks(*account)
    mended = sorted(marks.intersection(among), reverse=True)[:most]
    return ship.damage.with_marks(*account, marks.difference(mended))


def _changed(records: Repairs) -> Repairs:
    settled = {ship: without_ended_effects(ship, new) for ship, new in records.items()}
    return {ship: new for ship, new in settled.items() if not new.same_as(ship.damage)}
