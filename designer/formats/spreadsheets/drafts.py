"""Builds the design that a row describes, under one set of rules."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from designer.arithmetic import Number
from designer.files.tree import Map, Text, place_of, text_at, tree_at
from designer.findings import Finding, HullboxError, Place, errors_among
from designer.formats.base import Phrase
from designer.formats.common import guess_warning
from designer.formats.spreadsheets.grid import Row, place_of_row
from designer.formats.spreadsheets.headings import NAME, PRICE
from designer.formats.spreadsheets.rule_sets import RULE_ROLES, RuleKeys, RuleSets
from designer.formats.spreadsheets.tables import Column, Table, blank_means
from designer.formats.spreadsheets.values import (
    as_number,
    is_blank,
    is_valid,
    readings,
    unprotect,
    why_unreadable,
)
from designer.rules.appraisal import Appraisal
from designer.rules.design import Design
from designer.rules.keys import Key, find, keys_of
from designer.rules.price_design import appraise, without_faults
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.words import capitalised, quoted

_READ_BY_THE_CALLER = ("game", *RULE_ROLES)


class ClassRows(NamedTuple):
    """A class's row, and any below that go on with its lists."""

    rows: list[Row]
    rules: RuleKeys  # that it names
    notes: Sequence[Text]  # for cells that name no rules after all, such as a navy's


class Rank(NamedTuple):
    """How well a row reads under some rules. The lowest is best."""

    is_unpriced: bool
    not_understood: int
    errors: int
    misses_price: bool


