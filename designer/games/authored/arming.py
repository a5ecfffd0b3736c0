"""Weapons that take some turns to arm. Each turn is a circle on the card, and a step of a dial."""

from collections.abc import Iterator

from designer.combat.turn_rules import Dial
from designer.fleet.ship import Ship
from designer.games.authored.model import fire_of
from designer.rules.formula import Scope

_MOST_TURNS = 12


def arming_turns(ship: Ship, key: str) -> int:
    """Return how many turns a system takes to arm, or 0 if it is always ready."""
    fire = fire_of(ship.specs[key])
    return fire.arming.whole(_scope(ship, key), 0, _MOST_TURNS) if fire else 0


def arming_track(key: str) -> str:
    """Return the name that a weapon's circles have on its card."""
    return f"{key}-arming"


def arming_dials(ship: Ship) -> Iterator[Dial]:
    """Yield a dial for each weapon that must be armed. It fires when full, and is then empty."""
    for key, spec, _ in ship.appraisal.systems:
        fire = fire_of(spec)
        if not fire or fire.arming.is_zero:
            continue
        turns = arming_turns(ship, key)
        if turns:
            yield Dial(
                f"{key} arming",
                "Arming",
                high=turns,
                start=min(fire.armed.whole(_scope(ship, key), low=0), turns),
                gain=1,
                boxes=tuple(f"{arming_track(key)}-{turn}" for turn in range(1, turns + 1)),
                weapon=key,
                use="full",
            )


def _scope(ship: Ship, key: str) -> Scope:
    return {**ship.appraisal.scope, **ship.specs[key].scope}
