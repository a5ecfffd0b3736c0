"""Combat for any game in which weapons roll to hit, and each hit then strikes the target.

Game files and games from other packages are fought this way. A game says only what one weapon
rolls, as a `Shot`, and what one blow does.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import ConfigDict, Field

from designer.arithmetic import Number
from designer.combat.attack import (
    Attack,
    WeaponGroup,
    WeaponStatus,
    cannot_fire_error,
    require_few_dice,
)
from designer.combat.chain import DamageChain
from designer.combat.damage_rules import DamageRules, Groups, RolledVolleys
from designer.combat.events import EventCode
from designer.combat.house_fire import with_house_fire
from designer.combat.options import DamageOptions, FiguredTarget, LeapingAim, read_word
from designer.combat.rules import Combat
from designer.combat.stages import MISS, Blow, Outcome, Roll, Stage, Step, Total, in_step
from designer.combat.weapon_rules import MountedWeapon, WeaponRules
from designer.combat.wounds import Wounds
from designer.dice.expression import DiceExpression
from designer.dice.roller import Dice
from designer.files.model import About, Line, Several
from designer.findings import bad_argument
from designer.fleet.damage import UNHURT
from designer.fleet.ship import Ship
from designer.fleet.system_totals import own_figures
from designer.rules.house_rules import house_fires_of
from designer.rules.systems import Spec
from designer.text.parsing import is_number, parse_number
from designer.text.spelling import slug
from designer.text.words import join_words, quoted


class _Event(EventCode):
    NO_DICE = "told", "{weapon} has no dice at this range"
    FIRED = "rolled", "{weapon}: rolled {dice:dice}, needing {needs}: {amount:hit}"
    TABLE_READ = "rolled", "{weapon}: rolled {dice:dice}: {amount} damage"
    SAVES_ROLLED = "rolled", "saves: rolled {dice:dice}, needing {needed}: {amount} not stopped"
    DAMAGE_ROLLED = "rolled", "damage: rolled {dice:dice}"
    WORN_OUT = "told", "it can take no more"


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
    given: Sequence[str] = ()  # the names in `target` that a player has typed
    mode: str = ""  # one of the weapon's `modes`, or none for its usual way of firing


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
    reads_table: bool = False  # `damage` is a function, and a roll misses only if that gives 0


class OpenTarget(FiguredTarget):
    """A target, known by any of its keys and figures."""

    model_config = ConfigDict(extra="allow")


class SidedAim(LeapingAim):
    """An attack on such a target."""

    target: Annotated[OpenTarget, About("The ship that is fired at")] = Field(
        default_factory=OpenTarget.model_construct
    )
    side: Annotated[Line | None, About("The side that is struck. By default, the first")] = None


class SidedDamage(DamageOptions):
    """Damage to one side of a ship."""

    side: Annotated[Line | None, About("The side that is struck. By default, the first")] = None
    lose: Annotated[Several[Line], About("Systems to lose, in place of the cheapest")] = ()


ShotAttack = Attack[Any, Any, SidedAim]
_Group = WeaponGroup[Any, Spec, SidedAim]


def strike_hull(wounds: Wounds, blow: Blow, _: Dice) -> None:
    """Mark a hull box for each point."""
    wounds.mark("hull", blow.points)


@dataclass(frozen=True)
class Shooting:
    """All that such a game says about its combat. Only `shot` and `reach` are needed."""

    shot: Callable[[Aiming], Shot | None]  # None, if the target is out of range
    reach: Callable[[Spec, Ship | None], Number]  # 0, for what is no weapon
    strike: Callable[[Wounds, Blow, Dice], None] = strike_hull
    sides: Sequence[str] = ()
    # A quicker way to a ship's chances than by playing `strike` on its whole record.
    decline: Callable[[Ship], DamageChain[Any, Any]] | None = None
    hindrance: Callable[[Ship, str], str] = lambda *_: ""  # any further reason not to fire
    fired: Callable[[Wounds, str], None] = lambda *_: None  # records what a weapon's shot costs
    # What follows once these boxes of a track have been marked by hand.
    follow_marks: Callable[[Wounds, str, range, Dice], None] = lambda *_: None
    range_step: int = 1  # between the ranges that firepower is given for
    has_range_zero: bool = False  # range 0 is a band of its own
    modes: Callable[[Spec], Sequence[str]] | None = None  # a weapon's other ways of firing
    caveat: str = ""  # anything more that its firepower and survival take for granted

    def combat(self) -> Combat:
        """Return the game's rules of combat."""
        return Combat(_ShotWeapons(self), _StrikeDamage(self))


