"""What a Sky Galleons design and its rules files can say."""

from fractions import Fraction
from typing import Annotated, cast

from pydantic import Field

from designer.arithmetic import Number
from designer.files.model import (
    About,
    Amount,
    Keyword,
    Line,
    Model,
    Parsed,
    Several,
    between,
    one_of,
)
from designer.fleet.ship import Ship
from designer.rules.arcs import Compass
from designer.rules.chart import ChartRule, RowRule
from designer.rules.design import Design
from designer.rules.formula import SHIP, FormulaField, Uses
from designer.rules.house_rules import Gives, HouseFire
from designer.rules.model import ZERO, DieFace, Formulas, Price, Rules, SystemRule
from designer.rules.systems import Spec
from designer.rules.worksheet import Worksheet
from designer.text.parsing import parse_number
from designer.text.words import quoted

COMPASS = Compass(("F", "S", "A", "P"))

_SMALLEST, _WHOLE_HULL = Fraction(1, 10), between(1, 100)

Small = Annotated[int, between(0, 30)]
Many = Annotated[int, between(0, 1000)]


def _hull(value: object) -> Number:
    size = parse_number(value)
    if isinstance(size, Fraction) and not _SMALLEST <= size < 1:
        raise ValueError(f"should be a whole number, or from 0.1 to under 1, not {quoted(value)}")
    return size if isinstance(size, Fraction) else cast(int, _WHOLE_HULL.parser(value))


class ShipDesign(Design):
    """The keys of a Sky Galleons design."""

    hull: Annotated[
        Number,
        Parsed(_hull, "whole", "number", low=_SMALLEST, high=100),
        About("Its size, which sets the weight that it can lift. A launch may be under 1, as 0.5"),
    ]
    material: Annotated[
        Keyword | None,
        About(
            "What the hull is made of",
            choices=lambda book: book.rules.materials,
            default=lambda book: book.rules.material,
        ),
    ] = None
    armour: Annotated[Small, About("Its armour value")] = 0
    propulsion: Annotated[
        Keyword,
        About("What drives it", choices=lambda book: book.rules.builds or book.rules.propulsion),
    ]
    engine: Annotated[Many, About("The engine's size, or a galley's turncranks")] = 0
    bunker: Annotated[Many, About("The size of its coal bunker")] = 0
    marines: Annotated[Many, About("Marines aboard")] = 0


class Gun(HouseFire, SystemRule):
    """`range` is close and long, or long alone. A gun with no `damage` harms only crew."""

    penetration: Annotated[Line, About("Its penetration at close and long range, such as 2/1")] = ""
    damage: Annotated[Small, About("What a hit does. With 0 it harms only crew")] = 0
    rof: Annotated[int, between(1, 12), About("Its shots in a turn")] = 1
    reload: Annotated[int, between(0, 6), About("The turns that it takes to reload")] = 0
    crew: Annotated[Small, About("Its gunners")] = 0
    range: Annotated[
        Several[Annotated[int, between(0, 99)]],
        Field(max_length=2),
        About("Its close and long range, or its long range alone"),
    ] = ()
    gives: Gives = {}


class Propulsion(Price):
    """A way of driving a flyer: its price, speed, endurance and crew."""

    speed: Annotated[
        FormulaField | None,
        Uses(*SHIP),
        About("The ship's speed. Without one, it goes by the wind"),
    ] = None
    endurance: Annotated[FormulaField | None, Uses(*SHIP), About("Its days of fuel")] = None
    crew: Annotated[FormulaField, Uses(*SHIP), About("The crew that works it")] = ZERO
    post: Annotated[Line, About("What that crew is called")] = "Manoeuvre"


class Structure(Model):
    """The prices of a flyer's hull, armour, bunker and marines."""

    hull: Annotated[Price, Uses("price"), About("The price of the hull")]
    armour: Annotated[Price, Uses(), About("The price of armour")]
    bunker: Annotated[Price, Uses(), About("The price of the bunker")]
    marines: Annotated[Price, Uses(), About("The price of marines")]


class Patterns(Model):
    """The formulas for a design's limits and figures."""

    most_weight: Annotated[FormulaField, Uses(*SHIP), About("The most that a hull can lift")]
    lift: Annotated[FormulaField, Uses(*SHIP, "weight"), About("The lift value")]
    most_marines: Annotated[FormulaField, Uses(*SHIP), About("The most marines allowed")]
    deckhands: Annotated[FormulaField, Uses(*SHIP), About("How many deckhands there are")]
    phases: Annotated[Formulas, Uses(*SHIP, "speed"), About("The hexes moved in each phase")]


class Locations(ChartRule):
    """The chart of where a hit lands."""

    rows: Annotated[
        dict[Annotated[str, one_of("hull", "crew", "gun", "critical")], RowRule],
        About("The rolls that hit each location"),
    ]


class GameRules(Rules):
    """The keys of a Sky Galleons rules file."""

    FIGURES = ("speed", "lift", "ceiling", "endurance", "crew", "phases")

    BUILDING_KEYS = (*Rules.BUILDING_KEYS, "materials", "builds", "propulsion")

    systems: Annotated[
        dict[str, Gun], Uses(), About("The guns and fittings that a design may have, by name")
    ] = {}  # type: ignore[assignment]  # narrowed, and never written to
    materials: Annotated[dict[str, Amount], About("The price of a hull size in each material")]
    material: Annotated[Keyword, About("The usual material")]
    builds: Annotated[
        Several[Keyword], About("The kinds of propulsion that these yards build, if not all")
    ] = ()
    structure: Annotated[Structure, Uses(), About("The prices of the hull and its contents")]
    propulsion: Annotated[dict[str, Propulsion], Uses(), About("Each kind of propulsion, by name")]
    patterns: Annotated[Patterns, Uses(), About("Formulas for limits and figures")]
    altitudes: Annotated[
        Several[Line], Field(min_length=1), About("The altitudes, from the highest down")
    ]
    ceilings: Annotated[Several[Amount], About("The least lift for each altitude")]
    wind_speeds: Annotated[Small, About("How far a kite's phase chart runs")]
    bridge: Annotated[Several[Line], About("The posts on the bridge")]
    to_hit: Annotated[
        Several[DieFace],
        Field(min_length=2, max_length=2),
        About("The roll that hits at close and at long range"),
    ]
    through_armour: Annotated[
        FormulaField,
        Uses("damage", "armour", "penetration"),
        About("What a hit does, given its damage and penetration, and the armour"),
    ]
    exposed: Annotated[
        Several[Keyword], About("The posts that a crew-only gun can harm on an armoured ship")
    ] = ()
    criticals: Annotated[Several[Keyword], About("The critical effects that can be recorded")]
    locations: Annotated[Locations, About("The chart of hit locations")]


Sheet = Worksheet[ShipDesign, GameRules]
Vessel = Ship[ShipDesign, GameRules]


def rule_of(spec: Spec) -> Gun:
    """Return a system's rule, typed with this game's own keys."""
    return spec.rule_as(Gun)
