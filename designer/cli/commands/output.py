"""Commands that make files of ships: print and export."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from designer.cli.arguments import Overwrite, Paths, Rules, parse_values
from designer.cli.cores import runner_for
from designer.cli.exporting import export_to_folder
from designer.cli.terminal import (
    exit_on_errors,
    report,
    report_removed,
    report_unchanged,
    report_written,
    say,
)
from designer.exports.files import ExportOptions
from designer.exports.printing import (
    NoLegalEntryError,
    is_for_organiser_only,
    print_pack,
    print_packs,
)
from designer.exports.sources import input_paths
from designer.files.file_names import FileNames
from designer.findings import Finding, HullboxError, errors_among, input_error
from designer.jobs import JobRunner
from designer.pack.kept_layouts import KeptLayouts
from designer.pack.options import PrintOptions
from designer.reading.inputs import Reading, read
from designer.text.parsing import parse_number
from designer.workspace.outputs import write_file, write_folder
from designer.workspace.workspace import Workspace

app = typer.Typer()

Card = Annotated[
    str,
    typer.Option(
        metavar="SIZE",
        help="auto, poker, tarot, 4x6, a6, a5, WxH in mm, or a size file. "
        "With a list such as poker,a6, each ship gets the first that holds it.",
    ),
]
Pen = Annotated[
    str, typer.Option(metavar="PEN", help="Sets the size of boxes: pencil, fine or dry-erase.")
]
Large = Annotated[bool, typer.Option("--large", help="Large print.")]
Mono = Annotated[bool, typer.Option("--mono", help="Black and grey only.")]
Theme = Annotated[
    str, typer.Option(metavar="THEME", help="standard, classic, ink-saver, sepia, or a theme file.")
]
Words = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|FILE",
        help="english, american, german, or a words file. Default: the fleet's own.",
    ),
]
Font = Annotated[
    str | None,
    typer.Option(metavar="FILE.ttf", help="A font for letters that the shipped one lacks."),
]
Clean = Annotated[bool, typer.Option("--clean", help="Leave off carried-over damage.")]
Watch = Annotated[bool, typer.Option("--watch", help="Do it again whenever a file changes.")]
ForceFlag = Annotated[
    bool,
    typer.Option("--force", help="Go on with a faulty design, marked NOT LEGAL or INCOMPLETE."),
]


@contextmanager
def _card_runner(reading: Reading, force: bool) -> Iterator[JobRunner]:
    """Yield a job runner for these ships. A forced run that fails reports all its faults."""
    designs = sum(len(source.designs) for source in reading.inputs)
    ships = 0
    for fleet in reading.fleets:
        ships += len(fleet.fielded_ships)
    try:
        with runner_for(designs + ships) as runner:
            yield runner
    except HullboxError as error:
        ignored = errors_among(reading.findings) if force else []
        raise HullboxError(dict.fromkeys((*ignored, *error.findings))) from None


def _default_pdf(given: list[Path], is_book: bool) -> Path:
    stem = "fleets" if given else "test-page"
    if len(given) == 1:
        stem = Path(os.path.realpath(given[0])).stem
    return Path("output") / f"{FileNames().claim(stem)}{'-book' if is_book else ''}.pdf"


def _fail_if_incomplete(findings: Iterable[Finding]) -> None:
    """Exit with an error if a forced card had to leave off something unreadable."""
    exit_on_errors(finding for finding in findings if finding.unreadable)


@app.command("print")
def print_(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="PATH...", help="Design and fleet files, or folders of them."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE.pdf",
            help="Or a folder, with --split. Default: in output/.",
        ),
    ] = None,
    rules: Rules = None,
    paper: Annotated[
        str | None,
        typer.Option(
            metavar="SIZE", help="a4, letter, WxH in mm, or a size file. Default: by locale."
        ),
    ] = None,
    card: Card = "auto",
    pen: Pen = "pencil",
    margin: Annotated[
        float | None, typer.Option(metavar="MM", help="Default: 10, or 6.35 for fixed card sizes.")
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PARTS",
            help="Any of umpire, roster, cards, orders, tracks, labels, reference; "
            "and scores, counters, ships and gauge, which print only when they are named.",
        ),
    ] = None,
    backs: Annotated[
        bool, typer.Option("--backs", help="Print each ship's reference behind its card.")
    ] = False,
    flip: Annotated[
        str, typer.Option(metavar="EDGE", help="The edge that duplex flips on: long or short.")
    ] = "long",
    offset: Annotated[
        str, typer.Option(metavar="X,Y", help="Shift the backs right and down, in mm.")
    ] = "0,0",
    test_page: Annotated[
        bool, typer.Option("--test-page", help="Add a sheet that measures the offset.")
    ] = False,
    undersize: Annotated[
        float, typer.Option(metavar="MM", help="Make fixed cards smaller, for sleeves.")
    ] = 0,
    bleed: Annotated[
        bool, typer.Option("--bleed", help="One card a page with 3 mm bleed, for a print shop.")
    ] = False,
    book: Annotated[
        bool, typer.Option("--book", help="A fleet book: each class with its card and fittings.")
    ] = False,
    cut_marks: Annotated[
        bool, typer.Option("--cut-marks/--no-cut-marks", help="Crosses to cut the cards out by.")
    ] = True,
    legal_only: Annotated[
        bool, typer.Option("--legal-only", help="Leave out, and name, whatever is not legal.")
    ] = False,
    split: Annotated[
        bool, typer.Option("--split", help="A PDF for each player. Unchanged ones are left alone.")
    ] = False,
    duplex: Annotated[
        bool, typer.Option("--duplex", help="For both sides: no two players share a sheet.")
    ] = False,
    turns: Annotated[
        int | None, typer.Option(metavar="N", help="The turns of the orders grid.")
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", help="The rounds of the scoresheet, which it adds.")
    ] = None,
    large: Large = False,
    mono: Mono = False,
    theme: Theme = "standard",
    words: Words = None,
    font: Font = None,
    clean: Clean = False,
    force: ForceFlag = False,
    overwrite: Overwrite = False,
    watch: Watch = False,
) -> None:
    """Make the table-ready PDF.

    \b
    hullbox print fleet.yaml
    hullbox print fleet.yaml --card poker --only cards --backs
    hullbox print entries --rules event.yaml --legal-only --split -o packs
    """
    shift = [float(value) for value in parse_values("--offset", offset, parse_number)]
    if len(shift) != 2:
        raise input_error(
            "bad-option", "--offset takes two numbers of millimetres, such as 1.5,-0.5."
        )
    if not paths and not test_page:
        raise input_error("bad-option", "name a design, a fleet or a folder to print.")
    options = PrintOptions(
        paper=paper, card=card, pen=pen, margin=margin, only=only or (), backs=backs, flip=flip,
        offset=(shift[0], shift[1]), test_page=test_page, undersize=undersize, bleed=bleed,
        book=book, cut_marks=cut_marks, legal_only=legal_only, duplex=duplex, turns=turns,
        large=large, mono=mono, theme=theme, words=words, font=font, clean=clean, force=force,
        rounds=rounds,
    )  # fmt: skip
    given = paths or []
    kept = KeptLayouts() if watch else None

    def print_once(workspace: Workspace) -> Sequence[Finding]:
        reading = read(given, workspace)
        if split:  # its packs are laid out in other processes, so no layouts are kept
            return _print_per_player(reading, given, options, output or Path("output"), overwrite)
        with _card_runner(reading, force) as runner:
            printed = print_pack(reading, options, runner, kept)
        path = output or _default_pdf(given, book)
        written = write_file(path, printed.data, workspace, overwrite)
        report_written(written, [*printed.findings, *printed.warnings])
        return printed.findings

    _run(print_once, given, rules or (), watch)


def _run(
    make: Callable[[Workspace], Sequence[Finding]],
    given: Sequence[Path],
    rules: Sequence[str],
    watch: bool,
) -> None:
    """Make the files once, or with `watch` whenever an input changes."""
    if not watch:
        _fail_if_incomplete(make(Workspace(rules=rules)))
        return
    # watchfiles is slow to import, and seldom wanted.
    from designer.cli.watching import watch_rounds

    for workspace in watch_rounds(given, rules):
        try:
            make(workspace)
        except HullboxError as error:
            report(error.findings)
        say("Watching for changes. Press Ctrl-C to stop.", "faint")


def _print_per_player(
    reading: Reading,
    given: Sequence[Path],
    options: PrintOptions,
    folder: Path,
    overwrite: bool,
) -> Sequence[Finding]:
    """Write each player's PDF, skipping those that would not change."""
    write = partial(
        write_folder,
        folder,
        workspace=reading.workspace,
        # Printing only the organiser's sheets does not make the players' packs stale.
        kind="organiser" if is_for_organiser_only(options) else "packs",
        inputs=input_paths(given, reading),
        overwrite=overwrite,
    )
    with _card_runner(reading, options.force) as runner:
        try:
            packs = print_packs(reading, options, runner)
        except NoLegalEntryError:
            report_written(write([]))  # nobody has a pack now, so the old ones go
            raise
    written = write(packs.files)
    report([*packs.findings, *packs.warnings, *written.findings])
    for path in written.changed:
        say(f"Wrote {path}", "good")
    report_removed(written)
    report_unchanged(written, "pack")
    return packs.findings


