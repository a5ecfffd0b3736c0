"""What stands on the table: ships, and groups of craft."""

from dataclasses import dataclass

from designer.analysis.gunnery import Weapon
from designer.combat.moves import Motion
from designer.fleet.ship import Ship
from designer.trials.profiles import Armament, Profile, vital_boxes

_FOCUS = 0.65  # how far a ship's priority goes by the health that it has left


@dataclass(eq=False)
class Piece:
    """A ship on the table."""

    key: str
    side: int
    profile: Profile
    ship: Ship  # as it now is
    motion: Motion
    armament: Armament
    armed_as: Ship  # as it was when `armament` was worked out, which is how it fights
    health: float  # about how much more damage it can take
    is_alive: bool = True
    harm_done: float = 0  # in points of the enemy's price
    harm_taken: float = 0

    @property
    def priority(self) -> float:
        """What a point of damage to it is worth. That rises as it nears its end."""
        return self.profile.price / ((1 - _FOCUS) * self.profile.toughness + _FOCUS * self.health)

    def take(self, damage: int, firer: "Piece") -> None:
        """Note a hit, and credit its firer with a share of the price. A kill gets the rest."""
        price, toughness = self.profile.price, self.profile.toughness
        # However much its shields have stopped, it has still to lose its own boxes.
        boxes_left, boxes = vital_boxes(self.ship)
        self.health = max(self.health - damage, boxes_left * min(1, toughness / max(boxes, 1)), 0.5)
        lost = price * (1 - self.health / toughness) if self.is_alive else price
        harm = max(0, lost - self.harm_taken)
        self.harm_taken += harm
        firer.harm_done += harm if firer.side != self.side else -harm


@dataclass(eq=False)
class Group:
    """A group of craft in flight."""

    carrier: Piece
    weapon: Weapon
    position: complex
    has_struck: bool = False
    is_spent: bool = False
