"""Fleets as a static site to read and to play from: one page, with its PDFs and SVGs."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from hashlib import sha256
from itertools import chain, count
from typing import NamedTuple

from designer.exports.legality_notices import as_comment, force_verdict
from designer.exports.printing import PdfJob, make_pdfs
from designer.exports.sources import Sources
from designer.files import writing
from designer.files.file_names import FileNames
from designer.files.output import Output
from designer.findings import Argument, Finding, HullboxError, errors_among
from designer.fleet.boxes import BoxId, boxes_by_name, marks_on_card
from designer.fleet.damage_records import damage_key
from designer.fleet.part_names import box_names
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.jobs import JobRunner
from designer.layout import tracks
from designer.layout.blocks import Beside, Columns, Flow, Section, with_label
from designer.layout.fonts import Fonts
from designer.layout.frame import Frame, TooNarrowError, column, flatten, pad_to
from designer.layout.illustration import Illustration
from designer.layout.look import Block
from designer.layout.table import Cell, Strong, Table
from designer.layout.text import Paragraph
from designer.pack.card_maker import ROOM, CardMaker, CardOptions
from designer.pack.forces import Force
from designer.pack.house_systems import house_sections
from designer.pack.illustrations import illustrations
from designer.pack.options import PrintOptions
from designer.pack.pages import Printer
from designer.pack.reference import reference
from designer.render.html import (
    Chapter,
    ClassStory,
    Drawing,
    Phrase,
    ShipRecord,
    TextTable,
    Topic,
    page,
)
from designer.render.pdf import pdf
from designer.render.svg import svg
from designer.text.markdown import parse_markdown
from designer.text.translation import translating
from designer.text.words import format_value, join_words, plural
from designer.views.ledger import ledger
from designer.views.portable import fleet_data
from designer.views.privacy import omissions_comment, remove_unshown_notes
from designer.views.roster import class_of, cost_text, remarks, total_line

_COLUMN = 75.0  # millimetres of drawing that a phone shows at a readable size
_EDGE = 0.5  # keeps the outer half of a stroke inside a drawing


class _Download(NamedTuple):
    """A fleet's YAML in pieces for the page's script, and the names of what it leaves out."""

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
    runner: JobRunner,
    sources: Sources,
    omitted_from: Callable[[Force], list[str]],
    private: bool,
) -> Iterator[Output]:
    """Yield the site's files: an SVG for each card, the page, and a PDF for each fleet.

    `omitted_from` names the private details that were taken out of a force. A `private` site
    also keeps the notes that no card prints.
    """
    drawing_runner, listing_runner, printing_runner = map(runner.portion, (0.4, 0.2, 0.4))
    names = FileNames()
    stems = {force: names.claim(force.name) for force in forces}
    downloads = {force: _download(force, omitted_from(force), private) for force in forces}
    # In this order, the page is on the disk before the PDFs need its memory.
    yield from _cards_and_page(stems, downloads, maker, sources, drawing_runner, listing_runner)
    yield from _packs(stems, maker, sources, printing_runner)


def _packs(
    stems: Mapping[Force, str], maker: CardMaker, sources: Sources, runner: JobRunner
) -> Iterator[Output]:
    card_options = {field.name: getattr(maker.options, field.name) for field in fields(CardOptions)}
    options = PrintOptions(**card_options)
    jobs = [PdfJob(force.name, [force], options) for force in stems]
    packs = make_pdfs(_pack, jobs, maker, runner)
    for (force, stem), data in zip(stems.items(), packs, strict=True):
        yield Output(f"{stem}.pdf", data, sources.of_forces(force))


def _pack(maker: CardMaker, job: PdfJob) -> bytes:
    printer = Printer(job.options, maker.workspace, maker=maker)
    try:
        return pdf(printer.pages(job.forces), job.name, maker.look.fonts)
    except HullboxError as error:
        raise HullboxError(map(_with_export_advice, error.findings)) from None


def _cards_and_page(
    stems: Mapping[Force, str],
    downloads: Mapping[Force, _Download],
    maker: CardMaker,
    sources: Sources,
    drawing_runner: JobRunner,
    listing_runner: JobRunner,
) -> Iterator[Output]:
    forces = list(stems)
    ship_sources = sources.by_ship(forces)
    cards: dict[Ship, dict[str, Drawing]] = defaultdict(dict)
    draw = partial(_file_and_drawing, maker.look.fonts)
    drawn = illustrations(forces, maker, draw, runner=drawing_runner, weight=2)
    for stem, ship, (data, card) in drawn:
        path = f"cards/{stem}.svg"
        cards[ship][path] = card
        yield Output(path, data, ship_sources[ship])

    listings = []
    for force, stem in stems.items():
        for number, ship in enumerate(force.ships, start=1):
            listings.append(_Listing(ship, force, anchor=f"{stem}.{number}", cards=cards[ship]))
    ship_records = defaultdict(list)
    for listing, ship_record in zip(
        listings, listing_runner.map(partial(_ship_record, maker), listings), strict=True
    ):
        ship_records[listing.force].append(ship_record)
        if listing.ship.is_fielded:
            listing_runner.advance()

    chapters = []
    for force, stem in stems.items():
        chapters.append(_chapter(stem, force, ship_records[force], downloads[force], maker))
    if chapters:
        title = " · ".join(force.name for force in forces) if len(forces) < 4 else "Fleets"
        inputs = sources.of_forces(*forces)
        # A repaired fleet exports to the same bytes, so its page knows a new battle by the date.
        yield Output("index.html", page(title, chapters), inputs, needs_new_date=True)


def _file_and_drawing(fonts: Fonts, card: Illustration) -> tuple[bytes, Drawing]:
    return svg(card, fonts).encode(), Drawing.of(card, fonts)


def _with_export_advice(finding: Finding) -> Finding:
    """Replace an error that advises `bleed`, since an export has no such option."""
    if not (finding.argument and finding.argument.name == "bleed"):
        return finding
    message = "a card of this size does not fit the paper of the pages' PDF. Use a smaller card."
    return replace(finding, message=message, argument=Argument("card", "auto"))


def _chapter(
    stem: str,
    force: Force,
    ship_records: Sequence[ShipRecord],
    download: _Download,
    maker: CardMaker,
) -> Chapter:
    fleet, drawer = force.fleet, _BlockDrawer(stem, maker, force)
    strength = (
        (fleet.player, fleet.side, total_line(fleet))
        if fleet
        else (plural(len(ship_records), "design"),)
    )
    with translating(maker.words(force)):
        topics = list(_topics(reference(force, maker.look), drawer))
        house_systems = list(_topics([Section("", *house_sections(force))], drawer))
    return Chapter(
        stem=stem,
        name=force.name,
        owner=force.owner,
        facts=list(filter(None, (*strength, force_verdict(force), *force.rules_in_force()))),
        notes=fleet.notes if fleet else "",
        faults=[error.message for error in errors_among(fleet.findings)] if fleet else [],
        colour=drawer.palette.accent,
        is_fleet=fleet is not None,
        sheets=ship_records,
        background=parse_markdown(fleet.background if fleet else ""),
        classes=list(_class_stories(force)),
        house_systems=house_systems,
        reference=topics,
        record=_script_data(stem, force, ship_records, download),
    )


def _class_stories(force: Force) -> Iterator[ClassStory]:
    for appraisal in force.classes:
        design = appraisal.design
        if design.background:
            yield ClassStory(design.name, design.type, parse_markdown(str(design.background)))


class _BlockDrawer:
    """Draws what is not a card, giving each drawing a key of its own on the page."""

    def __init__(self, stem: str, maker: CardMaker, force: Force) -> None:
        self.look, self.palette = maker.look._replace(wrap=True), maker.palette(force.colour())
        self.keys = (f"{stem}//{number}" for number in count())

    def draw_frame(self, frame: Frame, title: str) -> Drawing:
        framed = pad_to(frame, frame.width + 2 * _EDGE, frame.height + 2 * _EDGE)
        words = " ".join(label.text for _, _, label in flatten(frame).labels)
        return Drawing.of(
            Illustration(framed, self.palette, title, words, next(self.keys)), self.look.fonts
        )

    def draw_block(self, block: Block, title: str, width: float = _COLUMN) -> Drawing | None:
        try:
            strips = block.set(max(width, block.least(self.look)), self.look)
        except TooNarrowError:
            strips = block.set(ROOM.width, self.look)
        return self.draw_frame(column(strips), title) if strips else None


def _ship_record(maker: CardMaker, listing: _Listing) -> ShipRecord:
    ship, force, anchor, cards = listing
    drawer = _BlockDrawer(anchor, maker, force)
    return ShipRecord(
        anchor=anchor,
        badge=ship.id,
        name=ship.title,
        kind=class_of(ship),
        remarks=remarks(ship),
        cost=cost_text(ship),
        cards=cards,
        is_wreck=ship.destroyed,
        tracks=_extra_boxes(ship, list(cards.values()), drawer) if cards else None,
        ledger=_ledger(ship),
    )


def _boxes_in(drawings: Iterable[Drawing | None]) -> list[str]:
    return list(chain.from_iterable(drawing.boxes for drawing in drawings if drawing))


def _extra_boxes(ship: Ship, cards: Sequence[Drawing], drawer: _BlockDrawer) -> Drawing | None:
    """Draw the boxes that the card lacks: the pack's strips, and losses that have no box."""
    title, width = f"More boxes for {ship.title}", cards[0].width - 3
    on_card = set(_boxes_in(cards))
    strips = Section("", *full_game(ship.game).strips(ship))
    strips_add_boxes = not on_card.issuperset(_boxes_in([drawer.draw_block(strips, title, width)]))
    unboxed = [
        with_label(tracks.Run(name, times, struck=ship.damage.marks("out", name)), name)
        for name, times in ship.appraisal.survey.outs.items()
        if f"{name}-1" not in on_card
    ]
    blocks = [strips] if strips_add_boxes else []
    if unboxed:
        blocks.append(Section("Out", Flow(unboxed, space=2)))
    return drawer.draw_block(Section("", *blocks), title, width)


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


