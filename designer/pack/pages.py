"""Lays out a print run as pages. Each fleet starts a new sheet, and takes as few as it can."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from designer import limits
from designer.findings import Argument, Finding, HullboxError, bad_argument
from designer.jobs import SINGLE_PROCESS, JobRunner
from designer.layout.card_fitting import portrait_of
from designer.layout.look import SMALLEST_TYPE
from designer.layout.paper import CUT_ARM, Page, Placement, Size, cut_mark_crosses
from designer.layout.ship.portrait import Portrait
from designer.layout.text import text_line
from designer.layout.theme import Palette
from designer.pack import book, cutouts, organiser_pages, panels, playing_pieces, print_aids
from designer.pack.arrangements import arrange
from designer.pack.card_maker import SAFE_EDGE, CardMaker, parse_choice
from designer.pack.card_rows import CardRows
from designer.pack.forces import Force, by_player
from designer.pack.imposition import Imposer, LaidOutCard, Side, shifted
from designer.pack.kept_layouts import KeptLayouts
from designer.pack.options import EXTRA_PARTS, PARTS, PrintOptions, local_paper, named_parts
from designer.pack.panels import Panel
from designer.pack.reference import reference
from designer.reading import templates
from designer.text.translation import tr, translate_each, translating
from designer.workspace.workspace import Workspace

BLEED = 3.0
_MARGIN, _CARD_MARGIN = 10.0, 6.35
_MAX_TURNS = 60
_CUTOUTS: dict[str, Callable[..., Panel]] = {"labels": cutouts.labels, "counters": cutouts.counters}
_FOOTER_GAP = 0.5
_SHORT_ARM = 1.2  # of a cut mark in the gutter between cards that fit their content
_NO_FOOTER = Finding(
    "no-footer",
    "the cards fill a page to its margins, so it has no 50 mm bar, page number or flip note. "
    "Use less margin, or a smaller card.",
    severity="warning",
    argument=Argument("margin"),
)


class Printer:
    """Lays out forces' cards and panels as the pages of a print run.

    `runner` only shows progress. With `compress`, a book's pages can be rendered only as PDF.
    """

    def __init__(
        self,
        options: PrintOptions,
        workspace: Workspace,
        *,
        runner: JobRunner = SINGLE_PROCESS,
        maker: CardMaker | None = None,
        compress: bool = False,
        kept: KeptLayouts | None = None,
    ) -> None:
        self.options, self.runner, self.compress = options, runner, compress
        self.maker = maker or CardMaker(options, workspace)
        self.kept = kept
        if kept:
            kept.begin(self.maker)
        self.paper = templates.size("papers", options.paper or local_paper(), workspace)
        self.parts = [
            parse_choice("only", part, (*PARTS, *EXTRA_PARTS)) for part in named_parts(options)
        ]
        self.edge = parse_choice("flip", options.flip.removesuffix("-edge"), ("long", "short"))
        usual = _CARD_MARGIN if self.maker.size else _MARGIN
        self.margin = usual if options.margin is None else options.margin
        _require_within("margin", self.margin, 0, (min(self.paper) - 60) / 2)
        most = 10 if self.maker.size else 0
        advice = " It needs a card of a fixed size."
        _require_within("undersize", options.undersize, low=0, high=most, advice=advice)
        for drift in options.offset:
            _require_within("offset", drift, -15, 15)
        if options.turns is not None and not 1 <= options.turns <= _MAX_TURNS:
            raise bad_argument("turns", f"the turns should be from 1 to {_MAX_TURNS}.")
        if options.rounds is not None and not 1 <= options.rounds <= limits.ROUNDS:
            raise bad_argument("rounds", f"the rounds should be from 1 to {limits.ROUNDS}.")
        if options.bleed and set(self.parts) - {"cards"}:
            message = "a file with bleed holds cards alone. Print the other parts without it."
            raise bad_argument("bleed", message)
        for name in ("only", "backs", "bleed", "undersize", "rounds"):
            if options.book and getattr(options, name):
                message = "a book is bound, and not cut up or printed in parts. Leave this out."
                raise bad_argument(name, message)
        self.size = self.maker.size
        self.width = self.paper.width - 2 * self.margin

    def pages(self, forces: Sequence[Force]) -> Iterator[Page]:
        """Yield every page of the run, a player at a time so that few are in memory."""
        return translate_each(self.maker.words(*forces), self._pages(forces))

    def _pages(self, forces: Sequence[Force]) -> Iterator[Page]:
        if self.options.test_page:
            yield from self._test_pages()
        forces = [self.maker.prepare(force) for force in forces]
        yield from self._organisers_pages([force for force in forces if force.fleet])
        errors: list[Finding] = []
        shared = self._shared_cutouts(forces)
        for player_forces in by_player(forces):
            yield from self._player_pages(player_forces, shared, errors)
        if errors:
            raise HullboxError(errors)
        yield from self._shared_pages(shared, forces)

    def _player_pages(
        self, forces: Sequence[Force], shared: Sequence[str], errors: list[Finding]
    ) -> Iterator[Page]:
        """Yield one player's pages. A force that cannot be printed adds to `errors`."""
        count = 0
        for force in forces:
            try:
                for page in translate_each(
                    self.maker.words(force), self._force_pages(force, shared)
                ):
                    count += 1
                    yield page
            except HullboxError as error:
                errors += error.findings
        yield from self._pad_sheet(count, forces[0].owner)

    def _organisers_pages(self, fleets: Sequence[Force]) -> Iterator[Page]:
        makers: dict[str, Callable[[Sequence[Force]], Panel]] = {
            "umpire": organiser_pages.umpire,
            "scores": partial(organiser_pages.scores, rounds=self.options.rounds),
        }
        wanted = self.parts or (["umpire"] if len(fleets) > 1 else [])
        if self.options.rounds and not self.parts:
            wanted.append("scores")
        if fleets and not (self.options.bleed or self.options.book):
            title = tr("Umpire")
            imposer = self._imposer(title, Palette.of().accent)
            sides = []
            for name, make in makers.items():
                if name in wanted:  # each starts a page
                    sides += imposer.flow([], [imposer.lay_out(make(fleets))])
            sides = imposer.pad_to_sheet(sides)
            count = len(sides)  # before `_to_pages` empties the list
            yield from self._to_pages(sides, title, title, imposer.palette)
            yield from self._pad_sheet(count, title)

    def _shared_cutouts(self, forces: Sequence[Force]) -> list[str]:
        """Return the names of the cut-out parts that go on sheets shared by all the players."""
        worth_sharing = len(forces) > 2 or (len(forces) > 1 and not self._wants("cards"))
        needs_own_sheets = self.options.duplex or self.options.bleed or self.options.book
        return list(filter(self._wants, _CUTOUTS)) if worth_sharing and not needs_own_sheets else []

    def _shared_pages(self, parts: Sequence[str], forces: Sequence[Force]) -> Iterator[Page]:
        sides: list[Side] = []
        for part, player_forces in product(parts, by_player(forces)):
            imposer = self._imposer("", player_forces[0].colour())
            with translating(self.maker.words(*player_forces)):
                imposer.flow(sides, [imposer.lay_out(_CUTOUTS[part](*player_forces))])
        for side in sides:
            side.bookmarks.clear()
        imposer, title = self._imposer("", Palette.of().accent), tr("To cut out")
        yield from self._to_pages(imposer.pad_to_sheet(sides), title, title, imposer.palette)

    def _pad_sheet(self, sides: int, owner: str) -> Iterator[Page]:
        """Yield an empty page if the next player would otherwise start on this one's back."""
        if self.options.duplex and sides % 2 and not self.options.bleed:
            note = text_line(
                f"{owner} · {tr('this side is empty')}",
                SMALLEST_TYPE,
                self.maker.look,
                colour="muted",
            )
            top = self.paper.height - self.margin - note.height
            placement = Placement(self.margin, top, note, Palette.of())
            yield Page(self.paper, [placement] if note.width <= self.width else [])

    def flip(self, forces: Sequence[Force]) -> str:
        """Return the edge that the sheets are turned on, or "" if they are not all two-sided."""
        is_test_only = self.options.test_page and not forces
        if not (self.options.backs or self.options.duplex or is_test_only):
            return ""
        if not (self.options.bleed and forces):
            return self.edge
        if self.size is None:  # each page has a shape of its own
            return ""
        return "long" if self.size.portrait else "short"  # a print shop takes its backs upright

    def _wants(self, part: str) -> bool:
        return part in (self.parts or PARTS)

    def _imposer(self, caption: str, colour: str) -> Imposer:
        foot = print_aids.footer(caption, "", self.width, self.maker.look).height + 2.2
        return Imposer(
            paper=self.paper,
            margin=self.margin,
            room=Size(self.width, self.paper.height - 2 * self.margin - foot),
            palette=self.maker.palette(colour),
            look=self.maker.look,
            flip=self.edge if self.options.backs else "",
            offset=self.options.offset,
        )

    def _force_pages(self, force: Force, shared: Sequence[str]) -> Iterator[Page]:
        rules = force.rules_in_force()
        phrases = [force.owner, *rules[:6]]
        if len(rules) > 6:
            phrases.append(tr("and more"))
        if not force.legal:
            phrases.append(tr("NOT LEGAL"))
        caption = " · ".join(phrases)
        imposer = self._imposer(caption, force.colour())
        if self.options.book:
            sides = book.sides(force, self.maker, imposer, self.runner, self.compress)
            yield from self._to_pages(sides, force.name, caption, imposer.palette)
            return
        rows = None
        if self._wants("cards"):
            rows = CardRows(force, self.maker, self.options, imposer.room, self.runner, self.kept)
        else:
            self.runner.advance(len(force.fielded_ships))
        cards = rows.as_fitted() if rows else []
        if self.options.bleed:
            yield from self._pages_with_bleed(cards)
            return
        parts = {name: imposer.lay_out(panel) for name, panel in self._panels(force, shared)}
        own_sheets = bool(self.size or self.options.backs)
        sides = arrange(imposer, parts, cards, rows.shorter if rows else lambda: None, own_sheets)
        yield from self._to_pages(sides, force.name, caption, imposer.palette)

    def _portraits(self, force: Force) -> list[Portrait | None]:
        """Return each ship as its own card would draw it, with a whole hull."""
        maker = self.maker.without_warnings()
        cards = (maker.card(ship, force) for ship in force.fielded_ships)
        return [portrait_of(card, maker.look) for card in cards]

    def _panels(self, force: Force, shared: Sequence[str]) -> Iterator[tuple[str, Panel]]:
        """Yield the name and the panel of each part that goes on this force's own sheets."""
        wanted = set(self.parts or PARTS) - set(shared)
        if "tracks" in wanted:
            yield "tracks", panels.tracks(force)
        if "counters" in wanted:
            yield "counters", cutouts.counters(force)
        if "ships" in wanted:
            yield "ships", playing_pieces.ship_counters(force, self._portraits(force))
        if "gauge" in wanted:
            yield "gauge", playing_pieces.gauges(force)
        if "reference" in wanted:
            yield "reference", Panel(tr("Reference"), force.name, reference(force, self.maker.look))
        if force.fleet and "roster" in wanted:
            yield "roster", panels.roster(force.fleet)
        if force.fleet and "orders" in wanted:
            yield "orders", panels.orders(force, self.options.turns)
        if force.fleet and "labels" in wanted:
            yield "labels", cutouts.labels(force)

    def _to_pages(
        self, sides: list[Side], title: str, caption: str, palette: Palette
    ) -> Iterator[Page]:
        """Yield the sides as pages. This empties the list, so that drawn pages can be freed."""
        total = len(sides)
        for number in range(1, total + 1):
            side = sides.pop(0)
            placements = list(side.placements)
            if side.corners and self.options.cut_marks:
                arm = CUT_ARM if side.is_grid else _SHORT_ARM
                margin = self.options.margin or min(self.margin, _CARD_MARGIN)
                marks = cut_mark_crosses(side.corners, arm, self.paper, margin)
                placements.insert(0, Placement(0, 0, marks, palette))
            footer = self._footer(
                side, caption, tr("{n} of {total}", n=number, total=total), palette
            )
            if footer and not side.is_cover:
                placements.append(footer)
            elif not side.is_cover:
                self.maker.warn([_NO_FOOTER])
            bookmarks = [(1, name) for name in side.bookmarks]
            if number == 1:
                bookmarks.insert(0, (0, title))
            yield Page(self.paper, placements, bookmarks)

    def _footer(self, side: Side, caption: str, number: str, palette: Palette) -> Placement | None:
        """Place the footer on the first edge with room, dropping its caption if need be."""
        gap = _FOOTER_GAP
        if self.size:
            gap = SAFE_EDGE + (CUT_ARM if side.corners else gap)
        for text in (" · ".join(filter(None, (caption, side.note))), side.note):
            spots = print_aids.footer_spots(text, number, self.paper, self.margin, self.maker.look)
            for x, y, frame, turn in spots:
                footer = Placement(x, y, frame, palette, turn)
                if all(footer.clear_of(placement, gap) for placement in side.placements):
                    return footer
        return None

    def _pages_with_bleed(self, cards: Sequence[LaidOutCard]) -> Iterator[Page]:
        edge = BLEED + SAFE_EDGE
        for card in cards:
            size = Size(card.front.width + 2 * edge, card.front.height + 2 * edge)
            front = Placement(edge, edge, card.front, card.palette)
            yield Page(size, [front], bookmarks=[(0, card.title)], bleed=BLEED)
            if card.back:
                yield Page(size, [Placement(edge, edge, card.back, card.palette)], bleed=BLEED)

    def _test_pages(self) -> Iterator[Page]:
        front, back = print_aids.test_sides(self.paper, self.edge, self.maker.look)
        palette = Palette.of().mono()
        yield Page(self.paper, [Placement(0, 0, front, palette)], [(0, tr("Duplex test page"))])
        yield Page(self.paper, [shifted(Placement(0, 0, back, palette), self.options.offset)])


def _require_within(option: str, value: float, low: float, high: float, advice: str = "") -> None:
    if not low <= value <= high:
        message = f"the {option} should be from {low:g} to {high:g} mm, not {value:g}."
        raise bad_argument(option, message if high else message + advice)
