"""House rules that price what FleetManager has and Hullbox's editions lack.

A design is given only those that it needs. They are written in it, so that it opens anywhere.
"""

from collections.abc import Sequence
from typing import Any

from designer.formats.fleet_manager.entries import Entry
from designer.formats.fleet_manager.options import FleetOptions

HouseRule = dict[str, Any]

_FLAK = {
    "name": "Flak ammunition",
    "systems": {
        "k-gun": {"options": {"flak": False}, "cost": "mass * 4 + (2 if flak and size > 1 else 0)"}
    },
}
_TORPEDOES = {
    "name": "Variable and overloaded torpedoes",
    "systems": {
        "pulse-torpedo": {
            "options": {"range": ["standard", "short", "long", "variable"], "overload": False},
            "mass": (
                '2 + (arcs > 1) if range == "short" '
                'else 3 + arcs if range == "standard" else 6 + 2 * arcs'
            ),
            "cost": 'mass * (5 if range == "variable" else 3 + overload)',
        }
    },
}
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
_TUFFLEY_CLOAK = {
    "name": "Tuffley cloak",
    "systems": {
        "tuffley-cloak": {
            "mass": "max(1, round(ship.mass * 0.1))",
            "cost": "mass * 10",
            "text": "Its use is left to your rule book.",
        }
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
    if has("k-gun", "flak"):
        rules.append(_FLAK)
    if has("pulse-torpedo", "range=variable") or has("pulse-torpedo", "overload"):
        rules.append(_TORPEDOES)
    if "tuffley-cloak" in kinds:
        rules.append(_TUFFLEY_CLOAK)
    if "adfc" in kinds and options.massless_adfc:
        rules.append(_MASSLESS_ADFC)
    return rules