@app.command()
def export(
    paths: Paths,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR")] = Path("output"),
    to: Annotated[
        str,
        typer.Option(
            metavar="FORMAT", help="svg, png, html, tts, text, yaml, csv, ftship or drake."
        ),
    ] = "svg",
    rules: Rules = None,
    outlines: Annotated[
        bool, typer.Option("--outlines", help="SVG text as paths, for editors.")
    ] = False,
    classes: Annotated[
        bool, typer.Option("--classes", help="One picture for each class, with no sisters.")
    ] = False,
    dpi: Annotated[int, typer.Option(help="The resolution of PNG.")] = 300,
    card: Card = "auto",
    pen: Pen = "pencil",
    large: Large = False,
    mono: Mono = False,
    theme: Theme = "standard",
    words: Words = None,
    font: Font = None,
    clean: Clean = False,
    force: ForceFlag = False,
    overwrite: Overwrite = False,
    private: Annotated[
        bool, typer.Option("--private", help="Include the log, funds and unused designs.")
    ] = False,
    watch: Watch = False,
) -> None:
    """Write cards for the web, or ships in another format.

    \b
    hullbox export fleet.yaml -o cards
    hullbox export fleet.yaml --to html -o site
    """
    options = ExportOptions(
        to=to, outlines=outlines, dpi=dpi, card=card, pen=pen, large=large, mono=mono,
        theme=theme, words=words, font=font, clean=clean, force=force, private=private,
        classes=classes,
    )  # fmt: skip

    def export_once(workspace: Workspace) -> Sequence[Finding]:
        reading = read(paths, workspace)
        with _card_runner(reading, force) as runner:
            written = export_to_folder(reading, paths, output, options, runner, overwrite)
        report_written(written)
        return reading.findings

    _run(export_once, paths, rules or (), watch)
