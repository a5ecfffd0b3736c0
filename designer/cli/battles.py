"""What the commands that change a battle say once they have saved it."""

from collections.abc import Sequence
from pathlib import Path

from designer.battle.file import LogEntry
from designer.cli.terminal import emit, emit_json
from designer.cli.text import battles as text
from designer.cli.text import combat
from designer.cli.text.screen import TextLine
from designer.dice.roller import Dice
from designer.edit.battles import open_battle
from designer.findings import as_warnings
from designer.saving.steps import Saved
from designer.views.battles import battle_data


def report_saved(
    title: str,
    file: Path,
    saved: Saved,
    as_json: bool,
    logged: Sequence[LogEntry] = (),
    dice: Dice | None = None,
) -> None:
    """Say what was done and what that logged, and how the battle now stands."""
    opened = open_battle(file, saved.workspace)
    findings = [*saved.findings, *(dice.warnings() if dice else ())]
    if as_json:
        emit_json(battle_data(opened.loaded, file, opened.fleet_paths), findings)
        return
    lines = [TextLine(title, "good")]
    lines += [TextLine(line) for entry in logged for line in entry.lines]
    lines += combat.seed(dice) if dice else []
    emit([*lines, *text.standing(opened.loaded)], as_warnings([*findings, *opened.loaded.findings]))
