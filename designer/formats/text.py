"""Hullbox's own text for a post: how its lines are written, and how they are read back."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from designer.files import writing
from designer.files.parsing import parse
from designer.files.spelling import Number, free_name, number, slug
from designer.files.tree import Map, plain, text_at, tree_at
from designer.findings import Finding, HullboxError, Place
from designer.games.foreign import Imported, Surroundings
from designer.games.game import Game
from designer.games.posts import Line, lines_of, unused
from designer.rules.layers import carried_game
from designer.rules.systems import written

_FLEET = re.compile(
    r"(.+) - [\d,]+ ships? - [\d,.]+(?: of ([\d,.]+))? (\w+)(?: - funds ([\d,.]+))?(?: NOT LEGAL)?"
)
_HEADING = re.compile(r"(.+?)(?: \(([^()]*)\))? - ([\d,.]+) \w+(?: NOT LEGAL)?")
_CLASS = re.compile(r"(.+)(?:-class (.+)| class)")
_ITEM = re.compile(r'(?:"(?:\\.|[^"\\])*"|[^,"])+|,')
_LABEL = re.compile(r"(Figures|Systems|Carries|Damage|Notes|Outline|Rules of .+?): (.*)")
_ALL_FIGURES = re.compile(r"Figures: .*\d")  # which are not read, so nothing may be joined to them
_ASSEMBLY = re.compile(r".+: [a-z]+ \d.*")  # a name, and then its first figure
_SHIP_KEYS = {"ship_name": "name", "ship_id": "id", "ship_notes": "notes", "free": "free"}


def pairs(keys: Mapping[str, object]) -> str:
    """`mass 60, armour [2, 1]`."""
    return ", ".join(f"{key} {writing.inline(value)}" for key, value in keys.items())


def names_in(heading: str, in_fleet: bool, has_faction: bool) -> dict[str, str]:
    """What a ship's heading says of its names, and of those of its class."""
    if not (found := _HEADING.fullmatch(heading)):
        return {}
    table_id, _, title = found[1].partition(" ") if in_fleet else ("", "", found[1])
    kind = (found[2] or "").rpartition(", ")[0] if has_faction else found[2] or ""
    names = {"name": title, "type": kind}
    if of_class := _CLASS.fullmatch(kind):
        names = {"name": of_class[1], "type": (of_class[2] or "").title()}
    names |= {"ship_name": title, "ship_id": table_id} if in_fleet else {}
    return {key: value for key, value in names.items() if value}


def _items(text: str) -> Iterator[str]:
    """The parts of a list. A comma in brackets or quotes belongs to its part."""
    depth, part = 0, ""
    for piece in _ITEM.findall(text):
        if piece == "," and depth <= 0:
            yield part.strip()
            part = ""
        else:
            bare = re.sub(r'"(?:\\.|[^"\\])*"', "", piece)
            depth += sum(map(bare.count, "([{")) - sum(map(bare.count, ")]}"))
            part += piece
    if part.strip():
        yield part.strip()


def _keys(text: str, place: Place) -> dict[str, Any]:
    flow = ", ".join("{}: {}".format(*each.partition(" ")[::2]) for each in _items(text))
    try:
        return dict(plain(parse(f"{{{flow}}}", place.file)))
    except HullboxError as error:
        raise HullboxError(
            Finding(f.rule, f.message, place, unreadable=True) for f in error.findings
        ) from None


def read(data: bytes, file: str, around: Surroundings) -> Imported | None:
    """The fleets and designs in a post that Hullbox wrote, or None if it wrote none of it."""
    lines = lines_of(data, file, keeps_markup=True)
    if not any(_HEADING.fullmatch(line.text) for line in lines):
        return None
    return _Post(lines, around, file).imported()


