"""How often weapons can fire, in words and as JSON data."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from designer.analysis.rates_of_fire import Kind, RateOfFire
from designer.rules.systems import name_and_number
from designer.text.words import plural


class KindWords(NamedTuple):
    """What a kind of weapon is called: over a column, and over its own graph."""

    heading: str
    title: str


KIND_WORDS: dict[Kind, KindWords] = {
    "guns": KindWords("Guns", "Guns: mean damage each turn"),
    "reloading": KindWords("Reloading", "Weapons that reload: mean damage of one volley"),
    "limited": KindWords("Limited", "One-shot and limited weapons: mean damage of one volley"),
    "craft": KindWords("Craft", "Craft: mean damage of one attack"),
}


def describe_rate(rate: RateOfFire) -> str:
    """Return how often a weapon fires, such as `4 shots, every 2 turns`."""
    words = []
    if rate.shots is not None:
        words.append(plural(rate.shots, "attack" if rate.kind == "craft" else "shot"))
    if rate.fires_every is None:
        words.append("needs power to recharge")
    elif rate.fires_every > 1:
        words.append(f"every {rate.fires_every} turns")
    return ", ".join(words) or "every turn"


def rate_notes(name: str, rates: Sequence[RateOfFire]) -> list[str]:
    """Return a sentence on those of a ship's weapons that are not plain guns, if it has any."""
    counts: Counter[tuple[str, str]] = Counter()
    for rate in rates:
        if rate.kind != "guns":
            weapon, _ = name_and_number(rate.weapon.key)
            counts[weapon, describe_rate(rate)] += 1
    phrases = []
    for (weapon, how_often), count in counts.items():
        is_one = count == 1
        phrases.append(
            f"{weapon} ({how_often})" if is_one else f"{count}x {weapon} (each: {how_often})"
        )
    return [f"{name} has {'; '.join(phrases)}."] if phrases else []


def rate_data(rate: RateOfFire) -> dict[str, Any]:
    """Return a weapon's rate of fire as JSON data."""
    return {
        "key": rate.weapon.key,
        "kind": rate.kind,
        "shots": rate.shots,
        "fires_every": rate.fires_every,
    }
