"""Fixes that take a search to find, and so are worked out only for a face that offers them."""

from dataclasses import replace
from pathlib import Path

from designer.analysis.fitting import smallest_size
from designer.files import fixes
from designer.files.shipped import is_installed
from designer.files.tree import place_in
from designer.findings import Finding, Fix
from designer.reading.inputs import Reading
from designer.rules.appraisal import Appraisal

_MENDED_BY_SIZE = {"over-mass": "Raise", "unused-mass": "Lower"}


def is_mended_by_size(finding: Finding) -> bool:
    """Whether it is a fault in a mass budget."""
    return finding.rule in _MENDED_BY_SIZE and finding.severity != "note"


def with_searched_fixes(reading: Reading) -> list[Finding]:
    """The reading's findings, with a new size as the fix for each fault in a mass budget."""
    designs = {
        finding: design
        for held in reading.inputs
        if not held.foreign
        for design in held.every_design
        for finding in design.findings
        if is_mended_by_size(finding)
    }
    return [
        replace(finding, fix=_resized(designs[finding], finding)) if finding in designs else finding
        for finding in reading.findings
    ]


def _resized(design: Appraisal, finding: Finding) -> Fix | None:
    if design.game.sizes is None or not design.complete or is_installed(Path(finding.place.file)):
        return None
    key, size = design.game.sizes[0], smallest_size(design)
    if size == getattr(design.design, key):
        return None
    title = f"{_MENDED_BY_SIZE[finding.rule]} {key} to {size}"
    return fixes.set_to(place_in(design.node, key), size, title)
