"""Read back the text that Hullbox writes for a post. `exports/posts.py` writes it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from designer.arithmetic import Number
from designer.files import writing
from designer.files.parsing import parse
from designer.files.tree import Map, plain, text_at, tree_at
from designer.findings import Finding, HullboxError, Place
from designer.formats.base import ImportContext, Imported
from designer.formats.common import without_empty
from designer.formats.posts.lines import Line, join_wrapped, read_lines
from designer.formats.posts.words import unused_warning
from designer.games.game import full_game
from designer.rules.catalogue import Catalogue
from designer.rules.game_info import GameInfo
from designer.rules.layers import embeddable_game
from designer.rules.systems import format_entry
from designer.text.parsing import parse_number
from designer.text.spelling import free_name, slug

Keys = dict[str, Any]

_FLEET_HEADING = re.compile(
    r"(?P<name>.+) - [\d,]+ ships? - [\d,.]+(?: of (?P<limit>[\d,.]+))? (?P<currency>\w+)"
    r"(?: - funds (?P<funds>[\d,.]+))?(?: NOT LEGAL)?"
)
_SHIP_HEADING = re.compile(
    r"(?P<title>.+?)(?: \((?P<type>[^()]*)\))? - (?P<price>[\d,.]+) \w+(?: NOT LEGAL)?"
)
_CLASS_AND_TYPE = re.compile(r"(.+)(?:-class (.+)| class)")
_LABELLED = re.compile(r"(Figures|Systems|Carries|Damage|Notes|Outline|Rules of .+?): (.*)")
_ASSEMBLY = re.compile(r".+: [a-z]+ \d.*")  # a name, and then its first figure
_LINE_FORMS = (_SHIP_HEADING, _FLEET_HEADING, _LABELLED, _ASSEMBLY)
_WHOLE_FIGURES_LINE = re.compile(r"Figures: .*\d")
_QUOTED = r'"(?:\\.|[^"\\])*"'
_LIST_TOKEN = re.compile(rf'(?:{_QUOTED}|[^,"])+|,')
# The keys that belong to a ship and not to its design, and their names in a fleet's file.
_SHIP_KEYS = {
    "ship_name": "name",
    "ship_id": "id",
    "ship_notes": "notes",
    "free": "free",
    "reserve": "reserve",
    "kills": "kills",
}


def pairs(keys: Mapping[str, object]) -> str:
    """Return keys and values as text, such as `mass 60, armour [2, 1]`."""
    return ", ".join(f"{key} {writing.inline(value)}" for key, value in keys.items())


def names_in(heading: str, in_fleet: bool, has_faction: bool) -> dict[str, str]:
    """Return the names of a ship and of its design, as far as its heading gives them."""
    match = _SHIP_HEADING.fullmatch(heading)
    if not match:
        return {}
    names = {"name": match["title"], "type": match["type"] or ""}
    if in_fleet:
        table_id, _, title = match["title"].partition(" ")
        names |= {"name": title, "ship_name": title, "ship_id": table_id}
    if has_faction:  # which follows the type, after a comma
        names["type"] = names["type"].rpartition(", ")[0]
    of_class = _CLASS_AND_TYPE.fullmatch(names["type"])
    if of_class:
        names |= {"name": of_class[1], "type": (of_class[2] or "").title()}
    return without_empty(names)


def read(data: bytes, file: str, context: ImportContext) -> Imported | None:
    """Return the fleets and designs in a post, or None if Hullbox wrote none of it."""
    lines = read_lines(data, file, keep_markup=True)
    if not any(_SHIP_HEADING.fullmatch(line.text) for line in lines):
        return None
    return _TextReader(lines, context, file).read()


class _TextReader:
    """Reads one post. A ship is a heading, a line that names its game, and lines up to a gap."""

    def __init__(self, lines: Sequence[Line], context: ImportContext, file: str) -> None:
        self.context = context
        self.games_by_title = {game.title: game for game in context.games(file)}
        self.lines = join_wrapped(lines, self._continues)
        self.nodes: list[Map] = []
        self.warnings: list[Finding] = []
        self.posted_prices: dict[int, Number] = {}
        self.house_rules: dict[str, Keys] = {}
        for line in self.lines:
            label, text = _split_label(line)
            if label.startswith("Rules of "):
                self.house_rules[label.removeprefix("Rules of ")] = _parse_pairs(text, line.place)

    def read(self) -> Imported | None:
        fleets: list[tuple[Keys, Place]] = []
        fleet: Keys | None = None
        for line, ship_lines in self._sections():
            fleet_heading = _FLEET_HEADING.fullmatch(line.text)
            if ship_lines:
                self._add_ship(line, ship_lines, fleet)
            elif fleet_heading:
                fleet = _new_fleet(fleet_heading)
                fleets.append((fleet, line.place))
            elif line.text == "Designs":
                fleet = None
            elif line.text and not line.text.startswith("Rules of "):
                self.warnings.append(unused_warning(line))
        self.nodes += [tree_at(keys, place) for keys, place in fleets if keys["ships"]]
        return Imported(self.nodes, self.warnings, self.posted_prices) if self.nodes else None

    def _names_game(self, line: Line) -> bool:
        title, colon, _ = line.text.partition(": ")
        return bool(colon) and title in self.games_by_title

    def _continues(self, above: Line, line: Line) -> bool:
        if ": " not in above.text or self._names_game(line):
            return False
        if any(form.fullmatch(line.text) for form in _LINE_FORMS):
            return False
        # Figures are not read, so a line that was joined to them would be lost without a warning.
        if _WHOLE_FIGURES_LINE.fullmatch(above.text):
            return line.text.startswith("of ")  # as in "mass used 50 of 60"
        return True

    def _sections(self) -> list[tuple[Line, list[Line]]]:
        """Return each ship's heading with the lines under it, and each other line with none."""
        sections: list[tuple[Line, list[Line]]] = []
        in_ship = False
        for index, line in enumerate(self.lines):
            has_game_below = any(map(self._names_game, self.lines[index + 1 : index + 2]))
            starts_ship = has_game_below and bool(_SHIP_HEADING.fullmatch(line.text))
            if in_ship and line.text and not starts_ship:
                sections[-1][1].append(line)
            else:
                sections.append((line, []))
                in_ship = starts_ship
        return sections

    def _add_ship(self, heading: Line, lines: Sequence[Line], fleet: Keys | None) -> None:
        title, _, text = lines[0].text.partition(": ")
        game = self.games_by_title[title]
        stated = _parse_pairs(text, lines[0].place)
        has_faction = bool(game.faction or "faction" in stated)
        design: Keys = {
            "game": embeddable_game(game.source) if game.source else game.name,
            **names_in(heading.text, in_fleet=fleet is not None, has_faction=has_faction),
            **stated,
        }
        for key in design.keys() & {"faction", "rules"}:
            design[key] = self._expand_house_rules(design[key])
        ship: Keys = {"design": None}
        for line in lines[1:]:
            self._read_line(line, game, design, ship)
        for key, fleet_key in _SHIP_KEYS.items():
            if key in design:
                ship[fleet_key] = design.pop(key)
        design = {key: value for key, value in design.items() if value != ""}
        if fleet is None:
            self.nodes.append(tree_at(design | {"loadout": ship.get("loadout")}, heading.place))
            self._record_price(self.nodes[-1], heading)
        else:
            fleet["game"] = design.pop("game")
            ship["design"] = self._find_or_add_design(design, ship, fleet["designs"], heading)
            fleet["ships"].append(tree_at(ship, heading.place))

    def _find_or_add_design(self, design: Keys, ship: Keys, known: list[Map], heading: Line) -> Any:
        """Return the name of the fleet's design with these keys, adding it to `known` if it is new.

        The loadout of a design's first ship becomes the design's. A ship keeps one that differs.
        """
        wanted = plain(tree_at(design | {"name": ""}, heading.place))
        loadout = ship.pop("loadout", [])
        for node in known:
            keys = plain(node) | {"name": ""}
            keys.pop("loadout", None)
            if keys == wanted and _base_name(node["name"]) == _base_name(design["name"]):
                if loadout != (node.get("loadout") or []):
                    ship["loadout"] = loadout
                return node["name"]
        name = free_name(str(design.get("name")), {slug(node["name"]) for node in known})
        known.append(tree_at(design | {"name": name, "loadout": loadout or None}, heading.place))
        if "damage" not in ship and "free" not in ship:
            self._record_price(known[-1], heading)
        return known[-1]["name"]

    def _record_price(self, node: Map, heading: Line) -> None:
        match = _SHIP_HEADING.fullmatch(heading.text)
        if match and re.fullmatch(r"[\d,]{1,11}(\.\d+)?", match["price"]):
            self.posted_prices[id(node)] = parse_number(match["price"].replace(",", "")[:9])

    def _expand_house_rules(self, value: object) -> object:
        """Replace each name of house rules that the post spells out with those rules."""
        if isinstance(value, list):
            return [self._expand_house_rules(item) for item in value]
        return self.house_rules.get(value, value) if isinstance(value, str) else value

    def _read_line(self, line: Line, game: GameInfo, design: Keys, ship: Keys) -> None:
        label, text = _split_label(line)
        assemblies = full_game(game).assemblies
        if label == "Systems":
            rulebook = self.context.book(tree_at(design, line.place))
            design["systems"] = _parse_entries(text, rulebook.systems, line.place)
        elif label == "Carries":
            rulebook = self.context.book(tree_at(design, line.place))
            ship["loadout"] = _parse_entries(text, rulebook.loadout, line.place)
        elif label == "Damage":
            ship["damage"] = _parse_pairs(text, line.place)
        elif label == "Notes":
            design["notes"] = text
        elif not label and assemblies and _ASSEMBLY.match(text):
            design.setdefault(assemblies.key, []).append(assemblies.read(text))
        elif not label:
            self.warnings.append(unused_warning(line))


