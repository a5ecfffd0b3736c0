"""Recognises kinds of file that Hullbox cannot read, so that the error can say what they are."""

import re

from designer import games
from designer.files.model import Model
from designer.files.parsing import parse
from designer.files.source import decode
from designer.files.tree import Map, as_list
from designer.findings import Finding, HullboxError, Place
from designer.fleet.model import FleetFile
from designer.text.spelling import key_name
from designer.text.words import join_some, quoted

_COPY_THE_TEXT = "If it lists ships, copy their text into a text file, and import that."
_SAVE_AS_SHEET = "If it is a table of ships, save it as .xlsx or CSV, and import that."
_TYPE_IT_IN = "Hullbox can read no ship from one. Type its figures in, or import them as text."
_UNPACK_IT = "Unpack it, and take the files that you need."
_OTHER_TOOLS = "Of other tools' files, Hullbox reads ftShipBuilder's and FleetManager's."
_NOT_A_SHIP = "It holds no ships."

# A pattern for the start of a file's bytes, what such a file is, and what to do about it.
_Signature = tuple[bytes, str, str]
_BINARY: tuple[_Signature, ...] = (
    (rb"\s*%PDF-", "a PDF", _COPY_THE_TEXT),
    (rb"\x89PNG", "a PNG picture", _TYPE_IT_IN),
    (rb"\xff\xd8\xff", "a JPEG picture", _TYPE_IT_IN),
    (rb"GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|BM....\x00{4}", "a picture", _TYPE_IT_IN),
    (rb"....ftyp(heic|mif1|avif)", "a picture", _TYPE_IT_IN),
    (rb"PK\x03\x04.*word/document", "a Word document", _COPY_THE_TEXT),
    (
        rb"PK\x03\x04.*(opendocument\.spreadsheet|xl/workbook|\.iwa)",
        "a spreadsheet",
        _SAVE_AS_SHEET,
    ),
    (rb"PK\x03\x04.*opendocument\.text", "an OpenDocument text", _COPY_THE_TEXT),
    (rb"PK(\x03\x04|\x05\x06)", "a zip", _UNPACK_IT),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", "a compressed archive", _UNPACK_IT),
    (rb"\xd0\xcf\x11\xe0", "an older or locked Word or Excel file", _SAVE_AS_SHEET),
    (rb"SQLite format 3\x00", "another program's database", _OTHER_TOOLS),
    (rb"\x00\x01\x00\x00\x00|OTTO\x00|wOF[F2]", "a font", _NOT_A_SHIP),
)
_MARKUP_START = rb"(?i)(\xef\xbb\xbf)?\s*"
_MARKUP: tuple[_Signature, ...] = (
    (rb"\{\\rtf", "a document in rich text (RTF)", _COPY_THE_TEXT),
    (_MARKUP_START + rb"<(!doctype html|html)", "a web page", _COPY_THE_TEXT),
    (_MARKUP_START + rb"(<[?!].{,500})?<svg", "an SVG drawing", _TYPE_IT_IN),
    (_MARKUP_START + rb"<\?xml.{,500}battlescribe", "a BattleScribe file", _OTHER_TOOLS),
    (_MARKUP_START + rb"<\?xml", "another program's XML", _OTHER_TOOLS),
)
_JSON_START = re.compile(rb'(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"')
_MIN_KNOWN_KEYS = 0.75  # with this share of its keys known, a file is ours but has mistakes


def is_workbook(data: bytes) -> bool:
    """Return whether some bytes are a zip with an Excel workbook's main part."""
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def binary_fault(data: bytes, file: str) -> Finding | None:
    """Return the fault for a known kind of binary file, or None."""
    return _by_signature(data, file, _BINARY)


def markup_fault(data: bytes, file: str) -> Finding | None:
    """Return the fault for another program's markup, or None. It may still be read as a post."""
    return _by_signature(data, file, _MARKUP)


def json_fault(data: bytes, file: str) -> Finding | None:
    """Return the fault for another program's JSON, or None if it may be ours without a `game`."""
    if not _JSON_START.match(data):
        return None
    try:
        root = parse(decode(data, file).text, file)
    except HullboxError:
        return None
    items = as_list(root)
    if not items or not isinstance(items[0], Map):
        return None
    first = items[0]
    if first is root and _has_our_keys(first):
        return None
    keys = join_some([quoted(key) for key in first.written.values()])
    return _fault(f"another program's JSON, with the keys {keys}", _OTHER_TOOLS, file)


def _by_signature(data: bytes, file: str, signatures: tuple[_Signature, ...]) -> Finding | None:
    for pattern, kind, advice in signatures:
        if re.match(pattern, data, re.DOTALL):
            return _fault(kind, advice, file)
    return None


def _has_our_keys(node: Map) -> bool:
    ships = [ship for ship in as_list(node.get("ships")) if isinstance(ship, Map)]
    if ships and not any(ship.keys() & {"design", "class"} for ship in ships):
        return False
    keys = {key_name(key) for key in node}
    models: list[type[Model]] = [FleetFile]
    models += [game.design for game in games.each()]
    known = max(len(keys & model.model_fields.keys()) for model in models)
    return known >= _MIN_KNOWN_KEYS * len(keys)


def _fault(kind: str, advice: str, file: str) -> Finding:
    return Finding("bad-file", f"this seems to be {kind}. {advice}", Place(file), unreadable=True)
