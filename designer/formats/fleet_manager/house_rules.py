"""House rules that price what FleetManager has and Hullbox's editions lack.

A design is given only those that it needs. They are written in it, so that it opens anywhere.
"""

from collections.abc import Sequence
from typing import Any

from designer.formats.fleet_manager.entries import Entry
from designer.formats.fleet_manager.options import FleetOptions

HouseRule = dict[str, Any]

_THIRD_STAGE = {
    "name": "Three-stage missiles",
    "systems": {
        "missile": {
            "options": {"third-stage": False},
            "mass": "2 + er + 2 * (two_stage + third_stage)",
            "cost": "(6 + 3 * er) * 2 ** (two_stage + third_stage)",
        },
        "salvo-rack": {
            "options": {"third-stage": False},
            "mass": "4 + er + 2 * (two_stage + third_stage)",
            "cost": "(12 + 3 * er) * 2 ** (two_stage + third_stage)",
        },
    },
}
_MASSLESS_ADFC = {
    "name": "ADFC without mass",
    "systems": {"adfc": {"mass": "0 if ship.mass > 20 else 2"}},
}
_CHEAP_ADVANCED_FTL = {
    "name": "Advanced FTL at the standard price",
    "structure": {"ftl": {"cost": "mass * 2"}},
}


def needed_rules(
    entries: Sequence[Entry], *, ruleset: str, options: FleetOptions, has_advanced_ftl: bool
) -> list[HouseRule]:
    """Return the house rules for a design with these systems, in a fleet with these options."""

    def has(kind: str, option: str) -> bool:
        return any(entry.kind == kind and entry.has_option(option) for entry in entries)

    kinds = {entry.kind for entry in entries}
    rules: list[HouseRule] = []
    if ruleset not in ("ftcd", "ftpc"):
        return rules
    if has("missile", "third-stage") or has("salvo-rack", "third-stage"):
        rules.append(_THIRD_STAGE)
    if ruleset == "ftcd":
        if has_advanced_ftl and not options.pays_for_advanced_ftl:
            rules.append(_CHEAP_ADVANCED_FTL)
        return rules
    if "adfc" in kinds and options.massless_adfc:
        rules.append(_MASSLESS_ADFC)
    return rules
