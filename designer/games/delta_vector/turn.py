"""What a Delta Vector ship keeps from turn to turn."""

from collections.abc import Iterable

from designer.combat.turn_rules import FASTEST, Dial, TurnRules
from designer.games.delta_vector.model import GameRules, ShipDesign, Vessel


class VectorTurn(TurnRules[ShipDesign, GameRules]):
    """A ship keeps only its speed, and every row of its chart counts towards its health."""

    def dials(self, ship: Vessel) -> list[Dial]:
        return [Dial("speed", "Speed", high=FASTEST)]

    def health_tracks(self, ship: Vessel) -> Iterable[str]:
        return ship.appraisal.survey.tracks
