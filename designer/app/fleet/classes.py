"""The classes of ship that a fleet can use, and the references by which the page asks for them."""

from pathlib import Path

from designer.app.core.context import RequestContext
from designer.app.core.samples import sample_reference
from designer.files.shipped import is_shipped
from designer.fleet.fleet import Fleet
from designer.reading.stock import stock_of
from designer.rules.appraisal import Appraisal


def class_reference(design: Appraisal, fleet: Fleet) -> str:
    """Return the reference to a fleet's design: its name, its file, or its name as a sample."""
    file = design.node.place.file
    if file == fleet.file:
        return str(design.design.name)
    return sample_reference(file) if is_shipped(Path(file)) else Path(file).as_posix()


def available_classes(context: RequestContext, fleet: Fleet) -> dict[str, str]:
    """Return names by reference: the fleet's classes, then the event's or else the folder's."""
    own = {class_reference(design, fleet): str(design.design.name) for design in fleet.designs}
    stock = [str(node["name"]) for node in stock_of(fleet.book, context.workspace)]
    if stock:
        return own | {name: name for name in stock if name not in own.values()}
    designs = context.index.files("design", fleet.game.name)
    return own | {info.file: info.name for info in designs if info.file not in own}
