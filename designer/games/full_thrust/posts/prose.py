"""Tells a post's prose from its lists, quickly, since most of a thread is prose."""

import re
from collections.abc import Sequence
from itertools import pairwise

from designer.games.full_thrust.model import GameRules
from designer.games.full_thrust.posts.facts import facts_in, title_in
from designer.games.full_thrust.posts.fittings import may_name_a_system
from designer.games.full_thrust.posts.phrases import is_a_description
from designer.games.posts import Line, is_sentence, names_a_class
from designer.rules.stack import Rulebook

A_MASS = re.compile(r"\b(?:mass|tmf)\W*(?:of |is |factor )?\d|\d[\s-]*(?:mass|tmf)\b", re.I)
A_THRUST = re.compile(r"\b(?:thrust|md)\W*(?:of |is )?\d|\d[\s-]*thrust\b", re.IGNORECASE)
_A_PRICE = re.compile(r"\bnpv\W*\d|\d\s*pts\b", re.IGNORECASE)
_END_OF_OPENING = re.compile(r"[,;(\[]|\s[-–—]\s|\.\s")
ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\s[-–—]\s.*")
_PUNCTUATION = re.compile(r"[,;:()\[\]|]|\s[-–—&+/]\s|\s\s|\.\s|\b(?:and|with|plus)\b")
_LITTLE_WORD = re.compile(
    r"\b(?:the|on|from|not|very|really|just|about|against|when|so|or|to|by|is|are|it|its|that"
    r"|this|may|can|must|but|than|then|only|any|has|have|was|if)\b",
    re.IGNORECASE,
)
_LITTLE_WORDS = 3  # in a line, which no list has outside its asides
_ITEM_WORDS = 7  # the most in one item of a list
_WRAPPED_LETTERS = 50  # a shorter line was ended by its writer, and not by a mailer


def prose_among(lines: Sequence[Line]) -> set[Line]:
    """The sentences of a post, with the lines that they run on to."""
    prose = {line for line in lines if _is_prose(line)}
    for above, line in pairwise(lines):
        if above in prose and line not in prose and _runs_on(above.text, line.text):
            prose.add(line)
    return prose


def _is_prose(line: Line) -> bool:
    text = line.text
    if line.is_too_long:
        return True
    if title_in(text) or is_a_description(text) or _describes_a_ship(text):
        return False
    opening = _END_OF_OPENING.split(text, maxsplit=1)[0]
    if len(_LITTLE_WORD.findall(ASIDE.sub("", text))) >= _LITTLE_WORDS:
        return not facts_in(opening).is_whole
    if A_MASS.search(text) or _A_PRICE.search(text):
        return False
    if is_sentence(opening):
        return not facts_in(opening).is_whole
    return all(map(_is_wordy, _PUNCTUATION.split(text)))


def _describes_a_ship(text: str) -> bool:
    return bool(A_MASS.search(text) and A_THRUST.search(text))


def _is_wordy(piece: str) -> bool:
    """Whether some words could be no item of a list."""
    words = re.findall(r"[^\W\d_]{3,}", piece)
    if len(words) > _ITEM_WORDS or not re.search(r"\w", piece):
        return True
    return len(words) > 3 and bool(_LITTLE_WORD.search(piece))


def _runs_on(above: str, text: str) -> bool:
    """Whether a line carries on the paragraph of prose above it."""
    if len(above) < _WRAPPED_LETTERS or above.endswith(":") or _describes_a_ship(text):
        return False
    opening = _END_OF_OPENING.split(text, maxsplit=1)[0]
    if facts_in(opening).is_whole and len(text) < _WRAPPED_LETTERS:
        return False
    if text[:1].islower() and not names_a_class(text):
        return True
    if _LITTLE_WORD.search(ASIDE.sub("", text)) and not is_a_description(text):
        return True
    is_unfinished = bool(re.search(r"[a-z,]$", above))
    return is_unfinished and text.endswith((".", "!", "?"))


def may_list_a_system(line: Line, books: Sequence[Rulebook[GameRules]]) -> bool:
    """Whether any piece of a line is worth reading under each of these rules in turn."""
    pieces = [piece.strip(" .") for piece in _PUNCTUATION.split(line.text)]
    return any(may_name_a_system(piece, books) for piece in pieces if piece)
