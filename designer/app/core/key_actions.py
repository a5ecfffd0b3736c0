"""The actions of a form's controls, which edit one key of a design, a fleet or an event."""

import math
import re
from dataclasses import replace

from designer.analysis.fixes import with_searched_fixes
from designer.app.core.context import RequestContext
from designer.app.core.forms import field_text
from designer.app.core.messages import bad_request
from designer.edit import lists
from designer.edit.keys import apply_fix, change_key, keys_in
from designer.files.document import Document
from designer.files.model import Model
from designer.files.splicing import Steps
from designer.files.tree import Map, as_list, plain
from designer.findings import input_error
from designer.rules.appraisal import Appraisal
from designer.rules.keys import Key, find, keys_of
from designer.text.parsing import FLAGS, is_number
from designer.text.spelling import key_name

_NUMBER_AND_SUFFIX = re.compile(r"(-?\d{1,9})(\D*)")
_COMMA_BUT_NOT_THOUSANDS = re.compile(r",(?!\d{3}\b)")


def _requested_key(context: RequestContext) -> tuple[Document, list[str | int], Key]:
    """Return the screen's document, and the path and description of the key to edit."""
    document = context.open_document()
    path = context.form_key_path()
    keys = keys_in(document)
    if len(path) > 2 and isinstance(path[1], int):
        document = lists.as_a_list(document, path[:1])
    key = find(keys, path) or find(keys, path[:-1])  # a layer has the description of its list
    if key is None or (len(path) == 1 and not key.name):
        raise bad_request()
    for depth, step in enumerate(path, start=1):
        if isinstance(step, int) and not document.has(path[:depth]):
            raise bad_request()
    return document, path, key


def _design_if_any(context: RequestContext) -> Appraisal | None:
    designs = context.read(context.file).inputs[0].designs
    return designs[0] if designs else None


def _save_value(context: RequestContext, document: Document, path: Steps, value: object) -> None:
    """Set a key and save the document. None removes the key."""
    if value is None and document.get(path) is None:
        return
    if len(path) == 2:
        document = _expand_group(document, str(path[0]), _design_if_any(context))
    name = " ".join(step.replace("_", " ") for step in path if isinstance(step, str))
    title = f"Cleared {name}" if value is None else f"Changed {name}"
    context.save_document(title, change_key(document, path, value, context.workspace))


def _expand_group(document: Document, name: str, design: Appraisal | None) -> Document:
    """Rewrite a group of numbers that is written in short, so that each part has its own key."""
    group = getattr(design.design, key_name(name), None) if design else None
    if isinstance(group, Model) and not isinstance(document.get([name]), Map):
        parts = group.model_dump()
        if all(isinstance(value, int) for value in parts.values()):
            return document.set([name], parts)
    return document


def _set(context: RequestContext) -> None:
    document, path, key = _requested_key(context)
    value = _parse_field(context.form_text("value").strip(), key)
    if value is None and key.required:
        raise input_error("missing-key", f"{key.title} cannot be left empty.")
    _save_value(context, document, path, value)


def _parse_field(text: str, key: Key) -> object:
    """Return the value to write for what was typed in a key's field, or None if it is empty."""
    if not text:
        return None
    if key.kind in ("text", "prose", "choice"):
        return text
    if key.kind == "flag":
        return FLAGS.get(text.lower(), text)
    if key.kind == "number" and is_number(text):
        return text.replace(",", "")
    if key.kind == "list" or (key.kinds[-1] in ("list", "any") and "," in text):
        may_have_thousands = key.kind == "number" and " " in text  # as in "1,500, 2,000"
        items = _COMMA_BUT_NOT_THOUSANDS.split(text) if may_have_thousands else text.split(",")
        return [item.strip().replace(",", "") for item in items if item.strip()]
    return text


def _step(context: RequestContext) -> None:
    """Make a number one more or one less."""
    document, path, key = _requested_key(context)
    current = document.get(path)
    by = context.form_int("by")
    resized = key.resized(current, by) if key.resized else None
    if resized:
        _save_value(context, document, path, resized)
        return
    is_plain_number = isinstance(current, str) and current.isdecimal()
    design = None if is_plain_number else _design_if_any(context)
    if design and len(path) == 1:  # the rules in force may set its default
        key = find(keys_of(design.game.design, design.book), path) or key
    if design and len(path) == 2 and current is None:  # the group's value outranks the default
        key = replace(key, default=None)
    fallback = _parsed_number(design, path, key) if design else 0
    _save_value(context, document, path, stepped(key, current, by=by, fallback=fallback))


