"""Cards, ships and symbols as SVG for the page, which has the fonts."""

from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from designer.app.visit import View, Visit
from designer.findings import Finding, HullboxError
from designer.fleet.ship import Ship, loaded
from designer.games.symbols import symbol_of
from designer.layout.frame import Frame, Spot, flatten, padded
from designer.layout.illustration import Illustration
from designer.layout.look import Look
from designer.layout.ship.portrait import portrait
from designer.layout.symbols import Mount, Symbol
from designer.layout.theme import Palette
from designer.pack.forces import Force
from designer.pack.illustrations import description
from designer.pack.maker import CardMaker, CardOptions
from designer.render.svg import inline_svg, svg
from designer.rules.systems import Spec
from designer.workspace.workspace import Workspace

_UPRIGHT = 120, 200  # millimetres
_SYMBOL = 5.8  # the side of the square that a symbol is shown in


class ShownCard(NamedTuple):
    """A card for the page, with where each of its symbols is."""

    svg: Markup
    width: float
    height: float
    spots: Sequence[tuple[float, float, Spot]]


def _illustrations(
    ship: Ship, force: Force, workspace: Workspace, size: str = "auto", with_condition: bool = True
) -> list[Illustration]:
    maker = CardMaker(CardOptions(card=size), workspace)
    card, palette = maker.card(ship, force), maker.palette(force.colour(ship))
    words = description(ship, card, with_condition)
    return [
        Illustration(frame, palette, ship.title, words, key=str(number))
        for number, frame in enumerate(maker.frames(ship, card))
    ]


def cards_of(
    ship: Ship, force: Force, workspace: Workspace, in_battle: bool = False
) -> tuple[list[ShownCard], Sequence[Finding]]:
    """A ship's card and any continuations; or else why it cannot be drawn.

    One that is `in_battle` is made narrower than a page, if it can be, to suit a screen.
    It says nothing of the ship's condition, since the page draws its marks and tells of them.
    """
    try:
        drawn = _illustrations(ship, force, workspace, with_condition=not in_battle)
    except HullboxError as error:
        return [], error.findings
    if in_battle and drawn[0].frame.width > _UPRIGHT[0] * 1.2:
        with suppress(HullboxError):
            upright = _illustrations(ship, force, workspace, "{}x{}".format(*_UPRIGHT), False)
            drawn = upright if len(upright) <= len(drawn) else drawn
    return [
        ShownCard(Markup(inline_svg(each)), *each.frame[:2], flatten(each.frame).spots)
        for each in drawn
    ], ()


def thumbnail(ship: Ship, force: Force, workspace: Workspace) -> str:
    """A ship's card as the source of an image, or nothing if it cannot be drawn."""
    with suppress(HullboxError):
        return _source(svg(_illustrations(ship, force, workspace)[0]))
    return ""


def ship_picture(ship: Ship, force: Force, workspace: Workspace) -> str:
    """A ship without its card, as the source of an image; or nothing if it has no hull."""
    with suppress(HullboxError):
        card = _illustrations(loaded(ship.appraisal), force, workspace)[0]
        if found := portrait(card.frame):
            return _source(svg(Illustration(found.scaled(1), card.palette, ship.title)))
    return ""


def portrait_of(visit: Visit) -> View:
    """The picture of one of a fleet's classes."""
    source = ""
    for fleet in visit.read(visit.file).fleets:
        ships = (ship for ship in fleet.ships if ship.design.name == visit.query.get("class"))
        if ship := next(ships, None):
            source = ship_picture(ship, Force(fleet.ships, fleet), visit.workspace)
    return View("parts/portrait.html", {"source": source})


def _source(text: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(text.encode()).decode()}"


def symbol(spec: Spec) -> Markup | None:
    """A system's symbol without its arcs, if its rules give it one."""
    with suppress(HullboxError):
        if spec.rule.symbol:
            drawn = symbol_of(spec)
            return _symbol(drawn._replace(label="") if spec.rule.label == "-" else drawn)
    return None


@lru_cache(maxsize=512)
def _symbol(drawn: Symbol) -> Markup:
    frame: Frame = Mount(drawn)(Look())
    side = max(_SYMBOL, frame.width, frame.height)
    whole = inline_svg(Illustration(padded(frame, side, side), Palette.of(), ""))
    marks = whole.partition("</desc>")[2]
    return Markup(f'<svg class="symbol" viewBox="0 0 {side:g} {side:g}" aria-hidden="true">{marks}')
