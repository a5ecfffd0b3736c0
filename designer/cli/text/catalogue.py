"""The output of `catalogue`: the games, or one game's keys, systems and samples."""

from collections.abc import Iterable, Iterator, Sequence

from designer.cli.text.screen import BLANK, TextLine, table
from designer.rules.design import Design
from designer.rules.game_info import GameInfo
from designer.rules.keys import Key
from designer.text.words import format_value
from designer.views.systems import Offer, SystemKind

_FIGURES_NOTE = (
    "Figures are for each size in turn, with its fewest arcs. "
    'Where one depends on the ship, it is for the one that "hullbox new" writes.'
)


def overview(games: Iterable[GameInfo]) -> list[TextLine]:
    """Return a table of the games."""
    rows = [(game.name, game.title, game.maker) for game in games]
    hint = TextLine('See "hullbox catalogue GAME".', "faint")
    return [*table("lll", ("Game", "Title", "By"), rows), hint]


def offer_lines(offer: Offer, allowed_only: bool) -> Iterator[TextLine]:
    """Yield a game's own keys, then its systems and loadout, then the names of its files."""
    game = offer.book.game
    yield TextLine(f"{game.title}, by {game.maker}" if game.maker else game.title, "heading")
    game_keys = [key for key in offer.keys if key.name not in Design.model_fields]
    keys = [key for key in game_keys if key.allowed or not allowed_only]
    rows = [(key.name, key.takes, _default_text(key)) for key in keys]
    yield from _with_help(table("lll", ("Key", "Takes", "Default"), rows), keys)
    for heading, kinds in (("System", offer.systems), ("Loadout", offer.loadout)):
        unit = game.budget.capitalize() or "Mass"
        header = heading, "Sizes", "Arcs", unit, "Cost", "Range", "Only with", "Options"
        yield from _with_help(table("lllrrrll", header, map(_system_row, kinds)), kinds)
    if offer.systems:
        yield TextLine(_FIGURES_NOTE, "faint")
    if offer.book.compass.names:
        yield TextLine(f"Arcs, clockwise from the bow: {' '.join(offer.book.compass.names)}")
    for title, names in offer.named.items():
        if names:
            yield TextLine(f"{title.capitalize()}: {', '.join(names)}")


def _default_text(key: Key) -> str:
    if key.required:
        return "required"
    return "" if key.default is None else format_value(key.default)


def _system_row(kind: SystemKind) -> tuple[str, ...]:
    return (
        kind.forms[0].example,
        kind.sizes or "",
        kind.arcs,
        _by_size([form.mass for form in kind.forms]),
        _by_size([form.cost for form in kind.forms]),
        _by_size([form.range for form in kind.forms]),
        ", ".join(kind.only_with),
        " ".join(map(_option_text, kind.options)),
    )


def _by_size(values: Sequence[object]) -> str:
    """Format a figure for each size, or just once if they are all the same."""
    values = values[:1] if len(set(values)) == 1 else values
    return " ".join(format_value(value or 0) for value in values) if any(values) else ""


def _option_text(key: Key) -> str:
    if key.choices:
        return "|".join(key.choices)
    return key.name if key.kind == "flag" else f"{key.name}=N"


def _with_help(lines: Sequence[TextLine], items: Sequence[Key | SystemKind]) -> Iterator[TextLine]:
    """Yield a table with each row's help beneath it, since beside it would be too wide."""
    if lines:
        header, *rows = lines
        yield header
        for row, item in zip(rows, items, strict=True):
            yield row
            if item.help:
                yield TextLine(f"      {item.help}", "faint")
        yield BLANK
