"""The one description of each key of a file, gathered from its model's annotations.

The schema, the catalogue, `set`, the manual's tables and any form all read these.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from designer.arithmetic import Number
from designer.files.model import About, Kind, Model, Notation, Parsed
from designer.rules.formula import Formula, Uses
from designer.rules.rulebook import Rulebook
from designer.text.spelling import key_name
from designer.text.words import format_value, join_words

T = TypeVar("T")

_PLAIN_TYPES: dict[object, Kind] = {bool: "flag", int: "whole", float: "number", str: "text"}
_IN_WORDS: dict[Kind, str] = {
    "whole": "a whole number",
    "number": "a number",
    "flag": "yes or no",
    "choice": "a name",
    "word": "a name",
    "text": "text",
    "prose": "text",
    "colour": "a colour",
    "formula": "a formula",
    "notation": "text",
    "system": "a system",
    "list": "a list",
    "table": "a mapping",
    "any": "anything",
}
_LARGEST_BOUND_SHOWN = 1000  # a higher bound is only there to refuse nonsense


@dataclass(frozen=True)
class Key:
    """What one key takes. Its first kind is the usual one, and the rest are also understood."""

    name: str
    kinds: tuple[Kind, ...]
    help: str = ""
    required: bool = False
    default: object = None
    low: Number | None = None  # for a list, these two count its items
    high: Number | None = None
    choices: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()  # understood, but not offered
    parts: tuple["Key", ...] = ()  # of a group
    item: "Key | None" = None  # of a list or a table
    allowed: bool = True  # under the rules in force
    label: str = ""
    notation: Notation | None = None
    next_item: Callable[[Sequence[Any]], object] | None = None
    item_name: str = ""
    resized: Callable[[Any, int], str | None] | None = None
    layered: bool = False
    uses: tuple[str, ...] = ()  # the names that its formulas are given

    @property
    def title(self) -> str:
        """The key's label in a form."""
        return self.label or re.sub("[-_]", " ", self.name).capitalize()

    @property
    def kind(self) -> Kind:
        """The usual kind of its value."""
        return self.kinds[0]

    @property
    def takes(self) -> str:
        """Its kinds, range and choices in a few words: `3 to 6`, or `none, partial or full`."""
        if self.kind == "list" and self.item:
            return "a list" if self.item.kind != "whole" else f"a list of {self.item.takes}"
        words = chain.from_iterable(map(self._in_words, self.kinds))
        return join_words(dict.fromkeys(words))

    def labelled(self, label: str) -> "Key":
        """Return it with another label."""
        return replace(self, label=label)

    def _in_words(self, kind: Kind) -> Sequence[str]:
        if kind == "choice" and self.choices:
            return self.choices
        if kind == "group":
            names = [part.name for part in self.parts]
            return [f"{{{', '.join([*names, '...'] if self.item else names)}}}"]
        if kind in ("whole", "number") and self.low is not None and self.high is not None:
            if self.high > _LARGEST_BOUND_SHOWN:
                return [f"{format_value(self.low)} or more"]
            if self.low == self.high:
                return [format_value(self.low)]
            return [f"{format_value(self.low)} to {format_value(self.high)}"]
        if kind == "choice" or (kind == "notation" and kind != self.kind):
            return []
        return [_IN_WORDS[kind]]

    def as_data(self) -> dict[str, Any]:
        """Return the description as JSON data."""
        return {
            "key": self.name,
            "kind": self.kind,
            "kinds": self.kinds,
            "help": self.help,
            "required": self.required,
            "default": self.default,
            "low": self.low,
            "high": self.high,
            "choices": self.choices,
            "parts": [part.as_data() for part in self.parts],
            "item": self.item and self.item.as_data(),
            "allowed": self.allowed,
        }


@lru_cache(maxsize=64)
def keys_of(model: type[Model], book: Rulebook | None = None) -> tuple[Key, ...]:
    """Describe a model's keys. With a rulebook, choices, ranges and defaults are its own."""
    return tuple(
        _key(field.alias or name, field, book) for name, field in model.model_fields.items()
    )


