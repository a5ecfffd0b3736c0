"""The model of a game's designs, made from the `keys` of its file."""

import keyword
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, cast

from pydantic import BeforeValidator, create_model

from designer.files.model import (
    About,
    Flag,
    Line,
    Model,
    Parsed,
    Several,
    between,
    one_line,
    one_of,
)
from designer.files.tree import Map, as_list, place_in, place_of, tree_at
from designer.findings import Finding, HullboxError
from designer.games.authored.model import GameRules, KeyRule, names_in
from designer.rules.design import Design
from designer.rules.formula import Named
from designer.rules.spans import Spans
from designer.text.parsing import is_number, parse_flag, parse_int, parse_number
from designer.text.spelling import key_name, slug
from designer.text.words import quoted, with_full_stop

_RESERVED = ("ships", "designs", "limit", "count", "cost", "mass_used", "free")


def design_model(rules: GameRules, node: Map) -> type[Design]:
    """Build the pydantic model of a game's designs. Raise HullboxError for any faulty keys."""
    fields: dict[str, Any] = {}
    faults = []
    for name, rule in rules.keys.items():
        try:
            fields[_field_name(name)] = _field(rule, list(rules.sides))
        except ValueError as error:
            place = place_in(node, "keys", name)
            message = f"the key {quoted(name)} {with_full_stop(error)}"
            faults.append(Finding("bad-value", message, place, unreadable=True))
    if faults:
        raise HullboxError(faults)
    return create_model("Design", __base__=Design, **fields)


def _field_name(name: str) -> str:
    field = key_name(name)
    is_taken = field in (*Design.model_fields, *_RESERVED) or hasattr(Design, field)
    if is_taken or keyword.iskeyword(field) or field.startswith(("model_", "_")):
        raise ValueError(f'has a name that Hullbox uses. Choose another, such as "ship_{field}"')
    if not field.isidentifier():
        raise ValueError("cannot be used in a formula. Name it in letters")
    return field


def _field(rule: KeyRule, sides: Sequence[str]) -> tuple[Any, Any]:
    """Return the annotation and the default of a key's field."""
    about = About(str(rule.about), label=str(rule.name))
    if rule.range and rule.choices:
        raise ValueError('has both "range" and "choices". Remove one')
    if rule.each_facing and not (rule.range and sides):
        raise ValueError('is for each facing, and so needs a "range", and the game "arcs"')
    if rule.several and not rule.choices:
        raise ValueError('takes several, and so needs some "choices"')
    if rule.text and (rule.range or rule.choices):
        raise ValueError('is text, and so takes no "range" or "choices". Remove one')
    if rule.text:
        return _text_field(rule.default, about)
    if not (rule.range or rule.choices):
        return _flag_or_text_field(rule.default, about)
    parsed = _number_parser(rule.range) if rule.range else _choice_parser(rule.choices)
    try:
        if rule.several:
            chosen = tuple(map(parsed.parser, as_list(rule.default)))
            return Annotated[Several[Annotated[Any, parsed]], about], chosen
        default = ... if rule.default is None else parsed.parser(rule.default)
    except ValueError as error:
        raise ValueError(f"has a default that {error}") from None
    if rule.each_facing:
        return _facings_field(parsed, default, sides, about)
    return Annotated[Any, parsed, about], default


def _flag_or_text_field(default: object, about: About) -> tuple[Any, Any]:
    """Return a field for a flag or a line of text, whichever the default is.

    Quotes cannot decide, since an export writes a switch's default as "no".
    """
    with suppress(ValueError):
        return Annotated[Flag, about], parse_flag(default)
    if not isinstance(default, str) or is_number(default):
        raise ValueError('needs a "range", some "choices", "text: yes" or "default: no"')
    return _text_field(default, about)


def _text_field(default: object, about: About) -> tuple[Any, Any]:
    try:
        return Annotated[Line, about], "" if default is None else one_line(default)
    except ValueError as error:
        raise ValueError(f"has a default that {error}") from None


def _number_parser(spans: Spans) -> Parsed:
    ends = between(min(span[0] for span in spans.ranges), max(span[-1] for span in spans.ranges))

    def read(value: object) -> int:
        ends.parser(value)
        number = parse_int(value)
        if number not in spans:
            raise ValueError(f"should be {spans}, not {number}")
        return number

    return Parsed(read, "whole", low=ends.low, high=ends.high)


def _choice_parser(choices: object) -> Parsed:
    words = one_of(*map(slug, names_in(choices)))
    written = {slug(name): str(name) for name in names_in(choices)}
    figures = {word: _choice_figures(choices, word) for word in words.choices}

    def read(value: object) -> Named:
        word = Named(words.parser(value))
        word.parts, word.written = figures[word], written[word]
        return word

    return Parsed(read, "choice", choices=words.choices)


def choices_of(rule: KeyRule) -> list[Named]:
    """Return each of a key's choices, as a formula sees it."""
    parsed = _choice_parser(rule.choices)
    return [cast(Named, parsed.parser(word)) for word in parsed.choices]


def _choice_figures(choices: object, word: str) -> dict[str, object]:
    figures = choices.get(word) if isinstance(choices, Map) else None
    if figures is None:
        return {}
    if not isinstance(figures, Map) or not all(
        isinstance(value, str) for value in figures.values()
    ):
        raise ValueError(f'should give {word} some named figures, as in "{word}: {{cost: 5}}"')
    return {
        key_name(key): parse_number(v) if is_number(v) else str(v) for key, v in figures.items()
    }


def _facings_field(
    parsed: Parsed, default: Any, sides: Sequence[str], about: About
) -> tuple[Any, Any]:
    names = [key_name(side) for side in sides]
    fields: Mapping[str, Any] = dict.fromkeys(names, (Annotated[int, parsed], default))
    model = create_model("Facings", __base__=Model, **fields)
    about = About(about.help, label=about.label, also=("whole", "list"))
    model_default = ... if default is ... else model.model_construct()
    return Annotated[
        model, BeforeValidator(lambda node: _by_side(sides, node)), about
    ], model_default


def _by_side(sides: Sequence[str], node: object) -> object:
    """Turn one number, or a list with one for each side, into a mapping by side."""
    if isinstance(node, dict):
        return node
    values = node if isinstance(node, list) else [node] * len(sides)
    if len(values) != len(sides):
        raise ValueError(f"should have a number for each of {', '.join(sides)}")
    return tree_at(dict(zip(sides, values, strict=True)), place_of(node))
