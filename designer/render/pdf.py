"""Write pages as a PDF, with reportlab. The same pages give the same bytes."""

import io
import math
import zlib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path as FilePath

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from designer.layout.fonts import FACES, SHIPPED, Fonts
from designer.layout.frame import Label, Picture
from designer.layout.paper import Page, Placement
from designer.layout.text import POINT, measure
from designer.render.font_faults import report_font_errors
from designer.render.pdf_code import encode_frame

_Typesetter = Callable[[Label], str]
_NOT_EMBEDDED = "this font cannot go into a PDF: it is damaged, or its maker forbids embedding"


def pdf(
    pages: Iterable[Page],
    title: str,
    fonts: Fonts = SHIPPED,
    flip: str = "",
    compressed: bool = True,
) -> bytes:
    """Return the bytes of a PDF. For two-sided pages, `flip` is the edge: long or short."""
    buffer = io.BytesIO()
    rl_config.useA85 = 0  # it only makes the file larger and slower to write
    first_font = _font_name(FACES[False], SHIPPED)
    canvas = Canvas(
        buffer,
        invariant=1,
        pageCompression=int(compressed),
        pdfVersion=(1, 6),
        initialFontName=first_font,  # type: ignore[arg-type]  # the stubs say it is a number
    )
    canvas.setTitle(title)
    canvas.setCreator("Hullbox")
    canvas.setAuthor("")
    canvas.setSubject("Ship record sheets")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if flip:
        canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.capitalize()}Edge")
    typeset = _typesetter(canvas, fonts)
    for number, page in enumerate(pages):
        _draw_page(canvas, page, number, typeset)
        if compressed:
            _compress_last_page(canvas)
    with report_font_errors(fonts.fallback, _NOT_EMBEDDED):  # only now are its letters read
        canvas.save()
    return buffer.getvalue()


def _font_name(file: FilePath, fonts: Fonts) -> str:
    with report_font_errors(fonts.if_fallback(file), _NOT_EMBEDDED):
        return _register_font(fonts.data(file), shipped=file != fonts.fallback)


@cache
def _register_font(data: bytes, shipped: bool) -> str:
    name = f"Hullbox-{sha256(data).hexdigest()[:12]}"
    font = TTFont(name, io.BytesIO(data))
    if not shipped:  # reportlab would swap it for any earlier font that has the same name inside
        font.face.name = f"{name}-".encode() + font.face.name
    pdfmetrics.registerFont(font)
    return name


def _draw_page(canvas: Canvas, page: Page, number: int, typeset: _Typesetter) -> None:
    width, height = (side / POINT for side in page.size)
    canvas.setPageSize((width, height))
    if page.bleed:
        bleed = page.bleed / POINT
        canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        canvas.setBleedBox((0, 0, width, height))
    for index, (depth, title) in enumerate(page.bookmarks):
        canvas.bookmarkPage(f"{number}.{index}")
        canvas.addOutlineEntry(title, f"{number}.{index}", depth)
    canvas.addLiteral(f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {height:.4f} cm 1 j")
    for placement in page.placements:
        _draw_placement(canvas, placement, typeset)
    canvas.showPage()


def _compress_last_page(canvas: Canvas) -> None:
    """Compress a page now. reportlab would hold it as text, six times the size, until it saves."""
    page = canvas._doc.Pages.pages[-1]  # type: ignore[attr-defined]  # it has no public way
    filters = pdfdoc.PDFArray([pdfdoc.PDFName("FlateDecode")])
    packed = zlib.compress(page.stream.encode())
    page.Contents = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": filters}), packed)
    page.stream = None


def _draw_placement(canvas: Canvas, placement: Placement, typeset: _Typesetter) -> None:
    x, y = placement.origin
    angle = math.radians(placement.turn)
    cos, sin = round(math.cos(angle)), round(math.sin(angle))
    backgrounds, pictures, shapes, labels = encode_frame(placement.frame, placement.palette)
    canvas.addLiteral(f"q {cos} {sin} {-sin} {cos} {x:.3f} {y:.3f} cm\n{backgrounds}")
    for left, top, picture in pictures:
        _draw_picture(canvas, left, top, picture)
    words = [f"{opening} {typeset(label)} Q" for opening, label in labels]
    canvas.addLiteral("\n".join((shapes, *words, "Q")))


def _typesetter(canvas: Canvas, fonts: Fonts) -> _Typesetter:
    """Return a function that gives the PDF code to write a label at the origin.

    Labels repeat from card to card and reportlab is slow to encode them, so each is done once.
    The code names this document's subsets of the fonts, and is no use in another.
    """

    @lru_cache(maxsize=4096)
    def typeset(label: Label) -> str:
        text = canvas.beginText()
        left = 0.0
        for file, letters in fonts.runs(label.text, label.bold):
            if left:
                text.setTextOrigin(left, 0)
            text.setFont(_font_name(file, fonts), label.size * POINT)
            text.textOut(letters)
            for letter in letters:  # singly, since a run is already joined and in order
                left += measure(letter, label.size, label.bold, fonts)
        return text.getCode()

    return typeset


def _draw_picture(canvas: Canvas, x: float, y: float, picture: Picture) -> None:
    name = f"art{sha256(picture.data).hexdigest()[:16]}"
    if not canvas.hasForm(name):
        canvas.beginForm(name, lowerx=0, lowery=0, upperx=1, uppery=1)
        image = ImageReader(io.BytesIO(picture.data))
        canvas.drawImage(image, x=0, y=0, width=1, height=1, mask="auto")
        canvas.endForm()
    canvas.addLiteral(
        f"q {picture.width:.3f} 0 0 {-picture.height:.3f} {x:.3f} {y + picture.height:.3f} cm"
    )
    canvas.doForm(name)
    canvas.addLiteral("Q")
