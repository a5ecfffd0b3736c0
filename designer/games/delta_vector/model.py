"""What a Delta Vector design and its rules files can say."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from designer.files.model import (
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
from designer.files.spelling import slug, whole
from designer.fleet.ship import Ship
from designer.rules.chart import ChartRule, RowRule
from designer.rules.design import Design
from designer.rules.dice import HandfulField
from designer.rules.formula import Formula, FormulaField
from designer.rules.model import Price, Rules, SystemRule
from designer.rules.systems import Spec
from designer.rules.worksheet import Worksheet

RESOLUTIONS = ("standard", "margin", "steps")
MODULAR = "modular"
MOST_BOXES = 6

Small = Annotated[int, between(0, 99)]
RowBoxes = Annotated[int, between(1, MOST_BOXES)]


def _boxes(value: object) -> int | str:
    return "by-size" if slug(str(value)) == "by-size" else within(whole(value), 1, MOST_BOXES)


class Defences(Model):
    laser: Small
    kinetic: Small
    missile: Small


def _alike(value: object) -> object:
    return dict.fromkeys(Defences.model_fields, value) if isinstance(value, str) else value


class ShipDesign(Design):
    size: Keyword = "frigate"
    chart: Keyword = "standard"
    boxes: Annotated[int | str, Parsed(_boxes, "integer", "string")] | None = None
    extra_boxes: dict[str, Annotated[int, between(0, 2)]] = {}
    columns: Annotated[int, between(1, 3)] = 2
    shuffle: Flag = False
    destroyed_when: Annotated[str, one_of("all-ticked", "all-damaged")] = "all-ticked"
    resolution: Annotated[str, one_of(*RESOLUTIONS)] = "standard"
    thrust: Small
    evasion: Small
    defence: Annotated[Defences, BeforeValidator(_alike, json_schema_input_type=int | Defences)]
    shields: Small = 0


class Effects(Model):
    light: Line = ""
    first: Line = ""
    last: Line
    explodes: Annotated[int, between(0, 6)] = 0
    destroys: Flag = False
    whole_ship: Flag = False  # so that it waits for the last copy of a module


class FixedRow(RowRule):
    effects: Keyword | None = None
    first: Line = ""  # these two change the wording for this row alone
    last: Line = ""


class FixedChart(ChartRule):
    rows: dict[str, FixedRow]
    boxes: RowBoxes | None = None
    by_hit_roll: Flag = False


class Module(SystemRule):
    """A weapon's lists have an item for each weight, or one for all."""

    mass: FormulaField = Formula("slots")
    effects: Keyword | None = None
    boxes: RowBoxes | None = None
    family: Annotated[str, one_of(*Defences.model_fields)] | None = None
    hit: Several[HandfulField] = ()
    damage: Several[HandfulField] = ()
    range: Several[Small] = ()
    step: Several[Annotated[int, between(1, 99)]] = ()
    radius: Small = 0


class Weight(Model):
    slots: Annotated[int, between(1, 12)]
    boxes: RowBoxes
    tracking: Small
    margin: Small


class Family(Model):
    measured: Line
    text: Prose = ""
    fades: Small = 0
    swarms: Flag = False


class Structure(Model):
    frame: Price
    chart: Price
    early_death: Price
    thrust: Price
    evasion: Price
    defence: Price
    shields: Price


class Patterns(Model):
    thrust_limit: FormulaField


class Yardstick(Model):
    evasion: Small
    defence: Small


class GameRules(Rules):
    systems: dict[str, Module] = {}  # type: ignore[assignment]  # narrowed, and never written to
    WORKED_OUT = ("load", "slots", "reach")

    sizes: dict[str, Annotated[int, between(2, 20)]]
    swarm_up_to: Small
    swarm_ships: Small
    most_hits: Annotated[int, between(1, 20)]
    pushed_steps: Small
    inches_a_point: Annotated[int, between(1, 99)]
    frail_explodes: Annotated[int, between(1, 6)]
    light_effect: Line
    module_boxes: dict[str, RowBoxes]
    weights: dict[str, Weight]
    steps: Annotated[Several[HandfulField], Field(min_length=1)]
    yardstick: Yardstick
    needs: Several[Several[Keyword]] = ()
    patterns: Patterns
    structure: Structure
    effects: dict[str, Effects]
    charts: dict[str, FixedChart]
    families: dict[str, Family]

    def by_hit_roll(self, chart: str) -> bool:
        """Whether this chart takes its location from the to-hit roll."""
        return chart != MODULAR and self.charts[chart].by_hit_roll


Sheet = Worksheet[ShipDesign, GameRules]
Vessel = Ship[ShipDesign, GameRules]


def rule_of(spec: Spec) -> Module:
    return spec.rule_as(Module)
