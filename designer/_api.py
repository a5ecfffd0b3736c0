"""The public functions, and the small plain values that they return."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, TypedDict, Unpack

from designer.findings import Finding, exit_status
from designer.jobs import checking
from designer.jobs.screen import Written
from designer.pack.forces import status
from designer.reading.run import Run, StrPath, read

__all__ = [
    "Design",
    "Fleet",
    "Report",
    "Ship",
    "Written",
    "check",
    "export",
    "load",
    "print_pdf",
    "show",
]

Paths = StrPath | Iterable[StrPath]


@dataclass(frozen=True)
class Design:
    name: str
    game: str
    cost: int | Fraction
    mass_used: int | Fraction
    mass_limit: int | Fraction | None
    figures: Mapping[str, Any]


@dataclass(frozen=True)
class Ship:
    name: str
    id: str
    design: str
    cost: int | Fraction
    destroyed: bool


@dataclass(frozen=True)
class Fleet:
    name: str
    cost: int | Fraction
    limit: int | Fraction | None
    ships: tuple[Ship, ...]


@dataclass(frozen=True)
class Report:
    designs: tuple[Design, ...]
    fleets: tuple[Fleet, ...]
    findings: tuple[Finding, ...]
    _run: Run = field(repr=False, compare=False)

    @property
    def ok(self) -> bool:
        return exit_status(self.findings) == 0

    def as_json(self) -> dict[str, Any]:
        """What `hullbox check --json` prints, with ledgers, tracks and charts."""
        return checking.as_json(self._run)


class _CardKeys(TypedDict, total=False):
    card: str
    pen: str
    large: bool
    mono: bool
    theme: str
    font: str | None
    clean: bool
    force: bool


class _PrintKeys(_CardKeys, total=False):
    paper: str | None
    margin: float | None
    only: Sequence[str]
    backs: bool
    flip: str
    offset: tuple[float, float]
    test_page: bool
    undersize: float
    bleed: bool


class _ExportKeys(_CardKeys, total=False):
    to: str
    outlines: bool
    dpi: int


def _read(paths: Paths, rules: Paths) -> Run:
    files, imposed = (
        [each] if isinstance(each, str | os.PathLike) else each for each in (paths, rules)
    )
    return read(files, imposed)


def check(paths: Paths, *, rules: Paths = ()) -> Report:
    """Read files and folders, and report every fault in them. Bad input does not raise."""
    run = _read(paths, rules)
    designs = tuple(
        Design(
            str(d.design.name),
            str(d.design.game),
            d.cost,
            d.mass,
            d.survey.limit,
            dict(d.survey.figures),
        )
        for d in run.designs
    )
    fleets = tuple(
        Fleet(
            f.name,
            f.cost,
            f.limit,
            tuple(
                Ship(s.name, s.id, str(s.design.name), s.cost, status(s).destroyed) for s in f.ships
            ),
        )
        for f in run.fleets
    )
    return Report(designs, fleets, tuple(run.findings), run)


def load(paths: Paths, *, rules: Paths = ()) -> Report:
    """Like `check`, but raises HullboxError unless everything is readable and legal."""
    report = check(paths, rules=rules)
    report._run.require_legal()
    return report


def show(paths: Paths, *, rules: Paths = ()) -> str:
    """The text of `hullbox show`. Raises HullboxError if a file cannot be read."""
    from designer.jobs import showing

    run = _read(paths, rules)
    run.require_legal(force=True)
    return "\n".join(line.text for line in showing.show(run).lines)


def print_pdf(
    paths: Paths, output: StrPath, *, rules: Paths = (), **options: Unpack[_PrintKeys]
) -> Written:
    """Write the print pack. The options are the flags of `hullbox print`."""
    from designer.jobs.printing import print_run
    from designer.pack.options import PrintOptions

    if isinstance(only := options.get("only"), str):
        options["only"] = [only]
    return print_run(_read(paths, rules), Path(output), PrintOptions(**options))


def export(
    paths: Paths, folder: StrPath, *, rules: Paths = (), **options: Unpack[_ExportKeys]
) -> Written:
    """Write files into a folder. The options are the flags of `hullbox export`."""
    from designer.jobs import exporting

    return exporting.export(_read(paths, rules), Path(folder), exporting.ExportOptions(**options))
