"""Reads files and folders into a `Reading`: everything that they hold, and every fault."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from designer.arithmetic import Number
from designer.battle.file import BattleFile
from designer.files import fixes
from designer.files.shipped import is_installed
from designer.files.tree import Map, Node, place_in
from designer.files.validation import validate
from designer.findings import (
    Finding,
    HullboxError,
    Place,
    Severity,
    errors_among,
    exit_status,
    input_error,
)
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.formats.base import ColumnUse, Imported
from designer.games.game import Game, full_game
from designer.reading import entry_checks
from designer.reading.appearance import own_family, picture_warnings
from designer.reading.designs import game_named_in, kind_of, read_design
from designer.reading.events import EventChecker, with_reserve_excused
from designer.reading.fleets import FleetReader
from designer.reading.folders import every_file_in, files_in
from designer.reading.foreign import (
    IMPORT_SUFFIXES,
    ForeignFaultError,
    Importing,
    is_report,
    open_foreign_file,
)
from designer.reading.templates import TEMPLATE_MODELS
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import Rulebook
from designer.rules.silhouette import read_family
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.library import parse_source
from designer.workspace.workspace import StrPath, Workspace


@dataclass
class Input:
    """The contents of one file. `designs` are those that stand alone, outside any fleet."""

    path: Path
    designs: list[Appraisal] = field(default_factory=list)
    fleets: list[Fleet] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    foreign: bool = False  # it is another tool's, and so is never edited
    remarks: Sequence[Finding] = ()  # those of its findings that are about how it was read
    posted: dict[Appraisal, Number] = field(default_factory=dict)  # prices that came with it
    columns: Sequence[ColumnUse] = ()  # if it is a spreadsheet
    book: Rulebook | None = None  # if it is a rules file
    game: GameInfo | None = None  # if it is a game file
    player: str = ""  # a guess at the player, if it could not be read

    @property
    def is_unread(self) -> bool:
        """Whether it gave no fleet or design, because it could not be read."""
        return not (self.designs or self.fleets) and any(
            finding.unreadable for finding in self.findings
        )

    @property
    def every_design(self) -> list[Appraisal]:
        """Its designs, and those of its fleets."""
        return [*self.designs, *(design for fleet in self.fleets for design in fleet.designs)]


@dataclass(frozen=True)
class Reading:
    """Everything that some files hold."""

    inputs: Sequence[Input]
    designs: Sequence[Appraisal]  # every one, in a fleet or not
    findings: Sequence[Finding]
    workspace: Workspace

    @property
    def fleets(self) -> list[Fleet]:
        """The fleets of all the files."""
        return [fleet for contents in self.inputs for fleet in contents.fleets]

    def require_legal(self) -> None:
        """Raise unless everything could be read, and no rule is broken."""
        if exit_status(self.findings):
            raise HullboxError(self.findings)

    def require_readable(self) -> None:
        """Raise unless everything could be read."""
        if any(finding.unreadable for finding in self.findings):
            raise HullboxError(self.findings)

    def require_drawable(self) -> None:
        """Raise if any file gave nothing to draw because it could not be read."""
        for contents in self.inputs:
            has_cards = contents.designs or any(fleet.ships for fleet in contents.fleets)
            if not has_cards and any(finding.unreadable for finding in contents.findings):
                raise HullboxError(self.findings)


def read(
    given: Iterable[StrPath], workspace: Workspace, importing: Importing | None = None
) -> Reading:
    """Read files and folders. Faults are returned in the reading, and never raised."""
    reader = _Reader(workspace, importing)
    paths = list(map(Path, given))
    for path in paths:
        if workspace.store.is_folder(path):
            reader.add_folder(path)
        else:
            reader.add(reader.read_file(path))
    findings = [*workspace.notices, *workspace.warnings()]
    for contents in reader.inputs:
        findings += contents.findings
    seen, fleets = set(), []
    for contents in reader.inputs:
        if not (contents.fleets or contents.designs):
            continue
        real = workspace.store.real(contents.path)
        if real in seen:
            message = "this file is given twice, and so are its ships. Name it or its folder once."
            findings.append(Finding("given-twice", message, Place(str(contents.path)), "warning"))
        else:
            seen.add(real)
            fleets += contents.fleets
    findings += [*reader.unread_file_findings, *entry_checks.duplicate_id_warnings(fleets)]
    if len(reader.inputs) > 1 or any(map(workspace.store.is_folder, paths)):
        unread = [contents.player for contents in reader.inputs if contents.is_unread]
        findings += entry_checks.missing_and_duplicate_entries(fleets, unread)
    designs = list(dict.fromkeys(reader.designs))
    findings += picture_warnings(_ships_with_looks(designs, fleets), workspace)
    return Reading(reader.inputs, designs, _tidy_findings(findings), workspace)


def _ships_with_looks(designs: Iterable[Appraisal], fleets: Iterable[Fleet]) -> Iterator[Ship]:
    """Yield a ship of each design, and each ship that looks unlike its sisters."""
    yield from map(Ship, designs)
    for fleet in fleets:
        yield from (ship for ship in fleet.ships if any(ship.own_looks))


def rules_in(path: Path, workspace: Workspace) -> Rulebook:
    """Return a game's rules with this file laid over them. Raises if it cannot be read."""
    reading = read([path], workspace)
    reading.require_readable()
    book = reading.inputs[0].book
    if book:
        return book
    message = 'this is not an event or other rules file. One starts with "kind: rules".'
    raise input_error("not-rules", message, Place(str(path)))


