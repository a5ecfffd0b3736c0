"""The base of every file's model, and the types of its fields.

A field's annotation both reads its value and describes it. `rules/keys.py` gathers those
descriptions for the schema, the catalogue, the manual and forms.
"""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic_core import core_schema

from designer import limits
from designer.arithmetic import Number
from designer.files.source import CONTROL
from designer.files.tree import as_list, place_of, text_at
from designer.text.parsing import parse_flag, parse_int, parse_number
from designer.text.spelling import slug
from designer.text.suggestions import nearest, suggestion
from designer.text.words import format_value, quoted

FORMAT = 1

T = TypeVar("T")
N = TypeVar("N", bound=Number)

Kind = Literal[
    "whole",
    "number",
    "flag",
    "choice",  # one of some words
    "word",  # a name that something else defines
    "text",
    "prose",
    "colour",
    "formula",
    "notation",  # a short form of the game's own, such as a roll or a row of boxes
    "system",
    "list",
    "group",  # keys of its own
    "table",  # any names, each with a value
    "any",
]


class Model(BaseModel):
    """Immutable and strict about unknown keys. A key with no value counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _normalise_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        values = {key.replace("-", "_"): value for key, value in data.items()}
        fields = cls.model_fields
        return {
            key: value for key, value in values.items() if value is not None or key not in fields
        }


@dataclass(frozen=True)
class About:
    """Annotates a field with a line of help, and with what the rules in force make of it.

    Each function is handed the `Rulebook`. `also` are further kinds of value that a validator
    turns into the field's own. The rest is for forms: a `label` if its name will not serve, and
    for a list, the `next_item` to add after those that it has, and an `item_name` such as "a cap".
    """

    help: str
    choices: Callable[[Any], Iterable[str]] | None = None
    high: Callable[[Any], int] | None = None
    default: Callable[[Any], object] | None = None
    allowed: Callable[[Any], bool] | None = None
    required: Callable[[Any], bool] | None = None
    also: tuple[Kind, ...] = ()
    label: str = ""
    next_item: Callable[[Sequence[Any]], object] | None = None
    item_name: str = ""
    # For a number that may be written in a notation: rewrites that for a new size, or gives None.
    resized: Callable[[Any, int], str | None] | None = None
    layered: Callable[[Any], bool] | None = None  # whether a number may be a list of layers


@dataclass(frozen=True)
class Notation:
    """Annotates a short form with how to take it apart and put it together, for a form to edit.

    Its parts are `numbers`, each with its range; and `arcs`, as letters, if it has `rings` of them.
    """

    read: Callable[[Any], Mapping[str, Any]]
    write: Callable[..., str]
    numbers: tuple[tuple[str, int, int], ...]
    rings: tuple[tuple[tuple[str, ...], float], ...] = ()  # names, and the first's bearing


class Parsed:
    """Annotates a field with the function that reads it, and the kinds of value that it takes.

    The function explains a refusal in a ValueError, as the end of a sentence about the key.
    """

    def __init__(
        self,
        parser: Callable[[Any], object],
        *kinds: Kind,
        low: Number | None = None,
        high: Number | None = None,
        choices: tuple[str, ...] = (),
        synonyms: tuple[str, ...] = (),
    ) -> None:
        self.parser, self.kinds = parser, kinds
        self.low, self.high = low, high
        self.choices, self.synonyms = choices, synonyms

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return core_schema.no_info_plain_validator_function(self.parser)

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> dict[str, Any]:
        return {}


class NearMissError(ValueError):
    """A refused value, with the one that was probably meant."""

    def __init__(self, complaint: str, instead: str | int | None) -> None:
        super().__init__(complaint)
        self.instead = instead


def _checked_text(value: object, most: int) -> str:
    if not isinstance(value, str):
        raise ValueError(f"should be text, not {quoted(value)}. Put quotes round it")
    if len(value) > most:
        raise ValueError(f"is longer than the limit of {most} letters. Shorten it")
    control = CONTROL.search(value)
    if control:
        raise ValueError(f"holds a control character (U+{ord(control[0]):04X}). Delete it")
    return unicodedata.normalize("NFC", value)


def _parse_text(value: object, most: int) -> str:
    return text_at(" ".join(_checked_text(value, most).split()), place_of(value))


def _parse_markdown(value: object) -> str:
    return text_at(_checked_text(value, limits.BACKGROUND_LETTERS).strip(), place_of(value))


def one_line(value: object) -> str:
    """Parse a short text that is not empty, such as a name."""
    text = _parse_text(value, limits.NAME_LETTERS)
    if not text:
        raise ValueError("is empty. Write something there")
    return text


def prose(value: object) -> str:
    """Parse a paragraph, which may be written as a list of sentences."""
    if isinstance(value, list):
        value = " ".join(map(str, value))
    return _parse_text(value, limits.PROSE_LETTERS)


def _parse_keyword(value: object) -> str:
    return text_at(slug(one_line(value)), place_of(value))


def within(value: N, low: Number, high: Number) -> N:
    """Return the value. Raises ValueError if it is out of range."""
    if not low <= value <= high:
        raise ValueError(f"should be from {low:,} to {high:,}, not {format_value(value)}")
    return value


def between(low: int, high: int) -> Parsed:
    """Return the annotation for a whole number in a range."""

    def read(value: object) -> int:
        given = parse_int(value)
        try:
            return within(given, low, high)
        except ValueError as error:
            raise NearMissError(str(error), min(max(given, low), high)) from None

    return Parsed(read, "whole", low=low, high=high)


def one_of(*choices: str, **synonyms: str) -> Parsed:
    """Return the annotation for a word from a fixed list."""

    def choose(value: object) -> str:
        word = slug(one_line(value))
        word = synonyms.get(word, word)
        if word not in choices:
            complaint = f"cannot be {quoted(value)}. {suggestion(word, choices)}"
            raise NearMissError(complaint, nearest(word, choices))
        return word

    return Parsed(choose, "choice", choices=choices, synonyms=tuple(synonyms))


def _parse_format(value: object) -> int:
    if parse_int(value) > FORMAT:
        raise ValueError(f"is {value}, but this Hullbox reads format {FORMAT}. Upgrade Hullbox")
    return within(parse_int(value), 1, FORMAT)


def _parse_colour(value: object) -> str:
    digits = one_line(value).lstrip("#").lower()
    if len(digits) not in (3, 6) or digits.strip("0123456789abcdef"):
        raise ValueError(f'should be a colour in quotes, such as "#8a1c1c", not {quoted(value)}')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _parse_amount(value: object) -> Number:
    return within(parse_number(value), 0, limits.NUMBER)


def unparsed(*kinds: Kind) -> Parsed:
    """Return the annotation for a value that is left unparsed, for a later stage to read."""
    return Parsed(lambda node: node, *kinds)


Line = Annotated[str, Parsed(one_line, "text")]
Prose = Annotated[str, Parsed(prose, "prose")]
Markdown = Annotated[str, Parsed(_parse_markdown, "prose")]  # which keeps its line breaks
Keyword = Annotated[str, Parsed(_parse_keyword, "word")]
Flag = Annotated[bool, Parsed(parse_flag, "flag")]
Count = Annotated[int, between(0, limits.SIZE)]
Amount = Annotated[Number, Parsed(_parse_amount, "number", low=0, high=limits.NUMBER)]
Signed = Annotated[Number, Parsed(parse_number, "number")]
Colour = Annotated[str, Parsed(_parse_colour, "colour")]
Raw = Annotated[Any, unparsed("any")]
Several = Annotated[tuple[T, ...], BeforeValidator(as_list)]
Format = Annotated[
    int,
    Parsed(_parse_format, "whole", low=1, high=FORMAT),
    About("The version of the file format"),
]
