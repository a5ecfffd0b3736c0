"""Reads a class's cells into a design's keys, under one set of rules. It prices nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from designer.files.tree import Text, text_at, tree_at
from designer.findings import Finding, Place
from designer.formats.base import Phrase
from designer.formats.common import guess_warning
from designer.formats.spreadsheets import values
from designer.formats.spreadsheets.columns import Column
from designer.formats.spreadsheets.grid import Row, own_cells, place_of_row, unused
from designer.formats.spreadsheets.headings import NAME, PRICE
from designer.formats.spreadsheets.rule_sets import RULE_ROLES, RuleKeys, RuleSets
from designer.formats.spreadsheets.tables import Table
from designer.rules.keys import Key, find, keys_of
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.words import capitalised, format_value, join_words, quoted

_READ_BY_THE_CALLER = ("game", *RULE_ROLES)
_USUALLY_FILLED = 0.5  # of a column's cells. A blank among more than these may be an oversight


class ClassRows(NamedTuple):
    """A class's row, and any below that go on with its lists."""

    rows: list[Row]
    rules: RuleKeys  # that it names
    notes: Sequence[Text]  # for cells that name no rules after all, such as a navy's


@dataclass
class RowReading:
    """What a class's cells say."""

    place: Place
    book: Rulebook
    keys: dict[str, Any]
    price: str = ""  # the sheet's own, as it is written
    remarks: list[Finding] = field(default_factory=list)
    unknown_systems: list[str] = field(default_factory=list)


def read_class(source: ClassRows, table: Table, rule_sets: RuleSets, rules: RuleKeys) -> RowReading:
    """Read a class under the rules that its row names, and for the rest under `rules`."""
    return _RowReader(source, table, rule_sets, {**rules, **source.rules}).read()


