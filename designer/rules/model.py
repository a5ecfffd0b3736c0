"""What a rules file can say in any game. A game's own model adds its sections."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import Field

from designer.arithmetic import Number
from designer.files import fixes
from designer.files.model import (
    About,
    Colour,
    Count,
    Flag,
    Format,
    Keyword,
    Line,
    Model,
    Parsed,
    Prose,
    Raw,
    Several,
    between,
    one_line,
    one_of,
    prose,
    unparsed,
)
from designer.files.tree import Map, as_list, place_of
from designer.findings import NOWHERE, Place, input_error
from designer.rules.design import RulesReference, Silhouette
from designer.rules.event import Grant, Limits, Most
from designer.rules.formula import SHIP, Formula, FormulaField, Uses
from designer.rules.movement import Movement
from designer.rules.spans import Spans, SpansField
from designer.text.parsing import is_number, parse_flag, parse_number
from designer.text.spelling import key_name, slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted

T = TypeVar("T")
ZERO, ONE = Formula("0"), Formula("1")


@dataclass(frozen=True)
class ArcCounts:
    """How many arcs a system may have: the same at any size, or by size."""

    by_size: tuple[tuple[Spans, Spans], ...] = ()

    @classmethod
    def read(cls, value: object) -> "ArcCounts":
        """Parse the counts from a rules file."""
        table = value if isinstance(value, dict) else {"0+": value}
        return cls(tuple((Spans.read(size), Spans.read(arcs)) for size, arcs in table.items()))

    def at(self, size: int) -> Spans:
        """Return the counts allowed at one size."""
        for sizes, arcs in self.by_size:
            if size in sizes:
                return arcs
        return Spans()


@dataclass(frozen=True)
class Option:
    """A system's option: a flag, a number, a number that is `required`, or one of some words."""

    default: Any
    choices: tuple[str, ...] = ()

    @classmethod
    def read(cls, value: object) -> "Option":
        """Parse an option from a rules file."""
        if isinstance(value, list) and value:
            choices = tuple(slug(one_line(choice)) for choice in value)
            return cls(choices[0], choices)
        if value == "required":
            return cls(None)
        try:
            return cls(parse_number(value) if is_number(value) else parse_flag(value))
        except ValueError:
            raise ValueError("should be no, a number, required, or a list of words") from None

    @property
    def is_flag(self) -> bool:
        """Whether it is either there or not, with no value."""
        return isinstance(self.default, bool)


OptionField = Annotated[Option, Parsed(Option.read, "notation", "flag", "list")]


def option_choices(options: Mapping[str, Option]) -> list[str]:
    """Return every word that one of these options can be set to."""
    return list(chain.from_iterable(option.choices for option in options.values()))


def _parse_formulas(value: object) -> tuple[Formula, ...]:
    return tuple(Formula(item) for item in as_list(value))


Formulas = Annotated[tuple[Formula, ...], Parsed(_parse_formulas, "list", "formula")]
DieFace = Annotated[int, between(1, 6)]
SixFaces = Annotated[Several[Annotated[int, between(0, 100)]], Field(min_length=6, max_length=6)]


def parse_headed_texts(node: object) -> dict[str, str]:
    """Parse a mapping of headings to paragraphs. Headings keep their spelling as typed."""
    if not isinstance(node, Map):
        raise ValueError("should be headings, each with its text")
    return {one_line(node.written[key]): prose(text) for key, text in node.items() if text}


def _parse_arc_name(value: object) -> str:
    name = one_line(value)
    if not re.fullmatch("[A-Za-z]{1,3}", name):
        raise ValueError(f"should be names of up to three letters, not {quoted(value)}")
    return name.upper()


class Requirement(Model):
    """Something that must be true of a system, a design or a fleet."""

    rule: Annotated[Keyword, About("The name that findings and waivers give it")] = "requirement"
    that: Annotated[FormulaField, Uses(), About("A formula that must be true")]
    message: Annotated[Prose, About("What to say when it is not")] = ""
    severity: Annotated[str, one_of("error", "warning", "note"), About("How much that matters")] = (
        "error"
    )


class Price(Model):
    """What a part of the structure, such as the hull or the drive, weighs and costs."""

    name: Annotated[Line, About("What the card and the ledger call it")] = ""
    mass: Annotated[FormulaField, Uses(*SHIP), About("What it takes from the mass budget")] = ZERO
    cost: Annotated[FormulaField, Uses(*SHIP, "mass"), About("What it costs")] = ZERO


