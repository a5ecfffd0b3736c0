"""Fixes that take a search to find, and so are worked out only when they will be offered."""

from dataclasses import replace
from pathlib import Path

from designer.analysis.fitting import smallest_size
from designer.files import fixes
from designer.files.shipped import is_installed
from designer.files.tree import place_in
from designer.findings import Finding, Fix
from designer.reading.inputs import Reading
from designer.rules.appraisal import Appraisal

_RESIZE_VERBS = {"over-mass": "Raise", "unused-mass": "Lower"}


def is_fixed_by_resizing(finding: Finding) -> bool:
    """Return whether changing the design's size could fix this finding."""
    return finding.rule in _RESIZE_VERBS and finding.severity != "note"


def with_searched_fixes(reading: Reading) -> list[Finding]:
    """Return the reading's findings, with a new size as the fix for each error in a mass budget."""
    designs: dict[Finding, Appraisal] = {}
    for source in reading.inputs:
        if not source.foreign:
            for design in source.every_design:
                designs |= dict.fromkeys(filter(is_fixed_by_resizing, design.findings), design)
    return [
        replace(finding, fix=_resize_fix(designs[finding], finding))
        if finding in designs
        else finding
        for finding in reading.findings
    ]


def _resize_fix(design: Appraisal, finding: Finding) -> Fix | None:
    if design.game.sizes is None or not design.complete or is_installed(Path(finding.place.file)):
        return None
    key, size = design.game.sizes[0], smallest_size(design)
    if size == getattr(design.design, key):
        return None
    title = f"{_RESIZE_VERBS[finding.rule]} {key} to {size}"
    return fixes.set_to(place_in(design.node, key), size, title)
