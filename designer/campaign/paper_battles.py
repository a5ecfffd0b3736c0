"""A battle that was fought on paper: each ship's result as its card shows it, and the score.

It is a battle like any other, whose damage is copied in whole, so that no dice follow from it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from designer.arithmetic import Number
from designer.battle.actions import CopyRecord, Fate, SetFate
from designer.battle.apply import Result, apply
from designer.battle.file import PaperRecord
from designer.battle.loaded import LoadedBattle
from designer.battle.state import Battle, ShipState
from designer.campaign.records import with_entries
from designer.dice.roller import Dice
from designer.files.model import one_line
from designer.files.splicing import Steps
from designer.findings import bad_argument, input_error
from designer.fleet.boxes import marks_on_card
from designer.fleet.damage import Account
from designer.fleet.marking import with_boxes
from designer.fleet.ship import Ship
from designer.text.words import format_value, with_full_stop


class ShipResult(NamedTuple):
    """What a player reads off one card."""

    entries: Sequence[tuple[Steps, object]] = ()  # paths in `damage`, each with its value
    boxes: Sequence[str] = ()  # to mark, by name
    fate: Fate | None = None  # None leaves it to the damage
    killer: str = ""  # a ship's key


def copied_record(battle: Battle, key: str, ship: Ship) -> CopyRecord:
    """Return the action that gives a ship of the battle this ship's damage.

    Raises HullboxError if that would clear earlier damage which no battle can mend.
    """
    _require_earlier_damage(battle.state(key), ship, _advice_for_marking)
    return _copy_action(key, ship)


def _copy_action(key: str, ship: Ship) -> CopyRecord:
    return CopyRecord(key, ship.damage, title=f"Copied the card of {ship.name}")


def _require_earlier_damage(
    state: ShipState, copied: Ship, advice: Callable[[Account, int], str]
) -> None:
    """Raise if the copy has fewer marks than must remain. `advice` is given the copy's count."""
    arrived = state.ship.with_damage(state.start)
    mendable = state.turn_rules.mendable_in_battle(arrived)
    at_present, in_copy = marks_on_card(state.ship), marks_on_card(copied)
    for account, marks in marks_on_card(arrived).items():
        lasting = len(marks.difference(mendable.get(account, ())))
        count = len(in_copy.get(account, ()))
        # What was cleared on purpose, by other means, is no fault of this copy.
        if count < min(lasting, len(at_present.get(account, ()))):
            message = (
                f"{copied.name} came with {len(marks)} marked on {account.name}, and a battle "
                f"cannot bring that down to {count}. {advice(account, count)} "
                "To correct its record, change its damage in its fleet."
            )
            raise input_error("earlier-damage", message)


def _advice_for_marking(account: Account, count: int) -> str:
    return "Mark the new damage on top of the old."


def _advice_for_typing(account: Account, count: int) -> str:
    if account.section == "out":
        return f"List all that is out, with {account.name} among it."
    path = f"spent.{account.name}" if account.section == "spent" else account.name
    return f'Give the total, or add the new damage with "{path}=+{count or 1}".'


def apply_result(battle: Battle, key: str, result: ShipResult) -> Result:
    """Give a ship its damage, and then its fate. Raises HullboxError as `copied_record` does."""
    ship = with_boxes(with_entries(battle.ship(key), result.entries), mark=result.boxes)
    _require_earlier_damage(battle.state(key), ship, _advice_for_typing)
    copied = apply(battle, _copy_action(key, ship), Dice())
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
