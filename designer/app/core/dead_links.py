"""Keeps a screen of faults from offering to open a file that would fail in the same way."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from designer.app.core.context import RequestContext
from designer.app.core.file_index import describe_file
from designer.findings import NOWHERE, Finding, HullboxError


def without_dead_links(context: RequestContext, faults: Iterable[Finding]) -> list[Finding]:
    """Return the faults, where each whose file is not worth opening names it and has no place."""
    return [
        fault
        if _is_worth_opening(context, fault.place.file)
        else replace(fault, message=_message_with_file(context, fault), place=NOWHERE)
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


def _message_with_file(context: RequestContext, fault: Finding) -> str:
    file = fault.place.file
    if not file:
        return fault.message
    # The player followed a link, and so has no path to check.
    message = fault.message.replace("Check the path.", "It may have been deleted or renamed.")
    if message.startswith("this file "):
        return message.replace("this file", f'"{file}"', 1)
    return f'in "{file}", {message}' if _is_screens_file(context, file) else message


def _is_screens_file(context: RequestContext, file: str) -> bool:
    return Path(file) == Path(context.query.get("file", ""))