class _Post:
    def __init__(self, lines: Sequence[Line], around: Surroundings, file: str) -> None:
        self.around, self.titles = around, {game.title: game for game in around.games(file)}
        self.lines = list(self._unwrapped(lines))
        self.remarks: list[Finding] = []
        self.posted: dict[int, Number] = {}
        labels = (_LABEL.fullmatch(line.text) for line in self.lines)
        rules = zip(labels, self.lines, strict=True)
        self.rules = {
            found[1].removeprefix("Rules of "): _keys(found[2], line.place)
            for found, line in rules
            if found and found[1].startswith("Rules of ")
        }

    def _game_of(self, line: Line) -> Game | None:
        return self.titles.get(line.text.partition(": ")[0]) if ": " in line.text else None

    def _unwrapped(self, lines: Sequence[Line]) -> Iterator[Line]:
        """A forum or a mail may have broken long lines."""
        last = None
        for line in lines:
            text = line.text
            is_new = any(each.fullmatch(text) for each in (_HEADING, _FLEET, _LABEL, _ASSEMBLY))
            is_new |= not text or bool(self._game_of(line))
            if last and _ALL_FIGURES.fullmatch(last.text):
                is_new |= not text.startswith("of ")  # as in "mass used 50 of 60"
            if last and not is_new and ": " in last.text:
                last = last._replace(text=f"{last.text} {text}")
                continue
            if last:
                yield last
            last = line
        if last:
            yield last

    def imported(self) -> Imported | None:
        fleets: list[tuple[dict[str, Any], Place]] = []
        nodes: list[Map] = []
        starts = [n for n, line in enumerate(self.lines[1:]) if self._game_of(line)]
        starts = [n for n in starts if _HEADING.fullmatch(self.lines[n].text)]
        position = 0
        fleet: dict[str, Any] | None = None
        while position < len(self.lines):
            line, position = self.lines[position], position + 1
            if position - 1 in starts:
                end = next(
                    (
                        n
                        for n in range(position, len(self.lines))
                        if not self.lines[n].text or n in starts
                    ),
                    len(self.lines),
                )
                self._ship(line, self.lines[position:end], fleet, nodes)
                position = end
            elif found := _FLEET.fullmatch(line.text):
                amounts = {
                    "limit": found[2],
                    "funds": found[4],
                    "currency": found[3].lower() if found[3].isupper() else "",
                }
                fleet = {"game": None, "name": found[1], "designs": [], "ships": []}
                fleet |= {key: value.replace(",", "") for key, value in amounts.items() if value}
                fleets.append((fleet, line.place))
            elif line.text == "Designs":
                fleet = None
            elif line.text and not line.text.startswith("Rules of "):
                self.remarks.append(unused(line))
        nodes += [tree_at(keys, place) for keys, place in fleets if keys["ships"]]
        return Imported(nodes, remarks=self.remarks, posted=self.posted) if nodes else None

    def _ship(
        self, heading: Line, lines: Sequence[Line], fleet: dict[str, Any] | None, nodes: list[Map]
    ) -> None:
        game = self._game_of(lines[0])
        assert game
        stated = _keys(lines[0].text.partition(": ")[2], lines[0].place)
        has_faction = bool(game.faction or "faction" in stated)
        keys: dict[str, Any] = {
            "game": carried_game(game.source) if game.source else game.name,
            **names_in(heading.text, fleet is not None, has_faction),
            **stated,
        }
        keys |= {key: self._rules(keys[key]) for key in ("faction", "rules") if key in keys}
        entry: dict[str, Any] = {"design": None}
        for line in lines[1:]:
            self._take(line, game, keys, entry)
        entry |= {ours: keys.pop(key) for key, ours in _SHIP_KEYS.items() if key in keys}
        keys = {key: value for key, value in keys.items() if value != ""}
        if fleet is None:
            nodes.append(tree_at(keys | {"loadout": entry.get("loadout")}, heading.place))
            self._note_price(nodes[-1], heading)
            return
        fleet["game"] = keys.pop("game")
        node = self._class_of(keys, entry, fleet["designs"], heading)
        entry["design"] = node["name"]
        fleet["ships"].append(tree_at(entry, heading.place))

    def _class_of(
        self, keys: dict[str, Any], entry: dict[str, Any], held: list[Map], heading: Line
    ) -> Map:
        """The fleet's design with these keys. The loadout of its first ship is its usual one."""
        wanted, loadout = (
            plain(tree_at(keys | {"name": ""}, heading.place)),
            entry.pop("loadout", []),
        )
        for node in held:
            own = {key: value for key, value in plain(node).items() if key != "loadout"}
            if (
                own | {"name": ""} == wanted
                and slug(node["name"]).partition("-(")[0] == slug(keys["name"]).partition("-(")[0]
            ):
                entry |= {} if loadout == (node.get("loadout") or []) else {"loadout": loadout}
                return node
        name = free_name(str(keys.get("name")), {slug(node["name"]) for node in held})
        held.append(tree_at(keys | {"name": name, "loadout": loadout or None}, heading.place))
        if "damage" not in entry and "free" not in entry:
            self._note_price(held[-1], heading)
        return held[-1]

    def _note_price(self, node: Map, heading: Line) -> None:
        if (found := _HEADING.fullmatch(heading.text)) and re.fullmatch(
            r"[\d,]{1,11}(\.\d+)?", found[3]
        ):
            self.posted[id(node)] = number(found[3].replace(",", "")[:9])

    def _rules(self, named: object) -> object:
        if isinstance(named, list):
            return list(map(self._rules, named))
        return self.rules.get(named, named) if isinstance(named, str) else named

    def _take(self, line: Line, game: Game, keys: dict[str, Any], entry: dict[str, Any]) -> None:
        found = _LABEL.fullmatch(line.text)
        label, text = (found[1], found[2]) if found else ("", line.text)
        if label in ("Systems", "Carries"):
            book = self.around.book(tree_at(keys, line.place))
            catalogue = book.systems if label == "Systems" else book.loadout
            entries = (text_at(item, line.place) for item in _items(text))
            own = [text_at(written(*catalogue.read(item)), line.place) for item in entries]
            (keys if label == "Systems" else entry)[
                "systems" if label == "Systems" else "loadout"
            ] = own
        elif label == "Damage":
            entry["damage"] = _keys(text, line.place)
        elif label == "Notes":
            keys["notes"] = text
        elif not label and game.assemblies and _ASSEMBLY.match(text):
            keys.setdefault(game.assemblies.key, []).append(game.assemblies.read(text))
        elif not label:
            self.remarks.append(unused(line))
