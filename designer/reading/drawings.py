"""Turns a player's SVG into pixels. Its markup goes no further, so nothing in it can ever run."""

import re
from base64 import b64decode
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from designer import limits

LONGEST_SIDE = 1200  # pixels

# Scripts and pages are never drawn. A filter could take minutes to draw.
_LEFT_OUT = ("script", "foreignObject", "filter")
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
_REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")
_MOST_DEPTH = 100


class DrawingError(Exception):
    """An SVG cannot be drawn. Its text says why, and what to do."""


def is_svg(data: bytes) -> bool:
    """Return whether a picture is markup, in any encoding that XML allows."""
    return data[:64].strip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"<")


def as_png(data: bytes, check_embedded: Callable[[bytes], object]) -> bytes:
    """Draw an SVG. `check_embedded` should raise if a picture inside it is too large."""
    import resvg_py  # few designs have a drawing

    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise DrawingError(f"is not a whole SVG ({error}). Save it again.") from None
    _strip(root, check_embedded, depth=0)
    if _shapes_drawn(root) > limits.DRAWING_SHAPES:
        problem = f"has over {limits.DRAWING_SHAPES:,} shapes."
        raise DrawingError(f"{problem} Export it as a PNG.")
    markup = ElementTree.tostring(root, encoding="unicode")
    try:
        return resvg_py.svg_to_bytes(
            markup, width=LONGEST_SIDE, height=LONGEST_SIDE, dpi=96, skip_system_fonts=True
        )
    except ValueError:
        raise DrawingError("cannot be drawn as an SVG. Export it as a PNG.") from None


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _decoded(base64: str) -> bytes:
    try:
        return b64decode(base64.encode("ascii", "ignore") + b"==")
    except ValueError:
        raise DrawingError("has a damaged picture inside it. Export it again.") from None


def _strip(element: Element, check_embedded: Callable[[bytes], object], depth: int) -> None:
    """Remove what is never drawn, and every link to another file: the renderer would follow one."""
    if depth > _MOST_DEPTH:
        raise DrawingError(f"has groups over {_MOST_DEPTH} deep. Export it as a PNG.")
    for name, value in list(element.attrib.items()):
        embedded = _EMBEDDED.match(value.strip())
        if _local(name) == "href" and embedded:
            check_embedded(_decoded(embedded[1]))
        elif _local(name) == "filter" or (_local(name) == "href" and not value.startswith("#")):
            del element.attrib[name]
        elif name == "style":
            element.set(name, _without_filters(value))
    if _local(element.tag) == "style":
        element.text = _without_filters(element.text or "")
    element[:] = [child for child in element if _local(child.tag) not in _LEFT_OUT]
    for child in element:
        _strip(child, check_embedded, depth + 1)


def _without_filters(styles: str) -> str:
    return re.sub(r"filter\s*:[^;}]*", "", styles)


def _shapes_drawn(root: Element) -> int:
    """Count the elements, each once for every reference to it. A few lines can mean billions."""
    by_id = {element.get("id"): element for element in root.iter()}
    counts: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if depth > 2 * _MOST_DEPTH:
            return limits.DRAWING_SHAPES + 1
        if element not in counts:
            counts[element] = 0  # for a reference to itself, which is not drawn
            names = (
                name for value in element.attrib.values() for name in _REFERENCE.findall(value)
            )
            parts = [*element, *(by_id[name] for name in names if name in by_id)]
            counts[element] = 1 + sum(count(part, depth + 1) for part in parts)
        return counts[element]

    return count(root, 0)