class _Reader:
    def __init__(self, workspace: Workspace, importing: Importing | None) -> None:
        self.workspace, self.importing = workspace, importing
        self.event_checker = EventChecker(workspace)
        self.inputs: list[Input] = []
        self.designs: list[Appraisal] = []
        self.unread_file_findings: list[Finding] = []
        self._used_by_fleets: dict[int, Map] = {}

    def add(self, contents: Input) -> None:
        self.inputs.append(contents)
        self.designs += contents.every_design

    def add_folder(self, folder: Path) -> None:
        try:
            paths = list(
                files_in(folder, self.workspace.store, IMPORT_SUFFIXES if self.importing else ())
            )
            if not paths:
                message = "this folder has no YAML or JSON files."
                raise input_error("no-files", message, Place(str(folder)))
        except HullboxError as error:
            self.add(Input(folder, findings=list(error.findings)))
            return
        if self.workspace.extra_rules:
            self.unread_file_findings += entry_checks.unread_file_warnings(
                every_file_in(folder, self.workspace.store), paths
            )
        # Fleets go first: a design that one of them uses is read under that fleet's rules alone.
        kinds = {path: self._kind(path) for path in paths}
        fleets = {
            path: self.read_file(path, in_folder=True) for path in paths if kinds[path] == "fleet"
        }
        designs_by_node: dict[int, list[Appraisal]] = {}
        for contents in fleets.values():
            for design in contents.every_design:
                designs_by_node.setdefault(id(design.node), []).append(design)
        for path in paths:
            node_id = id(self.workspace.tree(path)) if kinds[path] == "design" else None
            if node_id in self._used_by_fleets:
                self.designs += designs_by_node.get(node_id, ())
            else:
                self.add(fleets.get(path) or self.read_file(path, in_folder=True))

    def read_file(self, path: Path, in_folder: bool = False) -> Input:
        contents = Input(path)
        try:
            root = open_foreign_file(path, self.workspace, self.importing)
            if isinstance(root, Imported):
                self._add_imported(contents, root)
            elif in_folder and _is_json_report(root, path):
                message = "this is empty or one of Hullbox's own reports, so it is not read."
                severity: Severity = "warning" if root is None else "note"
                contents.findings.append(
                    Finding("not-a-design", message, Place(str(path)), severity)
                )
            else:
                self._read_into(contents, _require_mapping(root, path))
        except HullboxError as error:
            contents.findings += error.findings
            contents.foreign |= isinstance(error, ForeignFaultError)
        if contents.is_unread:
            with suppress(HullboxError):
                contents.player = entry_checks.player_in(self.workspace.data(path))
        if contents.foreign:
            contents.findings = [replace(finding, fix=None) for finding in contents.findings]
        return contents

    def _kind(self, path: Path) -> str | None:
        if self.importing and path.suffix.lower() in IMPORT_SUFFIXES:
            return None
        try:
            node = self.workspace.tree(path)
        except HullboxError:
            return None
        return kind_of(node) if isinstance(node, Map) else None

    def _add_imported(self, contents: Input, imported: Imported) -> None:
        contents.foreign, contents.remarks = True, imported.warnings
        contents.columns = imported.columns
        contents.findings += imported.warnings
        for node in imported.nodes:
            self._read_into(contents, node)
        for design in contents.every_design:
            contents.findings += imported.design_warnings(design)
            if id(design.node) in imported.posted_prices:
                contents.posted[design] = imported.posted_prices[id(design.node)]

    def _read_into(self, contents: Input, node: Map) -> None:
        kind = kind_of(node)
        if kind == "design":
            contents.designs.append(self._check_design(read_design(node, self.workspace), contents))
        elif kind == "fleet":
            contents.fleets.append(self._read_fleet(node, contents))
        elif kind == "rules":
            game = game_named_in(node, self.workspace)
            contents.book = self.workspace.rulebooks.book(game, more=[node])
            own_family(contents.book.rules.silhouette, self.workspace)  # raises if it is faulty
            self.event_checker.validate_event(contents.book)
        elif kind == "game":
            contents.game = self.workspace.game_of(node)
            contents.findings += _starter_faults(full_game(contents.game), self.workspace)
        elif kind == "battle":  # this and the kinds below are read only for their errors
            BattleFile.read(self.workspace.data(contents.path), str(contents.path))
        elif kind == "library":
            parse_source(self.workspace.data(contents.path), contents.path.name, node.place)
        else:
            _check_template(kind, node)

    def _check_design(self, design: Appraisal, contents: Input) -> Appraisal:
        """Check a design against any event, and add all its findings to the file's."""
        if design.rules.stock and self.event_checker.is_stock(design):
            # An entrant cannot change a stock design, so its warnings would only be noise.
            design = replace(design, findings=tuple(errors_among(design.findings)))
        contents.findings += design.findings
        event_findings = self.event_checker.check_design(design)
        if event_findings:
            contents.findings += event_findings
            return replace(design, findings=(*design.findings, *event_findings))
        return design

    def _read_fleet(self, node: Map, contents: Input) -> Fleet:
        reader = FleetReader(node, self.workspace)
        self.event_checker.require_same_game(reader.game, node)
        try:
            fleet = reader.fleet()
        finally:
            self._used_by_fleets |= reader.classes.design_files
        contents.findings += reader.faults
        fleet, at_home = with_reserve_excused(fleet)
        checked = {design: design for design in fleet.designs}
        for design in fleet.designs:
            if design in at_home:
                contents.findings += design.findings
            else:
                checked[design] = self._check_design(design, contents)
        ships = tuple(replace(ship, appraisal=checked[ship.appraisal]) for ship in fleet.ships)
        findings = (*fleet.findings, *self.event_checker.check_fleet(fleet))
        for ship in ships:
            contents.findings += ship.findings
        contents.findings += findings
        return replace(fleet, ships=ships, designs=tuple(checked.values()), findings=findings)


