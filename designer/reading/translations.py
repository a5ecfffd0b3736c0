"""Reads words files, which replace the phrases that are printed."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

from designer.files import shipped
from designer.files.model import About, Format, Line, Model, Parsed, one_of, prose
from designer.files.tree import Map, Node, place_of, value_at
from designer.files.validation import validate
from designer.findings import Finding, HullboxError, Place, as_warnings, input_error
from designer.rules.layers import shipped_layer
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.translation import ENGLISH, FIELD, Translation
from designer.text.words import join_words, quoted
from designer.workspace.workspace import Workspace

_COMPLETE = "german"  # a test keeps it so, and its keys are the list of all that is printed


def _parse_phrases(value: object) -> dict[str, str]:
    if not isinstance(value, Map):
        raise ValueError('should be phrases with their replacements, such as "hull: Rumpf"')
    faults = [fault for key in value for fault in _faults_of(value.written[key], value[key])]
    if faults:
        raise HullboxError(faults)
    return {prose(value.written[key]): prose(new) for key, new in value.items() if new is not None}


def _faults_of(phrase: str, replacement: Node) -> Iterator[Finding]:
    place = place_of(replacement, place_of(phrase))
    if not isinstance(replacement, str | None):
        message = f"the words for {quoted(phrase)} should be text. Put quotes round them."
        yield Finding("bad-value", message, place, unreadable=True)
    elif replacement is not None:
        fields, given = (set(FIELD.findall(text)) for text in (phrase, replacement))
        if given != fields:
            wanted = join_words((f"{{{name}}}" for name in sorted(fields)), "and")
            message = (
                f"the words for {quoted(phrase)} should have {wanted} in braces, as it has. "
                "Hullbox fills those in, so copy them unchanged."
            )
            yield Finding("bad-value", message, place, unreadable=True)


class WordsFile(Model):
    """Words to print in place of Hullbox's own."""

    format: Format = 1
    kind: Annotated[str, one_of("words"), About("What the file holds")] = "words"
    name: Annotated[Line, About("What it is called")] = ""
    extends: Annotated[
        Annotated[str, one_of(*shipped.templates("words"))] | None,
        About("Shipped words to use for every phrase that this file lacks"),
    ] = None
    phrases: Annotated[
        dict[str, str],
        Parsed(_parse_phrases, "table"),
        About("Each English phrase, with what to print for it"),
    ] = {}


def words_node(reference: object, workspace: Workspace) -> Map | None:
    """Return a player's own words, from a path or as written in place; or None for shipped ones."""
    if isinstance(reference, Map):
        return reference
    place = place_of(reference)
    if not isinstance(reference, str):
        raise input_error("bad-value", "the words should be one name, or one file.", place)
    if slug(reference) in shipped.word_sets():
        return None
    path = workspace.beside(place, reference) if place.file else Path(reference)
    if not workspace.is_file(path):
        advice = suggestion(reference, shipped.word_sets())
        message = f"{quoted(reference)} is not among the shipped words, nor a file. {advice}"
        raise input_error("bad-value" if place.file else "bad-option", message, place)
    node = workspace.tree(path, place)
    if not isinstance(node, Map) or slug(str(node.get("kind", "words"))) != "words":
        message = 'this is no words file. One starts with "kind: words".'
        raise input_error("bad-file", message, place_of(value_at(node, ["kind"]), Place(str(path))))
    return node


def translation(reference: object, workspace: Workspace) -> Translation:
    """Return the translation that a name, a path or a mapping gives. Raises HullboxError."""
    node = words_node(reference, workspace)
    if node is None:
        name = slug(str(reference))
        return ENGLISH if name == shipped.ENGLISH else _shipped_translation(name)
    return _translation_of(validate(WordsFile, node))


def fleets_words(reference: object, workspace: Workspace) -> tuple[object, list[Finding]]:
    """Return a fleet's `words`, with any file read in, and warnings of what would stop a print."""
    try:
        node = words_node(reference, workspace) if reference else None
        if node is not None:
            validate(WordsFile, node)
    except HullboxError as error:
        return reference, as_warnings(error.findings)
    return reference if node is None else node, []


def every_phrase() -> list[str]:
    """Return every phrase that Hullbox prints."""
    return list(_shipped_file(_COMPLETE).phrases)


def _translation_of(file: WordsFile) -> Translation:
    base = _shipped_file(file.extends).phrases if file.extends else {}
    by_slug = {slug(phrase): (phrase, new) for phrase, new in {**base, **file.phrases}.items()}
    # A phrase that is left as it was must not hide a change to one of its words.
    changed = ((str(phrase), str(new)) for phrase, new in by_slug.values() if new != phrase)
    return Translation(frozenset(changed), frozenset(map(str, (*every_phrase(), *file.phrases))))


@cache
def _shipped_translation(name: str) -> Translation:
    return _translation_of(_shipped_file(name))


@cache
def _shipped_file(name: str) -> WordsFile:
    return validate(WordsFile, shipped_layer(shipped.templates("words")[name]).node)
