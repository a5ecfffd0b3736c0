"""The files that make the page, the same for any folder: its shell, style, scripts and font."""

from collections.abc import Mapping
from functools import cache

from designer.app.messages import Reply
from designer.app.pages import FOLDER
from designer.render.svg import font_faces

_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@cache
def assets() -> Mapping[str, Reply]:
    """Each by the name that the page asks for it by."""
    files = (path for path in (FOLDER / "static").iterdir() if path.suffix in _MEDIA_TYPES)
    found = {path.name: Reply(path.read_bytes(), _MEDIA_TYPES[path.suffix]) for path in files}
    # Named in the page, the modules are fetched together, and not each after its importer.
    hints = "".join(
        f'<link rel="modulepreload" href="{n}">\n' for n in sorted(found) if n.endswith(".js")
    )
    page = found["index.html"].body.replace(b"</head>", f"{hints}</head>".encode())
    return found | {
        "index.html": Reply(page, "text/html"),
        "fonts.css": Reply(font_faces().encode(), "text/css"),
    }
