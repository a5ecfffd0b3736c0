"""Parses YAML into a tree, with limits on its nesting and on what its aliases expand to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from designer import limits
from designer.files import fixes
from designer.files.source import require_no_controls
from designer.files.syntax import events, syntax_error
from designer.files.tree import Items, Map, Node, Text, as_list, map_at, place_of, text_at
from designer.findings import Finding, HullboxError, KeyPath, Place, input_error
from designer.text.parsing import is_number
from designer.text.spelling import key_name, slug
from designer.text.words import quoted

SURROGATE_PAIR = re.compile(r"(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_NULLS = frozenset(("", "~", "null"))
# A comment that looks like the end of a value: a number, as in `Wren #2`, or a colour.
_SUSPECT_COMMENT = re.compile(
    r"(?<=\S)[ \t]+(#(?:[0-9].*|[0-9a-fA-F]{6}\b|[0-9a-fA-F]{3} *$))", re.MULTILINE
)


@dataclass
class Expansion:
    """How much YAML aliases have expanded to so far. All the files of a run share one."""

    values: int = 0
    letters: int = 0


_MAX_CACHED_LETTERS = 100_000


class ParsedFile(NamedTuple):
    """A tree, and warnings of whatever YAML may have read otherwise than it was meant."""

    tree: Node
    warnings: list[Finding]


def parse(text: str, file: str) -> Node:
    """Parse a text on its own. Raises HullboxError with every fault in its syntax."""
    return parse_within(text, file, Expansion()).tree


def parse_within(text: str, file: str, expansion: Expansion) -> ParsedFile:
    """Parse one of a run's files. Its aliases count towards the run's `expansion`."""
    if "*" in text or len(text) > _MAX_CACHED_LETTERS:
        return _parse_uncached(text, file, expansion)
    return _parse_cached(text, file)


@lru_cache(maxsize=32)
def _parse_cached(text: str, file: str) -> ParsedFile:
    """Parse a text that has no aliases. An edit rereads its files, and trees never change."""
    return _parse_uncached(text, file, Expansion())


def _parse_uncached(text: str, file: str, expansion: Expansion) -> ParsedFile:
    require_no_controls(text, file)
    if text.lstrip()[:1] in ("{", "["):  # JSON writes emoji as surrogate pairs, which YAML lacks
        text = SURROGATE_PAIR.sub(_join_surrogates, text)
    try:
        builder = _Builder(events(text), file, expansion, _suspect_comments(text))
        tree = builder.document()
    except yaml.YAMLError as error:
        raise syntax_error(error, text, file) from None
    expansion.values, expansion.letters = builder.aliased.values, builder.aliased.letters
    return ParsedFile(tree, builder.warnings)


def _join_surrogates(pair: re.Match[str]) -> str:
    return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08X}"


def _suspect_comments(text: str) -> dict[tuple[int, int], str]:
    """Return each comment that may be meant as part of a value, by where that value ends."""
    if "#" not in text:
        return {}
    comments = {}
    for number, line in enumerate(text.split("\n")):
        match = _SUSPECT_COMMENT.search(line)
        if match:
            comments[number, match.start()] = match[1].strip()
    return comments


class _Anchor(NamedTuple):
    node: Node
    values: int
    letters: int
    height: int


class _Builder:
    """Builds the tree from parser events, which lets it bound nesting and aliases as it goes."""

    def __init__(
        self,
        stream: Iterator[Any],
        file: str,
        expansion: Expansion,
        comments: dict[tuple[int, int], str],
    ) -> None:
        self.events, self.file, self.comments = stream, file, comments
        self.aliased = Expansion(expansion.values, expansion.letters)
        self.anchors: dict[str, _Anchor] = {}
        self.values = self.letters = 0  # in the tree so far, with aliases expanded
        self.deepest = 0
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []

    def document(self) -> Node:
        root: Node = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), ())
                if root is not None and node is not None:
                    message = "a second document starts here. Give it a file of its own."
                    raise input_error("syntax", message, node.place)
                root = root if node is None else node
        if self.faults:
            raise HullboxError(self.faults)
        return root

    def node(self, event: Any, path: KeyPath) -> Node:
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1, path)
        if type(event) is yaml.AliasEvent:
            return self.alias(str(event.anchor), place)
        if not event.anchor:
            return self.value(event, place)
        values, letters, deepest = self.values, self.letters, self.deepest
        self.deepest = len(path)
        node = self.value(event, place)
        size = self.values - values, self.letters - letters
        self.anchors[event.anchor] = _Anchor(node, *size, self.deepest - len(path))
        self.deepest = max(deepest, self.deepest)
        return node

    def value(self, event: Any, place: Place) -> Node:
        self.values += 1
        if event.tag not in (None, "!") and not event.tag.startswith("tag:yaml.org,2002:"):
            message = f"YAML reads {quoted(event.tag)} as a tag. Put quotes round the text."
            raise input_error("syntax", message, place)
        if type(event) is yaml.ScalarEvent:
            return self.scalar(event, place)
        if len(place.key) >= limits.NESTING:
            message = f"this is nested more than {limits.NESTING} deep. Check the brackets."
            raise input_error("too-large", message, place)
        self.deepest = max(self.deepest, len(place.key) + 1)
        return self.items(place) if type(event) is yaml.SequenceStartEvent else self.mapping(place)

    def scalar(self, event: Any, place: Place) -> Text | None:
        self.letters += len(event.value)
        if event.style:
            return text_at(event.value, place)
        if self.comments:
            comment = self.comments.get((event.end_mark.line, event.end_mark.column))
            if comment:
                self.warn_of_comment(event.value, comment, place)
        return None if event.value in _NULLS else text_at(event.value, place)

    def warn_of_comment(self, value: str, comment: str, place: Place) -> None:
        is_a_number_sign = comment[1].isdigit() and not is_number(value)
        if (is_a_number_sign or not value) and not value.endswith(comment):
            whole = f"{value} {comment}".strip()
            message = (
                f"YAML takes {quoted(comment)} for a comment, so it is not read. If it belongs to "
                f"the value, write {quoted(whole)} in its quotes; if not, put a space after the #."
            )
            fix = fixes.set_to(place, whole)
            self.warnings.append(Finding("lost-to-comment", message, place, "warning", fix=fix))

    def alias(self, anchor: str, place: Place) -> Node:
        if anchor not in self.anchors:
            message = f"*{anchor} refers to nothing that is complete above it. Quote it, if text."
            raise input_error("syntax", message, place)
        node, values, letters, height = self.anchors[anchor]
        self.values, self.letters = self.values + values, self.letters + letters
        self.aliased.values += values
        self.aliased.letters += letters
        self.deepest = max(self.deepest, len(place.key) + height)
        if self.aliased.values > limits.ALIASED_VALUES:
            message = f"aliases expand to over {limits.ALIASED_VALUES:,} values. Use fewer."
        elif self.aliased.letters > limits.ALIASED_LETTERS:
            message = f"aliases expand to over {limits.ALIASED_LETTERS:,} letters. Use fewer."
        elif len(place.key) + height > limits.NESTING:
            message = f"aliases nest more than {limits.NESTING} deep. Use fewer."
        else:
            return node
        raise input_error("too-large", message, place)

    def items(self, place: Place) -> Items:
        items = Items()
        items.place = place
        for event in self.events:
            if type(event) is yaml.SequenceEndEvent:
                break
            items.append(self.node(event, (*place.key, len(items))))
        return items

    def mapping(self, place: Place) -> Map:
        node, merged = map_at(place), []
        for event in self.events:
            if type(event) is yaml.MappingEndEvent:
                break
            path = (*place.key, key_name(getattr(event, "value", "")))
            key, value = self.node(event, path), self.node(next(self.events), path)
            if not isinstance(key, Text):
                message = "a key should be a word. If it has brackets in it, put quotes round it."
                raise input_error("syntax", message, place_of(key, place))
            name = slug(key)
            if name == "<<" and all(isinstance(other, Map) for other in as_list(value)):
                merged += as_list(value)
            elif name in node:
                first = node.written[name].place.line
                message = f"{quoted(key)} is given twice, first on line {first}. Delete one."
                self.faults.append(Finding("duplicate-key", message, key.place, unreadable=True))
            else:
                node[name], node.written[name] = value, key
        for other in merged:
            for name in other:
                if name not in node:
                    node[name], node.written[name] = other[name], other.written[name]
        return node
