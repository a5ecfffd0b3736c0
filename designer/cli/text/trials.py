"""The result of a trial as text."""

from collections.abc import Iterator

from designer.cli.text.screen import BLANK, TextLine, bar, table
from designer.text.words import format_value, plural
from designer.trials.results import TrialResult
from designer.views import trials as views
from designer.views.trials import percent, span


def trial_lines(result: TrialResult) -> Iterator[TextLine]:
    """Yield the verdict, each side's wins, each class's part, and what is assumed."""
    sides = result.trial.sides
    yield TextLine(f"{views.verdict(result)}.", "heading")
    yield TextLine(views.summary(result))
    rows = []
    for side, wins in zip(sides, result.wins, strict=True):
        share = wins / result.battles
        points = f"{format_value(side.points)} {side.ships[0].currency}"
        rows.append(
            (side.name, plural(len(side.ships), "ship"), points, bar(share), percent(share))
        )
    if result.draws:
        share = result.draws / result.battles
        rows.append(("Drawn", "", "", bar(share), percent(share)))
    yield from table("lrrlr", (), rows)
    if result.curve:
        yield TextLine(f"For an even fight, {views.even_advice(result)}.", "good")
    yield BLANK
    yield from _class_lines(result)
    yield BLANK
    yield TextLine("What this assumes", "heading")
    yield from (TextLine(f"  {each}", "faint") for each in views.assumptions(result))
    yield from (TextLine(f"  Not played for {each}") for each in views.not_played(result))
    fought = f"{plural(result.battles, 'battle')}, with seed {result.trial.seed}."
    hint = "" if result.curve else " Add --even for the points that would make it even."
    yield TextLine(fought + hint, "faint")


def _class_lines(result: TrialResult) -> Iterator[TextLine]:
    yield TextLine("Who pulls their weight", "heading")
    rows = []
    last_side = None
    for side, name, ships, points, earns, lives in result.classes:
        side_name = "" if side == last_side else result.trial.sides[side].name
        last_side = side
        figures = percent(earns.value), f"({span(earns)})", percent(lives.value), f"({span(lives)})"
        rows.append((side_name, name, ships, points, *figures))
    yield from table("llrrrlrl", ("", "Class", "Ships", "Points", "Earns", "", "Lives", ""), rows)
    yield TextLine(f"  A class earns {views.EARNS_MEANS}.", "faint")
