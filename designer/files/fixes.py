"""Builds the `Fix` for common mistakes. Each function returns None if there is no key to change."""

from collections.abc import Iterable

from designer.files.tree import place_of
from designer.findings import Fix, Place
from designer.text.spelling import key_name
from designer.text.suggestions import nearest


def set_to(place: Place, value: str | int | None, title: str = "") -> Fix | None:
    """Return a fix that gives the key or item at a place another value."""
    if value is None or not place.key:
        return None
    if not title and isinstance(place.key[-1], str):
        title = f"Set {place.key[-1]} to {value}"
    return Fix(title or f"Change it to {value}", "set", place.key, value)


def respell(word: object, choices: Iterable[str]) -> Fix | None:
    """Return a fix that replaces a word with the choice that it is most likely a typo for."""
    return set_to(place_of(word), nearest(str(word), choices))


def rename(place: Place, choices: Iterable[str], present: Iterable[str]) -> Fix | None:
    """Return a fix that gives a key the nearest valid name, unless that is already present."""
    near = nearest(str(place.key[-1]), choices) if place.key else None
    if near is None or key_name(near) in map(key_name, present):
        return None
    return Fix(f"Rename it {near}", "rename", place.key, near)


def remove(place: Place, what: str) -> Fix | None:
    """Return a fix that deletes the key or item at a place."""
    return Fix(f"Remove {what}", "remove", place.key) if place.key else None


def append(place: Place, item: str) -> Fix | None:
    """Return a fix that adds an item to the list at a place."""
    return Fix(f"Add {item}", "append", place.key, item) if place.key else None
