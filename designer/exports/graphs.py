"""Graphs of odds, drawn as an SVG or a PDF."""

from collections.abc import Iterator

from designer.findings import bad_argument
from designer.layout.blocks import Section
from designer.layout.card import Card, Part
from designer.layout.card_fitting import fit_to_content
from designer.layout.frame import column
from designer.layout.illustration import Illustration
from designer.layout.look import Look
from designer.layout.paper import Page, Placement, Size
from designer.layout.plot import Plot
from designer.layout.table import Table, split_evenly
from designer.layout.text import Paragraph
from designer.layout.theme import Palette
from designer.pack.card_maker import ROOM
from designer.render.pdf import pdf
from designer.render.svg import svg
from designer.views.graphs import FigureTable, Graph, OddsView

_MARGIN = 10
_MOST_COLUMNS = 5  # of figures, in one table


def _section(graph: Graph) -> Section:
    if graph.is_list:
        (values,) = graph.series.values()
        rows = zip(graph.labels, (f"{value:.2f}" for value in values), strict=True)
        return Section(graph.title, Table("wr", (), tuple(rows)))
    return Section(f"{graph.title} · by {graph.axis}", Plot(graph.labels, graph.series, graph.unit))


def _table_sections(figures: FigureTable) -> Iterator[Section]:
    """Yield a table, in several parts if it is too wide. Each part has the rows' labels."""
    for span in split_evenly(range(1, len(figures.header)), _MOST_COLUMNS):
        columns = (0, *span)
        header = tuple(figures.header[index] for index in columns)
        rows = tuple(tuple(row[index] for index in columns) for row in figures.rows)
        yield Section(figures.title, Table("l" + "r" * len(span), header, rows))


def draw_graphs(odds: OddsView, suffix: str) -> bytes:
    """Draw the graphs and tables as SVG or PDF, according to a file's suffix."""
    if suffix.lower() not in (".svg", ".pdf"):
        message = "graphs are written as SVG or PDF. End the name with .svg or .pdf."
        raise bad_argument("output", message)
    parts = [Part(_section(graph)) for graph in odds.graphs]
    for figures in odds.tables:
        parts += map(Part, _table_sections(figures))
    parts.append(Part(Paragraph(" ".join(odds.notes), aside=True)))
    card = Card("Odds", "Exact, not sampled", parts, badge="%", narrowest=1)
    frames, palette = fit_to_content(card, *ROOM, Look()).frames, Palette.of("#1c4e9c")
    if suffix.lower() == ".svg":
        description = ". ".join(graph.title for graph in odds.graphs)
        return svg(Illustration(column(frames, 4), palette, "Odds", description)).encode()
    pages = []
    for frame in frames:
        size = Size(frame.width + 2 * _MARGIN, frame.height + 2 * _MARGIN)
        pages.append(Page(size, [Placement(_MARGIN, _MARGIN, frame, palette)]))
    return pdf(pages, "Odds")
