"""The options of a print run, and the default paper size."""

import locale
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

from designer.pack.card_maker import CardOptions

PARTS = ("umpire", "roster", "cards", "orders", "tracks", "labels", "reference")
EXTRA_PARTS = ("scores", "counters", "ships", "gauge")  # which are printed only when they are named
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
    rounds: int | None = None  # of the scoresheet, which giving them adds to the pack

    @property
    def skips_bad_pictures(self) -> bool:
        """In an event, one entrant's bad picture must not stop the others' packs."""
        return self.legal_only


def named_parts(options: PrintOptions) -> list[str]:
    """Return the parts that `only` names, as typed. Each of its items may be a list with commas."""
    return ",".join(options.only).split(",") if options.only else []


def local_paper() -> str:
    """Return "letter" where the locale uses it, and "a4" everywhere else."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    _, *parts = re.split("[_-]", re.split("[.@]", name)[0])  # en_US, en-US or English_United States
    countries = tuple(_LETTER_COUNTRIES.values())
    # A name may have more before it, as in "Republic of the Philippines".
    uses_letter = any(part in _LETTER_COUNTRIES or part.endswith(countries) for part in parts)
    return "letter" if uses_letter else "a4"
