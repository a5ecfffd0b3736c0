"""The looks that a card can be tried in, from the roomiest to the tightest."""

from collections.abc import Iterator

from designer.layout.card import Card
from designer.layout.look import ANY_GIRTH, SMALLEST_BOX, SMALLEST_TYPE, Look

_STOUT_GIRTH = 1.25
_PLAIN_GIRTHS = (1.1, 1.6, 2.2)
_TIGHT_GAP = 1.1


def roomiest_looks(card: Card, look: Look) -> list[Look]:
    """Return the requested look and, if the card has a ship, one with a wider ship."""
    return [look, look._replace(girth=_STOUT_GIRTH)] if card.has_ship else [look]


def tight_gap(look: Look) -> float:
    """Return the smallest gap between blocks that suits the size of the type."""
    return min(look.gap, _TIGHT_GAP * look.type / Look().type)


def plainer_looks(card: Card, look: Look) -> list[Look]:
    """Return looks with tight spacing and less hull: without ornaments, and then with no hull."""
    if not card.has_ship:
        return []
    look = look._replace(gap=tight_gap(look))
    bare = look._replace(hull="none", girth=ANY_GIRTH)
    if look.hull == "none":
        return [bare]
    # A picture cannot be made stouter, but it can lie behind symbols that are in tight rows.
    girths = (*_PLAIN_GIRTHS, ANY_GIRTH) if card.has_picture else _PLAIN_GIRTHS
    return [*(look._replace(hull="plain", girth=girth) for girth in girths), bare]


def tighter_looks(look: Look) -> Iterator[Look]:
    """Yield looks with less spacing, and then smaller boxes and type, down to their minimums."""
    yield look._replace(gap=_TIGHT_GAP)
    for step in (0.25, 0.5, 0.75, 1):
        yield look._replace(
            gap=_shrink(_TIGHT_GAP, 0.8, step),
            box=_shrink(look.box, SMALLEST_BOX, step),
            symbol=_shrink(look.symbol, 3.3, step),
            type=_shrink(look.type, SMALLEST_TYPE + 0.25, step),
            small=_shrink(look.small, SMALLEST_TYPE, step),
        )


def _shrink(value: float, minimum: float, share: float) -> float:
    """Move a value a share of the way down to a minimum."""
    return round(value + (min(minimum, value) - value) * share, 2)


def plainest_looks(card: Card, look: Look) -> list[Look]:
    """Return the two plainest looks, or the look itself if the card has no ship."""
    return plainer_looks(card, look)[-2:] or [look]
