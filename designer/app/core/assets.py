"""The page's static files: its HTML shell, styles, scripts and font."""

from designer.app.core.messages import Reply
from designer.app.core.rendering import APP_TEMPLATES
from designer.render.svg import font_faces

_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def load_assets() -> dict[str, Reply]:
    """Return each static file, by the name that the page requests."""
    assets = {"fonts.css": Reply(font_faces().encode(), "text/css")}
    for path in (APP_TEMPLATES / "static").iterdir():
        if path.suffix in _MEDIA_TYPES:
            assets[path.name] = Reply(path.read_bytes(), _MEDIA_TYPES[path.suffix])
    # With these links the browser fetches all modules at once, and not each after its importer.
    scripts = sorted(name for name in assets if name.endswith(".js"))
    links = "".join(f'<link rel="modulepreload" href="{name}">\n' for name in scripts)
    page = assets["index.html"].body.replace(b"</head>", f"{links}</head>".encode())
    return assets | {"index.html": Reply(page, "text/html")}
