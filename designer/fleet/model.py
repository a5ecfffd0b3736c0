"""What a fleet file can say."""

from typing import Annotated

from designer import limits
from designer.files.model import (
    Amount,
    Colour,
    Flag,
    Format,
    Keyword,
    Line,
    Model,
    Prose,
    Raw,
    Several,
    between,
    one_of,
)
from designer.rules.design import Entry


class ShipEntry(Model):
    design: Line
    name: Line = ""
    id: Line = ""
    count: Annotated[int, between(1, limits.SHIPS)] = 1
    loadout: Several[Entry] | None = None
    damage: dict[str, Raw] = {}
    free: Flag = False
    notes: Prose = ""


class FleetFile(Model):
    """Each ship and design is validated on its own, so that one bad entry hides no other."""

    format: Format = 1
    kind: Annotated[str, one_of("fleet")] = "fleet"
    game: Keyword
    name: Line
    limit: Amount | None = None
    side: Line = ""
    prefix: Line = ""
    colour: Colour | None = None
    faction: Entry = None
    edition: Keyword | None = None
    rules: Several[Entry] = ()
    notes: Prose = ""
    designs: Several[Entry] = ()
    ships: Several[Entry] = ()
