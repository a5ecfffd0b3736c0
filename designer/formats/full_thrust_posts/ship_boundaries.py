"""Find where each ship of a post begins and ends.

In each test here, `ahead` is the line in question followed by the lines under it, and `block` is
the ship so far.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from designer.formats.full_thrust_posts.parsed import ParsedLine
from designer.formats.full_thrust_posts.phrases import is_description
from designer.formats.full_thrust_posts.stats import Stats, merge_stats
from designer.formats.posts.lines import Line
from designer.formats.posts.titles import is_class_title

_CORE_STATS = frozenset({"mass", "thrust", "hull", "hull_grade", "row_sizes"})  # one each to a ship
_LOOKAHEAD = 40  # lines under a title, in which its ship's stats are looked for
_VARIANT = re.compile(r"\b(?:variant|refit|version|mk\.?\s?[\dIVX]+|mark [\dIVX]+)\b", re.I)
_CLASS = re.compile(r"\w[\s-]class\b", re.IGNORECASE)
# With a type of ship in it, as in "Escort systems" or "2 assault gunboats", but no ship's title.
_NOT_A_SHIP = re.compile(
    r"^\d|\b(?:systems?|fit|bays?|weapons|complement|groups?|equipment)\W*$", re.IGNORECASE
)
_NEW_MESSAGE = re.compile(r"^(?:from:|subject:|re:|post(?:ed)? ?by\b)|\bwrote:$", re.IGNORECASE)
_INTRODUCES_OTHERS = re.compile(
    r"\b(?:[wc]ould|might|compar\w+|against|vs|versus|enemy|opponent|instead|variants?|refits?"
    r"|options?|optional|alternativ\w+|suggest\w*|swap|replace)\b.*:$",
    re.IGNORECASE,
)


@dataclass
class _Block:
    """The lines so far of what may be one ship."""

    lines: list[ParsedLine] = field(default_factory=list)
    stats: Stats = field(default_factory=dict)
    systems: set[str] = field(default_factory=set)
    has_title: bool = False

    def add(self, parsed: ParsedLine) -> None:
        self.lines.append(parsed)
        self.stats = parsed.stats | self.stats
        self.systems.update(item.spec.name for item in parsed.items)
        self.has_title = self.has_title or bool(parsed.title)

    @property
    def has_begun(self) -> bool:
        return bool(self.systems or _core(self.stats))

    @property
    def ends_in_gap(self) -> bool:
        return not self.lines or not self.lines[-1].line.text

    def repeated(self, stats: Stats) -> set[str]:
        """Return the names of the core stats that both this block and `stats` have."""
        return _core(stats) & self.stats.keys()

    def is_contradicted_by(self, stats: Stats) -> bool:
        """Return whether these are another ship's stats. A list may repeat one, as a total does."""
        repeated = self.repeated(stats)
        if any(stats[key] != self.stats[key] for key in repeated):
            return True
        return len(repeated) > 1 and bool(self.systems)

    def take_next_ships_lines(self) -> list[ParsedLine]:
        """Remove and return the lines from the last gap on, unless they list systems or a mass."""
        for index, parsed in reversed(list(enumerate(self.lines))):
            if parsed.items or "mass" in parsed.stats:
                break
            if not parsed.line.text:
                self.lines, taken = self.lines[:index], self.lines[index:]
                return taken
        return []


def split_into_ships(lines: Sequence[ParsedLine]) -> list[list[Line]]:
    """Split a post so that no block has the lines of two ships. Some blocks are no ship."""
    blocks = [_Block()]
    for index, parsed in enumerate(lines):
        block = blocks[-1]
        if not parsed.line.text:
            block.add(parsed)
            continue
        ahead = lines[index : index + _LOOKAHEAD]
        if _is_unknown_item(ahead, block):
            continue
        if block.systems and is_description(parsed.line.text):
            continue  # a comment on what is already listed
        if _changes_subject(parsed, block) or _is_new_heading(ahead, block):
            blocks.append(_Block())
        elif _starts_unnamed_ship(ahead, block):
            blocks.append(_Block())
            for moved in block.take_next_ships_lines():
                blocks[-1].add(moved)
        blocks[-1].add(parsed)
    ships = []
    for block in blocks:
        if block.has_begun:
            ships.append([parsed.line for parsed in block.lines])
    return ships


def _core(stats: Stats) -> set[str]:
    return stats.keys() & _CORE_STATS


