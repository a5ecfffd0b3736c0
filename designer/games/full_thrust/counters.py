"""The counters that a Full Thrust ship needs for what it puts on the table."""

from collections.abc import Iterator

from designer.games.full_thrust.model import Vessel, rule_of
from designer.games.full_thrust.weapons.armament import craft_groups_left, rounds_left
from designer.games.full_thrust.weapons.profiles import profiles
from designer.games.game import Marker
from designer.layout.symbols import system_numbers
from designer.text.translation import tr

_DRONES = 6  # in a group
_THREAT_NAMES = {"salvo": "Salvo", "bolt": "Plasma bolt"}


def counters(ship: Vessel) -> Iterator[Marker]:
    """Yield a counter for each group of craft, each mine, and each launcher's shot in a turn."""
    groups, rounds = craft_groups_left(ship), rounds_left(ship)
    numbered = system_numbers(groups)
    for key, spec, _ in ship.loadout:
        if groups.get(key):
            name = f"{tr(spec.noun)} {numbered[key] or ''}".strip()
            options = " ".join(tr(each).replace("=", " ") for each in spec.chosen)
            yield Marker(name, "triangle", strength=len(groups[key]), remark=options)
    for key, spec, _ in ship.appraisal.systems:
        rule = rule_of(spec)
        threats = [profile.fire.threat for profile in profiles(spec) if profile.fire.threat]
        if ship.used_up(key):
            continue
        if threats:
            name = tr(_THREAT_NAMES.get(threats[0], spec.noun))
            size = tr("class {n}", n=spec.size) if rule.sizes else ""
            yield Marker(
                name, str(rule.symbol), remark=size or ("ER" if "er" in spec.chosen else "")
            )
        elif rule.rounds == "mines":
            yield from [Marker(tr("Mine"), str(rule.symbol))] * len(rounds[key])
        elif spec.kind == "drone-womb":
            yield Marker(tr("Drones"), "triangle", strength=_DRONES)
        elif spec.kind == "dummy-marker":
            yield Marker(tr("Contact"), "diamond ring")
