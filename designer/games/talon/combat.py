"""Talon's damage procedure, its attacks, and their exact odds."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Annotated

from pydantic import Field

from designer.files.model import About, Count, Line, Several, one_of
from designer.files.spelling import listed, plural
from designer.findings import bad_argument
from designer.fleet.damage import Account, Damage
from designer.games.combat import (
    Aim,
    Attack,
    Combat,
    Engagement,
    Firepower,
    Forecast,
    Hits,
    Mount,
    Outcome,
    Target,
    arc_named,
    band_means,
    first_true,
    kill_chance,
    one_of_these,
    summed,
    unarmed,
)
from designer.games.talon import upkeep
from designer.games.talon.model import SIDES, GameRules, ShipDesign, Vessel, rule_of
from designer.games.wounds import UPKEEP, Events, Wounds
from designer.rules.dice import Dice, Odds

_SIDE_NAMES = {
    "f": "front",
    "l": "left",
    "r": "right",
    "a": "rear",
    "aft": "rear",
    "port": "left",
    "starboard": "right",
    "fore": "front",
    **{f"shield-{side}": side for side in SIDES},
}


class ShieldHits(Hits):
    """Damage that arrives through one shield."""

    side: Annotated[
        Annotated[str, one_of(*SIDES, **_SIDE_NAMES)] | None, About("The shield that is hit")
    ] = None
    lose: Annotated[Several[Line], About("Weapon groups to lose, in place of a roll")] = ()


class ShieldedTarget(Target):
    """What a ship has left, if the player cares to say."""

    shields: Annotated[Count, About("Boxes left on the shield that is hit")] = 0
    hull: Annotated[Count | None, About("Its hull boxes that are left")] = None


class ShieldAim(Aim):
    """An attack on a ship with shields."""

    target: Annotated[ShieldedTarget, About("The ship that is fired at")] = Field(
        default_factory=ShieldedTarget.model_construct
    )


_Wounds = Wounds[ShipDesign, GameRules]
_Engagement = Engagement[ShipDesign, GameRules, ShieldAim]
_Attack = Attack[GameRules, ShieldAim]


def damage(wounds: _Wounds, hits: ShieldHits, dice: Dice) -> None:
    """Mark the shield and then the hull, stopping to roll at each critical box."""
    if hits.side is None:
        raise bad_argument("side", f"say which shield is hit: {listed(SIDES)}.")
    rows, points = wounds.before.rules.criticals.rows, hits.points
    if any(rows[name].drops_shields for name in wounds.damage.out if name in rows):
        wounds.tell("the shields are down")
    else:
        points -= wounds.mark(f"shield-{hits.side}", points)
    _hole(wounds, points, dice)


def follow(wounds: _Wounds, track: str, boxes: range, dice: Dice) -> None:
    """Roll for each critical box among these."""
    criticals = wounds.tracks["hull"].marks["crit"] if track == "hull" else ()
    for _ in (box for box in criticals if box in boxes):
        if not wounds.damage.destroyed:
            _hole(wounds, _critical(wounds, dice), dice)


def _hole(wounds: _Wounds, points: int, dice: Dice) -> None:
    while points and not wounds.damage.destroyed:
        box = wounds.damage.on("hull") + 1
        crit = next(
            (n for n in wounds.tracks["hull"].marks["crit"] if box <= n < box + points), None
        )
        points -= wounds.mark("hull", points if crit is None else crit - box + 1)
        if not wounds.left("hull"):
            wounds.destroy("the last hull box is gone")
        elif crit is not None:
            points += _critical(wounds, dice)


def _critical(wounds: _Wounds, dice: Dice) -> int:
    """Roll for the critical box just marked, and return the extra hull damage."""
    ship = wounds.before
    assert ship.chart
    rolls = dice.rolls(ship.chart.dice, "a critical hit", ship.chart.die)
    row = ship.chart.row(sum(rolls))
    effect = ship.rules.criticals.rows[row.system]
    wounds.events.rolled(rolls, f"critical hit, rolled {{}}: {row.title}")
    if effect.explodes:
        wounds.destroy("it blows up")
    if effect.lasts != "no" and wounds.damage.out.count(row.system) < effect.stacks:
        wounds.lose(row.system, f"{row.system} is recorded")
    groups = [s.key for s in ship.appraisal.systems if s.spec.arcs and not wounds.ship.lost(s.key)]
    if effect.weapon and groups:
        if wounds.choices.left:
            wounds.lose(wounds.choose("the group to lose", groups) or groups[0])
        elif len(groups) == 1:
            wounds.lose(groups[0])
        else:
            wounds.lose(groups[dice.roll("the weapon group that is lost", len(groups)) - 1])
    return effect.hull


def after_battle(ship: Vessel) -> Damage:
    """Only hull, lost weapons and permanent criticals outlast a battle."""
    rows = ship.rules.criticals.rows
    lasting = (n for n in ship.damage.out if n not in rows or rows[n].lasts == "permanent")
    return ship.damage.keeping([Account("track", "hull"), *(Account("out", n) for n in lasting)])


def _by_face(attack: _Attack) -> tuple[int, ...]:
    rule = rule_of(attack.weapon)
    if not rule.fire:
        raise unarmed(attack.weapon)
    if not isinstance(attack.range, int):
        raise bad_argument("range", "the range is a whole number of hexes in this game.")
    return rule.damage_by_face(attack.range)


def fire(attacks: Sequence[_Attack], dice: Dice, events: Events | None = None) -> Outcome:
    """Roll a die for each weapon. Missiles roll none."""
    target = attacks[0].aim.target
    outcome = Outcome.among(target, events=events)
    for attack in attacks:
        by_face, weapons = _by_face(attack), attack.count * attack.weapon.size
        if not any(by_face):
            outcome.events.tell(f"{target.name} is not at a range where this weapon can hit")
        elif rule_of(attack.weapon).seeks:
            outcome.damage[target.name] += weapons * by_face[0]
            launched = plural(weapons, "missile")
            outcome.events.tell(f"{launched} launched: this is the damage if all arrive")
            outcome.events.leave("Clear the damage of any missile that does not arrive.")
        else:
            rolls = dice.rolls(weapons, f"the attack on {target.name} by {attack.weapon.noun}")
            points = sum(by_face[roll - 1] for roll in rolls)
            outcome.damage[target.name] += points
            outcome.events.rolled(rolls, f"{attack.weapon.noun}: rolled {{}}, for {points}", points)
    if target.hull and outcome.damage[target.name] - target.shields >= target.hull:
        outcome.destroyed.append(target.name)
    return outcome


def forecast(attacks: Sequence[_Attack]) -> Forecast:
    """The exact distribution of some attacks' damage."""
    return summed(Odds.of(_by_face(a)).times(a.count * a.weapon.size) for a in attacks)


