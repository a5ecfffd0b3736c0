"""What `catalogue` says: the games, or one game's keys, systems and samples."""

from collections.abc import Iterable, Iterator, Sequence

from designer.cli.text.screen import BLANK, TextLine, table
from designer.rules.design import Design
from designer.rules.game_info import GameInfo
from designer.text.words import format_value
from designer.views.keys import Key
from designer.views.systems import Offer, SystemKind

_FIGURES = ("mass", "cost", "range")
_PRICES = (
    "Figures are for each size in turn, with its fewest arcs. "
    'Where one depends on the ship, it is for the one that "hullbox new" writes.'
)


def overview(games: Iterable[GameInfo]) -> list[TextLine]:
    """A line for each game."""
    rows = [(game.name, game.title, game.maker) for game in games]
    hint = TextLine('See "hullbox catalogue GAME".', "faint")
    return [*table("lll", ("Game", "Title", "By"), rows), hint]


def offer(found: Offer, in_force_only: bool) -> Iterator[TextLine]:
    """A game's own keys, then its systems and loadout, then the names of its files."""
    game = found.book.game
    yield TextLine(f"{game.title}, by {game.maker}" if game.maker else game.title, "heading")
    own = [key for key in found.keys if key.name not in Design.model_fields]
    keys = [key for key in own if key.allowed or not in_force_only]
    rows = [(key.name, key.takes, _default(key)) for key in keys]
    yield from _with_help(table("lll", ("Key", "Takes", "Default"), rows), keys)
    for heading, kinds in (("System", found.systems), ("Loadout", found.loadout)):
        unit = game.budget.capitalize() or "Mass"
        header = heading, "Sizes", "Arcs", unit, "Cost", "Range", "Only with", "Options"
        yield from _with_help(table("lllrrrll", header, map(_row, kinds)), kinds)
    if found.systems:
        yield TextLine(_PRICES, "faint")
    if arcs := found.book.compass.names:
        yield TextLine(f"Arcs, clockwise from the bow: {' '.join(arcs)}")
    for title, names in found.named.items():
        if names:
            yield TextLine(f"{title.capitalize()}: {', '.join(names)}")


def _default(key: Key) -> str:
    if key.required:
        return "required"
    return "" if key.default is None else format_value(key.default)


def _row(kind: SystemKind) -> tuple[str, ...]:
    options = " ".join(map(_option, kind.options))
    figures = (_by_size([getattr(form, name) for form in kind.forms]) for name in _FIGURES)
    only_with = ", ".join(kind.only_with)
    return kind.forms[0].example, kind.sizes or "", kind.arcs, *figures, only_with, options


def _by_size(values: Sequence[object]) -> str:
    values = values[:1] if len(set(values)) == 1 else values
    return " ".join(format_value(value or 0) for value in values) if any(values) else ""


def _option(key: Key) -> str:
    if key.choices:
        return "|".join(key.choices)
    return key.name if key.kind == "flag" else f"{key.name}=N"


def _with_help(
    lines: Sequence[TextLine], described: Sequence[Key | SystemKind]
) -> Iterator[TextLine]:
    """A table with each row's help beneath it, since beside it would be too wide."""
    if lines:
        header, *rows = lines
        yield header
        for row, each in zip(rows, described, strict=True):
            yield row
            if each.help:
                yield TextLine(f"      {each.help}", "faint")
        yield BLANK
