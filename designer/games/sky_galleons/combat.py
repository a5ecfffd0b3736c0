"""Hits on a flyer, one flyer's attack on another, and the game's procedures gathered together."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from designer.files.model import About, Line, Several
from designer.files.spelling import listed, plural
from designer.findings import bad_argument
from designer.fleet.damage import Account, Damage
from designer.games.combat import (
    AS_USUAL,
    Attack,
    Combat,
    Engagement,
    Forecast,
    Hits,
    Mount,
    arc_named,
    attrition,
    first_true,
    least_worth,
)
from designer.games.sky_galleons import gunnery
from designer.games.sky_galleons.construction import POSTS, altitudes, status
from designer.games.sky_galleons.gunnery import ArmourAim, Salvo, shots_of
from designer.games.sky_galleons.model import GameRules, ShipDesign, Vessel, rule_of
from designer.games.upkeep import FASTEST, FIRED, Dial, Upkeep, waiting
from designer.games.wounds import UPKEEP, Wounds
from designer.rules.dice import NOTHING, Dice, Odds


class GunHits(Hits):
    """Hits on a flyer, and the guns that its owner would rather lose."""

    lose: Annotated[Several[Line], About("Guns to lose, in place of the cheapest")] = ()


_Wounds = Wounds[ShipDesign, GameRules]
_Engagement = Engagement[ShipDesign, GameRules, ArmourAim]


def damage(wounds: _Wounds, hits: GunHits, dice: Dice) -> None:
    """Roll a location for each point, and mark what is there."""
    for _ in range(hits.points):
        if not wounds.damage.destroyed:
            _locate(wounds, 1, dice)


def _locate(wounds: _Wounds, points: int, dice: Dice, side: str | None = None) -> None:
    """Roll where one hit lands. If the side that it comes from is known, only its guns are hit."""
    ship = wounds.ship
    assert ship.chart
    roll = sum(dice.rolls(ship.chart.dice, "the hit location", ship.chart.die))
    location, cause = ship.chart.row(roll).system, f"rolled {roll}: "
    systems = (s for s in ship.appraisal.systems if s.spec.arcs and not ship.lost(s.key))
    guns = [key for key, spec, _ in systems if side in (None, *spec.arcs)]
    if location == "hull":
        _hole(wounds, points, cause)
    elif location == "crew" and any(map(wounds.left, POSTS)):
        _kill(wounds, points, POSTS, cause)
    elif location == "gun" and guns:
        wounds.tell(f"{cause}a gun is hit")
        wounds.lose(wounds.choose("the gun to lose", guns) or least_worth(guns, ship))
    elif location == "critical":
        wounds.tell(
            f"{cause}a critical hit. Roll on the game's own table, "
            f"and record {listed(ship.rules.criticals)} as out",
            "yours",
        )
    else:
        wounds.tell(f"{cause}there is no {location} left to hit")


def _hole(wounds: _Wounds, points: int, cause: str) -> None:
    ceiling = status(wounds.ship).figures["ceiling"]
    wounds.mark("hull", points, cause)
    if not wounds.left("hull"):
        wounds.destroy("the last row is full, and it crashes")
    elif (now := status(wounds.ship).figures["ceiling"]) != ceiling:
        wounds.tell(f"the ceiling falls to {now}")


def _kill(wounds: _Wounds, men: int, posts: Sequence[str], cause: str = "") -> None:
    for post in posts:
        men -= wounds.mark(post, men, cause)


def _shots_left(ship: Vessel, key: str, rate: int) -> list[int]:
    spent = ship.damage.marks("spent", f"{key}-shot")
    return [shot for shot in range(1, rate + 1) if shot not in spent]


def arsenal(engagement: _Engagement) -> list[Mount]:
    """Every gun, with as much of its turn's shots as it has left."""
    ship, found, gunner = engagement.firer.ship, [], 0
    arc, dead = arc_named("arc", engagement.arc, ship), ship.struck("gunners")
    for key, spec, _ in ship.appraisal.systems:
        gun = rule_of(spec)
        crew, gunner = range(gunner + 1, gunner + gun.crew + 1), gunner + gun.crew
        if gun.range:
            troubles = {
                "is out": ship.lost(key),
                "has no gunners left": crew and dead.issuperset(crew),
                f"does not bear in arc {arc}": arc not in spec.arcs,
                "is out of range": engagement.range > gun.range[-1],
                "has no shots left this turn": not _shots_left(ship, key, gun.rof),
            }
            found.append(Mount(key, first_true(troubles), amount="shots" if gun.rof > 1 else ""))
    return found


def _aim(engagement: _Engagement) -> ArmourAim:
    return engagement.aim_at(armour=engagement.target.before.design.armour)