def _topics(games: Iterable[Block], drawer: _BlockDrawer) -> Iterator[Topic]:
    """Convert the reference to text that reflows. Topics name their game if there are several."""
    for game in games:
        assert isinstance(game, Section)
        for part in _parts(game.blocks, "Reference", drawer):
            topic = part if isinstance(part, Topic) else Topic("", [part])
            yield Topic(" · ".join(filter(None, (game.title, topic.title))), topic.parts)


def _parts(
    blocks: Iterable[Block], title: str, drawer: _BlockDrawer
) -> Iterator[Phrase | TextTable | Drawing | Topic]:
    for block in blocks:
        if isinstance(block, Columns | Beside):
            yield from _parts(block.blocks, title, drawer)
        elif isinstance(block, Section):
            parts = list(_parts(block.blocks, block.title or title, drawer))
            if parts:
                yield Topic(block.title, parts)
        elif isinstance(block, Paragraph):
            yield Phrase(block.text, block.lead, block.aside)
        elif isinstance(block, Table):
            rows = []
            for row in block.rows:
                rows.append([_cell(cell, drawer) for cell in row])
            if rows:
                yield TextTable(block.columns, block.header, rows)
        else:
            drawing = drawer.draw_block(block, title)
            if drawing:
                yield drawing


def _cell(cell: Cell, drawer: _BlockDrawer) -> Phrase | Drawing:
    if isinstance(cell, Strong):
        return Phrase(lead=cell.text)
    if isinstance(cell, Paragraph):
        return Phrase(cell.text, cell.lead)
    return Phrase(cell) if isinstance(cell, str) else drawer.draw_frame(cell(drawer.look), "Symbol")


