"""The one description of each key of a file, gathered from its model's annotations.

The schema, the catalogue, `set`, the manual's tables and any form all read these.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from designer.arithmetic import Number
from designer.files.model import About, Kind, Model, Notation, Parsed
from designer.fleet.model import FleetFile, ShipEntry
from designer.rules.formula import Formula, Uses
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import Rulebook
from designer.text.spelling import key_name
from designer.text.words import format_value, join_words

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
_WORTH_SAYING = 1000  # a higher bound is only there to refuse nonsense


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
        """What a form calls it."""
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
        words = [word for kind in self.kinds for word in self._in_words(kind)]
        return join_words(dict.fromkeys(words))

    def _in_words(self, kind: Kind) -> Sequence[str]:
        if kind == "choice" and self.choices:
            return self.choices
        if kind == "group":
            names = [part.name for part in self.parts]
            return [f"{{{', '.join([*names, '...'] if self.item else names)}}}"]
        if kind in ("whole", "number") and self.low is not None and self.high is not None:
            if self.high > _WORTH_SAYING:
                return [f"{format_value(self.low)} or more"]
            return [
                format_value(self.low)
                if self.low == self.high
                else f"{format_value(self.low)} to {format_value(self.high)}"
            ]
        if kind == "choice" or (kind == "notation" and kind != self.kind):
            return []
        return [_IN_WORDS[kind]]

    def as_data(self) -> dict[str, Any]:
        """As JSON holds it."""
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
    """A model's keys. With a rulebook, their choices, ranges and defaults are those in force."""
    return tuple(
        _key(field.alias or name, field, book) for name, field in model.model_fields.items()
    )


def fleet_keys(game: GameInfo, book: Rulebook | None = None) -> tuple[Key, ...]:
    """A fleet file's keys, with those of its ships and its designs inside them."""
    inside = {"ships": keys_of(ShipEntry, book), "designs": _with_optional_game(game, book)}
    own = [
        replace(key, item=replace(key.item, parts=inside[key.name]))
        if key.item and key.name in inside
        else key
        for key in keys_of(FleetFile, book)
    ]
    return (*own, *(key for key in keys_of(game.rules, book) if key.name in game.fleet_keys))


def find(keys: Iterable[Key], path: Sequence[str | int]) -> Key | None:
    """The key at the end of a path, however that is spelt."""
    key: Key | None = Key("", ("group",), parts=tuple(keys))
    for step in path:
        if key:
            named = (part for part in key.parts if part.name == key_name(str(step)))
            key = next(named, key.item)
    return key


def _with_optional_game(game: GameInfo, book: Rulebook | None) -> tuple[Key, ...]:
    keys = keys_of(game.design, book)
    return tuple(replace(key, required=False) if key.name == "game" else key for key in keys)


def _key(name: str, field: FieldInfo, book: Rulebook | None) -> Key:
    annotation, marks = _unwrapped(field.annotation, field.metadata)
    key = replace(
        _shape(annotation, marks, book),
        name=name,
        help=field.description or "",
        required=field.is_required(),
        default=_plain(field.default),
    )
    for about in (mark for mark in marks if isinstance(mark, About)):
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
    for uses in (mark for mark in marks if isinstance(mark, Uses)):
        key = replace(key, uses=uses.names)
    return key


def _under_rules(key: Key, about: About, book: Rulebook) -> Key:
    if about.choices and key.item:
        key = replace(key, item=_offering(key.item, about.choices(book)))
    elif about.choices:
        key = _offering(key, about.choices(book))
    return replace(
        key,
        high=about.high(book) if about.high else key.high,
        default=_plain(about.default(book)) if about.default else key.default,
        allowed=about.allowed(book) if about.allowed else True,
        required=about.required(book) if about.required else key.required,
        layered=about.layered(book) if about.layered else False,
    )


def _offering(key: Key, choices: Iterable[str]) -> Key:
    kinds = tuple("choice" if kind == "word" else kind for kind in key.kinds)
    return replace(key, kinds=kinds, choices=tuple(map(str, choices)))


def _unwrapped(annotation: Any, marks: Sequence[object] = ()) -> tuple[Any, list[object]]:
    """A type without its `Annotated` and its `| None`, and all that they marked it with."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _unwrapped(arguments[0], [*arguments[1:], *marks])
    if origin in (Union, UnionType) and len(arguments) == 2 and arguments[1] is NoneType:
        return _unwrapped(arguments[0], marks)
    nested = (inner for mark in marks if isinstance(mark, FieldInfo) for inner in mark.metadata)
    return annotation, [*marks, *nested]


def _shape(annotation: Any, marks: Sequence[object], book: Rulebook | None) -> Key:
    """A key with no name: what a value of this type looks like."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if parsed := next((mark for mark in marks if isinstance(mark, Parsed)), None):
        return Key(
            "",
            parsed.kinds,
            low=parsed.low,
            high=parsed.high,
            choices=parsed.choices,
            synonyms=parsed.synonyms,
            notation=next((mark for mark in marks if isinstance(mark, Notation)), None),
        )
    if origin in (tuple, list):
        low, high = (_bound(marks, name) for name in ("min_length", "max_length"))
        return Key("", ("list",), low=low, high=high, item=_shape(*_unwrapped(arguments[0]), book))
    if origin is dict:
        inner, own = _unwrapped(arguments[1])
        item = _shape(inner, own, book)
        also = (kind for mark in own if isinstance(mark, About) for kind in mark.also)
        return Key("", ("table",), item=replace(item, kinds=(*item.kinds, *also)))
    if isinstance(annotation, type) and issubclass(annotation, Model):
        any_others = annotation.model_config.get("extra") == "allow"
        other = Key("", ("whole",), low=0) if any_others else None
        return Key("", ("group",), parts=keys_of(annotation, book), item=other)
    return Key("", (_PLAIN_TYPES.get(annotation, "any"),))


def _bound(marks: Sequence[object], name: str) -> int | None:
    return next((getattr(mark, name) for mark in marks if hasattr(mark, name)), None)


def _plain(default: object) -> object:
    """A default as a player would write it, or None if it is empty."""
    if isinstance(default, Formula):
        return default.text
    if isinstance(default, str):
        return str(default) or None
    return default if isinstance(default, int | Fraction) else None