def _attacks(engagement: _Engagement) -> Iterator[tuple[list[str], Salvo]]:
    ship, aim = engagement.firer.before, _aim(engagement)
    specs = {system.key: system.spec for system in ship.appraisal.systems}
    left = {key: len(_shots_left(ship, key, rule_of(specs[key]).rof)) for key in engagement.fired}
    for keys in engagement.by_kind(lambda key: (specs[key].name, left[key])):
        shots = engagement.fired[keys[0]].shots
        if shots is not None and shots > left[keys[0]]:
            message = f"{keys[0]} has {plural(left[keys[0]], 'shot')} left this turn. Fire fewer."
            raise bad_argument("with", message)
        firing = AS_USUAL.model_copy(update={"shots": left[keys[0]] if shots is None else shots})
        yield keys, Attack(specs[keys[0]], len(keys), engagement.range, ship.rules, aim, firing)


def engage(engagement: _Engagement, dice: Dice) -> None:
    """Roll every shot, and then one location for each hit that gets through the armour."""
    firer, target = engagement.firer, engagement.target
    side, hits = arc_named("side", engagement.side, target.before), []
    for keys, attack in _attacks(engagement):
        hits += [shots_of(attack)] * gunnery.roll_hits(attack, dice, engagement.events)
        gun = rule_of(attack.weapon)
        for key in keys:  # a whole turn's fire at once leaves no budget to keep
            left = _shots_left(firer.ship, key, gun.rof)
            if engagement.fired[key].shots or len(left) < gun.rof:
                fired = left[: attack.firing.shots]
                text = f"{key} has {plural(len(left) - len(fired), 'shot')} left this turn"
                firer.spend(f"{key}-shot", fired, text)
        if gun.reload:
            engagement.events.leave(
                f"{attack.weapon.name} takes {plural(gun.reload, 'turn')} to reload.", UPKEEP
            )
    points = sum(hit.damage for hit in hits)
    target.tell(f"{target.before.title} takes {plural(len(hits), 'hit')}", "hit", amount=points)
    exposed = target.before.rules.exposed if _aim(engagement).target.armour else POSTS
    for hit in hits:
        if hit.crew_only and not target.damage.destroyed:
            _kill(target, 1, exposed)
        elif hit.damage and not target.damage.destroyed:
            _locate(target, hit.damage, dice, side)


def prospect(engagement: _Engagement) -> Forecast:
    """The exact odds of that attack. Only hits on the hull can bring the ship down."""
    attacks, chart = [attack for _, attack in _attacks(engagement)], engagement.target.before.chart
    assert chart
    arc_named("side", engagement.side, engagement.target.before)  # refuses one that is unknown
    on_hull = chart.odds().then(lambda roll: chart.row(roll).system == "hull")
    holes = NOTHING
    for shots in (shots for shots in map(shots_of, attacks) if not shots.crew_only):
        one = gunnery.one_shot(shots).joined(on_hull, lambda points, holed: points * holed)
        holes += Odds(one.weights).times(shots.dice)
    crash = holes.chance(lambda boxes: boxes >= engagement.target.left("hull"))
    return gunnery.forecast(attacks)._replace(destroyed=crash)


def end_turn(wounds: _Wounds, parties: Mapping[str, int], dice: Dice) -> None:
    """Every gun has its whole rate of fire again."""
    if parties:
        raise bad_argument("control", "this game's damage control is not known. Record its result.")
    if wounds.damage.spent:
        wounds.damage = after_battle(wounds.ship)
        wounds.tell(f"the guns of {wounds.before.title} have all their shots again", "mended")


def after_battle(ship: Vessel) -> Damage:
    """Nothing is mended, but no gun is part way through its turn."""
    lasting: list[Account] = [each for each in ship.damage.all_marks() if each.section != "spent"]
    return ship.damage.keeping(lasting)


def _dials(ship: Vessel) -> Iterator[Dial]:
    lost = ship.appraisal.survey.tracks["hull"].rows_lost(ship.damage.on("hull"))
    if heights := tuple(map(str, reversed(altitudes(ship)[lost:]))):
        yield Dial("altitude", "Altitude", len(heights) - 1, len(heights) - 1, labels=heights)
    top_speed = ship.status.figures["speed"]  # a kite has none but the wind's
    yield Dial("speed", "Speed", FASTEST if top_speed is None else top_speed)
    for key, spec, _ in ship.appraisal.systems:
        if turns := rule_of(spec).reload:
            yield waiting(key, turns)


def _held(ship: Vessel, key: str, _target: str, fired: Mapping[str, str]) -> str:
    """A gun that fired only some of its shots has them on its record, and may fire the rest."""
    return FIRED if key in fired and not ship.damage.marks("spent", f"{key}-shot") else ""


COMBAT = Combat(
    hits=GunHits,
    aim=ArmourAim,
    damage=damage,
    fire=gunnery.fire,
    forecast=gunnery.forecast,
    arsenal=arsenal,
    engage=engage,
    prospect=prospect,
    declares=("arc", "side", "shots"),
    firepower=gunnery.firepower,
    left_out=gunnery.left_out,
    survival=attrition,
    after_battle=after_battle,
    end_turn=end_turn,
    upkeep=Upkeep(dials=_dials, held=_held),
    sides=("fore", "starboard", "aft", "port"),
    assumes=(
        "Every gun is loaded, armour stops nothing, and critical hits do nothing, "
        "since their table is not known."
    ),
)
