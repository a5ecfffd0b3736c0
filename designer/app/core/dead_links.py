"""Keeps a screen of faults from offering to open a file that would fail in the same way."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from designer.app.core.context import RequestContext
from designer.app.core.file_index import describe_file
from designer.files.disk import CHECK_THE_PATH, THIS_FILE
from designer.findings import NOWHERE, Finding, HullboxError


def without_dead_links(context: RequestContext, faults: Iterable[Finding]) -> list[Finding]:
    """Return the faults, with no place for any whose file is not worth opening."""
    return [
        fault
        if _is_worth_opening(context, fault.place.file)
        else replace(fault, message=_reworded(context, fault), place=NOWHERE)
        for fault in faults
    ]


def _is_worth_opening(context: RequestContext, file: str) -> bool:
    """Return whether a file can be read, and opens on some other screen than this one."""
    try:
        path = context.checked_path(file)
        context.workspace.data(path)
    except HullboxError:
        return False
    if not _is_screens_file(context, file):
        return True
    return describe_file(path, context.workspace).route != context.route


def _reworded(context: RequestContext, fault: Finding) -> str:
    """Return a message that can stand without its place."""
    file = fault.place.file
    if not file:
        return fault.message
    message = fault.message.replace(CHECK_THE_PATH, "It may have been deleted or renamed.")
    if message.startswith(THIS_FILE):
        return message.replace(THIS_FILE, f'"{file}"', 1)
    return f'in "{file}", {message}' if _is_screens_file(context, file) else message


def _is_screens_file(context: RequestContext, file: str) -> bool:
    return Path(file) == Path(context.query.get("file", ""))
