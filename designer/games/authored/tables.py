"""A game file's weapons, charts, tables and texts as blocks, for the card and the reference."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress

from designer.dice.expression import DiceExpression
from designer.files.tree import text_at
from designer.findings import HullboxError
from designer.games.authored.construction import scope_of
from designer.games.authored.damage import chart_title, describe_hits, row_title
from designer.games.authored.model import Fire, Result, Vessel, fire_of, title_of
from designer.games.authored.notation import dice_in
from designer.games.authored.weapons import bands, in_band
from designer.layout.blocks import Section
from designer.layout.look import Block
from designer.layout.table import Strong, Table
from designer.layout.text import Paragraph
from designer.rules.chart import Row
from designer.rules.formula import Formula, Scope
from designer.rules.systems import Spec
from designer.rules.text_formulas import fill_formulas
from designer.text.parsing import is_number
from designer.text.spelling import key_name, slug
from designer.text.words import at_least, format_value, plural

_SHOT_NAMES = frozenset(
    {"target", "firer", "range", "distance", "facing"}
)  # not known until a shot
_SHORT_CELL, _LONGEST_CELL = 9, 26
_HEADER = "Weapons", "Range", "Dice", "To hit", "Damage"
_BELOW = "below"
_POSSESSIVES = {"target": "its", "firer": "own"}
# What shows that a cell is a formula, and not a figure or plain dice.
_FORMULA = re.compile(r"\b(?:its|target|range|distance|facing|roll|if)\b|[(\[<>=]")


def weapon_blocks(ships: Sequence[Vessel]) -> Iterator[Block]:
    """Yield a table with a row for each kind of weapon on these ships, and then its footnotes."""
    # The innermost dicts are ordered sets.
    classes_by_row: dict[tuple[str, ...], dict[str, None]] = {}
    notes: dict[str, dict[str, dict[str, None]]] = {}  # noun, then text, then the rows' names
    for ship in ships:
        known = {name: value for name, value in scope_of(ship).items() if name not in _SHOT_NAMES}
        for _, spec, _ in ship.appraisal.systems:
            fire = fire_of(spec)
            if fire:
                scope = known | spec.scope
                row, footnotes = _row_and_footnotes(spec, fire, scope)
                classes_by_row.setdefault(row, {})[str(ship.design.name)] = None
                text = "; ".join((*footnotes, *_remarks(fire, scope, ship)))
                notes.setdefault(spec.noun, {}).setdefault(text, {})[row[0]] = None
    if classes_by_row:
        yield _weapon_table(classes_by_row, name_classes=len(ships) > 1)
    for noun, texts in notes.items():
        for text, names in texts.items():
            if text:
                yield Paragraph(f"{text}.", f"{', '.join(names) if len(texts) > 1 else noun}:")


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


def _row_and_footnotes(spec: Spec, fire: Fire, scope: Scope) -> tuple[tuple[str, ...], list[str]]:
    """Return a weapon's row, and the footnotes that replace any of its cells."""
    name, *figures = _weapon_row(spec, fire, scope)
    cells = dict(zip(_HEADER[1:], figures, strict=True))
    times = _join_bands(
        [_format_formula(fire.times, band_scope) for band_scope in _band_scopes(fire, scope)]
    )
    if fire.says:
        replaced = [heading for heading, cell in cells.items() if _FORMULA.search(cell)]
        if "Damage" in replaced or _FORMULA.search(times):
            replaced.append("Damage")
            times = "1"
        footnotes = [fill_formulas(fire.says, scope).rstrip(".")]
    else:
        replaced = [heading for heading, cell in cells.items() if _is_long(cell)]
        footnotes = [f"{heading.lower()} is {cells[heading]}" for heading in replaced]
    cells |= dict.fromkeys(replaced, _BELOW)
    if times != "1":
        damage = cells["Damage"]
        cells["Damage"] = f"{times} × ({damage})" if " " in damage else f"{times} × {damage}"
    return (name, *cells.values()), footnotes


def _band_scopes(fire: Fire, scope: Scope) -> list[Scope]:
    return [{**scope, "band": band} for band in range(len(bands(fire, scope)))]


def _is_long(cell: str) -> bool:
    return len(cell) > _LONGEST_CELL and any(letter.isalpha() for letter in cell)


def _weapon_row(spec: Spec, fire: Fire, scope: Scope) -> tuple[str, ...]:
    scopes = list(enumerate(_band_scopes(fire, scope)))
    dice = [_format_formula(in_band(fire.dice, band), names, least=0) for band, names in scopes]
    to_hit = [_to_hit_cell(fire, in_band(fire.to_hit, band), names) for band, names in scopes]
    damage = [_damage_cell(fire, in_band(fire.hit, band), names) for band, names in scopes]
    rolled = _join_bands(dice) if fire.die == "d6" else f"{_join_bands(dice)} × {fire.die}"
    ranges = "/".join(map(format_value, bands(fire, scope)))
    name = _weapon_name(spec, fire)
    return name, ranges, rolled.removeprefix("1 × "), _join_bands(to_hit), _join_bands(damage)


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


