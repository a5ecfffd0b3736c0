"""Systems that belong together: launchers and their magazines, weapons and their turrets."""

from collections.abc import Sequence

from designer import limits
from designer.arithmetic import Number
from designer.findings import input_error
from designer.games.full_thrust.model import Sheet, rule_of
from designer.rules.formula import Scope
from designer.rules.systems import Fitted, Spec
from designer.text.words import plural


def with_role(systems: Sequence[Fitted], role: str) -> list[Fitted]:
    """Return the systems that have this role, such as `magazine`."""
    return [system for system in systems if rule_of(system.spec).role == role]


def mass_of(spec: Spec, scope: Scope) -> Number:
    """Return a system's mass on the ship that `scope` describes."""
    return spec.rule.mass.number({**scope, **spec.scope})


def symbol_count(spec: Spec, mass: Number, scope: Scope) -> int:
    """Return how many symbols a system has, each of which is lost on its own."""
    return rule_of(spec).parts.whole({**scope, **spec.scope, "mass": mass}, 0, 100)


def rounds_in(spec: Spec) -> int:
    """Return how many rounds of its own ammunition a system holds."""
    return int(spec.options.get(rule_of(spec).rounds or "", 0))


def _chosen_by_number(system: Fitted, option: str, choices: Sequence[Fitted]) -> Fitted | None:
    """Return the choice that an option such as `magazine=2` names, if there is one."""
    number = system.spec.options.get(option, 0)
    return choices[number - 1] if isinstance(number, int) and 1 <= number <= len(choices) else None


def magazines(systems: Sequence[Fitted]) -> dict[str, Fitted | None]:
    """Return each launcher's magazine: the one that it names, or else one dealt out in order."""
    feeds: dict[str, Fitted | None] = {}
    launchers = with_role(systems, "launcher")
    for kind in dict.fromkeys(rule_of(launcher.spec).feeds_from for launcher in launchers):
        stores = [system for system in systems if system.spec.kind == kind]
        fed = [launcher for launcher in launchers if rule_of(launcher.spec).feeds_from == kind]
        for index, launcher in enumerate(fed):
            if launcher.spec.options.get("magazine") or not stores:
                feeds[launcher.key] = _chosen_by_number(launcher, "magazine", stores)
            else:
                feeds[launcher.key] = stores[index * len(stores) // len(fed)]
    return feeds


def turrets(systems: Sequence[Fitted]) -> dict[str, Fitted | None]:
    """Return the turret of each weapon that names one, or None if it cannot be in that turret."""
    mounted = [system for system in systems if system.spec.options.get("turret")]
    available = with_role(systems, "turret") if mounted else []
    return {
        s.key: _chosen_by_number(s, "turret", available) if s not in available else None
        for s in mounted
    }


def turret_loads(sheet: Sheet) -> dict[str, Scope]:
    """Return the mass of the weapons in each turret, as the `load` that its price uses."""
    mounts, loads = turrets(sheet.systems), dict[str, Number]()
    for key, spec, _ in sheet.systems:
        turret = mounts.get(key)
        if turret:
            loads[turret.key] = loads.get(turret.key, 0) + mass_of(spec, sheet.scope)
    return {key: {"load": load} for key, load in loads.items()}


def check_links(sheet: Sheet) -> None:
    """Report launchers with no magazine, weapons with no turret, and oversized stores."""
    feeds, mounts = magazines(sheet.systems), turrets(sheet.systems)
    for key, spec, place in sheet.systems:
        rule = rule_of(spec)
        if key in feeds and not feeds[key]:
            advice = (
                "Add one, or correct its magazine=N."
                if spec.options.get("magazine")
                else "Add one."
            )
            message = f"{spec.name} has no {rule.feeds_from} to draw from. {advice}"
            sheet.flag("no-magazine", message, place)
        if key in mounts and not mounts[key]:
            count = plural(len(with_role(sheet.systems, "turret")), "turret")
            sheet.flag(
                "no-turret",
                f"{spec.name} names a turret that it cannot be in: the ship has {count}. "
                "Add one, or correct turret=N.",
                place,
            )
        magazine_mass = spec.options.get("mass", 0) if rule.role == "magazine" else 0
        if max(rounds_in(spec), magazine_mass) > limits.SYSTEMS:
            message = f"{spec.name} may hold {limits.SYSTEMS:,} at most."
            raise input_error("too-large", message, place)
