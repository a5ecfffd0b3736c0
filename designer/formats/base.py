"""The types that every format shares."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from designer.arithmetic import Number
from designer.files.tree import Map
from designer.findings import Finding, Place
from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import Rulebook

# Ships to be written together: a fleet's name, or None for designs that stand alone, and its ships.
Group = tuple[str | None, Sequence[Ship]]


class ImportContext(Protocol):
    """What a reader may ask of the rest of Hullbox. Each method raises HullboxError if it fails."""

    def book(self, keys: Mapping[str, object]) -> Rulebook[Any]:
        """Return the rulebook for a design with these keys."""

    def games(self, file: str) -> Iterable[GameInfo]:
        """Return every game that a post in this file could be for."""

    def shelved(self, game: str, name: str, navy: str, place: Place) -> dict[str, Any]:
        """Return the keys of a design in the player's library, for a file that only names it."""


class Imported(NamedTuple):
    """The designs and fleets that were read from a file, and the warnings from reading them."""

    nodes: Sequence[Map]
    warnings: Sequence[Finding] = ()
    posted_prices: Mapping[int, Number] = {}  # the file's own prices, by the id() of each design
    # Gives the warnings about a design that are known only once it has been priced.
    design_warnings: Callable[[Appraisal], Sequence[Finding]] = lambda _: ()


@dataclass(frozen=True, kw_only=True)
class ForeignFormat:
    """Another tool's file format, or players' way of posting, for one game's ships."""

    name: str
    # Takes a file's bytes and name. Gives None if the file is in another format.
    read: Callable[[bytes, str, ImportContext], Imported | None]
    is_post: bool = False  # reading it takes guesses, so it is tried only when importing
    write: Callable[[Sequence[Group]], bytes] | None = None
    suffix: str = ""  # of the files that it writes
    title: str = ""  # its label among the app's exports
    use: str = ""  # the note beside that label
    # Gives the warnings about what is lost or changed when these ships are written.
    export_warnings: Callable[[Sequence[Group]], Sequence[Finding]] = lambda _: ()
    # For each suffix other than YAML's and JSON's, a test of whether a file in a folder is its own.
    detectors: Mapping[str, Callable[[bytes], bool]] = field(default_factory=dict)


def ships_in(groups: Sequence[Group]) -> Iterator[Ship[Any, Any]]:
    """Yield every ship of every group."""
    for _, ships in groups:
        yield from ships
