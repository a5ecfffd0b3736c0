"""The workshop's controls. Each shows the value in force, whichever file it comes from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from designer.app.core.forms import Control, FormBuilder
from designer.app.workshop import notation
from designer.edit.rules_files import firing_paths
from designer.files.tree import Map, value_at
from designer.findings import KeyPath
from designer.rules.house_rules import HouseFire, fires_of
from designer.rules.keys import Key, find, keys_of
from designer.rules.model import SystemRule
from designer.rules.rulebook import Rulebook

# The keys that a form shows even when they are not set, in players' words.
_ALWAYS_SHOWN = {
    "mass": "Mass",
    "cost": "Cost",
    "band": "Range band",
    "dice": "Dice",
    "to_hit": "To hit, by band",
    "hit": "Each hit does",
    "extra_damage": "Added to each hit",
    "screens": "Screens count",
    "armour": "Armour takes",
    "again": "Rolls again when",
}
_LABELS = {
    "cpv": "Combat Points Value",
    "bands": "How many bands",
    "six": "A 6 also",
    "control": "Fire control",
    "within": "To a ship within",
    "text": "Its rule, in your own words",
    "about": "Its line in the catalogue",
    "label": "Letters in it",
    "rof": "Shots in a turn",
    "red": "Free charge boxes",
    "yellow": "Powered charge boxes",
}
_PLACEHOLDERS = {"again": "Never", "extra_damage": "Nothing", "to_hit": "No roll"}
_STEPPED = ("mass", "band")  # formulas that get a stepper while they are plain numbers
_PRICE_KEYS = ("mass", "cost", "sizes", "arcs")
_DRAWN_APART = (
    "name",
    "like",
    "symbol",
    "borrowed_symbol",
    "label",
    "text",
    "fire",
    "leaps",
    "gives",
)
_SIMPLE_KINDS = (
    "whole",
    "number",
    "flag",
    "choice",
    "word",
    "text",
    "prose",
    "colour",
    "formula",
    "notation",
)


class Part(NamedTuple):
    """Some controls under a heading. `more` are those that few players need."""

    title: str
    controls: Sequence[Control]
    more: Sequence[Control] = ()


class Fields:
    """Builds the controls of one rules file."""

    def __init__(self, builder: FormBuilder, book: Rulebook) -> None:
        self._builder = builder
        self._book = book
        self._keys = keys_of(book.game.rules, book)

    def key(self, path: KeyPath) -> Key:
        """Return the description of the key at a path."""
        key = key_at(self._keys, path)
        assert key
        return key

    def control(self, path: KeyPath, label: str = "") -> Control:
        """Return the control for a key that takes one value, or a list or table as text."""
        key, node = self.key(path), value_at(self._book.tree, path)
        label = label or _ALWAYS_SHOWN.get(key.name) or _LABELS.get(key.name) or key.title
        key = replace(key, label=label)
        is_number = key.kinds == ("whole",)  # a hit may be dice too, and so needs text
        if is_number or key.kind in ("flag", "choice", "prose", "colour"):
            return self._builder.control(key, path)
        text = notation.shown(key.default if node is None else node, key)
        return Control(
            key,
            path,
            widget="stepper" if key.name in _STEPPED and text.isdecimal() else "text",
            value=text,
            label=label,
            placeholder=_PLACEHOLDERS.get(key.name, ""),
            findings=self._builder.take_findings(path),
        )

    def simple_controls(self, path: KeyPath) -> list[Control]:
        """Return a control for each key of a group that needs no more than one field."""
        return [self.control((*path, key.name)) for key in _simple_parts(self.key(path))]

    def system_form(self, section: str, kind: str, is_weapon: bool) -> Iterator[Part]:
        """Yield the parts of a system's form: its price, and then each way that it fires."""
        path = (section, kind)
        ways = list(firing_paths(self._book, section, kind)) if is_weapon else []
        keys = [key for key in _simple_parts(self.key(path)) if key.name not in _DRAWN_APART]
        common = [key for key in keys if key.name in SystemRule.model_fields]
        of_game = [key for key in keys if key not in common]
        if not is_weapon:
            of_game = [key for key in of_game if key.name not in HouseFire.model_fields]
        fires_itself = path in ways  # its game has no `fire`, and so its own keys say how
        yield self._pricing(path, common, [] if fires_itself else of_game)
        fires = fires_of(getattr(self._book.rules, section)[kind])
        for number, (way, fire) in enumerate(zip(ways, fires, strict=False), start=1):
            suffix = f" ({number})" if len(ways) > 1 else ""
            keys = of_game if fires_itself else _simple_parts(self.key(way))
            keys = [key for key in keys if key.name not in (*fire.idle_keys, "leaps")]
            yield self._firing(f"How it fires{suffix}", way, keys)
            yield self._leaping(f"Then it leaps{suffix}", (*way, "leaps"))

    def _pricing(self, path: KeyPath, common: Sequence[Key], of_game: Sequence[Key]) -> Part:
        """Its price and forms come first, and then whichever of its game's keys it has."""
        by_name = {key.name: key for key in common if self._is_wanted(path, key)}
        main = [by_name[name] for name in _PRICE_KEYS if name in by_name]
        main += [key for key in of_game if self._is_set(path, key)]
        more = [key for key in (*common, *of_game) if key not in main]
        return Part("", self._controls(path, main), self._controls(path, more))

    def _firing(self, title: str, path: KeyPath, keys: Sequence[Key]) -> Part:
        main = [key for key in keys if key.name in _ALWAYS_SHOWN or self._is_set(path, key)]
        main.sort(key=lambda key: key.name in HouseFire.model_fields)
        controls = [*self._by_range((*path, "fire")), *self._controls(path, main)]
        return Part(title, controls, self._controls(path, [k for k in keys if k not in main]))

    def _by_range(self, path: KeyPath) -> list[Control]:
        """Where `fire` is a table by range, return a field for each range and for the next."""
        key, table = key_at(self._keys, path), value_at(self._book.tree, path)
        if not (key and key.kind == "table" and isinstance(table, Map)):
            return []
        farthest = max((int(name) for name in table if name.isdecimal()), default=0)
        ranges = [*table, str(farthest + 1)]
        return [self.control((*path, name), f"At range {name}") for name in ranges]

    def _leaping(self, title: str, path: KeyPath) -> Part:
        controls = [self.control((*path, "within"))]
        if value_at(self._book.tree, path):
            controls.append(self.control((*path, "damage"), "For"))
        return Part(title, controls)

    def _controls(self, path: KeyPath, keys: Sequence[Key]) -> list[Control]:
        return [self.control((*path, key.name)) for key in keys]

    def _is_set(self, path: KeyPath, key: Key) -> bool:
        return value_at(self._book.tree, (*path, key.name)) is not None

    def _is_wanted(self, path: KeyPath, key: Key) -> bool:
        if key.name == "mass":
            return bool(self._book.game.budget)
        return key.name == "cost" or self._is_set(path, key)


def key_at(keys: Sequence[Key], path: Sequence[str | int]) -> Key | None:
    """Return the key at a path, in which a list of one group may be written as that group."""
    key: Key | None = Key("", ("group",), parts=tuple(keys))
    for step in path:
        if key and key.kind == "list" and isinstance(step, str):
            key = key.item
        key = key and find([replace(key, name="key")], ["key", step])
    if key and key.kind == "list" and key.item and key.item.parts:
        return key.item
    return key


def _simple_parts(group: Key) -> list[Key]:
    def is_simple(key: Key) -> bool:
        is_plain_list = key.kind == "list" and not (key.item and key.item.parts)
        return key.allowed and (key.kind in _SIMPLE_KINDS or is_plain_list)

    return list(filter(is_simple, group.parts))
