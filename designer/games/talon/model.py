"""What a Talon design and its rules files can say."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from designer.files.model import (
    About,
    Flag,
    Line,
    Model,
    Notation,
    Parsed,
    Prose,
    Several,
    between,
    one_line,
    one_of,
    within,
)
from designer.files.tree import as_list
from designer.fleet.ship import Ship
from designer.rules.arcs import Compass
from designer.rules.chart import ChartRule, RowRule
from designer.rules.design import Design
from designer.rules.formula import SHIP, FormulaField, Uses
from designer.rules.house_rules import Gives, HouseFire
from designer.rules.model import ONE, Formulas, Price, Rules, SystemRule
from designer.rules.systems import Spec
from designer.rules.worksheet import Worksheet
from designer.text.parsing import is_number, parse_int
from designer.text.words import quoted

COMPASS = Compass(("F", "R", "A", "L"))
SIDES = ("front", "left", "right", "rear")
SIDE_ALIASES = {
    "f": "front",
    "l": "left",
    "r": "right",
    "a": "rear",
    "aft": "rear",
    "port": "left",
    "starboard": "right",
    "fore": "front",
    **{f"shield-{side}": side for side in SIDES},
}
_MOST_BOXES = 200

Small = Annotated[int, between(0, _MOST_BOXES)]


class Hull(NamedTuple):
    """Each box's power penalty, and which boxes are critical."""

    penalties: tuple[int, ...]
    crits: tuple[int, ...]

    def __str__(self) -> str:
        boxes = enumerate(self.penalties, 1)
        return " ".join(
            f"{penalty}c" if box in self.crits else str(penalty) for box, penalty in boxes
        )


class CurveRow(NamedTuple):
    """A row of the power curve."""

    power: int
    speed: int
    turn: int

    def __str__(self) -> str:
        return "-".join(map(str, self))


def _hull(value: object) -> int | Hull:
    if is_number(value):
        return within(parse_int(value), 1, _MOST_BOXES)
    boxes = " ".join(map(str, as_list(value))).lower().replace(",", " ").split()
    if not 0 < len(boxes) <= _MOST_BOXES or not all(
        re.fullmatch(r"-?[0-9]{1,2}c?", box) for box in boxes
    ):
        raise ValueError(
            f'should be a number of boxes, or boxes such as "0 0 1 1c 2", not {quoted(value)}'
        )
    crits = tuple(number for number, box in enumerate(boxes, 1) if box.endswith("c"))
    return Hull(tuple(abs(int(box.rstrip("c"))) for box in boxes), crits)


def _resize_hull(value: object, by: int) -> str | None:
    """Add or remove boxes at the end of a written-out hull. A new box copies the last one."""
    try:
        hull = _hull(value)
    except ValueError:
        return None
    if isinstance(hull, int):
        return None
    # One box alone would be read as a number of boxes.
    boxes = min(max(len(hull.penalties) + by, 2), _MOST_BOXES)
    penalties = (*hull.penalties, *hull.penalties[-1:] * boxes)[:boxes]
    return str(Hull(penalties, hull.crits))


def _curve_row(value: object) -> CurveRow:
    if isinstance(value, dict):
        if value.keys() != set(CurveRow._fields):
            raise ValueError("should have rows of power, speed and turn. Write one as 3-3-2")
        value = [value[key] for key in CurveRow._fields]
    text = one_line("-".join(map(str, value)) if isinstance(value, list) else value)
    match = re.fullmatch(r"(-?\d\d?)[-–/, ]+(\d\d?)[-–/, ]+(\d\d?)", text)
    if not match:
        raise ValueError(
            f"should have rows of power, speed and turn radius such as 3-3-2, not {quoted(text)}"
        )
    return CurveRow(*map(int, match.groups()))


def _next_curve_row(rows: Sequence[object]) -> str:
    """Return a row to follow these: one slower, with the same power and turn."""
    last = _curve_row(rows[-1]) if rows else CurveRow(3, 4, 2)
    return str(last._replace(speed=max(last.speed - 1, 0)))


_ROW = Notation(
    read=lambda value: _curve_row(value)._asdict(),
    write=lambda **parts: str(CurveRow(**parts)),
    numbers=(("power", -9, 99), ("speed", 0, 99), ("turn", 0, 99)),
)


class Shields(Model):
    """The boxes of a ship's shield on each side."""

    front: Annotated[Small, About("Boxes of the front shield")]
    left: Annotated[Small, About("Boxes of the left shield")]
    right: Annotated[Small, About("Boxes of the right shield")]
    rear: Annotated[Small, About("Boxes of the rear shield")]


class ShipDesign(Design):
    """The keys of a Talon design."""

    hull: Annotated[
        int | Hull,
        Parsed(_hull, "whole", "notation", "list", low=1, high=_MOST_BOXES),
        About(
            "Boxes, which the faction's formula marks. Or each box's power penalty, "
            "with c for a critical: 0 0 1 1c 2",
            resized=_resize_hull,
        ),
    ]
    shields: Annotated[Shields, About("Boxes on each side")]
    curve: Annotated[
        Several[Annotated[CurveRow, Parsed(_curve_row, "notation", "list", "table"), _ROW]],
        Field(min_length=1, max_length=20),
        About(
            "Rows of power, speed and turn radius, such as 3-3-2",
            label="Power curve",
            next_item=_next_curve_row,
        ),
    ]
    start_speed: Annotated[Small | None, About("The speed of the row that it starts on")] = None


