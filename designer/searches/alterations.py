"""The single changes that can be made to a design, in any game: a system, or a figure by a step."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from designer import limits
from designer.files.tree import plain, with_keys
from designer.findings import HullboxError, KeyPath
from designer.games.game import full_game
from designer.rules.appraisal import Appraisal
from designer.rules.design import Design
from designer.rules.price_design import appraise
from designer.rules.systems import Spec, format_entry
from designer.text.spelling import key_name, slug

Keys = dict[str, Any]  # a design's keys as plain data. None removes one

_FIGURE = re.compile(r"(\d*)(\D*)")  # as in 4, 4+, or 2AB for two mounts
# A printed figure, or a symbol's place, was for the ship as it was.
_NOT_CARRIED_OVER = ("list_price", "stated", "places")
_STEPS_IN_A_FIGURE = 8  # a hull of 80 changes by 10 at a time
_LONGEST_STRIDE = 3  # that is tried for a figure which must be a multiple of something
_LEAST_RISE = 4  # that a small figure is allowed
_MOST_RESIZINGS = 12
_MOST_WIDER_ARCS = 2  # choices for a weapon, besides its narrowest


@dataclass(frozen=True)
class Fit:
    """Adds some systems, or takes them off if `by` is -1."""

    entries: tuple[str, ...]
    by: int
    most_times: int = limits.SYSTEMS

    def applied_to(self, keys: Keys) -> Keys | None:
        """Return the keys with this change, or None if the systems are not there to take off."""
        systems = Counter[str](keys["systems"])
        for entry in self.entries:
            systems[entry] += self.by
        if min(systems.values()) < 0:
            return None
        return keys | {"systems": list(systems.elements())}


@dataclass(frozen=True)
class Step:
    """Raises or lowers some figures together, such as the shields of every side."""

    paths: tuple[KeyPath, ...]
    by: int
    most_times: int

    def applied_to(self, keys: Keys) -> Keys | None:
        """Return the keys with this change, or None if a figure would fall below 0."""
        keys = deepcopy(keys)
        for *steps, last in self.paths:
            holder: Any = keys
            for step in steps:
                holder = holder[step]
            number, suffix = _split(holder[last])
            if number + self.by < 0:
                return None
            holder[last] = f"{number + self.by}{suffix}"
        return keys


Alteration = Fit | Step


def keys_of_design(design: Appraisal) -> Keys:
    """Return what can be changed in a design. Each system is an entry, and each figure a number."""
    written = {key_name(key): plain(value) for key, value in design.node.items()}
    keys: Keys = dict.fromkeys(_NOT_CARRIED_OVER)
    keys["systems"] = [str(system.spec) for system in design.listed_systems]
    for name in type(design.design).model_fields.keys() - Design.model_fields.keys():
        if name in design.game.stated_keys:
            keys[name] = None
        elif written.get(name) is not None:
            keys[name] = written[name]
    for name, number in _unwritten_figures(design, keys):
        same = drafted(design, {name: number})
        if same and (same.computed_cost, same.mass) == (design.computed_cost, design.mass):
            keys[name] = str(number)
    return dict(sorted(keys.items()))


def _unwritten_figures(design: Appraisal, keys: Keys) -> Iterator[tuple[str, int]]:
    """Yield the number for each key that is left out, or is a word such as a grade of hull."""
    for name, value in design.design:
        if name in Design.model_fields or name in design.game.stated_keys:
            continue
        if isinstance(keys.get(name), list | dict) or _is_figure(keys.get(name)):
            continue
        if isinstance(value, int) and not isinstance(value, bool):
            yield name, value
        elif name in design.survey.tracks:
            yield name, design.survey.tracks[name].boxes


def drafted(design: Appraisal, keys: Keys) -> Appraisal | None:
    """Appraise a design with these keys changed. Return None if that cannot be read."""
    if "systems" in keys:
        counts = Counter[str](keys["systems"]).items()
        read = design.book.systems.read
        keys = keys | {"systems": [format_entry(count, read(entry)[1]) for entry, count in counts]}
    written = {name: value for name, value in keys.items() if not _is_implied(design, name, value)}
    try:
        draft = appraise(with_keys(design.node, written), design.book, design.faction)
    except HullboxError:
        return None
    return draft if draft.complete else None


def _is_implied(design: Appraisal, name: str, value: object) -> bool:
    """Return whether a key that the design leaves out can still be left out."""
    return slug(name) not in design.node and value == str(getattr(design.design, name, 0) or 0)


def budget_key(design: Appraisal) -> str | None:
    """Return the key for a design's size, if that is no more than its mass budget."""
    key = design.game.sizes[0] if design.game.sizes else None
    return key if key and getattr(design.design, key) == design.survey.limit else None


