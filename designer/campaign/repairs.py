"""Repairs: of all damage, of one part, or of what the game's rules repair by themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from designer.battle.actions import EndShipTurn
from designer.battle.apply import apply
from designer.battle.state import Battle
from designer.combat.events import Events
from designer.combat.rules import turn_rules_of
from designer.dice.roller import Dice
from designer.findings import NOWHERE, Place, bad_argument, input_error
from designer.fleet.boxes import box_counts
from designer.fleet.damage import SECTIONS, UNHURT, Account, Damage, Section
from designer.fleet.marking import without_ended_effects
from designer.fleet.part_names import boxes_called, matching_keys, resolve_name
from designer.fleet.ship import Ship
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted

UNKNOWN_PART = "unknown-track"  # the rule of the error for a part that no ship has

Repairs = dict[Ship, Damage]  # the damage that remains, for each ship that had any repaired
RepairKind = Literal["full", "resupply", "after-battle", "part"]


class RepairOrder(NamedTuple):
    """Repairs between battles, as any face asks for them. `part` and `boxes` go with "part"."""

    kind: RepairKind = "full"
    part: str = ""
    boxes: int | None = None

    @property
    def verb(self) -> str:
        """What the log calls it."""
        return "Resupplied" if self.kind == "resupply" else "Repaired"

    @property
    def is_free(self) -> bool:
        """Whether the crews do it themselves."""
        return self.kind == "after-battle"

    def carried_out(self, ships: Sequence[Ship], file: str) -> Repairs:
        """Return what it leaves of these ships' damage. `file` is the place for any error."""
        match self.kind:
            case "full":
                return repair_all(ships)
            case "resupply":
                return resupply(ships)
            case "after-battle":
                return repair_after_battle(ships)
            case "part":
                return repair_part(ships, self.part, file, self.boxes)


def repair_all(ships: Sequence[Ship]) -> Repairs:
    """Repair all damage."""
    return _finish(dict.fromkeys(ships, UNHURT))


def repair_after_battle(ships: Sequence[Ship]) -> Repairs:
    """Repair what the game repairs for free after a battle. Wrecks are skipped."""
    survivors = [ship for ship in ships if not ship.destroyed]
    return _finish({ship: turn_rules_of(ship.game).after_battle(ship) for ship in survivors})


def repair_at_end_of_turn(
    ships: Sequence[Ship], parties: Mapping[str, int], dice: Dice, events: Events
) -> Repairs:
    """Play the end of each ship's turn with these repair parties, and append to `events`."""
    repairs = {}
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
            repairs[ship] = damage
    return repairs


def repair_part(ships: Sequence[Ship], wanted: str, file: str, boxes: int | None = None) -> Repairs:
    """Repair one track, group of tracks, system or kind of ammunition, or a whole section.

    With `boxes`, each ship gets back at most that many, starting with the last that it lost.
    """
    check_part_repair(ships, wanted, boxes, Place(file))
    repairs = {}
    for ship in ships:
        named = boxes_called(wanted, ship)
        if named:
            repairs[ship] = _without_boxes(ship, *named, limit=boxes)
    if repairs:
        return _finish(repairs)
    part = _resolve_part(wanted, _part_names(ships), ships)
    return _finish(
        {ship: _without_parts(ship, [part, *_lost_keys(wanted, ship)], boxes) for ship in ships}
    )


def check_part_repair(
    ships: Sequence[Ship], wanted: str, boxes: int | None, place: Place = NOWHERE
) -> None:
    """Raise HullboxError if none of these ships has such a part, or if `boxes` is too few."""
    if boxes is not None and boxes < 1:
        raise bad_argument("boxes", "mend at least one box.")
    if any(boxes_called(wanted, ship) or _lost_keys(wanted, ship) for ship in ships):
        return
    parts = _part_names(ships)
    part = _resolve_part(wanted, parts, ships)
    if part not in parts:
        advice = suggestion(part, _account_names(ships))
        message = f"there is no track or system called {quoted(wanted)}. {advice}"
        raise input_error(UNKNOWN_PART, message, place)


def _account_names(ships: Sequence[Ship]) -> list[str]:
    sections = get_args(Section)
    return [name for ship in ships for section in sections for name in box_counts(ship, section)]


def _part_names(ships: Sequence[Ship]) -> set[str]:
    """Return the name of every section, account and group of tracks."""
    tracks = (track for ship in ships for track in ship.appraisal.survey.tracks)
    groups = (group_of(track) for track in tracks if "-" in track)
    return {*SECTIONS, *_account_names(ships), *groups}


def _lost_keys(wanted: str, ship: Ship) -> list[str]:
    return list(matching_keys(wanted, list(dict.fromkeys(ship.damage.out)), ship))


def _resolve_part(wanted: str, parts: set[str], ships: Sequence[Ship]) -> str:
    """Return the part that a typed name means on the first ship that knows it."""
    for ship in ships:
        part = resolve_name(wanted, parts, ship.appraisal)
        if part in parts:
            return part
    return slug(wanted)


def resupply(ships: Sequence[Ship]) -> Repairs:
    """Replace all spent ammunition. Wrecks are skipped."""
    return _finish({ship: _without_parts(ship, ["spent"]) for ship in ships if not ship.destroyed})


def revived_ships(repairs: Repairs) -> list[Ship]:
    """Return the wrecks that these repairs would bring back into service."""
    return [
        ship
        for ship, damage in repairs.items()
        if ship.destroyed and not replace(ship, damage=damage).destroyed
    ]


def group_of(track: str) -> str:
    """Return the name of a track's group: `plates` for `plate-front`."""
    return track.partition("-")[0] + "s"


def _without_parts(ship: Ship, parts: Sequence[str], limit: int | None = None) -> Damage:
    """Return the ship's damage with these parts repaired, by at most `limit` boxes in all."""
    damage = ship.damage
    for (section, name), marks in ship.damage.all_marks().items():
        is_in_group = section == "track" and group_of(name) in parts
        if not (name in parts or section in parts or is_in_group):
            continue
        count = len(marks)
        if limit is not None:
            count = min(count, limit)
            limit -= count
        damage = damage.with_marks(section, name, sorted(marks)[: len(marks) - count])
    if "hull" in parts or "destroyed" in parts:
        return replace(damage, destroyed=False)
    return damage


def _without_boxes(ship: Ship, account: Account, among: Sequence[int], limit: int | None) -> Damage:
    marks = ship.damage.marks(*account)
    repaired = sorted(marks.intersection(among), reverse=True)[:limit]
    return ship.damage.with_marks(*account, marks.difference(repaired))


def _finish(records: Repairs) -> Repairs:
    """Clear the effects that these repairs end, and drop the ships that are unchanged."""
    cleared = {ship: without_ended_effects(ship, new) for ship, new in records.items()}
    return {ship: new for ship, new in cleared.items() if not new.same_as(ship.damage)}
