"""Carries a ship's damage over a refit, keeping each loss on the same system."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from designer.campaign.renaming import renamed_mounts
from designer.files.tree import tree_at
from designer.findings import Finding, HullboxError
from designer.fleet.damage import Damage
from designer.fleet.damage_records import GONE, damage_data, out_data, read_damage
from designer.fleet.part_names import stable_name
from designer.fleet.ship import Ship
from designer.text.words import plural


def is_rebuilt(old: Ship, new: Ship) -> bool:
    """Return whether a refit changed the ship's damage boxes or their names."""
    return _box_layout(old) != _box_layout(new)


def _box_layout(ship: Ship) -> tuple[object, ...]:
    return ship.appraisal.survey, ship.appraisal.stable_names, ship.stores, ship.box_kinds


def carry_damage_over(old: Ship, new: Ship) -> tuple[Damage, list[Finding]]:
    """Return a ship's damage after a refit, and a warning for each loss that had to be dropped."""
    spent = dict(damage_data(old).get("spent", {}))
    for store in old.damage.spent.keys() & old.box_kinds.keys():
        spent[store] = _moved_boxes(store, old, new) or None
    data = damage_data(old) | {"out": list(_renamed_losses(old, new)), "spent": spent}
    damage, faults = read_damage(tree_at(data, new.place), new)
    if old.destroyed:  # a larger hull does not raise a wreck
        would_survive = not replace(new, damage=damage).destroyed
        damage = replace(damage, destroyed=old.damage.destroyed or would_survive)
    elif replace(new, damage=damage).destroyed:
        message = f"{old.name} has more damage than that design could live with. Repair it first."
        raise HullboxError([Finding("over-damage", message, old.place)])
    dropped = list(_dropped_loss_warnings(faults, new))
    lost = old.damage.total() - damage.total()
    if lost and not dropped:
        message = (
            f"after the refit {old.name} has no place for {plural(lost, 'box')} that it had spent, "
            "so that part of its damage is taken off the record."
        )
        dropped.append(Finding(GONE, message, new.place, "warning"))
    return damage, dropped


def _renamed_losses(old: Ship, new: Ship) -> Iterator[str]:
    """Yield the items of `out`, under the names that the new design has for them."""
    renamed = renamed_mounts(old.appraisal, new.appraisal)
    for key in dict.fromkeys(old.damage.out):
        items = out_data(old, key)
        if key in renamed:
            yield from [stable_name(renamed[key], new.appraisal)] * len(items)
        elif key not in old.appraisal.stable_names and key in new.appraisal.stable_names:
            # It is known only by its order, and may now have another number.
            yield from (_first_unnamed_key(key, new) if item == key else item for item in items)
        else:
            yield from items


def _moved_boxes(store: str, old: Ship, new: Ship) -> list[int]:
    """Return the new numbers of a store's spent boxes. The nth box of a kind stays the nth."""
    old_kinds, new_kinds = old.box_kinds[store], new.box_kinds.get(store, ())
    moved = []
    for box in old.damage.marks("spent", store):
        same_kind = [n for n, kind in enumerate(new_kinds, start=1) if kind == old_kinds[box - 1]]
        earlier_of_its_kind = old_kinds[: box - 1].count(old_kinds[box - 1])
        if earlier_of_its_kind < len(same_kind):
            moved.append(same_kind[earlier_of_its_kind])
    return moved


def _first_unnamed_key(key: str, ship: Ship) -> str:
    """Return the key of the first system like `key` that has no lasting name, or else `key`."""
    name, design = key.partition("#")[0], ship.appraisal
    for system in design.systems:
        if system.spec.name == name and system.key not in design.stable_names:
            return system.key
    return key


def _dropped_loss_warnings(faults: Iterable[Finding], ship: Ship) -> Iterator[Finding]:
    for fault in faults:
        cause = re.split(r"\. |, so ", fault.message)[0]
        message = f"after the refit {cause}, so that part of its damage is taken off the record."
        yield Finding(GONE, message, ship.place, "warning")
