"""How Full Thrust is fought: the procedures of the other modules here, gathered."""

from designer.games.combat import Combat
from designer.games.full_thrust import (
    arsenal,
    engagement,
    forecasts,
    gunnery,
    mending,
    targets,
    thresholds,
    upkeep,
)

COMBAT = Combat(
    hits=thresholds.PiercingHits,
    aim=targets.ArcingAim,
    damage=thresholds.damage,
    fire=gunnery.fire,
    forecast=forecasts.forecast,
    arsenal=arsenal.arsenal,
    engage=engagement.engage,
    prospect=engagement.prospect,
    declares=("arc", "at", "near", "defenders", "power", "strength", "mode"),
    end_turn=mending.end_turn,
    firepower=forecasts.firepower,
    left_out=forecasts.left_out,
    survival=thresholds.survival,
    after_battle=mending.after_battle,
    follow=thresholds.follow,
    upkeep=upkeep.UPKEEP,
    asks=("shroud", "cloak", "reflex", "rear", "morale"),
    aims=upkeep.aims,
    guards=upkeep.guards,
    reaches_others=upkeep.reaches_others,
    range_step=6,
    assumes=(
        "Targets have no screens or point defence, one-shot weapons fire, "
        "and armour takes damage first."
    ),
)
