"""The prices that differ between two reports."""

import json
from collections import Counter
from typing import Any, NamedTuple

from designer.findings import Place, input_error

_Identity = tuple[str, str, int]  # kind, name, and order among those that share both


class PriceChange(NamedTuple):
    """A changed price. It is None where the item was absent, or could not be fully priced."""

    kind: str
    name: str
    was: float | None
    now: float | None
    unpriced: bool = False  # it is there now, but has no whole price

    def as_data(self) -> dict[str, Any]:
        """Return the change as JSON data."""
        return {"kind": self.kind, "name": self.name, "was": self.was, "now": self.now}


def price_changes(earlier_text: str, file: str, report: dict[str, Any]) -> list[PriceChange]:
    """Return the prices that differ between a report that was saved as JSON and this one."""
    try:
        old = _prices(json.loads(earlier_text))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        message = "this is not one of Hullbox's JSON reports. Save one, and name it here."
        raise input_error("bad-file", message, Place(file)) from None
    new = _prices(report)
    changes = []
    for key in new | old:
        kind, name, _ = key
        was, now = old.get(key), new.get(key)
        if was != now:
            changes.append(PriceChange(kind, name, was, now, unpriced=key in new and now is None))
    return changes


def _prices(report: dict[str, Any]) -> dict[_Identity, float | None]:
    prices: dict[_Identity, float | None] = {}
    seen: Counter[tuple[str, str]] = Counter()
    for kind in ("design", "fleet"):
        # A design file that several fleets use is in the report once for each.
        unique = dict.fromkeys(
            (item.get("file"), str(item["name"]), _price(item)) for item in report[f"{kind}s"]
        )
        for _, name, price in unique:
            seen[kind, name] += 1
            prices[kind, name, seen[kind, name]] = price
    return prices


def _price(item: dict[str, Any]) -> float | None:
    if not item.get("complete", True):
        return None
    if not isinstance(item["cost"], int | float):
        raise TypeError
    return item["cost"]
