"""A game file's weapons, charts, tables and texts as blocks, for the card and the reference."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress

from designer.dice.expression import DiceExpression
from designer.files.tree import text_at
from designer.findings import HullboxError
from designer.games.authored.construction import scope_of
from designer.games.authored.damage import chart_title, row_title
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

_AT_THE_TABLE = frozenset({"target", "range", "distance", "facing"})  # not known until a shot
_SHORT_CELL, _LONGEST_CELL = 9, 26
_HEADER = "Weapons", "Range", "Dice", "To hit", "Damage"
_BELOW = "below"
# What shows that a cell is a formula, and not a figure or plain dice.
_FORMULA = re.compile(r"\b(?:its|target|range|distance|facing|roll|if)\b|[(\[<>=]")


def weapons(ships: Sequence[Vessel]) -> Iterator[Block]:
    """A row for each kind of weapon that these ships have, and then what is special about any."""
    users: dict[tuple[str, ...], dict[str, None]] = {}
    notes: dict[str, dict[str, dict[str, None]]] = {}  # by noun, each text with the rows it is for
    for ship in ships:
        known = {key: each for key, each in scope_of(ship).items() if key not in _AT_THE_TABLE}
        for _, spec, _ in ship.appraisal.systems:
            if fire := fire_of(spec):
                scope = known | spec.scope
                row, sums = _row_and_sums(spec, fire, scope)
                name = row[0]
                users.setdefault(row, {})[str(ship.design.name)] = None
                text = "; ".join((*sums, *_remarks(fire, scope, ship)))
                notes.setdefault(spec.noun, {}).setdefault(text, {})[name] = None
    kinds = Counter(name for name, *_ in users)
    rows = tuple(
        (name if kinds[name] == 1 or len(ships) == 1 else f"{name} ({', '.join(classes)})", *cells)
        for (name, *cells), classes in sorted(users.items(), key=lambda each: each[0][0])
    )
    if rows:
        wordy = (any(len(row[n]) > _SHORT_CELL + 3 for row in rows) for n in range(1, 5))
        yield Table("w" + "".join("w" if each else "c" for each in wordy), _HEADER, rows)
    for noun, texts in notes.items():
        for text, names in texts.items():
            if text:
                yield Paragraph(f"{text}.", f"{', '.join(names) if len(texts) > 1 else noun}:")


def _row_and_sums(spec: Spec, fire: Fire, scope: Scope) -> tuple[tuple[str, ...], list[str]]:
    """A weapon's row, and what is said under the table in place of any of its cells."""
    name, *figures = _weapon_row(spec, fire, scope)
    cells = dict(zip(_HEADER[1:], figures, strict=True))
    times = _joined([_figure(fire.times, own) for own in _band_scopes(fire, scope)])
    if fire.says:
        replaced = [heading for heading, cell in cells.items() if _FORMULA.search(cell)]
        if "Damage" in replaced or _FORMULA.search(times):
            replaced.append("Damage")
            times = "1"
        sums = [fill_formulas(fire.says, scope).rstrip(".")]
    else:
        replaced = [heading for heading, cell in cells.items() if _is_long(cell)]
        sums = [f"{heading.lower()} is {cells[heading]}" for heading in replaced]
    cells |= dict.fromkeys(replaced, _BELOW)
    if times != "1":
        damage = cells["Damage"]
        cells["Damage"] = f"{times} × ({damage})" if " " in damage else f"{times} × {damage}"
    return (name, *cells.values()), sums


def _band_scopes(fire: Fire, scope: Scope) -> list[Scope]:
    return [{**scope, "band": band} for band in range(len(bands(fire, scope)))]


def _is_long(cell: str) -> bool:
    return len(cell) > _LONGEST_CELL and any(letter.isalpha() for letter in cell)


def _weapon_row(spec: Spec, fire: Fire, scope: Scope) -> tuple[str, ...]:
    ends = bands(fire, scope)
    scopes = _band_scopes(fire, scope)
    dice = [_figure(in_band(fire.dice, n), own, least=0) for n, own in enumerate(scopes)]
    needs = [_needed(fire, in_band(fire.to_hit, n), own) for n, own in enumerate(scopes)]
    damage = _joined([_damage(fire, in_band(fire.hit, n), own) for n, own in enumerate(scopes)])
    rolled = _joined(dice) if fire.die == "d6" else f"{_joined(dice)} × {fire.die}"
    columns = fire.band, fire.range, fire.times, *fire.ranges, *fire.dice, *fire.to_hit, *fire.hit
    in_columns = {name for each in columns if isinstance(each, Formula) for name in each.names}
    options = (each.partition("=") for each in spec.chosen)
    words = [
        f"{key} {value.upper() if len(value) == 1 else value}".strip()
        for key, _, value in options
        if not (is_number(value) and key_name(key) in in_columns)
    ]
    ranges = "/".join(map(format_value, ends))
    return (
        " ".join((spec.title, *words)),
        ranges,
        rolled.removeprefix("1 × "),
        _joined(needs),
        damage,
    )


def _joined(values: Sequence[str]) -> str:
    return "/".join(values if len(set(values)) > 1 else values[:1]) or "–"


def _figure(
    formula: Formula, scope: Scope, least: int | None = None, unknown: Set[str] = _AT_THE_TABLE
) -> str:
    """Its value; or the sum to be done at the table, with whatever is known filled in."""
    unknown = unknown - scope.keys()  # an option may be called range
    if not formula.names.isdisjoint(unknown):
        formula = _settled(formula, scope, unknown)
    if formula.names.isdisjoint(unknown):
        value = formula.number(scope)
        return format_value(value if least is None else max(value, least))

    def known(found: re.Match[str]) -> str:
        owner, _, part = found[0].partition(".")
        if owner == "target":
            return f"its {re.sub('[_.]', ' ', part)}"
        is_known = owner in formula.names - unknown and owner in scope and owner != "count"
        return format_value(Formula(found[0])(scope)) if is_known else found[0]

    words = re.sub(r"[A-Za-z_][\w.]*", known, formula.text)
    return re.sub(r" [+-] 0\b(?![ .]*[*/.\d])", "", words).replace("*", "×").replace(" - ", " − ")


