"""Ships in Drake notation, of any edition, as Unity designs."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from designer import limits
from designer.files.spelling import Number, plural, quoted, slug
from designer.files.tree import Map, text_at, tree_at
from designer.findings import Finding, HullboxError
from designer.games.foreign import Imported, Surroundings
from designer.games.posts import Line, guessed, lines_of, name_of_file, named, unused
from designer.games.starmada.batteries import trait_names
from designer.games.starmada.drake.weapons import Weapon, banks_of, mounts_in, weapon_in
from designer.games.starmada.model import FACINGS, Facings, GameRules, Tech
from designer.rules.appraising import appraise
from designer.rules.stack import Rulebook
from designer.rules.systems import written

_TRACK = re.compile(r"(hull|engines?|shields?|weapons?)\s*(\[[^\]]*\]|\([^)]*\))?\s*:\s*(.*)", re.I)
_SPECIALS = re.compile(
    r"(?:specials?(?: equipment)?|equipment|traits|munitions)\b[^:]{0,12}:(.*)", re.I
)
_RATING = re.compile(
    r"[(\[]\s*(?:CR\s*:?\s*)?(\d{1,6})\s*(?:CR|pts|points)?\s*[)\]]", re.IGNORECASE
)
_RATING_LINE = re.compile(r"(?:combat rating|cr|points)\s*:?\s*(\d{1,6})", re.IGNORECASE)
_TECH = re.compile(r"\b([EFSW])[a-z]*\s*:?\s*([+-]?\d)")
_LEVEL = re.compile(r"[(\[]?\bTL\s*:?\s*([+-]?\d)[)\]]?")
_COUNTED = re.compile(r"(?:(\d{1,4})\s*x?\s+)?(.*?)(?:\s*[(x]\s*(\d{1,4})\s*\)?)?", re.IGNORECASE)
_HIGHEST_SHIELDS = 5
_FLIGHT_SPACE = 50  # older editions give a carrier's space, and not its flights


def read(data: bytes, file: str, around: Surroundings) -> Imported | None:
    """The ships in a post, or None if it has none in this notation."""
    lines = lines_of(data, file)
    starts = [n for n, line in enumerate(lines) if _is_hull(line)]
    if not starts:
        return None
    book = around.book({"game": "starmada"})
    floors = [0, *(start + 1 for start in starts)]
    firsts = [0, *(_first_line(lines, *pair) for pair in zip(floors[1:], starts[1:], strict=False))]
    spans = zip(firsts, [*firsts[1:], len(lines)], strict=True)
    nodes: list[Map] = []
    remarks: list[Finding] = []
    posted: dict[int, Number] = {}
    for first, end in spans:
        ship = _Ship(lines[first:end], book)
        if not ship.is_a_ship:
            remarks += [unused(line) for line in lines[first:end] if line.text]
            continue
        nodes.append(ship.node())
        remarks += sorted(ship.remarks, key=lambda finding: finding.place)
        if ship.rating is not None:
            posted[id(nodes[-1])] = ship.rating
    return Imported(nodes, remarks=remarks, posted=posted) if nodes else None


def _is_hull(line: Line) -> bool:
    track = _TRACK.fullmatch(line.text)
    return bool(track and track[1].lower() == "hull" and _numbers(track[3]))


def _numbers(text: str) -> list[int]:
    """A track's numbers, without the marks that some players put among them."""
    bare = re.sub(r"\(\d+\)|[*\[\].]", " ", text)
    return list(map(int, re.findall(r"\d{1,3}", bare))) if re.fullmatch(r"[\d\s,-]*", bare) else []


def _first_line(lines: Sequence[Line], floor: int, hull: int) -> int:
    """Where a ship begins: at the last heading before its hull, or else at the last gap."""
    between = range(hull - 1, floor - 1, -1)
    gaps = (n for n in between if not lines[n].text and any(x.text for x in lines[n:hull]))
    headings = (n for n in between if _RATING.search(lines[n].text) and not _is_specials(lines, n))
    return next(headings, next(gaps, hull))


