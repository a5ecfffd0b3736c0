"""Combat for any game in which weapons roll dice to hit, and each hit then strikes the target.

A game says what one weapon rolls and what one blow does. Attacks and all their odds follow.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Annotated, Any, NamedTuple

from pydantic import ConfigDict, Field

from designer import limits
from designer.files.model import About, Line, Several
from designer.files.spelling import Number, is_number, number, plural, slug
from designer.fleet.damage import UNHURT, Account, Damage
from designer.fleet.ship import Ship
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
    first_true,
    one_of_these,
    summed,
    too_many_dice,
    unarmed,
)
from designer.games.wounds import Events, Wounds
from designer.rules.branching import Decline, Pick
from designer.rules.dice import NOTHING, Dice, Handful, Odds, Spread, certain
from designer.rules.model import Rules
from designer.rules.systems import Spec


class Aiming(NamedTuple):
    """One weapon about to fire. There is no `firer` if it is fired by itself, as `fire` does.

    `target` has the target's keys and its figures in force, as far as they are known.
    """

    weapon: Spec
    range: Number
    rules: Any
    firer: Ship | None
    target: Mapping[str, Any]
    side: str = ""  # of the target, which is struck


class Shot(NamedTuple):
    """What one weapon rolls: so many `dice`, each of which hits on `needed` or more.

    `damage` is a hit's points, dice such as `d6`, or a function of the roll that hit. That
    gives the points; or, to have a die rolled, a tuple of the points for each of its faces.
    """

    dice: int
    needed: int
    damage: int | str | Callable[[int], int | tuple[int, ...]] = 1
    die: str = "d6"
    under: bool = False  # it hits on `needed` or less
    save: int = 0  # the target stops each hit on this or more on a d6; 0 for no roll
    kind: Hashable = None  # is handed on with each blow
    rerolls: bool = False  # each miss is rolled once more
    times: int = 1  # a hit's damage is worked out so often, and added up


class Blow(NamedTuple):
    """A hit that has got through: its points, the side that it strikes, and its shot's kind."""

    points: int
    side: str = ""
    kind: Hashable = None


class Figured(Target):
    """A target, known by any of its keys and figures."""

    model_config = ConfigDict(extra="allow")


class FiguredAim(Aim):
    """An attack on such a target."""

    target: Annotated[Figured, About("The ship that is fired at")] = Field(
        default_factory=Figured.model_construct
    )
    side: Annotated[Line | None, About("The side that is struck. By default, the first")] = None


class SidedHits(Hits):
    """Damage to one side of a ship."""

    side: Annotated[Line | None, About("The side that is struck. By default, the first")] = None
    lose: Annotated[Several[Line], About("Systems to lose, in place of the cheapest")] = ()


_Engagement = Engagement[Any, Any, FiguredAim]


def strike_hull(wounds: Wounds, blow: Blow, _: Dice) -> None:
    """Mark a hull box for each point."""
    wounds.mark("hull", blow.points)


