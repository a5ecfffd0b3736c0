"""How cards are to look, and the setting of one ship's card in that look."""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from designer import limits
from designer.findings import Argument, Finding, HullboxError, bad_argument
from designer.fleet.damage import UNHURT
from designer.fleet.ship import Ship
from designer.jobs import JobRunner
from designer.layout import card_fitting
from designer.layout.card import Card
from designer.layout.card_layout import Fit
from designer.layout.fonts import SHIPPED
from designer.layout.frame import Frame, Picture, TooNarrowError
from designer.layout.look import SYMBOL, Look
from designer.layout.paper import Size
from designer.layout.theme import Palette
from designer.pack import card_sizes, cards
from designer.pack.forces import Force
from designer.pack.legibility import legibility_warnings
from designer.pack.omissions import Omission, Omissions, Remedy
from designer.reading import art, templates
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.workspace import Workspace

S = TypeVar("S")
T = TypeVar("T")

PENS = {"pencil": 3.5, "fine": 4.5, "dry-erase": 6.0}
SAFE_EDGE = 1.0  # between a fixed card's border and where it is cut
ROOM = Size(190, 254)  # what A4 and Letter both have inside their margins


@dataclass(frozen=True, kw_only=True)
class CardOptions:
    """How a card looks, in any format."""

    card: str = "auto"
    pen: str = "pencil"
    large: bool = False
    mono: bool = False
    theme: str = "standard"
    font: str | None = None
    clean: bool = False
    force: bool = False

    @property
    def goes_on(self) -> bool:
        """Whether a card is drawn without a picture that cannot be read."""
        return False


def choice(option: str, value: str, choices: Iterable[str]) -> str:
    """An option's value in its one spelling, if it is among the choices."""
    if slug(value) not in choices:
        raise bad_argument(option, f"{quoted(value)} is not a choice. {suggestion(value, choices)}")
    return slug(value)


