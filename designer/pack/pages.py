"""A print run as pages. Each fleet starts on a fresh sheet, and takes no more than it needs."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from designer.findings import Argument, Finding, HullboxError, bad_argument
from designer.jobs import SINGLE_PROCESS, JobRunner
from designer.layout.look import SMALLEST_TYPE
from designer.layout.paper import CUT_ARM, Page, Placement, Size, crosses
from designer.layout.text import word
from designer.layout.theme import Palette
from designer.pack import book, cutouts, organiser_pages, panels, print_aids
from designer.pack.card_maker import SAFE_EDGE, CardMaker, choice
from designer.pack.card_rows import lay_out_card_rows
from designer.pack.forces import Force, by_player
from designer.pack.imposition import Imposer, LaidOutCard, LaidOutPanel, Side, shifted
from designer.pack.options import EXTRA_PARTS, PARTS, PrintOptions, local_paper
from designer.pack.panels import Panel
from designer.pack.reference import reference
from designer.reading import templates
from designer.workspace.workspace import Workspace

BLEED = 3.0
_MARGIN, _CARD_MARGIN = 10.0, 6.35
_MOST_TURNS = 60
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

    The crew is only told of progress. With `compress`, a book's pages are fit only for a PDF.
    """

    def __init__(
        self,
        options: PrintOptions,
        workspace: Workspace,
        *,
        crew: JobRunner = SINGLE_PROCESS,
        maker: CardMaker | None = None,
        compress: bool = False,
    ) -> None:
        self.options, self.crew, self.compress = options, crew, compress
        self.maker = maker or CardMaker(options, workspace)
        self.paper = templates.size("papers", options.paper or local_paper(), workspace)
        self.parts = [
            choice("only", part, (*PARTS, *EXTRA_PARTS))
            for each in options.only
            for part in each.split(",")
        ]
        edge = choice("flip", options.flip.removesuffix("-edge"), ("long", "short"))
        self.long_edge = edge == "long"
        usual = _CARD_MARGIN if self.maker.size else _MARGIN
        self.margin = usual if options.margin is None else options.margin
        _within("margin", self.margin, 0, (min(self.paper) - 60) / 2)
        most = 10 if self.maker.size else 0
        advice = " It needs a card of a fixed size."
        _within("undersize", options.undersize, low=0, high=most, advice=advice)
        for drift in options.offset:
            _within("offset", drift, -15, 15)
        if options.turns is not None and not 1 <= options.turns <= _MOST_TURNS:
            raise bad_argument("turns", f"the turns should be from 1 to {_MOST_TURNS}.")
        if options.bleed and set(self.parts) - {"cards"}:
            message = "a file with bleed holds cards alone. Print the other parts without it."
            raise bad_argument("bleed", message)
        if options.book and (clash := _first_given(options, "only", "backs", "bleed", "undersize")):
            message = "a book is bound, and not cut up or printed in parts. Leave this out."
            raise bad_argument(clash, message)
        self.size = self.maker.size
        self.width = self.paper.width - 2 * self.margin

    def pages(self, forces: Sequence[Force]) -> Iterator[Page]:
        """Every page of the run, made a player at a time so that few are held in memory."""
        if self.options.test_page:
            yield from self._test_pages()
        forces = [self.maker.prepared(force) for force in forces]
        yield from self._organisers_pages([force for force in forces if force.fleet])
        refusals: list[Finding] = []
        pooled = self._pooled(forces)
        for own in by_player(forces):
            yield from self._pages_of(own, pooled, refusals)
        if refusals:
            raise HullboxError(refusals)
        yield from self._pool(pooled, forces)

    def _pages_of(
        self, own: Sequence[Force], pooled: Sequence[str], refusals: list[Finding]
    ) -> Iterator[Page]:
        """One player's pages. A force that cannot be printed adds to `refusals`."""
        count = 0
        for force in own:
            try:
                for page in self._force(force, pooled):
                    count += 1
                    yield page
            except HullboxError as error:
                refusals += error.findings
        yield from self._rest_of_sheet(count, own[0].owner)

    def _organisers_pages(self, fleets: Sequence[Force]) -> Iterator[Page]:
        makers = {"umpire": organiser_pages.umpire, "scores": organiser_pages.scores}
        wanted = self.parts or (["umpire"] if len(fleets) > 1 else [])
        if fleets and not (self.options.bleed or self.options.book):
            imposer = self._imposer("Umpire", Palette.of().accent)
            parts = [imposer.set(make(fleets)) for name, make in makers.items() if name in wanted]
            sides = imposer.even([side for part in parts for side in imposer.flow([], [part])])
            count = len(sides)
            yield from self._finished(sides, "Umpire", "Umpire", imposer.palette)
            yield from self._rest_of_sheet(count, "Umpire")

    def _pooled(self, forces: Sequence[Force]) -> list[str]:
        """The parts to cut out that go on sheets which everyone shares."""
        is_a_crowd = len(forces) > 2 or (len(forces) > 1 and not self._wants("cards"))
        is_apart = self.options.duplex or self.options.bleed or self.options.book
        return list(filter(self._wants, _CUTOUTS)) if is_a_crowd and not is_apart else []

    def _pool(self, parts: Sequence[str], forces: Sequence[Force]) -> Iterator[Page]:
        sides: list[Side] = []
        for part, own in product(parts, by_player(forces)):
            imposer = self._imposer("", own[0].colour())
            imposer.flow(sides, [imposer.set(_CUTOUTS[part](*own))])
        for side in sides:
            side.bookmarks.clear()
        imposer, title = self._imposer("", Palette.of().accent), "To cut out"
        yield from self._finished(imposer.even(sides), title, title, imposer.palette)

    def _rest_of_sheet(self, sides: int, owner: str) -> Iterator[Page]:
        """An empty side, if the next player's pages would start on the back of this one's."""
        if self.options.duplex and sides % 2 and not self.options.bleed:
            note = word(
                f"{owner} · this side is empty", SMALLEST_TYPE, self.maker.look, colour="muted"
            )
            top = self.paper.height - self.margin - note.height
            fits = note.width <= self.width
            yield Page(
                self.paper, [Placement(self.margin, top, note, Palette.of())] if fits else []
            )

    def flip(self, forces: Sequence[Force]) -> str:
        """The edge that the run's sheets are to be turned on, if they all have two sides."""
        if not (self.options.backs or self.options.duplex) and (
            forces or not self.options.test_page
        ):
            return ""
        if not (self.options.bleed and forces):
            return "long" if self.long_edge else "short"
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
            flip=("long" if self.long_edge else "short") if self.options.backs else "",
            offset=self.options.offset,
        )

    def _force(self, force: Force, pooled: Sequence[str]) -> Iterator[Page]:
        rules = force.rules_in_force()
        phrases = [force.owner, *rules[:6]]
        if len(rules) > 6:
            phrases.append("and more")
        if not force.legal:
            phrases.append("NOT LEGAL")
        caption = " · ".join(phrases)
        imposer = self._imposer(caption, force.colour())
        if self.options.book:
            sides = book.sides(force, self.maker, imposer, self.crew, self.compress)
            yield from self._finished(sides, force.name, caption, imposer.palette)
            return
        if self._wants("cards"):
            cards = lay_out_card_rows(
                force, self.maker, self.options, room=imposer.room, crew=self.crew
            )
        else:
            cards = []
            self.crew.advance(len(force.afloat))
        if self.options.bleed:
            yield from self._pages_with_bleed(cards)
            return
        parts = {name: imposer.set(panel) for name, panel in self._panels(force, pooled)}
        sides = min(self._arrangements(imposer, parts, cards), key=len)
        yield from self._finished(sides, force.name, caption, imposer.palette)

    def _arrangements(
        self, imposer: Imposer, parts: dict[str, LaidOutPanel], cards: Sequence[LaidOutCard]
    ) -> Iterator[list[Side]]:
        """Ways to fill a force's sheets. The first best keep apart what is not kept."""

        def flow(names: str, sides: list[Side] | None = None) -> list[Side]:
            wanted = names.replace("labels", "labels counters").split()
            return imposer.flow(sides or [], [parts[name] for name in wanted if name in parts])

        kept = "orders tracks reference"
        if self.size or self.options.backs:  # cards have sheets of their own
            own = imposer.apart(cards)
            for groups in (
                ("roster", kept, "labels"),
                ("roster labels", kept),
                (f"roster {kept} labels",),
            ):
                yield [*(side for names in groups for side in imposer.even(flow(names))), *own]
            return
        rows = imposer.rows(cards)
        yield flow("roster") + flow(kept, imposer.stack([], rows)) + flow("labels")
        yield flow("roster labels") + flow(kept, imposer.stack([], rows))
        yield imposer.stack(flow("roster labels"), rows) + flow(kept)
        yield flow("labels", imposer.stack(flow("roster"), rows)) + flow(kept)
        yield flow(kept, imposer.stack(flow("roster labels"), rows))
        yield flow(f"{kept} labels", imposer.stack(flow("roster"), rows))

    def _panels(self, force: Force, pooled: Sequence[str]) -> Iterator[tuple[str, Panel]]:
        makers: dict[str, Callable[[], Panel]] = {
            "tracks": lambda: panels.tracks(force),
            "counters": lambda: cutouts.counters(force),
            "reference": lambda: Panel("Reference", force.name, reference(force, self.maker.look)),
        }
        if fleet := force.fleet:
            makers["roster"] = lambda: panels.roster(force, fleet)
            makers["orders"] = lambda: panels.orders(force, self.options.turns)
            makers["labels"] = lambda: cutouts.labels(force)
        own = (part for part in makers if self._wants(part) and part not in pooled)
        return ((part, makers[part]()) for part in own)

    def _finished(
        self, sides: list[Side], title: str, caption: str, palette: Palette
    ) -> Iterator[Page]:
        """The sides as pages. It empties the list, so that what is drawn is not held twice."""
        total = len(sides)
        for number in range(1, total + 1):
            side = sides.pop(0)
            placements = list(side.placements)
            if side.corners and self.options.cut_marks:
                arm = CUT_ARM if side.is_grid else _SHORT_ARM
                marks = crosses(
                    side.corners,
                    arm,
                    self.paper,
                    self.options.margin or min(self.margin, _CARD_MARGIN),
                )
                placements.insert(0, Placement(0, 0, marks, palette))
            footer = self._footer(side, caption, f"{number} of {total}", palette)
            if footer and not side.is_cover:
                placements.append(footer)
            elif not side.is_cover:
                self.maker.warn([_NO_FOOTER])
            bookmarks = [(1, name) for name in side.bookmarks]
            if number == 1:
                bookmarks.insert(0, (0, title))
            yield Page(self.paper, placements, bookmarks)

    def _footer(self, side: Side, caption: str, number: str, palette: Palette) -> Placement | None:
        """The footer along the first edge with room for it, without its caption if need be."""
        gap = _FOOTER_GAP
        if self.size:
            gap = SAFE_EDGE + (CUT_ARM if side.corners else gap)
        for text in (" · ".join(filter(None, (caption, side.note))), side.note):
            spots = print_aids.footer_spots(text, number, self.paper, self.margin, self.maker.look)
            for x, y, frame, turn in spots:
                footer = Placement(x, y, frame, palette, turn)
                if all(footer.clear_of(each, gap) for each in side.placements):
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
        front, back = print_aids.test_sides(self.paper, self.long_edge, self.maker.look)
        palette = Palette.of().mono()
        yield Page(self.paper, [Placement(0, 0, front, palette)], [(0, "Duplex test page")])
        yield Page(self.paper, [shifted(Placement(0, 0, back, palette), self.options.offset)])


def _first_given(options: PrintOptions, *names: str) -> str | None:
    return next((name for name in names if getattr(options, name)), None)


def _within(option: str, value: float, low: float, high: float, advice: str = "") -> None:
    if not low <= value <= high:
        message = f"the {option} should be from {low:g} to {high:g} mm, not {value:g}."
        raise bad_argument(option, message if high else message + advice)
