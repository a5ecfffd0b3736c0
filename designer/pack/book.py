"""A fleet book: a title page, contents, background, the classes, house systems and reference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from designer.arithmetic import Number
from designer.findings import Finding, HullboxError
from designer.fleet.ship import Ship, ship_of_design
from designer.games.game import full_game
from designer.jobs import JobRunner
from designer.layout.blocks import Columns, Section, join_with_gaps, notes_box
from designer.layout.frame import Frame, column, row
from designer.layout.look import Block, Look
from designer.layout.paper import Placement
from designer.layout.prose import NARROWEST, Prose
from designer.layout.ship.portrait import Portrait, extract_portrait
from designer.layout.table import Cell, Strong, Table
from designer.layout.text import Paragraph
from designer.layout.theme import Palette
from designer.pack import panels
from designer.pack.card_maker import CardMaker
from designer.pack.cover import MOST_SHIPS, cover
from designer.pack.forces import Force
from designer.pack.house_systems import house_sections
from designer.pack.imposition import Imposer, LaidOutPanel, Side
from designer.pack.legibility import background_warnings
from designer.pack.panels import Panel
from designer.pack.reference import reference
from designer.render.pdf_code import compress_frame
from designer.rules.appraisal import Appraisal
from designer.text.markdown import parse_markdown
from designer.text.translation import tr, tr_each, tr_number
from designer.text.words import capitalised
from designer.views.ledger import ledger

_THUMBNAIL = 15.0
_MOST_THUMBNAILS = 200  # a portrait takes a fifth of a megabyte, and is held until the end
_MIN_SIDE_COLUMN = 7  # the narrowest column beside a card, in multiples of the type size
_LEAST_OPENING = 4  # the least room under a card in which its background begins, in the same unit

_Row = tuple[Cell, ...]  # of the contents, without its page


class _Class(NamedTuple):
    """A class's laid-out entry, and the details that the contents and the cover need."""

    entry: LaidOutPanel
    palette: Palette
    portrait: Portrait | None
    name: str
    kind: str
    ships: int
    price: Number


def sides(
    force: Force, maker: CardMaker, imposer: Imposer, runner: JobRunner, compress: bool
) -> list[Side]:
    """Return every page of a force's book.

    All of the entries wait for the contents, which come first and give their pages. With
    `compress`, they wait as compressed PDF code, so that a long book fits in memory.
    """
    look = maker.look._replace(
        type=maker.look.type + 1, small=maker.look.small + 1, gap=maker.look.gap + 0.8
    )
    reference_imposer = imposer  # the reference keeps the smaller type
    imposer = replace(imposer, look=look)
    ships_by_class = _ships_by_class(force)
    designs = Force(list(map(ship_of_design, ships_by_class)))
    with_portraits = _classes_with_portraits(designs.ships)

    classes = []
    errors: list[Finding] = []
    for ship in designs.ships:
        sisters = ships_by_class[ship.appraisal]
        try:
            ship_class = _lay_out_class(ship, sisters if force.fleet else [], force, maker, imposer)
        except HullboxError as error:
            errors += error.findings
            continue
        if ship.appraisal not in with_portraits:
            ship_class = ship_class._replace(portrait=None)
        if compress:
            strips = [
                compress_frame(strip, ship_class.palette) for strip in ship_class.entry.strips
            ]
            ship_class = ship_class._replace(entry=ship_class.entry._replace(strips=strips))
        classes.append(ship_class)
        runner.advance(sum(sister.is_fielded for sister in sisters))
    if errors:
        raise HullboxError(dict.fromkeys(errors))
    maker.warn(background_warnings(force, look.fonts))

    body, rows = _body(force, classes, imposer)
    starts = []  # the index in `body` of each row's first page
    for index, side in enumerate(body):
        starts += [index] * len(side.bookmarks)
    if classes:
        starts.append(len(body))
        rules = Panel(tr("Reference"), force.name, reference(designs, maker.look))
        body += reference_imposer.flow([], [reference_imposer.lay_out(rules)])
        rows.append(_part_row(rules))

    def front_matter(first_body_page: int) -> list[Side]:
        front = [_contents(force, rows, [first_body_page + start for start in starts])]
        if force.fleet:
            front.append(replace(panels.roster(force.fleet), title=tr("Order of battle")))
        return imposer.flow([], [imposer.lay_out(panel) for panel in front])

    by_price = sorted(classes, key=lambda ship_class: -ship_class.price)
    portraits = [ship_class.portrait for ship_class in by_price if ship_class.portrait]
    art = cover(force, portraits, imposer.room, maker.look)
    title = Side([Placement(imposer.margin, imposer.margin, art, imposer.palette)], is_cover=True)
    # The page numbers in the contents depend on its own length, so it is laid out twice.
    front_length = len(front_matter(first_body_page=0))
    return [title, *front_matter(first_body_page=2 + front_length), *body]


