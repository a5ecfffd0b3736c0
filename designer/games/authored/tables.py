"""A game file's weapons, charts, tables and texts as blocks, for the card and the reference."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from designer.fleet.damage import UNHURT
from designer.fleet.ship import Ship
from designer.games.authored.band_tables import band_tables, has_own_table
from designer.games.authored.construction import scope_of
from designer.games.authored.damage import chart_title, describe_hits, hit_title, row_title
from designer.games.authored.model import (
    ChartRow,
    Fire,
    GameRules,
    Result,
    Vessel,
    fire_of,
    title_of,
)
from designer.games.authored.quantities import Banded, below, by_bands, figure_cell
from designer.games.authored.words import remarks, times_over
from designer.games.mounts import mounts_in_a_line, mounts_in_words, mounts_of
from designer.layout.blocks import Section
from designer.layout.look import Block
from designer.layout.stack import Stack
from designer.layout.table import Cell, Strong, Table
from designer.layout.text import Paragraph
from designer.layout.wide_table import WideTable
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
from designer.text.translation import (
    cached_by_translation,
    tr,
    tr_each,
    tr_sense,
)
from designer.text.words import format_value, with_full_stop

_SHORT_CELL, _LONGEST_CELL = 9, 26
_HEADER = "Weapons", "Range", "Dice", "To hit", "Damage"


class _Entry(NamedTuple):
    """A weapon's row of the table, and its footnote."""

    row: tuple[str, ...]
    note: str


class _OwnTable(NamedTuple):
    """The tables of a weapon that has its own, and their footnotes."""

    tables: tuple[Table, ...]
    notes: tuple[Paragraph, ...]


_Entries = dict[Spec, _Entry | _OwnTable]


def weapon_blocks(ships: Sequence[Vessel], with_mounts: bool = False) -> Iterator[Block]:
    """Yield the tables of the weapons on these ships, with their footnotes.

    `with_mounts` is for a card, whose one ship has symbols that the tables can refer to.
    """
    # The innermost dicts are ordered sets.
    classes: dict[tuple[str, ...] | _OwnTable, dict[str, None]] = {}
    specs: dict[tuple[str, ...] | _OwnTable, list[Spec]] = {}
    notes: dict[str, dict[str, dict[str, None]]] = {}  # noun, then text, then the rows' names
    for ship in ships:
        entries = _entries(ship) if ship.damage != UNHURT else _entries_as_built(ship.appraisal)
        for spec, entry in entries.items():
            shown = entry.row if isinstance(entry, _Entry) else entry
            classes.setdefault(shown, {})[str(ship.design.name)] = None
            specs.setdefault(shown, []).append(spec)
            if isinstance(entry, _Entry):
                notes.setdefault(tr(spec.noun), {}).setdefault(entry.note, {})[entry.row[0]] = None
    mounts = {shown: mounts_of(ships[0], specs[shown]) if with_mounts else [] for shown in specs}
    own_tables = [shown for shown in classes if isinstance(shown, _OwnTable)]
    titles = Counter(own.tables[0].header[0] for own in own_tables)
    for own in own_tables:
        is_ambiguous = len(ships) > 1 and titles[own.tables[0].header[0]] > 1
        names = [Paragraph(", ".join(classes[own]), aside=True)] if is_ambiguous else []
        yield Stack(*own.tables, *names, mounts_in_a_line(mounts[own]), *own.notes)
    rows = [shown for shown in classes if not isinstance(shown, _OwnTable)]
    if rows:
        cells = {row: mounts_in_words(mounts[row]) for row in rows}
        yield _weapon_table({row: classes[row] for row in rows}, cells, len(ships) > 1)
    for noun, texts in notes.items():
        for text, row_names in texts.items():
            if text:
                yield Paragraph(text, f"{', '.join(row_names) if len(texts) > 1 else noun}:")


@cached_by_translation(maxsize=256)  # sister ships would each try the same formulas
def _entries_as_built(design: Appraisal[Design, GameRules]) -> _Entries:
    return _entries(Ship(design))


def _entries(ship: Vessel) -> _Entries:
    entries: _Entries = {}
    for spec in dict.fromkeys(ship.specs.values()):
        fire = fire_of(spec)
        if fire:
            weapon = Banded(spec, fire, ship, ship.rules)
            is_own = has_own_table(fire) and weapon.ends
            entries[spec] = _own_table(weapon, ship) if is_own else _entry(weapon)
    return entries


