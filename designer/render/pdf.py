"""Pages as a PDF, drawn with reportlab. The same pages give the same bytes."""

import io
import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path as FilePath

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from designer.layout.fonts import FACES, SHIPPED, Fonts
from designer.layout.frame import Artwork, Label, Marks, Path, Picture, Style, flatten
from designer.layout.paper import Page, Placement
from designer.layout.text import POINT, measure
from designer.layout.theme import Palette
from designer.render import HATCH_PITCH, HATCH_WEIGHT
from designer.render.font_faults import blamed_on

_Typesetter = Callable[[Label], str]
_STEPS = str.maketrans(
    {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "}
)
_TEXT_AXES = {0: "1 0 0 -1", 90: "0 1 1 0", 270: "0 -1 -1 0"}
_NOT_EMBEDDED = "this font cannot go into a PDF: it is damaged, or its maker forbids embedding"


def pdf(
    pages: Iterable[Page],
    title: str,
    fonts: Fonts = SHIPPED,
    flip: str = "",
    compressed: bool = True,
) -> bytes:
    """The bytes of a PDF file. `flip` is the edge, long or short, of pages that are two-sided."""
    buffer = io.BytesIO()
    rl_config.useA85 = 0  # it only makes the file larger and slower to write
    first_font = _font(FACES[False], SHIPPED)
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
        _page(canvas, page, number, typeset)
    with blamed_on(fonts.fallback, _NOT_EMBEDDED):  # only now are its letters read
        canvas.save()
    return buffer.getvalue()


def _font(file: FilePath, fonts: Fonts) -> str:
    with blamed_on(fonts.players(file), _NOT_EMBEDDED):
        return _registered(fonts.data(file), shipped=file != fonts.fallback)


@cache
def _registered(data: bytes, shipped: bool) -> str:
    name = f"Hullbox-{sha256(data).hexdigest()[:12]}"
    font = TTFont(name, io.BytesIO(data))
    if not shipped:  # reportlab would swap it for any earlier font that has the same name inside
        font.face.name = f"{name}-".encode() + font.face.name
    pdfmetrics.registerFont(font)
    return name


def _page(canvas: Canvas, page: Page, number: int, typeset: _Typesetter) -> None:
    width, height = (side / POINT for side in page.size)
    canvas.setPageSize((width, height))
    if bleed := page.bleed / POINT:
        canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        canvas.setBleedBox((0, 0, width, height))
    for index, (depth, title) in enumerate(page.bookmarks):
        canvas.bookmarkPage(f"{number}.{index}")
        canvas.addOutlineEntry(title, f"{number}.{index}", depth)
    canvas.addLiteral(f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {height:.4f} cm 1 j")
    for placement in page.placements:
        _placement(canvas, placement, typeset)
    canvas.showPage()


def _placement(canvas: Canvas, placement: Placement, typeset: _Typesetter) -> None:
    (x, y), (_, _, frame, palette, turn) = placement.origin, placement
    cos, sin = round(math.cos(math.radians(turn))), round(math.sin(math.radians(turn)))
    marks = flatten(frame)
    code = [f"q {cos} {sin} {-sin} {cos} {x:.3f} {y:.3f} cm"]
    grounds, under, over = marks.styles()
    code += [_shapes(marks, style, palette) for style in grounds]
    code += [_artwork(*placed, palette) for placed in marks.artworks]
    code += [_shapes(marks, style, palette) for style in under]
    code += _boxes(marks, palette)
    code += [_shapes(marks, style, palette) for style in over]
    canvas.addLiteral("\n".join(code))
    for left, top, picture in marks.pictures:
        _picture(canvas, left, top, picture)
    canvas.addLiteral("\n".join((*_labels(marks, palette, typeset), "Q")))


@lru_cache(maxsize=4096)
def _outline(path: Path) -> str:
    return path.verbs.translate(_STEPS) % path.numbers


@lru_cache(maxsize=256)
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=256)
def _pen(style: Style, palette: Palette) -> tuple[str, str]:
    """The code that sets a style, and the operator that paints in it."""
    fill, stroke = palette.paints(style)
    setting = f"{_rgb(fill)} rg " if fill else ""
    if not stroke:
        return setting, "f"
    setting += f"{_rgb(stroke)} RG {style.weight:g} w"
    if style.dash:
        setting += f" [{' '.join(map(str, style.dash))}] 0 d"
    return setting, "B" if fill else "S"


def _artwork(x: float, y: float, artwork: Artwork, palette: Palette) -> str:
    code = [f"q {artwork.scale:.3f} 0 0 {artwork.scale:.3f} {x:.2f} {y:.2f} cm"]
    if artwork.clip:
        code.append(f"{_outline(artwork.clip)} W n")
    for paths, style, mirrored in artwork.coats:
        setting, paint = _pen(style, palette)
        mirror = "-1 0 0 1 0 0 cm " if mirrored else ""
        code.append(f"q {mirror}{setting} {' '.join(map(_outline, paths))} {paint} Q")
    return "\n".join((*code, "Q"))


def _shapes(marks: Marks, style: Style, palette: Palette) -> str:
    setting, paint = _pen(style, palette)
    drawn = (
        f"q 1 0 0 1 {x:.2f} {y:.2f} cm {_outline(path)} {paint} Q"
        for x, y, path in marks.shapes[style]
    )
    return "\n".join((setting, *drawn))


def _boxes(marks: Marks, palette: Palette) -> list[str]:
    code = []
    for x, y, box in marks.boxes:
        setting, paint = _pen(box.style, palette)
        hatching = _hatching(box.path, palette.muted) if box.struck else ""
        code.append(
            f"q 1 0 0 1 {x:.2f} {y:.2f} cm {setting} {_outline(box.path)} {paint} {hatching}Q"
        )
    return code


@lru_cache(maxsize=128)
def _hatching(path: Path, colour: str) -> str:
    reach = max(abs(number) for number in path.numbers)
    pitch = HATCH_PITCH * math.sqrt(2)
    count = math.ceil(2 * reach / pitch)
    strokes = " ".join(
        f"{i * pitch - reach:.2f} {reach:.2f} m {i * pitch + reach:.2f} {-reach:.2f} l"
        for i in range(-count, count + 1)
    )
    return f"{_outline(path)} W n {_rgb(colour)} RG {HATCH_WEIGHT} w {strokes} S "


def _typesetter(canvas: Canvas, fonts: Fonts) -> _Typesetter:
    """Gives the code that writes a label at the origin.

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
            text.setFont(_font(file, fonts), label.size * POINT)
            text.textOut(letters)
            left += measure(letters, label.size, label.bold, fonts)
        return text.getCode()

    return typeset


def _labels(marks: Marks, palette: Palette, typeset: _Typesetter) -> Iterator[str]:
    colour = None
    for x, y, label in marks.labels:
        if label.colour != colour:
            colour = label.colour
            yield f"{_rgb(getattr(palette, colour))} rg"
        yield f"q {_TEXT_AXES[label.turn]} {x:.3f} {y:.3f} cm {typeset(label)} Q"


def _picture(canvas: Canvas, x: float, y: float, picture: Picture) -> None:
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
