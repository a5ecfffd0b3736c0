"""The colours that the marks on a card are painted in."""

from typing import NamedTuple

from designer.layout.frame import Style

_SLATE = "#33475b"
_LIGHTEST_TYPE, _LIGHTEST_AREA = 0.23, 0.36  # luminances: on white, contrasts of 3.75 and 2.5


class Palette(NamedTuple):
    """The colour that each named role, such as `ink` or `accent`, is painted in."""

    accent: str
    hull: str  # at full strength; a hull is painted in tones of it
    wedge: str
    seam: str
    hair: str
    shade: str
    tint: str
    ink: str = "#000000"
    paper: str = "#ffffff"
    muted: str = "#454b52"
    red: str = "#b3261e"
    yellow: str = "#b07d00"

    @classmethod
    def of(cls, colour: str = _SLATE) -> "Palette":
        """Black on white, with one colour and its tints. A pale colour is darkened to be read."""
        accent, area = _legible(colour, _LIGHTEST_TYPE), _legible(colour, _LIGHTEST_AREA)
        seam, hair, shade, tint = (toned(area, share) for share in (0.75, 0.4, 0.3, 0.1))
        return cls(accent, area, area, seam=seam, hair=hair, shade=shade, tint=tint)

    def paints(self, style: Style) -> tuple[str, str]:
        """The colours of a style's fill and stroke, each empty if it has none."""
        fill, stroke = (getattr(self, role) if role else "" for role in (style.fill, style.stroke))
        if fill:
            return toned(fill, style.tone), stroke
        return "", stroke and toned(stroke, style.tone)

    def mono(self) -> "Palette":
        """Greys of the same lightness, with black for whatever was a colour.

        Arcs are mid grey, since players of the Fleet Books read a black one as blocked.
        """
        black = dict.fromkeys(("ink", "red", "yellow", "accent"), "#000000")
        greys = Palette(*map(_grey, self))._replace(**black)
        return greys._replace(wedge="#787878", hull=toned(greys.hull, 0.5))


def toned(colour: str, share: float) -> str:
    """So much of a colour, mixed with white."""
    return "#" + bytes(round(255 - (255 - part) * share) for part in _parts(colour)).hex()


def _parts(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _grey(colour: str) -> str:
    red, green, blue = _parts(colour)
    return "#" + f"{round(0.3 * red + 0.59 * green + 0.11 * blue):02x}" * 3


def _legible(colour: str, lightest: float) -> str:
    red, green, blue = ((part / 255) ** 2.2 for part in _parts(colour))
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    if luminance <= lightest:
        return colour
    share = (lightest / luminance) ** (1 / 2.2)
    return "#" + bytes(round(part * share) for part in _parts(colour)).hex()
