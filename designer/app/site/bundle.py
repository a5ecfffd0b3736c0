"""Packs the engine for a browser. It is run under Pyodide, so that its bytecode suits that Python.

A module that the engine imports as it starts is compiled, which saves a browser most of the time
that it would take. Any other stays as source, which packs to half the size.
"""

import importlib
import importlib.util
import io
import marshal
import pkgutil
import re
import sys
import tarfile
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path

from designer.app.core.rendering import compile_templates

# The header of a .pyc file that Python does not check against its source.
_PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_ZSTD_LEVEL = 22  # the highest
# The starts of the names of modules that a browser never needs, or that need what it lacks.
_NOT_AT_THE_START = (
    "designer.__main__",
    "designer._api",
    "designer.app.site.build",
    "designer.app.site.club_pictures",
    "designer.app.site.dependencies",
    "designer.app.server",
    "designer.exports.decks",
    "designer.exports.spreadsheets",
    "designer.kit",
    "designer.render.outlines",
    "designer.render.png",
    "designer.workspace.download",
)
_IMPORTERS = re.compile(
    r"designer\.formats\.(drake|fleet_manager|full_thrust|spreadsheets)"
)  # seldom needed
# The largest parts of the standard library that nothing here has a use for.
_UNUSED = re.compile(
    r"_py(datetime|decimal|io|repl)|argparse|configparser|cProfile|dbm|doctest|ftplib|imaplib|pdb"
    r"|http/(cookie|server)|logging/(handlers|config)|mailbox|multiprocessing|optparse|pickletools"
    r"|plistlib|poplib|profile|pstats|pydoc|smtplib|statistics|unittest|wave|wsgiref|xmlrpc"
    r"|asyncio/(__main__|proactor|tools|windows)|bdb|concurrent/interpreters|modulefinder"
    r"|cmd\.py|compileall|ctypes/(_aix|macholib)|fileinput|symtable|tabnanny|timeit|xml/dom"
    r"|socketserver|tomllib|trace\.py|encodings/(cp[0278]|cp1[01]|cp424|cp500|iso|koi|mac_(?!roman))"
)


def bundle(engine: Path, library: Path, out: Path, at_boot: Collection[str]) -> None:
    """Write `engine.tar.zst` from a folder of packages, and `python_stdlib.zip` from Pyodide's.

    The zip has only the packages that Python has `at_boot`, which it needs to unpack the rest.
    """
    _import_all()
    compile_templates()
    paths = sorted(path for path in engine.rglob("*") if path.is_file())
    files = dict(
        _compiled_if_imported(path.relative_to(engine).as_posix(), path.read_bytes())
        for path in paths
    )
    with zipfile.ZipFile(out / "python_stdlib.zip", "w") as archive:
        for name, data in _standard_library(library):
            package = name.partition("/")[0].partition(".")[0]
            if package in at_boot:
                archive.writestr(zipfile.ZipInfo(name), data)
            else:
                files[name] = data
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    zstd = importlib.import_module(
        "compression.zstd"
    )  # Pyodide has it, but an older Python does not
    (out / "engine.tar.zst").write_bytes(zstd.compress(buffer.getvalue(), _ZSTD_LEVEL))


def _import_all() -> None:
    """Import all that the engine needs as it starts, so that `sys.modules` says what to compile."""
    for module in pkgutil.walk_packages(sys.modules["designer"].__path__, "designer."):
        if not (module.name.startswith(_NOT_AT_THE_START) or _IMPORTERS.match(module.name)):
            importlib.import_module(module.name)
    importlib.import_module("svgwrite")  # which the first card needs


def _standard_library(library: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(library) as archive:
        for name in archive.namelist():
            if _is_imported(name) or not (name.endswith("/") or _UNUSED.match(name)):
                yield _compiled_if_imported(name, archive.read(name))


def _is_imported(name: str) -> bool:
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return name.endswith(".py") and (module in sys.modules or "/compiled/" in name)


def _compiled_if_imported(name: str, data: bytes) -> tuple[str, bytes]:
    """Return a file's name and bytes: as bytecode if it is a module that has been imported."""
    if not _is_imported(name):
        return name, data
    optimise = 0 if "pyodide" in name else 2  # 2 strips docstrings, and Pyodide reads its own
    code = compile(data, name, "exec", dont_inherit=True, optimize=optimise)
    return f"{name}c", _PYC_HEADER + marshal.dumps(code)
