"""A card's content before layout: its text, and its parts with their priorities."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from designer.layout.blocks import Section
from designer.layout.look import Block
from designer.rules.silhouette import Node
from designer.text.translation import ENGLISH, Translation


class Need(IntEnum):
    """A part's priority. On a full card, the lowest is dropped first."""

    ART = 0
    NOTES = 1
    TABLES = 2
    WEAPONS = 3  # what this ship's own weapons do
    ALWAYS = 4


class Part(NamedTuple):
    """A block of a card, with its priority."""

    block: Block
    need: Need = Need.ALWAYS
    stand_in: bool = False  # shown only once the tables have been dropped
    bare: Block | None = None  # a version with fewer labels, used if nothing else fits
    floats: bool = False  # the parts that follow may stand beside it
    name: str = ""  # by which a `card` key lists it. Several parts may share one
    is_optional: bool = False  # it has no boxes to tick, so a `card` key may leave it out
    pairs: bool = False  # it stands side by side with a neighbour that pairs too

    def shown_at(self, level: Need) -> bool:
        """Whether it is shown once every part below `level` has been dropped."""
        return level > Need.TABLES if self.stand_in else self.need >= level

    @property
    def length(self) -> int:
        """How many blocks it can be cut into. Those that share a caption stay together."""
        if isinstance(self.block, Section) and not self.block.title:
            return len(self.block.blocks)
        return 1

    def cut(self, start: int, end: int) -> "Part":
        """Return the part with only the blocks from `start` up to `end`."""
        if isinstance(self.block, Section) and end - start < self.length:
            return self._replace(block=Section("", *self.block.blocks[start:end]))
        return self


def essential(name: str, *parts: Part) -> list[Part]:
    """Name some parts that are on the card even if its `card` key does not list them."""
    return [part._replace(name=name) for part in parts]


def optional(name: str, *parts: Part) -> list[Part]:
    """Name some parts that a `card` key may leave out."""
    return [part._replace(name=name, is_optional=True) for part in parts]


@dataclass(frozen=True)
class Card:
    """A record card's content, before it is laid out at any size."""

    title: str
    subtitle: str
    parts: Sequence[Part]
    owner: str = ""  # starts the footer, in bold
    badge: str = ""
    cost: str = ""
    unit: str = ""
    rules: Sequence[str] = ()  # follow the owner
    facts: Sequence[str] = ()  # end the footer
    warning: str = ""
    unnamed: bool = False  # leave room to write the ship's name and id
    narrowest: float = 0  # the least share of the page's width that suits it
    shield: Sequence[Node] = ()  # the starboard half of the shape behind its badge
    has_ship: bool = False  # whether any part draws a hull
    has_picture: bool = False  # whether that hull is a player's picture
    words: Translation = ENGLISH  # that it is in, for the few that the layout adds

    def parts_at(self, level: Need) -> list[Part]:
        """Return the parts that are shown once every part below `level` has been dropped."""
        return [part for part in self.parts if part.shown_at(level)]
