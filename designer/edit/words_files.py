"""Starts a words file."""

from pathlib import Path

from designer.files import writing
from designer.files.document import Document
from designer.reading.translations import every_phrase, translation
from designer.text.translation import ENGLISH
from designer.workspace.workspace import Workspace

_LONGEST_PLAIN_KEY = 200  # YAML wants a "?" before a key of over 1,024 letters
_ADVICE = """\
# After each colon, write what is to be printed in place of the English before it.
# Keep whatever is in {braces}, which Hullbox fills in. Delete the phrases that you do not change.
"""


def new_words(name: str, model: str | None, path: Path, workspace: Workspace) -> Document:
    """Return a words file with every phrase: in English, or in the words that `model` names."""
    words = translation(model, workspace) if model else ENGLISH
    entries = "".join(phrase_entry(phrase, words.of(phrase)) for phrase in every_phrase())
    head = writing.block({"kind": "words", "name": name})
    return workspace.create(path, f"{_ADVICE}{head}phrases:\n{entries}")


def phrase_entry(phrase: str, replacement: str) -> str:
    """Return the YAML for one phrase. A paragraph has its replacement on the next line."""
    key, value = writing.inline(phrase), writing.inline(replacement)
    return f"  ? {key}\n  : {value}\n" if len(key) > _LONGEST_PLAIN_KEY else f"  {key}: {value}\n"
