"""One ship's lines of a post made into a design, under one set of rules."""

import math
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from designer import limits
from designer.files.spelling import plural
from designer.files.tree import Map, text_at, tree_at
from designer.findings import HullboxError, Place, errors_among
from designer.games.full_thrust.model import Appraised, GameRules, rule_of
from designer.games.full_thrust.posts.facts import Facts
from designer.games.full_thrust.posts.statements import Part, Statement
from designer.games.posts import Account, is_sentence, name_of_file, named, names_a_class, without
from designer.rules.appraising import appraise
from designer.rules.stack import Rulebook
from designer.rules.systems import Spec, written

_ROUNDS = 40  # of raising the mass until it holds the ship
_THRUST_PER_MASS = 20  # a drive takes a twentieth of the ship's mass for each point of thrust
_KEYS = ("thrust", "ftl", "streamlining", "civilian", "advanced_drive", "advanced_ftl", "stealth")
_USUAL = {"ftl": True, "streamlining": "none", "armour": [], "hull_rows": 4, "thrust": 0, "hull": 0}


class Setting(NamedTuple):
    """Rules that a post may be under, with the keys that put a design under them."""

    keys: dict[str, object]
    title: str
    is_named: bool  # by the post
    book: Rulebook[GameRules]


class Shortfall(NamedTuple):
    """How a design falls short of its post's totals. The least is best."""

    misses_price: bool
    is_far_overweight: bool
    misses_mass: bool


class _Entry(NamedTuple):
    """So many of a system or of something carried, and where the post lists them."""

    number: int
    spec: Spec
    place: Place