class Draft:
    """One reading of a class."""

    def __init__(
        self, source: ClassRows, table: Table, rule_sets: RuleSets, rules: RuleKeys
    ) -> None:
        """Read the rows under the rules that they name, and for the rest under `rules`."""
        rows, self.rule_sets = source.rows, rule_sets
        self.phrases = rule_sets.phrases({**rules, **source.rules})
        self.place = place_of_row(rows[0])
        self.keys: dict[str, Any] = {"game": rule_sets.game_key, **rules, **source.rules}
        self.unknown_systems: list[str] = []
        self.posted_price: Number | None = None
        self.remarks: list[Finding] = []
        self.faults: Sequence[Finding] = ()  # why it has no price
        self._blank_flags(table, rows[0])
        for row in rows:
            for column in table.columns:
                if column.meaning and column.number in row:
                    self._read_cell(column, row)
        for note in source.notes:
            self._add_prose("notes", note)
        self._choose_by_type()
        self.appraisal = self._appraise()
        if not self.has_posted_price and any(self.rank):
            self._fill_gaps()

    @property
    def has_posted_price(self) -> bool:
        """Whether it costs what the sheet says, with or without its loadout."""
        design = self.appraisal
        return design is not None and self.posted_price in (design.cost, design.loaded_cost)

    @property
    def rank(self) -> Rank:
        """How well it reads."""
        errors = errors_among(self.appraisal.findings) if self.appraisal else []
        unused = sum(remark.rule == "unused" for remark in self.remarks)
        return Rank(
            is_unpriced=self.appraisal is None,
            not_understood=unused + len(self.forbidden),
            errors=len(errors),
            misses_price=self.posted_price is not None and not self.has_posted_price,
        )

    def _blank_flags(self, table: Table, row: Row) -> None:
        for column in table.columns:
            key = self._key_of(column)
            is_on_by_default = key and key.kind == "flag" and key.default
            if (
                key
                and is_on_by_default
                and column.number not in row
                and blank_means(column) is False
            ):
                self.keys[key.name] = False

    def _key_of(self, column: Column) -> Key | None:
        if column.meaning and column.meaning.role == "key":
            return self.rule_sets.headings.keys[column.meaning.target[0]]
        return None

    def _read_cell(self, column: Column, row: Row) -> None:
        assert column.meaning
        raw, key = row[column.number], self._key_of(column)
        cell = text_at(unprotect(raw), raw.place)
        takes_words = column.meaning == NAME or (key and key.kind in ("text", "prose"))
        is_flag = key and key.kind == "flag"
        if is_blank(raw) and not is_flag and not (takes_words and raw[0].isalpha()):
            return
        if why_unreadable(cell) and not takes_words:
            self._warn_unused(cell, column, why_unreadable(cell))
        elif column.meaning == PRICE:
            self._read_price(cell, column)
        elif key and key.name not in ("loadout", self._assemblies_key):
            self._read_key(key, cell, column)
        elif column.meaning.role != "detail":
            self._read_systems(cell, column, row)

    @property
    def _assemblies_key(self) -> str:
        return self.phrases.assemblies.key if self.phrases.assemblies else ""

    def _read_price(self, cell: Text, column: Column) -> None:
        self.posted_price = as_number(cell)
        if self.posted_price is None:
            self._warn_unused(cell, column, "It is not a number.")

    def _read_key(self, key: Key, cell: Text, column: Column) -> None:
        assert column.meaning
        parts = column.meaning.target[1:]
        if key.name in _READ_BY_THE_CALLER:
            return
        if parts:
            number = as_number(cell)
            value = text_at(cell if number is None else number, cell.place)
            group = self.keys.get(key.name)
            self.keys[key.name] = dict(group if isinstance(group, dict) else {})
            self.keys[key.name] |= dict.fromkeys(parts, value)
        elif key.kind == "prose":
            label = f"{column.label}: " if column.chosen and column.heading else ""
            self._add_prose(key.name, text_at(label + cell, cell.place))
        else:
            self._read_value(key, cell, column)

    def _add_prose(self, key: str, text: Text) -> None:
        earlier = self.keys.get(key)
        gap = "\n\n" if key == "background" else "; "
        self.keys[key] = text_at(f"{earlier}{gap}{text}", text.place) if earlier else text

    def _read_value(self, key: Key, cell: Text, column: Column) -> None:
        value = _value_of(self.phrases.book, key.name, str(cell))
        if value is None and self.rule_sets.dialect:
            phrase = self.phrases.read(f"{key.title} {cell}")
            if phrase and phrase.keys:
                self._add_phrase(phrase, cell.place)
                return
        if isinstance(value, list) and key.kind == "list":
            self.keys.setdefault(key.name, []).extend(tree_at(value, cell.place))
        elif value is not None or key.required:  # the game's own message will say what is wrong
            self.keys[key.name] = tree_at(cell if value is None else value, cell.place)
        else:
            self._warn_unused(cell, column, f"{key.title} takes {key.takes}.")

    def _read_systems(self, cell: Text, column: Column, row: Row) -> None:
        assert column.meaning
        details = {
            name: str(row[other.number])
            for name, other in column.details.items()
            if other.number in row and not is_blank(row[other.number])
        }
        if column.meaning.role == "count":
            texts = self.phrases.counted_in(column.meaning.target[0], cell, details)
        else:
            texts = self.phrases.items_in(cell, details)
        for text in texts:
            phrase = self.phrases.read(text)
            if phrase:
                self._add_phrase(phrase, cell.place)
            else:
                self.unknown_systems.append(text)
                reason = self.phrases.why_unknown(text)
                self._warn_unused(text_at(text, cell.place), column, capitalised(reason))

    def _add_phrase(self, phrase: Phrase, place: Place) -> None:
        lists = {"systems": phrase.systems, "loadout": phrase.loadout}
        for key, value in (lists | dict(phrase.keys)).items():
            if key in (*lists, self._assemblies_key):
                self.keys.setdefault(key, []).extend(tree_at(value, place))
            else:
                self.keys.setdefault(key, tree_at(value, place))
        self.remarks += [guess_warning(place, guess) for guess in phrase.guesses]

    def _warn_unused(self, cell: Text, column: Column, reason: str) -> None:
        message = f"{quoted(cell)} under {quoted(column.label)} was not used. {reason}"
        self.remarks.append(Finding("unused", message.strip(), cell.place, "warning"))

    def _tree(self, keys: Mapping[str, Any]) -> Map:
        """Return the keys as a design, in the order of a design's file."""
        order = [*self.rule_sets.headings.keys, "systems", "loadout"]
        order.remove("loadout")
        present = {key: keys[key] for key in order if keys.get(key) not in (None, [])}
        node: Map = tree_at(present, self.place)
        for key, value in node.items():  # so that a fault in a key is placed at its cell
            node.written[key] = text_at(node.written[key], place_of(value))
        return node

    def _appraise(self) -> Appraisal | None:
        """Price the design without any value that the rules cannot read, which is reported."""
        node, book = self._tree(self.keys), self.phrases.book
        try:
            design = appraise(node, book)
        except HullboxError as error:
            self.faults = error.findings
            return None
        if design.complete:
            return design
        self.faults = [finding for finding in design.findings if finding.unreadable]
        smaller = without_faults(node, self.faults, book)
        if smaller is None:
            return None
        for fault in self.faults:
            message = f"this cell was not used: {fault.message}"
            self.remarks.append(Finding("unused", message, fault.place, "warning"))
        self.keys = {key.replace("-", "_"): value for key, value in smaller.items()}
        return self._appraise()

    def _open_choices(self) -> list[Key]:
        """Return the game's own keys that take one of some words, and that the row leaves out."""
        keys = self.rule_sets.headings.keys.values()
        own = (key for key in keys if key.name not in Design.model_fields)
        return [key for key in own if key.kind == "choice" and key.name not in self.keys]

    def _choose_by_type(self) -> None:
        """Where a game has sizes such as `destroyer`, a ship's type says which it is."""
        ship_type = self.keys.get("type", "")
        for key in self._open_choices():
            if slug(ship_type) in key.choices:
                self.keys[key.name] = text_at(slug(ship_type), ship_type.place)

    def _fill_gaps(self) -> None:
        """Add what players leave unsaid, such as bays for fighters, unless it does harm."""
        dialect, book = self.rule_sets.dialect, self.phrases.book
        filled = dialect and dialect.fill_gaps(self._tree(self.keys), book, self.posted_price)
        if filled:
            self._try(filled, must_improve=False)

    def allow_by_choice(self) -> None:
        """Choose what the row leaves open, such as a kind of chart, so as to allow its systems."""
        for key in self._open_choices() if self.forbidden else ():
            for choice in key.choices:
                guess = (
                    f"its systems need {key.title.lower()} {quoted(choice)}, which it was given."
                )
                self._try(Phrase(keys={key.name: choice}, guesses=[guess]), must_improve=True)

    def _try(self, change: Phrase, must_improve: bool) -> None:
        """Change some keys, and put them back if the row then reads worse."""
        before, earlier = self.rank, (self.keys, self.appraisal, self.faults, list(self.remarks))
        self.keys = self.keys | dict(change.keys)
        self.appraisal = self._appraise()
        is_kept = self.rank[:2] < before[:2] if must_improve else self.rank <= before
        if is_kept:
            self.remarks += [guess_warning(self.place, guess) for guess in change.guesses]
        else:
            self.keys, self.appraisal, self.faults, self.remarks = earlier

    @property
    def forbidden(self) -> list[str]:
        """A message for each of its keys and systems that the rules do not allow."""
        findings = self.appraisal.findings if self.appraisal else ()
        return [finding.message for finding in findings if finding.rule == "not-allowed"]


@lru_cache(maxsize=4096)  # a column has few different values
def _value_of(book: Rulebook, name: str, text: str) -> object:
    """Return the first reading of a cell that a key can take, or None."""
    model = book.game.design
    key = find(keys_of(model, book), [name])
    assert key
    for value in readings(key, text):
        if value is not None and is_valid(model, name, value):
            return value
    return None
