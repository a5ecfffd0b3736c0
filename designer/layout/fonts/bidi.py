"""The order in which a line's letters are drawn, when some are read from right to left.

This is the implicit part of the Unicode bidirectional algorithm (UAX #9), whose rules are named in
the comments. Explicit embeddings and isolates are ignored.
"""

import unicodedata
from itertools import groupby

_RIGHT_TO_LEFT = ("R", "AL")
_STRONG = ("L", *_RIGHT_TO_LEFT)
_NUMBERS = ("EN", "AN")
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")
_CLOSING_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_SEPARATOR = " · "  # between the phrases of a line, which keep their order
# The embedding level of each resolved class, in a phrase that runs each way (I1, I2).
_LEVELS = {"L": {"L": 0, "R": 1, "EN": 2, "AN": 2}, "R": {"R": 1, "L": 2, "EN": 2, "AN": 2}}


def has_right_to_left(text: str) -> bool:
    """Whether any letter is read from right to left."""
    return any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text)


def visual_order(line: str) -> str:
    """Return the line's letters from left to right, with brackets mirrored where needed."""
    return _SEPARATOR.join(map(_reorder, line.split(_SEPARATOR)))


def _reorder(phrase: str) -> str:
    classes = [unicodedata.bidirectional(letter) for letter in phrase]
    direction = _direction(classes)
    _resolve_by_what_precedes(classes, direction)
    _resolve_numbers(classes, direction)
    _resolve_brackets(classes, direction, phrase)
    _resolve_neutrals(classes, direction)
    letters = []
    for letter, kind in zip(phrase, classes, strict=True):
        shown = letter.translate(_MIRRORED) if kind == "R" else letter  # L4
        letters.append((_LEVELS[direction][kind], shown))
    for level in (2, 1):  # L2
        for start, end in _spans([letter_level >= level for letter_level, _ in letters]):
            letters[start:end] = reversed(letters[start:end])
    return "".join(letter for _, letter in letters)


def _direction(classes: list[str]) -> str:
    """Return the direction of the first letter, or L if most letters run left to right.

    The exception is for phrases such as `NAME-class cruiser`.
    """
    strong = [kind for kind in classes if kind in _STRONG]
    if strong and strong[0] != "L" and strong.count("L") <= len(strong) / 2:
        return "R"
    return "L"


def _spans(flags: list[bool]) -> list[tuple[int, int]]:
    """Return the start and end of each run of true values."""
    spans = []
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            spans.append((start, end))
        start = end
    return spans


def _resolve_by_what_precedes(classes: list[str], direction: str) -> None:
    previous = strong = direction
    for index, kind in enumerate(classes):
        if kind == "NSM":  # W1
            kind = previous
        previous = kind
        if kind in _STRONG:
            strong = kind
        if kind == "EN" and strong == "AL":  # W2
            kind = "AN"
        classes[index] = "R" if kind == "AL" else kind  # W3


def _resolve_numbers(classes: list[str], direction: str) -> None:
    for index in range(1, len(classes) - 1):  # W4
        before, kind, after = classes[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            classes[index] = before
    for start, end in _spans([kind == "ET" for kind in classes]):  # W5
        if "EN" in classes[max(start - 1, 0) : end + 1]:
            classes[start:end] = ["EN"] * (end - start)
    strong = direction
    for index, kind in enumerate(classes):  # W7
        if kind in _STRONG:
            strong = kind
        elif kind == "EN" and strong == "L":
            classes[index] = "L"


def _strong_directions(classes: list[str]) -> list[str]:
    """Return the direction of each class that is not neutral. A number counts as R."""
    return ["L" if kind == "L" else "R" for kind in classes if kind in (*_STRONG, *_NUMBERS)]


def _resolve_brackets(classes: list[str], direction: str, phrase: str) -> None:
    for start, end in _bracket_pairs(phrase):  # N0
        inside = _strong_directions(classes[start:end])
        if direction in inside:
            classes[start] = classes[end] = direction
        elif inside:
            before = [direction, *_strong_directions(classes[:start])]
            classes[start] = classes[end] = before[-1]


def _bracket_pairs(phrase: str) -> list[tuple[int, int]]:
    pairs = []
    opened: list[int] = []
    for index, letter in enumerate(phrase):
        if letter in _CLOSING_BRACKETS:
            opened.append(index)
        elif opened and letter == _CLOSING_BRACKETS[phrase[opened[-1]]]:
            pairs.append((opened.pop(), index))
    return sorted(pairs)


def _resolve_neutrals(classes: list[str], direction: str) -> None:
    for start, end in _spans([kind not in _LEVELS[direction] for kind in classes]):  # N1, N2
        before = [direction, *_strong_directions(classes[:start])][-1]
        after = [*_strong_directions(classes[end:]), direction][0]
        side = before if before == after else direction
        classes[start:end] = [side] * (end - start)
