"""Names for the files that Hullbox makes or takes in."""

import re
import unicodedata
from pathlib import Path

_WINDOWS_DEVICE = re.compile(r"con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)
_BARRED_ON_WINDOWS = '<>:"|?*'
_NAME_BYTES = 240  # of the 255 that most disks allow, to leave room for a number


def safe_path(name: str) -> Path:
    """Return an untrusted path as a relative one that is valid everywhere, and is not hidden."""
    parts = [_safe_part(part) for part in re.split(r"[/\\]", name)]
    if not any(parts):
        return Path("unnamed")
    return Path(*parts)


def _safe_part(part: str) -> str:
    letters = [c for c in part if c.isprintable() and c not in _BARRED_ON_WINDOWS]
    # The end is kept, since it has the suffix. Dots go last, as the other steps can expose them.
    shortened = "".join(letters).encode()[-_NAME_BYTES:].decode(errors="ignore")
    trimmed = shortened.strip(". ")
    stem, dot, suffixes = trimmed.partition(".")
    if _WINDOWS_DEVICE.fullmatch(stem.rstrip()):  # Windows reserves these with any suffix
        return f"{stem.rstrip()}-file{dot}{suffixes}"
    return trimmed


class FileNames:
    """Turns any names into file names that are safe on every system and never collide."""

    def __init__(self, *taken: str) -> None:
        self._uses = dict.fromkeys(taken, 1)

    def claim(self, name: str) -> str:
        """Return a stem for this name that has not been given out before."""
        letters = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
        kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in letters)
        shortened = "-".join(kept.split()).encode()[:120].decode(errors="ignore")
        stem = shortened.rstrip("-") or "ship"
        if _WINDOWS_DEVICE.fullmatch(stem):
            stem += "-ship"
        free = stem
        while free in self._uses:
            self._uses[stem] += 1
            free = f"{stem}-{self._uses[stem]}"
        self._uses[free] = 1
        return free
