"""Controls made from the descriptions of keys, and what is typed in them read back."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from designer.app.messages import misunderstood
from designer.app.rings import Segment, ring
from designer.files.document import Document
from designer.files.model import Model
from designer.files.spelling import FLAGS, Number, is_number, shown, slug
from designer.files.tree import Map, as_list, plain
from designer.findings import Finding, KeyPath
from designer.layout.ship.compass import Rose
from designer.views.keys import Key

_NUMBER_FIRST = re.compile(r"(-?\d{1,9})(\D*)")
_WIDGETS = {
    "flag": "switch",
    "whole": "stepper",
    "choice": "select",
    "prose": "prose",
    "colour": "colour",
}


@dataclass(frozen=True)
class Control:
    """One key as the page shows it. Its `widget` names the macro that draws it."""

    key: Key
    path: KeyPath
    widget: str
    value: Any = ""
    label: str = ""
    choices: Sequence[tuple[str, str]] = ()  # each value, and what to call it
    parts: Sequence["Control"] = ()
    numbers: Sequence[tuple[str, object]] = ()  # of a short form
    rings: Sequence[Sequence[Segment]] = ()
    mass: Number | None = None
    cost: Number | None = None
    findings: Sequence[Finding] = ()

    @property
    def id(self) -> str:
        """Its id on the page."""
        return element_id(self.path)


def element_id(path: Iterable[str | int]) -> str:
    """The id of whatever on the page stands for a key."""
    return "-".join(("key", *(slug(str(step)) for step in path)))


@dataclass
class Form:
    """Makes the controls of one document. Each finding is given to one control at most."""

    document: Document
    findings: list[Finding]
    prices: Mapping[KeyPath, tuple[Number, Number]] = field(default_factory=dict)
    offers: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # more choices, by key

    def claim(self, path: KeyPath) -> list[Finding]:
        """The findings at or under a key that nothing has yet claimed."""
        file, steps = str(self.document.path), [slug(str(step)) for step in path]
        own = [
            each
            for each in self.findings
            if each.place.file == file
            and [slug(str(step)) for step in each.key[: len(path)]] == steps
        ]
        self.findings = [each for each in self.findings if each not in own]
        return own

    def control(self, key: Key, path: KeyPath, understood: object = None) -> Control:
        """The control for a key. `understood` is what the game's model made of its value."""
        control = self._unpriced(key, path, self.document.get(path), understood)
        mass, cost = self.prices.get(path, (None, None))
        label = control.label or key.title
        return replace(control, label=label, mass=mass, cost=cost, findings=self.claim(path))

    def _unpriced(self, key: Key, path: KeyPath, node: Any, understood: object) -> Control:
        if key.notation:
            return _short_form(key, path, node)
        if key.kind == "group" and key.parts:
            return self._group(key, path, node, understood)
        if key.kind == "list" and key.item:
            return self._list(key, key.item, path, node, understood)
        if key.kind == "table" and key.item:
            return self._table(key, key.item, path, node)
        if key.layered and isinstance(node, list):
            layer = replace(key, layered=False)
            parts = [
                replace(self.control(layer, (*path, n)), label=f"Layer {n + 1}")
                for n in range(len(node))
            ]
            return Control(key, path, "layers", parts=parts)
        widget, choices = _WIDGETS.get(key.kind, "text"), self._choices(key, path)
        value = written(key.default if node is None else node)
        if widget == "switch":
            return Control(key, path, widget, FLAGS.get(value.lower(), False))
        if widget == "select" or (
            widget == "text" and (choices or (len(path) == 1 and key.name in self.offers))
        ):
            known = {slug(name): name for name in choices}
            value = "" if isinstance(node, Map) else known.get(slug(value), value)
            unset = {
                "": "Its own" if isinstance(node, Map) else "The usual" if key.choices else "None"
            }
            extra = {value: value} if value and value not in choices else {}
            offered = (
                (unset if not value or (key.default is None and not key.required) else {})
                | choices
                | extra
            )
            return Control(key, path, "select", value, choices=list(offered.items()))
        return Control(key, path, widget, value, choices=list(choices.items()))

    def _choices(self, key: Key, path: KeyPath) -> dict[str, str]:
        own = {name: name.replace("-", " ").capitalize() for name in key.choices}
        return own | dict(self.offers.get(str(path[0]), {}))

    def _group(self, key: Key, path: KeyPath, node: Any, understood: object) -> Control:
        parts = []
        for part in (part for part in key.parts if part.allowed):
            value = getattr(understood, part.name, None)
            control = self.control(part, (*path, part.name), value)
            if not isinstance(node, Map) and isinstance(value, int) and control.widget == "stepper":
                control = replace(control, value=str(value))
            parts.append(control)
        values = {str(part.value) for part in parts}
        if "whole" in key.kinds:
            return Control(
                key, path, "spread", values.pop() if len(values) == 1 else "", parts=parts
            )
        return Control(key, path, "group", parts=parts)

    def _list(self, key: Key, item: Key, path: KeyPath, node: Any, understood: object) -> Control:
        items = as_list(node)
        if item.notation:
            rows = [
                replace(
                    _short_form(item, (*path, n), each),
                    label=f"{key.title} {n + 1}",
                    findings=self.claim((*path, n)),
                )
                for n, each in enumerate(items)
            ]
            return Control(key, path, "rows", parts=rows)
        if choices := self._choices(item, path):
            known = {slug(name): title for name, title in choices.items()}
            chosen = [
                known.get(slug(each), each) if isinstance(each, str) else "Its own"
                for each in items
            ]
            left = [(name, title) for name, title in choices.items() if title not in chosen]
            return Control(key, path, "tags", chosen, choices=left)
        return Control(key, path, "text", written(items))

    def _table(self, key: Key, item: Key, path: KeyPath, node: Any) -> Control:
        offered = dict(self.offers.get(key.name, {}))
        given = (
            {slug(name): str(name) for name in node.written.values()}
            if isinstance(node, Map)
            else {}
        )
        names = given | {slug(name): name for name in offered if slug(name) not in given}
        parts = [
            self.control(replace(item, name=name, help=key.help), (*path, name))
            for name in names.values()
        ]
        return Control(
            key,
            path,
            "table",
            parts=[
                replace(part, choices=(), widget=_WIDGETS.get(item.kind, "text")) for part in parts
            ],
        )


