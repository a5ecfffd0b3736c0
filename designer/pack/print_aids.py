"""Aids to printing accurately: the footer with its scale bar, and the duplex test page."""

from collections.abc import Iterator

from designer.layout.frame import HAIRLINE, STROKE, Frame, Placed, Shape, column
from designer.layout.look import SMALLEST_TYPE, Look
from designer.layout.paper import Size
from designer.layout.shapes import join_paths, line, polyline
from designer.layout.text import Paragraph, centre_at, text_line, wrapped_text
from designer.pack.imposition import flip_note
from designer.text.translation import tr

_BAR = 50


def footer(text: str, number: str, width: float, look: Look) -> Frame:
    """Draw a caption, a page number, and a bar that shows whether the printer has scaled it."""
    ticks = (polyline((x, 0), (x, -1.4 if x % _BAR == 0 else -0.7)) for x in range(0, _BAR + 1, 10))
    bar_label = text_line(f"{_BAR} mm", SMALLEST_TYPE, look, colour="muted")
    page = text_line(number, SMALLEST_TYPE, look, bold=True, colour="muted")
    bar = Shape(join_paths(line(_BAR), *ticks), STROKE)
    scale = Frame(
        _BAR + 1 + bar_label.width, bar_label.height, ((0, 2, bar), (_BAR + 1, 0, bar_label))
    )
    text_width = width - _BAR - bar_label.width - 22
    on_one_line = text_width > 30
    title = wrapped_text(
        text, text_width if on_one_line else width - 18, SMALLEST_TYPE, look, colour="muted"
    )
    x, y = (text_width + 3, 0.0) if on_one_line else (0.0, title.height)
    items: tuple[Placed, ...] = ((width - page.width, 0, page), (x, y, scale), (0, 0, title))
    return Frame(width, max(title.height, y + scale.height), items)


def footer_spots(
    text: str, number: str, paper: Size, margin: float, look: Look
) -> Iterator[tuple[float, float, Frame, int]]:
    """Yield a footer's x, y, frame and rotation at each edge: bottom, left, right, then top."""
    level = footer(text, number, paper.width - 2 * margin, look)
    yield margin, paper.height - margin - level.height, level, 0
    upright = footer(text, number, paper.height - 2 * margin, look)
    yield margin, margin, upright, 270
    yield paper.width - margin - upright.height, margin, upright, 270
    yield margin, margin, level, 0


def test_sides(paper: Size, edge: str, look: Look) -> tuple[Frame, Frame]:
    """Draw a cross for the front, and for the back two scales that measure the printer's drift."""
    x, y = paper.width / 2, paper.height / 2
    width = min(paper.width - 30, 130)

    def side(title: str, text: str, marks: list[Placed]) -> Frame:
        heading = wrapped_text(title, width, 14, look, bold=True)
        words = column((heading, *Paragraph(text).set(width, look)))
        return Frame(*paper, ((x - width / 2, 15, words), *marks))

    cross: list[Placed] = [
        (x - 30, y, Shape(line(60), STROKE)),
        (x, y - 30, Shape(line(0, 60), STROKE)),
    ]
    scales: list[Placed] = []
    for mm in range(-10, 11):
        style, length = (STROKE, 5) if mm % 5 == 0 else (HAIRLINE._replace(stroke="ink"), 3)
        scales += [
            (x + mm, y - 17 - length, Shape(line(0, length), style)),
            (x + 17, y + mm, Shape(line(length), style)),
        ]
        if mm % 5 == 0:
            label = text_line(str(mm).replace("-", "−"), 7, look)
            scales += [centre_at(label, x + mm, y - 24), centre_at(label, x + 25.5, y + mm)]
    scales += [
        centre_at(text_line("X", 9, look, bold=True), x - 14, y - 20),
        centre_at(text_line("Y", 9, look, bold=True), x + 20, y + 14),
    ]
    front = tr(
        "Print this sheet on both sides at 100% ({flip}). Then turn it over.", flip=flip_note(edge)
    )
    back = tr(
        "Hold this side up to a light. Read X where the upright line crosses the top scale, and Y "
        "where the level line crosses the side scale. Add them to any offset used for this page, "
        "and print again with the offset X,Y."
    )
    front_side = side(tr("Duplex test page: front"), front, cross)
    back_side = side(tr("Duplex test page: back"), back, scales)
    return front_side, back_side
