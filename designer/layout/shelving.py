"""Drawings kept compressed until their page is drawn, so that a long book fits in memory."""

import pickle
import zlib
from dataclasses import replace

from designer.layout.frame import Frame, Shelved
from designer.layout.paper import Page


def shelved(frame: Frame) -> Frame:
    """An encoded frame, compressed. It keeps its size, so it can still be placed on a page."""
    data = zlib.compress(pickle.dumps(frame), level=1)
    return Frame(frame.width, frame.height, ((0, 0, Shelved(data)),))


def unshelved(page: Page) -> Page:
    """A page with all of its frames ready to be drawn."""
    placements = []
    for placement in page.placements:
        match placement.frame.items:
            case ((_, _, Shelved(data)),):
                frame = pickle.loads(zlib.decompress(data))  # these bytes never leave the run
                placements.append(placement._replace(frame=frame))
            case _:
                placements.append(placement)
    return replace(page, placements=placements)
