"""Lower bounds on a card's height, so that sizes which cannot hold it are not tried."""

from contextlib import suppress
from functools import cached_property

from designer.layout import card_border
from designer.layout.card import Card, Need
from designer.layout.field import Field
from designer.layout.frame import TooNarrowError, column
from designer.layout.look import Look


class HeightBounds:
    """Estimates from the ship's minimum length and the other parts' areas.

    It is much faster than a layout, because it does not grow a hull.
    """

    def __init__(self, card: Card, widest: float, look: Look) -> None:
        self._card, self._widest, self._look = card, widest, look
        blocks = [part.block for part in card.parts_at(Need.ART)]
        fields = [block for block in blocks if isinstance(block, Field)]
        self._ship = fields[0] if fields else None
        self._others = [block for block in blocks if block is not self._ship]
        self._ship_leads = bool(blocks) and blocks[0] is self._ship
        self._ship_sizes: dict[Look, tuple[float, float]] = {}

    def least_height(self, width: float, look: Look) -> float:
        """Return a lower bound on the card's height at this width, or 0 if none is known."""
        if self._ship is None or look.gap != self._look.gap:
            return 0
        if look not in self._ship_sizes:
            self._ship_sizes[look] = self._ship.least(look), self._ship.least_length(look)
        beam, length = self._ship_sizes[look]
        inner = width - 2 * card_border.inner_margin(look)
        width_beside = inner - beam - look.gap
        if self._ship_leads and self._sizes and self._sizes[0][0] > width_beside:
            width_beside = 0  # parts keep their order, so none can stand there unless the next does
        below = [(w, h) for w, h in self._sizes if w > width_beside]
        # Two parts may share a line, if they are narrow enough.
        narrowest = min([w for w, _ in below], default=0)
        height_below = sum(h if w + narrowest > inner else h / 2 for w, h in below)
        height_by_area = (beam * length + sum(w * h for w, h in self._sizes)) / inner
        body = max(length + height_below, height_by_area if width_beside > 0 else 0)
        return self._header_and_footer + body

    @cached_property
    def _sizes(self) -> list[tuple[float, float]]:
        """The minimum width of each other part, and its height at the full width."""
        sizes, look = [], self._look
        for block in self._others:
            with suppress(TooNarrowError):
                min_width = block.least(look)
                if min_width:
                    height = column(block.set(self._widest, look)).height
                    sizes.append((min_width, height + look.gap))
        return sizes

    @cached_property
    def _header_and_footer(self) -> float:
        """The height of the header and footer, with their gaps."""
        card, width, look = self._card, self._widest, self._look
        with suppress(TooNarrowError):
            ends = card_border.header(card, width, look), card_border.footer(card, width, look)
            return sum(end.height + look.gap for end in ends)
        return 0
