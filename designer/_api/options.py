"""The keywords that say how cards, packs and exports look. They are the commands' flags."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypedDict

from designer._api.keywords import understood
from designer.workspace.workspace import StrPath

if TYPE_CHECKING:
    from designer.exports.files import ExportOptions
    from designer.pack.options import PrintOptions

_Size = StrPath | tuple[float, float]


class CardKeys(TypedDict, total=False):
    card: _Size
    pen: str
    large: bool
    mono: bool
    theme: StrPath
    words: StrPath | None
    font: StrPath | None
    clean: bool
    force: bool


class PrintKeys(CardKeys, total=False):
    paper: _Size | None
    margin: float | None
    only: Sequence[str]
    backs: bool
    flip: str
    offset: tuple[float, float] | str
    test_page: bool
    undersize: float
    bleed: bool
    book: bool
    cut_marks: bool
    legal_only: bool
    duplex: bool
    turns: int | None
    rounds: int | None


class ExportKeys(CardKeys, total=False):
    to: str
    outlines: bool
    dpi: int
    classes: bool
    private: bool


def print_options(keys: PrintKeys) -> "PrintOptions":
    """Convert the keywords to the options of a print run."""
    from designer.pack.options import PrintOptions  # slow to import, and only printing needs it

    return PrintOptions(**understood(keys, PrintKeys.__annotations__))


def export_options(keys: CardKeys) -> "ExportOptions":
    """Convert the keywords to the options of an export."""
    from designer.exports.files import ExportOptions  # slow to import, and only exports need it

    return ExportOptions(**understood(keys, ExportKeys.__annotations__))
