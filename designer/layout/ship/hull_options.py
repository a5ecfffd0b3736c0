"""The options that a card passes to the blocks that draw its ship."""

from collections.abc import Mapping
from typing import NamedTuple

from designer.layout.look import Block
from designer.layout.shapes import Point
from designer.layout.ship.hull import HullDesign
from designer.layout.ship.hull_picture import HullPicture
from designer.rules.silhouette import DEFAULT_FAMILY, shipped_family


class HullOptions(NamedTuple):
    """A hull's design, the names of its game's arcs, and where symbols were placed by hand."""

    lines: HullDesign
    arcs: tuple[str, ...] = ()
    places: Mapping[str, Point] = {}
    charted: bool = False  # it has no plan of symbols, so its location chart is the ship
    picture: HullPicture | None = None  # the player's own, in place of a hull that is grown


def with_hull_options(block: Block, options: HullOptions) -> Block:
    """Give hull options to a block that draws a ship or nests others. Any other is unchanged."""
    if hasattr(block, "with_hull_options"):
        block = block.with_hull_options(options)
    return block


def default_hull_options() -> HullOptions:
    """Return the options for a block that was given none, such as one inside a game's own block."""
    return HullOptions(HullDesign(shipped_family(DEFAULT_FAMILY), ""))