def _parsed_number(design: Appraisal, path: Steps, key: Key) -> int:
    """Return the number that the game makes of a key, however it is written, or else 0."""
    value: object = design.design
    for step in path:
        value = getattr(value, str(step), None)
    if key.parts:
        value = getattr(value, key.parts[0].name, None)
    if isinstance(value, int):
        return value
    track = design.survey.tracks.get(str(path[-1]))
    return track.boxes if track and len(path) == 1 else 0


def stepped(key: Key, current: object, *, by: int, fallback: int) -> str:
    """Return a value with `by` added, within the key's range. `4A` becomes `5A`.

    A value that does not start with a number counts as `fallback`.
    """
    found = _NUMBER_AND_SUFFIX.fullmatch(field_text(key.default if current is None else current))
    default = key.default if isinstance(key.default, int) else 0
    number = int(found[1]) if found else fallback or default
    suffix = found[2] if found else ""
    number += by
    bounds = key.parts[0] if key.parts else key
    if bounds.low is not None:
        number = max(number, math.ceil(bounds.low))
    if bounds.high is not None:
        number = min(number, int(bounds.high))
    return f"{number}{suffix}"


def _add_item(context: RequestContext) -> None:
    document, path, key = _requested_key(context)
    document = lists.add_item(document, path, context.form_text("value", "") or None)
    what = key.item_name or f"to {key.title.lower()}"
    context.save_document(f"Added {what}", document)
    if key.item and key.item.parts:
        last = len(as_list(document.get(path))) - 1
        context.update_query(chosen=f"{path[0]}.{last}", pane="chosen")


def _remove_item(context: RequestContext) -> None:
    document = context.open_document()
    path = context.form_key_path()
    key = find(keys_in(document), path[:-1])
    if key is None:
        raise bad_request()
    what = key.item_name or f"one of its {key.title.lower()}"
    context.save_document(f"Removed {what}", lists.remove_item(document, path))
    if len(path) == 2:
        context.update_query(chosen=None, pane=None)


def _change_item(context: RequestContext) -> None:
    """Change one number of an item in a game's notation, or toggle one of its arcs."""
    document = context.open_document()
    path = context.form_key_path()
    key = find(keys_in(document), path)
    name = context.form_text("name")
    if key is None or key.notation is None or not isinstance(path[-1], int):
        raise bad_request()
    try:
        item = as_list(document.get(path[:-1]))[path[-1]]
        current = key.notation.read(item)[name]
    except (LookupError, ValueError):
        raise bad_request() from None
    if name == "arcs":
        value = "".join(set(current) ^ {context.form_text("value")})
    elif "by" in context.form:
        value = current + context.form_int("by")
    else:
        value = context.form_text("value")
    context.save_document(f"Changed {name}", lists.change_item(document, path, {name: value}))


def _add_or_remove_layer(context: RequestContext) -> None:
    document, path, key = _requested_key(context)
    layers = plain(as_list(document.get(path))) or [0]
    layers = [*layers, 1] if context.form_int("by") > 0 else layers[:-1]
    if not layers:
        raise bad_request()
    document = document.set(path, layers if len(layers) > 1 else layers[0])
    context.save_document(f"Changed the layers of {key.title.lower()}", document)


def _apply_fix(context: RequestContext) -> None:
    """Apply the fix that the form names, if one of the file's findings still offers it."""
    wanted = context.form_text("title"), context.form_key_path()
    document = context.open_document()
    for finding in with_searched_fixes(context.read(context.file)):
        fix = finding.fix
        is_in_file = finding.place.file == str(document.path)
        if fix and is_in_file and (fix.title, list(fix.key)) == wanted:
            context.save_document(fix.title, apply_fix(document, fix))
            return
    raise bad_request()


ACTIONS = {
    "set": _set,
    "step": _step,
    "add-item": _add_item,
    "remove-item": _remove_item,
    "change-item": _change_item,
    "layers": _add_or_remove_layer,
    "fix": _apply_fix,
}
