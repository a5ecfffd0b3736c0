"""What a Full Thrust design and its rules files can say."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field, model_validator

from designer import limits
from designer.files.model import (
    About,
    Amount,
    Count,
    Flag,
    Keyword,
    Line,
    Model,
    Parsed,
    Several,
    Signed,
    between,
    one_line,
    one_of,
    within,
)
from designer.files.tree import as_list
from designer.fleet.ship import Ship
from designer.games.full_thrust.weapons.model import GUARD_NAMES, Defence, Fire, FireAstern
from designer.rules.appraisal import Appraisal
from designer.rules.arcs import Compass
from designer.rules.design import Design
from designer.rules.formula import SHIP, Formula, FormulaField, Uses
from designer.rules.house_rules import Gives
from designer.rules.model import ONE, ZERO, DieFace, Price, Rules, SixFaces, SystemRule
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.rules.worksheet import Worksheet
from designer.text.parsing import is_number, parse_int
from designer.text.spelling import slug

POWER_CORE = "power-core"
ROLLED = "rolled"  # the dial of a ship that is upside down
BRIDGE = "bridge"  # the core system without which a ship cannot act
COMPASS = Compass(("F", "FS", "AS", "A", "AP", "FP"), has_spans=True)
_FEATURES = (
    "layered-armour",
    "regenerating",
    "stealth",
    "flawed",
    "orientation",
    "advanced-drive",
    "advanced-ftl",
)
_DISPENSABLE = ("armour", "hull-rows", "streamlining", "cpv", "crew")
_ROLES = (
    "none",
    "fire-control",
    "launcher",
    "magazine",
    "bay",
    "rack",
    "craft-bay",
    "hold",
    "screen",
    "generator",
    "turret",
    "spinal",
)


def _boxes_or_grade(value: object) -> int | str:
    return within(parse_int(value), 1, limits.BOXES) if is_number(value) else slug(one_line(value))


def _layers(value: object) -> tuple[int, ...]:
    layers = tuple(within(parse_int(boxes), 0, limits.BOXES) for boxes in as_list(value))
    within(len(layers), 0, 20)
    return layers


def _thrust(value: object) -> int:
    return within(parse_int(str(value).strip().removesuffix("A").removesuffix("a")), 0, 99)


def _has_feature(feature: str) -> Callable[[Rulebook["GameRules"]], bool]:
    """Return a test of whether a rulebook has this optional feature."""
    return lambda book: feature in book.rules.features


def _not_without(part: str) -> Callable[[Rulebook["GameRules"]], bool]:
    """Return a test of whether a rulebook keeps this part of the Fleet Books' rules."""
    return lambda book: part not in book.rules.without


def _chooses_hull(book: Rulebook["GameRules"]) -> bool:
    return book.rules.patterns.hull is None


Layers = Annotated[tuple[int, ...], Parsed(_layers, "whole", "list", low=0, high=limits.BOXES)]


