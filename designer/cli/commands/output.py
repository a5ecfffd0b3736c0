"""Commands that read ships and make something of them: check, show, print and export."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from designer.cli.arguments import Json, Paths, Rules, numbers
from designer.cli.cores import crew_for
from designer.cli.terminal import emit, emit_json, exit_by, name_removed, report, say, wrote
from designer.crew import Crew
from designer.findings import Finding, HullboxError, errors_among, unreadable

if TYPE_CHECKING:
    from designer.pack.options import PrintOptions
    from designer.reading.inputs import Reading
    from designer.workspace.outputs import Written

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
Font = Annotated[
    str | None,
    typer.Option(metavar="FILE.ttf", help="A font for letters that the shipped one lacks."),
]
Clean = Annotated[bool, typer.Option("--clean", help="Leave off carried-over damage.")]
ForceFlag = Annotated[
    bool,
    typer.Option("--force", help="Go on with a faulty design, marked NOT LEGAL or INCOMPLETE."),
]
Overwrite = Annotated[
    bool,
    typer.Option("--overwrite", help="Replace files that Hullbox did not write, or you changed."),
]


@contextmanager
def _drawing(reading: "Reading", force: bool) -> Iterator[Crew]:
    """A crew for these ships. If a forced run fails, the faults that it went past are told too."""
    loose = sum(len(held.designs) for held in reading.inputs)
    afloat = sum(not ship.destroyed for fleet in reading.fleets for ship in fleet.ships)
    try:
        with crew_for(loose + afloat) as crew:
            yield crew
    except HullboxError as error:
        passed = errors_among(reading.findings) if force else []
        raise HullboxError(dict.fromkeys((*passed, *error.findings))) from None


def _default_pdf(given: list[Path]) -> Path:
    from designer.files.naming import FileNames

    stem = "fleets" if given else "test-page"
    if len(given) == 1:
        stem = Path(os.path.realpath(given[0])).stem
    return Path("output") / f"{FileNames().claim(stem)}.pdf"


def _fail_if_incomplete(findings: Iterable[Finding]) -> None:
    """A card that was forced with something left off it is written, but is not a success."""
    exit_by(finding for finding in findings if finding.unreadable)


@app.command()
def check(
    paths: Paths,
    rules: Rules = None,
    as_json: Json = False,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="OLD.json", help="List the prices that differ from an earlier --json."
        ),
    ] = None,
    letters: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a letter to each player about theirs.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Report every fault in every file.

    \b
    hullbox check fleet.yaml
    hullbox check entries/ --rules event.yaml --letters mail
    """
    from designer.analysis.fixes import with_searched_fixes
    from designer.cli.text import checking
    from designer.files.source import decode
    from designer.reading.inputs import read
    from designer.views import report as view
    from designer.views.changes import price_changes
    from designer.views.entrants import is_an_event
    from designer.workspace.workspace import Workspace

    workspace = Workspace(rules=rules or ())
    reading = read(paths, workspace)
    lines, data = checking.verdicts(reading), {}
    if as_json or against:
        data = view.report(reading, with_searched_fixes(reading))
    if against:
        earlier = decode(workspace.data(against), str(against)).text
        changes = price_changes(earlier, str(against), data)
        data["changes"] = [change.as_data() for change in changes]
        lines += checking.changes(changes, against)
    written = _write_letters(reading, paths, letters, overwrite) if letters else None
    if written:
        data["letters"] = [str(path) for path in written.files]
        data["removed"] = [str(path) for path in written.removed]
    if as_json:
        emit_json(data, written.findings if written else ())
    elif is_an_event(reading) and not against:
        _tell_by_player(reading)
    else:
        emit([*lines, checking.summary(reading)], reading.findings)
    if written and not as_json:
        wrote(written)
    exit_by(reading.findings)


