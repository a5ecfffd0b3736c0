"""What a Full Thrust ship mends for itself: at the end of a turn, and after a battle."""

from collections.abc import Collection, Mapping, Sequence

from designer.dice.roller import Dice
from designer.findings import bad_argument
from designer.fleet.damage import Account, Damage
from designer.fleet.part_names import resolve_name
from designer.games.full_thrust.damage.thresholds import DRIVE, explode, failure_of
from designer.games.full_thrust.events import ShipWounds, TurnEvent
from designer.games.full_thrust.model import POWER_CORE, Vessel, rule_of
from designer.games.full_thrust.mounts import mass_of
from designer.games.full_thrust.weapons.spending import spend_biomass
from designer.text.suggestions import suggestion
from designer.text.words import format_value, plural, quoted

CORE_DUMPED = "core dumped"  # a dial
HIRED_PARTY = "damage-control"  # a system
_SCARS = Account("spent", "regeneration")  # regenerating armour that has failed to grow back


def end_turn(wounds: ShipWounds, parties: Mapping[str, int], dice: Dice) -> None:
    """Roll for each job of damage control, for regenerating armour, and for what may explode."""
    ship = wounds.before
    broken = _broken(ship)
    jobs = {resolve_name(typed, broken, ship.appraisal): count for typed, count in parties.items()}
    for name in jobs:
        if name not in broken:
            message = f"{ship.title} has not lost {quoted(name)}. {suggestion(name, broken)}"
            raise bad_argument("control", message)
        if name in _beyond_repair(ship) or name in wounds.ruined:
            raise bad_argument("control", f"{name} is lost for good. Work on something else.")
    if jobs and _is_living(ship):
        _regrow(wounds, list(jobs), dice)
    elif jobs:
        _send_parties(wounds, jobs, dice)
    _regenerate_armour(wounds, dice)
    _roll_for_explosions(wounds, dice)


def repairable(ship: Vessel) -> list[str]:
    """Return what damage control could be put to work on."""
    return [name for name in _broken(ship) if name not in _beyond_repair(ship)]


def mendable_in_battle(ship: Vessel) -> dict[Account, Collection[int]]:
    """Return the boxes that damage control could clear, and the armour that could grow back."""
    mendable: dict[Account, Collection[int]] = {}
    if _is_living(ship) or parties_aboard(ship):
        for name in repairable(ship):
            account = Account("track" if name == DRIVE else "out", name)
            mendable[account] = ship.damage.marks(*account)
    mendable[Account("track", "armour")] = _regenerating_boxes(ship).values()
    return mendable


def _is_living(ship: Vessel) -> bool:
    return "power" in ship.appraisal.survey.figures


def _regenerating_boxes(ship: Vessel) -> dict[int, int]:
    """Return each lost box of armour that may yet grow back, by its number among those that do."""
    boxes = ship.appraisal.survey.tracks["armour"].marks.get("regenerating", ())
    return {
        number: box
        for number, box in enumerate(boxes, start=1)
        if box in ship.struck("armour") and number not in ship.damage.marks(*_SCARS)
    }


def after_battle(ship: Vessel) -> Damage:
    """Return the record once damage control has had all the time that it needs.

    Hull, armour and ammunition need a yard.
    """
    mended = {Account("out", name) for name in repairable(ship)}
    mended |= {Account("track", DRIVE), _SCARS}
    return ship.damage.with_only(ship.damage.all_marks().keys() - mended)


def _broken(ship: Vessel) -> list[str]:
    broken = list(dict.fromkeys(ship.damage.out))
    if ship.damage.on(DRIVE):
        broken.append(DRIVE)
    return broken


def _beyond_repair(ship: Vessel) -> set[str]:
    """Return the systems that cannot be mended. Ammunition goes with whatever holds it."""
    beyond = set()
    for key, spec, _ in ship.appraisal.systems:
        rule = rule_of(spec)
        mendable = rule.failure.mendable
        if mendable is None:
            mendable = not (rule.role == "magazine" or rule.one_shot)
        if not mendable:
            beyond.add(key)
    return beyond


