"""Lays out a force's cards for its pages, making the cards of each row equally tall."""

from collections.abc import Iterator, Sequence
from itertools import chain

from designer.fleet.ship import Ship
from designer.jobs import JobRunner
from designer.layout.card import Card
from designer.layout.card_layout import Fit
from designer.layout.frame import Frame
from designer.layout.paper import Size, group_into_rows
from designer.pack.card_errors import map_ships
from designer.pack.card_maker import SAFE_EDGE, CardMaker
from designer.pack.forces import Force
from designer.pack.imposition import LaidOutCard
from designer.pack.options import PrintOptions


def lay_out_card_rows(
    force: Force, maker: CardMaker, options: PrintOptions, room: Size, runner: JobRunner
) -> list[LaidOutCard]:
    """Return the force's cards in order. Raises HullboxError if any ship can have none."""

    def lay_out(ship: Ship) -> tuple[Card, Fit]:
        card = maker.card(ship, force)
        fit = maker.fit(ship, card, room, options.undersize)
        runner.advance()
        return card, fit

    laid_out = map_ships(force.surviving_ships, lay_out)
    row_heights = _row_heights([fit for _, fit in laid_out], room.width)
    cards = []
    for ship, (card, fit) in zip(force.surviving_ships, laid_out, strict=True):
        title = f"{ship.id} {ship.title}".strip()
        palette = maker.palette(force.colour(ship))
        for layout in fit.layouts:
            cell = None
            if fit.height:
                front = layout.frame(fit.height)
                cell = _cell(front)
            elif options.bleed:  # each card has a page to itself
                front = layout.frame()
            else:
                front = layout.frame(next(row_heights))
            back = maker.back(ship, card, front) if options.backs else None
            cards.append(
                LaidOutCard(title=title, front=front, back=back, palette=palette, cell=cell)
            )
    return cards


def _row_heights(fits: Sequence[Fit], width: float) -> Iterator[float]:
    """Yield the height of each card's row. A card of a fixed size is in no row, and has none."""
    cards = list(chain.from_iterable(fit.layouts for fit in fits if not fit.height))
    for row in group_into_rows([card.width for card in cards], width):
        tallest = max(cards[index].height for index in row)
        for _ in row:
            yield tallest


def _cell(front: Frame) -> Size:
    """Return the size that a card is cut to, rounded so that cards of one size compare equal."""
    return Size(round(front.width + 2 * SAFE_EDGE, 6), round(front.height + 2 * SAFE_EDGE, 6))
