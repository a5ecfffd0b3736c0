"""The reference: how to play, cut down to what these ships carry."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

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
from designer.text.translation import tr, tr_each, tr_name

_UNCONFIRMED = "†"
_FIRST_STEP = re.compile(r"(?:^|(?<=[.:†]) )1 (?=[A-Z])")
_LONG_RULE = 600
_SUBHEADING = re.compile(r"(?<=[.†]) ([^\W\d_a-z][\w -]{2,22}:) ")


def key_table(key: Sequence[tuple[Piece | None, str, str]]) -> Table:
    """Return a table of names and their rules, with a column of symbols if any has one."""
    rows: list[tuple[Cell, Cell]] = []
    for symbol, name, text in key:
        first, *more = _paragraphs(name, text)
        rows.append((at_key_size(symbol) if symbol else "", first))
        rows += [("", paragraph) for paragraph in more]
    if any(symbol for symbol, _, _ in key):
        return Table("cw", (), tuple(rows))
    return Table("w", (), tuple((words,) for _, words in rows))


def _paragraphs(name: str, text: str) -> list[Paragraph]:
    """Return a rule's paragraphs, led by its name. A long rule is split at its subheadings."""
    first, *rest = _SUBHEADING.split(text) if len(text) > _LONG_RULE else [text]
    paragraphs = [Paragraph(first, lead=f"{name}:" if text else name)]
    for heading, body in zip(rest[::2], rest[1::2], strict=True):
        paragraphs.append(Paragraph(body, lead=heading))
    return paragraphs


def at_key_size(symbol: Piece) -> Piece:
    """Return the symbol, shrunk to the size that suits a key."""
    return lambda look: symbol(look._replace(symbol=min(look.symbol, 4.2)))


def reference(force: Force, look: Look) -> list[Block]:
    """Return the reference's rules, tables and key, for each game in a force."""
    groups: dict[tuple[GameInfo, Compass], list[Ship]] = {}
    for ship in force.fielded_ships:  # an edition with arcs of its own is played quite differently
        groups.setdefault((ship.game, ship.compass), []).append(ship)
    return [
        Section(
            _title(ships[0]) if len(groups) > 1 else "", Columns(_game_blocks(game, ships, look))
        )
        for (game, _), ships in groups.items()
    ]


def _title(ship: Ship) -> str:
    editions = [layer.title for layer in ship.appraisal.book.layers[1:] if layer.node.get("arcs")]
    return ", ".join(map(tr_name, (ship.game.title, *editions[-1:])))


def _game_blocks(game: GameInfo, ships: Sequence[Ship], look: Look) -> list[Block]:
    game_reference = full_game(game).reference(ships)
    unused = set(map(slug, game_reference.unused))
    all_rules = dict.fromkeys(chain.from_iterable(ship.rules.reference.items() for ship in ships))
    sequences, paragraphs = [], []
    for name, text in all_rules:
        if slug(name) in unused:
            continue
        steps = steps_of(text)
        if steps:
            sequences.append(Section(tr(name), *_steps_table(*tr_each(*steps))))
        else:
            paragraphs += _paragraphs(tr(name), tr(text))
    parts: list[Block] = [
        *sequences,
        Section(tr("Rules"), *paragraphs),
        *game_reference.blocks,
        Section(tr("Key"), key_table(game_reference.key)),
    ]
    legend: list[Block] = [
        Table("cw", (), tuple(_legend(ships[0].compass, game_reference.ring, look)))
    ]
    if _UNCONFIRMED in "".join(_texts_in(parts)):
        note = tr("could not be checked against the game’s own books, or is Hullbox’s choice.")
        legend.append(Paragraph(note, f"{_UNCONFIRMED} {tr('Unconfirmed')}:"))
    return [*parts, Section(tr("On the cards"), *legend)]


def steps_of(text: str) -> list[str]:
    """Return the preamble and each step of a text such as `1 Orders. 2 Move.`, if it has steps."""
    if not (_FIRST_STEP.search(text) and " 2 " in text):
        return []
    preamble, rest = _FIRST_STEP.split(text, maxsplit=1)
    steps = [preamble.strip()]
    while rest:
        following = rf"(?<=[.{_UNCONFIRMED})]) {len(steps) + 1} (?=[A-Z])"
        step, *more = re.split(following, rest, maxsplit=1)
        steps.append(step)
        rest = "".join(more)
    return steps


def _steps_table(preamble: str, *steps: str) -> Iterator[Block]:
    if preamble:
        yield Paragraph(preamble)
    numbered = enumerate(steps, start=1)
    yield Table("cw", (), tuple((Strong(str(n), "accent"), step) for n, step in numbered))


def _legend(compass: Compass, ring: Ring | None, look: Look) -> Iterator[tuple[Cell, Cell]]:
    """Yield the rows that explain the compass, the arcs and the hatching on a card."""
    if len(compass.names) > 1:
        ring = Ring.of(compass, compass.run(-1, 2))
        yield (
            ArcLayout.of(compass),
            Paragraph(tr("names the arcs. The bow is at the top."), tr("The compass")),
        )
    if ring:
        if look.open_arcs:
            lead, text = tr_each("Open arcs", "fire, and black ones are blocked.")
        else:
            lead, text = tr_each("Solid wedges", "are the arcs that fire.")
        weapon = Mount(Symbol("circle", "", ring), number=2)
        numbers = tr("The small number tells like systems apart.")
        yield weapon, Paragraph(f"{text} {numbers}", lead)
    yield (
        Run("example", 2, struck=1),
        Paragraph(tr("is damage from an earlier battle."), tr("Hatching")),
    )


def _texts_in(blocks: Iterable[object]) -> Iterator[str]:
    """Yield all the text in these blocks or cells."""
    for block in blocks:
        if isinstance(block, str):
            yield block
        elif isinstance(block, Paragraph):
            yield from (block.lead, block.text)
        elif isinstance(block, Table):
            yield from _texts_in(chain(block.header, *block.rows))
        elif isinstance(block, Section):
            yield from _texts_in((block.title, *block.blocks))