def arsenal(engagement: _Engagement) -> list[Mount]:
    """Every weapon group. Whether it is charged is the player's to know."""
    if engagement.aim.target.model_fields_set & {"shields", "hull"}:
        raise bad_argument(
            "given", "the target's shields and hull are on its record. Leave it out."
        )
    ship, found = engagement.firer.ship, []
    arc = arc_named("arc", engagement.arc, ship)
    for key, spec, _ in ship.appraisal.systems:
        if rule_of(spec).fire:
            attack = Attack(spec, 1, engagement.range, ship.rules, engagement.aim)
            troubles = {
                "is out": ship.lost(key),
                f"does not bear in arc {arc}": arc not in spec.arcs,
                "cannot hit at this range": not any(_by_face(attack)),
            }
            found.append(Mount(key, first_true(troubles), is_apart=rule_of(spec).seeks))
    return found


def _attacks(engagement: _Engagement) -> list[_Attack]:
    ship, aim = engagement.firer.ship, engagement.aim_at()
    specs = {system.key: system.spec for system in ship.appraisal.systems}
    return [
        Attack(specs[keys[0]], len(keys), engagement.range, ship.rules, aim)
        for keys in engagement.by_kind(lambda key: specs[key].name)
    ]


def _side(engagement: _Engagement) -> str:
    return one_of_these("side", engagement.side or "front", {s: s for s in SIDES} | _SIDE_NAMES)


def engage(engagement: _Engagement, dice: Dice) -> None:
    """Fire the groups, and put all their damage through one shield."""
    side, target = _side(engagement), engagement.target
    points = fire(_attacks(engagement), dice, engagement.events).damage.total()
    target.tell(f"{target.before.title} takes {points} on its {side} shield", "hit", amount=points)
    if points:
        damage(target, ShieldHits.model_construct(points=points, side=side), dice)
    engagement.events.leave("Empty the bar of each group that fired.", UPKEEP)


def prospect(engagement: _Engagement) -> Forecast:
    """The exact odds of that attack."""
    odds, alive = (
        forecast(_attacks(engagement)),
        survival(engagement.target.ship, _side(engagement)),
    )
    return odds._replace(destroyed=kill_chance(odds.damage, alive))


def firepower(ship: Vessel) -> list[Firepower]:
    """Each weapon group that works."""
    found = []
    for key, spec, _ in ship.appraisal.systems:
        if (ranges := rule_of(spec).fire) and not ship.lost(key):
            attack = Attack(spec, 1, 0, ship.rules, ShieldAim.model_construct())
            found.append(Firepower(spec.arcs, band_means(forecast, attack), max(ranges)))
    return found


def survival(ship: Vessel, side: str = "front") -> list[Fraction]:
    """The chance of living through each amount of damage to one side, criticals and all."""
    assert ship.chart
    tracks, effects, chart = ship.appraisal.survey.tracks, ship.rules.criticals.rows, ship.chart
    hull = tracks["hull"]
    results = [
        (effects[chart.row(roll).system], chance) for roll, chance in chart.odds().chances().items()
    ]

    @cache
    def after(marked: int, points: int) -> dict[int, Fraction]:
        """The chance of living with each number of boxes marked, after so many more points."""
        crit = next((box for box in hull.marks["crit"] if marked < box <= marked + points), None)
        if marked + points >= hull.boxes:
            return {}
        if crit is None:
            return {marked + points: Fraction(1)}
        ends: dict[int, Fraction] = defaultdict(Fraction)
        for effect, chance in results:
            if not effect.explodes:
                for end, share in after(crit, marked + points - crit + effect.hull).items():
                    ends[end] += chance * share
        return ends

    down = any(effects[name].drops_shields for name in ship.damage.out if name in effects)
    shield = 0 if down else tracks[f"shield-{side}"].boxes - ship.damage.on(f"shield-{side}")
    lost = ship.damage.on("hull")
    return [Fraction(1)] * shield + [
        sum(after(lost, n).values(), Fraction(0)) for n in range(hull.boxes - lost + 1)
    ]


COMBAT = Combat(
    hits=ShieldHits,
    aim=ShieldAim,
    damage=damage,
    fire=fire,
    forecast=forecast,
    arsenal=arsenal,
    engage=engage,
    prospect=prospect,
    declares=("arc", "side"),
    firepower=firepower,
    survival=survival,
    after_battle=after_battle,
    follow=follow,
    upkeep=upkeep.UPKEEP,
    sides=SIDES,
    assumes="Every group is charged, missiles arrive, and all damage strikes the front shield.",
)
