"""Whether two designs are the same ship, and how they differ if they are not."""

from collections import Counter
from collections.abc import Iterator

from designer.files.model import Model
from designer.fleet.versions import COSMETIC_KEYS
from designer.rules.appraisal import Appraisal
from designer.text.words import format_value

# Beside the cosmetic keys, these are its name and those that are compared separately.
_NOT_COMPARED = {
    *COSMETIC_KEYS,
    "name",
    "loadout",
    "systems",
    "faction",
    "edition",
    "rules",
    "hull",
}


def differences(design: Appraisal, model: Appraisal) -> list[str]:
    """Return how a design differs from another, as phrases such as `thrust 6 in place of 4`."""
    ours, theirs = _systems(design), _systems(model)
    phrases = list(_key_differences(design, model))
    phrases += [f"{_with_count(text, count)} added" for text, count in (ours - theirs).items()]
    phrases += [f"{_with_count(text, count)} missing" for text, count in (theirs - ours).items()]
    if phrases or _outcome(design) == _outcome(model):
        return phrases
    edition, model_edition = design.book.shipped_as("edition"), model.book.shipped_as("edition")
    if edition != model_edition:
        return [f"the edition {edition} in place of {model_edition}"]
    return ["other figures or another price"]


def is_same_ship(design: Appraisal, model: Appraisal) -> bool:
    """Return whether two designs are the same ship, with the same default loadout."""
    return _loadout(design) == _loadout(model) and not differences(design, model)


def _loadout(design: Appraisal) -> list[str]:
    return [str(item.spec) for item in design.loadout]


def _systems(design: Appraisal) -> Counter[str]:
    return Counter(str(system.spec) for system in design.systems)


def _with_count(system: str, count: int) -> str:
    return f"{count}x {system}" if count > 1 else system


def _key_differences(design: Appraisal, model: Appraisal) -> Iterator[str]:
    ours, theirs = _figures(design), _figures(model)
    for key in ours:
        if ours[key] == theirs[key]:
            continue
        name = key.replace("_", " ")
        value, model_value = _describe(ours[key]), _describe(theirs[key])
        if value and model_value:
            yield f"{name} {value} in place of {model_value}"
        else:
            yield f"other {name}"


def _figures(design: Appraisal) -> dict[str, object]:
    """Return the values to compare. A hull goes by its boxes, as it may be written as a grade."""
    keys = {key: _plain(value) for key, value in design.design if key not in _NOT_COMPARED}
    hull = design.survey.tracks.get("hull")
    return keys | {"hull": hull and hull.boxes, "faction": design.faction}


def _plain(value: object) -> object:
    """Return a value without the file positions that some values carry."""
    if isinstance(value, Model):
        return {key: _plain(part) for key, part in value}
    if type(value) is tuple:
        return tuple(map(_plain, value))
    return str(value) if isinstance(value, tuple) else value


def _describe(value: object) -> str:
    """Return a value in words, or an empty string if it is nested too deeply for that."""
    parts = list(value.values()) if isinstance(value, dict) else value
    if isinstance(parts, list | tuple):
        if any(isinstance(part, dict | tuple) for part in parts):
            return ""
        return "/".join(map(format_value, parts)) or "none"
    return "none" if value is None else format_value(value)


def _outcome(design: Appraisal) -> object:
    survey = design.survey
    return design.cost, survey.figures, survey.tracks, survey.chart