def _write_letters(
    reading: "Reading", given: Sequence[Path], folder: Path, overwrite: bool
) -> "Written":
    from designer.exports.sources import input_paths
    from designer.files.output import Output
    from designer.views.entrants import entrants, letters
    from designer.workspace.outputs import write_folder

    outputs = []
    for (name, data), entrant in zip(letters(reading), entrants(reading), strict=True):
        outputs.append(Output(name, data, [entry.path for entry in entrant.entries]))
    inputs = input_paths(given, reading)
    return write_folder(
        folder, outputs, reading.workspace, kind="letters", inputs=inputs, overwrite=overwrite
    )


def _tell_by_player(reading: "Reading") -> None:
    """The table, then each player's faults, and then whatever is no one player's."""
    from designer.cli.text import checking
    from designer.cli.text.screen import BLANK
    from designer.files.spelling import plural
    from designer.views.entrants import entrants

    every = entrants(reading)
    emit(checking.by_player(every))
    for entrant in every:
        if faults := [each for each in entrant.faults if each.rule != "duplicate-id"]:
            report(faults, heading=entrant.name)
    told = {finding for entrant in every for finding in entrant.faults}
    rest = [each for each in reading.findings if each not in told and each.severity != "note"]
    if clashes := sum(each.rule == "duplicate-id" for each in told):
        message = f"{plural(clashes, 'fleet')} would meet another that has the same ids."
        rest.append(Finding("duplicate-id", message, severity="warning"))
    emit([BLANK], rest)
    emit([checking.standing(every), checking.summary(reading)])


@app.command()
def show(paths: Paths, rules: Rules = None) -> None:
    """Show a design's ledger and tracks, or a fleet's roster.

    \b
    hullbox show cruiser.yaml
    hullbox show blue.yaml red.yaml
    """
    from designer.cli.text import showing
    from designer.reading.inputs import read
    from designer.workspace.workspace import Workspace

    reading = read(paths, Workspace(rules=rules or ()))
    emit(showing.show(reading), reading.findings)
    exit_by(reading.findings)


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
            "and scores and counters, which print only when they are named.",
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
    large: Large = False,
    mono: Mono = False,
    theme: Theme = "standard",
    font: Font = None,
    clean: Clean = False,
    force: ForceFlag = False,
    overwrite: Overwrite = False,
    watch: Annotated[
        bool, typer.Option("--watch", help="Print again whenever a file changes.")
    ] = False,
) -> None:
    """Make the table-ready PDF.

    \b
    hullbox print fleet.yaml
    hullbox print fleet.yaml --card poker --only cards --backs
    hullbox print entries --rules event.yaml --legal-only --split -o packs
    """
    from designer.exports.printing import print_pack
    from designer.files.spelling import number
    from designer.pack.options import PrintOptions
    from designer.reading.inputs import read
    from designer.workspace.outputs import write_file
    from designer.workspace.workspace import Workspace

    shift = [float(each) for each in numbers("--offset", offset, number)]
    if len(shift) != 2:
        raise unreadable(
            "bad-option", "--offset takes two numbers of millimetres, such as 1.5,-0.5."
        )
    if not paths and not test_page:
        raise unreadable("bad-option", "name a design, a fleet or a folder to print.")
    options = PrintOptions(
        paper=paper, card=card, pen=pen, margin=margin, only=only or (), backs=backs, flip=flip,
        offset=(shift[0], shift[1]), test_page=test_page, undersize=undersize, bleed=bleed,
        book=book, cut_marks=cut_marks, legal_only=legal_only, duplex=duplex, turns=turns,
        large=large, mono=mono, theme=theme, font=font, clean=clean, force=force,
    )  # fmt: skip
    given = paths or []

    def once(workspace: Workspace) -> Sequence[Finding]:
        reading = read(given, workspace)
        if split:
            return _print_apart(reading, given, options, output or Path("output"), overwrite)
        with _drawing(reading, force) as crew:
            printed = print_pack(reading, options, crew)
        written = write_file(output or _default_pdf(given), printed.data, workspace, overwrite)
        wrote(written, [*printed.findings, *printed.warnings])
        return printed.findings

    if not watch:
        return _fail_if_incomplete(once(Workspace(rules=rules or ())))
    from designer.cli.watching import rounds

    for workspace in rounds(given, rules or ()):
        try:
            once(workspace)
        except HullboxError as error:
            report(error.findings)
        say("Watching for changes. Press Ctrl-C to stop.", "faint")
    return None


