"""Full Thrust's damage, as the combat engine asks for it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated

from designer.combat.damage_rules import DamageRules
from designer.combat.events import Events
from designer.combat.options import DamageOptions
from designer.combat.results import Tally
from designer.combat.rolling import roll_stages
from designer.combat.stages import Blow, Effect
from designer.dice.roller import Dice
from designer.files.model import About, Count, Flag
from designer.findings import bad_argument
from designer.games.full_thrust.damage import aimed, thresholds
from designer.games.full_thrust.damage.armour import Health, impacts_of
from designer.games.full_thrust.damage.chain import HealthChain
from designer.games.full_thrust.events import DamageEvent, ShipWounds, SideEffect, WeaponEvent
from designer.games.full_thrust.model import GameRules, ShipDesign, Vessel
from designer.games.full_thrust.weapons import spending
from designer.games.full_thrust.weapons.armament import armament
from designer.games.full_thrust.weapons.craft import pick_losses, places_left
from designer.games.full_thrust.weapons.targets import (
    ArcingAim,
    FiredVolley,
    PlannedVolley,
    ScreenedTarget,
    ShipAttack,
    health_of,
)

_FIRER = "Attacker"  # what a stand-in firer's losses are listed under


class PiercingDamage(DamageOptions):
    """Damage, some of which may go straight to the hull."""

    pierce: Annotated[Count, About("How much of the damage skips armour")] = 0
    missiles: Annotated[Flag, About("It is from missiles or craft, so it does not wait")] = False


class FullThrustDamage(DamageRules[ShipDesign, GameRules, ArcingAim, PiercingDamage]):
    """All of an attack's damage is marked at once, and makes one threshold check at most."""

    options_model = PiercingDamage
    too_large_note = "This attack is too large for its chance of a kill to be worked out."

    def take(self, wounds: ShipWounds, blows: Sequence[Blow], dice: Dice) -> None:
        health = health_of(wounds.ship)
        _mark_losses(wounds, health, health.after_volley(blows), dice)

    def deal(self, wounds: ShipWounds, options: PiercingDamage, dice: Dice) -> None:
        if options.pierce > options.points:
            message = f"what pierces is part of the damage, so it cannot be over {options.points}."
            raise bad_argument("pierce", message)
        if options.missiles:
            wounds.waits = False
        stopped = wounds.mark("armour", options.points - options.pierce)
        thresholds.damage_hull(wounds, options.points - stopped, dice)

    def resolve(self, attack: ShipAttack, rolled: Sequence[FiredVolley], dice: Dice) -> None:
        aim = rolled[0].group.aim
        if aim.craft:
            _kill_craft(attack.target, attack.at[0], rolled[0].points, dice)
            mishap = rolled[0].total(SideEffect.MISHAP)
            if mishap:
                attack.near[0].report(DamageEvent.POINTS_TAKEN, amount=mishap)
                self.take(attack.near[0], [Blow(mishap)], dice)
            return
        health, points = _land(aim.target, rolled)
        has_effects = any(volley.effects for volley in rolled)
        if has_effects:
            aimed.strike_systems(attack, rolled, aim.target.health.hull - health.hull, dice)
        attack.target.report(DamageEvent.POINTS_TAKEN, amount=points)
        _mark_losses(attack.target, aim.target.health, health, dice)
        for wounds, ship in zip(attack.near, aim.near, strict=True):
            health, points = _land(ship, rolled)
            if points:
                wounds.report(DamageEvent.POINTS_TAKEN, amount=points)
                _mark_losses(wounds, ship.health, health, dice)
        if has_effects:
            self._apply_late_effects(attack, rolled, dice)

    def _apply_late_effects(
        self, attack: ShipAttack, rolled: Sequence[FiredVolley], dice: Dice
    ) -> None:
        if not attack.target.damage.destroyed:
            for fails_on in _surges(rolled):
                attack.target.report(DamageEvent.SURGE, needed=fails_on)
                thresholds.check_systems(attack.target, fails_on, dice)
        reflected = _total(rolled, SideEffect.REFLECTED)
        if reflected:
            attack.firer.report(DamageEvent.POINTS_REFLECTED, amount=reflected, is_on_firer=True)
            self.take(attack.firer, [Blow(reflected)], dice)
        for volley in rolled:
            for key, count in zip(volley.group.keys, _backfires(volley), strict=False):
                thresholds.explode(attack.firer, key, count, dice, is_fired=True)

    def make_checks(self, wounds: ShipWounds, deferred: Mapping[str, int], dice: Dice) -> None:
        last_row = wounds.tracks["hull"].rows_lost(wounds.damage.on("hull"))
        rows_before = min(deferred.get(thresholds.ROWS_CHECKED, last_row), last_row)
        aimed.make_deferred_tests(wounds, deferred, last_row - rows_before, dice)
        if last_row > rows_before:
            thresholds.check_rows(wounds, rows_before, last_row, dice)

    def follow_marks(self, wounds: ShipWounds, track: str, boxes: range, dice: Dice) -> None:
        if track == "hull":
            thresholds.check_finished_rows(wounds, boxes, dice)

    def tally(self, rolled: Sequence[FiredVolley], dice: Dice, events: Events) -> Tally:
        aim = rolled[0].group.aim
        tally = Tally([ship.name for ship in (aim.target, *aim.near)], events)
        firer = f"The other {_FIRER}" if _FIRER in tally.damage else _FIRER
        if aim.craft:
            _tally_craft(tally, rolled[0], firer)
            return tally
        for ship in (aim.target, *aim.near):
            _tally_ship(tally, ship, rolled)
        _tally_systems(tally, aim.target.name, rolled, dice)
        losses = _total(rolled, SideEffect.REFLECTED) + _total(rolled, SideEffect.CRAFT_LOST)
        for volley in rolled:
            for count in _backfires(volley):
                losses += sum(dice.roll("the blast on its own ship") for _ in range(count))
            for _ in spending.burnt_out(volley):
                events.append(WeaponEvent.BURNT_OUT(name=volley.group.weapon.name))
        if losses:
            tally.damage[firer] = losses
        return tally

    def survival(self, ship: Vessel, side: str, until: int | None = None) -> list[Fraction]:
        health = health_of(ship)
        boxes = sum(health.layers) + health.hull
        alive = HealthChain(health).survival(Blow(1), until=boxes if until is None else until)
        flaw_holds = Fraction(1)
        # Armour takes the first points, and then each marks one more box of the hull.
        for points in range(sum(health.layers) + 1, min(len(alive), boxes)):
            marked = ship.damage.on("hull") + points - sum(health.layers)
            flaw_holds *= thresholds.chance_flaw_holds(ship, marked - 1, marked)
            alive[points] *= flaw_holds
        return alive

    def kill_chance(self, volleys: Sequence[PlannedVolley]) -> Fraction | None:
        """A stand-in has one too, if the player has given its hull."""
        target = volleys[0].group.aim.target
        if not target.hull:
            return None
        ship = volleys[0].group.target

        def flaw_holds(hull_left: int) -> Fraction:
            assert ship
            marked = ship.damage.on("hull")
            lost = target.health.hull - hull_left
            return thresholds.chance_flaw_holds(ship, marked, marked + lost)

        chain = HealthChain(target.health, flaw_holds if ship and ship.design.flawed else None)
        return chain.kill_chance(volley.stages for volley in volleys)


