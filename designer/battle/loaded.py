"""A battle's file together with its fleets and its state. Playing on it keeps the file in step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

from designer.arithmetic import Number
from designer.battle import log
from designer.battle.actions import Action
from designer.battle.apply import Result, apply
from designer.battle.context import Ask
from designer.battle.file import BattleFile, LogEntry, SavedShip
from designer.battle.log_entries import in_words, log_entry
from designer.battle.saved_actions import save_pending
from designer.battle.state import Battle, ShipState
from designer.dice.roller import Dice
from designer.findings import Finding, input_error
from designer.fleet import damage_records
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.text.parsing import parse_number
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import format_value, join_words, quoted


@dataclass(frozen=True, kw_only=True)
class LoadedBattle:
    """What `load_battle` gives. Ships go by their keys."""

    file: BattleFile
    state: Battle
    fleets: Sequence[Fleet]
    fleet_ships: Mapping[str, Ship]  # as their fleets have them, with those that take no part
    doubts: Mapping[str, Sequence[Ship]]  # for a key that a hand edit has left in doubt
    findings: Sequence[Finding] = ()  # of whatever in the file no longer fits the fleets

    def play(
        self, action: Action, dice: Dice, ask: Ask = "nothing"
    ) -> tuple["LoadedBattle", Result]:
        """Apply an action. Return the battle with its file brought up to date, and the result."""
        result = apply(self.state, action, dice, ask)
        return self.after(result), result

    def after(self, result: Result) -> "LoadedBattle":
        """Return the battle in the result's state, with its steps added to the file's log."""
        state = result.battle
        saved_ships = dict(self.file.ships)
        if state.turn != self.state.turn:  # for the ships that take no part at present
            saved_ships = {key: saved.for_next_turn() for key, saved in saved_ships.items()}
        for key, own in state.states.items():
            if own != self.state.states[key]:
                saved_ships[key] = self._saved(key, own)
        ships = list(state.ships.values())
        entries = [log_entry(step, ships) for step in result.steps]
        changed = self.with_file(
            ships=saved_ships,
            turn=state.turn,
            due=list(map(save_pending, state.pending)),
            log=[*self.file.log, *entries],
        )
        return replace(changed, state=state)

    def _saved(self, key: str, state: ShipState) -> SavedShip:
        """Return a ship's state in the file's form. A record is written again only if it is new."""
        old = self.state.states[key]
        changes: dict[str, Any] = {
            "order": state.order,
            "order_fault": state.order_fault,
            "dials": dict(state.dials),
            "fired": dict(state.fired),
            "parties": dict(state.parties),
            "killer": state.killer,
            "ruined": list(state.ruined),
            "last_order": state.last_order,
            "deferred": dict(state.deferred),
        }
        if state.ship is not old.ship:
            changes["start"] = damage_records.damage_data(self.fleet_ships[key])
            changes["damage"] = damage_records.damage_data(state.ship)
            changes["is_wreck"] = state.ship.destroyed
        if state.before_fire is None:
            changes["before_fire"] = None
        elif state.before_fire is not old.before_fire:
            changes["before_fire"] = damage_records.damage_data(
                state.ship.with_damage(state.before_fire)
            )
        return self.file.saved_ship(key).model_copy(update=changes)

    def with_file(self, **changes: Any) -> "LoadedBattle":
        """Return it with these parts of its file changed. Its state stays as it is."""
        return replace(self, file=self.file.model_copy(update=changes))

    def logged(self, title: str) -> "LoadedBattle":
        """Return it with an entry in its log for something that is no action of the battle."""
        words = in_words(title, self.state.ships.values())
        return self.with_file(log=[*self.file.log, LogEntry(turn=self.file.turn, title=words)])

    def require_under_way(self) -> None:
        """Raise HullboxError if the battle is over."""
        if self.file.is_over:
            raise input_error("over", "this battle is over. Undo its end to go on with it.")

    def key_of(self, ship: Ship) -> str:
        """Return the key of one of the fleets' ships. Raises HullboxError unless it takes part."""
        for key in self.state.states:
            if self.fleet_ships[key] is ship:
                return key
        reason = "it is not yet known which ship it is"
        if ship.destroyed:
            reason = "it is a wreck"
        elif ship.reserve:
            reason = "it is in reserve"
        raise input_error("unknown-ship", f"{ship.name} takes no part in this battle: {reason}.")

    def find(self, wanted: str) -> str:
        """Return the key of the ship that has this name, id or key, in whichever fleet."""
        if wanted in self.state.states:
            return wanted
        named = {
            key: ship
            for key, ship in self.fleet_ships.items()
            if slug(wanted) in (slug(ship.name), slug(ship.id))
        }
        keys = [key for key in named if key in self.state.states]
        if len(keys) == 1:
            return keys[0]
        if keys:
            choices = join_words(map(quoted, keys))
            message = f"{quoted(wanted)} could be {choices}. Give one of those."
        elif named:
            return self.key_of(next(iter(named.values())))  # which says why it takes no part
        else:
            advice = suggestion(wanted, [ship.name for ship in self.state.ships.values()])
            message = f"there is no ship called {quoted(wanted)} in this battle. {advice}"
        raise input_error("unknown-ship", message)

    def find_side(self, wanted: str) -> int:
        """Return the index of the fleet that has this name, file or number."""
        names = [fleet.name for fleet in self.fleets]
        sides = []
        for side, (name, file) in enumerate(zip(names, self.file.fleets, strict=True)):
            if slug(wanted) in map(slug, (name, file, PurePath(file).stem, str(side + 1))):
                sides.append(side)
        if len(sides) == 1:
            return sides[0]
        message = f"no fleet of this battle is called {quoted(wanted)}. {suggestion(wanted, names)}"
        if sides:
            message = f"{quoted(wanted)} could be more than one fleet. Give its number, from 1."
        raise input_error("unknown-fleet", message)

    def pending_titles(self) -> list[str]:
        """Return what to call each action that is pending."""
        return [str(log.heading(self.state, each.action)) for each in self.state.pending]

    def scores(self) -> list[Number]:
        """Return each fleet's score: the players' own if they gave one, or else the game's."""
        own = self.file.paper.scores if self.file.paper else {}
        return [
            parse_number(own[side]) if side in own else self.state.score(side)
            for side in range(len(self.fleets))
        ]

    def outcome(self) -> str:
        """Return who has won, if the battle were to end now, with the scores."""
        scores = zip(self.scores(), (fleet.name for fleet in self.fleets), strict=True)
        (best, winner), *others = sorted(scores, key=lambda each: -each[0])
        figures = " to ".join(format_value(score) for score, _ in [(best, winner), *others])
        return f"It is a draw, {figures}." if others[0][0] == best else f"{winner} wins, {figures}."

    def loose_ends(self) -> list[Finding]:
        """Return what the players should know before the battle is ended."""
        findings = list(self.findings)
        for title in self.pending_titles():
            message = f"there are still dice to roll: {title}. Only what is marked counts."
            findings.append(Finding("due", message, severity="warning"))
        if self.state.awaits_checks:
            message = "this turn's threshold checks have not been made. Only what is marked counts."
            findings.append(Finding("due", message, severity="warning"))
        return findings
