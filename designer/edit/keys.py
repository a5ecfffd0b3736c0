"""Edits to any one key of a design or a fleet, and the fixes that findings offer."""

from collections.abc import Iterable, Sequence

from designer.edit import campaign, editions
from designer.edit.assemblies import names_in
from designer.files.document import Document
from designer.files.splicing import Steps
from designer.files.tree import Map, as_list
from designer.findings import Fix, input_error
from designer.fleet.default_names import default_prefix
from designer.fleet.keys import fleet_keys
from designer.reading.designs import game_of, kind_of
from designer.rules.keys import Key, find, keys_of
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.workspace import Workspace


def keys_in(document: Document) -> Sequence[Key]:
    """Return the keys that this document can have, without reading its rules files."""
    game = game_of(document)
    kind = kind_of(document.tree)
    if kind == "fleet":
        return fleet_keys(game)
    return keys_of(game.rules if kind == "rules" else game.design)


def set_key(document: Document, path: Steps, value: object) -> Document:
    """Give a key a value, or remove it if the value is None."""
    keys = keys_in(document)
    path = [_canonical_step(keys, path[: depth + 1]) for depth in range(len(path))]
    path = _names_to_indexes(document, keys, path)
    *head, last = path
    if value is None and document.get(path) is None:
        present = document.get(head)
        advice = suggestion(str(last), present if isinstance(present, dict) else ())
        message = f"there is no {quoted('.'.join(map(str, path)))} to remove. {advice}"
        raise input_error("unknown-key", message, document.place)
    if path == ["funds"]:
        logged = campaign.with_funds(document, value)
        if logged:
            return logged
    if path == ["name"] and isinstance(value, str):
        return with_name(document, value)
    if len(path) == 3 and path[::2] == ["designs", "name"] and isinstance(value, str):
        document = _with_look_kept(document, head, value)
        document = _rename_design_references(document, str(document.get(path)), value)
    group, shared = find(keys, head), document.get(head)
    if group and group.parts and isinstance(shared, str):
        # One value for all of a key's parts is spread over them, before one is changed.
        document = document.set(head, {part.name: shared for part in group.parts})
    return document.delete(path) if value is None else document.set(path, value)


def change_key(document: Document, path: Steps, value: object, workspace: Workspace) -> Document:
    """Set a key at a player's request, and change whatever must change with it."""
    changed = set_key(document, path, value)
    if changed.get(["edition"]) != document.get(["edition"]):
        return editions.convert_edition(document, changed, workspace)
    return changed


def with_name(document: Document, name: str) -> Document:
    """Rename a design or fleet, keeping what the old name decided: the hull, or the ships' ids."""
    if kind_of(document.tree) == "design":
        return _with_look_kept(document, [], name).set(["name"], name)
    old_prefix = default_prefix(str(document.get(["name"]) or ""))
    ships = as_list(document.get(["ships"]))
    has_unstated_id = any(not (isinstance(ship, Map) and ship.get("id")) for ship in ships)
    if has_unstated_id and not document.get(["prefix"]) and default_prefix(name) != old_prefix:
        document = document.set(["prefix"], old_prefix)
    return document.set(["name"], name)


def _with_look_kept(document: Document, design: Steps, name: str) -> Document:
    """Set `look` before a design is renamed, because its name otherwise chooses its hull."""
    key = [*design, "look"]
    look = document.get(key) or document.get([*design, "name"])
    if not isinstance(look, str):
        return document
    if slug(look) != slug(name):
        return document.set(key, str(look))
    return document.delete(key) if document.has(key) else document


def _rename_design_references(fleet: Document, old: str, new: str) -> Document:
    """Update the ships of an inline design that is being renamed."""
    for number, entry in enumerate(as_list(fleet.get(["ships"]))):
        path: Steps = ["ships", number, "design"] if isinstance(entry, Map) else ["ships", number]
        if slug(str(fleet.get(path))) == slug(old):
            fleet = fleet.set(path, new)
    return fleet


def set_keys(
    document: Document, changes: Iterable[tuple[Steps, object]], workspace: Workspace
) -> Document:
    """Make several changes. List items are removed last, so that their indexes stay valid."""
    removals = []
    for path, value in changes:
        if value is None and isinstance(path[-1], int):
            removals.append(tuple(path))
        else:
            document = change_key(document, path, value, workspace)
    for path in sorted(set(removals), key=lambda path: (len(path), path[-1]), reverse=True):
        document = set_key(document, path, None)
    return document


def _names_to_indexes(document: Document, keys: Sequence[Key], path: Steps) -> list[str | int]:
    """Return the path with the name of any list item replaced by its index."""
    resolved: list[str | int] = []
    for step in path:
        parent = find(keys, resolved)
        if isinstance(step, str) and resolved and parent and parent.kind == "list":
            names = names_in(document.get(resolved))
            if slug(step) not in map(slug, filter(None, names)):
                advice = suggestion(step, filter(None, names))
                message = f"there is nothing called {quoted(step)} in {resolved[-1]}. {advice}"
                raise input_error("unknown-key", message, document.place)
            resolved.append(list(map(slug, names)).index(slug(step)))
        else:
            resolved.append(step)
    return resolved


def _canonical_step(keys: Sequence[Key], path: Steps) -> str | int:
    """Return the last step of a path, as the manual spells it."""
    key = find(keys, path)
    return key.name if key and key.name else path[-1]


def apply_fix(document: Document, fix: Fix) -> Document:
    """Make the edit that a finding in this document offers."""
    if fix.action in ("rename", "remove") and not document.has(fix.key):
        message = f"{quoted(fix.title)} no longer applies, as the file has changed. Check it again."
        raise input_error("cannot-edit", message, document.place)
    match fix.action:
        case "set":
            return document.set(fix.key, fix.value)
        case "append":
            return document.append(fix.key, [fix.value])
        case "rename":
            return document.rename(fix.key, str(fix.value))
        case "remove":
            return document.delete(fix.key)