def _script_data(
    stem: str, force: Force, ship_records: Sequence[ShipRecord], download: _Download
) -> dict[str, object]:
    """Return what the script needs to turn marks into damage, and damage into a fleet file."""
    record = {
        "file": download.pieces,
        "ships": [
            {
                "damage": _marked_boxes(ship),
                "accounts": _damage_paths(
                    ship, _boxes_in([*ship_record.cards.values(), ship_record.tracks])
                ),
                "title": ship.title,
            }
            for ship, ship_record in zip(force.ships, ship_records, strict=True)
        ],
    }
    # Marks are changes to this very fleet. One exported again with them in it must start afresh.
    digest = sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:16]
    omitted = join_words(download.omitted, "and") if download.omitted else ""
    return {"key": f"hullbox:{stem}:{digest}", "omitted": omitted, **record}


def _download(force: Force, omitted: Sequence[str], private: bool) -> _Download:
    """Write the fleet as YAML in pieces, so that the script need only add each `damage`."""
    fleet = force.fleet
    if fleet is None:
        return _Download()
    data = fleet_data(fleet, None)
    all_omitted = list(omitted)
    if not private and remove_unshown_notes(data, fleet):
        all_omitted.append("unprinted notes")
    entries = data.pop("ships")
    for entry in entries:
        entry.pop("damage", None)
    comments = omissions_comment(all_omitted) + as_comment(force_verdict(force))
    pieces: dict[str, object] = {
        "head": f"{comments}{writing.block(data)}ships:\n",
        "ships": [f"  - {writing.block(entry, '    ').lstrip()}" for entry in entries],
    }
    return _Download(pieces, all_omitted)


def _marked_boxes(ship: Ship) -> dict[str, object]:
    """Return the boxes that are already marked, by section and then by key in `damage`."""
    marks: dict[str, dict[str, list[str | int]]] = {"track": {}, "out": {}, "spent": {}}
    for account, numbers in marks_on_card(ship).items():
        labels = [_label(ship, BoxId(account, number)) for number in sorted(numbers)]
        marks[account.section][damage_key(ship, account)] = labels
    return {**marks, "destroyed": ship.damage.destroyed}


def _damage_paths(ship: Ship, names: Iterable[str]) -> dict[str, tuple[str, str, str | int]]:
    """Return each box's section, key and label in `damage`. Boxes that are not saved have none."""
    boxes = boxes_by_name(ship)
    paths: dict[str, tuple[str, str, str | int]] = {}
    for name in names:
        if name in boxes:
            box = boxes[name]
            paths[name] = box.account.section, damage_key(ship, box.account), _label(ship, box)
    return paths


def _label(ship: Ship, box: BoxId) -> str | int:
    names = box_names(box.account, ship)
    return names[box.number - 1] if names else box.number
