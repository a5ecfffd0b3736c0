"""What can happen in a Full Thrust battle."""

from enum import Enum, auto

from designer.combat.events import EventCode
from designer.combat.wounds import Wounds
from designer.games.full_thrust.model import GameRules, ShipDesign

ShipWounds = Wounds[ShipDesign, GameRules]

_LEFT = "left to you: "


class SideEffect(Enum):
    """The kinds of `Effect` that its dice can have, beside damage."""

    ARC_DIE = auto()  # a die leaps to a ship near the target
    ARC_DICE_RECEIVED = auto()  # by the ship that a further volley is aimed at
    NEEDLE = auto()  # a die aimed at a system; its amount is 1 if that is knocked out
    TEST = auto()  # a hit that tests a system; its detail is the shot
    SURGE = auto()  # every system fails on its amount or more
    REFLECTED = auto()  # damage that a reflex field sends back
    DEFENDED = auto()  # its detail is the key of some point defence that fired
    DEFENDER_LOST = auto()  # its detail is the key of the defending group that lost a craft
    CRAFT_LOST = auto()  # by the firer; its detail is their places in the group, if those matter
    FIGHTER_SCORED = auto()  # against a reflex field
    BLAST = auto()  # of a strength, which spreads to ships nearby; its detail is the profile
    ONE_ROLLED = auto()  # by a weapon that can burn out; its detail is its index in its group
    HELD_OFF = auto()  # a group failed its morale roll, and so uses no endurance
    MISHAP = auto()  # damage to a friend that the point defence was covering


class WeaponEvent(EventCode):
    """What weapons do."""

    GROUP_ATTACKS = "told", "{group} of {ship} attacks {target}"
    FIRED = "rolled", "{weapon} at {target}: rolled {dice:dice}, scoring {amount}"
    ROLLED_TO_HIT = "rolled", "{weapon}: rolled {dice:dice}, needing {needed:+}: {amount:hit}"
    REROLLED_INTO_ARMOUR = "rolled", "re-rolled {dice:dice}, scoring {amount} a layer deeper"
    REROLLED = "rolled", "re-rolled {dice:dice}, scoring {amount} past screens and armour"
    DAMAGE_ROLLED = "rolled", "damage dice: {dice:dice}, for {amount}"
    DEFENCE_ROLLED = "rolled", "{weapon}: rolled {dice:dice}, for {amount:kill}"
    DEFENCE_REROLLED = "rolled", "{weapon}: re-rolled {dice:dice}, for {amount:kill}"
    MORALE_HELD = "rolled", "morale: rolled {dice:dice}, so the {left} that are left attack"
    MORALE_FAILED = "rolled", "morale: rolled {dice:dice}, so the {left} that are left hold off"
    REFLEX_ROLLED = (
        "rolled",
        "reflex field: rolled {dice:dice}, so {taken} is taken and {back} goes back",
    )
    REFLEX_KILLS = "told", "the field destroys the {count:fighter} that scored"
    RISK_ROLLED = "rolled", "for those kills: rolled {dice:dice}, losing {amount:fighter}"
    BOAT_PICKED = "rolled", "which boat is lost: rolled {dice:dice}"
    MISFIRE_ROLLED = "rolled", "for a misfire: rolled {dice:dice}"
    BURNT_OUT = "lost", "its {name} is wrecked for the battle"
    BLAST_SPREADS = "told", "the blast reaches {target}"
    BLAST_FALLS_SHORT = "told", "the blast does not reach {target}"
    MARKER_MUST_END = "yours", _LEFT + "The marker must end within {reach} of its target"
    TARGET_IS_WRECK = "told", "{target} is already destroyed: {count:die is/dice are} wasted"
    OUT_OF_RANGE = "held", "{target} is out of range"
    TOO_LITTLE_POWER = "held", "{target} needs more power than that to hit"
    CANNOT_ATTACK = "held", "{target} cannot be attacked with that"
    ARC_DICE_LOST = "told", "no ship is near: {count:arc die is/arc dice are} lost"
    ARC_DICE_SPARE_FRIENDS = "told", "no enemy is near: {count:arc die is/arc dice are} lost"
    ARC_DICE_LEAP = "told", "{count:arc die leaps/arc dice leap} to {target}"
    CRAFT_LOST = "spent", "{group} of {ship} loses {amount}, {left} left"
    ENDURANCE_USED = "yours", _LEFT + "The group uses {endurance} endurance"
    DOGFIGHT_ENDURANCE = "yours", _LEFT + "Each group in a dogfight uses 1 endurance"
    ALL_POWER_USED = (
        "yours",
        _LEFT + "Its stingers were given all its power. For less, give power=N",
    )
    NO_BRIDGE = "yours", _LEFT + "{firer} may not fire while its bridge is out of control"


