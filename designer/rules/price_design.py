"""Prices and checks a design's tree under a rulebook. Every appraisal is made here."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from designer import limits
from designer.files.tree import Map, place_in, place_of, tree_at, with_keys
from designer.files.validation import try_validate
from designer.findings import Finding, HullboxError, Place, errors_among, input_error
from designer.rules import formula_budget
from designer.rules.appraisal import Appraisal, Charge, Stowage, Survey
from designer.rules.checks import apply_waivers, check_systems
from designer.rules.ledger_lines import price_all
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Fitted
from designer.rules.worksheet import Worksheet
from designer.text.spelling import key_name

_RULEBOOK_KEYS = ("format", "kind", "game", "faction", "edition", "rules")
_MAX_TRIES = 20


def appraise(node: Map, book: Rulebook, faction: str = "") -> Appraisal:
    """Price and check as much of a design as can be read.

    What cannot be read is left out, and is among the findings. Raises HullboxError only if the
    rest cannot be priced without it.
    """
    try:
        return _appraise(node, book, faction)
    except HullboxError as error:
        first_faults = error.findings
    faults, usable = list(first_faults), node
    for _ in range(_MAX_TRIES):
        smaller = without_faults(usable, faults, book)
        if smaller is None:
            break
        usable = smaller
        try:
            partial = _appraise(usable, book, faction)
        except HullboxError as error:
            faults += error.findings
        else:
            # With a key left out, a broken rule may be no fault of the player's.
            return replace(partial, node=node, findings=tag_with_design_name(node, faults))
    raise HullboxError(tag_with_design_name(node, first_faults))


def variant(design: Appraisal, key: str, value: object) -> Appraisal | None:
    """Appraise the design with one key changed. Return None if that cannot be read."""
    try:
        trial = _appraise(with_keys(design.node, {key: value}), design.book, design.faction)
    except HullboxError:
        return None
    return trial if trial.complete else None


def fit_loadout(design: Appraisal, loadout: Sequence[Fitted]) -> tuple[Stowage, tuple[Charge, ...]]:
    """Fit a loadout to a design, and return the result, with any findings, and its ledger."""
    stowage = design.game.stow(design, loadout)
    findings = [*check_systems(loadout, design.scope, design.book), *stowage.findings]
    prices = price_all((*loadout, *stowage.included), design.scope, design.book.compass, {})[0]
    return stowage._replace(findings=findings), (*prices, *stowage.adjustments)


def tag_with_design_name(node: Map, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Return the findings without duplicates, tagged with the design's name if it has one."""
    name = node.get("name")
    if isinstance(name, str):
        findings = [replace(finding, design=str(name)) for finding in findings]
    return tuple(dict.fromkeys(findings))


def _appraise(node: Map, book: Rulebook, faction: str) -> Appraisal:
    """Try once. An unknown key or a bad system is a finding, and any other fault is raised."""
    formula_budget.add_for_a_ship()
    game = book.game
    design, faults = try_validate(game.design, with_keys(node, {"game": game.name}))
    systems, bad_systems = book.systems.fit(node.get("systems"))
    loadout, bad_loadout = book.loadout.fit(node.get("loadout"))
    faults += bad_systems + bad_loadout
    if design is None:
        raise HullboxError(faults)
    try:
        sheet = Worksheet(design, node, book, book.compass, systems)
        survey = game.survey(sheet)
        _check_track_sizes(survey, node)
        appraisal = sheet.finish(survey, faction, loadout)
        stowage, loadout_ledger = fit_loadout(appraisal, loadout)
    except HullboxError as error:
        raise HullboxError([*faults, *error.findings]) from None
    findings = apply_waivers(
        [*appraisal.findings, *stowage.findings], str(design.name), design.waive
    )
    if faults:  # a warning, such as of unused mass, may be only because a system was left out
        findings = tag_with_design_name(node, [*faults, *errors_among(findings)])
    loadout = (*loadout, *stowage.included)
    return replace(appraisal, findings=findings, loadout=loadout, loadout_ledger=loadout_ledger)


def _check_track_sizes(survey: Survey, node: Map) -> None:
    for name, track in survey.tracks.items():
        if track.boxes > limits.BOXES:
            message = f"{name} would have {track.boxes:,} boxes; the limit is {limits.BOXES:,}."
            raise input_error("too-large", message, place_in(node, name))


def without_faults(node: Map, faults: Iterable[Finding], book: Rulebook) -> Map | None:
    """Return the design without its faulty optional keys and list items, or None if it has none."""
    places = {fault.place for fault in faults}
    fields = book.game.design.model_fields
    changes: dict[str, object] = {}
    for key, value in node.items():
        field = fields.get(key_name(key))
        if key in _RULEBOOK_KEYS or field is None:
            continue
        if isinstance(value, list) and _has_any_place(value, places):
            kept = [item for item in value if not _has_any_place(item, places)]
            if len(kept) < len(value):
                changes[key] = tree_at(kept, place_of(value))
        elif not field.is_required() and _has_any_place([node.written[key], value], places):
            changes[key] = None
    return with_keys(node, changes) if changes else None


def _has_any_place(node: object, places: Collection[Place]) -> bool:
    """Return whether anything in this value stands at one of these places."""
    if isinstance(node, Map):
        return node.place in places or _has_any_place(
            [*node.written.values(), *node.values()], places
        )
    if isinstance(node, list):
        return any(_has_any_place(item, places) for item in node)
    return node is not None and place_of(node) in places