def _settled(formula: Formula, scope: Scope, unknown: Set[str]) -> Formula:
    """The formula without the branches that this weapon never takes."""

    class Settler(ast.NodeTransformer):
        def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
            test = Formula(text_at(ast.unparse(node.test), formula.place))
            if test.names <= scope.keys() - unknown:
                with suppress(HullboxError):  # a test that fails may never be reached in play
                    taken: ast.AST = self.visit(node.body if test(scope) else node.orelse)
                    return taken
            return self.generic_visit(node)

    if " if " not in formula.text:
        return formula
    tree = Settler().visit(ast.parse(formula.text, mode="eval"))
    return Formula(text_at(ast.unparse(tree), formula.place))


def _needed(fire: Fire, formula: Formula, scope: Scope) -> str:
    figure = _figure(formula, scope)
    if not figure.isdecimal():
        return f"{figure} or less" if fire.under else figure
    if fire.under:
        return f"≤{figure}"
    return (
        "always"
        if int(figure) <= 1
        else at_least(int(figure))
        if fire.die == "d6"
        else f"{figure}+"
    )


def _damage(fire: Fire, hit: Formula | str, scope: Scope) -> str:
    if isinstance(hit, str):
        return hit
    unknown = _AT_THE_TABLE | set(dice_in(hit))
    if "roll" not in hit.names or not hit.names.isdisjoint(unknown):
        return _figure(hit, scope, least=0, unknown=unknown | {"roll"})
    needed = in_band(fire.to_hit, scope["band"])
    rolls = sorted(DiceExpression.parse(fire.die).odds().weights)
    if needed.names.isdisjoint(_AT_THE_TABLE):
        least = needed.number(scope)
        rolls = [roll for roll in rolls if (roll <= least if fire.under else roll >= least)]
    by_points: dict[int, list[int]] = {}
    for roll in rolls:
        by_points.setdefault(max(hit.whole({**scope, "roll": roll}), 0), []).append(roll)
    if len(by_points) > 3:
        return _figure(hit, scope, unknown={"roll"})
    first, *rest = [*by_points] or [0]
    return ", ".join((str(first), *(f"{n} on {_faces(by_points[n])}" for n in rest)))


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
    saves = [_figure(fire.save, own) for own in _band_scopes(fire, scope)]
    is_plain = all(save.isdecimal() for save in saves)
    if set(saves) - {"0"} and (is_plain or not fire.says):
        yield f"the target saves on {_joined([_save(save) for save in saves])}"
    if turns := fire.reload.whole(scope):
        yield f"takes {plural(turns, 'turn')} to reload"


def _save(figure: str) -> str:
    if figure == "0":
        return "–"
    return at_least(int(figure)) if figure.isdecimal() else figure


def _faces(rolls: Iterable[int]) -> str:
    return Row(tuple(rolls), "", "").faces


def chart(name: str, ship: Vessel) -> Table:
    """A chart's rolls, and what each does."""
    rule = ship.rules.every_chart[name]
    faces = range(rule.dice, rule.dice * rule.die + 1)
    rows = sorted(([n for n in faces if n in row.rolls], at) for at, row in enumerate(rule.rows))
    dice = f"{rule.dice if rule.dice > 1 else ''}d{rule.die}"
    title = chart_title(name, ship.rules) + (", each hit" if rule.per == "hit" else "")
    cells = ((Strong(_faces(rolls), "accent"), outcome(rule.rows[at], ship)) for rolls, at in rows)
    return Table("cw", (dice, title), tuple(cells))


def outcome(result: Result, ship: Vessel, title: str = "") -> Paragraph:
    """A result's name, and its text; or without one, whatever the name leaves unsaid."""
    rules, scope = ship.rules, scope_of(ship)
    text, title = fill_formulas(result.text, scope), title or row_title(result, rules)
    if not text:
        plain = result.model_copy(update={"name": "", "roll": None})
        hits = "" if row_title(plain, rules) in (title, "No effect") else row_title(plain, rules)
        many = result.boxes
        many = _figure(many, scope, unknown={"damage"}) if isinstance(many, Formula) else many
        count = f"× {many}" if many else ""
        fallback = f"(or else {title_of(result.then).lower()})" if result.then else ""
        text = " ".join(filter(None, (hits, count, fallback)))
        if result.roll and result.name:
            chart = chart_title(result.roll, rules).lower()
            text = f"{text}; roll on {chart}" if text else f"Roll on {chart}"
    return Paragraph(text, f"{title}." if text[:1].isupper() and title else title)


def table(name: str, ship: Vessel) -> Block:
    """One of the author's own tables."""
    rule, scope = ship.rules.tables[name], scope_of(ship)
    rows = tuple(tuple(fill_formulas(cell, scope) for cell in row) for row in rule.rows)
    wordy = (any(len(cell) > _SHORT_CELL for cell in cells) for cells in zip(*rows, strict=True))
    columns = "".join("w" if each else "c" if n else "l" for n, each in enumerate(wordy))
    grid = Table(columns, tuple(fill_formulas(cell, scope) for cell in rule.header), rows)
    is_titled = not rule.name and any(name[:4] in slug(cell) for cell in rule.header)
    return grid if is_titled else Section(title_of(name, rule.name), grid)