class _RowReader:
    def __init__(
        self, source: ClassRows, table: Table, rule_sets: RuleSets, rules: RuleKeys
    ) -> None:
        self._source, self._table, self._headings = source, table, rule_sets.headings
        self._phrases = rule_sets.phrases(rules)
        self._keys: dict[str, Any] = {"game": rule_sets.game_key, **rules}
        self._reading = RowReading(place_of_row(source.rows[0]), self._phrases.book, self._keys)
        assemblies = self._phrases.assemblies
        self._lists = ("systems", "loadout", assemblies.key if assemblies else "")

    def read(self) -> RowReading:
        first, *more = self._source.rows
        for column in self._table.columns:
            if column.position in first:
                self._read_cell(column, first)
            else:
                self._read_blank(column)
        for row in more:
            for column in self._table.columns:
                if column.position in own_cells(row) and self._adds_to_class(column, row):
                    self._read_cell(column, row)
        self._read_arc_columns()
        for note in self._source.notes:
            self._add_prose("notes", note)
        self._choose_by_type()
        return self._reading

    def _key_of(self, column: Column) -> Key | None:
        if column.meaning and column.role == "key":
            return self._headings.keys[column.meaning.target[0]]
        return None

    def _adds_to_class(self, column: Column, row: Row) -> bool:
        """Return whether a cell of a further row says more, and does not only repeat the first."""
        is_repeat = self._source.rows[0].get(column.position) == row[column.position]
        if column.role == "list":
            return not is_repeat or bool(column.details)
        return not is_repeat and column.meaning != PRICE

    def _read_blank(self, column: Column) -> None:
        key = self._key_of(column)
        if key is None or key.default is None or key.name in self._keys:
            return
        if key.kind == "flag":
            if key.default and values.marks_only_yes(column.cells):
                self._keys[key.name] = False
        elif key.kind == "whole" and "choice" not in key.kinds:
            if len(column.cells) < _USUALLY_FILLED * len(self._table.rows):
                return
            message = f"its {quoted(column.label)} is blank, so it is {format_value(key.default)}."
            self._guess(self._reading.place, message)

    def _read_cell(self, column: Column, row: Row) -> None:
        raw, key = row[column.position], self._key_of(column)
        cell = text_at(values.unprotect(raw), raw.place)
        takes_words = column.meaning == NAME or (key and key.kind in ("text", "prose"))
        may_be_blank = not (key and key.kind == "flag") and not (takes_words and raw[0].isalpha())
        if column.role in ("", "detail", "arc") or (may_be_blank and values.is_blank(raw)):
            return
        spoilt = "" if takes_words else values.why_unreadable(cell)
        if spoilt:
            self._leave_out(cell, column, spoilt)
        elif column.meaning == PRICE:
            self._read_price(cell, column)
        elif key and key.name not in self._lists:
            self._read_key(key, cell, column)
        else:
            self._read_systems(cell, column, row)

    def _read_price(self, cell: Text, column: Column) -> None:
        if values.as_number(cell) is None:
            self._leave_out(cell, column, "It is not a number.")
        elif all(row.get(column.position, cell) == cell for row in self._source.rows):
            self._reading.price = cell
        else:
            self._leave_out(cell, column, "Each row of this class has a price of its own.")

    def _read_key(self, key: Key, cell: Text, column: Column) -> None:
        assert column.meaning
        parts = column.meaning.target[1:]
        if key.name in _READ_BY_THE_CALLER:
            return
        if parts:
            number = values.as_number(cell)
            value = text_at(cell if number is None else number, cell.place)
            group = self._keys.get(key.name)
            self._keys[key.name] = dict(group if isinstance(group, dict) else {})
            self._keys[key.name] |= dict.fromkeys(parts, value)
        elif key.kind == "prose":
            label = f"{column.label}: " if column.chosen and column.heading else ""
            self._add_prose(key.name, text_at(label + cell, cell.place))
        elif not self._read_value(key, cell):
            self._read_faulty_value(key, cell, column)

    def _read_value(self, key: Key, cell: Text) -> bool:
        """Give a key a cell's value. Return False if the key cannot take it."""
        value = _value_of(self._phrases.book, key.name, str(cell))
        if value is None:
            phrase = self._phrases.read_figure(f"{key.title} {cell}")
            if phrase:
                self._add_phrase(phrase, cell.place)
            return phrase is not None
        if isinstance(value, list) and key.kind == "list":
            self._keys.setdefault(key.name, []).extend(tree_at(value, cell.place))
        else:
            self._keys[key.name] = tree_at(value, cell.place)
        if key.parts and values.has_unnamed_parts(cell, len(key.parts)):
            order = join_words((part.name for part in key.parts), "and")
            self._guess(cell.place, f"its {key.name} were read in the order {order}.")
        return True

    def _read_faulty_value(self, key: Key, cell: Text, column: Column) -> None:
        bare, aside = values.split_aside(cell)
        if aside and self._read_value(key, text_at(bare, cell.place)):
            self._leave_out(text_at(aside, cell.place), column, "")
        elif key.required:  # the game's own message will say what is wrong
            self._keys[key.name] = cell
        else:
            self._leave_out(cell, column, f"{key.title} takes {key.takes}.")

    def _add_prose(self, key: str, text: Text) -> None:
        earlier = self._keys.get(key)
        gap = "\n\n" if key == "background" else "; "
        self._keys[key] = text_at(f"{earlier}{gap}{text}", text.place) if earlier else text

    def _read_systems(self, cell: Text, column: Column, row: Row) -> None:
        assert column.meaning
        details = {
            name: str(row[other.position])
            for name, other in column.details.items()
            if other.position in row and not values.is_blank(row[other.position])
        }
        if column.role == "count":
            texts = self._phrases.counted_in(column.meaning.target[0], cell, details)
        else:
            texts = self._phrases.items_in(cell, details)
        self._add_systems(texts, cell.place, column)

    def _read_arc_columns(self) -> None:
        """Read a column for each arc, where a weapon stands under every arc that it bears in."""
        row, compass = self._source.rows[0], self._phrases.book.compass
        counts: dict[str, Counter[str]] = defaultdict(Counter)  # by weapon, and then by arc
        columns = [
            each for each in self._table.columns if each.role == "arc" and each.position in row
        ]
        for column in columns:
            assert column.meaning
            for item in self._phrases.items_in(row[column.position], {}):
                count, weapon = values.split_count(item)
                for arc in column.meaning.target:
                    counts[weapon][arc] += count
        for weapon, by_arc in counts.items():
            place = row[columns[0].position].place
            self._add_systems(self._phrases.mounts(weapon, by_arc), place, columns[0])
            if len(by_arc) not in (1, len(compass.names)):
                self._guess(
                    place, f"{quoted(weapon)} under several arcs was taken to be one mount."
                )

    def _add_systems(self, texts: Iterable[str], place: Place, column: Column) -> None:
        for text in texts:
            phrase, aside = self._phrases.read_most(text)
            if phrase:
                self._add_phrase(phrase, place)
            if phrase is None or aside:
                self._reading.unknown_systems.append(text)
                reason = "" if phrase else capitalised(self._phrases.why_unknown(text))
                self._leave_out(text_at(aside or text, place), column, reason)

    def _add_phrase(self, phrase: Phrase, place: Place) -> None:
        for key, value in {
            "systems": phrase.systems,
            "loadout": phrase.loadout,
            **phrase.keys,
        }.items():
            if key in self._lists:
                self._keys.setdefault(key, []).extend(tree_at(value, place))
            else:
                self._keys.setdefault(key, tree_at(value, place))
        for guess in phrase.guesses:
            self._guess(place, guess)

    def _choose_by_type(self) -> None:
        """Where a game has sizes such as `destroyer`, a ship's type says which it is."""
        ship_type = self._keys.get("type", "")
        for key in self._headings.choice_keys:
            if key.name not in self._keys and slug(ship_type) in key.choices:
                self._keys[key.name] = text_at(slug(ship_type), ship_type.place)

    def _guess(self, place: Place, message: str) -> None:
        self._reading.remarks.append(guess_warning(place, message))

    def _leave_out(self, words: Text, column: Column, reason: str) -> None:
        what = f"{quoted(words)} under {quoted(column.label)}"
        self._reading.remarks.append(unused(what, words.place, reason))


@lru_cache(maxsize=4096)  # a column has few different values
def _value_of(book: Rulebook, name: str, text: str) -> object:
    """Return the first reading of a cell that a key can take, or None."""
    model = book.game.design
    key = find(keys_of(model, book), [name])
    assert key
    for value in values.readings(key, text):
        if value is not None and values.is_valid(model, name, value):
            return value
    return None
