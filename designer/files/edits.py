"""Edits as values, and the fewest of them that turn one value into another."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from designer.files.splicing import Steps
from designer.files.tree import tree_at
from designer.findings import NOWHERE
from designer.text.spelling import slug


class Edit(NamedTuple):
    """One change. `value` is the new value, the items to insert after `path`, or the new name."""

    action: Literal["set", "insert", "delete", "rename"]
    path: Steps
    value: object = None


def edits_between(path: Steps, old: object, new: object) -> Iterator[Edit]:
    """Yield edits from `old` to `new` that leave unchanged values, and their comments, alone."""
    if content_of(old) == content_of(tree_at(new, NOWHERE)) and (old is None) == (new is None):
        return
    if new is None:
        yield Edit("delete", path)
    elif isinstance(old, dict) and isinstance(new, dict) and old and new:
        for key, value in new.items():
            yield from edits_between([*path, key], old.get(slug(key)), value)
        kept = set(map(slug, new))
        yield from (Edit("delete", [*path, key]) for key in old if key not in kept)
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        yield from _list_edits(path, old, new)
    else:
        yield Edit("set", path, new)


def _list_edits(path: Steps, old: list[object], new: list[object]) -> Iterator[Edit]:
    """Keep the old items that start the new list, delete the others, and append what is left."""
    wanted = [content_of(tree_at(item, NOWHERE)) for item in new]
    matched, dropped = 0, []
    for index, item in enumerate(old):
        if matched < len(new) and content_of(item) == wanted[matched]:
            matched += 1
        else:
            dropped.append(index)
    if matched < len(new):
        yield Edit("insert", [*path, len(old) - 1], new[matched:])
    yield from (Edit("delete", [*path, index]) for index in reversed(dropped))


def content_of(node: object) -> object:
    """Normalise a tree for comparison, ignoring how empty values, flags and text are written."""
    if isinstance(node, dict):
        contents = {key: content_of(value) for key, value in node.items()}
        return {key: value for key, value in contents.items() if value is not None} or None
    if isinstance(node, list):
        return [content_of(item) for item in node] or None
    if node in ("true", "false"):
        return "yes" if node == "true" else "no"
    return None if node is None else str(node).rstrip("\n")
