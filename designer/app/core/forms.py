"""Builds a form's controls from the descriptions of a document's keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from designer.app.core.arc_rings import Segment, ring
from designer.app.core.context import RequestContext
from designer.arithmetic import Number
from designer.edit.validation import require_kind
from designer.files.document import Document
from designer.files.parsing import parse
from designer.files.tree import Map, as_list, value_at
from designer.findings import Finding, HullboxError, KeyPath
from designer.layout.ship.compass import ArcLayout
from designer.rules.game_info import GameInfo
from designer.rules.keys import Key
from designer.rules.rulebook import Rulebook
from designer.text.parsing import FLAGS
from designer.text.spelling import slug
from designer.text.words import format_value

_WIDGETS = {  # by the kind of key. Any other kind is typed as text
    "flag": "switch",
    "whole": "stepper",
    "choice": "select",
    "prose": "prose",
    "colour": "colour",
}
_INLINE_TITLE = "Its own"  # for a value that is written out in the file, in place of a name


@dataclass(frozen=True)
class Control:
    """One key as the page shows it. `controls.html` draws it as its `widget` says."""

    key: Key
    path: KeyPath
    widget: str
    value: Any = ""
    label: str = ""
    placeholder: str = ""
    choices: Sequence[tuple[str, str]] = ()  # each value with its title
    parts: Sequence["Control"] = ()
    numbers: Sequence[tuple[str, object]] = ()  # of a short form, each with its name
    rings: Sequence[Sequence[Segment]] = ()
    mass: Number | None = None
    cost: Number | None = None
    findings: Sequence[Finding] = ()

    @property
    def id(self) -> str:
        """The id of its HTML element."""
        return "-".join(["key", *_slugs(self.path)])

    def as_stepper(self) -> "Control":
        """Return it with buttons for one more and one less."""
        return replace(self, widget="stepper")


@dataclass
class FormBuilder:
    """Builds the controls of one document.

    Each control takes its own findings out of `findings`, so those that are left have no control.
    """

    document: Document
    findings: list[Finding]
    prices: Mapping[KeyPath, tuple[Number, Number]] = field(default_factory=dict)  # mass and cost
    extra_choices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by key
    values: Map | None = None  # to show in place of the document's own, such as merged rules

    def own_values(self) -> "FormBuilder":
        """Return a builder that shows only what the document itself says, and no findings."""
        return replace(self, values=None, findings=[])

    def take_findings(self, path: KeyPath) -> list[Finding]:
        """Remove and return the findings at or under a key."""
        in_file = [each for each in self.findings if each.place.file == str(self.document.path)]
        steps = _slugs(path)
        taken = [each for each in in_file if _slugs(each.key[: len(path)]) == steps]
        self.findings = [each for each in self.findings if each not in taken]
        return taken

    def control(self, key: Key, path: KeyPath, parsed: object = None) -> Control:
        """Return the control for a key. `parsed` is the key's value in the game's model."""
        control = self._bare_control(key, path, parsed)
        mass, cost = self.prices.get(path, (None, None))
        return replace(
            control, label=key.title, mass=mass, cost=cost, findings=self.take_findings(path)
        )

    def _bare_control(self, key: Key, path: KeyPath, parsed: object) -> Control:
        """Return a control without its label, price or findings."""
        node = value_at(self.values or self.document.tree, path)
        if key.notation:
            return _short_form(key, path, node)
        if key.kind == "group" and key.parts:
            return self._group(key, path, node, parsed)
        if key.kind == "list" and key.item:
            return self._list(key, key.item, path, node)
        if key.kind == "table" and key.item:
            return self._table(key, key.item, path, node)
        if key.layered and isinstance(node, list):
            layer = replace(key, layered=False)
            parts = [
                replace(self.control(layer, (*path, position)), label=f"Layer {position + 1}")
                for position in range(len(node))
            ]
            return Control(key, path, "layers", parts=parts)
        return self._single_value(key, path, node)

    def _single_value(self, key: Key, path: KeyPath, node: object) -> Control:
        widget = _WIDGETS.get(key.kind, "text")
        choices = self._choices(key, path)
        value = field_text(key.default if node is None else node)
        if widget == "switch":
            return Control(key, path, widget, value=FLAGS.get(value.lower(), False))
        if widget == "prose":
            value = value.rstrip("\n")  # with which a block of YAML ends
        has_choices = choices or (len(path) == 1 and key.name in self.extra_choices)
        if widget == "select" or (widget == "text" and has_choices):
            return _select(key, path, value=value, choices=choices, is_inline=isinstance(node, Map))
        return Control(key, path, widget, value=value, choices=list(choices.items()))

    def _choices(self, key: Key, path: KeyPath) -> dict[str, str]:
        own = {name: name.replace("-", " ").capitalize() for name in key.choices}
        return {**own, **self.extra_choices.get(str(path[0]), {})}

    def _group(self, key: Key, path: KeyPath, node: object, parsed: object) -> Control:
        parts = []
        for part in key.parts:
            if part.allowed:
                value = getattr(parsed, part.name, None)
                control = self.control(part, (*path, part.name), parsed=value)
                # A group that is written in short has no key for each part, so the model says.
                is_number = isinstance(value, int) and control.widget == "stepper"
                if is_number and not isinstance(node, Map):
                    control = replace(control, value=str(value))
                parts.append(control)
        if "whole" not in key.kinds:
            return Control(key, path, "group", parts=parts)
        # One number can stand for every part.
        values = {str(part.value) for part in parts}
        common_value = values.pop() if len(values) == 1 else ""
        return Control(key, path, "spread", value=common_value, parts=parts)

    def _list(self, key: Key, item_key: Key, path: KeyPath, node: object) -> Control:
        items = as_list(node)
        if item_key.notation:
            rows = [
                replace(
                    _short_form(item_key, (*path, position), item),
                    label=f"{key.title} {position + 1}",
                    findings=self.take_findings((*path, position)),
                )
                for position, item in enumerate(items)
            ]
            return Control(key, path, "rows", parts=rows)
        choices = self._choices(item_key, path)
        if not choices:
            return Control(key, path, "text", value=field_text(items))
        titles = {slug(name): title for name, title in choices.items()}
        tags = [
            titles.get(slug(item), item) if isinstance(item, str) else _INLINE_TITLE
            for item in items
        ]
        unused = [(name, title) for name, title in choices.items() if title not in tags]
        return Control(key, path, "tags", value=tags, choices=unused)

    def _table(self, key: Key, item_key: Key, path: KeyPath, node: object) -> Control:
        """Return a control with a part for each name that the table has or could have."""
        in_file = node.written.values() if isinstance(node, Map) else ()
        names = {slug(name): str(name) for name in in_file}
        names |= {
            slug(name): name
            for name in self.extra_choices.get(key.name, {})
            if slug(name) not in names
        }
        parts = []
        for name in names.values():
            part = self.control(replace(item_key, name=name, help=key.help), (*path, name))
            parts.append(replace(part, choices=(), widget=_WIDGETS.get(item_key.kind, "text")))
        return Control(key, path, "table", parts=parts)


def _select(
    key: Key, path: KeyPath, *, value: str, choices: dict[str, str], is_inline: bool
) -> Control:
    """Return a menu of choices. It includes the file's value, even if that is not a valid one."""
    if is_inline:
        value = ""
        blank_title = _INLINE_TITLE
    else:
        spellings = {slug(name): name for name in choices}
        value = spellings.get(slug(value), value)
        blank_title = "The usual" if key.choices else "None"
    if not value or (key.default is None and not key.required):
        choices = {"": blank_title} | choices
    if value not in choices:
        choices = choices | {value: value}
    return Control(key, path, "select", value=value, choices=list(choices.items()))


