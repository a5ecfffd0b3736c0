"""Warns of text in a player's files that the cards' fonts cannot show."""

import html
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain

from designer.files.tree import Map, Text, place_of, text_at
from designer.findings import Argument, Finding
from designer.layout.fonts import Fonts
from designer.pack.forces import Force
from designer.text.translation import Translation
from designer.text.words import join_words, quoted

_NEVER_PRINTED = frozenset(
    (
        "art",
        "background",  # which only a book prints
        "silhouette",
        "places",
        "design",
        "designs",
        "rules",
        "faction",
        "extends",
        "stock",
        "words",
    )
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


def legibility_warnings(force: Force, fonts: Fonts, words: Translation) -> Iterator[Finding]:
    """Yield a warning for each text that has letters the fonts lack."""
    designs = dict.fromkeys(ship.appraisal for ship in force.ships)
    layers = dict.fromkeys(chain.from_iterable(design.book.layers for design in designs))
    nodes = [design.node for design in designs]
    nodes += [layer.node for layer in layers if not layer.shipped]
    texts: list[str] = list(_non_ascii([*nodes, force.fleet and force.fleet.node]))
    if words.phrases:  # one warning will do for the whole of a language
        texts.append(" ".join(replacement for _, replacement in words.phrases))
    yield from _missing_glyphs(texts, fonts)


def background_warnings(force: Force, fonts: Fonts) -> Iterator[Finding]:
    """Yield a warning for each background that has letters the fonts lack."""
    nodes = [design.node for design in force.classes]
    if force.fleet:
        nodes.append(force.fleet.node)
    backgrounds = filter(None, (node.get("background") for node in nodes))
    # Markdown can give a letter by its name or number.
    texts = [text_at(html.unescape(text), place_of(text)) for text in backgrounds]
    return _missing_glyphs(texts, fonts)


def _missing_glyphs(texts: Iterable[str], fonts: Fonts) -> Iterator[Finding]:
    for text in texts:
        printed = unicodedata.normalize("NFC", " ".join(text.split()))
        missing = sorted(fonts.missing(printed))
        if missing:
            message = (
                f"the font has no {join_words(map(quoted, missing[:8]))}. Name a font that has."
            )
            yield Finding(
                "missing-glyph", message, place_of(text), "warning", argument=Argument("font")
            )
