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
_ALSO_KNOWN_AS = {"sky-galleons-of-mars": "sky-galleons", "fullthrust": "full-thrust"}


@cache
def _all() -> dict[str, str]:
    from importlib.metadata import entry_points  # slow, so a shipped game never asks

    return _SHIPPED | {
        slug(point.name): point.value
        for point in entry_points(group="hullbox.games")
        if slug(point.name) not in _SHIPPED
    }


def names() -> list[str]:
    """The name of every game that is installed."""
    return list(_all())


def canonical(name: object, place: Place = NOWHERE) -> str:
    """A game's name as the registry spells it."""
    key = _ALSO_KNOWN_AS.get(slug(str(name)), slug(str(name)))
    if key not in _SHIPPED and key not in _all():
        message = f"there is no game called {quoted(name)}. {suggestion(key, _all())}"
        if not nearest(key, _all()):
            message += " For a game of your own, give the path of its file."
        raise input_error(
            "unknown-game", message, place_of(name, place), fix=fixes.respell(name, _all())
        )
    return key


def spellings(name: str) -> list[str]:
    """Every name that a file can give for this game."""
    return [name, *(other for other, ours in _ALSO_KNOWN_AS.items() if ours == name)]


def load(name: object) -> "Game":
    """The game that a file or a player names."""
    return _imported(canonical(name))


def title(name: str) -> str:
    """What to call the game that has this name in the registry."""
    return _TITLES.get(name) or _imported(name).title


def each() -> Iterator["Game"]:
    """Every game, each loaded only when its turn comes."""
    yield from map(_imported, _SHIPPED)
    yield from (_imported(name) for name in _all() if name not in _SHIPPED)


@cache
def _imported(key: str) -> "Game":
    module, _, attribute = (_SHIPPED.get(key) or _all()[key]).partition(":")
    game: Game = getattr(import_module(module), attribute)
    return replace(game, name=key)


def is_shipped(name: object) -> bool:
    """Whether this is a word for one of the games that come with Hullbox."""
    return slug(str(name)) in (*_SHIPPED, *_ALSO_KNOWN_AS)


def of_file(node: Map) -> "Game":
    """The game that a `kind: game` file describes."""
    from designer.games.authored import game_of  # few runs meet one

    if is_shipped(word := node.get("game")):
        message = f"{quoted(word)} is a game that Hullbox has already. Choose another word."
        raise input_error("bad-value", message, place_of(word))
    return game_of(node)


def file_model() -> type["Rules"]:
    """The model of a game file."""
    from designer.games.authored.model import GameRules

    return GameRules
