"""Damage to a Starmada ship: a roll for the track of each point, and the weapons that are lost."""

from collections.abc import Sequence
from typing import Annotated

from designer.combat.choices import least_valuable
from designer.combat.damage_rules import PointByPointDamage, RolledVolleys, points_in
from designer.combat.events import Common, EventCode, Events
from designer.combat.options import DamageOptions
from designer.combat.results import Tally
from designer.combat.stages import Blow, Stage
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.files.model import About, Line, Several
from designer.fleet.damage import Account
from designer.games.starmada.batteries import ship_guns
from designer.games.starmada.construction import equipment
from designer.games.starmada.model import GameRules, ShipDesign, Vessel
from designer.games.starmada.stages import SPARES_HULL, RatedAim
from designer.games.starmada.weapons import StarmadaAttack, flights, unplayed_systems
from designer.rules.systems import name_and_number

_Wounds = Wounds[ShipDesign, GameRules]


class _Event(EventCode):
    HULL_SPARED = "told", "{cause}the hull, which this weapon cannot harm"
    TRACK_EMPTY = "told", "{cause}the {track} track is empty"
    FIGHTERS_HIT = "hit", "{name} loses {amount:fighter}"
    FIGHTERS_RECORDED = "spent", "{ship} records the loss"
    WEAPONS_KEPT = "told", "only {lost:weapon} had to go, so it keeps {kept}"


class WeaponDamage(DamageOptions):
    """Damage rolls, and the weapons that the owner would rather lose."""

    lose: Annotated[Several[Line], About("Weapons to lose, in place of those of least worth")] = ()


class StarmadaDamage(PointByPointDamage[ShipDesign, GameRules, RatedAim, WeaponDamage]):
    """Weapons are lost after all the points, as many as the weapons track has fallen by."""

    options_model = WeaponDamage

    def take(self, wounds: _Wounds, blows: Sequence[Blow], dice: Dice) -> None:
        first_box = wounds.damage.on("weapons") + 1
        for blow in blows:
            for _ in range(blow.points):
                _roll_location(wounds, dice, spares_hull=blow.kind == SPARES_HULL)
                if not wounds.left("hull"):
                    wounds.destroy(Common.HULL_GONE())
                    return
        _lose_weapons(wounds, boxes=range(first_box, wounds.damage.on("weapons") + 1))

    def resolve(self, attack: StarmadaAttack, rolled: RolledVolleys, dice: Dice) -> None:
        target = attack.target
        for text in unplayed_systems(attack.firer.before) + unplayed_systems(target.before):
            target.events.add_once(Common.LEFT_TO_PLAYERS(text=text))
        if not attack.at:
            super().resolve(attack, rolled, dice)
            return
        flight = attack.at[0]
        killed = flights(target.before)[flight][: points_in(rolled)]
        target.report(_Event.FIGHTERS_HIT, flight, len(killed))
        target.spend(name_and_number(flight)[0], killed, _Event.FIGHTERS_RECORDED)

    def follow_marks(self, wounds: _Wounds, track: str, boxes: range, dice: Dice) -> None:
        if track == "weapons":
            _lose_weapons(wounds, boxes)

    def tally(self, rolled: RolledVolleys, dice: Dice, events: Events) -> Tally:
        tally = super().tally(rolled, dice, events)
        target = rolled[0].group.aim.target
        if target.fighters is not None:
            tally.damage[target.name] = min(points_in(rolled), target.fighters)
            if points_in(rolled) >= target.fighters:
                tally.destroyed.append(target.name)
        return tally

    def vital_accounts(self, ship: Vessel) -> list[Account]:
        return [Account("track", "hull")]

    def deadly_points(self, stage: Stage) -> int:
        return stage.points if isinstance(stage, Blow) and stage.kind != SPARES_HULL else 0


def _roll_location(wounds: _Wounds, dice: Dice, spares_hull: bool) -> None:
    chart = wounds.before.chart
    assert chart
    roll = sum(dice.rolls(chart.dice, "the damage location", chart.die))
    track = chart.row(roll).system
    cause = Common.LOCATION_ROLLED(roll=roll)
    if spares_hull and track == "hull":
        wounds.report(_Event.HULL_SPARED, cause=cause)
    elif not wounds.mark(track, 1, cause):
        wounds.report(_Event.TRACK_EMPTY, cause=cause, track=track)


def _lose_weapons(wounds: _Wounds, boxes: range) -> None:
    """Lose as many weapons as the weapons track falls by over these boxes."""
    track = wounds.tracks["weapons"]
    count = track.in_force(boxes.start - 1) - track.in_force(boxes.stop - 1)
    for _ in range(count):
        allowed = _weapons_at_risk(wounds)
        if allowed:
            choice = wounds.choose("the weapon to lose", allowed)
            wounds.lose(choice or least_valuable(allowed, wounds.before))
    if wounds.choices.left:
        wounds.report(_Event.WEAPONS_KEPT, lost=count, kept=", ".join(wounds.choices.left))


def _weapons_at_risk(wounds: _Wounds) -> list[str]:
    """Return what works in the batteries that are under their loss limits, or else in any."""
    design = wounds.before.appraisal
    batteries = [list(dict(gun.mounts)) for gun in ship_guns(wounds.before)]
    batteries.append([system.key for system in equipment(design.systems)])
    working: list[str] = []
    under_limit: list[str] = []
    for keys, limit in zip(batteries, design.survey.figures["loss_limits"], strict=False):
        left = [key for key in keys if key not in wounds.damage.out]
        working += left
        if len(keys) - len(left) < limit:
            under_limit += left
    return under_limit or working
