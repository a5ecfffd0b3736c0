"""The mass and cost that a post sets beside an item, in columns or as a note."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from designer.games.full_thrust.posts.phrases import phrases_in
from designer.games.posts import Line, names_a_class

PRICES_OF_A_MASS = (1, 1.5, 2, 3)  # of hull and drives, which tell a ledger's row by its ratio
_CELL = r"(?:\d{1,5}(?:\.\d)?(?:\s?\+\s?\d{1,5})*|-{1,3}|–|n/?a)"
_LAST_CELL = re.compile(rf"(\s+|\s*/\s*)({_CELL})$", re.IGNORECASE)
_REMARK = re.compile(rf"(.*\s{_CELL}\s+{_CELL})\s\s+([A-Za-z(].*)", re.IGNORECASE)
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
_OF_THE_WHOLE_SHIP = re.compile(r"\b(?:mass|tmf|size|thrust|md ?\d|hull)", re.IGNORECASE)


class Form(Enum):
    """How a row sets its numbers apart from its words."""

    NONE = auto()
    COLUMNS = auto()
    LONE_NUMBER = auto()  # which may as well be a count or a size
    NOTE = auto()  # PDS (1 mass)
    LOOSE_NOTE = auto()  # PDS, 1 mass


class Row(NamedTuple):
    """One way to read a line: its words, and the numbers that stood beside them."""

    text: str
    form: Form = Form.NONE
    cells: str = ""  # those numbers as they were written
    mass: int | None = None
    cost: int | None = None
    quantity: int | None = None
    arcs: int | None = None


# What each of a ledger's columns of numbers holds. It is empty for a line outside any ledger.
Columns = tuple[str, ...]


def plain(text: str) -> str:
    """Without a table's bars and leaders, and the marks of doubt."""
    return re.sub(r"\s*(?:\||\.{3,}|…)\s*", "  ", text.replace("?", " ")).strip(" .")


def header_of(line: Line) -> Columns:
    """The columns of numbers that a line names, if it is a ledger's header."""
    text = plain(line.text)
    if line.is_too_long or not _HEADER.fullmatch(text):
        return ()
    columns: list[str] = []
    for word in re.findall(r"[a-z]+", text.lower()):
        if word in ("system", "systems", "item", "items", "description", "component"):
            columns = [each for each in columns if each in ("mass", "cost")]
        columns += [name for name, words in _NUMBER_COLUMNS.items() if re.fullmatch(words, word)]
    return tuple(dict.fromkeys(columns))


def columns_by_line(lines: Sequence[Line]) -> dict[Line, Columns]:
    """The columns of each line that is in a ledger. Each ledger of a post may have its own."""
    found: dict[Line, Columns] = {}
    is_headed = False  # by a header that a rule parts from its rows
    columns: Columns = ()
    for run in _runs(lines):
        pairs = [cells for cells in map(_mass_and_cost, run) if cells]
        has_cells = any(re.search(r"\s\s\d+$", plain(line.text)) for line in run)
        has_sums = bool(_BARE_SUMS.fullmatch(plain(run[0].text)))
        carries_on = columns and (pairs or has_sums or has_cells)
        if header_of(run[0]):
            columns = header_of(run[0])
        elif len(pairs) >= 3 and len(columns) in (0, 2):
            columns = columns if is_headed else _order_of(pairs)
        elif not carries_on:
            columns = ()
        is_headed = bool(header_of(run[0])) and not pairs
        found |= dict.fromkeys(run, columns)
    return found


def _runs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The stretches of lines between gaps, headers and ships' titles."""
    run: list[Line] = []
    for line in lines:
        is_title = line.may_be_a_title and not re.search(r"\d", line.text)
        if run and (not line.text or header_of(line) or (is_title and names_a_class(line.text))):
            yield run
            run = []
        if line.text and not line.is_too_long:
            run.append(line)
    if run:
        yield run


def _mass_and_cost(line: Line) -> list[str]:
    """A line's last two cells, if it has two."""
    _, cells = _last_cells(plain(line.text), 2)
    return cells if len(cells) == 2 else []


