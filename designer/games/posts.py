"""What reading a post takes in any game: its lines without their markup, and an account of them."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from designer import limits
from designer.files.source import decode
from designer.files.spelling import quoted
from designer.findings import Finding, HullboxError, Place, unreadable

_LONGEST = 600  # letters in a line that is worth reading
_QUOTE_MARKS = re.compile(r"^(?:\s*(?:[A-Z]{1,3}>|>))+")
_BULLET = re.compile(r"^\s*(?:[-*•·+#]+\s+|•|\d\d?\.\s+)")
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
    r"|cutter|sloop|tug|warrior|(?<=defen[cs]e )boat)\b"
    r"|(?-i:\b(?:SC|CT|FF|FH|DD|DH|CL|CE|CA|CH|BC|BB|DN|BDN|SDN|SDB|CV[ELAH]?)\b)",
    re.IGNORECASE,
)
_TITLE_WORDS = 9
_WORD = re.compile(r"[^\W_]+")
_JOINING_WORDS = frozenset({"and", "plus", "with", "w"})
# Words that sentences have, and that names and lists of systems do not.
_SENTENCE_WORD = re.compile(
    r"(?<![\w'’-])(?:(?-i:I)(?=['’ ][a-z])|we|you|your|they|their|he|she|it|its|my|our|this|that"
    r"|these|those|there|here|is|are|was|were|be|been|has|have|had|does|did|[wc]ould|should|might"
    r"|will|if|than|because|how|what|why|which|thanks)\b(?!-)",
    re.IGNORECASE,
)
# Such a word with a capital, as in "Iron Will" or "Might of Terra".
_IN_A_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+|\b(?:Will|Might)\b(?= of | [A-Z][a-z]|,|$)")


class Line(NamedTuple):
    """A line of a post. One that is empty, or only a rule, has no text."""

    text: str
    place: Place
    quote_depth: int = 0

    @property
    def is_too_long(self) -> bool:
        """Whether it is too long to be searched for a ship in good time."""
        return len(self.text) > _LONGEST

    def part(self, start: int, end: int | None = None) -> "Line":
        """A stretch of the line, as a line with a place of its own."""
        place = Place(self.place.file, self.place.line, self.place.column + start)
        return self._replace(text=self.text[start:end].strip(), place=place)

    @property
    def may_be_a_title(self) -> bool:
        """Whether it is short, and neither a sentence nor a mail's header."""
        text = self.text.strip()
        if not 0 < len(text.split()) <= _TITLE_WORDS or len(text) > limits.NAME_LETTERS:
            return False
        if text.endswith((".", "!", "?", ",", ":")) and not _CLASS.match(text):
            names_a_type = bool(type_in(text)) and not is_sentence(text)
            if not names_a_type:
                return False
        return not _MAIL_HEADER.match(text)


def lines_of(data: bytes, file: str, keeps_markup: bool = False) -> list[Line]:
    """The lines of a post, or none if this is not text. Raises HullboxError if it is too long."""
    try:
        text = decode(data, file).text
    except HullboxError:
        return []
    if len(text) > limits.POST_LETTERS:
        message = f"a post may have {limits.POST_LETTERS:,} letters at most. Split it."
        raise unreadable("too-large", message, Place(file))
    lines = []
    open_quotes = 0
    for number, written in enumerate(text.split("\n"), start=1):
        marks = _QUOTE_MARKS.match(written)
        open_quotes += written.lower().count("[quote")
        depth = open_quotes + (marks[0].count(">") if marks else 0)
        open_quotes = max(0, open_quotes - written.lower().count("[/quote"))
        if keeps_markup or len(written) > _LONGEST:
            tidied = _QUOTE_MARKS.sub("", written).strip()
        else:
            tidied = _bare(written)
        lines.append(Line(tidied, Place(file, number, 1), depth))
    return lines


