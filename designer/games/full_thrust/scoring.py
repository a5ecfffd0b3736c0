"""What a Full Thrust ship's enemies score for the state that it is in."""

from designer.arithmetic import Number
from designer.fleet.system_totals import system_totals
from designer.games.full_thrust.model import Vessel, rule_of
from designer.games.full_thrust.weapons.armament import Weapon, armament


def points_lost(ship: Vessel, is_gone: bool) -> Number:
    """Return the share of its price that a ship has given up. A part share is rounded down."""
    if ship.destroyed or is_gone:
        return ship.price
    scoring = ship.rules.scoring
    if _is_crippled(ship):
        return ship.price * scoring.crippled // 100
    return ship.price * scoring.damaged // 100 if ship.damage.on("hull") else 0


def _is_crippled(ship: Vessel) -> bool:
    """A ship is not crippled for want of something that it never had."""
    survey = ship.appraisal.survey
    rows_lost = survey.tracks["hull"].rows_lost(ship.damage.on("hull"))
    guns = [weapon for weapon in armament(ship).values() if _is_lasting_weapon(weapon)]
    has_controls = any("controls" in rule_of(spec).gives for spec in ship.specs.values())
    return (
        rows_lost >= ship.rules.scoring.crippled_rows
        or (bool(guns) and all(ship.lost(gun.key) for gun in guns))
        or (has_controls and not system_totals(ship)["controls"])
        or (survey.tracks["drive"].boxes > 0 and ship.finished("drive"))
    )


def _is_lasting_weapon(weapon: Weapon) -> bool:
    """Return whether it is a weapon for attacking ships, and not one that runs out."""
    rule = rule_of(weapon.spec)
    is_expendable = rule.one_shot or weapon.craft_boxes or weapon.magazine is not None
    is_offensive = any(way.fire.control != "none" or way.fire.alone for way in weapon.profiles)
    return is_offensive and not is_expendable
