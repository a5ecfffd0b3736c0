"""Like hulls on which systems are tried. They need not be legal, and all have one price."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from designer.analysis.gunnery import weapons_of
from designer.files.tree import with_keys
from designer.findings import HullboxError, errors_among
from designer.fleet.ship import Ship, ship_of_design
from designer.rules.appraisal import Appraisal
from designer.rules.price_design import appraise
from designer.trials.profiles import Profile, profiles_of

_ONE_PRICE = 100  # a battle is scored in points, which must not favour the cheaper fit
_PLAIN_HULLS = "Like hulls"


@dataclass(frozen=True)
class ProvingHull:
    """An unarmed hull of one kind, such as a screened one."""

    title: str
    design: Appraisal

    def carrying(self, entries: Sequence[str]) -> Ship:
        """Return a ship of it that has these systems too."""
        own = [str(system.spec) for system in self.design.systems]
        return ship_of_design(_changed(self.design, {"systems": [*own, *entries]}))

    def allows(self, entry: str) -> bool:
        """Return whether the rules let a ship of its faction have a system."""
        return _is_allowed(self.carrying([entry]).appraisal)

    def is_harmed_by(self, entry: str, defences: Sequence[str] = ()) -> bool:
        """Return whether a system, with nothing else to help it, can harm such a ship."""
        return self._harm(entry, defences)[0] > 0

    def share_stopped(self, weapon: str, defence: str) -> float:
        """Return about how much of a weapon's harm a defence stops, or 0 if it stops none."""
        usual, _ = self._harm(weapon, defences=())
        defended, is_shot_at = self._harm(weapon, [defence])
        if not usual:
            return 0
        return max(1 - defended / usual, 0.5 if is_shot_at else 0)

    def _harm(self, weapon: str, defences: Sequence[str]) -> tuple[float, bool]:
        """Return a weapon's best mean damage, and whether point defence can fire at it."""
        sides = profiles_of([[self.carrying([weapon])], [self.carrying(defences)]])
        (firer,), (target,) = (side.values() for side in sides)
        return _best_damage(firer, target), any(firer.defences(w, target) for w in firer.weapons)


def proving_hulls(starter: Appraisal) -> list[ProvingHull]:
    """Return the kinds of hull that the rules give, each made from the starter design."""
    weapons = {weapon.key for weapon in weapons_of(ship_of_design(starter))}
    unarmed = [str(spec) for key, spec, _ in starter.systems if key not in weapons]
    plain = _changed(starter, {"systems": unarmed, "loadout": None, "list_price": _ONE_PRICE})
    return list(_kinds_of(plain)) or [ProvingHull(_PLAIN_HULLS, plain)]


def _kinds_of(plain: Appraisal) -> Iterator[ProvingHull]:
    """An edition or a house rule may forbid what one kind has, and then it is left out."""
    for title, keys in plain.rules.proving_hulls.items():
        try:
            design = _changed(plain, keys)
        except HullboxError:
            continue
        if _is_allowed(design):
            yield ProvingHull(title.replace("-", " ").capitalize(), design)


def _is_allowed(design: Appraisal) -> bool:
    errors = errors_among(design.findings)
    return design.complete and not any(error.rule == "not-allowed" for error in errors)


def _changed(design: Appraisal, keys: Mapping[str, object]) -> Appraisal:
    return appraise(with_keys(design.node, keys), design.book, design.faction)


def _best_damage(firer: Profile, target: Profile) -> float:
    return sum(max(firer.damage(weapon, target)) for weapon in firer.weapons)
