"""One ship's lines of a post made into a design, under one set of rules."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from designer import limits
from designer.files.spelling import plural
from designer.files.tree import Map, text_at, tree_at
from designer.findings import Finding, HullboxError, Place, errors_among
from designer.games.full_thrust.model import Appraised, GameRules, rule_of
from designer.games.full_thrust.posts.facts import Facts, facts_in, from_columns, title_in
from designer.games.full_thrust.posts.fittings import Fitting, understood
from designer.games.full_thrust.posts.phrases import Columns, Split, is_header, phrases
from designer.games.posts import Line, guessed, name_of_file, named, type_in, unused
from designer.rules.appraising import appraise
from designer.rules.stack import Rulebook
from designer.rules.systems import written

_STRAY_WORDS = 2  # beside a figure. With more, it is a sentence that happens to hold one
_ROUNDS = 40  # of raising the mass until it holds the ship
# Words of a sentence about a ship, whose systems may be another's, or only wished for.
_TALK = re.compile(
    r"\b(?:(?-i:I)(?=['’ ][a-z])|we|you|they|[wc]ould|should|might|was|were|if|think|tried|vs"
    r"|against|instead|replac\w+|swap\w*|drop\w*|remov\w+)\b|^(?:variant|version|refit|option)\b.*[:,]",
    re.IGNORECASE,
)
_KEYS = ("thrust", "ftl", "streamlining", "civilian", "advanced_drive", "advanced_ftl")
_USUAL = {"ftl": True, "streamlining": "none", "armour": [], "hull_rows": 4, "thrust": 0, "hull": 0}


class Setting(NamedTuple):
    """Rules that a post may be under, with the keys that put a design under them."""

    keys: dict[str, object]
    title: str
    is_named: bool  # by the post
    book: Rulebook[GameRules]


@dataclass
class Said:
    """What one line says."""

    line: Line
    facts: Facts = field(default_factory=dict)
    fittings: list[Fitting] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    is_used: bool = False

    @property
    def title(self) -> str:
        """What the line would call the ship, if it were its heading."""
        if "title" in self.facts:
            return str(self.facts["title"])
        if not self.is_used:
            return self.line.text if self.line.may_be_a_title else ""
        has_figures = self.facts.keys() & {"mass", "price"}
        opens = self.left and self.line.text.startswith(self.left[0].split()[0])
        return self.left[0] if has_figures and opens else ""


def said_in(line: Line, book: Rulebook[GameRules], columns: Columns) -> Said:
    """A line, read in whichever way leaves the least of it over."""
    if not line.text or is_header(line):
        return Said(line, is_used=bool(line.text))
    if facts := title_in(line.text):
        first, *others = phrases(line.text)
        rest = _said(line, Split(", ".join(others)), book) if others else None
        if rest and rest.is_used:
            rest.facts |= title_in(first)
            return rest
        return Said(line, facts, is_used=True)
    readings = [_said(line, split, book) for split in columns.splits(line)]
    return min(readings, key=lambda said: (not said.is_used, len(said.left)))


def _said(line: Line, split: Split, book: Rulebook[GameRules]) -> Said:
    said, parts = Said(line), phrases(split.text)
    mass = split.mass if len(parts) == 1 else None
    for position, phrase in enumerate(parts):
        if found := understood(phrase, book, mass):
            said.fittings += found.fittings
            said.guesses += found.guesses
            said.is_used = True
            continue
        facts, rest = facts_in(phrase)
        if len(parts) == 1 and (tabled := from_columns(phrase, mass, split.cost)):
            facts, rest = facts | tabled, ""
        found = understood(rest, book, None) if facts and rest else None
        is_heading = position == 0 and facts.keys() & {"mass", "price"}
        if not found and len(rest.split()) > (4 * _STRAY_WORDS if is_heading else _STRAY_WORDS):
            facts, rest = {}, phrase
        said.facts |= facts
        said.fittings += found.fittings if found else []
        said.guesses += found.guesses if found else []
        said.left += [rest] if rest and not found else []
        said.is_used |= bool(facts) or not rest
    if _is_talk(said, len(parts)):
        return Said(line)
    if "mass" in said.facts and split.cost and len(parts) > 2:  # a whole ship, and then its price
        said.facts.setdefault("price", split.cost)
    if split.text != line.text and said.left and (split.mass or split.cost):
        said.is_used = False  # those numbers may be the ship's own, and not some system's
    return said


def _is_talk(said: Said, phrases: int) -> bool:
    words = sum(len(each.split()) for each in said.left)
    if words > 4 * _STRAY_WORDS and words > 2 * (phrases - len(said.left)):
        return True
    is_doubtful = said.fittings and said.left and "mass" not in said.facts
    return bool(is_doubtful and any(map(_TALK.search, (*said.left, said.line.text[:30]))))


class Draft:
    """A design made from some lines, with a remark for each gap that had to be filled."""

    def __init__(self, lines: Sequence[Said], setting: Setting) -> None:
        self.lines, self.setting, self.rules = lines, setting, setting.book.rules
        self.facts: Facts = {}
        for said in reversed(lines):  # the first of anything holds
            self.facts |= said.facts
        used = [said for said in lines if said.facts or said.fittings]
        self.place = used[0].line.place if used else Place()
        self.fittings = [(each, said.line.place) for said in lines for each in said.fittings]
        self._guesses: list[Finding] = []

    @property
    def is_a_ship(self) -> bool:
        """Whether enough is said, and the design can be priced."""
        kinds = ({"mass", "used"}, {"hull", "rows", "grade", "share"}, {"thrust", "drive_node"})
        figures = sum(bool(self.facts.keys() & kind) for kind in kinds)
        is_enough = figures == len(kinds) or (figures and figures + min(len(self.fittings), 2) >= 3)
        return bool(is_enough and self._appraised(self.node))

    @cached_property
    def misfit(self) -> tuple[int, ...]:
        """How badly these rules suit the post. The least is best."""
        design = self._appraised(self.node)
        assert design
        errors = {(f.rule, f.place) for f in errors_among(design.findings)}
        barred = sum(rule == "not-allowed" for rule, _ in errors)
        left = sum(
            len(s.left) if s.is_used else bool(re.search(r"\d", s.line.text)) for s in self.lines
        )
        price = self.facts.get("price", design.cost)
        is_off = price not in (design.cost, design.loaded_cost)
        # A sum that is a little out is usual. One that is far out may be of the second edition,
        # whose prices are quite unlike the others'.
        strain = int(is_off and abs(price - design.loaded_cost) > design.loaded_cost / 5)
        strain += design.mass > 1.2 * float(design.survey.limit or 0)
        is_variant = self.setting.keys.keys() != {"game"} and not self.rules.patterns.hull
        unsound = bool(errors or is_off or (is_variant and "price" not in self.facts))
        return left + barred, not self.setting.is_named, unsound, 3 if is_variant else strain

    @property
    def remarks(self) -> list[Finding]:
        """All that was guessed or not used, in the order of the post."""
        found = list(self._guesses)
        for said in self.lines:
            found += [guessed(said.line.place, text) for text in said.guesses]
            left = [each for each in said.left if said is not self._heading or each != said.title]
            if said.is_used:
                found += [unused(said.line, part) for part in left]
            elif said.line.text and said is not self._heading:
                found.append(unused(said.line))
            if said.facts.keys() == {"derived"}:
                found.append(unused(said.line, why="Hullbox works that out."))
        return sorted(found, key=lambda finding: finding.place)

    @cached_property
    def _heading(self) -> Said | None:
        """The line that names the ship: the likeliest of those before its systems begin."""
        first = next((n for n, said in enumerate(self.lines) if said.facts or said.fittings), 0)
        titled = [said for said in self.lines if "title" in said.facts]
        before = [said for said in self.lines[: first + 1] if said.title]
        classed = [said for said in before if len(named(said.title)) > 1]
        return next(iter(titled or classed[-1:] or before[-1:]), None)

    @cached_property
    def node(self) -> Map:
        """The design."""
        facts = self.facts
        keys: dict[str, Any] = {**self.setting.keys, **self._names()}
        keys["mass"] = facts.get("mass") or facts.get("used") or 1
        keys |= self._hull(keys["mass"])
        armour = facts.get("armour", [])
        keys["armour"] = armour[0] if len(armour) == 1 else armour
        keys |= {key: facts[key] for key in _KEYS if key in facts}
        if self.rules.drive != "standard":
            keys.pop("advanced_drive", None)
        if "thrust" not in facts and self.rules.drive != "node":
            self._guess("the post gives no thrust, so it is 0.")
        keys |= self._lists(keys)
        self._fill_gaps(keys)
        return self._tree({key: keys[key] for key in keys if keys[key] != _USUAL.get(key, [])})

    def _guess(self, message: str) -> None:
        self._guesses.append(guessed(self.place, message))

    def _names(self) -> dict[str, str]:
        kind = {"type": self.facts["type"][: limits.NAME_LETTERS]} if "type" in self.facts else {}
        titles = (said.title for said in self.lines if "title" in said.facts)
        kinds = (
            type_in(title) for title in titles if title != (self._heading and self._heading.title)
        )
        if other := not kind and next(filter(None, kinds), ""):  # as in Name:, and then Class:
            kind = {"type": other[: limits.NAME_LETTERS]}
        if self._heading and (names := named(self._heading.title[: limits.NAME_LETTERS]))["name"]:
            return names | kind
        name = name_of_file(self.place.file)
        self._guess(f"the post gives no name, so the class is called {name}.")
        return {"name": name} | kind

    def _hull(self, mass: int) -> dict[str, object]:
        facts, rows = self.facts, self.facts.get("rows", [])
        boxes = facts.get("hull") or sum(rows) or round(mass * facts.get("share", 0) / 100)
        if self.rules.patterns.hull:
            return {"hull": boxes} if boxes else {}
        count = facts.get("hull_rows") or (
            len(rows) if 3 <= len(rows) <= 6 and sum(rows) > 3 else 4
        )
        return {"hull": boxes or facts.get("grade", "average"), "hull_rows": count}

    def _lists(self, keys: dict[str, Any]) -> dict[str, list[str]]:
        """Systems and loadout, with bays for any groups that have none, and less what is free."""
        systems = [(each.count, each.spec, at) for each, at in self.fittings if not each.is_carried]
        carried = [(each.count, each.spec, at) for each, at in self.fittings if each.is_carried]
        groups, bays = (
            sum(count for count, spec, _ in each if rule_of(spec).role == "bay")
            for each in (carried, systems)
        )
        if groups > bays:
            systems.append(
                (groups - bays, self.setting.book.systems.read("fighter-bay")[1], self.place)
            )
            self._guess(
                f"its fighters need {plural(groups - bays, 'more bay')}, which it was given."
            )
        for name, pattern in self.rules.included.items():
            free = pattern.whole({"ship": {"civilian": False, **keys}}, 0)
            listed = sum(count for count, spec, _ in systems if spec.name == name)
            last = [(listed - free, spec, at) for _, spec, at in systems if spec.name == name][-1:]
            systems = [each for each in systems if each[1].name != name]
            systems += last if listed > free else []
            if listed:
                self._guess(f"the {name} that the post lists includes the {free} that come free.")
        return {
            key: [text_at(written(count, spec), at) for count, spec, at in entries]
            for key, entries in (("systems", systems), ("loadout", carried))
        }

    def _fill_gaps(self, keys: dict[str, Any]) -> None:
        """Settle whatever the post leaves out, so that its mass adds up if it can."""
        facts = self.facts
        if not facts.keys() & {"mass", "used"}:
            for _ in range(_ROUNDS):
                keys["mass"] += math.ceil(max(0, -self._spare(keys)))
            self._guess(f"the post gives no mass, so it is {keys['mass']}, which holds the ship.")
        has_hull = self.rules.patterns.hull or facts.keys() & {"hull", "rows", "grade", "share"}
        if "ftl" not in facts:
            if has_hull and self._spare(keys) < 0 <= self._spare(keys | {"ftl": False}):
                keys["ftl"] = False
            verdict = "has one" if keys.get("ftl", True) else "has none, for want of room"
            self._guess(f"the post does not mention an FTL drive, so the ship {verdict}.")
        if not has_hull:
            boxes = int(self._spare(keys | {"hull": 1})) + 1
            if self.rules.patterns.least_hull.whole({"ship": keys}) <= boxes <= keys["mass"] / 2:
                keys["hull"] = boxes
            self._guess(f"the post gives no hull, so it is {keys['hull']}.")
        if self.rules.patterns.hull and (design := self._appraised(self._tree(keys))):
            is_derived = keys.get("hull") == design.survey.tracks["hull"].boxes
            keys["hull"] = 0 if is_derived else keys.get("hull", 0)

    def _spare(self, keys: dict[str, Any]) -> float:
        design = self._appraised(self._tree(keys))
        return float((design.survey.limit or 0) - design.mass) if design else 0

    def _tree(self, keys: dict[str, Any]) -> Map:
        node: Map = tree_at(keys, self.place)
        return node

    def _appraised(self, node: Map) -> Appraised | None:
        try:
            design: Any = appraise(node, self.setting.book)
        except HullboxError:
            return None
        return design if design.complete else None
