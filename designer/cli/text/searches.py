"""The result of a search for a price, or for a better design, as text."""

from collections.abc import Iterable, Iterator

from designer.cli.text.screen import BLANK, TextLine, table
from designer.searches.improving import Improvement
from designer.searches.pricing import Price
from designer.text.words import format_value, plural
from designer.views import improvements, prices


def price_lines(price: Price) -> Iterator[TextLine]:
    """Yield a system's worth, its fair cost, its worth against each enemy, and what is assumed."""
    yield TextLine(prices.verdict(price), "heading")
    yield TextLine(prices.advice(price))
    yield from table("lrl", ("Enemy", "Worth", ""), prices.worth_rows(price))
    yield from _assumed(prices.assumptions(price))
    yield TextLine(f"{plural(price.battles, 'battle')}, with seed {price.seed}.", "faint")


def improvement_lines(found: Improvement) -> Iterator[TextLine]:
    """Yield the verdict, each proposal with what it changed and gained, and what is assumed."""
    yield TextLine(f"{improvements.verdict(found)}.", "heading")
    yield TextLine(improvements.baseline(found))
    for number, proposal in enumerate(found.proposals, start=1):
        design = proposal.design
        gain = improvements.gain(proposal.measure, found.measure)
        cost = f"{format_value(design.loaded_cost)} {design.game.currency}"
        yield BLANK
        yield TextLine(f"{number}. {gain}. It costs {cost}.", "good")
        yield from (TextLine(f"   {each}") for each in improvements.changes(proposal))
    yield from _assumed(improvements.assumptions(found))


def _assumed(sentences: Iterable[str]) -> Iterator[TextLine]:
    yield BLANK
    yield TextLine("What this assumes", "heading")
    yield from (TextLine(f"  {each}", "faint") for each in sentences)
