"""What a Starmada design and its rules files can say."""

import re
from collections.abc import Sequence
from itertools import count
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from designer.files.model import (
    About,
    Amount,
    Flag,
    Keyword,
    Line,
    Model,
    Notation,
    Parsed,
    Prose,
    Several,
    Signed,
    between,
    one_line,
    one_of,
    within,
)
from designer.files.tree import as_list, place_of, text_at, tree_at
from designer.findings import Place
from designer.fleet.ship import Ship
from designer.rules.chart import ChartRule, RowRule
from designer.rules.design import Design
from designer.rules.formula import SHIP, FormulaField, Uses
from designer.rules.house_rules import Gives, HouseFire
from designer.rules.model import ZERO, Price, Rules, SystemRule
from designer.rules.systems import Spec
from designer.rules.worksheet import Worksheet
from designer.text.parsing import parse_int
from designer.text.words import quoted

# Where each 60° arc starts, clockwise from the bow.
ARCS = dict(
    zip("ABCDEFGHIJKL", (300, 0, 240, 60, 180, 120, 330, 270, 30, 210, 90, 150), strict=True)
)
RINGS = (tuple("BDFECA"), 30), (tuple("GIKLJH"), 0)  # each set clockwise, and its first bearing
SECTORS = {arc: (start, (start + 30) % 360) for arc, start in ARCS.items()}  # its two halves
SLOW = "slow"  # the trait of a weapon that cannot fire in two turns running
BANDS = ("short", "medium", "long")
FACINGS = {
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
MOST_OF_A_FIGURE = 20  # of a weapon's ROF, IMP or DMG
Few = Annotated[int, between(1, MOST_OF_A_FIGURE)]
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


def parse_bank(value: object) -> Bank:
    """Parse a bank as a file writes it, such as `2AB`."""
    text = one_line(value).upper().replace(" ", "")
    match = re.fullmatch(r"(?:([0-9]+)[X×]?)?([A-Z]{1,30})([0-9]?)", text)
    if not match:
        raise ValueError(f"should be mounts and arcs such as 2AB, not {quoted(value)}")
    return Bank(
        mounts=within(int(match[1] or 1), 1, 100),
        arcs=match[2],
        barrels=within(int(match[3] or 1), 1, 4),
        place=place_of(value),
    )


_BANK = Notation(
    read=lambda value: {
        key: getattr(parse_bank(value), key) for key in ("mounts", "arcs", "barrels")
    },
    write=lambda mounts, arcs, barrels: str(Bank(mounts, "".join(sorted(arcs)), barrels, Place())),
    numbers=(("mounts", 1, 100), ("barrels", 1, 4)),
    rings=RINGS,
)


def _new_battery(batteries: Sequence[object]) -> dict[str, object]:
    """Return a plain gun that fires ahead, under a name that none of these batteries has."""
    taken = {str(battery.get("name")) for battery in batteries if isinstance(battery, dict)}
    names = (f"Battery {number}" for number in count(len(batteries) + 1))
    return {"name": next(name for name in names if name not in taken), "range": 6, "banks": ["AB"]}


def split_banks(value: object) -> Sequence[object]:
    """Split text into banks at spaces, commas and brackets, as in a printed `[AC] [BD]`."""
    banks: list[object] = []
    for item in as_list(value):
        if not isinstance(item, str):
            banks += as_list(item)
            continue
        text = re.sub(r"(?<!\w)([0-9]+)\s*[xX×]?\s*(?=[A-Za-z])", r"\1", item)
        parts = re.findall(r"[^\s,;\[\]]+", re.sub(r"\s+(?=[0-9]$)", "", text.strip()))
        banks += [text_at(part, place_of(item)) for part in parts] or [item]
    items: Sequence[object] = tree_at(banks, place_of(value))
    return items


def _accuracy(value: object) -> int:
    return within(parse_int(one_line(value).removesuffix("+")), 2, 6)


def _labels(value: object) -> tuple[int, ...]:
    parts = re.split(r"[\s,–-]+", " ".join(map(str, as_list(value))).strip())
    within(len(parts), 1, 200)
    return tuple(within(parse_int(part), 0, 999) for part in parts)


class Weapon(Model):
    """A weapon's figures and traits."""

    name: Annotated[Line, About("What it is called")] = ""
    range: Annotated[
        Annotated[int, between(1, 99)] | None, About("Its longest range, in hexes")
    ] = None
    rof: Annotated[Few, About("Attack dice for each weapon", label="ROF")] = 1
    acc: Annotated[
        int,
        Parsed(_accuracy, "whole", "notation", low=2, high=6),
        About("The roll that hits, such as 4+", label="ACC"),
    ] = 4
    imp: Annotated[Few, About("Impact dice for each hit", label="IMP")] = 1
    dmg: Annotated[
        Few, About("Damage dice for each impact that beats the shields", label="DMG")
    ] = 1
    traits: Annotated[
        Several[Keyword],
        About("Its traits, by name or abbreviation", choices=lambda book: book.rules.traits),
    ] = ()
    seeking: Annotated[Flag, About("It is a seeking weapon")] = False


class Battery(Weapon):
    """A weapon, and the banks that a ship mounts it in."""

    use: Annotated[
        Line | None,
        About(
            "A weapon from the fleet's or the rules' weapons, which supplies what is left unsaid",
            label="Based on",
            choices=lambda book: book.rules.weapons,
            allowed=lambda book: bool(book.rules.weapons),
        ),
    ] = None
    banks: Annotated[
        Several[Annotated[Bank, Parsed(parse_bank, "notation"), _BANK]],
        Field(min_length=1, max_length=30),
        BeforeValidator(split_banks),
        About(
            "Its mounts: 3AB is three in arcs A and B, and BCE2 is one dual mount",
            next_item=lambda _: "AB",
        ),
    ]


class Facings(Model):
    """A ship's shield rating on each side."""

    front: Annotated[Rating, About("The rating ahead")]
    port: Annotated[Rating, About("The rating to port")]
    starboard: Annotated[Rating, About("The rating to starboard")]
    aft: Annotated[Rating, About("The rating astern")]


def _facings(value: object) -> object:
    if isinstance(value, dict):
        return {FACINGS.get(key, key): rating for key, rating in value.items()}
    ratings = value if isinstance(value, list) else re.split(r"\s*[/,]\s*|\s+", str(value).strip())
    if len(ratings) not in (1, 4):
        raise ValueError("should be one rating, or four: front, port, starboard and aft")
    if len(ratings) == 1:
        ratings = [str(within(parse_int(ratings[0]), 0, 5))] * 4
    return dict(zip(Facings.model_fields, ratings, strict=True))


class Tech(Model):
    """A design's tech level in each field."""

    engines: Annotated[Level, About("For engines")] = 0
    shields: Annotated[Level, About("For shields")] = 0
    weapons: Annotated[Level, About("For weapons")] = 0
    fighters: Annotated[Level, About("For fighters")] = 0


def _tech(value: object) -> object:
    return dict.fromkeys(Tech.model_fields, value) if isinstance(value, str) else value


def _weapons_by_name(value: object) -> object:
    """Weapons may be listed, each with its name, or keyed by their names."""
    if isinstance(value, list):
        return {str(item.get("name")) if isinstance(item, dict) else "": item for item in value}
    if not isinstance(value, dict):
        return value
    written = getattr(value, "written", {})
    return {str(written.get(key, key)): item for key, item in value.items()}


Labels = Annotated[tuple[int, ...], Parsed(_labels, "notation", "list")]


class Tracks(Model):
    """The numbers on a printed ship's tracks, which replace the computed ones."""

    hull: Annotated[Labels | None, About("The hull track")] = None
    engines: Annotated[Labels | None, About("The engines track")] = None
    weapons: Annotated[Labels | None, About("The weapons track")] = None
    shields: Annotated[Labels | None, About("The shields track")] = None


class ShipDesign(Design):
    """The keys of a Starmada design."""

    hull: Annotated[
        int,
        between(1, 200),
        About(
            "Its size, which sets the space that everything must fit in",
            high=lambda book: book.rules.most_hull,
        ),
    ]
    engines: Annotated[int, between(0, 99), About("Its engine rating")] = 0
    shields: Annotated[
        Facings,
        BeforeValidator(_facings),
        About("Its shield rating, all round or by facing", also=("whole", "notation", "list")),
    ] = Field(0, validate_default=True)
    tech: Annotated[
        Tech,
        BeforeValidator(_tech),
        About(
            "Its tech level, for everything or by field. It changes space, not the rating",
            also=("whole",),
        ),
    ] = Field(default_factory=Tech)
    batteries: Annotated[
        Several[Annotated[Battery, About("A weapon and its mounts", label="Weapon battery")]],
        Field(max_length=30),
        About("Its weapons", next_item=_new_battery),
    ] = ()
    tracks: Annotated[Tracks, About("A printed ship's own tracks, such as {engines: 5-4-2-1}")] = (
        Field(default_factory=Tracks)
    )
    loss_limits: Annotated[
        Several[Annotated[int, between(0, 999)]],
        About("A printed ship's own limits: one for each battery, and one for any equipment"),
    ] = ()


_WEAPON = ("range", "rof", "acc", "imp", "dmg")  # what a formula may ask about one


class Trait(HouseFire):
    """The rule for a weapon's trait: what it does to space, and what it can go with."""

    short: Annotated[Line, About("Its abbreviation")] = ""
    factor: Annotated[Amount, About("What it multiplies a weapon's space by")]
    late: Annotated[Flag, About("It multiplies after the seeking and Defensive additions")] = False
    range: Annotated[Flag, About("It is a range trait")] = False
    pairs: Annotated[dict[str, Amount], About("The factor for it with each other range trait")] = {}
    not_with: Annotated[Several[Keyword], About("Traits that it cannot go with")] = ()
    needs: Annotated[
        FormulaField | None, Uses(*_WEAPON), About("What must be true of the weapon")
    ] = None
    modifiers_times: Annotated[Signed, About("What it multiplies the range modifiers by")] = 1
    not_at: Annotated[
        Several[Annotated[str, one_of(*BANDS)]], About("The bands in which it cannot fire")
    ] = ()
    impact: Annotated[
        Several[Few], Field(max_length=3), About("IMP at short, medium and long range")
    ] = ()
    pierces: Annotated[Signed, About("Added to each impact die")] = 0
    ignores_shields: Annotated[Flag, About("It rolls no impact dice")] = False
    repeats: Annotated[Flag, About("A die that hits is rolled again, until it misses")] = False
    linked: Annotated[Flag, About("One attack die decides for all its weapons")] = False
    once: Annotated[Flag, About("Each mount fires once a battle")] = False
    spares_hull: Annotated[Flag, About("Its hull results do nothing")] = False
    text: Annotated[Prose, About("Its rule, for the reference page")] = ""
    left: Annotated[Prose, About("What an attack leaves to the players")] = ""


class System(SystemRule):
    """The rule for a ship's trait, equipment, munition or flight."""

    kind: Annotated[
        str,
        one_of("trait", "equipment", "munition", "flight"),
        About("How it is recorded on the card"),
    ] = "trait"
    repeats: Annotated[Flag, About("A ship may have more than one")] = False
    tech: Annotated[
        Annotated[str, one_of(*Tech.model_fields)] | None,
        About("The tech level that changes its space"),
    ] = None
    orat: Annotated[
        FormulaField, Uses(*SHIP, figures=True), About("What it adds to the offensive rating")
    ] = ZERO
    drat_plus: Annotated[Amount, About("What it adds to the defensive rating")] = 0
    drat_times: Annotated[Amount, About("What it multiplies the defensive rating by")] = 1
    weapons_times: Annotated[Amount, About("What it multiplies weapons' space by")] = 1
    to_be_hit: Annotated[Signed, About("Added to attack dice against the ship")] = 0
    downs_fighters: Annotated[Flag, About("A fighter that rolls a 1 against it is lost")] = False
    left: Annotated[Prose, About("What an attack by or on the ship leaves to the players")] = ""
    engines_times: Annotated[Amount, About("What it multiplies engines by, for the rating")] = 1
    gives: Gives = {}


class Patterns(Model):
    """The formulas for space, ratings and tracks."""

    space: Annotated[FormulaField, Uses(*SHIP), About("The space in a hull")]
    engine_factor: Annotated[FormulaField, Uses(*SHIP), About("The space of one point of engines")]
    shield_factor: Annotated[FormulaField, Uses(*SHIP), About("The space of one point of shields")]
    directional: Annotated[
        FormulaField,
        Uses(*SHIP, "front", "aft", "port", "starboard"),
        About("The rating that four facings come to"),
    ]
    weapon: Annotated[
        FormulaField, Uses(*SHIP, *_WEAPON, "accuracy"), About("The basic space of a weapon")
    ]
    seeking: Annotated[FormulaField, Uses(*SHIP, *_WEAPON, "accuracy"), About("What seeking adds")]
    defensive: Annotated[
        FormulaField, Uses(*SHIP, *_WEAPON, "accuracy"), About("What Defensive adds")
    ]
    mount: Annotated[FormulaField, Uses(*SHIP, "space"), About("The space of a mount")]
    bank: Annotated[
        FormulaField, Uses(*SHIP, "space", "mounts", "arcs"), About("The space of a bank")
    ]
    orat: Annotated[
        FormulaField, Uses(*SHIP, "space", "engines", "range"), About("A bank's offensive rating")
    ]
    drat: Annotated[FormulaField, Uses(*SHIP), About("The basic defensive rating")]
    track_boxes: Annotated[FormulaField, Uses(*SHIP, "hull"), About("The boxes of a falling track")]
    track_label: Annotated[
        FormulaField,
        Uses(*SHIP, "start", "boxes", "box", figures=True),
        About("The number in each of those boxes"),
    ]
    loss_limit: Annotated[FormulaField, Uses(*SHIP, "mounts"), About("A battery's loss limit")]


class Structure(Model):
    """The space that engines and shields take."""

    engines: Annotated[Price, Uses("tech"), About("The space of engines")]
    shields: Annotated[Price, Uses("tech"), About("The space of shields")]


class Locations(ChartRule):
    """The chart of which track a hit damages."""

    rows: Annotated[
        dict[Annotated[str, one_of(*Tracks.model_fields)], RowRule],
        About("The rolls that hit each track"),
    ]


class GameRules(Rules):
    """The keys of a Starmada rules file."""

    BUILDING_KEYS = (*Rules.BUILDING_KEYS, "most_hull", "tech", "mounts", "accuracy")
    FIGURES = ("engines", "weapons", "shields", "loss_limits")
    SHIP_FIGURES = ("ef", "sf")
    SPOKEN_NAMES = {"ef": "engine factor", "sf": "shield factor", "load": "tech factor"}

    systems: Annotated[
        dict[str, System], Uses(), About("The traits and equipment that a design may have, by name")
    ] = {}  # type: ignore[assignment]  # narrowed, and never written to
    weapons: Annotated[
        dict[str, Weapon],
        BeforeValidator(_weapons_by_name),
        About("Weapons that batteries can use, by name", also=("list",)),
    ] = {}
    most_hull: Annotated[int, between(1, 200), About("The largest hull")]
    tech: Annotated[Five, About("What each level from -2 to 2 multiplies space by")]
    mounts: Annotated[
        Several[Amount], Field(min_length=4), About("What one to four barrels multiply space by")
    ]
    accuracy: Annotated[Five, About("The factor for each accuracy from 2+ to 6+")]
    homing_accuracy: Annotated[Five, About("The same for Defensive and seeking weapons")]
    range_modifiers: Annotated[
        Several[Signed],
        Field(min_length=3, max_length=3),
        About("Added to each attack die at short, medium and long range"),
    ]
    flight: Annotated[Few, About("The fighters in a flight")]
    flight_speed: Annotated[Few, About("The hexes that a flight moves, in a trial")]
    fighter: Annotated[Weapon, About("The attack of one fighter")]
    to_hit_fighters: Annotated[Signed, About("Added to attack dice against a flight")]
    patterns: Annotated[Patterns, Uses(), About("Formulas for space, ratings and tracks")]
    structure: Annotated[Structure, Uses(), About("The space of engines and shields")]
    locations: Annotated[Locations, About("The damage chart")]
    traits: Annotated[dict[str, Trait], Uses(), About("Each weapon trait, by name")]


Sheet = Worksheet[ShipDesign, GameRules]
Vessel = Ship[ShipDesign, GameRules]


def rule_of(spec: Spec) -> System:
    """Return a system's rule, typed with this game's own keys."""
    return spec.rule_as(System)
