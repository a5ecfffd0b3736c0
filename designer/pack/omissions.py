"""Records what was shrunk or left off to make cards fit, and gives one warning for each kind."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from designer.findings import Argument, Finding, Place
from designer.fleet.ship import Ship
from designer.layout.blocks import Beside, Section
from designer.layout.card import Card, Need
from designer.layout.card_layout import Fit
from designer.layout.look import Block, Look
from designer.layout.table import Table
from designer.text.words import join_some

_MAX_NAMES = 24
_SIZE = "{}"  # where a template takes the size
_LEFT_OFF = {
    Need.ART: "the picture was left off",
    Need.NOTES: "notes were left off",
    Need.TABLES: "tables were left off",
    Need.WEAPONS: "weapon rules were left off",
}


class Remedy(NamedTuple):
    """Advice for a ship that is too large, and a value of the `card` option that would fit it."""

    advice: str
    card: str


class Omission(NamedTuple):
    """One thing that was shrunk or left off a ship's card."""

    template: str  # the warning's words, with `{}` for the size
    side: str  # "card" or "back"
    ship: str
    place: Place
    size: float = 0  # what it shrank to
    headings: tuple[str, ...] = ()  # of what was left off
    remedy: Remedy | None = None


def omissions_as_json(omissions: Iterable[Omission]) -> str:
    """Return one ship's omissions as text, without its name and its place, which may change."""
    return json.dumps([(o.template, o.side, o.size, o.headings, o.remedy) for o in omissions])


def omissions_from_json(text: str, ship: Ship) -> list[Omission] | None:
    """Return the omissions that `omissions_as_json` wrote, or None if the text is damaged."""
    try:
        return [
            Omission(
                template=str(template),
                side=str(side),
                ship=str(ship.title),
                place=ship.place,
                size=float(size),
                headings=tuple(map(str, headings)),
                remedy=Remedy(*map(str, remedy)) if remedy else None,
            )
            for template, side, size, headings, remedy in json.loads(text)
        ]
    except (ValueError, TypeError, OverflowError, RecursionError):
        return None


class Omissions:
    """A record of how cards fell short of the look that was asked for."""

    def __init__(self, asked: Look, fixed_size: bool) -> None:
        self.asked, self.fixed_size = asked, fixed_size
        self.recorded: list[Omission] = []

    def record_front(self, ship: Ship, card: Card, fit: Fit) -> None:
        """Record what was shrunk or left off a ship's card."""
        self._record_type_size(ship, "card", fit)
        if fit.look.box < self.asked.box:
            template = f"boxes shrank from {self.asked.box:g} mm to {{}} mm, with the symbols, on"
            self._record(template, "card", ship, size=fit.look.box)
        if fit.look.hull == "none" and self.asked.hull != "none":
            self._record("the ship’s outline was left off", "card", ship)
        kept = set(_headings(part.block for part in fit.kept(card)))
        for part in fit.dropped(card):
            dropped = (heading for heading in _headings([part.block]) if heading not in kept)
            self._record(_LEFT_OFF[part.need], "card", ship, headings=dropped)
        if fit.bare:
            unlabelled = _headings(part.block for part in card.parts if part.bare)
            self._record("some labels were left off", "card", ship, headings=unlabelled)

    def record_second_card(self, ship: Ship, remedy: Remedy) -> None:
        """Record that a ship ran on to a second card of a fixed size."""
        template = "a continuation was added to"
        self.recorded.append(Omission(template, "card", str(ship.title), ship.place, remedy=remedy))

    def record_back(self, ship: Ship, fit: Fit | None, is_complete: bool) -> None:
        """Record what was shrunk or left off the back of a ship's card."""
        if fit:
            self._record_type_size(ship, "back", fit)
        if not is_complete:
            self._record("some of the reference was left off", "back", ship)

    def warnings(self) -> Iterator[Finding]:
        """Yield one warning for each kind of omission, naming its ships."""
        kinds: dict[tuple[str, str, Remedy | None, bool], list[Omission]] = {}
        with_headings = {
            (omission.template, omission.ship) for omission in self.recorded if omission.headings
        }
        for omission in self.recorded:
            # A ship that kept every table is not named among those that lost one.
            has_headings = (omission.template, omission.ship) in with_headings
            kind = omission.template, omission.side, omission.remedy, has_headings
            kinds.setdefault(kind, []).append(omission)
        for (template, side, remedy, _), omissions in kinds.items():
            sizes = [omission.size for omission in omissions]
            ships = dict.fromkeys(omission.ship for omission in omissions)
            span = "–".join(f"{size:g}" for size in sorted({min(sizes), max(sizes)}))
            headings = dict.fromkeys(chain.from_iterable(item.headings for item in omissions))
            sides = side if len(ships) == 1 else f"{side}s"
            named = join_some(list(ships), _MAX_NAMES)
            if headings:
                named += f": {join_some(list(headings), _MAX_NAMES)}"
            advice = remedy.advice if remedy else self._advice(side)
            what = template.replace(_SIZE, span)
            message = f"for want of room, {what} the {sides} of {named}. {advice}"
            argument = Argument("card", remedy.card if remedy else "")
            yield Finding("gave-way", message, omissions[0].place, "warning", argument=argument)

    def _advice(self, side: str) -> str:
        if side == "back":
            return "Use a larger card, or the reference page."
        if self.fixed_size:
            return "Use a larger card."
        return "Use larger paper, or a larger card of a fixed size."

    def _record_type_size(self, ship: Ship, side: str, fit: Fit) -> None:
        if fit.look.type < self.asked.type:
            template = f"type shrank from {self.asked.type:g} pt to {{}} pt on"
            self._record(template, side, ship, size=fit.look.type)

    def _record(
        self, template: str, side: str, ship: Ship, size: float = 0, headings: Iterable[str] = ()
    ) -> None:
        titles = tuple(map(str, headings))
        self.recorded.append(
            Omission(template, side, str(ship.title), ship.place, round(size, 1), titles)
        )


def _headings(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Section) and block.title:
            yield block.title.partition(" · ")[0]
        elif isinstance(block, Table) and block.header and block.header[0]:
            yield block.header[0].removesuffix(" at")
        elif isinstance(block, Section | Beside):
            yield from _headings(block.blocks)
