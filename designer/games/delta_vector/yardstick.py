"""What a weapon does to the rules' yardstick target, which its price goes by."""

from fractions import Fraction
from functools import lru_cache

from designer.combat.attack import Volley, WeaponGroup
from designer.combat.house_fire import house_scope, neighbours
from designer.combat.leaps import leaping
from designer.combat.odds import mean_damage
from designer.combat.options import FiguredTarget
from designer.games.delta_vector.guns import VectorAim, stages_of
from designer.games.delta_vector.model import GameRules
from designer.rules.house_rules import FIRER
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec


@lru_cache(maxsize=256)
def mean_at_yardstick(
    weapon: Spec, book: Rulebook[GameRules], firer_figures: tuple[tuple[str, int], ...]
) -> Fraction:
    """Return a weapon's mean chart rolls at close range, with any that leap to the near ships.

    The figures that its own ship's systems give count. The other ships have none.
    """
    near = (FiguredTarget.model_construct(),) * book.rules.yardstick.near
    group = WeaponGroup(weapon, 1, range=0, book=book, aim=VectorAim.model_construct(near=near))
    stages = stages_of(group, lambda _: {**house_scope(group), FIRER: dict(firer_figures)})
    return mean_damage(stages) + leaping(neighbours).mean([Volley(group, stages)])
