"""Delta Vector, a homebrew from the blog of that name."""

from pathlib import Path

from designer.games.delta_vector import card, combat, condition, construction, weapons
from designer.games.delta_vector.model import GameRules, ShipDesign
from designer.games.game import Game

GAME = Game(
    title="Delta Vector",
    maker="the Delta Vector blog",
    folder=Path(__file__).parent,
    design=ShipDesign,
    rules=GameRules,
    survey=construction.survey,
    face=card.face,
    heading=lambda rule: "Weapons" if rule.family else "Modules",
    reach=lambda spec, rules: str(gun.range) if (gun := weapons.gun(spec, rules)) else "",
    budget="slots",
    sizes=("size", ("corvette", "frigate", "destroyer", "cruiser", "carrier")),
    status=condition.status,
    counters=card.counters,
    reference=card.reference,
    reminders=("idle-shields",),
    combat=combat.COMBAT,
)
