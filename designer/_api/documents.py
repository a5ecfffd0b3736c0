"""`Document`: checks, edits and draws a design or fleet from its text, without using the disk."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from pathlib import Path
from typing import Any, Unpack

from designer._api.keywords import flag
from designer._api.options import CardKeys, PrintKeys, export_options, print_options
from designer._api.paths import Paths, as_paths
from designer._api.results import Report, report_on
from designer.edit import designs, fleets, refits, systems
from designer.edit.keys import apply_fix, change_key
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet, open_fleet, open_fleet_with_faults
from designer.edit.validation import require_kind
from designer.files.document import Document as ParsedDocument
from designer.findings import Finding, bad_argument, input_error
from designer.reading.designs import rulebook_for
from designer.reading.inputs import Reading, read
from designer.saving.steps import prepare
from designer.text.words import quoted
from designer.views.report import jsonable
from designer.views.systems import offer_under
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

_Edit = Callable[[ParsedDocument, Workspace], ParsedDocument]
_Opener = Callable[[ParsedDocument, Workspace], OpenFleet]
KeyName = str | Sequence[str | int]


@dataclass(frozen=True)
class Document:
    """The text of a design or a fleet. An edit returns a new document, and keeps the comments.

    `name` is what findings call it. `files` holds whatever it refers to, by path: designs, rules
    files and pictures. `rules` are laid over all others. An edit that breaks a rule is made, and
    one that cannot be understood raises HullboxError.
    """

    text: str
    _: KW_ONLY
    name: str = "ship.yaml"
    files: Mapping[str, str | bytes] = field(default_factory=dict, repr=False, hash=False)
    rules: Paths = ()

    def check(self) -> Report:
        """Price as much as can be read, and report every fault. Bad input does not raise."""
        return report_on(self._read())

    def catalogue(self) -> dict[str, Any]:
        """Return the keys and systems that it can have, as `hullbox catalogue --json` does."""

        workspace = self._workspace()
        book = rulebook_for(workspace.open(Path(self.name)).tree, workspace)
        data: dict[str, Any] = jsonable(offer_under(book).as_data())
        return data

    def draw(self, **options: Unpack[CardKeys]) -> dict[str, str]:
        """Return each card as SVG, by file name. A faulty ship is drawn too, marked as such."""
        from designer.exports.files import Export  # slow to import, and only drawing needs it

        options.setdefault("force", True)
        export = Export(self._read(), export_options(options))
        return {name: data.decode() for name, data in export.files()}

    def pdf(self, **options: Unpack[PrintKeys]) -> bytes:
        """Return the print pack. A faulty ship is printed too, marked as such."""
        from designer.exports.printing import print_pack  # slow to import

        options.setdefault("force", True)
        return print_pack(self._read(), print_options(options)).data

    def set(self, key: KeyName, value: object) -> "Document":
        """Give a key a value, or remove it with None. `key` is a name, `a.b`, or a path."""
        return self._edit(
            lambda old, workspace: change_key(old, key_path(key), value, workspace),
            "design",
            "fleet",
        )

    def add(self, system: str) -> "Document":
        """Add a system to a design, written as in a file."""
        return self._edit(
            lambda old, workspace: systems.add_system(old, system, workspace), "design"
        )

    def remove(self, system: str) -> "Document":
        """Remove a system from a design: the last of its kind, unless it is numbered."""
        return self._edit(
            lambda old, workspace: systems.remove_system(old, system, workspace), "design"
        )

    def fit(self, design: str | None = None) -> "Document":
        """Set the smallest mass or hull that holds a design; in a fleet, this one or each."""
        return self._edit(
            lambda old, workspace: designs.fit(old, workspace, design), "design", "fleet"
        )

    def add_ship(
        self, design: str, *, count: int = 1, name: str | None = None, reserve: bool = False
    ) -> "Document":
        """Add ships to a fleet, of one of its own designs, one of its `files`, or a sample."""
        return self._edit_fleet(
            lambda opened: fleets.add_ships(
                opened,
                [fleets.plan_purchase(opened, design, count, name, flag("reserve", reserve))],
            ),
            open_fleet,
        )

    def set_ship(self, ship: str, key: KeyName, value: object) -> "Document":
        """Set a key of the ship that has this name or id."""
        return self._edit_fleet(
            lambda opened: fleets.change_ship(
                opened, opened.fleet.find_on_roster(ship), [(key_path(key), value)]
            )
        )

    def remove_ship(self, ship: str) -> "Document":
        """Remove the ship that has this name or id. The others keep theirs."""
        return self._edit_fleet(
            lambda opened: fleets.remove_ship(opened, opened.fleet.find_on_roster(ship))
        )

    def refit(self) -> "Document":
        """Pay for the changes to a fleet's classes, and give them to its ships."""
        return self._edit_fleet(
            lambda opened: refits.refit(opened, opened.fleet.awaiting_refit), open_fleet
        )

    def fix(self, finding: Finding) -> "Document":
        """Apply a finding's fix, to this text or to the one among `files` that it concerns."""
        if finding.fix is None:
            message = f"{quoted(finding.rule)} has no fix here. Mend it with another edit."
            raise input_error("cannot-edit", message, finding.place)
        workspace = self._workspace()
        fixed = apply_fix(workspace.open(Path(finding.place.file)), finding.fix)
        return self._replace_file(fixed, workspace)

    def _workspace(self) -> Workspace:
        texts = {**self.files, self.name: self.text}
        data = {name: _encode(text) for name, text in texts.items()}
        return Workspace(MemoryStore(data), as_paths(self.rules))

    def _read(self) -> Reading:
        return read([self.name], self._workspace())

    def _edit(self, edit: _Edit, *kinds: str) -> "Document":
        workspace = self._workspace()
        edited = edit(require_kind(workspace.open(Path(self.name)), *kinds), workspace)
        return self._apply(Operation("", [edited]), workspace)

    def _edit_fleet(
        self, edit: Callable[[OpenFleet], Operation], opener: _Opener = open_fleet_with_faults
    ) -> "Document":
        workspace = self._workspace()
        opened = opener(workspace.open(Path(self.name)), workspace)
        return self._apply(edit(opened), workspace)

    def _apply(self, operation: Operation, workspace: Workspace) -> "Document":
        """Return the document as saving would leave it, with any changes to its `files`."""
        document = self
        for edited in prepare(operation, workspace).documents.values():
            document = document._replace_file(edited, workspace)
        return document

    def _replace_file(self, edited: ParsedDocument, workspace: Workspace) -> "Document":
        """Return a copy with the edited text as its own, or in place of one of its `files`."""
        real, data = workspace.store.real, edited.encoded()
        if real(edited.path) == real(self.name):
            return replace(self, text=data.decode())
        name = next(name for name in self.files if real(name) == real(edited.path))
        content = data.decode() if isinstance(self.files[name], str) else data
        return replace(self, files={**self.files, name: content})


def _encode(text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise bad_argument(
            "files", f"a file's content is text or bytes, not {type(text).__name__}."
        )
    return text if isinstance(text, bytes) else text.encode(errors="backslashreplace")


def key_path(key: KeyName) -> list[str | int]:
    """Return the path of a key that is given as a name, as `a.b`, or as a path already."""
    if not key:
        raise input_error("bad-option", "name a key to set.")
    if isinstance(key, str):
        return [int(step) if re.fullmatch("[0-9]{1,6}", step) else step for step in key.split(".")]
    return list(key)
