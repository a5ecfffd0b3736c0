"""Prints a reading as one PDF, or as one for each player."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from designer.arithmetic import ceil_div
from designer.exports.sources import Sources
from designer.files.file_names import FileNames
from designer.files.output import Output
from designer.findings import (
    Argument,
    Finding,
    HullboxError,
    Place,
    as_warnings,
    bad_argument,
    errors_among,
    input_error,
)
from designer.jobs import SINGLE_PROCESS, JobRunner
from designer.layout.fonts import Fonts
from designer.layout.paper import Page
from designer.pack.card_maker import CardMaker
from designer.pack.forces import Force, by_player, forces_in
from designer.pack.kept_layouts import KeptLayouts
from designer.pack.options import PARTS, PrintOptions, named_parts
from designer.pack.pages import Printer
from designer.reading.inputs import Reading
from designer.text.spelling import slug
from designer.text.words import plural
from designer.views.entrants import Entrant, EventEntry, entrants

_NAMES_IN_TITLE = 8
_ORGANISER_PARTS = ("umpire", "scores")  # the parts that are no one player's
_SKIPPED = "left-out"
_WEIGHT = 2  # the work of printing a ship, in SVG cards


class NoLegalEntryError(HullboxError):
    """Only legal entries were asked for, and there is none."""


class Printed(NamedTuple):
    """A PDF, the warnings from laying it out, and the findings about its input files."""

    data: bytes
    warnings: list[Finding]
    findings: list[Finding]


class Packs(NamedTuple):
    """Several PDFs, the warnings from laying them out, and the findings about their inputs."""

    files: list[Output]
    warnings: list[Finding]
    findings: list[Finding]


class Preview(NamedTuple):
    """Pages that are laid out and not yet drawn, with the fonts that they were measured in."""

    pages: list[Page]
    fonts: Fonts
    warnings: list[Finding]


class PdfJob(NamedTuple):
    """One of several PDFs that are to be made."""

    name: str
    forces: Sequence[Force]
    options: PrintOptions


def print_pack(
    reading: Reading,
    options: PrintOptions,
    runner: JobRunner = SINGLE_PROCESS,
    kept: KeptLayouts | None = None,
) -> Printed:
    """Make the print pack. One PDF is made in one process, so the runner only shows progress."""
    groups, findings = _forces_to_print(reading, options)
    printer = Printer(options, reading.workspace, runner=runner, compress=True, kept=kept)
    data = _render_pdf(printer, groups, _pages(printer, groups))
    return Printed(data, printer.maker.warnings, findings)


def print_packs(
    reading: Reading, options: PrintOptions, runner: JobRunner = SINGLE_PROCESS
) -> Packs:
    """Make a PDF for each player, and one for the organiser if those parts are named.

    A fleet that names no player gets a PDF of its own.
    """
    groups, findings = _forces_to_print(reading, options)
    printer = Printer(options, reading.workspace)
    jobs = []

    def add_job(name: str, job_forces: Sequence[Force], parts: Sequence[str]) -> None:
        only = () if options.book or options.bleed else parts
        jobs.append(PdfJob(name, job_forces, replace(options, only=only)))

    players_parts = [part for part in printer.parts or PARTS if part not in _ORGANISER_PARTS]
    if players_parts:
        for job_forces in by_player(groups):
            add_job(job_forces[0].player or job_forces[0].name, job_forces, players_parts)
    organisers_parts = [part for part in printer.parts if part in _ORGANISER_PARTS]
    if options.rounds and not printer.parts:
        organisers_parts = ["scores"]
    if organisers_parts:
        add_job("organiser", groups, organisers_parts)

    pdfs = make_pdfs(_players_pdf, jobs, printer.maker, runner)
    names = FileNames()
    sources = Sources(reading)
    files = []
    for job, data in zip(jobs, pdfs, strict=True):
        if data:
            files.append(
                Output(f"{names.claim(job.name)}.pdf", data, sources.of_forces(*job.forces))
            )
    if not files:
        raise _nothing_to_print()
    return Packs(files, printer.maker.warnings, findings)


def _players_pdf(maker: CardMaker, job: PdfJob) -> bytes:
    """Return one PDF of a split print, or no bytes if it would have no pages."""
    printer = Printer(job.options, maker.workspace, maker=maker, compress=True)
    pages = printer.pages(job.forces)
    first = next(pages, None)
    if first is None:
        return b""
    return _render_pdf(printer, job.forces, chain([first], pages))


def make_pdfs(
    make_pdf: Callable[[CardMaker, PdfJob], bytes],
    jobs: Sequence[PdfJob],
    maker: CardMaker,
    runner: JobRunner,
) -> list[bytes]:
    """Call `make_pdf` for each job. If any fails, raise HullboxError with all of the errors."""
    if not jobs:
        return []
    ships = [sum(len(force.fielded_ships) for force in job.forces) for job in jobs]
    weight = max(ceil_div(_WEIGHT * sum(ships), len(jobs)), 1)
    results = maker.map(partial(_attempt, make_pdf), jobs, runner, weight)
    pdfs = []
    errors: list[Finding] = []
    for count, (data, findings) in zip(ships, results, strict=True):
        runner.advance(count)
        pdfs.append(data)
        errors += findings
    if errors:
        raise HullboxError(dict.fromkeys(errors))
    return pdfs


def _attempt(
    make_pdf: Callable[[CardMaker, PdfJob], bytes], maker: CardMaker, job: PdfJob
) -> tuple[bytes, Sequence[Finding]]:
    try:
        return make_pdf(maker, job), ()
    except HullboxError as error:
        return b"", error.findings


def is_for_organiser_only(options: PrintOptions) -> bool:
    """Return whether only the organiser's parts are asked for."""
    parts = [slug(part) for part in named_parts(options)]
    return bool(parts) and all(part in _ORGANISER_PARTS for part in parts)


