"""What `fleet fill` does: chooses ships by points or by trial, and adds them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from designer.cli.cores import run_on_all_cores
from designer.cli.entrants import entrant_named
from designer.cli.saving import announce, warnings_after
from designer.cli.terminal import emit, emit_json
from designer.cli.text.screen import TextLine
from designer.dice.roller import Dice
from designer.edit import fleets
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet, open_fleet
from designer.findings import Finding
from designer.saving.steps import save
from designer.searches.fleet_choice import choose_fleet
from designer.text.words import format_value, join_words
from designer.views.improvements import choice_data, choice_sentences
from designer.workspace.workspace import StrPath, Workspace, editing


def fill_fleet(
    file: Path,
    wanted: Sequence[str],
    against: str | None,
    seed: int | None,
    rules: Sequence[StrPath],
    as_json: bool,
) -> None:
    """Fill a fleet. The search holds no lock, so the save is refused if the file has changed."""
    workspace = Workspace(rules=rules)
    findings: list[Finding] = []
    opened = open_fleet(workspace.open(file), workspace)
    offer = fleets.offer_to_fill(opened, wanted)
    enemy = entrant_named(against, workspace, findings) if against else None
    counts, proven = fleets.propose_fill(offer)
    choice = None
    if enemy and any(counts):
        search = choose_fleet(offer.fleet, offer.ships, counts, enemy, Dice(seed=seed).seed)
        choice = run_on_all_cores(search, "Trying out fleets")
        counts = choice.counts
    orders = offer.purchases(counts)
    operation = _adding(opened, orders, is_proven=proven or choice is not None)
    with editing(rules=rules) as fresh:
        saved = save(operation, fresh)
    if as_json:
        data: dict[str, Any] = {"added": [{"design": e.name, "count": e.number} for e in orders]}
        emit_json(data | (choice_data(choice) if choice else {}), findings + warnings_after(saved))
        return
    announce(operation.title, saved.readings, [*findings, *saved.findings])
    if choice:
        emit(list(map(TextLine, choice_sentences(choice))))


def _adding(opened: OpenFleet, orders: Sequence[fleets.ShipPurchase], is_proven: bool) -> Operation:
    if not orders:
        room = max(0, (opened.fleet.limit or 0) - opened.fleet.cost)
        return Operation(
            f"Nothing can be added in the {format_value(room)} left.", [opened.document]
        )
    title = f"Added {join_words((f'{each.number} × {each.name}' for each in orders), 'and')}"
    if not is_proven:
        title += ". The search ran out of time, so this is not proven best"
    return replace(fleets.add_ships(opened, orders), title=title)
