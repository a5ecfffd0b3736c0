"""Loads and checks the picture that a design's `art` names."""

import io
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from designer import limits
from designer.files.tree import place_of
from designer.findings import Finding, HullboxError, bad_argument, input_error
from designer.layout.frame import Picture
from designer.rules.appraisal import Appraisal
from designer.workspace.workspace import Workspace

if TYPE_CHECKING:
    from PIL.Image import Image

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


def picture_warnings(designs: Iterable[Appraisal], workspace: Workspace) -> Iterator[Finding]:
    """Yield a warning for each design whose picture would stop its card from being drawn."""
    valid_paths = set()
    for design in designs:
        reference = design.design.art
        if not reference:
            continue
        path = workspace.beside(place_of(reference), reference)
        if path in valid_paths:
            continue
        try:
            _open_image(reference, workspace)
            valid_paths.add(path)
        except HullboxError as error:
            yield from _warnings(error, design, "Until then, it stops a print of {}.")


def omitted_picture_warnings(error: HullboxError, design: Appraisal) -> Iterator[Finding]:
    """Return the warnings for a card that is drawn without its picture."""
    return _warnings(error, design, "It was left off the card of {}.")


def _warnings(error: HullboxError, design: Appraisal, outcome: str) -> Iterator[Finding]:
    name = str(design.design.name)
    for fault in error.findings:
        message = f"the picture {fault.message} {outcome.format(name)}"
        yield replace(fault, message=message, severity="warning", unreadable=False, design=name)


def picture(reference: str, workspace: Workspace) -> Picture:
    """Load the PNG or JPEG that a design names, and turn it upright."""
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


def _open_image(reference: str, workspace: Workspace) -> tuple[bytes, "Image"]:
    from PIL import Image  # Pillow is slow to import, and few designs have art

    place = place_of(reference)
    path = workspace.beside(place, reference)
    data = workspace.data(path, limits.PICTURE_BYTES, place)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if image.width * image.height <= limits.PICTURE_PIXELS:
                image.load()
                return data, image
    except Image.DecompressionBombError:
        pass
    except NotImplementedError as error:  # a static site has only a stand-in for Pillow
        raise input_error("bad-art", f'"{path}" {error}', place) from None
    except Exception:  # Pillow raises many kinds of error on a damaged file
        message = f'"{path}" is not a whole PNG or JPEG picture. Save it again as one.'
        raise input_error("bad-art", message, place) from None
    message = f'"{path}" has over {limits.PICTURE_PIXELS:,} pixels. Scale it down.'
    raise input_error("too-large", message, place)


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
    try:
        Image.open(io.BytesIO(art.data)).convert("LA").convert("RGBA").save(buffer, "PNG")
    except NotImplementedError as error:
        raise bad_argument("mono", f"a ship's picture {error}") from None
    return art._replace(data=buffer.getvalue(), media_type="image/png")
