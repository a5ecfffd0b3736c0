"""A game file's weapons, charts, tables and texts as blocks, for the card and the reference."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from designer.fleet.damage import UNHURT
from designer.fleet.ship import Ship
from designer.games.authored.construction import scope_of
from designer.games.authored.damage import chart_title, describe_hits, row_title
from designer.games.authored.model import Fire, GameRules, Result, Vessel, fire_of, title_of
from designer.games.authored.quantities import Banded, by_bands, usual_words, varies
from designer.games.authored.words import remarks, times_over
from designer.layout.blocks import Section
from designer.layout.look import Block
from designer.layout.table import Strong, Table
from designer.layout.text import Paragraph
from designer.rules.appraisal import Appraisal
from designer.rules.chart import Row
from designer.rules.dependence import Dependence, Quantity
from designer.rules.design import Design
from designer.rules.factors import open_factor
from designer.rules.formula import Formula
from designer.rules.formula_words import amount_words, by_band, sentences
from designer.rules.systems import Spec
from designer.rules.text_formulas import fill_formulas
from designer.text.parsing import is_number
from designer.text.spelling import key_name, slug
from designer.text.words import format_value, with_full_stop

_SHORT_CELL, _LONGEST_CELL = 9, 26
_HEADER = "Weapons", "Range", "Dice", "To hit", "Damage"
_BELOW = "below"


class _Entry(NamedTuple):
    """A weapon's row of the table, and its footnote."""

    row: tuple[str, ...]
    note: str


def weapon_blocks(ships: Sequence[Vessel]) -> Iterator[Block]:
    """Yield a table with a row for each kind of weapon on these ships, and then its footnotes."""
    # The innermost dicts are ordered sets.
    classes_by_row: dict[tuple[str, ...], dict[str, None]] = {}
    notes: dict[str, dict[str, dict[str, None]]] = {}  # noun, then text, then the rows' names
    for ship in ships:
        entries = _entries(ship) if ship.damage != UNHURT else _entries_as_built(ship.appraisal)
        for spec, (row, note) in entries.items():
            classes_by_row.setdefault(row, {})[str(ship.design.name)] = None
            notes.setdefault(spec.noun, {}).setdefault(note, {})[row[0]] = None
    if classes_by_row:
        yield _weapon_table(classes_by_row, name_classes=len(ships) > 1)
    for noun, texts in notes.items():
        for text, names in texts.items():
            if text:
                yield Paragraph(text, f"{', '.join(names) if len(texts) > 1 else noun}:")


@lru_cache(maxsize=256)  # sister ships would each try the same formulas
def _entries_as_built(design: Appraisal[Design, GameRules]) -> dict[Spec, _Entry]:
    return _entries(Ship(design))


def _entries(ship: Vessel) -> dict[Spec, _Entry]:
    fires = {spec: fire_of(spec) for spec in ship.specs.values()}
    return {
        spec: _entry(Banded(spec, fire, ship, ship.rules)) for spec, fire in fires.items() if fire
    }


def _weapon_table(
    classes_by_row: Mapping[tuple[str, ...], Iterable[str]], name_classes: bool
) -> Table:
    """Build the table. With `name_classes`, rows that share a name also name their classes."""
    name_counts = Counter(row[0] for row in classes_by_row)
    rows = []
    for row in sorted(classes_by_row, key=lambda row: row[0]):
        name, *cells = row
        if name_classes and name_counts[name] > 1:
            name += f" ({', '.join(classes_by_row[row])})"
        rows.append((name, *cells))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    columns = "".join("w" if width > _SHORT_CELL + 3 else "c" for width in widths[1:])
    return Table("w" + columns, _HEADER, tuple(rows))


def _entry(weapon: Banded) -> _Entry:
    """Return a weapon's usual figures, and then in words whatever changes them."""
    fire = weapon.fire
    dice, to_hit, hit, times = (
        _cell(found, fire) for found in (weapon.dice, weapon.to_hit, weapon.hits, weapon.times)
    )
    if fire.die != "d6" and dice != _BELOW:
        dice = f"{dice} × {fire.die}".removeprefix("1 × ")
    damage = _BELOW if _BELOW in (hit, times) else times_over(hit, times)
    cells = dict(zip(_HEADER[2:], (dice, to_hit, damage), strict=True))
    long = [heading for heading, cell in cells.items() if _is_long(cell)]
    phrases = [f"{heading.lower()} is {cells[heading]}" for heading in long]
    cells |= dict.fromkeys(long, _BELOW)
    if fire.says:
        phrases.insert(0, fill_formulas(fire.says, weapon.scope).rstrip("."))
    if fire.die != "d6" and dice == _BELOW:
        phrases.append(f"its dice are {fire.die}")
    phrases += remarks(weapon)
    said = [with_full_stop("; ".join(phrases))] if phrases else []
    if not fire.says:
        for bands in weapon.formulas:
            said += by_band([(found.quantity.where, sentences(found)) for found in bands])
    ranges = "/".join(map(format_value, weapon.ends))
    return _Entry((_weapon_name(weapon.spec, fire), ranges, *cells.values()), " ".join(said))