def _bare(line: str) -> str:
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
    name, kind = _trimmed(name), _trimmed(kind)
    kind = kind.title() if kind.islower() else kind
    return {"name": name, "type": kind} if name and kind else {"name": name or title}


def _trimmed(text: str) -> str:
    """Without the punctuation around it. A bracket that has its partner is part of the name."""
    text = " ".join(text.split()).strip(" -–:;,'").lstrip(")] ").rstrip("([ -–:;,")
    for opening, closing in ("()", "[]"):
        if text.startswith(opening) and text.find(closing) in (-1, len(text) - 1):
            text = text[1:].removesuffix(closing)
        if text.count(opening) > text.count(closing):
            text += closing
        elif text.count(opening) < text.count(closing):
            text = text.removesuffix(closing)
    return text.strip()


def names_a_class(title: str) -> bool:
    """Whether a title is plainly a ship's: it has a name, and the word "class" or a type."""
    if is_sentence(title):
        return False
    return bool(_CLASS.fullmatch(title)) or "type" in named(title)


def is_sentence(text: str) -> bool:
    """Whether some words read as prose."""
    return bool(_SENTENCE_WORD.search(_IN_A_NAME.sub("", text)))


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


def words_in(text: str) -> list[str]:
    """The words and numbers of a text."""
    return _WORD.findall(text)


def without(text: str, taken: str) -> str:
    """The words of a text that remain when each word of another is taken out once."""
    to_take = Counter(words_in(taken.casefold()))
    kept = []
    for word in words_in(text):
        if to_take[word.casefold()]:
            to_take[word.casefold()] -= 1
        else:
            kept.append(word)
    return " ".join(kept)


def quotations(lines: Sequence[Line]) -> set[Line]:
    """The lines of replies that only quote what stands earlier in the thread."""
    found: set[Line] = set()
    depths: dict[str, int] = {}  # at which each text was first seen
    for depth, group in groupby(lines, key=lambda line: line.quote_depth):
        run = [line for line in group if line.text]
        if all(depths.get(line.text, depth) < depth for line in run):
            found.update(run)
        for line in run:
            depths.setdefault(line.text, depth)
    return found


class Account:
    """What became of each word of a post.

    A reader enters the words that it uses, and the ship that they went to. Whatever it does not
    enter is reported at the end, so a gap in a reader gives a warning and never a silent loss.
    """

    def __init__(self, lines: Iterable[Line]) -> None:
        self._unsettled = {line: line.text for line in lines if line.text}
        self._owners: dict[Line, object] = {}
        self._findings: list[Finding] = []

    def use(self, line: Line, ship: object, part: str | None = None) -> None:
        """Enter a line, or a part of one, as having gone into a ship."""
        if self._owners.setdefault(line, ship) is not ship:
            raise AssertionError(f"line {line.place.line} was used for two ships")
        self._settle(line, line.text if part is None else part)

    def use_title(self, line: Line, ship: object, title: str, names: Iterable[str]) -> None:
        """Enter those words of a title that the ship's names have kept."""
        lost = without(title, " ".join([*names, "the class"]))
        self.use(line, ship, without(title, lost))

    def report(self, line: Line, part: str = "", why: str = "") -> None:
        """Enter a line, or a part of one, as not used."""
        self._findings.append(unused(line, part, why))
        self._settle(line, part or line.text)

    def guess(self, place: Place, message: str) -> None:
        """Note something that the post left open."""
        self._findings.append(guessed(place, message))

    def findings(self) -> list[Finding]:
        """Every guess and every unused word, in the order of the post."""
        found = list(self._findings)
        for line, rest in self._unsettled.items():
            if rest == line.text:
                found.append(unused(line))
            elif set(words_in(rest.casefold())) - _JOINING_WORDS:
                found.append(unused(line, rest))
        return sorted(found, key=lambda finding: finding.place)

    def _settle(self, line: Line, part: str) -> None:
        if part:
            self._unsettled[line] = without(self._unsettled[line], part)
