"""YAML's parser events for a text, and its syntax errors in a player's words."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from designer import limits
from designer.findings import HullboxError, Place, input_error

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BETWEEN_LISTS = re.compile(r"\] *\[")
# `key: [A] [B]` with nothing quoted, as a row of mounts is written on a forum.
_LISTS_IN_A_ROW = re.compile(r"(?<=:) +(?:\[[\w ,]*\] *){2,}(?=[,}#]|$)", re.MULTILINE)


def events(text: str) -> Iterator[Any]:
    """Return the parser's events. Lists that are side by side are read as one."""
    if _LISTS_IN_A_ROW.search(text):
        text = _join_lists(text)
    stream: Iterator[Any] = yaml.parse(text, _LOADER)
    return stream


def _join_lists(text: str) -> str:
    """Turn `[A] [B]` into `[A,  B]`, which keeps every line and column where it was."""
    lists = list(_LISTS_IN_A_ROW.finditer(text))
    joined = _LISTS_IN_A_ROW.sub(lambda row: _BETWEEN_LISTS.sub(_comma, row[0]), text)
    try:  # a match inside a quoted text or a block of text is no list, and is put back
        starts = {
            (event.start_mark.line, event.start_mark.column)
            for event in yaml.parse(joined, _LOADER)
            if isinstance(event, yaml.SequenceStartEvent) and event.start_mark
        }
    except yaml.YAMLError:
        return joined
    pieces, done, line = [], 0, 0
    for row in lists:
        line += text.count("\n", done, row.start())
        bracket = text.index("[", row.start())
        is_list = (line, bracket - text.rfind("\n", 0, bracket) - 1) in starts
        source = joined if is_list else text
        pieces += [text[done : row.start()], source[row.start() : row.end()]]
        done = row.end()
    return "".join(pieces) + text[done:]


def _comma(gap: re.Match[str]) -> str:
    return ",".ljust(len(gap[0]))


def syntax_error(error: yaml.YAMLError, text: str, file: str) -> HullboxError:
    """Return the error for text that is not YAML, with its likeliest cause."""
    problem = getattr(error, "problem", None) or str(error).splitlines()[0]
    context = getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    if "flow" in context or "quoted" in context or "simple key" in context:
        mark = getattr(error, "context_mark", None) or mark
    lines = text.splitlines() or [""]
    line = min(mark.line, len(lines) - 1) if mark else 0
    if "nesting" in problem:
        advice = f"Nest {limits.NESTING} levels at most."
    elif lines[line].lstrip().startswith("```"):
        advice = "Delete the lines of backticks, which came with the text when it was copied."
    elif "\xa0" in "".join(lines[max(line - 1, 0) : line + 1]):
        advice = "There is a no-break space here, as from a web page. Type an ordinary space."
    elif "\t" in lines[line]:
        advice = "Indent with spaces, not tabs."
    elif "flow" in context and re.search(r"\s#.*[]}]", lines[line]):
        advice = "A # after a space starts a comment. Put quotes round the text that has it."
    elif "flow" in context or "quoted" in context:
        advice = "A bracket or quote that opens here is not closed, or the file is cut off."
    elif "mapping values" in problem or "token" in problem:
        advice = "Check the indentation, and put quotes round text with a colon or a symbol."
    else:
        advice = "Check the indentation, and that each key is followed by a colon and a space."
    place = Place(file, line + 1, mark.column + 1 if mark else 1)
    return input_error("syntax", f"this is not valid YAML: {problem}. {advice}", place)
