"""Brings damage into a fleet from a copy of it, such as the download of its fleet page.

A copy does not say what damage the fleet had when it was made. So a box that only the fleet has
marked may be newer damage, or may have been cleared on the copy. Marks are therefore only ever
added: nothing is lost, and taking the same copy twice changes nothing more.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from designer.campaign.refitting import carry_damage_over
from designer.edit.campaign import record_damage_and_losses
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet
from designer.findings import Finding, HullboxError, Place, input_error
from designer.fleet.damage import Damage
from designer.fleet.fleet import Fleet
from designer.fleet.identity import ShipIdentity, find_again, sisters_fingerprints
from designer.fleet.ship import Ship
from designer.text.words import join_some, join_words


class TakenDamage(NamedTuple):
    """The operation that takes a copy's damage, and the ships that it changes, as they will be."""

    operation: Operation
    ships: list[Ship]


def take_damage_from(opened: OpenFleet, copy: OpenFleet) -> TakenDamage:
    """Give each ship every mark that it has in the copy, with a warning for all that is left."""
    _require_copy_of(opened, copy)
    source = copy.document.path.name
    twins = _twins(opened.fleet, copy.fleet)
    if not twins:
        message = f"{source} has none of the ships of {opened.fleet.name}. Nothing was changed."
        raise input_error("unknown-ship", message, Place(copy.fleet.file))

    incoming: dict[Ship, Damage] = {}
    for ship, twin in twins.items():
        damage = _fitted_damage(twin, ship)
        if damage is not None:
            incoming[ship] = damage
    changed = {
        ship: _union(ship.damage, damage)
        for ship, damage in incoming.items()
        if not _includes(ship.damage, damage)
    }

    if changed:
        title = f"Took the damage of {join_some([ship.name for ship in changed])} from {source}"
    else:
        title = f"Took no new damage from {source}"
    operation = opened.operation(title, record_damage_and_losses(opened, changed))
    findings = [
        *_matching_warnings(opened.fleet, copy.fleet, twins, source),
        *_merging_warnings(twins, incoming, changed, source),
    ]
    ships = [ship.with_damage(damage) for ship, damage in changed.items()]
    return TakenDamage(replace(operation, findings=findings), ships)


def _require_copy_of(opened: OpenFleet, copy: OpenFleet) -> None:
    real_path = opened.workspace.store.real
    if real_path(copy.document.path) == real_path(opened.document.path):
        message = "that is the fleet's own file. Choose the copy that has the damage."
        raise input_error("bad-file", message, Place(copy.fleet.file))
    game, other_game = opened.fleet.game, copy.fleet.game
    if game.name != other_game.name:
        message = f"that fleet is for {other_game.title}, not {game.title}. Nothing was changed."
        raise input_error("bad-file", message, Place(copy.fleet.file))


def _twins(fleet: Fleet, copy: Fleet) -> dict[Ship, Ship]:
    """Map the fleet's ships to the same ships in the copy. One that is in doubt is left out."""
    sought = {str(index): ShipIdentity.of(ship) for index, ship in enumerate(copy.ships)}
    found = find_again(sought, fleet).found
    twin_at = {index: copy.ships[int(key)] for key, index in found.items()}
    # Both fleets were read whole, so a place on the roster is the same place in `ships`.
    return {fleet.ships[index]: twin_at[index] for index in sorted(twin_at)}


def _fitted_damage(twin: Ship, ship: Ship) -> Damage | None:
    """Return a twin's damage on the ship's own boxes, or None unless all of it has a place."""
    try:
        damage, dropped = carry_damage_over(twin, ship)
    except HullboxError:  # the ship's class could not survive it
        return None
    return None if dropped else damage


def _union(own: Damage, other: Damage) -> Damage:
    """Return a record with every box that either has marked."""
    union = replace(own, destroyed=own.destroyed or other.destroyed)
    for account, marks in other.all_marks().items():
        own_marks = own.marks(*account)
        if not marks <= own_marks:
            union = union.with_marks(*account, own_marks | marks)
    return union


def _includes(damage: Damage, other: Damage) -> bool:
    return _union(damage, other).same_as(damage)


def _share_a_box(damage: Damage, other: Damage) -> bool:
    return any(marks & other.marks(*account) for account, marks in damage.all_marks().items())


def _matching_warnings(
    fleet: Fleet, copy: Fleet, twins: Mapping[Ship, Ship], source: str
) -> Iterator[Finding]:
    """Yield warnings for the ships that have no twin, and for twins that are less than sure."""
    matched = set(twins.values())
    only_in_copy = [twin for twin in copy.ships if twin not in matched]
    if only_in_copy:
        yield _warning(
            "unmatched-ship",
            f"this fleet has no sure match for {_names(only_in_copy)} of {source}, "
            "so any damage there was not taken.",
        )
    only_in_fleet = [ship for ship in fleet.ships if ship not in twins]
    if only_in_fleet:
        yield _warning("unmatched-ship", f"{source} has no sure match for {_names(only_in_fleet)}.")
    for ship, twin in twins.items():
        if ship.name != twin.name:
            message = f"{_names([ship])} was matched by its id with {twin.name} of {source}."
            yield _warning("renamed-ship", message)
    sisters = [fleet.ships[index] for index in sisters_fingerprints(fleet)]
    by_order = [ship for ship in sisters if ship in twins and twins[ship].damage.as_data()]
    if by_order:
        yield _warning(
            "matched-by-order",
            f"{_names(by_order)} took damage by order among sisters with no id. "
            f"Undo this if you have reordered them since {source} was made.",
        )


def _merging_warnings(
    twins: Mapping[Ship, Ship],
    incoming: Mapping[Ship, Damage],
    changed: Mapping[Ship, Damage],
    source: str,
) -> Iterator[Finding]:
    """Yield warnings for the ships whose records the player should look over."""
    misfits = [ship for ship in twins if ship not in incoming]
    if misfits:
        yield _warning(
            "damage-does-not-fit",
            f"the class of {_names(misfits)} differs in {source}, and the damage there does not "
            "fit, so none of it was taken. Mark it by hand.",
        )
    with_more = [ship for ship, damage in incoming.items() if not _includes(damage, ship.damage)]
    if with_more:
        yield _warning(
            "damage-kept",
            f"{_names(with_more)} kept damage that {source} does not have. "
            "Clear it if it was mended in the battle.",
        )
    overlapping = [ship for ship in changed if _share_a_box(ship.damage, incoming[ship])]
    if overlapping:
        yield _warning(
            "damage-in-both",
            f"boxes of {_names(overlapping)} that both files had marked count once. "
            "If they were separate hits, mark as many more.",
        )


def _names(ships: list[Ship]) -> str:
    return join_words([str(ShipIdentity.of(ship)) for ship in ships], "and")


def _warning(rule: str, message: str) -> Finding:
    return Finding(rule, message, severity="warning")
