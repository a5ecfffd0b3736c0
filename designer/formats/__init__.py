"""The registry of formats: other tools' files, and players' posts.

A reader turns bytes into Hullbox trees, and a writer turns ships into bytes. Each is imported when
it is first called, because most commands use none of them.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from designer import games
from designer.formats.base import Dialect, ForeignFormat, ImportContext, Imported
from designer.rules.game_info import GameInfo


def _lazy(module: str, function: str) -> Callable[..., Any]:
    """Return a stand-in for a function of this package, which imports it when it is called."""

    def call(*arguments: object) -> Any:
        return getattr(import_module(f"{__name__}.{module}"), function)(*arguments)

    return call


_read_hullbox_text = _lazy("hullbox_text", "read")

# Files are offered to these in order.
FORMATS = (
    ForeignFormat(
        name="fleet-manager",
        read=_lazy("fleet_manager.reader", "read"),
        detectors=dict.fromkeys(
            (".ftdesign", ".ftfleet", ".ftcampaign", ".ftbackup"), lambda _: True
        ),
    ),
    ForeignFormat(
        name="ftship",
        suffix=".json",
        title="Another designer’s file",
        use="for ftShipBuilder",
        read=_lazy("ftship.reader", "read"),
        write=_lazy("ftship.writer", "write"),
        export_warnings=_lazy("ftship.export_warnings", "export_warnings"),
        detectors=dict.fromkeys((".txt", ".url"), _lazy("ftship.links", "has_codes")),
    ),
    ForeignFormat(
        name="list",
        read=_lazy("full_thrust_posts.reader", "read"),
        is_post=True,
        dialect=Dialect(
            _lazy("full_thrust_posts.dialect", "read_phrase"),
            _lazy("full_thrust_posts.dialect", "fill_gaps"),
        ),
    ),
    ForeignFormat(
        name="drake",
        suffix=".txt",
        title="Drake notation",
        use="for Starmada’s forum",
        read=_lazy("drake.reader", "read"),
        write=_lazy("drake.writer", "write"),
        export_warnings=_lazy("drake.writer", "export_warnings"),
        is_post=True,
    ),
)
WRITABLE = {form.name: form for form in FORMATS if form.write}


def game_of(form: ForeignFormat) -> GameInfo:
    """Return the game whose ships a format holds."""
    return next(game for game in games.each() if form.name in game.foreign)


def dialect_of(game: GameInfo) -> Dialect | None:
    """Return the words of a game's players, if any format knows them."""
    dialects = (form.dialect for form in FORMATS if form.name in game.foreign)
    return next(filter(None, dialects), None)


def writable_for(game: str) -> list[ForeignFormat]:
    """Return the formats that the ships of the game with this name can be written in."""
    names = games.load(game).foreign if games.is_shipped(game) else ()
    return [WRITABLE[name] for name in names if name in WRITABLE]


def read(data: bytes, file: str, context: ImportContext) -> Imported | None:
    """Read another tool's file. Return None if it is in none of their formats."""
    for form in FORMATS:
        if not form.is_post:
            imported = form.read(data, file, context)
            if imported:
                return imported
    return None


def read_post(
    data: bytes, file: str, context: ImportContext, game: GameInfo | None
) -> Imported | None:
    """Read a post in whichever format leaves the least unused. Return None if it has no ship."""
    own_text: Imported | None = _read_hullbox_text(data, file, context)
    if own_text:
        return own_text
    results = []
    for form in FORMATS:
        if form.is_post and (game is None or form.name in game.foreign):
            results.append(form.read(data, file, context))
    return min(filter(None, results), key=_count_unused, default=None)


def _count_unused(imported: Imported) -> int:
    return sum(warning.rule == "unused" for warning in imported.warnings)


def detectors(suffix: str) -> list[Callable[[bytes], bool]]:
    """Return the tests of whether a file with this suffix, found in a folder, is another tool's."""
    return [form.detectors[suffix] for form in FORMATS if suffix in form.detectors]