class SystemRule(Price):
    """A kind of system: its price, the forms that it comes in, and its symbol."""

    about: Annotated[
        Line, About("A line of help for the catalogue. Without one, its text serves")
    ] = ""
    aliases: Annotated[Several[Line], About("Other names that a design may call it by")] = ()
    like: Annotated[
        Keyword | None, About("Another system, which supplies whatever this one leaves unsaid")
    ] = None
    sizes: Annotated[SpansField, About("The sizes that it comes in, such as 1-3, 1+ or [1, 3]")] = (
        Spans()
    )
    default_size: Annotated[Count | None, About("Its size when none is written")] = None
    always_sized: Annotated[Flag, About("Its name in a record has even that size")] = False
    arcs: Annotated[
        ArcCounts,
        Parsed(ArcCounts.read, "notation", "list", "table"),
        About("How many arcs it may have; or that by size, as {1: 6, 2+: 1-6}"),
    ] = ArcCounts()
    default_arcs: Annotated[Line, About("Its arcs when none are written")] = ""
    adjacent: Annotated[
        FormulaField,
        Uses(*SHIP, "mass"),
        About('Whether its arcs must touch: yes, no or "warning"'),
    ] = ZERO
    options: Annotated[
        dict[str, OptionField],
        About("Each is no for a flag, a default number, required, or a list of words"),
    ] = {}
    require: Annotated[
        Several[Requirement], Uses(*SHIP, "mass"), About("Requirements of each one that is fitted")
    ] = ()
    symbol: Annotated[
        Line, About("A body and any glyphs, such as circle bolt. Without one it is a labelled box")
    ] = ""
    borrowed_symbol: Annotated[
        Flag, About("Its symbol is another system's, so the card names it. It is set by like")
    ] = False
    label: Annotated[Line, About("Letters to print in its symbol")] = ""
    text: Annotated[Prose, About("Its rule, for the reference page")] = ""
    on_card: Annotated[
        Flag, About("Print its text on the card, as is done for any home-made system")
    ] = False
    about_options: Annotated[
        dict[str, Line], About("A line of help for an option, where the general one will not do")
    ] = {}

    def noun(self, kind: str) -> str:
        """Return its display name, given its key in the rules file."""
        return str(self.name) or kind.replace("-", " ").capitalize()


class Yard(Model):
    """What a fleet with `funds` pays. `new` is what the parts, or the ship, cost new."""

    repair: Annotated[FormulaField, Uses("new"), About("For mending boxes and systems")] = Formula(
        "new"
    )
    resupply: Annotated[FormulaField, Uses("new"), About("For replacing what is spent")] = Formula(
        "new"
    )
    refit: Annotated[
        FormulaField,
        Uses("added", "removed"),
        About("For a refit, given the cost of the parts added and removed"),
    ] = Formula("added")
    ship: Annotated[FormulaField, Uses("new"), About("For a new ship, or for raising a wreck")] = (
        Formula("new")
    )


