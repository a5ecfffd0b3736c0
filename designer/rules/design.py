"""The keys that a design has in any game. A game's own model adds the rest."""

from typing import Annotated

from designer.files.model import (
    Amount,
    Format,
    Keyword,
    Line,
    Model,
    Parsed,
    Prose,
    Raw,
    Several,
    one_of,
)

Entry = Annotated[object, Parsed(lambda node: node, "string", "object")]


class Design(Model):
    format: Format = 1
    kind: Annotated[str, one_of("design")] = "design"
    game: Keyword
    name: Line
    type: Line = ""
    faction: Entry = None
    edition: Keyword | None = None
    rules: Several[Entry] = ()
    budget: Amount | None = None
    notes: Prose = ""
    art: Line | None = None
    waive: Several[Keyword] = ()
    list_price: Amount | None = None
    stated: dict[str, Raw] = {}
    systems: Several[Entry] = ()
    loadout: Several[Entry] = ()
