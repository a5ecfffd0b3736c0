"""What a Delta Vector design and its rules files can say."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from designer.dice.expression import DiceField
from designer.files.model import (
    About,
    Flag,
    Keyword,
    Line,
    Model,
    Parsed,
    Prose,
    Several,
    between,
    one_of,
    within,
)
from designer.fleet.ship import Ship
from designer.rules.chart import ChartRule, RowRule
from designer.rules.design import Design
from designer.rules.formula import SHIP, Formula, FormulaField, Uses
from designer.rules.house_rules import Gives, HouseFire
from designer.rules.model import Price, Rules, SystemRule
from designer.rules.systems import Spec
from designer.rules.worksheet import Worksheet
from designer.text.parsing import parse_int
from designer.text.spelling import slug

RESOLUTIONS = ("standard", "margin", "steps")
MODULAR = "modular"
MOST_BOXES = 6

Small = Annotated[int, between(0, 99)]
RowBoxes = Annotated[int, between(1, MOST_BOXES)]


def _boxes(value: object) -> int | str:
    return "by-size" if slug(str(value)) == "by-size" else within(parse_int(value), 1, MOST_BOXES)


class Defences(Model):
    """A ship's defence against each family of weapon."""

    laser: Annotated[Small, About("Against lasers")]
    kinetic: Annotated[Small, About("Against kinetic weapons")]
    missile: Annotated[Small, About("Against missiles")]


def _same_for_each_family(value: object) -> object:
    return dict.fromkeys(Defences.model_fields, value) if isinstance(value, str) else value


class ShipDesign(Design):
    """The keys of a Delta Vector design."""

    size: Annotated[
        Keyword,
        About(
            "Its class, which sets the die of a modular chart",
            choices=lambda book: book.rules.sizes,
        ),
    ] = "frigate"
    chart: Annotated[
        Keyword,
        About(
            "Its location chart. A modular one has a row for each system",
            choices=lambda book: [*book.rules.charts, MODULAR],
        ),
    ] = "standard"
    boxes: Annotated[
        Annotated[
            int | str,
            Parsed(_boxes, "whole", "choice", low=1, high=MOST_BOXES, choices=("by-size",)),
        ]
        | None,
        About(
            "Boxes on each row; 2 unless the chart says otherwise. by-size is for a modular ship",
            default=lambda book: book.rules.module_boxes["standard"],
        ),
    ] = None
    extra_boxes: Annotated[
        dict[str, Annotated[int, between(0, 2)]],
        About("More boxes on single rows, such as {hull: 2}"),
    ] = {}
    columns: Annotated[int, between(1, 3), About("Stages of effect on each row")] = 2
    shuffle: Annotated[
        Flag, About("Gives each ship its own order of rows, which follows from its name")
    ] = False
    destroyed_when: Annotated[
        str,
        one_of("all-ticked", "all-damaged"),
        About("Whether every box must be ticked to destroy it, or only one on each row"),
    ] = "all-ticked"
    resolution: Annotated[str, one_of(*RESOLUTIONS), About("How its attacks are rolled")] = (
        "standard"
    )
    thrust: Annotated[Small, About("Its thrust rating")]
    evasion: Annotated[Small, About("Its evasion rating")]
    defence: Annotated[
        Defences,
        BeforeValidator(_same_for_each_family),
        About("Its defence: one number, or one for each family of weapon", also=("whole",)),
    ]
    shields: Annotated[Small, About("Its shield rating")] = 0


class Effects(Model):
    """What happens as the boxes of a chart's row are ticked."""

    light: Annotated[Line, About("The effect before the first")] = ""
    first: Annotated[Line, About("The effect at half the boxes")] = ""
    last: Annotated[Line, About("The effect when the row is full")]
    explodes: Annotated[
        int, between(0, 6), About("The roll on which a full row blows the ship up; 0 for never")
    ] = 0
    destroys: Annotated[Flag, About("A full row destroys the ship")] = False
    whole_ship: Annotated[Flag, About("It waits for the last copy of a module")] = False
    halves: Annotated[
        Flag, About("The first effect is to choose: half thrust, or half shields")
    ] = False


class FixedRow(RowRule):
    """A row of a fixed chart, and the effects of damage to it."""

    effects: Annotated[Keyword | None, About("Its set of effects, if not that of its own name")] = (
        None
    )
    first: Annotated[Line, About("Rewords the first effect for this row alone")] = ""
    last: Annotated[Line, About("Rewords the last effect for this row alone")] = ""


class FixedChart(ChartRule):
    """A location chart whose rows the rules set, whatever the ship carries."""

    rows: Annotated[dict[str, FixedRow], About("Each row, by name")]
    boxes: Annotated[RowBoxes | None, About("The boxes on each row, if a design has no choice")] = (
        None
    )
    by_hit_roll: Annotated[Flag, About("The to-hit roll gives the location")] = False


