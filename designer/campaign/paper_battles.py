"""A battle that was fought on paper: each ship's result as its card shows it, and the score.

It is a battle like any other, whose damage is copied in whole, so that no dice follow from it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from designer.arithmetic import Number
from designer.battle.actions import CopyRecord, Fate, SetFate
from designer.battle.apply import Result, apply
from designer.battle.file import PaperRecord
from designer.battle.loaded import LoadedBattle
from designer.battle.state import Battle
from designer.campaign.records import with_entries
from designer.dice.roller import Dice
from designer.files.model import one_line
from designer.files.splicing import Steps
from designer.findings import bad_argument, input_error
from designer.fleet.marking import with_boxes
from designer.fleet.ship import Ship
from designer.text.words import format_value, with_full_stop


class ShipResult(NamedTuple):
    """What a player reads off one card."""

    entries: Sequence[tuple[Steps, object]] = ()  # paths in `damage`, each with its value
    boxes: Sequence[str] = ()  # to mark, by name
    fate: Fate | None = None  # None leaves it to the damage
    killer: str = ""  # a ship's key


def copied_record(key: str, ship: Ship) -> CopyRecord:
    """Return the action that gives a ship of the battle this ship's damage."""
    return CopyRecord(key, ship.damage, title=f"Copied the card of {ship.name}")


def apply_result(battle: Battle, key: str, result: ShipResult) -> Result:
    """Give a ship its damage, and then its fate."""
    ship = with_boxes(with_entries(battle.ship(key), result.entries), mark=result.boxes)
    copied = apply(battle, copied_record(key, ship), Dice())
    if result.fate is None:
        return copied
    fated = apply(copied.battle, SetFate(key, result.fate, result.killer), Dice())
    return Result(fated.battle, [*copied.steps, *fated.steps])


def on_paper(loaded: LoadedBattle, date: str = "") -> LoadedBattle:
    """Return the battle as one that was fought on paper, on this date or else today."""
    try:
        day = str(one_line(date)) if date.strip() else ""
    except ValueError as error:
        raise bad_argument("date", with_full_stop(f"the date {error}")) from None
    record = loaded.file.paper or PaperRecord()
    return loaded.with_file(paper=record.model_copy(update={"date": day}))


def with_score(loaded: LoadedBattle, side: int, score: Number | None) -> LoadedBattle:
    """Return the battle with the players' own score for a fleet. None goes back to the game's."""
    record = loaded.file.paper
    if record is None:
        raise input_error("bad-battle", "only a battle on paper takes a score of your own.")
    scores = {index: text for index, text in record.scores.items() if index != side}
    if score is not None:
        scores[side] = format_value(score)
    return loaded.with_file(paper=record.model_copy(update={"scores": scores}))