def _body(
    force: Force, classes: Sequence[_Class], imposer: Imposer
) -> tuple[list[Side], list[_Row]]:
    """Return the pages between the contents and the reference, and a row for each part of them."""
    body: list[Side] = []
    rows: list[_Row] = []
    background = parse_markdown(force.fleet.background if force.fleet else "")
    story = imposer.lay_out(Panel(tr("Background"), "", [Prose(background)]))
    if story.strips:
        imposer.flow(body, [story])
        rows.append(_part_row(story.panel))
    for ship_class in classes:
        _add_panel(body, ship_class.entry, replace(imposer, palette=ship_class.palette))
        rows.append(_class_row(ship_class, with_portrait=len(classes) <= _MOST_THUMBNAILS))
    house_systems = house_sections(force)
    if house_systems:
        catalogue = Panel(
            tr("House systems"), "", [Columns(list(map(_Unbroken, house_systems)), spacing=2)]
        )
        _add_panel(body, imposer.lay_out(catalogue), imposer)
        rows.append(_part_row(catalogue))
    return body, rows


def _add_panel(body: list[Side], panel: LaidOutPanel, imposer: Imposer) -> None:
    """Add a panel. A long one starts a new page, since its columns are cut to fill one."""
    if len(panel.strips) > 1:
        body += imposer.flow([], [panel])
    else:
        imposer.flow(body, [panel])


def _ships_by_class(force: Force) -> dict[Appraisal, list[Ship]]:
    sisters: dict[Appraisal, list[Ship]] = {design: [] for design in force.classes}
    for ship in force.ships:
        sisters[ship.appraisal].append(ship)
    return sisters


def _classes_with_portraits(classes: Sequence[Ship]) -> set[Appraisal]:
    """Return the classes whose portraits are kept. A very long book keeps only the cover's."""
    if len(classes) > _MOST_THUMBNAILS:
        classes = sorted(classes, key=lambda ship: -ship.price)[:MOST_SHIPS]
    return {ship.appraisal for ship in classes}


def _lay_out_class(
    ship: Ship, sisters: Sequence[Ship], force: Force, maker: CardMaker, imposer: Imposer
) -> _Class:
    """Lay out a class's entry. `ship` stands for the class, and has no name or damage."""
    card = replace(maker.card(ship, force, with_notes=False), unnamed=False)
    cards = maker.fit(ship, card, imposer.room._replace(height=imposer.room.height - 14)).frames
    name, kind = str(ship.design.name), _type_name(ship)
    note = " · ".join(filter(None, (kind, f"{tr_number(ship.price)} {tr(ship.currency)}")))
    background = Prose(parse_markdown(str(ship.design.background)))
    block = _Entry(cards, list(_details(ship, sisters)), background)
    entry = Panel(tr("{name} class", name=name), note, [block])
    return _Class(
        entry=imposer.lay_out(entry),
        palette=maker.palette(force.colour(ship)),
        portrait=extract_portrait(cards[0]),
        name=name,
        kind=kind,
        ships=len(sisters),
        price=ship.price,
    )


def _contents(force: Force, rows: Sequence[_Row], pages: Sequence[int]) -> Panel:
    """Return the contents, given the page number of each row."""
    if not rows:
        return Panel(tr("Contents"), force.name, [Paragraph(tr("No classes yet."))])
    numbered = (
        (*cells, Strong(str(page), "accent")) for cells, page in zip(rows, pages, strict=True)
    )
    header = tr_each("", "Class", "Type", "Ships" if force.fleet else "", "Cost", "Page")
    return Panel(tr("Contents"), force.name, [Table("cwwccr", header, tuple(numbered))])


def _class_row(ship_class: _Class, with_portrait: bool) -> _Row:
    return (
        partial(_thumbnail, ship_class.portrait) if with_portrait else "",
        Strong(ship_class.name),
        ship_class.kind,
        str(ship_class.ships or ""),
        tr_number(ship_class.price),
    )


