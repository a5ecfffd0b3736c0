"""Edits to what a design builds for itself, such as batteries, in the words used for systems."""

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


class _Meant(NamedTuple):
    """What an entry is about: one that the design has, by its position, or else a new one."""

    kind: Assemblies
    position: int | None
    keys: dict[str, Any]


def names_in(items: object) -> list[str]:
    """What each item of a list goes by."""
    return [
        str(each.get("name") or each.get("use") or "") if isinstance(each, Map) else ""
        for each in as_list(items)
    ]


def _meant(document: Document, entry: str) -> _Meant | None:
    if not (kind := full_game(game_of(document)).assemblies):
        return None
    names, words = names_in(document.get([kind.key])), entry.split()
    has_noun = bool(words) and slug(words[0]) == kind.noun
    for start in range(has_noun + 1):
        for end in range(len(words), start, -1):
            name = slug(" ".join(words[start:end]).rstrip(":"))
            if name and name in map(slug, names):
                position = list(map(slug, names)).index(name)
                return _Meant(kind, position, kind.read(f": {' '.join(words[end:])}"))
    return _Meant(kind, None, kind.read(" ".join(words[1:]))) if has_noun else None


def is_assembly(document: Document, entry: str) -> bool:
    """Whether an entry is about one, and not about a system."""
    return _meant(document, entry) is not None


def add_assembly(document: Document, entry: str) -> Document | None:
    """With a new one, or more parts for one that it has. None if the entry is about neither."""
    if not (meant := _meant(document, entry)):
        return None
    kind, position, keys = meant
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
    held = as_list(plain(document.get([kind.key, position, kind.parts])))
    return document.set([kind.key, position, kind.parts], [*held, *keys[kind.parts]])


def remove_assembly(document: Document, entry: str) -> Document | None:
    """Without one, or without some of its parts. None if the entry is about neither."""
    if not (meant := _meant(document, entry)):
        return None
    kind, position, keys = meant
    names = names_in(document.get([kind.key]))
    if position is None or keys.keys() - {kind.parts}:
        wanted = re.sub(rf"(?i)^{kind.noun}\s*", "", entry)
        message = f"the design has no {quoted(entry)} to remove. {suggestion(wanted, names)}"
        raise input_error("unknown-system", message, document.place)
    path: list[str | int] = [kind.key, position]
    if keys and (left := _left(document, meant)):
        return document.set([*path, kind.parts], left)
    return document.delete(path) if len(names) > 1 else document.set([kind.key], [])


def _left(document: Document, meant: _Meant) -> list[str]:
    kind, position, keys = meant
    held = as_list(document.get([kind.key, position or 0, kind.parts]))
    try:
        return kind.without(held, keys[kind.parts])
    except ValueError as error:
        raise input_error("unknown-system", with_full_stop(error), document.place) from None
