"""Render a frame as a self-contained SVG, with no script and no outside reference."""

from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import sha256
from html import escape
from typing import Any

from designer.layout.fonts import FACES, SHIPPED, Fonts
from designer.layout.frame import Artwork, Marks, Picture, Style, flatten
from designer.layout.illustration import Illustration
from designer.layout.paper import Page
from designer.layout.theme import Palette
from designer.render import HATCH_PITCH, HATCH_WEIGHT
from designer.render.svg_paths import UNITS, path_data_at, path_data_in_units
from designer.render.svg_text import FAMILY, Lettering, Typesetter


def svg(illustration: Illustration, fonts: Fonts = SHIPPED, outlines: bool = False) -> str:
    """Return an SVG file that needs no font. `outlines` leaves out the hidden, searchable text."""
    return _svg(illustration, fonts, Lettering.OUTLINES if outlines else Lettering.SEARCHABLE)


def inline_svg(illustration: Illustration, fonts: Fonts = SHIPPED) -> str:
    """Return an element for a page that includes `font_faces`. It is half the size of a file."""
    return _svg(illustration, fonts, Lettering.PAGE_FONT)


def _svg(illustration: Illustration, fonts: Fonts, lettering: Lettering) -> str:
    frame, palette = illustration.frame, illustration.palette
    marks = flatten(frame)
    identity = f"{illustration.key}\n{illustration.title}\n{illustration.description}\n{palette}"
    name = "hb" + sha256(identity.encode()).hexdigest()[:12]
    root = _root_attributes().format(_number(frame.width), _number(frame.height))
    is_hatched = any(box.struck for _, _, box in marks.boxes)
    hatch = _hatch(f"{name}-hatch", palette) if is_hatched else ""
    # The marks are hundreds of like elements, which svgwrite would take ten times as long over.
    backgrounds, under, over = marks.styles()
    parts = [
        f'<svg aria-labelledby="{name}-title {name}-desc"{root}>',
        f'<title id="{name}-title">{escape(illustration.title, quote=False)}</title>',
        f'<desc id="{name}-desc">{escape(illustration.description, quote=False)}</desc>',
        *(_shapes(marks, style, palette) for style in backgrounds),
        *(_picture(x, y, picture) for x, y, picture in marks.pictures),
        *(
            _artwork(*artwork, palette, f"{name}-{index}")
            for index, artwork in enumerate(marks.artworks)
        ),
        *(_shapes(marks, style, palette) for style in under),
        *_boxes(marks, palette, f"url(#{name}-hatch)"),
        '<g pointer-events="none">',
        *(_shapes(marks, style, palette) for style in over),
        *Typesetter(name, palette, fonts, lettering).elements(marks.labels),
        f"</g>{hatch}</svg>",
    ]
    return "\n".join(filter(None, parts)) + "\n"


def page_svg(page: Page, key: str, fonts: Fonts = SHIPPED) -> str:
    """Render a page for a screen that includes `font_faces`. `key` must be unique there."""
    parts = []
    for number, placement in enumerate(page.placements):
        x, y = placement.origin
        card = Illustration(placement.frame, placement.palette, title="", key=f"{key}/{number}")
        content = inline_svg(card, fonts).partition(">")[2].removesuffix("</svg>\n")
        place = f"translate({_number(x)} {_number(y)}) rotate({placement.turn})"
        parts.append(f'<g transform="{place}">{content}</g>')
    box = f"0 0 {_number(page.size.width)} {_number(page.size.height)}"
    return f'<svg viewBox="{box}" stroke-linejoin="round" aria-hidden="true">{"".join(parts)}</svg>'


def _number(number: float) -> str:
    return f"{round(number * 100) / 100:g}"


def _drawing(**attributes: object) -> Any:
    from svgwrite.drawing import Drawing  # slow, and the app loads this module as it starts

    return Drawing(debug=False, **attributes)


@cache
def _root_attributes() -> str:
    """Return the root element's attributes, as a format string that takes the width and height."""
    drawing = _drawing(size=("{0}mm", "{1}mm"), viewBox="0 0 {0} {1}")
    drawing.update({"class": "hullbox-card", "role": "img", "stroke-linejoin": "round"})
    return str(drawing.tostring()).partition(">")[0].removeprefix("<svg")


