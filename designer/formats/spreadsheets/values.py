"""A cell's text as the value of a design's key."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal

from pydantic import ValidationError

from designer.arithmetic import Number
from designer.files.parsing import parse
from designer.files.tree import plain, tree_at
from designer.findings import NOWHERE, HullboxError
from designer.rules.design import Design
from designer.rules.keys import Key
from designer.text.parsing import FLAGS, is_number, parse_number
from designer.text.spelling import slug

LEGALITY_HEADING = "Legality"  # of the column in which a forced export says NOT LEGAL

_BLANKS = frozenset({"-", "--", "---", "–", "—", ".", "n/a", "na", "n.a.", "nil", "none"})
_TICKS = frozenset({"x", "×", "✓", "✔", "✅", "☑", "√", "•", "●", "*", "ja", "wahr", "oui", "vrai"})
_CROSSES = frozenset({"✗", "✘", "❌", "☐", "nein", "falsch", "non", "faux"})
_FORMULA_START = re.compile(r"'*[=+\-@]")
_EXCEL_TEXT = re.compile(r'="([^"]*)"')  # how some programs keep a cell from becoming a number
_UNITS = r"pts?|points?|npv|cpv|cr|sp|t|tons?|tonnes|mass|boxes|box|hits|punkte|pkt|[£$€]"
_WITH_UNIT = re.compile(rf"[£$€]?\s*([+−-]?[\d.,'’\s]*\d)\s*(?:(?:{_UNITS})\.?)?", re.IGNORECASE)
_LEADING_COUNT = re.compile(r"(\d{1,6})\s*(?:[x×*]\s*|\s(?![\s-]*arc)|(?=[(A-Z]|$))")
_ASIDE = re.compile(r"(.*\S)\s*\(([^()]*)\)")
_SCIENTIFIC = re.compile(r"\d[.,]\d+E\+\d\d", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?=(?!\1)[.,]\d+$|$)")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{{4}}|\d\d?[. -]+{_MONTH}|{_MONTH}[ -]\d\d", re.I
)
_PARTS = re.compile(r"\s*[/,;\n]\s*|\s+")
_LIST_TOKEN = re.compile(r"[(\[]|[)\]]|[,;|\n]|[^(\[)\],;|\n]+")


def protect(text: str) -> str:
    """Return text for a cell, marked if a spreadsheet program would take it for a formula."""
    return f"'{text}" if _FORMULA_START.match(text) else text


def unprotect(text: str) -> str:
    """Return a cell's text without the mark that `protect` adds, or Excel's own."""
    as_formula = _EXCEL_TEXT.fullmatch(text)
    if as_formula:
        return as_formula[1]
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text


def is_blank(text: str) -> bool:
    """Return whether a cell only says that there is nothing."""
    return text.casefold() in _BLANKS


def as_flag(text: str) -> bool | None:
    """Return whether a cell says yes or no, in words or with a mark. None means neither."""
    word = text.casefold().rstrip("\ufe0f")
    if word in _TICKS:
        return True
    return False if word in _CROSSES or word in _BLANKS else FLAGS.get(word)


def as_number(text: str) -> Number | None:
    """Return the number in a cell such as `1.200`, `12,5` or `35 pts`, or None."""
    text = unicodedata.normalize("NFKC", text)
    if _SCIENTIFIC.fullmatch(text):
        text = f"{Decimal(text.replace(',', '.')):f}"
    match = _WITH_UNIT.fullmatch(text)
    if not match:
        return None
    digits = match[1]
    thousands = _THOUSANDS.match(digits)
    if thousands:
        digits = digits.replace(thousands[1], "")
    try:
        return parse_number(digits.replace(",", "."))
    except ValueError:
        return None


def numbers_in(text: str) -> list[Number]:
    """Return each number that a cell could be. `66.125` may have a fraction or thousands."""
    number = as_number(text)
    numbers = [] if number is None else [number]
    if numbers and is_number(text):
        numbers.append(parse_number(text))
    return numbers


def marks_only_yes(cells: Iterable[str]) -> bool:
    """Return whether a column of ticks marks only the ships that have a thing."""
    flags = set(map(as_flag, set(cells)))
    return True in flags and False not in flags


def has_unnamed_parts(text: str, count: int) -> bool:
    """Return whether a cell is so many numbers, such as `3/2/2/1`, whose order matters."""
    parts = _PARTS.split(text)
    return len(parts) == count and all(map(is_number, parts)) and len(set(parts)) > 1


def split_count(text: str) -> tuple[int, str]:
    """Return the count that a phrase starts with, or 1, and the rest of it."""
    count = _LEADING_COUNT.match(text)
    return (int(count[1]), text[count.end() :].strip()) if count else (1, text)


def split_aside(text: str) -> tuple[str, str]:
    """Return a phrase without the words in brackets at its end, and those words."""
    match = _ASIDE.fullmatch(text)
    return (match[1], match[2]) if match else (text, "")


def why_unreadable(text: str) -> str:
    """Return the cause and the cure if a spreadsheet program has spoilt a cell, or else ""."""
    if _DATE.fullmatch(text):
        return "The spreadsheet has made a date of it. Format the cell as text, and type it again."
    if text.startswith("="):
        return "It is a formula with no saved result. Open the workbook, and save it again."
    if re.fullmatch(r"#[A-Z/0]+[!?]?|Err:\d+", text):
        return "The cell's formula has an error. Mend that in the spreadsheet."
    return ""


def split_list(text: str) -> list[str]:
    """Return the items in a cell. A comma in brackets belongs to its item."""
    items, depth = [""], 0
    for token in _LIST_TOKEN.findall(text):
        if token == "\n" or (token in ",;|" and not depth):
            items.append("")
            depth = 0
        else:
            depth = max(0, depth + (token in "([") - (token in ")]"))
            items[-1] += token
    return [item.strip() for item in items if item.strip()]


def as_yaml(text: str) -> object:
    """Return the mapping or list that a cell has in YAML's brackets, or None."""
    if text.startswith(("{", "[")):
        with suppress(HullboxError):
            return plain(parse(text, ""))
    return None


