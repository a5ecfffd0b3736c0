"""Delta Vector, a homebrew from the blog of that name."""

from pathlib import Path

from designer.combat.rules import Combat
from designer.games.delta_vector import card, construction, guns, status
from designer.games.delta_vector.damage import VectorDamage
from designer.games.delta_vector.model import GameRules, ShipDesign
from designer.games.delta_vector.table import VectorTable
from designer.games.delta_vector.turn import VectorTurn
from designer.games.delta_vector.weapons import VectorWeapons
from designer.games.delta_vector.words import VectorWords
from designer.games.game import WEAPONS, Game

_CARD_PARTS = ("figures", "chart", "weapons", "resolution", "house-rules")

GAME = Game(
    title="Delta Vector",
    maker="the Delta Vector blog",
    folder=Path(__file__).parent,
    design=ShipDesign,
    rules=GameRules,
    survey=construction.survey,
    face=card.face,
    card_parts=lambda _: _CARD_PARTS,
    heading=lambda rule: WEAPONS if rule.family else "Modules",
    reach=guns.range_in_words,
    budget="slots",
    sizes=("size", ("corvette", "frigate", "destroyer", "cruiser", "carrier")),
    status=status.status,
    counters=card.counters,
    courses=12,
    reference=card.reference,
    reminders=("idle-shields",),
    weapon_words=VectorWords,
    combat=Combat(VectorWeapons(), VectorDamage(), VectorTurn(), VectorTable()),
)
