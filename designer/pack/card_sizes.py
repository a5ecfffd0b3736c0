"""Reads the `card` option, and lists the larger sizes that can be suggested."""

from designer.files.shipped import templates as shipped
from designer.layout.paper import Size
from designer.reading import templates
from designer.text.spelling import slug
from designer.workspace.workspace import Workspace

AUTO = "auto"
_PAGE_SIZES = Size(170, 230), Size(195, 265)  # the larger still fits A4 and Letter


def split_size_names(option: str) -> list[str]:
    """Split a list of sizes such as `poker,a6`. Only the first can be a file."""
    first, *later = option.split(",")
    if later and later[-1].lower().endswith((".yaml", ".yml", ".json")):
        return [option]  # the comma is in the file's name
    return [first, *(name.strip() for name in later)]


def size_of(name: str, workspace: Workspace) -> Size | None:
    """Return the size with this name, or None for a card that grows to fit its content."""
    return None if slug(name) == AUTO else templates.size("cards", name, workspace)


def suggestions(workspace: Workspace) -> dict[str, Size]:
    """Return the sizes that can be suggested for a large ship, by name, smallest first."""
    sizes = {name: templates.size("cards", name, workspace) for name in shipped("cards")}
    for size in _PAGE_SIZES:
        sizes[f"{size.width}x{size.height}"] = size
    return dict(sorted(sizes.items(), key=lambda item: item[1].width * item[1].height))
