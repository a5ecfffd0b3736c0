"""A frame to be shown on its own."""

from dataclasses import dataclass

from designer.layout.frame import Frame
from designer.layout.theme import Palette


@dataclass(frozen=True)
class Illustration:
    """A frame with its palette and alt text. `key` must be unique on its web page."""

    frame: Frame
    palette: Palette
    title: str
    description: str = ""
    key: str = ""
