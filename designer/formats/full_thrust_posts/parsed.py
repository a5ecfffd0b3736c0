"""The result of parsing a line: what it says, and which of its words say it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from designer.formats.full_thrust_posts.items import Item
from designer.formats.full_thrust_posts.stats import Stats, merge_stats
from designer.formats.posts.lines import Line
from designer.formats.posts.titles import is_class_title, is_sentence, may_be_title
from designer.formats.posts.words import words_in

MASS_AND_PRICE = frozenset({"mass", "price"})  # the stats that may stand beside a ship's name


@dataclass
class Fragment:
    """Some words of a line, and what they mean. A label or a table's cell means nothing alone."""

    words: str
    stats: Stats = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)


@dataclass
class Parse:
    """One way to read some text: the fragments that were understood, and the other words."""

    fragments: list[Fragment] = field(default_factory=list)
    unparsed: list[str] = field(default_factory=list)
    penalty: int = 0  # the number of reasons to prefer another parse

    def __add__(self, other: "Parse") -> "Parse":
        return Parse(
            fragments=self.fragments + other.fragments,
            unparsed=self.unparsed + other.unparsed,
            penalty=self.penalty + other.penalty,
        )

    @property
    def rank(self) -> tuple[int, int]:
        """A key to sort parses by. The lowest is best."""
        return len(self.unparsed), self.penalty

    @property
    def is_complete(self) -> bool:
        """Whether all of the text was understood."""
        return bool(self.fragments) and not self.unparsed

    @property
    def stats(self) -> Stats:
        """What it says of the ship as a whole."""
        return merge_stats(fragment.stats for fragment in self.fragments)

    @property
    def items(self) -> list[Item]:
        """The systems and craft that it lists."""
        items = []
        for fragment in self.fragments:
            items += fragment.items
        return items


@dataclass(eq=False)
class ParsedLine:
    """A line and its best parse."""

    line: Line
    parse: Parse = field(default_factory=Parse)
    alternatives: Sequence["ParsedLine"] = ()  # as good, for a ship's totals to choose among

    @property
    def is_used(self) -> bool:
        """Whether any of the line was understood."""
        return bool(self.parse.fragments)

    # These are cached because the search for ships' boundaries looks at each line many times.
    @cached_property
    def stats(self) -> Stats:
        """What it says of the ship as a whole."""
        return self.parse.stats

    @cached_property
    def items(self) -> list[Item]:
        """The systems and craft that it lists."""
        return self.parse.items

    @cached_property
    def title(self) -> str:
        """What the line would call the ship if it were its heading, or an empty string."""
        if "title" in self.stats:
            return str(self.stats["title"])
        if not self.is_used:
            return self.line.text if may_be_title(self.line.text) else ""
        if not self.parse.unparsed or not self.stats.keys() & MASS_AND_PRICE:
            return ""
        words = self.parse.unparsed[0]
        opens_line = words_in(words)[:1] == words_in(self.line.text)[:1]
        is_title = is_class_title(words) or (opens_line and not is_sentence(words))
        return words if is_title else ""
