"""What gave way so that cards would fit, gathered into one warning for each kind of loss."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from designer.files.spelling import listed
from designer.findings import Argument, Finding, Place
from designer.fleet.ship import Ship
from designer.layout.blocks import Beside, Section
from designer.layout.card import Card, Need
from designer.layout.fitting import Fit
from designer.layout.look import Block, Look
from designer.layout.table import Table

_NAMED = 24
_LEFT_OFF = {
    Need.ART: "the picture was left off",
    Need.NOTES: "notes were left off",
    Need.TABLES: "tables were left off",
    Need.WEAPONS: "weapon rules were left off",
}


@dataclass
class _Loss:
    """One kind of loss: the ships that had it, and the sizes or headings that it came to."""

    place: Place
    ships: dict[str, None] = field(default_factory=dict)
    sizes: set[float] = field(default_factory=set)
    headings: dict[str, None] = field(default_factory=dict)


class Concessions:
    """A record of how cards fell short of the look that was asked for."""

    def __init__(self, asked: Look, fixed_size: bool) -> None:
        self.asked, self.fixed_size = asked, fixed_size
        self._losses: dict[tuple[str, str], _Loss] = {}

    def front(self, ship: Ship, card: Card, fit: Fit) -> None:
        """Record what a ship's card gave up."""
        self._type(ship, "card", fit)
        if fit.look.box < self.asked.box:
            what = f"boxes shrank from {self.asked.box:g} mm to {{}} mm, with the symbols, on"
            self._loss(what, "card", ship).sizes.add(round(fit.look.box, 1))
        if fit.look.hull == "none" != self.asked.hull:
            self._loss("the ship’s outline was left off", "card", ship)
        kept = set(_headings(part.block for part in card.parts if part.shown_at(fit.need)))
        for part in fit.dropped(card):
            gone = (each for each in _headings([part.block]) if each not in kept)
            self._loss(_LEFT_OFF[part.need], "card", ship).headings |= dict.fromkeys(gone)
        if fit.bare:
            bared = _headings(part.block for part in card.parts if part.bare)
            self._loss("some labels were left off", "card", ship).headings |= dict.fromkeys(bared)

    def back(self, ship: Ship, fit: Fit | None, whole: bool) -> None:
        """Record what the back of a ship's card gave up."""
        if fit:
            self._type(ship, "back", fit)
        if not whole:
            self._loss("some of the reference was left off", "back", ship)

    def warnings(self) -> Iterator[Finding]:
        """One for each kind of loss, naming its ships."""
        for (what, side), loss in self._losses.items():
            sizes = "–".join(f"{size:g}" for size in _ends(loss.sizes))
            sides = side if len(loss.ships) == 1 else f"{side}s"
            headings = f": {_some(loss.headings)}" if loss.headings else ""
            message = (
                f"for want of room, {what.format(sizes)} the {sides} of "
                f"{_some(loss.ships)}{headings}. {self._advice(side)}"
            )
            yield Finding("gave-way", message, loss.place, "warning", argument=Argument("card"))

    def _advice(self, side: str) -> str:
        if side == "back":
            return "Use a larger card, or the reference page."
        if self.fixed_size:
            return "Use a larger card."
        return "Use larger paper, or a larger card of a fixed size."

    def _type(self, ship: Ship, side: str, fit: Fit) -> None:
        if fit.look.type < self.asked.type:
            what = f"type shrank from {self.asked.type:g} pt to {{}} pt on"
            self._loss(what, side, ship).sizes.add(round(fit.look.type, 1))

    def _loss(self, what: str, side: str, ship: Ship) -> _Loss:
        loss = self._losses.setdefault((what, side), _Loss(ship.place))
        loss.ships[ship.title] = None
        return loss


def _headings(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Section) and block.title:
            yield block.title.partition(" · ")[0]
        elif isinstance(block, Table) and block.header and block.header[0]:
            yield block.header[0].removesuffix(" at")
        elif isinstance(block, Section | Beside):
            yield from _headings(block.blocks)


def _ends(sizes: set[float]) -> list[float]:
    return sorted({min(sizes), max(sizes)}) if sizes else []


def _some(names: Iterable[str]) -> str:
    every = list(names)
    more = [f"{len(every) - _NAMED} more"] if len(every) > _NAMED else []
    return listed([*every[:_NAMED], *more], "and")
