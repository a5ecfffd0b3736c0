"""What a rules file can say of how a Full Thrust weapon fires."""

from typing import Annotated, Self

from pydantic import model_validator

from designer.files.model import (
    About,
    Count,
    Flag,
    Keyword,
    Line,
    Model,
    Parsed,
    Prose,
    Several,
    Signed,
    one_of,
    within,
)
from designer.rules.formula import Formula, FormulaField, Uses
from designer.rules.house_rules import SHIPS, HouseFire
from designer.rules.model import ONE, ZERO, DieFace, SixFaces
from designer.text.parsing import is_number, parse_int

FIGHTERS = "fighters"
GUNBOATS = "gunboats"
CRAFT = (FIGHTERS, GUNBOATS)
THREATS = (*CRAFT, "salvo", "missile", "heavy-missile", "bolt")
SIX = frozenset({6})  # the roll that a beam's die, or point defence's, is made again on
DECOYS = ("stealth", "holofield", "cloak")
_ROLLED_HITS = ("d6", "d3", "class")
VOLLEY_NAMES = (  # what a formula may ask about one attack
    "band", "screens", "advanced", "armour", "holofield", "strength", "sensors", "velocity",
    "target_mass", "field", *SHIPS,
)  # fmt: skip
GUARD_NAMES = ("threat", "distance", "heavy", "light", "craft")  # and about point defence


def _hit(value: object) -> int | str:
    if is_number(value):
        return within(parse_int(value), 0, 100)
    return str(one_of(*_ROLLED_HITS).parser(value))


class Fire(HouseFire):
    """One way of firing at a ship. Its formulas may use `band`, which counts from 0."""

    when: Annotated[
        FormulaField, Uses(), About("Whether a weapon with these options can fire this way")
    ] = ONE
    mode: Annotated[Line, About("A letter or word for this way, in the card's table")] = ""
    together: Annotated[Flag, About("It fires along with the weapon's other ways")] = False
    band: Annotated[FormulaField, Uses(), About("The length of a range band")]
    bands: Annotated[FormulaField, Uses(), About("How many bands there are")] = ONE
    nearest: Annotated[Count, About("The least range at which it can hit")] = 0
    dice: Annotated[
        FormulaField,
        Uses("band", "craft"),
        About("The dice in a band, in which band counts from 0: a beam's is size - band"),
    ] = ONE
    power: Annotated[
        FormulaField | None,
        Uses("band", "craft"),
        About("What each die costs in a band, if dice are bought with power"),
    ] = None
    to_hit: Annotated[
        Several[DieFace], About("The roll needed in each band. With 1, none is made")
    ] = ()
    then_dice: Annotated[
        FormulaField | None, Uses("band", "craft"), About("The beam dice that each such hit rolls")
    ] = None
    scores: Annotated[
        SixFaces | None,
        About("The hits for each face. With none of this, score and to_hit, it scores as a beam"),
    ] = None
    score: Annotated[
        FormulaField | None,
        Uses(*VOLLEY_NAMES, "face"),
        About("The hits for a face, as a formula"),
    ] = None
    modifier: Annotated[
        FormulaField, Uses(*VOLLEY_NAMES), About("Added to each die, but not to a re-roll")
    ] = ZERO
    screens: Annotated[Flag, About("Whether screens count")] = True
    advanced_screens: Annotated[Flag, About("Advanced screens count, though others do not")] = False
    fooled_by: Annotated[
        Several[Annotated[str, one_of(*DECOYS)]], About("The other defences that work against it")
    ] = DECOYS
    six: Annotated[
        str, one_of("nothing", "reroll", "arc"), About("What a 6 does besides scoring")
    ] = "nothing"
    hit: Annotated[
        int | str,
        Parsed(_hit, "whole", "choice", low=0, high=100, choices=_ROLLED_HITS),
        About("Each hit's damage"),
    ] = 1
    hit_dice: Annotated[
        FormulaField, Uses(*VOLLEY_NAMES), About("How many dice each hit rolls for its damage")
    ] = ONE
    damage: Annotated[
        FormulaField | None,
        Uses(*VOLLEY_NAMES, "roll"),
        About("What that roll, or fixed hit, comes to"),
    ] = None
    lump: Annotated[Flag, About("A die's score is one hit, of that much damage")] = False
    blast: Annotated[Flag, About("The dice that point defence leaves it are one hit")] = False
    armour: Annotated[
        str, one_of("first", "half", "one", "none"), About("How much of each hit armour can take")
    ] = "first"
    threat: Annotated[
        Annotated[str, one_of(*THREATS)] | None, About("What point defence takes it for")
    ] = None
    locks_on: Annotated[
        Count, About("How near its marker must end, before stealth and jamming; 0 for none")
    ] = 0
    spreads: Annotated[
        FormulaField | None,
        Uses(*VOLLEY_NAMES, "apart"),
        About("How much of its strength reaches a ship that is so far apart from the target"),
    ] = None
    on_craft: Annotated[
        str,
        one_of("die", "hits", "damage"),
        About("What kills craft: a die for the weapon, each of its hits, or each point of damage"),
    ] = "die"
    burns_out: Annotated[
        Flag, About("Two 1s wreck it. If it has only one die, a 1 is rolled again for that")
    ] = False
    backfire: Annotated[Count, About("The dice of damage that its own hull takes")] = 0
    knocks_out: Annotated[
        FormulaField,
        Uses(*VOLLEY_NAMES),
        About("The roll that puts out the system aimed at; 0 for none"),
    ] = ZERO
    tests: Annotated[
        FormulaField | None,
        Uses(*VOLLEY_NAMES, "hits"),
        About("Each hit tests a system, which fails on this for so many hits"),
    ] = None
    reaches: Annotated[Several[Keyword], About("The systems that those tests can be put on")] = ()
    surge: Annotated[
        FormulaField | None,
        Uses(*VOLLEY_NAMES, "face"),
        About("The roll on which every system fails, for a face; 0 for none"),
    ] = None
    control: Annotated[
        str, one_of("shared", "own", "none"), About("Its need of a fire control")
    ] = "shared"
    needs: Annotated[Keyword | None, About("An option that one of its fire controls must have")] = (
        None
    )
    biomass: Annotated[Count, About("The biomass that each shot uses")] = 0
    by_default: Annotated[Flag, About("An attack fires it without being told to")] = True
    alone: Annotated[Flag, About("The ship can fire nothing else in that turn")] = False
    endurance: Annotated[Count, About("How much of a group's endurance an attack uses")] = 0
    once: Annotated[Flag, About("A group can make this attack only once")] = False
    reload: Annotated[Count, About("The turns for which it cannot fire, after it has")] = 0
    left: Annotated[Prose, About("What an attack leaves to the players")] = ""
    listed: Annotated[Flag, About("It has a row in the card's table")] = True

    @model_validator(mode="after")
    def _repeats_in_one_way(self) -> Self:
        if self.again and self.six == "reroll":
            raise ValueError('has both "again" and "six: reroll". Remove one')
        return self

    @property
    def idle_keys(self) -> tuple[str, ...]:
        """Screens change only beam dice, and formulas that name them."""
        formulas = (self.score, self.modifier, self.hit_dice, self.damage)
        names_screens = any(formula and "screens" in formula.names for formula in formulas)
        rolls_beam_dice = self.then_dice or not (self.to_hit or self.scores or self.score)
        return () if rolls_beam_dice or names_screens else ("screens",)

    @property
    def is_aimed_gun(self) -> bool:
        """Whether it strikes at once, under a fire control."""
        return self.control != "none" and not self.threat

    @property
    def buys_dice(self) -> bool:
        """Whether it rolls as many dice as its power pays for."""
        return bool(self.power) and not self.to_hit


