"""A weapon's line of Drake notation, and the line of its mounts."""

import re
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from designer.arithmetic import ceil_div
from designer.games.posts import is_sentence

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
_MOUNTS_LABEL = re.compile(r"\b(?:(?:firing )?arcs?|mounts?|banks?)\s*:\s*", re.IGNORECASE)
_NAME_LABEL = re.compile(r"^(?:weapon|name|type)(?: name)?\s*:\s*", re.IGNORECASE)
_WORD_START = re.compile(r"(?<=[\s,;\]])\S|\[")
_NAMED_FIGURE = re.compile(
    r"(?<![\w/-])(?<!based )(rof|imp|pen|dmg)\s*[:=]?\s*(\d{1,2})\b(?!\s*[/+])", re.IGNORECASE
)
_TABLE_CELLS = re.compile(r"\s\d+[\s|]+\d+\b")
_MOST_MOUNTS = 100


class Weapon(NamedTuple):
    """A battery's keys so far, and its traits as the post writes them."""

    keys: dict[str, Any]
    traits: str
    mounts: list[str]


def weapon_in(text: str) -> Weapon | None:
    """The weapon that a line describes, if it describes one."""
    text = _BANDS.sub(r"\1/\2/\3", _NAME_LABEL.sub("", _LETTER.sub("", text)))
    fields = list(_FIGURES.finditer(text))
    lone_range = _ONE_RANGE.search(text)
    roll = _ROLL.search(text)
    groups = [re.findall(r"\d+\+?", each[0]) for each in fields]
    ranges = [lone_range[1]] if lone_range else _ranges(groups)
    others = [each for each in groups if each is not ranges]
    # More groups than that are the figures of several weapons, which cannot be told apart.
    if not ranges or not (roll or others) or len(others) > 1:
        return None

    named_figures = list(_NAMED_FIGURE.finditer(text))
    spans = sorted(each.span() for each in (*fields, *named_figures, lone_range, roll) if each)
    name = _LABELS.sub("", text[: spans[0][0]]).strip(" ,;:-[(")
    if is_sentence(name) or _TABLE_CELLS.search(name):
        return None
    keys = {"name": name, "range": ranges[-1], "acc": roll[0] if roll else ""}
    keys |= _figures(others[0] if others else ["1", "1", "1"])
    for figure in named_figures:
        keys[figure[1].lower().replace("pen", "imp")] = figure[2]

    between = [text[end:start] for (_, end), (start, _) in pairwise(spans)]
    last_traits, mounts = _with_mounts_apart(text[max(end for _, end in spans) :])
    traits = _LABELS.sub("", ",".join([*between, last_traits]))
    counted = re.fullmatch(r"(\d{1,2})\s?[x×]\s+(.+)", name)
    if counted and len(mounts) == 1:
        keys["name"] = counted[2]
        mounts *= int(counted[1])
    order = "name", "range", "rof", "acc", "imp", "dmg"
    return Weapon({key: keys[key] for key in order if keys.get(key)}, traits, mounts)


def _figures(group: list[str]) -> dict[str, str]:
    """ROF, IMP and DMG, and the roll to hit if it stands among them."""
    rolls = [each for each in group if "+" in each]
    plain = [each for each in group if "+" not in each]
    if len(plain) == 4:  # ROF, ACC, IMP and DMG, with the plus left off
        rolls = [f"{plain.pop(1)}+"]
    figures = dict(zip(("rof", "imp", "dmg"), plain, strict=False))
    if rolls:
        figures["acc"] = rolls[0]
    return figures


def _with_mounts_apart(text: str) -> tuple[str, list[str]]:
    """The end of a weapon's line, as its traits and any mounts that follow them."""
    text = re.sub(r"(?<![\]A-L]) [x×](\d{1,2}) (?=\[)", r" \1x", text)  # a count before its mount
    for start in _WORD_START.finditer(text):
        mounts = mounts_in(text[start.start() :])
        if mounts:
            return text[: start.start()], mounts
    return text, []


def _ranges(groups: list[list[str]]) -> list[str] | None:
    """Of three numbers and three more, the ranges are those that make three even bands."""

    def is_banded(group: list[str]) -> bool:
        return [ceil_div(int(group[-1]) * band, 3) for band in (1, 2, 3)] == list(map(int, group))

    threes = [each for each in groups if len(each) == 3 and "+" not in "".join(each)]
    return max(threes, key=lambda each: (is_banded(each), int(each[-1]) % 3 == 0), default=None)


def mounts_in(text: str) -> list[str]:
    """The arcs of each mount on a line such as `[AB] [AB]` or `ACE, BDF`; or none."""
    text = re.sub(r"^\((.*)\)$", r"\1", _MOUNTS_LABEL.sub("", text))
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
