"""The registry of games. Each is a folder here, or an entry point in `hullbox.games`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from designer.files import fixes
from designer.files.tree import Map, place_of
from designer.findings import NOWHERE, Place, input_error
from designer.text.spelling import slug
from designer.text.suggestions import nearest, suggestion
from designer.text.words import quoted

if TYPE_CHECKING:
    from designer.games.game import Game
    from designer.rules.model import Rules

_TITLES = {  # for a list of the games, which should not wait for each to load
    "full-thrust": "Full Thrust",
    "talon": "Talon",
    "delta-vector": "Delta Vector",
    "starmada": "Starmada",
    "sky-galleons": "Sky Galleons",
}
_SHIPPED = {name: f"designer.games.{name.replace('-', '_')}:GAME" for name in _TITLES}
_ALIASES = {"sky-galleons-of-mars": "sky-galleons", "fullthrust": "full-thrust"}


@cache
def _import_paths() -> dict[str, str]:
    """Return the `module:attribute` of every installed game, by its name."""
    from importlib.metadata import entry_points  # slow, so a shipped game never asks

    return _SHIPPED | {
        slug(point.name): point.value
        for point in entry_points(group="hullbox.games")
        if slug(point.name) not in _SHIPPED
    }


def names() -> list[str]:
    """Return the name of every installed game."""
    return list(_import_paths())


def canonical(name: object, place: Place = NOWHERE) -> str:
    """Return a game's name as the registry spells it. Raise if there is no such game."""
    key = _ALIASES.get(slug(str(name)), slug(str(name)))
    if key not in _SHIPPED and key not in _import_paths():
        message = f"there is no game called {quoted(name)}. {suggestion(key, _import_paths())}"
        if not nearest(key, _import_paths()):
            message += " For a game of your own, give the path of its file."
        raise input_error(
            "unknown-game", message, place_of(name, place), fix=fixes.respell(name, _import_paths())
        )
    return key


def spellings(name: str) -> list[str]:
    """Return every name that a file can give for this game."""
    return [name, *(alias for alias, game in _ALIASES.items() if game == name)]


def load(name: object) -> "Game":
    """Import and return the game that a file or a player names."""
    return _import_game(canonical(name))


def title(name: str) -> str:
    """Return a game's title. A shipped game is not imported for it."""
    return _TITLES.get(name) or _import_game(name).title


def each() -> Iterator["Game"]:
    """Yield every game, importing each only when it is reached."""
    yield from map(_import_game, _SHIPPED)
    yield from (_import_game(name) for name in _import_paths() if name not in _SHIPPED)


@cache
def _import_game(key: str) -> "Game":
    module, _, attribute = (_SHIPPED.get(key) or _import_paths()[key]).partition(":")
    game: Game = getattr(import_module(module), attribute)
    return replace(game, name=key)


def is_shipped(name: object) -> bool:
    """Return whether this names one of the games that come with Hullbox."""
    return slug(str(name)) in (*_SHIPPED, *_ALIASES)


def of_file(node: Map) -> "Game":
    """Build the game that a `kind: game` file describes."""
    from designer.games.authored import game_of  # slow, and few runs need it

    word = node.get("game")
    if is_shipped(word):
        message = f"{quoted(word)} is a game that Hullbox has already. Choose another word."
        raise input_error("bad-value", message, place_of(word))
    return game_of(node)


def file_model() -> type["Rules"]:
    """Return the pydantic model of a game file."""
    from designer.games.authored.model import GameRules

    return GameRules
