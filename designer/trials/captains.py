"""Captains, and the doctrines that they can be given."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.combat.moves import Handling, Move
from designer.trials import fire_plans
from designer.trials.fire_plans import FirePlan
from designer.trials.helm import Forecast, Helm
from designer.trials.pieces import Piece
from designer.trials.table import Table


@dataclass(frozen=True)
class Captain:
    """Makes the choices for all of a side's ships."""

    doctrine: str
    caution: float  # how much the fire that a ship takes counts, against the fire that it gives

    def steer(
        self,
        table: Table,
        piece: Piece,
        handling: Handling,
        enemies: Sequence[Forecast],
        fleet_range: float,
    ) -> Move:
        """Return a ship's move."""
        if len(handling.moves) == 1:
            return handling.moves[0]
        return Helm(table, piece, handling, enemies, self.caution, fleet_range).best_move()

    def plan_fire(
        self, table: Table, piece: Piece, is_last_chance: bool, is_last_phase: bool
    ) -> FirePlan:
        """Return the guns that a ship fires at each target."""
        return fire_plans.plan_fire(table, piece, is_last_chance, is_last_phase)


USUAL = Captain("trading fire", caution=0.4)
CAPTAINS = (USUAL, Captain("closing", caution=0.0), Captain("standing off", caution=0.9))
