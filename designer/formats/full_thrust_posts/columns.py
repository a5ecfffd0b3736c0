"""Find the mass and cost that a post gives beside an item, in a table's columns or in a note."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from designer.formats.full_thrust_posts.phrases import split_phrases
from designer.formats.posts.lines import Line
from designer.formats.posts.titles import is_class_title, may_be_title

COSTS_PER_MASS = (1, 1.5, 2, 3)  # of hulls and drives, to tell a mass and a cost by their ratio
_CELL = r"(?:\d{1,5}(?:\.\d)?(?:\s?\+\s?\d{1,5})*|-{1,3}|–|n/?a)"
_LAST_CELL = re.compile(rf"(\s+|\s*/\s*)({_CELL})$", re.IGNORECASE)
_CELLS_THEN_COMMENT = re.compile(rf"(.*\s{_CELL}\s+{_CELL})\s\s+([A-Za-z(].*)", re.IGNORECASE)
_NUMBER_COLUMNS = {
    "mass": r"mass|size|tmf",
    "cost": r"cost|pts|points|npv|price",
    "count": r"qty|quantity|number|no|count",
    "arcs": r"arcs?",
}
_WORD_COLUMNS = r"systems?|items?|components?|description|equipment|name|notes?|type|total|used"
_HEADER = re.compile(
    rf"(?:(?:{_WORD_COLUMNS}|{'|'.join(_NUMBER_COLUMNS.values())})\b[\s/.:()#]*){{2,}}", re.I
)
_MASS = r"(?:(?:mass|m)\s*[:=]?\s*\d{1,5}|\d{1,5}\s*(?:mass|m)\b)"
_COST = (
    r"(?:(?:cost|pts?|points|npv)\s*[:=]?\s*\d{1,5}"
    r"|(?!(?<=\d,)\d{3})\b\d{1,5}\s*(?:pts?|points|npv|cost|p)\b\.?)"  # and not the end of 1,020
)
_NOTE = re.compile(
    r"(?<=[^\s,;])(?P<pause>\s*[(\[=:]\s*|\s+[-–]\s+|[\s,;]+)"
    rf"(?:(?P<mass>{_MASS})(?:[\s,;]*\d+ (?:hull )?boxes)?(?:[\s,/;]*(?P<then_cost>{_COST}))?"
    rf"|(?P<cost>{_COST})(?:[\s,/;]*(?P<then_mass>{_MASS}))?)\s*[)\]]?$"
    r"|\s*[(\[](?P<pair>\d{1,3})/\d{1,4}[)\]]$",
    re.IGNORECASE,
)
_BARE_SUMS = re.compile(r"\d+\s+\d+")  # under the columns, with no word
_PRODUCT = re.compile(r"(\d.*?)\s*((?:@\s*\d+\s*)?=\s*(\d{1,5}))")  # 4 PDS @ 3 = 12
_SHIP_STAT = re.compile(r"\b(?:mass|tmf|size|thrust|md ?\d|hull)", re.IGNORECASE)


class NumberLayout(Enum):
    """How a row sets its numbers apart from its words."""

    NONE = auto()
    COLUMNS = auto()
    LONE_NUMBER = auto()  # which may as well be a count or a size
    NOTE = auto()  # PDS (1 mass)
    LOOSE_NOTE = auto()  # PDS, 1 mass


class Row(NamedTuple):
    """One way to read a line: its words, and the numbers that stood beside them."""

    text: str
    layout: NumberLayout = NumberLayout.NONE
    cells: str = ""  # those numbers as they were written
    mass: int | None = None
    cost: int | None = None
    quantity: int | None = None
    arcs: int | None = None


# What each of a table's columns of numbers holds. It is empty for a line outside any table.
Columns = tuple[str, ...]


def strip_table_marks(text: str) -> str:
    """Return a line without a table's bars and dotted leaders, and without question marks."""
    return re.sub(r"\s*(?:\||\.{3,}|…)\s*", "  ", text.replace("?", " ")).strip(" .")


def parse_header(line: Line) -> Columns:
    """Return the columns of numbers that a line names, if it is a table's header."""
    text = strip_table_marks(line.text)
    if line.is_too_long or not _HEADER.fullmatch(text):
        return ()
    columns: list[str] = []
    for word in re.findall(r"[a-z]+", text.lower()):
        if word in ("system", "systems", "item", "items", "description", "component"):
            columns = [name for name in columns if name in ("mass", "cost")]
        columns += [name for name, words in _NUMBER_COLUMNS.items() if re.fullmatch(words, word)]
    return tuple(dict.fromkeys(columns))


def columns_by_line(lines: Sequence[Line]) -> dict[Line, Columns]:
    """Return the columns of each line that is in a table. Each table may have its own."""
    found: dict[Line, Columns] = {}
    follows_header = False  # a horizontal rule may part a header from its rows
    columns: Columns = ()
    for paragraph in _paragraphs(lines):
        pairs = [cells for cells in map(_mass_and_cost, paragraph) if cells]
        has_cells = any(re.search(r"\s\s\d+$", strip_table_marks(line.text)) for line in paragraph)
        has_sums = bool(_BARE_SUMS.fullmatch(strip_table_marks(paragraph[0].text)))
        carries_on = columns and (pairs or has_sums or has_cells)
        header = parse_header(paragraph[0])
        if header:
            columns = header
        elif len(pairs) >= 3 and len(columns) in (0, 2):
            columns = columns if follows_header else _guess_columns(pairs)
        elif not carries_on:
            columns = ()
        follows_header = bool(header) and not pairs
        found |= dict.fromkeys(paragraph, columns)
    return found


