"""Lays out a force's cards for its pages, making the cards of each row equally tall."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, product
from typing import NamedTuple

from designer.fleet.ship import Ship
from designer.jobs import JobRunner
from designer.layout import card_fitting
from designer.layout.card_layout import Fit
from designer.layout.frame import Frame
from designer.layout.paper import GUTTER, Size, group_into_rows
from designer.pack.card_errors import map_ships
from designer.pack.card_maker import SAFE_EDGE, CardMaker
from designer.pack.forces import Force
from designer.pack.imposition import LaidOutCard
from designer.pack.kept_layouts import KeptLayouts, ShipLayout
from designer.pack.options import PrintOptions

_MOST_ABREAST = 3


class CardRows:
    """A force's cards, each fitted once. Making it raises HullboxError if a ship can have none."""

    def __init__(
        self,
        force: Force,
        maker: CardMaker,
        options: PrintOptions,
        room: Size,
        runner: JobRunner,
        kept: KeptLayouts | None = None,
    ) -> None:
        def lay_out(own_maker: CardMaker, ship: Ship) -> ShipLayout:
            card = own_maker.card(ship, force)
            return ShipLayout(card, own_maker.fit(ship, card, room, options.undersize))

        def layout_of(ship: Ship) -> ShipLayout:
            make = partial(maker.run, lay_out, ship)
            made = kept.get(ship, force, room, make) if kept else make()
            runner.advance()
            return maker.collect(made)

        self._force, self._maker, self._options, self._room = force, maker, options, room
        self._layouts = map_ships(force.fielded_ships, layout_of)
        self._fits = [layout.fit for layout in self._layouts]

    def as_fitted(self) -> list[LaidOutCard]:
        """Return the cards in order, each in the smallest shape that holds it."""
        return self._drawn(self._fits)

    def shorter(self) -> list[LaidOutCard] | None:
        """Return the cards, with some made wider so that their rows take less of a page."""
        if any(len(fit.layouts) > 1 for fit in self._fits):
            return None
        shapes = []
        for index, layout in enumerate(self._layouts):
            # Laying out a card again takes time, and gains nothing in a full row of short cards.
            is_tall = 2 * layout.fit.layouts[0].height + GUTTER > self._room.height
            if is_tall or index >= len(self._fits) - _MOST_ABREAST:
                if layout.wider is None:
                    layout.wider = card_fitting.wider_fits(
                        layout.card, layout.fit, self._room.width
                    )
                shapes.append([layout.fit, *layout.wider])
            else:
                shapes.append([layout.fit])
        fits = _least_paper(shapes, self._room)
        return (
            None
            if all(a is b for a, b in zip(fits, self._fits, strict=True))
            else self._drawn(fits)
        )

    def _drawn(self, fits: Sequence[Fit]) -> list[LaidOutCard]:
        force, maker, options = self._force, self._maker, self._options
        row_heights = _row_heights(fits, self._room.width)
        cards = []
        for ship, laid_out, fit in zip(force.fielded_ships, self._layouts, fits, strict=True):
            title = f"{ship.id} {ship.title}".strip()
            palette = maker.palette(force.colour(ship))
            for layout in fit.layouts:
                cell = None
                if fit.is_fixed:
                    front = layout.frame(fit.height)
                    cell = _cell(front)
                elif options.bleed:  # each card has a page to itself
                    front = layout.frame()
                else:
                    front = layout.frame(next(row_heights))
                back = maker.back(ship, laid_out.card, front) if options.backs else None
                cards.append(
                    LaidOutCard(title=title, front=front, back=back, palette=palette, cell=cell)
                )
        return cards


class _Filled(NamedTuple):
    """How far some rows reach, and the last of them. The least such value is the best."""

    pages: int
    height: float  # that is used on the last page
    start: int = 0  # the index of the row's first card
    choices: tuple[int, ...] = ()  # of a shape, for each of its cards


def _least_paper(shapes: Sequence[Sequence[Fit]], room: Size) -> list[Fit]:
    """Choose a shape for each card, so that rows of them in this order end as early as can be."""
    best = [_Filled(1, -GUTTER)]  # for no cards, for the first, for the first two, and so on
    for end in range(1, len(shapes) + 1):
        ways = []
        for start in range(max(0, end - _MOST_ABREAST), end):
            for choices in product(*(range(len(each)) for each in shapes[start:end])):
                row = [shapes[start + n][choice].layouts[0] for n, choice in enumerate(choices)]
                if len(group_into_rows([card.width for card in row], room.width)) == 1:
                    pages, used = best[start][:2]
                    tallest = max(card.height for card in row)
                    if used + GUTTER + tallest > room.height:
                        pages, used = pages + 1, -GUTTER
                    ways.append(_Filled(pages, used + GUTTER + tallest, start, choices))
        best.append(min(ways))
    fits: list[Fit] = []
    while len(fits) < len(shapes):
        _, _, start, choices = best[len(shapes) - len(fits)]
        fits[:0] = [shapes[start + n][choice] for n, choice in enumerate(choices)]
    return fits


def _row_heights(fits: Sequence[Fit], width: float) -> Iterator[float]:
    """Yield the height of each card's row. A card of a fixed size is in no row, and has none."""
    cards = list(chain.from_iterable(fit.layouts for fit in fits if not fit.is_fixed))
    for row in group_into_rows([card.width for card in cards], width):
        tallest = max(cards[index].height for index in row)
        for _ in row:
            yield tallest


def _cell(front: Frame) -> Size:
    """Return the size that a card is cut to, rounded so that cards of one size compare equal."""
    return Size(round(front.width + 2 * SAFE_EDGE, 6), round(front.height + 2 * SAFE_EDGE, 6))
