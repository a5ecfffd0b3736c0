"""The description of a fleet file's keys, with those of its ships and designs."""

from dataclasses import replace

from designer.fleet.model import FleetFile, ShipEntry
from designer.rules.game_info import GameInfo
from designer.rules.keys import Key, keys_of
from designer.rules.rulebook import Rulebook


def fleet_keys(game: GameInfo, book: Rulebook | None = None) -> tuple[Key, ...]:
    """Describe a fleet file's keys, with those of its ships and its designs inside them."""
    nested = {"ships": keys_of(ShipEntry, book), "designs": _inline_design_keys(game, book)}
    keys = []
    for key in keys_of(FleetFile, book):
        if key.item and key.name in nested:
            key = replace(key, item=replace(key.item, parts=nested[key.name]))
        keys.append(key)
    return (*keys, *(key for key in keys_of(game.rules, book) if key.name in game.fleet_keys))


def _inline_design_keys(game: GameInfo, book: Rulebook | None) -> tuple[Key, ...]:
    """Describe the keys of a design inside a fleet, which need not name its game."""
    keys = keys_of(game.design, book)
    return tuple(replace(key, required=False) if key.name == "game" else key for key in keys)
