"""Builds the app as files for any static host. Its engine runs in the browser, under Pyodide."""

import gzip
import json
import tempfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from designer import limits
from designer.app.core.assets import load_assets
from designer.app.core.file_index import USABLE_SUFFIXES
from designer.app.core.rendering import APP_TEMPLATES
from designer.app.site import dependencies
from designer.app.site.club_pictures import as_plain_jpeg
from designer.files.zips import zip_files
from designer.workspace.folder import Folder

_SITE = APP_TEMPLATES / "site"
_SITE_FILES = ("worker.js", "store.js", "tar.js", "manifest.json", "icon-192.png", "icon-512.png")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs")


def build_site(club: Folder | None) -> dict[str, bytes]:
    """Return the site's files by name. Every visitor gets a copy of the `club`'s files."""
    of_club = club_files(club) if club else {}  # first, since a fault in them is quick to find
    runtime = dependencies.pyodide_folder()
    files = {name: reply.body for name, reply in load_assets().items()}
    files |= {name: (_SITE / name).read_bytes() for name in _SITE_FILES}
    # Not every host knows these endings, and not every host compresses what it sends.
    files |= {name.replace(".mjs", ".js"): (runtime / name).read_bytes() for name in _PYODIDE_FILES}
    files["pyodide.pack"] = _gzipped((runtime / "pyodide.asm.wasm").read_bytes())
    files |= _engine_packs(runtime, of_club)
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    files["licences.txt"] = dependencies.licences().encode()
    sizes = {name: len(data) for name, data in files.items() if name.endswith(".pack")}
    files["sizes.json"] = json.dumps(sizes).encode()
    head = (_SITE / "head.html").read_bytes()
    files["index.html"] = files["index.html"].replace(b"<title>", head + b"<title>", 1)
    return files | {"service.js": _service_worker(files)}


def club_files(club: Folder) -> dict[str, bytes]:
    """Return the files of a club's folder, with its photographs made fit to print in a browser."""
    files = {}
    for name in club.versions():
        if name.lower().endswith((".jpg", ".jpeg")):
            files[name] = as_plain_jpeg(name, club.read(Path(name), limits.PICTURE_BYTES, None))
        elif name.lower().endswith(USABLE_SUFFIXES):
            files[name] = club.read(Path(name), max(limits.FONT_BYTES, limits.PICTURE_BYTES), None)
    return files


def _engine_packs(runtime: Path, club: Mapping[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as temporary:
        top = Path(temporary)
        files = dict(dependencies.engine_files())
        files["club.zip"] = zip_files(sorted(club.items()))
        for name, data in files.items():
            (top / "engine" / name).parent.mkdir(parents=True, exist_ok=True)
            (top / "engine" / name).write_bytes(data)
        dependencies.run(["node", _SITE / "bundle.mjs", runtime, top], "compile the engine")
        return {
            "engine.pack": (top / "engine.tar.zst").read_bytes(),
            "library.pack": _gzipped((top / "python_stdlib.zip").read_bytes()),
        }


def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def _service_worker(files: Mapping[str, bytes]) -> bytes:
    """Return the script with a hash of each file in it, so that a browser notices any update."""
    digests = {name: sha256(data).hexdigest() for name, data in sorted(files.items())}
    text = (_SITE / "service.js").read_text(encoding="utf-8")
    return text.replace("const FILES = {}", f"const FILES = {json.dumps(digests)}", 1).encode()