class Rules(Model):
    """Every rules file in force for a design, merged."""

    WORKED_OUT: ClassVar[tuple[str, ...]] = ("load",)  # what the game adds for a system's formulas
    FIGURES: ClassVar[tuple[str, ...]] = ()  # and for those of a finished design
    SHIP_FIGURES: ClassVar[tuple[str, ...]] = ()  # what `ship` has, beyond those and its own keys
    SPOKEN_NAMES: ClassVar[Mapping[str, str]] = {}  # words for any of those that are obscure
    # The keys whose changes a fleet book states, so that its reader can build with them.
    BUILDING_KEYS: ClassVar[tuple[str, ...]] = ("structure", "patterns")
    SYSTEM_TOTALS: ClassVar[
        tuple[str, ...]
    ] = ()  # what the game itself reads of a system's `gives`

    format: Format = 1
    kind: Annotated[str, one_of("rules"), About("What the file holds")] = "rules"
    game: Annotated[Keyword, About("The game that it is for")]
    name: Annotated[Line, About("What cards and rosters call these rules")] = ""
    version: Annotated[Line, About("Printed after the name")] = ""
    extends: Annotated[
        Several[RulesReference], About("Rules that these are laid over, by name or path")
    ] = ()
    notes: Annotated[Prose, About("For whoever reads the file")] = ""
    colour: Annotated[Colour, About("The colour of the cards")] = "#33475b"
    card: Annotated[Several[Keyword], About("The parts of the card, in order")] = ()
    silhouette: Silhouette = None
    systems: Annotated[
        dict[str, SystemRule], Uses(), About("The systems that a design may have, by name")
    ] = {}
    loadout: Annotated[dict[str, SystemRule], Uses(), About("What a ship may carry, by name")] = {}
    aliases: Annotated[
        dict[str, Line],
        About("Names that imply a size or options, each with the entry that it stands for"),
    ] = {}
    arcs: Annotated[
        Several[Annotated[str, Parsed(_parse_arc_name, "word")]],
        Field(max_length=12),
        About("The equal arcs, clockwise from the one ahead, if they are not the game's own"),
    ] = ()
    arc_aliases: Annotated[
        dict[str, Line], About("Other names for arcs, each with the arcs that it stands for")
    ] = {}
    damage_aliases: Annotated[
        dict[str, Line], About("Other names for tracks and criticals, each with the real one")
    ] = {}
    options: Annotated[dict[str, OptionField], About("Options that every system has")] = {}
    about_options: Annotated[
        dict[str, Line], About("A line of help for each option, by its name")
    ] = {}
    only: Annotated[
        Several[Keyword], About("Bans all of the earlier files' systems but these")
    ] = ()
    forbid: Annotated[
        Several[Keyword], About("Bans these systems, or single sizes of them", item_name="a ban")
    ] = ()
    allow: Annotated[
        Several[Keyword], About("Lifts an earlier ban on these systems, or on all")
    ] = ()
    covers: Annotated[
        Several[Keyword], About("For an edition: the shipped factions that it has, if not all")
    ] = ()
    require: Annotated[
        Several[Requirement], Uses(*SHIP, figures=True), About("Requirements of every design")
    ] = ()
    require_of_fleet: Annotated[
        Several[Requirement], Uses("limit", "cost", "ships"), About("Requirements of every fleet")
    ] = ()
    reference: Annotated[
        dict[str, str],
        Parsed(parse_headed_texts, "table"),
        About("Headed paragraphs for the reference page"),
    ] = {}
    movement: Annotated[
        Movement, Uses(*SHIP, figures=True), About("The table of a trial, and how ships move on it")
    ] = Field(default_factory=Movement.model_construct)
    proving_hulls: Annotated[
        dict[str, dict[str, Raw]],
        About("The enemies that price tries a system against: keys to lay over the starter design"),
    ] = {}
    yard: Annotated[Yard, Uses(), About("The prices of a campaign")] = Field(
        default_factory=Yard.model_construct
    )
    limit: Annotated[
        Limits, About("Replaces each fleet's own. With several, each player enters a fleet at each")
    ] = None
    currency: Annotated[
        Keyword | None,
        About(
            "What fleets are paid for in",
            choices=lambda book: ["points", *book.game.currencies],
            allowed=lambda book: bool(book.game.currencies),
        ),
    ] = None
    editions: Annotated[
        Several[Keyword],
        About(
            "The editions that are allowed, if not all",
            choices=lambda book: book.game.shipped("edition"),
            item_name="an edition",
            allowed=lambda book: len(book.game.shipped("edition")) > 1,
        ),
    ] = ()
    factions: Annotated[
        Several[Keyword],
        About(
            "The factions that are allowed, if not all",
            choices=lambda book: book.game.shipped("faction"),
            item_name="a faction",
            allowed=lambda book: bool(book.game.shipped("faction")),
        ),
    ] = ()
    most: Annotated[
        Several[Most],
        About(
            "The most ships, or points, that a fleet may have of some kinds",
            next_item=lambda _: {"class": "any", "ships": 4},
            item_name="a cap on ships or points",
        ),
    ] = ()
    grant: Annotated[
        Several[Grant], About("Free ships that each fleet may have", item_name="a free ship")
    ] = ()
    stock: Annotated[
        object,
        unparsed("text", "list"),
        About(
            "The only classes allowed: a folder, a file, words for some in the library, "
            "or designs written in place"
        ),
    ] = None
    strict: Annotated[
        Flag,
        About("Bars an entrant's own rules, faction, waivers, printed figures and free ships"),
    ] = False

    @property
    def worked_out(self) -> tuple[str, ...]:
        """The names that the game adds for a system's formulas."""
        return self.WORKED_OUT

    @property
    def limits(self) -> tuple[Number, ...]:
        """Each limit that it sets."""
        return tuple(as_list(self.limit))

    @cached_property
    def own_figures(self) -> Mapping[str, Sequence[str]]:
        """Each figure that the authors have made up, with the kinds of system that give it."""
        givers: dict[str, list[str]] = {}
        for kind, rule in self.systems.items():
            for name in map(key_name, getattr(rule, "gives", ())):
                if name not in self.SYSTEM_TOTALS:
                    givers.setdefault(name, []).append(kind)
        return givers

    def options_of(self, rule: SystemRule) -> Mapping[str, Option]:
        """Return a system's own options, and those that every system has."""
        return self.options | rule.options

    def advice_on(self, path: Sequence[str]) -> str:
        """Return the authors' own words for the formula at this key, if they have any."""
        return ""

    def can_use(self, rule: SystemRule, option: str) -> bool:
        """Return whether one of `options_of` does anything for this kind of system."""
        return True


def look_up_name(table: Mapping[str, T], name: str, what: str, place: Place = NOWHERE) -> T:
    """Look up a name that a file refers to. Raises HullboxError, with a hint, if it is absent."""
    if name not in table:
        message = f"there is no {what} called {quoted(name)}. {suggestion(str(name), table)}"
        raise input_error(
            "bad-value", message, place_of(name, place), fix=fixes.respell(name, table)
        )
    return table[name]
