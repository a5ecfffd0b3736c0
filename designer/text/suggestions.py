"""What to offer a player who has mistyped a name."""

import difflib
from collections.abc import Iterable

from designer.text.spelling import slug
from designer.text.words import join_words


def nearest(word: str, choices: Iterable[str], likeness: float = 0) -> str | None:
    """Return the choice that `word` is most likely a typo for, and at least `likeness` alike."""
    by_slug = {slug(choice): choice for choice in choices}
    wanted = slug(word[:80])
    close = difflib.get_close_matches(wanted, by_slug, n=1, cutoff=likeness or 0.65)
    if not (close or likeness):
        close = [name for name in by_slug if len(wanted) > 2 and wanted in name]
    return by_slug[close[0]] if close else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that offers the nearest choice, or else lists them."""
    word, choices = str(word), list(dict.fromkeys(choices))
    near = nearest(word, choices)
    if near:
        return f'Did you mean "{near}"?'
    if len(choices) > 24:
        return f"Choose from {', '.join(choices[:24])} and {len(choices) - 24} more."
    return f"Choose from {join_words(choices)}." if choices else "There is none to choose from."
