"""Effects that pass an attack on to the ships near its target, as leaps and blasts do."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from designer.combat.attack import RolledVolley, Volley, WeaponGroup
from designer.combat.odds import mean_damage, mean_of
from designer.combat.stages import Effect, Stage

_Group = WeaponGroup[Any, Any, Any]
_Volley = Volley[Any, Any, Any]


class PassingOn(NamedTuple):
    """One `kind` of effect. `spread` gives the volleys that it sets off at the near ships."""

    kind: Hashable
    spread: Callable[[_Group, Effect], Iterable[_Volley]]

    def volleys(self, rolled: Sequence[RolledVolley[Any, Any, Any]]) -> list[_Volley]:
        """Return the volleys that these have set off."""
        volleys: list[_Volley] = []
        for volley in rolled:
            for effect in volley.effects:
                if effect.kind is self.kind:
                    volleys += self.spread(volley.group, effect)
        return volleys

    def mean(self, volleys: Sequence[_Volley]) -> Fraction:
        """Return the mean damage of all that these volleys could set off."""
        means = (mean_of(stages, partial(self._mean_of, group)) for group, stages in volleys)
        return sum(means, Fraction(0))

    def _mean_of(self, group: _Group, stage: Stage) -> Fraction | int:
        if not (isinstance(stage, Effect) and stage.kind is self.kind):
            return 0
        return sum(mean_damage(volley.stages) for volley in self.spread(group, stage))