def _kill_craft(wounds: ShipWounds, key: str, kills: int, dice: Dice) -> None:
    group = armament(wounds.before)[key]
    places = places_left(group.spec, len(group.craft_boxes), group.places_lost(wounds.ship))

    def report(lost: frozenset[int]) -> list[Effect]:
        return [Effect(SideEffect.CRAFT_LOST, len(lost), detail=lost)]

    _, (losses,) = roll_stages(
        pick_losses(group.spec, places, kills, (), report), dice, wounds.events
    )
    spending.lose_places(wounds, key, losses.detail)


def _backfires(volley: FiredVolley) -> list[int]:
    """Return the dice that each weapon of a volley does to its own ship."""
    blasts = [effect.detail for effect in volley.effects if effect.kind is SideEffect.BLAST]
    return [profile.fire.backfire for profile in blasts if profile.fire.backfire]


def _at(ship: ScreenedTarget, rolled: Sequence[FiredVolley]) -> list[FiredVolley]:
    return [volley for volley in rolled if volley.group.aim.target is ship]


def _land(ship: ScreenedTarget, rolled: Sequence[FiredVolley]) -> tuple[Health, int]:
    """Return a ship's health after the volleys that were aimed at it, and their damage."""
    health = ship.health
    points = 0
    for volley in _at(ship, rolled):
        if volley.blows:
            health = health.after_volley(volley.blows)
            points += volley.points
    return health, points


