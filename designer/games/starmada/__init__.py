"""Starmada, Unity edition, by Majestic Twelve Games."""

import re
from collections.abc import Sequence
from pathlib import Path

from designer.combat.rules import Combat
from designer.games.foreign import ForeignFormat
from designer.games.game import Game
from designer.games.starmada import card, construction
from designer.games.starmada.batteries import spelt_out
from designer.games.starmada.damage import StarmadaDamage
from designer.games.starmada.model import GameRules, ShipDesign
from designer.games.starmada.notation import BATTERIES
from designer.games.starmada.turn import StarmadaTurn
from designer.games.starmada.weapons import StarmadaWeapons, weapon_kinds


def _foreign() -> Sequence[ForeignFormat]:
    from designer.games.starmada.drake import reader, writer

    return [
        ForeignFormat(
            name="drake",
            suffix=".txt",
            title="Drake notation",
            use="for Starmada’s forum",
            read=reader.read,
            is_loose=True,
            write=writer.write,
            cautions=writer.cautions,
        )
    ]


GAME = Game(
    title="Starmada",
    maker="Majestic Twelve Games",
    folder=Path(__file__).parent,
    design=ShipDesign,
    rules=GameRules,
    survey=construction.survey,
    face=card.face,
    edition="unity",
    budget="space",
    sizes=("hull", range(1, 201)),
    orders=("order", "speed"),
    status=construction.status,
    reference=card.reference,
    counters=card.counters,
    strips=card.strips,
    assemblies=BATTERIES,
    foreign=_foreign,
    spelt_out=spelt_out,
    is_mount=re.compile(r".+ [A-L]+").fullmatch,
    combat=Combat(StarmadaWeapons(), StarmadaDamage(), StarmadaTurn()),
    armoury=weapon_kinds,
    stated_keys=("tracks", "loss_limits"),
    fleet_keys=("weapons",),
)