def _own_table(weapon: Banded, ship: Vessel) -> _OwnTable:
    spec, fire = weapon.spec, weapon.fire
    modes = {name: Banded(spec, fire, ship, ship.rules, name) for name in fire.modes}
    usual = _note(weapon, _remarks_on_table(weapon))
    notes = [Paragraph(" ".join(usual), f"{tr(spec.noun)}:")] if usual else []
    for name, mode in modes.items():
        rule = fire.modes[name]
        news = [each for each in _note(mode, _remarks_on_table(mode)) if each not in usual]
        texts = fill_formulas(rule.text, weapon.scope), *news
        if any(texts):
            lead = f"{tr(title_of(name, rule.name))}:"
            notes.append(Paragraph(" ".join(filter(None, texts)), lead))
    letters = "" if spec.rule.label.isdecimal() else spec.rule.label  # a figure would be a count
    title = f"{letters} {_weapon_name(spec, fire)}".strip()
    return _OwnTable(tuple(band_tables(title, weapon, modes)), tuple(notes))


def _remarks_on_table(weapon: Banded) -> list[str]:
    """A table by die has no room in its cells to say that its damage counts several times."""
    times = _cell(weapon.times, weapon.fire)
    if weapon.fire.by_die and times not in ("1", below()):
        return [tr("its damage is multiplied by {n}", n=times)]
    return []


def _weapon_table(
    classes_by_row: Mapping[tuple[str, ...], Iterable[str]],
    mounts_by_row: Mapping[tuple[str, ...], str],
    name_classes: bool,
) -> Table:
    """Build the table. With `name_classes`, rows that share a name also name their classes."""
    name_counts = Counter(row[0] for row in classes_by_row)
    has_mounts = any(mounts_by_row.values())
    rows = []
    for row in sorted(classes_by_row, key=lambda row: row[0]):
        name, *cells = row
        if name_classes and name_counts[name] > 1:
            name += f" ({', '.join(classes_by_row[row])})"
        rows.append((name, mounts_by_row[row], *cells) if has_mounts else (name, *cells))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    figures = "".join("w" if width > _SHORT_CELL + 3 else "c" for width in widths[-4:])
    if has_mounts:
        return Table(f"ww{figures}", tr_each(_HEADER[0], "Mounts", *_HEADER[1:]), tuple(rows))
    return Table(f"w{figures}", tr_each(*_HEADER), tuple(rows))


def _entry(weapon: Banded) -> _Entry:
    """Return a weapon's usual figures, and then in words whatever changes them."""
    fire = weapon.fire
    dice, to_hit, hit, times = (
        _cell(found, fire) for found in (weapon.dice, weapon.to_hit, weapon.hits, weapon.times)
    )
    if fire.die != "d6" and dice != below():
        dice = f"{dice} × {fire.die}".removeprefix("1 × ")
    damage = below() if below() in (hit, times) else times_over(hit, times)
    cells = dict(zip(_HEADER[2:], (dice, to_hit, damage), strict=True))
    long = [heading for heading, cell in cells.items() if _is_long(cell)]
    phrases = [
        tr("{figure} is {value}", figure=tr(each.lower()), value=cells[each]) for each in long
    ]
    cells |= dict.fromkeys(long, below())
    if fire.die != "d6" and dice == below():
        phrases.append(tr("its dice are {die}", die=fire.die))
    ranges = "/".join(map(format_value, weapon.ends))
    row = _weapon_name(weapon.spec, fire), ranges, *cells.values()
    return _Entry(row, " ".join(_note(weapon, phrases)))


def _note(weapon: Banded, phrases: list[str]) -> list[str]:
    """Return a footnote's sentences, with these phrases for what its table had no room for."""
    fire = weapon.fire
    if fire.says:
        phrases = [fill_formulas(fire.says, weapon.scope).rstrip("."), *phrases]
    phrases = [*phrases, *remarks(weapon)]
    said = [with_full_stop("; ".join(phrases))] if phrases else []
    if not fire.says:
        for bands in weapon.formulas:
            said += by_band([(found.quantity.where, sentences(found)) for found in bands])
    return said


def _cell(bands: Sequence[Dependence | str], fire: Fire) -> str:
    """Return a figure in each band."""
    return by_bands([figure_cell(found, fire) for found in bands])


def _is_long(cell: str) -> bool:
    return len(cell) > _LONGEST_CELL and any(letter.isalpha() for letter in cell)


def _weapon_name(spec: Spec, fire: Fire) -> str:
    """Return a weapon's title and options, leaving out numbers that its row already reflects."""
    columns = fire.band, fire.range, fire.times, *fire.ranges, *fire.dice, *fire.to_hit, *fire.hit
    used = set[str]().union(*(column.names for column in columns if isinstance(column, Formula)))
    words = [tr(spec.title)]
    for option in spec.chosen:
        key, _, value = option.partition("=")
        if not (is_number(value) and key_name(key) in used):
            words.append(f"{tr(key)} {value.upper() if len(value) == 1 else tr(value)}".strip())
    return " ".join(words)


def _format_rolls(rolls: Iterable[int]) -> str:
    return tr(Row(tuple(rolls), system="", title="").faces)