class ShipDesign(Design):
    """The keys of a Full Thrust design."""

    mass: Annotated[
        int, between(1, limits.SIZE), About("The ship's size, which everything must fit in")
    ]
    hull: Annotated[
        int | str | None,
        Parsed(_boxes_or_grade, "whole", "choice", low=1, high=limits.BOXES),
        About(
            "Damage boxes, or a grade that gives them as a share of the mass",
            choices=lambda book: book.rules.grades,
            allowed=_chooses_hull,
            required=_chooses_hull,
        ),
    ] = None
    hull_rows: Annotated[
        int,
        between(3, 6),
        About("Rows of hull boxes. Fewer cost more", allowed=_not_without("hull-rows")),
    ] = 4
    armour: Annotated[
        Layers,
        About(
            "Armour boxes. For Phalons and Continuum, a list of layers, innermost first",
            allowed=_not_without("armour"),
            layered=_has_feature("layered-armour"),
        ),
    ] = ()
    regenerating: Annotated[
        Layers,
        About(
            "Boxes of regenerating armour, written like armour",
            allowed=_has_feature("regenerating"),
            layered=_has_feature("layered-armour"),
        ),
    ] = ()
    thrust: Annotated[
        int,
        Parsed(_thrust, "whole", "notation", low=0, high=99),
        About(
            "The main drive's rating. 4A is an advanced drive of thrust 4",
            allowed=lambda book: book.rules.drive != "node",
        ),
    ] = 0
    ftl: Annotated[Flag, About("It has an FTL drive", label="FTL drive")] = True
    streamlining: Annotated[
        str,
        one_of("none", "partial", "full", no="none", false="none"),
        About("How well it flies in an atmosphere", allowed=_not_without("streamlining")),
    ] = "none"
    civilian: Annotated[Flag, About("It is a merchant, and not a warship")] = False
    stealth: Annotated[
        int, between(0, 2), About("The level of its stealth hull", allowed=_has_feature("stealth"))
    ] = 0
    flawed: Annotated[
        Flag, About("A flawed design, which costs less", allowed=_has_feature("flawed"))
    ] = False
    orientation: Annotated[
        str,
        one_of("alpha", "beta"),
        About("With beta, its arcs are turned by 30°", allowed=_has_feature("orientation")),
    ] = "alpha"
    advanced_drive: Annotated[
        Flag,
        About(
            "Its main drive may spend all its thrust on turning",
            allowed=_has_feature("advanced-drive"),
        ),
    ] = False
    advanced_ftl: Annotated[
        Flag,
        About(
            "Its FTL drive is advanced", allowed=_has_feature("advanced-ftl"), label="Advanced FTL"
        ),
    ] = False

    @model_validator(mode="before")
    @classmethod
    def _advanced_thrust(cls, data: object) -> object:
        """The books write an advanced drive as `4A`."""
        if isinstance(data, dict) and str(data.get("thrust")).strip()[-1:] in ("A", "a"):
            return {**data, "advanced-drive": "yes"}
        return data


class Failure(Model):
    """How a system fails, and what follows, if that is not as usual."""

    modifier: Annotated[Signed, About("Added to its die in a threshold check")] = 0
    ruined_on: Annotated[
        DieFace | None, About("The natural roll in that check after which it cannot be mended")
    ] = None
    mendable: Annotated[
        Flag | None, About("It can be mended. By default, all but magazines and one-shots can")
    ] = None
    aimable: Annotated[Flag, About("A needle can be aimed at it")] = True
    explodes: Annotated[Count, About("The dice of damage that its hull takes when it fails")] = 0
    unstable_on: Annotated[
        DieFace | None, About("While it is out, it goes off on this roll as each turn ends")
    ] = None


