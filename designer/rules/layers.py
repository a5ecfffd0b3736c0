"""One rules file, and those that ship with a game."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from designer.files.disk import read_bytes
from designer.files.parsing import parse
from designer.files.shipped import families
from designer.files.source import decode
from designer.files.tree import Map, plain
from designer.findings import Place, input_error
from designer.text.spelling import slug

Role = Literal["faction", "edition", "rule pack"]
FOLDERS: dict[Role, str] = {"faction": "factions", "edition": "editions", "rule pack": "packs"}
CONDITIONS = ("limit", "currency", "editions", "factions", "most", "grant", "stock", "strict")
_NOT_EMBEDDED = ("extends", "kind", "format", *CONDITIONS)


@dataclass(frozen=True, eq=False)
class Layer:
    """One rules file, read but not yet merged."""

    node: Map
    shipped: bool = False

    @property
    def name(self) -> str:
        """Its name, or else that of its file."""
        file = self.node.place.file.replace("\\", "/").rpartition("/")[2]
        return str(self.node.get("name") or file)

    @property
    def title(self) -> str:
        """Its name and version."""
        version = f" v{self.node['version']}" if self.node.get("version") else ""
        return " ".join(f"{self.name}{version}".split())


@cache
def shipped_files(game_folder: Path, role: Role) -> dict[str, Path]:
    """Return a game's own factions, editions or rule packs, by name."""
    return {path.stem: path for path in sorted((game_folder / FOLDERS[role]).glob("*.yaml"))}


@cache
def shipped_layer(path: Path) -> Layer:
    """Read a rules file that comes with a game. It is cached, since it never changes."""
    node = parse(decode(read_bytes(path), str(path)).text, str(path))
    if not isinstance(node, Map):
        raise input_error("bad-file", "this is not a rules file.", Place(str(path)))
    return Layer(node, shipped=True)


def embeddable_rules(layer: Layer) -> dict[str, Any]:
    """Return a rules file as data to embed in another file, less links and event conditions."""
    data = embeddable_game(layer)
    data = {key: value for key, value in data.items() if slug(key) not in _NOT_EMBEDDED}
    game = layer.node.get("game")
    if game is not None and (not isinstance(game, str) or is_a_path(game)):
        del data[layer.node.written["game"]]  # a game file's path, or the game itself
    return data if layer.node.get("name") else {"name": layer.name} | data


def is_a_path(reference: str) -> bool:
    """Return whether a file's `game` names a game file, and not a game."""
    return "/" in reference or reference.lower().endswith((".yaml", ".yml", ".json"))


def embeddable_game(layer: Layer) -> dict[str, Any]:
    """Return a whole game file as data to embed in another file."""
    data: dict[str, Any] = plain(layer.node)
    family = layer.node.get("silhouette")
    if isinstance(family, str) and slug(family) not in families():
        del data[layer.node.written["silhouette"]]  # a path; each design gets the family itself
    return data
