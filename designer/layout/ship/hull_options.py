"""What a card tells the blocks that draw its ship."""

from collections.abc import Mapping
from typing import NamedTuple

from designer.layout.look import Block
from designer.layout.shapes import Point
from designer.layout.ship.hull import Lines
from designer.rules.silhouette import DEFAULT_FAMILY, shipped_family


class HullOptions(NamedTuple):
    """A ship's lines, the names of its game's arcs, and the symbols that were placed by hand."""

    lines: Lines
    arcs: tuple[str, ...] = ()
    places: Mapping[str, Point] = {}
    charted: bool = False  # it has no plan of symbols, so its location chart is the ship


def with_hull_options(block: Block, rig: HullOptions) -> Block:
    """A block as it is for this ship. Only one that draws it, or holds others, has `rigged`."""
    return block.rigged(rig) if hasattr(block, "rigged") else block


def default_hull_options() -> HullOptions:
    """For a block that no card has rigged, as it is inside one that a game wrote for itself."""
    return HullOptions(Lines(shipped_family(DEFAULT_FAMILY), ""))
