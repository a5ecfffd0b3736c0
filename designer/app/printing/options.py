"""Reads what to print, and how, from the print screen's address."""

from typing import Any

from designer.app.core.context import RequestContext
from designer.app.event.screen import read_entries
from designer.exports.files import ExportOptions
from designer.findings import bad_argument
from designer.pack.options import PARTS, PrintOptions
from designer.reading.inputs import Reading, read
from designer.text.parsing import parse_number
from designer.workspace.workspace import Workspace

_CARD_SETTINGS = ("card", "pen", "theme", "words", "font")
_CARD_FLAGS = ("large", "mono", "clean", "force")
_PRINT_FLAGS = ("backs", "test_page", "bleed", "book", "legal_only", "duplex")


class _AppPrintOptions(PrintOptions):
    @property
    def skips_bad_pictures(self) -> bool:
        """The screen's one way past a fault, which is to print anyway, must pass this one too."""
        return self.legal_only or self.force


def read_chosen_files(context: RequestContext) -> Reading:
    """Return the files to print. An event that is chosen alone stands for its entries."""
    files = context.query_list("files")
    if is_one_event(context) and context.query.get("to") != "yaml":
        return read_entries(context, context.checked_path(files[0]))
    rules = [context.checked_path(name) for name in context.query_list("event")]
    if not rules:  # entries are printed under their own event's rules
        events = [context.index.event_containing(file) for file in files]
        rules = [event for event in events if event][:1]
    return read([context.checked_path(file) for file in files], Workspace(context.folder, rules))


def is_one_event(context: RequestContext) -> bool:
    """Return whether the only file chosen is a rules file."""
    return any([info.file] == context.query_list("files") for info in context.index.files("rules"))


def has_several_players(context: RequestContext) -> bool:
    """Return whether what is chosen may hold the fleets of more than one player."""
    return len(context.query_list("files")) > 1 or is_one_event(context)


def default_parts(context: RequestContext) -> list[str]:
    """Return the parts of the print pack that are included unless they are unticked."""
    return [part for part in PARTS if part != "umpire" or has_several_players(context)]


def print_options(context: RequestContext) -> PrintOptions:
    """Return the options for a PDF. Raise HullboxError if one is invalid."""
    flags: dict[str, Any] = {name: name in context.query for name in _PRINT_FLAGS}
    unticked = context.query_list("without")
    extras = context.query_list("with")
    only = []
    if (unticked or extras) and not (flags["book"] or flags["bleed"]):
        only = [part for part in default_parts(context) if part not in unticked] + extras
        if not only:
            raise bad_argument("only", "nothing is ticked, so there is nothing to print.")
    return _AppPrintOptions(
        **_card_options(context),
        **flags,
        paper=context.query.get("paper"),
        only=only,
        margin=_number(context, "margin", default=None),
        undersize=_number(context, "undersize", default=0),
        flip=context.query.get("flip", "long"),
        offset=(_number(context, "offset_x", default=0), _number(context, "offset_y", default=0)),
        turns=_number(context, "turns", default=None, convert=int),
        rounds=_number(context, "rounds", default=None, convert=int) if "scores" in only else None,
        cut_marks="no_cut_marks" not in context.query,
    )


def export_options(context: RequestContext) -> ExportOptions:
    """Return the options for an export. Raise HullboxError if one is invalid."""
    return ExportOptions(
        **_card_options(context),
        to=context.query.get("to", "svg"),
        outlines="outlines" in context.query,
        dpi=_number(context, "dpi", default=300, convert=int),
        classes="classes" in context.query and context.query.get("to", "svg") in ("svg", "png"),
        private="private" in context.query,
        shared="shared" in context.query,
    )


def _card_options(context: RequestContext) -> dict[str, Any]:
    settings = {name: context.query[name] for name in _CARD_SETTINGS if name in context.query}
    return settings | {name: name in context.query for name in _CARD_FLAGS}


def _number(
    context: RequestContext, name: str, default: float | None, convert: type = float
) -> Any:
    text = context.query.get(name, "").strip()
    if not text:
        return default
    try:
        return convert(parse_number(text))
    except ValueError as error:
        option = name.partition("_")[0]  # `offset_x` and `offset_y` are one option
        raise bad_argument(option, f"this {error}.") from None
