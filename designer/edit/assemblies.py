"""Adds and removes assemblies, such as batteries, by the same kind of entry as systems."""

import re
from typing import Any, NamedTuple

from designer.files.document import Document
from designer.files.tree import Map, as_list, plain
from designer.findings import input_error
from designer.games.assemblies import Assemblies
from designer.games.game import full_game
from designer.reading.designs import game_of
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted, with_full_stop


class _Target(NamedTuple):
    """The assembly that an entry refers to, and the keys that the entry gives it."""

    kind: Assemblies
    position: int | None  # in the design's list, or None for a new assembly
    keys: dict[str, Any]


def names_in(items: object) -> list[str]:
    """Return the name of each item of a list, or an empty string if it has none."""
    return [
        str(item.get("name") or item.get("use") or "") if isinstance(item, Map) else ""
        for item in as_list(items)
    ]


def _parse_entry(document: Document, entry: str) -> _Target | None:
    """Return the assembly that an entry starts by naming, or None if it is not about one."""
    kind = full_game(game_of(document)).assemblies
    if not kind:
        return None
    names = [slug(name) for name in names_in(document.get([kind.key]))]
    words = entry.split()
    has_noun = bool(words) and slug(words[0]) == kind.noun
    for start in (0, 1) if has_noun else (0,):  # the noun may or may not be part of the name
        for end in range(len(words), start, -1):
            name = slug(" ".join(words[start:end]).rstrip(":"))
            if name and name in names:
                return _Target(kind, names.index(name), kind.read(f": {' '.join(words[end:])}"))
    return _Target(kind, None, kind.read(" ".join(words[1:]))) if has_noun else None


def is_assembly(document: Document, entry: str) -> bool:
    """Return whether an entry is about an assembly, and not a system."""
    return _parse_entry(document, entry) is not None


def add_assembly(document: Document, entry: str) -> Document | None:
    """Add an assembly, or parts to an existing one. Return None if the entry is for a system."""
    target = _parse_entry(document, entry)
    if not target:
        return None
    kind, position, keys = target
    if position is None:
        if not (keys.get("name") and keys.get(kind.parts)):
            message = (
                f'a {kind.noun} needs a name, figures and {kind.parts}, as in "{kind.example}".'
            )
            raise input_error("bad-system", message, document.place)
        return document.append([kind.key], [keys])
    name = names_in(document.get([kind.key]))[position]
    if keys.keys() != {kind.parts}:
        message = (
            f"the design already has the {kind.noun} {quoted(name)}. Name only the {kind.parts} to "
            f"add to it, set its figures one by one, or give the new {kind.noun} another name."
        )
        raise input_error("bad-system", message, document.place)
    existing = as_list(plain(document.get([kind.key, position, kind.parts])))
    return document.set([kind.key, position, kind.parts], [*existing, *keys[kind.parts]])


def remove_assembly(document: Document, entry: str) -> Document | None:
    """Remove an assembly, or some of its parts. Return None if the entry is for a system."""
    target = _parse_entry(document, entry)
    if not target:
        return None
    kind, position, keys = target
    names = names_in(document.get([kind.key]))
    if position is None or keys.keys() - {kind.parts}:
        wanted = re.sub(rf"(?i)^{kind.noun}\s*", "", entry)
        message = f"the design has no {quoted(entry)} to remove. {suggestion(wanted, names)}"
        raise input_error("unknown-system", message, document.place)
    path: list[str | int] = [kind.key, position]
    if keys:
        parts = as_list(document.get([*path, kind.parts]))
        try:
            remaining = kind.without(parts, keys[kind.parts])
        except ValueError as error:
            raise input_error("unknown-system", with_full_stop(error), document.place) from None
        if remaining:
            return document.set([*path, kind.parts], remaining)
    return document.delete(path) if len(names) > 1 else document.set([kind.key], [])
