"""The looks that a card can take, from the handsomest to the tightest."""

from collections.abc import Iterator

from designer.layout.card import Card
from designer.layout.look import ANY_GIRTH, SMALLEST_BOX, SMALLEST_TYPE, Look

_STOUT = 1.25  # a girth
_PLAIN_GIRTHS = (1.1, 1.6, 2.2)
_TIGHT = 1.1  # a gap


def roomiest_look(card: Card, look: Look) -> list[Look]:
    """The look as it was asked for, and then with a stouter ship."""
    return [look, look._replace(girth=_STOUT)] if card.has_ship else [look]


def tight_gap(look: Look) -> float:
    """The least gap between blocks that suits the size of the type."""
    return min(look.gap, _TIGHT * look.type / Look().type)


def plainer(card: Card, look: Look) -> list[Look]:
    """The look with less spacing and less of its hull: no ornaments, and then none at all."""
    if not card.has_ship:
        return []
    look = look._replace(gap=tight_gap(look))
    bare = look._replace(hull="none", girth=ANY_GIRTH)
    if look.hull == "none":
        return [bare]
    return [*(look._replace(hull="plain", girth=girth) for girth in _PLAIN_GIRTHS), bare]


def tighter(look: Look) -> Iterator[Look]:
    """Less spacing first, then smaller boxes and type, down to their floors."""
    yield look._replace(gap=_TIGHT)
    for step in (0.25, 0.5, 0.75, 1):

        def toward(value: float, least: float, step: float = step) -> float:
            return round(value + (min(least, value) - value) * step, 2)

        yield look._replace(
            gap=toward(_TIGHT, 0.8),
            box=toward(look.box, SMALLEST_BOX),
            symbol=toward(look.symbol, 3.3),
            type=toward(look.type, SMALLEST_TYPE + 0.25),
            small=toward(look.small, SMALLEST_TYPE),
        )


def plainest(card: Card, look: Look) -> list[Look]:
    """The look with its plainest hull and then with none; or as it is, if the card has no ship."""
    return plainer(card, look)[-2:] or [look]
