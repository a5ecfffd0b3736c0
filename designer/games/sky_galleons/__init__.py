"""Sky Galleons of Mars, by GDW, with Albert Lowe's phased movement."""

from pathlib import Path

from designer.combat.rules import Combat
from designer.games.game import Game
from designer.games.sky_galleons import card, construction
from designer.games.sky_galleons.damage import GalleonDamage
from designer.games.sky_galleons.model import COMPASS, GameRules, ShipDesign, rule_of
from designer.games.sky_galleons.table import GalleonTable
from designer.games.sky_galleons.turn import GalleonTurn
from designer.games.sky_galleons.weapons import GalleonWeapons
from designer.games.sky_galleons.words import GunWords

_CARD_PARTS = (
    "plan",
    "figures",
    "hull",
    "crew",
    "criticals",
    "phases",
    "weapons",
    "legend",
    "house-rules",
)

GAME = Game(
    title="Sky Galleons",
    maker="GDW",
    folder=Path(__file__).parent,
    design=ShipDesign,
    rules=GameRules,
    survey=construction.survey,
    face=card.face,
    card_parts=lambda _: _CARD_PARTS,
    compass=COMPASS,
    faction="british",
    currency="pounds",
    budget="tons",
    sizes=("hull", [*(f"0.{tenths}" for tenths in range(1, 10)), *range(1, 101)]),
    reach=lambda spec, _: "/".join(map(str, rule_of(spec).range)),
    status=construction.status,
    reference=card.reference,
    weapon_words=GunWords,
    combat=Combat(GalleonWeapons(), GalleonDamage(), GalleonTurn(), GalleonTable()),
)