def readings(key: Key, text: str) -> Iterator[object]:
    """Yield the values that a cell could stand for, the likeliest first."""
    written_out = as_yaml(text) if key.kinds not in (("text",), ("prose",)) else None
    if written_out is not None:
        yield written_out
    elif key.kind == "list":
        yield split_list(text)
        yield text.split()
    elif key.kind == "flag":
        flag, number = as_flag(text), as_number(text)
        yield bool(number) if flag is None and number is not None else flag
    elif key.kind in ("text", "prose"):
        yield text
    else:
        yield from _short_readings(key, text)


def _short_readings(key: Key, text: str) -> Iterator[object]:
    """Yield the readings of a number, a choice or a group of numbers."""
    number = as_number(text)
    named = [word for word in key.choices if f"-{word}-" in f"-{slug(text)}-"]  # in Screw Galley
    choice = slug(text) if slug(text) in named else None
    if len(named) == 1 and not re.search(r"\d|\b(?:not?|non)\b", text, re.IGNORECASE):
        choice = named[0]
    # A key that takes a number or a name would take any slip for a name.
    if is_number(text) or not {"whole", "choice"} <= set(key.kinds):
        yield choice or text
    yield choice
    yield number
    items = _PARTS.split(text)
    if "list" in key.kinds:
        yield items
    if key.parts:
        pairs = re.findall(r"([^\W\d]+)\W*?(-?\d+)", text)
        yield {_part_called(key, word): value for word, value in pairs} or None
        if len(items) == len(key.parts):
            yield {part.name: item for part, item in zip(key.parts, items, strict=True)}


def _part_called(key: Key, word: str) -> str:
    """Return the one part of a key that starts with a word, such as `F` for `front`."""
    parts = [part.name for part in key.parts if part.name.startswith(slug(word))]
    return parts[0] if len(parts) == 1 else word


def is_valid(model: type[Design], key: str, value: object) -> bool:
    """Return whether a design's key can take a value, whatever its other keys are."""
    try:
        model.model_validate(tree_at({key: value}, NOWHERE))
    except ValidationError as error:
        return not any(detail["loc"][:1] == (key,) for detail in error.errors())
    return True
