"""What `library` and `import` say."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from designer.arithmetic import Number
from designer.cli.text.screen import TextLine, table
from designer.exports.conversions import Converted, compare_prices
from designer.findings import Finding
from designer.rules.appraisal import Appraisal
from designer.text.parsing import parse_number
from designer.text.words import format_value, plural
from designer.views.report import finding_data
from designer.workspace.library import LibraryClass


def added(name: str, classes: Sequence[LibraryClass], is_new: bool) -> Iterator[TextLine]:
    """A source, with how many classes each of its navies has."""
    verb = "Added" if is_new else "Replaced"
    yield TextLine(f"{verb} {name}: {plural(len(classes), 'class')}", "good")
    navies = Counter(each.navy for each in classes if each.navy)
    yield from table("lr", (), navies.items())


def listing(classes: Sequence[LibraryClass], has_any: bool) -> Iterator[TextLine]:
    """A table for each navy."""
    if not has_any:
        yield TextLine('The library is empty. See "hullbox library add".', "faint")
    elif not classes:
        yield TextLine("No class matches that.", "faint")
    for (navy, source, game), own in groupby(classes, key=lambda e: (e.navy, e.source, e.game)):
        yield TextLine(" · ".join(filter(None, (navy, game, f"from {source}"))), "heading")
        yield from table("llr", (), ((each.name, each.type, each.cost) for each in own))


def as_data(classes: Sequence[LibraryClass]) -> dict[str, Any]:
    """Some classes, as JSON holds them."""
    keys = ("name", "type", "navy", "game", "source", "reference")
    return {
        "classes": [
            {key: getattr(each, key) for key in keys} | {"cost": parse_number(each.cost)}
            for each in classes
        ]
    }


def imported(made: Sequence[Converted], paths: Sequence[Path]) -> Iterator[TextLine]:
    """Each file, and the prices of its designs beside those that were posted."""
    for each, path in zip(made, paths, strict=True):
        yield TextLine(f"Wrote {path}", "good")
        rows = (
            (design.design.name, "" if posted is None else posted, *_own_figures(design, posted))
            for design, posted in each.designs
        )
        unit = next((design.game.budget.capitalize() for design, _ in each.designs), "")
        yield from table("lrrll", ("Class", "Posted", "Hullbox", unit, ""), rows)


def _own_figures(design: Appraisal, posted: Number | None) -> tuple[object, str, str]:
    limit, (price, verdict) = design.survey.limit, compare_prices(design, posted)
    return (
        price,
        "" if limit is None else f"{format_value(design.mass)} of {format_value(limit)}",
        verdict,
    )


def imported_data(
    made: Sequence[Converted], paths: Sequence[Path], findings: Sequence[Finding]
) -> dict[str, Any]:
    """The same, as JSON holds it."""
    files = [
        {
            "file": str(path),
            "name": each.name,
            "designs": [
                {
                    "name": design.design.name,
                    "posted": posted,
                    "cost": compare_prices(design, posted)[0],
                }
                for design, posted in each.designs
            ],
        }
        for each, path in zip(made, paths, strict=True)
    ]
    return {"files": files, "findings": list(map(finding_data, findings))}
