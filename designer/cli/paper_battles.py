"""Reads the results of a battle on paper, from flags or by asking for each in turn."""

import re
from collections.abc import Callable, Sequence
from functools import partial

import typer

from designer.battle.loaded import LoadedBattle
from designer.campaign import paper_battles
from designer.campaign.paper_battles import ShipResult
from designer.cli.arguments import parse_value
from designer.cli.terminal import emit, report, say
from designer.cli.text import battles as text
from designer.cli.word_parsing import parse_setting, split_items
from designer.edit.battle_results import repeat_warning
from designer.findings import HullboxError, input_error
from designer.fleet.model import DamageEntry
from designer.rules.keys import keys_of
from designer.text.parsing import parse_number
from designer.text.words import format_value, quoted
from designer.views.roster import damage_phrases

_DESTROYED = re.compile(r"destroyed(?:\s+by\s+(.+))?", re.IGNORECASE)
_MARK = re.compile(r"mark\s+(.+)", re.IGNORECASE)
_FORMS = 'such as "hull=4; out=pds,ftl", "mark salvo-2", "destroyed", "destroyed by SHIP" or "left"'


def require_not_recorded(loaded: LoadedBattle) -> None:
    """Raise if the fleets' logs have this battle already, as after running a command twice."""
    repeat = repeat_warning(loaded)
    if repeat:
        advice = "If this is another, give its --date, or name its file with -o. Nothing was saved."
        raise input_error(repeat.rule, f"{repeat.message} {advice}")


def with_ships(loaded: LoadedBattle, given: Sequence[str]) -> LoadedBattle:
    """Return the battle with each `SHIP: RESULT`."""
    for each in given:
        name, colon, words = each.partition(":")
        if not colon:
            message = f"{quoted(each)} needs a ship, a colon and a result, {_FORMS}."
            raise input_error("bad-option", message)
        loaded = _with_result(loaded, loaded.find(name.strip()), words)
    return loaded


def with_scores(loaded: LoadedBattle, given: Sequence[str]) -> LoadedBattle:
    """Return the battle with each `FLEET=SCORE`."""
    for each in given:
        name, equals, score = each.rpartition("=")
        if not equals:
            raise input_error("bad-option", f"{quoted(each)} is not a score. Write FLEET=NUMBER.")
        loaded = _with_score(loaded, loaded.find_side(name.strip()), score)
    return loaded


def ask_for_results(loaded: LoadedBattle) -> LoadedBattle:
    """Ask for each ship's result, and then offer each fleet's score."""
    say(f"Give each ship's result, {_FORMS}.")
    say("Press Enter if it has not changed, or Ctrl+C to stop with nothing saved.")
    for key, ship in loaded.state.ships.items():
        earlier = ", ".join(damage_phrases(ship))
        question = f"{ship.id} {ship.name}" + (f" (came with {earlier})" if earlier else "")
        loaded = _ask(question, partial(_with_result, loaded, key)) or loaded
    emit(text.status_lines(loaded))
    for side, fleet in enumerate(loaded.fleets):
        question = f"Score of {fleet.name} [{format_value(loaded.scores()[side])}]"
        loaded = _ask(question, partial(_with_score, loaded, side)) or loaded
    return loaded


def _ask(question: str, read: Callable[[str], LoadedBattle]) -> LoadedBattle | None:
    """Ask until the answer is understood. Return None if it is empty."""
    while True:
        answer = typer.prompt(question, default="", show_default=False)
        if not answer.strip():
            return None
        try:
            return read(answer)
        except HullboxError as error:
            report(error.findings)


def _with_score(loaded: LoadedBattle, side: int, typed: str) -> LoadedBattle:
    return paper_battles.with_score(loaded, side, parse_value("a score", typed, parse_number))


def _with_result(loaded: LoadedBattle, key: str, words: str) -> LoadedBattle:
    result = ShipResult()
    for part in filter(None, map(str.strip, words.split(";"))):
        result = _with_part(result, part, loaded)
    return loaded.after(paper_battles.apply_result(loaded.state, key, result))


def _with_part(result: ShipResult, part: str, loaded: LoadedBattle) -> ShipResult:
    destroyed, mark = _DESTROYED.fullmatch(part), _MARK.fullmatch(part)
    if result.fate and (destroyed or part.lower() == "left"):
        raise input_error("bad-option", "a ship is destroyed or has left, and that is said once.")
    if destroyed:
        killer = loaded.find(destroyed[1]) if destroyed[1] else ""
        return result._replace(fate="destroyed", killer=killer)
    if part.lower() == "left":
        return result._replace(fate="left")
    if mark:
        return result._replace(boxes=[*result.boxes, *split_items([mark[1]])])
    # Only a lost system's options can hold another equals sign.
    if "=" not in part or (part.count("=") > 1 and not part.startswith("out")):
        message = f"{quoted(part)} is not a result. Put semicolons between results, {_FORMS}."
        raise input_error("bad-option", message)
    return result._replace(entries=[*result.entries, parse_setting(part, keys_of(DamageEntry))])
