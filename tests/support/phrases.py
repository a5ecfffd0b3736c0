"""Finds the phrases that Hullbox can print: in its source, and in the rules that it ships."""

import ast
from itertools import chain

from pydantic import BaseModel

from designer import games
from designer.files import shipped
from designer.pack.reference import steps_of
from designer.reading.inputs import read
from designer.text.words import plural_of
from designer.workspace.workspace import Workspace

# The fields of the rules whose texts are printed, and those whose keys are.
PRINTED_FIELDS = {
    *("name", "text", "label", "mode", "first", "last", "light", "light_effect", "measured"),
    *("post", "altitudes", "bridge", "rounds", "family", "says", "unit", "write_ins", "currency"),
}
PRINTED_KEYS = {
    *("systems", "loadout", "options", "rows", "traits", "sizes", "weights", "charts", "grades"),
    *("propulsion", "materials", "tracks", "effects", "thresholds", "figures", "tables"),
}
HEADED_TEXTS = {"reference", "texts"}
NOT_PRINTED = {
    "arc_aliases",
    "starter",
    "proving_hulls",
    "movement",
    "require",
    "require_of_fleet",
    "keys",
}


def source_phrases():
    """Every literal that is handed straight to one of the functions that translate."""
    for path in sorted(shipped.PACKAGE.rglob("*.py")):
        source = path.read_text("utf-8")
        if "text.translation import" in source:
            calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
            yield from filter(None, chain.from_iterable(map(_phrases_of_call, calls)))


def _phrases_of_call(call):
    name = getattr(call.func, "id", "")
    literals = [text for argument in call.args for text in _literals(argument)]
    if name == "tr_count" and literals:
        return [f"{{n}} {literals[0]}", f"{{n}} {plural_of(literals[0])}"]
    if name == "tr_sense":
        return ["{} ({})".format(*literals)] if literals else []
    if name in ("tr", "tr_each", "tr_join"):
        return [text.removesuffix(":") for text in literals]
    return []


def _literals(node):
    if isinstance(node, ast.IfExp):
        return [*_literals(node.body), *_literals(node.orelse)]
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return [node.value] if is_text else []


def sample_fleets():
    """The file of every sample fleet."""
    return list(shipped.sample_fleets().values())


def shipped_books():
    """A rulebook for each faction, edition and pack of each game, and for each sample fleet."""
    book = Workspace().rulebooks.book
    for game in games.each():
        yield book(game)
        yield from (book(game, edition=name) for name in game.shipped("edition"))
        yield from (book(game, faction=name) for name in game.shipped("faction"))
        yield from (book(game, more=[name]) for name in game.shipped("rule pack"))
    yield from (fleet.book for fleet in read(sample_fleets(), Workspace()).fleets)


def rules_phrases(book):
    """Every name and text of a rulebook that a card or the reference page can have."""
    yield from (book.game.title, *(layer.title for layer in book.layers), *book.game.orders)
    yield from filter(None, (book.game.currency, book.game.budget))
    yield from (text for text in _texts(book.rules, "") if any(map(str.islower, text)))


def _texts(value, field):
    if field in NOT_PRINTED:
        return
    if isinstance(value, BaseModel):
        for name, child in value:
            yield from _texts(child, name)
    elif isinstance(value, dict) and field in HEADED_TEXTS:
        for heading, text in value.items():
            yield str(heading)
            yield from filter(None, steps_of(text) or [str(text)])
    elif isinstance(value, dict):
        for key, child in value.items():
            if field in PRINTED_KEYS and not getattr(child, "name", ""):
                yield str(key).replace("-", " ").replace("_", " ")
            yield from _texts(child, "")
    elif isinstance(value, list | tuple):
        for child in value:
            yield from _texts(child, field)
    elif isinstance(value, str) and field in {*PRINTED_FIELDS, "choices"}:
        yield str(value)
