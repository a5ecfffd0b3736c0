"""Stands in for resvg in a browser, which draws an SVG itself, as a picture that runs no script."""

import io

from PIL import Image


def svg_to_bytes(markup: str, **options: object) -> bytes:
    """Return a drawing as a PNG. Raises ValueError if the browser cannot draw it."""
    buffer = io.BytesIO()
    Image.decoded(markup.encode()).save(buffer, "PNG")
    return buffer.getvalue()
