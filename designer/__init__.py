"""Hullbox: a ship designer and record-sheet generator for tabletop fleet games.

The names in `__all__`, and those in `designer.kit`, are the public API. All else is private.
"""

from typing import TYPE_CHECKING

from designer.findings import Finding, Fix, HullboxError

if TYPE_CHECKING:
    from designer._api import (
        Attack,
        Battle,
        Design,
        Document,
        Event,
        Fired,
        Fleet,
        Improvement,
        Odds,
        Price,
        Proposal,
        Report,
        Ship,
        Trial,
        Written,
        attack,
        attack_odds,
        check,
        export,
        fire,
        fire_odds,
        import_files,
        improve,
        load,
        price,
        print_pdf,
        show,
        trial,
        update_fleets,
    )

__version__ = "1.1.0"
__all__ = [
    "Attack",
    "Battle",
    "Design",
    "Document",
    "Event",
    "Finding",
    "Fired",
    "Fix",
    "Fleet",
    "HullboxError",
    "Improvement",
    "Odds",
    "Price",
    "Proposal",
    "Report",
    "Ship",
    "Trial",
    "Written",
    "attack",
    "attack_odds",
    "check",
    "export",
    "fire",
    "fire_odds",
    "import_files",
    "improve",
    "load",
    "price",
    "print_pdf",
    "show",
    "trial",
    "update_fleets",
]


def __getattr__(name: str) -> object:
    """The API is loaded on first use, so that the command starts without it."""
    if name not in __all__:
        raise AttributeError(f"module 'designer' has no attribute {name!r}")
    from designer import _api  # the whole engine

    return getattr(_api, name)
