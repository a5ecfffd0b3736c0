"""Chooses where a force's cards and panels go on its sheets, so as to use the fewest."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from designer.pack.imposition import Imposer, LaidOutCard, LaidOutPanel, Side

_Rows = Sequence[Sequence[LaidOutCard]]

_FEW_LINES = 0.16  # of a page. A pack should not end on less


def arrange(
    imposer: Imposer,
    panels: Mapping[str, LaidOutPanel],
    cards: Sequence[LaidOutCard],
    shorter_cards: Callable[[], Sequence[LaidOutCard] | None],
    own_sheets: bool,
) -> list[Side]:
    """Return the sides of the arrangement that takes least paper; of those, the most orderly.

    `shorter_cards` gives the same cards in wider shapes, if that would make their rows shorter.
    """

    def cost(sides: Sequence[Side]) -> tuple[int, bool]:
        is_stray = (
            len(sides) > 1 and not imposer.flip and imposer.share_used(sides[-1]) < _FEW_LINES
        )
        return len(sides), is_stray

    parts = _Parts(imposer, panels)
    if own_sheets:
        card_sides = imposer.on_own_sides(cards)
        return min(parts.without_cards(), key=cost) + card_sides
    best = min(parts.with_rows(imposer.rows(cards)), key=cost)
    if len(best) > 1 and (shorter := shorter_cards()):
        best = min(best, *parts.with_rows(imposer.rows(shorter)), key=cost)
    return best


class _Parts:
    """A force's panels: the roster, the aids that are used in a game, and what is cut out."""

    def __init__(self, imposer: Imposer, panels: Mapping[str, LaidOutPanel]) -> None:
        def named(*names: str) -> list[LaidOutPanel]:
            return [panels[name] for name in names if name in panels]

        self._imposer = imposer
        self._roster = named("roster")
        self._grids = named("orders", "tracks")
        self._reference = named("reference")
        self._cut = named("labels", "counters", "ships", "gauge")

    def without_cards(self) -> Iterator[list[Side]]:
        """Yield the ways to place the panels on sheets of their own, the preferred ones first."""
        imposer, roster, cut = self._imposer, self._roster, self._cut
        aids = self._grids + self._reference
        for groups in ([roster, aids, cut], [roster + cut, aids], [roster + aids + cut]):
            yield [side for each in groups for side in imposer.pad_to_sheet(imposer.flow([], each))]
        sides = imposer.flow([], roster + cut + self._grids)
        yield imposer.pad_to_sheet(imposer.run_on(sides, self._reference))

    def with_rows(self, rows: _Rows) -> Iterator[list[Side]]:
        """Yield the ways to place the panels and these cards, the preferred ones first.

        Those keep the roster and the cut-outs off the sheets that the player needs in a game.
        """
        imposer, roster, cut = self._imposer, self._roster, self._cut
        flow, stack, tuck = imposer.flow, imposer.stack, imposer.tuck
        aids = self._grids + self._reference
        # Each `+` starts a new sheet. `flow` adds panels to some sheets, and `stack` adds cards.
        yield flow([], roster) + flow(stack([], rows), aids) + flow([], cut)
        yield flow([], roster + cut) + flow(stack([], rows), aids)
        yield stack(flow([], roster + cut), rows) + flow([], aids)
        yield flow(stack(flow([], roster), rows), cut) + flow([], aids)
        yield flow(stack(flow([], roster + cut), rows), aids)
        yield flow(stack(flow([], roster), rows), aids + cut)
        # The roster leads, and the rest go wherever there is room.
        # Last, the reference is broken in two.
        leads = [(roster + cut, []), (roster, cut)]
        for lead, rest in leads:
            yield tuck(stack(flow([], lead), rows), rest + aids)
        for lead, rest in leads:
            sides = tuck(stack(flow([], lead), rows), rest + self._grids)
            yield imposer.run_on(sides, self._reference)
