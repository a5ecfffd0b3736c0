"""Tell a ship's title from a sentence, and find the name and the type in it."""

import re
from pathlib import Path

from designer import limits
from designer.formats.common import single_spaced
from designer.formats.posts.words import words_in

_MAX_TITLE_WORDS = 9
_MAIL_HEADER = re.compile(r"(?:from|to|cc|sent|date|subject|re|posts|joined)\s*:|.* wrote:$", re.I)
_CLASS_TITLE = re.compile(r"(.+?)[\s-]+class\b[\s,:-]*(.*)", re.IGNORECASE)
_TITLE_NOISE = re.compile(r"^the\s+|[\"“”]|[(\[]\s*[)\]]", re.IGNORECASE)
_SHIP_TYPE = re.compile(
    r"\b(?:(?:light|heavy|escort|patrol|strike|attack|assault|fleet|missile|armou?red|fast|super"
    r"|system defen[cs]e|torpedo|battle|needle|survey|bulk|troop)[\s-]*)*"
    r"(?:scout(?:ship)?|courier|corvette|frigate|destroyer|cruiser|(?<=battle)ship|dreadn[oa]ught"
    r"|carrier|monitor|freighter|tanker|transport|tender|station|starbase|gunboat|raider|escort"
    r"|cutter|sloop|tug|warrior|(?<=defen[cs]e )boat)\b"
    r"|(?-i:\b(?:SC|CT|FF|FH|DD|DH|CL|CE|CA|CH|BC|BB|DN|BDN|SDN|SDB|CV[ELAH]?)\b)",
    re.IGNORECASE,
)
# Words that sentences have, and that names and lists of systems do not.
_SENTENCE_WORD = re.compile(
    r"(?<![\w'’-])(?:(?-i:I)(?=['’ ][a-z])|we|you|your|they|their|he|she|it|its|my|our|this|that"
    r"|these|those|there|here|is|are|was|were|be|been|has|have|had|does|did|[wc]ould|should|might"
    r"|will|if|than|because|how|what|why|which|thanks)\b(?!-)",
    re.IGNORECASE,
)
# With a capital, such a word may be part of a name, as in "Iron Will" or "Might of Terra".
_WORD_OF_A_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+|\b(?:Will|Might)\b(?= of | [A-Z][a-z]|,|$)")


def is_sentence(text: str) -> bool:
    """Return whether some words read as prose."""
    return bool(_SENTENCE_WORD.search(_WORD_OF_A_NAME.sub("", text)))


def may_be_title(text: str) -> bool:
    """Return whether a line is short, and is neither a sentence nor a mail's header."""
    text = text.strip()
    if not 0 < len(text.split()) <= _MAX_TITLE_WORDS or len(text) > limits.NAME_LETTERS:
        return False
    if _MAIL_HEADER.match(text):
        return False
    if text.endswith((".", "!", "?", ",", ":")) and not _CLASS_TITLE.match(text):
        return bool(find_ship_type(text)) and not is_sentence(text)
    return True


def is_class_title(title: str) -> bool:
    """Return whether a title is plainly a ship's: a name with the word "class" or with a type."""
    if is_sentence(title):
        return False
    return bool(_CLASS_TITLE.fullmatch(title)) or "type" in parse_title(title)


def find_ship_type(text: str) -> str:
    """Return the type of ship that some words name, or an empty string."""
    match = _SHIP_TYPE.search(text)
    return match[0] if match else ""


def parse_title(title: str) -> dict[str, str]:
    """Return the `name`, and any `type`, in a title such as `Marten-class destroyer`."""
    title = _TITLE_NOISE.sub("", title.strip(" -=*#:.,"))
    class_match = _CLASS_TITLE.fullmatch(title)
    type_match = _SHIP_TYPE.search(title)
    name, ship_type = title, ""
    if class_match:
        name, ship_type = class_match.groups()
    elif type_match:
        sides = title[: type_match.start()], title[type_match.end() :]
        name = max(sides, key=lambda side: len(side.strip(" -()")))
        ship_type = type_match[0]
    name, ship_type = _strip_punctuation(name), _strip_punctuation(ship_type)
    if not (name and ship_type):
        return {"name": name or title}
    return {"name": name, "type": ship_type.title() if ship_type.islower() else ship_type}


def _strip_punctuation(text: str) -> str:
    """Return a name without the punctuation around it. A matched bracket is part of the name."""
    text = single_spaced(text).strip(" -–:;,'").lstrip(")] ").rstrip("([ -–:;,")
    for opening, closing in ("()", "[]"):
        if text.startswith(opening) and text.find(closing) in (-1, len(text) - 1):
            text = text[1:].removesuffix(closing)
        if text.count(opening) > text.count(closing):
            text += closing
        elif text.count(opening) < text.count(closing):
            text = text.removesuffix(closing)
    return text.strip()


def name_from_file(file: str) -> str:
    """Return a name for a ship whose post gives it none."""
    words = [word[0].upper() + word[1:] for word in words_in(Path(file).stem)]
    return " ".join(words)[: limits.NAME_LETTERS] or "Ship"
