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

SKIP_COLUMN = "skip"  # what a player says of a column that is to be left out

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


class ColumnUse(NamedTuple):
    """What a spreadsheet's column was taken for. With no `meaning`, it was not used."""

    label: str
    meaning: str
    examples: Sequence[str]
    choices: Mapping[str, list[str]]  # what a player may say that it is, under headings


class Phrase(NamedTuple):
    """What some words add to a design, and a message for each thing that had to be guessed."""

    systems: Sequence[str] = ()
    loadout: Sequence[str] = ()
    keys: Mapping[str, object] = {}
    guesses: Sequence[str] = ()


class Dialect(NamedTuple):
    """How one game's players write, beyond the words that its rules files have."""

    read_phrase: Callable[[str, Rulebook[Any]], Phrase | None]
    # Takes a design and any posted price. Gives the keys to replace.
    fill_gaps: Callable[[Map, Rulebook[Any], Number | None], Phrase | None]


class Imported(NamedTuple):
    """The designs and fleets that were read from a file, and the warnings from reading them."""

    nodes: Sequence[Map]
    warnings: Sequence[Finding] = ()
    posted_prices: Mapping[int, Number] = {}  # the file's own prices, by the id() of each design
    # Gives the warnings about a design that are known only once it has been priced.
    design_warnings: Callable[[Appraisal], Sequence[Finding]] = lambda _: ()
    columns: Sequence[ColumnUse] = ()  # if the file is a spreadsheet


@dataclass(frozen=True, kw_only=True)
class ForeignFormat:
    """Another tool's file format, or players' way of posting, for one game's ships."""

    name: str
    # Takes a file's bytes and name. Gives None if the file is in another format.
    read: Callable[[bytes, str, ImportContext], Imported | None]
    is_post: bool = False  # reading it takes guesses, so it is tried only when importing
    dialect: Dialect | None = None  # its words, which a spreadsheet's cells may have too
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
