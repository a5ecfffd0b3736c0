"""The public way to roll an attack, or to ask for its odds. No file is changed."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypedDict, Unpack

from designer._api import keywords
from designer._api.paths import Paths, as_paths
from designer._api.results import Design, Ship, engine_ship, public_ship
from designer.battle import attacks
from designer.battle.actions import AttackOrder
from designer.battle.apply import apply
from designer.battle.log import damage_to
from designer.battle.orders import read_attack
from designer.battle.state import Battle, ShipState
from designer.combat import engine
from designer.combat.damage_rules import Groups
from designer.combat.events import Event
from designer.combat.results import AttackOdds
from designer.combat.rules import combat_of
from designer.combat.stand_ins import read_groups
from designer.dice.roller import Dice
from designer.findings import bad_argument
from designer.fleet import ship as ships
from designer.rules.game_info import GameInfo
from designer.workspace.workspace import StrPath, Workspace

Words = str | Sequence[str]
Range = int | float | Fraction
Figures = Mapping[str, object]


class AttackKeys(TypedDict, total=False):
    """The flags of `hullbox attack`. `weapons` is its `--with`."""

    arc: str | None
    side: str | None
    weapons: Words | None
    at: Words | None
    defend: Words | None
    given: Mapping[str, object] | None
    lose: Words | None


class FireKeys(TypedDict, total=False):
    """The flags of `hullbox fire` that say how the weapons are fired."""

    resolution: str | None
    swarm: bool | None
    pushed: bool | None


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
    near: Ship | Design | Sequence[Ship | Design] = (),
    dice: Sequence[int] | None = None,
    seed: int | None = None,
    **options: Unpack[AttackKeys],
) -> Attack:
    """Roll one ship's attack on another."""
    battle, order = _set_up([firer, target, *_as_list(near)], range, options)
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
    near: Ship | Design | Sequence[Ship | Design] = (),
    **options: Unpack[AttackKeys],
) -> Odds:
    """Return the exact odds of one ship's attack on another."""
    odds, _ = attacks.attack_odds(*_set_up([firer, target, *_as_list(near)], range, options))
    return public_odds(odds)


def fire(
    weapons: Words,
    game: StrPath,
    range: Range,
    *,
    target: Figures | None = None,
    near: Figures | Sequence[Figures] = (),
    rules: Paths = (),
    dice: Sequence[int] | None = None,
    seed: int | None = None,
    **options: Unpack[FireKeys],
) -> Fired:
    """Roll weapons that belong to no ship, at a target that has these figures."""
    rolls = read_dice(dice, seed)
    groups = _stand_ins(weapons, game, range, target, near, rules, options)
    tally = engine.roll_stand_ins(groups, rolls)
    require_no_spare(rolls)
    return Fired(dict(tally.damage), tuple(tally.destroyed), tuple(tally.events), tuple(rolls.used))


def fire_odds(
    weapons: Words,
    game: StrPath,
    range: Range,
    *,
    target: Figures | None = None,
    near: Figures | Sequence[Figures] = (),
    rules: Paths = (),
    **options: Unpack[FireKeys],
) -> Odds:
    """Return the exact odds of weapons that belong to no ship."""
    groups = _stand_ins(weapons, game, range, target, near, rules, options)
    return public_odds(engine.attack_odds(groups))


def _as_list(given: Any) -> list[Any]:
    """Return one ship or several as a list. A dict is one ship's figures."""
    if given is None:
        return []
    if isinstance(given, Iterable) and not isinstance(given, str | Mapping):
        return list(given)
    return [given]


def _set_up(
    given: Sequence[Ship | Design], distance: Range, options: AttackKeys
) -> tuple[Battle, AttackOrder]:
    fighting = [engine_ship(each) for each in given]
    keys = []
    for ship in fighting:
        # A ship that is given twice has the same key twice, which the engine refuses.
        matches = [_is_same_ship(ship, other) for other in fighting]
        keys.append(str(matches.index(True)))
    battle = Battle.without_turns({})
    for key, ship in zip(keys, fighting, strict=True):
        side = 0 if _is_same_fleet(ship, fighting[0]) else 1
        battle = battle.with_state(key, ShipState(ship, side))
    return battle, read_order(battle, keys, distance, options)


def _is_same_fleet(one: ships.Ship, other: ships.Ship) -> bool:
    """Return whether these come from one fleet's file. A ship made from a design has no fleet."""
    return bool(one.id and other.id) and one.place.file == other.place.file


def _is_same_ship(one: ships.Ship, other: ships.Ship) -> bool:
    """Return whether these are one ship, though an attack may have damaged it in between."""
    if not one.id:
        # It was made from a design, so nothing else tells it from its sisters.
        return one is other
    is_same_entry = one.place == other.place and one.id == other.id
    # Two documents can have one name, but they never share an appraisal.
    return is_same_entry and one.appraisal is other.appraisal


def read_order(
    battle: Battle, keys: Sequence[str], distance: Range, options: AttackKeys
) -> AttackOrder:
    """Return the order for an attack by the first of these ships on the second."""
    chosen = keywords.understood(options, AttackKeys.__annotations__)
    if chosen.get("weapons") == []:
        # The engine would take an empty list to mean every weapon that bears.
        raise bad_argument("weapons", "name at least one weapon.")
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
    target: Figures | None,
    near: Figures | Sequence[Figures],
    rules: Paths,
    options: FireKeys,
) -> Groups:
    chosen = keywords.understood(options, FireKeys.__annotations__)
    entries = keywords.read("weapons", weapons)
    if not entries:
        raise bad_argument("weapons", "name at least one weapon.")
    workspace = Workspace(rules=as_paths(rules))
    book = workspace.rulebooks.book(workspace.game(str(game)))
    figures = keywords.read("target", target or {})
    aim = _aim(figures, book.game)
    # A flag that is off is left out, since a game with no use for it would refuse it.
    aim |= {name: value for name, value in chosen.items() if value}
    nearby = _nearby_ships(_as_list(near), figures)
    if nearby:
        aim["near"] = nearby
    return read_groups(book, entries, keywords.read("range", distance), aim)


def _nearby_ships(near: Sequence[Figures], target: Figures) -> list[Figures]:
    """Return each ship's figures with a name, since the results tell ships apart by name."""
    if not all(isinstance(figures, Mapping) for figures in near):
        raise bad_argument("near", "near should be a dict of figures, or a list of them.")
    taken = [figures.get("name") for figures in (target, *near)]
    default_names = (f"Near {number}" for number in itertools.count(1))
    free_names = (name for name in default_names if name not in taken)
    named: list[Figures] = []
    for figures in near:
        name = figures.get("name") or next(free_names)
        named.append({**figures, "name": name})
    return named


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