def _new_fleet(heading: re.Match[str]) -> Keys:
    fleet: Keys = {"game": None, "name": heading["name"], "designs": [], "ships": []}
    for key in ("limit", "funds"):
        if heading[key]:
            fleet[key] = heading[key].replace(",", "")
    if heading["currency"].isupper():  # such as CPV. The usual currency is in lower case
        fleet["currency"] = heading["currency"].lower()
    return fleet


def _base_name(name: str) -> str:
    """Return the slug of a name, without a number such as the one in `Wren (2)`."""
    return slug(name).partition("-(")[0]


def _split_label(line: Line) -> tuple[str, str]:
    """Return a line's label, which is empty if it has none, and the rest of its text."""
    match = _LABELLED.fullmatch(line.text)
    return (match[1], match[2]) if match else ("", line.text)


def _split_list(text: str) -> Iterator[str]:
    """Yield the items of a list. A comma in brackets or quotes belongs to its item."""
    depth, item = 0, ""
    for token in _LIST_TOKEN.findall(text):
        if token == "," and depth <= 0:
            yield item.strip()
            item = ""
        else:
            unquoted = re.sub(_QUOTED, "", token)
            depth += sum(map(unquoted.count, "([{")) - sum(map(unquoted.count, ")]}"))
            item += token
    if item.strip():
        yield item.strip()


def _parse_entries(text: str, catalogue: Catalogue, place: Place) -> list[str]:
    """Return a list of systems or loads, each as a design's file would spell it."""
    entries = [catalogue.read(text_at(item, place)) for item in _split_list(text)]
    return [text_at(format_entry(count, spec), place) for count, spec in entries]


def _parse_pairs(text: str, place: Place) -> Keys:
    """Return the keys and values in a text that `pairs` wrote."""
    items = [item.partition(" ") for item in _split_list(text)]
    yaml = ", ".join(f"{key}: {value}" for key, _, value in items)
    try:
        return dict(plain(parse(f"{{{yaml}}}", place.file)))
    except HullboxError as error:
        raise HullboxError(
            Finding(fault.rule, fault.message, place, unreadable=True) for fault in error.findings
        ) from None
