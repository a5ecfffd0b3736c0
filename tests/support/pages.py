"""The words on the pages of a print pack."""

from pathlib import Path

from designer.exports.printing import preview_pack
from designer.layout.frame import flatten
from designer.pack.options import PrintOptions
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace


def printed(path, *parts):
    """The text of some parts of a design's or a fleet's pack, such as `cards`."""
    preview = preview_pack(read([Path(path)], Workspace()), PrintOptions(paper="a4", only=parts))
    assert not preview.warnings  # such as for a letter that the font lacks
    frames = [each.frame for page in preview.pages for each in page.placements]
    text = " ".join(label.text for frame in frames for _, _, label in flatten(frame).labels)
    return " ".join(text.split())
