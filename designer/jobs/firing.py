"""`fire`: one attack, put together from the command line and resolved."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from designer import games
from designer.files.model import within
from designer.files.spelling import Number, quoted, slug, whole
from designer.findings import HullboxError, unreadable
from designer.fleet.combat import Attack, Combat, Target
from designer.jobs.rolling import account, combat_of
from designer.jobs.screen import Say, Told
from designer.reading.designs import with_hint
from designer.reading.run import imposed
from designer.reading.shelf import Shelf
from designer.rules.dice import Dice
from designer.rules.systems import Catalogue

_RESOLUTION = re.compile(r"(?<=[:,])\s*resolution=(\w+),?")
_SYNONYMS = {"screen": "screens", "shield": "shields"}


@dataclass(frozen=True)
class Order:
    """An attack as a player asks for it."""

    weapon: str
    game: str
    range: Number
    rules: Sequence[str] = ()
    target: str = "Target"
    near: Sequence[str] = ()
    resolution: str | None = None
    swarm: bool = False
    pushed: bool = False


def target(text: str, combat: Combat) -> Target:
    """`Name`, or `Name:screens=1,hull=8`."""
    name, _, details = text.rpartition(":") if ":" in text and "=" in text else (text, "", "")
    figures = {}
    for part in filter(str.strip, re.split("[,;]", details)):
        key, _, value = part.partition("=")
        try:
            figures[_SYNONYMS.get(slug(key), slug(key))] = within(
                whole(value), -99 * (slug(key) == "modifier"), 100_000
            )
        except ValueError as error:
            raise unreadable("bad-target", f"{key.strip()} of {quoted(name)} {error}.") from None
    if not name.strip() or "=" in name:
        raise unreadable("bad-target", f'{quoted(text)} needs a name first, as in "Red:hull=8".')
    found = Target(name.strip(), figures)
    found.check(combat.target_figures)
    return found


def attack_of(order: Order) -> tuple[Combat, Attack[Any]]:
    game, shelf = games.load(order.game), Shelf()
    if stated := _RESOLUTION.search(order.target):  # as a design has it, beside its defence
        aimed_at = order.target.replace(stated[0], "").rstrip(":")
        order = replace(order, target=aimed_at, resolution=stated[1])
    combat = combat_of(
        game, {key: getattr(order, key) for key in ("near", "resolution", "swarm", "pushed")}
    )
    rules = shelf.book(game, None, None, imposed(order.rules)).rules
    fitted, faults = Catalogue(game.armoury(rules), rules, game.compass).fit(order.weapon)
    if faults:
        raise HullboxError(with_hint(fault, game, shelf, "--rules {}") for fault in faults)
    if order.range < 0:
        raise unreadable("bad-option", "--range cannot be below 0.")
    aim, *near = ships = [target(text, combat) for text in (order.target, *order.near)]
    if len({ship.name for ship in ships}) < len(ships):
        raise unreadable(
            "bad-target", "two ships in this attack have the same name. Tell them apart."
        )
    resolution = order.resolution and slug(order.resolution)
    return (
        combat,
        Attack(
            fitted[0].spec,
            len(fitted),
            order.range,
            rules,
            aim,
            near,
            resolution,
            order.swarm,
            order.pushed,
        ),
    )


def fire(order: Order, dice: Dice) -> Told:
    combat, attack = attack_of(order)
    outcome = combat.fire(attack, dice)
    seed, spare = account(dice)
    results = [
        Say(
            f"{name} takes {points} damage{', and is destroyed' * (name in outcome.destroyed)}.",
            "heading",
        )
        for name, points in outcome.damage.items()
    ]
    data = {
        "damage": outcome.damage,
        "arc_dice": outcome.arc_dice,
        "destroyed": outcome.destroyed,
        "dice": dice.used,
        "seed": dice.seed if dice.given is None else None,
    }
    return Told([*map(Say, outcome.steps), *seed, *results], spare, data)