def _section(ahead: Sequence[ParsedLine]) -> list[ParsedLine]:
    """Return the lines that give stats or systems, up to the next title."""
    section: list[ParsedLine] = []
    for parsed in ahead:
        if parsed.title and any(above.items or _core(above.stats) for above in section):
            break
        if parsed.stats or parsed.items:
            section.append(parsed)
    return section


def _opening_stats(section: Sequence[ParsedLine]) -> Stats:
    """Return a section's stats up to its first system, since a later one may be another ship's."""
    stats: Stats = {}
    for parsed in section:
        if _core(parsed.stats) & stats.keys():
            break
        stats = parsed.stats | stats
        if parsed.items:
            break
    return stats


def _first_paragraph(
    section: Sequence[ParsedLine], ahead: Sequence[ParsedLine]
) -> list[ParsedLine]:
    """Return a section up to the first gap after its systems, where another ship may begin."""
    paragraph: list[ParsedLine] = []
    for parsed in ahead:
        if not parsed.line.text and any(above.items for above in paragraph):
            break
        if parsed in section:
            paragraph.append(parsed)
    return paragraph


def _is_unknown_item(ahead: Sequence[ParsedLine], block: _Block) -> bool:
    """Return whether a line such as `Captain's gig (2 mass)` is an item, and not a new ship."""
    first = ahead[0]
    if not (first.title and first.is_used and block.has_begun) or block.ends_in_gap:
        return False
    if "title" in first.stats or _CLASS.search(first.title):
        return False
    others = _opening_stats(_section(ahead))
    if "mass" in first.stats:
        del others["mass"]
    return not block.repeated(others) and len(_core(others)) <= 2


def _changes_subject(parsed: ParsedLine, block: _Block) -> bool:
    """Return whether a line starts another message, or introduces what the ship does not have."""
    if not block.has_begun:
        return False
    introduces_others = not parsed.is_used and _INTRODUCES_OTHERS.search(parsed.line.text)
    return bool(introduces_others or _NEW_MESSAGE.search(parsed.line.text))


def _is_new_heading(ahead: Sequence[ParsedLine], block: _Block) -> bool:
    """Return whether a line is the title of another ship, and not of a section of this one."""
    first = ahead[0]
    title = first.title
    if not title or not (block.has_begun or block.stats):
        return False
    is_certain = "title" in first.stats or bool(_CLASS.search(title) or _VARIANT.search(title))
    is_likely = is_certain or (is_class_title(title) and not _NOT_A_SHIP.search(title))
    if is_certain and block.systems:
        return True
    if is_likely and block.ends_in_gap and (block.systems or block.has_title):
        return True

    section = _section(ahead)
    if is_likely and block.has_title and block.repeated(_opening_stats(section)):
        return True
    if not block.ends_in_gap:
        opens_with_stats = bool(section and section[0].stats)
        return opens_with_stats and block.is_contradicted_by(_opening_stats(section))
    stats = merge_stats(parsed.stats for parsed in _first_paragraph(section, ahead))
    if first.is_used or block.is_contradicted_by(stats):
        return True
    if "mass" in stats and not block.has_title and not _core(block.stats):
        return True  # the systems above were only mentioned
    if block.has_title and len(block.repeated(stats)) > 1:
        return not any(map(_is_table_header, ahead[:3]))
    # A section of the same ship would not list its fire controls or point defence again.
    listed: set[str] = set()
    for parsed in section:
        listed.update(item.spec.name for item in parsed.items)
    return bool(listed & block.systems & {"fire-control", "pds"})


def _is_table_header(parsed: ParsedLine) -> bool:
    return parsed.is_used and not (parsed.stats or parsed.items)


def _starts_unnamed_ship(ahead: Sequence[ParsedLine], block: _Block) -> bool:
    """Return whether a ship with no heading begins at a line."""
    first = ahead[0]
    repeated = block.repeated(first.stats)
    if not repeated:
        return False
    if "mass" in repeated and first.stats["mass"] != block.stats["mass"]:
        is_mass_of_system = first.items and len(_core(first.stats)) == 1
        return block.ends_in_gap or not is_mass_of_system
    stats = _opening_stats(_section(ahead))
    repeats_several = len(block.repeated(stats)) > 1
    return block.is_contradicted_by(stats) and (repeats_several or block.ends_in_gap)
