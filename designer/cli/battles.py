"""The output of the commands that change a battle."""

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


def logged_lines(
    logged: Sequence[LogEntry], dice: Dice | None, headline: str = ""
) -> list[TextLine]:
    """Return these log entries, and the seed of any dice that Hullbox rolled.

    Only an entry's title says which ship it concerns. One that is the `headline` is not repeated.
    """
    lines: list[TextLine] = []
    for entry in logged:
        if entry.title == headline:
            lines += map(TextLine, entry.lines)
        else:
            lines.append(TextLine(entry.title, "heading"))
            lines += [TextLine(f"  {line}") for line in entry.lines]
    if dice:
        lines += combat.seed_lines(dice)
    return lines


def report_saved(
    title: str,
    file: Path,
    saved: Saved,
    as_json: bool,
    logged: Sequence[LogEntry] = (),
    dice: Dice | None = None,
) -> None:
    """Print the title, the new log entries, and the battle's state after a save."""
    opened = open_battle(file, saved.workspace)
    findings = list(saved.findings)
    if dice:
        findings += dice.warnings()
    if as_json:
        emit_json(battle_data(opened.loaded, file, opened.fleet_paths), findings)
        return
    lines = [TextLine(title, "good"), *logged_lines(logged, dice, headline=title)]
    emit(
        [*lines, *text.status_lines(opened.loaded)],
        as_warnings([*findings, *opened.loaded.findings]),
    )
