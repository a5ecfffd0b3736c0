"""What a print run can be asked for."""

import locale
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

from designer.pack.card_maker import CardOptions

PARTS = ("umpire", "roster", "cards", "orders", "tracks", "labels", "reference")
EXTRA_PARTS = ("scores", "counters")  # which are printed only when they are named
_LETTER_COUNTRIES = {  # by code, with the name that Windows gives it
    "US": "United States",
    "CA": "Canada",
    "MX": "Mexico",
    "PH": "Philippines",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "GT": "Guatemala",
    "PA": "Panama",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "VE": "Venezuela",
    "NI": "Nicaragua",
    "BZ": "Belize",
}


@dataclass(frozen=True, kw_only=True)
class PrintOptions(CardOptions):
    """The choices for a print run, beyond how its cards look. Lengths are in millimetres."""

    paper: str | None = None
    margin: float | None = None
    only: Sequence[str] = ()
    backs: bool = False
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)
    test_page: bool = False
    undersize: float = 0
    bleed: bool = False
    book: bool = False
    cut_marks: bool = True
    legal_only: bool = False
    duplex: bool = False
    turns: int | None = None

    @property
    def goes_on(self) -> bool:
        """One entrant's picture must not cost the others their packs."""
        return self.legal_only


def local_paper() -> str:
    """Letter where the locale uses it, and A4 everywhere else."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    _, *parts = re.split("[_-]", re.split("[.@]", name)[0])  # en_US, en-US or English_United States
    uses_letter = any(
        part == code or part.endswith(country)  # as in "Republic of the Philippines"
        for part in parts
        for code, country in _LETTER_COUNTRIES.items()
    )
    return "letter" if uses_letter else "a4"
