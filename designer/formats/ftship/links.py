"""Find the share codes in a text: on their own, in links, or in an Internet shortcut."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from designer.files.source import decode
from designer.files.tree import Text, text_at
from designer.findings import HullboxError, Place

_LINK = r"(?:(?i:https?://|www\.))"
# LZ-String packs the `{"` of any JSON object as N4I, and then as g if a Latin letter follows.
_BARE_CODE = re.compile(r"(N4[\w+$ -]{10,})(?:[&#].*)?", re.ASCII)
_CODE_IN_LINK = re.compile(r"[=?#] *(N4I[\w+$ -]*)", re.ASCII)
_BEFORE_ENTRY = re.compile(rf"(?<![=\s])(?=\s+[<\"']?(?:{_LINK}|N4Ig))")
_COMMENT = re.compile(r"^[ \t]*(?:#.*|---)$", re.MULTILINE)
_ALL_BUT_URL = re.compile(r"^(?:URL=|.*)", re.MULTILINE)  # in an Internet shortcut


def has_codes(data: bytes) -> bool:
    """Return whether a text file in a folder, in any encoding, holds share codes."""
    try:
        text = decode(data, "").text
    except HullboxError:
        return False
    return any(code.startswith("N4I") for code in (text.lstrip(), *find_codes(text, "")))


def find_codes(text: str, file: str) -> list[Text]:
    """Return the codes in a text that is a list of them. A link with none gives an empty code."""
    entries = _split_entries(text, file)
    first = next(entries, None)
    if first is None or not (re.match(_LINK, first) or _extract_code(first)):
        return []
    codes = [text_at(_extract_code(entry), entry.place) for entry in (first, *entries)]
    return codes if any(codes) else []


def _split_entries(text: str, file: str) -> Iterator[Text]:
    """Yield each link or code as one line, however it was wrapped or quoted."""
    ignored = _ALL_BUT_URL if "[InternetShortcut]" in text else _COMMENT
    line = 1
    for part in _BEFORE_ENTRY.split(ignored.sub("", text)):
        entry = "".join(row.strip("\t") for row in part.split("\n")).strip(" <>\"'")
        if entry:
            blank_lines = part.removesuffix(part.lstrip()).count("\n")
            yield text_at(entry, Place(file, line + blank_lines, 1))
        line += part.count("\n")


def _extract_code(entry: str) -> str:
    entry = unquote(unquote(entry))  # a site that wraps a link in its own escapes it again
    if re.match(_LINK, entry):
        return max(map(str, _CODE_IN_LINK.findall(entry)), key=len, default="")
    bare = _BARE_CODE.fullmatch(entry)
    return bare[1] if bare else ""
