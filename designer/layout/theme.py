"""The colours that the marks on a card are painted in."""

from typing import Any, NamedTuple

from designer.layout.frame import Colour, Style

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
    is_mono: bool = False

    @classmethod
    def of(cls, colour: str = _SLATE) -> "Palette":
        """Build a palette of black, white, and tints of one colour, darkened if it is too pale."""
        accent, area = _darken(colour, _LIGHTEST_TYPE), _darken(colour, _LIGHTEST_AREA)
        seam, hair, shade, tint = (_mix_with_white(area, share) for share in (0.75, 0.4, 0.3, 0.1))
        return cls(accent, hull=area, wedge=area, seam=seam, hair=hair, shade=shade, tint=tint)

    def resolve(self, colour: Colour) -> str:
        """Return the colour of a role. A fixed colour changes only to its grey, in mono."""
        if not colour.startswith("#"):
            return str(getattr(self, colour))
        return _grey(colour) if self.is_mono else colour

    def colours_of(self, style: Style) -> tuple[str, str]:
        """Return a style's fill and stroke colours. Each is empty if the style has none."""
        fill, stroke = (self.resolve(each) if each else "" for each in (style.fill, style.stroke))
        if fill:
            return _mix_with_white(fill, style.tone), stroke
        return "", _mix_with_white(stroke, style.tone) if stroke else ""

    def mono(self) -> "Palette":
        """Return the palette in greys of the same lightness, with black for coloured text.

        Arcs are mid grey, since players of the Fleet Books read a black one as blocked.
        """
        colours: dict[str, Any] = {
            role: _grey(colour) for role, colour in self._asdict().items() if role != "is_mono"
        }
        colours |= dict.fromkeys(("ink", "red", "yellow", "accent"), "#000000")
        greys = Palette(**colours, is_mono=True)
        return greys._replace(wedge="#787878", hull=_mix_with_white(greys.hull, 0.5))


def _mix_with_white(colour: str, share: float) -> str:
    """Mix a share of a colour with white."""
    return "#" + bytes(round(255 - (255 - channel) * share) for channel in _channels(colour)).hex()


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _grey(colour: str) -> str:
    red, green, blue = _channels(colour)
    return "#" + f"{round(0.3 * red + 0.59 * green + 0.11 * blue):02x}" * 3


def _darken(colour: str, lightest: float) -> str:
    """Darken a colour until its luminance is at most `lightest`."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in _channels(colour))
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    if luminance <= lightest:
        return colour
    share = (lightest / luminance) ** (1 / 2.2)
    return "#" + bytes(round(channel * share) for channel in _channels(colour)).hex()
