"""What a static site needs from elsewhere: Pyodide, and the libraries that the engine uses.

The libraries are copied from this installation, so that the site gives just what the command does.
Only two things are fetched, by npm and by pip, and each is then kept in the user's cache.
"""

import importlib.util
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from designer.files.shipped import FLEETS, PACKAGE, TEMPLATES
from designer.findings import input_error
from designer.workspace.home import cache_folder

PYODIDE = "314.0.8"
_PLATFORM = "--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"
_ENGINE_SUFFIXES = (".py", ".yaml", ".ttf", ".woff2", ".html", ".css", ".js", ".json", ".txt")
_EXCLUDED = ("designer/cli/", "designer/templates/app/site/", "designer/templates/app/static/")
_MARKING_SCRIPT = "designer/templates/app/static/marking.js"  # which an exported site carries
_FONT_TABLES = (
    "__init__ DefaultTable ttProgram D_S_I_G_ O_S_2f_2 _c_m_a_p _f_v_a_r _g_l_y_f _h_e_a_d "
    "_h_h_e_a _h_m_t_x _l_o_c_a _m_a_x_p _n_a_m_e _p_o_s_t _v_h_e_a _v_m_t_x"
)
_FONT_TOOLS = (
    *("__init__", "pens/", "misc/", "config/", "agl", "encodings/", "unicode.py"),
    *(f"ttLib/{part}" for part in ("__init__", "sfnt", "standard", "tt", "macUtils", "reorder")),
    *(f"ttLib/tables/{table}.py" for table in _FONT_TABLES.split()),
)

# The starts of the paths in each library that the engine needs, and of those that it does not.
_LIBRARIES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "annotated-types": (("annotated_types/",), ("annotated_types/test",)),
    "charset-normalizer": (("charset_normalizer/",), ("charset_normalizer/cli/",)),
    "et-xmlfile": (("et_xmlfile/",), ()),
    "fonttools": (tuple(f"fontTools/{part}" for part in _FONT_TOOLS), ("fontTools/misc/ps",)),
    "jinja2": (("jinja2/",), ()),
    "markdown-it-py": (("markdown_it/",), ("markdown_it/cli/",)),
    "markupsafe": (("markupsafe/",), ()),
    "mdurl": (("mdurl/",), ()),
    "openpyxl": (("openpyxl/",), ()),
    "pydantic": (("pydantic/",), ("pydantic/v1/", "pydantic/mypy", "pydantic/experimental/")),
    "pyyaml": (("yaml/",), ()),
    "reportlab": (
        ("reportlab/",),
        (
            "reportlab/graphics/",
            "reportlab/platypus/",
            "reportlab/fonts/",
            "reportlab/lib/corp",
            "reportlab/lib/normalDate",
            "reportlab/lib/randomtext",
            "reportlab/pdfbase/acroform",
            "reportlab/pdfbase/_cidfontdata",
            "reportlab/pdfbase/cidfonts",
        ),
    ),
    "svgwrite": (("svgwrite/",), ()),
    "typing-extensions": (("typing_extensions.py",), ()),
    "typing-inspection": (("typing_inspection/",), ()),
}


def run(command: Sequence[str | Path], purpose: str) -> None:
    """Run another program. Raise HullboxError, with the end of its output, if it fails."""
    program = shutil.which(command[0])
    if program is None:
        message = f"{command[0]} is needed to {purpose}. Install Node.js. Players need none of it."
        raise input_error("cannot-build", message)
    done = subprocess.run([program, *command[1:]], capture_output=True, text=True, check=False)
    if done.returncode:
        output = " ".join((done.stderr or done.stdout).split())[-400:]
        raise input_error("cannot-build", f"Hullbox could not {purpose}. It was told: {output}")