@dataclass(frozen=True)
class Shooting:
    """A game's two rules of combat, and the procedures that follow from them."""

    shot: Callable[[Aiming], Shot | None]  # None, if the target is out of range
    reach: Callable[[Spec, Ship | None], Number]  # 0, for what is no weapon
    strike: Callable[[Wounds, Blow, Dice], None] = strike_hull
    sides: Sequence[str] = ()
    # A quicker way to a ship's chances than by playing `strike` out on its whole record.
    decline: Callable[[Ship], Decline[Any, Blow]] | None = None
    hindrance: Callable[[Ship, str], str] = lambda *_: ""  # why a system cannot fire
    fired: Callable[[Wounds, str], None] = lambda *_: None  # what it costs a ship to fire one

    def combat(self) -> Combat[Any, Any, SidedHits, FiguredAim]:
        """All that Hullbox asks of a game's combat."""
        return Combat(
            hits=SidedHits,
            aim=FiguredAim,
            damage=self._damage,
            fire=self._fire,
            forecast=lambda attacks: _forecast([self._alone(each) for each in attacks]),
            arsenal=self._arsenal,
            engage=self._engage,
            prospect=self._prospect,
            declares=("arc", "side") if self.sides else ("arc",),
            firepower=self._firepower,
            survival=lambda ship: self._decline(ship).survival(Blow(1, self._side(None))),
            sides=self.sides,
            assumes="Each ship fires at one like itself, and is hit from ahead, a point at a time.",
        )

    def _side(self, typed: str | None) -> str:
        if not self.sides:
            return ""
        initials = [side[0] for side in self.sides]
        short = {s[0]: s for s in self.sides if initials.count(s[0]) == 1}
        return one_of_these("side", typed or self.sides[0], short | {s: s for s in self.sides})

    def _damage(self, wounds: Wounds, hits: SidedHits, dice: Dice) -> None:
        self._land(wounds, [Blow(hits.points, self._side(hits.side))], dice)

    def _land(self, wounds: Wounds, blows: Sequence[Blow], dice: Dice) -> None:
        for blow in blows:
            if blow.points and not wounds.ship.destroyed:
                self.strike(wounds, blow, dice)
        if wounds.ship.destroyed and not wounds.damage.destroyed:
            wounds.destroy("it can take no more")

    def _alone(self, attack: Attack[Rules, FiguredAim]) -> "_Volley":
        if not self.reach(attack.weapon, None):
            raise unarmed(attack.weapon)
        target, side = _said(attack.aim), self._side(attack.aim.side)
        aiming = Aiming(attack.weapon, attack.range, attack.rules, None, target, side)
        return _Volley.of(attack.weapon, attack.count, self.shot(aiming))

    def _fire(self, attacks: Sequence[Attack[Rules, FiguredAim]], dice: Dice) -> Outcome:
        outcome = Outcome.among(target := attacks[0].aim.target)
        for attack in attacks:
            outcome.damage[target.name] += sum(self._alone(attack).roll(dice, outcome.events))
        return outcome

    def _aiming(self, spec: Spec, engagement: _Engagement) -> Aiming:
        firer, known = engagement.firer.ship, figures_of(engagement.target.ship)
        target, side = known | _said(engagement.aim), self._side(engagement.side)
        return Aiming(spec, engagement.range, firer.rules, firer, target, side)

    def _arsenal(self, engagement: _Engagement) -> list[Mount]:
        ship, found = engagement.firer.ship, []
        arc = arc_named("arc", engagement.arc, ship) if ship.compass.names else ""
        for key, spec, _ in ship.appraisal.systems:
            if self.reach(spec, ship):
                shot = self.shot(self._aiming(spec, engagement))
                troubles = {
                    "is out": ship.lost(key),
                    f"does not bear in arc {arc}": spec.arcs and arc not in spec.arcs,
                    "is out of range": shot is None,
                    "has no dice to roll": shot and not shot.dice,
                }
                found.append(Mount(key, first_true(troubles) or self.hindrance(ship, key)))
        return found

    def _volleys(self, engagement: _Engagement) -> Iterator["_Volley"]:
        specs = {key: spec for key, spec, _ in engagement.firer.before.appraisal.systems}
        shots = {key: self.shot(self._aiming(specs[key], engagement)) for key in engagement.fired}
        rolled = {key: shot and (shot.dice, shot.needed) for key, shot in shots.items()}
        for keys in engagement.by_kind(lambda k: (specs[k].name, specs[k].chosen, rolled[k])):
            yield _Volley.of(specs[keys[0]], len(keys), shots[keys[0]])

    def _engage(self, engagement: _Engagement, dice: Dice) -> None:
        side, target = self._side(engagement.side), engagement.target
        blows = [
            Blow(points, side, volley.shot.kind)
            for volley in list(self._volleys(engagement))
            for points in volley.roll(dice, engagement.events)
        ]
        for key in engagement.fired:
            self.fired(engagement.firer, key)
        total = sum(blow.points for blow in blows)
        target.tell(f"{target.before.title} takes {total} damage", "hit", amount=total)
        self._land(target, blows, dice)

    def _prospect(self, engagement: _Engagement) -> Forecast:
        volleys, side = list(self._volleys(engagement)), self._side(engagement.side)
        blows = (each for volley in volleys for each in [volley.blows(side)] * volley.dice)
        destroyed = self._decline(engagement.target.ship).destroyed_by(blows)
        note = "There are too many ways to be destroyed to count." if destroyed is None else ""
        return _forecast(volleys)._replace(destroyed=destroyed, note=note)

    def _firepower(self, ship: Ship) -> list[Firepower]:
        like_itself, side = figures_of(replace(ship, damage=UNHURT)), self._side(None)

        def mean(spec: Spec, distance: Number) -> Fraction:
            shot = self.shot(Aiming(spec, distance, ship.rules, ship, like_itself, side))
            return shot.dice * _Volley.of(spec, 1, shot).one_die().mean if shot else Fraction(0)

        return [
            Firepower(spec.arcs or ship.compass.names, partial(mean, spec), reach)
            for key, spec, _ in ship.appraisal.systems
            if (reach := self.reach(spec, ship)) and not ship.lost(key)
        ]

    def _decline(self, ship: Ship) -> Decline[Any, Blow]:
        if self.decline:
            return self.decline(ship)

        def suffer(state: _Record, blow: Blow, pick: Pick) -> _Record | None:
            wounds = Wounds(replace(ship, damage=_damage_of(state)))
            self.strike(wounds, blow, _PickedDice(pick))
            return None if wounds.ship.destroyed else _state_of(wounds.damage)

        return Decline(_state_of(ship.damage), suffer)


