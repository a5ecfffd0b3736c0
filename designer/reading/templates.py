"""Themes, and sizes of card and paper: shipped in `templates/`, or a user's copy of one."""

import re
from pathlib import Path
from typing import Annotated

from designer.files.model import (
    About,
    Colour,
    Flag,
    Format,
    Keyword,
    Line,
    Model,
    Parsed,
    Several,
    one_of,
    within,
)
from designer.files.shipped import templates
from designer.files.tree import Map, tree_at
from designer.files.validation import validate
from designer.findings import NOWHERE, Place, input_error
from designer.layout.paper import Size
from designer.layout.theme import Palette
from designer.reading.translations import WordsFile
from designer.rules.silhouette import FamilyFile
from designer.text.parsing import parse_number
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.workspace import Workspace

_Length = Annotated[
    float,
    Parsed(lambda value: float(within(parse_number(value), 20, 2000)), "number", low=20, high=2000),
]
_DIMENSIONS = re.compile(r"([\d.]+)\s*[x×]\s*([\d.]+)\s*(?:mm)?", re.IGNORECASE)


class SizeFile(Model):
    """A size of card or paper."""

    format: Format = 1
    kind: Annotated[str, one_of("size"), About("What the file holds")]
    name: Annotated[Line, About("What it is called")] = ""
    width: Annotated[_Length, About("In millimetres")]
    height: Annotated[_Length, About("In millimetres")]


class ThemeFile(Model):
    """Colours, and a way of drawing ships, to use in place of the standard ones."""

    format: Format = 1
    kind: Annotated[str, one_of("theme"), About("What the file holds")]
    name: Annotated[Line, About("What it is called")] = ""
    ink: Annotated[Colour | None, About("Text and lines")] = None
    muted: Annotated[Colour | None, About("Captions and hatching")] = None
    hair: Annotated[Colour | None, About("The finest rules")] = None
    tint: Annotated[Colour | None, About("The ground behind figures and rows")] = None
    shade: Annotated[Colour | None, About("Shaded areas")] = None
    red: Annotated[Colour | None, About("Warnings, and what the rules print in red")] = None
    yellow: Annotated[Colour | None, About("What the rules print in yellow")] = None
    accent: Annotated[Colour | None, About("Replaces the faction's colour")] = None
    hull: Annotated[Colour | None, About("Hulls are painted in tones of it")] = None
    seam: Annotated[Colour | None, About("The fine lines on a hull")] = None
    wedge: Annotated[Colour | None, About("The arcs that fire")] = None
    hulls: Annotated[Flag, About("Whether a hull is drawn round the symbols")] = True
    open_arcs: Annotated[Flag, About("Arcs that fire are white, and blocked ones black")] = False
    card: Annotated[
        Several[Keyword], About("The parts of a card, in order. It overrides a rules file's")
    ] = ()

    def palette(self, faction_colour: str) -> Palette:
        """Return the colours of a faction's cards under this theme."""
        colours = {
            name: getattr(self, name) for name in Palette._fields if getattr(self, name, None)
        }
        return Palette.of(self.accent or faction_colour)._replace(**colours)


TEMPLATE_MODELS: dict[str, type[Model]] = {
    "size": SizeFile,
    "theme": ThemeFile,
    "silhouette": FamilyFile,
    "words": WordsFile,
}


def _template(folder: str, reference: str, workspace: Workspace, also: tuple[str, ...] = ()) -> Map:
    path = templates(folder).get(slug(reference), Path(reference))
    if not workspace.is_file(path):
        advice = suggestion(reference, [*templates(folder), *also])
        raise input_error(
            "bad-option", f"{quoted(reference)} is not among the {folder}, nor a file. {advice}"
        )
    node = workspace.tree(path)
    if not isinstance(node, Map):
        message = f"this should be keys with values. Copy a file from templates/{folder}."
        raise input_error("bad-file", message, Place(str(path)))
    return node


def size(folder: str, reference: str, workspace: Workspace) -> Size:
    """Return a card or paper size from its name, a file, or `WxH` in millimetres."""
    match = _DIMENSIONS.fullmatch(reference.strip())
    if match and slug(reference) not in templates(folder):
        node = tree_at({"kind": "size", "width": match[1], "height": match[2]}, NOWHERE)
    else:
        node = _template(folder, reference, workspace, ("WxH in mm",))
    file = validate(SizeFile, node)
    return Size(file.width, file.height)


def theme(reference: str, workspace: Workspace) -> ThemeFile:
    """Return a theme from its name or a file."""
    return validate(ThemeFile, _template("themes", reference, workspace))
