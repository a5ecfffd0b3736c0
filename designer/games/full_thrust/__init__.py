"""Full Thrust, by Ground Zero Games: the Fleet Books and Project Continuum."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from designer.games.full_thrust import construction, loadout, status
from designer.games.full_thrust.model import COMPASS, GameRules, ShipDesign, System, Vessel
from designer.games.full_thrust.weapons.profiles import fireable_kinds, longest_range
from designer.games.game import WEAPONS, Face, Game, Marker, Reference
from designer.games.ways_of_firing import WeaponWords

if TYPE_CHECKING:
    from designer.combat.rules import Combat
    from designer.layout.look import Block


def _heading(rule: System) -> str:
    if rule.arcs.by_size or (rule.fire and not rule.defence):
        return WEAPONS
    return "Defences" if rule.defence or rule.gives or rule.role == "screen" else "Other"


# Drawing and combat are imported on first use, since most commands need neither.
def _face(ship: Vessel) -> Face:
    from designer.games.full_thrust.card import face

    return face(ship)


def _reference(ships: Sequence[Vessel]) -> Reference:
    from designer.games.full_thrust.card import reference

    return reference(ships)


def _strips(ship: Vessel) -> "Sequence[Block]":
    from designer.games.full_thrust.card import strips

    return strips(ship)


def _counters(ship: Vessel) -> Iterable[Marker]:
    from designer.games.full_thrust.counters import counters

    return counters(ship)


def _weapon_words() -> WeaponWords:
    from designer.games.full_thrust.weapons.words import FullThrustWords

    return FullThrustWords()


def _combat() -> "Combat":
    from designer.games.full_thrust.combat import COMBAT

    return COMBAT


_CARD_PARTS = ("plan", "hull", "weapons", "thrust", "craft", "traits", "house-rules")

GAME = Game(
    title="Full Thrust",
    maker="Ground Zero Games",
    folder=Path(__file__).parent,
    design=ShipDesign,
    rules=GameRules,
    survey=construction.survey,
    face=_face,
    card_parts=lambda _: _CARD_PARTS,
    compass=COMPASS,
    faction="human",
    edition="fleet-book",
    currencies={"cpv": "CPV"},
    counters=_counters,
    budget="mass",
    sizes=("mass", range(1, 5001)),
    orders=("order", "vel."),
    status=status.status,
    stow=loadout.fit_loadout,
    reminders=("empty-bay", "no-fire-control"),
    courses=12,
    reference=_reference,
    strips=_strips,
    foreign=("fleet-manager", "ftship", "list"),
    reach=longest_range,
    heading=_heading,
    armoury=fireable_kinds,
    weapon_words=_weapon_words,
    combat=_combat,
)
