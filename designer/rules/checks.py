"""The checks that every game makes: bans, arcs, and a rules file's own requirements."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from designer.files import fixes
from designer.findings import Finding, Place, Severity
from designer.rules.arcs import Compass
from designer.rules.formula import Scope
from designer.rules.model import Requirement
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Fitted, Spec, format_entry
from designer.rules.text_formulas import try_fill_formulas
from designer.text.words import plural


def check_systems(systems: Iterable[Fitted], scope: Scope, book: Rulebook) -> list[Finding]:
    """A finding for each entry that is banned, has the wrong arcs, or fails a requirement."""
    entries: dict[tuple[Spec, Place], int] = {}
    for _, spec, place in systems:
        entries[spec, place] = entries.get((spec, place), 0) + 1
    findings = []
    for (spec, place), count in entries.items():
        banned = book.forbidden.get(spec.kind) or book.forbidden.get(f"{spec.kind}-{spec.size}")
        if banned:
            waiver = "" if book.rules.strict else ', or add "waive: [not-allowed]"'
            message = f"{spec.name} is not allowed by the rules of {banned}. Remove it{waiver}."
            fix = fixes.remove(place, spec.name)
            findings.append(Finding("not-allowed", message, place, fix=fix, subject="forbid"))
            if book.rules.arcs:  # its arcs may be of another compass
                continue
        findings += _idle_options(count, spec, book, place)
        own = {**scope, **spec.scope}
        if fault := _arc_fault(count, spec, own, book.compass, place):
            findings.append(fault)
        else:
            findings += unmet_requirements(spec.rule.require, own, place)
    return findings


def _idle_options(count: int, spec: Spec, book: Rulebook, place: Place) -> Iterator[Finding]:
    for chosen in spec.chosen:
        if not book.rules.can_use(spec.rule, chosen.partition("=")[0]):
            without = replace(spec, chosen=tuple(each for each in spec.chosen if each != chosen))
            message = f'{spec.name} has no use for "{chosen}". Take that off.'
            fix = fixes.set_to(place, format_entry(count, without))
            yield Finding("idle-option", message, place, "warning", fix=fix)


def _arc_fault(
    count: int, spec: Spec, scope: Scope, compass: Compass, place: Place
) -> Finding | None:
    allowed, held = spec.arc_counts, len(spec.arcs)
    severity: Severity = "error"
    if held and not allowed:
        arcs: tuple[str, ...] = ()
        message = f"{spec.name} has no arcs. Remove them."
    elif allowed and held not in allowed:
        arcs = compass.centred_on(spec.arcs, min(allowed, key=lambda each: abs(each - held)))
        message = (
            f"{spec.name} has {plural(held, 'arc')}, but needs {allowed}. "
            f'Write, say, "{" ".join((spec.name, *arcs))}".'
        )
    elif not compass.adjacent(spec.arcs) and (strictness := spec.rule.adjacent(scope)):
        arcs = compass.centred_on(spec.arcs, held)
        severity = "warning" if strictness == "warning" else "error"
        message = (
            f"the arcs of {spec.name} ({' '.join(spec.arcs)}) have a gap. "
            f"Use neighbours from {' '.join(compass.names)}."
        )
    else:
        return None
    fix = fixes.set_to(place, format_entry(count, replace(spec, arcs=arcs)))
    return Finding("bad-arcs", message, place, severity, fix=fix)


def unmet_requirements(
    requirements: Sequence[Requirement], scope: Scope, place: Place
) -> list[Finding]:
    """A finding for each requirement that does not hold."""
    return [
        Finding(
            str(requirement.rule),
            try_fill_formulas(requirement.message, scope)
            or f"the rules require that {requirement.that.text}.",
            place,
            cast(Severity, requirement.severity),
        )
        for requirement in requirements
        if not requirement.that(scope)
    ]


def apply_waivers(
    findings: Iterable[Finding], design: str, waived: Sequence[str]
) -> tuple[Finding, ...]:
    """The findings under the design's name, with those that it waives turned into notes."""

    def settle(finding: Finding) -> Finding:
        if finding.rule in waived and not finding.unreadable:
            return replace(finding, design=design, severity="note", fix=None)
        return replace(finding, design=design)

    return tuple(map(settle, dict.fromkeys(findings)))