def _band(value: object) -> tuple[int, ...] | int:
    """Six numbers are damage by die face; one, such as `3+`, is the roll that hits."""
    parts = " ".join(map(str, as_list(value))).rstrip("+").split()
    if len(parts) not in (1, 6):
        raise ValueError(
            'should be a roll such as "3+", or the damage for each of six faces, '
            f"not {quoted(value)}"
        )
    if len(parts) == 1:
        return within(parse_int(parts[0]), 1, 6)
    return tuple(within(parse_int(part), 0, 99) for part in parts)


class System(HouseFire, SystemRule):
    """The rule for a weapon group or another system."""

    red: Annotated[Small, About("Charge boxes that fill by themselves")] = 0
    yellow: Annotated[
        Small, About("Charge boxes that cost power, for each weapon of the group")
    ] = 0
    damage: Annotated[Small, About("What a hit does")] = 0
    fire: Annotated[
        dict[
            Annotated[int, between(1, 12)],
            Annotated[tuple[int, ...] | int, Parsed(_band, "notation", "list")],
        ],
        About("By range: the damage for each face, or the roll that hits"),
    ] = {}
    seeks: Annotated[Flag, About("It is launched, and rolls no dice")] = False
    one_use: Annotated[Flag, About("It is used up until the battle ends")] = False
    gives: Gives = {}

    def damage_by_face(self, distance: int) -> tuple[int, ...]:
        """Return the damage that each face of the die does at this range."""
        band = self.fire.get(distance, 7)  # out of range, no face hits
        if isinstance(band, tuple):
            return band
        return tuple(self.damage if face >= band else 0 for face in range(1, 7))


class Critical(RowRule):
    """A result on the chart of critical hits, and what it does."""

    hull: Annotated[Small, About("Extra hull damage")] = 0
    lasts: Annotated[
        str, one_of("no", "repairable", "battle", "permanent"), About("How long it stays in force")
    ] = "no"
    stacks: Annotated[int, between(1, 99), About("How many times it can be in force")] = 1
    boxes: Annotated[
        Annotated[int, between(1, 12)] | None,
        About("How many of those the card has boxes for, until more are needed"),
    ] = None
    power: Annotated[Small, About("What it takes from power")] = 0
    turn: Annotated[Small, About("What it adds to the turn radius")] = 0
    weapon: Annotated[Flag, About("A weapon group is lost")] = False
    drops_shields: Annotated[Flag, About("All damage goes to the hull while it lasts")] = False
    explodes: Annotated[Flag, About("The ship is destroyed")] = False
    label: Annotated[Line, About("A short name for its box")] = ""


class Criticals(ChartRule):
    """The chart of critical hits."""

    rows: Annotated[dict[str, Critical], About("Each result, by name")]


class Patterns(Model):
    """A faction's formulas for its hulls and shields."""

    crit_boxes: Annotated[
        Formulas, Uses(*SHIP, "hull"), About("The position of each critical box, from 1")
    ]
    power_loss: Annotated[
        FormulaField, Uses(*SHIP, "hull", "box"), About("The power penalty of each box")
    ]
    shield_shape: Annotated[
        FormulaField,
        Uses(*SHIP, "hull", "shields"),
        About("Whether the shields have the faction's shape"),
    ] = ONE


class Structure(Model):
    """The prices of a ship's hull, shields and power curve."""

    hull: Annotated[Price, Uses(), About("The price of hull boxes")]
    pattern: Annotated[
        Price, Uses("crits", "penalties"), About("The price of the criticals and penalties")
    ]
    shields: Annotated[Price, Uses("boxes"), About("The price of shield boxes")]
    power: Annotated[Price, Uses("powers"), About("The price of the curve's power")]
    turning: Annotated[Price, Uses("radii"), About("The price of the curve's turn radii")]


class GameRules(Rules):
    """The keys of a Talon rules file."""

    BUILDING_KEYS = (*Rules.BUILDING_KEYS, "most_power", "least_price")
    FIGURES = ("power_penalty", "turn_penalty")
    SPOKEN_NAMES = {
        "box": "box’s number",
        "hull": "number of hull boxes",
        **{f"shields.{side}": f"{side} shield" for side in SIDES},
    }

    systems: Annotated[
        dict[str, System], Uses(), About("The systems that a design may have, by name")
    ] = {}  # type: ignore[assignment]  # narrowed, and never written to
    structure: Annotated[Structure, Uses(), About("The prices of the hull, shields and curve")]
    patterns: Annotated[Patterns, Uses(), About("The faction's formulas")]
    shield_advice: Annotated[Prose, About("What to say of shields that have the wrong shape")] = ""
    most_power: Annotated[Small, About("The highest power in a curve")]
    least_price: Annotated[Small, About("The least that a ship can cost")]
    mends_on: Annotated[Small, About("The roll that ends a starred critical")]
    impulses: Annotated[
        dict[str, Several[Small]], About("The powers and speeds that act in each impulse")
    ]
    criticals: Annotated[Criticals, About("The chart of critical hits")]

    def advice_on(self, path: Sequence[str]) -> str:
        return self.shield_advice if path[-1] == "shield-shape" else ""


Sheet = Worksheet[ShipDesign, GameRules]
Vessel = Ship[ShipDesign, GameRules]


def rule_of(spec: Spec) -> System:
    """Return a system's rule, typed with this game's own keys."""
    return spec.rule_as(System)
