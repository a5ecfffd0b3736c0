"""Other tools' files and players' posts: bytes in, Hullbox trees out; and ships in, bytes out.

This is the registry. A format is written in its own game's words, so it lives with that game, and
a game may have several.
"""

from collections.abc import Callable, Iterator

from designer import games
from designer.games.foreign import ForeignFormat, Imported, Surroundings
from designer.games.game import Game


def each() -> Iterator[tuple[Game, ForeignFormat]]:
    """Every format, with its game. A game is loaded only when its turn comes."""
    for game in games.each():
        if game.foreign:
            yield from ((game, form) for form in game.foreign())


def writable() -> Iterator[tuple[Game, ForeignFormat]]:
    """The formats that ships can be exported to."""
    return ((game, form) for game, form in each() if form.write)


def find(name: str) -> tuple[Game, ForeignFormat] | None:
    """The format to export to that goes by this name."""
    return next(((game, form) for game, form in writable() if form.name == name), None)


def read(data: bytes, file: str, around: Surroundings) -> Imported | None:
    """What these bytes hold, by the first exact format that knows them; or None if none does."""
    exact = (form for _, form in each() if not form.is_loose)
    return next(filter(None, (form.read(data, file, around) for form in exact)), None)


def read_post(data: bytes, file: str, around: Surroundings, game: Game | None) -> Imported | None:
    """The ships in a post, by whichever way of reading it leaves the least unused."""
    from designer.formats import text

    if own := text.read(data, file, around):
        return own
    loose = (form for its, form in each() if form.is_loose and game in (None, its))
    found = filter(None, (form.read(data, file, around) for form in loose))
    return min(found, key=lambda one: sum(f.rule == "unused" for f in one.remarks), default=None)


def claimants(suffix: str) -> list[Callable[[bytes], bool]]:
    """For a file in a folder with this ending, each format's test of whether it is its own."""
    return [form.claims[suffix] for _, form in each() if suffix in form.claims]
