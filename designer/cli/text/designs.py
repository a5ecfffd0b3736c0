"""A design as text: its ledger, what is left of its budgets, its tracks, and advice."""

from collections.abc import Iterator

from designer.analysis import fitting
from designer.cli.text.screen import BLANK, TextLine, budget, table
from designer.rules.appraisal import Appraisal, Track
from designer.text.words import format_value, join_words
from designer.views.ledger import ledger

_BOXES_ACROSS = 40


def in_full(design: Appraisal) -> Iterator[TextLine]:
    """All that there is to say of a design."""
    names = design.design.name, design.design.type, *(each.title for each in design.book.layers)
    yield TextLine(" · ".join(filter(None, names)), "heading")
    rows = (
        (row.item, "" if row.mass is None else row.mass, row.cost, row.origin, row.working)
        for row in ledger(design, design.loadout_ledger)
    )
    header = "Item", design.game.budget.capitalize(), "Cost", "From", "Working"
    yield from (*table("lrrll", header, rows), BLANK)
    yield from (*standing(design), *_figures(design), BLANK)
    yield from table("llll", (), _track_rows(design))
    yield from _advice(design)


def standing(design: Appraisal) -> Iterator[TextLine]:
    """What is left of the design's budgets."""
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
        if isinstance(value, list | tuple) and any(isinstance(v, list | tuple) for v in value):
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
            rolls, note = chart[name].faces, "; ".join(each.effect for each in chart[name].stages)
        if marks := [f"* {mark}" for mark, boxes in track.marks.items() if boxes]:
            note = join_words(marks, "and")
        for index, boxes in enumerate(_boxes(track)):
            yield ("", "", boxes, "") if index else (rolls, name, boxes, note)


def _boxes(track: Track) -> Iterator[str]:
    """A line of boxes for each row, or several for a long one."""
    special = {box for boxes in track.marks.values() for box in boxes}

    def cell(box: int) -> str:
        label = str(track.labels[box - 1]) if track.labels else ""
        return f"[{label}*]" if box in special else f"[{label or ' '}]"

    done = 0
    for length in track.rows:
        cells = [cell(box) for box in range(done + 1, done + length + 1)]
        done += length
        yield from ("".join(cells[i : i + _BOXES_ACROSS]) for i in range(0, length, _BOXES_ACROSS))


def _advice(design: Appraisal) -> Iterator[TextLine]:
    if fits := fitting.would_fit(design):
        yield from (BLANK, TextLine(f"  Would still fit: {', '.join(fits)}", "faint"))
    if design.game.sizes and (bargains := fitting.find_bargains(design)):
        offers = (
            f"{design.game.sizes[0]} {size} "
            f"({format_value(abs(spare))} {'over' if spare < 0 else 'spare'}, "
            f"costs {format_value(cost)})"
            for size, spare, cost in bargains
        )
        yield TextLine(f"  Rounding favours: {'; '.join(offers)}", "faint")