def preview_pack(reading: Reading, options: PrintOptions) -> Preview:
    """Lay out the pages of the print pack, without rendering them."""
    groups, findings = _forces_to_print(reading, options)
    printer = Printer(options, reading.workspace)
    pages = list(_pages(printer, groups))
    skipped = [finding for finding in findings if finding.rule == _SKIPPED]
    return Preview(pages, printer.maker.look.fonts, [*skipped, *printer.maker.warnings])


def _forces_to_print(reading: Reading, options: PrintOptions) -> tuple[list[Force], list[Finding]]:
    """Return the forces, and the findings to report. Raises HullboxError if none may be printed."""
    if options.legal_only and options.force:
        raise bad_argument("force", "that prints what is not legal, and the other leaves it out.")
    if options.legal_only:
        return _legal_forces(reading)
    if options.force:
        reading.require_drawable()
    else:
        reading.require_legal()
    return forces_in(reading.inputs), list(reading.findings)


def _legal_forces(reading: Reading) -> tuple[list[Force], list[Finding]]:
    """Return the forces of the legal entrants, with a warning for each file that is left out."""
    barred: dict[Path, tuple[Entrant, EventEntry]] = {}
    for entrant in entrants(reading):
        if not entrant.is_legal:
            barred |= {entry.path: (entrant, entry) for entry in entrant.entries}
    kept, skipped = [], []
    for source in reading.inputs:
        errors = errors_among(source.findings)
        if source.path in barred:
            entrant, entry = barred[source.path]
            name = entry.name if entry.fleet else f"the file {entry.name}"
            if entrant.is_named:
                name = f"{name} ({entrant.name})"
            errors = errors_among(entry.findings) or errors_among(entrant.faults)
        elif errors:
            name = str(source.designs[0].design.name) if source.designs else source.path.name
        else:
            kept.append(source)
            continue
        message = f"{name} is left out, for {plural(len(errors), 'fault')}: {errors[0].message}"
        skipped.append(Finding(_SKIPPED, message, Place(str(source.path)), "warning"))
    groups = forces_in(kept)
    if not groups:
        raise NoLegalEntryError([*skipped, Finding("nothing-to-print", "no entry is legal.")])
    others = (
        finding for finding in reading.findings if finding.rule in ("duplicate-id", "not-read")
    )
    return groups, [*skipped, *as_warnings(others)]


def _render_pdf(printer: Printer, groups: Sequence[Force], pages: Iterator[Page]) -> bytes:
    # reportlab is slow to import, and the app loads this module as it starts.
    from designer.render.pdf import pdf

    title = ", ".join(force.name for force in groups[:_NAMES_IN_TITLE]) or "Duplex test page"
    return pdf(pages, title, printer.maker.look.fonts, printer.flip(groups))


def _pages(printer: Printer, groups: Sequence[Force]) -> Iterator[Page]:
    """Return the run's pages, lazily. Raises HullboxError if there are none."""
    pages = printer.pages(groups)
    first = next(pages, None)
    if first is None:
        raise _nothing_to_print()
    return chain([first], pages)


def _nothing_to_print() -> HullboxError:
    message = (
        "there is nothing to print: no ship or part of the pack was chosen. "
        "Name a design or a fleet, or more parts."
    )
    return input_error("nothing-to-print", message, argument=Argument("only"))
