"""The systems of a set of rules, from which a design's entries are fitted."""

from designer import limits
from designer.files.tree import as_list, place_of
from designer.findings import Finding, HullboxError, input_error
from designer.rules import hints
from designer.rules.entry_parser import EntryParser, entry_text, split_entry
from designer.rules.systems import Fitted, Numbering, Spec
from designer.text.words import with_full_stop


class Catalogue(EntryParser):
    """An entry parser that explains what is wrong with an entry that it cannot parse."""

    def fit(self, entries: object) -> tuple[tuple[Fitted, ...], list[Finding]]:
        """Return the systems in a list of entries, and a finding for each bad entry."""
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
        """Return an entry's count and system. Raises HullboxError, with a hint, if it is bad."""
        place, text = place_of(entry), ""
        try:
            text = entry_text(entry)
            parsed = self._parse_cached(text)
            if parsed:
                return parsed
            raise hints.unknown_system_error(self, *split_entry(text), place)
        except ValueError as error:
            fix = hints.fix_misspelt_option(self, text, place) if isinstance(entry, str) else None
            raise input_error("bad-system", with_full_stop(error), place, fix=fix) from None
