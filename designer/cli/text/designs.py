"""A design as text: its ledger, what is left of its budgets, its tracks, and advice."""

from collections.abc import Iterator
from itertools import chain

from designer.analysis import fitting
from designer.cli.text.screen import BLANK, TextLine, budget, table
from designer.rules.appraisal import Appraisal, Track
from designer.text.words import format_value, join_words
from designer.views.ledger import ledger

_BOXES_PER_LINE = 40


def full_report(design: Appraisal) -> Iterator[TextLine]:
    """Yield a design's ledger, budgets, figures, tracks and advice."""
    names = design.design.name, design.design.type, *(layer.title for layer in design.book.layers)
    yield TextLine(" · ".join(filter(None, names)), "heading")
    rows = (
        (row.item, "" if row.mass is None else row.mass, row.cost, row.origin, row.working)
        for row in ledger(design, design.loadout_ledger)
    )
    header = "Item", design.game.budget.capitalize(), "Cost", "From", "Working"
    yield from (*table("lrrll", header, rows), BLANK)
    yield from (*budget_lines(design), *_figures(design), BLANK)
    yield from table("llll", (), _track_rows(design))
    yield from _advice(design)


def budget_lines(design: Appraisal) -> Iterator[TextLine]:
    """Yield what is left of the design's budgets."""
    if design.survey.limit is not None:
        yield budget(design.game.budget, design.mass, design.survey.limit)
    if design.design.budget is not None:
        yield budget("cost", design.cost, design.design.budget)
    else:
        cost = f"  Cost   {format_value(design.cost)} {design.game.currency}"
        if design.loaded_cost != design.cost:
            cost += f", {format_value(design.loaded_cost)} loaded"
        yield TextLine(cost)
    if not design.complete:
        yield TextLine("  These totals are incomplete: what could not be read is left out.", "bad")


def _figures(design: Appraisal) -> Iterator[TextLine]:
    for name, value in design.survey.figures.items():
        if isinstance(value, list | tuple) and any(
            isinstance(item, list | tuple) for item in value
        ):
            continue  # a whole table, which is on the card
        text = f"  {name.replace('_', ' ')}: {format_value(value)}"
        if name in design.computed:
            text += f" as stated (computed {format_value(design.computed[name])})"
        yield TextLine(text)


def _track_rows(design: Appraisal) -> Iterator[tuple[str, str, str, str]]:
    survey = design.survey
    chart = {row.system: row for row in survey.chart.rows} if survey.chart else {}
    for name, track in survey.tracks.items():
        rolls, note = "", ""
        if name in chart:
            rolls, note = chart[name].faces, "; ".join(stage.effect for stage in chart[name].stages)
        marks = [f"* {mark}" for mark, boxes in track.marks.items() if boxes]
        if marks:
            note = join_words(marks, "and")
        for index, boxes in enumerate(_box_lines(track)):
            yield (rolls, name, boxes, note) if index == 0 else ("", "", boxes, "")


def _box_lines(track: Track) -> Iterator[str]:
    """Yield a line of boxes for each row, or several for a long one."""
    marked = set(chain.from_iterable(track.marks.values()))

    def cell(box: int) -> str:
        label = str(track.labels[box - 1]) if track.labels else ""
        return f"[{label}*]" if box in marked else f"[{label or ' '}]"

    done = 0
    for length in track.rows:
        cells = [cell(box) for box in range(done + 1, done + length + 1)]
        done += length
        for start in range(0, length, _BOXES_PER_LINE):
            yield "".join(cells[start : start + _BOXES_PER_LINE])


def _advice(design: Appraisal) -> Iterator[TextLine]:
    fits = fitting.systems_that_fit(design)
    if fits:
        yield from (BLANK, TextLine(f"  Would still fit: {', '.join(fits)}", "faint"))
    if not design.game.sizes:
        return
    offers = []
    for size, spare, cost in fitting.find_bargains(design):
        room = f"{format_value(abs(spare))} {'over' if spare < 0 else 'spare'}"
        offers.append(f"{design.game.sizes[0]} {size} ({room}, costs {format_value(cost)})")
    if offers:
        yield TextLine(f"  Rounding favours: {'; '.join(offers)}", "faint")