def _short_form(key: Key, path: KeyPath, node: object) -> Control:
    """A number for each part of it, and its arcs as rings; or plain text, if it cannot be read."""
    assert key.notation
    with suppress(ValueError):
        parts = key.notation.read(node)
        numbers = [(name, parts[name]) for name, _, _ in key.notation.numbers]
        arcs = [ring(Rose(*each), parts["arcs"]) for each in key.notation.rings]
        return Control(key, path, "short_form", written(node), numbers=numbers, rings=arcs)
    return Control(key, path, "text", written(node))


def written(value: object) -> str:
    """A value as it is typed in a field."""
    if isinstance(value, list | tuple):
        return ", ".join(map(written, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (
        ""
        if value is None or isinstance(value, dict)
        else value
        if isinstance(value, str)
        else shown(value)
    )


def typed(text: str, key: Key) -> object:
    """What is typed in a key's field, as the value to give it. Nothing at all removes the key."""
    if not (text := text.strip()):
        return None
    if key.kind in ("text", "prose", "choice"):
        return text
    if key.kind == "flag":
        return FLAGS.get(text.lower(), text)
    if key.kind == "number" and is_number(text):
        return text.replace(",", "")
    if key.kind == "list" or (key.kinds[-1] in ("list", "any") and "," in text):
        parts = re.split(r",(?!\d{3}\b)" if key.kind == "number" and " " in text else ",", text)
        return [part.strip().replace(",", "") for part in parts if part.strip()]
    return text


def stepped(key: Key, now: object, by: int, otherwise: int) -> str:
    """A whole number made one more or less, within its range. `4A` becomes `5A`."""
    found = _NUMBER_FIRST.fullmatch(written(key.default if now is None else now))
    usual = key.default if isinstance(key.default, int) else 0
    number, suffix = (int(found[1]), found[2]) if found else (otherwise or usual, "")
    low, high = key.low, key.high
    if key.parts:
        low, high = key.parts[0].low, key.parts[0].high
    number += by
    if low is not None:
        number = max(number, math.ceil(low))
    return f"{number if high is None else min(number, int(high))}{suffix}"


def written_out(document: Document, path: Sequence[str | int], understood: object) -> Document:
    """The document with a group that is written in a short way given a key for each part."""
    node = document.get(path)
    if isinstance(understood, Model) and not isinstance(node, Map):
        parts = understood.model_dump()
        if all(isinstance(value, int) for value in parts.values()):
            return document.set(path, parts)
    return document


def with_layers(document: Document, path: Sequence[str | int], by: int) -> Document:
    """A number that may be a list of layers, with one layer more or fewer."""
    layers = plain(as_list(document.get(path))) or [0]
    layers = [*layers, 1] if by > 0 else layers[:-1]
    if not layers:
        raise misunderstood()
    return document.set(path, layers if len(layers) > 1 else layers[0])
