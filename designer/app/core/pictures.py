"""Cards, ships and symbols as SVG. None embeds its fonts, since the page has them."""

from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from designer.findings import Finding, HullboxError
from designer.fleet.ship import Ship, ship_of_design
from designer.games.game import full_game
from designer.games.symbols import symbol_of
from designer.layout.card import Need
from designer.layout.frame import Frame, Spot, column, flatten, pad_to
from designer.layout.illustration import Illustration
from designer.layout.look import Look
from designer.layout.ship.portrait import extract_portrait
from designer.layout.symbols import Mount, Symbol
from designer.layout.theme import Palette
from designer.pack.card_maker import CardMaker, CardOptions
from designer.pack.forces import Force
from designer.pack.illustrations import describe_card
from designer.render.svg import inline_svg, svg
from designer.rules.systems import Spec
from designer.workspace.workspace import Workspace

# In millimetres.
_NARROW_CARD = "120x200"
_MAX_BATTLE_CARD_WIDTH = 144
_SYMBOL_SIDE = 5.8
_EXCERPT_WIDTH = 110


class CardImage(NamedTuple):
    """A card as inline SVG, with the position of each of its symbols."""

    svg: Markup
    width: float
    height: float
    spots: Sequence[tuple[float, float, Spot]]


class _OnScreen(CardOptions):
    @property
    def skips_bad_pictures(self) -> bool:
        """The screen has a warning of it, and the rest of the card is still wanted."""
        return True


def _lay_out(
    ship: Ship, force: Force, workspace: Workspace, size: str = "auto", with_condition: bool = True
) -> list[Illustration]:
    maker = CardMaker(_OnScreen(card=size), workspace)
    card = maker.card(ship, force)
    palette = maker.palette(force.colour(ship))
    alt_text = describe_card(ship, card, with_condition)
    return [
        Illustration(frame, palette, title=ship.title, description=alt_text, key=str(number))
        for number, frame in enumerate(maker.frames(ship, card))
    ]


def card_images(
    ship: Ship, force: Force, workspace: Workspace, in_battle: bool = False
) -> tuple[list[CardImage], Sequence[Finding]]:
    """Return a ship's card with any continuations, and the errors if it cannot be drawn.

    With `in_battle`, a wide card is narrowed to suit a screen, unless that takes more cards.
    Its description then leaves out the damage, which the page draws and describes itself.
    """
    try:
        cards = _lay_out(ship, force, workspace, with_condition=not in_battle)
    except HullboxError as error:
        return [], error.findings
    if in_battle and cards[0].frame.width > _MAX_BATTLE_CARD_WIDTH:
        with suppress(HullboxError):
            narrow = _lay_out(ship, force, workspace, size=_NARROW_CARD, with_condition=False)
            if len(narrow) <= len(cards):
                cards = narrow
    images = [
        CardImage(
            svg=Markup(inline_svg(card)),
            width=card.frame.width,
            height=card.frame.height,
            spots=flatten(card.frame).spots,
        )
        for card in cards
    ]
    return images, ()


def card_excerpt(ship: Ship, beyond: Ship) -> CardImage | None:
    """Return the tables and rules that one ship's card has and another's lacks, or None."""

    def strips(each: Ship) -> list[Frame]:
        parts = full_game(each.game).face(each).parts
        blocks = [part.block for part in parts if part.need < Need.ALWAYS and not part.stand_in]
        return [strip for block in blocks for strip in block.set(_EXCERPT_WIDTH, Look())]

    usual = strips(beyond)
    frame = column((strip for strip in strips(ship) if strip not in usual), gap=Look().gap)
    if not frame.height:
        return None
    palette = Palette.of(Force([ship]).colour(ship))
    image = inline_svg(Illustration(frame, palette, title="Its part of a card"))
    return CardImage(Markup(image), frame.width, frame.height, spots=())


def thumbnail_url(ship: Ship, force: Force, workspace: Workspace) -> str:
    """Return a ship's card as a data URL, or "" if it cannot be drawn."""
    with suppress(HullboxError):
        return _data_url(_lay_out(ship, force, workspace)[0])
    return ""


def portrait_url(ship: Ship, force: Force, workspace: Workspace) -> str:
    """Return the picture of a ship without its card as a data URL, or "" if it has no hull."""
    with suppress(HullboxError):
        card = _lay_out(ship_of_design(ship.appraisal), force, workspace)[0]
        hull = extract_portrait(card.frame)
        if hull:
            return _data_url(Illustration(hull.scaled(1), card.palette, title=ship.title))
    return ""


def _data_url(illustration: Illustration) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg(illustration).encode()).decode()}"


def symbol(spec: Spec) -> Markup | None:
    """Return a system's symbol without its arcs, or None if it has none that can be drawn."""
    if not spec.rule.symbol:
        return None
    try:
        drawn = symbol_of(spec)
    except HullboxError:
        return None
    return symbol_image(drawn._replace(label="") if spec.rule.label == "-" else drawn)


def symbol_image(drawn: Symbol) -> Markup | None:
    """Return a symbol as inline SVG, or None if it cannot be drawn."""
    try:
        frame = Mount(drawn)(Look())
        side = max(_SYMBOL_SIDE, frame.width, frame.height)
        image = inline_svg(Illustration(pad_to(frame, side, side), Palette.of(), title=""))
    except HullboxError:
        return None
    body = image.partition("</desc>")[2]
    return Markup(f'<svg class="symbol" viewBox="0 0 {side:g} {side:g}" aria-hidden="true">{body}')
