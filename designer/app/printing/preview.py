"""The print screen's preview. Its pages are laid out once, and each is drawn when it is in view."""

from collections.abc import Sequence

from markupsafe import Markup

from designer.app.core.context import RequestContext, View
from designer.app.core.messages import address, bad_request
from designer.app.printing.options import print_options, read_chosen_files
from designer.exports.printing import Preview, preview_pack
from designer.findings import Finding, HullboxError, errors_among
from designer.layout.paper import Page
from designer.pack.card_sizes import split_size_names
from designer.render.svg import page_svg

_NO_EFFECT_ON_LAYOUT = ("to", "dpi", "outlines", "private", "pane", "page", "split")


def show(context: RequestContext) -> View:
    """Return a placeholder and a caption for each page, or the reasons that there are none."""
    pages: Sequence[Page] = []
    faults: Sequence[Finding]
    can_force = False
    try:
        pages, _, faults = _lay_out(context)
    except HullboxError as error:
        faults = errors_among(error.findings) or error.findings
        can_force = "force" not in context.query and any(not fault.argument for fault in faults)
    variables = {
        "pages": pages,
        "faults": faults,
        "can_force": can_force,
        "larger_cards": _larger_cards(faults),
    }
    return View("parts/preview.html", variables)


def show_page(context: RequestContext) -> View:
    """Return one page, drawn."""
    preview = _lay_out(context)
    number = context.query.get("page", "")
    if not number.isdecimal() or int(number) >= len(preview.pages):
        raise bad_request()
    svg = page_svg(preview.pages[int(number)], number, preview.fonts)
    return View("parts/sheet.html", {"svg": Markup(svg)})


def _lay_out(context: RequestContext) -> Preview:
    """Return the pages, from the cache if the options and the folder's stamp are the same."""
    key = address("", context.query, **dict.fromkeys(_NO_EFFECT_ON_LAYOUT))
    if key not in context.state.previews:
        preview = preview_pack(read_chosen_files(context), print_options(context))
        context.state.previews = {key: preview}
    return context.state.previews[key]


def _larger_cards(faults: Sequence[Finding]) -> dict[str, str]:
    """Return each `card` option that would hold a large ship, with the size that it adds."""
    arguments = [fault.argument for fault in faults if fault.argument]
    values = [each.value for each in arguments if each.name == "card" and each.value]
    return {value: split_size_names(value)[-1] for value in values}
