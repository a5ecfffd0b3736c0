"""Ships in Drake notation, of any edition, as Unity designs."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from designer import limits
from designer.files.spelling import Number, plural, quoted, slug
from designer.files.tree import Map, text_at, tree_at
from designer.findings import HullboxError
from designer.games.foreign import Imported, Surroundings
from designer.games.posts import (
    Account,
    Line,
    is_sentence,
    lines_of,
    name_of_file,
    named,
    names_a_class,
    quotations,
    without,
    words_in,
)
from designer.games.starmada.batteries import trait_names
from designer.games.starmada.drake import layout
from designer.games.starmada.drake.weapons import Weapon, banks_of, mounts_in, weapon_in
from designer.games.starmada.model import FACINGS, Facings, GameRules, Tech
from designer.rules.appraising import appraise
from designer.rules.stack import Rulebook
from designer.rules.systems import written

_TECH = re.compile(r"\b([EFSW])[a-z]*\s*:?\s*([+-]?\d)")
_TECH_LABEL = re.compile(r"^(?:tech(?:nology)?(?: levels?)?|tl)\b\s*:?", re.IGNORECASE)
_COUNTED = re.compile(r"(?:(\d{1,4})\s*x?\s+)?(.*?)(?:\s*[(x]\s*(\d{1,4})\s*\)?)?", re.IGNORECASE)
_RACE = re.compile(r"\[(?!m(?:ar)?k\b)([^\]\d]*[a-z]{3}[^\]\d]*)\]\W*$", re.IGNORECASE)
_HIGHEST_SHIELDS = 5
_FLIGHT_SPACE = 50  # older editions give a carrier's space, and not its flights


def read(data: bytes, file: str, around: Surroundings) -> Imported | None:
    """The ships in a post, or None if it has none in this notation."""
    lines = layout.one_item_to_a_line(lines_of(data, file))
    if not any(map(layout.is_hull, lines)):
        return None
    book = around.book({"game": "starmada"})
    account = Account(lines)
    repeated = quotations(lines)
    nodes: list[Map] = []
    posted: dict[int, Number] = {}
    for block in layout.blocks([line for line in lines if line not in repeated]):
        if not layout.is_a_ship(block):
            continue
        ship = _Ship(block, book, account)
        node = ship.node()
        nodes.append(node)
        if ship.rating is not None:
            posted[id(node)] = ship.rating
    return Imported(nodes, remarks=account.findings(), posted=posted) if nodes else None


class _Ship:
    """One ship's lines, read in order. A line may carry on the weapon or the specials above it."""

    def __init__(self, lines: Sequence[Line], book: Rulebook[GameRules], account: Account) -> None:
        self.book, self.account = book, account
        self.keys: dict[str, Any] = {"game": "starmada"}
        self.tracks: dict[str, list[int]] = {}
        self.tech: dict[str, int] = {}
        self.weapons: list[tuple[Weapon, Line]] = []
        self.systems: list[str] = []
        self.notes: list[str] = []
        self.rating: int | None = None
        self.place = next(line.place for line in lines if layout.is_hull(line))
        self._section = ""
        headings = self._take_headings(list(takewhile(layout.is_front_matter, lines)))
        for line in lines:
            if line in headings:
                continue
            if line.text and self._take(line):
                account.use(line, self)
            elif line.text or self._section != "weapon":
                self._section = ""

    def _take_headings(self, lines: Sequence[Line]) -> list[Line]:
        """Name the ship from the lines above its tracks, and return those that were used."""
        heading = layout.heading_among(lines)
        used = []
        if heading:
            self._take_names(heading)
            used.append(heading)
        for line in lines:
            labelled = layout.NAME_LINE.fullmatch(line.text)
            if labelled and line != heading and "type" not in self.keys:
                self.keys["type"] = self._less_rating(labelled[2]).strip()[: limits.NAME_LETTERS]
                self.account.use(line, self)
                used.append(line)
        if not self.keys.get("name"):
            self.keys["name"] = name_of_file(self.place.file)
            self._guess(f"the post gives no name, so the class is called {self.keys['name']}.")
        return used

    def _take_names(self, heading: Line) -> None:
        labelled = layout.NAME_LINE.fullmatch(heading.text)
        title = self._less_rating(labelled[2] if labelled else heading.text)
        race = _RACE.search(title)
        if race and names_a_class(title[: race.start()]):
            self.notes.append(f"{race[1].strip()}.")
            title = title[: race.start()]
        names = named(title[: limits.NAME_LETTERS])
        self.keys |= names
        self.account.use(heading, self, without(heading.text, title))
        self.account.use_title(heading, self, title, names.values())

    def _less_rating(self, title: str) -> str:
        """Take the rating that a title has, and return the rest of it."""
        rating = layout.rating_in(title)
        if not rating:
            return title
        self.rating = int(rating[1].replace(",", ""))
        return f"{title[: rating.start()]} {title[rating.end() :]}"

    def _guess(self, message: str, line: Line | None = None) -> None:
        self.account.guess(line.place if line else self.place, message)

    def _take(self, line: Line) -> bool:
        """Put a line into the ship, and return whether it had a place there."""
        text = line.text
        if re.match(r"notes?\s*:", text, re.IGNORECASE):
            self.notes.append(text.partition(":")[2].strip())
            return True
        if line.is_too_long:
            return False
        track = layout.TRACK.fullmatch(text)
        if track:
            self._section = ""
            return self._track(layout.track_name(track), track[2] or "", track[3])
        specials = layout.SPECIALS.match(text)
        if specials:
            self._section = "specials"
            return self._specials(specials[1], line)
        rating = layout.RATING_LINE.fullmatch(text)
        if rating:
            if self.rating is None:
                self.rating = int(rating[1].replace(",", ""))
            return self.rating == int(rating[1])
        if _TECH_LABEL.match(text):
            return self._tech_levels(line)
        if re.match(r"facets?\s*:", text, re.IGNORECASE):
            return self._facets(text)
        return self._weapon_line(line)

    def _tech_levels(self, line: Line) -> bool:
        text = _TECH_LABEL.sub("", line.text)
        fields = {name[0].upper(): name for name in Tech.model_fields}
        levels = {fields[letter]: int(level) for letter, level in _TECH.findall(text)}
        self.tech |= levels
        rest = re.sub(r"\b[A-Z][a-z]*\s*:?\s*0\b", "", _TECH.sub("", text))  # 0 changes nothing
        if levels and words_in(rest):
            self.account.report(line, rest.strip(" ,;."))
        return bool(levels)

    def _track(self, name: str, label: str, text: str) -> bool:
        level = layout.TECH_LEVEL.search(f"{label} {text}")
        if level and name != "hull":
            self.tech[name] = int(level[1])
        numbers = layout.track_numbers(text)
        if numbers:
            return self.tracks.setdefault(name, numbers) == numbers
        return layout.is_empty_track(text)

    def _facets(self, text: str) -> bool:
        given = re.findall(r"([a-z]+)\s*:?\s*(\d)", text.lower().partition(":")[2])
        sides = {FACINGS.get(side, side): int(rating) for side, rating in given}
        if sides.keys() == Facings.model_fields.keys():
            self.keys["shields"] = sides
        return "shields" in self.keys

    def _weapon_line(self, line: Line) -> bool:
        last = self.weapons[-1][0] if self._section == "weapon" else None
        if last and (mounts := mounts_in(line.text)):
            last.mounts.extend(mounts)
        elif weapon := weapon_in(layout.TECH_LEVEL.sub("", line.text).strip()):
            if level := layout.TECH_LEVEL.search(line.text):
                self.tech.setdefault("weapons", int(level[1]))
            self.weapons.append((weapon, line))
            self._section = "weapon"
        elif is_sentence(line.text):
            return False
        elif last and not last.mounts and not line.text.endswith((".", "!", "?")):
            wrapped = last._replace(traits=f"{last.traits}{self._joint(last.traits)}{line.text}")
            self.weapons[-1] = wrapped, self.weapons[-1][1]
        elif self._are_systems(line.text) or (
            self._section == "specials" and not re.search(r":|\d\[|[.!?]$", line.text)
        ):
            return self._specials(line.text, line)
        else:
            return False
        return True

    def _are_systems(self, text: str) -> bool:
        items = (_COUNTED.fullmatch(item.strip(" .")) for item in re.split("[;,]", text))
        return all(item and self.book.systems.read_or_none(item[2]) for item in items)

    def _joint(self, traits: str) -> str:
        """A line that wraps may do so in the middle of a trait."""
        last = slug(re.split(r"[,;.\]]", traits)[-1])
        return " " if last and last not in trait_names(self.book.rules) else ","

    def _specials(self, text: str, line: Line) -> bool:
        for item in filter(None, map(str.strip, re.split(r"[;,](?![^(]*\))", text))):
            item = re.sub(r"\s*\[\w?\]", "", item).strip(" .")
            found = _COUNTED.fullmatch(item)
            assert found
            count = int(found[1] or found[3] or 1)
            if read := self.book.systems.read_or_none(found[2]):
                if read[1].kind == "carrier" and count >= _FLIGHT_SPACE:
                    count //= _FLIGHT_SPACE
                    self._guess(f"{quoted(item)} was taken for {plural(count, 'flight')}.", line)
                entry = written(min(count, limits.SYSTEMS), read[1])
                self.systems += [text_at(entry, line.place)] if count else []
            elif item and slug(item) != "none":
                self._as_note(item, item, line)
        return True

    def _as_note(self, what: str, note: str, line: Line) -> None:
        self.notes.append(f"{note}.")
        message = f"the Unity edition has no {quoted(what)}, so it is kept as a note."
        self._guess(message, line)

    def _batteries(self) -> Iterator[Map]:
        known = trait_names(self.book.rules)
        for number, (weapon, line) in enumerate(self.weapons, start=1):
            name, traits = weapon.keys.get("name", f"Battery {number}"), []
            for trait in re.split(r"[,;.\[\]]", weapon.traits):
                trait = trait if "(" in trait.lstrip(" (") else trait.strip(" ()")
                if own := known.get(slug(re.sub(r"[()+]", " ", trait))):
                    traits.append(own)
                elif re.search(r"\w", trait):
                    self._as_note(trait.strip(), f"{name}: {trait.strip()}", line)
            if not weapon.mounts:
                self._guess(f"the post gives {name} no mounts, so it has one in AB.", line)
            if "acc" not in weapon.keys:
                self._guess(f"the post gives {name} no roll to hit, so it is 4+.", line)
            banks = banks_of(weapon.mounts or ["AB"])
            yield tree_at(weapon.keys | {"traits": traits or None, "banks": banks}, line.place)

    def node(self) -> Map:
        """The design. It states a track or a rating only where the post's is not the usual one."""
        keys = {
            **self.keys,
            **{name: self.tracks.get(name, [0])[0] for name in ("hull", "engines")},
        }
        shields = self.tracks.get("shields", [0])[0]
        if shields > _HIGHEST_SHIELDS:
            self._guess(
                f"shields of {shields} are over the Unity edition's highest, so they are 5."
            )
            self.tracks.pop("shields")
        keys["shields"] = keys.pop("shields", min(shields, _HIGHEST_SHIELDS))
        for name, level in self.tech.items():
            if abs(level) > 2:
                self._guess(
                    f"the {name} tech level of {level} is out of range, so it is left at 0."
                )
        keys["tech"] = {name: level for name, level in self.tech.items() if 0 < abs(level) <= 2}
        keys |= {"batteries": list(self._batteries()), "systems": self.systems}
        keys["notes"] = " ".join(self.notes)[: limits.PROSE_LETTERS]
        keys = {key: value for key, value in keys.items() if value}
        with suppress(HullboxError):  # whoever reads the design will say why
            design = appraise(tree_at(keys, self.place), self.book)
            own = {
                name: "-".join(map(str, numbers))
                for name, numbers in self.tracks.items()
                if len(numbers) > 1 and tuple(numbers) != design.survey.tracks[name].labels
            }
            keys |= {"tracks": own} if own else {}
            keys |= {"list_price": self.rating} if self.rating not in (None, design.cost) else {}
        node: Map = tree_at(keys, self.place)
        return node
