"""A file's bytes as text, in whatever encoding it was saved, and back again."""

import codecs
import difflib
import math
import re
from dataclasses import dataclass, field

from designer.findings import Finding, Place, input_error

CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_BYTE_ORDER_MARK = "\ufeff"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n?")


@dataclass(frozen=True)
class Source:
    """A file's text with `\\n` line ends, and what it takes to save it as it was."""

    text: str
    encoding: str = "utf_8"
    mark: str = ""
    newline: str = "\n"
    # Each line with its own line end, if the file mixes them.
    lines_as_read: tuple[str, ...] = field(default=(), repr=False)
    findings: tuple[Finding, ...] = ()

    def encoded(self) -> bytes:
        """Return the bytes to save. A line that has not been edited keeps its line end."""
        lines = _LINE.findall(self.text)
        saved = [line.replace("\n", self.newline) for line in lines]
        old = [_LINE_END.sub("\n", line) for line in self.lines_as_read]
        for was, now, length in difflib.SequenceMatcher(None, old, lines).get_matching_blocks():
            saved[now : now + length] = self.lines_as_read[was : was + length]
        return (self.mark + "".join(saved)).encode(self.encoding)


def decode(data: bytes, file: str) -> Source:
    """Return the text in a file's bytes. Raises HullboxError if they are not text."""
    encoding = _detect_encoding(data)
    try:
        raw = data.decode(encoding)
    except UnicodeDecodeError as error:
        message = "this is not a text file, or it is cut off or damaged. Save it as UTF-8."
        raise input_error(
            "bad-file", message, _place_of_byte(data, error.start, encoding, file)
        ) from None
    mark = _BYTE_ORDER_MARK if raw.startswith(_BYTE_ORDER_MARK) else ""
    raw = raw.removeprefix(mark)
    text = _LINE_END.sub("\n", raw)
    require_no_controls(text, file)
    newline = "\n"
    if "\r" in raw:
        newline = "\r\n" if "\r\n" in raw else "\r"
    mixes_line_ends = text.replace("\n", newline) != raw
    return Source(
        text,
        encoding=encoding,
        mark=mark,
        newline=newline,
        lines_as_read=tuple(_LINE.findall(raw)) if mixes_line_ends else (),
        findings=(_not_unicode_finding(data, file),) if encoding == "cp1252" else (),
    )


def require_no_controls(text: str, file: str) -> None:
    """Raise HullboxError at the first letter that has no place in a text file."""
    control = CONTROL.search(text)
    if control:
        message = (
            f"there is a control character (U+{ord(control[0]):04X}) here. "
            "Delete it, or check that this is a text file."
        )
        raise input_error("bad-file", message, place_at(text, control.start(), file))


def place_at(text: str, index: int, file: str) -> Place:
    """Return the line and column of a letter."""
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _detect_encoding(data: bytes) -> str:
    """Return the name of a file's codec. For bytes that are not text it is one that will fail."""
    # The library finds UTF-16 only by its mark. Without one, two plain letters give it away.
    if data[1:4:2] == b"\0\0":
        return "utf_16_le"
    if data[0:4:2] == b"\0\0":
        return "utf_16_be"
    # It would take some short UTF-8, such as "abÅa", for Windows-1252.
    if data.startswith(codecs.BOM_UTF8) or _first_stray_byte(data) is None:
        return "utf_8"
    from charset_normalizer import from_bytes  # slow to import, and few files get this far

    # With any lower threshold, it refuses short files that have many signs, such as "£€".
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = matches.best()
    if best is None:
        return "utf_8"
    if best.bom:  # the byte order must be named, to be kept
        is_big_endian = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
        return best.encoding + ("_be" if is_big_endian else "_le")
    return best.encoding


def _first_stray_byte(data: bytes) -> int | None:
    """Return the index of the first byte that is not UTF-8, or None if they all are."""
    try:
        data.decode("utf_8")
    except UnicodeDecodeError as error:
        return error.start
    return None


def _place_of_byte(data: bytes, index: int, encoding: str, file: str) -> Place:
    before = _LINE_END.sub("\n", data[:index].decode(encoding))
    return place_at(before, len(before), file)


def _not_unicode_finding(data: bytes, file: str) -> Finding:
    """Say that a file is read as Windows-1252: as a warning, if part of it seems to be UTF-8."""
    stray = _first_stray_byte(data) or 0
    letter = data[stray : stray + 1].decode("cp1252")
    place = _place_of_byte(data, stray, "cp1252", file)
    if data.decode("utf_8", errors="ignore").isascii():
        message = (
            f'this file is not Unicode, so it is read as Windows-1252, with "{letter}" here. '
            "If that is wrong, save it as UTF-8."
        )
        return Finding("encoding", message, place, severity="note")
    message = (
        f'"{letter}" here is not UTF-8, so the whole file is read as Windows-1252, though other '
        "letters seem to be UTF-8. If its names read wrongly, open it as UTF-8 and retype this one."
    )
    return Finding("mixed-encoding", message, place, severity="warning")