class CardMaker:
    """Makes and lays out ships' cards with one set of options, and collects any warnings."""

    def __init__(self, options: CardOptions, workspace: Workspace) -> None:
        self.options, self.workspace = options, workspace
        names = card_sizes.names_in(options.card)
        self._sizes = [card_sizes.size_of(name, workspace) for name in names]
        self.size = self._sizes[0]  # the others are for ships that this does not hold
        standard = options.theme == "standard"
        self.theme = None if standard else templates.theme(options.theme, workspace)
        self.look = self._look()
        self._warnings: dict[Finding, None] = {}
        self._concessions = Omissions(self.look, fixed_size=self.size is not None)
        self._pictures: dict[tuple[str, str], Picture] = {}

    def _look(self) -> Look:
        fonts = SHIPPED
        if self.options.font:
            # fontTools is slow to import, and only a player's own font needs it.
            from designer.render.outlines import with_fallback

            file = Path(self.options.font)
            fonts = with_fallback(file, self.workspace.data(file, limits.FONT_BYTES))
        box = PENS[choice("pen", self.options.pen, PENS)]
        look = Look(box=box, symbol=max(box * 1.2, SYMBOL), fonts=fonts)
        if self.options.large:
            look = look._replace(
                box=max(box, 5), symbol=max(box * 1.2, 6.8), type=12, small=10, gap=2.2
            )
        if self.theme:
            look = look._replace(
                hull="full" if self.theme.hulls else "none", open_arcs=self.theme.open_arcs
            )
        return look

    @property
    def warnings(self) -> list[Finding]:
        """Those that came of the work done so far, each once."""
        return [*self._warnings, *self._concessions.warnings()]

    def warn(self, findings: Iterable[Finding]) -> None:
        """Keep these warnings."""
        self._warnings |= dict.fromkeys(findings)

    def palette(self, colour: str) -> Palette:
        """The theme's colours with this accent, in greys if the cards are to be mono."""
        palette = self.theme.palette(colour) if self.theme else Palette.of(colour)
        return palette.mono() if self.options.mono else palette

    def prepared(self, force: Force) -> Force:
        """The force as it is to be shown, having warned of any text that cannot be."""
        if self.options.clean:
            ships = tuple(s if s.destroyed else replace(s, damage=UNHURT) for s in force.ships)
            force = Force(ships, force.fleet and replace(force.fleet, ships=ships))
        self.warn(legibility_warnings(force, self.look.fonts))
        return force

    def card(self, ship: Ship, force: Force, with_notes: bool = True) -> Card:
        """What a ship's card says, with its design's picture if it has one."""
        try:
            picture = self._picture(ship)
        except HullboxError as error:
            if not self.options.goes_on:
                raise
            self.warn(art.left_off(error, ship.appraisal))
            picture = None
        return cards.front(ship, force, picture, with_notes)

    def _picture(self, ship: Ship) -> Picture | None:
        if not (reference := ship.design.art):
            return None
        key = ship.appraisal.node.place.file, reference
        if key not in self._pictures:
            found = art.picture(reference, self.workspace)
            self._pictures[key] = art.in_grey(found) if self.options.mono else found
        return self._pictures[key]

    def without_warnings(self) -> Self:
        """Return a maker with the same options, which collects warnings of its own."""
        other = copy.copy(self)
        other._warnings = {}
        other._concessions = Omissions(self.look, fixed_size=self.size is not None)
        return other

    def map(
        self, job: Callable[["CardMaker", S], T], items: Sequence[S], crew: JobRunner, weight: int
    ) -> Iterator[T]:
        """Yield `job(maker, item)` for each item, as `Crew.map` does, and collect the warnings."""
        for result, warnings, losses in crew.map(partial(self._run, job), items, weight):
            self.warn(warnings)
            self._concessions.losses += losses
            yield result

    def _run(
        self, job: Callable[["CardMaker", S], T], item: S
    ) -> tuple[T, list[Finding], list[Omission]]:
        """Return a job's result with its warnings, since it may be in another process."""
        maker = self.without_warnings()
        result = job(maker, item)
        return result, list(maker._warnings), maker._concessions.losses

    def frames(self, ship: Ship, card: Card) -> list[Frame]:
        """The ship's card, and any continuations."""
        return self.fit(ship, card).frames

    def fit(self, ship: Ship, card: Card, room: Size = ROOM, undersize: float = 0) -> Fit:
        """The card as it is set for a page with this room, at the first size that holds it."""
        fit = self._fit(ship, card, room, undersize)
        self._concessions.front(ship, card, fit)
        return fit

    def _fit(self, ship: Ship, card: Card, room: Size, undersize: float) -> Fit:
        for size in self._sizes:
            if size is None:
                return self._fitted(ship, card, room)
            if fit := self._fixed(card, size, undersize):
                return fit
        assert size is not None
        remedy = self._remedy(card, undersize)
        if fit := self._fixed(card, size, undersize, cards=2):
            self._concessions.second_card(ship, remedy)
            return fit
        measures = f"{size.width - undersize:g} × {size.height - undersize:g} mm"
        message = f"{ship.title} does not fit a card of {measures}, or two. {remedy.advice}"
        name, argument = str(ship.design.name), Argument("card", remedy.card)
        raise HullboxError(
            [Finding("card-too-small", message, ship.place, design=name, argument=argument)]
        )

    def _fitted(self, ship: Ship, card: Card, room: Size) -> Fit:
        try:
            return card_fitting.fit_to_content(card, *room, self.look)
        except TooNarrowError:
            message = (
                f"{ship.title} cannot be laid out in {room.width:.0f} × {room.height:.0f} mm. "
                "Use larger paper or less margin."
            )
            raise HullboxError([Finding("card-too-small", message, ship.place)]) from None

    def back(self, ship: Ship, card: Card, front: Frame) -> Frame:
        """The fullest back that fits behind a card's front, or else a blank one."""
        for cuts, back in enumerate(cards.backs(ship, card)):
            if fit := card_fitting.fit_to_size(back, front.width, front.height, self.look):
                self._concessions.back(ship, fit, whole=not cuts)
                return fit.frames[0]
        self._concessions.back(ship, None, whole=False)
        return Frame(front.width, front.height)

    def _fixed(self, card: Card, size: Size, undersize: float, cards: int = 1) -> Fit | None:
        trim = 2 * SAFE_EDGE + undersize
        return card_fitting.fit_to_size(
            card, size.width - trim, size.height - trim, self.look, cards
        )

    def _remedy(self, card: Card, undersize: float) -> Remedy:
        """The smallest card that holds a large ship. The other ships keep the size they have."""
        for name, size in card_sizes.on_offer(self.workspace).items():
            if size not in self._sizes and self._fixed(card, size, undersize):
                advice = f"The smallest size that is enough is {name}."
                return Remedy(advice, f"{self.options.card},{name}")
        advice = "No fixed size is enough, but an auto card grows to hold it."
        return Remedy(advice, f"{self.options.card},{card_sizes.AUTO}")
