"""A fleet book: a title page, contents, an entry for each class, and the reference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from designer.arithmetic import Number
from designer.findings import Finding, HullboxError
from designer.fleet.ship import Ship, ship_of_design
from designer.games.game import full_game
from designer.jobs import JobRunner
from designer.layout.blocks import Section, notes_box, spaced
from designer.layout.frame import Frame, column, row
from designer.layout.look import Block, Look
from designer.layout.paper import Placement
from designer.layout.ship.portrait import Portrait, portrait
from designer.layout.table import Cell, Strong, Table
from designer.layout.text import Paragraph
from designer.layout.theme import Palette
from designer.pack import panels
from designer.pack.card_maker import CardMaker
from designer.pack.cover import MOST_SHIPS, cover
from designer.pack.forces import Force
from designer.pack.imposition import Imposer, LaidOutPanel, Side
from designer.pack.panels import Panel
from designer.pack.reference import reference
from designer.render.pdf_code import compressed
from designer.rules.appraisal import Appraisal
from designer.text.words import format_value
from designer.views.ledger import ledger

_THUMBNAIL = 15.0
_MOST_THUMBNAILS = 200  # a portrait takes a fifth of a megabyte, and is held until the end
_LEAST_BESIDE = 7  # the narrowest column beside a card, in points of type


class _Class(NamedTuple):
    """A class's entry, and what the contents and the cover show of it."""

    entry: LaidOutPanel
    palette: Palette
    portrait: Portrait | None
    name: str
    kind: str
    ships: int
    price: Number


def sides(
    force: Force, maker: CardMaker, imposer: Imposer, crew: JobRunner, compress: bool
) -> list[Side]:
    """Return every page of a force's book.

    All of the entries wait for the contents, which come first and give their pages. With
    `compress`, they wait as compressed PDF code, so that a long book fits in memory.
    """
    look = maker.look._replace(
        type=maker.look.type + 1, small=maker.look.small + 1, gap=maker.look.gap + 0.8
    )
    plain, imposer = imposer, replace(imposer, look=look)
    sisters = _sisters(force)
    designs = Force(list(map(ship_of_design, sisters)))
    portrayed = _portrayed(designs.ships)

    classes = []
    refusals: list[Finding] = []
    for ship in designs.ships:
        own = sisters[ship.appraisal]
        try:
            made = _class(ship, own if force.fleet else [], force, maker, imposer)
        except HullboxError as error:
            refusals += error.findings
            continue
        if ship.appraisal not in portrayed:
            made = made._replace(portrait=None)
        if compress:
            strips = [compressed(strip, made.palette) for strip in made.entry.strips]
            made = made._replace(entry=made.entry._replace(strips=strips))
        classes.append(made)
        crew.advance(sum(not each.destroyed for each in own))
    if refusals:
        raise HullboxError(dict.fromkeys(refusals))
    body: list[Side] = []
    for each in classes:
        replace(imposer, palette=each.palette).flow(body, [each.entry])
    starts = [index for index, side in enumerate(body) for _ in side.bookmarks]
    if classes:
        starts.append(len(body))
        rules = Panel("Reference", force.name, reference(designs, maker.look))
        body += plain.flow([], [plain.set(rules)])

    def front(first: int) -> list[Side]:
        pages = [first + start for start in starts]
        held = [_contents(force, classes, pages)]
        held += (
            [replace(panels.roster(force, force.fleet), title="Order of battle")]
            if force.fleet
            else []
        )
        return imposer.flow([], [imposer.set(panel) for panel in held])

    dearest = sorted(classes, key=lambda each: -each.price)
    art = cover(
        force, [each.portrait for each in dearest if each.portrait], imposer.room, maker.look
    )
    title = Side([Placement(imposer.margin, imposer.margin, art, imposer.palette)], is_cover=True)
    return [title, *front(2 + len(front(0))), *body]


def _sisters(force: Force) -> dict[Appraisal, list[Ship]]:
    """The ships of each class, in the roster's order, and then any class that has none."""
    sisters: dict[Appraisal, list[Ship]] = {}
    for ship in force.ships:
        sisters.setdefault(ship.appraisal, []).append(ship)
    for design in force.fleet.designs if force.fleet else ():
        sisters.setdefault(design, [])
    return sisters


def _portrayed(classes: Sequence[Ship]) -> set[Appraisal]:
    """The classes whose portraits are kept. A very long book has only those on its cover."""
    if len(classes) > _MOST_THUMBNAILS:
        classes = sorted(classes, key=lambda ship: -ship.price)[:MOST_SHIPS]
    return {ship.appraisal for ship in classes}


