"""What a game file can say, beyond what any rules file can."""

import re
from functools import cached_property
from itertools import chain
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from designer.dice.expression import DiceExpression
from designer.files.model import (
    About,
    Flag,
    Keyword,
    Line,
    Model,
    Parsed,
    Several,
    between,
    one_line,
    one_of,
    unparsed,
)
from designer.files.tree import Map, as_list, place_of, text_at, tree_at
from designer.fleet.ship import Ship
from designer.games.authored.notation import BY_BAND, ONE_FIGURE, parse_damage
from designer.rules.chart import ChartRule
from designer.rules.design import Design
from designer.rules.formula import FormulaField, Uses
from designer.rules.house_rules import Gives, HouseFire
from designer.rules.model import ONE, ZERO, Formulas, Price, Rules, SystemRule, parse_headed_texts
from designer.rules.spans import SpansField
from designer.rules.systems import Spec
from designer.rules.text_formulas import Wording, parse_wording
from designer.text.spelling import key_name, slug
from designer.text.words import quoted

MAIN_CHART = "chart"
TOTALS = ("total_mass", "total_cost")
ANY_WEAPON, ANY_SYSTEM = "weapon", "system"

_SHAPES = "square", "circle", "pill", "diamond", "triangle"


def title_of(name: str, title: str = "") -> str:
    """Return the title that the file gives something, or else one made from its name."""
    return str(title) or name.replace("-", " ").capitalize()


def _parse_die(value: object) -> str:
    text = one_line(value)
    return DiceExpression.parse(f"d{text}" if text.isdecimal() else text).text


def _die_sides(value: object) -> object:
    return text_at(value.removeprefix("d"), place_of(value)) if isinstance(value, str) else value


def _parse_facing(value: object) -> str:
    name = one_line(value)
    if not re.fullmatch("[A-Za-z][A-Za-z -]{0,15}", name):
        raise ValueError(f"should be short names in letters, not {quoted(value)}")
    return name


def _shorthand_for(key: str) -> BeforeValidator:
    """Return a validator that reads a bare value as `{key: value}`."""
    return BeforeValidator(lambda n: n if isinstance(n, dict) else tree_at({key: n}, place_of(n)))


def _parse_texts(node: object) -> dict[str, str]:
    return {heading: parse_wording(text) for heading, text in parse_headed_texts(node).items()}


def _parse_cell(value: object) -> str:
    return text_at("", place_of(value)) if value is None else parse_wording(value)


