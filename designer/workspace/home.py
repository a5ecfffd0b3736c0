"""Where Hullbox keeps its own files, out of the player's way."""

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

with suppress(ImportError):  # a browser lacks it, and never comes to use it
    import platformdirs


def data_folder() -> Path:
    """`HULLBOX_HOME`, or else the place that the system gives each user for a program's data."""
    chosen = os.environ.get("HULLBOX_HOME")
    return Path(chosen or platformdirs.user_data_dir("hullbox", appauthor=False)).absolute()


def cache_folder() -> Path:
    """Where things are kept that can be fetched again. It may not exist yet."""
    return Path(platformdirs.user_cache_dir("hullbox", appauthor=False))


def history_folder() -> Path:
    """The folder for the history, the lock and the journal. It may not exist yet.

    A user with no home to write in, as on some servers, gets one among the temporary files.
    """
    usual = data_folder() / "history"
    nearest = next(each for each in (usual, *usual.parents) if os.path.exists(each))
    if os.path.isdir(nearest) and os.access(nearest, os.W_OK):
        return usual
    spare = Path(tempfile.gettempdir()) / f"hullbox-history-{_user()}"
    return spare if _is_private(spare) else usual


def _user() -> int:
    return os.getuid() if hasattr(os, "getuid") else 0  # on Windows, each user has their own


def _is_private(folder: Path) -> bool:
    """Whether it is, or can be made, this user's alone. A journal there says what to write."""
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
    except OSError:
        return False
    return stat.S_ISDIR(status.st_mode) and status.st_uid == _user()