def _short_form(key: Key, path: KeyPath, node: object) -> Control:
    """Return steppers and arc rings for a value in a game's notation, or text if it is invalid."""
    assert key.notation
    try:
        parts = key.notation.read(node)
    except ValueError:
        return Control(key, path, "text", value=field_text(node))
    return Control(
        key,
        path,
        "short_form",
        value=field_text(node),
        numbers=[(name, parts[name]) for name, _, _ in key.notation.numbers],
        rings=[ring(ArcLayout(*arcs), parts["arcs"]) for arcs in key.notation.rings],
    )


def _slugs(path: KeyPath) -> list[str]:
    return [slug(str(step)) for step in path]


def field_text(value: object) -> str:
    """Return a value as a player would type it in a field."""
    if isinstance(value, list | tuple):
        return ", ".join(field_text(item) for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or isinstance(value, dict):
        return ""
    return value if isinstance(value, str) else format_value(value)


def open_rules(context: RequestContext) -> tuple[Document, Rulebook]:
    """Return the screen's rules file, and the rules under it. Raise HullboxError if unreadable."""
    document = require_kind(context.open_document(), "rules")
    reading = context.read(context.file)
    book = reading.inputs[0].book
    if book is None:
        raise HullboxError(reading.findings)
    return document, book


def common_keys(game: GameInfo) -> set[str]:
    """Return the keys that most of a game's designs have, going by its starter design."""
    starter = parse(game.starter() or "", "")
    if isinstance(starter, Map):
        return {key.replace("-", "_") for key in starter}
    return set(game.design.model_fields)
