"""What a Starmada design and its rules files can say."""

import re
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from designer.files.model import (
    Amount,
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
from designer.files.spelling import quoted, whole
from designer.files.tree import as_list, place_of
from designer.findings import Place
from designer.fleet.ship import Ship
from designer.rules.chart import ChartRule, RowRule
from designer.rules.design import Design
from designer.rules.formula import FormulaField
from designer.rules.model import ZERO, Price, Rules, SystemRule
from designer.rules.systems import Spec
from designer.rules.worksheet import Worksheet

# Where each 60° arc starts, clockwise from the bow.
ARCS = dict(
    zip("ABCDEFGHIJKL", (300, 0, 240, 60, 180, 120, 330, 270, 30, 210, 90, 150), strict=True)
)
_FACINGS = {
    "f": "front",
    "fore": "front",
    "forward": "front",
    "p": "port",
    "left": "port",
    "s": "starboard",
    "right": "starboard",
    "a": "aft",
    "rear": "aft",
}

Rating = Annotated[int, between(0, 5)]
Level = Annotated[int, between(-2, 2)]
Few = Annotated[int, between(1, 20)]
Five = Annotated[Several[Amount], Field(min_length=5, max_length=5)]


class Bank(NamedTuple):
    """`3AB` is three mounts in arcs A and B; `BCE2` is one mount of two barrels."""

    mounts: int
    arcs: str
    barrels: int
    place: Place

    def __str__(self) -> str:
        mounts, barrels = (count if count > 1 else "" for count in (self.mounts, self.barrels))
        return f"{mounts}{self.arcs}{barrels}"


def _bank(value: object) -> Bank:
    if not (
        found := re.fullmatch(
            r"(?:([0-9]+)[X×]?)?([A-Z]{1,30})([0-9]?)", one_line(value).upper().replace(" ", "")
        )
    ):
        raise ValueError(f"should be mounts and arcs such as 2AB, not {quoted(value)}")
    return Bank(
        within(int(found[1] or 1), 1, 100),
        found[2],
        within(int(found[3] or 1), 1, 4),
        place_of(value),
    )


def _accuracy(value: object) -> int:
    return within(whole(one_line(value).removesuffix("+")), 2, 6)


def _labels(value: object) -> tuple[int, ...]:
    parts = re.split(r"[\s,–-]+", " ".join(map(str, as_list(value))).strip())
    return tuple(within(whole(part), 0, 999) for part in parts[: within(len(parts), 1, 200)])


class Weapon(Model):
    name: Line = ""
    range: Annotated[int, between(1, 99)] | None = None
    rof: Few = 1
    acc: Annotated[int, Parsed(_accuracy, "string", "integer")] = 4
    imp: Few = 1
    dmg: Few = 1
    traits: Several[Keyword] = ()
    seeking: Flag = False


class Battery(Weapon):
    use: Line | None = None
    banks: Annotated[Several[Annotated[Bank, Parsed(_bank)]], Field(min_length=1, max_length=30)]


class Facings(Model):
    front: Rating
    port: Rating
    starboard: Rating
    aft: Rating


def _facings(value: object) -> object:
    if isinstance(value, dict):
        return {_FACINGS.get(key, key): rating for key, rating in value.items()}
    ratings = value if isinstance(value, list) else re.split(r"\s*[/,]\s*|\s+", str(value).strip())
    if len(ratings) not in (1, 4):
        raise ValueError("should be one rating, or four: front, port, starboard and aft")
    if len(ratings) == 1:
        ratings = [str(within(whole(ratings[0]), 0, 5))] * 4
    return dict(zip(Facings.model_fields, ratings, strict=True))


class Tech(Model):
    engines: Level = 0
    shields: Level = 0
    weapons: Level = 0
    fighters: Level = 0


def _tech(value: object) -> object:
    return dict.fromkeys(Tech.model_fields, value) if isinstance(value, str) else value


def _by_name(value: object) -> object:
    """Weapons may be listed, each with its name, or keyed by their names."""
    if isinstance(value, list):
        return {str(item.get("name")) if isinstance(item, dict) else "": item for item in value}
    written = getattr(value, "written", {})
    return (
        {str(written.get(key, key)): item for key, item in value.items()}
        if isinstance(value, dict)
        else value
    )


Labels = Annotated[tuple[int, ...], Parsed(_labels, "array", "string")]


class Tracks(Model):
    hull: Labels | None = None
    engines: Labels | None = None
    weapons: Labels | None = None
    shields: Labels | None = None


class ShipDesign(Design):
    hull: Annotated[int, between(1, 200)]
    engines: Annotated[int, between(0, 99)] = 0
    shields: Annotated[Facings, BeforeValidator(_facings, json_schema_input_type=int | Facings)] = (
        Field("0", validate_default=True)
    )
    tech: Annotated[Tech, BeforeValidator(_tech, json_schema_input_type=int | Tech)] = Field(
        default_factory=Tech
    )
    batteries: Annotated[Several[Battery], Field(max_length=30)] = ()
    tracks: Tracks = Field(default_factory=Tracks)
    loss_limits: Several[Annotated[int, between(0, 999)]] = ()


class Trait(Model):
    short: Line = ""
    factor: Amount
    late: Flag = False
    range: Flag = False
    pairs: dict[str, Amount] = {}
    not_with: Several[Keyword] = ()
    needs: FormulaField | None = None


class System(SystemRule):
    kind: Annotated[str, one_of("trait", "equipment", "munition", "flight")] = "trait"
    repeats: Flag = False
    tech: Annotated[str, one_of(*Tech.model_fields)] | None = None
    orat: FormulaField = ZERO
    drat_plus: Amount = 0
    drat_times: Amount = 1
    weapons_times: Amount = 1
    engines_times: Amount = 1


class Patterns(Model):
    space: FormulaField
    engine_factor: FormulaField
    shield_factor: FormulaField
    directional: FormulaField
    weapon: FormulaField
    seeking: FormulaField
    defensive: FormulaField
    mount: FormulaField
    bank: FormulaField
    orat: FormulaField
    drat: FormulaField
    track_boxes: FormulaField
    track_label: FormulaField
    loss_limit: FormulaField


class Structure(Model):
    engines: Price
    shields: Price


class Locations(ChartRule):
    rows: dict[Annotated[str, one_of(*Tracks.model_fields)], RowRule]


class GameRules(Rules):
    systems: dict[str, System] = {}  # type: ignore[assignment]  # narrowed, and never written to
    weapons: Annotated[dict[str, Weapon], BeforeValidator(_by_name)] = {}
    most_hull: Annotated[int, between(1, 200)]
    tech: Five
    mounts: Annotated[Several[Amount], Field(min_length=4)]
    accuracy: Five
    homing_accuracy: Five
    range_modifiers: Annotated[Several[Signed], Field(min_length=3, max_length=3)]
    flight: Few
    patterns: Patterns
    structure: Structure
    locations: Locations
    traits: dict[str, Trait]


Sheet = Worksheet[ShipDesign, GameRules]
Vessel = Ship[ShipDesign, GameRules]


def rule_of(spec: Spec) -> System:
    return spec.rule_as(System)
