"""The systems of a set of rules, from which a design's entries are fitted."""

from designer import limits
from designer.files.tree import as_list, place_of
from designer.findings import Finding, HullboxError, input_error
from designer.rules import hints
from designer.rules.entry_parser import EntryParser, as_text, counted_words
from designer.rules.systems import Fitted, Numbering, Spec
from designer.text.words import with_full_stop


class Catalogue(EntryParser):
    """Reads entries as its parser does, and says what is wrong with one that it cannot read."""

    def fit(self, entries: object) -> tuple[tuple[Fitted, ...], list[Finding]]:
        """Every system in a list that can be read, and a finding for each that cannot."""
        fitted: list[Fitted] = []
        faults: list[Finding] = []
        numbering = Numbering()
        for entry in as_list(entries):
            try:
                count, spec = self.read(entry)
            except HullboxError as error:
                faults += error.findings
                continue
            if len(fitted) + count > limits.SYSTEMS:
                message = f"a ship may have {limits.SYSTEMS:,} systems at most."
                return (), [*faults, *input_error("too-large", message, place_of(entry)).findings]
            for _ in range(count):
                fitted.append(Fitted(numbering.next_key(spec.name), spec, place_of(entry)))
        return tuple(fitted), faults

    def read(self, entry: object) -> tuple[int, Spec]:
        """How many of what one entry asks for. Raises HullboxError, with a hint, if it cannot."""
        place, text = place_of(entry), ""
        try:
            text = as_text(entry)
            if found := self._read(text):
                return found
            raise hints.unknown_system(self, *counted_words(text), place)
        except ValueError as error:
            fix = hints.respelt_option(self, text, place) if isinstance(entry, str) else None
            raise input_error("bad-system", with_full_stop(error), place, fix=fix) from None
