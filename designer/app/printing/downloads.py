"""The files that the print screen downloads: the PDF, and exports in other formats."""

from pathlib import Path

from designer.app.core.context import RequestContext
from designer.app.core.messages import Reply
from designer.app.printing.options import (
    export_options,
    has_several_players,
    print_options,
    read_chosen_files,
)
from designer.exports.files import Export
from designer.exports.printing import print_pack, print_packs
from designer.files.file_names import FileNames
from designer.files.zips import zip_files
from designer.findings import bad_argument
from designer.text.spelling import slug

_MEDIA_TYPES = {".svg": "image/svg+xml", ".png": "image/png", ".csv": "text/csv"}


def download_pdf(context: RequestContext) -> Reply:
    """Return the print pack, or a zip of one for each player."""
    reading = read_chosen_files(context)
    options = print_options(context)
    if "split" in context.query and has_several_players(context):
        archive = zip_files((pack.name, pack.data) for pack in print_packs(reading, options).files)
        return Reply(archive, "application/zip", name=f"{_stem(context)}-packs.zip")
    name = f"{_stem(context)}{'-book' if options.book else ''}.pdf"
    return Reply(print_pack(reading, options).data, "application/pdf", name=name)


def download_export(context: RequestContext) -> Reply:
    """Return an export's file, or a zip if it has several."""
    options = export_options(context)
    if context.state.browser_state and slug(options.to) in ("png", "tts"):
        raise bad_argument("to", "a browser cannot make that. Hullbox on a computer can.")
    files = list(Export(read_chosen_files(context), options).files())
    if len(files) > 1:
        return Reply(zip_files(files), "application/zip", name=f"{_stem(context)}-{options.to}.zip")
    name, data = files[0]
    return Reply(data, _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream"), name=name)


def _stem(context: RequestContext) -> str:
    files = context.query_list("files")
    return FileNames().claim(Path(files[0]).stem if len(files) == 1 else "fleets")
