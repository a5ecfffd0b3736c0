"""Talon, by GMT Games."""

from pathlib import Path

from designer.combat.rules import Combat
from designer.games.game import Game
from designer.games.talon import card, construction
from designer.games.talon.damage import TalonDamage
from designer.games.talon.model import COMPASS, GameRules, ShipDesign, rule_of
from designer.games.talon.table import TalonTable
from designer.games.talon.turn import TalonTurn
from designer.games.talon.weapons import TalonWeapons
from designer.games.talon.words import TalonWords

_CARD_PARTS = ("plan", "hull", "power-curve", "impulses", "criticals", "weapons", "house-rules")

GAME = Game(
    title="Talon",
    maker="GMT Games",
    folder=Path(__file__).parent,
    design=ShipDesign,
    rules=GameRules,
    survey=construction.survey,
    face=card.face,
    card_parts=lambda _: _CARD_PARTS,
    compass=COMPASS,
    faction="terran",
    reach=lambda spec, _: str(max(rule_of(spec).fire, default="")),
    status=construction.status,
    counters=card.counters,
    reference=card.reference,
    weapon_words=TalonWords,
    combat=Combat(TalonWeapons(), TalonDamage(), TalonTurn(), TalonTable()),
)
