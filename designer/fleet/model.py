"""What a fleet file can say."""

from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field

from designer import limits
from designer.files import shipped
from designer.files.model import (
    About,
    Amount,
    Colour,
    Flag,
    Format,
    Keyword,
    Line,
    Markdown,
    Model,
    Prose,
    Several,
    between,
    one_of,
    unparsed,
)
from designer.rules.design import Bow, Edition, Faction, MoreRules, Silhouette, SystemEntry


class DamageEntry(Model):
    """Any other key is a track. `damage_records.py` reads them all, and checks them."""

    model_config = ConfigDict(extra="allow")

    out: Annotated[
        Several[Annotated[object, unparsed("word")]], About("Lost systems and lasting effects")
    ] = ()
    spent: Annotated[object, unparsed("table"), About("Ammunition and craft used up, by kind")] = (
        None
    )
    destroyed: Annotated[object, unparsed("flag"), About("It is lost, whatever its tracks say")] = (
        False
    )


class Kill(Model):
    """An enemy that a ship has destroyed."""

    ship: Annotated[Line, About("Its name")]
    fleet: Annotated[Line, About("The fleet that it was in")] = ""
    date: Annotated[Line, About("When it was destroyed")] = ""

    @classmethod
    def of(cls, ship: str, fleet: str, date: str) -> "Kill":
        """Return a kill to write. A numbered sister's name may be longer than a file allows."""
        return cls.model_construct(ship=ship[: limits.NAME_LETTERS], fleet=fleet, date=date)

    def as_data(self) -> dict[str, str]:
        """Return its keys as a fleet's file has them."""
        return {key: str(value) for key, value in self if value}


def _kill_keys(written: object) -> object:
    return written if isinstance(written, dict) else {"ship": written}


_WrittenKill = Annotated[Kill, BeforeValidator(_kill_keys), About("A kill", also=("text",))]


class ShipEntry(Model):
    """One line of a fleet's `ships`."""

    design: Annotated[
        Line,
        About("A name in the fleet's designs, a path from this file, or a sample: sample equinox"),
    ]
    name: Annotated[Line, About("The ship's own name")] = ""
    id: Annotated[Line, About("The short mark for the model's base")] = ""
    count: Annotated[
        int,
        between(1, limits.SHIPS),
        About("How many ships this line stands for. They are numbered"),
    ] = 1
    loadout: Annotated[Several[SystemEntry] | None, About("Replaces the design's")] = None
    damage: Annotated[DamageEntry | None, About("Boxes lost, by the name of each track")] = None
    free: Annotated[Flag, About("The scenario gives it, so it costs nothing")] = False
    reserve: Annotated[
        Flag, About("It stays at home: it counts nothing, gets no card and joins no battle")
    ] = False
    kills: Annotated[Several[_WrittenKill], About("The enemies that it has destroyed")] = ()
    notes: Annotated[Prose, About("Printed on the card")] = ""
    silhouette: Silhouette = None
    bow: Bow = None
    art: Annotated[Line | None, About("A picture for its card, in place of its design's")] = None


class LogLine(Model):
    """One line of a fleet's history."""

    date: Annotated[Line, About("When it happened")] = ""
    text: Annotated[Prose, About("What happened")]


class PaidEntry(Model):
    """Some ships, and their class as it was when they were bought or last refitted."""

    design: Annotated[Line, About("Where the class is")]
    names: Annotated[Several[Line], About("The ships")] = ()
    class_: Annotated[object, unparsed("table"), Field(alias="class"), About("Its keys")] = None


class FleetFile(Model):
    """Each ship and design is validated on its own, so that one bad entry hides no other."""

    format: Format = 1
    kind: Annotated[str, one_of("fleet"), About("What the file holds")] = "fleet"
    game: Annotated[Keyword, About("The game that it is for")]
    name: Annotated[Line, About("The name of the fleet")]
    limit: Annotated[
        Amount | None, About("The most that the ships and their loadouts may cost")
    ] = None
    currency: Annotated[
        Keyword | None,
        About(
            "What its ships are paid for in",
            choices=lambda book: ["points", *book.game.currencies],
            allowed=lambda book: bool(book.game.currencies),
        ),
    ] = None
    player: Annotated[Line, About("Whose fleet it is")] = ""
    event: Annotated[
        Line | None, About("The file of the event that it is for. It opens without that file too")
    ] = None
    side: Annotated[Line, About("Its side in the battle, for totals")] = ""
    prefix: Annotated[
        Line, About("The start of its ships' ids. By default, the first letter of its name")
    ] = ""
    colour: Annotated[
        Colour | None, About("The colour of its cards, in place of the faction's")
    ] = None
    words: Annotated[
        object,
        unparsed("choice", "text", "table"),
        About(
            "The words that it is printed in: shipped ones, or a words file",
            choices=lambda _: shipped.word_sets(),
        ),
    ] = None
    faction: Faction = None
    edition: Edition = None
    rules: MoreRules = ()
    notes: Annotated[Prose, About("Printed on the roster")] = ""
    background: Annotated[Markdown, About("Its story, in Markdown, for the fleet book")] = ""
    funds: Annotated[
        Amount | None, About("What is left to pay for repairs, resupply, refits and new ships")
    ] = None
    log: Annotated[Several[LogLine], About("Its history, oldest first")] = ()
    designs: Annotated[
        Several[Annotated[object, unparsed("group")]],
        About("Designs written in place. They take the fleet's game, faction and edition"),
    ] = ()
    ships: Annotated[Several[Annotated[object, unparsed("group", "text")]], About("Its ships")] = ()
    paid_for: Annotated[
        Several[PaidEntry],
        About("Kept by Hullbox: each ship's class as it was paid for, so that a refit is known"),
    ] = ()