def _class(
    ship: Ship, sisters: Sequence[Ship], force: Force, maker: CardMaker, imposer: Imposer
) -> _Class:
    """The class of a ship that has no name or damage."""
    card = replace(maker.card(ship, force, with_notes=False), unnamed=False)
    cards = maker.fit(ship, card, imposer.room._replace(height=imposer.room.height - 14)).frames
    name, kind = str(ship.design.name), _kind(ship)
    note = " · ".join(filter(None, (kind, f"{format_value(ship.price)} {ship.currency}")))
    entry = Panel(f"{name} class", note, [_Entry(cards, list(_particulars(ship, sisters)))])
    return _Class(
        entry=imposer.set(entry),
        palette=maker.palette(force.colour(ship)),
        portrait=portrait(cards[0]),
        name=name,
        kind=kind,
        ships=len(sisters),
        price=ship.price,
    )


def _contents(force: Force, classes: Sequence[_Class], pages: Sequence[int]) -> Panel:
    rows: list[tuple[Cell, ...]] = [
        (
            partial(_thumbnail, each.portrait) if len(classes) <= _MOST_THUMBNAILS else "",
            Strong(each.name),
            each.kind,
            str(each.ships or ""),
            format_value(each.price),
            Strong(str(page), "accent"),
        )
        for each, page in zip(classes, pages, strict=False)
    ]
    rows += [
        ("", Strong("Reference"), "", "", "", Strong(str(page), "accent")) for page in pages[-1:]
    ]
    header = "", "Class", "Type", "Ships" if force.fleet else "", "Cost", "Page"
    blocks = [Table("cwwccr", header, tuple(rows)) if rows else Paragraph("No classes yet.")]
    return Panel("Contents", force.name, blocks)


def _thumbnail(ship: Portrait | None, look: Look) -> Frame:
    return (
        ship.scaled(min(_THUMBNAIL / ship.length, _THUMBNAIL / 2 / ship.half))
        if ship
        else Frame(0, 0)
    )


def _kind(ship: Ship) -> str:
    kind = str(ship.design.type) or full_game(ship.game).face(ship).type
    return kind[:1].upper() + kind[1:]


def _particulars(ship: Ship, sisters: Sequence[Ship]) -> Iterator[Block]:
    if ship.design.notes:
        yield Paragraph(str(ship.design.notes))
    yield _fittings(ship)
    if sisters:
        names = (f"{s.id} {s.name}{' (lost)' if s.destroyed else ''}" for s in sisters)
        yield Section("Ships of the class", Paragraph(", ".join(names) + "."))


def _fittings(ship: Ship) -> Table:
    """The ledger, with a column for mass if the game weighs its ships."""
    rows = [("Fittings", ship.game.budget, ship.game.currency)]
    totals = set()
    for item, mass, cost, *_, is_total in ledger(ship.appraisal, ship.loadout_ledger):
        rows.append((item, "" if mass is None else format_value(mass), format_value(cost)))
        if is_total:
            totals.add(rows[-1])
    step = 2 if ship.appraisal.survey.limit is None else 1  # which leaves out the middle column
    cells = (tuple(map(Strong, row[::step])) if row in totals else row[::step] for row in rows[1:])
    return Table("wrr"[::step], rows[0][::step], tuple(cells))


@dataclass(frozen=True)
class _Entry:
    """A class's card with its particulars beside it, and under it if they run on."""

    cards: Sequence[Frame]
    blocks: Sequence[Block]

    def least(self, look: Look) -> float:
        return self.cards[0].width

    def set(self, width: float, look: Look) -> list[Frame]:
        card, *more = self.cards
        gutter, gap = 3.5 * look.gap, 2 * look.gap
        room = width - card.width - gutter
        if more or room < max(
            _LEAST_BESIDE * look.type, *(block.least(look) for block in self.blocks)
        ):
            return spaced(
                [*([each] for each in self.cards), *(b.set(width, look) for b in self.blocks)], gap
            )
        strips = spaced((block.set(room, look) for block in self.blocks), gap)
        beside: list[Frame] = []
        while strips and sum(strip.height for strip in (*beside, strips[0])) <= look.tallest:
            beside.append(strips.pop(0))
        if not strips and (spare := card.height - column(beside).height - gap) > 14:
            beside += [Frame(room, gap), notes_box(room, spare, look)]
        rest = [Frame(width, strip.height, ((card.width + gutter, 0, strip),)) for strip in strips]
        return [row((card, column(beside)), gutter, 0), *rest]