def _part_row(panel: Panel) -> _Row:
    return "", Strong(panel.title), "", "", ""


def _thumbnail(ship: Portrait | None, look: Look) -> Frame:
    if not ship:
        return Frame(0, 0)
    return ship.scaled(min(_THUMBNAIL / ship.length, _THUMBNAIL / 2 / ship.half_width))


def _type_name(ship: Ship) -> str:
    kind = tr(ship.design.type or full_game(ship.game).face(ship).type)
    return capitalised(kind)


def _details(ship: Ship, sisters: Sequence[Ship]) -> Iterator[Block]:
    if ship.design.notes:
        yield Paragraph(str(ship.design.notes))
    yield _ledger_table(ship)
    if sisters:
        lost = f" ({tr('lost')})"
        names = (f"{s.id} {s.name}{lost if s.destroyed else ''}" for s in sisters)
        yield Section(tr("Ships of the class"), Paragraph(", ".join(names) + "."))


def _ledger_table(ship: Ship) -> Table:
    """Return the ledger as a table, with a column for mass if the game weighs its ships."""
    step = 2 if ship.appraisal.survey.limit is None else 1  # 2 skips the middle column, for mass
    rows = []
    totals = set()
    for line in ledger(ship.appraisal, ship.loadout_ledger):
        mass = "" if line.mass is None else tr_number(line.mass)
        rows.append((tr(line.item), mass, tr_number(line.cost)))
        if line.is_total:
            totals.add(rows[-1])
    cells = (tuple(map(Strong, row[::step])) if row in totals else row[::step] for row in rows)
    header = tr_each("Fittings", ship.game.budget, ship.game.currency)
    return Table("wrr"[::step], header[::step], tuple(cells))


@dataclass(frozen=True)
class _Unbroken:
    """A block that keeps to one column, unless it is taller than that."""

    block: Block

    def least(self, look: Look) -> float:
        return self.block.least(look)

    def set(self, width: float, look: Look) -> list[Frame]:
        strips = self.block.set(width, look)
        whole = column(strips)
        return [whole] if strips and whole.height <= look.tallest else strips


@dataclass(frozen=True)
class _Entry:
    """A class's card with its details beside it, or under it if there is no room.

    Its background goes beside the card too if all of it fits there, and otherwise comes last.
    """

    cards: Sequence[Frame]
    blocks: Sequence[Block]
    background: Prose

    def least(self, look: Look) -> float:
        return self.cards[0].width

    def set(self, width: float, look: Look) -> list[Frame]:
        card, *more = self.cards
        gutter, gap = 3.5 * look.gap, 2 * look.gap
        room = width - card.width - gutter
        least_widths = (block.least(look) for block in self.blocks)
        if more or room < max(_MIN_SIDE_COLUMN * look.type, *least_widths):
            cards = [[frame] for frame in self.cards]
            details = [block.set(width, look) for block in self.blocks]
            return self._with_background(join_with_gaps(cards + details, gap), width, look)
        strips = join_with_gaps((block.set(room, look) for block in self.blocks), gap)
        beside: list[Frame] = []
        while strips and sum(strip.height for strip in (*beside, strips[0])) <= look.tallest:
            beside.append(strips.pop(0))
        spare = card.height - column(beside).height - gap
        story = column(self.background.set(room, look))
        is_story_beside = not strips and room >= NARROWEST * look.type and story.height <= spare
        if is_story_beside and story.height:
            beside = [story, Frame(room, gap), *beside]
            spare -= story.height + gap
        if not strips and spare > 14:
            beside += [Frame(room, gap), notes_box(room, spare, look)]
        rest = [Frame(width, strip.height, ((card.width + gutter, 0, strip),)) for strip in strips]
        strips = [row((card, column(beside)), gap=gutter, align=0), *rest]
        return strips if is_story_beside else self._with_background(strips, width, look)

    def _with_background(self, strips: list[Frame], width: float, look: Look) -> list[Frame]:
        """Add the background, whose first columns fill what the strips leave of their last page."""
        gap, used = 2 * look.gap, 0.0
        for strip in strips:
            used = used + strip.height if used + strip.height <= look.tallest else strip.height
        look = look._replace(tallest=look.tallest - gap)
        if look.tallest - used > _LEAST_OPENING * look.type:
            look = look._replace(opening=look.tallest - used)
        return join_with_gaps([strips, self.background.set(width, look)], gap)
