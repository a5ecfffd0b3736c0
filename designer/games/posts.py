"""What reading a post takes in any game: its lines without their markup, and an account of them."""

import html
import re
from pathlib import Path
from typing import NamedTuple

from designer import limits
from designer.files.source import decode
from designer.files.spelling import quoted
from designer.findings import Finding, HullboxError, Place, unreadable

_LONGEST = 600  # letters in a line that is worth reading
_QUOTE_MARKS = re.compile(r"^(?:\s*(?:[A-Z]{1,3}>|>))+")
_BULLET = re.compile(r"^\s*(?:[-*•·+#]+\s+|•)")
_TAG = re.compile(
    r"\[/[a-z]{1,6}\]|\[(?:code|quote|size|colou?r|font|list|url|pre|center|\*)(?:[= ][^\]]*)?\]"
    r"|</?(?:b|i|u|p|br|pre|code|tt|em|strong|li|ul|div|span|h\d)\b[^<>]*>|\*\*|__|`+",
    re.IGNORECASE,
)
_STYLED = re.compile(r"\[([biu])\](?=[^\[]*\[/\1\])", re.IGNORECASE)  # else it names a battery
_MAIL_SPACE = re.compile(r"=(?:20|09|A0)")
_MAIL_HEADER = re.compile(r"(?:from|to|cc|sent|date|subject|re|posts|joined)\s*:|.* wrote:$", re.I)
_CLASS = re.compile(r"(.+?)[\s-]+class\b[\s,:-]*(.*)", re.IGNORECASE)
_KINDS = re.compile(
    r"\b(?:(?:light|heavy|escort|patrol|strike|attack|assault|fleet|missile|armou?red|fast|super"
    r"|system defen[cs]e|torpedo|battle|needle|survey|bulk|troop)[\s-]*)*"
    r"(?:scout(?:ship)?|courier|corvette|frigate|destroyer|cruiser|(?<=battle)ship|dreadn[oa]ught"
    r"|carrier|monitor|freighter|tanker|transport|tender|station|starbase|gunboat|raider|escort"
    r"|cutter|sloop|warrior|(?<=defen[cs]e )boat)\b"
    r"|(?-i:\b(?:SC|CT|FF|FH|DD|DH|CL|CE|CA|CH|BC|BB|DN|BDN|SDN|SDB|CV[ELAH]?)\b)",
    re.IGNORECASE,
)
_TITLE_WORDS = 9


class Line(NamedTuple):
    """A line of a post. One that is empty, or only a rule, has no text."""

    text: str
    place: Place

    @property
    def may_be_a_title(self) -> bool:
        """Whether it is short, and neither a sentence nor a mail's header."""
        text = self.text.strip()
        is_sentence = text.endswith((".", "!", ",", ":")) and not _CLASS.match(text)
        is_short = 0 < len(text.split()) <= _TITLE_WORDS and len(text) <= limits.NAME_LETTERS
        return is_short and not is_sentence and not _MAIL_HEADER.match(text)


def lines_of(data: bytes, file: str, keeps_markup: bool = False) -> list[Line]:
    """The lines of a post, or none if this is not text. Raises HullboxError if it is too long."""
    try:
        text = decode(data, file).text
    except HullboxError:
        return []
    if len(text) > limits.POST_LETTERS:
        message = f"a post may have {limits.POST_LETTERS:,} letters at most. Split it."
        raise unreadable("too-large", message, Place(file))
    tidied = (lambda line: _QUOTE_MARKS.sub("", line).strip()) if keeps_markup else _bare
    numbered = enumerate(text.split("\n"), start=1)
    return [Line(tidied(line), Place(file, number, 1)) for number, line in numbered]


def _bare(line: str) -> str:
    if len(line) > _LONGEST:
        return f"{line[:80]}..."
    line = _TAG.sub("", _STYLED.sub("", _MAIL_SPACE.sub(" ", line)))
    line = _BULLET.sub("", _QUOTE_MARKS.sub("", html.unescape(line)))
    line = "".join(c if c.isprintable() or c == "\t" else " " for c in line)
    return line.replace("\t", "  ").strip() if any(map(str.isalnum, line)) else ""


def named(title: str) -> dict[str, str]:
    """The `name`, and any `type`, in a title such as `Marten-class destroyer`."""
    title = re.sub(r"^the\s+|[\"“”]|[(\[]\s*[)\]]", "", title.strip(" -=*#:.,"), flags=re.I)
    name, kind = title, ""
    if found := _CLASS.fullmatch(title):
        name, kind = found[1], found[2]
    elif found := _KINDS.search(title):
        before, after = title[: found.start()], title[found.end() :]
        name, kind = max(before, after, key=lambda part: len(part.strip(" -()"))), found[0]
    name, kind = (" ".join(part.split()).strip(" -–:,'()[]") for part in (name, kind))
    kind += ")" if "(" in kind and ")" not in kind else ""
    name += ")" if "(" in name and ")" not in name else ""
    kind = kind.title() if kind.islower() else kind
    return {"name": name, "type": kind} if name and kind else {"name": name or title}


def type_in(title: str) -> str:
    """The type of ship that some words name, if any."""
    kind = found[0] if (found := _KINDS.search(title)) else ""
    return kind.title() if kind.islower() else kind


def name_of_file(file: str) -> str:
    """What to call a ship whose post gives it no name."""
    words = re.findall(r"[^\W_]+", Path(file).stem)
    return " ".join(word[0].upper() + word[1:] for word in words)[: limits.NAME_LETTERS] or "Ship"


def unused(line: Line, part: str = "", why: str = "") -> Finding:
    """The warning for a line, or a part of one, that nothing was made of."""
    what = quoted(" ".join((part or line.text).split()))
    advice = why or "If it is part of the ship, add it by hand."
    return Finding("unused", f"{what} was not used. {advice}", line.place, "warning")


def guessed(place: Place, message: str) -> Finding:
    """The warning for something that the post left open."""
    return Finding("guessed", message, place, "warning")
