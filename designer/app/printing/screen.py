"""The print screen, which shows every option. Its preview is loaded as a part."""

from typing import Any

from designer import formats
from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import FONT_SUFFIXES
from designer.app.printing import options
from designer.files import shipped
from designer.findings import Finding, HullboxError
from designer.pack.card_maker import PENS
from designer.pack.options import EXTRA_PARTS, local_paper
from designer.pack.pages import Printer
from designer.reading import templates

_LINK_PARAMETERS = {"files", "force", "legal_only"}  # all that another screen's link may give
_NOT_REMEMBERED = {*_LINK_PARAMETERS, "chosen", "event", "pane", "private"}


def show(context: RequestContext) -> View:
    """Return the screen. On arrival it starts from the options that were last chosen."""
    if context.query.keys() <= _LINK_PARAMETERS:
        context.update_query(**context.state.print_options, chosen="yes")
    context.state.print_options = {
        name: value for name, value in context.query.items() if name not in _NOT_REMEMBERED
    }
    index = context.index
    printable = [*index.files("fleet"), *index.files("design")]
    by_file = {info.file: info for info in (*printable, *index.files("rules"))}
    files = context.query_list("files")
    chosen = [by_file[file] for file in files if file in by_file]
    others = [info for info in printable if info.file not in files]
    games = {info.game for info in chosen}
    themes = {name: name.replace("-", " ").capitalize() for name in shipped.templates("themes")}
    words = {"": "The fleet’s own"} | {name: name.capitalize() for name in shipped.word_sets()}
    variables = {
        "files": files,
        "chosen": chosen,
        "others": [] if options.is_one_event(context) else others,
        "has_several": options.has_several_players(context),
        "has_fleets": any(info.kind != "design" for info in chosen),
        "extras": {part: part in context.query_list("with") for part in EXTRA_PARTS},
        "papers": _shipped_sizes(context, "papers"),
        "paper": context.query.get("paper") or local_paper(),
        "cards": _shipped_sizes(context, "cards"),
        "own_sizes": index.files("size"),
        "pens": PENS,
        "parts": options.default_parts(context),
        "without": context.query_list("without"),
        "themes": themes | {info.file: info.name for info in index.files("theme")},
        "words": words | {info.file: info.name for info in index.files("words")},
        "fonts": index.names_ending(*FONT_SUFFIXES),
        "events": [info for info in index.files("rules") if info.game in games],
        "foreign": formats.writable_for(min(games)) if len(games) == 1 else [],
        "faults": _faults_by_option(context),
    }
    return View("print.html", variables, title="Print")


def _shipped_sizes(context: RequestContext, folder: str) -> dict[str, Any]:
    """Return the sizes of paper or of card by name, smallest first."""
    names = shipped.templates(folder)
    sizes = {name: templates.size(folder, name, context.workspace) for name in names}
    in_order = sorted(sizes, key=lambda name: sizes[name].width * sizes[name].height)
    return {name: sizes[name] for name in in_order}


def _faults_by_option(context: RequestContext) -> dict[str, Finding]:
    """Return what is wrong with the options, by the option's name, or by "" if it is of none."""
    try:
        Printer(options.print_options(context), context.workspace)
    except HullboxError as error:
        return {fault.argument.name if fault.argument else "": fault for fault in error.findings}
    return {}
