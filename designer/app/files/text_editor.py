"""The screen that shows any file as text, and the action that saves what is typed in a file."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from designer.app.core import conflicts
from designer.app.core.context import RequestContext, View
from designer.app.core.dead_links import without_dead_links
from designer.app.core.file_index import describe_file
from designer.edit.operation import Operation
from designer.files.merging import merge_texts
from designer.files.source import Source, decode
from designer.findings import Finding, HullboxError, input_error


def show(context: RequestContext) -> View:
    """Return the screen: the file's text, beside its findings."""
    text = context.file_text()
    reading = context.read(context.file)
    info = describe_file(context.file, context.workspace)
    (contents,) = reading.inputs
    is_understood = contents.fleets or contents.designs or contents.book or contents.game
    has_own_screen = is_understood and not contents.foreign and info.route != "text"
    variables = {
        "about": info,
        "text": text,
        "findings": list(dict.fromkeys(reading.findings)),
        "opens_as": info.route if has_own_screen else "",
        "is_foreign": contents.foreign,
    }
    return View("text.html", variables, title=info.name)


def show_fallback(context: RequestContext, faults: Sequence[Finding]) -> View:
    """Return what to show when a screen fails: its file as text, or else only the faults."""
    if context.route in ("design", "fleet", "event", "game", "rules"):
        with suppress(HullboxError):
            return show(context)
    faults = without_dead_links(context, faults)
    return View("missing.html", {"faults": faults}, title="Cannot be opened")


def _write_text(context: RequestContext) -> None:
    """Save what was typed even if it is invalid, so that none of it is lost."""
    path = context.file
    data = _encoded(context, _merge_with_outside_edits(context))
    context.save(Operation(f"Edited the text of {path.name}", files={path: data}, is_typed=True))
    if context.form.get("is_plain") and context.route in ("design", "fleet", "event", "rules"):
        # The file may now be valid, but its own screen would take the text from under the typist.
        context.update_query(as_text="yes")


def _encoded(context: RequestContext, text: str) -> bytes:
    """Return new text for the screen's file, in the file's encoding and line ends if possible."""
    try:
        old = decode(context.workspace.data(context.file), str(context.file))
        return replace(old, text=text).encoded()
    except (HullboxError, UnicodeEncodeError):
        return Source(text).encoded()


def _merge_with_outside_edits(context: RequestContext) -> str:
    """Return what was typed, with any other changes to the file since the typing began."""
    typed = context.form_text("value")
    if "base" not in context.form:
        conflicts.require_current(context)
        return typed
    both = merge_texts(context.form_text("base"), typed, context.file_text())
    if both is None and not context.form.get("overrule"):
        message = (
            "these same lines have been changed outside this page, so what you typed is not saved. "
            "If you save yours, Undo brings the other back."
        )
        raise input_error("changed-file", message)
    return typed if both is None else both


ACTIONS = {"write-text": _write_text}
