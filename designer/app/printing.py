"""The print screen: every option, a preview of the pages, and the files to download."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from designer import formats
from designer.app.backups import FONT_SUFFIXES
from designer.app.event import entries
from designer.app.messages import Reply, address, misunderstood
from designer.app.visit import View, Visit
from designer.exports.files import Export, ExportOptions
from designer.exports.printing import Preview, preview_pack, print_pack, print_packs
from designer.files.naming import FileNames
from designer.files.shipped import templates as shipped
from designer.files.spelling import number, slug
from designer.files.zips import zipped
from designer.findings import Finding, HullboxError, bad_argument, errors_among
from designer.layout.paper import Page
from designer.pack.card_sizes import names_in
from designer.pack.maker import PENS
from designer.pack.options import EXTRA_PARTS, PARTS, PrintOptions, local_paper
from designer.pack.pages import Printer
from designer.reading import templates
from designer.reading.inputs import Reading, read
from designer.render.svg import page_svg
from designer.workspace.workspace import Workspace

_CARD_WORDS, _CARD_FLAGS = ("card", "pen", "theme", "font"), ("large", "mono", "clean", "force")
_PRINT_FLAGS = ("backs", "test_page", "bleed", "book", "legal_only", "duplex")
_CHOOSE_NO_PAGES = ("to", "dpi", "outlines", "private", "pane", "at", "page", "split")
_OF_THE_JOB = {"files", "force", "legal_only"}
_PASSING = ("chosen", "event", "pane", "private")  # not remembered for the next thing printed
_MEDIA_TYPES = {".svg": "image/svg+xml", ".png": "image/png", ".zip": "application/zip"}


def _reading(visit: Visit) -> Reading:
    """The chosen files. An event that is chosen alone stands for its entries."""
    files = visit.listed("files")
    if _is_an_event(visit) and visit.query.get("to") != "yaml":
        return entries(visit, visit.path(files[0]))
    over = dict.fromkeys(filter(None, map(visit.listing.event_over, files)))
    rules = [visit.path(name) for name in visit.listed("event")] or list(over)[:1]
    return read(list(map(visit.path, files)), Workspace(visit.folder, rules))


def _is_an_event(visit: Visit) -> bool:
    return any([each.file] == visit.listed("files") for each in visit.listing.all("rules"))


def _number(visit: Visit, name: str, otherwise: float | None) -> Any:
    if not (text := visit.query.get(name, "").strip()):
        return otherwise
    try:
        return float(number(text))
    except ValueError as error:
        raise bad_argument(name.partition("_")[0], f"this {error}.") from None


def _card_options(visit: Visit) -> dict[str, Any]:
    words = {name: visit.query[name] for name in _CARD_WORDS if name in visit.query}
    return words | {name: name in visit.query for name in _CARD_FLAGS}


def _print_options(visit: Visit) -> PrintOptions:
    flags: dict[str, Any] = {name: name in visit.query for name in _PRINT_FLAGS}
    without, extras, only = visit.listed("without"), visit.listed("with"), []
    if (without or extras) and not (flags["book"] or flags["bleed"]):
        only = [part for part in _parts(visit) if part not in without] + extras
        if not only:
            raise bad_argument("only", "nothing is ticked, so there is nothing to print.")
    return PrintOptions(
        **_card_options(visit),
        **flags,
        paper=visit.query.get("paper"),
        only=only,
        margin=_number(visit, "margin", None),
        undersize=_number(visit, "undersize", 0),
        flip=visit.query.get("flip", "long"),
        offset=(_number(visit, "offset_x", 0), _number(visit, "offset_y", 0)),
        turns=None if (turns := _number(visit, "turns", None)) is None else int(turns),
        cut_marks="no_cut_marks" not in visit.query,
    )


def _parts(visit: Visit) -> list[str]:
    return [part for part in PARTS if part != "umpire" or _has_several(visit)]


def _has_several(visit: Visit) -> bool:
    return len(visit.listed("files")) > 1 or _is_an_event(visit)


def show(visit: Visit) -> View:
    """The options. The preview follows as a part of its own."""
    if visit.query.keys() <= _OF_THE_JOB:  # the player has just come here
        visit.stay(**visit.memory.print_options, chosen="yes")
    visit.memory.print_options = {
        name: value for name, value in visit.query.items() if name not in (*_OF_THE_JOB, *_PASSING)
    }
    every = [*visit.listing.all("fleet"), *visit.listing.all("design")]
    by_file = {each.file: each for each in (*every, *visit.listing.all("rules"))}
    files = visit.listed("files")
    chosen = [by_file[name] for name in files if name in by_file]
    game = {each.game for each in chosen}

    def sizes(folder: str) -> dict[str, Any]:
        found = {name: templates.size(folder, name, visit.workspace) for name in shipped(folder)}
        return dict(sorted(found.items(), key=lambda each: each[1].width * each[1].height))

    context = {
        "files": files,
        "chosen": chosen,
        "others": [each for each in every if each.file not in files and not _is_an_event(visit)],
        "has_several": _has_several(visit),
        "has_fleets": any(each.kind != "design" for each in chosen),
        "extras": {part: part in visit.listed("with") for part in EXTRA_PARTS},
        "papers": sizes("papers"),
        "paper": visit.query.get("paper") or local_paper(),
        "cards": sizes("cards"),
        "own_sizes": visit.listing.all("size"),
        "pens": PENS,
        "parts": _parts(visit),
        "without": visit.listed("without"),
        "themes": {name: name.replace("-", " ").capitalize() for name in shipped("themes")}
        | {each.file: each.name for each in visit.listing.all("theme")},
        "fonts": visit.listing.names(*FONT_SUFFIXES),
        "events": [each for each in visit.listing.all("rules") if each.game in game],
        "foreign": formats.writable_for(min(game)) if len(game) == 1 else [],
        "faults": _faults_by_option(visit),
    }
    return View("print.html", context, "Print")


def _faults_by_option(visit: Visit) -> dict[str, Finding]:
    """Whatever is wrong with the options themselves, to be shown at the option."""
    try:
        Printer(_print_options(visit), visit.workspace)
    except HullboxError as error:
        return {each.argument.name if each.argument else "": each for each in error.findings}
    return {}


def _preview(visit: Visit) -> Preview:
    """The pages are laid out once, and each is drawn when it comes into view."""
    key = address(
        "", {k: v for k, v in visit.query.items() if k == "at" or k not in _CHOOSE_NO_PAGES}
    )
    if key not in visit.memory.previews:
        visit.memory.previews = {key: preview_pack(_reading(visit), _print_options(visit))}
    found: Preview = visit.memory.previews[key]
    return found


def preview(visit: Visit) -> View:
    """How many pages there are and what each holds; or why there are none."""
    try:
        pages, _, warnings = _preview(visit)
    except HullboxError as error:
        faults = errors_among(error.findings) or error.findings
        can_force = "force" not in visit.query and any(each.argument is None for each in faults)
        return _preview_view([], faults, can_force)
    return _preview_view(pages, warnings, can_force=False)


def _preview_view(pages: Sequence[Page], faults: Sequence[Finding], can_force: bool) -> View:
    context = {
        "pages": pages,
        "faults": faults,
        "can_force": can_force,
        "larger_cards": _larger_cards(faults),
    }
    return View("parts/preview.html", context)


def _larger_cards(faults: Sequence[Finding]) -> dict[str, str]:
    """Each `card` option that would hold a large ship, with the size that it adds."""
    offers = {}
    for fault in faults:
        if fault.argument and fault.argument.name == "card" and fault.argument.value:
            offers[fault.argument.value] = names_in(fault.argument.value)[-1]
    return offers


def sheet(visit: Visit) -> View:
    """One page of the preview."""
    pages, fonts, _ = _preview(visit)
    index = visit.query.get("page", "")
    if not index.isdecimal() or int(index) >= len(pages):
        raise misunderstood()
    return View("parts/sheet.html", {"svg": Markup(page_svg(pages[int(index)], index, fonts))})


def _stem(visit: Visit) -> str:
    files = visit.listed("files")
    return FileNames().claim(Path(files[0]).stem if len(files) == 1 else "fleets")


def pdf(visit: Visit) -> Reply:
    """The print pack, or a zip of one for each player."""
    reading, options = _reading(visit), _print_options(visit)
    if "split" in visit.query and _has_several(visit):
        packs = print_packs(reading, options).files
        archive = zipped((pack.name, pack.data) for pack in packs)
        return Reply(archive, "application/zip", f"{_stem(visit)}-packs.zip")
    return Reply(print_pack(reading, options).data, "application/pdf", f"{_stem(visit)}.pdf")


def export(visit: Visit) -> Reply:
    """An export's one file, or a zip of its several."""
    options = ExportOptions(
        **_card_options(visit),
        to=visit.query.get("to", "svg"),
        outlines="outlines" in visit.query,
        dpi=int(_number(visit, "dpi", 300)),
        private="private" in visit.query,
        shared="shared" in visit.query,
    )
    if visit.memory.keeping and slug(options.to) in ("png", "tts"):
        raise bad_argument("to", "a browser cannot make that. Hullbox on a computer can.")
    files = list(Export(_reading(visit), options).files())
    if len(files) > 1:
        files = [(f"{_stem(visit)}-{options.to}.zip", zipped(files))]
    ((name, data),) = files
    return Reply(data, _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream"), name)
