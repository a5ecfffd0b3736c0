"""YAML or JSON as a tree in which every value knows its place.

Scalars stay text, so that a ship may be called `No` or `1701`; the models convert them. Keys are
held in their one spelling (see `slug`).
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

from designer.findings import NOWHERE, KeyPath, Place
from designer.text.spelling import key_name, slug


class Text(str):
    """A scalar, as it was written."""

    __slots__ = ("place",)
    place: Place


class Items(list[Any]):
    """A list. An empty item is None."""

    __slots__ = ("place",)
    place: Place


class Map(dict[str, Any]):
    """A mapping. `written` holds each key as it was typed, with its place."""

    __slots__ = ("place", "written")
    place: Place
    written: dict[str, Text]


Node: TypeAlias = Text | Items | Map | None


def text_at(value: object, place: Place) -> Text:
    """Return a scalar with a place."""
    text = Text(value)
    text.place = place
    return text


def map_at(place: Place) -> Map:
    """Return an empty mapping with a place."""
    node = Map()
    node.place, node.written = place, {}
    return node


def tree_at(value: object, place: Place) -> Any:
    """Convert plain data to a tree. Parts that already have a place keep it."""
    if value is None or isinstance(value, Text | Items | Map):
        return value
    if isinstance(value, dict):
        node = map_at(place)
        for key, child in value.items():
            node[slug(key)] = tree_at(child, place)
            node.written[slug(key)] = text_at(key, place_of(child, place))
        return node
    if isinstance(value, list | tuple):
        items = Items(tree_at(child, place) for child in value)
        items.place = place
        return items
    if isinstance(value, bool):
        return text_at("yes" if value else "no", place)
    return text_at(float(value) if isinstance(value, Fraction) else value, place)


def keyed_tree(value: object, key: KeyPath = ()) -> Any:
    """Convert plain data that is in no file to a tree whose places have only key paths."""
    if isinstance(value, dict):
        value = {name: keyed_tree(v, (*key, key_name(name))) for name, v in value.items()}
    elif isinstance(value, list | tuple):
        value = [keyed_tree(item, (*key, index)) for index, item in enumerate(value)]
    return tree_at(value, Place(key=key))


def with_keys(node: Map, changes: Mapping[str, object]) -> Map:
    """Return a copy of a mapping with some keys changed. One that is given None is left out."""
    changed = {slug(key): value for key, value in changes.items()}
    removed = {key for key, value in changed.items() if value is None}
    kept = {key: value for key, value in {**node, **changed}.items() if key not in removed}
    copy: Map = tree_at(kept, node.place)
    copy.written |= {key: text for key, text in node.written.items() if key in copy}
    return copy


def plain(node: object) -> Any:
    """Convert a tree to plain data, with its keys as they were typed."""
    if isinstance(node, dict):
        written = getattr(node, "written", {})
        return {str(written.get(k, k)): plain(v) for k, v in node.items() if v is not None}
    if isinstance(node, list | tuple):
        return [plain(child) for child in node]
    return str(node) if isinstance(node, str) else node


def is_unchanged(old: object, new: object) -> bool:
    """Return whether two trees say the same, in the same words and at the same places."""
    here, there = place_of(old), place_of(new)
    if type(old) is not type(new) or (here, here.key) != (there, there.key):
        return False
    if isinstance(old, Map) and isinstance(new, Map):
        old = [*old, *old.written.values(), *old.values()]
        new = [*new, *new.written.values(), *new.values()]
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(is_unchanged, old, new))
    return old == new


def value_at(node: Any, path: Sequence[str | int]) -> Any:
    """Return the value at a path, or None."""
    for step in path:
        if isinstance(step, int):
            node = node[step] if isinstance(node, list) and 0 <= step < len(node) else None
        else:
            node = node.get(slug(step)) if isinstance(node, dict) else None
    return node


def place_of(node: object, otherwise: Place = NOWHERE) -> Place:
    """Return a value's place, or `otherwise` if it did not come from a file."""
    place: Place = getattr(node, "place", otherwise)
    return place


def place_in(node: object, *path: str | int) -> Place:
    """Return the place of a key or item. An absent one is placed at whatever would hold it."""
    place = place_of(node)
    absent: list[str] = []
    for step in path:
        if isinstance(node, Map) and slug(str(step)) in node:
            key = slug(str(step))
            node, place = node[key], place_of(node.written.get(key), place)
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = place_of(node, place)
        elif isinstance(node, Map) and isinstance(step, str):
            node = None
            absent.append(key_name(step))
    return Place(*place, key=(*place.key, *absent)) if absent else place


def as_list(node: object) -> list[Any]:
    """Return a list's items, a lone value, or None, as a list with no None in it."""
    if isinstance(node, list | tuple):
        return [item for item in node if item is not None]
    return [] if node is None else [node]
