"""Files and folders in, a `Reading` out: everything that they hold, and every fault in them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from designer.arithmetic import Number
from designer.battle.file import BattleFile
from designer.files import fixes
from designer.files.shipped import is_installed
from designer.files.tree import Map, Node, place_in
from designer.files.validation import validate
from designer.findings import Finding, HullboxError, Place, errors_among, exit_status, input_error
from designer.fleet.fleet import Fleet
from designer.formats.base import Imported
from designer.games.game import Game, full_game
from designer.reading import entry_checks
from designer.reading.appearance import own_family
from designer.reading.art import picture_warnings
from designer.reading.designs import game_named_in, kind_of, read_design
from designer.reading.events import EventChecker
from designer.reading.fleets import FleetReader
from designer.reading.folders import every_file_in, files_in
from designer.reading.foreign import POST_SUFFIXES, ForeignFaultError, Posts, open_foreign_file
from designer.reading.templates import MODELS
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import Rulebook
from designer.rules.silhouette import read_family
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.library import classes_in
from designer.workspace.workspace import StrPath, Workspace


@dataclass
class Input:
    """What one file held. `designs` are those that stand alone, outside any fleet."""

    path: Path
    designs: list[Appraisal] = field(default_factory=list)
    fleets: list[Fleet] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    foreign: bool = False  # it is another tool's, and so is never edited
    remarks: Sequence[Finding] = ()  # those of its findings that are about how it was read
    posted: dict[Appraisal, Number] = field(default_factory=dict)  # prices that came with it
    book: Rulebook | None = None  # if it is a rules file
    game: GameInfo | None = None  # if it is a game file
    player: str = ""  # as far as can be told, if it could not be read

    @property
    def is_unread(self) -> bool:
        """Whether a fault kept it from giving any fleet or design."""
        return not (self.designs or self.fleets) and any(f.unreadable for f in self.findings)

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
        return [fleet for each in self.inputs for fleet in each.fleets]

    def require_legal(self) -> None:
        """Raise unless everything could be read, and no rule is broken."""
        if exit_status(self.findings):
            raise HullboxError(self.findings)

    def require_readable(self) -> None:
        """Raise unless everything could be read."""
        if any(finding.unreadable for finding in self.findings):
            raise HullboxError(self.findings)

    def require_drawable(self) -> None:
        """Raise if some file gave nothing to draw, because of what could not be read in it."""
        for each in self.inputs:
            has_cards = each.designs or any(fleet.ships for fleet in each.fleets)
            if not has_cards and any(finding.unreadable for finding in each.findings):
                raise HullboxError(self.findings)


def read(given: Iterable[StrPath], workspace: Workspace, posts: Posts | None = None) -> Reading:
    """Read files and folders. It reports faults, and never raises them."""
    reader = _Reader(workspace, posts)
    paths = list(map(Path, given))
    for path in paths:
        if workspace.store.is_folder(path):
            reader.add_folder(path)
        else:
            reader.add(reader.input(path))
    findings = [*workspace.notices, *workspace.warnings()]
    findings += [finding for each in reader.inputs for finding in each.findings]
    once: dict[str, Input] = {}
    for held in (each for each in reader.inputs if each.fleets or each.designs):
        if once.setdefault(workspace.store.real(held.path), held) is not held:
            message = "this file is given twice, and so are its ships. Name it or its folder once."
            findings.append(Finding("given-twice", message, Place(str(held.path)), "warning"))
    fleets = [fleet for each in once.values() for fleet in each.fleets]
    findings += [*reader.strays, *entry_checks.ids_used_twice(fleets)]
    if len(reader.inputs) > 1 or any(map(workspace.store.is_folder, paths)):
        unread = [each.player for each in reader.inputs if each.is_unread]
        findings += entry_checks.missing_and_doubled(fleets, unread)
    findings += picture_warnings(dict.fromkeys(reader.designs), workspace)
    return Reading(reader.inputs, list(dict.fromkeys(reader.designs)), _tidied(findings), workspace)


def rules_in(path: Path, workspace: Workspace) -> Rulebook:
    """A game's rules with this file laid over them. Raises HullboxError if it has any fault."""
    reading = read([path], workspace)
    reading.require_readable()
    if book := reading.inputs[0].book:
        return book
    message = 'this is not an event or other rules file. One starts with "kind: rules".'
    raise input_error("not-rules", message, Place(str(path)))


