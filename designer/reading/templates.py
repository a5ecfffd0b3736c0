"""Themes, and sizes of card and paper: shipped in `templates/`, or a user's copy of one."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

from designer.files.disk import exists
from designer.files.model import Colour, Format, Line, Model, Parsed, one_of, validated, within
from designer.files.shipped import TEMPLATES
from designer.files.spelling import number, quoted, slug, suggestion
from designer.files.tree import Map, tree_at
from designer.findings import NOWHERE, Place, unreadable
from designer.layout.paper import Size
from designer.layout.theme import Palette
from designer.reading.shelf import Shelf

_Length = Annotated[float, Parsed(lambda value: float(within(number(value), 20, 2000)), "number")]
_DIMENSIONS = re.compile(r"([\d.]+)\s*[x×]\s*([\d.]+)\s*(?:mm)?", re.IGNORECASE)


class SizeFile(Model):
    format: Format = 1
    kind: Annotated[str, one_of("size")]
    name: Line = ""
    width: _Length
    height: _Length


class ThemeFile(Model):
    format: Format = 1
    kind: Annotated[str, one_of("theme")]
    name: Line = ""
    ink: Colour | None = None
    muted: Colour | None = None
    hair: Colour | None = None
    tint: Colour | None = None
    shade: Colour | None = None
    red: Colour | None = None
    yellow: Colour | None = None
    accent: Colour | None = None

    def palette(self, faction_colour: str) -> Palette:
        colours = {
            name: colour for name in Palette._fields if (colour := getattr(self, name, None))
        }
        return Palette(accent=faction_colour)._replace(**colours)


MODELS: dict[str, type[Model]] = {"size": SizeFile, "theme": ThemeFile}


@cache
def shipped(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((TEMPLATES / folder).glob("*.yaml"))}


def _template(folder: str, reference: str, shelf: Shelf, also: tuple[str, ...] = ()) -> Map:
    path = shipped(folder).get(slug(reference), Path(reference))
    if not exists(path):
        advice = suggestion(reference, [*shipped(folder), *also])
        raise unreadable(
            "bad-option", f"{quoted(reference)} is not among the {folder}, nor a file. {advice}"
        )
    node = shelf.tree(path)
    if not isinstance(node, Map):
        message = f"this should be keys with values. Copy a file from templates/{folder}."
        raise unreadable("bad-file", message, Place(str(path)))
    return node


def size(folder: str, reference: str, shelf: Shelf) -> Size:
    """A card or paper size from its name, a file, or `WxH` in millimetres."""
    if slug(reference) not in shipped(folder) and (
        found := _DIMENSIONS.fullmatch(reference.strip())
    ):
        node = tree_at({"kind": "size", "width": found[1], "height": found[2]}, NOWHERE)
    else:
        node = _template(folder, reference, shelf, ("WxH in mm",))
    file = validated(SizeFile, node)
    return Size(file.width, file.height)


def theme(reference: str, shelf: Shelf) -> ThemeFile:
    return validated(ThemeFile, _template("themes", reference, shelf))
