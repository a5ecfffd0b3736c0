"""What gave way so that cards would fit, gathered into one warning for each kind of loss."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from designer.findings import Argument, Finding, Place
from designer.fleet.ship import Ship
from designer.layout.blocks import Beside, Section
from designer.layout.card import Card, Need
from designer.layout.card_layout import Fit
from designer.layout.look import Block, Look
from designer.layout.table import Table
from designer.text.words import join_words

_NAMED = 24
_LEFT_OFF = {
    Need.ART: "the picture was left off",
    Need.NOTES: "notes were left off",
    Need.TABLES: "tables were left off",
    Need.WEAPONS: "weapon rules were left off",
}


class Remedy(NamedTuple):
    """What to tell the player of a ship that is too large, and the `card` option that mends it."""

    advice: str
    card: str


class Omission(NamedTuple):
    """One thing that a ship's card gave up, with the size or the headings that it came to."""

    what: str
    side: str
    ship: str
    place: Place
    size: float = 0
    headings: tuple[str, ...] = ()
    remedy: Remedy | None = None


class Omissions:
    """A record of how cards fell short of the look that was asked for."""

    def __init__(self, asked: Look, fixed_size: bool) -> None:
        self.asked, self.fixed_size = asked, fixed_size
        self.losses: list[Omission] = []

    def front(self, ship: Ship, card: Card, fit: Fit) -> None:
        """Record what a ship's card gave up."""
        self._type(ship, "card", fit)
        if fit.look.box < self.asked.box:
            what = f"boxes shrank from {self.asked.box:g} mm to {{}} mm, with the symbols, on"
            self._lose(what, "card", ship, size=fit.look.box)
        if fit.look.hull == "none" != self.asked.hull:
            self._lose("the ship’s outline was left off", "card", ship)
        kept = set(_headings(part.block for part in fit.kept(card)))
        for part in fit.dropped(card):
            gone = (each for each in _headings([part.block]) if each not in kept)
            self._lose(_LEFT_OFF[part.need], "card", ship, headings=gone)
        if fit.bare:
            bared = _headings(part.block for part in card.parts if part.bare)
            self._lose("some labels were left off", "card", ship, headings=bared)

    def second_card(self, ship: Ship, remedy: Remedy) -> None:
        """Record that a ship ran on to a second card of a fixed size."""
        what = "a continuation was added to"
        self.losses.append(Omission(what, "card", str(ship.title), ship.place, remedy=remedy))

    def back(self, ship: Ship, fit: Fit | None, whole: bool) -> None:
        """Record what the back of a ship's card gave up."""
        if fit:
            self._type(ship, "back", fit)
        if not whole:
            self._lose("some of the reference was left off", "back", ship)

    def warnings(self) -> Iterator[Finding]:
        """One for each kind of loss, naming its ships."""
        kinds: dict[tuple[str, str, Remedy | None, bool], list[Omission]] = {}
        with_headings = {(loss.what, loss.ship) for loss in self.losses if loss.headings}
        for loss in self.losses:
            # A ship that kept every table is not named among those that lost one.
            is_headed = (loss.what, loss.ship) in with_headings
            kinds.setdefault((loss.what, loss.side, loss.remedy, is_headed), []).append(loss)
        for (what, side, remedy, _), losses in kinds.items():
            sizes, ships = [loss.size for loss in losses], dict.fromkeys(e.ship for e in losses)
            span = "–".join(f"{size:g}" for size in sorted({min(sizes), max(sizes)}))
            headings = dict.fromkeys(heading for loss in losses for heading in loss.headings)
            sides = side if len(ships) == 1 else f"{side}s"
            named = f"{_some(ships)}: {_some(headings)}" if headings else _some(ships)
            advice = remedy.advice if remedy else self._advice(side)
            message = f"for want of room, {what.format(span)} the {sides} of {named}. {advice}"
            argument = Argument("card", remedy.card if remedy else "")
            yield Finding("gave-way", message, losses[0].place, "warning", argument=argument)

    def _advice(self, side: str) -> str:
        if side == "back":
            return "Use a larger card, or the reference page."
        if self.fixed_size:
            return "Use a larger card."
        return "Use larger paper, or a larger card of a fixed size."

    def _type(self, ship: Ship, side: str, fit: Fit) -> None:
        if fit.look.type < self.asked.type:
            what = f"type shrank from {self.asked.type:g} pt to {{}} pt on"
            self._lose(what, side, ship, size=fit.look.type)

    def _lose(
        self, what: str, side: str, ship: Ship, size: float = 0, headings: Iterable[str] = ()
    ) -> None:
        titles = tuple(map(str, headings))
        self.losses.append(
            Omission(what, side, str(ship.title), ship.place, round(size, 1), titles)
        )


def _headings(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Section) and block.title:
            yield block.title.partition(" · ")[0]
        elif isinstance(block, Table) and block.header and block.header[0]:
            yield block.header[0].removesuffix(" at")
        elif isinstance(block, Section | Beside):
            yield from _headings(block.blocks)


def _some(names: Iterable[str]) -> str:
    every = list(names)
    more = [f"{len(every) - _NAMED} more"] if len(every) > _NAMED else []
    return join_words([*every[:_NAMED], *more], "and")
