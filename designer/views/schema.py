"""A JSON Schema of Hullbox's files, for editors, made from the descriptions of their keys.

It knows nothing of a player's own rules files, so what those could add is offered for completion
and never required.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from designer import games
from designer.files.model import Kind
from designer.fleet.keys import fleet_keys
from designer.reading.templates import TEMPLATE_MODELS
from designer.rules.game_info import GameInfo
from designer.rules.keys import Key, keys_of
from designer.text.parsing import FLAGS
from designer.text.spelling import SPELLINGS, slug
from designer.views.report import jsonable
from designer.views.systems import Offer, whole_offer
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

Schema = dict[str, Any]

_SCALAR = ["string", "number", "boolean"]  # Hullbox reads any of these as the text that was typed
_NUMBER_AS_TEXT = {"type": "string", "pattern": r"^\s*£?[-+−]?[0-9,.]+\s*$"}
_GAP = r"[\s_‐‑–—−-]"
_ANY_GAME = [{"type": "string"}, {"type": "object"}]
_GAME_FILE = {"anyOf": [{"type": "string", "pattern": r"/|\.(ya?ml|json)$"}, {"type": "object"}]}
_SIMPLE_KINDS: dict[Kind, Schema] = {
    "word": {"type": _SCALAR},
    "text": {"type": _SCALAR},
    "prose": {"type": [*_SCALAR, "array"]},
    "formula": {"type": _SCALAR},
    "notation": {"type": _SCALAR},
    "colour": {"type": ["string", "integer"], "pattern": "^#*([0-9a-fA-F]{3}){1,2}$"},
    "any": {},
}


def schema(game: GameInfo | None = None) -> Schema:
    """Return one schema for every kind of file: of one game, or of all."""
    chosen = [game] if game else list(games.each())
    definitions: dict[str, Schema] = {}
    cases = []
    for kind, model in TEMPLATE_MODELS.items():
        keys = keys_of(model)
        cases.append(_case(_has("kind", kind), _Writer(definitions).group(kind, keys, keys)))
    game_file = keys_of(games.file_model())
    game_file_schema = _Writer(definitions).group(
        "game-file", [_game_file_key(key) for key in game_file], game_file
    )
    cases.append(_case(_has("kind", "game"), game_file_schema))
    names_game_file = {"patternProperties": {_pattern(["game"]): _GAME_FILE}, **_has("game")}
    rules_of_any_game = () if game else ("rules",)  # they may name a game file beside them
    known_game = _has("game", *chain.from_iterable(games.spellings(info.name) for info in chosen))
    for info in chosen:
        is_this_game = _has("game", *games.spellings(info.name))
        if info.source:
            is_this_game = {"anyOf": [is_this_game, names_game_file], "not": _has("kind", "game")}
        cases.append(_case(is_this_game, _game_files(info, definitions)))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Hullbox files",
        "type": "object",
        "properties": {"game": {"anyOf": [{"enum": [info.name for info in chosen]}, *_ANY_GAME]}},
        "anyOf": [
            known_game,
            names_game_file,
            _has("kind", *TEMPLATE_MODELS, "game", *rules_of_any_game),
        ],
        "allOf": cases,
        "$defs": jsonable(definitions),
    }


def _game_file_key(key: Key) -> Key:
    """Make a system's keys optional, since one that is `like` another can omit any."""
    return _never_required(key) if key.name == "systems" else key


def _game_files(game: GameInfo, definitions: dict[str, Schema]) -> Schema:
    """Return the schema of a game's design, fleet or rules file, whichever the file is."""
    offer = whole_offer(game, Workspace(MemoryStore({})))
    book, name, writer = offer.book, game.name, _Writer(definitions, offer)
    design = writer.group(f"{name}.design", keys_of(game.design), offer.keys)
    fleet = writer.group(f"{name}.fleet", fleet_keys(game), fleet_keys(game, book))
    rules_keys = [_never_required(key) for key in keys_of(game.rules)]
    rules = writer.group(f"{name}.rules", rules_keys, keys_of(game.rules, book))
    looks_like_fleet = {"anyOf": [_has("ships"), _has("designs"), _has("limit")]}
    is_fleet = {"anyOf": [_has("kind", "fleet"), {"not": _has("kind"), **looks_like_fleet}]}
    return _case(_has("kind", "rules"), rules) | {"else": _case(is_fleet, fleet) | {"else": design}}


def _never_required(key: Key) -> Key:
    """Make a key and all inside it optional, since a rules file gives only what it changes."""
    parts = tuple(map(_never_required, key.parts))
    return replace(key, required=False, parts=parts, item=key.item and _never_required(key.item))


def _case(condition: Schema, then: Schema) -> Schema:
    return {"if": condition, "then": then}