def _cell(bands: Sequence[Dependence | str], fire: Fire) -> str:
    """Return a figure in each band. One that has no usual value is left to the footnote."""

    def is_below(found: Dependence | str) -> bool:
        is_tangled = isinstance(found, Dependence) and found.tangled
        return bool(is_tangled or (fire.says and varies(found)))

    return by_bands([_BELOW if is_below(found) else usual_words(found) for found in bands])


def _is_long(cell: str) -> bool:
    return len(cell) > _LONGEST_CELL and any(letter.isalpha() for letter in cell)


def _weapon_name(spec: Spec, fire: Fire) -> str:
    """Return a weapon's title and options, leaving out numbers that its row already reflects."""
    columns = fire.band, fire.range, fire.times, *fire.ranges, *fire.dice, *fire.to_hit, *fire.hit
    used = set[str]().union(*(column.names for column in columns if isinstance(column, Formula)))
    words = [spec.title]
    for option in spec.chosen:
        key, _, value = option.partition("=")
        if not (is_number(value) and key_name(key) in used):
            words.append(f"{key} {value.upper() if len(value) == 1 else value}".strip())
    return " ".join(words)


def _format_rolls(rolls: Iterable[int]) -> str:
    return Row(tuple(rolls), system="", title="").faces


def chart_table(name: str, ship: Vessel) -> Table:
    """Return a table of a chart's rolls, and what each does."""
    rule = ship.rules.every_chart[name]
    faces = range(rule.dice, rule.dice * rule.die + 1)
    rolls = [[face for face in faces if face in row.rolls] for row in rule.rows]
    rows = sorted(zip(rolls, rule.rows, strict=True), key=lambda pair: pair[0])
    dice = f"{rule.dice if rule.dice > 1 else ''}d{rule.die}"
    title = chart_title(name, ship.rules) + (", each hit" if rule.per == "hit" else "")
    cells = (
        (Strong(_format_rolls(row_rolls), "accent"), result_paragraph(row, ship))
        for row_rolls, row in rows
    )
    return Table("cw", (dice, title), tuple(cells))


def result_paragraph(result: Result, ship: Vessel, title: str = "") -> Paragraph:
    """Return a result's title and its text, or a generated text if it has none."""
    title = title or row_title(result, ship.rules)
    text = fill_formulas(result.text, scope_of(ship)) or _default_text(result, ship, title)
    return Paragraph(text, f"{title}." if text[:1].isupper() and title else title)


def _default_text(result: Result, ship: Vessel, title: str) -> str:
    """Describe whatever a result does that its title does not already say."""
    hits = describe_hits(result, ship.rules, with_roll=False)
    words = [hits] if hits and hits != title else []
    if result.boxes:
        words.append(_boxes_words(result.boxes, ship))
    if result.then:
        words.append(f"(or else {title_of(result.then).lower()})")
    text = " ".join(words)
    if result.roll and result.name:
        chart = chart_title(result.roll, ship.rules).lower()
        return f"{text}; roll on {chart}" if text else f"Roll on {chart}"
    return text


def _boxes_words(boxes: Formula | str, ship: Vessel) -> str:
    """Return how many boxes a result marks, which may depend on the damage of the hit."""
    if isinstance(boxes, str):
        return f"× {boxes}"
    damage = open_factor(("damage",), boxes, "the damage")
    factors = [damage] if "damage" in boxes.names else []
    found = Dependence(Quantity(boxes, scope_of(ship), factors, "Boxes", format_value, "more"))
    return f"× {amount_words(found)}"


def custom_table(name: str, ship: Vessel) -> Block:
    """Return one of the file's `tables`, under a title unless its header already names it."""
    rule, scope = ship.rules.tables[name], scope_of(ship)
    rows = tuple(tuple(fill_formulas(cell, scope) for cell in row) for row in rule.rows)
    columns = ""
    for cells in zip(*rows, strict=True):
        if max(map(len, cells)) > _SHORT_CELL:
            columns += "w"
        else:
            columns += "c" if columns else "l"
    grid = Table(columns, tuple(fill_formulas(cell, scope) for cell in rule.header), rows)
    is_titled = not rule.name and any(name[:4] in slug(cell) for cell in rule.header)
    return grid if is_titled else Section(title_of(name, rule.name), grid)