def parties_aboard(ship: Vessel) -> int:
    """Return how many damage control parties a ship has left."""
    parties: int = ship.status.figures.get("crew", 0)
    parties += ship.rules.patterns.parties.whole(ship.appraisal.scope, 0)
    for key, spec, _ in ship.appraisal.systems:
        if spec.kind == HIRED_PARTY and not ship.lost(key):
            parties += 1
    return parties


def _send_parties(wounds: ShipWounds, jobs: Mapping[str, int], dice: Dice) -> None:
    ship = wounds.before
    most = ship.rules.repairs.most_parties
    parties = parties_aboard(ship)
    if sum(jobs.values()) > parties or not all(1 <= count <= most for count in jobs.values()):
        has = plural(parties, "party", "parties")
        message = f"{ship.title} has {has}, and 1 to {most} work on each system."
        raise bad_argument("control", message)
    for name, count in jobs.items():
        teams = [1] * count if ship.rules.repairs.each_rolls else [count]
        for team in teams:
            roll = dice.roll(f"the repair of {name}")
            is_mended = bool(ship.rules.patterns.mends({"face": roll, "parties": team}))
            _record_repair(wounds, name, roll, is_mended)
            if is_mended:
                break


def _roll_for_explosions(wounds: ShipWounds, dice: Dice) -> None:
    ship = wounds.ship
    for name in dict.fromkeys(ship.damage.out):
        needed = failure_of(ship, name).unstable_on
        if needed and not ship.used_up(name) and _goes_off(wounds, name, needed, dice):
            wounds.use_up(name)
            backfire = max((fire.backfire for fire in rule_of(ship.specs[name]).fire), default=0)
            explode(wounds, name, backfire, dice)
    needed = ship.rules.core_explodes_on
    is_at_risk = ship.lost(POWER_CORE) and not wounds.dials.get(CORE_DUMPED)
    if needed and is_at_risk and _goes_off(wounds, POWER_CORE, needed, dice):
        wounds.destroy(TurnEvent.CORE_EXPLODES())


def _goes_off(wounds: ShipWounds, name: str, needed: int, dice: Dice) -> bool:
    if wounds.damage.destroyed:
        return False
    roll = dice.roll(f"an explosion of {name}")
    wounds.events.append(TurnEvent.STABILITY_ROLLED(dice=(roll,), system=name, needed=needed))
    return roll >= needed


def _regrow(wounds: ShipWounds, jobs: Sequence[str], dice: Dice) -> None:
    """A living ship spends power equal to each system's mass, and biomass on each success."""
    ship = wounds.before
    specs = [ship.specs[name] for name in jobs if name in ship.specs]
    needed = sum(mass_of(spec, ship.appraisal.scope) for spec in specs)
    power = ship.status.figures["power"]
    if needed > power:
        message = f"that takes {format_value(needed)} power, and {ship.title} has {power}."
        raise bad_argument("control", message)
    for name in jobs:
        roll = dice.roll(f"the regrowth of {name}")
        is_mended = roll >= ship.rules.repairs.regrows
        _record_repair(wounds, name, roll, is_mended)
        if is_mended:
            spend_biomass(wounds, 1)
    wounds.events.add_once(TurnEvent.REPAIR_POOL_USED())


def _record_repair(wounds: ShipWounds, name: str, roll: int, is_mended: bool) -> None:
    code = TurnEvent.REPAIR_MADE if is_mended else TurnEvent.REPAIR_FAILED
    wounds.events.append(code(dice=(roll,), system=name))
    if not is_mended:
        return
    if name == DRIVE:
        wounds.mend("track", name, max(wounds.damage.marks("track", name)), TurnEvent.DRIVE_MENDED)
    else:
        wounds.mend("out", name, max(wounds.damage.marks("out", name)), TurnEvent.SYSTEM_MENDED)


def _regenerate_armour(wounds: ShipWounds, dice: Dice) -> None:
    repairs = wounds.before.rules.repairs
    for number, box in _regenerating_boxes(wounds.ship).items():
        roll = dice.roll(f"the regeneration of armour box {box}")
        wounds.events.append(TurnEvent.REGENERATION_ROLLED(dice=(roll,), box=box))
        if roll >= repairs.regenerates:
            wounds.mend("track", "armour", box, TurnEvent.ARMOUR_REGROWN)
        elif roll <= repairs.scars:
            wounds.spend(_SCARS.name, [number], TurnEvent.ARMOUR_SCARRED)
