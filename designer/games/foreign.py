"""What a game supplies so that its ships can come from, and go to, other tools and forum posts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from designer.files.spelling import Number
from designer.files.tree import Map
from designer.findings import Finding, Place
from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal
from designer.rules.stack import Rulebook

# Ships to be written together: a fleet's name, or None for designs that stand alone, and its ships.
Group = tuple[str | None, Sequence[Ship]]

if TYPE_CHECKING:
    from designer.games.game import Game


class Surroundings(Protocol):
    """What a reader may ask of the rest of Hullbox. Each method raises HullboxError if it fails."""

    def book(self, keys: Mapping[str, object]) -> Rulebook[Any]:
        """The rules that a design with these keys would be under."""

    def games(self, file: str) -> Iterable["Game"]:
        """Every game that a post in this file could be for."""

    def shelved(self, game: str, name: str, navy: str, place: Place) -> dict[str, Any]:
        """The keys of a class in the player's library, for a file that only names it."""


class Imported(NamedTuple):
    """Designs and fleets from elsewhere, and what there is to say about how they were read."""

    nodes: Sequence[Map]
    review: Callable[[Appraisal], Sequence[Finding]] = lambda _: ()  # of each, once it is priced
    remarks: Sequence[Finding] = ()
    posted: Mapping[int, Number] = {}  # the price that came with a design, by its node's identity


Read = Callable[[bytes, str, Surroundings], Imported | None]  # None if it is in another format


@dataclass(frozen=True, kw_only=True)
class ForeignFormat:
    """Another tool's file format, or players' way of posting, for one game's ships."""

    name: str
    read: Read
    is_loose: bool = False  # reading it takes guesses, so it is tried only when importing
    write: Callable[[Sequence[Group]], bytes] | None = None
    suffix: str = ""  # of the files that it writes
    title: str = ""  # what a player would call one, and what it is for
    use: str = ""
    # Warnings of what the other tool will show otherwise, in ships that were written.
    cautions: Callable[[Sequence[Group]], Sequence[Finding]] = lambda _: ()
    # For a folder: the endings of its files that are not YAML or JSON, and a test of their bytes.
    claims: Mapping[str, Callable[[bytes], bool]] = field(default_factory=dict)


class Assembly(NamedTuple):
    """One of a design's assemblies, such as a battery."""

    name: str
    figures: object  # equal for two that differ only in their names
    mounts: Mapping[str, str]  # by its key in a ship's record: what sets each apart, such as arcs


@dataclass(frozen=True, kw_only=True)
class Assemblies:
    """Named things, such as batteries, that a design lists under a key of their own.

    Each is a mapping with a `name`, and holds `parts`, such as its banks.
    """

    key: str
    noun: str  # the word that starts a new one, as in "battery Lance range=12 AB"
    parts: str
    example: str
    # A line of words as one's keys, whatever its figures are. Raises ValueError if it is not one.
    read: Callable[[str], dict[str, Any]]
    # The parts that are left when some are taken. Raises ValueError if those are not there.
    without: Callable[[Sequence[Any], Sequence[str]], list[str]]
    lines: Callable[[Ship[Any, Any]], Sequence[str]]  # each of a ship's, as `read` takes it
    built: Callable[[Appraisal[Any, Any]], Sequence[Assembly]]