def _order_of(pairs: Sequence[Sequence[str]]) -> Columns:
    """With no header to say, the column with the larger numbers is the cost."""
    falling = sum((_sum(first) or 0) > (_sum(second) or 0) for first, second in pairs)
    return ("cost", "mass") if 2 * falling > len(pairs) else ("mass", "cost")


def _last_cells(text: str, most: int) -> tuple[str, list[str]]:
    """A line without its last cells, and those cells."""
    cells: list[str] = []
    while len(cells) < most:
        cell = _LAST_CELL.search(text)
        if not cell:
            break
        cells.insert(0, cell[2])
        text = text[: cell.start()]
    return text, cells


def _sum(cell: str) -> int | None:
    numbers = re.findall(r"(?<![.\d])\d+", cell)
    return sum(map(int, numbers)) if numbers else None


def rows(line: Line, columns: Columns) -> Iterator[Row]:
    """Each way to read a line, the likeliest first."""
    text = plain(line.text)
    if columns and _BARE_SUMS.fullmatch(text):
        text = f"Total  {text}"
    yield from _in_columns(text, columns)
    yield from _with_note(text)
    product = _PRODUCT.fullmatch(text)
    if product:
        yield Row(product[1], Form.LONE_NUMBER, product[2], cost=int(product[3]))
    lone = list(_with_lone_number(text, columns))
    if columns:
        yield from lone
    yield Row(text)
    if not columns:
        yield from lone


def _in_columns(text: str, columns: Columns) -> Iterator[Row]:
    remark = _REMARK.fullmatch(text) if columns else None
    if remark:
        text = remark[1]
    names = columns or ("mass", "cost")
    for width in range(len(names), 1, -1):
        words, cells = _last_cells(text, width)
        is_aligned = text[len(words) :].startswith("  ")
        if len(cells) < width or not (columns or is_aligned):
            continue
        numbers = dict(zip(names[-width:], map(_sum, cells), strict=True))
        yield Row(
            f"{words} ({remark[2].strip('()')})" if remark else words,
            Form.COLUMNS,
            cells=" ".join(cells),
            mass=numbers.get("mass"),
            cost=numbers.get("cost"),
            quantity=numbers.get("count"),
            arcs=numbers.get("arcs"),
        )


def _with_lone_number(text: str, columns: Columns) -> Iterator[Row]:
    found = re.fullmatch(r"(.*[^\s:=x×])(\s+)(\d{1,5})", text)
    if not found:
        return
    words, gap, cell = found.groups()
    is_aligned = len(gap) > 1
    form = Form.COLUMNS if is_aligned and len(columns) == 1 else Form.LONE_NUMBER
    if "cost" in columns or not columns:
        yield Row(words, form, cell, cost=int(cell))
    if "mass" in columns and is_aligned:
        yield Row(words, form, cell, mass=int(cell))


def _with_note(text: str) -> Iterator[Row]:
    row = noted(text)
    if not row:
        return
    if row.mass and row.cost:  # then a semicolon only sets off the item's name: "Screen; Level 1"
        row = row._replace(text=re.sub(r"^([^\d,;]+);([^,;]+)$", r"\1\2", row.text))
    items = phrases_in(row.text).items
    if len(items) <= 1:
        yield row
    elif _OF_THE_WHOLE_SHIP.search(row.text) and not any(map(noted, items[1:])):
        yield Row(f"{row.text}, {row.cells}")  # a whole ship, and then its totals


def noted(text: str) -> Row | None:
    """An item and the note that ends it, as in `2 PDS (2 mass, 6 pts)`."""
    note = _NOTE.search(text)
    if not note:
        return None
    mass = _sum(note["mass"] or note["then_mass"] or note["pair"] or "")
    cost = _sum(note["cost"] or note["then_cost"] or "")
    is_loose = not note["pair"] and not note["pause"].strip(" ,;") and None in (mass, cost)
    form = Form.LOOSE_NOTE if is_loose else Form.NOTE
    return Row(text[: note.start()], form, note[0].strip(" ,;:=-–()[]"), mass, cost)
