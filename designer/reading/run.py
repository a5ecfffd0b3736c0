"""Everything that one command reads."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from designer import games
from designer.files.model import validated
from designer.files.spelling import listed, quoted, suggestion
from designer.files.tree import Map, Node, place_in, text_at
from designer.findings import NOWHERE, Finding, HullboxError, Place, exit_status, unreadable
from designer.fleet.ship import Fleet
from designer.games.game import AnyAppraisal, Imported
from designer.reading.designs import Setting, appraise, game_of
from designer.reading.events import Referee
from designer.reading.fleets import Muster, kind_of
from designer.reading.folders import files_in
from designer.reading.shelf import Shelf

StrPath = str | os.PathLike[str]


@dataclass
class Input:
    """What one file held. `designs` are those that stand alone, outside any fleet."""

    path: Path
    designs: list[AnyAppraisal] = field(default_factory=list)
    fleets: list[Fleet] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    foreign: bool = False


@dataclass(frozen=True)
class Run:
    inputs: Sequence[Input]
    designs: Sequence[AnyAppraisal]  # every one, in a fleet or not
    findings: Sequence[Finding]
    shelf: Shelf
    imposed: Sequence[object]  # the rules named on the command line

    @property
    def fleets(self) -> list[Fleet]:
        return [fleet for each in self.inputs for fleet in each.fleets]

    def require_legal(self, force: bool = False) -> None:
        if exit_status(self.findings) > force:
            raise HullboxError(self.findings)


def read(
    paths: Iterable[StrPath], rules: Iterable[StrPath] = (), shelf: Shelf | None = None
) -> Run:
    """Read files and folders under the given rules. It reports faults, and never raises them."""
    reader = _Reader(shelf or Shelf(), imposed(rules))
    for path in map(Path, paths):
        reader.add(path)
    designs = list(dict.fromkeys(reader.designs))
    findings = [finding for each in reader.inputs for finding in each.findings]
    findings += _ids_used_twice([fleet for each in reader.inputs for fleet in each.fleets])
    return Run(reader.inputs, designs, _once_each(findings), reader.shelf, reader.rules)


def imposed(rules: Iterable[StrPath]) -> list[object]:
    """Rules named on the command line, whose paths start from the current folder."""
    return [text_at(os.fspath(each), NOWHERE) for each in rules]


class _Reader:
    def __init__(self, shelf: Shelf, rules: Sequence[object]) -> None:
        self.shelf, self.rules, self.referee = shelf, rules, Referee(shelf, rules)
        self.inputs: list[Input] = []
        self.designs: list[AnyAppraisal] = []
        self.used: dict[int, Map] = {}

    def add(self, path: Path) -> None:
        if not os.path.isdir(path):
            return self._keep(self._input(path))
        try:
            paths = list(files_in(path))
            if not paths:
                raise unreadable(
                    "no-files", "this folder has no YAML or JSON files.", Place(str(path))
                )
        except HullboxError as error:
            return self._keep(Input(path, findings=list(error.findings)))
        # Fleets go first: a design that one of them uses is read under that fleet's rules alone.
        fleets = {
            each: self._input(each, in_folder=True) for each in paths if self._kind(each) == "fleet"
        }
        borrowed: dict[int, list[AnyAppraisal]] = {}
        for design in (
            d for each in fleets.values() for fleet in each.fleets for d in fleet.designs
        ):
            borrowed.setdefault(id(design.node), []).append(design)
        for each in paths:
            if self._kind(each) == "design" and id(node := self.shelf.tree(each)) in self.used:
                self.designs += borrowed.get(id(node), ())
            else:
                self._keep(fleets.get(each) or self._input(each, in_folder=True))
        return None

    def _keep(self, read: Input) -> None:
        self.inputs.append(read)
        self.designs += [*read.designs, *(d for fleet in read.fleets for d in fleet.designs)]

    def _kind(self, path: Path) -> str | None:
        try:
            node = self.shelf.tree(path)
        except HullboxError:
            return None
        return kind_of(node) if isinstance(node, Map) else None

    def _input(self, path: Path, in_folder: bool = False) -> Input:
        read = Input(path)
        try:
            root = self.shelf.tree(path)
            imported = _imported(root)
            read.foreign = imported is not None
            if imported is None and in_folder and _is_report(root, path):
                message = "this is empty or the output of check --json, so it is not read."
                read.findings.append(
                    Finding(
                        "not-a-design",
                        message,
                        Place(str(path)),
                        "warning" if root is None else "note",
                    )
                )
                return read
            for node in imported.nodes if imported else [_own(root, path)]:
                self._node(node, read)
            for design in [*read.designs, *(d for fleet in read.fleets for d in fleet.designs)]:
                read.findings += imported.review(design) if imported else ()
        except HullboxError as error:
            read.findings += error.findings
        return read

    def _node(self, node: Map, read: Input) -> None:
        kind = kind_of(node)
        if kind == "design":
            read.designs.append(
                self._judged(appraise(node, Setting(rules=self.rules), self.shelf), read)
            )
        elif kind == "fleet":
            self._fleet(node, read)
        elif kind == "rules":
            self.shelf.book(games.load(game_of(node)), None, None, [node])
        else:
            from designer.reading.templates import MODELS

            if kind not in MODELS:
                advice = suggestion(kind, ["design", "fleet", "rules", *MODELS])
                raise unreadable(
                    "bad-value", f"kind cannot be {quoted(kind)}. {advice}", place_in(node, "kind")
                )
            validated(MODELS[kind], node)

    def _judged(self, design: AnyAppraisal, read: Input) -> AnyAppraisal:
        read.findings += design.findings
        if barred := self.referee.design(design):
            read.findings += barred
            return replace(design, findings=(*design.findings, *barred))
        return design

    def _fleet(self, node: Map, read: Input) -> None:
        muster = Muster(node, self.shelf, self.rules)
        try:
            fleet = muster.fleet()
        finally:
            self.used |= muster.used
        read.findings += muster.faults
        judged = {design: self._judged(design, read) for design in fleet.designs}
        ships = tuple(
            ship
            if judged[ship.appraisal] is ship.appraisal
            else replace(ship, appraisal=judged[ship.appraisal])
            for ship in fleet.ships
        )
        findings = (*fleet.findings, *self.referee.fleet(fleet))
        read.fleets.append(
            replace(fleet, ships=ships, designs=tuple(judged.values()), findings=findings)
        )
        read.findings += [*(finding for ship in ships for finding in ship.findings), *findings]


def _is_report(root: Node, path: Path) -> bool:
    """A report that is being written into the folder that it checks is still empty."""
    if root is None:
        return path.suffix.lower() == ".json"
    return isinstance(root, Map) and {"ok", "findings"} <= root.keys()


def _imported(root: Node) -> Imported | None:
    if root is None or (isinstance(root, Map) and root.keys() & {"game", "kind"}):
        return None
    readers = (games.load(game).foreign for game in games.FOREIGN_FORMATS.values())
    return next(filter(None, (reader().read(root) for reader in readers if reader)), None)


def _own(root: Node, path: Path) -> Map:
    if isinstance(root, Map):
        return root
    fault = "is empty" if root is None else "does not hold keys with values"
    message = f'this file {fault}. A design starts with "game: ..."; "hullbox new" writes one.'
    raise unreadable("bad-file", message, Place(str(path), 1, 1))


def _once_each(findings: Iterable[Finding]) -> list[Finding]:
    """A fault in a rules file is met by every design that uses it, and is told once."""
    return list(
        {(f.rule, f.message, f.place, f.unreadable or f.design): f for f in findings}.values()
    )


def _ids_used_twice(fleets: Sequence[Fleet]) -> Iterator[Finding]:
    first: dict[str, Fleet] = {}
    for fleet in fleets:
        again = []
        for ship in fleet.ships:
            if ship.id.casefold() in first:
                again.append(ship)
            first.setdefault(ship.id.casefold(), fleet)
        if again:
            ids = [ship.id for ship in again[:5]] + [f"{len(again) - 5} more"] * (len(again) > 5)
            message = (
                f"{listed(ids, 'and')} {'is' if len(again) == 1 else 'are'} already used in "
                f"{first[again[0].id.casefold()].name}. "
                "Give the ship another id, or the fleet another prefix."
            )
            yield Finding("duplicate-id", message, again[0].place, "warning")
