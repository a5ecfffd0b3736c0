"""What a game file can say, beyond what any rules file can."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from designer.dice.expression import DiceExpression
from designer.files.model import (
    About,
    Colour,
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
from designer.games.authored.die_tables import DieTable
from designer.games.authored.notation import (
    BY_BAND,
    ONE_FIGURE,
    Dash,
    parse_banded,
    parse_banded_damage,
    parse_damage,
)
from designer.games.authored.places import HullPlace, parse_place
from designer.games.authored.saves import SaveField
from designer.rules.arcs import Compass
from designer.rules.chart import ChartRule
from designer.rules.design import Design
from designer.rules.formula import Formula, FormulaField, Uses
from designer.rules.house_rules import Gives, HouseFire
from designer.rules.model import ONE, ZERO, Formulas, Price, Rules, SystemRule, parse_headed_texts
from designer.rules.spans import SpansField
from designer.rules.systems import Spec
from designer.rules.text_formulas import Wording, parse_wording
from designer.text.spelling import key_name, slug
from designer.text.words import capitalised, quoted

T = TypeVar("T")

MAIN_CHART = "chart"
ARMING = "arming"  # the part of a card that has weapons' circles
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
    if not re.fullmatch("[A-Za-z][A-Za-z -]{0,15}|[0-9]{1,2}", name):
        raise ValueError(f"should be short names in letters, or numbers, not {quoted(value)}")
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
    text: Annotated[Flag, About("It is text, even if its default is such as 1 or no")] = False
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


def in_band(values: Sequence[T], band: int) -> T:
    """Return a list's value for a band. Its last value serves for all the bands that follow."""
    return values[min(band, len(values) - 1)]


_ByBand = Annotated[tuple[Formula, ...], Parsed(parse_banded, "list", "formula")]
_DamageByBand = Several[Annotated[Any, Parsed(parse_banded_damage, "formula")]]
_ByDie = Annotated[DieTable, Parsed(DieTable.read, "table")]


def _check_by_die(way: "Fire | Mode") -> None:
    if way.by_die and way.model_fields_set & {"to_hit", "hit"}:
        raise ValueError('has "by_die", and so needs no "to_hit" or "hit". Remove one')


class Mode(Model):
    """Another way of firing a weapon, in the same range bands. What it leaves out is as usual."""

    name: Annotated[Line, About("What the card calls it")] = ""
    text: Annotated[Wording, About("What the card says of it, such as what it costs")] = ""
    dice: Annotated[_ByBand, BY_BAND, About("How many dice it rolls")] = ()
    to_hit: Annotated[_ByBand, BY_BAND, About("The roll that hits")] = ()
    hit: Annotated[_DamageByBand, BY_BAND, About("Each hit's damage")] = ()
    by_die: Annotated[_ByDie | None, About("Or its damage for each roll")] = None
    times: Annotated[FormulaField | None, About("How often a hit's damage is rolled")] = None
    save: Annotated[SaveField | None, ONE_FIGURE, About("The roll that stops a hit")] = None
    rerolls: Annotated[FormulaField | None, About("Whether each miss is rolled once more")] = None
    pierces: Annotated[FormulaField | None, About("Whether it skips the tracks that absorb")] = None
    marks: Annotated[Keyword | None, About("A track or a chart that takes its damage")] = None

    @model_validator(mode="after")
    def _has_one_kind_of_damage(self) -> Self:
        _check_by_die(self)
        return self

    @property
    def changes(self) -> dict[str, Any]:
        """The keys of `Fire` that it replaces."""
        changes = {key: value for key, value in self if value and key not in ("name", "text")}
        if self.by_die:
            changes |= {"to_hit": (ONE,), "hit": (ONE,)}
        elif self.hit:
            changes["by_die"] = None
        return changes


