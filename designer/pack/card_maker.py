"""The options for how cards look, and the class that lays out a ship's card with them."""

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Generic, NamedTuple, Self, TypeVar

from designer import limits
from designer.files.tree import place_of
from designer.findings import Argument, Finding, HullboxError, Place, bad_argument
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
from designer.layout.ship.hull_picture import HullPicture
from designer.layout.theme import Palette
from designer.pack import card_parts, card_sizes, cards
from designer.pack.forces import Force
from designer.pack.legibility import legibility_warnings
from designer.pack.omissions import Omission, Omissions, Remedy
from designer.reading import art, templates, translations
from designer.reading.appearance import family_of
from designer.reading.hull_pictures import hull_picture
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.translation import ENGLISH, Translation, translating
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
    words: str | None = None  # by default, each fleet's own
    font: str | None = None
    clean: bool = False
    force: bool = False

    @property
    def skips_bad_pictures(self) -> bool:
        """Whether an unreadable picture is left off with a warning, and is not an error."""
        return False


def parse_choice(option: str, value: str, choices: Iterable[str]) -> str:
    """Return an option's value as a slug. Raises HullboxError if it is not one of the choices."""
    if slug(value) not in choices:
        raise bad_argument(option, f"{quoted(value)} is not a choice. {suggestion(value, choices)}")
    return slug(value)


@lru_cache(maxsize=24)
def _in_grey(hull: HullPicture) -> HullPicture:
    return replace(hull, picture=art.to_greyscale(hull.picture))


class Made(NamedTuple, Generic[T]):
    """A job's result, with what it had to say."""

    result: T
    warnings: Sequence[Finding] = ()
    omissions: Sequence[Omission] = ()


