"""Edits to a design's game-specific lists, such as batteries or the rows of a curve."""

from collections.abc import Mapping

from designer.edit.keys import keys_in
from designer.files.document import Document
from designer.files.model import Notation, within
from designer.files.splicing import Steps
from designer.files.tree import as_list, plain
from designer.findings import HullboxError, input_error
from designer.rules.keys import find
from designer.text.parsing import parse_int
from designer.text.words import quoted, with_full_stop


def add_item(document: Document, path: Steps, item: object = None) -> Document:
    """Append an item to a list. By default it is the one that usually comes next."""
    key = find(keys_in(document), path)
    if key is None or key.kind != "list" or (item is None and key.next_item is None):
        raise _no_such_item(document, path)
    if item is None and key.next_item:
        item = key.next_item(as_list(document.get(path)))
    return document.append(path, [item])


def remove_item(document: Document, path: Steps) -> Document:
    """Take an item out of its list, and the list too if that was its last."""
    *head, index = path
    items = as_list(document.get(head))
    if not isinstance(index, int) or not 0 <= index < len(items):
        raise _no_such_item(document, path)
    return document.delete(path if len(items) > 1 else head)


def change_item(document: Document, path: Steps, parts: Mapping[str, object]) -> Document:
    """Change some parts of an item that is written in a short form, such as a bank's arcs."""
    key, items = find(keys_in(document), path), as_list(document.get(path[:-1]))
    index = path[-1]
    if (
        key is None
        or key.notation is None
        or not isinstance(index, int)
        or not 0 <= index < len(items)
    ):
        raise _no_such_item(document, path)
    text = _rewrite_item(key.notation, items[index], parts, document)
    return as_a_list(document, path[:-1]).set(path, text)


def as_a_list(document: Document, path: Steps) -> Document:
    """Return the document with a lone value at this path rewritten as a list of one."""
    value = document.get(path)
    return (
        document if value is None or isinstance(value, list) else document.set(path, [plain(value)])
    )


def _rewrite_item(
    notation: Notation, item: object, parts: Mapping[str, object], document: Document
) -> str:
    try:
        changed = {**notation.read(item), **parts}
        for name, low, high in notation.numbers:
            changed[name] = _parse_bounded(name, changed[name], low, high)
        if notation.rings and not changed["arcs"]:
            raise ValueError("it needs at least one arc. Choose another first")
        return notation.write(**changed)
    except ValueError as error:
        raise input_error("bad-value", with_full_stop(error), document.place) from None


def _parse_bounded(name: str, value: object, low: int, high: int) -> int:
    try:
        return within(parse_int(str(value)), low, high)
    except ValueError as error:
        raise ValueError(f"{name} {error}") from None


def _no_such_item(document: Document, path: Steps) -> HullboxError:
    message = f"the design has no {quoted('.'.join(map(str, path)))} to change."
    return input_error("unknown-key", message, document.place)
