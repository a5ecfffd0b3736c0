"""What the commands that change a battle say once they have saved it."""

from collections.abc import Sequence
from pathlib import Path

from designer.cli.terminal import emit, emit_json
from designer.cli.text import battles as text
from designer.cli.text import combat
from designer.cli.text.screen import TextLine
from designer.edit.battles import open_battle
from designer.findings import as_warnings
from designer.fleet.battle import Entry
from designer.rules.dice import Dice
from designer.saving.steps import Saved
from designer.views.battles import battle_data


def report_saved(
    title: str,
    file: Path,
    saved: Saved,
    as_json: bool,
    logged: Sequence[Entry] = (),
    dice: Dice | None = None,
) -> None:
    """Say what was done and what that logged, and how the battle now stands."""
    opened = open_battle(file, saved.workspace)
    findings = [*saved.findings, *(dice.warnings() if dice else ())]
    if as_json:
        emit_json(battle_data(opened.fight, file, opened.fleet_paths), findings)
        return
    lines = [TextLine(title, "good")]
    lines += [TextLine(line) for entry in logged for line in entry.lines]
    lines += combat.seed(dice) if dice else []
    emit([*lines, *text.standing(opened.fight)], as_warnings([*findings, *opened.fight.findings]))
