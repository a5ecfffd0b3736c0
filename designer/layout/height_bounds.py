"""How tall a card must at least be, so that sizes which cannot hold it are not tried."""

from contextlib import suppress
from functools import cached_property

from designer.layout import card_border
from designer.layout.card import Card, Need
from designer.layout.field import Field
from designer.layout.frame import TooNarrowError, column
from designer.layout.look import Look


class HeightBounds:
    """Setting a card grows a hull. This takes the ship's least length, and the area of the rest."""

    def __init__(self, card: Card, widest: float, look: Look) -> None:
        self._card, self._widest, self._look = card, widest, look
        blocks = [part.block for part in card.parts if part.shown_at(Need.ART)]
        self._ship = next((block for block in blocks if isinstance(block, Field)), None)
        self._others = [block for block in blocks if block is not self._ship]
        self._ship_leads = bool(blocks) and blocks[0] is self._ship
        self._ships: dict[Look, tuple[float, float]] = {}

    def least_height(self, width: float, look: Look) -> float:
        """For the whole card at this width. It is 0 if nothing is known."""
        if self._ship is None or look.gap != self._look.gap:
            return 0
        if look not in self._ships:
            self._ships[look] = self._ship.least(look), self._ship.least_length(look)
        (beam, length), inner = self._ships[look], width - 2 * card_border.edge(look)
        beside = inner - beam - look.gap
        if self._ship_leads and self._sizes and self._sizes[0][0] > beside:
            beside = 0  # parts keep their order, so none can stand there unless the next does
        below = [(w, h) for w, h in self._sizes if w > beside]
        # Two parts may share a line, if they are narrow enough.
        narrowest = min([w for w, _ in below], default=0)
        under = sum(h if w + narrowest > inner else h / 2 for w, h in below)
        spread = (beam * length + sum(w * h for w, h in self._sizes)) / inner
        return self._trim + max(length + under, spread if beside > 0 else 0)

    @cached_property
    def _sizes(self) -> list[tuple[float, float]]:
        """The least width of each other part, and its height when it has all the room."""
        sizes, look = [], self._look
        for block in self._others:
            with suppress(TooNarrowError):
                if least := block.least(look):
                    sizes.append((least, column(block.set(self._widest, look)).height + look.gap))
        return sizes

    @cached_property
    def _trim(self) -> float:
        """The header and footer."""
        card, width, look = self._card, self._widest, self._look
        with suppress(TooNarrowError):
            ends = card_border.header(card, width, look), card_border.footer(card, width, look)
            return sum(end.height + look.gap for end in ends)
        return 0
