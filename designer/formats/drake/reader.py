"""Read ships in Drake notation, of any edition, as Unity designs."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from designer import limits
from designer.arithmetic import Number
from designer.files.tree import Map, text_at, tree_at
from designer.findings import HullboxError
from designer.formats.base import ImportContext, Imported
from designer.formats.common import without_empty
from designer.formats.drake import layout
from designer.formats.drake.weapons import Weapon, group_into_banks, parse_mounts, parse_weapon
from designer.formats.posts.lines import Line, find_quoted_repeats, read_lines
from designer.formats.posts.titles import is_class_title, is_sentence, name_from_file, parse_title
from designer.formats.posts.words import WordTracker, remove_words, words_in
from designer.games.starmada.batteries import trait_names
from designer.games.starmada.model import FACINGS, Facings, GameRules, Tech
from designer.rules.price_design import appraise
from designer.rules.rulebook import Rulebook
from designer.rules.systems import format_entry
from designer.text.spelling import slug
from designer.text.words import plural, quoted

_TECH = re.compile(r"\b([EFSW])[a-z]*\s*:?\s*([+-]?\d)")
_TECH_LABEL = re.compile(r"^(?:tech(?:nology)?(?: levels?)?|tl)\b\s*:?", re.IGNORECASE)
_TECH_BY_INITIAL = {name[0].upper(): name for name in Tech.model_fields}
_SPECIAL = re.compile(
    r"(?:(?P<count>\d{1,4})\s*x?\s+)?(?P<name>.*?)(?:\s*[(x]\s*(?P<count_after>\d{1,4})\s*\)?)?",
    re.IGNORECASE,
)
_RACE = re.compile(r"\[(?!m(?:ar)?k\b)([^\]\d]*[a-z]{3}[^\]\d]*)\]\W*$", re.IGNORECASE)
_MAX_SHIELDS = 5
_MAX_TECH_LEVEL = 2
_SPACE_PER_FLIGHT = 50  # older editions give a carrier's space, and not its flights


def read(data: bytes, file: str, context: ImportContext) -> Imported | None:
    """Return the ships in a post, or None if it has none in this notation."""
    lines = layout.split_into_items(read_lines(data, file))
    if not any(map(layout.is_hull_track, lines)):
        return None
    rulebook = context.book({"game": "starmada"})
    tracker = WordTracker(lines)
    repeats = find_quoted_repeats(lines)
    blocks = layout.split_into_blocks([line for line in lines if line not in repeats])
    nodes: list[Map] = []
    posted_prices: dict[int, Number] = {}
    for block in filter(layout.is_ship, blocks):
        ship = _ShipReader(block, rulebook, tracker)
        nodes.append(tree_at(ship.design_keys(), ship.place))
        if ship.rating is not None:
            posted_prices[id(nodes[-1])] = ship.rating
    return Imported(nodes, tracker.warnings(), posted_prices) if nodes else None


class _ShipReader:
    """Reads one ship's lines in order. Each `_read_` method returns whether it used the line."""

    def __init__(
        self, lines: Sequence[Line], rulebook: Rulebook[GameRules], tracker: WordTracker
    ) -> None:
        self.rulebook, self.tracker = rulebook, tracker
        self.keys: dict[str, Any] = {"game": "starmada"}
        self.tracks: dict[str, list[int]] = {}
        self.tech: dict[str, int] = {}
        self.weapons: list[tuple[Weapon, Line]] = []
        self.systems: list[str] = []
        self.notes: list[str] = []
        self.rating: int | None = None
        self.place = next(filter(layout.is_hull_track, lines)).place
        self._section = ""  # "weapon" or "specials", if the next line may continue one
        headings = self._take_headings(list(takewhile(layout.is_front_matter, lines)))
        for line in lines:
            if line in headings:
                continue
            if line.text and self._read_line(line):
                tracker.mark_used(line, self)
            elif line.text or self._section != "weapon":
                self._section = ""

    def _guess(self, message: str, line: Line | None = None) -> None:
        self.tracker.warn_guess(line.place if line else self.place, message)

    def _take_headings(self, lines: Sequence[Line]) -> list[Line]:
        """Name the ship from the lines above its tracks, and return those that were used."""
        heading = layout.find_heading(lines)
        used = []
        if heading:
            self._take_names(heading)
            used.append(heading)
        for line in lines:
            labelled = layout.NAME_LINE.fullmatch(line.text)
            if labelled and line != heading and "type" not in self.keys:
                self.keys["type"] = self._take_rating(labelled[2]).strip()[: limits.NAME_LETTERS]
                self.tracker.mark_used(line, self)
                used.append(line)
        if not self.keys.get("name"):
            self.keys["name"] = name_from_file(self.place.file)
            self._guess(f"the post gives no name, so the class is called {self.keys['name']}.")
        return used

    def _take_names(self, heading: Line) -> None:
        labelled = layout.NAME_LINE.fullmatch(heading.text)
        title = self._take_rating(labelled[2] if labelled else heading.text)
        race = _RACE.search(title)
        if race and is_class_title(title[: race.start()]):
            self.notes.append(f"{race[1].strip()}.")
            title = title[: race.start()]
        names = parse_title(title[: limits.NAME_LETTERS])
        self.keys |= names
        self.tracker.mark_used(heading, self, remove_words(heading.text, title))
        self.tracker.mark_title_used(heading, self, title, names.values())

    def _take_rating(self, title: str) -> str:
        """Record the combat rating in a title, and return the rest of the title."""
        rating = layout.RATING_IN_TITLE.search(title)
        if not rating:
            return title
        self.rating = int(rating[1].replace(",", ""))
        return f"{title[: rating.start()]} {title[rating.end() :]}"

    def _read_line(self, line: Line) -> bool:
        text = line.text
        if re.match(r"notes?\s*:", text, re.IGNORECASE):
            self.notes.append(text.partition(":")[2].strip())
            return True
        if line.is_too_long:
            return False
        track = layout.parse_track(line)
        if track:
            self._section = ""
            return self._read_track(track)
        specials = layout.SPECIALS_LINE.match(text)
        if specials:
            self._section = "specials"
            return self._read_specials(specials[1], line)
        rating = layout.RATING_LINE.fullmatch(text)
        if rating:
            if self.rating is None:
                self.rating = int(rating[1])
            return self.rating == int(rating[1])
        if _TECH_LABEL.match(text):
            return self._read_tech_levels(line)
        if re.match(r"facets?\s*:", text, re.IGNORECASE):
            return self._read_facets(text)
        return self._read_weapon(line) or self._read_continuation(line)

    def _read_tech_levels(self, line: Line) -> bool:
        text = _TECH_LABEL.sub("", line.text)
        levels = {_TECH_BY_INITIAL[letter]: int(level) for letter, level in _TECH.findall(text)}
        self.tech |= levels
        rest = re.sub(r"\b[A-Z][a-z]*\s*:?\s*0\b", "", _TECH.sub("", text))  # 0 changes nothing
        if levels and words_in(rest):
            self.tracker.warn_unused(line, rest.strip(" ,;."))
        return bool(levels)

    def _read_track(self, track: layout.Track) -> bool:
        level = layout.TECH_LEVEL.search(f"{track.note} {track.text}")
        if level and track.name != "hull":
            self.tech[track.name] = int(level[1])
        if not track.numbers:
            return track.is_empty
        return self.tracks.setdefault(track.name, track.numbers) == track.numbers

    def _read_facets(self, text: str) -> bool:
        given = re.findall(r"([a-z]+)\s*:?\s*(\d)", text.lower().partition(":")[2])
        sides = {FACINGS.get(side, side): int(rating) for side, rating in given}
        if sides.keys() == Facings.model_fields.keys():
            self.keys["shields"] = sides
        return "shields" in self.keys

    def _read_weapon(self, line: Line) -> bool:
        """Read a new weapon, or the mounts of the one above."""
        mounts = parse_mounts(line.text)
        if mounts and self._section == "weapon":
            self.weapons[-1][0].mounts.extend(mounts)
            return True
        weapon = parse_weapon(layout.TECH_LEVEL.sub("", line.text).strip())
        if not weapon:
            return False
        level = layout.TECH_LEVEL.search(line.text)
        if level:
            self.tech.setdefault("weapons", int(level[1]))
        self.weapons.append((weapon, line))
        self._section = "weapon"
        return True

    def _read_continuation(self, line: Line) -> bool:
        """Read a line with no label as more traits of the weapon above, or as specials."""
        if is_sentence(line.text):
            return False
        if self._section == "weapon":
            weapon, first_line = self.weapons[-1]
            if not weapon.mounts and not line.text.endswith((".", "!", "?")):
                traits = self._join_traits(weapon.traits, line.text)
                self.weapons[-1] = weapon._replace(traits=traits), first_line
                return True
        follows_specials = self._section == "specials" and not re.search(
            r":|\d\[|[.!?]$", line.text
        )
        if follows_specials or self._lists_only_systems(line.text):
            return self._read_specials(line.text, line)
        return False

    def _lists_only_systems(self, text: str) -> bool:
        items = [_SPECIAL.fullmatch(item.strip(" .")) for item in re.split("[;,]", text)]
        return all(item and self.rulebook.systems.read_or_none(item["name"]) for item in items)

    def _join_traits(self, traits: str, more: str) -> str:
        """Join a wrapped line to the traits above it, which may end in the middle of a trait."""
        last = slug(re.split(r"[,;.\]]", traits)[-1])
        is_cut_short = last and last not in trait_names(self.rulebook.rules)
        return f"{traits} {more}" if is_cut_short else f"{traits},{more}"

    def _read_specials(self, text: str, line: Line) -> bool:
        for written_item in filter(str.strip, re.split(r"[;,](?![^(]*\))", text)):
            item = re.sub(r"\s*\[\w?\]", "", written_item.strip()).strip(" .")
            match = _SPECIAL.fullmatch(item)
            assert match
            count = int(match["count"] or match["count_after"] or 1)
            entry = self.rulebook.systems.read_or_none(match["name"])
            if entry and count:
                _, spec = entry
                if spec.kind == "carrier" and count >= _SPACE_PER_FLIGHT:
                    count //= _SPACE_PER_FLIGHT
                    self._guess(f"{quoted(item)} was taken for {plural(count, 'flight')}.", line)
                self.systems.append(
                    text_at(format_entry(min(count, limits.SYSTEMS), spec), line.place)
                )
            elif not entry and item and slug(item) != "none":
                self._keep_as_note(item, note=item, line=line)
        return True

    def _keep_as_note(self, what: str, note: str, line: Line) -> None:
        self.notes.append(f"{note}.")
        self._guess(f"the Unity edition has no {quoted(what)}, so it is kept as a note.", line)

    def _batteries(self) -> Iterator[Map]:
        for number, (weapon, line) in enumerate(self.weapons, start=1):
            name = weapon.keys.get("name", f"Battery {number}")
            traits = list(self._known_traits(weapon, name, line))
            if not weapon.mounts:
                self._guess(f"the post gives {name} no mounts, so it has one in AB.", line)
            if "acc" not in weapon.keys:
                self._guess(f"the post gives {name} no roll to hit, so it is 4+.", line)
            banks = group_into_banks(weapon.mounts or ["AB"])
            yield tree_at(weapon.keys | {"traits": traits or None, "banks": banks}, line.place)

    def _known_traits(self, weapon: Weapon, name: str, line: Line) -> Iterator[str]:
        """Yield the traits that the rules have, and keep the others as notes."""
        known = trait_names(self.rulebook.rules)
        for trait in re.split(r"[,;.\[\]]", weapon.traits):
            if "(" not in trait.lstrip(" ("):  # so its brackets are around it, and not part of it
                trait = trait.strip(" ()")
            key = slug(re.sub(r"[()+]", " ", trait))
            if key in known:
                yield known[key]
            elif re.search(r"\w", trait):
                self._keep_as_note(trait.strip(), note=f"{name}: {trait.strip()}", line=line)

    def design_keys(self) -> dict[str, Any]:
        """Return the design. It states a track or a rating only if the post's is unusual."""
        keys = dict(self.keys)
        for name in ("hull", "engines"):
            keys[name] = self.tracks.get(name, [0])[0]
        shields = self.tracks.get("shields", [0])[0]
        if shields > _MAX_SHIELDS:
            self._guess(
                f"shields of {shields} are over the Unity edition's highest, so they are 5."
            )
            self.tracks.pop("shields")
        keys["shields"] = keys.pop("shields", min(shields, _MAX_SHIELDS))  # facets take precedence
        keys["tech"] = {}
        for name, level in self.tech.items():
            if abs(level) > _MAX_TECH_LEVEL:
                self._guess(
                    f"the {name} tech level of {level} is out of range, so it is left at 0."
                )
            elif level:
                keys["tech"][name] = level
        keys |= {"batteries": list(self._batteries()), "systems": self.systems}
        keys["notes"] = " ".join(self.notes)[: limits.PROSE_LETTERS]
        keys = without_empty(keys)
        with suppress(HullboxError):  # the fault is reported when the design is checked
            appraisal = appraise(tree_at(keys, self.place), self.rulebook)
            for name, numbers in self.tracks.items():
                if len(numbers) > 1 and tuple(numbers) != appraisal.survey.tracks[name].labels:
                    keys.setdefault("tracks", {})[name] = "-".join(map(str, numbers))
            if self.rating not in (None, appraisal.cost):
                keys["list_price"] = self.rating
        return keys
