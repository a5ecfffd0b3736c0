"""Split a line into the phrases that it lists, and a phrase into its pieces."""

import re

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
# Only the group `at` separates. The other branches step over text that must not be split.
_SEPARATOR = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|(?<=armed) with|(?<=fitted) with|(?<=equipped) with"
    r"|(?P<at>(?<!\d),|,(?!\d{3}\b)|;|\s(?:and|plus|&|\+|/)\s"
    r"|\s(?:with|w/)\s(?!catapult|(?:mass \d+|\d+ mass) tow)"
    r"|(?<=[^\s:])\s\s+(?=\S*[A-Za-z]|\d+\s?[A-Za-z])"
    r"|(?:(?<=[\d)])|(?<=(?-i:[A-Z]{2}))|(?<=[a-z]{5}))\.\s+(?=(?-i:[A-Z\d])))",
    re.IGNORECASE,
)
# Arcs, rows of boxes and counts, which belong to the phrase before them.
_CONTINUATION = re.compile(
    r"(?:(?:f|fs|as|a|ap|fp|p|s|port|starboard|stbd|fore|forward|aft)\b[\s/+-]*)+"
    r"|\d[\s-]*arcs?|all[\s-](?:arcs?|round)"
    r"|(?:front|forward|fwd|aft|rear)[\s-]*(?:3\s*arcs|180°?)|all but (?:aft|rear)"
    r"|\(?\d+(?:\s*/\s*\d+)+\)?|\(.*\)|x\s?\d+",
    re.IGNORECASE,
)
# The start of "2 heavy, fast fighter groups", whose comma ends no item.
_FIGHTER_ADJECTIVES = re.compile(
    r"\d+x?(?:\s+(?:heavy|fast|light|robot|ftl|long[\s-]range))+", re.I
)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_PAUSE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|(?P<at>\s*:\s*|\s[-–—=]+\s)")


def split_phrases(text: str) -> tuple[list[str], list[str]]:
    """Return the phrases that a line lists, and the labels, such as `Weapons:`, among them."""
    phrases: list[str] = []
    labels: list[str] = []
    text = _strip_label(text, labels)
    separators = [match.span() for match in _SEPARATOR.finditer(text) if match["at"]]
    start = 0
    for end, next_start in (*separators, (len(text), 0)):
        piece = _strip_label(text[start:end].strip(" ."), labels)
        start = next_start
        if phrases and _belong_together(phrases[-1], piece):
            phrases[-1] += f" {piece}"
        elif piece:
            phrases.append(piece)
    return phrases, labels


def _belong_together(first: str, second: str) -> bool:
    if first.isdecimal() or _CONTINUATION.fullmatch(second):
        return True
    return bool(_FIGHTER_ADJECTIVES.fullmatch(first)) and not second[:1].isdecimal()


def is_description(text: str) -> bool:
    """Return whether a sentence opens as "It carries" does, and so may list a ship's systems."""
    return bool(re.match(_IT_CARRIES, text, re.IGNORECASE))


def _strip_label(text: str, labels: list[str]) -> str:
    """Return the text without any label at its start, and add that label to `labels`."""
    label = _LABEL.match(text)
    if not label:
        return text
    labels.append(label[0])
    return text[label.end() :]


def split_last_brackets(phrase: str) -> tuple[str, str] | None:
    """Return a phrase without its last brackets, and what was in them."""
    brackets = list(_BRACKETS.finditer(phrase))
    if not brackets:
        return None
    last = brackets[-1]
    rest = f"{phrase[: last.start()].rstrip()} {phrase[last.end() :].lstrip()}".strip()
    return (rest, last[0][1:-1]) if rest else None


def split_at_pause(phrase: str) -> tuple[str, str] | None:
    """Return the text before a phrase's first colon or dash, and the text after it."""
    for pause in _PAUSE.finditer(phrase):
        if pause["at"] and pause.start() > 0 and pause.end() < len(phrase):
            return phrase[: pause.start()], phrase[pause.end() :]
    return None
