"""A game file's table: the plain model, with the game's own figures in its formulas."""

import re
from collections.abc import Sequence
from typing import Any

from designer.combat.attack import WeaponStatus
from designer.combat.table_rules import Role, TableRules
from designer.games.authored.construction import scope_of
from designer.games.authored.model import GameRules, Vessel, fire_of
from designer.games.authored.weapons import lack_of_shots, shot_store
from designer.rules.formula import Scope
from designer.rules.systems import Spec
from designer.text.spelling import slug

_SAME_SPACE = 0.5  # ships that are nearer than this would share a hex


class AuthoredTable(TableRules[Any, GameRules]):
    """Its ships move as the file's `movement` says."""

    def __init__(self, has_range_zero: bool) -> None:
        self._has_range_zero = has_range_zero

    def assumptions(self, ships: Sequence[Vessel]) -> list[str]:
        sentences = super().assumptions(ships)
        fires = [fire_of(spec) for ship in ships for spec in ship.specs.values()]
        if any(fire and fire.modes for fire in fires):
            sentences.append("Weapons fire in their usual way, and in none of their modes.")
        return sentences

    def distance(self, offset: complex) -> int:
        if self._has_range_zero and abs(offset) < _SAME_SPACE:
            return 0
        return super().distance(offset)

    def side_at(self, ship: Vessel, degrees: float) -> str:
        if ship.compass.splits_bow and not ship.rules.facings:  # its sides are its arcs
            return slug(self.arc_at(ship, degrees))
        return super().side_at(ship, degrees)

    def formula_scope(self, ship: Vessel) -> Scope:
        return scope_of(ship)

    def roles(self, ship: Vessel, statuses: Sequence[WeaponStatus]) -> dict[str, Role]:
        return {each.key: Role(is_limited=shot_store(each.key) in ship.stores) for each in statuses}

    def is_ready(self, ship: Vessel, weapon: str) -> bool:
        return not (ship.lost(weapon) or lack_of_shots(ship, weapon))

    def is_played(self, ship: Vessel, spec: Spec) -> bool:
        """A system with no fire can matter only if a figure or a track depends on it."""
        rules = ship.rules
        formulas = [figure.value for figure in rules.figures.values()]
        formulas += [track.boxes for track in rules.tracks.values()]
        for name, formula in reversed(rules.working.items()):
            if any(name.replace("-", "_") in other.names for other in formulas):
                formulas.append(formula)
        quoted_kind = re.compile(rf"""["']{re.escape(spec.kind)}(-\d+)?["']""")
        return any(quoted_kind.search(formula.text) for formula in formulas)