def _starter_faults(game: Game, workspace: Workspace) -> list[Finding]:
    """Return the faults of a game file that show only when a ship is built and laid out."""
    assert game.example
    ship = game.example()
    own_family(ship.rules.silhouette, workspace)
    game.face(ship)
    has_starter = "starter" in game.base_rules.node
    return [finding for finding in ship.appraisal.findings if has_starter or finding.unreadable]


def _check_template(kind: str, node: Map) -> None:
    if kind not in TEMPLATE_MODELS:
        kinds = ["design", "fleet", "rules", "game", *TEMPLATE_MODELS]
        message = f"kind cannot be {quoted(kind)}. {suggestion(kind, kinds)}"
        fix = fixes.respell(node["kind"], kinds)
        raise input_error("bad-value", message, place_in(node, "kind"), fix=fix)
    if kind == "silhouette":
        read_family(node)
    else:
        validate(TEMPLATE_MODELS[kind], node)


def _is_json_report(root: Node, path: Path) -> bool:
    """Return whether a file is a report from `--json`. One that is still being written is empty."""
    return is_report(root) or (root is None and path.suffix.lower() == ".json")


def _require_mapping(root: Node, path: Path) -> Map:
    if isinstance(root, Map):
        return root
    fault = "is empty" if root is None else "does not hold keys with values"
    message = f'this file {fault}. A design starts with "game: ...".'
    raise input_error("bad-file", message, Place(str(path), 1, 1))


def _tidy_findings(findings: Iterable[Finding]) -> list[Finding]:
    """Drop duplicate findings, and remove any fix that would edit an installed sample."""
    unique = {}
    for finding in findings:
        if finding.fix and is_installed(Path(finding.place.file)):
            finding = replace(finding, fix=None)
        # Several designs may meet the same unreadable text, which is still only one fault.
        scope = finding.unreadable or finding.design
        unique[finding.rule, finding.message, finding.place, scope] = finding
    return list(unique.values())