class Module(HouseFire, SystemRule):
    """A weapon's lists have an item for each weight, or one for all."""

    mass: Annotated[
        FormulaField, Uses(*SHIP), About("How many faces of a modular chart it takes")
    ] = Formula("slots")
    effects: Annotated[Keyword | None, About("Its set of effects")] = None
    boxes: Annotated[RowBoxes | None, About("Its boxes, if a design has no choice")] = None
    family: Annotated[
        Annotated[str, one_of(*Defences.model_fields)] | None,
        About("Its family, if it is a weapon"),
    ] = None
    hit: Annotated[Several[DiceField], About("Its hit die, at each weight")] = ()
    damage: Annotated[Several[DiceField], About("Its damage die, at each weight")] = ()
    range: Annotated[Several[Small], About("Its range, at each weight")] = ()
    step: Annotated[Several[Annotated[int, between(1, 99)]], About("Its step, at each weight")] = ()
    radius: Annotated[Small, About("The radius of a missile's attack")] = 0
    gives: Gives = {}


class Weight(Model):
    """What a module gets from its weight."""

    slots: Annotated[int, between(1, 12), About("Faces of a modular chart")]
    boxes: Annotated[RowBoxes, About("Boxes, when they go by size")]
    tracking: Annotated[Small, About("The most evasion that a target's speed can add")]
    margin: Annotated[Small, About("Added to the roll under margin resolution")]


class Family(Model):
    """The rules that a family of weapons shares."""

    measured: Annotated[Line, About("How its range is measured, in a few words")]
    text: Annotated[Prose, About("Its rule, for the reference page")] = ""
    fades: Annotated[Small, About("What it loses beyond half range")] = 0
    swarms: Annotated[Flag, About("It may join a swarm attack")] = False


class Structure(Model):
    """The prices of a ship's size, chart and ratings."""

    frame: Annotated[Price, Uses(), About("The price of the size")]
    chart: Annotated[Price, Uses(), About("The price of the chart's boxes")]
    early_death: Annotated[Price, Uses(), About("The discount for all-damaged")]
    thrust: Annotated[Price, Uses(), About("The price of thrust")]
    evasion: Annotated[Price, Uses(), About("The price of evasion")]
    defence: Annotated[Price, Uses(), About("The price of defence")]
    shields: Annotated[Price, Uses(), About("The price of shields")]


class Patterns(Model):
    """The formulas for a design's limits."""

    thrust_limit: Annotated[
        FormulaField,
        Uses(*SHIP, "die", "slots"),
        About("The most thrust that so many slots of thrusters give"),
    ]


class Yardstick(Model):
    """The target that weapons are priced against."""

    evasion: Annotated[Small, About("Its evasion")]
    defence: Annotated[Small, About("Its defence")]
    near: Annotated[Small, About("The ships near it, for a weapon whose hits leap")]


class GameRules(Rules):
    """The keys of a Delta Vector rules file."""

    BUILDING_KEYS = (*Rules.BUILDING_KEYS, "sizes")
    FIGURES = ("thrust", "evasion", "shields")

    systems: Annotated[
        dict[str, Module], Uses(), About("The weapons and modules that a design may have, by name")
    ] = {}  # type: ignore[assignment]  # narrowed, and never written to
    WORKED_OUT = ("load", "slots", "reach")

    sizes: Annotated[dict[str, Annotated[int, between(2, 20)]], About("The die of each size")]
    swarm_up_to: Annotated[Small, About("The largest die that may join a swarm")]
    swarm_ships: Annotated[Small, About("The most ships in a swarm")]
    most_hits: Annotated[int, between(1, 20), About("The most hits from one weapon")]
    pushed_steps: Annotated[Small, About("The steps that a pushed reactor adds")]
    inches_a_point: Annotated[int, between(1, 99), About("The speed that adds 1 to evasion")]
    frail_explodes: Annotated[
        int, between(1, 6), About("The explosion roll of a ship with one column")
    ]
    light_effect: Annotated[Line, About("The light effect of a row that has none of its own")]
    module_boxes: Annotated[dict[str, RowBoxes], About("The boxes of each build")]
    weights: Annotated[dict[str, Weight], About("What each weight of module gives")]
    steps: Annotated[Several[DiceField], Field(min_length=1), About("The dice of each step")]
    yardstick: Annotated[Yardstick, About("The target that weapons are priced against")]
    needs: Annotated[
        Several[Several[Keyword]], About("What a modular ship must have: one from each list")
    ] = ()
    patterns: Annotated[Patterns, Uses(), About("Formulas for limits")]
    structure: Annotated[
        Structure,
        Uses("body", "boxes", "defence", "die"),
        About("The prices of the chart and ratings"),
    ]
    effects: Annotated[dict[str, Effects], About("Each set of effects, by name")]
    charts: Annotated[dict[str, FixedChart], About("Each fixed chart, by name")]
    families: Annotated[dict[str, Family], About("Each family of weapon, by name")]

    def by_hit_roll(self, chart: str) -> bool:
        """Return whether this chart takes its location from the to-hit roll."""
        return chart != MODULAR and self.charts[chart].by_hit_roll

    def can_use(self, rule: SystemRule, option: str) -> bool:
        """A module whose boxes are fixed cannot take the options that set them."""
        is_fixed = isinstance(rule, Module) and bool(rule.boxes)
        return not (is_fixed and option in ("boxes", "build"))


Sheet = Worksheet[ShipDesign, GameRules]
Vessel = Ship[ShipDesign, GameRules]


def rule_of(spec: Spec) -> Module:
    """Return a system's rule, typed with this game's own keys."""
    return spec.rule_as(Module)
