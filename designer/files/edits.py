"""Edits as values, and the fewest of them that turn one value into another."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from designer.files.splicing import Steps
from designer.files.tree import tree_at
from designer.findings import NOWHERE
from designer.text.parsing import FLAGS
from designer.text.spelling import slug


class Edit(NamedTuple):
    """`insert` puts a list of values after the item at `path`. `rename` takes the new name."""

    action: Literal["set", "insert", "delete", "rename"]
    path: Steps
    value: object = None


def edits_between(path: Steps, old: object, new: object) -> Iterator[Edit]:
    """Edits that leave alone every key and item that stays, and so the comments beside them."""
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
    """The start of the new list is sought in the old one, and the rest goes on the end."""
    wanted = [content_of(tree_at(item, NOWHERE)) for item in new]
    found, dropped = 0, []
    for index, item in enumerate(old):
        if found < len(new) and content_of(item) == wanted[found]:
            found += 1
        else:
            dropped.append(index)
    if found < len(new):
        yield Edit("insert", [*path, len(old) - 1], new[found:])
    yield from (Edit("delete", [*path, index]) for index in reversed(dropped))


def content_of(node: object) -> object:
    """What a tree says, apart from how an empty value, a flag or a block of text is written."""
    if isinstance(node, dict):
        return {k: said for k, v in node.items() if (said := content_of(v)) is not None} or None
    if isinstance(node, list):
        return [content_of(item) for item in node] or None
    if node in ("true", "false"):
        return "yes" if FLAGS[str(node)] else "no"
    return None if node is None else str(node).rstrip("\n")
