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
ENGLISH = "english"
SAMPLE = "sample "  # starts a reference to a sample design, which no file can then take over


@cache
def samples(game: str) -> Mapping[str, Path]:
    """Return a game's sample designs, by name. Each fleet has a folder of them beside its file."""
    if game in sample_games():  # its designs suit that game file, and no other of that name
        return {}
    return {path.stem: path for path in sorted((FLEETS / game).glob("*/*.yaml"))}


def sample_called(reference: str, game: str) -> Path | None:
    """Return the sample design that a reference names, as `equinox` or as `sample equinox`."""
    return samples(game).get(slug(reference).removeprefix(f"{slug(SAMPLE)}-"))


@cache
def templates(folder: str) -> Mapping[str, Path]:
    """Return the templates in one folder, by name."""
    return {path.stem: path for path in sorted((TEMPLATES / folder).glob("*.yaml"))}


def word_sets() -> list[str]:
    """Return the names that stand for shipped words. English needs no file."""
    return [ENGLISH, *templates("words")]


def families() -> Mapping[str, Path]:
    """Return the families of hulls, by name."""
    return templates("silhouettes")


def sample_fleets(game: str = "*") -> dict[str, Path]:
    """Return a game's sample fleets, or every game's, by name."""
    paths = sorted(FLEETS.glob(f"{game}/*.yaml"))
    return {path.stem: path for path in paths if path.with_suffix("").is_dir()}


def sample_games() -> Mapping[str, Path]:
    """Return the sample game files, the smallest first. Each has its own name as its folder's."""
    paths = (folder / f"{folder.name}.yaml" for folder in FLEETS.iterdir())
    by_size = sorted(filter(Path.is_file, paths), key=lambda path: path.stat().st_size)
    return {path.stem: path for path in by_size}


def is_shipped(path: Path) -> bool:
    """Return whether this path lies among the templates or the samples."""
    normalised = Path(os.path.normpath(path))
    return normalised.is_relative_to(TEMPLATES) or normalised.is_relative_to(FLEETS)


def is_installed(path: Path) -> bool:
    """Return whether this path lies in the package, the templates or the samples."""
    return path.is_relative_to(PACKAGE) or is_shipped(path)
