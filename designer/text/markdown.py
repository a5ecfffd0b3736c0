"""Markdown as a small neutral model, from which both the book and the site are drawn.

Whatever the model has no place for becomes text: HTML, code, and the address of a link or picture.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

_DEEPEST = 20  # the parser drops whatever is nested this deeply
_CELL_BORDER = re.compile(r"(?<!\\)\|")


class Run(NamedTuple):
    """Text in one style. A newline in it is a hard break."""

    text: str
    bold: bool = False
    italic: bool = False


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Paragraph:
    """A paragraph."""

    runs: Runs


@dataclass(frozen=True)
class Heading:
    """A heading. The highest that a text uses has level 1, however many # it was given."""

    runs: Runs
    level: int


@dataclass(frozen=True)
class Quote:
    """A block quotation."""

    parts: "Parts"


class ListItem(NamedTuple):
    """An item of a list. A bulleted one has no number."""

    number: int | None
    parts: "Parts"


@dataclass(frozen=True)
class ListBlock:
    """A bulleted or numbered list."""

    items: tuple[ListItem, ...]


@dataclass(frozen=True)
class MarkdownTable:
    """A table of plain text, whose first row is its header. Every row has as many cells."""

    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Divider:
    """A break between scenes."""


Part = Paragraph | Heading | Quote | ListBlock | MarkdownTable | Divider
Parts = tuple[Part, ...]


@lru_cache(maxsize=64)
def parse_markdown(text: str) -> Parts:
    """Return the parts of a text. Any text is valid."""
    if not text:
        return ()
    from markdown_it.tree import SyntaxTreeNode

    tokens = _parser().parse(text)
    if any(token.nesting > 0 and token.level >= _DEEPEST - 1 for token in tokens):
        return (Paragraph((Run(text),)),)
    for token in tokens:
        # The tree is built by recursion, which a long row of asterisks would overflow.
        token.meta["runs"] = _runs(token.children or ())
        token.children = None
    headings = sorted({token.tag for token in tokens if token.type == "heading_open"})
    return _parts(SyntaxTreeNode(tokens), headings)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def normalizeLink(self, url: str) -> str:  # noqa: N802 - the library's name
            return url  # it is only ever shown, so it stays as it was typed

    parser = Parser("commonmark", {"html": False, "maxNesting": _DEEPEST})
    parser.block.ruler.at("table", _table_rule, {"alt": ["paragraph"]})  # it may end a paragraph
    parser.enable("table")
    return parser.disable("reference")  # whose definitions would not be shown


def _table_rule(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """Find a table by the parser's own rule, and leave one token that holds its rows as typed.

    The rule's own tokens lack any cells that a row has beyond those of the header.
    """
    from markdown_it.rules_block import table

    first_token = len(state.tokens)
    is_table = table(state, start, end, silent)
    if is_table and not silent:
        del state.tokens[first_token:]
        lines = start, *range(start + 2, state.line)  # the second is the row of dashes
        rows = [state.src[state.bMarks[n] + state.tShift[n] : state.eMarks[n]] for n in lines]
        state.push("table", "table", 0).meta["rows"] = rows
    return is_table


def _parts(parent: "SyntaxTreeNode", headings: Sequence[str]) -> Parts:
    return tuple(_part(node, headings) for node in parent.children)


def _part(node: "SyntaxTreeNode", headings: Sequence[str]) -> Part:
    match node.type:
        case "paragraph":
            return Paragraph(node.children[0].meta["runs"])
        case "table":
            return _table(node.meta["rows"])
        case "heading":
            return Heading(node.children[0].meta["runs"], level=headings.index(node.tag) + 1)
        case "blockquote":
            return Quote(_parts(node, headings))
        case "bullet_list" | "ordered_list":
            return ListBlock(tuple(_items(node, headings)))
        case "hr":
            return Divider()
    code = f"{node.info}\n{node.content}".strip("\n")
    return Quote((Paragraph((Run(code),)),))


def _items(node: "SyntaxTreeNode", headings: Sequence[str]) -> Iterator[ListItem]:
    """Yield a list's items. They keep their numbers, which may be years, unless all have one."""
    counts_itself = len({child.info for child in node.children}) == 1
    for index, child in enumerate(node.children):
        number = None
        if child.info:
            number = int(child.info) + index if counts_itself else int(child.info)
        yield ListItem(number, _parts(child, headings))


def _table(lines: Sequence[str]) -> MarkdownTable:
    rows = list(map(_cells, lines))
    width = max(map(len, rows))
    return MarkdownTable(tuple((*row, *[""] * (width - len(row))) for row in rows))


def _cells(line: str) -> list[str]:
    cells = _CELL_BORDER.split(line.strip().removeprefix("|"))
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [" ".join(_plain(_parser().parseInline(cell)[0]).split()) for cell in cells]


def _plain(token: "Token") -> str:
    return "".join(run.text for run in _runs(token.children or ()))


def _runs(tokens: Sequence["Token"]) -> Runs:
    runs = []
    depth = {"strong": 0, "em": 0}
    address = ""  # of the link that is open
    for token in tokens:
        text = token.content
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.type == "softbreak":
            text = " "
        elif token.type == "hardbreak":
            text = "\n"
        elif token.type == "image":
            text = _plain(token) + _address(token)
        elif token.type == "link_open":
            address = "" if token.markup == "autolink" else _address(token)
        elif token.type == "link_close":
            text = address
        if text:
            runs.append(Run(text, bold=depth["strong"] > 0, italic=depth["em"] > 0))
    return merge_runs(runs)


def _address(token: "Token") -> str:
    """Return a link's or a picture's address and title, in brackets."""
    details = " ".join(str(value) for value in token.attrs.values() if value)
    return f" ({details})" if details else ""


def merge_runs(runs: Sequence[Run]) -> Runs:
    """Join the neighbours that have the same style."""
    return tuple(
        Run("".join(run.text for run in alike), *style)
        for style, alike in groupby(runs, lambda run: (run.bold, run.italic))
    )
