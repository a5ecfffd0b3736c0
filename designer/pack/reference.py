"""The reference: how to play, cut down to what these ships carry."""

import re
from collections.abc import Iterable, Iterator, Sequence

from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.layout.blocks import Columns, Section
from designer.layout.look import Block, Look, Piece
from designer.layout.ship.compass import ArcLayout
from designer.layout.symbols import Mount, Ring, Symbol
from designer.layout.table import Cell, Strong, Table
from designer.layout.text import Paragraph
from designer.layout.tracks import Run
from designer.pack.forces import Force
from designer.rules.arcs import Compass
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug

_UNCONFIRMED = "†"
_FIRST_STEP = re.compile(r"(?:^|(?<=[.:†]) )1 (?=[A-Z])")
_LONG = 600
_SUBHEADING = re.compile(r"(?<=[.†]) ([A-Z][\w -]{2,22}:) ")
_ARCS = {
    False: ("Solid wedges", "are the arcs that fire."),
    True: ("Open arcs", "fire, and black ones are blocked."),
}


def key_table(key: Sequence[tuple[Piece | None, str, str]]) -> Table:
    """A table of names and their rules, with a column of symbols if any has one."""
    rows: list[tuple[Cell, Cell]] = []
    for symbol, name, text in key:
        first, *more = _paragraphs(name, text)
        rows += [(small(symbol) if symbol else "", first), *(("", each) for each in more)]
    if any(symbol for symbol, _, _ in key):
        return Table("cw", (), tuple(rows))
    return Table("w", (), tuple((words,) for _, words in rows))


def _paragraphs(name: str, text: str) -> list[Paragraph]:
    """A rule after its name. A long one is broken where a sentence has a heading and a colon."""
    first, *rest = _SUBHEADING.split(text) if len(text) > _LONG else [text]
    headed = zip(rest[1::2], rest[::2], strict=True)
    return [Paragraph(first, f"{name}:" if text else name), *(Paragraph(*each) for each in headed)]


def small(symbol: Piece) -> Piece:
    """A symbol at the size that suits a key."""
    return lambda look: symbol(look._replace(symbol=min(look.symbol, 4.2)))


def reference(force: Force, look: Look) -> list[Block]:
    """The reference's rules, tables and key, for each game in a force."""
    groups: dict[tuple[GameInfo, Compass], list[Ship]] = {}
    for ship in force.afloat:  # an edition with arcs of its own is played quite differently
        groups.setdefault((ship.game, ship.compass), []).append(ship)
    return [
        Section(_title(ships[0]) if len(groups) > 1 else "", Columns(_parts(game, ships, look)))
        for (game, _), ships in groups.items()
    ]


def _title(ship: Ship) -> str:
    own = [layer.title for layer in ship.appraisal.book.layers[1:] if layer.node.get("arcs")]
    return ", ".join((ship.game.title, *own[-1:]))


def _parts(game: GameInfo, ships: Sequence[Ship], look: Look) -> list[Block]:
    found = full_game(game).reference(ships)
    unused = set(map(slug, found.unused))
    every = dict.fromkeys(rule for ship in ships for rule in ship.rules.reference.items())
    rules = [(str(name), str(text)) for name, text in every if slug(name) not in unused]
    turns = [Section(name, *_steps(text)) for name, text in rules if _is_steps(text)]
    parts: list[Block] = [
        *turns,
        Section(
            "Rules",
            *(each for rule in rules if not _is_steps(rule[1]) for each in _paragraphs(*rule)),
        ),
        *found.blocks,
        Section("Key", key_table(found.key)),
    ]
    legend: list[Block] = [
        Table("cw", (), tuple(_legend(ships[0].compass.names, found.ring, look)))
    ]
    if _UNCONFIRMED in "".join(_words(parts)):
        note = "could not be checked against the game’s own books, or is Hullbox’s choice."
        legend.append(Paragraph(note, f"{_UNCONFIRMED} Unconfirmed:"))
    return [*parts, Section("On the cards", *legend)]


def _is_steps(text: str) -> bool:
    return bool(_FIRST_STEP.search(text)) and " 2 " in text


def _steps(text: str) -> Iterator[Block]:
    """A text such as `1 Orders. 2 Move.` as a table of numbered steps, after any preamble."""
    preamble, rest = _FIRST_STEP.split(text, maxsplit=1)
    steps: list[tuple[Cell, ...]] = []
    while rest:
        following = rf"(?<=[.{_UNCONFIRMED})]) {len(steps) + 2} (?=[A-Z])"
        step, *more = re.split(following, rest, maxsplit=1)
        steps.append((Strong(str(len(steps) + 1), "accent"), step))
        rest = "".join(more)
    if preamble:
        yield Paragraph(preamble)
    yield Table("cw", (), tuple(steps))


def _legend(names: tuple[str, ...], ring: Ring | None, look: Look) -> Iterator[tuple[Cell, Cell]]:
    """How to read what every card has."""
    if len(names) > 1:
        ring = Ring(len(names), frozenset({len(names) - 1, 0}))
        yield ArcLayout(names), Paragraph("names the arcs. The bow is at the top.", "The compass")
    if ring:
        lead, text = _ARCS[look.open_arcs]
        weapon = Mount(Symbol("circle", "", ring), number=2)
        yield weapon, Paragraph(f"{text} The small number tells like systems apart.", lead)
    yield Run("example", 2, struck=1), Paragraph("is damage from an earlier battle.", "Hatching")


def _words(blocks: Iterable[object]) -> Iterator[str]:
    """All the text in these blocks or cells."""
    for each in blocks:
        if isinstance(each, str):
            yield each
        elif isinstance(each, Paragraph):
            yield from (each.lead, each.text)
        elif isinstance(each, Table):
            yield from _words(cell for cells in (each.header, *each.rows) for cell in cells)
        elif isinstance(each, Section):
            yield from _words((each.title, *each.blocks))
