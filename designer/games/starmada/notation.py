"""A battery as a line of words: `Lance range=12 rof=1 acc=4 imp=2 dmg=2 slow 2AB`."""

import re
from collections.abc import Sequence
from typing import Any

from designer.games.assemblies import Assemblies
from designer.games.starmada.batteries import armament, built
from designer.games.starmada.model import Bank, Vessel, bank_of, parted
from designer.text.spelling import slug
from designer.text.words import at_least, join_words

_FIGURE = re.compile(
    r"(?:^|[\s,;]+)(range|rof|acc|imp|dmg)\s*[=\s]\s*([\d/+.-]+)|(?:^|\s)(\w+)=(\S*)", re.I
)
_BANK = re.compile(r"(?:\d+[x×]?)?([A-L]+)\d?", re.IGNORECASE)


def _is_bank(word: str) -> bool:
    found = _BANK.fullmatch(word)
    return bool(found and len(set(found[1].upper())) == len(found[1]))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;:\[\]]+", text)


def _read(text: str) -> dict[str, Any]:
    """The name comes first, and ends at a colon, the first figure, or the banks."""
    named = re.match(r"(.*): (?=range \d)|([^:=]*):", text)
    first = named or _FIGURE.search(text)
    name = (named[1] or named[2] or "") if named else text[: first.start()] if first else text
    rest = text[named.end() :] if named else text[len(name) :]
    while not named and (last := re.search(r"\s+(\[?(\w+)\]?)\s*$", name)) and _is_bank(last[2]):
        if not last[2].isupper():
            break
        name, rest = name[: last.start()], f" {last[1]} {rest}"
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


def _without(held: Sequence[Any], taken: Sequence[str]) -> list[str]:
    banks: list[Bank] = [bank_of(each) for each in parted(list(held))]
    for wanted in map(bank_of, taken):
        for _ in range(wanted.mounts):
            like = (n for n, bank in enumerate(banks) if _is_like(bank, wanted))
            if (index := max(like, default=None)) is None:
                raise ValueError(f"it has no {wanted} to remove. It has {join_words(banks, 'and')}")
            banks[index] = banks[index]._replace(mounts=banks[index].mounts - 1)
            banks = [bank for bank in banks if bank.mounts]
    return list(map(str, banks))


def _is_like(bank: Bank, other: Bank) -> bool:
    return set(bank.arcs) == set(other.arcs) and other.barrels in (1, bank.barrels)


def _lines(ship: Vessel) -> list[str]:
    lines = []
    for gun in armament(ship):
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
    read=_read,
    without=_without,
    lines=_lines,
    built=built,
)
