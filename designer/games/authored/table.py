"""A game file's table: the plain model, with the game's own figures in its formulas."""

import re
from collections.abc import Sequence
from typing import Any

from designer.combat.attack import WeaponStatus
from designer.combat.table_rules import Role, TableRules
from designer.games.authored.construction import scope_of
from designer.games.authored.model import GameRules, Vessel
from designer.games.authored.weapons import lack_of_shots, shot_store
from designer.rules.formula import Scope
from designer.rules.systems import Spec


class AuthoredTable(TableRules[Any, GameRules]):
    """Its ships move as the file's `movement` says."""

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
