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
_NOT_CARRIED = ("extends", "kind", "format", *CONDITIONS)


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
    """A game's own factions, editions or rule packs, by name."""
    return {path.stem: path for path in sorted((game_folder / FOLDERS[role]).glob("*.yaml"))}


@cache
def shipped_layer(path: Path) -> Layer:
    """A rules file that comes with a game, and so never changes while Hullbox runs."""
    node = parse(decode(read_bytes(path), str(path)).text, str(path))
    if not isinstance(node, Map):
        raise input_error("bad-file", "this is not a rules file.", Place(str(path)))
    return Layer(node, shipped=True)


def carried(layer: Layer) -> dict[str, Any]:
    """What a copy of a rules file takes with it: neither its links, nor an event's conditions."""
    data = {key: v for key, v in carried_game(layer).items() if slug(key) not in _NOT_CARRIED}
    if not _is_a_word(layer.node.get("game")):  # but a game file's path, or the game itself
        del data[layer.node.written["game"]]
    return data if layer.node.get("name") else {"name": layer.name} | data


def _is_a_word(game: object) -> bool:
    return game is None or (isinstance(game, str) and not is_a_path(game))


def is_a_path(reference: str) -> bool:
    """Whether a file's `game` names a game file, and not a game."""
    return "/" in reference or reference.lower().endswith((".yaml", ".yml", ".json"))


def carried_game(layer: Layer) -> dict[str, Any]:
    """A whole copy of a game file, to be written inside another file."""
    data: dict[str, Any] = plain(layer.node)
    if isinstance(family := layer.node.get("silhouette"), str) and slug(family) not in families():
        del data[layer.node.written["silhouette"]]  # a path; each design gets the family itself
    return data
