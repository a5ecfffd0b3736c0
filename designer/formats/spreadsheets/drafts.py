"""Prices what a class's cells say, and fills the gaps that players leave."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from designer.arithmetic import Number
from designer.files.tree import Map, place_of, text_at, tree_at
from designer.findings import Finding, HullboxError, errors_among
from designer.formats.base import Phrase
from designer.formats.common import guess_warning
from designer.formats.spreadsheets.grid import unused
from designer.formats.spreadsheets.rows import RowReading
from designer.formats.spreadsheets.rule_sets import RuleSets
from designer.formats.spreadsheets.values import numbers_in
from designer.rules.appraisal import Appraisal
from designer.rules.keys import keys_of
from designer.rules.price_design import appraise, without_faults
from designer.text.spelling import key_name
from designer.text.words import capitalised, quoted

_LAST_KEYS = ("systems", "loadout")


class Rank(NamedTuple):
    """How well a class reads under some rules. The lowest is best."""

    is_unpriced: bool
    not_understood: int
    errors: int
    misses_price: bool

    def understands_more_than(self, other: "Rank") -> bool:
        """Return whether it is better for more than legality and price, which may be chance."""
        return (self.is_unpriced, self.not_understood) < (other.is_unpriced, other.not_understood)


_PERFECT = Rank(is_unpriced=False, not_understood=0, errors=0, misses_price=False)


@dataclass(frozen=True)
class Draft:
    """One reading of a class, with its appraisal, or else the faults that leave it with none."""

    reading: RowReading
    appraisal: Appraisal | None
    faults: tuple[Finding, ...] = ()

    @property
    def posted_price(self) -> Number | None:
        """The sheet's price. Of two ways to read `66.125`, it is the nearer to Hullbox's."""
        own = self.appraisal.loaded_cost if self.appraisal else 0
        return min(numbers_in(self.reading.price), key=lambda n: abs(float(n - own)), default=None)

    @property
    def has_posted_price(self) -> bool:
        """Whether it costs what the sheet says."""
        return self.appraisal is not None and self.appraisal.has_price(self.posted_price)

    @property
    def forbidden(self) -> list[str]:
        """A message for each of its keys and systems that the rules do not allow."""
        findings = self.appraisal.findings if self.appraisal else ()
        return [finding.message for finding in findings if finding.rule == "not-allowed"]

    @cached_property
    def rank(self) -> Rank:
        """How well it reads."""
        left_out = sum(remark.rule == "unused" for remark in self.reading.remarks)
        return Rank(
            is_unpriced=self.appraisal is None,
            not_understood=left_out + len(self.forbidden),
            errors=len(errors_among(self.appraisal.findings)) if self.appraisal else 0,
            misses_price=bool(self.reading.price) and not self.has_posted_price,
        )

    def changed(self, change: Phrase) -> "Draft":
        """Return the draft with some keys replaced, and the guesses behind that."""
        reading = self.reading
        guesses = [guess_warning(reading.place, guess) for guess in change.guesses]
        keys = reading.keys | dict(change.keys)
        return _priced(replace(reading, keys=keys, remarks=[*reading.remarks, *guesses]))


def draft_of(reading: RowReading, rule_sets: RuleSets) -> Draft:
    """Price a class, with what its game's players leave unsaid, such as bays for fighters."""
    draft = _priced(reading)
    if rule_sets.dialect is None or draft.has_posted_price or draft.rank == _PERFECT:
        return draft
    gaps = rule_sets.dialect.fill_gaps(_tree(draft.reading), reading.book, draft.posted_price)
    filled = draft.changed(gaps) if gaps else draft
    return filled if filled.rank <= draft.rank else draft


def with_systems_allowed(draft: Draft, rule_sets: RuleSets) -> Draft:
    """Choose what a row leaves open, such as a kind of chart, if that allows more systems."""
    if not draft.forbidden:
        return draft
    open_keys = [
        key for key in rule_sets.headings.choice_keys if key.name not in draft.reading.keys
    ]
    best = draft
    for key in open_keys:
        for choice in key.choices:
            guess = (
                f"its systems need the {key.title.lower()} {quoted(choice)}, which it was given."
            )
            other = draft.changed(Phrase(keys={key.name: choice}, guesses=[guess]))
            if other.rank.understands_more_than(best.rank):
                best = other
    return best


def _priced(reading: RowReading) -> Draft:
    """Price a class without any value that the rules cannot read, which is then reported."""
    node = _tree(reading)
    try:
        design = appraise(node, reading.book)
    except HullboxError as error:
        return Draft(reading, None, error.findings)
    if design.complete:
        return Draft(reading, design)
    faults = tuple(finding for finding in design.findings if finding.unreadable)
    smaller = without_faults(node, faults, reading.book)
    if smaller is None:
        return Draft(reading, None, faults)
    remarks = [unused("this cell", fault.place, capitalised(fault.message)) for fault in faults]
    keys = {key_name(key): value for key, value in smaller.items()}
    return _priced(replace(reading, keys=keys, remarks=[*reading.remarks, *remarks]))


def _tree(reading: RowReading) -> Map:
    """Return a class's keys as a design, in the order of a design's file."""
    names = [key.name for key in keys_of(reading.book.game.design)]
    names.sort(key=lambda name: name in _LAST_KEYS)
    keys = {name: reading.keys[name] for name in names if reading.keys.get(name) not in (None, [])}
    node: Map = tree_at(keys, reading.place)
    for key, value in node.items():  # so that a fault in a key is placed at its cell
        node.written[key] = text_at(node.written[key], place_of(value))
    return node
