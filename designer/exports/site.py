"""Fleets as a static site to read and to play from: one page, with its PDFs and SVGs."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from designer.exports.legality_notices import as_comment, force_verdict
from designer.exports.printing import PdfOrder, make_pdfs
from designer.exports.sources import Sources
from designer.files import writing
from designer.files.file_names import FileNames
from designer.files.output import Output
from designer.findings import Argument, Finding, HullboxError, errors_among
from designer.fleet.boxes import BoxId, as_drawn, boxes_by_name
from designer.fleet.damage_records import damage_key
from designer.fleet.part_names import box_names
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.jobs import JobRunner
from designer.layout import tracks
from designer.layout.blocks import Beside, Columns, Flow, Section, labelled
from designer.layout.fonts import Fonts
from designer.layout.frame import Frame, TooNarrowError, column, flatten, padded
from designer.layout.illustration import Illustration
from designer.layout.look import Block
from designer.layout.table import Cell, Strong, Table
from designer.layout.text import Paragraph
from designer.pack.card_maker import ROOM, CardMaker, CardOptions
from designer.pack.forces import Force
from designer.pack.illustrations import illustrations
from designer.pack.options import PrintOptions
from designer.pack.pages import Printer
from designer.pack.reference import reference
from designer.render.html import Chapter, Drawing, Phrase, ShipRecord, TextTable, Topic, page
from designer.render.pdf import pdf
from designer.render.svg import svg
from designer.text.words import format_value, join_words, plural
from designer.views.ledger import ledger
from designer.views.portable import fleet_data
from designer.views.privacy import omissions_comment, remove_unshown_notes
from designer.views.roster import class_of, remarks, total

_COLUMN = 75.0  # millimetres of drawing that a phone shows at a readable size
_EDGE = 0.5  # keeps the outer half of a stroke inside a drawing


class _Download(NamedTuple):
    """A fleet's file in pieces for the page's script, and what it lacks of the player's own."""

    pieces: dict[str, object] | None = None
    omitted: Sequence[str] = ()


class _Listing(NamedTuple):
    """A ship's place on the page, and its cards by their paths."""

    ship: Ship
    force: Force
    anchor: str
    cards: Mapping[str, Drawing]


def site(
    forces: Sequence[Force],
    maker: CardMaker,
    crew: JobRunner,
    sources: Sources,
    omitted_from: Callable[[Force], list[str]],
    private: bool,
) -> Iterator[Output]:
    """The site's files: an SVG for each card, the page, and a PDF for each fleet.

    `omitted_from` says what a force has lost by being published. A `private` site loses nothing.
    """
    drawing, listing, printing = map(crew.portion, (0.4, 0.2, 0.4))
    names = FileNames()
    stems = {force: names.claim(force.name) for force in forces}
    downloads = {force: _download(force, omitted_from(force), private) for force in forces}
    # In this order, the page is on the disk before the PDFs need its memory.
    yield from _cards_and_page(stems, downloads, maker, sources, drawing, listing)
    yield from _packs(stems, maker, sources, printing)


def _packs(
    stems: Mapping[Force, str], maker: CardMaker, sources: Sources, crew: JobRunner
) -> Iterator[Output]:
    own = {field.name: getattr(maker.options, field.name) for field in fields(CardOptions)}
    options = PrintOptions(**own)
    orders = [PdfOrder(force.name, [force], options) for force in stems]
    packs = make_pdfs(_pack, orders, maker, crew)
    for (force, stem), data in zip(stems.items(), packs, strict=True):
        yield Output(f"{stem}.pdf", data, sources.of_forces(force))


def _pack(maker: CardMaker, order: PdfOrder) -> bytes:
    printer = Printer(order.options, maker.workspace, maker=maker)
    try:
        return pdf(printer.pages(order.forces), order.name, maker.look.fonts)
    except HullboxError as error:
        raise HullboxError(map(_without_print_options, error.findings)) from None


def _cards_and_page(
    stems: Mapping[Force, str],
    downloads: Mapping[Force, _Download],
    maker: CardMaker,
    sources: Sources,
    drawing: JobRunner,
    listing: JobRunner,
) -> Iterator[Output]:
    forces = list(stems)
    ship_sources = sources.by_ship(forces)
    cards: dict[Ship, dict[str, Drawing]] = defaultdict(dict)
    draw = partial(_file_and_drawing, maker.look.fonts)
    drawn = illustrations(forces, maker, FileNames(), draw, crew=drawing, weight=2)
    for stem, ship, (data, card) in drawn:
        path = f"cards/{stem}.svg"
        cards[ship][path] = card
        yield Output(path, data, ship_sources[ship])

    listings = []
    for force, stem in stems.items():
        for number, ship in enumerate(force.ships, start=1):
            listings.append(_Listing(ship, force, anchor=f"{stem}.{number}", cards=cards[ship]))
    sheets = defaultdict(list)
    for each, sheet in zip(listings, listing.map(partial(_sheet, maker), listings), strict=True):
        sheets[each.force].append(sheet)
        if not each.ship.destroyed:
            listing.advance()

    chapters = []
    for force, stem in stems.items():
        chapters.append(_chapter(stem, force, sheets[force], downloads[force], maker))
    if chapters:
        title = " · ".join(force.name for force in forces) if len(forces) < 4 else "Fleets"
        yield Output("index.html", page(title, chapters), sources.of_forces(*forces))