class System(SystemRule):
    """The rule for a system, or for something in a loadout."""

    role: Annotated[
        str, one_of(*_ROLES), About("What it does for other systems and the loadout")
    ] = "none"
    feeds_from: Annotated[
        Keyword | None, About("The kind of magazine that a launcher draws on")
    ] = None
    comes_with: Annotated[
        Line | None, About("The group that a bay holds when the loadout gives it none")
    ] = None
    fire: Annotated[Several[Fire], Uses(), About("Each way that it can fire")] = ()
    defence: Annotated[Defence | None, Uses(), About("How it fires at craft and missiles")] = None
    failure: Annotated[Failure, About("How it fails")] = Field(
        default_factory=Failure.model_construct
    )
    guns: Annotated[
        FormulaField, Uses("craft"), About("How many guns a group has, to fire at other craft")
    ] = ZERO
    heavy: Annotated[FormulaField, Uses(), About("Whether its craft are heavy")] = ZERO
    light: Annotated[FormulaField, Uses(), About("Whether its craft are light")] = ZERO
    gives: Gives = {}
    cpv: Annotated[
        FormulaField,
        Uses(*SHIP, "mass", "cost", figures=True),
        About("What it adds to the Combat Points Value"),
    ] = Formula("cost")
    exempt: Annotated[Flag, About("Its mass is left out of the hull's share of the CPV")] = False
    parts: Annotated[
        FormulaField,
        Uses(*SHIP, "mass", figures=True),
        About("How many symbols it has, each lost on its own"),
    ] = ONE
    one_shot: Annotated[Flag, About("It is used up when it fires")] = False
    rounds: Annotated[Keyword | None, About("The option that counts its ammunition")] = None
    draws: Annotated[
        FormulaField | None, Uses(*SHIP, "mass", figures=True), About("The power that it needs")
    ] = None
    deck: Annotated[
        int, between(0, 9), About("How far aft its symbol stands, if it has no arcs")
    ] = 1
    craft: Annotated[
        FormulaField, Uses(*SHIP, figures=True), About("How many craft a group has")
    ] = ZERO
    endurance: Annotated[
        FormulaField, Uses(*SHIP, figures=True), About("A group's turns of combat")
    ] = ZERO
    moves: Annotated[FormulaField, Uses(), About("How far a group moves")] = Formula("24")
    second_move: Annotated[Count, About("How far its secondary move is")] = 0
    covers: Annotated[Count, About("How far away a friend can borrow the ship's point defence")] = 0
    needs_room: Annotated[
        FormulaField, Uses(*SHIP, figures=True), About("Whether a group takes up a bay or rack")
    ] = ONE
    uncrewed: Annotated[
        FormulaField, Uses(), About("Whether a group has no pilots, or a bay holds only such")
    ] = ZERO
    kept_apart: Annotated[
        FormulaField, Uses(), About("Whether a salvo can share a magazine only with its like")
    ] = ZERO


class Structure(Model):
    """The prices of a ship's hull, armour and drives."""

    basic: Annotated[Price, Uses(), About("The price of the ship's mass")]
    hull: Annotated[Price, Uses(), About("The price of hull boxes")]
    armour: Annotated[Price, Uses("boxes", "layer"), About("The price of a layer of armour")]
    drive: Annotated[Price, Uses(), About("The price of the main drive")]
    ftl: Annotated[Price, Uses(), About("The price of the FTL drive")]
    streamlining: Annotated[Price, Uses(), About("The price of streamlining")]
    regenerating: Annotated[
        Price, Uses("boxes", "layer"), About("The price of a layer of regenerating armour")
    ] = Field(default_factory=lambda: Price.model_construct(name="Regenerating armour"))
    stealth: Annotated[Price, Uses(), About("The price of a stealth hull")] = Field(
        default_factory=lambda: Price.model_construct(name="Stealth hull")
    )
    flawed: Annotated[Price, Uses("total"), About("The discount for a flawed design")] = Field(
        default_factory=lambda: Price.model_construct(name="Flawed design")
    )


class Patterns(Model):
    """The formulas for a design's tracks and figures."""

    capacity: Annotated[FormulaField, Uses(*SHIP), About("The mass that a design may use")]
    hull: Annotated[
        FormulaField | None, Uses(*SHIP), About("The hull boxes, if a design has no say")
    ] = None
    hull_rows: Annotated[FormulaField, Uses(*SHIP), About("How many rows the hull's boxes are in")]
    group: Annotated[
        FormulaField | None, Uses(*SHIP, figures=True), About("The name of a ship's size group")
    ] = None
    turning: Annotated[
        FormulaField, Uses("thrust"), About("How much of a standard drive's thrust can turn")
    ]
    least_hull: Annotated[FormulaField, Uses(*SHIP), About("The fewest hull boxes allowed")]
    crew: Annotated[FormulaField, Uses(*SHIP), About("How many crew stars there are")]
    crew_box: Annotated[
        FormulaField,
        Uses(*SHIP, "hull", "crew", "star"),
        About("The hull box that holds each star"),
    ]
    cpv: Annotated[
        FormulaField,
        Uses(*SHIP, "points", "exempt", figures=True),
        About("The Combat Points Value"),
    ]
    mends: Annotated[
        FormulaField,
        Uses("face", "parties"),
        About("Whether a face mends a system, for so many parties"),
    ]
    parties: Annotated[
        FormulaField, Uses(*SHIP), About("The damage control parties that are free, beside crew")
    ] = ZERO
    flaw_modifier: Annotated[
        FormulaField, Uses(*SHIP), About("Added to the die for a flaw, in a threshold check")
    ] = ZERO
    to_hit_craft: Annotated[
        FormulaField, Uses(*GUARD_NAMES), About("Added to dice against heavy or light craft")
    ] = ZERO
    guns_on_craft: Annotated[
        FormulaField | None,
        Uses(*GUARD_NAMES, "face", "screened"),
        About("The craft that a face kills, if main guns may fire at them"),
    ] = None
    stealth_band: Annotated[
        FormulaField, Uses("band", "level"), About("A range band, against a level of stealth")
    ]
    stealth_left: Annotated[
        FormulaField, Uses("level", "rows"), About("A hull's stealth, after so many rows are lost")
    ]
    thrust_power: Annotated[
        FormulaField,
        Uses(*SHIP, "thrust", "damaged", figures=True),
        About("The power that a drive node needs for a thrust"),
    ] = ONE


