"""Edits to any one key of a design or a fleet, and the fixes that findings offer."""

from collections.abc import Iterable, Sequence

from designer.edit import campaign, editions
from designer.edit.assemblies import names_in
from designer.files.document import Document
from designer.files.splicing import Steps
from designer.files.tree import Map, as_list
from designer.findings import Fix, input_error
from designer.fleet.default_names import default_prefix
from designer.reading.designs import game_of, kind_of
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.views.keys import Key, find, fleet_keys, keys_of
from designer.workspace.workspace import Workspace


def keys_in(document: Document) -> Sequence[Key]:
    """The keys that this document can have, whatever state its rules files are in."""
    game = game_of(document)
    if (kind := kind_of(document.tree)) == "fleet":
        return fleet_keys(game)
    return keys_of(game.rules if kind == "rules" else game.design)


def set_key(document: Document, path: Steps, value: object) -> Document:
    """Give a key a value, or remove it if the value is None."""
    keys = keys_in(document)
    path = [_as_spelt(keys, path[: depth + 1]) for depth in range(len(path))]
    path = _by_position(document, keys, path)
    *head, last = path
    if value is None and document.get(path) is None:
        present = document.get(head)
        advice = suggestion(str(last), present if isinstance(present, dict) else ())
        message = f"there is no {quoted('.'.join(map(str, path)))} to remove. {advice}"
        raise input_error("unknown-key", message, document.place)
    if path == ["funds"] and (logged := campaign.with_funds(document, value)):
        return logged
    if path == ["name"] and isinstance(value, str):
        return renamed(document, value)
    if len(path) == 3 and path[::2] == ["designs", "name"] and isinstance(value, str):
        document = _with_look_kept(document, head, value)
        document = _with_ships_following(document, str(document.get(path)), value)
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


def renamed(document: Document, name: str) -> Document:
    """A file under another name. What came from the old one stays: a hull, or a fleet's ids."""
    if kind_of(document.tree) == "design":
        return _with_look_kept(document, [], name).set(["name"], name)
    old, ships = default_prefix(str(document.get(["name"]) or "")), as_list(document.get(["ships"]))
    has_unstated_id = any(not (isinstance(each, Map) and each.get("id")) for each in ships)
    if has_unstated_id and not document.get(["prefix"]) and default_prefix(name) != old:
        document = document.set(["prefix"], old)
    return document.set(["name"], name)


def _with_look_kept(document: Document, design: Steps, name: str) -> Document:
    """A design's name chooses its hull, so one that is about to be renamed notes the old name."""
    key = [*design, "look"]
    look = document.get(key) or document.get([*design, "name"])
    if not isinstance(look, str):
        return document
    if slug(look) != slug(name):
        return document.set(key, str(look))
    return document.delete(key) if document.has(key) else document


def _with_ships_following(fleet: Document, old: str, new: str) -> Document:
    """The fleet with its ships of one of its own designs naming that design anew."""
    for number, entry in enumerate(as_list(fleet.get(["ships"]))):
        path: Steps = ["ships", number, "design"] if isinstance(entry, Map) else ["ships", number]
        if slug(str(fleet.get(path))) == slug(old):
            fleet = fleet.set(path, new)
    return fleet


def set_keys(
    document: Document, changes: Iterable[tuple[Steps, object]], workspace: Workspace
) -> Document:
    """Make several changes. Items go last, so that each index is one into the list as it was."""
    removals = []
    for path, value in changes:
        if value is None and isinstance(path[-1], int):
            removals.append(tuple(path))
        else:
            document = change_key(document, path, value, workspace)
    for path in sorted(set(removals), key=lambda path: (len(path), path[-1]), reverse=True):
        document = set_key(document, path, None)
    return document


def _by_position(document: Document, keys: Sequence[Key], path: Steps) -> list[str | int]:
    """The path, with the name of any item of a list made into its position."""
    found: list[str | int] = []
    for step in path:
        holder = find(keys, found)
        if isinstance(step, str) and found and holder and holder.kind == "list":
            names = names_in(document.get(found))
            if slug(step) not in map(slug, filter(None, names)):
                advice = suggestion(step, filter(None, names))
                message = f"there is nothing called {quoted(step)} in {found[-1]}. {advice}"
                raise input_error("unknown-key", message, document.place)
            found.append(list(map(slug, names)).index(slug(step)))
        else:
            found.append(step)
    return found


def _as_spelt(keys: Sequence[Key], path: Steps) -> str | int:
    """The last step of a path, as the manual spells it."""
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