def _file_and_drawing(fonts: Fonts, card: Illustration) -> tuple[bytes, Drawing]:
    return svg(card, fonts).encode(), Drawing.of(card, fonts)


def _without_print_options(finding: Finding) -> Finding:
    """A refusal of a fleet's PDF, with advice that an export can follow."""
    if not (finding.argument and finding.argument.name == "bleed"):
        return finding
    message = "a card of this size does not fit the paper of the site's PDF. Use a smaller card."
    return replace(finding, message=message, argument=Argument("card", "auto"))


def _chapter(
    stem: str, force: Force, sheets: Sequence[ShipRecord], download: _Download, maker: CardMaker
) -> Chapter:
    fleet, artist = force.fleet, _Artist(stem, maker, force)
    strength = (
        (fleet.player, fleet.side, total(fleet)) if fleet else (plural(len(sheets), "design"),)
    )
    return Chapter(
        stem=stem,
        name=force.name,
        owner=force.owner,
        facts=list(filter(None, (*strength, force_verdict(force), *force.rules_in_force()))),
        notes=fleet.notes if fleet else "",
        faults=[error.message for error in errors_among(fleet.findings)] if fleet else [],
        colour=artist.palette.accent,
        is_fleet=fleet is not None,
        sheets=sheets,
        reference=list(_topics(reference(force, maker.look), artist)),
        record=_record(stem, force, sheets, download),
    )


class _Artist:
    """Draws what is not a card, giving each drawing a key of its own on the page."""

    def __init__(self, stem: str, maker: CardMaker, force: Force) -> None:
        self.look, self.palette = maker.look._replace(wrap=True), maker.palette(force.colour())
        self.stem, self.keys = stem, (f"{stem}//{number}" for number in count())

    def drawing(self, frame: Frame, title: str) -> Drawing:
        framed = padded(frame, frame.width + 2 * _EDGE, frame.height + 2 * _EDGE)
        words = " ".join(label.text for _, _, label in flatten(frame).labels)
        return Drawing.of(
            Illustration(framed, self.palette, title, words, next(self.keys)), self.look.fonts
        )

    def drawn(self, block: Block, title: str, width: float = _COLUMN) -> Drawing | None:
        try:
            strips = block.set(max(width, block.least(self.look)), self.look)
        except TooNarrowError:
            strips = block.set(ROOM.width, self.look)
        return self.drawing(column(strips), title) if strips else None


def _sheet(maker: CardMaker, listing: _Listing) -> ShipRecord:
    ship, force, anchor, cards = listing
    artist = _Artist(anchor, maker, force)
    return ShipRecord(
        anchor=artist.stem,
        badge=ship.id,
        name=ship.title,
        kind=class_of(ship),
        remarks=remarks(ship),
        cost=format_value(ship.cost),
        cards=cards,
        tracks=_tracks(ship, list(cards.values()), artist) if cards else None,
        ledger=_ledger(ship),
    )


def _boxes(drawings: Iterable[Drawing | None]) -> list[str]:
    return [name for each in drawings if each for name in each.boxes]


def _tracks(ship: Ship, cards: Sequence[Drawing], artist: _Artist) -> Drawing | None:
    """Boxes that the card lacks: the pack's strips, and whatever is written in on paper."""
    title, width = f"More boxes for {ship.title}", cards[0].width - 3
    on_card = set(_boxes(cards))
    strips = Section("", *full_game(ship.game).strips(ship))
    extra = not on_card.issuperset(_boxes([artist.drawn(strips, title, width)]))
    unboxed = [
        labelled(tracks.Run(name, times, struck=ship.damage.marks("out", name)), name)
        for name, times in ship.appraisal.survey.outs.items()
        if f"{name}-1" not in on_card
    ]
    blocks = [strips] if extra else []
    if unboxed:
        blocks.append(Section("Out", Flow(unboxed, space=2)))
    return artist.drawn(Section("", *blocks), title, width)


