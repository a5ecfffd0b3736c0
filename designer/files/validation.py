"""A tree checked against its model, with each fault traced to its line and key."""

from typing import TypeVar, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from designer.files import fixes
from designer.files.model import Model, NearMissError
from designer.files.tree import Map, place_in, place_of
from designer.findings import Finding, Fix, HullboxError, KeyPath
from designer.text.spelling import key_name, slug
from designer.text.suggestions import nearest, suggestion
from designer.text.words import quoted, with_full_stop

M = TypeVar("M", bound=Model)

_IN_KEY = "[key]"  # ends pydantic's path when a mapping's key is at fault, and not its value


def try_validate(model: type[M], node: Map) -> tuple[M | None, list[Finding]]:
    """Return the model, or None, and every fault. Unknown top-level keys still give a model."""
    try:
        return model.model_validate(node), []
    except ValidationError as error:
        details = error.errors()
    faults = [_to_finding(model, node, detail) for detail in details]
    if all(d["type"] == "extra_forbidden" and len(d["loc"]) == 1 for d in details):
        known = {k: v for k, v in node.items() if k.replace("-", "_") in model.model_fields}
        return model.model_validate(known), faults
    return None, faults


def validate(model: type[M], node: Map) -> M:
    """Return the model. Raises HullboxError with every fault, if there is any."""
    result, faults = try_validate(model, node)
    if faults or result is None:
        raise HullboxError(faults)
    return result


def _to_finding(model: type[Model], node: Map, detail: ErrorDetails) -> Finding:
    path = tuple(step for step in detail["loc"] if step != _IN_KEY)
    place, kind, given = place_in(node, *path), detail["type"], detail["input"]
    key = ".".join(step for step in path if isinstance(step, str)) or "this"
    rule = "bad-value"
    fix: Fix | None = None
    if kind == "extra_forbidden":
        fields = _model_at(model, path[:-1]).model_fields
        known = [field.alias or name for name, field in fields.items()]
        rule, message = "unknown-key", unknown_key_message(str(path[-1]), given, known)
        fix = fixes.rename(place, known, _keys_at(node, path[:-1]))
        if len(path) > 2 and path[-2] in known:
            message += f' Or is "{path[-2]}" not indented far enough?'
    elif kind == "missing":
        rule, message = "missing-key", f'"{key}" is missing. Add a line such as "{path[-1]}: ...".'
    elif kind == "value_error":
        error = detail["ctx"]["error"]
        message = f"{key} {with_full_stop(error)}"
        if isinstance(error, NearMissError):
            fix = fixes.set_to(place_of(given), error.instead)
    elif kind in ("model_type", "dict_type"):
        message = f"{key} should be keys with values, not {quoted(given)}."
    elif kind == "too_short":
        message = f"{key} has too few items: the limit is {detail['ctx']['min_length']}."
    elif kind == "too_long":
        message = f"{key} has too many items: the limit is {detail['ctx']['max_length']}."
    else:
        message = f"{key} cannot be {quoted(given)}: {detail['msg'].lower()}."
    return Finding(rule, message, place, unreadable=True, fix=fix)


def unknown_key_message(key: str, value: object, known: list[str]) -> str:
    """Return what to say of a key that is not among these."""
    advice = suggestion(key, known)
    if value is None and ":" in key:
        advice = "Put a space after the colon."
    elif value is None and not nearest(key, known):
        advice = "If a comma inside { } has cut a value in two, put quotes round the whole value."
    return f"there is no key called {quoted(key)}. {advice}"


def _keys_at(node: object, path: KeyPath) -> list[str]:
    for step in path:
        if isinstance(node, dict):
            node = node.get(slug(str(step)), node)
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
    return list(node) if isinstance(node, dict) else []


def _model_at(model: type[Model], path: KeyPath) -> type[Model]:
    """Return the nested model that validates the value at a path."""
    steps = iter(path)
    for step in steps:
        field = model.model_fields.get(key_name(str(step)))
        if field:
            model = model_within(field.annotation) or model
            if get_origin(field.annotation) is dict:
                next(steps, None)  # skip the user's own name, which may match a field's
    return model


def model_within(annotation: object) -> type[Model] | None:
    """Return the model that a field holds, by itself or in a list or a mapping, if any."""
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    for argument in get_args(annotation):
        model = model_within(argument)
        if model:
            return model
    return None
