"""A line of a post taken apart: its columns of mass and cost, and the phrases before them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.games.posts import Line

_CELL = r"(?:\d{1,5}(?:\.\d)?(?:\s?\+\s?\d{1,5})*|-{1,3}|–|n/?a)"
_TWO_CELLS = re.compile(rf"(.*?\S)(\s+)({_CELL})(\s+|\s*/\s*)({_CELL})", re.IGNORECASE)
_ONE_CELL = re.compile(rf"(.*?\S)\s\s+({_CELL})", re.IGNORECASE)
_HEADER = re.compile(
    r"(?:(?:systems?|items?|components?|description|qty|number|no|notes?|arcs?|type|mass|cost|size"
    r"|pts|points|npv|tmf)\b[\s/.:]*){2,}",
    re.IGNORECASE,
)
_MASS = r"(?:(?:mass|m)\s*[:=]?\s*(\d{1,5})|(\d{1,5})\s*(?:mass|m)\b)"
_COST = r"(?:(?:cost|pts?|points|npv)\s*[:=]?\s*\d{1,5}|\d{1,5}\s*(?:pts?|points|npv|cost|p)\b\.?)"
_NOTED = re.compile(
    rf"(.*?\S)(?:\s*[(\[=:]|\s[-–]\s)\s*(?:{_MASS}(?:[\s,/;]*{_COST})?|{_COST}(?:[\s,/;]*{_MASS})?)"
    rf"\s*[)\]]?|(.*?[^\s,;])\s+{_MASS}[\s,/;]*{_COST}|(.*?\S)\s*[(\[](\d{{1,3}})/\d{{1,4}}[)\]]",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"^(?:(?:main|other|primary|secondary|offensive|defensive|misc\.?)\s+)?"
    r"(?:weapons?|weaponry|armaments?|defen[cs]es?|systems?|equipment|ordnance|electronics"
    r"|sensor suite|drive systems?|fittings|other|extras?|specials?|stats|statistics|carries"
    r"|technical specifications?)(?:\s+systems?)?\s*(?::|$|\s-\s)\s*",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|(?P<at>(?:(?<!\d),|,(?!\d{3}\b)|;|\s(?:and|plus|with|w/|&|\+|/)\s"
    r"|(?<=[^\s:])\s\s+(?=\S*[A-Za-z]|\d+\s?[A-Za-z])|(?<=\d)\.\s+(?=[A-Z])))"
)
_MORE_OF_THE_LAST = re.compile(
    r"(?:(?:f|fs|as|a|ap|fp|p|s)\b[\s/+-]*)+|\d[\s-]*arcs?|all[\s-](?:arcs?|round)"
    r"|(?:front|forward|fwd|aft|rear)[\s-]*(?:3\s*arcs|180°?)|all but (?:aft|rear)"
    r"|\(?\d+(?:\s*/\s*\d+)+\)?|\(.*\)|x\s?\d+",
    re.IGNORECASE,
)


class Split(NamedTuple):
    """One way to read a line: its words, and the mass and cost that stood beside them."""

    text: str
    mass: int | None = None
    cost: int | None = None


class Columns(NamedTuple):
    """Whether a post is a table, and which way round its numbers are."""

    is_table: bool
    is_cost_first: bool

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Columns":
        """What a header says, or else the shape of the lines."""
        headers = [line.text.lower() for line in lines if is_header(line)]
        cost = re.search("cost|pts|points|npv", headers[0]) if headers else None
        is_cost_first = bool(cost and cost.start() < headers[0].find("mass"))
        rows = sum(bool(_TWO_CELLS.fullmatch(_plain(line.text))) for line in lines)
        return cls(bool(headers) or rows >= 3, is_cost_first)

    def splits(self, line: Line) -> Iterator[Split]:
        """Each way to read a line, the likeliest first. The last takes it whole."""
        text = _plain(line.text)
        if (two := _TWO_CELLS.fullmatch(text)) and (self.is_table or len(two[2]) > 1):
            first, second = _sum(two[3]), _sum(two[5])
            yield Split(two[1], *((second, first) if self.is_cost_first else (first, second)))
        if noted := _NOTED.fullmatch(text):
            head, *masses = filter(None, noted.groups())
            cost = re.search(_COST, text[len(head) :], re.IGNORECASE)
            yield Split(head, int(masses[0]) if masses else None, _sum(cost[0]) if cost else None)
        if self.is_table and (one := _ONE_CELL.fullmatch(text)) and re.search(r"\d", one[1]):
            yield Split(one[1], None, _sum(one[2]))
        yield Split(text)


def is_header(line: Line) -> bool:
    """Whether a line only names columns, or the section that follows."""
    text = _plain(line.text)
    return bool(_HEADER.fullmatch(text)) or (bool(text) and not _LABEL.sub("", text))


def _plain(text: str) -> str:
    """Without a table's bars and leaders, and the marks of doubt."""
    return re.sub(r"\s*(?:\||\.{3,}|…)\s*", "  ", text.replace("?", " ")).strip(" .")


def _sum(cell: str) -> int | None:
    numbers = re.findall(r"(?<![.\d])\d+", cell)
    return sum(map(int, numbers)) if numbers else None


def phrases(text: str) -> list[str]:
    """The things that a line lists. Arcs and rows stay with what they belong to."""
    text, start, found = _LABEL.sub("", text), 0, list[str]()
    ends = [(each.start(), each.end()) for each in _BREAK.finditer(text) if each["at"]]
    for end, following in (*ends, (len(text), 0)):
        part, start = _LABEL.sub("", text[start:end].strip(" .")), following
        if found and (_MORE_OF_THE_LAST.fullmatch(part) or found[-1].isdecimal()):
            found[-1] += f" {part}"
        elif part:
            found.append(part)
    return found
