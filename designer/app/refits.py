"""The question "refit or variant?", for a class that has changed while fleets have ships of it.

A fleet's own note says which of its ships wait for an answer. The ships of a fleet with no funds
have changed already, and there the question stands, by the history, until the fleet is next saved.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit import refits, variants
from designer.edit.entries import OpenFleet
from designer.edit.operation import Operation, together
from designer.files.shipped import is_installed
from designer.files.source import decode
from designer.files.spelling import plural, shown
from designer.files.tree import Map
from designer.findings import HullboxError, unreadable
from designer.fleet.ship import Ship
from designer.fleet.versions import note_in, substance
from designer.rules.appraisal import Appraisal
from designer.workspace.steps import Origin


class _Waiting(NamedTuple):
    """One fleet's ships of a class that has changed, and the class as it was."""

    opened: OpenFleet
    design: Appraisal
    ships: Sequence[Ship]
    before: Map | None

    @property
    def has_changed_already(self) -> bool:
        """Whether the ships follow their class, and have nothing to pay."""
        return not self.ships[0].refit


class Question(NamedTuple):
    """What the strip says. `file` is the class's, or its fleet's if it has none of its own."""

    file: str
    name: str
    fleets: list[str]
    has_changed_already: bool
    can_be_variant: bool
    bill: int | None


def questions(visit: Visit) -> list[Question]:
    """Those about the screen's own class, or about the classes of its fleet."""
    found = []
    for (file, name), every in _waiting_by_class(visit).items():
        question = Question(
            file=file,
            name=name,
            fleets=list(dict.fromkeys(each.opened.fleet.name for each in every)),
            has_changed_already=all(each.has_changed_already for each in every),
            can_be_variant=any(each.before is not None for each in every),
            bill=_bill(every),
        )
        found.append(question)
    return found


def _waiting_by_class(visit: Visit) -> dict[tuple[str, str], list[_Waiting]]:
    is_designer = visit.route == "design"
    users = visit.listing.fleets_using(visit.file) if is_designer else ()
    fleets = [Path(each.file) for each in users] if is_designer else [visit.file]
    found: dict[tuple[str, str], list[_Waiting]] = {}
    for fleet in fleets:
        if is_designer and not _could_be_waiting(visit, fleet):
            continue
        for each in _waiting_in(visit, fleet):
            file = Path(each.design.node.place.file)
            if not is_designer or visit.folder.real(file) == visit.folder.real(visit.file):
                found.setdefault((file.as_posix(), str(each.design.design.name)), []).append(each)
    return found


def _could_be_waiting(visit: Visit, fleet: Path) -> bool:
    """The designer asks after every edit, and this spares it the reading of most fleets."""
    with suppress(HullboxError):
        node = visit.workspace.peek(fleet)
        has_note = isinstance(node, Map) and bool(note_in(node))
        return has_note or _before_edits(visit, visit.file, fleet) is not None
    return False


def _waiting_in(visit: Visit, path: Path) -> Iterator[_Waiting]:
    reading = visit.read(path)
    if not reading.fleets:
        return
    opened = OpenFleet(visit.workspace.open(path), reading.fleets[0], reading.workspace)
    by_class: dict[tuple[Appraisal, bool], list[Ship]] = {}
    for ship in opened.fleet.ships:
        design = ship.refit.design if ship.refit else ship.appraisal
        by_class.setdefault((design, bool(ship.refit)), []).append(ship)
    for (design, waits), ships in by_class.items():
        file = Path(design.node.place.file)
        if waits:
            yield _Waiting(opened, design, ships, variants.earlier_class(ships[0]))
        elif opened.fleet.funds is None and file != path and not is_installed(file):
            before = _before_edits(visit, file, path)
            if before is not None:
                yield _Waiting(opened, design, ships, before)


def _before_edits(visit: Visit, design: Path, fleet: Path) -> Map | None:
    """A class before the app's edits since a fleet was saved, unless they were only to looks."""
    real = visit.folder.real(design)
    with suppress(HullboxError), visit.folder.locked() as history:
        now = before = visit.workspace.data(design)
        saved = next(history.of_file(visit.folder.real(fleet)), None)
        for step, earlier in history.edits_leading_to(real, now):
            is_older = saved is not None and step.number <= saved.number
            if is_older or Origin.of(step.id) is None:
                break
            if earlier is None and saved is None:  # the fleet came at some time since, by hand
                return None
            before = earlier or before
        if before != now:
            old = visit.workspace.document(design, decode(before, str(design))).tree
            return old if substance(old) != substance(visit.workspace.open(design).tree) else None
    return None


def _bill(every: Sequence[_Waiting]) -> int | None:
    payers = [each for each in every if each.opened.fleet.funds is not None]
    return sum(refits.bill(each.opened, each.ships) for each in payers) if payers else None


def _asked(visit: Visit) -> list[_Waiting]:
    """The ships that the request answers for."""
    for (file, name), every in _waiting_by_class(visit).items():
        if file == visit.text("file") and name == visit.text("name", name):
            return every
    raise misunderstood()


def _refit(visit: Visit) -> None:
    """Give the ships the class as it now is, with their damage carried over and the bill paid."""
    every = _asked(visit)
    bill = _bill(every)
    if visit.form.get("bill", bill) != bill:
        message = f"the class has changed again, and the refit now costs {shown(bill or 0)}."
        raise unreadable("bad-request", message)
    by_fleet = {each.opened.fleet.file: each.opened for each in every}
    operations: list[Operation] = []
    for file, opened in by_fleet.items():
        own = [each for each in every if each.opened.fleet.file == file]
        ships = [ship for each in own for ship in each.ships]
        has_work = not own[0].has_changed_already or any(ship.findings for ship in ships)
        operations += [refits.refit(opened, ships)] if has_work else []
    operation = together(f"Refitted the {every[0].design.design.name} class", operations)
    visit.perform(replace(operation, also_in_history=list(map(Path, by_fleet))))
    visit.tell(f"Refitted the ships in {plural(len(by_fleet), 'fleet')}.", can_undo=True)


def _variant(visit: Visit) -> None:
    """Put the edits in a class of their own, and the class back as it was."""
    first = min(_asked(visit), key=lambda each: (each.before is None, each.has_changed_already))
    if first.has_changed_already and first.before is not None:
        path = Path(first.design.node.place.file)
        operation = variants.variant_of_file(path, first.before, visit.workspace)
    else:
        operation = variants.variant_for(first.opened, first.ships[0])
    visit.perform(operation)
    visit.tell(f"{operation.title}. The old class is as it was.", can_undo=True)
    if visit.route == "design":
        visit.stay(file=operation.documents[0].path.as_posix())


ACTIONS = {"refit": _refit, "variant": _variant}
