"""Where each ship of a post begins and ends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from designer.games.full_thrust.posts.facts import Facts
from designer.games.full_thrust.posts.phrases import is_a_description
from designer.games.full_thrust.posts.statements import Statement
from designer.games.posts import Line, names_a_class

_FIGURES = frozenset({"mass", "thrust", "hull", "grade", "rows"})  # a ship has one of each
_LOOKAHEAD = 40  # lines under a title, in which its ship's figures are looked for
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

    statements: list[Statement] = field(default_factory=list)
    facts: Facts = field(default_factory=dict)
    systems: set[str] = field(default_factory=set)
    has_title: bool = False

    def add(self, statement: Statement) -> None:
        self.statements.append(statement)
        self.facts = statement.facts | self.facts
        self.systems.update(fitting.spec.name for fitting in statement.fittings)
        self.has_title = self.has_title or bool(statement.title)

    @property
    def has_begun(self) -> bool:
        return bool(self.systems or self.facts.keys() & _FIGURES)

    @property
    def ends_in_a_gap(self) -> bool:
        return not self.statements or not self.statements[-1].line.text

    def is_contradicted_by(self, facts: Facts) -> bool:
        """A list may give a figure again, as a total or in a ledger, but not another value."""
        repeated = facts.keys() & self.facts.keys() & _FIGURES
        if any(facts[key] != self.facts[key] for key in repeated):
            return True
        return len(repeated) > 1 and bool(self.systems)


def ships(statements: Sequence[Statement]) -> list[list[Line]]:
    """The lines shared out, so that no block has those of two ships. Some blocks are no ship."""
    blocks = [_Block()]
    for index, statement in enumerate(statements):
        block = blocks[-1]
        if not statement.line.text:
            block.add(statement)
            continue
        following = statements[index : index + _LOOKAHEAD]
        if _is_an_unknown_item(following, block):
            continue
        if block.systems and is_a_description(statement.line.text):
            continue  # a remark on what is already listed
        if _is_a_new_heading(following, block):
            blocks.append(_Block())
        elif _gives_new_figures(following, block):
            blocks.append(_Block())
            for moved in _take_opening_lines(block):
                blocks[-1].add(moved)
        blocks[-1].add(statement)
    return [[each.line for each in block.statements] for block in blocks if block.has_begun]


def _section(following: Sequence[Statement]) -> list[Statement]:
    """The lines of the list that starts at or under the first of these, up to another title."""
    section: list[Statement] = []
    for statement in following:
        if statement.title and any(
            each.fittings or each.facts.keys() & _FIGURES for each in section
        ):
            break
        if statement.facts or statement.fittings:
            section.append(statement)
    return section


def _facts_of(section: Sequence[Statement]) -> Facts:
    facts: Facts = {}
    for statement in reversed(section):
        facts |= statement.facts
    return facts


def _opening_facts(section: Sequence[Statement]) -> Facts:
    """What a list says until its systems begin, since a later figure may be yet another ship's."""
    facts: Facts = {}
    for statement in section:
        if statement.facts.keys() & facts.keys() & _FIGURES:
            break
        facts = statement.facts | facts
        if statement.fittings:
            break
    return facts


def _is_an_unknown_item(following: Sequence[Statement], block: _Block) -> bool:
    """In the middle of a list, `Captain's gig (2 mass)` gives the mass of no ship."""
    first = following[0]
    if not (first.title and first.is_used and block.has_begun) or block.ends_in_a_gap:
        return False
    if "title" in first.facts or _CLASS.search(first.title):
        return False
    others = _opening_facts(_section(following))
    others.pop("mass" if "mass" in first.facts else "price", None)
    return not (others.keys() & _FIGURES & block.facts.keys() or len(others.keys() & _FIGURES) > 2)


def _is_a_new_heading(following: Sequence[Statement], block: _Block) -> bool:
    first = following[0]
    if block.has_begun and not first.is_used and _INTRODUCES_OTHERS.search(first.line.text):
        return True
    if block.has_begun and _NEW_MESSAGE.search(first.line.text):
        return True
    title = first.title
    if not title or not (block.has_begun or block.facts):
        return False
    is_certain = "title" in first.facts or bool(_CLASS.search(title) or _VARIANT.search(title))
    is_likely = is_certain or (names_a_class(title) and not _NOT_A_SHIP.search(title))
    if is_certain and block.systems:
        return True
    if is_likely and block.ends_in_a_gap and (block.systems or block.has_title):
        return True

    section = _section(following)
    repeated = _opening_facts(section).keys() & block.facts.keys() & _FIGURES
    if is_likely and block.has_title and repeated:
        return True
    if not block.ends_in_a_gap:
        opens_with_figures = bool(section) and bool(section[0].facts)
        return opens_with_figures and block.is_contradicted_by(_opening_facts(section))
    facts = _facts_of(_first_paragraph(section, following))
    if first.is_used or block.is_contradicted_by(facts):
        return True
    if "mass" in facts and not block.has_title and not block.facts.keys() & _FIGURES:
        return True  # the systems above were only mentioned
    if block.has_title and len(facts.keys() & block.facts.keys() & _FIGURES) > 1:
        return not any(map(_is_a_ledgers_header, following[:3]))
    # A section of the same ship would not list its fire controls or point defence again.
    listed = {fitting.spec.name for each in section for fitting in each.fittings}
    return bool(listed & block.systems & {"fire-control", "pds"})


def _is_a_ledgers_header(statement: Statement) -> bool:
    return statement.is_used and not (statement.facts or statement.fittings)


def _first_paragraph(
    section: Sequence[Statement], following: Sequence[Statement]
) -> list[Statement]:
    """A section up to the first gap after its systems, beyond which another ship may begin."""
    paragraph: list[Statement] = []
    for statement in following:
        if not statement.line.text and any(each.fittings for each in paragraph):
            break
        if statement in section:
            paragraph.append(statement)
    return paragraph


def _gives_new_figures(following: Sequence[Statement], block: _Block) -> bool:
    """Whether a ship with no heading begins here."""
    first = following[0]
    repeated = first.facts.keys() & block.facts.keys() & _FIGURES
    if not repeated:
        return False
    if "mass" in repeated and first.facts["mass"] != block.facts["mass"]:
        is_of_a_system = first.fittings and len(first.facts.keys() & _FIGURES) == 1
        return block.ends_in_a_gap or not is_of_a_system
    facts = _opening_facts(_section(following))
    is_several = len(facts.keys() & block.facts.keys() & _FIGURES) > 1
    return block.is_contradicted_by(facts) and (is_several or block.ends_in_a_gap)


def _take_opening_lines(block: _Block) -> list[Statement]:
    """Take from a block the next ship's first lines: those since a gap that follows its systems."""
    for index in reversed(range(len(block.statements))):
        statement = block.statements[index]
        if statement.fittings or "mass" in statement.facts:
            break
        if not statement.line.text:
            taken = block.statements[index:]
            del block.statements[index:]
            return taken
    return []
