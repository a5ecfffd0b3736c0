"""The whole app as files for any static host. Its engine runs in the browser, under Pyodide."""

import gzip
import json
import tempfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from designer import limits
from designer.app import gathering
from designer.app.assets import assets
from designer.app.backups import KEPT_SUFFIXES, PICTURE_SUFFIXES
from designer.app.club_pictures import as_plain_jpeg
from designer.app.pages import FOLDER
from designer.files.zips import zipped
from designer.workspace.folder import Folder

_SITE = FOLDER / "site"
_OWN = ("worker.js", "store.js", "tar.js", "manifest.json", "icon-192.png", "icon-512.png")
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs")


def site(club: Folder | None) -> dict[str, bytes]:
    """Each file by its name. Every visitor gets a copy of the files in the `club`'s folder."""
    given = club_files(club) if club else {}  # first, since a fault in them is quick to find
    runtime = gathering.pyodide()
    files = {name: reply.body for name, reply in assets().items()}
    files |= {name: (_SITE / name).read_bytes() for name in _OWN}
    # Not every host knows these endings, and not every host compresses what it sends.
    files |= {name.replace(".mjs", ".js"): (runtime / name).read_bytes() for name in _OF_PYODIDE}
    files["pyodide.pack"] = _packed((runtime / "pyodide.asm.wasm").read_bytes())
    files |= _engine(runtime, given)
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    files["licences.txt"] = gathering.licences().encode()
    sizes = {name: len(data) for name, data in files.items() if name.endswith(".pack")}
    files["sizes.json"] = json.dumps(sizes).encode()
    head = (_SITE / "head.html").read_bytes()
    files["index.html"] = files["index.html"].replace(b"<title>", head + b"<title>", 1)
    return files | {"service.js": _service_worker(files)}


def club_files(club: Folder) -> dict[str, bytes]:
    """The files of a club's folder, as each visitor is to have them."""
    files = {}
    for name in club.marks():
        if name.lower().endswith(PICTURE_SUFFIXES):
            files[name] = as_plain_jpeg(name, club.read(Path(name), limits.PICTURE_BYTES, None))
        elif name.lower().endswith(KEPT_SUFFIXES):
            files[name] = club.read(Path(name), limits.FONT_BYTES, None)
    return files


def _engine(runtime: Path, club: Mapping[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as temporary:
        top, files = Path(temporary), dict(gathering.engine_files())
        files["club.zip"] = zipped(sorted(club.items()))
        for name, data in files.items():
            (top / "engine" / name).parent.mkdir(parents=True, exist_ok=True)
            (top / "engine" / name).write_bytes(data)
        gathering.run(["node", _SITE / "bundle.mjs", runtime, top], "compile the engine")
        return {
            "engine.pack": (top / "engine.tar.zst").read_bytes(),
            "library.pack": _packed((top / "python_stdlib.zip").read_bytes()),
        }


def _packed(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def _service_worker(files: Mapping[str, bytes]) -> bytes:
    """It changes whenever any file does, which is how a browser learns of a new version."""
    digests = {name: sha256(data).hexdigest() for name, data in sorted(files.items())}
    text = (_SITE / "service.js").read_text(encoding="utf-8")
    return text.replace("const FILES = {}", f"const FILES = {json.dumps(digests)}", 1).encode()
