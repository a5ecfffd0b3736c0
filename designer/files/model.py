"""The base of every file's model, its field types, and validation that names the line."""

import unicodedata
from collections.abc import Callable
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, core_schema

from designer import limits
from designer.files.disk import CONTROL
from designer.files.spelling import (
    Number,
    flag,
    number,
    quoted,
    sentence,
    shown,
    slug,
    suggestion,
    whole,
)
from designer.files.tree import Map, as_list, place_in, place_of, text_at
from designer.findings import Finding, HullboxError

FORMAT = 1

T = TypeVar("T")
N = TypeVar("N", bound=Number)
M = TypeVar("M", bound="Model")


class Model(BaseModel):
    """Immutable and strict about unknown keys. A key with no value counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _field_names(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        named = {key.replace("-", "_"): value for key, value in data.items()}
        fields = cls.model_fields
        return {k: v for k, v in named.items() if v is not None or k not in fields}


class Parsed:
    """Annotates a field whose value `parser` reads, explaining a refusal in a ValueError."""

    def __init__(self, parser: Callable[[Any], object], *json_types: str, **schema: Any) -> None:
        self.parser = parser
        self.schema = {"type": list(json_types or ["string"]), **schema}

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return core_schema.no_info_plain_validator_function(self.parser)

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> dict[str, Any]:
        return dict(self.schema)


def _text(value: object, most: int) -> str:
    if not isinstance(value, str):
        raise ValueError(f"should be text, not {quoted(value)}. Put quotes round it")
    if len(value) > most:
        raise ValueError(f"is longer than the limit of {most} letters. Shorten it")
    if found := CONTROL.search(value):
        raise ValueError(f"holds a control character (U+{ord(found[0]):04X}). Delete it")
    return text_at(unicodedata.normalize("NFC", " ".join(value.split())), place_of(value))


def one_line(value: object) -> str:
    if not (text := _text(value, limits.NAME_LETTERS)):
        raise ValueError("is empty. Write something there")
    return text


def prose(value: object) -> str:
    return _text(
        " ".join(map(str, value)) if isinstance(value, list) else value, limits.PROSE_LETTERS
    )


def _keyword(value: object) -> str:
    return text_at(slug(one_line(value)), place_of(value))


def within(value: N, low: Number, high: Number) -> N:
    if not low <= value <= high:
        raise ValueError(f"should be from {low:,} to {high:,}, not {shown(value)}")
    return value


def between(low: int, high: int) -> Parsed:
    """Annotates a whole number and its range."""
    return Parsed(lambda v: within(whole(v), low, high), "integer", minimum=low, maximum=high)


def one_of(*choices: str, **synonyms: str) -> Parsed:
    """Annotates a word from a fixed list."""

    def choose(value: object) -> str:
        word = slug(one_line(value))
        word = synonyms.get(word, word)
        if word not in choices:
            raise ValueError(f"cannot be {quoted(value)}. {suggestion(word, choices)}")
        return word

    return Parsed(choose, enum=list(choices))


def _format(value: object) -> int:
    if whole(value) > FORMAT:
        raise ValueError(f"is {value}, but this Hullbox reads format {FORMAT}. Upgrade Hullbox")
    return within(whole(value), 1, FORMAT)


def _colour(value: object) -> str:
    digits = one_line(value).lstrip("#").lower()
    if len(digits) not in (3, 6) or digits.strip("0123456789abcdef"):
        raise ValueError(f'should be a colour in quotes, such as "#8a1c1c", not {quoted(value)}')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _amount(value: object) -> Number:
    return within(number(value), 0, limits.NUMBER)


Line = Annotated[str, Parsed(one_line, "string", "number")]
Prose = Annotated[str, Parsed(prose)]
Keyword = Annotated[str, Parsed(_keyword)]
Flag = Annotated[bool, Parsed(flag, "boolean", "string")]
Count = Annotated[int, between(0, limits.SIZE)]
Boxes = Annotated[int, between(0, limits.BOXES)]
Amount = Annotated[Number, Parsed(_amount, "number")]
Signed = Annotated[Number, Parsed(number, "number")]
Colour = Annotated[str, Parsed(_colour)]
Format = Annotated[int, Parsed(_format, "integer")]
Raw = Annotated[Any, Parsed(lambda node: node, "string", "number", "boolean", "object", "array")]
Several = Annotated[tuple[T, ...], BeforeValidator(as_list)]


def attempt(model: type[M], node: Map) -> tuple[M | None, list[Finding]]:
    """The model and no faults, or every fault. Unknown keys alone do not cost the model."""
    try:
        return model.model_validate(node), []
    except ValidationError as error:
        details = error.errors()
    faults = [_finding(model, node, detail) for detail in details]
    if all(d["type"] == "extra_forbidden" and len(d["loc"]) == 1 for d in details):
        known = {k: v for k, v in node.items() if k.replace("-", "_") in model.model_fields}
        return model.model_validate(known), faults
    return None, faults


def validated(model: type[M], node: Map) -> M:
    result, faults = attempt(model, node)
    if faults or result is None:
        raise HullboxError(faults)
    return result


def _finding(model: type[Model], node: Map, detail: ErrorDetails) -> Finding:
    path, kind = detail["loc"], detail["type"]
    key = ".".join(str(step) for step in path if isinstance(step, str) and step != "[key]")
    key = key or "this"
    rule = "bad-value"
    if kind == "extra_forbidden":
        rule, message = "unknown-key", _unknown_key(model, path, detail["input"])
    elif kind == "missing":
        rule, message = "missing-key", f'"{key}" is missing. Add a line such as "{path[-1]}: ...".'
    elif kind == "value_error":
        cause = str(detail["ctx"]["error"])
        message = f"{key} {sentence(cause)}"
    elif kind in ("model_type", "dict_type"):
        message = f"{key} should be keys with values, not {quoted(detail['input'])}."
    elif kind in ("too_short", "too_long"):
        amount = "few" if kind == "too_short" else "many"
        bound = detail["ctx"].get("min_length", detail["ctx"].get("max_length"))
        message = f"{key} has too {amount} items: the limit is {bound}."
    else:
        message = f"{key} cannot be {quoted(detail['input'])}: {detail['msg'].lower()}."
    return Finding(rule, message, place_in(node, *path), unreadable=True)


def _unknown_key(model: type[Model], path: tuple[int | str, ...], value: object) -> str:
    for step in path[:-1]:
        if step in model.model_fields:
            model = _model_within(model.model_fields[str(step)].annotation) or model
    key = str(path[-1])
    advice = suggestion(key, model.model_fields)
    if value is None and ":" in key:
        advice = "Put a space after the colon."
    elif value is None and not advice.startswith("Did"):
        advice = "If a comma inside { } has cut a value in two, put quotes round the whole value."
    return f"there is no key called {quoted(key)}. {advice}"


def _model_within(annotation: object) -> type[Model] | None:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    return next(filter(None, map(_model_within, get_args(annotation))), None)
