"""Renames incoming files whose names Windows cannot hold, and updates references to them."""

import posixpath
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from designer.files.document import Document
from designer.files.file_names import safe_path
from designer.files.source import decode
from designer.files.tree import Map
from designer.findings import Finding, HullboxError
from designer.reading.references import CLASS_KEYS, inline_design_names
from designer.text.spelling import slug
from designer.text.words import quoted
from designer.workspace.reference_search import SUFFIXES

_Steps = tuple[str | int, ...]


def with_safe_names(
    files: Sequence[tuple[str, bytes]],
) -> tuple[list[tuple[Path, bytes]], list[Finding]]:
    """Return the files at safe paths, and a warning for each that was renamed."""
    renamed = {}
    for name, _ in files:
        path = safe_path(name)
        if path != Path(name.replace("\\", "/").lstrip("/")):
            renamed[posixpath.normpath(name)] = path
    safe_files = []
    for name, data in files:
        if renamed and name.lower().endswith(SUFFIXES):
            data = _update_references(name, data, renamed)
        safe_files.append((safe_path(name), data))
    return safe_files, [_warning(name, path) for name, path in renamed.items()]


def _warning(name: str, path: Path) -> Finding:
    message = f"{quoted(name)} is now {quoted(path.as_posix())}, which every system can hold."
    return Finding("renamed-file", message, severity="warning")


def _update_references(name: str, data: bytes, renamed: Container[str]) -> bytes:
    """Return a file with its references to renamed files updated, if it can be edited."""
    folder = posixpath.dirname(name)
    safe_folder = f"/{safe_path(name).parent.as_posix()}"
    try:
        document = Document.of(Path(name), decode(data, name))
        for steps, reference in list(_strings_in(document.tree, ())):
            target = posixpath.normpath(posixpath.join(folder, reference))
            if target not in renamed and _may_omit_suffix(steps, reference, document.tree):
                target += ".yaml"
            if target in renamed:
                new = posixpath.relpath(f"/{safe_path(target).as_posix()}", safe_folder)
                document = document.set(steps, new)
    except HullboxError:
        return data
    return document.source.encoded()


def _may_omit_suffix(steps: _Steps, word: str, file: Map) -> bool:
    """Return whether a word may be a design's path without `.yaml`, and not an inline design."""
    keys = [step for step in steps if isinstance(step, str)]
    return keys[-1] in CLASS_KEYS and slug(word) not in inline_design_names(file)


def _strings_in(node: object, steps: _Steps) -> Iterator[tuple[_Steps, str]]:
    if isinstance(node, dict):
        for key, child in node.items():
            yield from _strings_in(child, (*steps, key))
    elif isinstance(node, list):
        for index, child in enumerate(node):
            yield from _strings_in(child, (*steps, index))
    elif isinstance(node, str):
        yield steps, node
