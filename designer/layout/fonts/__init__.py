"""The shipped typeface, Fira Sans Condensed, and a user's fallback for letters that it lacks."""

import json
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from designer.findings import Argument, Place, input_error
from designer.layout.fonts.bidi import has_right_to_left, visual_order
from designer.layout.fonts.joining import join_letters, unjoinable_letters
from designer.text.words import join_words, quoted

FOLDER = Path(__file__).parent
CAP_HEIGHT = 0.693


@cache
def _metrics() -> Any:
    return json.loads((FOLDER / "metrics.json").read_bytes())


@cache
def _read_shipped(file: Path) -> bytes:
    return file.read_bytes()


@cache
def common_outlines() -> dict[Path, dict[str, str]]:
    """Return SVG path data for each shipped face's commonest letters, to save parsing the font."""
    faces = json.loads((FOLDER / "outlines.json").read_bytes())
    return {FOLDER / name: outlines for name, outlines in faces.items()}


@dataclass(frozen=True, eq=False)
class Fonts:
    """The fonts that text is measured and drawn with: the shipped ones, and any fallback."""

    fallback: Path | None = None
    fallback_widths: Mapping[str, float] = field(default_factory=dict)
    fallback_data: bytes = field(default=b"", repr=False)  # as plain TrueType

    def data(self, file: Path) -> bytes:
        """Return the TrueType bytes of one of the files that `runs` names."""
        return self.fallback_data if file == self.fallback else _read_shipped(file)

    def if_fallback(self, file: Path) -> Path | None:
        """Return the file if it is the user's fallback, and None if it is shipped."""
        return file if file == self.fallback else None

    def width(self, text: str, bold: bool) -> float:
        """Return the text's width in thousandths of an em. A missing letter takes a whole em."""
        widths = _metrics()["widths"]["bold" if bold else "regular"]
        try:
            return float(sum(map(widths.__getitem__, text)))
        except KeyError:
            if self._draws_right_to_left(text):
                text = _without_controls(join_letters(text))
            return float(sum(widths.get(c) or self.fallback_widths.get(c, 1000) for c in text))

    def missing(self, text: str) -> set[str]:
        """Return the letters of the text that no font has."""
        shipped = _metrics()["widths"]["regular"]
        return {c for c in text if c not in shipped and c not in self.fallback_widths}

    def runs(self, text: str, bold: bool) -> list[tuple[Path, str]]:
        """Split the text into runs from left to right, each with the font file that draws it.

        Raises HullboxError if it has letters that should join, and cannot.
        """
        face = FACES[bold]
        if not self.fallback:
            return [(face, text)]
        if self._draws_right_to_left(text):
            self._require_joinable(text)
            text = _without_controls(visual_order(join_letters(text)))
        shipped, fallback = _metrics()["widths"]["regular"], self.fallback

        def file_of(letter: str) -> Path:
            return fallback if letter not in shipped and letter in self.fallback_widths else face

        return [(file, "".join(letters)) for file, letters in groupby(text, file_of)]

    def _draws_right_to_left(self, text: str) -> bool:
        return has_right_to_left("".join(c for c in text if c in self.fallback_widths))

    def _require_joinable(self, text: str) -> None:
        if self.missing(_without_controls(text)):  # its empty boxes have been warned of
            return
        letters = unjoinable_letters(text, self.fallback_widths)
        if letters:
            message = (
                f"{quoted(text)} cannot be set with its letters joined, for want of the forms of "
                f"{join_words(map(quoted, letters[:8]))}. "
                "For Arabic or Persian, install DejaVu Sans "
                "and name that. For another language, transliterate it."
            )
            place = Place(str(self.fallback))
            raise input_error("bad-font", message, place, argument=Argument("font"))


def _without_controls(text: str) -> str:
    """Remove the invisible characters that only control joining and direction."""
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")


FACES = {False: FOLDER / "regular.ttf", True: FOLDER / "bold.ttf"}
SHIPPED = Fonts()
