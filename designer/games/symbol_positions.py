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


def keys_in(parts: Iterable[Part]) -> list[str]:
    """The key of each symbol in these parts' plans."""
    fields = blocks_among((part.block for part in parts), Field)
    return list(
        dict.fromkeys(each.name for field in fields for each in field.fittings if each.name)
    )


def placeable(ship: Ship) -> list[str]:
    """The keys that a ship's design may have in its `places`."""
    return keys_in(full_game(ship.game).face(ship).parts)


def places_of(design: Appraisal, parts: Iterable[Part]) -> dict[str, Point]:
    """Where the design puts each symbol that it names. The first place given to one holds."""
    if not design.design.places:
        return {}
    keys, given = keys_in(parts), reversed(design.design.places.items())
    return {resolve_name(name, keys, design): place for name, place in given}
