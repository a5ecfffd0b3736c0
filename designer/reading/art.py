"""Loads and checks the picture that an `art` or a `silhouette` names."""

import io
import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, TypeGuard

from designer import limits
from designer.files.tree import place_of
from designer.findings import Finding, HullboxError, input_error
from designer.fleet.ship import Ship
from designer.layout.frame import Picture
from designer.reading import drawings
from designer.workspace.workspace import Workspace

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")

_MEDIA_TYPES = {"PNG": "image/png", "JPEG": "image/jpeg", "MPO": "image/jpeg"}
_ORIENTATION = 0x0112
_TRANSPOSITIONS = {  # the transposition that sets a picture upright, for each EXIF orientation
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_PNG_DEPTH = 24  # the byte of a PNG file that holds its bits per sample
_SHADES_IN_16_BITS = 1 << 16


def is_picture(reference: object) -> TypeGuard[str]:
    """Return whether a `silhouette` names a picture, and not a family of hulls."""
    return isinstance(reference, str) and reference.lower().endswith(PICTURE_SUFFIXES)


def as_warnings(error: HullboxError, ship: Ship, outcome: str) -> Iterator[Finding]:
    """Yield a bad picture's faults as warnings. `outcome` has a place for the class's name."""
    name = str(ship.design.name)
    for fault in error.findings:
        subject = "the picture " if fault.message.startswith('"') else ""
        message = f"{subject}{fault.message} {outcome.format(name)}"
        yield replace(fault, message=message, severity="warning", unreadable=False, design=name)


def picture(reference: str, workspace: Workspace) -> Picture:
    """Load the picture that a design names, as an upright PNG or JPEG."""
    from PIL.Image import Transpose  # Pillow is slow to import, and few designs have art

    data, image = _open_image(reference, workspace)
    orientation = _orientation(image)
    is_plain = image.mode in ("RGB", "RGBA", "L") and "transparency" not in image.info
    if orientation == 1 and is_plain:
        return Picture(data, _MEDIA_TYPES[str(image.format)], image.width, image.height)
    upright = _to_rgba(image, is_16_bit=image.format == "PNG" and data[_PNG_DEPTH] == 16)
    # A browser turns a photograph upright and a PDF does not, so both get it already turned.
    if orientation in _TRANSPOSITIONS:
        upright = upright.transpose(Transpose[_TRANSPOSITIONS[orientation]])
    if image.mode not in ("RGB", "RGBA", "P"):  # its colour profile is not one for RGB
        upright.info.clear()
    buffer = io.BytesIO()
    upright.save(buffer, "PNG")
    return Picture(buffer.getvalue(), "image/png", upright.width, upright.height)


class _PictureError(Exception):
    """Its text says what is wrong with a picture, and what to do."""

    def __init__(self, text: str, rule: str = "bad-art") -> None:
        super().__init__(text)
        self.rule = rule


def picture_bytes(reference: str, workspace: Workspace) -> bytes:
    """Return the file of a picture that a design names, as it is."""
    place = place_of(reference)
    return workspace.data(workspace.beside(place, reference), limits.PICTURE_BYTES, place)


def _open_image(reference: str, workspace: Workspace) -> tuple[bytes, "Image"]:
    place = place_of(reference)
    path = workspace.beside(place, reference)
    data = picture_bytes(reference, workspace)
    try:
        data = _drawn(data) if drawings.is_svg(data) else data
        return data, _decode(data)
    except drawings.DrawingError as error:
        raise input_error("bad-art", f'"{path}" {error}', place) from None
    except _PictureError as error:
        raise input_error(error.rule, f'"{path}" {error}', place) from None


@lru_cache(maxsize=16)  # the app draws a card again after every edit
def _drawn(svg: bytes) -> bytes:
    return drawings.as_png(svg, check_embedded=_decode)


def _decode(data: bytes) -> "Image":
    from PIL import Image  # Pillow is slow to import, and few designs have art

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if image.width * image.height <= limits.PICTURE_PIXELS:
                image.load()
                return image
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow raises many kinds of error on a damaged file
        raise _PictureError("is not a whole PNG or JPEG picture. Save it again as one.") from None
    raise _PictureError(f"has over {limits.PICTURE_PIXELS:,} pixels. Scale it down.", "too-large")


def _orientation(image: "Image") -> int:
    """Return the EXIF orientation, or 0 if the EXIF is damaged and asks for no rotation."""
    from PIL.Image import Exif  # Pillow is slow to import, and few designs have art

    try:
        with warnings.catch_warnings(action="error"):
            block = image.info.get("exif")
            if block:
                Exif().load(block)  # parsed again, because opening a JPEG hides its faults
        damaged = False
    except Exception:  # as above, and warnings
        damaged = True
    try:
        with warnings.catch_warnings(action="ignore"):
            orientation = int(image.getexif().get(_ORIENTATION, 1))
    except Exception:
        return 0
    return 0 if damaged and orientation == 1 else orientation


def _to_rgba(image: "Image", is_16_bit: bool) -> "Image":
    """Convert to 8-bit RGBA. Pillow would clip 16-bit samples, so they are scaled here."""
    transparent = image.info.get("transparency")
    if image.mode.startswith("I"):
        shades = image.convert("I")
        shades.info.clear()
        grey = shades.point([shade >> 8 for shade in range(_SHADES_IN_16_BITS)], "L").convert(
            "RGBA"
        )
        alpha = [0 if shade == transparent else 255 for shade in range(_SHADES_IN_16_BITS)]
        grey.putalpha(shades.point(alpha, "L"))
        return grey
    if is_16_bit and isinstance(transparent, tuple):
        image.info["transparency"] = tuple(part >> 8 for part in transparent)
    return image.convert("RGBA")


def to_greyscale(art: Picture) -> Picture:
    """Return the picture in greyscale."""
    from PIL import Image  # Pillow is slow to import, and few designs have art

    buffer = io.BytesIO()
    Image.open(io.BytesIO(art.data)).convert("LA").convert("RGBA").save(buffer, "PNG")
    return art._replace(data=buffer.getvalue(), media_type="image/png")
