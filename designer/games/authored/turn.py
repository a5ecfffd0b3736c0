"""A game file's turn: its dials, its lasting effects, and its tracks that recover."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from designer.arithmetic import Number
from designer.combat.events import EventCode
from designer.combat.turn_rules import Dial, TurnRules, reload_dial
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.findings import bad_argument
from designer.fleet.damage import Account, Damage
from designer.games.authored.arming import arming_dials
from designer.games.authored.construction import facing_scope, scope_of
from designer.games.authored.damage import DamageResolver, WoundsTracker
from designer.games.authored.model import GameRules, Vessel, title_of
from designer.games.authored.weapons import reload_turns

_Wounds = Wounds[Any, GameRules]


class _Event(EventCode):
    EFFECT_ENDED = "mended", "rolled {roll}: the {effect} is over"
    BOX_RECOVERED = "mended", "{name} recovers a box"


class AuthoredTurn(TurnRules[Any, GameRules]):
    """As a turn ends, each lasting effect may end, or else does its harm. Then tracks recover."""

    plays_end_of_turn = True
    mends_after_battle = True

    def dials(self, ship: Vessel) -> Iterator[Dial]:
        scope = scope_of(ship)
        for name, dial in ship.rules.dials.items():
            most = max(dial.most.whole(scope), 0)
            start = min(max(dial.start.whole(scope), 0), most)
            yield Dial(name, title_of(name, dial.name), most, start, gain=dial.gain.whole(scope))
        for key, _, _ in ship.appraisal.systems:
            turns = reload_turns(ship, key)
            if turns:
                yield reload_dial(key, turns)
        yield from arming_dials(ship)

    def points_lost(self, ship: Vessel, dials: Mapping[str, int]) -> Number:
        if ship.rules.score is None:
            return super().points_lost(ship, dials)
        figures = {"price": ship.price, "destroyed": ship.destroyed}
        return ship.rules.score.number({**scope_of(ship), **figures})

    def health_tracks(self, ship: Vessel) -> Iterator[str]:
        for name in ship.rules.vitals:
            yield from ship.rules.accounts_of(name)

    def end_turn(self, wounds: _Wounds, parties: Mapping[str, int], dice: Dice) -> None:
        if parties:
            message = "this game has no damage control parties. Leave this out."
            raise bad_argument("control", message)
        ship = wounds.before
        for name in ship.rules.effects:
            for box in sorted(ship.damage.marks("out", name), reverse=True):
                _play_effect(wounds, name, box, dice)
                if wounds.damage.destroyed:
                    return
        _recover_tracks(wounds)

    def mendable_in_battle(self, ship: Vessel) -> Mapping[Account, Collection[int]]:
        rules = ship.rules
        mendable = [Account("out", name) for name, each in rules.effects.items() if each.ends_on]
        for name, track in rules.tracks.items():
            if not track.recovers.is_zero:
                mendable += [Account("track", each) for each in rules.accounts_of(name)]
        return {account: ship.damage.marks(*account) for account in mendable}

    def after_battle(self, ship: Vessel) -> Damage:
        rules = ship.rules
        mended = {name for name, effect in rules.effects.items() if effect.mends}
        for name, track in rules.tracks.items():
            if track.mends:
                mended.update(rules.accounts_of(name))
        lasting = [account for account in ship.damage.all_marks() if account.name not in mended]
        return ship.damage.with_only(lasting)


def _play_effect(wounds: _Wounds, name: str, box: int, dice: Dice) -> None:
    effect = wounds.before.rules.effects[name]
    title = title_of(name, effect.name).lower()
    lead = f"the {title} goes on"
    if effect.ends_on:
        roll = dice.roll(f"an end to the {title}")
        if roll >= effect.ends_on:
            wounds.mend("out", name, box, _Event.EFFECT_ENDED, roll=roll, effect=title)
            return
        lead = f"rolled {roll}: {lead}"
    tracker = WoundsTracker(wounds, dice)
    if effect.each_turn:
        tracker.note(effect.each_turn.text, lead)
        DamageResolver(wounds.before).apply_result(tracker, effect.each_turn)
    elif effect.ends_on:
        tracker.note("", lead)


def _recover_tracks(wounds: _Wounds) -> None:
    rules = wounds.before.rules
    for name, track in rules.tracks.items():
        for account in rules.accounts_of(name):
            side = account.removeprefix(name).lstrip("-")
            boxes = max(track.recovers.whole(facing_scope(rules, scope_of(wounds.ship), side)), 0)
            marked = sorted(wounds.damage.marks("track", account), reverse=True)
            for box in marked[:boxes]:
                wounds.mend("track", account, box, _Event.BOX_RECOVERED)