class DamageEvent(EventCode):
    """What damage does."""

    POINTS_TAKEN = "hit", "{ship} takes {amount:point}"
    POINTS_REFLECTED = "hit", "{ship} takes {amount} back"
    ROW_FINISHED = "told", "row {row} is finished: systems fail on {needed:+}"
    ROW_AWAITS_CHECK = "told", "row {row} is finished: its check comes when all fire is over"
    TESTS_WAIT = "told", "{amount:test} will be made when all fire is over"
    FLAW_TELLS = "told", "its flaw gives way"
    SYSTEM_RUINED = "told", "{name} is beyond repair in this battle"
    MAY_BE_RUINED = "yours", _LEFT + "If {name} failed on a natural {needed}, it cannot be mended"
    EXPLOSION = "hit", "{name} explodes: rolled {rolls:dice}, for {amount} to the hull of {ship}"
    BLAST_NEARBY = "yours", _LEFT + "The blast of {name} also strikes whatever is near {ship}"
    SURGE = "told", "a surge: its systems fail on {needed:+}"
    CHECK_PASSED = "rolled", "rolled {dice:dice} for {system}: it holds"
    FAILURE_ROLLED = "rolled", "rolled {dice:dice} for {system}: it fails"
    CHECK_FAILED = "lost", "rolled {roll} for {name}: it fails"
    SYSTEM_FAILED = "lost", "{name} fails"
    TEST_PASSED = "rolled", "rolled {dice:dice} for {system}, needing {needed}: it holds"
    TEST_FAILED = "rolled", "rolled {dice:dice} for {system}, needing {needed}: it fails"
    SYSTEMS_LOST = "lost", "{ship} loses {amount:system}"
    SURGE_UNROLLED = "yours", _LEFT + "Each of the systems of {target} fails on {needed:+}"
    NEEDLE_UNAIMED = "yours", _LEFT + "The system that was aimed at is knocked out. Record it"
    BIOMASS_GONE = "told", "the last of its biomass is gone"


class TurnEvent(EventCode):
    """What the end of a turn does."""

    REPAIR_MADE = "rolled", "rolled {dice:dice} for {system}: success"
    REPAIR_FAILED = "rolled", "rolled {dice:dice} for {system}: no luck"
    DRIVE_MENDED = "mended", "one drive hit is mended"
    SYSTEM_MENDED = "mended", "{name} works again"
    REGENERATION_ROLLED = "rolled", "rolled {dice:dice} for armour box {box}"
    ARMOUR_REGROWN = "mended", "it grows back"
    ARMOUR_SCARRED = "spent", "it is lost for the battle"
    REPAIR_POOL_USED = (
        "yours",
        _LEFT + "Take the mass of each system that was tried from the Repair pool",
    )
    STABILITY_ROLLED = "rolled", "rolled {dice:dice} for {system}, which goes off on {needed:+}"
    CORE_EXPLODES = "told", "its power core explodes"
    CORE_SYSTEMS_OUT = "yours", "{systems:and} out. {rule}"
