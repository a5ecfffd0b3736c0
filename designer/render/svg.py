"""A frame as a self-contained SVG, built with svgwrite: no script, and no outside reference."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import sha256
from html import escape
from math import floor
from typing import Any

from designer.layout.fonts import FOLDER, SHIPPED, Fonts, slices
from designer.layout.frame import Artwork, Label, Marks, Path, Picture, Style, flatten
from designer.layout.illustration import Illustration
from designer.layout.paper import Page
from designer.layout.text import POINT
from designer.layout.theme import Palette
from designer.render import HATCH_PITCH, HATCH_WEIGHT

_FAMILY = "Hullbox Sans"
_STEPS = {"M": "m%d %d", "L": "l%d %d", "C": "c%d %d %d %d %d %d", "Z": "z"}
_UNITS = 100  # to a millimetre
_escaped = lru_cache(maxsize=4096)(escape)  # every ship has much the same names for its boxes


def svg(
    illustration: Illustration, fonts: Fonts = SHIPPED, outlines: bool = False, embed: bool = True
) -> str:
    """The SVG's text. A page that holds many can `embed` no font and use `font_faces` once."""
    frame, palette, marks = illustration.frame, illustration.palette, flatten(illustration.frame)
    identity = f"{illustration.key}\n{illustration.title}\n{illustration.description}\n{palette}"
    name = "hb" + sha256(identity.encode()).hexdigest()[:12]
    root = _root().format(_n(frame.width), _n(frame.height))
    extras = [_picture(x, y, picture) for x, y, picture in marks.pictures]
    if any(box.struck for _, _, box in marks.boxes):
        extras.insert(0, _hatch(f"{name}-hatch", palette))
    # The marks are hundreds of like elements, which svgwrite would take ten times as long over.
    grounds, under, over = marks.styles()
    parts = [
        f'<svg aria-labelledby="{name}-title {name}-desc"{root}>',
        f'<title id="{name}-title">{escape(illustration.title, quote=False)}</title>',
        f'<desc id="{name}-desc">{escape(illustration.description, quote=False)}</desc>',
        _style(marks) if embed and not outlines else "",
        *(_shapes(marks, style, palette) for style in grounds),
        *(_artwork(*placed, palette, f"{name}-{n}") for n, placed in enumerate(marks.artworks)),
        *(_shapes(marks, style, palette) for style in under),
        *_boxes(marks, palette, f"url(#{name}-hatch)"),
        '<g pointer-events="none">',
        *(_shapes(marks, style, palette) for style in over),
        *_labels(marks, palette, fonts, outlines),
        f"</g>{''.join(extras)}</svg>",
    ]
    return "\n".join(filter(None, parts)) + "\n"


def page_svg(page: Page, key: str, fonts: Fonts = SHIPPED) -> str:
    """A page of a print run, for a screen that has `font_faces`. `key` is its own there."""
    parts = []
    for number, placement in enumerate(page.placements):
        _, _, frame, palette, turn = placement
        x, y = placement.origin
        inner = svg(Illustration(frame, palette, "", key=f"{key}/{number}"), fonts, embed=False)
        place = f"translate({_n(x)} {_n(y)}) rotate({turn})"
        parts.append(
            f'<g transform="{place}">{inner.partition(">")[2].rpartition("</svg>")[0]}</g>'
        )
    box = f"0 0 {_n(page.size.width)} {_n(page.size.height)}"
    return f'<svg viewBox="{box}" stroke-linejoin="round" aria-hidden="true">{"".join(parts)}</svg>'


def _n(number: float) -> str:
    return f"{round(number * 100) / 100:g}"


def _drawing(**attributes: object) -> Any:
    from svgwrite.drawing import Drawing  # slow, and the app loads this module as it starts

    return Drawing(debug=False, **attributes)


@cache
def _root() -> str:
    """The attributes of the outermost element, with places for its width and height."""
    drawing = _drawing(size=("{0}mm", "{1}mm"), viewBox="0 0 {0} {1}")
    drawing.update({"class": "hullbox-card", "role": "img", "stroke-linejoin": "round"})
    return str(drawing.tostring()).partition(">")[0].removeprefix("<svg")


def _picture(x: float, y: float, picture: Picture) -> str:
    source = f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"
    size = _n(picture.width), _n(picture.height)
    return str(_drawing().image(source, (_n(x), _n(y)), size).tostring())


def _hatch(name: str, palette: Palette) -> str:
    drawing, size = _drawing(), (HATCH_PITCH, HATCH_PITCH)
    pattern = drawing.pattern(
        size=size, id=name, patternUnits="userSpaceOnUse", patternTransform="rotate(45)"
    )
    pattern.add(drawing.rect((0, 0), size, fill=palette.paper))
    pattern.add(drawing.rect((0, 0), (HATCH_WEIGHT, HATCH_PITCH), fill=palette.muted))
    drawing.defs.add(pattern)
    return str(drawing.defs.tostring())


@lru_cache(maxsize=4096)
def _outline(path: Path) -> str:
    """Path data relative to where the pen is, so that one string serves wherever it is placed."""
    form, steps = _steps(path)
    data = form.replace("%d", "%g") % tuple([step / _UNITS for step in steps])
    return data.replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


@lru_cache(maxsize=1024)
def _art_outline(path: Path) -> str:
    """The same in whole units, which are much sooner written. A hull has a thousand numbers."""
    form, steps = _steps(path)
    return (form % steps).replace(" -", "-")


def _steps(path: Path) -> tuple[str, tuple[int, ...]]:
    """Path data with gaps, and for each how many units the pen moves."""
    form, pens = _form(path.verbs)
    counts = [floor(number * _UNITS + 0.5) for number in path.numbers]  # so no error builds up
    counts += 0, 0  # where the pen starts
    return form, tuple([n - counts[pen] for n, pen in zip(counts, pens, strict=False)])