class Fields(Model):
    """What the defences that are not screens or armour do."""

    shroud_screens: Annotated[Count, About("The level of screen that a shroud is")]
    holofield_scores: Annotated[SixFaces, About("What each face of a beam die scores through one")]
    holofield_range: Annotated[Count, About("What it adds to the range of other direct fire")]
    holofield_from: Annotated[Count, About("The range within which it does nothing")]
    holofield_reach: Annotated[Count, About("What it takes from the reach of craft")]
    most_ecm: Annotated[Count, About("The most that ECM takes from the reach of craft")]
    cloak_range: Annotated[Count, About("What a cloak multiplies the range by")]
    cloak_modifier: Annotated[Signed, About("Added to every die against a cloaked ship")]
    reflex_takes: Annotated[SixFaces, About("The halves of beam damage taken, for each face")]
    reflex_returns: Annotated[SixFaces, About("The halves that go back to the firer")]
    reflex_kills_fighters: Annotated[
        Flag, About("It meets fighters too, and where damage would go back, those that scored die")
    ] = False


class Repairs(Model):
    """What the end of a turn can mend."""

    most_parties: Annotated[Count, About("The most that can work on one system")]
    each_rolls: Annotated[Flag, About("Each party rolls a die of its own")] = False
    regrows: Annotated[DieFace, About("The roll on which a living ship mends a system")]
    regenerates: Annotated[DieFace, About("The roll that restores a box of regenerating armour")]
    scars: Annotated[DieFace, About("The highest roll that loses such a box for the battle")]


class Scoring(Model):
    """The shares of a ship's points that its enemies score. They get them all for a wreck."""

    damaged: Annotated[Count, About("The percentage for a ship with a hull box marked")]
    crippled: Annotated[Count, About("The percentage for a crippled ship")]
    crippled_rows: Annotated[Count, About("The finished rows of hull that cripple it")]


class OnTable(Model):
    """The figures that only a trial needs."""

    near: Annotated[Count, About("How far a marker, a blast or an arc die reaches")]
    marker_reach: Annotated[Count, About("The farthest from its ship that a marker is placed")]
    power_for_thrust: Annotated[Count, About("The most of its power, in 100, spent on thrust")]