def find(keys: Iterable[Key], path: Sequence[str | int]) -> Key | None:
    """Return the key at the end of a path, in any spelling, or None if there is none."""
    key: Key | None = Key("", ("group",), parts=tuple(keys))
    for step in path:
        if key:
            parts = {part.name: part for part in key.parts}
            key = parts.get(key_name(str(step)), key.item)
    return key


def _key(name: str, field: FieldInfo, book: Rulebook | None) -> Key:
    annotation, metadata = _unwrap(field.annotation, field.metadata)
    key = replace(
        _shape(annotation, metadata, book),
        name=name,
        help=field.description or "",
        required=field.is_required(),
        default=_written_default(field.default),
    )
    for about in _of_type(About, metadata):
        key = replace(
            key,
            help=about.help,
            kinds=(*key.kinds, *about.also),
            label=about.label,
            next_item=about.next_item,
            item_name=about.item_name,
            resized=about.resized,
        )
        if book:
            key = _under_rules(key, about, book)
    for uses in _of_type(Uses, metadata):
        key = replace(key, uses=uses.names)
    return key


def _under_rules(key: Key, about: About, book: Rulebook) -> Key:
    if about.choices and key.item:
        key = replace(key, item=_with_choices(key.item, about.choices(book)))
    elif about.choices:
        key = _with_choices(key, about.choices(book))
    return replace(
        key,
        high=about.high(book) if about.high else key.high,
        default=_written_default(about.default(book)) if about.default else key.default,
        allowed=about.allowed(book) if about.allowed else True,
        required=about.required(book) if about.required else key.required,
        layered=about.layered(book) if about.layered else False,
    )


def _with_choices(key: Key, choices: Iterable[str]) -> Key:
    kinds = tuple("choice" if kind == "word" else kind for kind in key.kinds)
    return replace(key, kinds=kinds, choices=tuple(map(str, choices)))


def _unwrap(annotation: Any, metadata: Sequence[object] = ()) -> tuple[Any, list[object]]:
    """Strip `Annotated` and `| None` from a type, and return it with all of its metadata."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _unwrap(arguments[0], [*arguments[1:], *metadata])
    if origin in (Union, UnionType) and len(arguments) == 2 and arguments[1] is NoneType:
        return _unwrap(arguments[0], metadata)
    nested = chain.from_iterable(field.metadata for field in _of_type(FieldInfo, metadata))
    return annotation, [*metadata, *nested]


def _of_type(kind: type[T], metadata: Iterable[object]) -> list[T]:
    return [marker for marker in metadata if isinstance(marker, kind)]


def _shape(annotation: Any, metadata: Sequence[object], book: Rulebook | None) -> Key:
    """Describe what a value of this type looks like, as a key with no name."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    parsers, notations = _of_type(Parsed, metadata), _of_type(Notation, metadata)
    if parsers:
        parsed = parsers[0]
        return Key(
            "",
            parsed.kinds,
            low=parsed.low,
            high=parsed.high,
            choices=parsed.choices,
            synonyms=parsed.synonyms,
            notation=notations[0] if notations else None,
        )
    if origin in (tuple, list):
        low, high = (_bound(metadata, name) for name in ("min_length", "max_length"))
        return Key("", ("list",), low=low, high=high, item=_shape(*_unwrap(arguments[0]), book))
    if origin is dict:
        item_type, item_metadata = _unwrap(arguments[1])
        item = _shape(item_type, item_metadata, book)
        for about in _of_type(About, item_metadata):
            item = replace(item, kinds=(*item.kinds, *about.also))
        return Key("", ("table",), item=item)
    if isinstance(annotation, type) and issubclass(annotation, Model):
        any_others = annotation.model_config.get("extra") == "allow"
        other = Key("", ("whole",), low=0) if any_others else None
        return Key("", ("group",), parts=keys_of(annotation, book), item=other)
    return Key("", (_PLAIN_TYPES.get(annotation, "any"),))


def _bound(metadata: Sequence[object], name: str) -> int | None:
    bounds = [getattr(marker, name) for marker in metadata if hasattr(marker, name)]
    return bounds[0] if bounds else None


def _written_default(default: object) -> object:
    """Return a default as a player would write it, or None if it is empty."""
    if isinstance(default, Formula):
        return default.text
    if isinstance(default, str):
        return str(default) or None
    return default if isinstance(default, int | Fraction) else None
