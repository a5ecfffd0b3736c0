"""Normalises names, so that they match however they were typed."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache

_BREAKS = re.compile(r"[\s_\-‐‑–—−]+")
SPELLINGS = {
    "armor": "armour",
    "armored": "armoured",
    "color": "colour",
    "colors": "colours",
    "defense": "defence",
    "draft": "draught",
    "ionised": "ionized",
    "maneuver": "manoeuvre",
    "vapor": "vapour",
}


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Normalise a name: `Fire Control` and `fire_control` both give `fire-control`."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    words = _BREAKS.split(folded.replace("'", "").replace("’", ""))
    return "-".join(SPELLINGS.get(word, word) for word in words if word)


@lru_cache(maxsize=4096)
def key_name(text: str) -> str:
    """Return a key as models and key paths spell it: `Hull Rows` is `hull_rows`."""
    return slug(text).replace("-", "_")


def free_name(name: str, taken: Container[str]) -> str:
    """Return the name or, if its slug is in `taken`, the first free one of `Name (2)` and so on."""
    candidate, number = name, 1
    while slug(candidate) in taken:
        number += 1
        candidate = f"{name} ({number})"
    return candidate
