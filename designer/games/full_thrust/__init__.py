"""Full Thrust, by Ground Zero Games: the Fleet Books and Project Continuum."""

from pathlib import Path

from designer.fleet.combat import Combat
from designer.games.full_thrust import card, condition, construction, gunnery, stowage, thresholds
from designer.games.full_thrust.model import COMPASS, GameRules, ShipDesign
from designer.games.game import Foreign, Game


def _ftship() -> Foreign:
    from designer.games.full_thrust.ftship import reader, writer

    return Foreign(reader.read, writer.write)


GAME = Game(
    title="Full Thrust",
    maker="Ground Zero Games",
    folder=Path(__file__).parent,
    design=ShipDesign,
    rules=GameRules,
    survey=construction.survey,
    face=card.face,
    compass=COMPASS,
    faction="human",
    edition="fleet-book",
    budget="mass",
    sizes=("mass", range(1, 5001)),
    orders=("order", "vel."),
    status=condition.status,
    stow=stowage.stow,
    reference=card.reference,
    strips=card.strips,
    foreign=_ftship,
    combat=Combat(
        damage=thresholds.damage,
        fire=gunnery.fire,
        forecast=gunnery.forecast,
        batteries=gunnery.batteries,
        survival=thresholds.survival,
        after_battle=thresholds.after_battle,
        target_figures=("screens", "armour", "hull"),
        choices=("pierce", "near"),
        range_step=6,
        assumes=(
            "Targets have no screens or point defence, one-shot weapons fire, "
            "and armour takes damage first."
        ),
    ),
)
