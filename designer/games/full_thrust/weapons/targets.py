"""What an attack needs to know of its target, as a player gives it or as a record has it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from designer import limits
from designer.combat.attack import Attack, RolledVolley, Volley, WeaponGroup
from designer.combat.options import Aim, FiguredTarget
from designer.combat.stand_ins import weapon_catalogue
from designer.files.model import About, Count, Flag, Line, Parsed, Several, one_line, within
from designer.files.tree import as_list
from designer.findings import input_error
from designer.fleet.system_totals import own_figures, system_totals
from designer.games.full_thrust.damage.armour import Health
from designer.games.full_thrust.events import ShipWounds
from designer.games.full_thrust.model import GameRules, ShipDesign, Vessel
from designer.games.full_thrust.weapons.armament import defence_of
from designer.games.full_thrust.weapons.model import FIGHTERS, Defence, FireAstern
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.parsing import parse_int

_USUAL_SENSORS = 2
_MOST_STEALTH = 2


def _split(value: object, separator: str) -> list[str]:
    parts = []
    for item in as_list(value):
        parts += one_line(item).split(separator)
    return parts


def _layers(value: object) -> tuple[int, ...]:
    return tuple(within(parse_int(part), 0, limits.SIZE) for part in _split(value, "/"))


def _entries(value: object) -> tuple[str, ...]:
    return tuple(part.strip() for part in _split(value, "+"))


class ScreenedTarget(FiguredTarget):
    """A ship's defences, and what it has left if the player cares to say."""

    screens: Annotated[Count, About("Its level of screens")] = 0
    advanced: Annotated[Flag, About("They are advanced screens")] = False
    armour: Annotated[
        tuple[int, ...],
        Parsed(_layers, "whole", "notation"),
        About("Its armour boxes that are left; or each layer's from the outside in, as 4/6"),
    ] = ()
    hull: Annotated[Count | None, About("Its hull boxes that are left")] = None
    pds: Annotated[Count, About("How many PDS defend it")] = 0
    guns: Annotated[
        tuple[str, ...],
        Parsed(_entries, "notation"),
        About("Whatever else defends it, joined by +, as 2x beam-1+scattergun"),
    ] = ()
    shroud: Annotated[Flag, About("Its vapour shroud is out")] = False
    stealth: Annotated[Count, About("Its level of stealth")] = 0
    stealth_field: Annotated[Flag, About("Some of that is from a stealth field")] = False
    holofield: Annotated[Flag, About("It has a holofield")] = False
    ecm: Annotated[Count, About("Its levels of ECM, against craft")] = 0
    cloak: Annotated[Flag, About("Its cloaking device is on")] = False
    reflex: Annotated[Flag, About("Its reflex field is on")] = False
    rear: Annotated[Flag, About("It is hit from astern, under the optional rule")] = False
    morale: Annotated[Flag, About("Fighters that attack it test morale after losses")] = False
    velocity: Annotated[Count | None, About("Its velocity, for a gravitic gun")] = None
    mass: Annotated[Count | None, About("Its mass, for a singularity")] = None
    apart: Annotated[
        tuple[int, ...],
        Parsed(_layers, "whole", "notation"),
        About("How far from it each of the ships that are near is, for a blast, as 1/3"),
    ] = ()
    fighters: Annotated[Count | None, About("It is a group of so many craft")] = None
    type: Annotated[Line, About("The type of that group, such as heavy")] = FIGHTERS

    @property
    def is_alive(self) -> bool:
        """Whether it is still there to be hit."""
        return self.hull != 0

    @property
    def health(self) -> Health:
        """Its boxes. With its hull not given, the hull counts down from 0."""
        return Health(self.armour, self.hull or 0)

    @property
    def stealth_level(self) -> int:
        """As much of its stealth as counts. None does under a cloak."""
        return 0 if self.cloak else min(self.stealth, _MOST_STEALTH)

    @property
    def has_field(self) -> bool:
        """Whether a field of any kind is up."""
        return self.holofield or self.stealth_field or self.cloak or self.reflex or self.shroud


class ArcingAim(Aim):
    """The target, and the ships that lightning can leap to from it."""

    target: Annotated[ScreenedTarget, About("The ship that is fired at")] = Field(
        default_factory=ScreenedTarget.model_construct
    )
    near: Annotated[
        Several[ScreenedTarget], About("Ships that arc dice, a blast or a leap can reach")
    ] = ()
    sensors: Annotated[Count, About("The firer's level of sensors, for a needle beam")] = (
        _USUAL_SENSORS
    )


