"""Whether two designs are the same ship, and how they differ if they are not."""

from collections import Counter
from collections.abc import Iterator

from designer.files.model import Model
from designer.rules.appraisal import Appraisal
from designer.text.words import format_value

# What a design is called, how it looks and how its file is laid out; and keys that are told apart.
_NOT_COMPARED = {"format", "kind", "name", "type", "notes", "art", "silhouette", "look", "places"}
_NOT_COMPARED |= {"budget", "loadout", "systems", "faction", "edition", "rules", "hull"}


def differences(design: Appraisal, model: Appraisal) -> list[str]:
    """How a design differs from another, as phrases such as `thrust 6 in place of 4`."""
    own, theirs = _systems(design), _systems(model)
    found = [*_keys(design, model)]
    found += [f"{_counted(text, n)} added" for text, n in (own - theirs).items()]
    found += [f"{_counted(text, n)} missing" for text, n in (theirs - own).items()]
    if not found and _outcome(design) != _outcome(model):
        editions = [each.book.shipped_as("edition") for each in (design, model)]
        rules = f"the edition {editions[0]} in place of {editions[1]}"
        found.append(rules if editions[0] != editions[1] else "other figures or another price")
    return found


def is_same_ship(design: Appraisal, model: Appraisal) -> bool:
    """Whether two designs are the same ship, and usually carry the same."""
    return _loadout(design) == _loadout(model) and not differences(design, model)


def _loadout(design: Appraisal) -> list[str]:
    return [str(each.spec) for each in design.loadout]


def _systems(design: Appraisal) -> Counter[str]:
    return Counter(str(system.spec) for system in design.systems)


def _counted(system: str, count: int) -> str:
    return f"{count}x {system}" if count > 1 else system


def _keys(design: Appraisal, model: Appraisal) -> Iterator[str]:
    own, theirs = _figures(design), _figures(model)
    for key in (key for key in own if own[key] != theirs[key]):
        name, values = key.replace("_", " "), [_worded(each[key]) for each in (own, theirs)]
        yield f"{name} {values[0]} in place of {values[1]}" if all(values) else f"other {name}"


def _figures(design: Appraisal) -> dict[str, object]:
    """A grade and its number of boxes are one hull, so the track stands for that key."""
    keys = {key: _plain(value) for key, value in design.design if key not in _NOT_COMPARED}
    hull = design.survey.tracks.get("hull")
    return keys | {"hull": hull and hull.boxes, "faction": design.faction}


def _plain(value: object) -> object:
    """Without the places in a file, which some values hold."""
    if isinstance(value, Model):
        return {key: _plain(part) for key, part in value}
    if type(value) is tuple:
        return tuple(map(_plain, value))
    return str(value) if isinstance(value, tuple) else value


def _worded(value: object) -> str:
    """A short value in words. One with named parts of its own has none."""
    parts = list(value.values()) if isinstance(value, dict) else value
    if isinstance(parts, list | tuple):
        is_flat = not any(isinstance(part, dict | tuple) for part in parts)
        return ("/".join(map(format_value, parts)) or "none") if is_flat else ""
    return "none" if value is None else format_value(value)


def _outcome(design: Appraisal) -> object:
    survey = design.survey
    return design.cost, survey.figures, survey.tracks, survey.chart
