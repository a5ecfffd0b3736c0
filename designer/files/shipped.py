"""Where the templates and sample fleets are: inside the wheel, or at the top of a checkout."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from designer.text.spelling import slug

PACKAGE = Path(__file__).parent.parent
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _HOME / "templates"
FLEETS = _HOME / "fleets"
SAMPLE = "sample "  # starts a reference to a sample design, which no file can then take over


@cache
def samples(game: str) -> Mapping[str, Path]:
    """A game's sample designs, by name. Each fleet has a folder of them beside its file."""
    if game in sample_games():  # whose designs belong to that file, and to no other of its word
        return {}
    return {path.stem: path for path in sorted((FLEETS / game).glob("*/*.yaml"))}


def sample_called(reference: str, game: str) -> Path | None:
    """The sample design that a reference names, as `equinox` or as `sample equinox`."""
    return samples(game).get(slug(reference).removeprefix(f"{slug(SAMPLE)}-"))


@cache
def templates(folder: str) -> Mapping[str, Path]:
    """The templates in one folder, by name."""
    return {path.stem: path for path in sorted((TEMPLATES / folder).glob("*.yaml"))}


def families() -> Mapping[str, Path]:
    """The families of hulls, by name."""
    return templates("silhouettes")


def sample_fleets(game: str = "*") -> dict[str, Path]:
    """A game's sample fleets, or every game's, by name."""
    paths = sorted(FLEETS.glob(f"{game}/*.yaml"))
    return {path.stem: path for path in paths if path.with_suffix("").is_dir()}


def sample_games() -> Mapping[str, Path]:
    """The sample game files, the smallest first. Each has its own name as its folder's."""
    paths = (folder / f"{folder.name}.yaml" for folder in FLEETS.iterdir())
    found = sorted(filter(Path.is_file, paths), key=lambda path: path.stat().st_size)
    return {path.stem: path for path in found}


def is_shipped(path: Path) -> bool:
    """Whether this path lies among the templates or the samples."""
    tidy = Path(os.path.normpath(path))
    return tidy.is_relative_to(TEMPLATES) or tidy.is_relative_to(FLEETS)


def is_installed(path: Path) -> bool:
    """Whether this is one of Hullbox's own files, as Hullbox itself would name it."""
    return path.is_relative_to(PACKAGE) or is_shipped(path)
