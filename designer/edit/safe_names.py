"""Files from elsewhere, renamed where Windows could not hold them, and still finding each other."""

import posixpath
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from designer.files.document import Document
from designer.files.file_names import safe_path
from designer.files.source import decode
from designer.files.tree import Map, as_list
from designer.findings import Finding, HullboxError
from designer.text.spelling import slug
from designer.text.words import quoted

_SUFFIXES_WITH_REFERENCES = (".yaml", ".yml", ".json")
_NAMES_A_CLASS = ("design", "ships")  # keys under which a file may be named without its suffix

_Steps = tuple[str | int, ...]


def with_safe_names(
    files: Sequence[tuple[str, bytes]],
) -> tuple[list[tuple[Path, bytes]], list[Finding]]:
    """Files that came together at their safe paths, and a warning for each that is renamed."""
    renamed = {}
    for name, _ in files:
        path = safe_path(name)
        if path != Path(name.replace("\\", "/").lstrip("/")):
            renamed[posixpath.normpath(name)] = path
    safe_files = []
    for name, data in files:
        if renamed and name.lower().endswith(_SUFFIXES_WITH_REFERENCES):
            data = _with_references_followed(name, data, renamed)
        safe_files.append((safe_path(name), data))
    return safe_files, [_warning(name, path) for name, path in renamed.items()]


def _warning(name: str, path: Path) -> Finding:
    message = f"{quoted(name)} is now {quoted(path.as_posix())}, which every system can hold."
    return Finding("renamed-file", message, severity="warning")


def _with_references_followed(name: str, data: bytes, renamed: Container[str]) -> bytes:
    """A file that cannot be edited stays as it came."""
    folder = posixpath.dirname(name)
    safe_folder = f"/{safe_path(name).parent.as_posix()}"
    try:
        document = Document.of(Path(name), decode(data, name))
        for steps, reference in list(_texts(document.tree, ())):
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
    """In a file with designs of its own, a bare word may be the name of one of those."""
    keys = [step for step in steps if isinstance(step, str)]
    designs = (each for each in as_list(file.get("designs")) if isinstance(each, Map))
    own = {slug(str(each.get("name"))) for each in designs}
    return keys[-1] in _NAMES_A_CLASS and slug(word) not in own


def _texts(node: object, steps: _Steps) -> Iterator[tuple[_Steps, str]]:
    if isinstance(node, dict):
        for key, child in node.items():
            yield from _texts(child, (*steps, key))
    elif isinstance(node, list):
        for index, child in enumerate(node):
            yield from _texts(child, (*steps, index))
    elif isinstance(node, str):
        yield steps, node
