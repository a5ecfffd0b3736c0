"""Shorten long names, which a report repeats too often to print in full each time."""

from designer.trials.trial import Trial

_NAME_LETTERS = 36


def shortened(text: str, letters: int = _NAME_LETTERS) -> str:
    """Cut the middle out of a long text. Its end is kept, since like names often differ there."""
    if len(text) <= letters:
        return text
    tail = letters // 3
    return f"{text[: letters - tail - 1]}…{text[-tail:]}"


def with_short_names(text: str, trial: Trial) -> str:
    """Shorten the names of a trial's sides and ships, wherever they are in a text."""
    names = [side.name for side in trial.sides]
    names += [ship.name for side in trial.sides for ship in side.ships]
    for name in sorted(names, key=len, reverse=True):  # one name may be part of a longer one
        text = text.replace(name, shortened(name))
    return text