class FireAstern(Model):
    """What one level of sensors lets guns do through the aft arc."""

    reach: Annotated[Count, About("How far they can fire")]
    modifier: Annotated[Signed, About("Added to each die, but not to a re-roll")] = 0
    least: Annotated[DieFace, About("The least roll that can score")] = 1
    least_reroll: Annotated[DieFace, About("The same, for a re-roll")] = 1


class Defence(Model):
    """How something fires at craft and missiles. Its formulas may use `threat` and `distance`."""

    against: Annotated[
        FormulaField, Uses(*GUARD_NAMES), About("Whether it can fire at that threat")
    ] = ONE
    reach: Annotated[FormulaField, Uses(), About("How far away it can fire at craft")] = Formula(
        "6"
    )
    needs_control: Annotated[Flag, About("Its ship must have a working fire control")] = False
    dice: Annotated[FormulaField, Uses(*GUARD_NAMES), About("How many dice it rolls")] = ONE
    kills: Annotated[
        FormulaField,
        Uses(*GUARD_NAMES, "face", "screened"),
        About("What a face kills"),
    ]
    modifier: Annotated[
        FormulaField, Uses(*GUARD_NAMES), About("Added to each die, but not to a re-roll")
    ] = ZERO
    plain: Annotated[Flag, About("Heavy and light craft add nothing to its dice")] = False
    rerolls: Annotated[FormulaField, Uses(*GUARD_NAMES), About("Whether a 6 rolls again")] = ZERO
    mishap: Annotated[
        FormulaField, Uses("face"), About("The damage that a face does to a friend it covers")
    ] = ZERO
    risk: Annotated[
        FormulaField,
        Uses(*GUARD_NAMES),
        About("After each kill, the roll that costs the group one of its own; 0 for none"),
    ] = ZERO
    biomass: Annotated[Count, About("The biomass that each shot uses")] = 0
    by_default: Annotated[Flag, About("It defends its ship without being told to")] = False
