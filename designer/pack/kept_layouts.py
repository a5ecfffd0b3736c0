"""Keeps the layouts of one print for the next, so that a watched fleet is printed again quickly."""

from collections.abc import Callable
from dataclasses import dataclass

from designer.fleet.ship import Ship
from designer.layout.card import Card
from designer.layout.card_layout import Fit
from designer.layout.paper import Size
from designer.pack.card_maker import CardMaker, Made
from designer.pack.fingerprints import Fingerprints
from designer.pack.forces import Force


@dataclass
class ShipLayout:
    """A ship's card in its smallest shape, and in the wider ones if they have been needed."""

    card: Card
    fit: Fit
    wider: list[Fit] | None = None


class KeptLayouts:
    """The cards of the last print, by their fingerprints, for a print that is made again."""

    def __init__(self) -> None:
        self._fingerprints: Fingerprints | None = None
        self._last: dict[str, Made[ShipLayout]] = {}
        self._current: dict[str, Made[ShipLayout]] = {}

    def begin(self, maker: CardMaker) -> None:
        """Begin a print, and forget the cards that the last did not use."""
        self._fingerprints = Fingerprints(maker)
        self._last, self._current = self._current or self._last, {}

    def get(
        self, ship: Ship, force: Force, room: Size, make: Callable[[], Made[ShipLayout]]
    ) -> Made[ShipLayout]:
        """Return a ship's layout from the last print, or else make it."""
        assert self._fingerprints, "call begin first"
        fingerprint = self._fingerprints.of(ship, force, room)
        made = self._last.get(fingerprint or "") or make()
        if fingerprint and not made.warnings:
            self._current[fingerprint] = made
        return made._replace(omissions=[each._replace(place=ship.place) for each in made.omissions])
