"""Small helpers for every format: warnings, limits and the keys of a design."""

import unicodedata
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from designer import limits
from designer.files.tree import Text, text_at
from designer.findings import Finding, HullboxError, Place, input_error

_ELLIPSIS = "…"


def guess_warning(place: Place, message: str) -> Finding:
    """Return the warning for something that a file left open, and that had to be guessed."""
    return Finding("guessed", message, place, "warning")


def single_spaced(text: str) -> str:
    """Return the text with one space between its words, and none around them."""
    return " ".join(text.split())


def without_empty(keys: Mapping[str, Any]) -> dict[str, Any]:
    """Return the keys whose values are not empty, zero or false."""
    return {key: value for key, value in keys.items() if value}


def merge_repeats(entries: Iterable[Text]) -> list[Text]:
    """Return a design's entries in order, with each run of identical ones as `2x beam`."""
    merged = []
    for entry, run in groupby(entries):
        count = len(list(run))
        merged.append(text_at(f"{count}x {entry}", entry.place) if count > 1 else entry)
    return merged


def check_system_count(count: int, place: Place) -> None:
    """Raise HullboxError if a ship has too many systems."""
    if count > limits.SYSTEMS:
        message = f"a ship may have {limits.SYSTEMS:,} systems at most."
        raise input_error("too-large", message, place)


def raise_if_unreadable(findings: Iterable[Finding]) -> None:
    """Raise HullboxError with those findings, if any, that mark input as not understood."""
    faults = [finding for finding in findings if finding.unreadable]
    if faults:
        raise HullboxError(faults)


def shorten_notes(notes: object, warnings: list[Finding]) -> object:
    """Return as much of the notes as a card takes, and add a warning if any is cut off."""
    if not isinstance(notes, Text) or len(notes) <= limits.PROSE_LETTERS:
        return notes
    text = unicodedata.normalize("NFC", single_spaced(notes))
    if len(text) <= limits.PROSE_LETTERS:
        return text_at(text, notes.place)
    kept = text[: limits.PROSE_LETTERS - len(_ELLIPSIS)]
    message = (
        f"these notes have {len(text):,} letters, and cards and exports will have only the first "
        f"{len(kept):,}. Keep this file for the rest, or shorten them."
    )
    warnings.append(Finding("long-notes", message, notes.place, "warning"))
    return text_at(kept + _ELLIPSIS, notes.place)