def _has(key: str, *values: str) -> Schema:
    """Match an object with this key in any spelling, and one of these values if any are given."""
    name = {"pattern": _pattern([key])}
    present = {"anyOf": [{"required": [key]}, {"not": {"propertyNames": {"not": name}}}]}
    if not values:
        return present
    value = {"type": "string", "pattern": _pattern(values)}
    return present | {"patternProperties": {name["pattern"]: value}}


def _pattern(names: Iterable[str]) -> str:
    """Return a regex for any of the names, in each spelling that `slug` would accept."""

    def word(text: str) -> str:
        spellings = [text, *(other for other, ours in SPELLINGS.items() if ours == text)]
        either_case = ("".join(map(letter, spelling)) for spelling in spellings)
        return f"({'|'.join(either_case)})"

    def letter(text: str) -> str:
        return f"[{text}{text.upper()}]" if text.isalpha() else re.escape(text)

    whole_names = (f"{_GAP}+".join(map(word, slug(name).split("-"))) for name in names)
    return f"^({'|'.join(whole_names)})$"


class _Writer:
    """Converts keys to schemas, and adds their definitions to `definitions`.

    Each key is given twice. `key` is valid under any rules, and decides what is accepted.
    `shipped` is the same key under the shipped rules, and supplies defaults and completions.
    """

    def __init__(self, definitions: dict[str, Schema], offer: Offer | None = None) -> None:
        self.definitions, self.offer = definitions, offer

    def group(
        self, name: str, keys: Sequence[Key], shipped: Sequence[Key], others: Schema | bool = False
    ) -> Schema:
        properties = {
            key.name: self._property(f"{name}.{key.name}", key, shipped_key)
            for key, shipped_key in zip(keys, shipped, strict=True)
        }
        self.definitions[name] = {
            "type": "object",
            "properties": properties,
            "patternProperties": {
                _pattern([key]): {"$ref": f"#/$defs/{name}/properties/{key}"} for key in properties
            },
            "additionalProperties": others,
        }
        required = [_has(key.name) for key in keys if key.required]
        if required:
            self.definitions[name]["allOf"] = required
        return {"$ref": f"#/$defs/{name}"}

    def _property(self, name: str, key: Key, shipped: Key) -> Schema:
        alternatives = self._alternatives(name, key, shipped)
        if not key.required:
            alternatives.append({"type": "null"})
        described: Schema = {"description": key.help, "anyOf": alternatives}
        return described if shipped.default is None else described | {"default": shipped.default}

    def _alternatives(self, name: str, key: Key, shipped: Key) -> list[Schema]:
        """Return a schema for each way that the key's value can be written."""
        alternatives = []
        for kind in key.kinds:
            alternatives += self._of_kind(kind, name, key, shipped)
        if key.kind == "whole":  # or a number that is out of range would pass as text
            alternatives = [
                {"type": "string"} if option == {"type": _SCALAR} else option
                for option in alternatives
            ]
        return [{"enum": shipped.choices}, *alternatives] if shipped.choices else alternatives

    def _of_kind(self, kind: Kind, name: str, key: Key, shipped: Key) -> list[Schema]:
        items: list[Schema] = [{}]
        if key.item and shipped.item:
            items = self._alternatives(name, key.item, shipped.item)
        item = {"anyOf": [*items, {"type": "null"}]}
        match kind:
            case "whole" | "number":
                return [_number(kind, key), _NUMBER_AS_TEXT]
            case "flag":
                return [{"enum": [True, False, 0, 1]}, _one_of(FLAGS)]
            case "choice" if key.choices:
                flags = [{"const": False}] if "false" in key.synonyms else []
                return [_one_of([*key.choices, *key.synonyms]), *flags]
            case "choice":
                return [_SIMPLE_KINDS["word"]]
            case "system":
                return self._systems(name)
            case "list" if key.item:  # one item can stand for a list of one
                return [{"type": "array", "items": item}, *items]
            case "list":
                return [{"type": "array"}]
            case "table":
                return [{"type": "object", "additionalProperties": item}]
            case "group":
                return [self.group(name, key.parts, shipped.parts, item if key.item else False)]
        return [_SIMPLE_KINDS[kind]]

    def _systems(self, name: str) -> list[Schema]:
        assert self.offer
        kinds = self.offer.loadout if name.endswith(".loadout") else self.offer.systems
        offered = []
        for kind in kinds:
            offered += [{"const": form.example, "description": kind.help} for form in kind.forms]
        entry = f"{self.offer.book.game.name}.{name.rpartition('.')[2]}-entry"
        as_mapping = {"type": "object", **_has("system")}
        self.definitions[entry] = {"anyOf": [*offered, {"type": "string"}, as_mapping]}
        return [{"$ref": f"#/$defs/{entry}"}]


def _number(kind: Kind, key: Key) -> Schema:
    bounds = {"minimum": key.low, "maximum": key.high}
    stated = {word: bound for word, bound in bounds.items() if bound is not None}
    return {"type": "integer" if kind == "whole" else "number", **stated}


def _one_of(words: Iterable[str]) -> Schema:
    return {"type": "string", "pattern": _pattern(words)}
