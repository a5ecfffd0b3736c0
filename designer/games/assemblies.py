"""Named things that a game's designs build for themselves beside systems, such as batteries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal


class Assembly(NamedTuple):
    """One of a design's assemblies, such as a battery."""

    name: str
    figures: object  # equal for two that differ only in their names
    mounts: Mapping[str, str]  # each mount's key in a damage record, and its arcs or the like


@dataclass(frozen=True, kw_only=True)
class Assemblies:
    """Named things, such as batteries, that a design lists under a key of their own.

    Each is a mapping with a `name`, and holds `parts`, such as its banks.
    """

    key: str
    noun: str  # the word that starts a new one, as in "battery Lance range=12 AB"
    parts: str
    example: str
    yardstick: str  # a plain one with one part, which `price` measures other things by
    # Parses a line of words into an assembly's keys. Raises ValueError if it is not an assembly.
    read: Callable[[str], dict[str, Any]]
    # Returns the parts that remain after removing some. Raises ValueError if those are not there.
    without: Callable[[Sequence[Any], Sequence[str]], list[str]]
    lines: Callable[[Ship[Any, Any]], Sequence[str]]  # a ship's assemblies, as `read` parses them
    built: Callable[[Appraisal[Any, Any]], Sequence[Assembly]]
