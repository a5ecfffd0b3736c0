"""The one spelling of a name, however it was typed."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import count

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
    """The one spelling of a name: `Fire Control` and `fire_control` are `fire-control`."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    words = _BREAKS.split(folded.replace("'", "").replace("’", ""))
    return "-".join(SPELLINGS.get(word, word) for word in words if word)


@lru_cache(maxsize=4096)
def key_name(text: str) -> str:
    """A key as models and key paths spell it: `Hull Rows` is `hull_rows`."""
    return slug(text).replace("-", "_")


def free_name(name: str, taken: Container[str]) -> str:
    """The name, or else `Name (2)` and so on. `taken` holds slugs."""
    options = (f"{name} ({n})" if n > 1 else name for n in count(1))
    return next(each for each in options if slug(each) not in taken)
