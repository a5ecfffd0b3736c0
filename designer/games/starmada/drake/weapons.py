"""A weapon's line of Drake notation, and the line of its mounts."""

import re
from itertools import groupby
from typing import Any, NamedTuple

from designer.arithmetic import ceil_div

_LETTER = re.compile(
    r"^(?:battery\s+)?(?:\[\s*[A-Za-z]\s*\]|\(?[A-Za-z][):])\s*[:-]?\s*", re.IGNORECASE
)
_BANDS = re.compile(r"\d+\s*-\s*(\d+)\s*/\s*\d+\s*-\s*(\d+)\s*/\s*\d+\s*-\s*(\d+)")
_FIGURES = re.compile(r"\b\d{1,2}\+?(?:\s*/\s*\d{1,2}\+?){2,3}")
_ONE_RANGE = re.compile(r"\b(?:range|rng|r)\s*[:=]?\s*(\d{1,2})\b(?!\s*/)", re.IGNORECASE)
_ROLL = re.compile(r"(?<![\w/])([2-6])\+")
_LABELS = re.compile(
    r"\b(?:range|rng|acc|th|to[- ]hit|rof/\w+/dmg)\b(?![-\s]*[A-Za-z])\s*[:=]?", re.I
)
_MOUNT = r"(?:(\d{1,2})\s*[x×]?\s*)?\[?\s*(\d{0,2})([A-L]{1,12})(\d?)\s*\]?(?:\s*[x×]\s*(\d{1,2}))?"
_TRAILING_MOUNTS = re.compile(r"(?:\s*\[[A-L]{1,12}\d?\])+\s*$")
_MOST_MOUNTS = 100


class Weapon(NamedTuple):
    """A battery's keys so far, and its traits as the post writes them."""

    keys: dict[str, Any]
    traits: str
    mounts: list[str]


def weapon_in(text: str) -> Weapon | None:
    """The weapon that a line describes, if it describes one."""
    trailing = _TRAILING_MOUNTS.search(text)
    text = _BANDS.sub(r"\1/\2/\3", _LETTER.sub("", text[: trailing.start()] if trailing else text))
    fields, lone, roll = list(_FIGURES.finditer(text)), _ONE_RANGE.search(text), _ROLL.search(text)
    groups = [re.findall(r"\d+\+?", each[0]) for each in fields]
    ranges = None if lone else _ranges([each for each in groups if "+" not in "".join(each)])
    if not (lone or ranges) or not (roll or len(groups) > (not lone)):
        return None
    figures = next((each for each in groups if each is not ranges), ["1", "1", "1"])
    rolls = [each for each in figures if "+" in each] or [roll[0] if roll else ""]
    plain = [each for each in figures if "+" not in each]
    if len(plain) == 4:  # ROF, ACC, IMP and DMG, with the plus left off
        rolls = [f"{plain.pop(1)}+"]
    spans = sorted(each.span() for each in (*fields, lone, roll) if each)
    name = _LABELS.sub("", text[: spans[0][0]]).strip(" ,;:-[(")
    keys = {"name": name, "range": lone[1] if lone else (ranges or [""])[-1]}
    keys |= dict(zip(("rof", "imp", "dmg"), plain, strict=False)) | {"acc": rolls[0]}
    between = (
        text[end:start] for (_, end), (start, _) in zip(spans, [*spans[1:], (None, 0)], strict=True)
    )
    traits = _LABELS.sub("", ",".join(between))
    order = "name", "range", "rof", "acc", "imp", "dmg"
    own = {key: keys[key] for key in order if keys.get(key)}
    return Weapon(own, traits, mounts_in(trailing[0].strip()) if trailing else [])


def _ranges(groups: list[list[str]]) -> list[str] | None:
    """Of three numbers and three more, the ranges are those that make three even bands."""

    def is_banded(group: list[str]) -> bool:
        return [ceil_div(int(group[-1]) * band, 3) for band in (1, 2, 3)] == list(map(int, group))

    threes = [each for each in groups if len(each) == 3]
    return max(threes, key=lambda each: (is_banded(each), int(each[-1]) % 3 == 0), default=None)


def mounts_in(text: str) -> list[str]:
    """The arcs of each mount on a line such as `[AB] [AB]` or `ACE, BDF`; or none."""
    text = re.sub(r"^(?:arcs?|mounts?|banks?)\s*:\s*", "", text, flags=re.IGNORECASE)
    if re.sub(rf"{_MOUNT}|[\s,;.]", "", text):
        return []
    return [
        arcs + barrels
        for before, inside, arcs, barrels, after in re.findall(_MOUNT, text)
        for _ in range(int(before or inside or after or 1))
    ]


def banks_of(mounts: list[str]) -> list[str]:
    """Each run of like mounts as one bank."""
    runs = ((arcs, len(list(run))) for arcs, run in groupby(mounts))
    return [f"{min(count, _MOST_MOUNTS) if count > 1 else ''}{arcs}" for arcs, count in runs]
