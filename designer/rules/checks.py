"""The checks that every game makes: bans, arcs, and a rules file's own requirements."""

from collections import Counter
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
    """Return a finding for each entry that is banned, has bad arcs, or fails a requirement."""
    entries = Counter((spec, place) for _, spec, place in systems)
    findings = []
    for (spec, place), count in entries.items():
        banned_by = book.forbidden.get(spec.kind) or book.forbidden.get(f"{spec.kind}-{spec.size}")
        if banned_by:
            waiver = "" if book.rules.strict else ', or add "waive: [not-allowed]"'
            message = f"{spec.name} is not allowed by the rules of {banned_by}. Remove it{waiver}."
            fix = fixes.remove(place, spec.name)
            findings.append(Finding("not-allowed", message, place, fix=fix, subject="forbid"))
            if book.rules.arcs:  # its arcs may be of another compass
                continue
        findings += _check_options(count, spec, book, place)
        system_scope = {**scope, **spec.scope}
        fault = _check_arcs(count, spec, system_scope, book.compass, place)
        if fault:
            findings.append(fault)
        else:
            findings += unmet_requirements(spec.rule.require, system_scope, place)
    return findings


def _check_options(count: int, spec: Spec, book: Rulebook, place: Place) -> Iterator[Finding]:
    """Yield a warning for each option that does nothing for this system."""
    for chosen in spec.chosen:
        if not book.rules.can_use(spec.rule, chosen.partition("=")[0]):
            without = replace(
                spec, chosen=tuple(option for option in spec.chosen if option != chosen)
            )
            message = f'{spec.name} has no use for "{chosen}". Take that off.'
            fix = fixes.set_to(place, format_entry(count, without))
            yield Finding("idle-option", message, place, "warning", fix=fix)


def _check_arcs(
    count: int, spec: Spec, scope: Scope, compass: Compass, place: Place
) -> Finding | None:
    allowed, arc_count = spec.arc_counts, len(spec.arcs)
    severity: Severity = "error"
    if arc_count and not allowed:
        arcs: tuple[str, ...] = ()
        message = f"{spec.name} has no arcs. Remove them."
    elif allowed and arc_count not in allowed:
        arcs = compass.centred_on(spec.arcs, min(allowed, key=lambda n: abs(n - arc_count)))
        message = (
            f"{spec.name} has {plural(arc_count, 'arc')}, but needs {allowed}. "
            f'Write, say, "{" ".join((spec.name, *arcs))}".'
        )
    elif not compass.adjacent(spec.arcs):
        strictness = spec.rule.adjacent(scope)
        if not strictness:
            return None
        arcs = compass.centred_on(spec.arcs, arc_count)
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
    """Return a finding for each requirement that does not hold."""
    findings = []
    for requirement in requirements:
        if not requirement.that(scope):
            message = try_fill_formulas(requirement.message, scope)
            message = message or f"the rules require that {requirement.that.text}."
            severity = cast(Severity, requirement.severity)
            findings.append(Finding(str(requirement.rule), message, place, severity))
    return findings


def apply_waivers(
    findings: Iterable[Finding], design: str, waived: Sequence[str]
) -> tuple[Finding, ...]:
    """Return the findings, tagged with the design's name, with waived ones turned into notes."""

    def apply(finding: Finding) -> Finding:
        if finding.rule in waived and not finding.unreadable:
            return replace(finding, design=design, severity="note", fix=None)
        return replace(finding, design=design)

    return tuple(map(apply, dict.fromkeys(findings)))