def _is_specials(lines: Sequence[Line], index: int) -> bool:
    follows_on = index and lines[index - 1].text.endswith((",", ";"))
    return bool(_SPECIALS.match(lines[index].text) or follows_on)


class _Ship:
    """One ship's lines, read in order. A line may carry on the weapon or the specials above it."""

    def __init__(self, lines: Sequence[Line], book: Rulebook[GameRules]) -> None:
        self.book, self.remarks = book, list[Finding]()
        self.keys: dict[str, Any] = {"game": "starmada"}
        self.tracks: dict[str, list[int]] = {}
        self.tech: dict[str, int] = {}
        self.weapons: list[tuple[Weapon, Line]] = []
        self.systems: list[str] = []
        self.notes: list[str] = []
        self.rating: int | None = None
        hull = next(n for n, line in enumerate(lines) if _is_hull(line))
        self.place, self._section = lines[hull].place, ""
        heading = self._heading(lines[:hull])
        for line in lines:
            if line is not heading and not (line.text and self._take(line)):
                self._section = "" if line.text or self._section != "weapon" else self._section
                self.remarks += [unused(line)] if line.text else []

    @property
    def is_a_ship(self) -> bool:
        """Whether there is more than a hull."""
        falls = len(self.tracks["hull"]) > 1 or self.weapons or "shields" in self.tracks
        return bool(falls and (len(self.tracks) > 1 or self.weapons))

    def _heading(self, lines: Sequence[Line]) -> Line | None:
        rated = [line for line in lines if _RATING.search(line.text)]
        titles = [line for line in lines if line.may_be_a_title and ":" not in line.text]
        heading = next(iter(rated[-1:] or titles[-1:]), None)
        text = re.sub(r"^(?:type|class|name)\s*:", "", heading.text if heading else "", flags=re.I)
        if rating := _RATING.search(text):
            self.rating, text = int(rating[1]), text.replace(rating[0], " ")
        if race := re.search(r"\[([^\]]*)\]\s*$", text):
            self.notes.append(f"{race[1].strip()}.")
            text = text[: race.start()]
        self.keys |= named(text[: limits.NAME_LETTERS])
        if not self.keys["name"]:
            self.keys["name"] = name_of_file(self.place.file)
            self._guess(f"the post gives no name, so the class is called {self.keys['name']}.")
        return heading

    def _guess(self, message: str, line: Line | None = None) -> None:
        self.remarks.append(guessed(line.place if line else self.place, message))

    def _take(self, line: Line) -> bool:
        text = line.text
        if track := _TRACK.fullmatch(text):
            self._section = ""
            return self._track(track[1].lower().rstrip("s"), track[2] or "", track[3])
        if specials := _SPECIALS.match(text):
            self._section = "specials"
            return self._specials(specials[1], line)
        if rating := _RATING_LINE.fullmatch(text):
            self.rating = int(rating[1])
        elif re.match(r"tech\b|tl\b", text, re.IGNORECASE):
            fields = {name[0].upper(): name for name in Tech.model_fields}
            self.tech |= {fields[letter]: int(level) for letter, level in _TECH.findall(text)}
        elif re.match(r"facets?\s*:", text, re.IGNORECASE):
            return self._facets(text)
        elif re.match(r"notes?\s*:", text, re.IGNORECASE):
            self.notes.append(text.partition(":")[2].strip())
        else:
            return self._weapon_line(line)
        return True

    def _track(self, stem: str, label: str, text: str) -> bool:
        name = stem if stem == "hull" else f"{stem}s"
        if (level := _LEVEL.search(f"{label} {text}")) and name != "hull":
            self.tech[name] = int(level[1])
        text = _LEVEL.sub("", text).strip()
        if numbers := _numbers(text):
            self.tracks.setdefault(name, numbers)
        return bool(numbers) or not re.search(r"\w", text) or text.lower() == "none"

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
        elif weapon := weapon_in(_LEVEL.sub("", line.text).strip()):
            if level := _LEVEL.search(line.text):
                self.tech.setdefault("weapons", int(level[1]))
            self.weapons.append((weapon, line))
            self._section = "weapon"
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
