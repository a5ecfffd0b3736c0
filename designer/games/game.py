"""The interface between a game and the rest of Hullbox."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, cast

from typing_extensions import TypeVar

from designer.files.tree import Map
from designer.fleet.ship import Ship, Status
from designer.games.assemblies import Assemblies
from designer.games.ways_of_firing import WeaponWords
from designer.rules.appraisal import Appraisal, Stowage, Survey
from designer.rules.arcs import Compass
from designer.rules.design import Design
from designer.rules.game_info import GameInfo
from designer.rules.layers import Layer
from designer.rules.model import Rules, SystemRule
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Fitted, Spec
from designer.rules.worksheet import Worksheet

if TYPE_CHECKING:  # a command loads combat and the layout only if it uses them
    from designer.combat.rules import Combat
    from designer.layout.card import Part
    from designer.layout.look import Block, Piece
    from designer.layout.symbols import Ring

D = TypeVar("D", bound=Design, default=Design)
R = TypeVar("R", bound=Rules, default=Rules)

WEAPONS = "Weapons"  # the one heading of systems that every game has


class Face(NamedTuple):
    """The game's part of a ship's card. The header, notes and waivers are added for it."""

    parts: Sequence["Part"]
    facts: Sequence[str] = ()  # for the footer
    type: str = ""  # what to call the ship if its design does not say
    narrowest: float = 0


class Reference(NamedTuple):
    """A game's part of the reference page: a key to some ships' symbols, and tables."""

    key: Sequence[tuple["Piece | None", str, str]] = ()  # (symbol, name, rule)
    blocks: Sequence["Block"] = ()
    unused: Sequence[str] = ()  # headings of the rules' paragraphs that apply to none of the ships
    ring: "Ring | None" = None  # example arcs for explaining a card, if the game has no compass
    weapons: Sequence["Block"] = ()  # those of the blocks that give weapons' figures


class Marker(NamedTuple):
    """A counter for the table: what it is, a symbol for it, and how many craft it stands for."""

    name: str
    symbol: str = ""
    strength: int = 0
    remark: str = ""


def hull_status(ship: Ship) -> Status:
    """Return the default status: fixed figures, and destroyed with the last hull box."""
    survey = ship.appraisal.survey
    return Status(survey.figures, "hull" in survey.tracks and ship.finished("hull"))


@dataclass(frozen=True, eq=False)
class Game(GameInfo, Generic[D, R]):
    """A game's models and procedures. The first five fields are enough to check and print.

    Its numbers are not here, but in the rules files in `folder`.
    """

    title: str
    folder: Path  # holds game.yaml, and any factions/, editions/ and packs/
    design: type[D]
    survey: Callable[[Worksheet[D, R]], Survey]
    face: Callable[[Ship[D, R]], Face]
    rules: type[R] = cast(Any, Rules)  # noqa: RUF009 - a type, not a call
    maker: str = ""
    compass: Compass = field(default_factory=Compass)
    faction: str | None = None
    edition: str | None = None
    currency: str = "points"
    budget: str = ""  # the unit of the mass budget
    sizes: tuple[str, Sequence[int | str]] | None = None  # the key that `fit` sets, and its values
    orders: Sequence[str] = ()  # what is written down for each ship each turn, if moves are plotted
    status: Callable[[Ship[D, R]], Status] = hull_status
    stow: Callable[[Appraisal[D, R], Sequence[Fitted]], Stowage] = lambda *_: Stowage()
    reference: Callable[[Sequence[Ship[D, R]]], Reference] = lambda _: Reference()
    strips: Callable[[Ship[D, R]], Sequence["Block"]] = lambda _: ()  # tracks for craft, say
    # Its combat rules, or a function that imports them. The engine reads it as `combat_rules`.
    combat: "Combat | Callable[[], Combat] | None" = None
    # The kinds of weapon that can be fired with no ship.
    armoury: Callable[[R], Mapping[str, SystemRule]] = lambda rules: rules.systems
    stated_keys: Sequence[str] = ()  # its own keys for printed figures, which `strict` bars
    fleet_keys: Sequence[str] = ()  # sections of its rules that a fleet file may hold too
    foreign: Sequence[str] = ()  # the names of other tools' formats that hold its ships
    card_parts: Callable[[R], Sequence[str]] = lambda _: ()  # the names of its face's parts
    courses: int = 6  # the directions that a ship can head in, for its counter and the gauge
    name: str = ""  # what files give as `game`; the registry sets it
    reminders: Sequence[str] = ()  # rules whose notes are for the designer, and stay off the card
    is_mount: Callable[[str], object] = lambda _: False  # whether a text has a mount's form
    outline: Callable[[Ship[D, R]], Sequence[str]] | None = None  # more about a ship, for a post
    assemblies: Assemblies | None = None  # what its designs build for themselves, beside systems
    # Returns a design's keys with whatever they take from `fleet_keys` written into them.
    spelt_out: Callable[[Appraisal[D, R]], dict[str, Any]] = lambda _: {}
    reach: Callable[[Spec, R], str] = lambda *_: ""  # how far a weapon fires, for a catalogue
    # Returns the heading that a system's rule goes under in a catalogue.
    heading: Callable[[Any], str] = lambda rule: WEAPONS if rule.arcs.by_size else "Systems"
    currencies: Mapping[str, str] = field(default_factory=dict)  # figures to pay in, with names
    counters: Callable[[Ship[D, R]], Iterable[Marker]] = lambda _: ()  # for what it launches
    # For a game that is a file: that file, a check of any rules laid over it, and its starter.
    source: Layer | None = None
    check_rules: Callable[[Rulebook[R], Map], None] = lambda *_: None
    own_starter: Callable[[], str] | None = None
    example: Callable[[], Ship[D, R]] | None = None  # a ship of that starter
    weapon_words: Callable[[], WeaponWords] = WeaponWords  # describes a home-made weapon
    course_names: Sequence[str] = ()  # for the gauge, from dead ahead, if not as a clock has them

    @cached_property
    def combat_rules(self) -> "Combat | None":
        """The game's combat rules, if it has any, loaded on first use."""
        return self.combat() if callable(self.combat) else self.combat


def full_game(game: GameInfo) -> Game:
    """Return the game of a ship, a design or a rulebook, with its procedures for cards."""
    assert isinstance(game, Game)
    return game