class _ShotWeapons(WeaponRules[Any, Any, SidedAim, Spec, SidedAim]):
    """Weapons that roll to hit, then any saves, and then any damage dice."""

    aim_model = SidedAim
    assumes = "Each ship fires at one like itself, and is hit from ahead, a point at a time."

    def __init__(self, game: Shooting) -> None:
        self._game = game
        self.sides = game.sides
        self.options = ("arc", "near", "side") if game.sides else ("arc", "near")
        if game.modes:
            self.options = (*self.options, "mode")
        self.range_step = game.range_step
        self.has_range_zero = game.has_range_zero
        self.assumes = f"{self.assumes} {game.caveat}".strip()

    def statuses(self, attack: ShotAttack) -> list[WeaponStatus]:
        ship = attack.firer.before
        weapons = [key for key, spec, _ in ship.appraisal.systems if self._game.reach(spec, ship)]
        return [
            WeaponStatus(key, self._blocked_by(attack, key), modes=self._modes(ship.specs[key]))
            for key in weapons
        ]

    def _modes(self, weapon: Spec) -> Sequence[str]:
        return self._game.modes(weapon) if self._game.modes else ()

    def _mode_of(self, group: _Group) -> str:
        """Return the mode that a player has chosen. Raises HullboxError if the weapon lacks it."""
        mode, modes = group.firing.mode, self._modes(group.weapon)
        if mode and mode not in modes:
            advice = f"Choose {join_words(modes)}, or leave it out." if modes else "Leave it out."
            raise bad_argument("with", f"{group.weapon.name} has no mode {quoted(mode)}. {advice}")
        return str(mode or "")

    def _blocked_by(self, attack: ShotAttack, key: str) -> str:
        arcs = attack.firer.before.specs[key].arcs
        if attack.firer.before.lost(key):
            return "is out"
        if arcs and attack.arc not in arcs:
            return f"does not bear in arc {attack.arc}"
        shot = self._shot_of(_group(attack, [key]))
        if shot is None:
            return "is out of range"
        if not shot.dice:
            return "has no dice to roll"
        return self._game.hindrance(attack.firer.before, key)

    def groups(self, attack: ShotAttack) -> list[_Group]:
        def kind_of(key: str) -> Hashable:
            group = _group(attack, [key])
            shot = self._shot_of(group)
            return group.weapon.name, group.weapon.chosen, shot and (shot.dice, shot.needed)

        return [_group(attack, keys) for keys in attack.like_weapons(kind_of)]

    def stages(self, group: _Group) -> list[Stage]:
        shot = self._shot_of(group)
        dice = shot.dice * group.count if shot else 0
        require_few_dice(dice)
        if not (shot and dice):
            return [_Event.NO_DICE(weapon=group.weapon.title)]
        stages: list[Stage] = [_roll_to_hit(group, shot)] * dice
        return with_house_fire(stages, group, house_fires_of(group.weapon.rule))

    def mounted(self, ship: Ship) -> Iterator[MountedWeapon]:
        for key, spec, _ in ship.appraisal.systems:
            reach = self._game.reach(spec, ship)
            if reach and not ship.lost(key):
                group = WeaponGroup(
                    spec,
                    count=1,
                    range=0,
                    book=ship.appraisal.book,
                    aim=self.default_aim,
                    side=self.default_side(ship),
                    firer=ship,
                    target=ship.with_damage(UNHURT),
                )
                yield MountedWeapon(group, spec.arcs or ship.compass.names, reach)

    def spend_attack(self, attack: ShotAttack, groups: Groups, rolled: RolledVolleys) -> None:
        for key in attack.weapons:
            self._game.fired(attack.firer, key)

    def read_side(self, typed: str, ship: Ship) -> str:
        return _read_side(typed, self.sides)

    def stand_in(self, group: _Group) -> _Group:
        if not self._game.reach(group.weapon, None):
            raise cannot_fire_error(group.weapon)
        return group._replace(side=_read_side(group.aim.side, self.sides))

    def _shot_of(self, group: _Group) -> Shot | None:
        figures = figures_of(group.target) if group.target else {}
        figures |= group.aim.target.figures
        given = group.aim.target.model_extra or {}
        for key, value in given.items():
            figures[key] = parse_number(value) if is_number(value) else slug(value)
        aiming = Aiming(
            weapon=group.weapon,
            range=group.range,
            rules=group.rules,
            firer=group.firer,
            target=figures,
            side=group.side,
            given=list(given),
            mode=self._mode_of(group),
        )
        return self._game.shot(aiming)


