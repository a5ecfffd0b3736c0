"""A force's cards made ready for its pages, with those of each row equally tall."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from designer.crew import Crew
from designer.findings import Finding
from designer.fleet.ship import Ship
from designer.layout.frame import Frame
from designer.layout.paper import Size, in_rows
from designer.layout.theme import Palette
from designer.pack.forces import Force
from designer.pack.imposition import ReadyCard
from designer.pack.maker import SAFE_EDGE, CardMaker, Told
from designer.pack.refusals import Refusals, require_none

WEIGHT = 2  # the work of printing a ship, in SVG cards

Seal = Callable[[Frame, Palette], Frame]  # makes a frame fit to send to another process
_Measured = tuple[list[Size], Sequence[Finding]]  # a ship's cards in rows, or why it can have none
_Finish = Callable[[list[float]], list[ReadyCard]]


class CardRun:
    """Makes one force's cards. A ship's are set, and are drawn once their rows are known."""

    def __init__(
        self, force: Force, maker: CardMaker, room: Size, undersize: float, backs: bool, seal: Seal
    ) -> None:
        self.force, self.maker, self.room, self.undersize = force, maker, room, undersize
        self.backs, self.seal = backs, seal
        self._refusals = Refusals()

    def cards(self, crew: Crew, level: bool) -> list[ReadyCard]:
        """All of them in order. Unless they are to be `level`, each keeps its own height."""
        ships, maker = self.force.afloat, self.maker

        def begin(
            ship: Ship,
        ) -> tuple[tuple[_Measured, Told], Callable[[list[float]], tuple[list[ReadyCard], Told]]]:
            (measured, finish), told = maker.apart(self._attempt, ship)
            crew.advance()
            return (measured, told), partial(maker.apart, finish)

        def settle(questions: list[tuple[_Measured, Told]]) -> list[list[float]]:
            return self._heights(list(map(maker.kept, questions)), level)

        made = crew.confer(begin, ships, settle, WEIGHT)
        return [card for cards in map(maker.kept, made) for card in cards]

    def _attempt(self, ship: Ship) -> tuple[_Measured, _Finish]:
        nothing: tuple[list[Size], _Finish] = [], lambda _: []
        (sizes, finish), findings = self._refusals.attempt(ship, partial(self._set, ship), nothing)
        return (sizes, findings), finish

    def _set(self, ship: Ship) -> tuple[list[Size], _Finish]:
        card = self.maker.card(ship, self.force)
        fit = self.maker.fit(ship, card, self.room, self.undersize)

        def finish(heights: list[float]) -> list[ReadyCard]:
            title, ready = f"{ship.id} {ship.title}".strip(), []
            palette = self.maker.palette(self.force.colour(ship))
            if fit.height:
                heights = [fit.height] * len(fit.settings)
            for setting, height in zip(fit.settings, heights, strict=True):
                front = setting.frame(height)
                cell = _cell(front) if fit.height else None
                back = (
                    self.seal(self.maker.back(ship, card, front), palette) if self.backs else None
                )
                ready.append(ReadyCard(title, self.seal(front, palette), back, palette, cell))
            return ready

        if fit.height:  # a card of a fixed size is in no row
            return [], finish
        return [Size(each.width, each.height) for each in fit.settings], finish

    def _heights(self, measured: Sequence[_Measured], level: bool) -> list[list[float]]:
        """For each ship, the height of each of its cards. Raises if any ship was refused."""
        require_none(self.force.afloat, (findings for _, findings in measured))
        sizes = [size for own, _ in measured for size in own]
        heights = (
            max(sizes[each].height for each in row) if level else 0
            for row in in_rows([size.width for size in sizes], self.room.width)
            for _ in row
        )
        return [list(islice(heights, len(own))) for own, _ in measured]


def _cell(front: Frame) -> Size:
    """The size that a card is cut to. It is rounded, so that cards of one size compare equal."""
    return Size(round(front.width + 2 * SAFE_EDGE, 6), round(front.height + 2 * SAFE_EDGE, 6))