def _mark_losses(wounds: ShipWounds, before: Health, after: Health, dice: Dice) -> None:
    layers = wounds.tracks["armour"].row_boxes
    for boxes, had, has in zip(layers, before.layers, after.layers, strict=False):
        wounds.mark("armour", had - has, among=boxes)
    thresholds.damage_hull(wounds, before.hull - after.hull, dice)


def _total(rolled: Sequence[FiredVolley], kind: SideEffect) -> int:
    return sum(volley.total(kind) for volley in rolled)


def _surges(rolled: Sequence[FiredVolley]) -> list[int]:
    """Return the roll on which every system fails, for each surge."""
    rolls = []
    for volley in rolled:
        rolls += [effect.amount for effect in volley.effects if effect.kind is SideEffect.SURGE]
    return rolls


def _tally_craft(tally: Tally, volley: FiredVolley, firer: str) -> None:
    aim = volley.group.aim
    craft = aim.target.fighters or 0
    tally.damage[aim.target.name] = min(volley.points, craft)
    if volley.points >= craft:
        tally.destroyed.append(aim.target.name)
    if aim.near:
        tally.damage[aim.near[0].name] = volley.total(SideEffect.MISHAP)
    if any(effect.kind is SideEffect.CRAFT_LOST for effect in volley.effects):
        tally.damage[firer] = volley.total(SideEffect.CRAFT_LOST)


def _tally_ship(tally: Tally, ship: ScreenedTarget, rolled: Sequence[FiredVolley]) -> None:
    before = ship.health
    after, tally.damage[ship.name] = _land(ship, rolled)
    for volley in _at(ship, rolled):
        tally.pierce[ship.name] += sum(each.past_armour for each in impacts_of(volley.blows))
        tally.passed_dice[ship.name] += volley.total(SideEffect.ARC_DICE_RECEIVED)
    armour_lost = [had - has for had, has in zip(before.layers, after.layers, strict=True)]
    tally.lost[ship.name] = {"armour": armour_lost, "hull": before.hull - after.hull}
    if ship.hull and after.hull <= 0:
        tally.destroyed.append(ship.name)


def _tally_systems(tally: Tally, target: str, rolled: Sequence[FiredVolley], dice: Dice) -> None:
    """A stand-in has no systems of its own, so each test is put on a different one."""
    tests = aimed.test_shots(rolled)
    systems = [f"system {number}" for number in range(1, len(tests) + 1)]
    lost = len(aimed.roll_tests(tests, systems, dice, tally.events))
    lost += sum(aimed.needle_results(rolled))
    if lost:
        tally.lost[target]["systems"] = lost
        tally.events.append(DamageEvent.SYSTEMS_LOST(ship=target, amount=lost))
    for fails_on in _surges(rolled):
        tally.events.add_once(DamageEvent.SURGE_UNROLLED(target=target, needed=fails_on))