def _ledger(ship: Ship) -> TextTable:
    weighed = ship.appraisal.survey.limit is not None
    rows = []
    for row in ledger(ship.appraisal, ship.loadout_ledger):
        item = Phrase(lead=row.item) if row.is_total else Phrase(row.item)
        mass = [Phrase(format_value(row.mass or ""))] if weighed else []
        rows.append([item, *mass, Phrase(format_value(row.cost)), Phrase(row.working, aside=True)])
    if weighed:
        return TextTable("wrrw", ["Item", ship.game.budget.capitalize(), "Cost", "Working"], rows)
    return TextTable("wrw", ["Item", "Cost", "Working"], rows)


def _topics(games: Iterable[Block], artist: _Artist) -> Iterator[Topic]:
    """The reference as text that reflows. Each part names its game, if there are several."""
    for game in games:
        assert isinstance(game, Section)
        for part in _parts(game.blocks, "Reference", artist):
            topic = part if isinstance(part, Topic) else Topic("", [part])
            yield Topic(" · ".join(filter(None, (game.title, topic.title))), topic.parts)


def _parts(
    blocks: Iterable[Block], title: str, artist: _Artist
) -> Iterator[Phrase | TextTable | Drawing | Topic]:
    for block in blocks:
        if isinstance(block, Columns | Beside):
            yield from _parts(block.blocks, title, artist)
        elif isinstance(block, Section):
            if parts := list(_parts(block.blocks, block.title or title, artist)):
                yield Topic(block.title, parts)
        elif isinstance(block, Paragraph):
            yield Phrase(block.text, block.lead, block.aside)
        elif isinstance(block, Table):
            if rows := [[_cell(cell, artist) for cell in row] for row in block.rows]:
                yield TextTable(block.columns, block.header, rows)
        elif drawing := artist.drawn(block, title):
            yield drawing


def _cell(cell: Cell, artist: _Artist) -> Phrase | Drawing:
    if isinstance(cell, Strong):
        return Phrase(lead=cell.text)
    if isinstance(cell, Paragraph):
        return Phrase(cell.text, cell.lead)
    return Phrase(cell) if isinstance(cell, str) else artist.drawing(cell(artist.look), "Symbol")


def _record(
    stem: str, force: Force, sheets: Sequence[ShipRecord], download: _Download
) -> dict[str, object]:
    """What the script needs to turn marks into damage, and damage into a fleet file."""
    record = {
        "file": download.pieces,
        "ships": [
            {
                "damage": _marks(ship),
                "accounts": _accounts(ship, _boxes([*sheet.cards.values(), sheet.tracks])),
                "title": ship.title,
            }
            for ship, sheet in zip(force.ships, sheets, strict=True)
        ],
    }
    # Marks are changes to this very fleet. One exported again with them in it must start afresh.
    digest = sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:16]
    omitted = join_words(download.omitted, "and") if download.omitted else ""
    return {"key": f"hullbox:{stem}:{digest}", "omitted": omitted, **record}


def _download(force: Force, omitted: Sequence[str], private: bool) -> _Download:
    """The fleet as YAML in pieces, so that the script has only each `damage` to write."""
    fleet = force.fleet
    if fleet is None:
        return _Download()
    data = fleet_data(fleet, None)
    lacks = list(omitted)
    if not private and remove_unshown_notes(data, fleet):
        lacks.append("unprinted notes")
    entries = [{k: v for k, v in ship.items() if k != "damage"} for ship in data.pop("ships")]
    comments = omissions_comment(lacks) + as_comment(force_verdict(force))
    pieces: dict[str, object] = {
        "head": f"{comments}{writing.block(data)}ships:\n",
        "ships": [f"  - {writing.block(entry, '    ').lstrip()}" for entry in entries],
    }
    return _Download(pieces, lacks)


def _marks(ship: Ship) -> dict[str, object]:
    """The boxes that it was exported with, by section and then as its file names them."""
    marks: dict[str, dict[str, list[str | int]]] = {"track": {}, "out": {}, "spent": {}}
    for account, numbers in as_drawn(ship).items():
        labels = [_label(ship, BoxId(account, number)) for number in sorted(numbers)]
        marks[account.section][damage_key(ship, account)] = labels
    return {**marks, "destroyed": ship.damage.destroyed}


def _accounts(ship: Ship, boxes: Iterable[str]) -> dict[str, tuple[str, str, str | int]]:
    """Where in `damage` each box is written. One that is left out is only an aid at the table."""
    known = boxes_by_name(ship)
    drawn = {name: known[name] for name in boxes if name in known}
    return {
        name: (entry.account.section, damage_key(ship, entry.account), _label(ship, entry))
        for name, entry in drawn.items()
    }


def _label(ship: Ship, entry: BoxId) -> str | int:
    names = box_names(entry.account, ship)
    return names[entry.number - 1] if names else entry.number
