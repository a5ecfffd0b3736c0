"""A battery as a line of words: `Lance range=12 rof=1 acc=4 imp=2 dmg=2 slow 2AB`."""

import re
from collections.abc import Sequence
from typing import Any

from designer.games.assemblies import Assemblies
from designer.games.starmada.batteries import assemblies, ship_guns
from designer.games.starmada.model import Bank, Vessel, parse_bank, split_banks
from designer.text.spelling import slug
from designer.text.words import at_least, join_words

_FIGURE = re.compile(
    r"(?:^|[\s,;]+)(range|rof|acc|imp|dmg)\s*[=\s]\s*([\d/+.-]+)|(?:^|\s)(\w+)=(\S*)", re.I
)
_BANK = re.compile(r"(?:\d+[x×]?)?([A-L]+)\d?", re.IGNORECASE)


def _is_bank(word: str) -> bool:
    match = _BANK.fullmatch(word)
    return bool(match and len(set(match[1].upper())) == len(match[1]))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;:\[\]]+", text)


def _split_name(text: str) -> tuple[str, str]:
    """Split off a battery's name, which ends at a colon, the first figure, or the banks."""
    with_colon = re.match(r"(.*): (?=range \d)|([^:=]*):", text)
    if with_colon:
        return with_colon[1] or with_colon[2] or "", text[with_colon.end() :]
    figure = _FIGURE.search(text)
    name = text[: figure.start()] if figure else text
    rest = text[len(name) :]
    while True:
        last = re.search(r"\s+(\[?(\w+)\]?)\s*$", name)
        if not (last and _is_bank(last[2]) and last[2].isupper()):
            return name, rest
        name, rest = name[: last.start()], f" {last[1]} {rest}"


def _parse_battery(text: str) -> dict[str, Any]:
    """Parse a line of words into a battery's keys, without checking their values."""
    name, rest = _split_name(text)
    keys: dict[str, Any] = {"name": name.strip(" \"'")}
    for figure in _FIGURE.finditer(rest):
        key, value = slug(figure[1] or figure[3]), figure[2] or figure[4]
        if key in ("traits", "trait", "banks", "arcs"):
            rest += f" {value}"
        else:
            keys[key] = value.rpartition("/")[2] if key == "range" else value
    if str(keys.get("acc", "")).isdecimal():
        keys["acc"] += "+"
    words = [word for word in _words(_FIGURE.sub(" ", rest)) if word not in ("banks", "traits")]
    keys["traits"] = [slug(word) for word in words if not _is_bank(word)]
    keys["banks"] = [word.upper().replace("X", "") for word in words if _is_bank(word)]
    return {key: value for key, value in keys.items() if value}


def _remove_banks(written: Sequence[Any], removals: Sequence[str]) -> list[str]:
    """Return the banks that remain after removing mounts, each from the last bank that matches."""
    banks = list(map(parse_bank, split_banks(list(written))))
    for removal in map(parse_bank, removals):
        for _ in range(removal.mounts):
            matching = [index for index, bank in enumerate(banks) if _matches(bank, removal)]
            if not matching:
                raise ValueError(
                    f"it has no {removal} to remove. It has {join_words(banks, 'and')}"
                )
            last = matching[-1]
            banks[last] = banks[last]._replace(mounts=banks[last].mounts - 1)
            banks = [bank for bank in banks if bank.mounts]
    return list(map(str, banks))


def _matches(bank: Bank, other: Bank) -> bool:
    return set(bank.arcs) == set(other.arcs) and other.barrels in (1, bank.barrels)


def _battery_lines(ship: Vessel) -> list[str]:
    lines = []
    for gun in ship_guns(ship):
        weapon = gun.weapon
        figures = (
            f"range {gun.bands}",
            f"ROF {weapon.rof}",
            f"ACC {at_least(weapon.acc)}",
            f"IMP {weapon.imp}",
            f"DMG {weapon.dmg}",
            *gun.traits,
        )
        lines.append(f"{gun.name}: {', '.join(figures)}; banks {' '.join(map(str, gun.banks))}")
    return lines


BATTERIES = Assemblies(
    key="batteries",
    noun="battery",
    parts="banks",
    example="battery Lance range=12 rof=1 acc=4 imp=2 dmg=2 2AB",
    yardstick="battery Laser range=9 rof=1 acc=4 imp=2 dmg=1 ABCD",
    read=_parse_battery,
    without=_remove_banks,
    lines=_battery_lines,
    built=assemblies,
)
