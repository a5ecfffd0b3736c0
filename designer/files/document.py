"""A file that is being edited. An edit changes one value, and leaves comments and layout alone.

Each edit splices the text at the parser's marks. The result is read back, and refused unless it
differs from the original by that edit alone.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from designer.files.edits import Edit, content_of, edits_between
from designer.files.parsing import parse
from designer.files.reordering import reorder_items
from designer.files.source import CONTROL, Source
from designer.files.splicing import Editor, Splice, Steps
from designer.files.tree import Map, place_of, plain, tree_at, value_at
from designer.findings import NOWHERE, Argument, HullboxError, Place, input_error
from designer.text.spelling import slug

CONVERT = Argument("to", "yaml")  # the export that turns another tool's file into one of ours


@dataclass(frozen=True)
class Document:
    """A file's text and its tree. Each edit returns a new document, and touches no disk.

    `saved` is what the file held when it was opened, or None if there was no file.
    """

    path: Path
    source: Source
    tree: Map
    saved: bytes | None = None
    # Resolves the value of its `game` key, which may be the path of a game file.
    game_named: Callable[[object], Any] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, path: Path, source: Source, saved: bytes | None = None) -> "Document":
        """Parse a source as a document. Raises HullboxError unless it is a mapping."""
        tree = parse(source.text, str(path))
        if not isinstance(tree, Map):
            message = "only a Hullbox design or fleet can be edited. Export this as one first."
            raise input_error("cannot-edit", message, Place(str(path)), argument=CONVERT)
        return cls(path, source, tree, saved)

    @property
    def place(self) -> Place:
        """The file as a whole, for a finding that has no line."""
        return Place(str(self.path))

    def get(self, path: Steps) -> Any:
        """Return the value at a path, or None."""
        return value_at(self.tree, path)

    def has(self, path: Steps) -> bool:
        """Return whether a key or item is there, even with no value."""
        *head, last = path
        parent = self.get(head)
        if isinstance(last, int):
            return isinstance(parent, list) and 0 <= last < len(parent)
        return isinstance(parent, dict) and slug(last) in parent

    def has_comment(self, path: Steps) -> bool:
        """Return whether a comment follows this value on its line."""
        span = self._editor.find(path)
        return span is not None and self._editor.has_comment(span)

    def set(self, path: Steps, value: object) -> "Document":
        """Give a key or an item a value, making any mapping that should hold it."""
        return self.edited(list(edits_between(path, self.get(path), value)))

    def append(self, path: Steps, values: Sequence[object]) -> "Document":
        """Add items to the end of a list. A lone value there becomes the first of them."""
        old = self.get(path)
        if isinstance(old, list) and old:
            return self.edited([Edit("insert", [*path, len(old) - 1], values)])
        return self.set(path, [plain(old), *values] if old else list(values))

    def delete(self, path: Steps) -> "Document":
        """Remove a key or an item, if it is there."""
        return self.edited([Edit("delete", path)]) if self.has(path) else self

    def rename(self, path: Steps, name: str) -> "Document":
        """Give a key another name, where it stands."""
        return self.edited([Edit("rename", path, name)])

    def move(self, path: Steps, old: int, new: int) -> "Document":
        """Put an item of a list at another index. One with lines of its own keeps its comments."""
        items = list(self.get(path))
        order = list(range(len(items)))
        order.insert(new, order.pop(old))
        wanted = [plain(items[index]) for index in order]
        expected = _deep_copy(self.tree)
        _apply_to_data(Edit("set", path, wanted), value_at(expected, path[:-1]))
        with suppress(HullboxError):
            text = reorder_items(self.source.text, [place_of(item) for item in items], order)
            moved = self._with_text(text)
            if content_of(moved.tree) == content_of(expected):
                return moved
        if new == 0:
            return self.set(path, wanted)
        rest = self.delete([*path, old])
        return rest.edited([Edit("insert", [*path, new - 1], [wanted[new]])])

    def edited(self, *runs: Sequence[Edit]) -> "Document":
        """Apply each run of edits in its order, and return the new document.

        Runs must concern separate values. Each pass over the text takes one edit from every run,
        so that changing every ship of a fleet takes only as many passes as changing one.
        """
        document = self
        for together in zip_longest(*runs):
            edits = [document._anchor(edit) for edit in together if edit]
            document = document._expand_aliases(edits)._apply_edits(edits)
        return document

    def encoded(self) -> bytes:
        """Return the bytes to save, in the file's own encoding and line ends."""
        try:
            return self.source.encoded()
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            message = f'its encoding, Windows-1252, has no "{letter}". Save it as UTF-8 first.'
            raise input_error("cannot-edit", message, self.place) from None

    def _with_text(self, text: str) -> "Document":
        fresh = Document.of(self.path, replace(self.source, text=text), self.saved)
        return replace(fresh, game_named=self.game_named)

    @cached_property
    def _editor(self) -> Editor:
        return Editor(self.source.text)

    def _anchor(self, edit: Edit) -> Edit:
        """Return the edit, moved up to the nearest existing mapping that can hold what it sets."""
        *head, last = edit.path
        if isinstance(last, int) and not self.has(edit.path):
            message = f"there is no item {last} in {'.'.join(map(str, head))}. The first is 0."
            raise input_error("cannot-edit", message, self.place)
        if edit.action == "set" and isinstance(last, str) and not isinstance(self.get(head), dict):
            return self._anchor(Edit("set", head, {last: edit.value}))
        return edit

    def _expand_aliases(self, edits: Iterable[Edit]) -> "Document":
        """Replace each YAML alias on the edits' paths with a copy, which can change alone."""
        shared: dict[tuple[str | int, ...], None] = {}
        for edit in edits:
            for depth in range(1, len(edit.path)):
                span = self._editor.find(edit.path[:depth])
                if span is None or span.kind == "alias":
                    shared[tuple(edit.path[:depth])] = None
                    break
        copies = [Edit("set", path, plain(self.get(path))) for path in shared]
        return self._apply_edits(copies) if copies else self

    def _apply_edits(self, edits: Sequence[Edit]) -> "Document":
        """Splice the edits into the text, and check that nothing else has changed."""
        expected, text = _deep_copy(self.tree), self.source.text
        splices = list(chain.from_iterable(map(self._splices_for, edits)))
        # From the end, so that no edit moves a value or a letter that another has yet to reach.
        for edit in sorted(edits, key=lambda edit: list(map(_sort_key, edit.path)), reverse=True):
            _apply_to_data(edit, value_at(expected, edit.path[:-1]))
        pieces, done = [], 0
        for start, end, new in sorted(splices, key=lambda splice: splice.start):
            pieces += [text[done:start], new]
            done = end
        text = "".join(pieces) + text[done:]
        control = CONTROL.search(text)
        if control:
            message = f"a value holds a control character (U+{ord(control[0]):04X}). Delete it."
            raise input_error("bad-value", message, self.place)
        try:
            document = self._with_text(text)
        except HullboxError:
            raise self._side_effect_error() from None
        if content_of(document.tree) != content_of(expected):
            raise self._side_effect_error()
        return document

    def _splices_for(self, edit: Edit) -> list[Splice]:
        editor = self._editor
        *head, last = edit.path
        parent = editor.find(head)
        if parent and edit.action == "set":
            return editor.set(parent, last, edit.value)
        index = parent.index_of(last) if parent else None
        if parent is None or index is None:
            raise self._side_effect_error()
        if edit.action == "insert":
            assert isinstance(edit.value, Sequence)
            return editor.insert(parent, index, edit.value)
        if edit.action == "rename":
            return editor.rename(parent, index, str(edit.value))
        return editor.delete(parent, index)

    def _side_effect_error(self) -> HullboxError:
        message = (
            "this cannot be changed without changing something else, as when a value is shared "
            "through a YAML alias. Make the change in an editor."
        )
        return input_error("cannot-edit", message, self.place)


def _sort_key(step: str | int) -> int:
    return step if isinstance(step, int) else -1


def _deep_copy(node: object) -> Any:
    if isinstance(node, dict):
        return {key: _deep_copy(value) for key, value in node.items()}
    return [_deep_copy(item) for item in node] if isinstance(node, list) else node


def _apply_to_data(edit: Edit, parent: Any) -> None:
    """Apply an edit to plain data, to get what the spliced text should parse as."""
    last = edit.path[-1]
    key: Any = last if isinstance(last, int) else slug(last)
    match edit.action:
        case "set":
            parent[key] = tree_at(edit.value, NOWHERE)
        case "insert":
            parent[key + 1 : key + 1] = tree_at(edit.value, NOWHERE)
        case "delete":
            del parent[key]
        case "rename":
            parent[slug(str(edit.value))] = parent.pop(key)