def _join_bands(values: Sequence[str]) -> str:
    """Join a value for each band with slashes, or return one if they are all the same."""
    return "/".join(values if len(set(values)) > 1 else values[:1]) or "–"


def _format_formula(
    formula: Formula, scope: Scope, least: int | None = None, unknown: Set[str] = _SHOT_NAMES
) -> str:
    """Return a formula's value; or if it uses `unknown` names, its text with the rest filled in."""
    unknown = unknown - scope.keys()  # an option may be called range
    if not formula.names.isdisjoint(unknown):
        formula = _prune_branches(formula, scope, unknown)
    if formula.names.isdisjoint(unknown):
        value = formula.number(scope)
        return format_value(value if least is None else max(value, least))

    def substitute(match: re.Match[str]) -> str:
        owner, _, part = match[0].partition(".")
        if owner in _POSSESSIVES:
            return f"{_POSSESSIVES[owner]} {re.sub('[_.]', ' ', part)}"
        is_known = owner in formula.names - unknown and owner in scope and owner != "count"
        return format_value(Formula(match[0])(scope)) if is_known else match[0]

    words = re.sub(r"[A-Za-z_][\w.]*", substitute, formula.text)
    return re.sub(r" [+-] 0\b(?![ .]*[*/.\d])", "", words).replace("*", "×").replace(" - ", " − ")


def _prune_branches(formula: Formula, scope: Scope, unknown: Set[str]) -> Formula:
    """Return the formula without the branches that this weapon never takes."""

    class Pruner(ast.NodeTransformer):
        def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
            test = Formula(text_at(ast.unparse(node.test), formula.place))
            if test.names <= scope.keys() - unknown:
                with suppress(HullboxError):  # a test that fails may never be reached in play
                    taken: ast.AST = self.visit(node.body if test(scope) else node.orelse)
                    return taken
            return self.generic_visit(node)

    if " if " not in formula.text:
        return formula
    tree = Pruner().visit(ast.parse(formula.text, mode="eval"))
    return Formula(text_at(ast.unparse(tree), formula.place))


def _to_hit_cell(fire: Fire, formula: Formula, scope: Scope) -> str:
    figure = _format_formula(formula, scope)
    if not figure.isdecimal():
        return f"{figure} or less" if fire.under else figure
    if fire.under:
        return f"≤{figure}"
    if int(figure) <= 1:
        return "always"
    return at_least(int(figure)) if fire.die == "d6" else f"{figure}+"


def _damage_cell(fire: Fire, hit: Formula | str, scope: Scope) -> str:
    if isinstance(hit, str):
        return hit
    unknown = _SHOT_NAMES | set(dice_in(hit))
    if "roll" not in hit.names or not hit.names.isdisjoint(unknown):
        return _format_formula(hit, scope, least=0, unknown=unknown | {"roll"})
    needed = in_band(fire.to_hit, scope["band"])
    rolls = sorted(DiceExpression.parse(fire.die).odds().weights)
    if needed.names.isdisjoint(_SHOT_NAMES):
        least = needed.number(scope)
        rolls = [roll for roll in rolls if (roll <= least if fire.under else roll >= least)]
    by_points: dict[int, list[int]] = {}
    for roll in rolls:
        by_points.setdefault(max(hit.whole({**scope, "roll": roll}), 0), []).append(roll)
    if len(by_points) > 3:
        return _format_formula(hit, scope, unknown={"roll"})
    first, *rest = [*by_points] or [0]
    return ", ".join((str(first), *(f"{n} on {_format_rolls(by_points[n])}" for n in rest)))


def _remarks(fire: Fire, scope: Scope, ship: Vessel) -> Iterator[str]:
    rules = ship.rules
    absorbers = [title_of(n, t.name).lower() for n, t in rules.tracks.items() if t.absorbs]
    if fire.rerolls(scope):
        yield "rolls its misses again"
    if fire.pierces(scope) and absorbers:
        yield f"ignores {' and '.join(absorbers)}"
    if fire.marks and fire.marks in rules.tracks:
        yield f"marks {title_of(fire.marks, rules.tracks[fire.marks].name).lower()}"
    elif fire.marks:
        yield f"rolls on the {chart_title(fire.marks, rules).lower()} chart"
    saves = [_format_formula(fire.save, band_scope) for band_scope in _band_scopes(fire, scope)]
    is_plain = all(save.isdecimal() for save in saves)
    if set(saves) - {"0"} and (is_plain or not fire.says):
        yield f"the target saves on {_join_bands([_format_save(save) for save in saves])}"
    turns = fire.reload.whole(scope)
    if turns:
        yield f"takes {plural(turns, 'turn')} to reload"


def _format_save(figure: str) -> str:
    if figure == "0":
        return "–"
    return at_least(int(figure)) if figure.isdecimal() else figure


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
    count = result.boxes
    if isinstance(count, Formula):
        count = _format_formula(count, scope_of(ship), unknown={"damage"})
    if count:
        words.append(f"× {count}")
    if result.then:
        words.append(f"(or else {title_of(result.then).lower()})")
    text = " ".join(words)
    if result.roll and result.name:
        chart = chart_title(result.roll, ship.rules).lower()
        return f"{text}; roll on {chart}" if text else f"Roll on {chart}"
    return text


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
