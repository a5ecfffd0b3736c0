"""Converts a club's JPEGs for a static site, whose engine prints one just as it is."""

import io

from PIL import Image

from designer.files.tree import text_at
from designer.findings import Place
from designer.reading.art import picture
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

_QUALITY = 90


def as_plain_jpeg(name: str, data: bytes) -> bytes:
    """Return the picture upright, on white. Raise HullboxError if it is damaged or too large.

    The file can keep its name, so no design changes: a picture's type is found from its bytes.
    """
    reference = text_at(name, Place("club"))
    upright = picture(reference, Workspace(MemoryStore({name: data})))
    if upright.media_type == "image/jpeg":  # only a plain, upright JPEG is left as one
        return upright.data
    image = Image.open(io.BytesIO(upright.data))
    paper = Image.new("RGBA", image.size, "white")
    paper.alpha_composite(image.convert("RGBA"))
    buffer = io.BytesIO()
    paper.convert("RGB").save(buffer, "JPEG", quality=_QUALITY)
    return buffer.getvalue()
