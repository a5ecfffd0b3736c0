"""The keys that a design has in any game. A game's own model adds the rest."""

from typing import Annotated

from designer.files.model import (
    About,
    Amount,
    Format,
    Keyword,
    Line,
    Markdown,
    Model,
    Parsed,
    Prose,
    Raw,
    Several,
    one_of,
    unparsed,
    within,
)
from designer.files.shipped import families
from designer.text.parsing import parse_number

SystemEntry = Annotated[object, unparsed("system")]
RulesReference = Annotated[object, unparsed("choice", "text", "table")]  # a name, a path, or rules
Faction = Annotated[
    RulesReference,
    About(
        "Who builds it: a shipped faction, or a rules file",
        choices=lambda book: book.factions,
        default=lambda book: book.game.faction,
    ),
]
Edition = Annotated[
    Keyword | None,
    About(
        "The edition of the game's rules",
        choices=lambda book: book.game.shipped("edition"),
        default=lambda book: book.game.edition,
        allowed=lambda book: bool(book.game.shipped("edition")),
    ),
]
Silhouette = Annotated[
    object,
    unparsed("choice", "text", "table"),
    About(
        "The family of its hull, a file that holds one, or a picture from above",
        choices=lambda _: families(),
    ),
]
BOWS = ("top", "right", "bottom", "left")
Bow = Annotated[
    Annotated[str, one_of(*BOWS)] | None,
    About("Where the bow is in its picture, if that has been guessed wrongly"),
]
MoreRules = Annotated[
    Several[RulesReference],
    About(
        "House rules: shipped packs or rules files, each laid over the last",
        choices=lambda book: book.game.shipped("rule pack"),
    ),
]


def _parse_position(value: object) -> tuple[float, float]:
    parts = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(parts, list) or len(parts) != 2:
        raise ValueError(
            "should be two numbers, millimetres to starboard and aft, such as [-8, 20]"
        )
    across, aft = map(parse_number, parts)
    return float(within(across, -80, 80)), float(within(aft, -40, 200))


class Design(Model):
    """A class of ship, as its file describes it."""

    format: Format = 1
    kind: Annotated[str, one_of("design"), About("What the file holds")] = "design"
    game: Annotated[Keyword, About("The game that it is for")]
    name: Annotated[Line, About("The name of the class")]
    type: Annotated[Line, About("What kind of ship it is, for the card")] = ""
    faction: Faction = None
    edition: Edition = None
    rules: MoreRules = ()
    budget: Annotated[Amount | None, About("The most that it may cost")] = None
    notes: Annotated[Prose, About("Printed on the card")] = ""
    background: Annotated[Markdown, About("Its story, in Markdown, for the fleet book")] = ""
    art: Annotated[Line | None, About("A PNG, JPEG or SVG file to put on the card")] = None
    silhouette: Silhouette = None
    bow: Bow = None
    look: Annotated[Line, About("Any word, to choose its hull by in place of its name")] = ""
    places: Annotated[
        dict[str, Annotated[tuple[float, float], Parsed(_parse_position, "list", "notation")]],
        About("Symbols placed by hand, by key: millimetres to starboard and aft, as [-8, 20]"),
    ] = {}
    waive: Annotated[Several[Keyword], About("Rules whose findings become notes on the card")] = ()
    list_price: Annotated[
        Amount | None, About("A printed price, charged in place of the computed one")
    ] = None
    stated: Annotated[dict[str, Raw], About("Printed figures that replace the computed ones")] = {}
    systems: Annotated[Several[SystemEntry], About("Its weapons and other fittings")] = ()
    loadout: Annotated[
        Several[SystemEntry], About("The craft and ammunition that it usually carries")
    ] = ()
