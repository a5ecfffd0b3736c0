"""Makes the same edits to several fleets, such as all those of a folder, as one operation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from designer.arithmetic import Number
from designer.battle import file as battle_file
from designer.campaign.repairs import UNKNOWN_PART, RepairOrder, check_part_repair
from designer.edit import campaign
from designer.edit.keys import set_keys
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet, open_fleet
from designer.files.document import Document
from designer.files.splicing import Steps
from designer.files.tree import Map
from designer.findings import Finding, HullboxError, Place, errors_among, input_error
from designer.reading.designs import kind_of
from designer.reading.folders import event_containing, files_in
from designer.reading.foreign import is_hullbox_file
from designer.text.words import capitalised, in_lower_case, join_words, plural
from designer.workspace import library
from designer.workspace.reference_search import SUFFIXES
from designer.workspace.workspace import Workspace

Changes = Iterable[tuple[Steps, object]]


class FleetEdit(NamedTuple):
    """One thing to do to each fleet."""

    title: str
    make: Callable[[OpenFleet], Document]


def open_fleets(given: Sequence[Path], workspace: Workspace) -> list[OpenFleet]:
    """Open these fleets, and all those in these folders. Raises with every file's faults."""
    fleets: dict[str, OpenFleet] = {}  # by real path, so that none is edited twice
    faults: list[Finding] = []
    for path in given:
        is_folder = workspace.store.is_folder(path)
        for file in _possible_fleets(path, workspace) if is_folder else [path]:
            try:
                fleets[workspace.store.real(file)] = open_fleet(workspace.open(file), workspace)
            except HullboxError as error:
                faults += _fleet_not_read(file, error)
    if faults:
        raise HullboxError(dict.fromkeys(faults))
    if not fleets:
        place = Place(str(given[0]) if given else "")
        raise input_error("no-files", "there is none of Hullbox's fleet files here.", place)
    return list(fleets.values())


def _possible_fleets(folder: Path, workspace: Workspace) -> Iterator[Path]:
    """Yield a folder's fleets, and any file that is too broken to show that it is not one.

    What players have sent in to an event belongs to that event, and is passed over with it.
    """

    def is_in_folder(name: str) -> bool:
        return workspace.is_file(folder / name)

    for path in files_in(folder, workspace.store):
        is_hullbox_data = path.name.endswith((battle_file.SUFFIX, library.SUFFIX))
        if is_hullbox_data or path.suffix.lower() not in SUFFIXES:
            continue
        if event_containing(path.relative_to(folder), is_in_folder):
            continue
        try:
            node = workspace.peek(path)
        except HullboxError:
            yield path
            continue
        if not isinstance(node, Map) or kind_of(node) != "fleet":
            continue
        # JSON that names no game is a report or another tool's. YAML is a fleet with a mistake.
        if is_hullbox_file(node) or path.suffix.lower() != ".json":
            yield path


def _fleet_not_read(file: Path, error: HullboxError) -> list[Finding]:
    """Return a file's faults, and a line that names it, as they may be in one of its classes."""
    message = f"{file} cannot be read, so no fleet was changed. Mend it, or leave it out."
    verdict = Finding("bad-file", message, Place(str(file)), unreadable=True)
    return [verdict, *errors_among(error.findings)]


def edit_fleets(fleets: Sequence[OpenFleet], edits: Sequence[FleetEdit]) -> Operation:
    """Make the edits to each fleet, in order. Raises with every fleet's refusal, if any has one."""
    documents = []
    refusals: list[Finding] = []
    for opened in fleets:
        try:
            documents.append(_edited(opened, edits))
        except HullboxError as error:
            refusals += [_naming_fleet(finding, opened) for finding in error.findings]
    if refusals:
        raise HullboxError(refusals)
    acts = join_words((in_lower_case(edit.title) for edit in edits), "and")
    title = f"{capitalised(acts)}, in {plural(len(fleets), 'fleet')}"
    return Operation(title, documents, read=[opened.fleet for opened in fleets])


def _edited(opened: OpenFleet, edits: Sequence[FleetEdit]) -> Document:
    document = opened.document
    for edit in edits:
        if document is not opened.document:  # so that income can pay for the repairs after it
            opened = open_fleet(document, opened.workspace)
        document = edit.make(opened)
    return document


def _naming_fleet(finding: Finding, opened: OpenFleet) -> Finding:
    name = opened.fleet.name
    message = finding.message if name in finding.message else f"in {name}, {finding.message}"
    place = finding.place if finding.place.file else Place(opened.fleet.file)
    return replace(finding, message=message, place=place)


def set_edit(title: str, changes_for: Callable[[Document], Changes]) -> FleetEdit:
    """Return the edit that sets keys. What a typed value means may depend on a fleet's game."""

    def make(opened: OpenFleet) -> Document:
        return set_keys(opened.document, changes_for(opened.document), opened.workspace)

    return FleetEdit(title, make)


def income_edit(amount: Number) -> FleetEdit:
    """Return the edit that adds to the funds, or with a negative amount takes from them."""
    title = campaign.income_title(amount)
    return FleetEdit(title, lambda opened: campaign.with_income(opened.document, amount))


def repair_edit(order: RepairOrder, fleets: Sequence[OpenFleet]) -> FleetEdit:
    """Return the edit that makes repairs. Raises if they are to a part that no fleet has."""
    if order.kind == "part":
        ships = [ship for opened in fleets for ship in opened.fleet.ships]
        check_part_repair(ships, order.part, order.boxes)

    def make(opened: OpenFleet) -> Document:
        try:
            repairs = order.carried_out(opened.fleet.ships, opened.fleet.file)
        except HullboxError as error:
            if error.findings[0].rule == UNKNOWN_PART:  # it is another fleet's, or another game's
                return opened.document
            raise
        return campaign.repair_operation(opened, repairs, order.verb, order.is_free).documents[0]

    return FleetEdit(f"{order.verb} the ships", make)


def log_edit(text: str, day: str = "") -> FleetEdit:
    """Return the edit that adds a line to the log."""
    title = campaign.log_title(text)
    return FleetEdit(title, lambda opened: campaign.add_log_lines(opened.document, text, day=day))