class GameRules(Rules):
    """The keys of a Full Thrust rules file."""

    SYSTEM_TOTALS = ("controls", "screens", "advanced", "stealth", "holofield", "ecm", "sensors")
    BUILDING_KEYS = (*Rules.BUILDING_KEYS, "grades", "included")
    FIGURES = ("cpv", "crew", "thrust", "power")
    SHIP_FIGURES = ("drive", "spinal_mass")

    systems: Annotated[
        dict[str, System], Uses(), About("The systems that a design may have, by name")
    ] = {}  # type: ignore[assignment]  # narrowed, and never written to
    loadout: Annotated[dict[str, System], Uses(), About("What a ship may carry, by name")] = {}  # type: ignore[assignment]
    structure: Annotated[Structure, Uses(), About("The prices of the hull and drives")]
    patterns: Annotated[Patterns, Uses(), About("Formulas for tracks and figures")]
    grades: Annotated[dict[str, Amount], About("Each grade of hull, as a percentage of mass")]
    thresholds: Annotated[
        Several[Annotated[int, between(1, 7)]],
        Field(min_length=5),
        About("The roll on which a system fails, after each hull row"),
    ]
    last_threshold: Annotated[
        Annotated[int, between(1, 7)] | None,
        About("The most that a ship's last check needs, however few rows it has"),
    ] = None
    long_rows: Annotated[
        str, one_of("first", "last"), About("Which rows of the hull get its spare boxes")
    ] = "first"
    included: Annotated[
        dict[str, FormulaField],
        Uses(*SHIP),
        About("Systems that every ship has free, each with how many"),
    ] = {}
    spare_mass: Annotated[Flag, About("Unused mass is usual, and gets no warning")] = False
    halves_by_layer: Annotated[
        Flag, About("Of a hit that is half on armour, each layer takes half of what reaches it")
    ] = False
    core_systems: Annotated[
        Several[Keyword], About("Systems that every ship has, which fail less easily")
    ] = ()
    beam_scores: Annotated[
        Several[SixFaces],
        Field(min_length=1),
        About("The damage for each face of a beam die, by level of screens"),
    ]
    most_screens: Annotated[Count, About("The most levels of its own screens that a ship has")]
    stops_rerolls: Annotated[Count | None, About("The level of screen that stops re-rolls")] = None
    heavy_is_screened: Annotated[Flag, About("A 4 misses heavy fighters")] = False
    fields: Annotated[Fields, About("The figures of shrouds, holofields, cloaks and reflex fields")]
    repairs: Annotated[Repairs, About("The figures of repairs in battle")]
    scoring: Annotated[Scoring, About("How a battle is scored")]
    on_table: Annotated[OnTable, About("The figures that only a trial needs")]
    simultaneous: Annotated[
        Flag, About("All of a turn's gunfire counts as one, with one threshold check after it")
    ] = False
    sluggish_thrust: Annotated[
        Count, About("The thrust at which a ship cannot turn in two turns running; 0 for none")
    ] = 0
    can_roll: Annotated[Flag, About("A ship can be ordered to roll over")] = False
    core_explodes_on: Annotated[
        DieFace | None, About("The roll on which a damaged power core explodes, as a turn ends")
    ] = None
    guns_hit_gunboats: Annotated[
        Flag, About("Any gun can defend against gunboats, and each of its hits kills one")
    ] = False
    fire_astern: Annotated[
        Several[FireAstern], About("What each level of sensors allows, from level 1")
    ] = ()
    drive: Annotated[
        str, one_of("standard", "advanced", "node"), About("The kind of main drive")
    ] = "standard"
    features: Annotated[
        Several[Annotated[str, one_of(*_FEATURES)]], About("The optional keys that designs may use")
    ] = ()
    without: Annotated[
        Several[Annotated[str, one_of(*_DISPENSABLE)]], About("What these rules do without")
    ] = ()

    def can_use(self, rule: SystemRule, option: str) -> bool:
        """Only a weapon of the ship's own can sit in a turret."""
        if option != "turret" or option in rule.options:
            return True
        for system in self.systems.values():
            if system is rule:
                return bool(system.fire or system.defence or system.role == "launcher")
        return False


Sheet = Worksheet[ShipDesign, GameRules]
Appraised = Appraisal[ShipDesign, GameRules]
Vessel = Ship[ShipDesign, GameRules]


def rule_of(spec: Spec) -> System:
    """Return a system's rule, typed with this game's own keys."""
    return spec.rule  # type: ignore[return-value]  # as `rule_as`, without two calls on a hot path
