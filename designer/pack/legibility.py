"""Warnings of text in a player's files that the cards cannot show as it was written."""

import unicodedata
from collections.abc import Iterator

from designer.files.tree import Map, Text
from designer.findings import Argument, Finding
from designer.layout.fonts import Fonts
from designer.pack.forces import Force
from designer.text.words import join_words, quoted

_NEVER_PRINTED = frozenset(
    ("art", "silhouette", "places", "design", "designs", "rules", "faction", "extends", "stock")
)


def _non_ascii(node: object) -> Iterator[Text]:
    if isinstance(node, Text) and not node.isascii():
        yield node
    elif isinstance(node, Map):
        for key, value in node.items():
            if key not in _NEVER_PRINTED:
                yield from _non_ascii(value)
                yield from _non_ascii(node.written.get(key))
    elif isinstance(node, list):
        for item in node:
            yield from _non_ascii(item)


def legibility_warnings(force: Force, fonts: Fonts) -> Iterator[Finding]:
    """A warning for each text that has letters the fonts lack."""
    designs = dict.fromkeys(ship.appraisal for ship in force.ships)
    layers = dict.fromkeys(layer for each in designs for layer in each.book.layers)
    nodes = [each.node for each in designs] + [each.node for each in layers if not each.shipped]
    for text in _non_ascii([*nodes, force.fleet and force.fleet.node]):
        printed = unicodedata.normalize("NFC", " ".join(text.split()))
        if missing := sorted(fonts.missing(printed)):
            message = (
                f"the font has no {join_words(map(quoted, missing[:8]))}. Name a font that has."
            )
            yield Finding(
                "missing-glyph", message, text.place, "warning", argument=Argument("font")
            )
