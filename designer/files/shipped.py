"""Where the templates and sample fleets are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _HOME / "templates"
FLEETS = _HOME / "fleets"


def samples(game: str) -> dict[str, Path]:
    """A game's sample designs, by name. Each fleet has a folder of them beside its file."""
    return {path.stem: path for path in sorted((FLEETS / game).glob("*/*.yaml"))}


def sample_fleets(game: str = "*") -> dict[str, Path]:
    paths = sorted(FLEETS.glob(f"{game}/*.yaml"))
    return {path.stem: path for path in paths if path.with_suffix("").is_dir()}
