"""What a Full Thrust ship mends for itself: at the end of a turn, and after a battle."""

from collections.abc import Mapping

from designer.files.spelling import plural, quoted, shown, suggestion
from designer.findings import bad_argument
from designer.fleet.damage import Account, Damage
from designer.fleet.names import own_name
from designer.games.full_thrust.model import GameRules, ShipDesign, Vessel, rule_of
from designer.games.full_thrust.mounts import mass_of
from designer.games.wounds import Wounds
from designer.rules.dice import Dice

_Wounds = Wounds[ShipDesign, GameRules]


def end_turn(wounds: _Wounds, parties: Mapping[str, int], dice: Dice) -> None:
    """Roll for each job of damage control, and then for any regenerating armour."""
    ship = wounds.before
    broken = [*ship.damage.out, *(["drive"] if ship.damage.on("drive") else [])]
    jobs = {own_name(typed, broken, ship.appraisal): count for typed, count in parties.items()}
    for name in jobs:
        if name not in broken:
            message = f"{ship.title} has not lost {quoted(name)}. {suggestion(name, broken)}"
            raise bad_argument("control", message)
        if name in _past_mending(ship):
            raise bad_argument("control", f"{name} is lost for good. Work on something else.")
    if "power" in ship.appraisal.survey.figures:
        _regrow(wounds, list(jobs), dice)
    else:
        _send_parties(wounds, jobs, dice)
    _regenerate(wounds, dice)


def mendable(ship: Vessel) -> list[str]:
    """What damage control could be put to work on."""
    broken = [*ship.damage.out, *(["drive"] if ship.damage.on("drive") else [])]
    return [name for name in dict.fromkeys(broken) if name not in _past_mending(ship)]


def _send_parties(wounds: _Wounds, jobs: Mapping[str, int], dice: Dice) -> None:
    ship, most = wounds.before, wounds.before.rules.repairs.most_parties
    hired = [s for s in ship.appraisal.systems if s.spec.kind == "damage-control"]
    crew = ship.status.figures.get("crew", 0) + sum(not ship.lost(each.key) for each in hired)
    if sum(jobs.values()) > crew or not all(1 <= count <= most for count in jobs.values()):
        has = plural(crew, "party", "parties")
        raise bad_argument(
            "control", f"{ship.title} has {has}, and 1 to {most} work on each system."
        )
    for name, count in jobs.items():
        roll = dice.roll(f"the repair of {name}")
        mends = ship.rules.patterns.mends({"face": roll, "parties": count})
        _settle(wounds, name, roll, bool(mends))


def _regrow(wounds: _Wounds, jobs: list[str], dice: Dice) -> None:
    """A living ship spends power equal to each system's mass, and biomass on each success."""
    ship = wounds.before
    specs = {key: spec for key, spec, _ in ship.appraisal.systems}
    power = sum(mass_of(specs[name], ship.appraisal.scope) for name in jobs if name in specs)
    if power > (has := ship.status.figures["power"]):
        raise bad_argument(
            "control", f"that takes {shown(power)} power, and {ship.title} has {has}."
        )
    for name in jobs:
        roll = dice.roll(f"the regrowth of {name}")
        if _settle(wounds, name, roll, roll >= ship.rules.repairs.regrows):
            spend_biomass(wounds, 1)
    if jobs:
        wounds.events.leave("Take the mass of each system that was tried from the Repair pool.")


def spend_biomass(wounds: _Wounds, boxes: int) -> None:
    """Use up boxes from the far end of a living ship's hull."""
    first = wounds.damage.spent.get("biomass", 0) + 1
    if "biomass" in wounds.before.stores and boxes:
        wounds.spend("biomass", range(first, first + min(boxes, wounds.left("hull"))))
        if not wounds.left("hull"):
            wounds.destroy("the last of its biomass is gone")


def _settle(wounds: _Wounds, name: str, roll: int, mended: bool) -> bool:
    wounds.events.rolled([roll], f"rolled {{}} for {name}: {'success' if mended else 'no luck'}")
    if mended and name == "drive":
        wounds.mend(
            "track", name, max(wounds.damage.marks("track", name)), "one drive hit is mended"
        )
    elif mended:
        wounds.mend("out", name, max(wounds.damage.marks("out", name)), f"{name} works again")
    return mended


def _regenerate(wounds: _Wounds, dice: Dice) -> None:
    repairs = wounds.before.rules.repairs
    for number, box in enumerate(wounds.tracks["armour"].marks.get("regenerating", ()), start=1):
        if box in wounds.ship.struck("armour") and number not in wounds.damage.marks(
            "spent", "regeneration"
        ):
            roll = dice.roll(f"the regeneration of armour box {box}")
            wounds.events.rolled([roll], f"rolled {{}} for armour box {box}")
            if roll >= repairs.regenerates:
                wounds.mend("track", "armour", box, "it grows back")
            elif roll <= repairs.scars:
                wounds.spend("regeneration", [number], "it is lost for the battle")


def _past_mending(ship: Vessel) -> set[str]:
    """The systems that hold ammunition, which goes with them if they fail."""
    return {
        key
        for key, spec, _ in ship.appraisal.systems
        if rule_of(spec).role == "magazine" or rule_of(spec).one_shot
    }


def after_battle(ship: Vessel) -> Damage:
    """Damage control has time for every system but those that held ammunition.

    Hull, armour and ammunition need a yard.
    """
    for_good = _past_mending(ship)
    passing = Account("track", "drive"), Account("spent", "regeneration")
    marks = (each for each in ship.damage.all_marks() if each not in passing)
    return ship.damage.keeping([a for a in marks if a.section != "out" or a.name in for_good])
