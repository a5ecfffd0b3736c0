"""A backup of the whole folder, and the kinds of file that it has."""

from datetime import date
from pathlib import Path

from designer import limits
from designer.app.listing import TEXT_SUFFIXES
from designer.app.messages import Reply
from designer.app.visit import Visit
from designer.files.zips import zipped

FONT_SUFFIXES = (".ttf", ".woff", ".woff2")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
KEPT_SUFFIXES = (*TEXT_SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES)


def backup(visit: Visit) -> Reply:
    """Every file that Hullbox can use, just as it is."""
    visit.listing.look()
    names = visit.listing.names(*KEPT_SUFFIXES)
    data = zipped((name, visit.workspace.data(Path(name), limits.ZIP_BYTES)) for name in names)
    return Reply(data, "application/zip", f"hullbox-{date.today()}.zip")
