"""What a Starmada ship keeps from turn to turn: its speed, and the waits of its slow weapons."""

from collections.abc import Iterator

from designer.combat.turn_rules import FASTEST, Dial, TurnRules, reload_dial
from designer.games.starmada.batteries import ship_guns
from designer.games.starmada.model import SLOW, GameRules, ShipDesign, Vessel
from designer.games.starmada.weapons import flights


class StarmadaTurn(TurnRules[ShipDesign, GameRules]):
    """All gunfire in a turn happens at once."""

    order_example = "2P3"

    def is_simultaneous(self, ship: Vessel) -> bool:
        return True

    def outlives_ship(self, ship: Vessel, weapon: str) -> bool:
        return weapon in flights(ship)

    def dials(self, ship: Vessel) -> Iterator[Dial]:
        yield Dial("speed", "Speed", high=FASTEST)
        for gun in ship_guns(ship):
            if SLOW in gun.traits:
                for key, _ in gun.mounts:
                    yield reload_dial(key, turns=1)
