"""A FleetManager fleet's switches for optional rules."""

from typing import NamedTuple

from designer.formats.fleet_manager.json_object import JsonObject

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


class FleetOptions(NamedTuple):
    """The switches that change prices. FleetManager has them all off outside a fleet."""

    combat_value: bool = False
    pays_for_advanced_ftl: bool = False
    massless_adfc: bool = False
    hangar_criticals: bool = False
    overloaded_torpedoes: bool = False

    @property
    def changes_systems(self) -> bool:
        """Whether any of them changes what a system weighs or costs."""
        return self.massless_adfc or self.hangar_criticals or self.overloaded_torpedoes


def read_options(fleet: JsonObject) -> FleetOptions:
    """Return a fleet's options. A switch that its rule set lacks stays unread, and is reported."""
    ruleset = fleet.text("ruleset")
    switches = fleet.child("options")
    if switches is None:
        return FleetOptions()
    switches.skip(*_ALWAYS_ON)
    if ruleset == "ftcd":
        return FleetOptions(
            combat_value=switches.flag("cd_cpv"),
            pays_for_advanced_ftl=switches.flag("cd_advanced_ftl"),
        )
    if ruleset == "ftpc":
        switches.skip("cd_advanced_ftl")  # which Continuum always charges for
        return FleetOptions(
            combat_value=switches.flag("cd_cpv"),
            massless_adfc=switches.flag("pc_adfc_no_mass"),
            hangar_criticals=switches.flag("pc_hangar_criticals"),
            overloaded_torpedoes=switches.flag("pc_overload_torpedoes"),
        )
    return FleetOptions()
