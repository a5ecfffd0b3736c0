"""Parse a weapon's line of Drake notation, and the line of its mounts."""

import re
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from designer.arithmetic import ceil_div
from designer.formats.posts.titles import is_sentence

_BATTERY_LETTER = re.compile(
    r"^(?:battery\s+)?(?:\[\s*[A-Za-z]\s*\]|\(?[A-Za-z][):])\s*[:-]?\s*", re.IGNORECASE
)
_RANGE_BANDS = re.compile(r"\d+\s*-\s*(\d+)\s*/\s*\d+\s*-\s*(\d+)\s*/\s*\d+\s*-\s*(\d+)")
_NUMBER_GROUP = re.compile(r"\b\d{1,2}\+?(?:\s*/\s*\d{1,2}\+?){2,3}")  # 3/6/9, or 1/4+/1/2
_SINGLE_RANGE = re.compile(r"\b(?:range|rng|r)\s*[:=]?\s*(\d{1,2})\b(?!\s*/)", re.IGNORECASE)
_TO_HIT = re.compile(r"(?<![\w/])([2-6])\+")
_STAT_LABEL = re.compile(
    r"\b(?:range|rng|acc|th|to[- ]hit|rof/\w+/dmg)\b(?![-\s]*[A-Za-z])\s*[:=]?", re.I
)
_MOUNT = r"(?:(\d{1,2})\s*[x×]?\s*)?\[?\s*(\d{0,2})([A-L]{1,12})(\d?)\s*\]?(?:\s*[x×]\s*(\d{1,2}))?"
_MOUNTS_LABEL = re.compile(r"\b(?:(?:firing )?arcs?|mounts?|banks?)\s*:\s*", re.IGNORECASE)
_NAME_LABEL = re.compile(r"^(?:weapon|name|type)(?: name)?\s*:\s*", re.IGNORECASE)
_WORD_START = re.compile(r"(?<=[\s,;\]])\S|\[")
_NAMED_STAT = re.compile(
    r"(?<![\w/-])(?<!based )(rof|imp|pen|dmg)\s*[:=]?\s*(\d{1,2})\b(?!\s*[/+])", re.IGNORECASE
)
_TABLE_CELLS = re.compile(r"\s\d+[\s|]+\d+\b")
_KEY_ORDER = ("name", "range", "rof", "acc", "imp", "dmg")
_MAX_MOUNTS = 100


class Weapon(NamedTuple):
    """A battery's keys so far, its traits as the post writes them, and the arcs of each mount."""

    keys: dict[str, Any]
    traits: str
    mounts: list[str]


def parse_weapon(text: str) -> Weapon | None:
    """Return the weapon that a line describes, or None if it describes none."""
    text = _NAME_LABEL.sub("", _BATTERY_LETTER.sub("", text))
    text = _RANGE_BANDS.sub(r"\1/\2/\3", text)
    group_matches = list(_NUMBER_GROUP.finditer(text))
    single_range = _SINGLE_RANGE.search(text)
    to_hit = _TO_HIT.search(text)
    groups = [re.findall(r"\d+\+?", match[0]) for match in group_matches]
    ranges = [single_range[1]] if single_range else _pick_ranges(groups)
    stat_groups = [group for group in groups if group is not ranges]
    # More groups than one are the stats of several weapons, which cannot be told apart.
    if not ranges or not (to_hit or stat_groups) or len(stat_groups) > 1:
        return None

    named_stats = list(_NAMED_STAT.finditer(text))
    matches = [*group_matches, *named_stats, single_range, to_hit]
    spans = sorted(match.span() for match in matches if match)
    name = _STAT_LABEL.sub("", text[: spans[0][0]]).strip(" ,;:-[(")
    if is_sentence(name) or _TABLE_CELLS.search(name):
        return None
    keys = {"name": name, "range": ranges[-1], "acc": to_hit[0] if to_hit else ""}
    keys |= _parse_stats(stat_groups[0] if stat_groups else ["1", "1", "1"])
    for stat in named_stats:
        keys[stat[1].lower().replace("pen", "imp")] = stat[2]

    between_stats = [text[end:start] for (_, end), (start, _) in pairwise(spans)]
    last_traits, mounts = _split_traits_and_mounts(text[max(end for _, end in spans) :])
    traits = _STAT_LABEL.sub("", ",".join([*between_stats, last_traits]))
    counted = re.fullmatch(r"(\d{1,2})\s?[x×]\s+(.+)", name)
    if counted and len(mounts) == 1:
        keys["name"] = counted[2]
        mounts *= int(counted[1])
    return Weapon({key: keys[key] for key in _KEY_ORDER if keys.get(key)}, traits, mounts)


def _parse_stats(group: list[str]) -> dict[str, str]:
    """Return ROF, IMP and DMG from a group of numbers, and the roll to hit if it is among them."""
    rolls = [number for number in group if "+" in number]
    others = [number for number in group if "+" not in number]
    if len(others) == 4:  # ROF, ACC, IMP and DMG, with the plus left off
        rolls = [f"{others.pop(1)}+"]
    stats = dict(zip(("rof", "imp", "dmg"), others, strict=False))
    if rolls:
        stats["acc"] = rolls[0]
    return stats


def _split_traits_and_mounts(text: str) -> tuple[str, list[str]]:
    """Split the end of a weapon's line into its traits, and any mounts that follow them."""
    text = re.sub(r"(?<![\]A-L]) [x×](\d{1,2}) (?=\[)", r" \1x", text)  # a count before its mount
    for word in _WORD_START.finditer(text):
        mounts = parse_mounts(text[word.start() :])
        if mounts:
            return text[: word.start()], mounts
    return text, []


def _pick_ranges(groups: list[list[str]]) -> list[str] | None:
    """Return the group of three numbers that looks most like three even range bands."""

    def likeness(group: list[str]) -> tuple[bool, bool]:
        longest = int(group[-1])
        bands = [ceil_div(longest * band, 3) for band in (1, 2, 3)]
        return bands == list(map(int, group)), longest % 3 == 0

    triples = [group for group in groups if len(group) == 3 and "+" not in "".join(group)]
    return max(triples, key=likeness, default=None)


def parse_mounts(text: str) -> list[str]:
    """Return the arcs of each mount in `[AB] [AB]` or `ACE, BDF`. Other text gives none."""
    text = re.sub(r"^\((.*)\)$", r"\1", _MOUNTS_LABEL.sub("", text))
    if re.sub(rf"{_MOUNT}|[\s,;.]", "", text):
        return []
    mounts = []
    for count_before, count_inside, arcs, barrels, count_after in re.findall(_MOUNT, text):
        mounts += [arcs + barrels] * int(count_before or count_inside or count_after or 1)
    return mounts


def group_into_banks(mounts: list[str]) -> list[str]:
    """Return a bank, such as `2AB`, for each run of identical mounts."""
    banks = []
    for arcs, run in groupby(mounts):
        count = min(len(list(run)), _MAX_MOUNTS)
        banks.append(f"{count}{arcs}" if count > 1 else arcs)
    return banks
