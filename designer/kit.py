"""What a game from another package builds on. docs/contributing/kit.md describes it."""

from designer.combat.stages import Blow
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.files.model import About, Flag, Model, Several, between, one_of
from designer.fleet.ship import Ship, Status
from designer.games.game import Face, Game, Reference
from designer.games.shooting import Aiming, Shooting, Shot
from designer.games.symbols import house_rules, kinds_aboard, symbol_of
from designer.layout.blocks import Beside, Figures, Flow, Section, WriteIns
from designer.layout.card import Need, Part
from designer.layout.chart import LocationChart
from designer.layout.field import Field, Fitting
from designer.layout.shields import Shielded
from designer.layout.symbols import Mount, Ring
from designer.layout.table import Table
from designer.layout.text import Paragraph
from designer.layout.tracks import Rows, Run
from designer.rules.appraisal import Survey, Track
from designer.rules.arcs import Compass
from designer.rules.chart import ChartRule, RowRule, chart_of
from designer.rules.design import Design
from designer.rules.formula import FormulaField
from designer.rules.model import Price, Rules, SystemRule
from designer.rules.systems import Spec
from designer.rules.worksheet import Worksheet

__all__ = [
    "About",
    "Aiming",
    "Beside",
    "Blow",
    "ChartRule",
    "Compass",
    "Design",
    "Dice",
    "Face",
    "Field",
    "Figures",
    "Fitting",
    "Flag",
    "Flow",
    "FormulaField",
    "Game",
    "LocationChart",
    "Model",
    "Mount",
    "Need",
    "Paragraph",
    "Part",
    "Price",
    "Reference",
    "Ring",
    "RowRule",
    "Rows",
    "Rules",
    "Run",
    "Section",
    "Several",
    "Shielded",
    "Ship",
    "Shooting",
    "Shot",
    "Spec",
    "Status",
    "Survey",
    "SystemRule",
    "Table",
    "Track",
    "Worksheet",
    "Wounds",
    "WriteIns",
    "between",
    "chart_of",
    "house_rules",
    "kinds_aboard",
    "one_of",
    "symbol_of",
]
