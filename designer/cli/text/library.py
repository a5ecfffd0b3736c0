"""The output of `library` and `import`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, starmap
from operator import attrgetter
from pathlib import Path
from typing import Any

from designer.arithmetic import Number
from designer.cli.text.screen import TextLine, table
from designer.exports.conversions import ConvertedFile, compare_prices
from designer.findings import Finding
from designer.rules.appraisal import Appraisal
from designer.text.parsing import parse_number
from designer.text.words import format_value, plural
from designer.views.report import finding_data
from designer.workspace.library import LibraryClass


def source_summary(name: str, classes: Sequence[LibraryClass], is_new: bool) -> Iterator[TextLine]:
    """Yield a source's name, and how many classes each of its navies has."""
    verb = "Added" if is_new else "Replaced"
    yield TextLine(f"{verb} {name}: {plural(len(classes), 'class')}", "good")
    navies = Counter(entry.navy for entry in classes if entry.navy)
    yield from table("lr", (), navies.items())


def listing(classes: Sequence[LibraryClass], library_has_classes: bool) -> Iterator[TextLine]:
    """Yield a table for each navy."""
    if not library_has_classes:
        yield TextLine('The library is empty. See "hullbox library add".', "faint")
    elif not classes:
        yield TextLine("No class matches that.", "faint")
    for (navy, source, game), group in groupby(classes, key=attrgetter("navy", "source", "game")):
        yield TextLine(" · ".join(filter(None, (navy, game, f"from {source}"))), "heading")
        yield from table("llr", (), ((entry.name, entry.type, entry.cost) for entry in group))


def as_data(classes: Sequence[LibraryClass]) -> dict[str, Any]:
    """Return classes as JSON data."""
    return {"classes": [_class_data(entry) for entry in classes]}


def _class_data(entry: LibraryClass) -> dict[str, Any]:
    keys = ("name", "type", "navy", "game", "source", "reference")
    return {key: getattr(entry, key) for key in keys} | {"cost": parse_number(entry.cost)}


def import_summary(files: Sequence[ConvertedFile], paths: Sequence[Path]) -> Iterator[TextLine]:
    """Yield each file's path, and its designs' prices beside those that were posted."""
    if len(files) > 1 and not any(file.is_fleet for file in files):
        yield from (TextLine(f"Wrote {path}", "good") for path in paths)
        yield from _price_table([design for file in files for design in file.designs])
        return
    for file, path in zip(files, paths, strict=True):
        yield TextLine(f"Wrote {path}", "good")
        yield from _price_table(file.designs)


def _price_table(designs: Sequence[tuple[Appraisal, Number | None]]) -> Iterator[TextLine]:
    if designs:
        first_design, _ = designs[0]
        header = "Class", "Posted", "Hullbox", first_design.game.budget.capitalize(), ""
        yield from table("lrrll", header, starmap(_price_row, designs))


def _price_row(design: Appraisal, posted: Number | None) -> tuple[object, ...]:
    price, verdict = compare_prices(design, posted)
    limit = design.survey.limit
    mass = "" if limit is None else f"{format_value(design.mass)} of {format_value(limit)}"
    return design.design.name, "" if posted is None else posted, price, mass, verdict


def import_data(
    files: Sequence[ConvertedFile], paths: Sequence[Path], findings: Sequence[Finding]
) -> dict[str, Any]:
    """Return the files, their designs' prices and the findings, as JSON data."""
    file_data = []
    for file, path in zip(files, paths, strict=True):
        designs = list(starmap(_price_data, file.designs))
        file_data.append({"file": str(path), "name": file.name, "designs": designs})
    return {"files": file_data, "findings": list(map(finding_data, findings))}


def _price_data(design: Appraisal, posted: Number | None) -> dict[str, Any]:
    price, _ = compare_prices(design, posted)
    return {"name": design.design.name, "posted": posted, "cost": price}
