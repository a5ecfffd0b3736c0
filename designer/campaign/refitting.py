"""A ship's record carried over a refit, with each loss kept on its own system."""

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
    """Whether the two have other boxes, or other names for them."""
    one, other = (
        (ship.appraisal.survey, ship.appraisal.lasting_names, ship.stores, ship.box_kinds)
        for ship in (old, new)
    )
    return one != other


def carry_damage_over(old: Ship, new: Ship) -> tuple[Damage, list[Finding]]:
    """A ship's record after a refit, and a warning for each loss that no longer has a place."""
    spent = dict(damage_data(old).get("spent", {}))
    for store in old.damage.spent.keys() & old.box_kinds.keys():
        spent[store] = _same_boxes(store, old, new) or None
    data = damage_data(old) | {"out": list(_out(old, new)), "spent": spent}
    damage, faults = read_damage(tree_at(data, new.place), new)
    if old.destroyed:  # a larger hull does not raise a wreck
        would_float = not replace(new, damage=damage).destroyed
        damage = replace(damage, destroyed=old.damage.destroyed or would_float)
    elif replace(new, damage=damage).destroyed:
        message = f"{old.name} has more damage than that design could live with. Repair it first."
        raise HullboxError([Finding("over-damage", message, old.place)])
    dropped = list(_dropped(faults, new))
    lost = old.damage.total() - damage.total()
    if lost and not dropped:
        message = (
            f"after the refit {old.name} has no place for {plural(lost, 'box')} that it had spent, "
            "so that part of its damage is taken off the record."
        )
        dropped.append(Finding(GONE, message, new.place, "warning"))
    return damage, dropped


def _out(old: Ship, new: Ship) -> Iterator[str]:
    """What was out, under the names that the new design has for it."""
    renamed = renamed_mounts(old.appraisal, new.appraisal)
    for key in dict.fromkeys(old.damage.out):
        items = out_data(old, key)
        if key in renamed:
            yield from [stable_name(renamed[key], new.appraisal)] * len(items)
        elif key not in old.appraisal.lasting_names and key in new.appraisal.lasting_names:
            # It is known only by its order, and may now have another number.
            yield from (_plain_sister(key, new) if item == key else item for item in items)
        else:
            yield from items


def _same_boxes(store: str, old: Ship, new: Ship) -> list[int]:
    """Where the spent boxes of a store now are: each the same one of its own kind."""
    were, are = old.box_kinds[store], new.box_kinds.get(store, ())
    found = []
    for box in old.damage.marks("spent", store):
        alike = [n for n, kind in enumerate(are, start=1) if kind == were[box - 1]]
        earlier_of_its_kind = were[: box - 1].count(were[box - 1])
        if earlier_of_its_kind < len(alike):
            found.append(alike[earlier_of_its_kind])
    return found


def _plain_sister(key: str, ship: Ship) -> str:
    name, design = key.partition("#")[0], ship.appraisal
    plain = (
        s.key for s in design.systems if s.spec.name == name and s.key not in design.lasting_names
    )
    return next(plain, key)


def _dropped(faults: Iterable[Finding], ship: Ship) -> Iterator[Finding]:
    for fault in faults:
        cause = re.split(r"\. |, so ", fault.message)[0]
        message = f"after the refit {cause}, so that part of its damage is taken off the record."
        yield Finding(GONE, message, ship.place, "warning")
