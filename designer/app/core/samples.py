"""The sample fleets and designs that come with Hullbox, described as the folder's files are."""

from functools import cache
from pathlib import Path

from designer import games
from designer.app.core.file_index import FileInfo, describe_file
from designer.files import shipped
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace


def samples(kind: str, game: str = "") -> list[FileInfo]:
    """Return the samples of a kind, `fleet` or `design`, for one game or all. None has `uses`."""
    return [info for info in _all_samples(kind) if game in ("", info.game)]


def sample_reference(file: Path | str) -> str:
    """Return the text by which a player's file refers to a sample design."""
    return shipped.SAMPLE + Path(file).stem


@cache  # this takes 15 ms, and the home screen needs it for each letter of a search
def _all_samples(kind: str) -> list[FileInfo]:
    paths: list[Path] = []
    if kind == "design":
        for game in games.names():
            paths += shipped.samples(game).values()
    else:
        paths += shipped.sample_fleets().values()
    workspace = Workspace(MemoryStore({}))
    found = [describe_file(path, workspace, with_uses=False) for path in paths]
    ranks = {game: rank for rank, game in enumerate(games.names())}
    return sorted(found, key=lambda info: ranks.get(info.game, len(ranks)))
