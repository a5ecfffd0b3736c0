"""Pictures of a ship, as a player might bring them."""

import io

from PIL import Image, ImageDraw

OUTLINE = [(200, 0), (340, 300), (380, 800), (20, 800), (60, 300)]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 80">{}'
SVG += '<path d="M20 0 34 30 38 80H2L6 30Z" fill="#a33"/></svg>'


def picture(background=(0, 0, 0, 0), turn=0, kind="PNG", window=None):
    """A red ship, 360 by 800, with room round it."""
    image = Image.new("RGBA", (600, 1000), background)
    pen = ImageDraw.Draw(image)
    pen.polygon([(x + 100, y + 100) for x, y in OUTLINE], fill="#a33")
    if window:
        pen.ellipse((250, 500, 350, 600), fill=window)
    buffer = io.BytesIO()
    image = image.rotate(turn, expand=True)
    (image.convert("RGB") if kind == "JPEG" else image).save(buffer, kind)
    return buffer.getvalue()
