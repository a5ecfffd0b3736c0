"""The prices that differ between two reports."""

import json
from collections import Counter
from typing import Any, NamedTuple

from designer.findings import Place, input_error

_Identity = tuple[str, str, int]  # kind, name, and order among those that share both


class PriceChange(NamedTuple):
    """A price is None where there was no such thing, or where it could not all be priced."""

    kind: str
    name: str
    was: float | None
    now: float | None
    unpriced: bool = False  # it is there now, but has no whole price

    def as_data(self) -> dict[str, Any]:
        """As JSON holds it."""
        return {"kind": self.kind, "name": self.name, "was": self.was, "now": self.now}


def price_changes(earlier_text: str, file: str, report: dict[str, Any]) -> list[PriceChange]:
    """What differs between a report that was saved as JSON and this one."""
    try:
        old = _prices(json.loads(earlier_text))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        message = "this is not one of Hullbox's JSON reports. Save one, and name it here."
        raise input_error("bad-file", message, Place(file)) from None
    new = _prices(report)
    return [
        PriceChange(key[0], key[1], old.get(key), new.get(key), key in new and new[key] is None)
        for key in {**new, **old}
        if old.get(key) != new.get(key)
    ]


def _prices(report: dict[str, Any]) -> dict[_Identity, float | None]:
    prices: dict[_Identity, float | None] = {}
    seen: Counter[tuple[str, str]] = Counter()
    for kind in ("design", "fleet"):
        # A design file that several fleets use is in the report once for each.
        once = dict.fromkeys(
            (each.get("file"), str(each["name"]), _price(each)) for each in report[f"{kind}s"]
        )
        for _, name, price in once:
            seen[kind, name] += 1
            prices[kind, name, seen[kind, name]] = price
    return prices


def _price(item: dict[str, Any]) -> float | None:
    if not item.get("complete", True):
        return None
    if not isinstance(item["cost"], int | float):
        raise TypeError
    return item["cost"]
