"""The question "refit or variant?", for a class that has changed while fleets have ships of it.

A fleet with funds notes in its file which ships wait for the answer. The ships of a fleet with no
funds change with their class. For those the question is found from the history, and is asked until
the fleet is next saved.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from designer.app.core.context import RequestContext
from designer.app.core.messages import bad_request
from designer.edit import refits, variants
from designer.edit.operation import combine_operations
from designer.edit.ship_entries import OpenFleet
from designer.files.shipped import is_installed
from designer.files.source import decode
from designer.files.tree import Map
from designer.findings import HullboxError, input_error
from designer.fleet.ship import Ship
from designer.fleet.versions import comparable_content, note_in
from designer.rules.appraisal import Appraisal
from designer.text.words import format_value, plural
from designer.workspace.steps import Origin


class _PendingRefit(NamedTuple):
    """One fleet's ships of a class that has changed."""

    opened: OpenFleet
    design: Appraisal
    ships: Sequence[Ship]
    old_design: Map | None  # None if it can no longer be found

    @property
    def has_changed_already(self) -> bool:
        """Whether the ships have changed with their class, and have nothing to pay."""
        return not self.ships[0].refit


class Question(NamedTuple):
    """The question about one class. `file` is the class's, or the fleet's if it has none."""

    file: str
    name: str
    fleets: list[str]
    has_changed_already: bool
    can_be_variant: bool
    bill: int | None


def questions(context: RequestContext) -> list[Question]:
    """Return the questions about the designer's class, or about the classes of the fleet shown."""
    by_class = _pending_by_class(context)
    return [_question(file, name, pending) for (file, name), pending in by_class.items()]


def _question(file: str, name: str, pending: Sequence[_PendingRefit]) -> Question:
    return Question(
        file=file,
        name=name,
        fleets=list(dict.fromkeys(each.opened.fleet.name for each in pending)),
        has_changed_already=all(each.has_changed_already for each in pending),
        can_be_variant=any(each.old_design is not None for each in pending),
        bill=_bill(pending),
    )


def _pending_by_class(context: RequestContext) -> dict[tuple[str, str], list[_PendingRefit]]:
    """Return the pending refits that concern the screen, by the file and name of their class."""
    if context.route == "design":
        pending = _pending_for_design(context)
    else:
        pending = _pending_in_fleet(context, context.file)
    by_class: dict[tuple[str, str], list[_PendingRefit]] = {}
    for each in pending:
        file = Path(each.design.node.place.file).as_posix()
        by_class.setdefault((file, str(each.design.design.name)), []).append(each)
    return by_class


def _pending_for_design(context: RequestContext) -> Iterator[_PendingRefit]:
    real_path = context.folder.real(context.file)
    for fleet in context.index.fleets_using(context.file):
        if _may_have_pending(context, Path(fleet.file)):
            for each in _pending_in_fleet(context, Path(fleet.file)):
                if context.folder.real(Path(each.design.node.place.file)) == real_path:
                    yield each


def _may_have_pending(context: RequestContext, fleet: Path) -> bool:
    """Rule out most fleets without reading them in full, since the designer asks at every edit."""
    with suppress(HullboxError):
        node = context.workspace.peek(fleet)
        has_note = isinstance(node, Map) and bool(note_in(node))
        return has_note or _design_before_edits(context, context.file, fleet) is not None
    return False


def _pending_in_fleet(context: RequestContext, path: Path) -> Iterator[_PendingRefit]:
    reading = context.read(path)
    if not reading.fleets:
        return
    opened = OpenFleet(context.workspace.open(path), reading.fleets[0], reading.workspace)
    by_class: dict[tuple[Appraisal, bool], list[Ship]] = {}
    for ship in opened.fleet.ships:
        design = ship.refit.design if ship.refit else ship.appraisal
        by_class.setdefault((design, bool(ship.refit)), []).append(ship)
    for (design, is_waiting), ships in by_class.items():
        file = Path(design.node.place.file)
        if is_waiting:
            yield _PendingRefit(opened, design, ships, old_design=variants.earlier_class(ships[0]))
        elif opened.fleet.funds is None and file != path and not is_installed(file):
            old_design = _design_before_edits(context, design=file, fleet=path)
            if old_design is not None:
                yield _PendingRefit(opened, design, ships, old_design=old_design)


def _design_before_edits(context: RequestContext, design: Path, fleet: Path) -> Map | None:
    """Return a design as it was before the app's edits since the fleet was last saved.

    Return None if there were no such edits, or if they changed only its looks.
    """
    real_path = context.folder.real(design)
    workspace = context.workspace
    with suppress(HullboxError), context.folder.locked() as history:
        now = before = workspace.data(design)
        fleet_saved = next(history.of_file(context.folder.real(fleet)), None)
        for step, earlier in history.edits_leading_to(real_path, now):
            is_older = fleet_saved is not None and step.number <= fleet_saved.number
            if is_older or Origin.of(step.id) is None:
                break
            if earlier is None and fleet_saved is None:
                return None  # the fleet was written by hand, at some time since the design was made
            before = earlier or before
        if before != now:
            old = workspace.document(design, decode(before, str(design))).tree
            return (
                old
                if comparable_content(old) != comparable_content(workspace.open(design).tree)
                else None
            )
    return None


def _bill(pending: Sequence[_PendingRefit]) -> int | None:
    """Return the total price of the refits, or None if no fleet has funds."""
    payers = [each for each in pending if each.opened.fleet.funds is not None]
    return sum(refits.refit_cost(each.opened, each.ships) for each in payers) if payers else None


def _requested_refits(context: RequestContext) -> list[_PendingRefit]:
    for (file, name), pending in _pending_by_class(context).items():
        if file == context.form_text("file") and name == context.form_text("name", name):
            return pending
    raise bad_request()


def _refit(context: RequestContext) -> None:
    """Give the ships the class as it now is, with their damage carried over and the bill paid."""
    pending = _requested_refits(context)
    bill = _bill(pending)
    if context.form.get("bill", bill) != bill:
        message = f"the class has changed again, and the refit now costs {format_value(bill or 0)}."
        raise input_error("bad-request", message)
    fleets = {each.opened.fleet.file: each.opened for each in pending}
    operations = []
    for file, opened in fleets.items():
        in_fleet = [each for each in pending if each.opened.fleet.file == file]
        ships: list[Ship] = []
        for each in in_fleet:
            ships += each.ships
        if not in_fleet[0].has_changed_already or any(ship.findings for ship in ships):
            operations.append(refits.refit(opened, ships))
    operation = combine_operations(
        f"Refitted the {pending[0].design.design.name} class", operations
    )
    context.save(
        # A fleet that needs no edit still gets the step, since that is what ends the question.
        replace(operation, also_in_history=[Path(file) for file in fleets]),
        notice=f"Refitted the ships in {plural(len(fleets), 'fleet')}.",
    )


def _make_variant(context: RequestContext) -> None:
    """Put the edits in a class of their own, and put the old class back as it was."""
    # The best source for the old class is a fleet that has noted it, and then the history.
    best = min(
        _requested_refits(context),
        key=lambda each: (each.old_design is None, each.has_changed_already),
    )
    if best.has_changed_already and best.old_design is not None:
        path = Path(best.design.node.place.file)
        operation = variants.variant_of_file(path, best.old_design, context.workspace)
    else:
        operation = variants.variant_for(best.opened, best.ships[0])
    context.save(operation, notice=f"{operation.title}. The old class is as it was.")
    if context.route == "design":
        context.update_query(file=operation.documents[0].path.as_posix())


ACTIONS = {"refit": _refit, "variant": _make_variant}
