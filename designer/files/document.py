"""A file that is being edited. An edit changes one value, and leaves comments and layout alone.

Each edit splices the text at the parser's marks. The result is read back, and refused unless it
differs from the original by that edit alone.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any

from designer.files.edits import Edit, content_of, edits_between
from designer.files.parsing import parse
from designer.files.reordering import reorder_items
from designer.files.source import CONTROL, Source
from designer.files.splicing import Editor, Splice, Steps
from designer.files.tree import Map, place_of, plain, tree_at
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
    # Finds the game that it names, among the files round it.
    game_named: Callable[[object], Any] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, path: Path, source: Source, saved: bytes | None = None) -> "Document":
        """The document with this text. Raises HullboxError unless that is keys with values."""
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
        """The value at a path, or None."""
        return _at(self.tree, path)

    def has(self, path: Steps) -> bool:
        """Whether a key or item is there, even with no value."""
        *head, last = path
        parent = self.get(head)
        if isinstance(last, int):
            return isinstance(parent, list) and 0 <= last < len(parent)
        return isinstance(parent, dict) and slug(last) in parent

    def has_comment(self, path: Steps) -> bool:
        """Whether a comment follows this value on its line."""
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
        expected = _copied(self.tree)
        _apply(Edit("set", path, wanted), _at(expected, path[:-1]))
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
        """Make each run of edits in its order.

        Runs must concern separate values. They go side by side, so that changing every ship of a
        fleet takes only as many passes over the text as changing one.
        """
        document = self
        for together in zip_longest(*runs):
            edits = [document._anchored(edit) for edit in together if edit]
            document = document._with_aliases_written_out(edits)._spliced(edits)
        return document

    def encoded(self) -> bytes:
        """The bytes to save, in the file's own encoding and line ends."""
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

    def _anchored(self, edit: Edit) -> Edit:
        """The edit, moved up to the nearest mapping that is there to hold what it sets."""
        *head, last = edit.path
        if isinstance(last, int) and not self.has(edit.path):
            message = f"there is no item {last} in {'.'.join(map(str, head))}. The first is 0."
            raise input_error("cannot-edit", message, self.place)
        if edit.action == "set" and isinstance(last, str) and not isinstance(self.get(head), dict):
            return self._anchored(Edit("set", head, {last: edit.value}))
        return edit

    def _with_aliases_written_out(self, edits: Iterable[Edit]) -> "Document":
        """The document with a copy, which can change alone, for any shared value on these paths."""
        shared: dict[tuple[str | int, ...], None] = {}
        for edit in edits:
            for depth in range(1, len(edit.path)):
                span = self._editor.find(edit.path[:depth])
                if span is None or span.kind == "alias":
                    shared[tuple(edit.path[:depth])] = None
                    break
        copies = [Edit("set", path, plain(self.get(path))) for path in shared]
        return self._spliced(copies) if copies else self

    def _spliced(self, edits: Sequence[Edit]) -> "Document":
        expected, text = _copied(self.tree), self.source.text
        splices = [splice for edit in edits for splice in self._splices(edit)]
        # From the end, so that no edit moves a value or a letter that another has yet to reach.
        for edit in sorted(edits, key=lambda edit: list(map(_in_order, edit.path)), reverse=True):
            _apply(edit, _at(expected, edit.path[:-1]))
        pieces, done = [], 0
        for start, end, new in sorted(splices, key=lambda splice: splice.start):
            pieces += [text[done:start], new]
            done = end
        text = "".join(pieces) + text[done:]
        if found := CONTROL.search(text):
            message = f"a value holds a control character (U+{ord(found[0]):04X}). Delete it."
            raise input_error("bad-value", message, self.place)
        try:
            document = self._with_text(text)
        except HullboxError:
            raise self._entangled() from None
        if content_of(document.tree) != content_of(expected):
            raise self._entangled()
        return document

    def _splices(self, edit: Edit) -> list[Splice]:
        editor, (*head, last) = self._editor, edit.path
        parent = editor.find(head)
        if parent and edit.action == "set":
            return editor.set(parent, last, edit.value)
        if not parent or (index := parent.index_of(last)) is None:
            raise self._entangled()
        if edit.action == "insert":
            assert isinstance(edit.value, Sequence)
            return editor.insert(parent, index, edit.value)
        if edit.action == "rename":
            return editor.rename(parent, index, str(edit.value))
        return editor.delete(parent, index)

    def _entangled(self) -> HullboxError:
        message = (
            "this cannot be changed without changing something else, as when a value is shared "
            "through a YAML alias. Make the change in an editor."
        )
        return input_error("cannot-edit", message, self.place)


def _at(node: Any, path: Steps) -> Any:
    for step in path:
        if isinstance(step, int):
            node = node[step] if isinstance(node, list) and 0 <= step < len(node) else None
        else:
            node = node.get(slug(step)) if isinstance(node, dict) else None
    return node


def _in_order(step: str | int) -> int:
    return step if isinstance(step, int) else -1


def _copied(node: object) -> Any:
    if isinstance(node, dict):
        return {key: _copied(value) for key, value in node.items()}
    return [_copied(item) for item in node] if isinstance(node, list) else node


def _apply(edit: Edit, parent: Any) -> None:
    """Make an edit to plain data, which then says what the spliced text should say."""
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