def pyodide_folder() -> Path:
    """Return the folder of Pyodide's runtime, fetching it if it is not in the cache."""
    folder = cache_folder() / f"pyodide-{PYODIDE}"
    if not folder.is_dir():
        with _scratch() as scratch:
            run(
                ["npm", "pack", f"pyodide@{PYODIDE}", "--pack-destination", scratch],
                "fetch Pyodide",
            )
            unpacked = Path(scratch) / "unpacked"
            unpacked.mkdir()
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                for member in archive:
                    file = archive.extractfile(member)
                    if file:
                        (unpacked / Path(member.name).name).write_bytes(file.read())
            unpacked.rename(folder)
    return folder


def _pydantic_core_wheel() -> Path:
    """Return the wheel of pydantic's compiled part for browsers, fetching it if need be."""
    wanted = metadata.version("pydantic-core")
    wheel = cache_folder() / f"pydantic-core-{wanted}.whl"
    if not wheel.is_file():
        with _scratch() as scratch:
            download = [*_pip(), "download", "--no-deps", "--only-binary", ":all:", *_PLATFORM]
            purpose = f"fetch pydantic-core {wanted} for browsers"
            run([*download, "--dest", scratch, f"pydantic-core=={wanted}"], purpose)
            next(Path(scratch).glob("*.whl")).rename(wheel)
    return wheel


def _pip() -> list[str]:
    """Return a command that runs pip. Any Python's will do, since it is told what to fetch for."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if shutil.which("uv"):  # whose environments have no pip
        return ["uv", "tool", "run", "pip"]
    for name in ("pip3", "pip"):
        if shutil.which(name):
            return [name]
    message = (
        "pip is needed to fetch one library for browsers, and this Python has none. "
        "Install pip or uv, and build again."
    )
    raise input_error("cannot-build", message)


def _scratch() -> tempfile.TemporaryDirectory[str]:
    cache_folder().mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(dir=cache_folder())


def engine_files() -> Iterator[tuple[str, bytes]]:
    """Yield every file of the engine and its libraries, with its path in the browser."""
    for top, start in (
        (PACKAGE, "designer"),
        (TEMPLATES, "designer/templates"),
        (FLEETS, "designer/fleets"),
    ):
        for path in top.rglob("*"):
            name = f"{start}/{path.relative_to(top).as_posix()}"
            is_needed = path.suffix in _ENGINE_SUFFIXES and not name.startswith(_EXCLUDED)
            if is_needed or name == _MARKING_SCRIPT:
                yield name, path.read_bytes()
    yield "PIL/__init__.py", b""
    yield "PIL/Image.py", (TEMPLATES / "app/site/pillow.py").read_bytes()
    yield "resvg_py.py", (TEMPLATES / "app/site/resvg_py.py").read_bytes()
    for library, (needed, needless) in _LIBRARIES.items():
        for file in metadata.files(library) or ():
            name = file.as_posix()
            if name.endswith(".py") and name.startswith(needed) and not name.startswith(needless):
                yield name, file.read_binary()
    with zipfile.ZipFile(_pydantic_core_wheel()) as wheel:
        for name in wheel.namelist():
            if name.endswith((".py", ".so")):
                yield name, wheel.read(name)


def licences() -> str:
    """Return the licences of everything in the site that is not Hullbox's own."""
    parts = [
        (TEMPLATES / "app/site/licences.txt").read_text(encoding="utf-8").format(version=PYODIDE),
        "Fira Sans Condensed\n\n" + (PACKAGE / "layout/fonts/OFL.txt").read_text("utf-8"),
    ]
    for library in (*_LIBRARIES, "pydantic-core"):
        files = [file for file in metadata.files(library) or () if ".dist-info/" in file.as_posix()]
        own = [file for file in files if "licen" in file.as_posix().lower()]
        texts = [file.read_binary().decode(errors="replace") for file in own]
        parts.append("\n\n".join((f"{library} {metadata.version(library)}", *texts)))
    return f"\n\n{'=' * 80}\n\n".join(parts)
