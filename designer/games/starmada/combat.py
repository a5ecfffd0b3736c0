"""Starmada's procedures for fighting, gathered together."""

from designer.games.combat import Combat, attrition
from designer.games.starmada import engagement, gunnery, losses
from designer.games.starmada.model import SECTORS, Facings
from designer.games.upkeep import Upkeep

# Each twelfth of the circle, by the two arcs that overlap there.
_PLACES = tuple(
    "".join(arc for arc, halves in SECTORS.items() if start in halves)
    for start in range(0, 360, 30)
)

COMBAT = Combat(
    hits=losses.WeaponHits,
    aim=gunnery.RatedAim,
    damage=losses.damage,
    fire=gunnery.fire,
    forecast=gunnery.forecast,
    arsenal=engagement.arsenal,
    engage=engagement.engage,
    prospect=engagement.prospect,
    declares=("arc", "side", "at", "strength", "traits"),
    firepower=gunnery.firepower,
    left_out=gunnery.left_out,
    survival=attrition,
    sectors=SECTORS,
    follow=losses.follow,
    upkeep=Upkeep(dials=engagement.dials, order_example="2P3", is_simultaneous=True),
    arcs=(_PLACES, 15),
    sides=tuple(Facings.model_fields),
    aims=engagement.aims,
    range_step=3,
    assumes="Targets have no shields, and every weapon fires.",
)
