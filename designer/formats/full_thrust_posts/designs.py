"""Build a design from a ship's parsed lines, and guess whatever the post leaves out."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, cast

from designer import limits
from designer.files.tree import Map, text_at, tree_at
from designer.findings import HullboxError, Place
from designer.formats.full_thrust_posts.parsed import ParsedLine
from designer.formats.full_thrust_posts.stats import merge_stats
from designer.formats.posts.titles import is_class_title, is_sentence, name_from_file, parse_title
from designer.games.full_thrust.model import Appraised, GameRules, rule_of
from designer.rules.price_design import appraise
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec, format_entry
from designer.text.words import plural

Keys = dict[str, Any]

MASS_STATS = frozenset({"mass", "mass_used"})
HULL_STATS = frozenset({"hull", "row_sizes", "hull_grade", "hull_percent"})
_COPIED_STATS = (
    "thrust",
    "ftl",
    "streamlining",
    "civilian",
    "advanced_drive",
    "advanced_ftl",
    "stealth",
)
USUAL_HULL_ROWS = 4
_DEFAULTS = {
    "ftl": True,
    "streamlining": "none",
    "hull_rows": USUAL_HULL_ROWS,
    "thrust": 0,
    "hull": 0,
}
_MAX_MASS_INCREASES = 40
_THRUST_PER_MASS = 20  # a drive takes a twentieth of the ship's mass for each point of thrust


class _Entry(NamedTuple):
    """So many of a system or of a load, and where the post lists them."""

    number: int
    spec: Spec
    place: Place


class DesignBuilder:
    """Builds the keys of one design, with a message in `guesses` for each gap that it fills."""

    def __init__(
        self, lines: Sequence[ParsedLine], rule_keys: Keys, rulebook: Rulebook[GameRules]
    ) -> None:
        self.lines, self.rule_keys = lines, rule_keys
        self.rulebook, self.rules = rulebook, rulebook.rules
        used = [parsed for parsed in lines if parsed.stats or parsed.items]
        self.stats = merge_stats(parsed.stats for parsed in used)
        self.place = used[0].line.place if used else Place()
        self.guesses: list[str] = []
        self.systems: list[_Entry] = []
        self.loadout: list[_Entry] = []
        for parsed in used:
            for item in parsed.items:
                entries = self.loadout if item.is_loadout else self.systems
                entries.append(_Entry(item.count, item.spec, parsed.line.place))

    def build(self) -> Map:
        """Return the design's tree. Call this only once."""
        keys: Keys = self.rule_keys | self._name_keys()
        keys["mass"] = self._posted_mass or 1
        keys |= self._hull_keys(keys["mass"])
        for key in ("armour", "regenerating"):
            layers = self.stats.get(key, [])
            keys[key] = layers[0] if len(layers) == 1 else layers
        keys |= {key: self.stats[key] for key in _COPIED_STATS if key in self.stats}
        if self.rules.drive != "standard":
            keys.pop("advanced_drive", None)
        if "thrust" not in self.stats:
            self._guess_thrust(keys)
        keys["systems"] = _as_written(self._bought_systems(keys))
        keys["loadout"] = _as_written(self.loadout)
        self._fill_gaps(keys)
        keys = {key: value for key, value in keys.items() if value != _DEFAULTS.get(key, [])}
        return cast(Map, tree_at(keys, self.place))

    def appraise(self, keys: Keys) -> Appraised | None:
        """Return a design as the rules price it, or None if they cannot."""
        try:
            appraisal = appraise(tree_at(keys, self.place), self.rulebook)
        except HullboxError:
            return None
        return cast(Appraised, appraisal) if appraisal.complete else None

    @cached_property
    def heading(self) -> ParsedLine | None:
        """The line that names the ship: a labelled one, or the likeliest above its stats."""
        labelled = [parsed for parsed in self.lines if "title" in parsed.stats]
        above = []
        for parsed in self.lines:
            if parsed.title:
                above.append(parsed)
            if parsed.items or parsed.stats.keys() - {"type", "derived"}:
                break
        classes = [parsed for parsed in above if is_class_title(parsed.title)]
        not_sentences = [parsed for parsed in above if not is_sentence(parsed.title)]
        likeliest = labelled[:1] or classes or not_sentences or above
        return likeliest[-1] if likeliest else None

    @property
    def has_unsold_parties(self) -> bool:
        """Whether the post has damage control parties that these rules do not sell."""
        are_sold = any(entry.spec.kind == "damage-control" for entry in self.systems)
        return (
            "parties" in self.stats and self.stats["parties"] != self._free_parties and not are_sold
        )

    @property
    def _posted_mass(self) -> int:
        return self.stats.get("mass") or self.stats.get("mass_used") or 0

    @property
    def _free_parties(self) -> int:
        """The number of damage control parties that the crew makes up."""
        ship = {"mass": self._posted_mass, "civilian": self.stats.get("civilian", False)}
        return self.rules.patterns.crew.whole({"ship": ship}, 0)

    def _name_keys(self) -> dict[str, str]:
        title = self.heading.title if self.heading else ""
        names = parse_title(title[: limits.NAME_LETTERS])
        if not names["name"]:
            names["name"] = name_from_file(self.place.file)
            self.guesses.append(f"the post gives no name, so the class is called {names['name']}.")
        if "type" in self.stats:
            names["type"] = self.stats["type"][: limits.NAME_LETTERS]
        return names

    def _hull_keys(self, mass: int) -> Keys:
        stats = self.stats
        rows = stats.get("row_sizes", [])
        boxes = stats.get("hull") or sum(rows) or round(mass * stats.get("hull_percent", 0) / 100)
        if self.rules.patterns.hull:  # the rules work it out from the mass
            return {"hull": boxes} if boxes else {}
        return {
            "hull": boxes or stats.get("hull_grade", "average"),
            "hull_rows": stats.get("hull_rows") or count_hull_rows(rows),
        }

    def _guess_thrust(self, keys: Keys) -> None:
        if "drive_mass" in self.stats:
            keys["thrust"] = round(self.stats["drive_mass"] * _THRUST_PER_MASS / keys["mass"])
            self.guesses.append(
                f"the post gives only the drive's mass, so thrust is {keys['thrust']}."
            )
        elif self.rules.drive != "node":
            self.guesses.append("the post gives no thrust, so it is 0.")

    def _bought_systems(self, keys: Keys) -> list[_Entry]:
        """Return the systems, with room for all of the loadout and without those that are free."""
        systems = [*self.systems, *self._missing_bays(), *self._missing_magazine()]
        for name, formula in self.rules.included.items():
            free = formula.whole({"ship": {"civilian": False, **keys}}, 0)
            systems = self._without_free(systems, name, free)
        if "parties" in self.stats and self.stats["parties"] >= self._free_parties:
            systems = self._without_free(systems, "damage-control", self._free_parties)
        return systems

    def _without_free(self, systems: list[_Entry], name: str, free: int) -> list[_Entry]:
        listed = [entry for entry in systems if entry.spec.name == name]
        if not listed:
            return systems
        self.guesses.append(f"the {name} that the post lists includes the {free} that come free.")
        others = [entry for entry in systems if entry.spec.name != name]
        bought = sum(entry.number for entry in listed) - free
        return [*others, listed[-1]._replace(number=bought)] if bought > 0 else others

    def _missing_bays(self) -> list[_Entry]:
        groups = sum(entry.number for entry in _with_role(self.loadout, "bay"))
        bays = sum(entry.number for entry in _with_role(self.systems, "bay"))
        if groups <= bays:
            return []
        self.guesses.append(
            f"its fighters need {plural(groups - bays, 'more bay')}, which it was given."
        )
        _, bay = self.rulebook.systems.read("fighter-bay")
        return [_Entry(groups - bays, bay, self.place)]

    def _missing_magazine(self) -> list[_Entry]:
        salvoes = _with_role(self.loadout, "magazine")
        if not salvoes or _with_role(self.systems, "magazine"):
            return []
        mass = sum(number * spec.rule.mass.whole(spec.scope) for number, spec, _ in salvoes)
        magazine = self.rulebook.systems.read_or_none(f"magazine mass={mass}")
        if not magazine:
            return []
        self.guesses.append(f"its salvoes need a magazine of mass {mass}, which it was given.")
        return [_Entry(*magazine, salvoes[0].place)]

    def _fill_gaps(self, keys: Keys) -> None:
        """Set any mass, FTL or hull that the post leaves out, so that the mass adds up."""
        if not self.stats.keys() & MASS_STATS:
            self._guess_mass(keys)
        has_hull = self.rules.patterns.hull or self.stats.keys() & HULL_STATS
        if "ftl" not in self.stats:
            if has_hull and self._spare_mass(keys) < 0 <= self._spare_mass(keys | {"ftl": False}):
                keys["ftl"] = False
            verdict = "has one" if keys.get("ftl", True) else "has none, for want of room"
            self.guesses.append(f"the post does not mention an FTL drive, so the ship {verdict}.")
        if not has_hull:
            boxes = int(self._spare_mass(keys | {"hull": 1})) + 1
            if self.rules.patterns.least_hull.whole({"ship": keys}) <= boxes <= keys["mass"] / 2:
                keys["hull"] = boxes
            self.guesses.append(f"the post gives no hull, so it is {keys['hull']}.")
        if self.rules.patterns.hull and "hull" in keys:
            appraisal = self.appraise(keys)
            if appraisal and keys["hull"] == appraisal.survey.tracks["hull"].boxes:
                del keys["hull"]

    def _guess_mass(self, keys: Keys) -> None:
        # More mass makes the hull and the drives heavier too, so it takes several steps.
        for _ in range(_MAX_MASS_INCREASES):
            spare = self._spare_mass(keys)
            if spare >= 0:
                break
            keys["mass"] += math.ceil(-spare)
        self.guesses.append(
            f"the post gives no mass, so it is {keys['mass']}, which holds the ship."
        )

    def _spare_mass(self, keys: Keys) -> float:
        appraisal = self.appraise(keys)
        return float((appraisal.survey.limit or 0) - appraisal.mass) if appraisal else 0


def count_hull_rows(row_sizes: Sequence[int]) -> int:
    """Return the rows of a hull such as 3/3/2. Three boxes fill three of the usual four."""
    is_a_choice = 3 <= len(row_sizes) <= 6 and sum(row_sizes) > 3
    return len(row_sizes) if is_a_choice else USUAL_HULL_ROWS


def _with_role(entries: Sequence[_Entry], role: str) -> list[_Entry]:
    return [entry for entry in entries if rule_of(entry.spec).role == role]


def _as_written(entries: Sequence[_Entry]) -> list[str]:
    return [text_at(format_entry(entry.number, entry.spec), entry.place) for entry in entries]
