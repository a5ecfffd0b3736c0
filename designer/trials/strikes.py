"""What markers and craft have in common: choosing among targets, and striking one."""

from collections import defaultdict
from typing import NamedTuple

from designer.analysis.gunnery import Weapon
from designer.fleet.damage import Damage
from designer.trials.pieces import Piece
from designer.trials.table import Sighting

_WORTH_A_MARKER = 0.3  # of its mean damage, which a target must have room for
_TOGETHER = 1.3  # what an attack gains by joining others, since they swamp point defence


class Launch(NamedTuple):
    """How a marker was placed. It strikes whatever has since become of its ship."""

    sighting: Sighting
    record: Damage


class Strike(NamedTuple):
    """A marker or a group that has found its target."""

    firer: Piece
    weapon: Weapon
    target: Piece
    source: complex
    launch: Launch | None = None  # of a marker


class Bids:
    """The damage that a side's markers and craft are expected to do this turn, by target."""

    def __init__(self) -> None:
        self._expected: dict[Piece, float] = defaultdict(float)

    def value(self, firer: Piece, weapon: Weapon, target: Piece) -> float:
        """Return what one more attack is worth. Even a doomed target is worth a little."""
        mean = firer.profile.damage(weapon, target.profile)[0]
        room = max(0, target.health - self._expected[target])
        together = _TOGETHER if self._expected[target] else 1
        return together * target.priority * (min(mean, room) + mean / 100)

    def is_worth_a_marker(self, firer: Piece, weapon: Weapon, target: Piece) -> bool:
        """Return whether a target is large enough, and not doomed already."""
        mean = firer.profile.damage(weapon, target.profile)[0]
        return 0 < _WORTH_A_MARKER * mean <= target.health - self._expected[target]

    def add(self, firer: Piece, weapon: Weapon, target: Piece) -> None:
        """Note an attack."""
        self._expected[target] += firer.profile.damage(weapon, target.profile)[0]
