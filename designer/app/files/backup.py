"""The backup of the whole folder."""

from datetime import date
from pathlib import Path

from designer import limits
from designer.app.core.context import RequestContext
from designer.app.core.file_index import USABLE_SUFFIXES
from designer.app.core.messages import Reply
from designer.files.zips import zip_files


def download_backup(context: RequestContext) -> Reply:
    """Return a zip of every file that Hullbox can use, unchanged."""
    context.index.scan()
    names = context.index.names_ending(*USABLE_SUFFIXES)
    data = zip_files((name, context.workspace.data(Path(name), limits.ZIP_BYTES)) for name in names)
    return Reply(data, "application/zip", name=f"hullbox-{date.today()}.zip")
