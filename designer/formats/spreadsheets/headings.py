"""What the heading of a column may mean in one game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from designer.files.parsing import parse
from designer.files.tree import as_list, plain
from designer.rules.design import Design
from designer.rules.keys import Key, keys_of
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.suggestions import nearest

_NOT_COLUMNS = ("format", "kind", "systems")
_USUAL_KEYS = ("faction", "edition", "loadout", "notes", "background", "list_price")
_WORD = re.compile(r"([^\W\d]+)\b\.?")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_NUMBERING = re.compile(r"\s*#?\d\d?\b|(?<=\w)\s+[A-Z]$|^[V-Z]\s+")  # Weapon 2, Battery X
_LONGEST_HEADING = 60
_SHORTEST_TYPO = 5  # letters. A shorter word is one slip away from too many others
_TYPO_LIKENESS = 0.82


class Meaning(NamedTuple):
    """What a column holds.

    | role | The cells are | `target` |
    |---|---|---|
    | key | Values of a design's key | The key, and then any of its parts |
    | price | The sheet's own prices | |
    | list | Lists of systems | |
    | count | How many there are of one system | That system, as the heading names it |
    | arc | The weapons that bear in an arc | Its name, or those of all the arcs |
    | detail | The arcs, say, of the system to their left | Which detail |
    """

    role: Literal["key", "price", "list", "count", "arc", "detail"]
    target: tuple[str, ...] = ()

    @classmethod
    def of_key(cls, name: str, *parts: str) -> "Meaning":
        """Return the meaning of a column that holds a key, or some of its parts."""
        return cls("key", (name, *parts))


NAME, TYPE = Meaning.of_key("name"), Meaning.of_key("type")
PRICE, LIST = Meaning("price"), Meaning("list")


class Option(NamedTuple):
    """One thing that a heading may mean. Of two columns that could, the lower rank has it."""

    rank: int
    meaning: Meaning


class Headings:
    """The headings that stand for a game's keys, and for prices and lists of systems."""

    def __init__(self, book: Rulebook) -> None:
        described = keys_of(book.game.design, book)
        self.keys = {key.name: key for key in described if key.name not in _NOT_COLUMNS}
        # Those that are the game's own, and of those, the ones that take one of some words.
        self.own_keys = [key for key in described if key.name not in Design.model_fields]
        self.choice_keys = [key for key in self.own_keys if key.kind == "choice"]
        self._options: dict[str, list[Option]] = {}
        self._add_all(_vocabulary(), book.game.currency)
        self.options = lru_cache(maxsize=4096)(self._look_up)  # every cell is tried as a heading

    def _add_all(self, words: Mapping[str, Any], currency: str) -> None:
        for key in self.keys.values():
            self._add([key.name, key.title], Meaning.of_key(key.name), is_exact=True)
        self._add([*words["price"], currency], PRICE)
        self._add(words["lists"], LIST)
        for key in self.keys.values():
            synonyms = words["keys"].get(key.name, [])
            self._add(synonyms, Meaning.of_key(key.name))
            self._add_parts(key, [key.name, *synonyms], words["sides"])
        for detail, headings in words["details"].items():
            self._add(headings, Meaning("detail", (detail,)))

    def _add_parts(self, key: Key, names: Sequence[str], sides: Mapping[str, list[str]]) -> None:
        """Add headings such as `Front shield`. One such as `Sides` stands for several parts."""
        parts_by_word: dict[str, list[str]] = {}
        for part in key.parts:
            for word in dict.fromkeys([part.name, *sides.get(part.name, [part.name[0]])]):
                parts_by_word.setdefault(word, []).append(part.name)
        for word, parts in parts_by_word.items():
            headings = [f"{name} {word}" for name in names]
            if parts[0] in sides:
                headings.append(word)
            self._add(headings, Meaning.of_key(key.name, *parts))

    def _add(self, headings: Sequence[str], meaning: Meaning, is_exact: bool = False) -> None:
        for position, heading in enumerate(headings, start=1):
            options = self._options.setdefault(_fold(heading), [])
            options.append(Option(0 if is_exact else position, meaning))

    def _look_up(self, heading: str) -> list[Option]:
        """Return what a heading may mean, the likeliest first."""
        if len(heading) > _LONGEST_HEADING:
            return []
        for wording in wordings(heading):
            if _fold(wording) in self._options:
                return self._options[_fold(wording)]
        unnumbered = _NUMBERING.sub(" ", _BRACKETS.sub(" ", heading))
        options = self._options.get(_fold(unnumbered), [])
        options = options or self._options.get(_fold(unnumbered.strip().rpartition(" ")[2]), [])
        is_whole = _fold(unnumbered) in self._options
        return [
            option
            for option in options
            if option.meaning.role == "detail" or (is_whole and self.may_repeat(option.meaning))
        ]

    def corrected(self, heading: str) -> list[Option]:
        """Return what a heading may mean if it is misspelt."""
        if len(heading) < _SHORTEST_TYPO:
            return []
        known = nearest(_fold(heading), self._options, _TYPO_LIKENESS)
        # A heading with one more word, such as "Hull cost", is no slip.
        is_slip = known and known.count(" ") == _fold(heading).count(" ")
        return self._options[known] if known and is_slip else []

    def may_repeat(self, meaning: Meaning) -> bool:
        """Return whether several columns can have this meaning, each adding to the last."""
        if meaning.role != "key":
            return meaning != PRICE
        key = self.keys[meaning.target[0]]
        return key.kind in ("list", "prose")

    def titles(self) -> list[str]:
        """Return a heading for each meaning that players' sheets are likely to have."""
        meanings = [NAME, TYPE, PRICE, LIST, Meaning("detail", ("arcs",))]
        for key in self.keys.values():
            if key.name in _USUAL_KEYS or key in self.own_keys:
                meanings.append(Meaning.of_key(key.name))
                meanings += [Meaning.of_key(key.name, part.name) for part in key.parts]
        return [self.title(meaning) for meaning in meanings]

    def title(self, meaning: Meaning) -> str:
        """Return a heading that has exactly this meaning."""
        if meaning.role == "key":
            name, *parts = meaning.target
            part = "sides" if len(parts) > 1 else "".join(parts)
            return f"{self.keys[name].title} {part}".strip()
        if meaning.role == "arc":
            return meaning.target[0] if len(meaning.target) == 1 else "+".join(meaning.target)
        if meaning.role == "detail":
            return meaning.target[0].capitalize()
        return {"price": "Price", "list": "Systems"}.get(meaning.role) or meaning.target[0]


