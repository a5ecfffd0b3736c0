"""A FleetManager fleet's switches for optional rules."""

from typing import NamedTuple

from designer.games.full_thrust.fleet_manager.values import Fields

# Hullbox prints these rules for every fleet, and lets a fleet have whatever its edition has.
_ALWAYS_ON = (
    "core_systems",
    "rerolls",
    "fighter_endurance",
    "mt_systems",
    "mt_superships",
    "mt_fighters",
    "cd_optional_systems",
    "cd_multistage",
    "cd_super_weapons",
    "cd_system_defence",
    "pc_optional_systems",
)


class Options(NamedTuple):
    """Those that change prices. A design outside a fleet has them all off, as in FleetManager."""

    combat_value: bool = False
    pays_for_advanced_ftl: bool = False
    massless_adfc: bool = False
    hangar_criticals: bool = False
    overloaded_torpedoes: bool = False

    @property
    def changes_systems(self) -> bool:
        """Whether any of them changes what a system weighs or costs."""
        return self.massless_adfc or self.hangar_criticals or self.overloaded_torpedoes


def options_of(fleet: Fields) -> Options:
    """A switch that the fleet's rule set does not have is left unread, and so is named."""
    ruleset = fleet.text("ruleset")
    switches = fleet.child("options")
    if switches is None:
        return Options()
    switches.skip(*_ALWAYS_ON)
    if ruleset == "ftcd":
        return Options(
            combat_value=switches.is_on("cd_cpv"),
            pays_for_advanced_ftl=switches.is_on("cd_advanced_ftl"),
        )
    if ruleset == "ftpc":
        switches.skip("cd_advanced_ftl")  # which Continuum always charges for
        return Options(
            combat_value=switches.is_on("cd_cpv"),
            massless_adfc=switches.is_on("pc_adfc_no_mass"),
            hangar_criticals=switches.is_on("pc_hangar_criticals"),
            overloaded_torpedoes=switches.is_on("pc_overload_torpedoes"),
        )
    return Options()
