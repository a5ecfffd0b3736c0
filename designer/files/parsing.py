"""A file's text as a tree, within bounds on what its aliases may expand to."""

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
_LOST_ENDING = re.compile(
    r"(?<=\S)[ \t]+(#(?:[0-9].*|[0-9a-fA-F]{6}\b|[0-9a-fA-F]{3} *$))", re.MULTILINE
)


@dataclass
class Expansion:
    """How much YAML aliases have stood for so far. All the files of a run share one."""

    values: int = 0
    letters: int = 0


_MOST_KEPT = 100_000  # letters, in a text whose tree is kept


class ParsedFile(NamedTuple):
    """A tree, and warnings of whatever YAML may have read otherwise than it was meant."""

    tree: Node
    warnings: list[Finding]


def parse(text: str, file: str) -> Node:
    """The tree of a text that stands alone. Raises HullboxError for every fault in its syntax."""
    return parse_within(text, file, Expansion()).tree


def parse_within(text: str, file: str, expansion: Expansion) -> ParsedFile:
    """The tree of one of a run's files, whose aliases are added to the run's `expansion`."""
    if "*" in text or len(text) > _MOST_KEPT:
        return _parsed(text, file, expansion)
    return _without_aliases(text, file)


@lru_cache(maxsize=32)
def _without_aliases(text: str, file: str) -> ParsedFile:
    """An edit reads the same few files several times over, and no tree is ever changed."""
    return _parsed(text, file, Expansion())


def _parsed(text: str, file: str, expansion: Expansion) -> ParsedFile:
    require_no_controls(text, file)
    if text.lstrip()[:1] in ("{", "["):  # JSON writes emoji as surrogate pairs, which YAML lacks
        text = SURROGATE_PAIR.sub(_joined, text)
    try:
        builder = _Builder(events(text), file, expansion, _endings(text))
        tree = builder.document()
    except yaml.YAMLError as error:
        raise syntax_error(error, text, file) from None
    expansion.values, expansion.letters = builder.aliased.values, builder.aliased.letters
    return ParsedFile(tree, builder.warnings)


def _joined(pair: re.Match[str]) -> str:
    return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08X}"


def _endings(text: str) -> dict[tuple[int, int], str]:
    """Each comment that may be part of a value, by the line and column at which that value ends."""
    if "#" not in text:
        return {}
    found = ((number, _LOST_ENDING.search(line)) for number, line in enumerate(text.split("\n")))
    return {(number, each.start()): each[1].strip() for number, each in found if each}


class _Anchored(NamedTuple):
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
        endings: dict[tuple[int, int], str],
    ) -> None:
        self.events, self.file, self.endings = stream, file, endings
        self.aliased = Expansion(expansion.values, expansion.letters)
        self.anchors: dict[str, _Anchored] = {}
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
        self.anchors[event.anchor] = _Anchored(node, *size, self.deepest - len(path))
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
        if self.endings and (
            ending := self.endings.get((event.end_mark.line, event.end_mark.column))
        ):
            self.warn_of_ending(event.value, ending, place)
        return None if event.value in _NULLS else text_at(event.value, place)

    def warn_of_ending(self, value: str, ending: str, place: Place) -> None:
        is_a_number_sign = ending[1].isdigit() and not is_number(value)
        if (is_a_number_sign or not value) and not value.endswith(ending):
            whole = f"{value} {ending}".strip()
            message = (
                f"YAML takes {quoted(ending)} for a comment, so it is not read. If it belongs to "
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
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.node(event, (*place.key, len(items))))
        return items

    def mapping(self, place: Place) -> Map:
        node, merged = map_at(place), []
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            path = (*place.key, key_name(getattr(event, "value", "")))
            key, value = self.node(event, path), self.node(next(self.events), path)
            if not isinstance(key, Text):
                raise input_error("syntax", "a key should be a word.", place_of(key, place))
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
            for name in [name for name in other if name not in node]:
                node[name], node.written[name] = other[name], other.written[name]
        return node
