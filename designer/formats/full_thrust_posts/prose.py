"""Tell a post's prose from its lists, quickly, since most of a thread is prose."""

import re
from collections.abc import Sequence
from itertools import pairwise

from designer.formats.full_thrust_posts.phrases import is_description
from designer.formats.full_thrust_posts.stats import parse_name_line, parse_stats
from designer.formats.full_thrust_posts.systems import may_name_system
from designer.formats.posts.lines import Line
from designer.formats.posts.titles import is_class_title, is_sentence
from designer.games.full_thrust.model import GameRules
from designer.rules.rulebook import Rulebook

MASS = re.compile(r"\b(?:mass|tmf)\W*(?:of |is |factor )?\d|\d[\s-]*(?:mass|tmf)\b", re.I)
THRUST = re.compile(r"\b(?:thrust|md)\W*(?:of |is )?\d|\d[\s-]*thrust\b", re.IGNORECASE)
_PRICE = re.compile(r"\bnpv\W*\d|\d\s*pts\b", re.IGNORECASE)
_END_OF_OPENING = re.compile(r"[,;(\[]|\s[-–—]\s|\.\s")
ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\s[-–—]\s.*")
_PUNCTUATION = re.compile(r"[,;:()\[\]|]|\s[-–—&+/]\s|\s\s|\.\s|\b(?:and|with|plus)\b")
_STOP_WORD = re.compile(
    r"\b(?:the|on|from|not|very|really|just|about|against|when|so|or|to|by|is|are|it|its|that"
    r"|this|may|can|must|but|than|then|only|any|has|have|was|if)\b",
    re.IGNORECASE,
)
_STOP_WORDS_IN_PROSE = 3  # no list has so many in a line, outside its asides
_MAX_ITEM_WORDS = 7
_MIN_WRAPPED_LENGTH = 50  # a shorter line was ended by its writer, and not by a mailer


def find_prose(lines: Sequence[Line]) -> set[Line]:
    """Return the lines that are sentences, and the lines that those sentences run on to."""
    prose = {line for line in lines if _is_prose(line)}
    for above, line in pairwise(lines):
        if above in prose and line not in prose and _continues_paragraph(above.text, line.text):
            prose.add(line)
    return prose


def _is_prose(line: Line) -> bool:
    text = line.text
    if line.is_too_long:
        return True
    if parse_name_line(text) or is_description(text) or _describes_a_ship(text):
        return False
    opening = _END_OF_OPENING.split(text, maxsplit=1)[0]
    if len(_STOP_WORD.findall(ASIDE.sub("", text))) >= _STOP_WORDS_IN_PROSE:
        return not parse_stats(opening).is_complete
    if MASS.search(text) or _PRICE.search(text):
        return False
    if is_sentence(opening):
        return not parse_stats(opening).is_complete
    return all(map(_is_wordy, _PUNCTUATION.split(text)))


def _describes_a_ship(text: str) -> bool:
    return bool(MASS.search(text) and THRUST.search(text))


def _is_wordy(piece: str) -> bool:
    """Return whether some words could be no item of a list."""
    words = re.findall(r"[^\W\d_]{3,}", piece)
    if len(words) > _MAX_ITEM_WORDS or not re.search(r"\w", piece):
        return True
    return len(words) > 3 and bool(_STOP_WORD.search(piece))


def _continues_paragraph(above: str, text: str) -> bool:
    """Return whether a line carries on the paragraph of prose above it."""
    if len(above) < _MIN_WRAPPED_LENGTH or above.endswith(":") or _describes_a_ship(text):
        return False
    opening = _END_OF_OPENING.split(text, maxsplit=1)[0]
    if parse_stats(opening).is_complete and len(text) < _MIN_WRAPPED_LENGTH:
        return False
    if text[:1].islower() and not is_class_title(text):
        return True
    if _STOP_WORD.search(ASIDE.sub("", text)) and not is_description(text):
        return True
    is_unfinished = bool(re.search(r"[a-z,]$", above))
    return is_unfinished and text.endswith((".", "!", "?"))


def may_list_system(line: Line, rulebooks: Sequence[Rulebook[GameRules]]) -> bool:
    """Return whether any piece of a line is worth reading under each of these rules in turn."""
    pieces = [piece.strip(" .") for piece in _PUNCTUATION.split(line.text)]
    return any(may_name_system(piece, rulebooks) for piece in pieces if piece)
