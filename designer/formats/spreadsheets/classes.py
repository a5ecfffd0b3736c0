"""Reads the classes of one table, each under the rules that suit it best."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from designer.files.tree import Map, Text, as_list, text_at, tree_at
from designer.findings import Finding, HullboxError
from designer.formats.common import guess_warning
from designer.formats.spreadsheets.drafts import ClassRows, Draft
from designer.formats.spreadsheets.grid import Row
from designer.formats.spreadsheets.headings import NAME, PRICE, Meaning
from designer.formats.spreadsheets.rule_sets import RULE_ROLES, RuleKeys, RuleSets
from designer.formats.spreadsheets.tables import Table, describe_row
from designer.formats.spreadsheets.values import as_number, as_yaml, is_blank, split_list, unprotect
from designer.rules.layers import is_a_path
from designer.text.spelling import slug
from designer.text.words import quoted

_TOTAL = re.compile(
    r"\W*(?:(?:grand|fleet|navy|sub|running)\W*)?(?:totals?|sums?|summe|gesamt|averages?|avg|mean"
    r"|min|max)\b.*|.*\b(?:sub)?totals?\W*",
    re.IGNORECASE,
)
_CLASSES_SAMPLED = 8


def unused_row(row: Row, reason: str) -> Finding:
    """Return the warning for a row that gave no class."""
    text, place = describe_row(row)
    return Finding("unused", f"the row {text} was not used. {reason}".strip(), place, "warning")


class ClassReader:
    """Reads a table's rows. `context_words` are the sheet's name and titles."""

    def __init__(self, table: Table, rule_sets: RuleSets, context_words: Sequence[str]) -> None:
        self.table, self.rule_sets = table, rule_sets
        self.remarks: list[Finding] = []
        self._inline_rules: dict[str, Map] = {}  # by their text, and by their names
        # The rules worth trying on a class, by what the usual ones do not know or allow.
        self._promising: dict[object, list[RuleKeys]] = {}
        groups = list(self._group_rows())
        for rows in groups:  # a row may name rules that only a later one writes out
            self._with_rules(rows)
        self._classes = list(map(self._with_rules, groups))
        self._usual_rules = self._choose_usual_rules(context_words)

    def drafts(self) -> Iterator[Draft]:
        """Yield each class that can be priced, and add a remark for any other."""
        for source in self._classes:
            rows = source.rows
            try:
                draft = self._best_draft(source)
                faults = draft.faults
            except HullboxError as error:  # in the rules that the row names
                draft, faults = None, error.findings
            if draft and draft.appraisal:
                name = str(draft.appraisal.design.name)
                self.remarks += [replace(remark, design=name) for remark in draft.remarks]
                yield draft
            else:
                self.remarks += [unused_row(rows[0], " ".join(map(_in_sheet_words, faults[:2])))]
                self.remarks += [
                    unused_row(row, "It belongs to the row above.") for row in rows[1:]
                ]

    def _group_rows(self) -> Iterator[list[Row]]:
        """Yield each class's row, with any nameless rows below that go on with its systems."""
        names = self.table.column_for(NAME)
        assert names
        group: list[Row] = []
        for row in self.table.rows:
            if group and names.number not in row and self._only_lists(row):
                group.append(row)
                continue
            if group:
                yield group
            reason = self._why_no_class(row, row.get(names.number))
            group = [] if reason else [row]
            if reason:
                self.remarks.append(unused_row(row, reason))
        if group:
            yield group

    def _only_lists(self, row: Row) -> bool:
        may_repeat = self.rule_sets.headings.may_repeat
        meanings = [each.meaning for each in self.table.columns if each.number in row]
        return any(meanings) and all(
            meaning is None or (meaning.role != "count" and may_repeat(meaning))
            for meaning in meanings
        )

    def _why_no_class(self, row: Row, name: Text | None) -> str:
        others = [
            row[column.number]
            for column in self.table.columns
            if column.number in row and column.meaning not in (None, NAME)
        ]
        has_words = any(as_number(cell) is None and not is_blank(cell) for cell in others)
        if name and _TOTAL.fullmatch(name) and not has_words:
            return "It seems to be a total."
        if name is None:
            return "It has no name."
        return "" if others else "It has no figures."

    def _cell(self, row: Row, meaning: Meaning) -> Text | None:
        column = self.table.column_for(meaning)
        cell = row.get(column.number) if column else None
        return None if cell is None or is_blank(cell) else text_at(unprotect(cell), cell.place)

    def _with_rules(self, rows: list[Row]) -> ClassRows:
        """Return a class's rows with the rules that they name."""
        rules: dict[str, object] = {}
        notes = []
        for key in RULE_ROLES:
            cell = self._cell(rows[0], Meaning("key", (key,)))
            if cell is None:
                continue
            items = as_list(as_yaml(cell)) or (split_list(cell) if key == "rules" else [cell])
            references = [self._reference(key, item, cell) for item in items]
            if all(references):
                rules[key] = references if key == "rules" else references[0]
            else:
                column = self.table.column_for(Meaning("key", (key,)))
                assert column
                notes.append(text_at(f"{column.label}: {cell}", cell.place))
        return ClassRows(rows, rules, notes)

    def _reference(self, key: str, item: object, cell: Text) -> object:
        """Return what a design would have for some rules, or None if there are none so called."""
        if isinstance(item, dict):  # one tree for all its rows, so that it is merged only once
            node = self._inline_rules.setdefault(repr(item), tree_at(item, cell.place))
            self._inline_rules.setdefault(slug(str(item.get("name"))), node)
            return node
        text = str(item)
        if is_a_path(text):
            return text_at(text, cell.place)
        return self._inline_rules.get(slug(text)) or self.rule_sets.shipped_in(key, text)

    def _draft(self, source: ClassRows, rules: RuleKeys) -> Draft:
        return Draft(source, self.table, self.rule_sets, rules)

    def _choose_usual_rules(self, context_words: Sequence[str]) -> RuleKeys:
        """Return the edition that the titles name, or else rules that give the sheet's prices."""
        unstated = [
            key
            for key in ("edition", "faction")
            if not self.table.column_for(Meaning("key", (key,)))
        ]
        for words in context_words if "edition" in unstated else ():
            named = self.rule_sets.shipped_in("edition", words)
            if named:
                return {"edition": named}
        if not self.table.column_for(PRICE) or self._gives_most_prices({}):
            return {}
        for rules in self.rule_sets.alternatives(*unstated):
            if self._gives_most_prices(rules):
                message = f"the sheet's prices are those of {self.rule_sets.title(rules)}."
                self.remarks.append(guess_warning(self.table.place, message))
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
        usual = best = self._draft(source, self._usual_rules)
        if usual.forbidden or usual.unknown_systems or not usual.appraisal:
            causes = [*usual.forbidden, *usual.unknown_systems, *(f.message for f in usual.faults)]
            puzzle = usual.phrases.book, frozenset(causes)
            unstated = [key for key in RULE_ROLES if key not in source.rules]
            candidates = self._promising.get(puzzle, self.rule_sets.alternatives(*unstated))
            better = []
            for rules in candidates:
                draft = self._draft(source, {**self._usual_rules, **rules})
                if draft.rank[:2] < usual.rank[:2]:
                    better.append((draft, rules))
            self._promising[puzzle] = [rules for _, rules in better]
            if better:
                best, rules = min(better, key=lambda pair: pair[0].rank)
                message = f"it reads best under the rules of {self.rule_sets.title(rules)}."
                best.remarks.append(guess_warning(best.place, message))
        best.allow_by_choice()
        return best


def _in_sheet_words(fault: Finding) -> str:
    """Return why a row has no price. A file's advice to add a line does not suit a sheet."""
    if fault.rule == "missing-key":
        return f"It gives no {quoted(fault.key[-1]) if fault.key else 'figure that it needs'}."
    return f"Its {fault.message}"
