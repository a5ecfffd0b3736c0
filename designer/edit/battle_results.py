"""Writes the damage, kills and log lines from a finished battle into each fleet's file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.arithmetic import Number
from designer.battle.loaded import LoadedBattle
from designer.battle.state import Battle, side_of
from designer.edit import campaign
from designer.edit.damage import record_damage
from designer.edit.kills import with_kills
from designer.edit.ship_entries import OpenFleet
from designer.files.document import Document
from designer.findings import Finding
from designer.fleet.model import Kill
from designer.fleet.ship import Ship
from designer.text.words import format_value, join_words, plural
from designer.views.roster import damage_phrases


class ShipChange(NamedTuple):
    """A ship as its fleet's file has it, as the battle left it, and as it will be written."""

    before: Ship
    fought: Ship
    after: Ship

    @property
    def mended(self) -> list[str]:
        """What its crew has put right since the battle, in words."""
        remaining = damage_phrases(self.after)
        return [phrase for phrase in damage_phrases(self.fought) if phrase not in remaining]


def ship_changes(loaded: LoadedBattle, side: int, with_repairs: bool) -> list[ShipChange]:
    """Return each ship of one fleet that the battle has changed, or whose record will change."""
    changes = []
    for key, state in loaded.state.states.items():
        before = loaded.fleet_ships[key]
        fought = after = state.ship
        if with_repairs and not fought.destroyed:
            after = fought.with_damage(state.turn_rules.after_battle(fought))
        is_same = before.damage.same_as(fought.damage) and before.damage.same_as(after.damage)
        if state.side == side and not is_same:
            changes.append(ShipChange(before, fought, after))
    return changes


def log_lines(loaded: LoadedBattle, side: int) -> list[str]:
    """Return what one fleet's log will say: the battle, its kills and its losses."""
    heading = _heading(loaded, side)
    if not loaded.file.paper:
        heading += f", over {plural(loaded.file.turns_fought, 'turn')}"
    heading += f": {_verdict(loaded.scores(), side)}"
    lines = [heading, *_losses(loaded.state, side)]
    for state in loaded.state.states.values():
        if state.side == side and state.fate == "left":
            lines.append(f"{state.ship.name} left the battle")
    return lines


def _heading(loaded: LoadedBattle, side: int) -> str:
    enemies = [fleet.name for index, fleet in enumerate(loaded.fleets) if index != side]
    return f"Battle with {join_words(enemies, 'and')}"


def repeat_warning(loaded: LoadedBattle) -> Finding | None:
    """Return a warning if every fleet's log has this battle on paper already, on its date.

    The scores are not compared: the same damage, entered again, seldom scores the same.
    """
    if not loaded.file.paper:
        return None
    day = _date_of(loaded)
    for side, fleet in enumerate(loaded.fleets):
        opening = f"{_heading(loaded, side)}: "
        if not any(line.date == day and line.text.startswith(opening) for line in fleet.log):
            return None
    message = f"a battle between these fleets is in their logs already, dated {day}."
    return Finding("recorded-already", message, severity="warning")


def warnings_on_ending(loaded: LoadedBattle) -> list[Finding]:
    """Return what the players should know before a battle is written to their fleets."""
    repeat = repeat_warning(loaded)
    return [*loaded.loose_ends(), *([repeat] if repeat else [])]


def _verdict(scores: Sequence[Number], side: int) -> str:
    """Return `won, 72 to 34`, with this side's score first."""
    own = scores[side]
    others = [score for index, score in enumerate(scores) if index != side]
    verb = "drawn"
    if own != max(others):
        verb = "won" if own > max(others) else "lost"
    return f"{verb}, {format_value(own)} to {join_words(map(format_value, others), 'and')}"


def _date_of(loaded: LoadedBattle) -> str:
    paper = loaded.file.paper
    return paper.date if paper and paper.date else campaign.today()


def _losses(battle: Battle, side: int) -> Iterator[str]:
    for key in battle.losses():
        lost = battle.states[key]
        if lost.side == side and lost.killer:
            yield f"{lost.ship.name} was destroyed by {battle.name_of(lost.killer)}"
        elif lost.side == side:
            yield f"{lost.ship.name} was destroyed"
        elif lost.killer and side_of(lost.killer) == side:
            yield f"{battle.name_of(lost.killer)} destroyed {lost.ship.name}"


def kills_made(loaded: LoadedBattle, side: int) -> dict[Ship, list[Kill]]:
    """Return the enemies that each ship of one fleet has destroyed in this battle."""
    kills: dict[Ship, list[Kill]] = {}
    for key in loaded.state.losses():
        lost = loaded.state.states[key]
        killer = loaded.fleet_ships.get(lost.killer)
        if killer and side_of(lost.killer) == side != lost.side:
            enemy = loaded.fleets[lost.side]
            kill = Kill.of(lost.ship.name, fleet=enemy.name, date=_date_of(loaded))
            kills.setdefault(killer, []).append(kill)
    return kills


def updated_fleet(
    loaded: LoadedBattle, side: int, opened: OpenFleet, with_repairs: bool
) -> Document:
    """Return one fleet's file after the battle. `opened` must hold the very fleet that fought."""
    damage = {
        change.before: change.after.damage for change in ship_changes(loaded, side, with_repairs)
    }
    document = with_kills(opened, record_damage(opened, damage), kills_made(loaded, side))
    return campaign.add_log_lines(document, *log_lines(loaded, side), day=_date_of(loaded))
