"""Where Hullbox keeps its own files, out of the player's way."""

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

with suppress(ImportError):  # a browser lacks it, and never calls these functions
    import platformdirs


def data_folder() -> Path:
    """Return `HULLBOX_HOME`, or else the system's per-user folder for a program's data."""
    chosen = os.environ.get("HULLBOX_HOME")
    return Path(chosen or platformdirs.user_data_dir("hullbox", appauthor=False)).absolute()


def cache_folder() -> Path:
    """Return the folder for files that can be downloaded again. It may not exist yet."""
    return Path(platformdirs.user_cache_dir("hullbox", appauthor=False))


def history_folder() -> Path:
    """Return the folder for the history, the lock and the journal. It may not exist yet.

    A user with no home to write in, as on some servers, gets one among the temporary files.
    """
    usual = data_folder() / "history"
    nearest_existing = next(filter(os.path.exists, (usual, *usual.parents)))
    if os.path.isdir(nearest_existing) and os.access(nearest_existing, os.W_OK):
        return usual
    fallback = Path(tempfile.gettempdir()) / f"hullbox-history-{_user_id()}"
    return fallback if _is_private(fallback) else usual


def _user_id() -> int:
    return os.getuid() if hasattr(os, "getuid") else 0  # Windows has a temp folder per user


def _is_private(folder: Path) -> bool:
    """Create the folder if need be, and return whether this user owns it.

    Anyone who could plant a journal there could make Hullbox write any of this user's files.
    """
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
    except OSError:
        return False
    return stat.S_ISDIR(status.st_mode) and status.st_uid == _user_id()