def _picture(x: float, y: float, picture: Picture) -> str:
    source = f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"
    size = _number(picture.width), _number(picture.height)
    return str(_drawing().image(source, (_number(x), _number(y)), size).tostring())


def _hatch(name: str, palette: Palette) -> str:
    drawing, size = _drawing(), (HATCH_PITCH, HATCH_PITCH)
    pattern = drawing.pattern(
        size=size, id=name, patternUnits="userSpaceOnUse", patternTransform="rotate(45)"
    )
    pattern.add(drawing.rect((0, 0), size, fill=palette.paper))
    pattern.add(drawing.rect((0, 0), (HATCH_WEIGHT, HATCH_PITCH), fill=palette.muted))
    drawing.defs.add(pattern)
    return str(drawing.defs.tostring())


@lru_cache(maxsize=256)
def _paint(style: Style, palette: Palette, units: int = 1) -> str:
    fill, stroke = palette.colours_of(style)
    paint = f'fill="{fill or "none"}"'
    if stroke:
        paint += f' stroke="{stroke}" stroke-width="{style.weight * units:g}"'
    if stroke and style.dash:
        dashes = " ".join(f"{length * units:g}" for length in style.dash)
        paint += f' stroke-dasharray="{dashes}"'
    return paint


def _artwork(x: float, y: float, artwork: Artwork, palette: Palette, name: str) -> str:
    # Most outlines are painted twice or more: to port and to starboard, or in several styles.
    outlines = ["".join(map(path_data_in_units, coat.paths)) for coat in artwork.coats]
    repeated = [data for data, count in Counter(outlines).items() if count > 1]
    ids = {data: f"{name}-{number}" for number, data in enumerate(repeated)}
    inner = ""
    if ids:
        definitions = "".join(f'<path id="{ids[data]}" d="{data}"/>' for data in ids)
        inner = f"<defs>{definitions}</defs>"
    for coat, data in zip(artwork.coats, outlines, strict=True):
        paint = _paint(coat.style, palette, UNITS)
        if coat.mirrored:
            paint += ' transform="scale(-1 1)"'
        if data in ids:
            inner += f'<use {paint} xlink:href="#{ids[data]}"/>'
        else:
            inner += f'<path {paint} d="{data}"/>'
    if artwork.clip:
        clip = f'<clipPath id="{name}"><path d="{path_data_in_units(artwork.clip)}"/></clipPath>'
        inner = f'{clip}<g clip-path="url(#{name})">{inner}</g>'
    place = f"translate({x:.2f} {y:.2f}) scale({artwork.scale / UNITS:g})"
    return f'<g transform="{place}">{inner}</g>'


def _shapes(marks: Marks, style: Style, palette: Palette) -> str:
    data = "".join([path_data_at(x, y, path) for x, y, path in marks.shapes[style]])
    return f'<path {_paint(style, palette)} d="{data}"/>'


def _boxes(marks: Marks, palette: Palette, hatch: str) -> Iterator[str]:
    styled: dict[Style, list[str]] = defaultdict(list)
    for x, y, (path, style, name, struck) in marks.boxes:
        state = f' data-struck="" fill="{hatch}"' if struck else ""
        styled[style].append(
            f'<path data-box="{escape(name)}"{state} d="{path_data_at(x, y, path)}"/>'
        )
    for style, elements in styled.items():
        yield "\n".join((f"<g {_paint(style, palette)}>", *elements, "</g>"))


def font_faces() -> str:
    """Return the CSS for the typeface, which a page that uses `inline_svg` needs."""
    rules = []
    for bold, file in FACES.items():
        data = b64encode(file.with_suffix(".woff2").read_bytes()).decode()
        rules.append(
            f'@font-face{{font-family:"{FAMILY}";font-weight:{700 if bold else 400};'
            f"src:url(data:font/woff2;base64,{data})}}"
        )
    return "\n".join(rules)
