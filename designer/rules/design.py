"""The keys that a design has in any game. A game's own model adds the rest."""

from typing import Annotated

from designer.files.model import (
    About,
    Amount,
    Format,
    Keyword,
    Line,
    Model,
    Prose,
    Raw,
    Several,
    one_of,
    unread,
)
from designer.files.shipped import families

SystemEntry = Annotated[object, unread("system")]
RulesReference = Annotated[object, unread("choice", "text", "table")]  # a name, a path, or rules
Faction = Annotated[
    RulesReference,
    About(
        "A shipped faction, or the path of a rules file",
        choices=lambda book: book.game.shipped("faction"),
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
    unread("choice", "text", "table"),
    About(
        "The family of its hull, or the path of a file that holds one", choices=lambda _: families()
    ),
]
MoreRules = Annotated[
    Several[RulesReference],
    About(
        "Shipped rule packs, or the paths of rules files, each laid over the last",
        choices=lambda book: book.game.shipped("rule pack"),
    ),
]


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
    art: Annotated[Line | None, About("The path of a PNG or JPEG for the card")] = None
    silhouette: Silhouette = None
    waive: Annotated[Several[Keyword], About("Rules whose findings become notes on the card")] = ()
    list_price: Annotated[
        Amount | None, About("A printed price, charged in place of the computed one")
    ] = None
    stated: Annotated[dict[str, Raw], About("Printed figures that replace the computed ones")] = {}
    systems: Annotated[Several[SystemEntry], About("Its weapons and other fittings")] = ()
    loadout: Annotated[
        Several[SystemEntry], About("The craft and ammunition that it usually carries")
    ] = ()