class _Reader:
    def __init__(self, workspace: Workspace, posts: Posts | None) -> None:
        self.workspace, self.posts, self.referee = workspace, posts, EventChecker(workspace)
        self.inputs: list[Input] = []
        self.designs: list[Appraisal] = []
        self.strays: list[Finding] = []
        self._used_by_fleets: dict[int, Map] = {}

    def add(self, held: Input) -> None:
        self.inputs.append(held)
        self.designs += held.every_design

    def add_folder(self, folder: Path) -> None:
        try:
            paths = list(
                files_in(folder, self.workspace.store, POST_SUFFIXES if self.posts else ())
            )
            if not paths:
                message = "this folder has no YAML or JSON files."
                raise input_error("no-files", message, Place(str(folder)))
        except HullboxError as error:
            self.add(Input(folder, findings=list(error.findings)))
            return
        if self.workspace.imposed:
            self.strays += entry_checks.unread_among(
                every_file_in(folder, self.workspace.store), paths
            )
        # Fleets go first: a design that one of them uses is read under that fleet's rules alone.
        kinds = {path: self._kind(path) for path in paths}
        fleets = {
            path: self.input(path, in_folder=True) for path in paths if kinds[path] == "fleet"
        }
        borrowed: dict[int, list[Appraisal]] = {}
        for design in (design for each in fleets.values() for design in each.every_design):
            borrowed.setdefault(id(design.node), []).append(design)
        for path in paths:
            identity = id(self.workspace.tree(path)) if kinds[path] == "design" else None
            if identity in self._used_by_fleets:
                self.designs += borrowed.get(identity, ())
            else:
                self.add(fleets.get(path) or self.input(path, in_folder=True))

    def input(self, path: Path, in_folder: bool = False) -> Input:
        held = Input(path)
        try:
            root = open_foreign_file(path, self.workspace, self.posts)
            if isinstance(root, Imported):
                self._take(held, root)
            elif in_folder and (remark := _skipped_report(root, path)):
                held.findings.append(remark)
            else:
                self._read_into(held, _hullbox_file(root, path))
        except HullboxError as error:
            held.findings += error.findings
            held.foreign |= isinstance(error, ForeignFaultError)
        if held.is_unread:
            with suppress(HullboxError):
                held.player = entry_checks.player_in(self.workspace.data(path))
        if held.foreign:
            held.findings = [replace(finding, fix=None) for finding in held.findings]
        return held

    def _kind(self, path: Path) -> str | None:
        if self.posts and path.suffix.lower() in POST_SUFFIXES:
            return None
        try:
            node = self.workspace.tree(path)
        except HullboxError:
            return None
        return kind_of(node) if isinstance(node, Map) else None

    def _take(self, held: Input, imported: Imported) -> None:
        held.foreign, held.remarks = True, imported.warnings
        held.findings += imported.warnings
        for node in imported.nodes:
            self._read_into(held, node)
        for design in held.every_design:
            held.findings += imported.design_warnings(design)
            if id(design.node) in imported.posted_prices:
                held.posted[design] = imported.posted_prices[id(design.node)]

    def _read_into(self, held: Input, node: Map) -> None:
        kind = kind_of(node)
        if kind == "design":
            held.designs.append(self._judged(read_design(node, self.workspace), held))
        elif kind == "fleet":
            held.fleets.append(self._fleet(node, held))
        elif kind == "rules":
            book = held.book = self.workspace.rulebooks.book(
                game_named_in(node, self.workspace), more=[node]
            )
            own_family(book.rules.silhouette, self.workspace)
            self.referee.event(book)
        elif kind == "game":
            held.game = self.workspace.game_of(node)
            held.findings += _starters_faults(full_game(held.game), self.workspace)
        elif kind == "battle":
            BattleFile.read(self.workspace.data(held.path), str(held.path))
        elif kind == "library":
            classes_in(self.workspace.data(held.path), held.path.name, node.place)
        else:
            _check_template(kind, node)

    def _judged(self, design: Appraisal, held: Input) -> Appraisal:
        if design.rules.stock and self.referee.is_stock(design):
            design = replace(design, findings=tuple(errors_among(design.findings)))
        held.findings += design.findings
        if barred := self.referee.design(design):
            held.findings += barred
            return replace(design, findings=(*design.findings, *barred))
        return design

    def _fleet(self, node: Map, held: Input) -> Fleet:
        reader = FleetReader(node, self.workspace)
        self.referee.admit(reader.game, node)
        try:
            fleet = reader.fleet()
        finally:
            self._used_by_fleets |= reader.classes.design_files
        held.findings += reader.faults
        judged = {design: self._judged(design, held) for design in fleet.designs}
        ships = tuple(replace(ship, appraisal=judged[ship.appraisal]) for ship in fleet.ships)
        findings = (*fleet.findings, *self.referee.fleet(fleet))
        held.findings += [*(finding for ship in ships for finding in ship.findings), *findings]
        return replace(fleet, ships=ships, designs=tuple(judged.values()), findings=findings)


def _starters_faults(game: Game, workspace: Workspace) -> list[Finding]:
    """Whatever is wrong with a game file that shows only once a ship is made by it."""
    assert game.example
    ship = game.example()
    own_family(ship.rules.silhouette, workspace)
    game.face(ship)
    is_given = "starter" in game.base_rules.node
    return [each for each in ship.appraisal.findings if is_given or each.unreadable]


def _check_template(kind: str, node: Map) -> None:
    if kind not in MODELS:
        kinds = ["design", "fleet", "rules", "game", *MODELS]
        message = f"kind cannot be {quoted(kind)}. {suggestion(kind, kinds)}"
        fix = fixes.respell(node["kind"], kinds)
        raise input_error("bad-value", message, place_in(node, "kind"), fix=fix)
    if kind == "silhouette":
        read_family(node)
    else:
        validate(MODELS[kind], node)


def _skipped_report(root: Node, path: Path) -> Finding | None:
    """A report in a folder is not read. One that is being written there is still empty."""
    message = "this is empty or one of Hullbox's own reports, so it is not read."
    if root is None and path.suffix.lower() == ".json":
        return Finding("not-a-design", message, Place(str(path)), "warning")
    if isinstance(root, Map) and {"ok", "findings"} <= root.keys():
        return Finding("not-a-design", message, Place(str(path)), "note")
    return None


def _hullbox_file(root: Node, path: Path) -> Map:
    if isinstance(root, Map):
        return root
    fault = "is empty" if root is None else "does not hold keys with values"
    message = f'this file {fault}. A design starts with "game: ...".'
    raise input_error("bad-file", message, Place(str(path), 1, 1))


def _tidied(findings: Iterable[Finding]) -> list[Finding]:
    """Each fault once, though many designs meet it; and with no fix that would edit a sample."""
    once = {(f.rule, f.message, f.place, f.unreadable or f.design): f for f in findings}
    return [
        replace(f, fix=None) if f.fix and is_installed(Path(f.place.file)) else f
        for f in once.values()
    ]
