"""Put a phrase such as `2x C2-3` in standard words, and separate its name from its numbers."""

import re
from functools import lru_cache
from typing import NamedTuple

from designer.arithmetic import ceil_div
from designer.formats.common import single_spaced

_SALVO_MASS = 2
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_NUMBER_WORDS)})\b(?![\s-]stage)", re.IGNORECASE)
# Players' wordings, and the standard words for each. They are applied in order.
_RESPELLINGS = tuple(
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"^\W*an?\s+(?!(?:beam\s+)?bat|/)", "1 "),
        (r"^(\D*[a-rt-z][ -]?\d)\s*[x×*]\s*(\d\d?)\b(?![\s-]*arc)", r"\2x \1"),  # Beam 2 x 3
        (r"\bsubs\b", "submunitions"),
        (r"\bstbd\b\.?|(?<=\()right\b", "starboard"),
        (r"(?<=\()left\b", "port"),
        (r"^(\d+) (?:reloads|loads|shots|rounds)\b", r"\1 salvoes"),
        (r"\bfwd\b\.?", "forward"),
        (r"\b(port|starboard)[\s-]*(?:broad)?side\b", r"\1"),
        (r"\bcatapults\b", "catapult"),
        (r"^(?:ftl\s+)?(?:with\s+)?(?:mass\s*(\d+)|(\d+)\s*mass)"
         r"\s+tow\w*(?:\s+(?:rating|capacity))?$",
         r"tug mass \1\2"),
        (r"^(?:tug\W+|can\s+)?tow(?:s|ing)?(?:\s+(?:rating|capacity))?\W+(?:mass\s*)?(\d+)(?:\s*mass)?\)?$",
         r"tug mass \1"),
        # The wording of fullthrust-tools. A mass of berths holds four passengers or three marines.
        (r"^quarters for (\d+) passengers$", lambda m: f"passengers mass {ceil_div(int(m[1]), 4)}"),
        (r"^quarters for (\d+) marines$", lambda m: f"troops mass {ceil_div(int(m[1]), 3)}"),
        (r"\(variant:\s*([^()]*?)(?: range)?\)", r"\1"),
        (r"\b(small|medium|large) \(\d+ mass\)", r"\1"),
        (r"\bextended(?:[\s-]range)?\b", "er"),
        (r"\b(pulse torpedo) \((s|l)r\)",
         lambda m: f"{'short' if m[2].lower() == 's' else 'long'} range {m[1]}"),
        (r"\((?:mr|standard)\)|\bturreted\b(?=\s+sub)", " "),
        (r"\b(firecon|adfc|graser) \((advanced|heavy)\)", r"\2 \1"),
        (r"\b(?:single|1)[\s-]*arcs?\b", " 1 arc "),
        (r"\b(?:360|all[\s-]*(?:arcs?|a?round))\b\s*(?:°|deg\w*)?", " all "),
        (r"\b(60|120|180|240|300)\s*(?:°|deg\w*)", lambda m: f" {int(m[1]) // 60} arcs "),
        (r"\b(?:c|b|cl\.?|class|beam)[\s-]*(\d)\s*[-/]\s*([1-6])\b(?![\s-]*arc)",
         r"beam class \1 \2 arcs"),
        (r"\b(k|g)-?(\d)\s*[-/]\s*([1-6])\b(?![\s-]*arc)", r"\1\2 \3 arcs"),
        (r"\b(?:class|type)[\s-]*['\"]?([abc])\b['\"]?(?:[\s-]*(?:beam|bat)\w*)*", r"\1 battery"),
        (r"(?<![\w/])['\"]?([abc])['\"]?[\s-]*(?:beam\s+)?bat\w*", r"\1 battery"),
        (r"\b(?:type|cl\.|lvl?\.?|l)[\s-]*(\d)s?\b", r"class \1"),
        (r"\b(class[\s-]*\d)['’]?s\b", r"\1"),
        (r"\b(?:sq(?:ua)?d(?:ro)?ns?|sqns?|groups?|grps?|wings?|flights?)\b(?:\s+of\b)?",
         " group "),
        (r"\b(?:holding|for|carrying)\s+\d+\s+(?:fighters|groups?)\b", " hangar "),
        (r"\b(?:systems?|(?<!launch )tubes?|(?<!spinal )mounts?|each|ea|with|apiece)\b"
         r"|\bx(?=\s*$)|['’]s\b|\bstd\b\.?", " "),
        (r"\b(?:extra|additional)\s+(?=fire|f\.?c|pds|[pa]daf)", " "),
    )
)  # fmt: skip
_ARC_COUNT = re.compile(r"\b([1-6])[\s-]*arcs?\b|\barcs?\s*[:=]\s*([1-6])\b", re.IGNORECASE)
_SALVOES = re.compile(r"\b(\d\d?)[\s-]*(?:salvoe?s?|rounds?|loads?|shots?|reloads?)\b", re.I)
_AMOUNT = re.compile(
    r"\b(?:mass|capacity|cap\.?)\s*[:=]?\s*(\d{1,5})|\b(\d{1,5})[\s-]*mass\b(?!\s*\d)", re.I
)
_TIMES = re.compile(r"(?:^|(?<=[\s(]))(?:(\d{1,3})\s?[x×*](?![a-z]\b)|[x×*]\s?(\d{1,3})\b)", re.I)
_LEADING = re.compile(r"^\W*(\d{1,4})\)?\s+(?=\D)")
_TRAILING = re.compile(
    r"(?<!class)(?<!level)(?<!size)(?:\s*[:=(\[]\s*|\s+-?\s*)(\d{1,5})\W*$", re.I
)


class SystemWords(NamedTuple):
    """A phrase's name for a system, and the numbers that stood around that name."""

    name: str
    times: int | None = None  # as in "2x PDS"
    leading: int | None = None  # as in "2 PDS"
    trailing: int | None = None  # as in "PDS: 2"
    arcs: int | None = None  # as in "3 arcs"
    amount: int | None = None  # as in "mass 6"


@lru_cache(maxsize=4096)  # a post is read under each of eight rule sets
def split_system_words(phrase: str) -> SystemWords:
    """Return the name in a phrase, in standard words, and each of its numbers."""
    text = phrase.replace("[", "(").replace("]", ")")
    text = _NUMBER_WORD.sub(lambda word: str(_NUMBER_WORDS.index(word[1].lower()) + 1), text)
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    arcs, text = _take_number(_ARC_COUNT, text)
    amount, text = _take_number(_AMOUNT, text)
    if re.search(r"\bmag", text, re.IGNORECASE):
        salvoes, text = _take_number(_SALVOES, text)
        if salvoes and not amount:
            amount = salvoes * _SALVO_MASS
    times, text = _take_number(_TIMES, text)
    leading, text = _take_number(_LEADING, text)
    trailing, text = _take_number(_TRAILING, text)
    name = single_spaced(text.replace(":", " "))
    return SystemWords(
        name, times=times, leading=leading, trailing=trailing, arcs=arcs, amount=amount
    )


def strip_count(phrase: str) -> str:
    """Return a phrase without the count in `2x Beam` or `2 Beams`."""
    return _LEADING.sub("", _TIMES.sub("", phrase))


def _take_number(pattern: re.Pattern[str], text: str) -> tuple[int | None, str]:
    """Return the number that a pattern finds, if any, and the text without the match."""
    match = pattern.search(text)
    if not match:
        return None, text
    rest = re.sub(r"\([\s,]*\)", "", pattern.sub(" ", text, count=1))
    return int(match[match.lastindex or 0]), rest.strip(" ,-")
