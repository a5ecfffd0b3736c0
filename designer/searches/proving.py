"""Like hulls on which systems are tried. They need not be legal, and all have one price."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from designer.analysis.gunnery import weapons_of
from designer.combat.rules import combat_of
from designer.files.shipped import is_installed
from designer.files.tree import as_list, place_of, with_keys
from designer.findings import HullboxError, errors_among
from designer.fleet.ship import Ship, ship_of_design
from designer.games.game import full_game
from designer.rules.appraisal import Appraisal
from designer.rules.price_design import appraise
from designer.rules.systems import Fitted
from designer.text.spelling import slug
from designer.trials.profiles import Profile, profiles_of

_ONE_PRICE = 100  # a battle is scored in points, which must not favour the cheaper fit
_SHARE_SHOT_DOWN = 0.5  # is assumed of point defence, since exact odds count only what is usual
_PLAIN_HULLS = "Like hulls"


@dataclass(frozen=True)
class ProvingHull:
    """An unarmed hull of one kind, such as a screened one."""

    title: str
    design: Appraisal

    def carrying(self, entries: Sequence[str]) -> Ship:
        """Return a ship of it that has these systems too."""
        return ship_of_design(with_entries(self.design, entries))

    def allows(self, entry: str) -> bool:
        """Return whether the rules let a ship of its faction have a system."""
        return _is_allowed(self.carrying([entry]).appraisal)

    def why_no_price(self, entry: str) -> str:
        """Return why battles on this hull would misjudge a system, or "" if they would not."""
        ship = self.carrying([entry])
        table = combat_of(ship.game).table
        own_keys = {system.key for system in self.design.systems}
        added = [system.spec for system in ship.appraisal.systems if system.key not in own_keys]
        reasons = (table.why_no_price(ship, spec) for spec in added)
        return next(filter(None, reasons), "")

    def harm_from(self, entry: str, defences: Sequence[str] = ()) -> float:
        """Return a rough measure of a weapon, with nothing else to help it, against such a ship."""
        return _harm(*self._duel(entry, defences))

    def damage_by_range(self, entry: str, defences: Sequence[str] = ()) -> list[float]:
        """Return a weapon's mean damage to such a ship at each range, from 0."""
        firer, target = self._duel(entry, defences)
        by_weapon = [firer.damage(weapon, target) for weapon in firer.weapons]
        return [sum(means) for means in zip_longest(*by_weapon, fillvalue=0.0)]

    def share_stopped(self, weapon: str, defence: str) -> float:
        """Return about how much of a weapon's harm a defence stops, or 0 if it stops none."""
        usual = self.harm_from(weapon)
        if not usual:
            return 0
        firer, target = self._duel(weapon, [defence])
        is_shot_at = any(firer.defences(each, target) for each in firer.weapons)
        return max(1 - _harm(firer, target) / usual, _SHARE_SHOT_DOWN if is_shot_at else 0)

    def _duel(self, weapon: str, defences: Sequence[str]) -> tuple[Profile, Profile]:
        sides = profiles_of([[self.carrying([weapon])], [self.carrying(defences)]])
        (firer,), (target,) = (side.values() for side in sides)
        return firer, target


def _harm(firer: Profile, target: Profile) -> float:
    """Reach counts, but for less than damage does."""
    by_weapon = [firer.damage(weapon, target) for weapon in firer.weapons]
    return float(sum((max(by_range) * sum(by_range)) ** 0.5 for by_range in by_weapon))


def proving_hulls(starter: Appraisal) -> list[ProvingHull]:
    """Return the kinds of hull that the rules give, each made from the starter design."""
    weapons = {str(system.spec) for system in weapons_among_systems(starter)}
    unarmed = [str(each.spec) for each in starter.listed_systems if str(each.spec) not in weapons]
    keys: dict[str, Any] = {"systems": unarmed, "loadout": None, "list_price": _ONE_PRICE}
    assemblies = full_game(starter.game).assemblies
    plain = _changed(starter, keys | ({assemblies.key: None} if assemblies else {}))
    return list(_kinds_of(plain)) or [ProvingHull(_PLAIN_HULLS, plain)]


def weapons_among_systems(design: Appraisal) -> list[Fitted]:
    """Return those of a design's systems that can fire at a ship."""
    keys = {weapon.key for weapon in weapons_of(ship_of_design(design))}
    return [system for system in design.systems if system.key in keys]


def assembly_in(entry: str, design: Appraisal) -> dict[str, Any] | None:
    """Return the keys of an entry such as `battery Lance range=12 AB`, or None for a system."""
    assemblies = full_game(design.game).assemblies
    noun, _, rest = entry.partition(" ")
    return assemblies.read(rest) if assemblies and slug(noun) == assemblies.noun else None


def with_entries(design: Appraisal, entries: Sequence[str]) -> Appraisal:
    """Return a design that has these too. Each repeat of an assembly adds its parts again."""
    keys: dict[str, list[Any]] = {"systems": [str(each.spec) for each in design.listed_systems]}
    assemblies = full_game(design.game).assemblies
    for number, (entry, count) in enumerate(Counter(entries).items()):
        assembly = assembly_in(entry, design)
        if assemblies and assembly is not None:
            parts = assembly.get(assemblies.parts, []) * count
            built = keys.setdefault(assemblies.key, as_list(design.node.get(assemblies.key)))
            built.append(assembly | {"name": f"Tried {number}", assemblies.parts: parts})
        else:
            keys["systems"] += [entry] * count
    return _changed(design, keys)


def _kinds_of(plain: Appraisal) -> Iterator[ProvingHull]:
    """An edition or a house rule may forbid what one kind has, and then it is left out."""
    for title, keys in plain.rules.proving_hulls.items():
        design = _changed(plain, keys)
        is_shipped = all(is_installed(Path(place_of(value).file)) for value in keys.values())
        if not (design.complete or is_shipped):
            raise HullboxError(errors_among(design.findings))
        if _is_allowed(design):
            yield ProvingHull(title.replace("-", " ").capitalize(), design)


def _is_allowed(design: Appraisal) -> bool:
    errors = errors_among(design.findings)
    return design.complete and not any(error.rule == "not-allowed" for error in errors)


def _changed(design: Appraisal, keys: Mapping[str, object]) -> Appraisal:
    return appraise(with_keys(design.node, keys), design.book, design.faction)