@lru_cache(maxsize=1024)
def _form(verbs: str) -> tuple[str, list[int]]:
    """Path data with a gap for each number, and the index of the one that each is measured from."""
    pens: list[int] = []
    pen = start = -2
    for verb in verbs:
        pens += [pen, pen + 1] * (_STEPS[verb].count("%") // 2)
        pen = start if verb == "Z" else len(pens) - 2
        start = pen if verb == "M" else start
    return "".join([_STEPS[verb] for verb in verbs]), pens


@lru_cache(maxsize=256)
def _paint(style: Style, palette: Palette, units: int = 1) -> str:
    fill, stroke = palette.paints(style)
    paint = f'fill="{fill or "none"}"'
    if stroke:
        paint += f' stroke="{stroke}" stroke-width="{style.weight * units:g}"'
    if stroke and style.dash:
        paint += f' stroke-dasharray="{" ".join(f"{each * units:g}" for each in style.dash)}"'
    return paint


def _artwork(x: float, y: float, artwork: Artwork, palette: Palette, name: str) -> str:
    coats, last, data = [], None, ""
    for paths, style, mirrored in artwork.coats:
        if paths is not last:  # most are painted twice, to port and to starboard
            last, data = paths, "M0 0".join(map(_art_outline, paths))
        mirror = ' transform="scale(-1 1)"' if mirrored else ""
        coats.append(f'<path {_paint(style, palette, _UNITS)}{mirror} d="{data}"/>')
    inner = "".join(coats)
    if artwork.clip:
        clip = f'<clipPath id="{name}"><path d="{_art_outline(artwork.clip)}"/></clipPath>'
        inner = f'{clip}<g clip-path="url(#{name})">{inner}</g>'
    place = f"translate({x:.2f} {y:.2f}) scale({artwork.scale / _UNITS:g})"
    return f'<g transform="{place}">{inner}</g>'


def _shapes(marks: Marks, style: Style, palette: Palette) -> str:
    data = "".join([f"M{x:.2f} {y:.2f}{_outline(path)}" for x, y, path in marks.shapes[style]])
    return f'<path {_paint(style, palette)} d="{data}"/>'


def _boxes(marks: Marks, palette: Palette, hatch: str) -> Iterator[str]:
    styled: dict[Style, list[str]] = defaultdict(list)
    for x, y, (path, style, name, struck) in marks.boxes:
        state = f' data-struck="" fill="{hatch}"' if struck else ""
        styled[style].append(
            f'<path data-box="{_escaped(name)}"{state} d="M{x:.2f} {y:.2f}{_outline(path)}"/>'
        )
    for style, elements in styled.items():
        yield "\n".join((f"<g {_paint(style, palette)}>", *elements, "</g>"))


def _labels(marks: Marks, palette: Palette, fonts: Fonts, outlines: bool) -> Iterator[str]:
    yield (
        f"<g font-family=\"'{_FAMILY}','Fira Sans Condensed',sans-serif\" "
        'font-style="normal" letter-spacing="0" word-spacing="0" '
        'text-rendering="geometricPrecision" direction="ltr" '
        # `all` shuts out what a host page would hand down, bar `direction`. It also overrides the
        # attributes above, which serve editors and pages that forbid inline style.
        f"style=\"all:initial;font-family:'{_FAMILY}','Fira Sans Condensed',sans-serif;"
        "text-rendering:geometricPrecision;pointer-events:inherit;visibility:inherit;"
        'color-scheme:inherit;forced-color-adjust:inherit">'
    )
    for x, y, label in marks.labels:
        turn = f' transform="rotate({label.turn} {x:.2f} {y:.2f})"' if label.turn else ""
        if outlines or (fonts.fallback and SHIPPED.missing(label.text)):
            from designer.render.outlines import lettering  # fontTools is slow to import

            data = _outline(lettering(label.text, label.size, label.bold, fonts))
            colour = getattr(palette, label.colour)
            yield f'<path fill="{colour}"{turn} d="M{x:.2f} {y:.2f}{data}"/>'
        else:
            yield f'<text x="{x:.2f}" y="{y:.2f}"{turn} {_lettered(label, palette)}</text>'
    yield "</g>"


@lru_cache(maxsize=4096)
def _lettered(label: Label, palette: Palette) -> str:
    return (
        f'font-size="{label.size * POINT:.3f}" font-weight="{700 if label.bold else 400}" '
        f'fill="{getattr(palette, label.colour)}">{escape(label.text, quote=False)}'
    )


def _style(marks: Marks) -> str:
    faces = []
    for bold in (False, True):
        letters = set("".join([label.text for _, _, label in marks.labels if label.bold == bold]))
        faces += [
            _face(name, bold) for name, held in slices().items() if not held.isdisjoint(letters)
        ]
    return f"<style>{''.join(faces)}</style>"


def font_faces() -> str:
    """CSS for the whole typeface."""
    return "\n".join(_face(name, bold) for name in slices() for bold in (False, True))


@cache
def _face(name: str, bold: bool) -> str:
    """One slice's rule. It is the same in every file, so cards on one page cannot clash."""
    data = (FOLDER / f"{'bold' if bold else 'regular'}-{name}.woff2").read_bytes()
    codes = set(map(ord, slices()[name]))
    starts, ends = (sorted(c for c in codes if c + step not in codes) for step in (-1, 1))
    ranges = ",".join(f"U+{a:X}-{b:X}" for a, b in zip(starts, ends, strict=True))
    return (
        f'@font-face{{font-family:"{_FAMILY}";font-weight:{700 if bold else 400};'
        f"unicode-range:{ranges};src:url(data:font/woff2;base64,{b64encode(data).decode()})}}"
    )
