"""Reads the classes of one table, each under the rules that suit it best."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from designer.files.tree import Map, Text, as_list, text_at, tree_at
from designer.findings import Finding, HullboxError
from designer.formats.common import guess_warning
from designer.formats.spreadsheets.drafts import Draft, draft_of, with_systems_allowed
from designer.formats.spreadsheets.grid import Row, own_cells, unused_row
from designer.formats.spreadsheets.headings import NAME, PRICE, Meaning
from designer.formats.spreadsheets.rows import ClassRows, read_class
from designer.formats.spreadsheets.rule_sets import RULE_ROLES, RuleKeys, RuleSets
from designer.formats.spreadsheets.tables import Table
from designer.formats.spreadsheets.values import as_number, as_yaml, is_blank, split_list, unprotect
from designer.rules.layers import is_a_path
from designer.text.spelling import slug
from designer.text.words import capitalised, quoted

_SUM = r"(?:(?:grand|sub|running)\W*)?totals?|sums?|summe|gesamt|averages?|avg|mean|count"
_WORKING = r"mass|costs?|points|pts"
# A total may say what it is of, as `Total for cruisers` does, but `Total Eclipse` is a ship.
_NO_SHIP = re.compile(
    rf"\W*(?:{_WORKING}|(?:{_SUM})(?:\W+(?:{_WORKING}|ships|fleet|(?:for|of)\b.*|\w+s))?"
    r"|.*\W(?:sub)?totals?)\W*",
    re.IGNORECASE,
)
_CLASSES_SAMPLED = 8
_FAULTS_SHOWN = 2


class ClassReader:
    """Reads a table's rows. `titles` are the names of its file and sheet, and the cells above."""

    def __init__(self, table: Table, rule_sets: RuleSets, titles: Sequence[str]) -> None:
        self._table, self._rule_sets = table, rule_sets
        self.remarks: list[Finding] = []
        # The other rules that are worth trying, by the rulebook and what it could not take.
        self._candidates_by_faults: dict[tuple[object, frozenset[str]], list[RuleKeys]] = {}
        self._inline_rules = self._collect_inline_rules()
        self._classes = list(map(self._with_rules, self._group_rows()))
        self._usual_rules = self._choose_usual_rules(titles)

    def drafts(self) -> Iterator[Draft]:
        """Yield each class that can be priced, and add a remark for any other."""
        for source in self._classes:
            try:
                draft = self._best_draft(source)
            except HullboxError as error:  # in the rules that the row names
                self._leave_out(source, error.findings)
                continue
            if draft.appraisal is None:
                self._leave_out(source, draft.faults)
                continue
            name = str(draft.appraisal.design.name)
            self.remarks += [replace(remark, design=name) for remark in draft.reading.remarks]
            yield draft

    def _leave_out(self, source: ClassRows, faults: Sequence[Finding]) -> None:
        first, *more = source.rows
        self.remarks.append(unused_row(first, " ".join(map(_reason, faults[:_FAULTS_SHOWN]))))
        self.remarks += [unused_row(row, "It belongs to the row above.") for row in more]

    # Which rows make a class

    def _group_rows(self) -> list[list[Row]]:
        """Return each class's row, with any rows below that go on with its systems."""
        groups: list[list[Row]] = []
        is_open = False  # whether the last row was part of a class
        for row in self._table.rows:
            if is_open and self._continues(groups[-1][0], row):
                groups[-1].append(row)
                continue
            reason = self._why_no_class(row)
            is_open = not reason
            if reason:
                self.remarks.append(unused_row(row, reason))
            else:
                groups.append([row])
        return groups

    def _continues(self, first: Row, row: Row) -> bool:
        """Return whether a row adds to a class's lists, and leaves blank or repeats the rest."""
        adds = False
        for column in self._table.columns:
            cell = own_cells(row).get(column.position)
            if not column.meaning or cell in (None, first.get(column.position)):
                continue
            is_list = column.role != "count" and self._rule_sets.headings.may_repeat(column.meaning)
            if not (is_list or column.meaning == PRICE):
                return False
            adds |= is_list
        return adds

    def _why_no_class(self, row: Row) -> str:
        names = self._table.column_for(NAME)
        assert names
        if names.position not in row:
            return "It has no name."
        others = [
            row[column.position]
            for column in self._table.columns
            if column.position in row and column.meaning not in (None, NAME)
        ]
        has_words = any(as_number(cell) is None and not is_blank(cell) for cell in others)
        if _NO_SHIP.fullmatch(row[names.position]) and not has_words:
            return "It seems to be a total, or some working."
        return "" if others else "It has no figures."

    # The rules that a row names

    def _rules_cells(self, row: Row) -> Iterator[tuple[str, str, Text]]:
        """Yield the key, the column's label and the cell, for each of a row's cells of rules."""
        for key in RULE_ROLES:
            column = self._table.column_for(Meaning.of_key(key))
            cell = row.get(column.position) if column else None
            if column and cell and not is_blank(cell):
                yield key, column.label, text_at(unprotect(cell), cell.place)

    def _collect_inline_rules(self) -> dict[str, Map]:
        """Return the rules that are written out in any row, by their text and by their names.

        Each has one tree for all its rows, so that it is merged only once.
        """
        trees: dict[str, Map] = {}
        for row in self._table.rows:
            for _, _, cell in self._rules_cells(row):
                for item in as_list(as_yaml(cell)):
                    if isinstance(item, dict):
                        tree = trees.setdefault(repr(item), tree_at(item, cell.place))
                        trees.setdefault(slug(str(item.get("name"))), tree)
        return trees

    def _with_rules(self, rows: list[Row]) -> ClassRows:
        rules: dict[str, object] = {}
        notes = []
        for key, label, cell in self._rules_cells(rows[0]):
            items = as_list(as_yaml(cell)) or (split_list(cell) if key == "rules" else [cell])
            references = [self._reference(key, item, cell) for item in items]
            if references and all(references):
                rules[key] = references if key == "rules" else references[0]
            else:
                notes.append(text_at(f"{label}: {cell}", cell.place))
        return ClassRows(rows, rules, notes)

    def _reference(self, key: str, item: object, cell: Text) -> object:
        """Return what a design would have for some rules, or None if there are none so called."""
        if isinstance(item, dict):
            return self._inline_rules[repr(item)]
        text = str(item)
        if is_a_path(text) and "." in text:  # and not a navy such as UN/NAC
            return text_at(text, cell.place)
        return self._inline_rules.get(slug(text)) or self._rule_sets.shipped_in(key, text)

    # The rules that it leaves unsaid

    def _draft(self, source: ClassRows, rules: RuleKeys) -> Draft:
        return draft_of(read_class(source, self._table, self._rule_sets, rules), self._rule_sets)

    def _choose_usual_rules(self, titles: Sequence[str]) -> RuleKeys:
        """Return the edition that the titles name, or else rules that give the sheet's prices."""
        keys = ("edition", "faction")
        unstated = [key for key in keys if not self._table.column_for(Meaning.of_key(key))]
        if "edition" in unstated:
            for title in titles:
                named = self._rule_sets.shipped_in("edition", title)
                if named:
                    return {"edition": named}
        if not self._table.column_for(PRICE) or self._gives_most_prices({}):
            return {}
        for rules in self._rule_sets.alternatives(*unstated):
            if self._gives_most_prices(rules):
                message = f"the sheet's prices are those of {self._rule_sets.title(rules)}."
                self.remarks.append(guess_warning(self._table.place, message))
                return rules
        return {}

    def _gives_most_prices(self, rules: RuleKeys) -> bool:
        """Return whether some rules allow most of the first classes, at the sheet's own prices."""
        sample = self._classes[:_CLASSES_SAMPLED]
        matches = 0
        for source in sample:
            with suppress(HullboxError):
                draft = self._draft(source, rules)
                matches += draft.has_posted_price and not draft.forbidden
        return 2 * matches > len(sample)

    def _best_draft(self, source: ClassRows) -> Draft:
        """Read a class under the usual rules, or under others if they understand more of it."""
        best = self._draft(source, self._usual_rules)
        better = self._better_drafts(source, best)
        if better:
            best, rules = min(better, key=lambda pair: pair[0].rank)
            message = f"it reads best under the rules of {self._rule_sets.title(rules)}."
            best.reading.remarks.append(guess_warning(best.reading.place, message))
        return with_systems_allowed(best, self._rule_sets)

    def _better_drafts(self, source: ClassRows, usual: Draft) -> list[tuple[Draft, RuleKeys]]:
        faults = [fault.message for fault in usual.faults]
        faults += [*usual.forbidden, *usual.reading.unknown_systems]
        if not faults:
            return []
        known_faults = usual.reading.book, frozenset(faults)
        unstated = [key for key in RULE_ROLES if key not in source.rules]
        better = []
        for rules in self._candidates_by_faults.get(
            known_faults, self._rule_sets.alternatives(*unstated)
        ):
            draft = self._draft(source, {**self._usual_rules, **rules})
            if draft.rank.understands_more_than(usual.rank):
                better.append((draft, rules))
        self._candidates_by_faults[known_faults] = [rules for _, rules in better]
        return better


def _reason(fault: Finding) -> str:
    """Return why a row has no price. A file's advice to add a line does not suit a sheet."""
    if fault.rule == "missing-key" and fault.key:
        return f"It gives no {quoted(fault.key[-1])}."
    return capitalised(fault.message)