def _parse_cells(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise ValueError(f"should be a list of cells such as [1-3, Miss], not {quoted(value)}")
    return tuple(map(_parse_cell, value))


class KeyRule(Model):
    """One key of a design. It is a number, a choice, some text, or yes or no."""

    range: Annotated[SpansField | None, About("For a number, its range, such as 1-20")] = None
    choices: Annotated[
        object,
        unparsed("list", "table"),
        About("For a choice, its words; or each word with figures of its own"),
    ] = None
    default: Annotated[
        object,
        unparsed("any"),
        About("Its value if a design gives none. By itself, no makes a switch and text makes text"),
    ] = None
    several: Annotated[Flag, About("A design gives a list of its choices, such as traits")] = False
    each_facing: Annotated[Flag, About("A design gives this number for each facing")] = False
    name: Annotated[Line, About("What the app's form calls it")] = ""
    about: Annotated[Line, About("A line of help")] = ""

    def numbers(self, most_per_span: int) -> list[int]:
        """Return the numbers in the key's range, cutting short an open span such as `1+`."""
        spans = self.range.ranges if self.range else ()
        return list(chain.from_iterable(span[:most_per_span] for span in spans))


class Budget(Model):
    """What a design's mass must fit in."""

    limit: Annotated[FormulaField, About("The most mass that a design may use")]
    unit: Annotated[Line, About("What mass is counted in")] = "mass"


class Fire(HouseFire):
    """How a weapon attacks."""

    band: Annotated[FormulaField | None, ONE_FIGURE, About("The length of each range band")] = None
    ranges: Annotated[Formulas, BY_BAND, About("Or where each band ends, such as [4, 10, 20]")] = ()
    range: Annotated[
        FormulaField | None,
        ONE_FIGURE,
        About("Its longest range. By itself, it is shared equally among the bands"),
    ] = None
    dice: Annotated[Formulas, BY_BAND, About("How many dice it rolls; or that for each band")] = (
        ONE,
    )
    die: Annotated[
        str, Parsed(_parse_die, "notation"), About("What each of those is, such as d10 or 2d6")
    ] = "d6"
    to_hit: Annotated[
        Formulas,
        BY_BAND,
        About("The least roll that hits, or that for each band. Without it, all do"),
    ] = (ONE,)
    under: Annotated[Flag, About("It hits on that roll or less")] = False
    save: Annotated[
        FormulaField,
        ONE_FIGURE,
        About("The least d6 roll with which the target stops a hit. 0 is none"),
    ] = ZERO
    hit: Annotated[
        Several[Annotated[Any, Parsed(parse_damage, "formula")]],
        BY_BAND,
        About(
            "Each hit's damage: dice, or a formula, which may use one die; or that for each band"
        ),
    ] = (ONE,)
    times: Annotated[FormulaField, About("How often a hit's damage is rolled, and added up")] = ONE
    says: Annotated[Wording, About("The card's words for how it hits, in place of made ones")] = ""
    rerolls: Annotated[FormulaField, About("Whether each miss is rolled once more")] = ZERO
    pierces: Annotated[FormulaField, About("Whether it skips the tracks that absorb")] = ZERO
    marks: Annotated[
        Keyword | None, About("A track or a chart that takes its damage, in place of the chart")
    ] = None
    shots: Annotated[FormulaField, About("How often it can fire in a battle. 0 is always")] = ZERO
    reload: Annotated[FormulaField, About("The turns that it must wait after firing")] = ZERO

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if not (self.band or self.ranges or self.range):
            raise ValueError('needs "range", "band" or "ranges", to say how far it fires')
        if self.ranges and (self.band or self.range):
            raise ValueError('has "ranges", and so needs no "band" or "range". Remove one')
        if not (self.dice and self.to_hit and self.hit):
            raise ValueError("has an empty list. Put a number in it")
        if self.ranges and self.listed > len(self.ranges):
            raise ValueError(f"gives figures for {self.listed} bands, but fewer ranges. Add one")
        return self

    @property
    def listed(self) -> int:
        """The number of bands that its longest list has figures for."""
        return max(map(len, (self.to_hit, self.dice, self.hit)))


class System(SystemRule):
    """A system, which may be a weapon."""

    fire: Annotated[Fire | None, About("How it attacks")] = None
    gives: Gives = {}


class TrackRule(Model):
    """Boxes that are marked in order."""

    boxes: Annotated[FormulaField, About("How many boxes it has")]
    name: Annotated[Line, About("What the card calls it")] = ""
    rows: Annotated[FormulaField, About("The rows that they are shared among")] = ONE
    across: Annotated[FormulaField | None, About("Or how many there are in each row")] = None
    label: Annotated[FormulaField | None, About("A number for each box, given box from 1")] = None
    marks: Annotated[
        dict[str, Formulas],
        About("Special boxes, by name. Marking one rolls on the chart of that name, if any"),
    ] = {}
    shape: Annotated[str, one_of(*_SHAPES), About("The shape of its boxes")] = "square"
    each_facing: Annotated[Flag, About("There is one for each facing, drawn round the hull")] = (
        False
    )
    absorbs: Annotated[Flag, About("It takes damage first, until it is full")] = False
    destroys: Annotated[Flag, About("The ship is lost with its last box")] = False
    then: Annotated[Keyword | None, About("The track that takes what it has no room for")] = None
    recovers: Annotated[FormulaField, About("The boxes that clear as each turn ends")] = ZERO
    mends: Annotated[Flag, About("It is cleared after a battle, for nothing")] = False
    cost: Annotated[FormulaField | None, About("The price of a box, for repairs")] = None


class Result(Model):
    """What a roll, a threshold or a lasting effect does to a ship."""

    name: Annotated[Line, About("What the card calls it")] = ""
    text: Annotated[Wording, About("What the card says of it")] = ""
    marks: Annotated[
        Several[Keyword],
        About("Each track, effect or kind of system that is hit; or weapon, or system, for any"),
    ] = ()
    boxes: Annotated[
        Annotated[Any, Parsed(parse_damage, "formula")] | None,
        About("How many of each, or dice such as d3. By default, the damage; or one, of a system"),
    ] = None
    this_side: Annotated[Flag, About("Only a system that bears on the side struck is hit")] = False
    then: Annotated[Keyword | None, About("What is hit instead, if none of that is left")] = None
    roll: Annotated[Keyword | None, About("Another chart to roll on")] = None
    destroys: Annotated[Flag, About("The ship is lost")] = False


class ChartRow(Result):
    """A row of a chart."""

    rolls: Annotated[SpansField, About("The rolls that lead to it, such as 2-4 or 11+")]


class HitChart(ChartRule):
    """Dice, and what each roll of them does."""

    die: Annotated[
        int, between(2, 100), BeforeValidator(_die_sides), About("The sides of each die")
    ] = 6
    name: Annotated[Line, About("What the card calls it")] = ""
    per: Annotated[
        str, one_of("point", "hit"), About("It is rolled for each point of damage, or each hit")
    ] = "point"
    rows: Annotated[Several[ChartRow], Field(max_length=100), About("What each roll does")]


class Threshold(Result):
    """Something that starts when a box is marked."""

    track: Annotated[Keyword, About("The track that it is on")] = "hull"
    at: Annotated[FormulaField, About("The box that starts it, counted from 1")]


class Effect(Model):
    """Lasting damage, with a box on the card."""

    name: Annotated[Line, About("What the card calls it")] = ""
    text: Annotated[Wording, About("What it does")] = ""
    boxes: Annotated[FormulaField, About("How many times it can be suffered")] = ONE
    each_turn: Annotated[Result | None, About("What each box does as a turn ends")] = None
    ends_on: Annotated[
        Annotated[int, between(1, 6)] | None,
        ONE_FIGURE,
        About("The least d6 roll that then clears a box, before it does that"),
    ] = None
    mends: Annotated[Flag, About("It is cleared after a battle, for nothing")] = False


class Figure(Model):
    """A number or a word that the card shows large."""

    value: Annotated[FormulaField, About("Its formula")]
    unit: Annotated[Line, About("What follows its value, such as + or cm")] = ""
    name: Annotated[Line, About("What the card calls it")] = ""


class DialRule(Model):
    """A number that a ship keeps from turn to turn when a battle is played in the app."""

    most: Annotated[FormulaField, About("The highest that it goes")]
    start: Annotated[FormulaField, About("Where it starts")] = ZERO
    gain: Annotated[FormulaField, About("How far it moves as each turn ends")] = ZERO
    name: Annotated[Line, About("What to call it")] = ""


class TableRule(Model):
    """A table of the author's own."""

    rows: Annotated[
        Several[Annotated[tuple[str, ...], Parsed(_parse_cells, "list")]],
        Field(min_length=1, max_length=100),
        About("Each row, as a list of cells"),
    ]
    header: Annotated[tuple[str, ...], Parsed(_parse_cells, "list"), About("Its headings")] = ()
    name: Annotated[Line, About("Its title")] = ""

    @model_validator(mode="after")
    def _is_square(self) -> Self:
        if len({len(row) for row in (*self.rows, self.header or self.rows[0])}) > 1:
            raise ValueError("has rows of different lengths. Give each as many cells as the first")
        if not 1 <= len(self.rows[0]) <= 16:
            raise ValueError("should have from 1 to 16 columns")
        return self


class GameRules(Rules):
    """A game file, with any rules files that are laid over it."""

    kind: Annotated[str, one_of("game", "rules"), About("What the file holds")] = "rules"
    maker: Annotated[Line, About("Who made the game")] = ""
    facings: Annotated[
        Several[Annotated[str, Parsed(_parse_facing, "word")]],
        Field(max_length=8),
        About("The sides that can be struck, clockwise from the bow. By default, the arcs"),
    ] = ()
    keys: Annotated[
        dict[str, Annotated[KeyRule, _shorthand_for("range"), About("", also=("notation",))]],
        About("What a design says"),
    ] = {}
    budget: Annotated[Budget | None, About("What a design's mass must fit in")] = None
    working: Annotated[
        dict[str, FormulaField], About("Named figures for other formulas, worked out in order")
    ] = {}
    charges: Annotated[dict[str, Price], About("The ledger's lines, apart from systems")] = {}
    systems: Annotated[dict[str, System], Uses(), About("The systems that a design may have")] = {}  # type: ignore[assignment]  # narrowed, and never written to
    tracks: Annotated[dict[str, TrackRule], About("A ship's rows of boxes")] = {}
    thresholds: Annotated[dict[str, Threshold], About("What starts at a given box")] = {}
    effects: Annotated[dict[str, Effect], About("Lasting harms, each with a box")] = {}
    figures: Annotated[
        dict[str, Annotated[Figure, _shorthand_for("value"), About("", also=("formula",))]],
        About("What the card shows large. They follow the ship's damage"),
    ] = {}
    chart: Annotated[HitChart | None, About("Where damage lands")] = None
    charts: Annotated[dict[str, HitChart], About("Further charts, by name")] = {}
    tables: Annotated[dict[str, TableRule], About("Tables, by name")] = {}
    texts: Annotated[
        dict[str, str], Parsed(_parse_texts, "table"), About("Text, by its heading")
    ] = {}
    write_ins: Annotated[Several[Line], About("Boxes to write in, on the card")] = ()
    orders: Annotated[Several[Line], About("The columns of an orders sheet, for each turn")] = ()
    dials: Annotated[dict[str, DialRule], About("Numbers that the app keeps in a battle")] = {}
    score: Annotated[
        FormulaField | None,
        About("What its enemies score for a ship. It may use price, destroyed and the damage"),
    ] = None
    ship_type: Annotated[
        FormulaField | None, About("What to call a ship whose design gives no type")
    ] = None
    card: Annotated[Several[Keyword], About("The parts of the card, in order")] = ()
    starter: Annotated[object, unparsed("table"), About("The keys of a design to start from")] = (
        None
    )

    @property
    def worked_out(self) -> tuple[str, ...]:
        """The names that the game adds for a system's formulas."""
        return (*self.WORKED_OUT, "systems", *self.early_working)

    @cached_property
    def early_working(self) -> tuple[str, ...]:
        """The working figures that are known before the systems are priced."""
        late = set(TOTALS)
        for name, formula in self.working.items():
            if formula.names & late:
                late.add(key_name(name))
        return tuple(key_name(name) for name in self.working if key_name(name) not in late)

    @property
    def sides(self) -> dict[str, str]:
        """The title of each facing, by its slug."""
        return {slug(n): n[:1].upper() + n[1:] for n in self.facings or self.arcs}

    @property
    def every_chart(self) -> dict[str, HitChart]:
        """The charts by name, with the main one first."""
        return ({MAIN_CHART: self.chart} if self.chart else {}) | self.charts

    @property
    def vitals(self) -> list[str]:
        """The tracks whose last box destroys the ship."""
        return [name for name, track in self.tracks.items() if track.destroys]

    def accounts_of(self, track: str) -> list[str]:
        """Return a track's names in a damage record: its own, or one for each facing."""
        return [f"{track}-{s}" for s in self.sides] if self.tracks[track].each_facing else [track]


Vessel = Ship[Design, GameRules]


def as_authored_ship(ship: Ship[Any, Any]) -> Vessel:
    """Narrow the type of a ship that shared code passes back to this game."""
    return ship


def fire_of(spec: Spec) -> Fire | None:
    """Return how a system attacks, or None if it is not a weapon."""
    return spec.rule.fire if isinstance(spec.rule, System) else None


def names_in(node: object) -> list[str]:
    """Return the words of a list, or the keys of a mapping as they were typed."""
    names = node.written.values() if isinstance(node, Map) else as_list(node)
    return [one_line(name) for name in names]