class Defender(NamedTuple):
    """One weapon or group that can fire at craft and missiles."""

    spec: Spec
    rule: Defence
    strength: int | None = None  # of a group that may have lost craft
    key: str = ""  # if it is on a ship's record
    lost: frozenset[int] = frozenset()  # the places of those craft, if they are known


class Situation(NamedTuple):
    """All that an attack's weapons need to know of what they are fired at."""

    target: ScreenedTarget
    near: Sequence[ScreenedTarget] = ()
    sensors: int = _USUAL_SENSORS  # the firer's
    defenders: Sequence[Defender] = ()
    craft: Spec | None = None  # if the target is a group, and not a ship
    craft_fire_back: bool = True  # a group fires only once in a turn
    craft_are_spent: bool = False  # it has no endurance left
    astern: FireAstern | None = None  # if the firer's sensors let its guns fire astern
    friends: Collection[str] = ()  # the names of the ships near that are on the firer's side
    firer_figures: Mapping[str, int] = {}  # those of the authors' own

    @classmethod
    def of(
        cls,
        book: Rulebook[GameRules],
        target: ScreenedTarget,
        near: Sequence[ScreenedTarget],
        sensors: int,
        own_defenders: Sequence[Defender] = (),
    ) -> "Situation":
        """Return the situation, with whatever the target's figures name looked up in its rules."""
        names = [ship.name for ship in (target, *near)]
        if len(set(names)) < len(names):
            message = "two ships in this attack have the same name. Tell them apart."
            raise input_error("bad-target", message)
        if target.fighters is not None:
            catalogue = weapon_catalogue(book)
            named = catalogue.read_or_none(target.type)
            _, craft = named or catalogue.read(f"{FIGHTERS} {target.type}")
            return cls(target, near, sensors, craft=craft)
        if target.shroud:  # nothing fires out of it
            return cls(target, near, sensors)
        defenders = _defenders_named(f"{target.pds}x pds", book) if target.pds else []
        defenders += own_defenders
        for entry in target.guns:
            defenders += _defenders_named(entry, book)
        return cls(target, near, sensors, defenders)


ShipAttack = Attack[ShipDesign, GameRules, ArcingAim]
Group = WeaponGroup[GameRules, Spec, Situation]
PlannedVolley = Volley[GameRules, Spec, Situation]
FiredVolley = RolledVolley[GameRules, Spec, Situation]


def _defenders_named(text: str, book: Rulebook[GameRules]) -> list[Defender]:
    entry, _, strength = text.partition(" strength=")
    count, spec = weapon_catalogue(book).read(entry)
    rule = defence_of(spec, book.rules)
    if not rule or not (strength or "0").isdecimal():
        problem = f"{text} cannot defend a ship."
        advice = "Name point defence, or a weapon that serves as it."
        raise input_error("bad-target", f"{problem} {advice}")
    return [Defender(spec, rule, int(strength) if strength else None)] * count


def health_of(ship: Vessel) -> Health:
    """Return the boxes that a ship has left."""
    tracks = ship.appraisal.survey.tracks
    lost_armour = ship.struck("armour")
    layers = [
        len(boxes) - len(lost_armour.intersection(boxes)) for boxes in tracks["armour"].row_boxes
    ]
    return Health(tuple(layers), hull=tracks["hull"].boxes - len(ship.struck("hull")))


def figures_of(wounds: ShipWounds) -> dict[str, Any]:
    """Return the figures of a target that follow from its design and its record."""
    ship = wounds.before
    totals = system_totals(ship)
    health = health_of(wounds.ship)  # boxes are marked at once, even when their effect waits
    rows_lost = ship.appraisal.survey.tracks["hull"].rows_lost(ship.damage.on("hull"))
    stealth = {"level": ship.design.stealth, "rows": rows_lost}
    return {
        "screens": min(totals["screens"], ship.rules.most_screens),
        "advanced": bool(totals["advanced"]),
        "armour": health.layers,
        "hull": health.hull,
        "stealth": totals["stealth"] + ship.rules.patterns.stealth_left.whole(stealth, 0),
        "stealth_field": bool(totals["stealth"]),
        "holofield": bool(totals["holofield"]),
        "ecm": totals["ecm"],
        "mass": ship.design.mass,
        "figures": own_figures(ship),
    }
