"""Loads the picture that a `silhouette` names, ready to be a ship's hull."""

import io
from functools import lru_cache
from hashlib import sha256

from designer.files.tree import place_of
from designer.findings import input_error
from designer.layout.frame import Picture
from designer.layout.ship.hull_picture import HullPicture
from designer.reading import art, pixels
from designer.reading.backgrounds import without_background
from designer.reading.pixels import Pixels
from designer.recent import Recent
from designer.workspace.workspace import Workspace

_LONGEST_SIDE = 900  # pixels, which is over 300 to the inch on most cards
_MASK_SIDE = 60  # cells along its longer side, that say where symbols can stand
_SMALLEST_SHARE = 0.002  # of the picture that must be left, once its background is off
_MOST_SLENDER = 12
_MOST_KEPT = 24

# By the hash of its file. The app draws a card again after every edit, and this takes a moment.
_SHIPS = Recent[Pixels](_MOST_KEPT)


class _NoHullError(Exception):
    """Its message follows the name of the file."""


def hull_picture(reference: str, bow: str | None, workspace: Workspace) -> HullPicture:
    """Return a picture with no background and its bow up. Raises HullboxError if it cannot be."""
    return _hull_of(_ship_in(reference, workspace), bow)


def bow_of(reference: str, workspace: Workspace) -> str:
    """Return where a picture's bow is taken to be, if its design does not say."""
    return pixels.likely_bow(_ship_in(reference, workspace))


def _ship_in(reference: str, workspace: Workspace) -> Pixels:
    place = place_of(reference)
    path = workspace.beside(place, reference)
    key = sha256(art.picture_bytes(reference, workspace)).hexdigest()
    try:
        return _SHIPS.use(key, lambda: _cut_out(art.picture(reference, workspace).data))
    except _NoHullError as error:
        raise input_error("bad-art", f'"{path}" {error}', place) from None


def _cut_out(data: bytes) -> Pixels:
    from PIL import Image  # Pillow is slow to import, and few designs have a picture

    image = Image.open(io.BytesIO(data)).convert("RGBA")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    whole = Pixels(image.width, image.height, image.tobytes())
    ship = pixels.trimmed(without_background(whole))
    if ship is None or ship.width * ship.height < _SMALLEST_SHARE * whole.width * whole.height:
        raise _NoHullError("shows no ship against its background. Leave a narrow margin round it.")
    if max(ship.width / ship.height, ship.height / ship.width) > _MOST_SLENDER:
        raise _NoHullError("is too thin a shape to hold any symbols. Use another.")
    return ship


@lru_cache(maxsize=_MOST_KEPT)
def _hull_of(ship: Pixels, bow: str | None) -> HullPicture:
    from PIL import Image  # as above

    ship = pixels.bow_up(ship, bow)
    buffer = io.BytesIO()
    Image.frombytes("RGBA", (ship.width, ship.height), ship.data).save(buffer, "PNG")
    return HullPicture(
        Picture(buffer.getvalue(), "image/png", ship.width, ship.height), _mask(ship)
    )


def _mask(ship: Pixels) -> tuple[bytes, ...]:
    step = max(ship.width, ship.height) / _MASK_SIDE

    def samples(length: int) -> list[int]:
        count = max(1, round(length / step))
        return [int((index + 0.5) * length / count) for index in range(count)]

    solid, columns = ship.solid, samples(ship.width)
    return tuple(bytes(solid[y][x] for x in columns) for y in samples(ship.height))
