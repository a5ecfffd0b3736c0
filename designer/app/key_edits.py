"""Edits that a control makes to its key, in a design or in a fleet."""

from collections.abc import Sequence
from dataclasses import replace

from designer.analysis.fixes import with_searched_fixes
from designer.app import forms
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit import lists
from designer.edit.keys import apply_fix, change_key, keys_in
from designer.files.document import Document
from designer.files.spelling import key_name
from designer.files.tree import as_list
from designer.findings import unreadable
from designer.rules.appraisal import Appraisal
from designer.views.keys import Key, find, keys_of


def _subject(visit: Visit) -> tuple[Document, list[str | int], Key]:
    document, path = visit.workspace.open(visit.file), visit.steps()
    keys = keys_in(document)
    if len(path) > 2 and isinstance(path[1], int):
        document = lists.as_a_list(document, path[:1])
    key = find(keys, path) or find(keys, path[:-1])  # a layer is read as its list is
    lists_held = (path[: n + 1] for n, step in enumerate(path) if isinstance(step, int))
    if key is None or (len(path) == 1 and not key.name) or not all(map(document.has, lists_held)):
        raise misunderstood()
    return document, path, key


def _design(visit: Visit) -> Appraisal | None:
    return next(iter(visit.read(visit.file).inputs[0].designs), None)


def _given(visit: Visit, document: Document, path: Sequence[str | int], value: object) -> None:
    name = " ".join(str(step).replace("_", " ") for step in path if isinstance(step, str))
    if value is None and document.get(path) is None:
        return
    if len(path) == 2 and (design := _design(visit)):
        document = forms.written_out(
            document, path[:1], getattr(design.design, key_name(str(path[0])), None)
        )
    title = f"Cleared {name}" if value is None else f"Changed {name}"
    visit.save(title, change_key(document, path, value, visit.workspace))


def _set(visit: Visit) -> None:
    document, path, key = _subject(visit)
    value = forms.typed(visit.text("value"), key)
    if value is None and key.required:
        raise unreadable("missing-key", f"{key.title} cannot be left empty.")
    _given(visit, document, path, value)


def _step(visit: Visit) -> None:
    document, path, key = _subject(visit)
    now, boxes = document.get(path), 0
    if key.resized and (resized := key.resized(now, visit.whole("by"))):
        return _given(visit, document, path, resized)
    design = None if isinstance(now, str) and now.isdecimal() else _design(visit)
    if design and len(path) == 1:  # its default may be set by the rules in force
        key = find(keys_of(design.game.design, design.book), path) or key
    if design:  # a number that is written some other way starts from what the game made of it
        understood: object = design.design
        for step in path:
            understood = getattr(understood, str(step), None)
        if key.parts:
            understood = getattr(understood, key.parts[0].name, None)
        track = design.survey.tracks.get(str(path[-1]))
        boxes = (
            understood
            if isinstance(understood, int)
            else track.boxes
            if track and len(path) == 1
            else 0
        )
    key = replace(key, default=None) if now is None and design and len(path) == 2 else key
    _given(visit, document, path, forms.stepped(key, now, visit.whole("by"), boxes))


def _add_item(visit: Visit) -> None:
    document, path, key = _subject(visit)
    document = lists.add_item(document, path, visit.text("value", "") or None)
    visit.save(f"Added {key.item_name or f'to {key.title.lower()}'}", document)
    if key.item and key.item.parts:
        visit.stay(chosen=f"{path[0]}.{len(as_list(document.get(path))) - 1}", pane="chosen")


def _remove_item(visit: Visit) -> None:
    document, path = visit.workspace.open(visit.file), visit.steps()
    key = find(keys_in(document), path[:-1])
    if key is None:
        raise misunderstood()
    title = f"Removed {key.item_name or f'one of its {key.title.lower()}'}"
    visit.save(title, lists.remove_item(document, path))
    if len(path) == 2:
        visit.stay(chosen=None, pane=None)


def _change_item(visit: Visit) -> None:
    """Change one number of a short form, or give it or take from it one arc."""
    document, path = visit.workspace.open(visit.file), visit.steps()
    key, name = find(keys_in(document), path), visit.text("name")
    if key is None or key.notation is None or not isinstance(path[-1], int):
        raise misunderstood()
    try:
        now = key.notation.read(as_list(document.get(path[:-1]))[path[-1]])[name]
    except (LookupError, ValueError):
        raise misunderstood() from None
    value: object
    if name == "arcs":
        value = "".join(set(now) ^ {visit.text("value")})
    else:
        value = now + visit.whole("by") if "by" in visit.form else visit.text("value")
    visit.save(f"Changed {name}", lists.change_item(document, path, {name: value}))


def _layers(visit: Visit) -> None:
    document, path, key = _subject(visit)
    visit.save(
        f"Changed the layers of {key.title.lower()}",
        forms.with_layers(document, path, visit.whole("by")),
    )


def _fix(visit: Visit) -> None:
    """Apply a fix that the file's findings still offer."""
    wanted, document = (visit.text("title"), visit.steps()), visit.workspace.open(visit.file)
    for finding in with_searched_fixes(visit.read(visit.file)):
        fix = finding.fix
        if (
            fix
            and finding.place.file == str(document.path)
            and (fix.title, list(fix.key)) == wanted
        ):
            return visit.save(fix.title, apply_fix(document, fix))
    raise misunderstood()


ACTIONS = {
    "set": _set,
    "step": _step,
    "add-item": _add_item,
    "remove-item": _remove_item,
    "change-item": _change_item,
    "layers": _layers,
    "fix": _fix,
}