def fitted(design: Appraisal, keys: Keys) -> tuple[Keys, Appraisal | None]:
    """Return the keys and their draft, with the least size that holds them if that can be set."""
    key, draft = budget_key(design), drafted(design, keys)
    for _ in range(_MOST_RESIZINGS):
        if not (key and draft) or math.ceil(draft.mass) == draft.survey.limit:
            break
        keys = keys | {key: str(math.ceil(draft.mass))}
        draft = drafted(design, keys)
    return keys, draft


def alterations_of(design: Appraisal, keys: Keys) -> list[Alteration]:
    """Return every change that might be made. Some will prove illegal, or of no use."""
    aboard = list({str(system.spec): system.spec for system in design.listed_systems}.values())
    on_offer = [*aboard, *_catalogue(design)]
    removals = [Fit(_with_twin(spec, design, among=aboard), -1) for spec in aboard]
    additions = [Fit(_with_twin(spec, design), 1) for spec in on_offer]
    return list(dict.fromkeys([*removals, *additions, *_steps(design, keys)]))


def _catalogue(design: Appraisal) -> Iterator[Spec]:
    """Yield each allowed system at each size, with a few choices of arcs that point ahead."""
    book = design.book
    for kind in design.rules.systems:
        for entry in book.systems.examples(kind):
            spec = book.systems.read(entry)[1]
            if kind in book.forbidden or spec.name in book.forbidden:
                continue
            yield spec
            wider = [count for count in spec.arc_counts if count > len(spec.arcs)]
            centred = [count for count in wider if count % 2 or count == wider[-1]]
            for count in centred[:_MOST_WIDER_ARCS]:
                yield replace(spec, arcs=book.compass.forward(count))


def _with_twin(spec: Spec, design: Appraisal, among: Sequence[Spec] = ()) -> tuple[str, ...]:
    """Return a system's entry, and that of its mirror image, so that a ship stays balanced."""
    twin = replace(spec, arcs=design.book.compass.mirrored(spec.arcs))
    is_absent = among and str(twin) not in map(str, among)
    if set(twin.arcs) == set(spec.arcs) or is_absent:
        return (str(spec),)
    return tuple(sorted((str(spec), str(twin))))


def _steps(design: Appraisal, keys: Keys) -> Iterator[Step]:
    assemblies = full_game(design.game).assemblies
    counted = assemblies.parts if assemblies else ""
    for name, value in keys.items():
        if name in ("systems", budget_key(design)):
            continue
        for paths, number in _figures(value, (name,), counted):
            least = max(1, number // _STEPS_IN_A_FIGURE)
            strides = range(least, least + _LONGEST_STRIDE)
            # A design that is near this one has no figure more than doubled, or halved.
            for sign, reach in ((1, max(number, _LEAST_RISE)), (-1, number // 2)):
                steps = (Step(paths, sign * each, max(1, reach // each)) for each in strides)
                yield from [step for step in steps if _can_be_read(step, design, keys)][:1]


def _can_be_read(step: Step, design: Appraisal, keys: Keys) -> bool:
    changed = step.applied_to(keys)
    return changed is not None and drafted(design, changed) is not None


def _figures(
    value: object, path: KeyPath, counted: str
) -> Iterator[tuple[tuple[KeyPath, ...], int]]:
    """Yield each figure in a value, or set of figures that move together, with its number.

    `counted` names a list whose items are each one of something, unless they start with a count.
    """
    if _is_figure(value):
        yield (path,), number_in(value)
    elif isinstance(value, dict | list):
        children = dict(value if isinstance(value, dict) else enumerate(value))
        is_counted = path[-1] == counted and all(map(_FIGURE.fullmatch, map(str, value)))
        if children and (is_counted or all(map(_is_figure, children.values()))):
            yield tuple((*path, key) for key in children), min(map(number_in, children.values()))
        for key, child in children.items():
            if key != "name":
                yield from _figures(child, (*path, key), counted)


def _is_figure(value: object) -> bool:
    found = _FIGURE.fullmatch(value) if isinstance(value, str) else None
    return bool(found and found[1])


def number_in(figure: object) -> int:
    """Return the number that a figure starts with. One that starts with none counts as 1."""
    return _split(figure)[0]


def _split(figure: object) -> tuple[int, str]:
    found = _FIGURE.match(str(figure))
    assert found
    return int(found[1] or 1), found[2]