class Fire(HouseFire):
    """How a weapon attacks."""

    band: Annotated[FormulaField | None, ONE_FIGURE, About("The length of each range band")] = None
    ranges: Annotated[Formulas, BY_BAND, About("Or where each band ends, such as [4, 10, 20]")] = ()
    range: Annotated[
        FormulaField | None,
        ONE_FIGURE,
        About("Its longest range. By itself, it is shared equally among the bands"),
    ] = None
    dice: Annotated[_ByBand, BY_BAND, About("How many dice it rolls; or that for each band")] = (
        ONE,
    )
    die: Annotated[
        str, Parsed(_parse_die, "notation"), About("What each of those is, such as d10 or 2d6")
    ] = "d6"
    to_hit: Annotated[
        _ByBand,
        BY_BAND,
        About("The least roll that hits, or that for each band. Without it, all do"),
    ] = (ONE,)
    under: Annotated[Flag, About("It hits on that roll or less")] = False
    save: Annotated[
        SaveField,
        ONE_FIGURE,
        About("The least d6 roll that stops a hit. 0 is none, but subtraction stops at 1"),
    ] = ZERO
    hit: Annotated[
        _DamageByBand,
        BY_BAND,
        About(
            "Each hit's damage: dice, or a formula, which may use one die; or that for each band"
        ),
    ] = (ONE,)
    by_die: Annotated[
        _ByDie | None, About("Or a table: for each roll, its damage in each band, as 1: [9, 7, 5]")
    ] = None
    times: Annotated[FormulaField, About("How often a hit's damage is rolled, and added up")] = ONE
    says: Annotated[Wording, About("The card's words for how it hits, in place of made ones")] = ""
    rerolls: Annotated[FormulaField, About("Whether each miss is rolled once more")] = ZERO
    pierces: Annotated[FormulaField, About("Whether it skips the tracks that absorb")] = ZERO
    marks: Annotated[
        Keyword | None, About("A track or a chart that takes its damage, in place of the chart")
    ] = None
    shots: Annotated[FormulaField, About("How often it can fire in a battle. 0 is always")] = ZERO
    reload: Annotated[FormulaField, About("The turns that it must wait after firing")] = ZERO
    arming: Annotated[FormulaField, About("The turns that it takes to arm, each a circle")] = ZERO
    armed: Annotated[FormulaField, About("How many of those are done as a battle starts")] = ZERO
    modes: Annotated[
        dict[str, Mode], Field(max_length=12), About("Its other ways of firing, by name")
    ] = {}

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

    @model_validator(mode="after")
    def _has_whole_tables(self) -> Self:
        _check_by_die(self)
        for way in self.ways:
            if not way.by_die:
                continue
            way.by_die.check_covers(self.die)
            if way.by_die.bands < len(self.ranges):
                raise ValueError(
                    f'has {len(self.ranges)} ranges, but rows of {way.by_die.bands} in "by_die". '
                    "Give each row a figure for each range, with - for no damage"
                )
        for name, mode in self.modes.items():
            if mode.to_hit and self.in_mode(name).by_die:
                raise ValueError(
                    f'has "by_die", so its mode {name} needs a "hit" with its "to_hit"'
                )
        return self

    @property
    def idle_keys(self) -> tuple[str, ...]:
        return ("to_hit", "under", "hit") if self.by_die else ()

    def in_mode(self, mode: str) -> "Fire":
        """Return how it fires in one of its modes; or with none, as usual."""
        return self.model_copy(update=self.modes[mode].changes) if mode else self

    @property
    def ways(self) -> list["Fire"]:
        """Its usual way of firing, and then that of each mode."""
        return [self, *map(self.in_mode, self.modes)]

    @property
    def damages(self) -> Sequence[Formula | str]:
        """The damage of a hit in each band, from `hit` or from `by_die`."""
        return self.by_die.formulas if self.by_die else self.hit

    @property
    def listed(self) -> int:
        """The number of bands that its longest list has figures for, in any mode."""
        return max(max(len(way.to_hit), len(way.dice), len(way.damages)) for way in self.ways)

    @property
    def has_range_zero(self) -> bool:
        """Whether range 0 is a band of its own."""
        return bool(self.ranges) and self.ranges[0].is_zero

    def fires_in(self, band: int) -> bool:
        """Return whether none of its lists has a dash for this band."""
        figures = in_band(self.dice, band), in_band(self.to_hit, band), in_band(self.hit, band)
        return not any(isinstance(figure, Dash) for figure in figures)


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
    place: Annotated[
        Annotated[HullPlace, Parsed(parse_place, "notation")] | None,
        About("Where its boxes stand in the hull, such as fore, aft port or aft sides"),
    ] = None
    colour: Annotated[Colour | None, About("A colour to tint its boxes with")] = None
    each_facing: Annotated[Flag, About("There is one for each facing, drawn round the hull")] = (
        False
    )
    absorbs: Annotated[Flag, About("It takes damage first, until it is full")] = False
    destroys: Annotated[Flag, About("The ship is lost with its last box")] = False
    then: Annotated[Keyword | None, About("The track that takes what it has no room for")] = None
    recovers: Annotated[FormulaField, About("The boxes that clear as each turn ends")] = ZERO
    mends: Annotated[Flag, About("It is cleared after a battle, for nothing")] = False
    cost: Annotated[FormulaField | None, About("The price of a box, for repairs")] = None

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if self.place and self.each_facing:
            raise ValueError('is for each facing, and so stands round the hull. Remove its "place"')
        return self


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
    across: Annotated[
        Several[Keyword],
        Field(max_length=20),
        About("In place of marks, a row to read across: the first of these that is left is hit"),
    ] = ()
    once: Annotated[
        Several[Keyword], About("Those of across that this row can hit only once in a volley")
    ] = ()

    @model_validator(mode="after")
    def _is_read_one_way(self) -> Self:
        others = sorted(self.model_fields_set - {"rolls", "across", "once", "this_side"})
        if self.across and others:
            raise ValueError(f'is read across, and so has no use for "{others[0]}". Remove it')
        for name in self.once:
            if name not in self.across:
                raise ValueError(f'has {quoted(name)} in "once", but not in "across". Add it there')
        return self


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
    then: Annotated[
        Keyword | None, About("What is hit when nothing is left in a row that is read across")
    ] = None

    @model_validator(mode="after")
    def _is_read_one_way(self) -> Self:
        if self.is_read_across and not all(row.across for row in self.rows):
            raise ValueError('has "across" in only some of its rows. Give it to each')
        if self.then and not self.is_read_across:
            raise ValueError('has "then", but no row with "across". Move "then" into its rows')
        return self

    @property
    def is_read_across(self) -> bool:
        """Whether its rows are lists, of which the first that is left is hit."""
        return any(row.across for row in self.rows)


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

    BUILDING_KEYS = ("budget", "working", "charges")

    kind: Annotated[str, one_of("game", "rules"), About("What the file holds")] = "rules"
    maker: Annotated[Line, About("Who made the game")] = ""
    facings: Annotated[
        Several[Annotated[str, Parsed(_parse_facing, "word")]],
        Field(max_length=8),
        About("The sides that can be struck, clockwise from the bow. By default, the arcs"),
    ] = ()
    bow_between: Annotated[
        Several[Line], About("The two arcs that meet dead ahead, if no arc is centred on the bow")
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
    groups: Annotated[
        dict[str, Several[Keyword]], About("Names for several kinds of system, for a chart to hit")
    ] = {}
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
    courses: Annotated[
        int, between(2, 16), About("How many ways a ship can head, for its counter and the gauge")
    ] = 6
    dials: Annotated[dict[str, DialRule], About("Numbers that the app keeps in a battle")] = {}
    score: Annotated[
        FormulaField | None,
        About("What its enemies score for a ship. It may use price, destroyed and the damage"),
    ] = None
    ship_type: Annotated[
        FormulaField | None, About("What to call a ship whose design gives no type")
    ] = None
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
        return {slug(n): capitalised(n) for n in self.facings or self.arcs}

    @property
    def compass(self) -> Compass:
        """Its arcs. If two meet at the bow, they start from the starboard one."""
        plain = Compass(self.arcs)
        ahead = [arc.upper() for arc in self.bow_between]
        if len(ahead) == 2:
            for index in range(len(self.arcs)):
                if set(plain.run(index - 1, 2)) == set(ahead):
                    return Compass(plain.run(index, len(self.arcs)), splits_bow=True)
        return plain

    def names_of(self, spec: Spec) -> set[str]:
        """Return every name by which a chart or a formula can refer to a system."""
        names = {spec.kind, ANY_SYSTEM}
        names.update(name for name, kinds in self.groups.items() if spec.kind in kinds)
        if fire_of(spec):
            names.add(ANY_WEAPON)
        return names

    @property
    def has_numbered_facings(self) -> bool:
        """Whether its facings go by numbers, and not by names."""
        return bool(self.facings) and all(name.isdecimal() for name in self.facings)

    @property
    def fires(self) -> list[Fire]:
        """How each of its weapons attacks."""
        return [system.fire for system in self.systems.values() if system.fire]

    @property
    def has_range_zero(self) -> bool:
        """Whether any weapon has range 0 as a band of its own."""
        return any(fire.has_range_zero for fire in self.fires)

    @property
    def reads_across(self) -> bool:
        """Whether any chart is read across."""
        return any(chart.is_read_across for chart in self.every_chart.values())

    @property
    def has_arming(self) -> bool:
        """Whether any weapon must be armed."""
        return any(not fire.arming.is_zero for fire in self.fires)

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