class _Volley(NamedTuple):
    """Some like weapons' dice."""

    title: str
    dice: int
    shot: Shot

    @classmethod
    def of(cls, weapon: Spec, count: int, shot: Shot | None) -> "_Volley":
        if shot and shot.dice * count > limits.DICE:
            raise too_many_dice()
        return cls(weapon.title, shot.dice * count if shot else 0, shot or Shot(0, 0))

    def _hits(self, roll: int) -> bool:
        return roll <= self.shot.needed if self.shot.under else roll >= self.shot.needed

    def _to_hit(self, count: int, title: str, dice: Dice, events: Events) -> list[int]:
        die, purpose = Handful.read(self.shot.die), f"the attack by {title}"
        if len(die.sides) == 1:
            rolls = [max(0, face + die.plus) for face in dice.rolls(count, purpose, *die.sides)]
        else:
            rolls = [die.roll(dice, purpose) for _ in range(count)]
        hits = list(filter(self._hits, rolls))
        text = f"{title}: rolled {{}}, needing {needs(self.shot)}: {plural(len(hits), 'hit')}"
        events.rolled(rolls, text, len(hits))
        return hits

    def roll(self, dice: Dice, events: Events) -> list[int]:
        """The points of each hit that gets through. Dice go to hit, then to save, then to hurt."""
        shot = self.shot
        if not self.dice:
            events.tell(f"{self.title} has no dice at this range")
            return []
        hits = self._to_hit(self.dice, self.title, dice, events)
        if shot.rerolls and (misses := self.dice - len(hits)):
            hits += self._to_hit(misses, f"{self.title}, again", dice, events)
        if hits and shot.save:
            saves = dice.rolls(len(hits), f"the saves against {self.title}")
            hits = [hit for hit, save in zip(hits, saves, strict=True) if save < shot.save]
            events.rolled(
                saves, f"saves: rolled {{}}, needing {shot.save}: {len(hits)} not stopped"
            )
        thrown: list[int] = []
        points = [sum(self._hurt(hit, dice, thrown) for _ in range(shot.times)) for hit in hits]
        if thrown:
            events.rolled(thrown, "damage: rolled {}", sum(points))
        return points

    def _hurt(self, hit: int, dice: Dice, thrown: list[int]) -> int:
        damage, purpose = self.shot.damage, f"the damage of {self.title}"
        if isinstance(damage, str):
            thrown.append(Handful.read(damage).roll(dice, purpose))
            return thrown[-1]
        if isinstance(points := damage(hit) if callable(damage) else damage, int):
            return points
        thrown.append(dice.roll(purpose, len(points)))
        return points[thrown[-1] - 1]

    def one_die(self) -> Odds:
        """The damage that comes of one die."""
        shot = self.shot

        def once_over(roll: int) -> Odds:
            if isinstance(shot.damage, str):
                return Handful.read(shot.damage).odds()
            own = shot.damage(roll) if callable(shot.damage) else shot.damage
            faces = (own,) if isinstance(own, int) else own
            return Odds.die(len(faces)).then(lambda face: faces[face - 1])

        def points(roll: int) -> Odds:
            return once_over(roll).times(shot.times)

        def unsaved(roll: int) -> Odds:
            return Odds.die().then(lambda save: 0 if 0 < shot.save <= save else points(roll))

        rolls = once = Handful.read(shot.die).odds()
        if shot.rerolls:
            rolls = once.then(lambda roll: roll if self._hits(roll) else once)
        return rolls.then(lambda roll: unsaved(roll) if self._hits(roll) else NOTHING)

    def blows(self, side: str) -> Spread[Blow | None]:
        """The same, as a blow or a miss."""
        return self.one_die().branch(
            lambda points: certain(Blow(points, side, self.shot.kind) if points else None)
        )


def needs(shot: Shot) -> str:
    """`4+`, or `9 or less`."""
    return f"{shot.needed} or less" if shot.under else f"{shot.needed}+"


def figures_of(ship: Ship) -> dict[str, Any]:
    """What a shot can know of its target: its keys, with the figures in force over them."""
    return {**ship.appraisal.scope["ship"], **ship.status.figures}


def _forecast(volleys: Sequence[_Volley]) -> Forecast:
    return summed(volley.one_die().times(volley.dice) for volley in volleys if volley.dice)


def _said(aim: Aim) -> dict[str, Any]:
    """The figures that the player has given for the target."""
    given = aim.target.model_extra or {}
    return {key: number(value) if is_number(value) else slug(value) for key, value in given.items()}


_Record = frozenset[tuple[Account, frozenset[int]]]


def _state_of(damage: Damage) -> _Record:
    return frozenset(damage.all_marks().items())


def _damage_of(state: _Record) -> Damage:
    damage = UNHURT
    for account, marks in state:
        damage = damage.with_marks(*account, marks)
    return damage


class _PickedDice(Dice):
    """Dice that fall whichever way is being explored."""

    def __init__(self, pick: Pick) -> None:
        self._pick = pick

    def roll(self, purpose: str, sides: int = 6) -> int:
        face: int = self._pick(Odds.die(sides))
        return face