class CardMaker:
    """Makes and lays out ships' cards with one set of options, and collects any warnings."""

    def __init__(self, options: CardOptions, workspace: Workspace) -> None:
        self.options, self.workspace = options, workspace
        names = card_sizes.split_size_names(options.card)
        self.sizes = [card_sizes.size_of(name, workspace) for name in names]
        self.size = self.sizes[0]  # the others are for ships that this does not hold
        standard = options.theme == "standard"
        self.theme = None if standard else templates.theme(options.theme, workspace)
        self.look = self._look()
        self._words = translations.translation(options.words, workspace) if options.words else None
        self._fleets_words: dict[Place, Translation] = {}
        self._warnings: dict[Finding, None] = {}
        self._omissions = Omissions(self.look, fixed_size=self.size is not None)
        self._pictures: dict[tuple[str, str], Picture] = {}

    def _look(self) -> Look:
        fonts = SHIPPED
        if self.options.font:
            # fontTools is slow to import, and only a player's own font needs it.
            from designer.render.outlines import with_fallback

            file = Path(self.options.font)
            fonts = with_fallback(file, self.workspace.data(file, limits.FONT_BYTES))
        box = PENS[parse_choice("pen", self.options.pen, PENS)]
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
        """The warnings from the work done so far, without duplicates."""
        return [*self._warnings, *self._omissions.warnings()]

    def warn(self, findings: Iterable[Finding]) -> None:
        """Add these warnings."""
        self._warnings |= dict.fromkeys(findings)

    def palette(self, colour: str) -> Palette:
        """Return the theme's colours with this accent, or greys for mono cards."""
        palette = self.theme.palette(colour) if self.theme else Palette.of(colour)
        return palette.mono() if self.options.mono else palette

    def words(self, *forces: Force) -> Translation:
        """Return the words that were asked for; or else the forces' own, if they agree."""
        if self._words:
            return self._words
        own = set(map(self._own_words, forces))
        return own.pop() if len(own) == 1 else ENGLISH

    def _own_words(self, force: Force) -> Translation:
        reference = force.fleet and force.fleet.words
        if not reference:
            return ENGLISH
        place = place_of(reference)
        if place not in self._fleets_words:
            self._fleets_words[place] = translations.translation(reference, self.workspace)
        return self._fleets_words[place]

    def prepare(self, force: Force) -> Force:
        """Return the force with its damage removed if `clean`, and warn of missing glyphs."""
        if self.options.clean:
            ships = tuple(s if s.destroyed else replace(s, damage=UNHURT) for s in force.ships)
            force = Force(ships, force.fleet and replace(force.fleet, ships=ships))
        self.warn(legibility_warnings(force, self.look.fonts, self.words(force)))
        if self.theme:
            self.warn(card_parts.unknown_part_warnings(self.theme.card, force.ships))
        return force

    def card(self, ship: Ship, force: Force, with_notes: bool = True) -> Card:
        """Return the content of a ship's card, with its design's picture if it has one."""
        try:
            looks = self._appearance(ship)
        except HullboxError as error:
            if not self.options.skips_bad_pictures:
                raise
            self.warn(art.as_warnings(error, ship, "It was left off the card of {}."))
            looks = cards.Appearance(ship.appraisal.family)
        if self.theme:
            looks = looks._replace(parts=self.theme.card)
        with translating(self.words(force)):
            return cards.front(ship, force, looks, with_notes)

    def _appearance(self, ship: Ship) -> cards.Appearance:
        silhouette, bow, banner = ship.looks
        hull = None
        if art.is_picture(silhouette) and self.look.hull != "none":
            hull = hull_picture(silhouette, bow, self.workspace)
            hull = _in_grey(hull) if self.options.mono else hull
        family = family_of(ship, self.workspace)
        return cards.Appearance(family, hull, self._banner(banner) if banner else None)

    def _banner(self, reference: str) -> Picture:
        key = place_of(reference).file, reference
        if key not in self._pictures:
            picture = art.picture(reference, self.workspace)
            self._pictures[key] = art.to_greyscale(picture) if self.options.mono else picture
        return self._pictures[key]

    def without_warnings(self) -> Self:
        """Return a maker with the same options, which collects warnings of its own."""
        other = copy.copy(self)
        other._warnings = {}
        other._omissions = Omissions(self.look, fixed_size=self.size is not None)
        return other

    def map(
        self, job: Callable[["CardMaker", S], T], items: Sequence[S], runner: JobRunner, weight: int
    ) -> Iterator[T]:
        """Yield `job(maker, item)` for each item, by `runner.map`, and collect the warnings."""
        return map(self.collect, runner.map(partial(self.run, job), items, weight))

    def run(self, job: Callable[["CardMaker", S], T], item: S) -> Made[T]:
        """Return a job's result with its warnings, since it may be in another process."""
        maker = self.without_warnings()
        result = job(maker, item)
        return Made(result, list(maker._warnings), maker._omissions.recorded)

    def collect(self, made: Made[T]) -> T:
        """Add a job's warnings to this maker's, and return its result."""
        self.warn(made.warnings)
        self._omissions.recorded += made.omissions
        return made.result

    def frames(self, ship: Ship, card: Card) -> list[Frame]:
        """Lay out a ship's card, and return its frame and those of any continuations."""
        with translating(card.words):
            return self.fit(ship, card).frames

    def fit(self, ship: Ship, card: Card, room: Size = ROOM, undersize: float = 0) -> Fit:
        """Lay out a card at the first size that holds it. `room` bounds an auto card."""
        with translating(card.words):
            fit = self._first_fit(ship, card, room, undersize)
        self._omissions.record_front(ship, card, fit)
        return fit

    def _first_fit(self, ship: Ship, card: Card, room: Size, undersize: float) -> Fit:
        for size in self.sizes:
            if size is None:
                return self._fit_to_content(ship, card, room)
            fit = self._fit_to_size(card, size, undersize)
            if fit:
                return fit
        assert size is not None
        remedy = self._remedy(card, undersize)
        fit = self._fit_to_size(card, size, undersize, cards=2)
        if fit:
            self._omissions.record_second_card(ship, remedy)
            return fit
        measures = f"{size.width - undersize:g} × {size.height - undersize:g} mm"
        message = f"{ship.title} does not fit a card of {measures}, or two. {remedy.advice}"
        name, argument = str(ship.design.name), Argument("card", remedy.card)
        raise HullboxError(
            [Finding("card-too-small", message, ship.place, design=name, argument=argument)]
        )

    def _fit_to_content(self, ship: Ship, card: Card, room: Size) -> Fit:
        try:
            return card_fitting.fit_to_content(card, *room, self.look)
        except TooNarrowError:
            message = (
                f"{ship.title} cannot be laid out in {room.width:.0f} × {room.height:.0f} mm. "
                "Use larger paper or less margin."
            )
            raise HullboxError([Finding("card-too-small", message, ship.place)]) from None

    def back(self, ship: Ship, card: Card, front: Frame) -> Frame:
        """Return the fullest back that fits behind a card's front, or else a blank one."""
        with translating(card.words):
            return self._fullest_back(ship, card, front)

    def _fullest_back(self, ship: Ship, card: Card, front: Frame) -> Frame:
        for index, back in enumerate(cards.backs(ship, card)):
            fit = card_fitting.fit_to_size(back, front.width, front.height, self.look)
            if fit:
                self._omissions.record_back(ship, fit, is_complete=index == 0)
                return fit.frames[0]
        self._omissions.record_back(ship, None, is_complete=False)
        return Frame(front.width, front.height)

    def _fit_to_size(self, card: Card, size: Size, undersize: float, cards: int = 1) -> Fit | None:
        trim = 2 * SAFE_EDGE + undersize
        return card_fitting.fit_to_size(
            card, size.width - trim, size.height - trim, self.look, cards
        )

    def _remedy(self, card: Card, undersize: float) -> Remedy:
        """Suggest the smallest size that holds this card, as a fallback to those asked for."""
        for name, size in card_sizes.suggestions(self.workspace).items():
            if size not in self.sizes and self._fit_to_size(card, size, undersize):
                advice = f"The smallest size that is enough is {name}."
                return Remedy(advice, f"{self.options.card},{name}")
        advice = "No fixed size is enough, but an auto card grows to hold it."
        return Remedy(advice, f"{self.options.card},{card_sizes.AUTO}")