class _StrikeDamage(DamageRules[Any, Any, SidedAim, SidedDamage]):
    """Damage by a game's own rule for one blow."""

    options_model = SidedDamage

    def __init__(self, game: Shooting) -> None:
        self._game = game

    def take(self, wounds: Wounds, blows: Sequence[Blow], dice: Dice) -> None:
        for blow in blows:
            if blow.points and not wounds.ship.destroyed:
                self._game.strike(wounds, blow, dice)
        if wounds.ship.destroyed and not wounds.damage.destroyed:
            wounds.destroy(_Event.WORN_OUT())

    def deal(self, wounds: Wounds, options: SidedDamage, dice: Dice) -> None:
        self.take(wounds, [Blow(options.points, _read_side(options.side, self._game.sides))], dice)

    def follow_marks(self, wounds: Wounds, track: str, boxes: range, dice: Dice) -> None:
        self._game.follow_marks(wounds, track, boxes, dice)

    def chain(self, ship: Ship) -> DamageChain[Any, Any]:
        return self._game.decline(ship) if self._game.decline else super().chain(ship)


def needs(shot: Shot) -> str:
    """Return the roll that hits, as `4+` or `9 or less`."""
    return f"{shot.needed} or less" if shot.under else f"{shot.needed}+"


def figures_of(ship: Ship) -> dict[str, Any]:
    """Return what a shot can know of its target: its keys, and the figures that are in force."""
    keys = ship.appraisal.scope["ship"]
    # A figure that only shows a key must not hide that key's parts, such as its facings.
    figures = {
        name: now
        for name, now in ship.status.figures.items()
        if name not in keys or now != keys[name]
    }
    return {**keys, **figures, **own_figures(ship)}


def _group(attack: ShotAttack, keys: Sequence[str]) -> _Group:
    return attack.group(attack.firer.before.specs[keys[0]], keys, attack.aim)


def _read_side(typed: str | None, sides: Sequence[str]) -> str:
    """Return the side that a word names. An initial will do, if only one side has it."""
    if not sides:
        return ""
    initials = [side[0] for side in sides]
    meanings = {side[0]: side for side in sides if initials.count(side[0]) == 1}
    meanings |= {side: side for side in sides}
    return read_word("side", typed or sides[0], meanings)


def _roll_to_hit(group: _Group, shot: Shot, is_reroll: bool = False) -> Roll:
    title = group.weapon.title
    if group.firing.mode:
        title += f", {group.firing.mode.replace('-', ' ')}"
    if is_reroll:
        title += ", again"
    miss = MISS
    if shot.rerolls and not is_reroll:
        miss = Outcome(then=[_roll_to_hit(group, shot, is_reroll=True)])

    def outcome(roll: int) -> Outcome:
        if shot.reads_table and callable(shot.damage):
            points = shot.damage(roll)
            assert isinstance(points, int)
            return Outcome(points * shot.times, then=[_hit(group, shot, roll)]) if points else miss
        is_hit = roll <= shot.needed if shot.under else roll >= shot.needed
        return Outcome(1, then=[_hit(group, shot, roll)]) if is_hit else miss

    code = _Event.TABLE_READ if shot.reads_table else _Event.FIRED
    event = code(weapon=title, needs=needs(shot))
    step = Step((2 if is_reroll else 1,), f"the attack by {title}", event)
    return Roll(step, outcome, DiceExpression.parse(shot.die))


def _hit(group: _Group, shot: Shot, roll: int) -> Stage:
    """Return what a hit with this roll leads to: any save, and then its damage."""

    def blow(points: int) -> list[Stage]:
        return [Blow(points, group.side, shot.kind)]

    damage = Total([_damage_roll(group, shot, roll)] * shot.times, then=blow)
    if not shot.save:
        return damage
    event = _Event.SAVES_ROLLED(needed=shot.save)
    step = Step((3,), f"the saves against {group.weapon.title}", event)
    return Roll(step, lambda save: Outcome(1, then=[damage]) if save < shot.save else MISS)


def _damage_roll(group: _Group, shot: Shot, hit_roll: int) -> Roll:
    step = Step((4,), f"the damage of {group.weapon.title}", _Event.DAMAGE_ROLLED())

    def scoring(points: int) -> Outcome:
        return Outcome(points, then=[Blow(points)])

    if isinstance(shot.damage, str):
        return Roll(step, scoring, DiceExpression.parse(shot.damage))
    damage = shot.damage(hit_roll) if callable(shot.damage) else shot.damage
    if isinstance(damage, int):  # it still waits its turn, so that blows land in the order of hits
        return in_step(step, Blow(damage), score=damage)
    return Roll(step, lambda face: scoring(damage[face - 1]), DiceExpression((len(damage),)))
