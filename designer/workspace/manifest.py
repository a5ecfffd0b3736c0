"""The hidden list, in an output folder, of the files that Hullbox wrote there.

The list may be published with a site, so an input is recorded only as a key: a digest of its path
from the folder. It may also have been damaged or written by hand, so nothing in it is trusted.
"""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from itertools import chain
from pathlib import Path
from typing import Any

from designer.files.disk import read_bytes
from designer.files.output import Output, Recipe
from designer.findings import HullboxError

MANIFEST_NAME = ".hullbox-export.json"

_FORMAT = 1
_MAX_BYTES = 50_000_000  # enough for 200,000 files


@dataclass(frozen=True)
class ManifestEntry:
    """The digest of a file as it was written, the kind of export, and the keys of its inputs."""

    digest: str
    kind: str
    inputs: list[str]
    recipe: Recipe | None = None


@dataclass
class Manifest:
    """What exports have written to a folder. `files` is keyed by path within the folder.

    `folders` holds, for an input's key, the keys of the folders through which it has been given.
    That is how a folder's next export knows the files of an input that has since been deleted.
    """

    files: dict[str, ManifestEntry] = field(default_factory=dict)
    folders: dict[str, list[str]] = field(default_factory=dict)
    was_damaged: bool = False

    def files_made_from(self, kind: str, keys: set[str]) -> list[str]:
        """Return the names of this kind's files that came only from these inputs and folders."""
        covered = set(keys)
        for key, folders in self.folders.items():
            if keys.intersection(folders):
                covered.add(key)
        return [
            name
            for name, entry in self.files.items()
            if entry.kind == kind and covered.issuperset(entry.inputs)
        ]

    def add_folder(self, folder: str, inputs: Iterable[str]) -> None:
        """Record that these inputs were found in a folder. All are given by their keys."""
        for key in inputs:
            self.folders[key] = sorted({*self.folders.get(key, ()), folder})

    def encode(self) -> bytes:
        """Return the bytes of the manifest's file."""
        in_use = set(chain.from_iterable(entry.inputs for entry in self.files.values()))
        data = {
            "format": _FORMAT,
            "files": {name: _entry_as_data(entry) for name, entry in self.files.items()},
            "folders": {key: folders for key, folders in self.folders.items() if key in in_use},
        }
        return json.dumps(data, sort_keys=True).encode() + b"\n"


class EarlierCards:
    """The cards that earlier exports wrote to a folder, by the fingerprints of their inputs."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._entries: dict[tuple[str, int], tuple[str, ManifestEntry]] = {}
        for name, entry in read_manifest(folder).files.items():
            if entry.recipe:
                self._entries[entry.recipe.fingerprint, entry.recipe.page] = name, entry

    def find(self, fingerprint: str) -> list[Output]:
        """Return all of a ship's cards, or none if any has been changed or removed since."""
        cards: list[Output] = []
        while (fingerprint, len(cards)) in self._entries:
            name, entry = self._entries[fingerprint, len(cards)]
            try:
                data = read_bytes(self._folder / name, _MAX_BYTES)
            except HullboxError:
                return []
            if digest_of(data) != entry.digest:
                return []
            cards.append(Output(name, data, recipe=entry.recipe))
            if entry.recipe and entry.recipe.pages == len(cards):
                return cards
        return []


def read_manifest(folder: Path) -> Manifest:
    """Read a folder's manifest, dropping any entry that is not a plain file inside it."""
    path = folder / MANIFEST_NAME
    if not os.path.lexists(path):
        return Manifest()
    try:
        manifest = _parse_manifest(json.loads(read_bytes(path, _MAX_BYTES)))
    except (HullboxError, ValueError, RecursionError):
        return Manifest(was_damaged=True)
    root = os.path.realpath(folder)
    manifest.files = {
        name: entry for name, entry in manifest.files.items() if _is_file_inside(root, name)
    }
    return manifest


def input_key(path_from_folder: str) -> str:
    """Return the key that stands for an input in the manifest."""
    return sha256(os.fsencode(path_from_folder)).hexdigest()[:16]


def digest_of(data: bytes) -> str:
    """Return the digest that shows whether a file has changed."""
    return sha256(data).hexdigest()


def digest_on_disk(path: Path) -> str | None:
    """Return the digest of a file's bytes, or None if it cannot be read."""
    try:
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _parse_manifest(data: object) -> Manifest:
    """Build a manifest from JSON data. Raises ValueError if the data has the wrong shape."""
    top = _require_type(data, dict)
    if top.get("format") != _FORMAT:
        raise ValueError("unknown format")
    manifest = Manifest()
    for name, value in _require_type(top.get("files"), dict).items():
        entry = _require_type(value, dict)
        digest = _require_type(entry.get("digest"), str)
        manifest.files[name] = ManifestEntry(
            digest=digest,
            kind=_require_type(entry.get("kind"), str),
            inputs=_require_strings(entry.get("inputs")),
            recipe=_parse_recipe(entry.get("recipe"), digest),
        )
    for key, folders in _require_type(top.get("folders"), dict).items():
        manifest.folders[key] = _require_strings(folders)
    return manifest


def _entry_as_data(entry: ManifestEntry) -> dict[str, object]:
    recipe = entry.recipe and [*entry.recipe, _checksum(entry.recipe, entry.digest)]
    return vars(entry) | {"recipe": recipe}


def _parse_recipe(value: object, digest: str) -> Recipe | None:
    """Return an entry's recipe, or None if it has none or has been edited."""
    match value:
        case [str(fingerprint), int(page), int(pages), str(omissions), checksum]:
            recipe = Recipe(fingerprint, page, pages, omissions)
            if checksum == _checksum(recipe, digest):
                return recipe
    return None


def _checksum(recipe: Recipe, digest: str) -> str:
    """Tie a recipe to its file, since a wrong one would silently give a ship the wrong card."""
    return digest_of(json.dumps([*recipe, digest]).encode())[:16]


def _require_strings(value: object) -> list[str]:
    return [_require_type(key, str) for key in _require_type(value, list)]


def _require_type(value: object, wanted: type) -> Any:
    if not isinstance(value, wanted):
        raise ValueError(f"expected a {wanted.__name__}")
    return value


def _is_file_inside(root: str, name: str) -> bool:
    """Return whether a name leads to a file under the root, through no link and no `..`."""
    if "/" not in name and os.sep not in name:  # as most are, and resolving a path is slow
        path = os.path.join(root, name)
        return os.path.isfile(path) and not os.path.islink(path) and os.path.dirname(path) == root
    path = os.path.join(root, *name.split("/"))
    return (
        os.path.isfile(path) and os.path.realpath(path) == path and path.startswith(root + os.sep)
    )
