"""The symbols of a ship's card that can be placed by hand, and where its design puts them."""

from collections.abc import Iterable

from designer.fleet.part_names import resolve_name
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.layout.card import Part
from designer.layout.field import Field
from designer.layout.look import blocks_among
from designer.layout.shapes import Point
from designer.rules.appraisal import Appraisal


def _symbol_keys(parts: Iterable[Part]) -> list[str]:
    """Return the key of each symbol in these parts' plans, without repeats."""
    keys: list[str] = []
    for field in blocks_among((part.block for part in parts), Field):
        keys += [fitting.name for fitting in field.fittings if fitting.name]
    return list(dict.fromkeys(keys))


def placeable_keys(ship: Ship) -> list[str]:
    """Return the keys that a ship's design may have in its `places`."""
    return _symbol_keys(full_game(ship.game).face(ship).parts)


def places_of(design: Appraisal, parts: Iterable[Part]) -> dict[str, Point]:
    """Return where the design puts each symbol. If it names one twice, the first place wins."""
    if not design.design.places:
        return {}
    keys = _symbol_keys(parts)
    given = reversed(design.design.places.items())
    return {resolve_name(name, keys, design): place for name, place in given}
