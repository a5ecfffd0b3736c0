"""Starmada, Unity edition, by Majestic Twelve Games."""

import re
from pathlib import Path

from designer.combat.rules import Combat
from designer.games.game import Game
from designer.games.starmada import card, construction
from designer.games.starmada.batteries import inline_weapons
from designer.games.starmada.damage import StarmadaDamage
from designer.games.starmada.model import GameRules, ShipDesign
from designer.games.starmada.notation import BATTERIES
from designer.games.starmada.table import StarmadaTable
from designer.games.starmada.turn import StarmadaTurn
from designer.games.starmada.weapons import StarmadaWeapons, weapon_kinds
from designer.games.starmada.words import TraitWords

_CARD_PARTS = ("plan", "chart", "munitions", "orders", "weapons", "traits", "house-rules")

GAME = Game(
    title="Starmada",
    maker="Majestic Twelve Games",
    folder=Path(__file__).parent,
    design=ShipDesign,
    rules=GameRules,
    survey=construction.survey,
    face=card.face,
    card_parts=lambda _: _CARD_PARTS,
    edition="unity",
    budget="space",
    sizes=("hull", range(1, 201)),
    orders=("order", "speed"),
    status=construction.status,
    reference=card.reference,
    counters=card.counters,
    strips=card.strips,
    assemblies=BATTERIES,
    foreign=("drake",),
    spelt_out=inline_weapons,
    is_mount=re.compile(r".+ [A-L]+").fullmatch,
    weapon_words=TraitWords,
    combat=Combat(StarmadaWeapons(), StarmadaDamage(), StarmadaTurn(), StarmadaTable()),
    armoury=weapon_kinds,
    stated_keys=("tracks", "loss_limits"),
    fleet_keys=("weapons",),
)