class Draft:
    """A design made from some lines, with a remark for each gap that had to be filled."""

    def __init__(self, lines: Sequence[Statement], setting: Setting) -> None:
        self.lines, self.setting, self.rules = lines, setting, setting.book.rules
        used = [said for said in lines if said.facts or said.fittings]
        self.facts: Facts = {}
        for said in reversed(used):  # the first of anything holds
            self.facts |= said.facts
        self.prices = [said.facts["price"] for said in used if "price" in said.facts]
        self.place = used[0].line.place if used else Place()
        self.fittings = [(each, said.line.place) for said in used for each in said.fittings]
        self._guesses: list[str] = []

    @cached_property
    def design(self) -> Appraised | None:
        """The design as the rules price it, or None if they cannot."""
        return self._appraised(self.node)

    @property
    def is_a_ship(self) -> bool:
        """Whether enough is said, and the design can be priced."""
        kinds = (
            {"mass", "used"},
            {"hull", "rows", "grade", "share"},
            {"thrust", "drive_node", "drive_mass"},
        )
        figures = sum(bool(self.facts.keys() & kind) for kind in kinds)
        is_enough = figures > 0 and figures + min(len(self.fittings), 2) >= len(kinds)
        return is_enough and self.design is not None

    @property
    def shortfall(self) -> Shortfall:
        """How the design differs from the price and the mass that the post gives."""
        design = self.design
        assert design
        meets_price = bool({design.cost, design.loaded_cost} & set(self.prices))
        limit = float(design.survey.limit or 0)
        return Shortfall(
            misses_price=bool(self.prices) and not meets_price,
            is_far_overweight=design.mass > 1.5 * limit,
            misses_mass=design.mass != self.facts.get("used", limit),
        )

    @cached_property
    def misfit(self) -> tuple[int, ...]:
        """How badly these rules suit the post. The least is best."""
        design = self.design
        assert design
        errors = {(f.rule, f.place) for f in errors_among(design.findings)}
        barred = sum(rule == "not-allowed" for rule, _ in errors)
        left = int(self._lacks_parties)
        for said in self.lines:
            if said.is_used:
                left += len(said.reading.left)
            elif re.search(r"\d", said.line.text):
                left += 1
        price = self.facts.get("price", design.cost)
        is_off = self.shortfall.misses_price
        # A sum that is a little out is usual. One that is far out may be of the second edition,
        # whose prices are quite unlike the others'.
        strain = int(is_off and abs(price - design.loaded_cost) > design.loaded_cost / 5)
        strain += design.mass > 1.2 * float(design.survey.limit or 0)
        is_variant = self.setting.keys.keys() != {"game"} and not self.rules.patterns.hull
        unsound = bool(errors or is_off or (is_variant and "price" not in self.facts))
        return left + barred, not self.setting.is_named, unsound, 3 if is_variant else strain

    def enter_in(self, account: Account) -> None:
        """Enter the words that went into the design, and all that was guessed."""
        for message in self._guesses:
            account.guess(self.place, message)
        for said in self.lines:
            is_heading = said is self._heading
            if is_heading:
                names = named(said.title[: limits.NAME_LETTERS]).values()
                account.use_title(said.line, self, said.title, names)
            for part in said.reading.parts:
                self._enter_part(part, said, account)
            for words in said.reading.left:
                if not (is_heading and words == said.title):
                    account.report(said.line, words)

    def _enter_part(self, part: Part, said: Statement, account: Account) -> None:
        for message in part.guesses:
            account.guess(said.line.place, message)
        if "title" in part.facts and said is self._heading:
            account.use(said.line, self, without(part.words, said.title))
        elif "title" in part.facts:
            account.report(said.line, part.words, "The class already has a name.")
        elif "derived" in part.facts:
            account.report(said.line, part.facts["derived"], "Hullbox works that out.")
            account.use(said.line, self, without(part.words, part.facts["derived"]))
        elif self._is_overruled(part.facts):
            account.report(said.line, part.words, "The post gives another figure for that.")
        elif "parties" in part.facts and self._lacks_parties:
            account.report(said.line, part.words, "These rules have no parties but the crew's.")
        else:
            account.use(said.line, self, part.words)

    def _is_overruled(self, facts: Facts) -> bool:
        """Whether the design took another value for any of these."""
        assert self.design
        for key, value in facts.items():
            is_another_total = key == "price" and value in (
                self.design.cost,
                self.design.loaded_cost,
            )
            if value != self.facts[key] and not is_another_total:
                return True
        return False

    @cached_property
    def _heading(self) -> Statement | None:
        """The line that names the ship: the likeliest of those before its figures begin."""
        before = []
        for said in self.lines:
            if said.title:
                before.append(said)
            if said.fittings or said.facts.keys() - {"type", "derived"}:
                break
        titled = [said for said in self.lines if "title" in said.facts]
        classed = [said for said in before if names_a_class(said.title)]
        plain = [said for said in before if not is_sentence(said.title)]
        return next(iter(titled or classed[-1:] or plain[-1:] or before[-1:]), None)

    @cached_property
    def node(self) -> Map:
        """The design."""
        facts = self.facts
        keys: dict[str, Any] = {**self.setting.keys, **self._names()}
        keys["mass"] = facts.get("mass") or facts.get("used") or 1
        keys |= self._hull(keys["mass"])
        for key in ("armour", "regenerating"):
            layers = facts.get(key, [])
            keys[key] = layers[0] if len(layers) == 1 else layers
        keys |= {key: facts[key] for key in _KEYS if key in facts}
        if self.rules.drive != "standard":
            keys.pop("advanced_drive", None)
        if "thrust" not in facts and "drive_mass" in facts:
            keys["thrust"] = round(facts["drive_mass"] * _THRUST_PER_MASS / keys["mass"])
            self._guess(f"the post gives only the drive's mass, so thrust is {keys['thrust']}.")
        elif "thrust" not in facts and self.rules.drive != "node":
            self._guess("the post gives no thrust, so it is 0.")
        keys |= self._lists(keys)
        self._fill_gaps(keys)
        return self._tree({key: keys[key] for key in keys if keys[key] != _USUAL.get(key, [])})

    def _guess(self, message: str) -> None:
        self._guesses.append(message)

    def _names(self) -> dict[str, str]:
        kind = {"type": self.facts["type"][: limits.NAME_LETTERS]} if "type" in self.facts else {}
        title = self._heading.title if self._heading else ""
        names = named(title[: limits.NAME_LETTERS])
        if names["name"]:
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
        """Systems and loadout, with room for all that is carried, and less what is free."""
        systems, carried = [], []
        for fitting, place in self.fittings:
            entry = _Entry(fitting.count, fitting.spec, place)
            if fitting.is_carried:
                carried.append(entry)
            else:
                systems.append(entry)
        systems += self._missing_bays(systems, carried)
        systems += self._missing_magazine(systems, carried)
        for name, pattern in self.rules.included.items():
            free = pattern.whole({"ship": {"civilian": False, **keys}}, 0)
            systems = self._less_free(systems, name, free)
        if "parties" in self.facts and self.facts["parties"] >= self._crew:
            systems = self._less_free(systems, "damage-control", self._crew)
        return {"systems": _as_written(systems), "loadout": _as_written(carried)}

    @property
    def _crew(self) -> int:
        """The damage control parties that the ship has without paying."""
        mass = self.facts.get("mass") or self.facts.get("used") or 0
        ship = {"mass": mass, "civilian": self.facts.get("civilian", False)}
        return self.rules.patterns.crew.whole({"ship": ship}, 0)

    @property
    def _lacks_parties(self) -> bool:
        """Whether the post has damage control parties that these rules do not sell."""
        are_sold = any(fitting.spec.kind == "damage-control" for fitting, _ in self.fittings)
        return "parties" in self.facts and self.facts["parties"] != self._crew and not are_sold

    def _less_free(self, systems: list[_Entry], name: str, free: int) -> list[_Entry]:
        listed = [entry for entry in systems if entry.spec.name == name]
        if not listed:
            return systems
        self._guess(f"the {name} that the post lists includes the {free} that come free.")
        others = [entry for entry in systems if entry.spec.name != name]
        bought = sum(entry.number for entry in listed) - free
        return [*others, listed[-1]._replace(number=bought)] if bought > 0 else others

    def _missing_bays(self, systems: list[_Entry], carried: list[_Entry]) -> list[_Entry]:
        groups = sum(entry.number for entry in _in_role(carried, "bay"))
        bays = sum(entry.number for entry in _in_role(systems, "bay"))
        if groups <= bays:
            return []
        self._guess(f"its fighters need {plural(groups - bays, 'more bay')}, which it was given.")
        _, bay = self.setting.book.systems.read("fighter-bay")
        return [_Entry(groups - bays, bay, self.place)]

    def _missing_magazine(self, systems: list[_Entry], carried: list[_Entry]) -> list[_Entry]:
        salvoes = _in_role(carried, "magazine")
        if not salvoes or _in_role(systems, "magazine"):
            return []
        mass = sum(each.number * each.spec.rule.mass.whole(each.spec.scope) for each in salvoes)
        read = self.setting.book.systems.read_or_none(f"magazine mass={mass}")
        if not read:
            return []
        self._guess(f"its salvoes need a magazine of mass {mass}, which it was given.")
        return [_Entry(1, read[1], salvoes[0].place)]

    def _fill_gaps(self, keys: dict[str, Any]) -> None:
        """Settle whatever the post leaves out, so that its mass adds up if it can."""
        facts = self.facts
        if not facts.keys() & {"mass", "used"}:
            for _ in range(_ROUNDS):
                spare = self._spare(keys)
                if spare >= 0:
                    break
                keys["mass"] += math.ceil(-spare)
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


def _in_role(entries: Sequence[_Entry], role: str) -> list[_Entry]:
    return [entry for entry in entries if rule_of(entry.spec).role == role]


def _as_written(entries: Sequence[_Entry]) -> list[str]:
    return [text_at(written(entry.number, entry.spec), entry.place) for entry in entries]