def _paragraphs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Yield the runs of lines between gaps, headers and ships' titles."""
    paragraph: list[Line] = []
    for line in lines:
        is_title = may_be_title(line.text) and not re.search(r"\d", line.text)
        if paragraph and (
            not line.text or parse_header(line) or (is_title and is_class_title(line.text))
        ):
            yield paragraph
            paragraph = []
        if line.text and not line.is_too_long:
            paragraph.append(line)
    if paragraph:
        yield paragraph


def _mass_and_cost(line: Line) -> list[str]:
    """Return a line's last two cells, if it has two."""
    _, cells = _split_last_cells(strip_table_marks(line.text), 2)
    return cells if len(cells) == 2 else []


def _guess_columns(pairs: Sequence[Sequence[str]]) -> Columns:
    """Return the columns of a table with no header: the larger numbers are the costs."""
    falling = sum((_cell_value(first) or 0) > (_cell_value(second) or 0) for first, second in pairs)
    return ("cost", "mass") if 2 * falling > len(pairs) else ("mass", "cost")


def _split_last_cells(text: str, limit: int) -> tuple[str, list[str]]:
    """Return a line without its last cells, and those cells."""
    cells: list[str] = []
    while len(cells) < limit:
        cell = _LAST_CELL.search(text)
        if not cell:
            break
        cells.insert(0, cell[2])
        text = text[: cell.start()]
    return text, cells


def _cell_value(cell: str) -> int | None:
    """Return the number in a cell, which may be a sum such as `8+4`."""
    numbers = re.findall(r"(?<![.\d])\d+", cell)
    return sum(map(int, numbers)) if numbers else None


def candidate_rows(line: Line, columns: Columns) -> Iterator[Row]:
    """Yield each way to read a line, the likeliest first."""
    text = strip_table_marks(line.text)
    if columns and _BARE_SUMS.fullmatch(text):
        text = f"Total  {text}"
    yield from _rows_from_columns(text, columns)
    yield from _rows_from_note(text)
    product = _PRODUCT.fullmatch(text)
    if product:
        yield Row(product[1], NumberLayout.LONE_NUMBER, product[2], cost=int(product[3]))
    # In a table, a number at the end is more likely to be a cell than to be part of the item.
    if columns:
        yield from _rows_from_lone_number(text, columns)
    yield Row(text)
    if not columns:
        yield from _rows_from_lone_number(text, columns)


def _rows_from_columns(text: str, columns: Columns) -> Iterator[Row]:
    comment = _CELLS_THEN_COMMENT.fullmatch(text) if columns else None
    if comment:
        text = comment[1]
    names = columns or ("mass", "cost")
    for width in range(len(names), 1, -1):
        words, cells = _split_last_cells(text, width)
        is_aligned = text[len(words) :].startswith("  ")
        if len(cells) < width or not (columns or is_aligned):
            continue
        numbers = dict(zip(names[-width:], map(_cell_value, cells), strict=True))
        yield Row(
            f"{words} ({comment[2].strip('()')})" if comment else words,
            NumberLayout.COLUMNS,
            cells=" ".join(cells),
            mass=numbers.get("mass"),
            cost=numbers.get("cost"),
            quantity=numbers.get("count"),
            arcs=numbers.get("arcs"),
        )


def _rows_from_lone_number(text: str, columns: Columns) -> Iterator[Row]:
    found = re.fullmatch(r"(.*[^\s:=x×])(\s+)(\d{1,5})", text)
    if not found:
        return
    words, gap, cell = found.groups()
    is_aligned = len(gap) > 1
    layout = NumberLayout.COLUMNS if is_aligned and len(columns) == 1 else NumberLayout.LONE_NUMBER
    if "cost" in columns or not columns:
        yield Row(words, layout, cell, cost=int(cell))
    if "mass" in columns and is_aligned:
        yield Row(words, layout, cell, mass=int(cell))


def _rows_from_note(text: str) -> Iterator[Row]:
    row = parse_note(text)
    if not row:
        return
    if row.mass and row.cost:  # then a semicolon only sets off the item's name: "Screen; Level 1"
        row = row._replace(text=re.sub(r"^([^\d,;]+);([^,;]+)$", r"\1\2", row.text))
    phrases, _ = split_phrases(row.text)
    if len(phrases) <= 1:
        yield row
    elif _SHIP_STAT.search(row.text) and not any(map(parse_note, phrases[1:])):
        yield Row(f"{row.text}, {row.cells}")  # a whole ship, and then its totals


def parse_note(text: str) -> Row | None:
    """Return an item with the note that ends it, as in `2 PDS (2 mass, 6 pts)`, or None."""
    note = _NOTE.search(text)
    if not note:
        return None
    mass = _cell_value(note["mass"] or note["then_mass"] or note["pair"] or "")
    cost = _cell_value(note["cost"] or note["then_cost"] or "")
    is_loose = not note["pair"] and not note["pause"].strip(" ,;") and None in (mass, cost)
    layout = NumberLayout.LOOSE_NOTE if is_loose else NumberLayout.NOTE
    return Row(text[: note.start()], layout, note[0].strip(" ,;:=-–()[]"), mass=mass, cost=cost)
