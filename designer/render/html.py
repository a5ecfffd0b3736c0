"""Render a fleet site's single page from `templates/site`, with jinja2 and escaping on."""

import io
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from designer.files.shipped import TEMPLATES
from designer.layout.fonts import Fonts
from designer.layout.frame import flatten
from designer.layout.illustration import Illustration
from designer.render.svg import font_faces, inline_svg
from designer.text.markdown import Parts


@dataclass(frozen=True)
class Drawing:
    """An illustration rendered for the page. It is plain data, so any process can make it."""

    packed: bytes  # its markup, compressed, since thousands may wait for one page
    width: float
    paper: str
    boxes: Sequence[str]  # the names of those that can be marked

    @classmethod
    def of(cls, illustration: Illustration, fonts: Fonts) -> "Drawing":
        """Render an illustration without its fonts, which the page embeds once."""
        frame, markup = illustration.frame, inline_svg(illustration, fonts)
        return cls(
            zlib.compress(markup.encode(), level=1),
            width=frame.width,
            paper=illustration.palette.paper,
            boxes=[box.name for _, _, box in flatten(frame).boxes],
        )

    @property
    def markup(self) -> str:
        """Its `<svg>` element."""
        return zlib.decompress(self.packed).decode()


@dataclass(frozen=True, slots=True)
class Phrase:
    """A paragraph or a cell. `lead` is set in bold before it."""

    text: str = ""
    lead: str = ""
    aside: bool = False


@dataclass(frozen=True)
class TextTable:
    """A table. `columns` has a letter for each: l, c or r to align it, or w for words."""

    columns: str
    header: Sequence[str]
    rows: Sequence[Sequence[Phrase | Drawing]]


@dataclass(frozen=True)
class Topic:
    """A part of the reference."""

    title: str
    parts: Sequence["Phrase | TextTable | Drawing | Topic"]


@dataclass(frozen=True)
class ShipRecord:
    """A ship's line in the roster and its record. A wreck, or one in reserve, has no cards."""

    anchor: str
    badge: str
    name: str
    kind: str
    remarks: str
    cost: str
    cards: Mapping[str, Drawing]  # by the path of its own file
    is_wreck: bool
    tracks: Drawing | None
    ledger: TextTable


@dataclass(frozen=True)
class ClassStory:
    """A class that has a background."""

    name: str
    kind: str
    background: Parts


@dataclass(frozen=True)
class Chapter:
    """A fleet, or the designs that were given on their own. `record` is for the page's script."""

    stem: str
    name: str
    owner: str  # its player and its name
    facts: Sequence[str]
    notes: str
    faults: Sequence[str]
    colour: str
    is_fleet: bool
    sheets: Sequence[ShipRecord]
    background: Parts
    classes: Sequence[ClassStory]
    house_systems: Sequence[Topic]
    reference: Sequence[Topic]
    record: Mapping[str, object]


def page(title: str, chapters: Sequence[Chapter]) -> bytes:
    """Render the page. It embeds its style, script and font, so it can be shared as one file."""
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    module = (TEMPLATES / "app/static/marking.js").read_text(encoding="utf-8")
    environment.globals["marking"] = module.replace("\nexport ", "\n")
    environment.tests["drawing"] = lambda part: isinstance(part, Drawing)
    environment.tests["texttable"] = lambda part: isinstance(part, TextTable)
    environment.tests["topic"] = lambda part: isinstance(part, Topic)
    environment.filters["kind"] = lambda part: type(part).__name__
    template = environment.get_template("index.html")
    # Piece by piece: as one string, a page takes up to four times its size, and is held twice.
    file = io.BytesIO()
    for piece in template.generate(title=title, chapters=chapters, font_faces=font_faces()):
        file.write(piece.encode())
    return file.getvalue()