def chart_table(name: str, ship: Vessel) -> Block:
    """Return a table of a chart's rolls, and what each does."""
    rule = ship.rules.every_chart[name]
    faces = range(rule.dice, rule.dice * rule.die + 1)
    rolls = [[face for face in faces if face in row.rolls] for row in rule.rows]
    rows = sorted(zip(rolls, rule.rows, strict=True), key=lambda pair: pair[0])
    dice = f"{rule.dice if rule.dice > 1 else ''}d{rule.die}"
    if rule.is_read_across:
        return _across_table(name, dice, rows, ship.rules)
    title = tr(chart_title(name, ship.rules)) + (f", {tr('each hit')}" if rule.per == "hit" else "")
    cells = (
        (Strong(_format_rolls(row_rolls), "accent"), result_paragraph(row, ship))
        for row_rolls, row in rows
    )
    return Table("cw", (dice, title), tuple(cells))


def _across_table(
    name: str, dice: str, rows: Sequence[tuple[list[int], ChartRow]], rules: GameRules
) -> Section:
    """Return a chart that is read across. What a volley can use only once is in bold."""
    chart = rules.every_chart[name]
    length = max(len(row.across) for row in chart.rows)
    lines = []
    for rolls, row in rows:
        cells: list[Cell] = [Strong(_format_rolls(rolls), "accent")]
        for entry in row.across:
            title = tr(hit_title(entry, rules))
            cells.append(Strong(title) if entry in row.once else title)
        lines.append((*cells, *[""] * (length - len(row.across))))
    notes = []
    if any(row.once for row in chart.rows):
        notes.append(tr("Bold: once in a volley."))
    if any(row.this_side for row in chart.rows):
        sided = [roll for rolls, row in rows if row.this_side for roll in rolls]
        spans = _format_rolls(sided)
        notes.append(tr("On {rolls}, only systems that bear on the side struck.", rolls=spans))
    if chart.then:
        notes.append(tr("If none is left: {result}.", result=tr(hit_title(chart.then, rules))))
    how = tr("read across, a point each") if chart.per == "point" else tr("read across, a hit each")
    table = WideTable("c" + "l" * length, (), tuple(lines))
    footnote = [Paragraph(" ".join(notes))] if notes else []
    return Section(f"{tr(chart_title(name, rules))}, {dice} · {how}", table, *footnote)


def result_paragraph(result: Result, ship: Vessel, title: str = "") -> Paragraph:
    """Return a result's title and its text, or a generated text if it has none."""
    title = title or row_title(result, ship.rules)
    text = fill_formulas(result.text, scope_of(ship)) or _default_text(result, ship, title)
    return Paragraph(text, f"{title}." if text[:1].isupper() and title else title)


def _default_text(result: Result, ship: Vessel, title: str) -> str:
    """Describe whatever a result does that its title does not already say."""
    hits = describe_hits(result, ship.rules, with_roll=False)
    words = [hits] if hits and hits != title else []
    if result.this_side:
        words.append(tr("on the side struck"))
    if result.boxes:
        words.append(_boxes_words(result.boxes, ship))
    if result.then:
        words.append(f"({tr('or else {result}', result=tr(title_of(result.then).lower()))})")
    text = " ".join(words)
    if result.roll and result.name:
        chart = tr(chart_title(result.roll, ship.rules).lower())
        return (
            f"{text}; {tr('roll on {chart}', chart=chart)}"
            if text
            else tr("Roll on {chart}", chart=chart)
        )
    return text


def _boxes_words(boxes: Formula | str, ship: Vessel) -> str:
    """Return how many boxes a result marks, which may depend on the damage of the hit."""
    if isinstance(boxes, str):
        return f"× {boxes}"
    damage = open_factor(("damage",), boxes, tr("the damage"))
    factors = [damage] if "damage" in boxes.names else []
    found = Dependence(
        Quantity(boxes, scope_of(ship), factors, tr("Boxes"), format_value, tr("more"))
    )
    return f"× {amount_words(found)}"


def custom_table(name: str, ship: Vessel) -> Block:
    """Return one of the file's `tables`, under a title unless its header already names it."""
    rule, scope = ship.rules.tables[name], scope_of(ship)
    rows = tuple(tuple(fill_formulas(cell, scope) for cell in row) for row in rule.rows)
    header = tuple(
        fill_formulas(cell, scope) if "{" in cell else tr_sense(cell, ship.game.title)
        for cell in rule.header
    )
    columns = ""
    for cells in zip(*rows, strict=True):
        if max(map(len, cells)) > _SHORT_CELL:
            columns += "w"
        else:
            columns += "c" if columns else "l"
    grid = Table(columns, header, rows)
    is_titled = not rule.name and any(name[:4] in slug(cell) for cell in rule.header)
    return grid if is_titled else Section(tr(title_of(name, rule.name)), grid)