def wordings(heading: str) -> Iterator[str]:
    """Yield a heading, and then shorter forms: without brackets, and without filler words."""
    heading = " ".join(heading.replace("#", " ").split()).strip(":?*")
    yield heading
    bare = _BRACKETS.sub(" ", heading).strip()
    yield bare
    fillers = _vocabulary()["fillers"]
    yield " ".join(word for word in bare.split() if slug(word).strip(".") not in fillers)


def respellings(text: str) -> list[str]:
    """Return a phrase with players' short forms spelt out, in each of the ways that they may be."""
    forms = _vocabulary()["spellings"]

    def spelt(choice: int) -> str:
        def word(match: re.Match[str]) -> str:
            ways = as_list(forms.get(match[1].casefold())) or [match[0]]
            return str(ways[min(choice, len(ways) - 1)])

        return _WORD.sub(word, text)

    return [spelt(0), spelt(1)]


@lru_cache(maxsize=4096)
def _fold(heading: str) -> str:
    """Return a heading's words, singular and sorted: `Shields, front` is `front shield`."""
    words = re.findall(r"[^\W_]+", slug(heading.replace(".", "").replace("&", " and ")))
    singular = [re.sub(r"(?<=\w\w\w)(?<!s)s$", "", re.sub("ies$", "y", word)) for word in words]
    return " ".join(sorted(slug(word) for word in singular))


@cache
def _vocabulary() -> dict[str, Any]:
    path = Path(__file__).with_name("headings.yaml")
    words: dict[str, Any] = plain(parse(path.read_text("utf-8"), str(path)))
    return words
