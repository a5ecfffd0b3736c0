"""A line of a post taken apart: the phrases that it lists, and their labels and asides."""

import re
from typing import NamedTuple

_IT_CARRIES = r"^(?:it|she) (?:carries|mounts|has|is (?:armed|fitted|equipped) with)\s+"
_LABEL = re.compile(
    r"^(?:(?:main|other|primary|secondary|offensive|defensive|misc\.?)\s+)?"
    r"(?:weapons?|weaponry|armaments?|defen[cs]es?|offen[cs]e|systems?|equipment|ordnance"
    r"|electronics|sensor suite|drive systems?|fittings|other|extras?|specials?|stats|statistics"
    r"|guns|carries|loadout|propulsion|protection|misc|technical specifications?)"
    r"(?:\s+(?:systems?|fit))?\s*(?::|$|\s-\s)\s*"
    r"|^(?:(?:armed|fitted|equipped) with|carries|carrying|mounts|mounting)\s+"
    r"|^(?:beam weapons|beams|batteries)\s*:?$"
    r"|^(?:fighters|screens|sensors|missiles|\w+ systems)\s*:$"
    rf"|{_IT_CARRIES}",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|(?<=armed) with|(?<=fitted) with|(?<=equipped) with"
    r"|(?P<at>(?<!\d),|,(?!\d{3}\b)|;|\s(?:and|plus|&|\+|/)\s"
    r"|\s(?:with|w/)\s(?!catapult|(?:mass \d+|\d+ mass) tow)"
    r"|(?<=[^\s:])\s\s+(?=\S*[A-Za-z]|\d+\s?[A-Za-z])"
    r"|(?:(?<=[\d)])|(?<=(?-i:[A-Z]{2}))|(?<=[a-z]{5}))\.\s+(?=(?-i:[A-Z\d])))",
    re.IGNORECASE,
)
_MORE_OF_THE_LAST = re.compile(
    r"(?:(?:f|fs|as|a|ap|fp|p|s|port|starboard|stbd|fore|forward|aft)\b[\s/+-]*)+"
    r"|\d[\s-]*arcs?|all[\s-](?:arcs?|round)"
    r"|(?:front|forward|fwd|aft|rear)[\s-]*(?:3\s*arcs|180°?)|all but (?:aft|rear)"
    r"|\(?\d+(?:\s*/\s*\d+)+\)?|\(.*\)|x\s?\d+",
    re.IGNORECASE,
)
# The start of "2 heavy, fast fighter groups", whose comma ends no item.
_OF_FIGHTERS = re.compile(r"\d+x?(?:\s+(?:heavy|fast|light|robot|ftl|long[\s-]range))+", re.I)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_PAUSE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|(?P<at>\s*:\s*|\s[-–—=]+\s)")


class Phrases(NamedTuple):
    """The things that a line lists, and the labels, such as `Weapons:`, that stood among them."""

    items: list[str]
    labels: list[str]


def phrases_in(text: str) -> Phrases:
    """The things that a line lists. Arcs and rows stay with what they belong to."""
    found = Phrases([], [])
    text = _less_label(text, found.labels)
    breaks = [each.span() for each in _BREAK.finditer(text) if each["at"]]
    start = 0
    for end, following in (*breaks, (len(text), 0)):
        part = _less_label(text[start:end].strip(" ."), found.labels)
        start = following
        if found.items and _belong_together(found.items[-1], part):
            found.items[-1] += f" {part}"
        elif part:
            found.items.append(part)
    return found


def _belong_together(first: str, second: str) -> bool:
    if first.isdecimal() or _MORE_OF_THE_LAST.fullmatch(second):
        return True
    return bool(_OF_FIGHTERS.fullmatch(first)) and not second[:1].isdecimal()


def is_a_description(text: str) -> bool:
    """Whether a sentence opens as "It carries" does, and so may list a ship's systems."""
    return bool(re.match(_IT_CARRIES, text, re.IGNORECASE))


def _less_label(text: str, labels: list[str]) -> str:
    label = _LABEL.match(text)
    if not label:
        return text
    labels.append(label[0])
    return text[label.end() :]


def last_aside(phrase: str) -> tuple[str, str] | None:
    """A phrase without its last brackets, and what was in them."""
    brackets = list(_BRACKETS.finditer(phrase))
    if not brackets:
        return None
    last = brackets[-1]
    rest = f"{phrase[: last.start()].rstrip()} {phrase[last.end() :].lstrip()}".strip()
    return (rest, last[0][1:-1]) if rest else None


def around_pause(phrase: str) -> tuple[str, str] | None:
    """What stands before a phrase's first colon or dash, and what stands after."""
    for pause in _PAUSE.finditer(phrase):
        if pause["at"] and pause.start() > 0 and pause.end() < len(phrase):
            return phrase[: pause.start()], phrase[pause.end() :]
    return None
