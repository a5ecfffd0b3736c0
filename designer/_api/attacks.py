"""The public way to roll an attack, or to ask for its odds. No file is changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypedDict, Unpack

from designer._api import keywords
from designer._api.paths import Paths, as_paths
from designer._api.results import Design, Ship, engine_ship, public_ship
from designer.battle import attacks
from designer.battle.actions import AttackOrder
from designer.battle.apply import apply
from designer.battle.log import damage_to
from designer.battle.orders import read_attack
from designer.battle.state import Battle
from designer.combat import engine
from designer.combat.damage_rules import Groups
from designer.combat.events import Event
from designer.combat.results import AttackOdds
from designer.combat.rules import combat_of
from designer.combat.stand_ins import read_groups
from designer.dice.roller import Dice
from designer.findings import bad_argument
from designer.rules.game_info import GameInfo
from designer.workspace.workspace import StrPath, Workspace

Words = str | Sequence[str]
Range = int | float | Fraction


class AttackKeys(TypedDict, total=False):
    """The flags of `hullbox attack`. `weapons` is its `--with`."""

    arc: str | None
    side: str | None
    weapons: Words | None
    at: Words | None
    defend: Words | None
    given: Mapping[str, object] | None
    lose: Words | None


@dataclass(frozen=True)
class Odds:
    """An attack's exact odds. `note` says what they leave out."""

    distribution: Mapping[int, Fraction]  # the chance of each amount of damage
    mean: Fraction
    nearby_mean: Fraction | None  # to the ships that are near the target, if there are any
    destroyed: Fraction | None  # the chance of a kill, if it can be known
    note: str


@dataclass(frozen=True)
class Attack:
    """An attack that has been rolled, with its ships as it leaves them."""

    firer: Ship
    target: Ship
    near: tuple[Ship, ...]
    damage: int  # to the target
    events: tuple[Event, ...]
    dice: tuple[int, ...]


@dataclass(frozen=True)
class Fired:
    """What weapons that belong to no ship did to each target that was described, by its name."""

    damage: Mapping[str, int]
    destroyed: tuple[str, ...]
    events: tuple[Event, ...]
    dice: tuple[int, ...]


def attack(
    firer: Ship | Design,
    target: Ship | Design,
    range: Range,
    *,
    near: Sequence[Ship | Design] = (),
    dice: Sequence[int] | None = None,
    seed: int | None = None,
    **options: Unpack[AttackKeys],
) -> Attack:
    """Roll one ship's attack on another."""
    battle, order = _set_up([firer, target, *near], range, options)
    rolls = read_dice(dice, seed)
    result = apply(battle, order, rolls)
    require_no_spare(rolls)
    after = [public_ship(result.battle.ship(key)) for key in order.ships]
    return Attack(
        firer=after[0],
        target=after[1],
        near=tuple(after[2:]),
        damage=damage_to(battle.ship(order.target).title, result.events),
        events=tuple(result.events),
        dice=tuple(rolls.used),
    )


def attack_odds(
    firer: Ship | Design,
    target: Ship | Design,
    range: Range,
    *,
    near: Sequence[Ship | Design] = (),
    **options: Unpack[AttackKeys],
) -> Odds:
    """Return the exact odds of one ship's attack on another."""
    odds, _ = attacks.attack_odds(*_set_up([firer, target, *near], range, options))
    return public_odds(odds)


def fire(
    weapons: Words,
    game: StrPath,
    range: Range,
    *,
    target: Mapping[str, object] | None = None,
    near: Sequence[Mapping[str, object]] = (),
    rules: Paths = (),
    dice: Sequence[int] | None = None,
    seed: int | None = None,
) -> Fired:
    """Roll weapons that belong to no ship, at a target that has these figures."""
    rolls = read_dice(dice, seed)
    tally = engine.roll_stand_ins(_stand_ins(weapons, game, range, target, near, rules), rolls)
    require_no_spare(rolls)
    return Fired(dict(tally.damage), tuple(tally.destroyed), tuple(tally.events), tuple(rolls.used))


def fire_odds(
    weapons: Words,
    game: StrPath,
    range: Range,
    *,
    target: Mapping[str, object] | None = None,
    near: Sequence[Mapping[str, object]] = (),
    rules: Paths = (),
) -> Odds:
    """Return the exact odds of weapons that belong to no ship."""
    return public_odds(engine.attack_odds(_stand_ins(weapons, game, range, target, near, rules)))


def _set_up(
    ships: Sequence[Ship | Design], distance: Range, options: AttackKeys
) -> tuple[Battle, AttackOrder]:
    keys = [str(index) for index, _ in enumerate(ships)]
    battle = Battle.without_turns(dict(zip(keys, map(engine_ship, ships), strict=True)))
    return battle, read_order(battle, keys, distance, options)


def read_order(
    battle: Battle, keys: Sequence[str], distance: Range, options: AttackKeys
) -> AttackOrder:
    """Return the order for an attack by the first of these ships on the second."""
    chosen = keywords.understood(options, AttackKeys.__annotations__)
    firer, target, *near = keys
    given = chosen.pop("given", None)
    return read_attack(
        battle,
        firer,
        target,
        keywords.read("range", distance),
        near=near,
        defenders=chosen.pop("defend", None),
        given=_aim(given, battle.ship(firer).game) if given else None,
        **chosen,
    )


def _stand_ins(
    weapons: Words,
    game: StrPath,
    distance: Range,
    target: Mapping[str, object] | None,
    near: Sequence[Mapping[str, object]],
    rules: Paths,
) -> Groups:
    entries = keywords.read("weapons", weapons)
    if not entries:
        raise bad_argument("weapons", "name at least one weapon.")
    workspace = Workspace(rules=as_paths(rules))
    book = workspace.rulebooks.book(workspace.game(str(game)))
    aim = _aim(keywords.read("target", target or {}), book.game)
    if near:
        aim["near"] = [keywords.read("target", ship) for ship in near]
    return read_groups(book, entries, keywords.read("range", distance), aim)


def _aim(figures: dict[str, object], game: GameInfo) -> dict[str, object]:
    """Sort a flat mapping into the keys of the game's aim, such as `swarm`, and its target's."""
    aim_keys = combat_of(game).weapons.aim_model.model_fields
    aim = {key: figures.pop(key) for key in list(figures) if key in aim_keys}
    return aim | {"target": figures}


def read_dice(dice: Sequence[int] | None, seed: int | None) -> Dice:
    """Return the dice that a program gave, or else dice to be rolled."""
    if dice is None:
        return Dice(seed=None if seed is None else keywords.read("seed", seed))
    if seed is not None:
        raise bad_argument("seed", "choose one of dice and seed.")
    return Dice(keywords.read("dice", dice))


def require_no_spare(dice: Dice) -> None:
    """A program gets no warnings, so spare dice are an error: they may be in the wrong order."""
    for warning in dice.warnings():
        raise bad_argument("dice", warning.message)


def public_odds(odds: AttackOdds) -> Odds:
    """Return an attack's odds in the public type."""
    return Odds(odds.damage.chances(), odds.mean, odds.nearby_mean, odds.destroyed, odds.note)
