"""Arabic letters in the forms that join them to their neighbours.

The forms are Unicode's presentation forms, which a PDF and an outline can name like any letter.
"""

import unicodedata
from collections.abc import Container
from functools import cache

_PRESENTATION_FORMS = (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD))
_LAM = "\u0644"
_ALWAYS_JOIN = ("\u0640", "\u200d")  # the stroke that lengthens a word, and the zero-width joiner
_JOINED_SCRIPTS = ("ARABIC", "SYRIAC", "NKO", "MANDAIC", "ADLAM", "HANIFI")
# By whether a letter joins the one before it, and the one after.
_POSITIONS = {
    (False, False): "isolated",
    (False, True): "initial",
    (True, True): "medial",
    (True, False): "final",
}


@cache
def _forms() -> dict[str, dict[str, str]]:
    """Map each letter, and lam with each alef, to its form in each position."""
    forms: dict[str, dict[str, str]] = {}
    for form in map(chr, _PRESENTATION_FORMS):
        decomposition = unicodedata.decomposition(form)
        if decomposition:
            position, *codes = decomposition.split()
            letters = "".join(chr(int(code, 16)) for code in codes)
            forms.setdefault(letters, {})[position.strip("<>")] = form
    return forms


def join_letters(text: str) -> str:
    """Replace each Arabic letter with the form that its place in the word calls for."""
    clusters = _clusters(text)
    bases = ["", *(base for base, _ in clusters), ""]
    shaped = ""
    for index, (base, marks) in enumerate(clusters):
        before, after = bases[index], bases[index + 2]
        position = _POSITIONS[_can_join(before, base), _can_join(base, after)]
        if position == "isolated" and len(base) == 1:  # a font may have only the plain letter
            shaped += base + marks
        else:
            shaped += _forms().get(base, {}).get(position, base) + marks
    return shaped


def unjoinable_letters(text: str, available: Container[str]) -> list[str]:
    """Return the letters that cannot be joined in a font that has only the `available` ones."""
    letters = []
    for letter in join_letters(text):
        is_letter = unicodedata.category(letter) == "Lo"
        if not (is_letter and unicodedata.name(letter, "").startswith(_JOINED_SCRIPTS)):
            continue
        is_form = ord(letter) in _PRESENTATION_FORMS
        if letter not in available or not (is_form or letter in _forms()):
            letters.append(unicodedata.normalize("NFKC", letter))
    return list(dict.fromkeys(letters))


def _clusters(text: str) -> list[tuple[str, str]]:
    """Split text into letters, each with its vowel marks. Lam with an alef is one letter."""
    clusters: list[tuple[str, str]] = []
    for letter in text:
        base, marks = clusters[-1] if clusters else ("", "")
        if base and unicodedata.category(letter) == "Mn":
            clusters[-1] = base, marks + letter
        elif base == _LAM and base + letter in _forms():
            clusters[-1] = base + letter, marks
        else:
            clusters.append((letter, ""))
    return clusters


def _can_join(first: str, second: str) -> bool:
    return _has_form(first, "initial") and _has_form(second, "final")


def _has_form(base: str, position: str) -> bool:
    return base in _ALWAYS_JOIN or position in _forms().get(base, ())