def _print_apart(
    reading: "Reading",
    given: Sequence[Path],
    options: "PrintOptions",
    folder: Path,
    overwrite: bool,
) -> Sequence[Finding]:
    """Write each player's PDF, unless it is there already just as it would be."""
    from designer.exports.printing import NoLegalEntryError, is_for_organiser_only, print_packs
    from designer.exports.sources import input_paths
    from designer.files.spelling import plural
    from designer.workspace.outputs import write_folder

    write = partial(
        write_folder,
        folder,
        workspace=reading.workspace,
        # Printing only the organiser's sheets does not make the players' packs stale.
        kind="organiser" if is_for_organiser_only(options) else "packs",
        inputs=input_paths(given, reading),
        overwrite=overwrite,
        skip_unchanged=True,
    )
    with _drawing(reading, options.force) as crew:
        try:
            packs = print_packs(reading, options, crew)
        except NoLegalEntryError:
            wrote(write([]))  # nobody has a pack now, so the old ones go
            raise
    written = write(packs.files)
    report([*packs.findings, *packs.warnings, *written.findings])
    for path in written.files:
        say(f"Wrote {path}", "good")
    name_removed(written)
    unchanged = len(packs.files) - len(written.files)
    if unchanged:
        say(f"{plural(unchanged, 'pack')} did not change.", "faint")
    return packs.findings


@app.command()
def export(
    paths: Paths,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR")] = Path("output"),
    to: Annotated[
        str,
        typer.Option(metavar="FORMAT", help="svg, png, html, tts, text, yaml, ftship or drake."),
    ] = "svg",
    rules: Rules = None,
    outlines: Annotated[
        bool, typer.Option("--outlines", help="SVG text as paths, for editors.")
    ] = False,
    dpi: Annotated[int, typer.Option(help="The resolution of PNG.")] = 300,
    card: Card = "auto",
    pen: Pen = "pencil",
    large: Large = False,
    mono: Mono = False,
    theme: Theme = "standard",
    font: Font = None,
    clean: Clean = False,
    force: ForceFlag = False,
    overwrite: Overwrite = False,
    private: Annotated[
        bool, typer.Option("--private", help="Include the log, funds and unused designs.")
    ] = False,
) -> None:
    """Write cards for the web, or ships in another format.

    \b
    hullbox export fleet.yaml -o cards
    hullbox export fleet.yaml --to html -o site
    """
    from designer.exports.files import Export, ExportOptions, nothing_to_export
    from designer.exports.sources import input_paths
    from designer.reading.inputs import read
    from designer.workspace.outputs import write_folder
    from designer.workspace.workspace import Workspace

    options = ExportOptions(
        to=to, outlines=outlines, dpi=dpi, card=card, pen=pen, large=large, mono=mono,
        theme=theme, font=font, clean=clean, force=force, private=private,
    )  # fmt: skip
    reading = read(paths, Workspace(rules=rules or ()))
    with _drawing(reading, force) as crew:
        made = Export(reading, options, output, crew)
        written = write_folder(
            output,
            made.outputs(),
            reading.workspace,
            kind=made.to,
            inputs=input_paths(paths, reading),
            overwrite=overwrite,
        )
    if not (written.files or written.removed):
        raise nothing_to_export()
    wrote(written, [*reading.findings, *made.warnings])
    _fail_if_incomplete(reading.findings)
